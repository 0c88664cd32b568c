//! What a listener would notice, measured on the samples.

#![cfg(test)]

mod rig;

use std::collections::BTreeSet;

use last_garden_audio::Bus;
use rig::{BUSES, Rig, SCORE, peak, rms, sharpest_corner};

const SILENT: f32 = 1e-6;

#[test]
fn music_uses_the_whole_mode_and_nothing_else() {
    let mut rig = Rig::new(&[Bus::Music]);
    let samples = rig.mono(120.0);
    let mut heard = BTreeSet::new();
    for half_second in samples.chunks(8000) {
        let notes = (57..96).filter(|&note| rig.amplitude(half_second, note) > 0.012);
        heard.extend(notes.map(|note| (note - 64_i32).rem_euclid(12)));
    }
    assert_eq!(heard, [0, 2, 4, 6, 7, 9, 11].into());
}

#[test]
fn music_rests_between_verses() {
    let samples = Rig::new(&[Bus::Music]).mono(120.0);
    let sounding: Vec<_> = samples
        .chunks(16_000)
        .map(|second| rms(second) > 1e-4)
        .collect();
    let rests = sounding
        .chunk_by(PartialEq::eq)
        .filter(|run| !run[0] && run.len() >= 4);
    assert!((2..=4).contains(&rests.count()), "{sounding:?}");
}

#[test]
fn a_beat_comes_at_once_and_never_rests() {
    let yaml = SCORE.replace("figure: held", "figure: beat");
    let samples = Rig::of(&yaml, &[Bus::Music], 8000, 1).unwrap().mono(120.0);
    assert!(samples.chunks(8000).all(|second| peak(second) > 0.01));
}

#[test]
fn one_score_fades_as_another_comes_in_and_is_not_saved_up() {
    let mut rig = Rig::new(&[Bus::Effects]).with_effect();
    let both = |rig: &mut Rig, seconds| {
        let samples = rig.mono(seconds);
        [64, 66].map(|root| rig.amplitude(&samples, root) + rig.amplitude(&samples, root + 4))
    };
    let [full, _] = both(&mut rig, 0.3);
    rig.controls.turn_to(1);
    rig.controls.play(rig.effect, 0.0);
    let halfway = both(&mut rig, 0.6).map(|level| level / full);
    assert!(
        halfway.iter().all(|share| (0.3..0.7).contains(share)),
        "{halfway:?}"
    );
    rig.mono(0.7);
    let [old, new] = both(&mut rig, 0.6).map(|level| level / full);
    assert!(old < 0.05 && new > 0.7, "{old} and {new}");
    rig.mono(8.0);
    rig.controls.turn_to(0);
    assert!(peak(&rig.mono(2.0)) < SILENT);
}

#[test]
fn a_score_that_was_left_while_muted_is_not_heard_again() {
    let mut rig = Rig::new(&[Bus::Ambience]);
    assert!(rms(&rig.mono(5.0)) > 0.01);
    rig.controls.set_muted(true);
    rig.mono(0.5);
    rig.controls.turn_to(1);
    rig.controls.set_muted(false);
    assert!(peak(&rig.mono(1.0)) < SILENT);
}

#[test]
fn sixteen_effects_at_once_are_a_spread_chord() {
    let alone = peak(&Rig::new(&[Bus::Effects]).with_effect().mono(1.5));
    let mut rig = (0..16).fold(Rig::new(&[Bus::Effects]), |rig, _| rig.with_effect());
    let (start, held) = (rig.mono(0.06), rig.mono(1.4));
    let notes = (57..96).filter(|&note| rig.amplitude(&held, note) > 0.01);
    let above_the_root: Vec<_> = notes.map(|note| (note - 64) % 12).collect();
    assert_eq!(above_the_root.len(), 5);
    assert_eq!(BTreeSet::from_iter(above_the_root), [0, 4, 7].into());
    assert!(peak(&start) <= alone && peak(&held) < 4.0 * alone);
}

#[test]
fn each_volume_changes_its_own_bus_and_no_other() {
    let solos = BUSES.map(|bus| Rig::new(&[bus]).with_effect().mono(8.0));
    for (halved, solo) in BUSES.into_iter().zip(&solos) {
        assert!(rms(solo) > 0.01, "{halved:?} is silent");
        let mut rig = Rig::new(&BUSES).with_effect();
        rig.controls.set_volume(halved, 0.5);
        let mut unexplained = rig.mono(8.0);
        for (frame, sample) in unexplained.iter_mut().enumerate() {
            *sample -= solos.iter().map(|solo| solo[frame]).sum::<f32>() - 0.75 * solo[frame];
        }
        assert!(peak(&unexplained) < 1e-4, "{halved:?}");
    }
}

#[test]
fn nothing_clicks_when_notes_volumes_mute_and_scores_come_and_go() {
    let mut rig = Rig::of(SCORE, &[Bus::Music, Bus::Effects], 48_000, 1).unwrap();
    let mut samples = Vec::new();
    for turn in 0..60 {
        rig.controls
            .set_volume(Bus::Music, [1.0, 0.0, 0.6][turn % 3]);
        rig.controls.set_muted(turn % 7 == 6);
        rig.controls
            .turn_to(usize::from(matches!(turn % 20, 2 | 9..18)));
        rig.controls.play(rig.effect, 0.0);
        samples.extend(rig.mono(0.613));
    }
    assert!(peak(&samples) > 0.1);
    assert!(
        sharpest_corner(&samples) < 1e-3,
        "{}",
        sharpest_corner(&samples)
    );
}

