//! Rectangles, and the cutting of a layer into tiles.

use std::f32::consts::FRAC_PI_4;

use glam::{Affine2, UVec2, Vec2, uvec2, vec2};
use last_garden_render::{LayerId, LayerSpec, Painting, Rect};

pub(crate) fn rect(left: f32, top: f32, right: f32, bottom: f32) -> Rect {
    Rect::new(vec2(left, top), vec2(right, bottom))
}

/// An opaque layer with one pixel to a sheet unit.
pub(crate) fn layer_of(size_px: UVec2) -> LayerSpec {
    LayerSpec {
        size_px,
        origin: Vec2::ZERO,
        px_per_sheet: 1.0,
        px_per_paper: 1.0,
        opaque: true,
    }
}

#[test]
fn nothing_and_everything_change_no_union_or_intersection() {
    let some = rect(-1.0, 2.0, 3.0, 4.0);
    assert_eq!(some.union(Rect::NOTHING), some);
    assert_eq!(some.intersection(Rect::EVERYTHING), some);
    assert_eq!(Rect::around([]), Rect::NOTHING);
    assert_eq!(Rect::NOTHING.area(), 0.0);
    assert!(!Rect::NOTHING.overlaps(Rect::EVERYTHING));
}

#[test]
fn neighbours_share_a_border_but_no_area() {
    let middle = rect(0.0, 0.0, 2.0, 2.0);
    for step in [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y] {
        let moved = |by: f32| middle.transformed(Affine2::from_translation(step * by));
        let shared = |by| {
            (
                middle.overlaps(moved(by)),
                middle.intersection(moved(by)).area(),
            )
        };
        assert_eq!(
            [1.5, 2.0, 5.0].map(shared),
            [(true, 1.0), (false, 0.0), (false, 0.0)]
        );
        assert!(middle.contains(middle.centre() + step));
        assert!(!middle.contains(middle.centre() + 1.01 * step));
    }
}

#[test]
fn a_turned_rectangle_is_bounded_by_all_four_corners() {
    let turned = rect(-1.0, -1.0, 1.0, 1.0).transformed(Affine2::from_angle(FRAC_PI_4));
    let corner = Vec2::splat(2.0_f32.sqrt());
    assert!(turned.min.abs_diff_eq(-corner, 1e-6) && turned.max.abs_diff_eq(corner, 1e-6));
}

#[test]
fn a_layers_pixels_map_to_the_sheet_by_its_origin_and_scale() {
    let layer = LayerSpec {
        origin: vec2(100.0, -50.0),
        px_per_sheet: 4.0,
        ..layer_of(uvec2(40, 40))
    };
    let part = layer.sheet_rect(vec2(4.0, 8.0), vec2(40.0, 20.0));
    assert_eq!(part, rect(101.0, -48.0, 110.0, -45.0));
}

#[test]
fn tiles_cover_each_pixel_once_and_none_is_too_long() {
    for (size_px, side_px, count) in [
        (uvec2(64, 32), 32, 2),
        (uvec2(65, 33), 32, 6),
        (uvec2(3, 2), 0, 6),
        (uvec2(800, 2), u32::MAX, 3),
        (uvec2(0, 9), 4, 0),
    ] {
        let tiles = Painting::tiles(
            LayerId(0),
            layer_of(size_px),
            Default::default(),
            None,
            side_px,
        );
        assert_eq!(tiles.len(), count, "{size_px}");
        let mut visits = vec![vec![0; size_px.x as usize]; size_px.y as usize];
        for tile in tiles {
            assert!(tile.tile_px.max_element() <= Painting::LONGEST_TILE_PX);
            let (min, max) = (tile.corner_px, tile.corner_px + tile.tile_px);
            for y in min.y..max.y {
                (min.x..max.x).for_each(|x| visits[y as usize][x as usize] += 1);
            }
        }
        assert!(visits.concat().iter().all(|&n| n == 1), "{size_px}");
    }
}
