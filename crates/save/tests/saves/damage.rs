//! Folders whose files have come to harm.

use std::fs;

use last_garden_save::{Archive, Change, Reason, Source, StoreError, copy};
use rand::{Rng, SeedableRng};

use crate::support::*;

fn harm(home: &Home, how: impl FnOnce(&mut Vec<u8>)) -> Vec<u8> {
    let mut bytes = fs::read(home.file(DATABASE)).unwrap();
    how(&mut bytes);
    fs::write(home.file(DATABASE), &bytes).unwrap();
    bytes
}

#[test]
fn the_copy_stands_in_for_a_ruined_database_which_is_kept() {
    let harms: [fn(&mut Vec<u8>); 3] = [
        Vec::clear,
        |bytes| bytes.fill(0),
        |bytes| bytes.truncate(4096),
    ];
    let home = Home::with_saves(8);
    for (number, how) in (1..).zip(harms) {
        let damaged = harm(&home, how);
        let loaded = home.loaded();
        let recovery = loaded.recovery.unwrap();
        assert_eq!(
            (loaded.garden, recovery.source, recovery.age_ms),
            (8, Source::Copy, 1000)
        );
        let kept = home.file(&format!("garden.db.damaged-{number}"));
        assert_eq!(fs::read(&kept).unwrap(), damaged);
        assert_eq!(recovery.kept_as, Some(kept));
        assert_eq!(home.loaded().recovery, None);
    }
}

#[test]
fn an_exported_copy_stands_in_for_a_missing_database() {
    let home = Home::with_file(COPY, copy::encode(&garden(4)).unwrap().as_bytes());
    let loaded = home.loaded();
    let recovery = loaded.recovery.unwrap();
    assert_eq!(
        (loaded.garden, recovery.source, recovery.kept_as),
        (4, Source::Copy, None)
    );
}

#[test]
fn a_damaged_save_gives_way_to_the_one_before_and_not_to_an_older_copy() {
    let home = Home::with_saves(1);
    let old_copy = fs::read(home.file(COPY)).unwrap();
    for tick in [2, 3] {
        home.store()
            .save(&garden(tick), Reason::Timer, NOW_MS)
            .unwrap();
    }
    fs::write(home.file(COPY), old_copy).unwrap();
    home.sql("UPDATE saves SET envelope = replace(envelope, 'sion\":', 'sion\":9') WHERE id = 3");

    let before = home.files();
    let report = Archive::new(home.path()).check(NOW_MS, accept).unwrap();
    assert_eq!((report.sound_saves, report.faults.len()), (2, 1));
    assert!(report.faults[0].problem.contains("save 3"));
    assert_eq!(home.files(), before);

    assert_eq!(home.loaded().recovery.unwrap().source, Source::Database);
    assert_eq!(
        home.history(),
        [
            (Reason::Recovery, 2),
            (Reason::Timer, 2),
            (Reason::Timer, 1)
        ]
    );
}

#[test]
fn the_history_is_salvaged_from_a_database_cut_short() {
    let home = Home::with_saves(12);
    fs::remove_file(home.file(COPY)).unwrap();
    harm(&home, |bytes| bytes.truncate(bytes.len() - 4096));
    let loaded = home.loaded();
    assert!((8..12).contains(&loaded.garden) && loaded.recovery.is_some());
    assert_eq!(home.history().len() as u64, loaded.garden + 1);
}

#[test]
fn a_save_that_the_rules_refuse_is_passed_over_and_named() {
    let home = Home::with_saves(1);
    let mut payload = garden(2);
    payload.pigment = "NaN".into();
    home.store().save(&payload, Reason::Timer, NOW_MS).unwrap();
    let loaded = home.loaded();
    assert_eq!(loaded.garden, 1);
    assert_eq!(
        loaded.recovery.unwrap().faults[0].problem,
        "save 2: pigment: NaN is not a number"
    );
}

#[test]
fn with_nothing_intact_nothing_changes_until_the_player_chooses() {
    let home = Home::with_saves(2);
    harm(&home, Vec::clear);
    fs::write(home.file(COPY), &FULL[..100]).unwrap();
    let before = home.files();
    let error = home.load().unwrap_err();
    assert!(
        matches!(&error, StoreError::NothingSound { faults } if faults.len() == 2),
        "{error}"
    );
    assert_eq!(home.files(), before);

    home.store()
        .replace(Change::Import, None, &garden(9), NOW_MS)
        .unwrap();
    assert_eq!(home.loaded().garden, 9);
    let after = home.files();
    assert_eq!(
        after[&home.file("garden.db.damaged-1")],
        before[&home.file(DATABASE)]
    );
    assert_eq!(
        after[&home.file("garden-copy.txt.unreadable-1")],
        before[&home.file(COPY)]
    );
}

#[test]
fn a_garden_loads_even_when_the_damage_cannot_be_mended_yet() {
    let home = Home::with_saves(2);
    harm(&home, Vec::clear);
    fs::create_dir(home.file("garden.db.new")).unwrap();
    let loaded = home.loaded();
    assert_eq!((loaded.garden, loaded.recovery.unwrap().kept_as), (2, None));
}

