//! Files that another program replaces or takes away, with the game closed or open.

use std::{fs, os::unix::fs::symlink};

use last_garden_runtime::{SimThread, SystemClock, Trouble};
use last_garden_save::{Archive, Change, Reason, Store};

use super::trials::*;
use crate::support::{Home, eventually};

pub(super) fn saved(numbers: impl IntoIterator<Item = usize>) -> Home {
    let home = Home::new();
    play(&mut Store::open(&home.data_dir()).unwrap(), numbers);
    home
}

fn play(store: &mut Store, numbers: impl IntoIterator<Item = usize>) {
    for number in numbers {
        store.save(&numbered(number), Reason::Timer, 0).unwrap();
    }
}

pub(super) fn carry(name: &str, from: &Home, to: &Home) {
    fs::copy(from.data_dir().join(name), to.data_dir().join(name)).unwrap();
}

#[test]
fn a_copy_of_a_later_or_another_garden_is_kept_listed_and_restored() {
    // The copy's save comes after the database's newest, has its id, or comes before it.
    for (database, copy) in [(1..=2, 1..=5), (901..=903, 3..=5), (901..=930, 5..=5)] {
        let newest = *database.end();
        let home = saved(database);
        carry(COPY, &saved(copy), &home);
        let before = files(&home.data_dir());
        assert!(home.run("save check").ok().contains("another garden"));
        assert!(home.run("save export").stderr.contains("another garden"));
        let list = home.run("save list").ok();
        let line = list.lines().find(|line| line.contains("before-swap"));
        let id = line.unwrap().split(' ').next().unwrap();
        assert_eq!(files(&home.data_dir()), before);

        assert_eq!(opened_number(&start(&home)), Some(newest));
        play(&mut Store::open(&home.data_dir()).unwrap(), 1000..1030);
        assert!(!home.run("save check").ok().contains("another garden"));
        home.run(&format!("save restore {id}")).ok();
        assert_eq!(home.saved().as_ref().map(number_of), Some(5));
    }
}

#[test]
fn an_import_keeps_whatever_copy_it_finds() {
    let home = saved([1]);
    carry(COPY, &saved([7]), &home);
    home.write_copy("next.txt", &numbered(2));
    let said = home.run("save import next.txt").stderr;
    assert!(said.contains("another garden"), "{said}");
    assert!(numbers_in_history(&home).contains(&7));

    // The second is {"schemaVersion":99}.
    for (text, label) in [
        ("eyJ", "unreadable"),
        ("eyJzY2hlbWFWZXJzaW9uIjo5OX0=", "newer"),
    ] {
        fs::write(home.data_dir().join(COPY), text).unwrap();
        home.import(&numbered(3));
        let kept = home.data_dir().join(format!("{COPY}.{label}-1"));
        assert_eq!(fs::read_to_string(kept).unwrap(), text);
    }
}

#[test]
fn looking_at_earlier_gardens_destroys_nothing() {
    let home = saved([500]);
    let mut store = Store::open(&home.data_dir()).unwrap();
    (store.replace(Change::FreshStart, None, &numbered(0), 0)).unwrap();
    play(&mut store, 1..=25);
    let listed = numbers_in_history(&home);
    for number in (6..=24).rev() {
        (store.replace(Change::Restore, None, &numbered(number), 0)).unwrap();
    }
    let after = numbers_in_history(&home);
    assert!(listed.iter().all(|number| after.contains(number)));
    play(&mut store, [7; 30]);
    assert!(numbers_in_history(&home).contains(&25), "where it began");
}

#[test]
fn the_furthest_garden_outlasts_months_of_other_play() {
    let home = saved([500]);
    let mut store = Store::open(&home.data_dir()).unwrap();
    for day in 1..=40 {
        let now_ms = day * 86_400_000;
        (store.replace(Change::Restore, None, &numbered(1), now_ms)).unwrap();
        store.save(&numbered(2), Reason::Timer, now_ms).unwrap();
    }
    let history = numbers_in_history(&home);
    assert_eq!(history.iter().filter(|&&number| number == 500).count(), 1);
}

