//! Sleep, absence and clocks that jump.

use last_garden_protocol::{Command, PlotIndex, Snapshot, Stage};
use last_garden_runtime::{Clock, FakeClock, Request, Session, SimThread};
use last_garden_save::{Payload, Reason, Store};
use last_garden_test_support::eventually;

use super::{begun, clock, sow, start};
use crate::home::{BOOK, Home};

const HOUR_MS: i64 = 3_600_000;
const TEN_YEARS_MS: i64 = 3_653 * 24 * HOUR_MS;

/// Moves the clock, and returns the garden once it has noticed.
fn pass(sim: &mut SimThread, clock: &FakeClock, offset_ms: i64) -> Snapshot {
    clock.move_by_ms(offset_ms);
    sim.send(Request::Begin).unwrap();
    eventually("the time pass", || {
        let session = sim.session().unwrap();
        (session.last_tick_at() == clock.now()).then(|| session.snapshot())
    })
}

/// The save of a garden that was `open`, or closed, for `gap_ms`, and then opened once more.
fn after_gap(gap_ms: i64, open: bool) -> Payload {
    let (home, clock) = (Home::default(), clock());
    let mut sim = begun(&home, &clock);
    if open {
        pass(&mut sim, &clock, gap_ms);
        sim.stop(Reason::Closed).unwrap();
    } else {
        sim.stop(Reason::Closed).unwrap();
        clock.move_by_ms(gap_ms);
    }
    start(&home, &clock).stop(Reason::Closed).unwrap();
    home.saved().unwrap()
}

#[test]
fn eight_hours_asleep_are_eight_hours_closed_and_count_once() {
    let asleep = after_gap(8 * HOUR_MS, true);
    assert_eq!(asleep, after_gap(8 * HOUR_MS, false));
    assert!(asleep.tick_count == 144_000 && asleep.offline_events.is_some());
}

#[test]
fn ten_years_away_are_one_day() {
    let (years, day) = (
        after_gap(TEN_YEARS_MS, false),
        after_gap(24 * HOUR_MS, false),
    );
    assert_eq!(day.tick_count, 432_000);
    assert_eq!(
        Payload {
            last_tick_at: day.last_tick_at,
            ..years
        },
        day
    );
}

#[test]
fn after_a_clock_is_corrected_nothing_shrinks_and_rosemary_takes_two_minutes() {
    for corrected_while_open in [true, false] {
        let (home, clock, plot) = (Home::default(), clock(), PlotIndex::default());
        let mut sim = begun(&home, &clock);
        let ahead = pass(&mut sim, &clock, TEN_YEARS_MS);
        if !corrected_while_open {
            sim.stop(Reason::Closed).unwrap();
            clock.move_by_ms(-TEN_YEARS_MS);
            sim = start(&home, &clock);
        }
        let back = pass(
            &mut sim,
            &clock,
            if corrected_while_open {
                -TEN_YEARS_MS
            } else {
                0
            },
        );
        assert_eq!(back, ahead);

        sim.send(sow(plot)).unwrap();
        pass(&mut sim, &clock, 0);
        let mut stage_after = |ms| {
            pass(&mut sim, &clock, ms).plots[plot]
                .plant
                .as_ref()
                .unwrap()
                .stage
        };
        assert_eq!(
            [stage_after(119_800), stage_after(200)],
            [Stage::Mature, Stage::Ready]
        );
        eventually("a save by the true time", || {
            home.saved()?.garden.tiles[0].plant.clone()
        });
    }
}

#[test]
fn an_hour_with_the_letter_open_counts() {
    let (home, clock) = (Home::default(), clock());
    let mut sim = begun(&home, &clock);
    let letter = pass(&mut sim, &clock, HOUR_MS).letter;
    assert!(letter.is_some());
    for _ in 0..120 {
        assert_eq!(pass(&mut sim, &clock, 30_000).letter, letter);
    }
    sim.send(Request::Play(Command::ReadLetter)).unwrap();
    sim.stop(Reason::Closed).unwrap();
    let saved = home.saved().unwrap();
    assert_eq!((saved.tick_count, saved.letters_read), (36_000, 1));
}

#[test]
fn a_talk_a_reveal_and_a_letter_wait_through_any_number_of_closings() {
    let (home, clock) = (Home::default(), clock());
    let mut session = Session::start(&BOOK, clock.now().plus_ms(-24 * HOUR_MS));
    session.advance_to(clock.now());
    session
        .apply(&Command::Harvest(9.try_into().unwrap()))
        .unwrap();
    let waiting = session.payload();
    assert!(waiting.lura_beat_progress.pending.is_some() && waiting.offline_events.is_some());
    assert_eq!(waiting.reveal_queue.len(), 1);
    let mut store = Store::open(&home.data_dir()).unwrap();
    store
        .save(&waiting, Reason::Closed, clock.now().unix_ms)
        .unwrap();
    drop(store);
    for reason in [Reason::Closed, Reason::Signal, Reason::Closed] {
        start(&home, &clock).stop(reason).unwrap();
        assert_eq!(home.saved().as_ref(), Some(&waiting));
    }
}
