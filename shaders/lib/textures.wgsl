// For the PNGs of assets/textures. A shader asks for one with: #texture NAME "FILE.png"
@group(0) @binding(4) var texture_sampler: sampler;

// Premultiplied display values. The picture repeats each time uv goes from 0 to 1.
fn tiled(image: texture_2d<f32>, uv: vec2f) -> vec4f {
    return textureSample(image, texture_sampler, uv);
}
