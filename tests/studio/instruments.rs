//! A shader that puts out NaN.

use glam::{UVec2, Vec2};
use last_garden_render::{Frame, Gpu, Offscreen, Quad, Renderer};

use super::shaders_with;

const SIZE_PX: UVec2 = UVec2::new(16, 4);

#[test]
#[ignore = "needs an adapter"]
fn nan_stays_in_its_pixels_and_the_inspector_names_its_shader() {
    let shaders = shaders_with("shaders/plain.wgsl", |text| {
        text.replace("saturate(0.5 - distance)", "sqrt(sign(in.box.x))")
    });
    let mut frame = Frame::new(SIZE_PX, [10, 20, 30]);
    frame.quads.push(Quad {
        centre_px: Vec2::new(8.0, 2.0),
        half_size_px: Vec2::new(8.0, 2.0),
        colour: [0, 255, 0, 255],
        ..Quad::default()
    });
    let gpu = Gpu::headless().unwrap();
    let film = Offscreen::new(&gpu, SIZE_PX).unwrap();
    let either_side = |renderer: &mut Renderer| {
        renderer.draw(&frame, film.view());
        let pixels = film.read().unwrap();
        [7, 8].map(|x| [0, 1, 2].map(|channel| pixels[4 * x + channel]))
    };

    let mut game = Renderer::new(&gpu, &shaders, Offscreen::FORMAT).unwrap();
    assert_eq!(either_side(&mut game), [[10, 20, 30], [0, 255, 0]]);
    let mut studio = Renderer::instrumented(&gpu, &shaders, Offscreen::FORMAT).unwrap();
    assert_eq!(either_side(&mut studio), [[255, 0, 255], [0, 255, 0]]);
    for (x, is_nan) in [(7, true), (8, false)] {
        let readings = studio.inspect(&frame, UVec2::new(x, 1)).unwrap();
        let (shader, output) = readings[0].outputs[0];
        assert_eq!((shader, output[1].is_nan()), ("plain.wgsl", is_nan));
    }
}
