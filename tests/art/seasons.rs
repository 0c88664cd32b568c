//! The turn and the signs of a cross, as frames. A frame is plain data, so no adapter is needed.

use std::{collections::HashMap, time::Duration};

use glam::UVec2;
use last_garden_protocol::{
    Cue, CueNumber, FormingCross, Look, NumberedCue, PlotIndex, Season, Snapshot, Ticks,
};
use last_garden_render::{Effect, Frame, Item, Rect, Sprite};
use last_garden_scene::{Camera, FrameBuilder, Target, View};

use crate::painting::builder;

const SIZE_PX: UVec2 = UVec2::new(800, 450);

fn in_roots() -> Snapshot {
    Snapshot {
        season: 2.try_into().unwrap(),
        ..Snapshot::default()
    }
}

fn just_turned() -> Snapshot {
    let mut snapshot = in_roots();
    let cue = Cue::Turned {
        from: Season::FIRST,
        to: snapshot.season,
    };
    snapshot.cues.push(NumberedCue {
        number: CueNumber(1),
        cue,
    });
    snapshot
}

fn sprites(frame: &Frame) -> impl Iterator<Item = &Sprite> {
    frame.items.iter().filter_map(|item| match item {
        Item::Sprite(sprite) => Some(sprite),
        Item::Card(_) | Item::Curl(_) => None,
        _ => None,
    })
}

fn gate(builder: &FrameBuilder) -> Rect {
    builder.layout().rect(&Target::Gate).unwrap()
}

fn settled(snapshot: &Snapshot) -> FrameBuilder {
    let mut builder = builder();
    builder.finished_frame(&View::new(snapshot, SIZE_PX, Duration::ZERO));
    builder
}

/// Every frame of a turn, and where the gate was in each.
fn film(step: Duration, reduced_motion: bool) -> Vec<(Frame, Rect)> {
    let (mut builder, snapshot) = (settled(&Snapshot::default()), just_turned());
    let mut frames = Vec::new();
    while frames.is_empty() || builder.is_turning() {
        assert!(frames.len() < 2000, "the turn never ends");
        let mut view = View::new(&snapshot, SIZE_PX, step * frames.len() as u32);
        view.reduced_motion = reduced_motion;
        frames.push((builder.frame(&view), gate(&builder)));
    }
    frames
}

#[test]
fn the_turn_draws_back_smoothly_and_ends_on_the_new_sheet() {
    let frames = film(Duration::from_millis(50), false);
    assert!((240..260).contains(&frames.len()), "{}", frames.len());
    let (old, new) = (
        gate(&settled(&Snapshot::default())),
        gate(&settled(&in_roots())),
    );
    assert!(new.size().x < 0.95 * old.size().x);
    assert_eq!((frames[0].1, frames.last().unwrap().1), (old, new));
    for [(_, from), (_, to)] in frames.array_windows() {
        assert!(from.min.distance(to.min) < 1.0);
    }
    let most_sprites = frames.iter().map(|(frame, _)| sprites(frame).count()).max();
    assert!(most_sprites > Some(100), "no petals flew");
    let (last, _) = frames.last().unwrap();
    assert!(
        sprites(last)
            .all(|sprite| !matches!(sprite.effect, Effect::Ebb { .. } | Effect::Flood { .. }))
    );
}

/// At one frame a second, the new picture is nowhere near painted when its time comes.
#[test]
fn on_a_slow_adapter_the_wash_waits_for_its_paint() {
    let frames = film(Duration::from_secs(1), false);
    let (mut unpainted_px, mut floods) = (HashMap::new(), Vec::new());
    for (frame, _) in &frames {
        for painting in &frame.paintings {
            let whole_px = painting.support.size_px.element_product();
            *unpainted_px.entry(painting.layer).or_insert(whole_px) -=
                painting.tile_px.element_product();
        }
        floods.extend(sprites(frame).filter_map(|sprite| {
            let Effect::Flood { radius_px, .. } = sprite.effect else {
                return None;
            };
            Some(radius_px)
        }));
    }
    assert!(
        frames.len() > 14 && floods.len() > 6 && floods.is_sorted(),
        "{floods:?}"
    );
    let backdrop = sprites(&frames.last().unwrap().0).next().unwrap();
    assert_eq!(
        (backdrop.effect, unpainted_px[&backdrop.layer]),
        (Effect::Still, 0)
    );
}

