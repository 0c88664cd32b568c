//! Whatever befalls a data folder, in whatever order, the best garden ever saved can be reached.

use std::{fs, path::PathBuf};

use last_garden_playtest::{RandomSteps, Step};
use last_garden_protocol::{Command, Ticks, WallTime};
use last_garden_runtime::Session;
use last_garden_save::{Archive, Change, Payload, Reason, Store, StoreError, copy};
use rand::{Rng, seq::IndexedRandom};
use rand_pcg::Pcg64;

use super::trials::*;
use crate::support::{BOOK, CONTENT, Home};

const EVENTS: usize = 60;
const HOUR_MS: i64 = 3_600_000;

/// How far a garden has come, worked out apart from the code under test.
#[derive(Clone, Copy, Debug, Default, PartialEq, PartialOrd)]
struct Rank(u8, usize, usize, f64);

impl Rank {
    fn of(garden: &Payload) -> Self {
        let [held, spent] =
            [&garden.pigment, &garden.pigment_spent].map(|it| it.parse::<f64>().unwrap());
        let (fragments, mendings) = (&garden.harvested_fragment_ids, &garden.mendings);
        Self(garden.season, fragments.len(), mendings.len(), held + spent)
    }

    fn max(self, other: Self) -> Self {
        if other > self { other } else { self }
    }
}

/// The folder as a sync tool saw it once.
#[derive(Clone)]
struct Backup {
    database: Vec<u8>,
    best: Rank,
    copy: Vec<u8>,
}

struct Trial<'a> {
    rng: &'a mut Pcg64,
    folder: PathBuf,
    now: WallTime,
    /// None while the game is closed.
    store: Option<Store>,
    garden: Session,
    /// The best that was committed to the database, and that the trial has not destroyed.
    in_database: Rank,
    /// The same for the copy beside it.
    in_copy: Rank,
    backups: Vec<Backup>,
}

