//! Signs and links are drawn by name, for a rule that the scene has never heard of.

use std::{sync::Arc, time::Duration};

use glam::{UVec2, Vec2};
use last_garden_protocol::{GameView, Look, NoteKey, Notes, Place, PlotIndex, Settings, Snapshot};
use last_garden_render::{Frame, Item};
use last_garden_scene::{Art, FrameBuilder, HitTest, Pace, View};

use crate::support::{CONTENT, Home};

const SIGNS: &str = "
withy: [{draw: [{stroke: [-100, 0, 100, 0], width: 6, colour: umber}]}]
wet: [{flat: true, draw: [{oval: [0, 0, 30, 15], colour: cobalt}]}]
plain:
  withy: [{at: [-100, 0], radius: 3}, {at: [100, 0], radius: 3}]
  wet: [{radius: 10, grows: 20}]
";

fn plot(index: usize) -> PlotIndex {
    index.try_into().unwrap()
}

fn art() -> Arc<Art> {
    let home = Home::new();
    home.write("assets/signs/mine.yaml", SIGNS);
    let files = last_garden::built_in_files().overridden_by(&home.path(""));
    Arc::new(Art::load(&files.unwrap(), &CONTENT).unwrap())
}

/// A bare bed with a withy from corner to corner and one wet plot, or without them.
fn frame(art: &Arc<Art>, look: Look, is_noted: bool) -> (Frame, FrameBuilder) {
    let mut notes = Notes::default();
    if is_noted {
        notes.add(
            Place::Link([plot(0), plot(14)]),
            NoteKey::link("withy").note(),
        );
        notes.add(
            Place::Sign(plot(3)),
            NoteKey::sign("wet").note().with_progress(0.5),
        );
    }
    let game = GameView::new(
        Snapshot::default(),
        notes,
        Settings {
            look,
            ..Settings::default()
        },
    );
    let mut builder = FrameBuilder::new(art.clone(), Pace::Software);
    let frame = builder.finished_frame(&View::of(&game, UVec2::new(1024, 768), Duration::ZERO));
    (frame, builder)
}

#[test]
fn in_the_plain_look_a_link_runs_between_its_plots_and_a_sign_grows() {
    let art = art();
    let ((bare, _), (noted, builder)) = (
        frame(&art, Look::Plain, false),
        frame(&art, Look::Plain, true),
    );
    let added = noted.quads.iter().filter(|quad| quad.outline_px == 0.0);
    let discs = Vec::from_iter(added.map(|quad| (quad.centre_px, quad.radius_px)));
    let centre = |index| builder.plot_rect(plot(index)).centre();
    assert_eq!(
        discs,
        [(centre(3), 20.0), (centre(0), 3.0), (centre(14), 3.0)]
    );
    assert_eq!(noted.quads.len(), bare.quads.len() + 3);
}

#[test]
fn in_watercolour_a_link_is_stretched_from_one_plot_to_the_other() {
    let art = art();
    let [(bare, _), (noted, builder)] =
        [false, true].map(|is_noted| frame(&art, Look::Watercolour, is_noted));
    let places = |frame: &Frame| {
        Vec::from_iter(frame.items.iter().filter_map(|item| {
            let Item::Sprite(sprite) = item else {
                return None;
            };
            Some(sprite.px_from_unit)
        }))
    };
    let added = Vec::from_iter(
        places(&noted)
            .into_iter()
            .filter(|it| !places(&bare).contains(it)),
    );
    let [wet, withy] = added[..] else {
        panic!("{added:?}")
    };
    assert!(
        builder
            .plot_rect(plot(3))
            .contains(wet.transform_point2(Vec2::splat(0.5)))
    );
    for (along, end) in [(0.07, 0), (0.93, 14)] {
        let at = withy.transform_point2(Vec2::new(along, 0.5));
        assert!(
            builder.plot_rect(plot(end)).contains(at),
            "{at} in plot {end}"
        );
    }
}
