// One tiling texture. r: paper tooth, g and b: two cloud fields, a: brush dabs.
@group(0) @binding(1) var noise_texture: texture_2d<f32>;
@group(0) @binding(2) var noise_sampler: sampler;

const NOISE_TILE = 512.0;
const PAPER = vec3f(0.984, 0.962, 0.908);  // @colour The bare sheet

// Centred on zero, with a standard deviation of about 0.33 in each channel.
fn noise(p: vec2f) -> vec4f {
    return textureSampleLevel(noise_texture, noise_sampler, p / NOISE_TILE, 0.0) * 2.0 - 1.0;
}
