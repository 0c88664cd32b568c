//! A database damaged in random ways, with and without the copy beside it.

use std::fs;

use last_garden_runtime::{SimThread, SystemClock, Trouble};
use last_garden_save::{Archive, Reason, Store, copy};
use rand::Rng;
use rand_pcg::Pcg64;

use super::trials::*;
use crate::support::Home;

const PAGE: usize = 4096;
const SECTOR: usize = 512;
/// Enough for the history to have been pruned, which moves pages about.
const NEWEST: usize = 36;

fn harm(bytes: &mut Vec<u8>, rng: &mut Pcg64) {
    let (length, at) = (bytes.len(), rng.random_range(0..bytes.len()));
    let (page, bit) = (at / PAGE * PAGE, 1 << rng.random_range(0..8));
    match rng.random_range(0..12) {
        0 => bytes[at] ^= bit,
        1 => bytes[at % 100] ^= bit,
        2 => bytes[page + at % 16] ^= bit,
        3 => (0..50).for_each(|_| bytes[rng.random_range(0..length)] = rng.random()),
        4 => bytes.truncate(at),
        5 => bytes.truncate(page),
        6 => rng.fill(&mut bytes[at / SECTOR * SECTOR..][..SECTOR]),
        7 => bytes[page..][..PAGE].fill(0),
        8 => bytes[at..].fill(0),
        9 => bytes.copy_within(page..page + PAGE, rng.random_range(0..length / PAGE) * PAGE),
        10 => rng.fill(&mut bytes[..at % (2 * PAGE) + 1]),
        _ if rng.random() => bytes.fill(0),
        _ => bytes.clear(),
    }
}

/// The gardens in the history, newest first, each with the pages that its text is in.
fn pages_of_saves(home: &Home, database: &[u8]) -> Vec<(usize, Vec<usize>)> {
    let history = Archive::new(&home.data_dir()).history(0).unwrap();
    let numbers = history.iter().map(|entry| number_of(&entry.payload));
    let pages_of = |number| {
        let mark = format!("\"pigment\":\"{number}\"");
        let pages = database
            .chunks(PAGE)
            .map(String::from_utf8_lossy)
            .enumerate();
        pages
            .filter_map(|(index, page)| page.contains(&mark).then_some(index))
            .collect()
    };
    numbers.map(|number| (number, pages_of(number))).collect()
}

#[test]
fn no_damage_panics_begins_afresh_or_loses_a_sound_save() {
    let original = Home::new();
    let mut store = Store::open(&original.data_dir()).unwrap();
    for number in 1..=NEWEST {
        let saved_at_ms = number as i64 * 600_000;
        store
            .save(&numbered(number), Reason::Timer, saved_at_ms)
            .unwrap();
    }
    let [database, beside] =
        [DATABASE, COPY].map(|name| fs::read(original.data_dir().join(name)).unwrap());
    let saves = pages_of_saves(&original, &database);
    assert!(beside.len() < PAGE && saves.iter().all(|(_, pages)| !pages.is_empty()));

    let tally = for_each_seed(25, |rng| {
        let mut damaged = database.clone();
        harm(&mut damaged, rng);
        let copy_is_whole = rng.random();
        let cut = if copy_is_whole {
            beside.len()
        } else {
            rng.random_range(0..beside.len() - 8)
        };
        let (home, is_whole) = (Home::new(), |&page: &usize| {
            damaged.chunks(PAGE).nth(page) == database.chunks(PAGE).nth(page)
        });
        let folder = home.data_dir();
        fs::create_dir_all(&folder).unwrap();
        fs::write(folder.join(DATABASE), &damaged).unwrap();
        fs::write(folder.join(COPY), &beside[..cut]).unwrap();
        let before = files(&folder);
        let untouched = saves.iter().find(|(_, pages)| pages.iter().all(is_whole));
        let due = copy_is_whole
            .then_some(NEWEST)
            .or(untouched.map(|save| save.0));

        let exported = home.run("save export");
        assert_eq!(files(&folder), before, "looking changes nothing");
        let opened = start(&home);
        let found = opened_number(&opened);
        assert!(found >= due, "{found:?} opened, and {due:?} is sound");
        let verdict = match (opened.trouble(), found) {
            (None, Some(NEWEST)) => "the damage touched no save",
            (Some(Trouble::Recovered(recovery)), Some(number)) => {
                assert_eq!(
                    fs::read(recovery.kept_as.as_ref().unwrap()).unwrap(),
                    damaged
                );
                assert!(exported.stderr.contains(" ago), as there is damage"));
                if number == NEWEST {
                    "recovered the newest save"
                } else {
                    "recovered an older save"
                }
            }
            (Some(Trouble::Lost { .. }), None) => {
                SimThread::start(opened, SystemClock, |_| {})
                    .unwrap()
                    .stop(Reason::Closed)
                    .unwrap();
                assert_eq!(files(&folder), before);
                exported.refused(1, "no sound save is left");
                return "nothing was left, and it said so";
            }
            other => panic!("{other:?}"),
        };
        let exported = copy::decode(exported.ok().as_bytes(), 0).unwrap();
        assert_eq!(Some(number_of(&exported)), found);

        SimThread::start(opened, SystemClock, |_| {})
            .unwrap()
            .stop(Reason::Closed)
            .unwrap();
        let again = start(&home);
        assert_eq!((opened_number(&again), again.trouble()), (found, None));
        verdict
    });
    assert!(tally.len() >= 3, "the damage is too mild to show anything");
}
