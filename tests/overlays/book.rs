//! The book by mouse, keyboard and screen reader, over the real picture.

use egui::{Event, Key, MouseWheelUnit, TouchPhase, vec2};
use last_garden_protocol::{Look, Season};
use last_garden_scenarios::Scene;
use last_garden_scene::{BookPage, Camera, HitTest, Subject, Target};
use last_garden_ui::HostTask;

use super::{Game, choose, focus, painted_game, press, shows, tab_to};
use crate::{
    book::{page, staged},
    painting::points_in,
    support::CONTENT,
};

fn camera(game: &Game) -> Camera {
    game.state().asked.camera.clone()
}

pub(super) fn click_on(game: &mut Game, target: &Target) {
    let picture = game.state().painted.as_ref().unwrap();
    let mut points = points_in(picture.rect(target).unwrap()).skip(190);
    let at = points
        .find(|at| picture.pick(*at).as_ref() == Some(target))
        .unwrap();
    super::click_at(game, at);
}

#[test]
fn the_keys_leaf_through_it_in_both_looks() {
    for look in [Look::Watercolour, Look::Plain] {
        let mut game = painted_game(staged(Scene::RootsRemembered, None), look);
        press(&mut game, Key::L);
        assert!(shows(&game, "The upper town") && shows(&game, "32 of 32 remembered"));
        let mut after = |key| {
            press(&mut game, key);
            camera(&game)
        };
        assert_eq!(after(Key::ArrowRight), Camera::Page(BookPage::Shed));
        assert_eq!(
            after(Key::ArrowRight),
            Camera::Page(BookPage::Shed),
            "{look:?}"
        );
        assert_eq!(after(Key::PageUp), Camera::Page(page(2)));
        assert_eq!(after(Key::ArrowLeft), Camera::Page(page(1)));
        assert_eq!(
            after(Key::ArrowLeft),
            Camera::Bed,
            "the garden is the first spread"
        );
        assert_eq!(after(Key::L), Camera::Page(page(2)));
        assert_eq!(after(Key::Escape), Camera::Bed);
    }
}

#[test]
fn each_thing_is_reached_in_order_and_gives_its_fragment() {
    for (look, next) in [(Look::Watercolour, Key::Tab), (Look::Plain, Key::ArrowDown)] {
        let mut game = painted_game(staged(Scene::Remembered, Some(9)), look);
        let view = game.state().session.view();
        let things = game
            .state()
            .painted
            .as_ref()
            .unwrap()
            .book(&view)
            .things_on(page(1));
        assert!(things.len() > 3);
        press(&mut game, Key::L);
        for thing in things {
            let Target::Memory(id) = thing else {
                assert_eq!(focus(&game).0, "Odile");
                press(&mut game, next);
                continue;
            };
            let fragment = CONTENT.fragment(&id).unwrap();
            assert!(
                focus(&game).0.starts_with(&*fragment.caption),
                "{look:?} {:?}",
                focus(&game)
            );
            press(&mut game, Key::Enter);
            assert!(shows(&game, &format!("Painted back: {}", fragment.caption)));
            press(&mut game, Key::Escape);
            press(&mut game, next);
        }
        tab_to(&mut game, "Save this page");
        press(&mut game, Key::Enter);
        assert_eq!(game.state().tasks, [HostTask::SavePicture]);
    }
}

#[test]
fn the_pointer_goes_from_the_valley_to_a_page_and_to_a_fragment() {
    let mut game = painted_game(staged(Scene::RootsRemembered, None), Look::Watercolour);
    click_on(&mut game, &Target::Page(page(1)));
    assert_eq!(camera(&game), Camera::Page(BookPage::Season(Season::FIRST)));
    click_on(&mut game, &Target::Memory("season1.soil.low-shelf".into()));
    assert!(shows(&game, "Thirteen to the dozen"));
    choose(&mut game, "Close");

    // One flick of a wheel is many notches.
    for _ in 0..3 {
        game.input_mut().events.push(Event::MouseWheel {
            unit: MouseWheelUnit::Line,
            delta: vec2(0.0, -1.0),
            phase: TouchPhase::Move,
            source: egui::MouseWheelSource::Wheel,
            modifiers: Default::default(),
        });
        game.step();
    }
    game.run_steps(3);
    assert_eq!(camera(&game), Camera::Page(page(2)));
}

#[test]
fn a_thing_is_brought_out_of_the_shed() {
    let mut game = painted_game(staged(Scene::RootsRemembered, None), Look::Watercolour);
    let can = Target::Mending("watering-can".into());
    let is_seen = |game: &Game| game.state().painted.as_ref().unwrap().rect(&can).is_some();
    assert!(!is_seen(&game));
    for name in ["Book", "Later"] {
        choose(&mut game, name);
    }
    assert!(is_seen(&game), "it is in the shed");
    for name in ["Choose what stays out", "The watering can", "Close"] {
        choose(&mut game, name);
    }
    assert!(!is_seen(&game));
    choose(&mut game, "Back to the bed");
    assert!(is_seen(&game), "it is in the garden");
}

#[test]
fn lura_is_seen_as_she_speaks_and_changes_with_her_lines() {
    let mut game = painted_game(staged(Scene::Lura, None), Look::Watercolour);
    press(&mut game, Key::G);
    let mut poses = Vec::new();
    while camera(&game) == Camera::Gate {
        let asked = &game.state().asked;
        let [plate] = &asked.plates[..] else {
            panic!("{asked:?}")
        };
        assert!(matches!(plate.subject, Subject::Pose(_)));
        assert!(
            plate.rect_px.max.x <= asked.panels[0].rect_px.min.x + 1.0,
            "she covers no word"
        );
        poses.push(plate.subject.clone());
        press(&mut game, Key::Enter);
    }
    poses.dedup();
    assert!(poses.len() > 1, "{poses:?}");
}
