//! The sim and saver threads, on a fake clock.

mod time;

use std::{fs, sync::Arc};

use last_garden_protocol::{Command, Cue, PlotIndex, Rules, Tick, WallTime};
use last_garden_runtime::{Clock, FakeClock, Opened, Request, Runtime, Session, Trouble};
use last_garden_save::{Change, Reason};

use crate::support::{CONTENT, Home, eventually};

fn start(home: &Home, clock: &FakeClock) -> Runtime {
    let opened = Opened::open(&home.data_dir(), CONTENT.rules(), clock.now()).unwrap();
    Runtime::start(opened, clock.clone(), |_| {}).unwrap()
}

fn clock() -> FakeClock {
    FakeClock::at(WallTime {
        unix_ms: 1_798_200_000_000,
    })
}

fn begun(home: &Home, clock: &FakeClock) -> Runtime {
    let mut runtime = start(home, clock);
    runtime.send(Request::Begin).unwrap();
    eventually("Begin", || runtime.latest().begun.then_some(()));
    runtime
}

fn sow(plot: PlotIndex) -> Request {
    Request::Play(Command::Sow {
        plot,
        species: "rosemary".into(),
    })
}

#[test]
fn nothing_grows_or_is_saved_before_begin() {
    let (home, clock) = (Home::new(), clock());
    let runtime = start(&home, &clock);
    clock.move_by_ms(3_600_000);
    runtime.stop(Reason::Closed).unwrap();
    assert_eq!(home.saved(), None);

    let mut runtime = start(&home, &clock);
    assert!(!runtime.latest().begun);
    clock.move_by_ms(3_600_000);
    runtime.send(Request::Begin).unwrap();
    runtime.stop(Reason::Closed).unwrap();
    assert_eq!(home.saved().unwrap().tick_count, 0);
    assert!(start(&home, &clock).latest().begun);
}

#[test]
fn each_command_applies_once_however_many_ticks_are_due() {
    let (home, clock) = (Home::new(), clock());
    let mut runtime = begun(&home, &clock);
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
        runtime.send(sow(plot)).unwrap();
        let plant = eventually("the plant", || {
            runtime.latest().snapshot.plots[plot].plant.clone()
        });
        assert_eq!(plant.planted_at, Tick(tick));
    }
    let cues = runtime.latest().snapshot.cues.clone();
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
    let (home, clock) = (Home::new(), clock());
    let mut runtime = begun(&home, &clock);
    eventually("the first saves", || {
        home.run("save list").stdout.contains("timer").then_some(())
    });
    runtime.send(sow(PlotIndex::default())).unwrap();
    eventually("the plant", || {
        runtime.latest().snapshot.plots[PlotIndex::default()]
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
    let (home, clock) = (Home::new(), clock());
    home.write("my garden", "a file where the folder should be");
    let mut runtime = begun(&home, &clock);
    eventually("the warning", || runtime.latest().save_failure.clone());
    runtime.send(sow(PlotIndex::default())).unwrap();
    fs::remove_file(home.path("my garden")).unwrap();
    eventually("the save", || {
        clock.move_by_ms(2_000);
        home.saved()?.garden.tiles[0].plant.clone()
    });
    eventually("the warning go", || {
        runtime.latest().save_failure.is_none().then_some(())
    });
}

#[test]
fn beginning_again_keeps_the_garden_as_it_was_that_instant() {
    let (home, clock) = (Home::new(), clock());
    let mut runtime = begun(&home, &clock);
    runtime.send(sow(PlotIndex::default())).unwrap();
    runtime
        .send(Request::Replace(
            Change::FreshStart,
            Box::new(Session::new(CONTENT.rules(), clock.now())),
        ))
        .unwrap();
    runtime.stop(Reason::Closed).unwrap();
    assert_eq!(home.saved().unwrap().garden.tiles[0].plant, None);
    assert!(
        home.run("save list")
            .ok()
            .contains("before-fresh-start  2 plants")
    );
}

#[test]
fn with_no_sound_save_nothing_is_written_until_the_player_begins() {
    let (home, clock) = (Home::new(), clock());
    let in_folder = |name| home.data_dir().join(name);
    fs::create_dir_all(home.data_dir()).unwrap();
    fs::write(in_folder("garden.db"), "once a garden").unwrap();
    let opened = Opened::open(&home.data_dir(), CONTENT.rules(), clock.now()).unwrap();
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
    let (home, clock) = (Home::new(), clock());
    let mut runtime = begun(&home, &clock);
    runtime.send(sow(PlotIndex::default())).unwrap();
    let mut quicker = Rules::clone(CONTENT.rules());
    quicker.species[0].growth_ticks = 5.try_into().unwrap();
    let mut without_rosemary = quicker.clone();
    without_rosemary.species.remove(0);
    for rules in [quicker, without_rosemary] {
        runtime.send(Request::ChangeRules(Arc::new(rules))).unwrap();
    }
    runtime.latest();
    clock.move_by_ms(1_000);
    runtime
        .send(Request::Play(Command::Harvest(PlotIndex::default())))
        .unwrap();
    runtime.stop(Reason::Closed).unwrap();
    assert_eq!(home.saved().unwrap().harvest_counts["rosemary"], 1);
}
