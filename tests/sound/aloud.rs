//! The real game in a real window, recorded from a sound server.

use std::{
    fs::{self, File},
    process::Command,
    thread,
    time::{Duration, Instant},
};

use last_garden_save::{Look, Settings};

use super::{
    peak,
    server::{Server, amplitude, attach},
};
use crate::support::{
    Home,
    desktop::{Desktop, Window},
    eventually,
    screen_reader::ScreenReader,
};

const USUAL_SINK: &str = "format=s16le rate=44100 channels=2";

fn is_heard(samples: &[i16]) -> bool {
    peak(samples) > 0.001
}

fn is_silent(samples: &[i16]) -> bool {
    peak(samples) == 0.0
}

#[track_caller]
fn settings_when(home: &Home, what: &str, holds: impl Fn(&Settings) -> bool) -> Settings {
    eventually(what, || {
        home.saved().map(|saved| saved.settings).filter(&holds)
    })
}

#[track_caller]
fn expect_the_sound_back(server: &Server) {
    let start = Instant::now();
    server.until("the sound come back", is_heard);
    assert!(
        start.elapsed() < Duration::from_secs(5),
        "{:?}",
        start.elapsed()
    );
}

fn begin_steady_tones(desktop: &Desktop, game: Command) -> (Server<'_>, Window<'_>) {
    let home = &desktop.home;
    home.write(
        "steady/assets/sound/01-soil.yaml",
        include_str!("steady.yaml"),
    );
    let server = Server::start(home, USUAL_SINK);
    let mut command = attach(game, home);
    command.args(["--files", "steady"]);
    let window = desktop.open_with(command);
    window.press("Return");
    (server, window)
}

#[test]
#[ignore = "needs PulseAudio, Xvfb, xdotool and an adapter"]
fn the_sound_starts_at_begin_and_outlasts_its_device() {
    let desktop = Desktop::new();
    let home = &desktop.home;
    let server = Server::start(home, USUAL_SINK);
    let window = desktop.open_with(attach(desktop.command(), home));
    window.press("x");
    server.listen_for(2);
    assert!(is_silent(&server.recording()));
    assert_eq!(server.connections_from_the_game(), 0);
    window.press("Return");
    server.until("the chord at Begin", |samples| peak(samples) > 0.03);

    drop(server);
    let mut server = Server::start(home, "format=float32le rate=96000 channels=6");
    expect_the_sound_back(&server);

    server.unplug();
    // Long enough for the game to look for another twice.
    thread::sleep(Duration::from_millis(2500));
    server.plug_in("format=ulaw rate=8000 channels=1");
    expect_the_sound_back(&server);
    assert_eq!(
        (server.streams(), server.connections_from_the_game()),
        (1, 1)
    );
    window.close();
}

#[test]
#[ignore = "needs PulseAudio, Xvfb, xdotool, D-Bus, AT-SPI and an adapter"]
fn each_slider_moves_its_own_bus_and_mute_moves_all() {
    let desktop = Desktop::new();
    let home = &desktop.home;
    let mut reader = ScreenReader::start(&desktop);
    let (server, window) = begin_steady_tones(&desktop, reader.attach(desktop.command()));

    let buses = |samples: &[i16]| [220.0, 440.0, 880.0].map(|hz| amplitude(samples, hz));
    let agree = |these: [f32; 3], those: [f32; 3]| {
        (0..3).all(|bus| (these[bus] / those[bus] - 1.0).abs() < 0.03)
    };
    let mut expected = eventually("three steady tones", || {
        let [first, second] = [(); 2].map(|()| buses(&server.until("sound", is_heard)));
        (agree(first, second) && first.iter().all(|&level| level > 0.02)).then_some(first)
    });
    let volumes = |saved: &Settings| [saved.music_volume, saved.ambient_volume, saved.sfx_volume];
    reader.open_settings(&window, "Sound");
    let sliders = [
        ("Music", 0.7, 0.5),
        ("Ambience", 0.5, 0.3),
        ("Effects", 0.8, 0.6),
    ];
    for (bus, (name, from, to)) in sliders.into_iter().enumerate() {
        reader.tab_to(&window, name);
        window.press("Left Left Left Left");
        settings_when(home, "the slider saved", |saved| {
            (volumes(saved)[bus] - to).abs() < 0.01
        });
        expected[bus] *= (to / from).powi(2);
        server.until("one bus alone turned down", |samples| {
            agree(buses(samples), expected)
        });
    }

    window.press("Escape m");
    server.until("silence", is_silent);
    settings_when(home, "mute saved", |saved| saved.muted);
    eventually("the stream close", || (server.streams() == 0).then_some(()));
    window.press("m");
    expect_the_sound_back(&server);
    window.close();
}

