//! The fence round the simulation. Each guard is run on the real code, and on a copy with a fault
//! planted in it. The fifth guard, that a restored game plays on identically, is in `headless`.

use std::{
    fs,
    path::{Path, PathBuf},
    process::{Command, Output},
};

use serde_json::Value;
use walkdir::WalkDir;

use crate::support::checkout;

const PURE: [&str; 3] = ["engine", "protocol", "sim"];

/// Libraries that tie a crate to a window, GPU, disk or speaker.
const HOST_LIBRARIES: [&str; 7] = [
    "wgpu",
    "winit",
    "egui",
    "egui-wgpu",
    "egui-winit",
    "rusqlite",
    "cpal",
];

/// What each crate may use among this workspace and those libraries. A pure crate's line lists
/// all that it may use. A name followed by `(tests)` may only be a dev-dependency. The root
/// package wires everything together, and has no line.
const ALLOWED: &[(&str, &[&str])] = &[
    ("engine", &["break-eternity-rs", "libm", "thiserror"]),
    ("protocol", &["engine", "serde", "thiserror"]),
    (
        "sim",
        &[
            "engine",
            "protocol",
            "libm",
            "serde",
            "serde_json",
            "serde_path_to_error",
            "thiserror",
            "test-support (tests)",
        ],
    ),
    ("content", &["engine", "protocol"]),
    ("output", &[]),
    ("save", &["rusqlite"]),
    (
        "runtime",
        &["engine", "protocol", "sim", "save", "test-support (tests)"],
    ),
    ("playtest", &["protocol", "runtime", "test-support (tests)"]),
    ("render", &["wgpu"]),
    ("scene", &["protocol", "content", "render"]),
    ("ui", &["protocol", "content", "scene", "egui"]),
    ("test-support", &["content"]),
    ("audio", &["cpal"]),
    (
        "soundtrack",
        &[
            "protocol",
            "content",
            "audio",
            "runtime (tests)",
            "test-support (tests)",
        ],
    ),
    (
        "loader",
        &[
            "protocol",
            "sim",
            "content",
            "render",
            "scene",
            "soundtrack",
            "test-support (tests)",
        ],
    ),
    (
        "compositor",
        &[
            "output",
            "protocol",
            "content",
            "render",
            "scene",
            "ui",
            "loader",
            "wgpu",
            "egui",
            "egui-wgpu",
        ],
    ),
    (
        "scenarios",
        &[
            "protocol",
            "runtime",
            "playtest",
            "scene",
            "ui",
            "compositor",
        ],
    ),
    (
        "bench",
        &[
            "content",
            "compositor",
            "engine",
            "protocol",
            "save",
            "runtime",
            "playtest",
            "render",
            "scene",
            "loader",
            "scenarios",
        ],
    ),
    (
        "studio",
        &[
            "output",
            "protocol",
            "content",
            "render",
            "scene",
            "loader",
            "compositor",
            "scenarios",
            "egui",
        ],
    ),
];

const SEAMS: &str = "Only three seams join the simulation to a host: commands in, snapshots and cues out, and ports passed in. See docs/architecture.md.";
const CLOCK_CALL: &str =
    "\npub fn planted() -> bool {\n    std::time::SystemTime::now() > std::time::UNIX_EPOCH\n}\n";

fn files_under(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    WalkDir::new(folder)
        .sort_by_file_name()
        .into_iter()
        .map(|entry| entry.unwrap().into_path())
        .filter(|path| path.is_file())
}

fn cargo(workspace: &Path, arguments: &str) -> Output {
    let mut command = Command::new(env!("CARGO"));
    command
        .args(arguments.split(' '))
        .env("CARGO_NET_OFFLINE", "true")
        .current_dir(workspace);
    command
        .env("CARGO_TARGET_DIR", workspace.with_extension("target"))
        .output()
        .unwrap()
}

/// A copy of the workspace, in a lasting place so that its build is cached.
fn copy_of_workspace(name: &str) -> PathBuf {
    let copy = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    fs::remove_dir_all(&copy).ok();
    for source in [
        "Cargo.toml",
        "Cargo.lock",
        "clippy.toml",
        "crates",
        "tests",
        "benches",
    ]
    .map(|name| checkout().join(name))
    {
        for file in source
            .exists()
            .then(|| files_under(&source))
            .into_iter()
            .flatten()
        {
            let target = copy.join(file.strip_prefix(checkout()).unwrap());
            fs::create_dir_all(target.parent().unwrap()).unwrap();
            fs::write(target, fs::read(file).unwrap()).unwrap();
        }
    }
    copy
}

fn edit(path: &Path, change: impl FnOnce(String) -> String) {
    fs::write(path, change(fs::read_to_string(path).unwrap())).unwrap();
}

