//! The real game in a real window, played with xdotool.

mod cards;
mod companion;
mod devices;
mod driver;
mod fonts;
mod hands;
mod languages;
mod neighbour;
mod platforms;
mod profiling;
mod reader;
mod show;
mod sizes;

use std::{fs, os::unix::fs::PermissionsExt, sync::Arc, time::Duration};

use glam::{UVec2, Vec2};
use last_garden_playtest::{FirstAnswers, Player, Warden};
use last_garden_protocol::{Look, PlotIndex, Snapshot, watch::Steps};
use last_garden_render::Rect;
use last_garden_runtime::{Clock, Session, SystemClock};
use last_garden_save::{self as save, Payload};
use last_garden_scene::{Art, FrameBuilder, Pace, View};

use crate::support::{
    BOOK, CONTENT, Home, desktop::Desktop, eventually, image::Image, screen_reader::ScreenReader,
};

const WINDOW: UVec2 = UVec2::new(1280, 720);
const BEGIN: Vec2 = Vec2::new(640.0, 209.0);
const PLAIN_GROUND: u32 = 0x1a1a1a;
const PLAIN_PANEL: u32 = 0x2a2a2e;

fn plot_rect(look: Look, size_px: UVec2, plot: usize) -> Rect {
    let mut scene = FrameBuilder::new(
        Arc::new(Art::load(&last_garden::built_in_files(), &CONTENT).unwrap()),
        Pace::Software,
    );
    let snapshot = Snapshot::default();
    let mut view = View::new(&snapshot, size_px, Duration::ZERO);
    view.look = look;
    scene.frame(&view);
    scene.layout().plot_rect(PlotIndex::try_from(plot).unwrap())
}

fn plain_garden() -> Payload {
    let mut payload = Session::start(&BOOK, SystemClock.now()).payload();
    payload.settings.look = save::Look::Plain;
    payload
}

#[track_caller]
fn saved_when(home: &Home, what: &str, holds: impl Fn(&Payload) -> bool) -> Payload {
    eventually(what, || home.saved().filter(&holds))
}

fn is_sown(payload: &Payload, plot: usize) -> bool {
    payload.garden.tiles[plot]
        .plant
        .as_ref()
        .is_some_and(|plant| plant.plant_type_id == "rosemary")
}

/// Whether an overlay lies over the middle of the plain look's picture.
fn shows_overlay(image: &Image) -> bool {
    let across = (400..880).filter(|&x| image.at(Vec2::new(x as f32, 360.0)) == PLAIN_PANEL);
    across.count() > 160
}

fn history(home: &Home) -> String {
    home.run("save list").ok()
}

#[test]
#[ignore = "needs Xvfb, xdotool and an adapter"]
fn a_first_visit_and_a_return_by_mouse() {
    let desktop = Desktop::new();
    let (home, plot) = (&desktop.home, plot_rect(Look::Watercolour, WINDOW, 14));
    let title = Rect::centred(Vec2::new(640.0, 106.0), Vec2::new(400.0, 50.0));
    let window = desktop.open();
    let with_title = window.until("the title", |image| {
        (440..840).any(|x| image.at(Vec2::new(x as f32, 111.0)) < 0x50_0000)
    });
    assert_eq!(home.saved(), None, "nothing is saved before Begin");
    window.click(BEGIN);
    saved_when(home, "the new garden", |saved| is_sown(saved, 9));
    let bare = window.until("Begin go", |image| {
        image.changed_share(&with_title, title) > 0.05
    });

    window.click(plot.centre());
    window.click(Vec2::new(plot.centre().x, plot.min.y - 130.0));
    saved_when(home, "the sowing", |saved| is_sown(saved, 14));
    window.point_at(Vec2::new(2.0, 400.0));
    let foliage = Rect::centred(plot.centre() - Vec2::new(0.0, 30.0), Vec2::splat(60.0));
    desktop.set_clock_ahead(125);
    window.until("a grown plant", |image| {
        image.changed_share(&bare, foliage) > 0.25
    });
    saved_when(home, "it ripen", |saved| saved.tick_count > 620);

    window.click(plot.centre());
    let harvested = saved_when(home, "the harvest", |saved| !is_sown(saved, 14));
    assert_eq!(
        (harvested.pigment.as_str(), harvested.reveal_queue.len()),
        ("10", 1)
    );
    window.close();
    assert!(history(home).lines().next().unwrap().contains("closed"));

    desktop.set_clock_ahead(250);
    let window = desktop.open();
    let returned = saved_when(home, "the time away", |saved| {
        saved.tick_count >= harvested.tick_count + 600
    });
    assert_eq!(
        returned.reveal_queue, harvested.reveal_queue,
        "an unread page is there again"
    );
    // With Begin in the way, this would not reach the page.
    window.press("Return");
    saved_when(home, "the page read", |saved| {
        saved.reveal_queue.is_empty() && saved.pigment == "10"
    });
    window.close();
}

