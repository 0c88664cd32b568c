//! A private X server with a window manager, and the real game in a window on it.

use std::{
    fs,
    io::{BufRead, BufReader},
    process::{Child, Command, Stdio},
    sync::{Mutex, MutexGuard, PoisonError},
};

use glam::Vec2;

use super::{Home, eventually, image::Image};

/// Software rendering takes every core, so windows take turns.
static ONE_AT_A_TIME: Mutex<()> = Mutex::new(());

/// A process that ends with the test, however the test ends.
#[derive(Debug)]
pub(crate) struct Process(pub(crate) Child);

impl Process {
    pub(crate) fn signal(&self, name: &str) {
        Command::new("kill")
            .args(["-s", name, &self.0.id().to_string()])
            .status()
            .unwrap();
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.0.kill().ok();
        self.0.wait().ok();
    }
}

#[derive(Debug)]
pub(crate) struct Desktop {
    pub(crate) home: Home,
    display: String,
    _manager: Process,
    server: Process,
    _turn: MutexGuard<'static, ()>,
}

impl Drop for Desktop {
    /// Asked politely, the server removes its socket.
    fn drop(&mut self) {
        self.server.signal("TERM");
        self.server.0.wait().ok();
    }
}

impl Desktop {
    pub(crate) fn new() -> Self {
        let turn = ONE_AT_A_TIME.lock().unwrap_or_else(PoisonError::into_inner);
        let arguments = [
            "-displayfd",
            "1",
            "-screen",
            "0",
            "1400x900x24",
            "-nolisten",
            "tcp",
            "-noreset",
        ];
        let mut server = Process(
            Command::new("Xvfb")
                .args(arguments)
                .stdout(Stdio::piped())
                .stderr(Stdio::null())
                .spawn()
                .unwrap(),
        );
        let display = format!(
            ":{}",
            BufReader::new(server.0.stdout.take().unwrap())
                .lines()
                .next()
                .unwrap()
                .unwrap()
        );
        let home = Home::new();
        let mut manager = Command::new("openbox");
        manager
            .env("DISPLAY", &display)
            .env("HOME", home.path(""))
            .stdout(Stdio::null())
            .stderr(Stdio::null());
        let desktop = Self {
            home,
            display,
            _manager: Process(manager.spawn().unwrap()),
            server,
            _turn: turn,
        };
        eventually("the window manager", || desktop.try_tool("wmctrl", &["-m"]));
        desktop.set_clock_ahead(0);
        desktop
    }

    /// Moves the game's wall clock, at once, to this far from the true time.
    pub(crate) fn set_clock_ahead(&self, seconds: i64) {
        self.home.write("clock.new", format!("{seconds:+}"));
        fs::rename(self.home.path("clock.new"), self.home.path("clock")).unwrap();
    }

    /// The game as [`Desktop::open`] starts it.
    pub(crate) fn command(&self) -> Command {
        let mut command = self.home.command();
        command
            .env("DISPLAY", &self.display)
            .env("WINIT_X11_SCALE_FACTOR", "1");
        command
            .env("LD_PRELOAD", "/usr/$LIB/faketime/libfaketimeMT.so.1")
            .env("FAKETIME_TIMESTAMP_FILE", self.home.path("clock"));
        command
            .env("FAKETIME_NO_CACHE", "1")
            .env("DONT_FAKE_MONOTONIC", "1");
        command
    }

    pub(crate) fn open(&self) -> Window<'_> {
        self.open_with(self.command())
    }

    /// Returns once the window has the focus and shows more than one colour.
    pub(crate) fn open_with(&self, mut command: Command) -> Window<'_> {
        let process = Process(command.spawn().unwrap());
        let search = [
            "search",
            "--onlyvisible",
            "--name",
            "^The Last Garden$",
            "windowactivate",
            "--sync",
            "getactivewindow",
        ];
        let id = String::from_utf8(eventually("the window", || {
            self.try_tool("xdotool", &search)
        }))
        .unwrap();
        let window = Window {
            desktop: self,
            id: id.trim().into(),
            process,
        };
        window.point_at(Vec2::new(2.0, 400.0));
        window.until("the first frame", |image| !image.is_blank());
        window
    }

    fn try_tool(&self, program: &str, arguments: &[&str]) -> Option<Vec<u8>> {
        let output = Command::new(program)
            .args(arguments)
            .env("DISPLAY", &self.display)
            .output()
            .unwrap();
        output.status.success().then_some(output.stdout)
    }

    #[track_caller]
    pub(crate) fn tool(&self, program: &str, arguments: &str) -> Vec<u8> {
        let output = self.try_tool(program, &arguments.split_whitespace().collect::<Vec<_>>());
        output.unwrap_or_else(|| panic!("{program} {arguments} failed"))
    }
}

#[derive(Debug)]
pub(crate) struct Window<'a> {
    desktop: &'a Desktop,
    id: String,
    pub(crate) process: Process,
}

impl Window<'_> {
    /// Presses these space-separated keys in turn.
    pub(crate) fn press(&self, keys: &str) {
        self.desktop.tool("xdotool", &format!("key {keys}"));
    }

    pub(crate) fn point_at(&self, point: Vec2) {
        self.desktop.tool(
            "xdotool",
            &format!(
                "mousemove --window {} {:.0} {:.0}",
                self.id, point.x, point.y
            ),
        );
    }

    pub(crate) fn click(&self, point: Vec2) {
        self.point_at(point);
        self.desktop.tool("xdotool", "click 1");
    }

    /// Runs an xdotool command, such as `windowminimize`, on this window.
    pub(crate) fn manage(&self, command: &str, arguments: &str) {
        self.desktop
            .tool("xdotool", &format!("{command} {} {arguments}", self.id));
    }

    pub(crate) fn picture(&self) -> Image {
        Image::from_png(&self.desktop.tool(
            "import",
            &format!(
                "-silent -window {} -define png:compression-level=0 png24:-",
                self.id
            ),
        ))
    }

    /// The first picture of which `holds` is true.
    #[track_caller]
    pub(crate) fn until(&self, what: &str, holds: impl Fn(&Image) -> bool) -> Image {
        eventually(what, || Some(self.picture()).filter(&holds))
    }

    /// Closes it as the window manager's button does, and expects a clean exit.
    pub(crate) fn close(self) {
        self.desktop.tool("wmctrl", &format!("-i -c {}", self.id));
        self.expect_clean_exit();
    }

    pub(crate) fn expect_clean_exit(mut self) {
        assert_eq!(
            eventually("the game exit", || self.process.0.try_wait().unwrap()).code(),
            Some(0)
        );
    }
}
