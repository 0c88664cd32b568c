//! What the overlays make of a rule's notes: those of crosses, and kinds that no season gives yet.

use egui::Key;
use last_garden_protocol::{Command, NoteKey, NoteValue, Notes, Offer, Place, PlotIndex, Ticks};
use last_garden_ui::Opening;

use super::{choose, game, new_garden, open, press, shows};
use crate::rules::{just_turned, session_of};

fn plot(index: usize) -> PlotIndex {
    index.try_into().unwrap()
}

#[test]
fn a_cross_is_hinted_at_asked_for_and_followed_in_words() {
    let mut session = session_of(&just_turned());
    for (index, species) in [(0, "rosemary"), (3, "foxglove")] {
        let (plot, species) = (plot(index), species.into());
        session.apply(&Command::Sow { plot, species }).unwrap();
    }
    session.run(Ticks(750));
    session.apply(&Command::Harvest(plot(3))).unwrap();
    let mut game = game(session);
    choose(&mut game, "Keep it");

    choose(&mut game, "Row 1, column 3: An empty plot.");
    press(&mut game, Key::ArrowRight);
    assert!(shows(&game, "Something new would come up in the gap"));
    choose(&mut game, "Yarrow");
    assert!(shows(&game, "Something new will come up here once both"));
    assert!(shows(&game, "Tend leaves it standing"));

    open(&mut game, Opening::Herbarium);
    choose(&mut game, "An unknown cross");
    assert!(shows(&game, "One parent smells of bread") && !shows(&game, "Thyme"));
    choose(&mut game, "Tell me its parents");
    assert!(shows(&game, "Its parents are Rosemary and Yarrow."));
    press(&mut game, Key::Escape);

    game.state_mut().session.run(Ticks(900));
    game.run_steps(2);
    assert!(shows(&game, "Thyme is forming here, and will sprout in"));
    game.state_mut().session.run(Ticks(300));
    game.run_steps(2);
    assert!(shows(&game, "Thyme has come up between its parents."));
}

/// In the interface's own words, which share their keys with the rules'.
fn of_another_rule(notes: &mut Notes) {
    let days = NoteKey::words("days", &["count"]).note();
    notes.add(
        Place::Gauge,
        days.with("count", NoteValue::Count(1)).with_progress(0.5),
    );
    let bees = |factor| {
        (NoteKey::words("factor-bees", &["factor"]).note())
            .with("factor", NoteValue::Factor(factor))
    };
    notes.add(Place::Factor(plot(9)), bees(3.0));
    notes.add(
        Place::SowingFactor(plot(0), "rosemary".into()),
        bees(1.0 / 3.0),
    );
    for on in [0, 9] {
        let label = NoteKey::words("go-on", &[]).note();
        notes.offer(plot(on), Offer::new(label, Command::Compost(plot(9))));
    }
}

#[test]
fn a_gauge_factors_and_offers_are_shown_for_any_rule() {
    for (name, factor) in [
        ("Row 1, column 1", "bees ×0.33"),
        ("Row 3, column 2", "bees ×3"),
    ] {
        let mut game = game(new_garden());
        game.state_mut().more_notes = of_another_rule;
        // The corner that holds gauges comes with the first harvest, or with this.
        game.state_mut().settings.muted = true;
        game.run_steps(2);
        assert!(shows(&game, "day") && !shows(&game, "days"));
        choose(&mut game, name);
        assert!(shows(&game, factor), "{game:?}");
        choose(&mut game, "Go on");
        assert_eq!(game.state().session.snapshot().plants().count(), 0);
    }
}