#[test]
#[ignore = "needs Xvfb, xdotool, D-Bus, AT-SPI and an adapter"]
fn a_plant_grows_pulses_and_is_harvested_by_keyboard() {
    let desktop = Desktop::new();
    let home = &desktop.home;
    let mut reader = ScreenReader::start(&desktop);
    let window = desktop.open_with(reader.attach(desktop.command()));
    // Begin, move to plot 5, open the picker and leave it, open it again and sow.
    window.press("Return Right Down Return Escape Return Return");
    saved_when(home, "the sowing", |saved| is_sown(saved, 5));
    reader.open_settings(&window, "Picture");
    reader.tab_to(&window, "Plain, Look");
    window.press("Return Escape");
    let saved = saved_when(home, "the plain look", |saved| {
        saved.settings.look == save::Look::Plain
    });
    assert_eq!(
        saved
            .garden
            .tiles
            .iter()
            .filter(|tile| tile.plant.is_some())
            .count(),
        2
    );

    let centre = plot_rect(Look::Plain, WINDOW, 5).centre();
    let (below, aside) = (centre + Vec2::new(0.0, 22.0), centre + Vec2::new(12.0, 0.0));
    window.until("a sprout", |image| {
        image.at(below) == 0x8aa17a && image.at(centre) == 0x1a1a1a
    });
    desktop.set_clock_ahead(45);
    window.until("a stem", |image| {
        image.at(centre) == 0x5d7651 && image.at(aside) == 0x1a1a1a
    });
    window.close();

    desktop.set_clock_ahead(130);
    let window = desktop.open();
    // The disc is b6c7a8 over 1a1a1a, at an opacity from 0.7 to 1.
    let green = |image: &Image| image.at(aside) >> 8 & 0xff;
    window.until("the pulse at its height", |image| {
        (0xbd..=0xc7).contains(&green(image))
    });
    window.until("the pulse at its ebb", |image| {
        (0x92..=0x9d).contains(&green(image))
    });
    window.press("Right Down Return");
    let saved = saved_when(home, "the harvest", |saved| !is_sown(saved, 5));
    assert_eq!(saved.harvested_fragment_ids, ["season1.soil.low-shelf"]);
    window.until("the page", shows_overlay);
    window.press("Escape");
    window.until("an empty plot", |image| image.at(aside) == 0x1a1a1a);
    window.close();
}

#[test]
#[ignore = "needs Xvfb, xdotool and an adapter"]
fn it_saves_when_hidden_or_signalled_and_keeps_others_out() {
    let desktop = Desktop::new();
    let home = &desktop.home;
    home.import(&plain_garden());
    let window = desktop.open();
    home.run("save import import.txt")
        .refused(1, "already open");
    let second = desktop.command().output().unwrap();
    assert_eq!(second.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&second.stderr).contains("already open"));

    window.manage("windowminimize", "");
    eventually("a save on hiding", || {
        history(home).contains("hidden").then_some(())
    });
    desktop.set_clock_ahead(8 * 3600);
    let slept = saved_when(home, "the night", |saved| saved.offline_events.is_some());
    assert!(
        (144_000..145_000).contains(&slept.tick_count),
        "{}",
        slept.tick_count
    );
    window.process.signal("TERM");
    window.expect_clean_exit();
    assert!(history(home).lines().next().unwrap().contains("signal"));

    let window = desktop.open();
    window.until("the letter", shows_overlay);
    window.press("Return");
    saved_when(home, "the letter read", |saved| saved.letters_read == 1);
    window.process.signal("INT");
    window.expect_clean_exit();
}

