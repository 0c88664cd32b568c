// Keeps a NaN to the pixel where it arose. No shader need import or call this: the renderer
// passes what a fragment shader returns through one of these functions.

// Tests the bits, since a compiler may assume that no float is NaN. The bound is the largest
// number that the density target holds.
fn is_finite(output: vec4f) -> bool {
    return all((bitcast<vec4u>(output) & vec4u(0x7fffffffu)) <= vec4u(0x477fe000u));
}

// In the game, a mark paints nothing there.
fn nan_erased(output: vec4f) -> vec4f {
    return select(vec4f(0.0), output, is_finite(output));
}

// In the studio, it shows as magenta.
fn nan_flagged(output: vec4f) -> vec4f {
    return select(vec4f(1.0, 0.0, 1.0, 1.0), output, is_finite(output));
}

fn nan_flagged_density(output: vec4f) -> vec4f {
    return select(vec4f(0.0, 8.0, 0.0, 1.0), output, is_finite(output));
}
