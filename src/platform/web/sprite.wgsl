// Draws a tinted sprite, from the buffers of Bevy's `SpritePipeline`.

struct Sprite {
    // The rows of its transform.
    @location(0) x: vec4<f32>,
    @location(1) y: vec4<f32>,
    @location(2) z: vec4<f32>,
    @location(3) tint: vec4<f32>,
    @location(4) uv_offset_scale: vec4<f32>,
}

struct Corner {
    @builtin(position) position: vec4<f32>,
    @location(0) uv: vec2<f32>,
    @location(1) @interpolate(flat) tint: vec4<f32>,
}

// The first field of Bevy's `ViewUniform`.
@group(0) @binding(0) var<uniform> clip_from_world: mat4x4<f32>;
@group(1) @binding(0) var picture: texture_2d<f32>;
@group(1) @binding(1) var picture_sampler: sampler;

@vertex
fn vertex(@builtin(vertex_index) index: u32, sprite: Sprite) -> Corner {
    let local = vec4(f32(index & 1u), f32((index & 2u) >> 1u), 0.0, 1.0);
    let world = vec4(local * mat3x4(sprite.x, sprite.y, sprite.z), 1.0);
    let uv = sprite.uv_offset_scale.xy + local.xy * sprite.uv_offset_scale.zw;
    return Corner(clip_from_world * world, uv, sprite.tint);
}

@fragment
fn fragment(corner: Corner) -> @location(0) vec4<f32> {
    return corner.tint * textureSample(picture, picture_sampler, corner.uv);
}
