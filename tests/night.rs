//! The picture of the Night Watch. A frame is plain data, so none of this needs an adapter.

use std::{fs, time::Duration};

use glam::{UVec2, Vec2};
use last_garden_protocol::{
    CueNumber, Look, NumberedCue, Snapshot, WallTime,
    watch::{
        Cell, Motion, NightView, Oil, PestId, PestKind, PestView, Planting, Point, WardKind,
        WatchCommand, WatchCue, WatchRefusal,
    },
};
use last_garden_render::{Frame, Item, Quad, Rect, Sprite};
use last_garden_runtime::Session;
use last_garden_scene::{Meadow, Panel, View};

use crate::{
    painting::builder,
    support::{BOOK, CONTENT, Home, checkout},
};

const SIZE_PX: UVec2 = UVec2::new(1200, 720);
const CORNER_PX: Vec2 = Vec2::new(100.0, 60.0);
const CELL_PX: f32 = 40.0;

/// The first meadow, before its first wave.
fn dusk(commands: &[WatchCommand]) -> Snapshot {
    let rules = CONTENT.rules();
    let mut session = Session::start(&BOOK, WallTime::default());
    let start = WatchCommand::Start(rules.watch.meadows[0].id.clone());
    for command in [start].iter().chain(commands) {
        session.apply(&command.clone().into()).unwrap();
    }
    session.snapshot()
}

fn night(snapshot: &mut Snapshot) -> &mut NightView {
    snapshot.watch.night.as_mut().unwrap()
}

/// With one pest, which has just gone from `(4, 4)` by `step` and needs `health` of 100.
fn with_pest(kind: PestKind, step: [f32; 2], health: u32) -> Snapshot {
    let mut snapshot = dusk(&[]);
    night(&mut snapshot).pests.push(PestView {
        id: PestId(0),
        kind,
        motion: Motion {
            previous: Point { x: 4.0, y: 4.0 },
            current: Point {
                x: 4.0 + step[0],
                y: 4.0 + step[1],
            },
        },
        health,
        full_health: 100,
        cells_per_second: 1.0,
        slowed: false,
        shell: 0,
        bounty: Oil(1),
        since_hit: None,
    });
    snapshot
}

fn view(snapshot: &Snapshot, look: Look) -> View<'_> {
    let terrain = &snapshot.watch.attended().unwrap().meadow.terrain;
    let cells = Vec2::new(terrain.width().into(), terrain.height().into());
    let mut view = View::new(snapshot, SIZE_PX, Duration::ZERO);
    view.look = look;
    view.meadow = Some(Meadow {
        grid_px: Rect::new(CORNER_PX, CORNER_PX + cells * CELL_PX),
        cursor: None,
        blend: 0.25,
    });
    view
}

/// The plain look's quads that an empty meadow lacks.
fn added(view: &View<'_>) -> Vec<Quad> {
    let empty = builder().frame(&self::view(&dusk(&[]), Look::Plain)).quads;
    let mut quads = builder().frame(view).quads;
    quads.retain(|quad| !empty.contains(quad));
    quads
}

fn in_px(x: f32, y: f32) -> Vec2 {
    CORNER_PX + Vec2::new(x, y) * CELL_PX
}

fn front_sprite(frame: &Frame) -> Sprite {
    match frame.items.last() {
        Some(Item::Sprite(sprite)) => *sprite,
        other => panic!("{other:?} is in front"),
    }
}

#[test]
fn a_plain_pest_is_a_disc_between_its_steps_whose_colour_and_shape_follow_its_health() {
    let drawn = [100, 90, 60, 40, 10].map(|health| {
        added(&view(
            &with_pest(PestKind::Booklouse, [1.0, 0.0], health),
            Look::Plain,
        ))
    });
    for (index, quads) in drawn.iter().enumerate() {
        assert!(quads[0].centre_px.abs_diff_eq(in_px(4.25, 4.0), 0.01));
        assert_eq!(quads[0].radius_px, quads[0].half_size_px.x);
        let shape = |quads: &[Quad]| quads.iter().map(|quad| quad.radius_px).collect::<Vec<_>>();
        for other in &drawn[..index] {
            assert_ne!(other[0].colour, quads[0].colour);
            assert_ne!(shape(other), shape(quads));
        }
    }
}

#[test]
fn a_preview_shows_its_range_and_a_refusal_adds_a_shape() {
    let (cell, kind) = (Cell::new(9, 5), WardKind::Rosemary);
    let mut snapshot = dusk(&[WatchCommand::Consider(Some(Planting { cell, kind }))]);
    let allowed = added(&view(&snapshot, Look::Plain));
    let preview = night(&mut snapshot).preview.as_mut().unwrap();
    let range_px = preview.range_cells.unwrap() * CELL_PX;
    let on_ring = |quad: &&Quad| (quad.centre_px.distance(in_px(9.5, 5.5)) - range_px).abs() < 0.1;
    assert!(allowed.iter().filter(on_ring).count() > 20);

    preview.refusal = Some(WatchRefusal::NotEnoughOil);
    assert!(added(&view(&snapshot, Look::Plain)).len() > allowed.len());
}

