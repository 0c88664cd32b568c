//! From one wave to the next, and from one night to the next.

use last_garden_protocol::watch::{
    Cell, Oil, PestKind, Phase, Steps, WardKind, WatchCommand, WatchCue, WatchRefusal,
};
use last_garden_runtime::Session;
use serde_json::json;

use super::{TO_THE_END, Trial, pests};
use crate::support::{BOOK, Home};

const YARD: &str = "...... E....L ......";

#[test]
fn a_script_is_told_why_each_step_was_refused() {
    let shown = Home::new().simulate(
        "",
        "wave; watch moor; watch water-meadow; watch cart-track; plant 1 2 yarrow; plant -1 3 yarrow;
         plant 1 3 hedge; plant 1 3 winter-rose; plant 1 3 yarrow; plant 2 3 winter-rose; upgrade 2 3;
         retry; stay; wave; wave; uproot 1 3; wait 13; show",
    );
    assert_eq!(
        shown[0]["refused"],
        json!([
            "no-watch",
            "unknown-meadow",
            "meadow-closed",
            "not-ground",
            "not-ground",
            "not-offered",
            "taken",
            "not-enough-oil",
            "no-ward",
            "not-over",
            "not-over",
            "during-wave",
            "during-wave"
        ])
    );
    assert_eq!(
        [
            &shown[0]["tick"],
            &shown[0]["watch"]["pests"],
            &shown[0]["watch"]["wards"]
        ],
        [13, 1, 1]
    );
}

#[test]
fn uprooting_refunds_every_level_and_opens_the_way_again() {
    let mut trial = Trial::new(YARD, &[pests(PestKind::Snail, 1, 1, 1)]);
    let (before, cell) = (trial.night(), Cell::new(2, 1));
    trial.plant(2, 1, WardKind::Rosemary).unwrap();
    let upgrades = [(); 3].map(|()| trial.play(WatchCommand::Upgrade(cell)));
    assert_eq!(
        upgrades,
        [Ok(()), Ok(()), Err(WatchRefusal::FullyGrown.into())]
    );
    trial.play(WatchCommand::Uproot(cell)).unwrap();
    assert_eq!(trial.night(), before);
}

#[test]
fn quitting_or_losing_goes_back_to_the_start_of_the_wave() {
    let waves = [
        pests(PestKind::Moth, 2, 1, 9_999),
        pests(PestKind::Moth, 30, 5, 9_999),
    ];
    let mut trial = Trial::new(YARD, &waves);
    trial.wave(TO_THE_END);
    trial.plant(2, 1, WardKind::Yarrow).unwrap();
    let before = trial.night();
    assert_eq!((before.wave, before.flames), (2, 18));

    trial.wave(Steps(100));
    trial.plant(3, 1, WardKind::Rosemary).unwrap();
    trial.save_and_restore();
    assert!(!trial.night().attended);
    trial.play(WatchCommand::Resume).unwrap();
    assert_eq!(trial.night(), before);

    trial.wave(TO_THE_END);
    assert_eq!(
        (trial.night().phase, trial.cues().last()),
        (Phase::Lost, Some(&WatchCue::Lost))
    );
    assert_eq!(
        trial.plant(4, 0, WardKind::Hedge),
        Err(WatchRefusal::Over.into())
    );
    trial.play(WatchCommand::Retry).unwrap();
    assert_eq!((trial.night(), trial.jar()), (before, Oil(0)));
}

#[test]
fn the_jar_is_filled_once_and_gives_half_up_to_the_limit() {
    let mut trial = Trial::new(YARD, &[pests(PestKind::Moth, 1, 1, 100)]);
    let start = |trial: &mut Trial| {
        trial.play(WatchCommand::Start("trial".into())).unwrap();
        (trial.night().oil, trial.jar())
    };
    trial.wave(TO_THE_END);
    assert!(trial.cues().contains(&WatchCue::Held {
        first_time: true,
        to_jar: Oil(1_000)
    }));
    trial.save_and_restore();
    assert_eq!(
        (trial.night().phase, trial.night().oil, trial.jar()),
        (Phase::Held, Oil(0), Oil(1_000))
    );
    assert_eq!(start(&mut trial), (Oil(1_500), Oil(0)));

    trial.wave(TO_THE_END);
    assert!(trial.cues().contains(&WatchCue::Held {
        first_time: false,
        to_jar: Oil(1_500)
    }));
    trial.play(WatchCommand::StayOn).unwrap();
    assert!(trial.night().next_wave.unwrap().groups[0].health > 100);
    trial.wave(TO_THE_END);
    assert_eq!(
        (trial.night().phase, trial.jar()),
        (Phase::BetweenWaves, Oil(1_500))
    );
    assert_eq!(start(&mut trial), (Oil(1_600), Oil(0)));

    let mut payload = trial.session.payload();
    payload.watch.jar = 1;
    trial.session = Session::restore(&trial.rules, &payload).unwrap();
    assert_eq!(
        start(&mut trial),
        (Oil(1_000), Oil(0)),
        "it is emptied even for nothing"
    );
}

#[test]
fn a_night_outlives_edits_to_its_meadow() {
    let waves = [pests(PestKind::Snail, 1, 1, 1)];
    let mut trial = Trial::new(YARD, &waves);
    for (x, y) in [(1, 0), (3, 1), (3, 2)] {
        trial.plant(x, y, WardKind::Yarrow).unwrap();
    }
    let payload = trial.session.payload();

    let overgrown = Trial::new(".T.T.. E....L ......", &waves).rules;
    let night = Session::restore(&overgrown, &payload)
        .unwrap()
        .night()
        .unwrap();
    assert_eq!(
        (night.wards.len(), night.oil + night.wards[0].refund),
        (1, Oil(1_000))
    );
    assert_eq!(Session::restore(&BOOK, &payload).unwrap().night(), None);
}
