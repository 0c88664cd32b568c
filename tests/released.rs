//! Programs written against the first release, through the names that have since been deprecated.
//! `scripts/check-api` shows that those names are there. These show that they still work.

#![expect(deprecated, reason = "the released names are what is tested")]

use std::{sync::Arc, time::Duration};

use egui::{Pos2, Rect, pos2, vec2};
use egui_kittest::{Harness, kittest::Queryable};
use glam::UVec2;
use last_garden_protocol::{Command, Look, PlotIndex, Rules, Ticks};
use last_garden_runtime::{Clock, FakeClock, Opened, Request, Runtime, Session};
use last_garden_save::Reason;
use last_garden_scene::{Art, Pace, Stage, View};
use last_garden_ui::{Inputs, Opening, Outputs, Overlays, Picture, Spot, Subject};

use crate::{
    rules::{after_farewell, just_turned},
    support::{CONTENT, Home},
};

/// A cross is half formed in plot 1.
fn crossing() -> Session {
    let mut session = Session::from_payload(CONTENT.rules(), &just_turned()).unwrap();
    for (plot, species) in [(0, "rosemary"), (2, "yarrow")] {
        let (plot, species) = (plot.try_into().unwrap(), species.into());
        session.apply(&Command::Sow { plot, species }).unwrap();
    }
    session.run(Ticks(1_050));
    session
}

#[test]
fn a_script_through_both_seasons_gives_the_hashes_that_the_release_did() {
    let home = Home::new();
    home.write_copy("start.txt", &after_farewell());
    let script = "turn; sow 0 rosemary; sow 2 yarrow; sow 3 foxglove; wait 900; tend; ask thyme; show; \
                  away 3600; tend; harvest 1; compost 0; read; show";
    let shown = home.simulate("--from start.txt", script);
    assert_eq!(
        [&shown[0]["hash"], &shown[1]["hash"]],
        ["4f285e31d680d0d7", "22bdf09092e37113"]
    );
}

#[test]
fn a_runtime_publishes_frames_with_their_session_and_takes_edited_rules() {
    let (home, clock) = (Home::new(), FakeClock::at(crossing().last_tick_at()));
    home.import(&crossing().payload());
    let opened = Opened::open(&home.data_dir(), CONTENT.rules(), clock.now()).unwrap();
    let mut runtime = Runtime::start(opened, clock, |_| {}).unwrap();
    let plot = PlotIndex::try_from(1).unwrap();
    assert!(runtime.latest().snapshot.plots[plot].cross.is_some());

    let mut rules = Rules::clone(CONTENT.rules());
    rules.seasons[1].crosses = None;
    runtime.send(Request::ChangeRules(Arc::new(rules))).unwrap();
    let frame = runtime.latest();
    assert!(frame.begun && frame.snapshot.plots[plot].cross.is_none());
    assert_eq!(frame.session.snapshot(), frame.snapshot);
    runtime.stop(Reason::Closed).unwrap();
}

#[test]
fn a_bare_snapshot_is_drawn_with_its_cross() {
    let art = Arc::new(Art::load(&last_garden::built_in_files(), &CONTENT).unwrap());
    let (mut game, size_px) = (crossing().view(), UVec2::new(640, 360));
    game.settings.look = Look::Plain;
    let quads = |mut view: View| {
        view.look = Look::Plain;
        let frame = Stage::new(art.clone(), Pace::Software).finished_frame(&view);
        format!("{:?}", frame.quads)
    };
    let bare = quads(View::new(&game.snapshot, size_px, Duration::ZERO));
    assert_eq!(bare, quads(View::of(&game, size_px, Duration::ZERO)));
    game.notes = Default::default();
    assert_ne!(bare, quads(View::of(&game, size_px, Duration::ZERO)));
}

#[derive(Debug)]
struct Row;

impl Picture for Row {
    fn plot_rect(&self, plot: PlotIndex) -> Rect {
        Rect::from_min_size(pos2(60.0 * plot.index() as f32, 400.0), vec2(56.0, 56.0))
    }

    fn pick(&self, at: Pos2) -> Option<Spot> {
        (PlotIndex::all().find(|&plot| self.plot_rect(plot).contains(at))).map(Spot::Plot)
    }
}

#[test]
fn the_overlays_take_a_bare_snapshot_and_answer_in_points() {
    let game = crossing().view();
    let pass = |ui: &mut egui::Ui, (overlays, outputs): &mut (Option<Overlays>, Outputs)| {
        let Some(overlays) = overlays else {
            *overlays = Overlays::new(ui.ctx(), &last_garden::built_in_files()).ok();
            return;
        };
        let inputs = Inputs {
            content: &CONTENT,
            snapshot: &game.snapshot,
            settings: &game.settings,
            begun: true,
            save_failure: None,
            picture: &Row,
        };
        *outputs = overlays.show(ui.ctx(), inputs);
    };
    let mut harness = (Harness::builder()
        .with_size(vec2(1280.0, 720.0))
        .with_pixels_per_point(2.0))
    .build_ui_state(pass, Default::default());
    harness.run_steps(4);
    harness.hover_at(pos2(80.0, 420.0));
    harness.run_steps(4);
    assert_eq!(harness.state().1.pointer, Some(pos2(80.0, 420.0)));
    harness.get_by_label_contains("is forming here, and will sprout in 0:30");

    harness
        .state_mut()
        .0
        .as_mut()
        .unwrap()
        .open(Opening::Mendings);
    harness.run_steps(5);
    let Outputs { papers, plates, .. } = &harness.state().1;
    assert!(
        matches!(plates[0].subject, Subject::Mending { .. }),
        "{plates:?}"
    );
    assert!(papers[0].rect.contains_rect(plates[0].rect));
    assert!(harness.ctx.content_rect().contains_rect(papers[0].rect));
}
