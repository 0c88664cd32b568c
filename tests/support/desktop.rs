//! A private X server with a window manager, and the real game in a window on it.

use std::{
    fs,
    io::{BufRead, BufReader},
    process::{Child, Command, Stdio},
    sync::{Mutex, MutexGuard, PoisonError},
};

use glam::{IVec2, UVec2, Vec2};

use super::{Home, eventually, image::Image};

pub(crate) const SCREEN_PX: UVec2 = UVec2::new(1400, 900);
/// The colour of Weston's kiosk with no program in it.
const BARE_COMPOSITOR: u32 = 0x7f7f7f;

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
        Self::with_screen(SCREEN_PX)
    }

    pub(crate) fn with_screen(size_px: UVec2) -> Self {
        let turn = ONE_AT_A_TIME.lock().unwrap_or_else(PoisonError::into_inner);
        let arguments = [
            "-displayfd",
            "1",
            "-screen",
            "0",
            &format!("{}x{}x24", size_px.x, size_px.y),
            "-nolisten",
            "tcp",
            "-noreset",
            // No key repeats, however long a busy machine keeps xdotool from letting go of it.
            "-r",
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

    /// Gives the desktop a scale that can be changed, and returns the means to change it. A game
    /// follows it if started afterwards, and without `WINIT_X11_SCALE_FACTOR`.
    pub(crate) fn scale_setter(&self) -> impl Fn(f32) {
        let write = |scale: f32| {
            self.home.write(
                ".xsettingsd",
                format!("Xft/DPI {}\n", scale * 96.0 * 1024.0),
            )
        };
        write(1.0);
        let daemon = Process(self.program("xsettingsd").spawn().unwrap());
        eventually("the settings", || self.try_tool("dump_xsettings", &[]));
        move |scale| {
            write(scale);
            daemon.signal("HUP");
        }
    }

    /// The game with no false clock, which would read a file at every look at the time.
    pub(crate) fn command_in_true_time(&self) -> Command {
        let mut command = self.home.command();
        command
            .env("DISPLAY", &self.display)
            .env("WINIT_X11_SCALE_FACTOR", "1");
        command
    }

    /// The game as [`Desktop::open`] starts it.
    pub(crate) fn command(&self) -> Command {
        let mut command = self.command_in_true_time();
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
    pub(crate) fn open_with(&self, command: Command) -> Window<'_> {
        let window = self.open_small(command);
        window.until_drawn();
        window
    }

    /// Returns once it has the focus, and leaves the pointer where it is.
    pub(crate) fn open_small(&self, mut command: Command) -> Window<'_> {
        let mut process = Process(command.spawn().unwrap());
        Window {
            desktop: self,
            id: self.activate("The Last Garden", &mut process),
            process,
            _compositor: None,
        }
    }

    /// The game fills a Wayland compositor, whose own window on this desktop stands for it.
    pub(crate) fn open_on_wayland(&self, mut command: Command) -> Window<'_> {
        let mut weston = self.program("weston");
        weston
            .args(["--backend=x11-backend.so", "--use-pixman", "--no-config"])
            .args(["--shell=kiosk-shell.so", "--width=1280", "--height=720"])
            .arg("--socket=wayland")
            .env("XDG_RUNTIME_DIR", self.home.path(""));
        let socket = self.home.path("wayland");
        fs::remove_file(&socket).ok();
        let mut compositor = Process(weston.spawn().unwrap());
        let id = self.activate("Weston Compositor", &mut compositor);
        eventually("the compositor", || socket.exists().then_some(()));
        command.env_remove("DISPLAY").env("WAYLAND_DISPLAY", socket);
        let window = Window {
            desktop: self,
            id,
            process: Process(command.spawn().unwrap()),
            _compositor: Some(compositor),
        };
        // The pointer is drawn into the compositor's picture, so a blank one has several colours.
        window.until("the game", |image| {
            image.at(Vec2::new(100.0, 100.0)) != BARE_COMPOSITOR
        });
        // Weston learns where the pointer is only when it comes in from outside.
        self.tool("xdotool", "mousemove 0 0");
        window.until_drawn();
        window
    }

    /// Another program's window, in front and with the focus, at a geometry such as `80x60+0+0`.
    pub(crate) fn open_another(&self, geometry: &str) -> Process {
        let mut other = self.program("xmessage");
        other.args(["-geometry", geometry, "-title", geometry, "."]);
        let mut other = Process(other.spawn().unwrap());
        self.activate(geometry, &mut other);
        other
    }

    /// A task bar, which keeps this much of the foot of the screen for itself.
    pub(crate) fn open_panel(&self, height_px: u32) -> Process {
        let geometry = "60x20+0-0";
        let panel = self.open_another(geometry);
        let strut = format!("-f _NET_WM_STRUT 32c -set _NET_WM_STRUT 0,0,0,{height_px}");
        let work_area = || self.tool("xprop", "-root _NET_WORKAREA");
        let before = work_area();
        self.tool("xprop", &format!("-name {geometry} {strut}"));
        eventually("the work area shrink", || {
            (work_area() != before).then_some(())
        });
        panel
    }

    pub(crate) fn program(&self, name: &str) -> Command {
        let mut command = Command::new(name);
        command
            .env("DISPLAY", &self.display)
            .env("HOME", self.home.path(""))
            .stdout(Stdio::null())
            .stderr(Stdio::null());
        command
    }

    /// Gives the focus to the window whose title has this in it, and returns its id.
    fn activate(&self, title: &str, owner: &mut Process) -> String {
        eventually(title, || {
            assert_eq!(owner.0.try_wait().unwrap(), None, "{title} never opened");
            let listed = String::from_utf8(self.try_tool("wmctrl", &["-l"])?).unwrap();
            let found = listed.lines().find(|line| line.contains(title))?;
            let id = u32::from_str_radix(&found[2..10], 16).unwrap().to_string();
            self.try_tool("xdotool", &["windowactivate", &id])?;
            let focused = self.try_tool("xdotool", &["getwindowfocus"])?;
            (focused.trim_ascii() == id.as_bytes()).then_some(id)
        })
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
    pub(crate) id: String,
    pub(crate) process: Process,
    _compositor: Option<Process>,
}