impl Trial<'_> {
    fn store(&mut self) -> &mut Store {
        if self.store.is_none() {
            let mut store = Store::open(&self.folder).unwrap();
            self.garden = match store.load(self.now.unix_ms, |it| Session::restore(&BOOK, it)) {
                Ok(Some(loaded)) => loaded.garden,
                Ok(None) | Err(StoreError::NothingSound { .. }) => Session::start(&BOOK, self.now),
                Err(error) => panic!("{error}"),
            };
            self.in_database = self.best();
            self.store = Some(store);
        }
        self.store.as_mut().unwrap()
    }

    fn best(&self) -> Rank {
        self.in_database.max(self.in_copy)
    }

    fn committed(&mut self) {
        let rank = Rank::of(&self.garden.payload());
        (self.in_database, self.in_copy) = (self.best().max(rank), rank);
    }

    fn save(&mut self) {
        self.store();
        let (payload, now_ms) = (self.garden.payload(), self.now.unix_ms);
        self.store().save(&payload, Reason::Timer, now_ms).unwrap();
        self.committed();
    }

    fn play(&mut self) {
        self.store();
        for step in RandomSteps::new(CONTENT.rules(), self.rng.random()).take(40) {
            if let Step::Play(command) = step {
                self.garden.apply(&command).ok();
            }
            self.garden.run(Ticks(20));
        }
        self.garden.apply(&Command::Tend).ok();
        // Sometimes enough to push everything out of the most recent saves.
        for _ in 0..*[1, 1, 2, 22].choose(self.rng).unwrap() {
            self.now = self.now.plus_ms(30_000);
            self.save();
        }
    }

    fn replace(&mut self, change: Change, other: Session) {
        self.store();
        let (before, now_ms) = (self.garden.payload(), self.now.unix_ms);
        (self
            .store()
            .replace(change, Some(&before), &other.payload(), now_ms))
        .unwrap();
        self.in_database = self.in_database.max(Rank::of(&before));
        self.garden = other;
        self.committed();
    }

    fn look_at_earlier_gardens(&mut self) {
        self.save();
        for _ in 0..self.rng.random_range(1..6) {
            let history = Archive::new(&self.folder).history(0).unwrap();
            let chosen = &history.choose(self.rng).unwrap().payload;
            self.replace(Change::Restore, Session::restore(&BOOK, chosen).unwrap());
        }
    }

    /// Leaves the files as a kill does, inside a transaction or between it and the copy.
    fn kill(&mut self) {
        self.save();
        if self.rng.random() {
            crash_in_a_save(&self.folder);
        } else {
            let copy = self.read(COPY);
            self.play();
            self.put_copy(&copy);
        }
        self.store = None;
    }

    fn back_up(&mut self) {
        self.save();
        self.backups.push(Backup {
            database: self.read(DATABASE),
            best: self.in_database,
            copy: self.read(COPY),
        });
    }

    fn put_back(&mut self) {
        let Some(backup) = self.backups.choose(self.rng).cloned() else {
            return;
        };
        let which = self.rng.random_range(0..3);
        if which != 0 {
            self.put(DATABASE, &backup.database);
            self.in_database = backup.best;
        }
        if which != 1 {
            self.put_copy(&backup.copy);
        }
    }

    fn damage(&mut self) {
        match self.rng.random_range(0..6) {
            0 => {
                self.put(DATABASE, &[0; 8192]);
                self.in_database = Rank::default();
            }
            1 => self.put_copy(b"eyJ"),
            2 => {
                fs::remove_dir_all(&self.folder).unwrap();
                fs::create_dir(&self.folder).unwrap();
                (self.in_database, self.in_copy) = Default::default();
            }
            // Every save outlives the header.
            _ => {
                let mut bytes = self.read(DATABASE);
                bytes.iter_mut().take(100).for_each(|byte| *byte = 0);
                self.put(DATABASE, &bytes);
            }
        }
    }

    fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.folder.join(name)).unwrap_or_default()
    }

    fn put(&mut self, name: &str, bytes: &[u8]) {
        if self.rng.random() {
            fs::remove_file(self.folder.join(name)).ok();
        }
        fs::write(self.folder.join(name), bytes).unwrap();
    }

    fn put_copy(&mut self, bytes: &[u8]) {
        self.put(COPY, bytes);
        self.in_copy = copy::decode(bytes, 0).map_or(Rank::default(), |it| Rank::of(&it));
    }

    /// What `save list` and Earlier gardens offer.
    fn reachable(&self) -> Rank {
        let before = files(&self.folder);
        let history = Archive::new(&self.folder).history(0).unwrap_or_default();
        assert!(files(&self.folder) == before, "looking changed a file");
        let ranks = history.iter().map(|entry| Rank::of(&entry.payload));
        ranks.fold(Rank::default(), Rank::max)
    }
}

#[test]
fn the_best_garden_ever_committed_can_always_be_reached() {
    for_each_seed(6, |rng| {
        let (home, now) = (
            Home::new(),
            WallTime {
                unix_ms: 1_798_200_000_000,
            },
        );
        let mut trial = Trial {
            rng,
            folder: home.data_dir(),
            now,
            store: None,
            garden: Session::start(&BOOK, now),
            in_database: Rank::default(),
            in_copy: Rank::default(),
            backups: Vec::new(),
        };
        trial.save();
        let mut events = Vec::new();
        for _ in 0..EVENTS {
            let event = trial.rng.random_range(0..16);
            events.push(event);
            match event {
                0..4 => trial.play(),
                4..6 => trial.look_at_earlier_gardens(),
                6 => trial.replace(Change::FreshStart, Session::start(&BOOK, trial.now)),
                7..9 => trial.kill(),
                9 => {
                    let hours = [-90_000, -30, 2, 30, 90_000].choose(trial.rng).unwrap();
                    trial.now = trial.now.plus_ms(hours * HOUR_MS);
                }
                10 => trial.back_up(),
                11..13 => trial.put_back(),
                13 => trial.damage(),
                14 => trial.store = None,
                _ => {
                    trial.store = None;
                    trial.store();
                }
            }
            let (found, due) = (trial.reachable(), trial.best());
            assert!(
                found >= due,
                "{found:?} is left of {due:?}, after {events:?}"
            );
        }
        if Rank::of(&trial.garden.payload()) < trial.best() {
            "ended in another garden, with the best one kept"
        } else {
            "ended in the best garden"
        }
    });
}
