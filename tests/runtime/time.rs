//! Sleep, absence and clocks that jump.

use last_garden_protocol::{Command, PlotIndex, Snapshot, Stage};
use last_garden_runtime::{Clock, FakeClock, Request, Runtime};
use last_garden_save::{Payload, Reason};

use super::{begun, clock, sow, start};
use crate::support::{Home, eventually};

const HOUR_MS: i64 = 3_600_000;
const TEN_YEARS_MS: i64 = 3_653 * 24 * HOUR_MS;

/// Moves the clock, and returns the garden once it has noticed.
fn pass(runtime: &mut Runtime, clock: &FakeClock, offset_ms: i64) -> Snapshot {
    clock.move_by_ms(offset_ms);
    runtime.send(Request::Begin).unwrap();
    eventually("the time pass", || {
        let frame = runtime.latest();
        (frame.session.last_tick_at() == clock.now()).then(|| frame.snapshot.clone())
    })
}

/// The save of a garden that was `open`, or closed, for `gap_ms`, and then opened once more.
fn after_gap(gap_ms: i64, open: bool) -> Payload {
    let (home, clock) = (Home::new(), clock());
    let mut runtime = begun(&home, &clock);
    if open {
        pass(&mut runtime, &clock, gap_ms);
        runtime.stop(Reason::Closed).unwrap();
    } else {
        runtime.stop(Reason::Closed).unwrap();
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
        let (home, clock, plot) = (Home::new(), clock(), PlotIndex::default());
        let mut runtime = begun(&home, &clock);
        let ahead = pass(&mut runtime, &clock, TEN_YEARS_MS);
        if !corrected_while_open {
            runtime.stop(Reason::Closed).unwrap();
            clock.move_by_ms(-TEN_YEARS_MS);
            runtime = start(&home, &clock);
        }
        let back = pass(
            &mut runtime,
            &clock,
            if corrected_while_open {
                -TEN_YEARS_MS
            } else {
                0
            },
        );
        assert_eq!(back, ahead);

        runtime.send(sow(plot)).unwrap();
        pass(&mut runtime, &clock, 0);
        let mut stage_after = |ms| {
            pass(&mut runtime, &clock, ms).plots[plot]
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
    let (home, clock) = (Home::new(), clock());
    let mut runtime = begun(&home, &clock);
    let letter = pass(&mut runtime, &clock, HOUR_MS).letter;
    assert!(letter.is_some());
    for _ in 0..120 {
        assert_eq!(pass(&mut runtime, &clock, 30_000).letter, letter);
    }
    runtime.send(Request::Play(Command::ReadLetter)).unwrap();
    runtime.stop(Reason::Closed).unwrap();
    let saved = home.saved().unwrap();
    assert_eq!((saved.tick_count, saved.letters_read), (36_000, 1));
}

#[test]
fn a_talk_a_reveal_and_a_letter_wait_through_any_number_of_closings() {
    let (home, clock) = (Home::new(), clock());
    home.simulate("--export waiting.txt", "away 86400; harvest 9");
    let waiting = Payload {
        last_tick_at: clock.now().unix_ms,
        ..home.read_copy("waiting.txt")
    };
    assert!(waiting.lura_beat_progress.pending.is_some() && waiting.offline_events.is_some());
    assert_eq!(waiting.reveal_queue.len(), 1);
    home.import(&waiting);
    for reason in [Reason::Closed, Reason::Signal, Reason::Closed] {
        start(&home, &clock).stop(reason).unwrap();
        assert_eq!(home.saved().as_ref(), Some(&waiting));
    }
}
