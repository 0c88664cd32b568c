//! Properties of drawn pictures. There are no reference images, so any adapter will do.

use std::sync::{Arc, LazyLock, Mutex, PoisonError};

use glam::{Affine2, UVec2, Vec2, Vec3, uvec2, vec2};
use last_garden_render::{
    Effect, Field, Frame, Gpu, Item, LayerId, LayerSpec, Marks, Offscreen, Paint, Painting,
    Pigment, Quad, Rect, RenderError, Renderer, Sprite,
};

use crate::{
    files::load_with,
    geometry::{layer_of, rect},
    marks::{one, oval, wash},
};

/// A row of this width needs padding when it is read back.
const SIZE_PX: UVec2 = uvec2(100, 60);
const BACKGROUND: [u8; 3] = [10, 20, 30];
const LAYER: LayerId = LayerId(1);

static GPU: LazyLock<Gpu> = LazyLock::new(|| Gpu::headless().unwrap());
/// Shared, as building the pipelines takes longer than all the drawing.
static RENDERER: LazyLock<Mutex<Renderer>> = LazyLock::new(|| {
    Mutex::new(Renderer::new(&GPU, &load_with(&[]).unwrap(), Offscreen::FORMAT).unwrap())
});

struct Picture(Vec<[u8; 3]>);

impl Picture {
    /// The last of these frames, drawn in turn by a renderer that starts with no layers.
    fn of(frames: &[&Frame]) -> Self {
        let mut renderer = RENDERER.lock().unwrap_or_else(PoisonError::into_inner);
        renderer.forget_layers();
        let target = Offscreen::new(&GPU, SIZE_PX).unwrap();
        for frame in frames {
            renderer.draw(frame, target.view());
        }
        let bytes = target.read().unwrap();
        Self(bytes.chunks(4).map(|it| [it[0], it[1], it[2]]).collect())
    }

    fn at(&self, x: u32, y: u32) -> [u8; 3] {
        self.0[(y * SIZE_PX.x + x) as usize]
    }

    fn is_blue_at(&self, x: u32, y: u32) -> bool {
        let [red, _, blue] = self.at(x, y);
        blue.saturating_sub(red) > 60
    }

    /// The bounds of all the pixels that are not the background.
    fn drawn_part(&self) -> Rect {
        let drawn = (0..).zip(&self.0).filter(|(_, it)| **it != BACKGROUND);
        let corners = drawn.map(|(n, _)| uvec2(n % SIZE_PX.x, n / SIZE_PX.x).as_vec2());
        Rect::around(corners.flat_map(|corner| [corner, corner + 1.0]))
    }

    fn largest_difference(&self, other: &Self) -> u8 {
        let pairs = self.0.as_flattened().iter().zip(other.0.as_flattened());
        pairs.map(|(a, b)| a.abs_diff(*b)).max().unwrap()
    }
}

fn blue() -> Paint {
    let pigment = Pigment {
        colour: Vec3::new(0.2, 0.3, 0.9),
        load: 1.0,
    };
    Paint {
        first: pigment,
        second: pigment,
        edge: 0.5,
        ..Paint::default()
    }
}

fn sprite() -> Sprite {
    Sprite {
        layer: LAYER,
        px_from_unit: Affine2::from_scale(SIZE_PX.as_vec2()),
        opacity: 1.0,
        pulses: false,
        effect: Effect::Still,
        clip_px: Rect::EVERYTHING,
    }
}

fn showing(sprite: Sprite) -> Frame {
    let mut frame = Frame::new(SIZE_PX, BACKGROUND);
    frame.items.push(Item::Sprite(sprite));
    frame
}

/// Paints a layer that fills the picture, and shows it.
fn painting(layer: LayerSpec, marks: Marks, field: Option<Field>, tile_px: u32) -> Frame {
    let mut frame = showing(sprite());
    frame.paintings = Painting::tiles(LAYER, layer, marks.into(), field.map(Arc::new), tile_px);
    frame
}

fn on_paper(marks: Marks) -> Frame {
    painting(layer_of(SIZE_PX), marks, None, u32::MAX)
}

#[test]
#[ignore = "needs an adapter"]
fn quads_cover_their_own_pixels_and_blend_from_back_to_front() {
    let quad = |left: f32, colour| Quad {
        centre_px: vec2(left + 15.0, 25.0),
        half_size_px: vec2(15.0, 5.0),
        colour,
        ..Quad::default()
    };
    let mut frame = Frame::new(SIZE_PX, BACKGROUND);
    // More than fit in the buffer that the renderer starts with.
    frame.quads = vec![quad(10.0, [250, 0, 0, 255]); 500];
    frame.quads.push(quad(30.0, [0, 0, 250, 51]));
    let picture = Picture::of(&[&frame]);
    assert_eq!(picture.drawn_part(), rect(10.0, 20.0, 60.0, 30.0));
    assert_eq!(
        [20, 35].map(|x| picture.at(x, 25)),
        [[250, 0, 0], [200, 0, 50]]
    );
}

#[test]
#[ignore = "needs an adapter"]
fn the_seams_between_tiles_do_not_show() {
    let mut marks = wash(&[rect(5.0, 5.0, 95.0, 33.0)], &blue());
    marks.push(&oval(vec2(50.0, 35.0), vec2(30.0, 14.0)), &blue());
    marks.push_line(&[(vec2(3.0, 55.0), 2.0), (vec2(97.0, 20.0), 4.0)], &blue());
    let [whole, tiled] = [u32::MAX, 17]
        .map(|tile_px| Picture::of(&[&painting(layer_of(SIZE_PX), marks.clone(), None, tile_px)]));
    assert!(whole.is_blue_at(50, 40) && !whole.is_blue_at(90, 55));
    assert!(whole.largest_difference(&tiled) <= 2);
}

