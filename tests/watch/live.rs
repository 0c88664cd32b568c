//! The watch on the sim thread, by a fake clock.

use std::sync::Arc;

use last_garden_protocol::{
    Rules, Tick, WallTime,
    watch::{Cell, NightView, Phase, Planting, Speed, Steps, WardKind, WatchCommand},
};
use last_garden_runtime::{Clock, FakeClock, Opened, Request, SimThread};
use last_garden_save::Reason;

use crate::support::{BOOK, CONTENT, Home, eventually};

fn open(home: &Home, clock: &FakeClock) -> SimThread {
    let opened = Opened::load(&home.data_dir(), &BOOK, clock.now()).unwrap();
    SimThread::start(opened, clock.clone(), |_| {}).unwrap()
}

fn in_a_wave(home: &Home) -> (SimThread, FakeClock) {
    let clock = FakeClock::at(WallTime {
        unix_ms: 1_798_200_000_000,
    });
    let mut runtime = open(home, &clock);
    runtime.send(Request::Begin).unwrap();
    let planting = Planting {
        cell: Cell::new(1, 3),
        kind: WardKind::Rosemary,
    };
    for command in [
        WatchCommand::Start("cart-track".into()),
        WatchCommand::Plant(planting),
        WatchCommand::CallWave,
    ] {
        play(&mut runtime, command);
    }
    night_when(&mut runtime, NightView::is_running);
    (runtime, clock)
}

fn play(runtime: &mut SimThread, command: WatchCommand) {
    runtime.send(Request::Play(command.into())).unwrap();
}

#[track_caller]
fn night_when(runtime: &mut SimThread, holds: impl Fn(&NightView) -> bool) -> NightView {
    eventually("the night", || {
        runtime.view().snapshot.watch.night.clone().filter(&holds)
    })
}

#[test]
fn it_steps_by_the_clock_and_never_catches_up() {
    let home = Home::new();
    let (mut runtime, clock) = in_a_wave(&home);
    clock.move_by_ms(208);
    let night = night_when(&mut runtime, |night| night.elapsed == Steps(12));
    assert!((night.blend(clock.now()) - 0.48).abs() < 0.01);
    assert_eq!(
        runtime.view().snapshot.tick,
        Tick(1),
        "the garden grows meanwhile"
    );

    play(&mut runtime, WatchCommand::SetSpeed(Speed::Eightfold));
    night_when(&mut runtime, |night| night.speed == Speed::Eightfold);
    clock.move_by_ms(20_000);
    night_when(&mut runtime, |night| night.elapsed == Steps(12 + 8 * 15));

    clock.move_by_ms(3_600_000);
    let night = night_when(&mut runtime, |night| night.paused);
    assert_eq!((night.elapsed, night.stepped_at), (Steps(132), None));
}

#[test]
fn leaving_pauses_and_closing_keeps_the_start_of_the_wave() {
    let home = Home::new();
    let (mut runtime, clock) = in_a_wave(&home);
    clock.move_by_ms(100);
    play(&mut runtime, WatchCommand::Leave);
    night_when(&mut runtime, |night| !night.attended);
    clock.move_by_ms(100);
    play(&mut runtime, WatchCommand::Resume);
    let night = night_when(&mut runtime, |night| night.attended);
    assert_eq!((night.paused, night.elapsed), (true, Steps(6)));

    runtime.stop(Reason::Closed).unwrap();
    let night = night_when(&mut open(&home, &clock), |_| true);
    assert_eq!(
        (night.phase, night.wave, night.wards.len()),
        (Phase::BetweenWaves, 1, 1)
    );
}

#[test]
fn an_edit_keeps_the_wave_and_the_cues_and_takes_effect_after_the_wave() {
    let home = Home::new();
    let (mut runtime, clock) = in_a_wave(&home);
    runtime
        .send(Request::Play(last_garden_protocol::Command::Tend))
        .unwrap();
    clock.move_by_ms(208);
    night_when(&mut runtime, |night| night.elapsed == Steps(12));
    let before = runtime.view().snapshot.clone();
    assert!(!before.cues.is_empty() && !before.watch.cues.is_empty());

    let mut rules = Rules::clone(CONTENT.rules());
    let waves = &mut Arc::make_mut(&mut Arc::make_mut(&mut rules.watch).meadows[0]).waves;
    waves.push(waves[0].clone());
    let wave_count = waves.len();
    for book in [BOOK.clone(), BOOK.with_rules(rules)] {
        runtime.send(Request::ChangeRulebook(book)).unwrap();
        let after = &runtime.view().snapshot;
        assert_eq!(after.watch.night, before.watch.night);
        assert_eq!(
            (&after.cues, &after.watch.cues),
            (&before.cues, &before.watch.cues)
        );
    }

    play(&mut runtime, WatchCommand::SetSpeed(Speed::Eightfold));
    let night = eventually("the wave's end", || {
        clock.move_by_ms(250);
        play(&mut runtime, WatchCommand::Resume);
        (runtime.view().snapshot.watch.night.clone()).filter(|night| !night.is_running())
    });
    assert_eq!(
        (night.wave, night.attended, night.speed),
        (2, true, Speed::Eightfold)
    );
    assert_eq!(night.meadow.waves.len(), wave_count);
}
