//! Memory over a week with the game left open.

use std::{fs, path::Path};

use last_garden_playtest::{RandomSteps, Step};
use last_garden_protocol::{Command, WallTime};
use last_garden_runtime::{Clock, FakeClock, Opened, Request, SimThread};
use last_garden_save::{Reason, copy};

use super::{child::*, trials::*};
use crate::support::{BOOK, CONTENT, Home, desktop::Desktop, eventually};

const DAY_MS: i64 = 86_400_000;

/// What a process holds in memory, without the files that it maps.
fn resident_kib(process: u32) -> u64 {
    let status = fs::read_to_string(format!("/proc/{process}/status")).unwrap();
    let line = status
        .lines()
        .find_map(|line| line.strip_prefix("RssAnon:"));
    line.unwrap().trim_end_matches("kB").trim().parse().unwrap()
}

fn until_saved(folder: &Path, unix_ms: i64) {
    eventually("the save", || {
        let saved = copy::decode(&fs::read(folder.join(COPY)).ok()?, 0).ok()?;
        (saved.last_tick_at >= unix_ms).then_some(())
    });
}

/// The first two days are for the caches and the history to fill.
fn assert_flat(days_kib: &[u64], slack_kib: u64) {
    println!("KiB at the end of each day: {days_kib:?}");
    assert!(days_kib[6] <= days_kib[1] + slack_kib, "{days_kib:?}");
}

#[test]
fn the_sim_and_saver_threads_do_not_grow() {
    let Some(folder) = child_folder() else {
        let said = finish(&mut as_child(&Home::new())).ok();
        return println!("{}", &said[said.find("KiB").unwrap()..]);
    };
    let (rules, clock) = (CONTENT.rules(), FakeClock::at(WallTime { unix_ms: DAY_MS }));
    let opened = Opened::load(&folder, &BOOK, clock.now()).unwrap();
    let mut runtime = SimThread::start(opened, clock.clone(), |_| {}).unwrap();
    runtime.send(Request::Begin).unwrap();
    let mut commands = RandomSteps::new(rules, 7).filter_map(|step| match step {
        Step::Play(command) => Some(command),
        Step::Read => Some(Command::ReadLetter),
        Step::Refused(_) | Step::Wait(_) | Step::Watch(_) | Step::Away { .. } => None,
        _ => None,
    });
    // At 40 times this, a step is 30 seconds, and every tick of the week is run singly.
    let steps_a_day = scaled(72);
    let days_kib = [(); 7].map(|()| {
        for command in commands.by_ref().take(steps_a_day) {
            clock.move_by_ms(DAY_MS / steps_a_day as i64);
            runtime.send(Request::Play(command)).unwrap();
            runtime.view();
        }
        until_saved(&folder, clock.now().unix_ms - 60_000);
        resident_kib(std::process::id())
    });
    runtime.stop(Reason::Closed).unwrap();
    assert_flat(&days_kib, 1_500);
}

#[test]
#[ignore = "needs Xvfb, xdotool and an adapter"]
fn the_game_in_its_window_does_not_grow() {
    let (desktop, garden) = (Desktop::new(), numbered(0));
    desktop.home.import(&garden);
    let window = desktop.open();
    let (visits_a_day, mut ahead_ms) = (scaled(1), 0);
    let days_kib = [(); 7].map(|()| {
        for _ in 0..visits_a_day {
            ahead_ms += DAY_MS / visits_a_day as i64;
            desktop.set_clock_ahead(ahead_ms / 1_000);
            until_saved(
                &desktop.home.data_dir(),
                garden.last_tick_at + ahead_ms - 1_000,
            );
            // Reads the letter, and then harvests, sows or reads whatever these keys come to.
            window.press("Return Return Return Escape Right");
        }
        resident_kib(window.process.0.id())
    });
    window.close();
    assert!(desktop.home.saved().unwrap().letters_read > 0);
    assert_flat(&days_kib, days_kib[1] / 5);
}
