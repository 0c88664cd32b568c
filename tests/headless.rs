//! Seeded properties of the simulation, played with no host at all.

use last_garden_playtest::{FirstAnswers, Player, RandomSteps, Script, Step, Warden};
use last_garden_protocol::{
    Snapshot, Ticks, WallTime,
    watch::{Cell, Oil, Planting, Speed, Steps, WardKind, WatchCommand},
};
use last_garden_runtime::Session;
use last_garden_save::copy;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64;

use crate::{
    rules::{just_turned, session_of},
    support::{BOOK, CONTENT},
};

fn player(session: Session) -> Player {
    Player::new(CONTENT.rules(), session, FirstAnswers::new())
}

fn played(steps: impl Iterator<Item = Step>) -> Player {
    let mut player = player(Session::start(&BOOK, WallTime::default()));
    steps.for_each(|step| player.take(&step));
    player
}

/// Random play in Season 2, from a bed in which three crosses are on their way.
fn played_in_roots(steps: impl Iterator<Item = Step>) -> Player {
    let mut player = player(session_of(&just_turned()));
    let script = "sow 0 rosemary\nsow 2 yarrow\nsow 8 yarrow\nsow 7 foxglove\nsow 15 winter-rose";
    Script::parse(script)
        .unwrap()
        .play(&mut player)
        .for_each(drop);
    steps.for_each(|step| player.take(&step));
    player
}

fn saved_and_restored(session: &Session) -> Session {
    let text = copy::encode(&session.payload()).unwrap();
    Session::restore(&BOOK, &copy::decode(text.as_bytes(), 0).unwrap()).unwrap()
}

/// Plays both on with the same steps, and returns the number of the first after which they differ.
fn first_difference(mut players: [Player; 2], steps: impl Iterator<Item = Step>) -> Option<usize> {
    let seen = |player: &Player| {
        let mut snapshot = Snapshot {
            cues: Vec::new(),
            ..player.snapshot()
        };
        snapshot.watch.cues.clear();
        (snapshot, player.session().hash())
    };
    steps.into_iter().position(|step| {
        players.iter_mut().for_each(|player| player.take(&step));
        seen(&players[0]) != seen(&players[1])
    })
}

#[test]
fn a_restored_garden_plays_on_exactly_as_the_original() {
    // The short games are restored while the story is still being told.
    for (seed, commands) in [(1, 1_500), (2, 1_500), (3, 60), (4, 200), (5, 400)] {
        let mut steps = RandomSteps::new(CONTENT.rules(), seed);
        let original = played(steps.by_ref().take(commands));
        assert!(
            commands < 1_500 || original.snapshot().journal.len() > 20,
            "the commands must get somewhere"
        );
        let restored = player(saved_and_restored(original.session()));
        assert_eq!(
            first_difference([original, restored], steps.take(300)),
            None,
            "seed {seed}"
        );
    }
}

#[test]
fn so_does_one_restored_after_the_turn() {
    for (seed, commands) in [(1, 1_500), (2, 20), (3, 60), (4, 300)] {
        let mut steps = RandomSteps::new(CONTENT.rules(), seed);
        let original = played_in_roots(steps.by_ref().take(commands));
        let restored = player(saved_and_restored(original.session()));
        assert_eq!(
            first_difference([original, restored], steps.take(200)),
            None,
            "seed {seed}"
        );
    }
}

/// The garden's random steps, each followed by one for the watch.
fn with_the_watch(seed: u64) -> impl Iterator<Item = Step> {
    let mut rng = Pcg64::seed_from_u64(seed);
    RandomSteps::new(CONTENT.rules(), seed).flat_map(move |step| {
        let cell = Cell::new(rng.random_range(1..9), rng.random_range(4..9));
        let kind = WardKind::ALL[rng.random_range(0..4)];
        let command = match rng.random_range(0..100) {
            0..45 => WatchCommand::Plant(Planting { cell, kind }),
            45..65 => WatchCommand::Upgrade(cell),
            65..72 => WatchCommand::Uproot(cell),
            72..82 => WatchCommand::CallWave,
            82..86 => WatchCommand::SetSpeed(Speed::ALL[rng.random_range(0..4)]),
            86..94 => WatchCommand::SetPaused(rng.random_bool(0.2)),
            94..99 => WatchCommand::Retry,
            _ => WatchCommand::Start("drying-green".into()),
        };
        [step, Step::Play(command.into())]
    })
}

