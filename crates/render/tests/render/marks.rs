//! What a list of marks says about itself, with nothing drawn.

use std::{cell::RefCell, f32::consts::FRAC_PI_2};

use glam::{Vec2, vec2};
use last_garden_render::{Form, Mark, Marks, Paint, Progress, Rect};

use crate::geometry::rect;

pub(crate) fn oval(centre: Vec2, half_size: Vec2) -> Mark {
    Mark {
        form: Form::Oval,
        centre,
        half_size,
        turn_radians: 0.0,
        bend: 0.0,
    }
}

pub(crate) fn one(mark: &Mark, paint: &Paint) -> Marks {
    let mut marks = Marks::default();
    marks.push(mark, paint);
    marks
}

pub(crate) fn wash(outlines: &[Rect], paint: &Paint) -> Marks {
    let outlines: Vec<_> = outlines.iter().map(|it| it.corners().to_vec()).collect();
    let mut marks = Marks::default();
    marks.push_wash(&outlines, Vec2::Y, 0.0, paint);
    marks
}

#[track_caller]
fn assert_snug(bounds: Rect, outline: Rect) {
    assert_eq!(bounds.intersection(outline), outline, "it is cut off");
    assert_eq!(
        bounds.intersection(outline.grown(4.0)),
        bounds,
        "it is loose"
    );
}

#[test]
fn bounds_fit_each_kind_of_mark() {
    let paint = Paint::default();
    let upright = Mark {
        turn_radians: FRAC_PI_2,
        ..oval(vec2(100.0, 50.0), vec2(30.0, 5.0))
    };
    assert_snug(
        one(&upright, &paint).bounds(),
        rect(95.0, 20.0, 105.0, 80.0),
    );
    let wide = rect(0.0, 10.0, 200.0, 30.0);
    assert_snug(wash(&[wide], &paint).bounds(), wide);
    let mut line = Marks::default();
    line.push_line(&[(vec2(0.0, 0.0), 6.0), (vec2(90.0, 0.0), 6.0)], &paint);
    assert_snug(line.bounds(), rect(-6.0, -6.0, 96.0, 6.0));
}

#[test]
fn a_path_of_no_length_adds_nothing() {
    let (mut marks, paint) = (Marks::default(), Paint::default());
    for points in [0, 1, 3] {
        marks.push_line(&vec![(Vec2::ONE, 2.0); points], &paint);
        marks.push_wash(&[vec![Vec2::ONE; points]], Vec2::Y, 0.0, &paint);
    }
    assert_eq!((marks.quad_count(), marks.size_bytes()), (0, 0));
    assert_eq!(marks.bounds(), Rect::NOTHING);
}

#[test]
fn a_wide_wash_is_cut_into_a_bounded_number_of_bands() {
    let bands = |width| wash(&[rect(0.0, 0.0, width, 10.0)], &Paint::default()).quad_count();
    assert_eq!([10.0, 240.0, 1e6].map(bands), [1, 10, 128]);
}

#[test]
fn all_the_bands_of_a_wash_have_the_same_progress() {
    let three_bands = wash(&[rect(0.0, 0.0, 66.0, 10.0)], &Paint::default());
    let mut marks = one(&oval(Vec2::ZERO, Vec2::ONE), &Paint::default());
    marks.append(&three_bands);
    let places = RefCell::new(Vec::new());
    marks.in_progress(|place| {
        places.borrow_mut().push(place);
        Progress {
            drawn: 1.0,
            pressure: 1.0,
            painted: 1.0,
            damp: 0.0,
        }
    });
    assert_eq!(places.into_inner(), [0.0, 0.25, 0.25, 0.25]);
}

#[test]
fn glazes_and_glows_are_not_solid() {
    let shape = oval(vec2(50.0, 50.0), vec2(20.0, 10.0));
    let solid = |form, reserve| {
        let paint = Paint {
            reserve,
            ..Paint::default()
        };
        Vec::from_iter(one(&Mark { form, ..shape }, &paint).solid_parts())
    };
    assert_eq!(solid(Form::Oval, 1.0), [rect(30.0, 40.0, 70.0, 60.0)]);
    assert_eq!(solid(Form::Oval, 0.4), []);
    assert_eq!(solid(Form::Glow, 1.0), []);
}

#[test]
fn cost_follows_the_pixels_that_are_touched() {
    let marks = one(&oval(Vec2::ZERO, Vec2::splat(100.0)), &Paint::default());
    let whole = marks.cost_px(Rect::EVERYTHING, 1.0);
    let half = marks.cost_px(rect(0.0, -500.0, 500.0, 500.0), 1.0);
    assert!((half / whole - 0.5).abs() < 0.01);
    assert!((marks.cost_px(Rect::EVERYTHING, 2.0) / whole - 4.0).abs() < 0.01);
    assert_eq!(marks.cost_px(rect(200.0, 0.0, 300.0, 9.0), 1.0), 0.0);
}
