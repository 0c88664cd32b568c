//! A first visit through AT-SPI, on a bus of the test's own.

use std::{
    io::{BufRead, BufReader},
    process::Stdio,
};

use super::saved_when;
use crate::support::{
    checkout,
    desktop::{Desktop, Process},
    eventually,
};

#[test]
#[ignore = "needs Xvfb, xdotool, D-Bus, AT-SPI and an adapter"]
fn a_screen_reader_goes_from_begin_to_a_fragment_read() {
    let desktop = Desktop::new();
    let (home, socket) = (&desktop.home, desktop.home.path("bus"));
    let address = format!("unix:path={}", socket.display());
    let on_the_bus = |name| {
        let mut command = desktop.program(name);
        command
            .env("DBUS_SESSION_BUS_ADDRESS", &address)
            .env("XDG_RUNTIME_DIR", home.path(""))
            .env("GSETTINGS_BACKEND", "memory")
            .env_remove("AT_SPI_BUS_ADDRESS");
        command
    };
    let mut bus = on_the_bus("dbus-daemon");
    bus.args(["--session", "--nofork", "--address", &address]);
    let _bus = Process(bus.spawn().unwrap());
    eventually("the accessibility bus", || {
        let mut enable = on_the_bus("dbus-send");
        enable
            .args(["--print-reply", "--dest=org.a11y.Bus", "/org/a11y/bus"])
            .args([
                "org.freedesktop.DBus.Properties.Set",
                "string:org.a11y.Status",
            ])
            .args(["string:ScreenReaderEnabled", "variant:boolean:true"]);
        enable.status().unwrap().success().then_some(())
    });

    // Debian's bindings are installed for the system's Python alone.
    let mut reader = on_the_bus("/usr/bin/python3");
    reader
        .arg(checkout().join("tests/window/reader.py"))
        .args(["Begin", "Row 1, column 1: An empty plot", "Rosemary"])
        .args(["Row 3, column 2: Rosemary, ready", "Keep it"])
        .stdout(Stdio::piped())
        .stderr(Stdio::inherit());
    let mut reader = Process(reader.spawn().unwrap());
    let mut lines = BufReader::new(reader.0.stdout.take().unwrap()).lines();
    assert_eq!(lines.next().unwrap().unwrap(), "listening");
    let mut game = desktop.command_in_true_time();
    game.env("DBUS_SESSION_BUS_ADDRESS", &address)
        .env_remove("AT_SPI_BUS_ADDRESS");
    let window = desktop.open_with(game);

    let heard = Vec::from_iter(lines.map(Result::unwrap)).join("\n");
    println!("{heard}");
    assert!(reader.0.wait().unwrap().success());
    let page = heard
        .lines()
        .find(|line| line.starts_with("focus: Keep it"));
    assert!(page.unwrap().contains("Thirteen to the dozen"));
    assert!(
        heard
            .lines()
            .any(|line| line.starts_with("said: ") && line.contains("ready"))
    );
    saved_when(home, "the fragment read", |saved| {
        saved.harvested_fragment_ids.len() == 1 && saved.unread_fragment_ids.is_empty()
    });
    window.close();
}
