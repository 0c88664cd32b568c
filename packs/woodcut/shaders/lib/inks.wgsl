// The printer's shelf. Whatever colour a drawing asks for is printed in the nearest of these.

const KEY = vec3f(0.05, 0.045, 0.06);      // @colour The key block
const INDIGO = vec3f(0.24, 0.36, 0.56);    // @colour
const SKY = vec3f(0.38, 0.61, 0.74);       // @colour
const PINE = vec3f(0.33, 0.55, 0.49);      // @colour
const MOSS = vec3f(0.52, 0.64, 0.4);       // @colour
const WILLOW = vec3f(0.73, 0.76, 0.44);    // @colour
const YELLOW = vec3f(0.97, 0.79, 0.33);    // @colour
const STRAW = vec3f(0.88, 0.73, 0.5);      // @colour
const BARK = vec3f(0.62, 0.46, 0.35);      // @colour
const VERMILION = vec3f(0.86, 0.33, 0.2);  // @colour
const PINK = vec3f(0.9, 0.52, 0.57);       // @colour
const PLUM = vec3f(0.58, 0.41, 0.63);      // @colour
const ASH = vec3f(0.52, 0.53, 0.54);       // @colour

const STRICTNESS = 0.85;  // @slider 0..1 How closely colours keep to the inks
const BODY = 1.4;         // @slider 0.5..2 How much ink is on the block
const DEPTH = 1.12;       // @slider 0.7..1.6 How far the dark inks stand from the pale
const TINTS = 3.0;        // @slider 1..8 Strengths of an ink, from one to its double

fn density_of(colour: vec3f) -> vec3f {
    return -log(max(colour, vec3f(0.02)));
}

// Thinning an ink shortens its density without turning it, so inks are matched by direction.
fn ink_for(pigment: vec4f) -> vec3f {
    var shelf = array(INDIGO, SKY, PINE, MOSS, WILLOW, YELLOW, STRAW, BARK, VERMILION, PINK, PLUM, ASH);
    let wanted = density_of(pigment.rgb) * pigment.a + 1e-4;
    var nearest = vec3f(0.0);
    for (var i = 0; i < 12; i++) {
        let ink = normalize(density_of(shelf[i]) + 1e-4);
        nearest = select(nearest, ink, dot(ink, wanted) > dot(nearest, wanted));
    }
    let strength = exp2(round(log2(length(wanted)) * DEPTH * TINTS) / TINTS);
    // The deepest inks level off, so that the key line still shows on them at night.
    return mix(normalize(wanted), nearest, STRICTNESS) * BODY * strength / (1.0 + 0.14 * strength);
}

// Dense ink has to be blended as light, or the edge of every line is a staircase.
fn key_ink(cover: f32) -> vec3f {
    return density_of(mix(vec3f(1.0), KEY, saturate(cover)));
}
