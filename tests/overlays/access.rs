//! Playing with large text, by keyboard, and after trouble with the save.

use egui::{Key, Rect, Shape, accesskit::Role, vec2};
use egui_kittest::kittest::{NodeT, Queryable};
use last_garden_protocol::{Beat, PlotIndex, Settings, TextScale};
use last_garden_runtime::Session;
use last_garden_save::copy;
use last_garden_ui::{Gauges, HostTask, Opening, SaveNews, pixels_per_point};

use super::{
    Game, MOST_STOPS, choose, focus, game, game_with, new_garden, open, overlays, press, shows,
    tab_to,
};
use crate::support::{BOOK, original};

fn frozen(name: &str) -> Session {
    let text = original(&format!("crates/save/tests/fixtures/{name}.txt"));
    let mut payload = copy::decode(text.as_bytes(), 0).unwrap();
    payload.offline_events = None;
    payload.reveal_queue.clear();
    Session::restore(&BOOK, &payload).unwrap()
}

/// At twice the size in a 1280x720 window.
pub(super) fn with_large_text(session: Session) -> Game {
    let settings = Settings {
        text_scale: TextScale::clamped(2.0),
        reduced_motion: true,
        ..Settings::default()
    };
    let window = vec2(1280.0, 720.0);
    assert_eq!(pixels_per_point(window, 1.0, &settings), 2.0);
    game_with(session, settings, window / 2.0)
}

/// Text may scroll out of sight above and below, but is never cut at the side or cut short.
/// Tab must bring each control wholly into view.
#[track_caller]
pub(super) fn assert_nothing_is_clipped(game: &mut Game, what: &str) {
    let canvas = game.ctx.content_rect().expand(1.0);
    let mut visited = Vec::new();
    for _ in 0..MOST_STOPS {
        let mut texts = 0;
        for clipped in &game.output().shapes {
            let Shape::Text(text) = &clipped.shape else {
                continue;
            };
            let (ink, room) = (
                text.visual_bounding_rect(),
                clipped.clip_rect.intersect(canvas),
            );
            let fits = !ink.is_positive()
                || Rect::from_x_y_ranges(room.x_range(), ink.y_range())
                    .expand(2.0)
                    .contains_rect(ink);
            assert!(
                fits && !text.galley.elided,
                "{what}: {:?} at {ink} in {room}",
                text.galley.text()
            );
            texts += 1;
        }
        assert!(texts > 0, "{what}");
        press(game, Key::Tab);
        let Some(node) = game.query_by(|node| node.is_focused() && node.role() != Role::Window)
        else {
            continue;
        };
        let id = node.accesskit_node().id();
        if visited.contains(&id) {
            return;
        }
        assert!(
            canvas.contains_rect(node.rect()),
            "{what}: {:?} at {}",
            focus(game).0,
            node.rect()
        );
        visited.push(id);
    }
    panic!("{what}: Tab never comes round to a control again");
}

#[test]
fn at_twice_the_size_no_dialog_is_clipped() {
    let plot = PlotIndex::try_from(1).unwrap();
    for garden in ["v1-farewell", "v2-crossing"] {
        for opening in [
            Opening::Plot(plot),
            Opening::Journal,
            Opening::Herbarium,
            Opening::Mendings,
            Opening::Talk(Beat::Farewell),
            Opening::Meadows,
            Opening::Turn,
        ] {
            let mut game = with_large_text(frozen(garden));
            open(&mut game, opening);
            assert_nothing_is_clipped(&mut game, &format!("{opening:?} in {garden}"));
        }
    }
    let mut game = with_large_text(frozen("v2-crossing"));
    assert_nothing_is_clipped(&mut game, "the bed");
    open(&mut game, Opening::Settings);
    for page in ["Sound", "Picture", "Keys", "Your garden"] {
        choose(&mut game, page);
        assert_nothing_is_clipped(&mut game, page);
    }
}

#[test]
fn the_season_is_turned_by_keyboard_but_not_by_one_stray_key() {
    let mut game = game(frozen("v1-farewell"));
    let season = |game: &Game| game.state().session.snapshot().season.number();
    press(&mut game, Key::N);
    press(&mut game, Key::Enter);
    assert_eq!(season(&game), 1);
    press(&mut game, Key::N);
    tab_to(&mut game, "Turn the season");
    press(&mut game, Key::Enter);
    assert_eq!(season(&game), 2);
}

#[test]
fn a_garden_that_cannot_be_opened_is_not_replaced_by_a_stray_key() {
    let mut game = with_large_text(new_garden());
    game.state_mut().begun = false;
    overlays(&mut game).tell_of_save(SaveNews::Lost {
        folder: format!("/{}", "far/".repeat(40)),
        cause: "the database is empty".into(),
    });
    press(&mut game, Key::Escape);
    press(&mut game, Key::Enter);
    assert!(!game.state().begun && shows(&game, "the database is empty"));
    assert_eq!(game.state().tasks, [HostTask::RestoreFromFile]);
    assert_nothing_is_clipped(&mut game, "the recovery dialog");
}

#[test]
fn f3_shows_and_hides_the_gauges() {
    let mut game = game(new_garden());
    press(&mut game, Key::F3);
    assert!(game.state().asked.wants_gauges);
    let mut gauges = Gauges::default();
    (gauges.mean_frame, gauges.quads) = (std::time::Duration::from_micros(4_260), 77);
    overlays(&mut game).set_gauges(gauges);
    game.run_steps(2);
    assert!(shows(&game, "4.3 ms") && shows(&game, "Quads: 77"));
    press(&mut game, Key::F3);
    assert!(!game.state().asked.wants_gauges && !shows(&game, "Quads"));
}
