//! Saving, replacing and reading a folder whose files are intact.

use std::fs;
use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};
use std::thread;
use std::time::Duration;

use last_garden_save::{Archive, Change, Reason, SCHEMA_VERSION, SaveId, Store, StoreError};
use serde_json::json;

use crate::support::*;

/// Adds a second save, as another version of the game would.
fn insert_save(home: &Home, json: &str) {
    let crc = crc32fast::hash(format!("2 0 timer {json}").as_bytes());
    home.sql(&format!(
        "INSERT INTO saves VALUES (2, 0, 'timer', {crc}, '{json}')"
    ));
}

#[test]
fn the_last_save_loads_even_if_the_clock_went_back() {
    let home = Home::with_saves(0);
    assert_eq!(home.load().unwrap(), None);
    home.store()
        .save(&garden(1), Reason::Command, NOW_MS)
        .unwrap();
    let id = home.store().save(&garden(2), Reason::Closed, 5).unwrap();
    let loaded = home.loaded();
    assert_eq!((id, loaded.garden, loaded.saved_at_ms), (SaveId(2), 2, 5));
    assert_eq!(loaded.recovery, None);
    assert_eq!(home.history(), [(Reason::Closed, 2), (Reason::Command, 1)]);
    assert!(
        home.files()
            .into_keys()
            .eq([home.file(COPY), home.file(DATABASE)])
    );
}

#[test]
fn a_second_writer_is_refused_and_a_reader_is_not() {
    let home = Home::with_saves(2);
    let _open = home.store();
    let error = Store::open(home.path()).unwrap_err();
    assert!(
        error.to_string().contains("the garden is already open"),
        "{error}"
    );
    let archive = Archive::new(home.path());
    assert_eq!(archive.newest(NOW_MS, accept).unwrap().unwrap().garden, 2);
    let report = archive.check(NOW_MS, accept).unwrap();
    assert_eq!((report.sound_saves, report.faults), (2, vec![]));
}

#[test]
fn reading_where_there_is_no_garden_creates_nothing() {
    let home = Home::with_saves(0);
    let archive = Archive::new(&home.file("nowhere"));
    assert_eq!(archive.newest(NOW_MS, accept).unwrap(), None);
    assert_eq!(archive.history(NOW_MS).unwrap(), []);
    assert_eq!(archive.check(NOW_MS, accept).unwrap().sound_saves, 0);
    assert!(matches!(
        archive.entry(SaveId(1), NOW_MS),
        Err(StoreError::NoSuchSave { .. })
    ));
    assert!(home.files().is_empty());
}

#[test]
fn a_garden_given_up_by_accident_can_be_restored_much_later() {
    let home = Home::with_saves(1);
    let mut store = home.store();
    store
        .replace(Change::FreshStart, Some(&garden(777)), &garden(0), NOW_MS)
        .unwrap();
    for day in 1..=40 {
        store
            .save(
                &garden(day),
                Reason::Timer,
                NOW_MS + day as i64 * 86_400_000,
            )
            .unwrap();
    }
    assert_eq!(home.history().len(), 32 + 1);

    let kept = store.archive().entry(SaveId(2), NOW_MS).unwrap();
    assert_eq!(kept.reason, Reason::Before(Change::FreshStart));
    store
        .replace(Change::Restore, None, &kept.payload, NOW_MS)
        .unwrap();
    let restore = Change::Restore;
    assert_eq!(
        home.history()[..2],
        [(Reason::After(restore), 777), (Reason::Before(restore), 40)]
    );
}

#[test]
fn a_replacement_that_fails_halfway_leaves_nothing_behind() {
    let home = Home::with_saves(1);
    home.sql(
        "CREATE TRIGGER refuse BEFORE INSERT ON saves WHEN new.reason = 'import' \
         BEGIN SELECT RAISE(ABORT, 'refused'); END",
    );
    assert!(
        home.store()
            .replace(Change::Import, None, &garden(9), NOW_MS)
            .is_err()
    );
    assert_eq!(home.history(), [(Reason::Timer, 1)]);
}

#[test]
fn a_garden_that_could_not_be_loaded_is_not_saved() {
    let home = Home::with_saves(1);
    let before = home.files();
    let mut payload = garden(2);
    payload.settings.music_volume = f32::NAN;
    let error = home
        .store()
        .save(&payload, Reason::Timer, NOW_MS)
        .unwrap_err();
    assert!(
        error.to_string().contains("settings.musicVolume: NaN"),
        "{error}"
    );
    assert_eq!(home.files(), before);
}

