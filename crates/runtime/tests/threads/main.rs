//! The sim and saver threads, on a fake clock.

#![cfg(test)]

mod home;
mod stored;
mod time;

use std::fs;

use last_garden_protocol::{Command, Cue, PlotIndex, Rules, Tick, WallTime};
use last_garden_runtime::{Clock, FakeClock, Opened, Request, Session, SimThread, Trouble};
use last_garden_save::{Change, Entry, Reason};

use last_garden_test_support::{CONTENT, eventually};

use crate::home::{BOOK, Home};

fn start(home: &Home, clock: &FakeClock) -> SimThread {
    let opened = Opened::load(&home.data_dir(), &BOOK, clock.now()).unwrap();
    SimThread::start(opened, clock.clone(), |_| {}).unwrap()
}

fn clock() -> FakeClock {
    FakeClock::at(WallTime {
        unix_ms: 1_798_200_000_000,
    })
}

fn begun(home: &Home, clock: &FakeClock) -> SimThread {
    let mut sim = start(home, clock);
    sim.send(Request::Begin).unwrap();
    eventually("Begin", || sim.view().begun.then_some(()));
    sim
}

fn sow(plot: PlotIndex) -> Request {
    Request::Play(Command::Sow {
        plot,
        species: "rosemary".into(),
    })
}

#[test]
fn nothing_grows_or_is_saved_before_begin() {
    let (home, clock) = (Home::default(), clock());
    let sim = start(&home, &clock);
    clock.move_by_ms(3_600_000);
    sim.stop(Reason::Closed).unwrap();
    assert_eq!(home.saved(), None);

    let mut sim = start(&home, &clock);
    assert!(!sim.view().begun);
    clock.move_by_ms(3_600_000);
    sim.send(Request::Begin).unwrap();
    sim.stop(Reason::Closed).unwrap();
    assert_eq!(home.saved().unwrap().tick_count, 0);
    assert!(start(&home, &clock).view().begun);
}

#[test]
fn each_command_applies_once_however_many_ticks_are_due() {
    let (home, clock) = (Home::default(), clock());
    let mut sim = begun(&home, &clock);
    let mut tick = 0;
    for (plot, (gap_ms, ticks)) in PlotIndex::all().zip([
        (0, 0),
        (1_100, 5),
        (100, 1),
        (90_000_000, 432_000),
        (-5_000, 0),
    ]) {
        clock.move_by_ms(gap_ms);
        tick += ticks;
        sim.send(sow(plot)).unwrap();
        let plant = eventually("the plant", || {
            sim.view().snapshot.plots[plot].plant.clone()
        });
        assert_eq!(plant.planted_at, Tick(tick));
    }
    let cues = sim.view().snapshot.cues.clone();
    assert!(
        cues.len() == 5
            && cues
                .iter()
                .all(|numbered| matches!(numbered.cue, Cue::Sown { .. })),
        "{cues:?}"
    );
}

#[test]
fn it_saves_soon_after_a_command_and_on_a_timer_with_no_window_asking() {
    let (home, clock) = (Home::default(), clock());
    let mut sim = begun(&home, &clock);
    eventually("the first saves", || {
        home.history()
            .into_iter()
            .find(|it| it.reason == Reason::Timer)
    });
    sim.send(sow(PlotIndex::default())).unwrap();
    eventually("the plant", || {
        sim.view().snapshot.plots[PlotIndex::default()]
            .plant
            .clone()
    });
    clock.move_by_ms(1_000);
    eventually("the command saved", || {
        home.saved()?.garden.tiles[0].plant.clone()
    });
    clock.move_by_ms(30_000);
    eventually("the timer's save", || {
        (home.saved()?.tick_count == 155).then_some(())
    });
}

#[test]
fn with_nowhere_to_save_it_plays_on_and_saves_when_it_can() {
    let (home, clock) = (Home::default(), clock());
    home.0
        .write("my garden", "a file where the folder should be");
    let mut sim = begun(&home, &clock);
    eventually("the warning", || sim.view().save_failure.clone());
    sim.send(sow(PlotIndex::default())).unwrap();
    fs::remove_file(home.0.path("my garden")).unwrap();
    eventually("the save", || {
        clock.move_by_ms(2_000);
        home.saved()?.garden.tiles[0].plant.clone()
    });
    eventually("the warning go", || {
        sim.view().save_failure.is_none().then_some(())
    });
}

#[test]
fn beginning_again_keeps_the_garden_as_it_was_that_instant() {
    let (home, clock) = (Home::default(), clock());
    let mut sim = begun(&home, &clock);
    sim.send(sow(PlotIndex::default())).unwrap();
    sim.send(Request::Replace(
        Change::FreshStart,
        Box::new(Session::start(&BOOK, clock.now())),
    ))
    .unwrap();
    sim.stop(Reason::Closed).unwrap();
    assert_eq!(home.saved().unwrap().garden.tiles[0].plant, None);
    let is_kept = |entry: &Entry| entry.reason == Reason::Before(Change::FreshStart);
    let kept = home.history().into_iter().find(is_kept).unwrap().payload;
    assert_eq!(kept.garden.tiles.iter().flat_map(|it| &it.plant).count(), 2);
}

#[test]
fn with_no_intact_save_nothing_is_written_until_the_player_begins() {
    let (home, clock) = (Home::default(), clock());
    let in_folder = |name| home.data_dir().join(name);
    fs::create_dir_all(home.data_dir()).unwrap();
    fs::write(in_folder("garden.db"), "once a garden").unwrap();
    let opened = Opened::load(&home.data_dir(), &BOOK, clock.now()).unwrap();
    assert!(matches!(opened.trouble(), Some(Trouble::Lost { .. })));
    drop(opened);
    start(&home, &clock).stop(Reason::Closed).unwrap();
    assert_eq!(fs::read(in_folder("garden.db")).unwrap(), b"once a garden");

    begun(&home, &clock).stop(Reason::Closed).unwrap();
    assert!(home.saved().is_some());
    assert_eq!(
        fs::read(in_folder("garden.db.damaged-1")).unwrap(),
        b"once a garden"
    );
}

#[test]
fn edited_rules_take_over_unless_the_garden_does_not_fit_them() {
    let (home, clock) = (Home::default(), clock());
    let mut sim = begun(&home, &clock);
    sim.send(sow(PlotIndex::default())).unwrap();
    let mut quicker = Rules::clone(CONTENT.rules());
    quicker.species[0].growth_ticks = 5.try_into().unwrap();
    let mut without_rosemary = quicker.clone();
    without_rosemary.species.remove(0);
    for rules in [quicker, without_rosemary] {
        sim.send(Request::ChangeRulebook(BOOK.with_rules(rules)))
            .unwrap();
    }
    sim.view();
    clock.move_by_ms(1_000);
    sim.send(Request::Play(Command::Harvest(PlotIndex::default())))
        .unwrap();
    sim.stop(Reason::Closed).unwrap();
    assert_eq!(home.saved().unwrap().harvest_counts["rosemary"], 1);
}

#[test]
fn a_copy_of_the_session_has_every_request_sent_before_it() {
    let (home, clock) = (Home::default(), clock());
    let mut sim = begun(&home, &clock);
    for plot in PlotIndex::all() {
        sim.send(sow(plot)).unwrap();
    }
    let copy = sim.session().unwrap().snapshot();
    assert_eq!(copy.plants().count(), PlotIndex::COUNT);
    assert_eq!(copy, sim.view().snapshot);
}
