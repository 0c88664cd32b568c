//! The figures that a bed is planned by, against what then happens.

use last_garden_protocol::{Bed, BigQty, Command, LayoutSlot, PlotIndex, SpeciesId, Stage, Ticks};
use last_garden_runtime::Session;
use rand::{Rng, seq::IndexedRandom};

use super::with_every_card_waiting;
use crate::{
    rules::{after_farewell, session_of},
    support::seeds::for_each_seed,
};

const AN_HOUR: u64 = 18_000;

fn any_sowing(session: &Session, dice: &mut impl Rng) -> (PlotIndex, SpeciesId) {
    let species = session.snapshot().species.choose(dice).unwrap().id.clone();
    (
        dice.random_range(0..PlotIndex::COUNT).try_into().unwrap(),
        species,
    )
}

fn muddle(session: &mut Session, dice: &mut impl Rng) {
    for _ in 0..24 {
        let (plot, species) = any_sowing(session, dice);
        session.apply(&Command::Replace { plot, species }).unwrap();
        session.run(Ticks(dice.random_range(0..120)));
    }
}

#[track_caller]
fn assert_near(one: BigQty, other: BigQty, within: f64) {
    assert!(
        (one.to_number() / other.to_number() - 1.0).abs() < within,
        "{one:?} against {other:?}"
    );
}

#[test]
fn the_picker_promises_what_a_sowing_then_reads() {
    let tally = for_each_seed(60, |dice| {
        let mut session = with_every_card_waiting();
        session
            .apply(&Command::Pin("for-comparison".into()))
            .unwrap();
        muddle(&mut session, dice);
        let (plot, species) = any_sowing(&session, dice);
        let promised = session
            .view()
            .prospects
            .unwrap()
            .sowing(plot, &species)
            .unwrap()
            .clone();
        session.apply(&Command::Replace { plot, species }).unwrap();
        let game = session.view();
        let sown = &game.snapshot.plots[plot];
        assert_near(
            promised.worth_at_first,
            sown.plant.as_ref().unwrap().worth,
            1e-9,
        );
        assert_near(promised.outlook.worth, sown.outlooks[0].worth, 1e-9);
        assert_near(promised.per_hour, game.prospects.unwrap().per_hour, 1e-9);
        assert_eq!(
            promised.stems_in_place,
            game.cards.pinned().unwrap().in_place()
        );
        if promised.worth_at_first == promised.outlook.worth {
            "at once"
        } else {
            "after a wait"
        }
    });
    assert_eq!(tally.len(), 2, "{tally:?}");
}

#[test]
fn a_bed_with_nothing_to_wait_for_earns_its_rate() {
    let mut session = session_of(&after_farewell());
    for plot in PlotIndex::all() {
        session
            .apply(&Command::Replace {
                plot,
                species: "rosemary".into(),
            })
            .unwrap();
    }
    let (before, rate) = (
        session.snapshot().pigment,
        session.view().prospects.unwrap().per_hour,
    );
    for _ in 0..AN_HOUR / 600 {
        session.run(Ticks(600));
        session.apply(&Command::Tend).unwrap();
    }
    assert_near(
        session.snapshot().pigment.checked_sub(before).unwrap(),
        rate,
        1e-6,
    );
}

#[test]
fn a_drawn_layout_sows_nothing_until_asked_and_then_earns_what_it_said() {
    for_each_seed(8, |dice| {
        let (mut session, slot) = (with_every_card_waiting(), LayoutSlot::all().last().unwrap());
        let drawn = Bed::from_fn(|_| Some(any_sowing(&session, dice).1));
        session
            .apply(&Command::DrawLayout(slot, Box::new(drawn)))
            .unwrap();
        let game = session_of(&session.payload()).view();
        assert_eq!(game.snapshot.plants().count(), 0);
        session.apply(&Command::SowLayout(slot)).unwrap();
        let sown = session.view();
        assert!(
            sown.snapshot
                .plants()
                .all(|(_, plant)| plant.stage == Stage::Sprout)
        );
        assert_near(
            game.prospects.unwrap().layouts_per_hour[slot.index()],
            sown.prospects.unwrap().per_hour,
            1e-9,
        );
        "as it said"
    });
}
