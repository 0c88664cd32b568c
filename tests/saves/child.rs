//! Starting processes in other ways than [`Home::run`] does.

use std::{env, path::PathBuf, process::Command, thread};

use crate::support::{Home, Ran};

const CHILD_FOLDER: &str = "LAST_GARDEN_TEST_FOLDER";

/// `command`, started by way of a program such as `prlimit`, with these space-separated arguments.
pub(super) fn under(wrapper: &str, command: &Command) -> Command {
    let mut words = wrapper.split(' ');
    let mut wrapped = Command::new(words.next().unwrap());
    wrapped
        .args(words)
        .arg(command.get_program())
        .args(command.get_args());
    wrapped.current_dir(command.get_current_dir().unwrap());
    for (name, value) in command.get_envs() {
        match value {
            Some(value) => wrapped.env(name, value),
            None => wrapped.env_remove(name),
        };
    }
    wrapped
}

pub(super) fn finish(command: &mut Command) -> Ran {
    let output = command.output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Ran {
        status: output.status.code(),
        stdout: text(output.stdout),
        stderr: text(output.stderr),
    }
}

/// This test again, in a process of its own, where [`child_folder`] is the data folder of `home`.
pub(super) fn as_child(home: &Home) -> Command {
    let mut command = Command::new(env::current_exe().unwrap());
    let test = thread::current();
    command.args([test.name().unwrap(), "--exact", "--nocapture"]);
    command.env(CHILD_FOLDER, home.data_dir());
    command
}

pub(super) fn child_folder() -> Option<PathBuf> {
    env::var_os(CHILD_FOLDER).map(PathBuf::from)
}