#[test]
fn a_preview_shows_the_route_as_it_would_become() {
    let (cell, kind) = (Cell::new(9, 5), WardKind::Rosemary);
    let mut snapshot = dusk(&[WatchCommand::Consider(Some(Planting { cell, kind }))]);
    let marks_the_way = |snapshot: &Snapshot| {
        let quads = added(&view(snapshot, Look::Plain));
        quads
            .iter()
            .any(|quad| quad.centre_px.abs_diff_eq(in_px(21.0, 12.5), 0.01))
    };
    assert!(!marks_the_way(&snapshot));
    night(&mut snapshot).preview.as_mut().unwrap().routes =
        [vec![Cell::new(20, 12), Cell::new(21, 12)]].into();
    assert!(marks_the_way(&snapshot));
}

#[test]
fn a_painted_pest_turns_to_its_way_without_being_repainted() {
    let mut builder = builder();
    let mut draw = |step, health| {
        let snapshot = with_pest(PestKind::Silverfish, step, health);
        builder.finished_frame(&view(&snapshot, Look::Watercolour))
    };
    let bare = front_sprite(&draw([0.1, 0.0], 100));
    for step in [[0.0, 0.1], [-0.1, 0.0], [0.0, -0.1]] {
        let frame = draw(step, 100);
        let facing = front_sprite(&frame).px_from_unit.x_axis;
        assert!(facing.angle_to(step.into()).abs() < 0.3, "{step:?}");
        assert!(frame.paintings.is_empty());
    }
    assert_ne!(front_sprite(&draw([0.1, 0.0], 50)).layer, bare.layer);
}

#[test]
fn a_finished_pest_wanders_off_unless_motion_is_reduced() {
    let (before, mut after) = (with_pest(PestKind::Snail, [0.1, 0.0], 1), dusk(&[]));
    after.watch.cues.push(NumberedCue {
        number: CueNumber(100),
        cue: WatchCue::Painted {
            id: PestId(0),
            kind: PestKind::Snail,
            at: Point { x: 4.0, y: 4.0 },
            by: WardKind::Rosemary,
            oil: Oil(1),
            run: 1,
        },
    });
    let empty = builder().frame(&view(&dusk(&[]), Look::Plain)).quads.len();
    for reduced_motion in [false, true] {
        let mut builder = builder();
        builder.frame(&view(&before, Look::Plain));
        let strayed_px = [0, 1, 3].map(|seconds| {
            let mut view = view(&after, Look::Plain);
            (view.time, view.reduced_motion) = (Duration::from_secs(seconds), reduced_motion);
            let pest = builder.frame(&view).quads.get(empty).copied()?;
            Some(pest.centre_px.distance(in_px(4.0, 4.0)) > CELL_PX / 4.0)
        });
        let expected = if reduced_motion {
            [None; 3]
        } else {
            [Some(false), Some(true), None]
        };
        assert_eq!(strayed_px, expected);
        assert!(!builder.is_moving());
    }
}

#[test]
fn the_meadow_can_be_played_while_its_wash_is_painted_and_panels_lie_over_it() {
    let (mut builder, snapshot) = (builder(), dusk(&[]));
    let panels = [Panel {
        rect_px: Rect::new(Vec2::ZERO, CORNER_PX),
        opacity: 1.0,
    }];
    let mut view = view(&snapshot, Look::Watercolour);
    (view.panels, view.reduced_motion) = (&panels, true);
    let first = builder.frame(&view);
    let grid_px = view.meadow.unwrap().grid_px;
    assert!(first.quads[0].centre_px.abs_diff_eq(grid_px.centre(), 0.01));
    assert!(
        first.quads[0]
            .half_size_px
            .abs_diff_eq(grid_px.size() / 2.0, 0.01)
    );

    let settled =
        (0..2000).find_map(|_| Some(builder.frame(&view)).filter(|_| !builder.is_moving()));
    let settled = settled.unwrap();
    assert!(settled.quads.is_empty());
    assert!(matches!(settled.items.last(), Some(Item::Card(_))));
}

#[test]
fn each_meadow_held_adds_to_the_garden() {
    let mut snapshot = dusk(&[WatchCommand::Leave]);
    let marks = |snapshot: &Snapshot| {
        let frame = builder().finished_frame(&View::new(snapshot, SIZE_PX, Duration::ZERO));
        let backdrop = frame
            .paintings
            .iter()
            .find(|painting| painting.support.opaque);
        backdrop.unwrap().marks.quad_count()
    };
    for index in 0..snapshot.watch.meadows.len() {
        let before = marks(&snapshot);
        snapshot.watch.meadows[index].held = true;
        assert!(marks(&snapshot) > before, "meadow {index} has no lantern");
    }
}

#[test]
fn a_mistake_in_the_nights_art_is_named_at_its_line() {
    for (file, right, wrong, saying) in [
        ("meadow", "over: [stone]", "over: [lava]", "lava"),
        (
            "meadow",
            "wash: {colour: dusk",
            "wash: {colour: puce",
            "no pigment `puce`",
        ),
        ("pests/moth", "use: wing", "use: fin", "no part `fin`"),
        (
            "signs",
            "colours: [\"ffffff\"]",
            "colours: []",
            "at least one colour",
        ),
    ] {
        let (home, path) = (Home::new(), format!("assets/night/{file}.yaml"));
        let text = fs::read_to_string(checkout().join(&path)).unwrap();
        let line = text.lines().position(|line| line.contains(right)).unwrap() + 1;
        home.write(&format!("art/{path}"), text.replacen(right, wrong, 1));
        let ran = home.run("check art");
        assert!(ran.stderr.contains(&format!(".yaml:{line}:")), "{ran:?}");
        ran.refused(1, saying);
    }
}
