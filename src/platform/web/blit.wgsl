// Copies the frame to the canvas, with one triangle that covers it. The entry points have Bevy's names.

struct Corner {
    @builtin(position) position: vec4<f32>,
    @location(0) uv: vec2<f32>,
}

@group(0) @binding(0) var frame: texture_2d<f32>;
@group(0) @binding(1) var frame_sampler: sampler;

@vertex
fn fullscreen_vertex_shader(@builtin(vertex_index) index: u32) -> Corner {
    let u = f32(index & 2u);
    let v = 2.0 * f32(index & 1u);
    return Corner(vec4(2.0 * u - 1.0, 1.0 - 2.0 * v, 0.0, 1.0), vec2(u, v));
}

@fragment
fn fs_main(corner: Corner) -> @location(0) vec4<f32> {
    return textureSample(frame, frame_sampler, corner.uv);
}
