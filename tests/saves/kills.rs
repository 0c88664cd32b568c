//! Processes killed at random moments while they save.

use std::{
    fs,
    path::Path,
    process::{Child, Stdio},
    thread,
    time::{Duration, Instant, SystemTime},
};

use last_garden_runtime::Trouble;
use last_garden_save::{Archive, Change, Reason};
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64;

use super::trials::*;
use crate::support::{
    Home,
    desktop::{Desktop, Process},
};

/// When the files that show a save's progress last changed.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Signs {
    /// The journal and the draft of a new database, with one of which every save begins.
    first: [Option<SystemTime>; 2],
    /// The copy, with which every save ends.
    last: Option<SystemTime>,
}

impl Signs {
    fn in_folder(folder: &Path) -> Self {
        let changed_at = |name| fs::metadata(folder.join(name)).ok()?.modified().ok();
        Self {
            first: ["garden.db-journal", "garden.db.new"].map(changed_at),
            last: changed_at(COPY),
        }
    }
}

/// Kills until enough kills have landed in a save, however long saves take on this disk.
struct Killer {
    rng: Pcg64,
    /// Kills come up to this long after a save begins. It settles a little past the save's end.
    reach: Duration,
    wanted: usize,
    late: usize,
    tally: Tally,
}

impl Killer {
    fn new(count: usize) -> Self {
        Self {
            rng: Pcg64::seed_from_u64(9),
            reach: Duration::from_millis(4),
            wanted: scaled(count),
            late: 0,
            tally: Tally::new(),
        }
    }

    fn wants_more(&self) -> bool {
        let landed: usize = self.tally.values().sum();
        assert!(self.late < 100 * self.wanted, "saves end before any kill");
        if landed == self.wanted {
            println!("{:#?}, and {} just after a save", self.tally, self.late);
        }
        landed < self.wanted
    }

    /// Kills `child` in the save that it is about to make.
    fn strike(&mut self, child: &mut Child, folder: &Path, before: Signs) {
        let deadline = Instant::now() + Duration::from_secs(90);
        while Signs::in_folder(folder) == before {
            assert!(Instant::now() < deadline, "no save began");
            thread::sleep(Duration::from_micros(100));
        }
        thread::sleep(self.reach.mul_f64(self.rng.random()));
        child.kill().unwrap();
        child.wait().unwrap();
        if Signs::in_folder(folder).last != before.last {
            self.late += 1;
            self.reach = self.reach.mul_f64(0.7);
            return;
        }
        self.reach = self.reach.mul_f64(1.1);
        let left = |name| folder.join(name).exists();
        let moment = if left("garden.db.new") {
            "while a new database was written"
        } else if left("garden-copy.txt.new") {
            "while the copy was written"
        } else if left("garden.db-journal") {
            "in the transaction"
        } else {
            "between the database and the copy"
        };
        *self.tally.entry(moment).or_default() += 1;
        // Or the next kill would be counted with this one.
        fs::remove_file(folder.join("garden-copy.txt.new")).ok();
    }
}

fn ruin_database(home: &Home) {
    let path = home.data_dir().join(DATABASE);
    let mut bytes = fs::read(&path).unwrap();
    bytes[..100].fill(0);
    fs::write(path, bytes).unwrap();
}

/// The newest two saves, each as its reason and number.
fn last_two(home: &Home) -> Vec<(Reason, usize)> {
    let history = Archive::new(&home.data_dir()).history(0).unwrap();
    let newest = history.iter().take(2);
    newest
        .map(|entry| (entry.reason, number_of(&entry.payload)))
        .collect()
}

#[test]
fn an_import_killed_at_any_moment_leaves_the_garden_from_before_or_after() {
    let mut killer = Killer::new(20);
    let (mut home, mut kept, mut number) = (Home::new(), None, 0);
    while killer.wants_more() {
        number += 1;
        if killer.rng.random_ratio(1, 30) {
            (home, kept) = (Home::new(), None);
        }
        let is_ruined = kept.is_some() && killer.rng.random_ratio(1, 5);
        if is_ruined {
            ruin_database(&home);
        }
        home.write_copy("next.txt", &numbered(number));
        let (folder, mut command) = (home.data_dir(), home.command());
        command
            .args(["save", "import", "next.txt"])
            .stderr(Stdio::piped());
        let before = Signs::in_folder(&folder);
        let mut child = command.spawn().unwrap();
        killer.strike(&mut child, &folder, before);
        let said = String::from_utf8(child.wait_with_output().unwrap().stderr).unwrap();

        let exported = home.saved().as_ref().map(number_of);
        let opened = start(&home);
        let found = opened_number(&opened);
        assert_eq!(found, exported, "round {number}");
        match opened.trouble() {
            Some(Trouble::Recovered(_)) if is_ruined => {}
            trouble => assert_eq!(trouble, None, "round {number}"),
        }
        if found == kept {
            assert!(!said.contains("The garden is now"), "round {number}");
        } else {
            let mut both = vec![(Reason::After(Change::Import), number)];
            both.extend(kept.map(|kept| (Reason::Before(Change::Import), kept)));
            assert_eq!((found, last_two(&home)), (Some(number), both));
        }
        kept = found;
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn the_game_killed_in_a_save_or_a_recovery_opens_its_garden_again() {
    let mut killer = Killer::new(4);
    let desktop = Desktop::new();
    let (home, folder) = (&desktop.home, desktop.home.data_dir());
    let mut number = 0;
    while killer.wants_more() {
        number += 1;
        home.import(&numbered(number));
        let is_ruined = killer.rng.random_ratio(1, 3);
        if is_ruined {
            ruin_database(home);
        }
        // It saves as soon as it has caught up with the clock.
        let before = Signs::in_folder(&folder);
        let mut game = Process(desktop.command().stderr(Stdio::null()).spawn().unwrap());
        killer.strike(&mut game.0, &folder, before);

        let opened = start(home);
        assert_eq!(opened_number(&opened), Some(number));
        assert!(is_ruined || opened.trouble().is_none(), "round {number}");
    }
}
