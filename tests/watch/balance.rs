//! What the wardens make of the three meadows, each with an empty jar.

use std::collections::BTreeSet;

use last_garden_playtest::{Step, Warden};
use last_garden_protocol::watch::{NightView, Phase, WardKind, WatchCommand};

use super::{TO_THE_END, player, replay, veteran};
use crate::support::{CONTENT, Home};

fn kept(warden: Warden, meadow: &str) -> (NightView, Vec<Step>) {
    let mut player = player(veteran());
    let steps = warden.keep(&mut player, &meadow.into());
    (player.session().night().unwrap(), steps)
}

fn meadows() -> impl Iterator<Item = &'static str> {
    CONTENT
        .rules()
        .watch
        .meadows
        .iter()
        .map(|meadow| meadow.id.as_str())
}

#[test]
fn planting_nothing_loses_early() {
    for meadow in meadows() {
        let (night, _) = kept(Warden::Idle, meadow);
        assert!(night.phase == Phase::Lost && night.wave <= 3, "{meadow}");
    }
}

#[test]
fn one_kind_of_ward_alone_loses_the_last_meadow() {
    for kind in WardKind::ALL {
        assert_eq!(
            kept(Warden::Only(kind), "water-meadow").0.phase,
            Phase::Lost,
            "{kind:?}"
        );
    }
}

#[test]
fn a_sensible_mix_holds_each_meadow_in_10_to_15_minutes_and_buys_everything() {
    let mut bought = BTreeSet::new();
    for meadow in meadows() {
        let (night, steps) = kept(Warden::Sensible, meadow);
        assert_eq!(night.phase, Phase::Held, "{meadow}");
        assert!((12..=15).contains(&night.wave_count));
        bought.extend(
            night
                .wards
                .iter()
                .flat_map(|ward| (1..=ward.level).map(|level| (ward.kind, level))),
        );
        let mut minutes = 0.0;
        replay(&mut veteran(), &steps, |session| {
            minutes += session.run_watch(TO_THE_END).seconds() / 60.0
        });
        assert!((10.0..=15.0).contains(&minutes), "{meadow} takes {minutes}");
    }
    let wards = &CONTENT.rules().watch.wards;
    assert_eq!(
        bought.len(),
        wards.iter().map(|ward| ward.levels.len()).sum::<usize>(),
        "{bought:?}"
    );
}

#[test]
fn a_newcomer_holds_the_first_meadow_hard_pressed_and_not_the_last() {
    let (_, steps) = kept(Warden::Newcomer, "cart-track");
    let mut flames = Vec::new();
    replay(&mut veteran(), &steps, |session| {
        session.run_watch(TO_THE_END);
        flames.push(session.night().unwrap().flames);
    });
    assert!(
        flames.len() == 12 && flames[8] >= 15 && (5..=flames[8] - 4).contains(&flames[11]),
        "{flames:?}"
    );
    assert_eq!(kept(Warden::Newcomer, "water-meadow").0.phase, Phase::Lost);
}

#[test]
fn endless_play_ends() {
    let mut player = player(veteran());
    Warden::Sensible.keep(&mut player, &"cart-track".into());
    player.take(&Step::Play(WatchCommand::StayOn.into()));
    for _ in 0..20 {
        Warden::Sensible.prepare(&mut player);
        player.take(&Step::Play(WatchCommand::CallWave.into()));
        player.take(&Step::Watch(TO_THE_END));
    }
    let watch = player.snapshot().watch;
    let night = watch.night.unwrap();
    assert!(
        night.phase == Phase::Lost && night.wave > 14,
        "wave {}",
        night.wave
    );
    assert_eq!(watch.meadows[0].most_waves, night.wave - 1);
}

#[test]
fn a_warden_prints_a_script_that_holds_the_meadow() {
    let home = Home::new();
    let script = home
        .run("simulate --warden sensible --meadow cart-track")
        .ok();
    let shown = &home.simulate("", &script)[0];
    assert_eq!(shown["watch"]["phase"], "held");
    assert_eq!(shown["held"], serde_json::json!(["cart-track"]));
    assert_eq!(shown["refused"], serde_json::json!([]));
    home.run("simulate --warden idle --meadow moor")
        .refused(1, "the meadows are cart-track");
}
