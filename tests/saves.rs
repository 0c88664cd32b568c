//! The `save` commands and `doctor`, and in the modules, all that can befall a data folder.

#[cfg(target_os = "linux")]
mod child;
mod damage;
mod furthest;
#[cfg(target_os = "linux")]
mod kills;
#[cfg(target_os = "linux")]
mod obstacles;
#[cfg(target_os = "linux")]
mod outputs;
#[cfg(target_os = "linux")]
mod swaps;
#[cfg(target_os = "linux")]
mod told;
mod trials;
#[cfg(target_os = "linux")]
mod week;

use std::fs;

use last_garden_runtime::{Clock, Request, Session, SimThread, SystemClock};
use last_garden_save::{Change, Payload, Reason, copy};

use crate::support::{BOOK, Home, checkout, original, seal::unsealed};

fn garden(home: &Home, script: &str) -> Payload {
    home.simulate("--export made.txt", script);
    home.read_copy("made.txt")
}

#[test]
fn a_garden_can_be_replaced_and_brought_back() {
    let home = Home::new();
    home.run("save export")
        .refused(1, "no garden has been saved");
    assert_eq!(home.run("save list").ok(), "");
    assert!(!home.data_dir().exists(), "looking creates nothing");

    let (first, second) = (
        garden(&home, "away 4000; harvest 9"),
        garden(&home, "wait 1"),
    );
    home.import(&first);
    assert_eq!(home.saved().as_ref(), Some(&first));
    home.run_with("save import -", copy::encode(&second).unwrap().as_bytes())
        .ok();
    assert_eq!(home.saved(), Some(second));

    let list = home.run("save list").ok();
    let kept = list
        .lines()
        .find(|line| line.contains("before-import"))
        .unwrap();
    home.run(&format!("save restore {}", kept.split(' ').next().unwrap()))
        .ok();
    assert_eq!(home.saved(), Some(first));
    home.run("save restore 999").refused(1, "no sound save 999");
    assert!(home.run("save check").ok().starts_with("sound"));
}

#[test]
fn a_bad_copy_is_refused_with_the_cause_and_changes_nothing() {
    let home = Home::new();
    let good = garden(&home, "wait 100");
    home.import(&good);
    let before = fs::read(home.data_dir().join("garden.db")).unwrap();
    let text = copy::encode(&good).unwrap();
    let with_pigment = |pigment: &str| {
        copy::encode(&Payload {
            pigment: pigment.into(),
            ..good.clone()
        })
        .unwrap()
    };
    let mut nettle = good.clone();
    nettle.garden.tiles[9].plant.as_mut().unwrap().plant_type_id = "nettle".into();
    for (copy, cause) in [
        (String::new(), "empty"),
        ("Dear Lura,".into(), "not a copy"),
        (text[..text.len() / 2].into(), "cut short"),
        ("A".repeat((4 << 20) + 1), "4 MiB"),
        (with_pigment("NaN"), "pigment: \"NaN\""),
        (with_pigment("-5"), "pigment is -5"),
        (copy::encode(&nettle).unwrap(), "plot 9 holds `nettle`"),
    ] {
        home.write("bad.txt", copy);
        home.run("save import bad.txt").refused(1, cause);
        home.run("simulate --from bad.txt").refused(1, "bad.txt: ");
    }
    assert_eq!(fs::read(home.data_dir().join("garden.db")).unwrap(), before);
}

#[test]
fn the_frozen_database_of_version_2_opens_whole_with_its_history() {
    let (home, fixtures) = (Home::new(), "crates/save/tests/fixtures");
    fs::create_dir_all(home.data_dir()).unwrap();
    let database = checkout().join(fixtures).join("v2.db");
    fs::copy(database, home.data_dir().join("garden.db")).unwrap();
    for (id, name) in [(3, "v2-crossing"), (1, "v2-turned")] {
        home.run(&format!("save restore {id}")).ok();
        home.write("opened.txt", home.run("save export").ok());
        home.simulate("--from opened.txt --export played.txt", "");
        let played = unsealed(&fs::read_to_string(home.path("played.txt")).unwrap());
        let frozen = unsealed(&original(&format!("{fixtures}/{name}.txt")));
        for (field, value) in frozen.as_object().unwrap() {
            assert_eq!(played[field], *value, "{field} of {name}");
        }
    }
}

#[test]
fn every_frozen_copy_opens_and_plays() {
    let fixtures = fs::read_dir(checkout().join("crates/save/tests/fixtures"))
        .unwrap()
        .map(|entry| entry.unwrap().path());
    let copies: Vec<_> = fixtures
        .filter(|path| path.extension().is_some_and(|extension| extension == "txt"))
        .collect();
    assert!(copies.len() >= 2);
    for path in copies {
        let home = Home::new();
        home.write("old.txt", fs::read(&path).unwrap());
        home.run("save import old.txt").ok();
        let (old, opened) = (home.read_copy("old.txt"), home.saved().unwrap());
        assert_eq!(
            (
                opened.garden,
                opened.harvested_fragment_ids,
                opened.settings
            ),
            (old.garden, old.harvested_fragment_ids, old.settings)
        );
        assert_eq!(
            home.simulate("--from old.txt", "wait 5; show")[0]["tick"],
            old.tick_count + 5
        );
    }
}

#[test]
fn damage_is_reported_and_the_garden_can_still_be_exported() {
    let home = Home::new();
    let good = garden(&home, "wait 100; harvest 9");
    home.import(&good);
    assert!(home.run("doctor").ok().contains("save:        sound"));
    fs::write(home.data_dir().join("garden.db"), [0; 4096]).unwrap();
    home.run("save check").refused(1, "garden.db");
    assert!(home.run("doctor").ok().contains("there is damage"));
    assert_eq!(home.saved(), Some(good));
}

#[test]
fn key_bindings_of_a_later_game_outlast_play_and_changed_settings() {
    let (home, mut garden) = (Home::new(), trials::numbered(1));
    let hash = |garden: &Payload| Session::restore(&BOOK, garden).unwrap().hash();
    let plain = hash(&garden);
    let keys = [("whistle", "Q"), ("tend", "Hyper9")];
    garden.settings.keys = keys.map(|(id, key)| (id.into(), key.into())).into();
    assert_eq!(hash(&garden), plain);
    home.import(&garden);

    let mut sim = SimThread::start(trials::start(&home), SystemClock, |_| {}).unwrap();
    let mut settings = sim.view().settings.clone();
    settings.muted = true;
    sim.send(Request::ChangeSettings(settings)).unwrap();
    sim.send(Request::ChangeRulebook(BOOK.clone())).unwrap();
    let fresh = Box::new(Session::start(&BOOK, SystemClock.now()));
    sim.send(Request::Replace(Change::FreshStart, fresh))
        .unwrap();
    sim.stop(Reason::Closed).unwrap();
    let saved = home.saved().unwrap().settings;
    assert_eq!((saved.muted, saved.keys), (true, garden.settings.keys));
}
