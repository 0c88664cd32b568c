//! Cards by mouse, keyboard and screen reader.

use egui::Key;
use last_garden_protocol::{Beat, Command, Look, Ticks};
use last_garden_runtime::Session;
use last_garden_scenarios::Scene;
use last_garden_scene::{Camera, HitTest, Subject, Target};

use super::{
    Game,
    access::{assert_nothing_is_clipped, with_large_text},
    book::click_on,
    choose, focus, game, painted_game, press, shows, tab_to,
};
use crate::{
    book::{page, staged},
    cards::{after_fragments, at_card},
    rules::session_of,
};

fn just_met_lura() -> Session {
    let mut session = session_of(&after_fragments(4));
    session
        .apply(&Command::Talk {
            beat: Beat::Arrival,
            answers: Vec::new(),
        })
        .unwrap();
    session
}

fn wait(game: &mut Game, ticks: u64) {
    game.state_mut().session.run(Ticks(ticks));
    game.run_steps(3);
}

fn is_on_the_page(game: &Game, who: &str) -> bool {
    let (view, picture) = (
        game.state().session.view(),
        game.state().painted.as_ref().unwrap(),
    );
    picture
        .book(&view)
        .things_on(page(1))
        .contains(&Target::Person(who.into()))
}

#[test]
fn a_newcomer_is_led_from_the_gate_to_the_thanks_in_both_looks() {
    for look in [Look::Watercolour, Look::Plain] {
        let mut session = just_met_lura();
        session
            .apply(&Command::Sow {
                plot: 0.try_into().unwrap(),
                species: "rosemary".into(),
            })
            .unwrap();
        let mut game = painted_game(session, look);
        assert!(shows(
            &game,
            "pushed a card through the gate. Choose it, or press K"
        ));
        press(&mut game, Key::K);
        let (button, page) = focus(&game);
        assert_eq!(button, "Pin it");
        for words in [
            "From Odile",
            "nothing on it but the cat",
            "Rosemary ×2: 0 standing, 1 growing",
            "Odile will be painted back",
        ] {
            assert!(page.contains(words), "{page}");
        }
        press(&mut game, Key::Enter);
        for (wanted, plot) in [
            ("Rosemary", "Row 1, column 2"),
            ("Yarrow", "Row 1, column 3"),
        ] {
            assert!(shows(&game, &format!("The card still wants {wanted}.")));
            choose(&mut game, plot);
            assert!(shows(&game, "minutes, for the card"));
            choose(&mut game, wanted);
        }
        wait(&mut game, 600);
        assert!(shows(&game, "It is standing for the card") && shows(&game, "needs only time"));
        assert!(shows(&game, "2 of 3 standing") && !shows(&game, "Give the posy"));
        wait(&mut game, 300);
        assert!(!is_on_the_page(&game, "odile"));
        choose(&mut game, "Give the posy");
        assert!(
            focus(&game).1.contains("a good deal wider") && shows(&game, "Painted back: Odile")
        );
        assert_eq!(game.state().asked.camera, Camera::Thing("odile".into()));
        let mut plates = game.state().asked.plates.iter();
        assert!(
            plates.any(|it| matches!(&it.subject, Subject::Posy(posy) if posy.stems.len() == 3))
        );
        assert!(is_on_the_page(&game, "odile") && !is_on_the_page(&game, "abel"));
    }
}

#[test]
fn the_card_in_the_gate_opens_it_and_goes_once_it_is_pinned() {
    let mut game = painted_game(just_met_lura(), Look::Watercolour);
    click_on(&mut game, &Target::Card);
    choose(&mut game, "Pin it");
    assert_eq!(
        game.state().painted.as_ref().unwrap().rect(&Target::Card),
        None
    );
    choose(&mut game, "For the counter: 0 of 3 standing");
    choose(&mut game, "Unpin it");
    assert_eq!(game.state().session.cards().pinned(), None);
}

#[test]
fn a_plant_says_what_it_lacks_and_help_comes_only_when_asked_for() {
    let mut session = at_card("for-the-bow");
    session
        .apply(&Command::Sow {
            plot: 0.try_into().unwrap(),
            species: "yarrow".into(),
        })
        .unwrap();
    let mut game = game(session);
    press(&mut game, Key::K);
    assert!(shows(&game, "12 more will come") && !shows(&game, "One rosemary will do"));
    choose(&mut game, "A hint");
    assert!(shows(&game, "One rosemary will do") && !focus(&game).1.contains("Row 1"));
    choose(&mut game, "Sketch a bed");
    assert!(
        focus(&game)
            .1
            .contains("Row 1: Yarrow, Rosemary, Yarrow and Nothing.")
    );
    choose(&mut game, "Twice risen");
    assert!(shows(&game, "left to bloom again") && !shows(&game, "A ready plant blooms again"));
    choose(&mut game, "For the bow");
    choose(&mut game, "Pin it");
    assert!(shows(&game, "For the card it must be with bees."));
}

#[test]
fn those_who_are_back_call_at_the_wall_and_speak_on_their_page() {
    let mut game = painted_game(staged(Scene::Caller, None), Look::Watercolour);
    let caller = game.state().session.cards().caller.unwrap();
    assert!(shows(&game, ", over the wall: “"));
    assert!(
        game.state()
            .painted
            .as_ref()
            .unwrap()
            .rect(&Target::Person(caller.who))
            .is_some()
    );
    press(&mut game, Key::L);
    tab_to(&mut game, "Odile");
    press(&mut game, Key::Enter);
    assert!(shows(&game, "Odile: “"));
}

#[test]
fn the_journal_keeps_each_card_with_its_thanks() {
    let mut game = game(at_card("for-the-bow"));
    press(&mut game, Key::J);
    choose(&mut game, "Letters");
    choose(&mut game, "For the counter");
    assert!(
        shows(&game, "There is a jug")
            && shows(&game, "a good deal wider")
            && !shows(&game, "For the bow")
    );
}

#[test]
fn the_longest_cards_fit_at_twice_the_size() {
    for id in ["soil-sample", "second-best"] {
        let mut session = at_card(id);
        session.apply(&Command::Pin(id.into())).unwrap();
        let mut game = with_large_text(session);
        press(&mut game, Key::K);
        for help in ["A hint", "Sketch a bed", "What it asks for"] {
            assert_nothing_is_clipped(&mut game, id);
            choose(&mut game, help);
        }
    }
}