#[test]
#[ignore = "needs an adapter"]
fn an_outline_inside_another_is_a_hole() {
    let ring = [rect(25.0, 5.0, 95.0, 55.0), rect(45.0, 20.0, 75.0, 40.0)];
    let picture = Picture::of(&[&on_paper(wash(&ring, &blue()))]);
    assert_eq!(
        [15, 35, 60, 85].map(|x| picture.is_blue_at(x, 30)),
        [false, true, false, true]
    );
}

#[test]
#[ignore = "needs an adapter"]
fn appending_paints_the_same_as_pushing() {
    let mut pushed = wash(&[rect(2.0, 2.0, 14.0, 14.0)], &blue());
    let (mut appended, mut line) = (pushed.clone(), Marks::default());
    for marks in [&mut pushed, &mut line] {
        marks.push_line(&[(vec2(30.0, 30.0), 6.0), (vec2(90.0, 30.0), 6.0)], &blue());
    }
    appended.append(&line);
    let [pushed, appended] = [pushed, appended].map(|marks| Picture::of(&[&on_paper(marks)]));
    assert!(pushed.is_blue_at(8, 8) && pushed.is_blue_at(60, 30));
    assert_eq!(pushed.largest_difference(&appended), 0);
}

#[test]
#[ignore = "needs an adapter"]
fn a_glaze_darkens_what_is_beneath_and_a_reserve_replaces_it() {
    let shape = oval(vec2(50.0, 30.0), vec2(40.0, 25.0));
    let red_after = |reserves: &[f32]| {
        let mut marks = Marks::default();
        for &reserve in reserves {
            marks.push(&shape, &Paint { reserve, ..blue() });
        }
        Picture::of(&[&on_paper(marks)]).at(50, 30)[0]
    };
    let once = red_after(&[0.0]);
    assert!(red_after(&[0.0, 0.0]) < once - 10);
    assert!(red_after(&[0.0, 1.0]).abs_diff(once) <= 1);
}

#[test]
#[ignore = "needs an adapter"]
fn grounded_marks_show_only_where_the_field_reaches() {
    let left_half = Field {
        area: rect(0.0, 0.0, 100.0, 60.0),
        size: uvec2(4, 1),
        values: vec![255, 255, 0, 0],
    };
    let marks = wash(&[left_half.area], &blue());
    let sides = [marks.clone(), marks.grounded()].map(|marks| {
        let frame = painting(layer_of(SIZE_PX), marks, Some(left_half.clone()), u32::MAX);
        let picture = Picture::of(&[&frame]);
        [15, 85].map(|x| picture.is_blue_at(x, 30))
    });
    assert_eq!(sides, [[true, true], [true, false]]);
}

#[test]
#[ignore = "needs an adapter"]
fn a_layer_that_is_not_opaque_is_clear_outside_its_marks() {
    let marks = one(&oval(vec2(50.0, 30.0), vec2(20.0, 10.0)), &blue());
    let bounds = marks.bounds();
    let layer = LayerSpec {
        opaque: false,
        ..layer_of(SIZE_PX)
    };
    let drawn = Picture::of(&[&painting(layer, marks, None, u32::MAX)]).drawn_part();
    assert_eq!(drawn.intersection(bounds), drawn);
    assert!(drawn.area() > 600.0, "{drawn:?}");
}

#[test]
#[ignore = "needs an adapter"]
fn a_layer_lasts_until_it_is_released_and_a_clip_confines_it() {
    let first = on_paper(Marks::default());
    let clip_px = rect(70.0, -5.0, 200.0, 20.0);
    let mut later = showing(Sprite {
        clip_px,
        ..sprite()
    });
    assert_eq!(
        Picture::of(&[&first, &later]).drawn_part(),
        rect(70.0, 0.0, 100.0, 20.0)
    );
    later.released.push(LAYER);
    assert_eq!(Picture::of(&[&first, &later]).drawn_part(), Rect::NOTHING);
}

#[test]
#[ignore = "needs an adapter"]
fn a_tall_target_is_read_back_whole_and_an_impossible_one_is_refused() {
    let size_px = uvec2(3, 1500);
    let mut frame = Frame::new(size_px, BACKGROUND);
    frame.quads.push(Quad {
        centre_px: vec2(1.5, 1400.5),
        half_size_px: Vec2::splat(0.5),
        colour: [255; 4],
        ..Quad::default()
    });
    let target = Offscreen::new(&GPU, size_px).unwrap();
    let mut renderer = RENDERER.lock().unwrap_or_else(PoisonError::into_inner);
    renderer.draw(&frame, target.view());
    let bytes = target.read().unwrap();
    assert_eq!(bytes.len(), 3 * 1500 * 4);
    assert_eq!(
        bytes.chunks(4).position(|it| it == [255; 4]),
        Some(3 * 1400 + 1)
    );

    for size_px in [uvec2(0, 1), uvec2(1, GPU.longest_side_px() + 1)] {
        let refused = Offscreen::new(&GPU, size_px);
        assert!(
            matches!(refused, Err(RenderError::Size { .. })),
            "{size_px}"
        );
    }
}