#[test]
fn a_save_waits_for_a_program_that_holds_the_database() {
    let home = Home::with_saves(1);
    let mut store = home.store();
    let other_program = home.sql("BEGIN EXCLUSIVE");
    let saving = thread::spawn(move || store.save(&garden(2), Reason::Timer, NOW_MS));
    thread::sleep(Duration::from_millis(200));
    assert!(!saving.is_finished());
    drop(other_program);
    saving.join().unwrap().unwrap();
    assert_eq!(home.history(), [(Reason::Timer, 2), (Reason::Timer, 1)]);
}

#[test]
fn a_migration_that_could_not_be_written_at_first_still_keeps_the_old_garden() {
    let home = Home::with_saves(1);
    insert_save(&home, &envelope(0, &json!({"garden": []})));
    home.store()
        .save(&garden(3), Reason::Timer, NOW_MS)
        .unwrap();
    assert_eq!(
        home.history()[..2],
        [(Reason::Timer, 3), (Reason::Before(Change::Migration), 0)]
    );
}

#[test]
fn a_write_that_the_system_refuses_leaves_the_old_save_and_can_be_retried() {
    let home = Home::with_saves(1);
    let before = home.files();
    let in_the_way = home.file("garden.db-journal");
    fs::create_dir(&in_the_way).unwrap();
    let error = home
        .store()
        .save(&garden(2), Reason::Timer, NOW_MS)
        .unwrap_err();
    assert!(matches!(error, StoreError::Io { .. }), "{error}");
    fs::remove_dir(in_the_way).unwrap();
    assert_eq!(home.files(), before);
    assert_eq!(
        home.store()
            .save(&garden(2), Reason::Timer, NOW_MS)
            .unwrap(),
        SaveId(2)
    );
}

#[test]
fn what_a_newer_game_wrote_is_never_touched() {
    const NEXT: u64 = SCHEMA_VERSION + 1;
    let after = |statements: &str| {
        let home = Home::with_saves(1);
        home.sql(statements);
        home
    };
    let newer_save = Home::with_saves(1);
    insert_save(&newer_save, &envelope(NEXT, &json!({})));

    for (home, stated) in [
        (after("PRAGMA user_version = 2"), 2),
        (after("CREATE TABLE more (a); PRAGMA user_version = 3"), 3),
        (after("DROP TABLE saves; PRAGMA user_version = 5"), 5),
        (newer_save, NEXT),
        (
            Home::with_file(COPY, copy_of(NEXT, &json!({})).as_bytes()),
            NEXT,
        ),
    ] {
        let before = home.files();
        let mut store = home.store();
        for error in [
            store.load(NOW_MS, accept).unwrap_err(),
            store.save(&garden(5), Reason::Timer, NOW_MS).unwrap_err(),
            store
                .replace(Change::Import, None, &garden(5), NOW_MS)
                .unwrap_err(),
            store.archive().check(NOW_MS, accept).unwrap_err(),
        ] {
            assert!(
                matches!(error, StoreError::Newer { version, .. } if version == stated),
                "{error}"
            );
        }
        assert_eq!(home.files(), before);
    }
}

/// The test runs itself as a child, which turns the season for ever and reports each turn.
#[test]
fn a_killed_game_leaves_no_lock_and_loses_no_reported_save() {
    const CHILD_FOLDER: &str = "LAST_GARDEN_TEST_FOLDER";
    if let Some(folder) = std::env::var_os(CHILD_FOLDER) {
        let mut store = Store::open(folder.as_ref()).unwrap();
        for tick in 1.. {
            store
                .replace(Change::Turn, None, &garden(tick), NOW_MS)
                .unwrap();
            println!("\nsaved {tick}");
        }
    }
    for round in 0..12 {
        let home = Home::with_saves(0);
        let mut child = Command::new(std::env::current_exe().unwrap())
            .args(["a_killed_game", "--nocapture"])
            .env(CHILD_FOLDER, home.path())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let lines = BufReader::new(child.stdout.take().unwrap()).lines();
        let mut reports = lines.filter_map(|line| line.ok()?.strip_prefix("saved ")?.parse().ok());
        let second: u64 = reports.nth(1).unwrap();
        thread::sleep(Duration::from_micros(round * 700));
        child.kill().unwrap();
        child.wait().unwrap();
        let reported = reports.last().unwrap_or(second);

        let loaded = home.loaded();
        let tick = loaded.garden;
        assert!((reported..=reported + 1).contains(&tick) && loaded.recovery.is_none());
        let turn = Change::Turn;
        assert_eq!(
            home.history()[..2],
            [
                (Reason::After(turn), tick),
                (Reason::Before(turn), tick - 1)
            ]
        );
    }
}