#[test]
fn a_database_lost_during_play_is_written_again() {
    let home = Home::with_saves(1);
    let mut store = home.store();
    fs::remove_file(home.file(DATABASE)).unwrap();
    store.save(&garden(2), Reason::Timer, NOW_MS).unwrap();
    harm(&home, |bytes| bytes.fill(0));
    store.save(&garden(3), Reason::Timer, NOW_MS).unwrap();
    assert_eq!(home.history(), [(Reason::Timer, 3), (Reason::Recovery, 2)]);
}

#[test]
fn a_flipped_bit_in_the_version_is_damage_and_costs_no_save() {
    const USER_VERSION: usize = 60;
    let database = fs::read(Home::with_saves(2).file(DATABASE)).unwrap();
    for bit in 0..32 {
        let home = Home::with_file(DATABASE, &database);
        harm(&home, |bytes| {
            bytes[USER_VERSION + bit / 8] ^= 1 << (bit % 8)
        });
        let loaded = home.loaded();
        assert!(loaded.recovery.unwrap().kept_as.is_some(), "bit {bit}");
        assert_eq!((loaded.garden, home.history().len()), (2, 3), "bit {bit}");
    }
}

#[test]
fn the_whole_history_outlives_the_header_the_schema_and_the_root() {
    let home = Home::with_saves(0);
    for tick in 1..=9 {
        // From well within one page to several.
        let mut payload = garden(tick);
        payload.harvested_fragment_ids = (0..tick * tick * 30).map(|n| n.to_string()).collect();
        home.store().save(&payload, Reason::Timer, NOW_MS).unwrap();
    }
    let before = home.history();
    fs::remove_file(home.file(COPY)).unwrap();
    harm(&home, |bytes| bytes[..3 * 4096].fill(0xa5));
    assert_eq!(home.loaded().garden, 9);
    assert_eq!(home.history()[1..], before);
}

#[test]
fn a_save_that_was_rolled_back_is_not_salvaged() {
    let home = Home::with_saves(0);
    let mut large = garden(1);
    large.lura_answers = (0..9_000).map(|n| n.to_string()).collect();
    // Pruning it frees the pages that the next write takes.
    home.store().save(&large, Reason::Timer, NOW_MS).unwrap();
    for tick in 2..=22 {
        home.store()
            .save(&garden(tick), Reason::Timer, NOW_MS)
            .unwrap();
    }
    let json = envelope(
        2,
        &payload_json(&last_garden_save::copy::encode(&garden(99)).unwrap()),
    );
    let crc = crc32fast::hash(format!("99 0 timer {json}").as_bytes());
    let writer = home.sql(&format!(
        "BEGIN; INSERT INTO saves VALUES (98, 0, 'timer', 0, zeroblob(3900)), \
         (99, 0, 'timer', {crc}, '{json}')"
    ));
    writer.cache_flush().unwrap();
    drop(writer);
    harm(&home, |bytes| bytes[..100].fill(0));
    assert_eq!(home.loaded().garden, 22);
}

#[test]
fn a_database_that_the_system_withholds_is_left_alone_and_the_copy_opens() {
    let home = Home::with_saves(2);
    fs::remove_file(home.file(DATABASE)).unwrap();
    fs::create_dir(home.file(DATABASE)).unwrap();
    let loaded = home.loaded();
    let recovery = loaded.recovery.unwrap();
    assert_eq!((loaded.garden, recovery.kept_as), (2, None));
    assert!(recovery.faults[0].problem.starts_with("can't be read"));

    fs::remove_file(home.file(COPY)).unwrap();
    assert!(matches!(home.load(), Err(StoreError::Io { .. })));
}

#[test]
fn a_damaged_file_is_kept_once_however_often_its_mending_was_cut_off() {
    let home = Home::with_saves(2);
    let damaged = harm(&home, |bytes| bytes.fill(7));
    let kept = home.file("garden.db.damaged-1");
    fs::write(&kept, damaged).unwrap();
    assert_eq!(home.loaded().recovery.unwrap().kept_as, Some(kept));
    assert_eq!(home.files().len(), 3);
}

#[test]
fn no_random_damage_loses_the_newest_garden_or_stops_saving() {
    let original = Home::with_saves(24);
    let database = fs::read(original.file(DATABASE)).unwrap();
    let mut rng = rand_pcg::Pcg64::seed_from_u64(2);
    for case in 0..150 {
        let mut bytes = database.clone();
        let anywhere = rng.random_range(0..bytes.len());
        let bit = 1 << rng.random_range(0..8);
        match case % 5 {
            0 => bytes[anywhere] ^= bit,
            1 => bytes[anywhere % 100] ^= bit,
            2 => bytes[anywhere / 4096 * 4096 + anywhere % 16] ^= bit,
            3 => bytes.truncate(anywhere),
            _ => rng.fill(&mut bytes[anywhere / 512 * 512..][..512]),
        }
        let home = Home::with_file(DATABASE, &bytes);
        fs::copy(original.file(COPY), home.file(COPY)).unwrap();
        assert_eq!(home.loaded().garden, 24, "case {case}");
        home.store()
            .save(&garden(25), Reason::Timer, NOW_MS)
            .unwrap();
        let loaded = home.loaded();
        assert_eq!((loaded.garden, loaded.recovery), (25, None), "case {case}");
    }
}