fn leaks_of_std(workspace: &Path) -> Vec<String> {
    let sources = PURE
        .iter()
        .flat_map(|name| files_under(&workspace.join(format!("crates/{name}/src"))));
    let leaks = sources.filter_map(|path| {
        let text = fs::read_to_string(&path)
            .unwrap()
            .split_whitespace()
            .collect::<Vec<_>>()
            .join(" ");
        let place = path
            .strip_prefix(workspace)
            .unwrap()
            .display()
            .to_string()
            .replace('\\', "/");
        if text
            .replace("#[cfg(test)] extern crate std", "")
            .contains("extern crate std")
        {
            return Some(format!("{place} brings in std"));
        }
        (path.ends_with("src/lib.rs") && !text.contains("#![no_std]"))
            .then(|| format!("{place} is not no_std"))
    });
    leaks.collect()
}

fn forbidden_edges(workspace: &Path) -> Vec<String> {
    let metadata: Value =
        serde_json::from_slice(&cargo(workspace, "metadata --no-deps --format-version 1").stdout)
            .unwrap();
    let mut edges = Vec::new();
    for package in metadata["packages"].as_array().unwrap() {
        let Some(from) = package["name"]
            .as_str()
            .unwrap()
            .strip_prefix("last-garden-")
        else {
            continue;
        };
        let allowed = ALLOWED
            .iter()
            .find(|(name, _)| *name == from)
            .map_or(&[][..], |(_, allowed)| allowed);
        for dependency in package["dependencies"].as_array().unwrap() {
            let name = dependency["name"].as_str().unwrap();
            let to = name.strip_prefix("last-garden-").unwrap_or(name);
            let is_linked_into_pure = PURE.contains(&from) && dependency["kind"] != "dev";
            let is_fenced = dependency["path"].is_string()
                || HOST_LIBRARIES.contains(&to)
                || is_linked_into_pure;
            let is_for_tests =
                dependency["kind"] == "dev" && allowed.contains(&format!("{to} (tests)").as_str());
            if is_fenced && !allowed.contains(&to) && !is_for_tests {
                edges.push(format!("{from} -> {to} is not allowed. {SEAMS}"));
            }
        }
    }
    edges
}

#[track_caller]
fn assert_only_the_clock_call_fails(workspace: &Path, in_crate: &str, command: &str, error: &str) {
    let untouched = cargo(workspace, command);
    assert!(
        untouched.status.success(),
        "{}",
        String::from_utf8_lossy(&untouched.stderr)
    );
    edit(
        &workspace.join(format!("crates/{in_crate}/src/lib.rs")),
        |text| text + CLOCK_CALL,
    );
    let planted = cargo(workspace, command);
    let message = String::from_utf8_lossy(&planted.stderr);
    assert!(
        !planted.status.success() && message.contains(error),
        "{message}"
    );
}

#[test]
fn the_pure_crates_keep_std_out() {
    assert_eq!(leaks_of_std(checkout()), [""; 0]);
    let copy = copy_of_workspace("fence-std");
    edit(&copy.join("crates/engine/src/lib.rs"), |text| {
        text.replace("#![no_std]", "")
    });
    edit(&copy.join("crates/sim/src/game.rs"), |text| {
        text + "extern  crate\nstd;"
    });
    assert_eq!(
        leaks_of_std(&copy),
        [
            "crates/engine/src/lib.rs is not no_std",
            "crates/sim/src/game.rs brings in std"
        ]
    );
}

#[test]
fn a_clock_does_not_resolve_in_the_simulation() {
    assert_only_the_clock_call_fails(
        &copy_of_workspace("fence-clock"),
        "sim",
        "check -p last-garden-sim",
        "crate `std`",
    );
}

#[test]
fn crates_use_only_what_the_table_lists() {
    assert_eq!(forbidden_edges(checkout()), [""; 0]);
    let copy = copy_of_workspace("fence-edges");
    edit(&copy.join("crates/sim/Cargo.toml"), |text| {
        text.replace(
            "[dependencies]",
            "[dependencies]\nlast-garden-render.workspace = true",
        )
    });
    assert_eq!(
        forbidden_edges(&copy),
        [format!("sim -> render is not allowed. {SEAMS}")]
    );
}

#[test]
#[ignore = "needs clippy"]
fn clippy_bans_the_wall_clock_outside_its_one_file() {
    let sources = || files_under(&checkout().join("crates"));
    assert_eq!(
        sources().find(|path| path.to_string_lossy().ends_with("clippy.toml")),
        None,
        "it would replace the root's"
    );
    let exempt = sources().filter(|path| {
        fs::read_to_string(path).is_ok_and(|text| text.contains("disallowed_methods"))
    });
    assert_eq!(
        exempt.collect::<Vec<_>>(),
        [checkout().join("crates/runtime/src/clock.rs")]
    );
    let command = "clippy -p last-garden-content -- -D warnings";
    assert_only_the_clock_call_fails(
        &copy_of_workspace("fence-clippy"),
        "content",
        command,
        "disallowed method `std::time::SystemTime::now`",
    );
}
