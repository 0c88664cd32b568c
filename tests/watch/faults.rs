//! The ways in which a tower defence is known to go wrong.

use last_garden_playtest::Warden;
use last_garden_protocol::{
    Refusal,
    watch::{Cell, Oil, PestKind, Phase, Speed, Steps, WardKind, WatchCommand, WatchRefusal},
};
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64;

use super::{TO_THE_END, Trial, pests, player, veteran};

#[test]
fn random_planting_never_cuts_a_route_or_lets_a_pest_through_a_ward() {
    let maps = [
        "E......... .......... ....T..... .........L .......... E.........",
        ".......... .TTTTTTTT. E........L .TTTT.TTT. .......... E.........",
    ];
    let mut refusals = Vec::new();
    for seed in 0..100 {
        let mut rng = Pcg64::seed_from_u64(seed);
        let mut trial = Trial::new(
            maps[seed as usize % 2],
            &[pests(PestKind::Silverfish, 6, 40, 9_999)],
        );
        for planting in 0..100 {
            if planting == seed / 10 {
                trial.wave(Steps(0));
            }
            let before = trial.night();
            if let Err(refusal) = trial.plant(
                rng.random_range(0..10),
                rng.random_range(0..6),
                WardKind::Hedge,
            ) {
                assert_eq!(trial.night(), before);
                refusals.push(refusal);
            }
            trial.session.run_watch(Steps(rng.random_range(0..24)));
            let night = trial.night();
            for (route, entrance) in night.routes.iter().zip(&night.meadow.entrances) {
                assert_eq!(
                    (route.first(), route.last()),
                    (Some(entrance), Some(&night.meadow.lantern))
                );
                assert!(route.windows(2).all(|pair| pair[0].moves_to(pair[1]) == 1));
            }
            let standing = night.pests.iter().map(|pest| pest.motion.current.cell());
            let mut trodden = standing.chain(night.routes.iter().flatten().copied());
            assert!(
                trodden.all(|cell| night.ward_at(cell).is_none()),
                "seed {seed}"
            );
            for pest in &night.pests {
                let moved = pest.motion.current - pest.motion.previous;
                assert!(moved.length() <= pest.cells_per_second / 59.0, "none jumps");
            }
        }
        trial.session.run_watch(Steps(10_000));
        assert_eq!(
            (trial.night().phase, trial.night().flames),
            (Phase::Held, 14),
            "all six arrive"
        );
    }
    for refusal in [
        WatchRefusal::CutsOffEntrance,
        WatchRefusal::CutsOffPest,
        WatchRefusal::PestInTheWay,
    ] {
        assert!(
            refusals.contains(&Refusal::Watch(refusal)),
            "{refusal:?} never came up"
        );
    }
}

#[test]
fn neither_speed_nor_frame_rate_changes_the_result() {
    const SEEN_AT: Steps = Steps(960);
    let mut player = player(veteran());
    Warden::Sensible.keep_until(&mut player, &"drying-green".into(), 4, Steps(0));
    let play = |speed: Speed, frames_per_second: i64| {
        let mut session = player.session().clone();
        session
            .apply(&WatchCommand::SetSpeed(speed).into())
            .unwrap();
        session.apply(&WatchCommand::CallWave.into()).unwrap();
        let (start, seconds) = (session.last_tick_at(), SEEN_AT.seconds() as i64);
        for frame in 1..=seconds / i64::from(speed.times()) * frames_per_second {
            session.advance_to(start.plus_ms(frame * 1_000 / frames_per_second));
        }
        assert_eq!(session.night().unwrap().elapsed, SEEN_AT);
        // The garden has had less time at the higher speeds, so it is given the rest.
        session
            .apply(&WatchCommand::SetPaused(true).into())
            .unwrap();
        session.advance_to(start.plus_ms(seconds * 1_000));
        let during = session.hash();
        session
            .apply(&WatchCommand::SetPaused(false).into())
            .unwrap();
        session.run_watch(TO_THE_END);
        (during, session.hash())
    };
    let expected = play(Speed::Normal, 60);
    assert_ne!(expected.0, expected.1);
    for speed in Speed::ALL {
        assert_eq!(
            [play(speed, 15), play(speed, 144)],
            [expected; 2],
            "{speed:?}"
        );
    }
}

#[test]
fn every_ward_fires_at_its_stated_rate() {
    for kind in [WardKind::Rosemary, WardKind::Yarrow, WardKind::WinterRose] {
        for level in 1..=3 {
            let waves = [pests(PestKind::Snail, 100, 60, 1_000_000)];
            let mut trial =
                Trial::with_rules("E====L ......", &waves, |rules| rules.flames = 1_000);
            trial.plant(1, 1, kind).unwrap();
            (1..level).for_each(|_| trial.play(WatchCommand::Upgrade(Cell::new(1, 1))).unwrap());
            trial.wave(Steps(0));
            let shots = (0..3_600)
                .filter(|_| trial.step().wards[0].since_fired == Some(Steps(0)))
                .count();
            let stated = trial.night().wards[0].attack.unwrap().shots_per_second() * 60.0;
            assert!(
                (shots as f32 - stated).abs() <= 1.0,
                "{kind:?} {level}: {shots} for {stated}"
            );
        }
    }
}

#[test]
fn a_wave_that_is_stalled_on_purpose_ends_and_pays_no_more() {
    let map = "........... .TTTTTTTTT. E.........L .TTTTTTTTT. ...........";
    let play = |stalling: bool| {
        let mut trial = Trial::new(map, &[pests(PestKind::Snail, 3, 30, 200)]);
        trial.plant(10, 1, WardKind::Hedge).unwrap();
        trial.wave(Steps(400));
        if stalling {
            trial.plant(9, 2, WardKind::Hedge).unwrap();
            assert_eq!(
                trial.plant(10, 3, WardKind::Hedge),
                Err(WatchRefusal::CutsOffEntrance.into())
            );
            assert_eq!(
                trial.play(WatchCommand::Uproot(Cell::new(9, 2))),
                Err(WatchRefusal::DuringWave.into())
            );
            trial.plant(0, 1, WardKind::Yarrow).unwrap();
        }
        (7..10).for_each(|x| trial.plant(x, 0, WardKind::WinterRose).unwrap());
        trial.plant(10, 0, WardKind::WinterRose).unwrap();
        let length = trial.session.run_watch(Steps(10_000));
        let night = trial.night();
        assert_eq!(night.phase, Phase::Held);
        (
            length,
            trial.jar() + night.wards.iter().map(|ward| ward.refund).sum(),
        )
    };
    let (plain, stalled) = (play(false), play(true));
    assert!(stalled.0.0 > 3 * plain.0.0, "{plain:?} {stalled:?}");
    assert!(plain.1.max(stalled.1) <= Oil(1_000 + 3 * 5));
}
