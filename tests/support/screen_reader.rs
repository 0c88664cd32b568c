//! A screen reader on a bus of the test's own. It finds the game's controls by their names.

use std::{
    fs,
    io::{BufRead, BufReader, Lines, Write},
    process::{ChildStdout, Command, Stdio},
};

use glam::Vec2;

use super::{
    checkout,
    desktop::{Desktop, Process, Window},
    eventually,
};

const ACCESSIBILITY_SERVICE: &str = "/usr/share/dbus-1/services/org.a11y.Bus.service";
/// More than any overlay has controls.
const MOST_TABS: usize = 40;

#[derive(Debug)]
pub(crate) struct ScreenReader {
    address: String,
    lines: Lines<BufReader<ChildStdout>>,
    heard: Vec<String>,
    process: Process,
    _bus: Process,
}

impl ScreenReader {
    pub(crate) fn start(desktop: &Desktop) -> Self {
        let home = &desktop.home;
        let address = format!("unix:path={}", home.path("bus").display());
        // With no other service, so that the machine's own file chooser is never started.
        home.write(
            "services/org.a11y.Bus.service",
            fs::read(ACCESSIBILITY_SERVICE).unwrap(),
        );
        home.write(
            "bus.conf",
            format!(
                r#"<busconfig>
                    <type>session</type>
                    <listen>{address}</listen>
                    <servicedir>{}</servicedir>
                    <policy context="default">
                        <allow send_destination="*"/><allow receive_sender="*"/><allow own="*"/>
                    </policy>
                </busconfig>"#,
                home.path("services").display()
            ),
        );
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
        bus.args(["--nofork", "--config-file"])
            .arg(home.path("bus.conf"));
        let bus = Process(bus.spawn().unwrap());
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
        let mut python = on_the_bus("/usr/bin/python3");
        python
            .arg(checkout().join("tests/support/screen_reader.py"))
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::inherit());
        let mut process = Process(python.spawn().unwrap());
        let mut reader = Self {
            address,
            lines: BufReader::new(process.0.stdout.take().unwrap()).lines(),
            heard: Vec::new(),
            process,
            _bus: bus,
        };
        // Once it answers, it is listening.
        reader.ask("focused");
        reader
    }

    /// The same command, for a game that this reader can reach.
    pub(crate) fn attach(&self, mut game: Command) -> Command {
        game.env("DBUS_SESSION_BUS_ADDRESS", &self.address)
            .env_remove("AT_SPI_BUS_ADDRESS");
        game
    }

    /// None for an empty answer.
    fn ask(&mut self, request: &str) -> Option<String> {
        writeln!(self.process.0.stdin.as_ref().unwrap(), "{request}").unwrap();
        loop {
            let line = self.lines.next().expect("the reader has stopped").unwrap();
            if let Some(answer) = line.strip_prefix("answer: ") {
                return (!answer.is_empty()).then(|| answer.into());
            }
            println!("{line}");
            self.heard.push(line);
        }
    }

    /// The first line that starts with `start` and has `words` in it, whenever it was heard.
    #[track_caller]
    pub(crate) fn until_heard(&mut self, start: &str, words: &str) -> String {
        eventually(&format!("{start} {words}"), || {
            self.ask("focused");
            let mut heard = self.heard.iter();
            heard
                .find(|line| line.starts_with(start) && line.contains(words))
                .cloned()
        })
    }

    /// Waits until the focus is on a control whose name starts with `name`.
    #[track_caller]
    pub(crate) fn until_focused(&mut self, name: &str) {
        eventually(&format!("the focus on {name}"), || {
            self.ask("focused").filter(|found| found.starts_with(name))
        });
    }

    /// Waits for a button, and gives it the focus as a screen reader does.
    #[track_caller]
    pub(crate) fn focus(&mut self, name: &str) {
        eventually(&format!("the focus on {name}"), || {
            self.ask(&format!("focus {name}"))?;
            self.ask("focused").filter(|found| found.starts_with(name))
        });
    }

    /// Waits for a button, and presses it as a screen reader does.
    #[track_caller]
    pub(crate) fn press(&mut self, name: &str) {
        self.focus(name);
        eventually(name, || self.ask(&format!("press {name}")));
    }

    /// Waits for a button, and says where to click it.
    #[track_caller]
    pub(crate) fn middle_of(&mut self, name: &str) -> Vec2 {
        let answer = eventually(name, || self.ask(&format!("middle {name}")));
        let (x, y) = answer.split_once(' ').unwrap();
        Vec2::new(x.parse().unwrap(), y.parse().unwrap())
    }

    /// Presses Tab until the focus is on `name`. No earlier key may still be about to move it.
    #[track_caller]
    pub(crate) fn tab_to(&mut self, window: &Window<'_>, name: &str) {
        let mut passed = vec![eventually("the focus", || self.ask("focused"))];
        while let Some(last) = passed.last().filter(|last| !last.starts_with(name)) {
            assert!(
                passed.len() < MOST_TABS,
                "Tab never reached {name}: {passed:?}"
            );
            window.press("Tab");
            let next = eventually(&format!("the focus leave {last}"), || {
                self.ask("focused").filter(|found| found != last)
            });
            passed.push(next);
        }
    }

    /// Opens the settings and turns to the tab with this name, by keyboard.
    #[track_caller]
    pub(crate) fn open_settings(&mut self, window: &Window<'_>, tab: &str) {
        window.press("s");
        self.until_focused("Sound, Settings");
        self.tab_to(window, &format!("{tab}, Settings"));
        window.press("Return");
    }
}
