//! Standard output and standard error that cannot be written to.

use std::{
    fs::File,
    io,
    process::{Command, Stdio},
};

use crate::support::{Home, Ran};

/// A pipe whose reader has gone.
fn closed() -> Stdio {
    io::pipe().unwrap().1.into()
}

fn full() -> Stdio {
    let device = File::options().write(true).open("/dev/full");
    device.unwrap().into()
}

fn with_a_garden() -> Home {
    let home = Home::new();
    home.write("script.txt", "show\n");
    home.run("simulate script.txt --export copy.txt").ok();
    home.run("save import copy.txt").ok();
    home
}

fn command(home: &Home, arguments: &str) -> Command {
    let mut command = home.command();
    command.args(arguments.split(' '));
    command
}

#[test]
fn the_status_is_the_same_when_no_message_can_be_written() {
    let home = with_a_garden();
    home.write("art/shaders/unused.wgsl", "");
    for (arguments, status) in [
        ("save import copy.txt", 0),
        ("check art", 0),
        ("check nowhere", 1),
        ("save restore 999", 1),
        ("simulate missing.txt", 1),
        ("--no-such-flag", 2),
    ] {
        for stderr in [closed(), full()] {
            let ran = command(&home, arguments).stderr(stderr).output().unwrap();
            assert_eq!(ran.status.code(), Some(status), "{arguments}");
        }
    }
}

#[test]
fn a_closed_pipe_ends_quietly_and_fails_only_if_something_is_lost() {
    let home = with_a_garden();
    for (arguments, status) in [
        ("save export", 141),
        ("simulate script.txt --export later.txt", 141),
        ("simulate script.txt", 0),
        ("simulate --bot steady --hours 1", 0),
        ("save list", 0),
        ("shot --list", 0),
        ("check", 0),
        ("--help", 0),
    ] {
        let ran = Ran::from(command(&home, arguments).stdout(closed()).output().unwrap());
        assert_eq!(
            (ran.status, &*ran.stderr),
            (Some(status), ""),
            "{arguments}"
        );
    }
}

#[test]
fn output_that_does_not_fit_is_a_failure() {
    let home = with_a_garden();
    for arguments in [
        "save export",
        "save list",
        "simulate script.txt",
        "check",
        "--help",
        "--version",
    ] {
        let ran = Ran::from(command(&home, arguments).stdout(full()).output().unwrap());
        ran.refused(1, "No space left");
    }
}
