//! A fresh folder to run the real executable in.

pub(crate) mod desktop;
pub(crate) mod image;
#[cfg(target_os = "linux")]
pub(crate) mod screen_reader;
pub(crate) mod seal;
pub(crate) mod seeds;

use std::{
    fs,
    io::Write,
    path::{Path, PathBuf},
    process::{Command, Output, Stdio},
    sync::LazyLock,
};

use last_garden_content::{Content, Files};
use last_garden_loader::load_rulebook;
use last_garden_runtime::Rulebook;
use last_garden_save::{Payload, copy};
pub(crate) use last_garden_test_support::eventually;
use serde_json::Value;
use tempfile::TempDir;

pub(crate) static CONTENT: LazyLock<Content> =
    LazyLock::new(|| Content::load(&last_garden::built_in_files()).unwrap());

pub(crate) static BOOK: LazyLock<Rulebook> = LazyLock::new(|| load_rulebook(&CONTENT).unwrap());

/// The same garden, with the way open to the second meadow.
pub(crate) fn first_meadow_held(mut payload: Payload) -> Payload {
    let meadow = &CONTENT.rules().watch.meadows[0];
    let record = last_garden_save::MeadowRecord {
        held: true,
        most_waves: meadow.waves.len() as u32,
    };
    payload.watch.meadows.insert(meadow.id.to_string(), record);
    payload
}

pub(crate) fn checkout() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

/// The same files, with other bytes at `path`.
pub(crate) fn with_file(files: &Files, path: &str, bytes: &[u8]) -> Files {
    Files::new(files.paths().map(|each| {
        let bytes = if each == path {
            bytes.to_vec()
        } else {
            files.bytes(each).unwrap().into_owned()
        };
        (each.to_owned(), bytes.into())
    }))
}

/// The text of a file in the checkout.
pub(crate) fn original(path: &str) -> String {
    fs::read_to_string(checkout().join(path)).unwrap()
}

#[derive(Debug)]
pub(crate) struct Home(TempDir);

#[derive(Debug)]
pub(crate) struct Ran {
    pub(crate) status: Option<i32>,
    pub(crate) stdout: String,
    pub(crate) stderr: String,
}

impl From<Output> for Ran {
    fn from(output: Output) -> Self {
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Self {
            status: output.status.code(),
            stdout: text(output.stdout),
            stderr: text(output.stderr),
        }
    }
}

impl Ran {
    #[track_caller]
    pub(crate) fn ok(self) -> String {
        assert_eq!(self.status, Some(0), "{}", self.stderr);
        self.stdout
    }

    #[track_caller]
    pub(crate) fn refused(self, status: i32, saying: &str) {
        assert_eq!(self.status, Some(status), "{self:?}");
        assert!(
            self.stderr.contains(saying),
            "expected {saying:?} in {:?}",
            self.stderr
        );
    }

    /// Its output, as one JSON value to a line.
    #[track_caller]
    pub(crate) fn json(self) -> Vec<Value> {
        self.ok()
            .lines()
            .map(|line| serde_json::from_str(line).unwrap())
            .collect()
    }
}

impl Home {
    pub(crate) fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    /// Awkward on purpose.
    pub(crate) fn data_dir(&self) -> PathBuf {
        self.path("my garden/κήπος")
    }

    pub(crate) fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), bytes).unwrap();
    }

    /// The executable, cut off from the desktop and the speakers of whoever runs the tests.
    pub(crate) fn command(&self) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_last-garden"));
        command
            .current_dir(self.0.path())
            .arg("--data-dir")
            .arg(self.data_dir());
        command
            .env_remove("DISPLAY")
            .env_remove("WAYLAND_DISPLAY")
            .env("XDG_RUNTIME_DIR", self.0.path());
        command.env(
            "DBUS_SESSION_BUS_ADDRESS",
            format!("unix:path={}", self.path("no-bus").display()),
        );
        command.env(
            "PULSE_SERVER",
            format!("unix:{}", self.path("pulse-socket").display()),
        );
        command.env("LANGUAGE", "en");
        command.env("XDG_STATE_HOME", self.path("state"));
        command.env("ALSA_CONFIG_PATH", self.path("no-alsa.conf"));
        command
    }

    /// Runs the executable with these space-separated arguments.
    pub(crate) fn run(&self, arguments: &str) -> Ran {
        self.run_with(arguments, b"")
    }

    pub(crate) fn run_with(&self, arguments: &str, input: &[u8]) -> Ran {
        let mut command = self.command();
        command
            .args(arguments.split_whitespace())
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        let mut child = command.spawn().unwrap();
        // It may refuse without reading everything.
        child.stdin.take().unwrap().write_all(input).ok();
        child.wait_with_output().unwrap().into()
    }

    /// Plays a script, with `;` for line ends, and returns what each `show` printed.
    pub(crate) fn simulate(&self, options: &str, script: &str) -> Vec<Value> {
        self.run_with(
            &format!("simulate {options}"),
            script.replace(';', "\n").as_bytes(),
        )
        .json()
    }

    pub(crate) fn write_copy(&self, name: &str, payload: &Payload) {
        self.write(name, copy::encode(payload).unwrap());
    }

    pub(crate) fn read_copy(&self, name: &str) -> Payload {
        copy::decode(&fs::read(self.path(name)).unwrap(), 0).unwrap()
    }

    /// The garden in the data folder, if there is one yet.
    pub(crate) fn saved(&self) -> Option<Payload> {
        copy::decode(self.run("save export").stdout.as_bytes(), 0).ok()
    }

    pub(crate) fn import(&self, payload: &Payload) {
        self.write_copy("import.txt", payload);
        self.run("save import import.txt").ok();
    }
}
