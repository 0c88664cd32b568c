//! The ways that editors save.

use std::{
    fs::{self, File},
    io::Write,
    sync::mpsc,
    thread,
    time::Duration,
};

use super::Watcher;
use last_garden_test_support::Folder;

const FILE: &str = "shaders/lib/a.wgsl";
/// Well past the quiet that ends a save.
const PAUSE: Duration = Duration::from_millis(150);

/// What the file held when the watcher first said that a save was over.
fn first_seen_after(save: impl FnOnce(&Folder)) -> Option<String> {
    let folder = Folder::default();
    folder.write(FILE, "old");
    let (mut watcher, path) = (Watcher::new(&folder.path("")).unwrap(), folder.path(FILE));
    let (tell, seen) = mpsc::channel();
    thread::spawn(move || {
        watcher.next_save();
        tell.send(fs::read_to_string(path).ok()).ok();
    });
    save(&folder);
    seen.recv_timeout(Duration::from_secs(60)).unwrap()
}

#[test]
fn a_save_by_renaming_is_seen_and_its_swap_files_are_not() {
    let seen = first_seen_after(|folder| {
        for swap in [".a.wgsl.swp", "a.wgsl~", ".#a.wgsl", "a.wgsl.tmp"] {
            folder.write(&format!("shaders/lib/{swap}"), "new");
        }
        thread::sleep(PAUSE);
        fs::rename(folder.path("shaders/lib/a.wgsl.tmp"), folder.path(FILE)).unwrap();
    });
    assert_eq!(seen.as_deref(), Some("new"));
}

#[test]
fn a_file_that_is_deleted_or_moved_aside_is_waited_for() {
    for keeps_backup in [false, true] {
        let seen = first_seen_after(|folder| {
            match keeps_backup {
                true => fs::rename(folder.path(FILE), folder.path("shaders/lib/a.wgsl~")).unwrap(),
                false => fs::remove_file(folder.path(FILE)).unwrap(),
            }
            thread::sleep(PAUSE);
            folder.write(FILE, "new");
        });
        assert_eq!(seen.as_deref(), Some("new"));
    }
}

#[test]
fn a_file_that_stays_deleted_is_reported_in_the_end() {
    let seen = first_seen_after(|folder| fs::remove_file(folder.path(FILE)).unwrap());
    assert_eq!(seen, None);
}

#[test]
#[cfg_attr(
    not(target_os = "linux"),
    ignore = "only Linux tells when a file is closed"
)]
fn a_file_written_in_halves_is_seen_whole() {
    let seen = first_seen_after(|folder| {
        let mut file = File::create(folder.path(FILE)).unwrap();
        file.write_all(b"one half").unwrap();
        thread::sleep(PAUSE);
        file.write_all(b" and the other").unwrap();
    });
    assert_eq!(seen.as_deref(), Some("one half and the other"));
}
