//! The `save` commands on a full disk and in a folder that can't be written.

use std::{
    fs,
    os::unix::fs::{MetadataExt, PermissionsExt},
    path::Path,
    process::Command,
};

use last_garden_save::copy;

use super::{child::*, trials::*};
use crate::support::Home;

/// Sets the mode of a folder, and of its files without the right to run them.
pub(super) fn set_mode(folder: &Path, mode: u32) {
    let set = |path: &Path, mode| fs::set_permissions(path, fs::Permissions::from_mode(mode));
    set(folder, 0o700).unwrap();
    for entry in fs::read_dir(folder).unwrap() {
        set(&entry.unwrap().path(), mode & 0o666).unwrap();
    }
    set(folder, mode).unwrap();
}

/// `command`, held to the modes of files even if the tests are run by root.
pub(super) fn unprivileged(command: Command) -> Command {
    if fs::metadata("/proc/self").unwrap().uid() != 0 {
        return command;
    }
    under("setpriv --bounding-set=-all --inh-caps=-all", &command)
}

#[test]
#[ignore = "needs prlimit"]
fn an_import_that_runs_out_of_room_says_so_and_leaves_the_old_garden_whole() {
    let home = Home::new();
    (1..=3).for_each(|number| home.import(&numbered(number)));
    home.write_copy("next.txt", &numbered(4));
    // From no room at all to just enough, so that each write in turn is the one that fails.
    let refusals = (0..).step_by(3000).take_while(|bytes| {
        let mut command = under(&format!("prlimit --fsize={bytes}"), &home.command());
        let ran = finish(command.args(["save", "import", "next.txt"]));
        if ran.status == Some(0) {
            return false;
        }
        assert!(!ran.stderr.contains("The garden is now"));
        ran.refused(1, "room");
        let mut export = under(&format!("prlimit --fsize={bytes}"), &home.command());
        let exported = finish(export.args(["save", "export"])).ok();
        assert_eq!(number_of(&copy::decode(exported.as_bytes(), 0).unwrap()), 3);
        assert_eq!(
            home.run("save check").ok(),
            "sound, with 5 saves in the history\n"
        );
        true
    });
    assert!(refusals.count() > 3);
    assert_eq!(home.saved().as_ref().map(number_of), Some(4));
}

#[test]
#[ignore = "needs setpriv, if run by root"]
fn a_folder_that_cannot_be_written_can_still_be_read() {
    let home = Home::new();
    home.import(&numbered(1));
    home.write_copy("next.txt", &numbered(2));
    let run = |arguments: &str| finish(unprivileged(home.command()).args(arguments.split(' ')));
    let before = files(&home.data_dir());

    set_mode(&home.data_dir(), 0o555);
    run("save import next.txt").refused(1, "can be read and written");
    run("save restore 1").refused(1, "can be read and written");
    assert!(run("save check").ok().starts_with("sound"));
    assert_eq!(run("save export").ok(), home.run("save export").ok());

    set_mode(&home.data_dir(), 0);
    run("save export").refused(1, "Permission denied");
    set_mode(&home.data_dir(), 0o755);
    assert_eq!(files(&home.data_dir()), before);
}
