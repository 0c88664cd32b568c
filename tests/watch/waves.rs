//! What happens within a wave.

use std::collections::BTreeSet;

use last_garden_protocol::watch::{
    Cell, Oil, PestKind, Phase, Planting, Steps, WardKind, WatchCommand, WatchCue, WatchRefusal,
};

use super::{TO_THE_END, Trial, pests};

const LANE: &str = "E==========L ............";

#[test]
fn walkers_lose_no_ground_at_corners_and_moths_fly_straight() {
    let stairs = "E=.... .==... ..==.. ...==. ....=L";
    for (kind, cells) in [(PestKind::Silverfish, 9.0), (PestKind::Moth, 41_f32.sqrt())] {
        let mut trial = Trial::new(stairs, &[pests(kind, 1, 1, 1)]);
        let expected = cells / trial.rules.rules().watch.pest(kind).cells_per_second * 60.0;
        assert!(
            (trial.wave(TO_THE_END).0 as f32 - expected).abs() <= 1.0,
            "{kind:?}"
        );
        assert!(trial.cues().contains(&WatchCue::FlameOut {
            by: kind,
            flames_left: 19
        }));
    }
}

#[test]
fn a_shell_sheds_paint_yarrow_slows_and_the_winter_rose_misses_moths() {
    let first_hit = |ward, kind| {
        let mut trial = Trial::new(LANE, &[pests(kind, 1, 1, 1_000)]);
        trial.plant(1, 1, ward).unwrap();
        trial.wave(Steps(40));
        (
            trial.night().pests[0],
            trial.night().wards[0].attack.unwrap(),
        )
    };
    let (snail, rose) = first_hit(WardKind::WinterRose, PestKind::Snail);
    assert_eq!(snail.health, 1_000 - (rose.damage - snail.shell));
    assert_eq!(
        first_hit(WardKind::WinterRose, PestKind::Moth).0.health,
        1_000
    );
    let (slowed, yarrow) = first_hit(WardKind::Yarrow, PestKind::Snail);
    assert_eq!(
        (slowed.health, slowed.slowed),
        (999, true),
        "some paint always stays"
    );
    assert_eq!(
        slowed.cells_per_second,
        snail.cells_per_second * yarrow.slow.unwrap().pace
    );
}

#[test]
fn a_shot_that_crosses_a_pest_within_one_step_hits_it() {
    let mut trial = Trial::with_rules(LANE, &[pests(PestKind::Booklouse, 1, 1, 1)], |rules| {
        rules.wards[0].levels[0]
            .attack
            .as_mut()
            .unwrap()
            .shot_cells_per_second = 600.0;
    });
    trial.plant(1, 1, WardKind::Rosemary).unwrap();
    assert_eq!(trial.wave(TO_THE_END), Steps(1));
    assert_eq!(trial.night().flames, 20);
}

#[test]
fn a_pest_under_many_splashes_pays_once() {
    let mut trial = Trial::new(LANE, &[pests(PestKind::Booklouse, 4, 1, 1)]);
    (0..3).for_each(|x| trial.plant(x, 1, WardKind::WinterRose).unwrap());
    let before = trial.night().oil;
    trial.wave(TO_THE_END);
    assert_eq!(trial.jar(), before + Oil(4 * 5));
}

#[test]
fn a_run_lasts_while_pests_are_painted_within_120_steps() {
    for (every, bonuses) in [(120, 2), (121, 0)] {
        let mut trial = Trial::new(LANE, &[pests(PestKind::Booklouse, 10, every, 1)]);
        trial.plant(4, 1, WardKind::Rosemary).unwrap();
        let (before, bonus) = (
            trial.night().oil,
            Oil(bonuses * trial.rules.rules().watch.run.bonus.0),
        );
        trial.wave(TO_THE_END);
        assert_eq!(trial.jar(), before + Oil(10 * 5) + bonus);
        assert_eq!(
            trial
                .cues()
                .contains(&WatchCue::RunEnded { length: 10, bonus }),
            bonuses > 0
        );
    }
}

#[test]
fn when_the_pools_are_full_pests_wait_and_wards_hold_fire() {
    let mut trial = Trial::with_rules(LANE, &[pests(PestKind::Silverfish, 9, 1, 9_999)], |rules| {
        (rules.most_pests, rules.most_shots) = (3, 2);
    });
    (0..8).for_each(|x| trial.plant(x, 1, WardKind::Rosemary).unwrap());
    trial.wave(Steps(0));
    let (mut most, mut seen) = ((0, 0), BTreeSet::new());
    while let night = trial.step()
        && night.phase == Phase::InWave
    {
        most = (most.0.max(night.pests.len()), most.1.max(night.shots.len()));
        seen.extend(night.pests.iter().map(|pest| pest.id));
    }
    assert_eq!((most, seen.len()), ((3, 2), 9));
}

#[test]
fn a_preview_shows_what_planting_then_does() {
    let mut trial = Trial::new("..... E...L", &[pests(PestKind::Snail, 1, 1, 1)]);
    let mut consider = |x, y| {
        let planting = Planting {
            cell: Cell::new(x, y),
            kind: WardKind::Yarrow,
        };
        trial.play(WatchCommand::Consider(Some(planting))).unwrap();
        let before = trial.night();
        let preview = before.preview.unwrap();
        assert_eq!(
            trial.play(WatchCommand::Plant(planting)).err(),
            preview.refusal.map(Into::into)
        );
        assert_eq!(trial.night().routes, preview.routes);
        (
            preview.refusal,
            before.routes[0].len(),
            preview.routes[0].len(),
        )
    };
    assert_eq!(consider(2, 1), (None, 5, 7));
    assert_eq!(consider(2, 1), (Some(WatchRefusal::Taken), 7, 7));
    assert_eq!(consider(2, 0), (Some(WatchRefusal::CutsOffEntrance), 7, 7));
    assert_eq!(consider(9, 0), (Some(WatchRefusal::NotGround), 7, 7));
}

#[test]
fn a_busy_wave_leaves_the_gardens_cues_alone() {
    let mut trial = Trial::new(LANE, &[pests(PestKind::Booklouse, 200, 10, 1)]);
    trial.session.run(last_garden_protocol::Ticks(200));
    let cues = trial.session.snapshot().cues;
    (0..4).for_each(|x| trial.plant(x, 1, WardKind::WinterRose).unwrap());
    trial.wave(TO_THE_END);
    assert!(!cues.is_empty() && trial.session.snapshot().cues == cues);
}
