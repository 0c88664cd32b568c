//! What the game takes from the rest of the desktop when nobody is looking.

use std::{
    fs, thread,
    time::{Duration, Instant},
};

use last_garden_protocol::Stage;
use last_garden_runtime::Session;
use last_garden_save::Payload;

use super::{driver::Driver, history, plain_garden, saved_when};
use crate::support::{
    BOOK,
    desktop::{Desktop, Process},
    eventually,
};

/// The time that its threads have spent on a core, which a busy machine does not add to.
fn cpu_time(game: &Process) -> Duration {
    let threads = fs::read_dir(format!("/proc/{}/task", game.0.id())).unwrap();
    let spent = threads.filter_map(|thread| {
        let figures = fs::read_to_string(thread.ok()?.path().join("schedstat")).ok()?;
        figures.split(' ').next()?.parse().ok()
    });
    spent.map(Duration::from_nanos).sum()
}

struct Usage {
    frames: u64,
    core_share: f64,
}

fn watch(game: &Process, driver: &Driver<'_>, length: Duration) -> Usage {
    let (start, frames, spent) = (Instant::now(), driver.frames(), cpu_time(game));
    thread::sleep(length);
    let (frames, spent) = (
        driver.frames() - frames,
        cpu_time(game).saturating_sub(spent),
    );
    let seconds = start.elapsed().as_secs_f64();
    Usage {
        frames,
        core_share: spent.as_secs_f64() / seconds,
    }
}

#[track_caller]
fn expect_rest(state: &str, game: &Process, driver: &Driver<'_>) {
    let usage = eventually("the frames stop", || {
        Some(watch(game, driver, Duration::from_millis(1500))).filter(|it| it.frames == 0)
    });
    // Wide enough for an unoptimised build that happens to save, and narrow enough to catch a spin.
    assert!(usage.core_share < 0.1, "{state}: {}", usage.core_share);
}

#[test]
#[ignore = "needs Xvfb, xdotool, xmessage, a C compiler and a Vulkan adapter"]
fn it_rests_when_unfocused_covered_or_minimised_and_wakes_at_a_touch() {
    let desktop = Desktop::new();
    let home = &desktop.home;
    // A ripe plant pulses, so there is always something to draw.
    let mut garden = plain_garden();
    garden.tick_count = 1000;
    garden.settings.frame_cap = Some(144);
    garden.settings.muted = true;
    home.import(&garden);
    fs::write(
        home.data_dir().join("window.json"),
        r#"{"size": [480, 320], "cornerPx": [50, 50]}"#,
    )
    .unwrap();
    let mut command = desktop.command_in_true_time();
    let driver = Driver::under(&mut command, home);
    let window = desktop.open_with(command);
    let game = &window.process;
    let until_saved_as =
        |reason| eventually(reason, || history(home).contains(reason).then_some(()));

    let beside = desktop.open_another("200x100+900+600");
    until_saved_as("unfocused");
    expect_rest("unfocused", game, &driver);
    window.point_at(glam::Vec2::new(10.0, 100.0));
    driver.until_more_frames(10);

    let over = desktop.open_another("800x600+0+0");
    until_saved_as("hidden");
    expect_rest("covered", game, &driver);
    drop((over, beside));
    driver.until_more_frames(2);

    window.manage("windowminimize", "");
    expect_rest("minimised", game, &driver);
    window.manage("windowactivate", "");
    driver.until_more_frames(2);

    window.manage("windowminimize", "");
    eventually("the frames stop again", || {
        (watch(game, &driver, Duration::from_millis(600)).frames == 0).then_some(())
    });
    let hidden_at = saved_when(home, "the garden", |_| true).tick_count;
    let asked_at = Instant::now();
    window.close();
    println!("closed while hidden: {:.2?}", asked_at.elapsed());
    assert!(history(home).lines().next().unwrap().contains("closed"));
    assert!(
        home.saved().unwrap().tick_count > hidden_at,
        "its time passed while it was hidden"
    );
}

#[test]
#[ignore = "needs Xvfb, xdotool and an adapter"]
fn a_plant_grows_unseen() {
    let desktop = Desktop::new();
    let home = &desktop.home;
    let mut garden = plain_garden();
    // Sown now, so that it is minutes from ready.
    garden.garden.tiles[9]
        .plant
        .as_mut()
        .unwrap()
        .planted_at_tick = 0;
    home.import(&garden);
    let stage_in = |saved: &Payload| {
        let snapshot = Session::restore(&BOOK, saved).unwrap().snapshot();
        snapshot.plants().next().unwrap().1.stage
    };
    let window = desktop.open();
    window.manage("windowminimize", "");
    eventually("a save on hiding", || {
        history(home).contains("hidden").then_some(())
    });
    assert_ne!(stage_in(&home.saved().unwrap()), Stage::Ready);

    desktop.set_clock_ahead(200);
    // Nothing touches the window, so this save is made while it is still hidden.
    saved_when(home, "the plant ready", |saved| {
        stage_in(saved) == Stage::Ready
    });
    window.close();
}
