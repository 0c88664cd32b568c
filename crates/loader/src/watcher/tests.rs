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

/// Makes each `(link, target)` in turn while `art` is watched, and then saves `file` twice.
#[cfg(unix)]
#[track_caller]
fn assert_followed(links: &[(&str, &str)], file: &str) {
    for are_there_first in [true, false] {
        let folder = Folder::default();
        folder.write("art/content/notes.md", "");
        folder.write(file, "old");
        let make_links = || {
            for (link, target) in links {
                fs::create_dir_all(folder.path(link).parent().unwrap()).unwrap();
                std::os::unix::fs::symlink(target, folder.path(link)).unwrap();
            }
        };
        are_there_first.then(make_links);
        let mut watcher = Watcher::new(&folder.path("art")).unwrap();
        let (path, (tell, seen)) = (folder.path("art").join(FILE), mpsc::channel());
        thread::spawn(move || {
            while watcher.next_save().is_some() && tell.send(fs::read(&path).ok()).is_ok() {}
        });
        let until_seen = |text: &str| {
            let next = || seen.recv_timeout(Duration::from_secs(20)).unwrap();
            while next().as_deref() != Some(text.as_bytes()) {}
        };
        if !are_there_first {
            make_links();
            until_seen("old");
        }
        folder.write(&format!("{file}~"), "renamed");
        fs::rename(folder.path(&format!("{file}~")), folder.path(file)).unwrap();
        until_seen("renamed");
        folder.write(file, "written");
        until_seen("written");
    }
}

#[test]
#[cfg(unix)]
fn a_save_is_seen_through_a_link_to_a_folder() {
    assert_followed(&[("art/shaders", "../mine")], "mine/lib/a.wgsl");
    assert_followed(&[("art/shaders/lib", "../../mine")], "mine/a.wgsl");
}

#[test]
#[cfg(unix)]
fn a_save_is_seen_through_links_to_a_file() {
    let link = "art/shaders/lib/a.wgsl";
    assert_followed(&[(link, "../../../mine/b.txt")], "mine/b.txt");
    let chain = [("now/b", "../mine/c.wgsl"), (link, "../../../now/b")];
    assert_followed(&chain, "mine/c.wgsl");
}
