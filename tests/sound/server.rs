//! A private PulseAudio server whose one sink plays to nothing, and a recording of that sink.

use std::{
    f32::consts::TAU,
    fs::{self, File},
    process::{Command, Stdio},
};

use crate::support::{Home, desktop::Process, eventually};

const RATE_HZ: usize = 8000;
/// A quarter of a second.
const MOMENT: usize = RATE_HZ / 4;

pub(super) struct Server<'a> {
    home: &'a Home,
    recorder: Option<Process>,
    _process: Process,
}

/// Points a command at the server in `home`, and at no other.
pub(super) fn attach(mut command: Command, home: &Home) -> Command {
    command
        .env(
            "PULSE_SERVER",
            format!("unix:{}", home.path("pulse-socket").display()),
        )
        .env("PULSE_COOKIE", home.path("pulse-cookie"));
    command
}

fn tool(program: &str, arguments: &str, home: &Home) -> Command {
    let mut command = Command::new(program);
    command
        .args(arguments.split_whitespace())
        .env_remove("DISPLAY")
        .stderr(Stdio::null());
    for folder in ["HOME", "XDG_CONFIG_HOME", "XDG_RUNTIME_DIR"] {
        command.env(folder, home.path(""));
    }
    for bus in ["DBUS_SESSION_BUS_ADDRESS", "DBUS_SYSTEM_BUS_ADDRESS"] {
        command.env(bus, "disabled:");
    }
    attach(command, home)
}

impl<'a> Server<'a> {
    /// `sink` gives the sink's format, rate and channels, as PulseAudio spells them.
    pub(super) fn start(home: &'a Home, sink: &str) -> Self {
        home.write("pulse-cookie", [0; 256]);
        let protocol = format!(
            "--load=module-native-protocol-unix socket='{}' auth-cookie='{}'",
            home.path("pulse-socket").display(),
            home.path("pulse-cookie").display(),
        );
        let options = "-n --daemonize=no --exit-idle-time=-1 --use-pid-file=no --disable-shm --realtime=no --high-priority=no";
        let process = Process(
            tool("pulseaudio", options, home)
                .arg(protocol)
                .spawn()
                .unwrap(),
        );
        let mut server = Self {
            home,
            recorder: None,
            _process: process,
        };
        eventually("the sound server", || server.control("info"));
        server.plug_in(sink);
        server
    }

    fn control(&self, arguments: &str) -> Option<String> {
        let output = tool("pactl", arguments, self.home).output().unwrap();
        output
            .status
            .success()
            .then(|| String::from_utf8(output.stdout).unwrap())
    }

    /// Adds the sink, and starts a new recording.
    pub(super) fn plug_in(&mut self, sink: &str) {
        // With rewinds, an idle null sink works two seconds ahead.
        self.control(&format!(
            "load-module module-null-sink sink_name=null norewinds=1 {sink}"
        ))
        .unwrap();
        let options = format!(
            "-d null.monitor --format=s16le --rate={RATE_HZ} --channels=1 --latency-msec=50"
        );
        let recording = File::create(self.home.path("recording")).unwrap();
        self.recorder = Some(Process(
            tool("parec", &options, self.home)
                .stdout(recording)
                .spawn()
                .unwrap(),
        ));
    }

    pub(super) fn unplug(&mut self) {
        self.recorder = None;
        self.control("unload-module module-null-sink").unwrap();
    }

    pub(super) fn streams(&self) -> usize {
        self.control("list short sink-inputs")
            .unwrap()
            .lines()
            .count()
    }

    pub(super) fn connections_from_the_game(&self) -> usize {
        self.control("list clients")
            .unwrap()
            .matches("application.name = \"cpal")
            .count()
    }

    pub(super) fn recording(&self) -> Vec<i16> {
        let bytes = fs::read(self.home.path("recording")).unwrap();
        bytes
            .as_chunks()
            .0
            .iter()
            .copied()
            .map(i16::from_le_bytes)
            .collect()
    }

    /// Returns once this many more seconds have been recorded.
    pub(super) fn listen_for(&self, seconds: usize) {
        let length = self.recording().len() + seconds * RATE_HZ;
        eventually("the recording grow", || {
            (self.recording().len() >= length).then_some(())
        });
    }

    /// The first moment of the recording, from now on, of which `holds` is true.
    #[track_caller]
    pub(super) fn until(&self, what: &str, holds: impl Fn(&[i16]) -> bool) -> Vec<i16> {
        let start = self.recording().len();
        eventually(what, || {
            let recording = self.recording();
            let latest = recording[start..].last_chunk::<MOMENT>()?;
            holds(latest).then(|| latest.to_vec())
        })
    }
}

/// The amplitude of one frequency in a recording, as a share of full scale.
pub(super) fn amplitude(samples: &[i16], hz: f32) -> f32 {
    let (mut x, mut y) = (0.0, 0.0);
    for (frame, &sample) in samples.iter().enumerate() {
        let (sin, cos) = (TAU * hz * frame as f32 / RATE_HZ as f32).sin_cos();
        x += f32::from(sample) * cos;
        y += f32::from(sample) * sin;
    }
    x.hypot(y) / 16384.0 / samples.len() as f32
}
