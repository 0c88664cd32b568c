//! The later seasons' tools, the drawers of seed, and the ending.

use egui::{Key, Pos2, pos2};
use last_garden_protocol::{Command, Fate, PlotIndex};
use last_garden_save::Payload;
use last_garden_scene::HitTest;
use serde_json::{Value, json};

use super::{Game, choose, game, hands::drag, press, shows};
use crate::rules::{at_the_last_letter, open_in, play_from, session_of};

/// With nothing left to read.
fn quiet(mut payload: Payload, bed: &[(usize, &str)]) -> Game {
    payload.reveal_queue.clear();
    let mut session = session_of(&payload);
    for &(index, species) in bed {
        let (plot, species) = (plot(index), species.into());
        session.apply(&Command::Sow { plot, species }).unwrap();
    }
    game(session)
}

fn plot(index: usize) -> PlotIndex {
    PlotIndex::all().nth(index).unwrap()
}

fn middle(game: &Game, index: usize) -> Pos2 {
    let rect = game.state().picture.plot_rect(plot(index));
    let at = rect.min.midpoint(rect.max);
    pos2(at.x, at.y)
}

fn shown(game: &Game, key: &str) -> Value {
    play_from(&game.state().session.payload(), "show")[0][key].clone()
}

#[test]
fn a_drag_makes_a_tie() {
    let mut game = quiet(
        open_in(6),
        &[(0, "dogwood"), (10, "travellers-joy"), (15, "osier")],
    );
    press(&mut game, Key::R);
    let [from, to] = [0, 10].map(|index| middle(&game, index));
    drag(&mut game, from, &[to]);
    assert_eq!(shown(&game, "ties"), json!([[0, 10]]));
}

#[test]
fn a_drag_draws_the_round_through_every_plot_that_it_crosses() {
    let mut game = quiet(open_in(7), &[]);
    press(&mut game, Key::R);
    let [from, through @ ..] = [0, 8, 9, 1].map(|index| middle(&game, index));
    drag(&mut game, from, &through);
    assert_eq!(shown(&game, "round"), json!([0, 4, 8, 9, 5, 1]));
    assert!(!shows(&game, "Settings"));
    choose(&mut game, "Done");
    assert!(shows(&game, "Settings"));
}

#[test]
fn an_earlier_seasons_seeds_are_in_their_drawer() {
    let mut game = quiet(open_in(7), &[]);
    choose(&mut game, "Row 1, column 1");
    assert!(shows(&game, "Snowdrop") && !shows(&game, "Rosemary"));
    choose(&mut game, "Seeds of Soil");
    choose(&mut game, "Rosemary");
    assert_eq!(shown(&game, "plots")[0]["plant"], "rosemary");
}

#[test]
fn either_choice_leads_through_the_credits_and_back_to_the_garden() {
    for (choice, fate) in [("Open it", Fate::Opened), ("Keep it", Fate::Kept)] {
        let mut game = quiet(at_the_last_letter(), &[]);
        let ending = |game: &Game| game.state().session.ending().unwrap();
        if !shows(&game, choice) {
            choose(&mut game, "The letter");
        }
        press(&mut game, Key::Enter);
        assert_eq!(ending(&game).fate, None, "a stray Enter chooses nothing");
        choose(&mut game, "The letter");
        choose(&mut game, choice);
        let mut saw_his_words = false;
        let is_over = (0..40).any(|_| {
            saw_his_words |= shows(&game, "This is Post");
            press(&mut game, Key::Enter);
            ending(&game).passage.is_none()
        });
        assert!(is_over, "{game:?}");
        assert_eq!(
            (ending(&game).fate, saw_his_words),
            (Some(fate), fate == Fate::Opened)
        );
    }
}