#[test]
fn under_reduced_motion_the_turn_is_a_fade_in_which_nothing_moves() {
    let frames = film(Duration::from_millis(50), true);
    let mut places = HashMap::new();
    for sprite in frames.iter().flat_map(|(frame, _)| sprites(frame)) {
        assert!(matches!(sprite.effect, Effect::Still | Effect::Bend { .. }));
        places.entry(sprite.layer).or_insert(sprite.px_from_unit);
    }
    let backdrops: Vec<&Sprite> = frames
        .iter()
        .filter_map(|(frame, _)| sprites(frame).next())
        .collect();
    assert!(
        backdrops
            .iter()
            .all(|sprite| sprite.px_from_unit == places[&sprite.layer])
    );
    assert_ne!(backdrops[0].layer, backdrops.last().unwrap().layer);
    for [from, to] in backdrops.array_windows() {
        assert!((from.opacity - to.opacity).abs() < 0.15, "a cut");
    }
}

#[test]
fn only_a_turn_that_is_seen_to_happen_is_played() {
    let is_played = |mut builder: FrameBuilder, snapshot: &Snapshot, look| {
        let mut view = View::new(snapshot, SIZE_PX, Duration::ZERO);
        view.look = look;
        builder.frame(&view);
        builder.is_turning()
    };
    let soil = || settled(&Snapshot::default());
    assert!(is_played(soil(), &just_turned(), Look::Watercolour));
    assert!(!is_played(soil(), &just_turned(), Look::Plain));
    assert!(
        !is_played(soil(), &in_roots(), Look::Watercolour),
        "a restored copy"
    );
    assert!(
        !is_played(builder(), &just_turned(), Look::Watercolour),
        "a first frame"
    );
}

#[test]
fn each_stage_of_a_cross_adds_shapes_to_its_plot_in_both_looks() {
    let [left, gap, right] = [4, 5, 6].map(|index| PlotIndex::try_from(index).unwrap());
    let cross = |parents_ready| FormingCross {
        species: "thyme".into(),
        parents: [left, right],
        parents_ready,
        progress: 0.5,
        sprouts_in: Ticks::default(),
    };
    for look in [Look::Watercolour, Look::Plain] {
        let [none, paired, forming] = [None, Some(cross(false)), Some(cross(true))].map(|cross| {
            let mut snapshot = in_roots();
            snapshot.plots[gap].cross = cross;
            let mut view = View::new(&snapshot, SIZE_PX, Duration::ZERO);
            view.look = look;
            let frame = builder().finished_frame(&view);
            frame.items.len() + frame.quads.len()
        });
        assert!(none < paired && paired < forming, "{look:?}");
    }
}

#[test]
fn a_close_view_of_a_thing_at_the_border_stays_on_the_sheet() {
    let (snapshot, mut builder) = (Snapshot::default(), builder());
    let mut view = View::new(&snapshot, SIZE_PX, Duration::ZERO);
    view.camera = Camera::Thing("pear-tree".into());
    let frame = builder.finished_frame(&view);
    let mut supports = frame.paintings.iter().map(|painting| painting.support);
    let paper = supports.find(|support| support.opaque).unwrap();
    let seen = paper.sheet_rect(glam::Vec2::ZERO, SIZE_PX.as_vec2());
    assert!(
        seen.max.x < 1601.0 && seen.contains(glam::Vec2::new(1540.0, 400.0)),
        "{seen:?}"
    );
}
