//! What the interface tells a player who is planning the bed.

use egui::Key;
use egui_kittest::kittest::Queryable;
use last_garden_protocol::{Command, PlotIndex, Ticks, WallTime};
use last_garden_runtime::Session;

use super::{
    Game,
    access::{assert_nothing_is_clipped, with_large_text},
    choose, game, new_garden, press, shows,
};
use crate::{
    cards::{after_fragments, with_every_card_waiting},
    rules::session_of,
};

fn with_bed(mut session: Session, bed: &[(usize, &str)]) -> Session {
    for &(plot, species) in bed {
        let (plot, species) = (plot.try_into().unwrap(), species.into());
        session.apply(&Command::Sow { plot, species }).unwrap();
    }
    session
}

fn species_in(game: &Game, plot: usize) -> Option<String> {
    let plots = game.state().session.snapshot().plots;
    Some(
        plots[PlotIndex::try_from(plot).unwrap()]
            .plant
            .as_ref()?
            .species
            .to_string(),
    )
}

#[test]
fn the_picker_gives_the_beds_rate_and_says_what_a_worth_waits_for() {
    let mut game = game(with_bed(session_of(&after_fragments(3)), &[(1, "yarrow")]));
    choose(&mut game, "Row 1, column 1");
    // Alone, the yarrow gives 18 twenty times. With company and bees it gives 33.75.
    assert!(shows(
        &game,
        "Worth 13: company ×1.25. Until the sprouts beside it have grown, it is worth 10."
    ));
    assert!(shows(&game, "The bed would earn 1.1K an hour, up 690."));
    choose(&mut game, "Rosemary");
    assert!(shows(
        &game,
        "Worth 10. It will be 13 once the sprouts beside it have grown."
    ));
}

#[test]
fn a_plant_is_replaced_from_its_own_sheet() {
    let mut game = game(with_bed(
        session_of(&after_fragments(3)),
        &[(0, "yarrow"), (5, "yarrow")],
    ));
    choose(&mut game, "Row 1, column 1");
    assert!(!shows(&game, "Sow in its place: Yarrow"));
    choose(&mut game, "Sow in its place: Rosemary");
    assert_eq!(species_in(&game, 0).as_deref(), Some("rosemary"));
    assert!(!shows(&game, "Compost"));
}

#[test]
fn the_first_plant_is_told_of_before_compost_is_offered() {
    let mut game = game(new_garden());
    choose(&mut game, "Row 3, column 2");
    assert!(shows(&game, "This one smells of bread") && !shows(&game, "Compost"));
}

#[test]
fn a_layout_is_drawn_beside_the_bed_and_kept_without_being_sown() {
    let mut game = game(with_bed(with_every_card_waiting(), &[(0, "yarrow")]));
    let drawn = |game: &Game| {
        game.state().session.snapshot().layouts[0]
            .clone()
            .map(|it| it.values().flatten().count())
    };
    choose(&mut game, "Layouts");
    choose(&mut game, "Draw it, layout 1");
    choose(&mut game, "Foxglove");
    choose(&mut game, "Row 4, column 4: Nothing");
    assert!(shows(&game, "Row 4, column 4: Foxglove") && shows(&game, " more"));
    choose(&mut game, "Done");
    assert_eq!((drawn(&game), species_in(&game, 15)), (Some(2), None));

    choose(&mut game, "Draw it, layout 1");
    choose(&mut game, "Nothing");
    choose(&mut game, "Row 1, column 1: Yarrow");
    assert_eq!(drawn(&game), Some(1));
    choose(&mut game, "Put it back as it was");
    assert_eq!(drawn(&game), Some(2));
    choose(&mut game, "Sow this, layout 1");
    assert_eq!(species_in(&game, 15).as_deref(), Some("foxglove"));
}

#[test]
fn drawing_and_replacing_fit_at_twice_the_size() {
    let mut game = with_large_text(with_bed(with_every_card_waiting(), &[(0, "yarrow")]));
    choose(&mut game, "Row 1, column 1");
    assert_nothing_is_clipped(&mut game, "a plant");
    press(&mut game, Key::Escape);
    choose(&mut game, "Layouts");
    choose(&mut game, "Draw it, layout 1");
    assert_nothing_is_clipped(&mut game, "drawing");
}

#[test]
fn the_soil_says_how_long_it_rests_and_what_its_memories_are() {
    let mut payload = after_fragments(3);
    (payload.soil_memories, payload.pigment) = (0, "10".into());
    let mut session = session_of(&payload);
    session.run(Ticks(150));
    let mut game = game(session);
    game.get_by_label("Next memory in 2:30").hover();
    game.run_steps(3);
    assert!(
        shows(&game, "draws a memory out of the soil") && shows(&game, "Another rises in 2:30")
    );
}

#[test]
fn the_letter_gives_the_pigment_that_is_waiting() {
    let mut session = new_garden();
    session.advance_to(WallTime { unix_ms: 3_600_000 });
    let mut harvested = session.clone();
    harvested
        .apply(&Command::Harvest(9.try_into().unwrap()))
        .unwrap();
    let waiting = harvested.snapshot().pigment.compact();
    assert!(shows(
        &game(session),
        &format!("The bed has {waiting} pigment standing ready.")
    ));
}

#[test]
fn the_mendings_lead_with_the_next_few() {
    let mut payload = after_fragments(3);
    payload.pigment = "20".into();
    let mut game = game(session_of(&payload));
    press(&mut game, Key::B);
    let listed = |game: &Game, group| game.query_all_by_label_contains(group).count();
    assert_eq!(
        (listed(&game, ", Next"), listed(&game, ", Further off")),
        (3, 0)
    );
    choose(&mut game, "Show 9 more");
    assert_eq!(
        (listed(&game, ", Next"), listed(&game, ", Further off")),
        (3, 9)
    );
}
