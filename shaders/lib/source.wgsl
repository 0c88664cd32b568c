// The texture that a pass reads: a layer, the density target or the field.
@group(1) @binding(0) var source_texture: texture_2d<f32>;
@group(1) @binding(1) var source_sampler: sampler;

fn source(uv: vec2f) -> vec4f {
    return textureSampleLevel(source_texture, source_sampler, uv, 0.0);
}