#[test]
fn a_journal_is_played_only_into_its_own_database_and_never_by_a_reader() {
    // Nothing is carried in, or a garden with fewer saves, as many, one more, or many more.
    for carried in [
        None,
        Some(50..=50),
        Some(50..=52),
        Some(50..=53),
        Some(50..=90),
        Some(1..=2),
    ] {
        let home = saved(1..=3);
        crash_in_a_save(&home.data_dir());
        let due = carried.clone().map_or(3, |numbers| *numbers.end());
        if let Some(other) = carried.map(saved) {
            carry(DATABASE, &other, &home);
            carry(COPY, &other, &home);
        }
        let before = files(&home.data_dir());
        assert!(home.run("save check").ok().starts_with("sound"));
        assert!(home.run("doctor").ok().contains("save:        sound"));
        home.run("save list").ok();
        assert_eq!(home.saved().as_ref().map(number_of), Some(due));
        assert!(files(&home.data_dir()) == before, "a reader wrote");

        let history = numbers_in_history(&home);
        let opened = start(&home);
        assert_eq!(
            (opened_number(&opened), opened.trouble()),
            (Some(due), None)
        );
        assert!(!home.data_dir().join(JOURNAL).exists());
        assert_eq!(numbers_in_history(&home), history);
    }
}

#[test]
fn a_database_or_copy_replaced_during_play_is_kept() {
    for (name, by_rename) in [(DATABASE, true), (DATABASE, false), (COPY, true)] {
        let (home, other) = (saved([]), saved(5..=7));
        let mut store = Store::open(&home.data_dir()).unwrap();
        play(&mut store, 101..=103);
        if by_rename {
            fs::rename(other.data_dir().join(name), home.data_dir().join(name)).unwrap();
        } else {
            carry(name, &other, &home);
        }
        play(&mut store, 104..=140);
        let history = Archive::new(&home.data_dir()).history(0).unwrap();
        let kept = (history.iter()).filter(|entry| entry.reason.name() == "before-swap");
        let kept: Vec<_> = kept.map(|entry| number_of(&entry.payload)).collect();
        assert_eq!((kept, number_of(&history[0].payload)), (vec![7], 140));
    }
}

#[test]
fn a_garden_found_on_closing_is_told_of_at_the_next_start() {
    let home = saved([]);
    let mut store = Store::open(&home.data_dir()).unwrap();
    play(&mut store, [1]);
    carry(DATABASE, &saved([9]), &home);
    store.save(&numbered(2), Reason::Closed, 0).unwrap();
    assert!(home.run("save check").ok().contains("has come further"));
}

#[test]
fn a_folder_or_lock_deleted_during_play_is_made_again() {
    let home = saved([4]);
    let (folder, lock) = (home.data_dir(), home.data_dir().join("garden.lock"));
    home.write_copy("next.txt", &numbered(5));
    let sim = SimThread::start(start(&home), SystemClock, |_| {}).unwrap();
    eventually("the first save", || {
        (numbers_in_history(&home).len() == 2).then_some(())
    });

    fs::remove_file(&lock).unwrap();
    home.run("save import next.txt").refused(1, "already open");
    eventually("the lock", || lock.exists().then_some(()));

    fs::rename(&folder, home.path("rubbish")).unwrap();
    eventually("the save", || home.saved().filter(|it| number_of(it) == 4));
    home.run("save import next.txt").refused(1, "already open");
    sim.stop(Reason::Closed).unwrap();
}

#[test]
fn a_link_that_leads_nowhere_is_not_a_first_run() {
    for link in ["my garden", "my garden/κήπος", "my garden/κήπος/garden.db"] {
        let home = Home::new();
        fs::create_dir_all(home.path(link).parent().unwrap()).unwrap();
        symlink(home.path("drive/garden"), home.path(link)).unwrap();
        home.write_copy("next.txt", &numbered(1));
        for command in ["check", "list", "export", "restore 1", "import next.txt"] {
            (home.run(&format!("save {command}"))).refused(1, "can't be reached");
        }
        let opened = start(&home);
        assert!(matches!(opened.trouble(), Some(Trouble::Unreadable { .. })));
        assert!(home.path(link).is_symlink() && !home.path("drive").exists());
    }
}

#[test]
fn a_damaged_database_loses_no_save_to_another_ones_journal() {
    let home = saved(1..=3);
    crash_in_a_save(&home.data_dir());
    let mut carried = fs::read(saved(50..=52).data_dir().join(DATABASE)).unwrap();
    carried[..16].fill(0);
    fs::write(home.data_dir().join(DATABASE), &carried).unwrap();
    fs::remove_file(home.data_dir().join(COPY)).unwrap();
    assert_eq!(opened_number(&start(&home)), Some(52));
    let kept = home.data_dir().join("garden.db.damaged-1");
    assert!(fs::read(kept).unwrap() == carried);
}
