//! The files that commands write: whole or untouched.

use std::{
    fs::{self, File},
    os::unix::fs::{PermissionsExt, symlink},
    process::{Command, Stdio},
    thread,
};

use last_garden_save::copy;

use super::child::*;
use crate::support::{Home, desktop::Process, eventually};

fn names_in(home: &Home, folder: &str) -> Vec<String> {
    let entries = fs::read_dir(home.path(folder)).unwrap();
    (entries.map(|entry| entry.unwrap().file_name().into_string().unwrap())).collect()
}

fn assert_untouched_on_a_full_disk(arguments: &str) {
    let home = Home::new();
    home.write("out/old", "the old file");
    let mut command = under("prlimit --fsize=20", &home.command());
    finish(command.args(arguments.split(' '))).refused(1, "out/old");
    assert_eq!(fs::read(home.path("out/old")).unwrap(), b"the old file");
    assert_eq!(names_in(&home, "out"), ["old"]);
}

#[test]
#[ignore = "needs prlimit and an adapter"]
fn a_full_disk_leaves_the_old_file_untouched() {
    assert_untouched_on_a_full_disk("simulate --export out/old");
    assert_untouched_on_a_full_disk("sound begin --seconds 1 --out out/old");
    assert_untouched_on_a_full_disk("shot begin --size 64x64 --out out/old");
    assert_untouched_on_a_full_disk("bench paths --count 3 --trace out/old");
}

#[test]
fn ctrl_c_leaves_the_old_wav_and_nothing_else() {
    let home = Home::new();
    home.write("out/old.wav", "the old file");
    let mut command = home.command();
    command.args("sound begin --seconds 14400 --out out/old.wav".split(' '));
    let mut sound = Process(command.spawn().unwrap());
    let folder = home.path("out").canonicalize().unwrap();
    eventually("the first samples", || {
        let open = fs::read_dir(format!("/proc/{}/fd", sound.0.id())).ok()?;
        open.flatten().map(|entry| entry.path()).find(|file| {
            file.read_link().is_ok_and(|to| to.starts_with(&folder))
                && file.metadata().is_ok_and(|it| it.len() > 100_000)
        })
    });
    sound.signal("INT");
    assert!(!sound.0.wait().unwrap().success());
    assert!(fs::read(home.path("out/old.wav")).unwrap() == b"the old file");
    assert_eq!(names_in(&home, "out"), ["old.wav"]);
}

#[test]
fn links_devices_and_pipes_are_written_through() {
    let home = Home::new();
    let export = |to: &str| home.run(&format!("simulate --export {to}")).ok();
    let assert_is_copy = |bytes: &[u8]| drop(copy::decode(bytes, 0).unwrap());
    export("/dev/null");
    assert_is_copy(export("/dev/stdout").as_bytes());

    let mut redirected = home.command();
    let held = File::create(home.path("held")).unwrap();
    redirected.args(["simulate", "--export", "/dev/stdout"]);
    redirected
        .stdin(Stdio::null())
        .stdout(held.try_clone().unwrap());
    assert!(redirected.status().unwrap().success());
    assert!(held.metadata().unwrap().len() > 0);

    let fifo = home.path("fifo");
    assert!(
        Command::new("mkfifo")
            .arg(&fifo)
            .status()
            .unwrap()
            .success()
    );
    let reader = thread::spawn(|| fs::read(fifo).unwrap());
    export("fifo");
    assert_is_copy(&reader.join().unwrap());

    home.write("out/private", "old");
    fs::set_permissions(home.path("out/private"), fs::Permissions::from_mode(0o600)).unwrap();
    for name in ["private", "new"] {
        let link = format!("out/to-{name}");
        symlink(name, home.path(&link)).unwrap();
        export(&link);
        assert!(home.path(&link).is_symlink());
        assert_is_copy(&fs::read(home.path(&format!("out/{name}"))).unwrap());
    }
    let mode = home
        .path("out/private")
        .metadata()
        .unwrap()
        .permissions()
        .mode();
    assert_eq!(mode & 0o777, 0o600);
}
