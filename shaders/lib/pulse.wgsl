#import "lib/game.wgsl"

const PULSE_FAINTEST = 0.7;          // @slider 0..1 The least opacity of a ready plant's glow
const PULSE_SECONDS_EACH_WAY = 1.2;  // @slider 0.2..4 From brightest to faintest

// The opacity of something ready to harvest. An amount of 0 holds it steady at 1.
fn pulse(amount: f32) -> f32 {
    let wave = 0.5 + 0.5 * cos(TAU * cycle(2.0 * PULSE_SECONDS_EACH_WAY));
    return mix(1.0, mix(PULSE_FAINTEST, 1.0, wave), amount);
}