#[test]
#[ignore = "needs Xvfb, xdotool, D-Bus, AT-SPI and an adapter"]
fn copies_go_through_the_clipboard_and_files_and_undo_a_fresh_start() {
    let desktop = Desktop::new();
    let home = &desktop.home;
    home.import(&Payload {
        pigment: "777".into(),
        ..plain_garden()
    });
    // Stands in for the system's file chooser, and always chooses the same file.
    home.write(
        "bin/zenity",
        format!("#!/bin/sh\necho '{}'\n", home.path("chosen").display()),
    );
    fs::set_permissions(home.path("bin/zenity"), fs::Permissions::from_mode(0o755)).unwrap();
    let mut reader = ScreenReader::start(&desktop);
    let mut command = reader.attach(desktop.command_in_true_time());
    command.env("PATH", home.path("bin"));
    let window = desktop.open_with(command);
    let choose = |reader: &mut ScreenReader, name| {
        reader.tab_to(&window, name);
        window.press("Return");
    };

    reader.open_settings(&window, "Your garden");
    choose(&mut reader, "To a file");
    choose(&mut reader, "To the clipboard");
    window.press("Escape");
    eventually("the file", || {
        save::copy::decode(&fs::read(home.path("chosen")).ok()?, 0).ok()
    });
    for restore in ["From the clipboard", "From a file"] {
        reader.open_settings(&window, "Your garden");
        choose(&mut reader, "Begin again");
        reader.until_focused("Cancel");
        choose(&mut reader, "Begin again");
        saved_when(home, "a new garden", |saved| saved.pigment == "0");

        reader.open_settings(&window, "Your garden");
        choose(&mut reader, restore);
        saved_when(home, "the old garden", |saved| saved.pigment == "777");
    }
    window.close();
    assert_eq!(history(home).matches("before-fresh-start").count(), 2);
}

#[test]
#[ignore = "needs Xvfb, xdotool and an adapter"]
fn the_first_meadow_is_lost_from_the_command_and_held_from_the_gate() {
    let desktop = Desktop::new();
    let home = &desktop.home;
    home.import(&plain_garden());
    let mut command = desktop.command_in_true_time();
    command.arg("watch");
    let window = desktop.open_with(command);
    window.press("equal equal equal space");
    // With nothing planted, the first two waves put out every flame.
    saved_when(home, "the first wave end", |saved| {
        saved
            .watch
            .night
            .as_ref()
            .is_some_and(|night| night.waves_held == 1)
    });
    window.press("space");
    window.until("the lantern go out", shows_overlay);
    window.close();

    let mut payload = plain_garden();
    payload.lura_beat_progress.arrived = true;
    payload.tick_count = CONTENT.rules().lura.leans_for.0;
    let mut player = Player::new(
        CONTENT.rules(),
        Session::restore(&BOOK, &payload).unwrap(),
        FirstAnswers::new(),
    );
    let meadow = &CONTENT.rules().watch.meadows[0];
    Warden::Sensible.keep_until(&mut player, &meadow.id, meadow.waves.len() as u32, Steps(0));
    home.import(&player.session().payload());
    let window = desktop.open_with(desktop.command_in_true_time());
    window.press("g Return equal equal equal space");
    window.until("the meadow held", shows_overlay);
    window.press("Return");
    eventually("the meadow recorded", || {
        home.saved().filter(|saved| {
            saved.watch.night.is_none()
                && saved
                    .watch
                    .meadows
                    .get(meadow.id.as_str())
                    .is_some_and(|record| record.held)
        })
    });
    window.close();
}