#[test]
#[ignore = "needs PulseAudio, Xvfb, xdotool and an adapter"]
fn a_saved_score_takes_over_and_a_broken_one_does_not() {
    let desktop = Desktop::new();
    let (home, path) = (&desktop.home, "steady/assets/sound/01-soil.yaml");
    let mut game = desktop.command_in_true_time();
    game.stderr(File::create(home.path("log")).unwrap());
    let (server, window) = begin_steady_tones(&desktop, game);
    let only = |heard, gone| {
        move |samples: &[i16]| amplitude(samples, heard) > 0.02 && amplitude(samples, gone) < 0.005
    };
    server.until("the bass on A3", only(220.0, 110.0));
    home.write(
        path,
        include_str!("steady.yaml").replace("near: A3", "near: A2"),
    );
    server.until("the bass on A2", only(110.0, 220.0));

    home.write(path, "music: [");
    let log = || fs::read_to_string(home.path("log")).unwrap();
    eventually("the fault", || {
        log().contains("01-soil.yaml:1:").then_some(())
    });
    server.until("the bass still on A2", only(110.0, 220.0));
    eventually("one stream", || (server.streams() == 1).then_some(()));
    window.close();
}

#[test]
#[ignore = "needs PulseAudio, Xvfb, xdotool and an adapter"]
fn the_sound_fades_as_the_game_closes() {
    let desktop = Desktop::new();
    let (server, window) = begin_steady_tones(&desktop, desktop.command());
    server.until("the tones", |samples| peak(samples) > 0.1);
    window.close();
    server.until("silence after closing", is_silent);
    let recording = server.recording();
    let end = recording.iter().rposition(|&sample| sample != 0).unwrap();
    let last = peak(&recording[end - 80..end]);
    assert!(last < 0.02, "the sound was cut off at {last}");
}

#[test]
#[ignore = "needs PulseAudio, Xvfb, xdotool and an adapter"]
fn a_returning_player_with_no_device_is_not_bothered_until_there_is_one() {
    let desktop = Desktop::new();
    let home = &desktop.home;
    home.simulate("--export garden.txt", "wait 1");
    let mut garden = home.read_copy("garden.txt");
    garden.settings.look = Look::Plain;
    garden.settings.silent_when_unfocused = true;
    home.import(&garden);
    home.write("no-alsa.conf", "");
    let mut command = attach(desktop.command(), home);
    command.stderr(File::create(home.path("log")).unwrap());
    let window = desktop.open_with(command);
    let log = || fs::read_to_string(home.path("log")).unwrap();
    assert!(
        !log().contains("no sound"),
        "nothing is opened before the first input"
    );
    window.press("x");
    let said = eventually("the lack noted", || {
        Some(log()).filter(|log| log.contains("no sound"))
    });
    // Long enough for the game to look again twice.
    thread::sleep(Duration::from_millis(2500));
    assert_eq!(log(), said);

    let server = Server::start(home, USUAL_SINK);
    expect_the_sound_back(&server);
    window.manage("windowminimize", "");
    server.until("silence while unfocused", is_silent);
    window.manage("windowactivate", "");
    server.until("sound with the focus", is_heard);
    window.close();
}