#[test]
fn muting_is_silence_and_saves_nothing_up() {
    let mut rig = Rig::new(&[Bus::Effects]).with_effect();
    assert!(peak(&rig.mono(0.3)) > 0.03);
    rig.controls.set_muted(true);
    rig.mono(0.5);
    rig.controls.play(rig.effect, 0.0);
    assert_eq!(peak(&rig.mono(0.2)), 0.0);
    rig.controls.set_muted(false);
    assert!(peak(&rig.mono(1.0)) < SILENT);
    assert!(peak(&rig.with_effect().mono(0.3)) > 0.03);
}

#[test]
fn a_layer_dies_away_and_comes_back() {
    let mut rig = Rig::new(&BUSES);
    assert!(rms(&rig.mono(5.0)) > 0.01);
    rig.controls.set_layer(rig.layer, false);
    rig.mono(30.0);
    assert!(peak(&rig.mono(10.0)) < SILENT);
    rig.controls.set_layer(rig.layer, true);
    assert!(rms(&rig.mono(5.0)) > 0.01);
}

#[test]
fn pitch_and_loudness_are_the_same_at_any_rate() {
    let measure = |rate_hz| {
        let mut rig = Rig::of(SCORE, &[Bus::Effects], rate_hz, 1)
            .unwrap()
            .with_effect();
        let held = rig.mono(1.0);
        let tone = rig.amplitude(&held, 64).max(rig.amplitude(&held, 68));
        [
            tone,
            rms(&Rig::of(SCORE, &[Bus::Ambience], rate_hz, 1)
                .unwrap()
                .mono(12.0)),
        ]
    };
    let usual = measure(48_000);
    assert!(usual[0] > 0.04);
    for rate_hz in [8000, 22_050, 44_100, 96_000, 384_000] {
        for (here, usual) in measure(rate_hz).into_iter().zip(usual) {
            assert!(
                (here / usual - 1.0).abs() < 0.15,
                "{here} at {rate_hz} Hz, and usually {usual}"
            );
        }
    }
}

#[test]
fn any_number_of_channels_carries_the_same_sound() {
    let play = |channels| {
        let mut rig = Rig::new(&[Bus::Effects]);
        rig.controls.play(rig.effect, -1.0);
        rig.interleaved(0.5, channels)
    };
    let (mono, stereo, surround) = (play(1), play(2), play(7));
    assert!(peak(&mono) > 0.02);
    for ((mono, stereo), surround) in mono.iter().zip(stereo.chunks(2)).zip(surround.chunks(7)) {
        assert!(stereo[1].abs() < SILENT && (2.0 * mono - stereo[0]).abs() < SILENT);
        assert_eq!(surround, [stereo[0], stereo[1], 0.0, 0.0, 0.0, 0.0, 0.0]);
    }
}

#[test]
fn the_seed_decides_the_sound_and_the_buffer_size_does_not() {
    let whole = Rig::new(&BUSES).mono(6.0);
    let mut rig = Rig::new(&BUSES);
    let mut pieces = vec![0.0; whole.len()];
    for piece in pieces.chunks_mut(37) {
        rig.mixer.fill(piece, 1.try_into().unwrap());
    }
    assert!(whole == pieces);
    assert!(whole != Rig::of(SCORE, &BUSES, 16_000, 2).unwrap().mono(6.0));
}

/// Sets each number in the score, one at a time, to each of several extremes.
#[test]
fn any_score_that_loads_plays_without_clipping() {
    let is_numeric = |c: char| c.is_ascii_digit() || c == '.';
    let starts = (1..SCORE.len())
        .filter(|&at| SCORE[at..].starts_with(is_numeric) && SCORE[..at].ends_with([' ', '[']));
    let (mut played, mut refused) = (0, 0);
    for (turn, start) in starts.enumerate() {
        let rest = SCORE[start..].trim_start_matches(is_numeric);
        for extreme in ["0", "0.1", "1", "16", "600", "16000", ".nan"] {
            let yaml = format!("{}{extreme}{rest}", &SCORE[..start]);
            let Ok(rig) = Rig::of(&yaml, &BUSES, [4000, 100, 1][turn % 3], turn as u64) else {
                refused += 1;
                continue;
            };
            assert!(peak(&rig.with_effect().mono(8.0)) < 1.0, "{yaml}");
            played += 1;
        }
    }
    assert!(
        played > 100 && refused > 100,
        "{played} played and {refused} refused"
    );
}

#[test]
fn a_score_that_is_far_too_loud_stops_short_of_full_scale() {
    let mut rig = Rig::of(&SCORE.replace("level: 0.08", "level: 1"), &BUSES, 16_000, 1).unwrap();
    assert!((0.9..0.99).contains(&peak(&rig.interleaved(10.0, 2))));
}
