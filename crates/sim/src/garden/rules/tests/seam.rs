//! What the garden does with a rule's hooks, tables and records, shown on dew.

use alloc::{format, string::ToString, vec, vec::Vec};

use last_garden_protocol::{BigQty, Command, NoteValue, Place, PlotIndex, Refusal, Season, Verb};
use serde_json::{Value, json};

use super::{CONTENT, DEW, book_of, book_of_only, game_in, roots, tables, turn};
use crate::{Appraiser, BedPlan, Game, Gift, MemoryJar, RuleRecords, Rulebook};

const WATER: Verb = Verb::new("water").with_plots(1..=1);

fn corner() -> PlotIndex {
    PlotIndex::default()
}

fn water(game: &mut Game) -> Result<(), Refusal> {
    game.apply(&Command::Rule(WATER.command(vec![corner()], None)))
}

fn wait(game: &mut Game, ticks: u64) {
    (0..ticks).for_each(|_| game.tick());
}

fn sow(game: &mut Game, plot: PlotIndex, species: &str) {
    let species = species.into();
    game.apply(&Command::Sow { plot, species }).unwrap();
}

#[test]
fn a_factor_is_promised_shown_appraised_and_paid_alike() {
    let mut game = game_in(&book_of(tables()), roots());
    game.give(&Gift::Roothold(BigQty::ONE));
    assert_eq!(water(&mut game).unwrap_err().to_string(), "no-dew");
    wait(&mut game, 170);
    water(&mut game).unwrap();
    let factors = |game: &Game, place| {
        Vec::from_iter(
            game.notes()
                .at(place)
                .map(|note| note.values()[0].1.clone()),
        )
    };
    let promise = |species: &str| factors(&game, Place::SowingFactor(corner(), species.into()));
    assert_eq!(
        (promise("rosemary"), promise("yarrow")),
        (vec![NoteValue::Factor(3.0)], vec![])
    );
    assert_eq!(
        game.snapshot().plots[corner()].outlooks[0].worth,
        BigQty::from(30_u32)
    );
    let rosemary = CONTENT.rules().species(&"rosemary".into()).unwrap();
    assert_eq!(
        game.appraiser()
            .harvest(&BedPlan::default(), corner(), rosemary),
        30.0
    );

    sow(&mut game, corner(), "rosemary");
    assert_eq!(
        factors(&game, Place::Factor(corner())),
        [NoteValue::Factor(3.0)]
    );
    // The harvest dries the plot, so the second is worth the usual 10.
    for total in [30_u32, 40] {
        wait(&mut game, 600);
        game.apply(&Command::Tend).unwrap();
        assert_eq!(game.state().pigment, BigQty::from(total));
    }
}

#[test]
fn a_bed_is_appraised_with_no_game_as_a_game_values_it() {
    let book = book_of(tables());
    let mut game = game_in(&book, roots());
    game.give(&Gift::Roothold(BigQty::ONE));
    let mut bed = BedPlan::default();
    for (plot, species) in PlotIndex::all().zip(book.rules().species[..5].iter().cycle()) {
        sow(&mut game, plot, species.id.as_str());
        bed.plants[plot] = Some(species);
    }
    let (appraiser, snapshot) = (Appraiser::new(&book, roots()), game.snapshot());
    let mut per_minute = 0.0;
    for (plot, view) in snapshot.plots.iter() {
        let (species, worth) = (
            bed.plants[plot].unwrap(),
            view.outlooks[0].worth.to_number(),
        );
        assert_eq!(appraiser.harvest(&bed, plot, species), worth, "plot {plot}");
        per_minute += worth * 300.0 / species.growth_ticks.get() as f64;
    }
    assert!((appraiser.per_minute(&bed) / per_minute - 1.0).abs() < 1e-12);
}

#[test]
fn a_rule_is_locked_and_leaves_no_record_before_its_season() {
    let mut game = game_in(&book_of(tables()), Season::FIRST);
    wait(&mut game, 1_000);
    assert_eq!(
        (water(&mut game), game.records()),
        (Err(Refusal::Locked), RuleRecords::new())
    );
}

#[test]
fn a_table_holds_through_the_turn_unless_the_next_season_rests_it() {
    let rests = json!("Rests");
    for (later, record, watering) in [
        (None, json!({"drops": 1, "wetPlots": []}), Ok(())),
        (
            Some((roots(), "dew", &rests)),
            json!({"drops": 1, "wetPlots": [0]}),
            Err(Refusal::Locked),
        ),
    ] {
        let book = book_of_only([(Season::FIRST, "dew", &*DEW)].into_iter().chain(later));
        let mut game = game_in(&book, Season::FIRST);
        wait(&mut game, 340);
        water(&mut game).unwrap();
        turn(&mut game);
        assert_eq!(game.records()["dew"], record);
        assert_eq!(water(&mut game), watering);
    }
}

#[test]
fn a_faulty_table_is_refused_with_the_path_to_its_fault() {
    let with = |key: &str, value: Value| {
        let mut table = DEW.clone();
        table[key] = value;
        table
    };
    for (name, table, path, message) in [
        ("dew", with("most_drops", json!(0)), "most_drops", "nonzero"),
        (
            "dew",
            with("most_drips", json!(1)),
            "most_drips",
            "unknown field",
        ),
        (
            "dew",
            with("when_wet", json!({"oak": 2})),
            "when_wet.oak",
            "no species `oak`",
        ),
        ("dew", json!({}), "", "missing field"),
        ("due", DEW.clone(), "", "unknown field `due`"),
    ] {
        let faults = Rulebook::new(CONTENT.rules().clone(), [(roots(), name, &table)]).unwrap_err();
        let [fault] = &faults[..] else {
            panic!("{faults:?}")
        };
        assert_eq!(
            (fault.season, &*fault.rule, &*fault.path.join(".")),
            (roots(), name, path)
        );
        assert!(fault.message.contains(message), "{fault:?}");
    }
}

#[test]
fn a_record_is_kept_if_unknown_and_refused_by_name_if_impossible() {
    let book = book_of(tables());
    let stored = game_in(&book, roots());
    let resumed = |name: &str, record: Value| {
        let mut game = Game::start(&book, MemoryJar::default());
        let records = [(name.into(), record)].into();
        let outcome = game.resume(stored.state().clone(), records, stored.watch_state());
        (outcome.map_err(|error| format!("{error}")), game)
    };
    let (outcome, game) = resumed("tides", json!([1, 2]));
    assert_eq!(
        (outcome, &game.records()["tides"]),
        (Ok(()), &json!([1, 2]))
    );

    let (outcome, game) = resumed("dew", json!({"wetPlots": [3, 16]}));
    assert_eq!(
        outcome.unwrap_err(),
        "rules.dew.wetPlots.1: plots are numbered from 0 to 15"
    );
    assert_eq!(
        game.state().season,
        Season::FIRST,
        "a refusal changes nothing"
    );
}