impl Window<'_> {
    fn until_drawn(&self) {
        self.point_at(Vec2::new(2.0, 300.0));
        self.until("the first frame", |image| !image.is_blank());
    }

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

    /// Runs an xdotool command once for each of these arguments, with no pause between.
    pub(crate) fn manage_quickly(&self, command: &str, each: impl Iterator<Item = String>) {
        let chain = each.map(|arguments| format!("{command} {} {arguments} ", self.id));
        self.desktop.tool("xdotool", &chain.collect::<String>());
    }

    /// Whether the window manager has a say in the window's size.
    pub(crate) fn set_managed(&self, managed: bool) {
        let command = format!("set_window --overrideredirect {}", u8::from(!managed));
        self.manage(&command, "");
    }

    pub(crate) fn set_maximised(&self, maximised: bool) {
        self.set_state("maximized_vert,maximized_horz", maximised);
    }

    /// As the window manager's own keys and menus do.
    pub(crate) fn set_state(&self, states: &str, on: bool) {
        let change = if on { "add" } else { "remove" };
        self.desktop
            .tool("wmctrl", &format!("-i -r {} -b {change},{states}", self.id));
    }

    #[track_caller]
    pub(crate) fn until_focused(&self, has_focus: bool) {
        eventually("the focus move", || {
            let focused = self.desktop.try_tool("xdotool", &["getwindowfocus"])?;
            ((focused.trim_ascii() == self.id.as_bytes()) == has_focus).then_some(())
        });
    }

    /// The top left and the size, inside the frame.
    pub(crate) fn bounds_px(&self) -> (IVec2, UVec2) {
        let said = self.desktop.tool("xwininfo", &format!("-id {}", self.id));
        let said = String::from_utf8(said).unwrap();
        let [x, y, width, height] =
            ["upper-left X:", "upper-left Y:", "Width:", "Height:"].map(|name| {
                let after = said.split_once(name).unwrap().1;
                after.split_whitespace().next().unwrap().parse().unwrap()
            });
        (IVec2::new(x, y), IVec2::new(width, height).as_uvec2())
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