fn take_all(player: &mut Player, commands: impl IntoIterator<Item = WatchCommand>) {
    for command in commands {
        player.take(&Step::Play(command.into()));
    }
}

#[test]
fn a_restored_watch_plays_on_exactly_as_the_original() {
    let mut original = player(crate::watch::veteran());
    take_all(&mut original, [WatchCommand::Start("drying-green".into())]);
    let mut steps = with_the_watch(1);
    steps
        .by_ref()
        .take(1_500)
        .for_each(|step| original.take(&step));
    // A save holds a night as it is between waves, and not how it is being watched.
    take_all(
        &mut original,
        [
            WatchCommand::SetPaused(false),
            WatchCommand::SetSpeed(Speed::Normal),
        ],
    );
    original.take(&Step::Watch(Steps(u32::MAX)));
    take_all(&mut original, [WatchCommand::Retry]);
    let watch = original.snapshot().watch;
    assert!(
        watch.meadows[1].most_waves > 2 && !watch.night.unwrap().wards.is_empty(),
        "the commands must get somewhere"
    );

    let mut restored = player(saved_and_restored(original.session()));
    take_all(&mut restored, [WatchCommand::Resume]);
    assert_eq!(
        first_difference([original, restored], steps.take(300)),
        None
    );
}

#[test]
fn the_jar_survives_a_restore() {
    let mut original = played([].into_iter());
    Warden::Sensible.keep(&mut original, &"cart-track".into());
    take_all(&mut original, [WatchCommand::End]);
    assert!(original.snapshot().watch.jar > Oil(1));
    let next_night = || {
        [Step::Play(
            WatchCommand::Start("drying-green".into()).into(),
        )]
        .into_iter()
    };

    let restored = player(saved_and_restored(original.session()));
    assert_eq!(
        first_difference([original.clone(), restored], next_night()),
        None
    );

    let mut spilled = original.session().payload();
    spilled.watch.jar = 0;
    let restored = player(Session::restore(&BOOK, &spilled).unwrap());
    assert_eq!(
        first_difference([original, restored], next_night()),
        Some(0)
    );
}

#[test]
fn a_restore_that_forgets_something_is_caught() {
    let mut steps = RandomSteps::new(CONTENT.rules(), 1);
    let original = played(steps.by_ref().take(1_500));
    let mut forgetful = original.session().payload();
    forgetful.garden.rich_plots.reverse();
    let restored = player(Session::restore(&BOOK, &forgetful).unwrap());
    assert!(first_difference([original, restored], steps.take(300)).is_some());
}

#[test]
fn any_split_of_an_absence_ends_where_single_ticks_do() {
    let mut crossed = 0;
    for seed in 0..100 {
        let mut rng = Pcg64::seed_from_u64(seed);
        let steps = RandomSteps::new(CONTENT.rules(), seed);
        let start = match seed {
            ..40 => played(steps.take(rng.random_range(0..250))),
            40..80 => played_in_roots(steps.take(rng.random_range(0..15))),
            _ => played_in_roots(steps.take(rng.random_range(0..400))),
        };
        let start = start.session().clone();
        let (mut watched, mut unwatched, mut now) =
            (start.clone(), start.clone(), start.last_tick_at());
        for _ in 0..rng.random_range(1..8) {
            let longest_ms = [700, 200_000, 2_500_000][rng.random_range(0..3)];
            now = now.plus_ms(rng.random_range(0..longest_ms));
            unwatched.advance_to(now);
            unwatched = saved_and_restored(&unwatched);
        }
        watched.run(Ticks(
            now.since(start.last_tick_at()).unwrap().as_millis() as u64 / 200,
        ));
        assert_eq!(
            (unwatched.hash(), unwatched.last_tick_at()),
            (watched.hash(), watched.last_tick_at()),
            "seed {seed}"
        );
        crossed += unwatched.snapshot().plants().count() - start.snapshot().plants().count();
    }
    assert!(crossed > 20, "only {crossed} crosses sprouted");
}
