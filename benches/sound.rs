//! The share of one core that the sound's callback takes: time spent over time played.
//!
//! The same seeded performance is played several times and each callback's best time is kept, which
//! leaves out the time that the thread spent waiting for a core.

#![expect(clippy::print_stdout, reason = "a benchmark prints its figures")]

use std::{
    hint::black_box,
    num::{NonZeroU16, NonZeroU32},
    time::{Duration, Instant},
};

use anyhow::Result;
use last_garden::built_in_files;
use last_garden_content::Content;
use last_garden_loader::load_rulebook;
use last_garden_protocol::{
    BigQty, Cue, CueNumber, GameView, NumberedCue, PlotIndex, Rules, WallTime,
    watch::{Oil, PestId, PestKind, Point, WardKind, WatchCommand, WatchCue},
};
use last_garden_runtime::Session;
use last_garden_soundtrack::Soundtrack;

const RATE_HZ: NonZeroU32 = NonZeroU32::new(48_000).unwrap();
const CHANNELS: NonZeroU16 = NonZeroU16::new(2).unwrap();
const FRAMES: usize = 2048;
/// Ten minutes, which takes in several verses and the rests between them.
const CALLBACKS: u64 = 14_000;
const PERFORMANCES: usize = 3;
/// About a second.
const CALLBACKS_A_TEND: u64 = 24;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Player {
    Listening,
    Tending,
    Muted,
    /// In a late wave, with more cues than can be played.
    Besieged,
    /// The same, going to the garden and back so often that both scores always play.
    Dithering,
}

fn main() -> Result<()> {
    let files = built_in_files();
    let content = Content::load(&files)?;
    let book = load_rulebook(&content)?;
    let new = Session::start(&book, WallTime::default());
    let mut payload = new.payload();
    let Rules {
        threads,
        discoveries,
        mendings,
        ..
    } = &**content.rules();
    payload.harvested_fragment_ids = (threads.iter().flat_map(|thread| &thread.fragments))
        .chain(discoveries.iter().map(|discovery| &discovery.fragment))
        .map(ToString::to_string)
        .collect();
    payload.mendings = mendings.iter().map(|rule| rule.id.to_string()).collect();
    let remembered = Session::restore(&book, &payload)?;
    let mut watching = Session::restore(&book, &payload)?;
    watching.apply(&WatchCommand::Start(content.rules().watch.meadows[0].id.clone()).into())?;
    watching.apply(&WatchCommand::CallWave.into())?;

    println!("{:<36}{:>9}{:>9}", "share of a core", "mean", "p99");
    for (name, session, player) in [
        ("a new garden", &new, Player::Listening),
        ("all remembered", &remembered, Player::Listening),
        (
            "all remembered, tended each second",
            &remembered,
            Player::Tending,
        ),
        ("all remembered, muted", &remembered, Player::Muted),
        ("the watch, first wave", &watching, Player::Listening),
        ("the watch, flooded with cues", &watching, Player::Besieged),
        ("the same, always crossfading", &watching, Player::Dithering),
    ] {
        let mut times = vec![Duration::MAX; CALLBACKS as usize];
        for _ in 0..PERFORMANCES {
            let again =
                time_callbacks(&Soundtrack::load(&files, &content)?, session.view(), player);
            for (best, time) in times.iter_mut().zip(again) {
                *best = time.min(*best);
            }
        }
        times.sort();
        let mean = times.iter().sum::<Duration>() / CALLBACKS as u32;
        let [mean, p99] = [mean, times[times.len() * 99 / 100]]
            .map(|time| 100.0 * time.as_secs_f64() * f64::from(RATE_HZ.get()) / FRAMES as f64);
        println!("{name:<36}{mean:>8.3}%{p99:>8.3}%");
    }
    Ok(())
}

fn time_callbacks(sound: &Soundtrack, mut game: GameView, player: Player) -> Vec<Duration> {
    game.settings.muted = player == Player::Muted;
    sound.follow(&game);
    let mut mixer = sound.mixer(RATE_HZ, 0);
    let mut samples = vec![0.0; FRAMES * usize::from(CHANNELS.get())];
    let time_one = |callback: u64| {
        if player == Player::Tending && callback.is_multiple_of(CALLBACKS_A_TEND) {
            game.snapshot.cues = tending(CueNumber(callback + 1));
            sound.follow(&game);
        }
        if let (Player::Besieged | Player::Dithering, Some(night)) =
            (player, &mut game.snapshot.watch.night)
        {
            night.wave = night.wave_count;
            night.attended = player == Player::Besieged || callback % 96 < 48;
            game.snapshot.watch.cues = siege(CueNumber(callback + 1));
            sound.follow(&game);
        }
        let start = Instant::now();
        mixer.fill(black_box(&mut samples), CHANNELS);
        start.elapsed()
    };
    (0..CALLBACKS).map(time_one).collect()
}

fn siege(number: CueNumber) -> Vec<NumberedCue<WatchCue>> {
    let (at, pest, ward) = (Point::default(), PestKind::Moth, WardKind::WinterRose);
    let cues = [
        WatchCue::Splashed {
            at,
            radius_cells: 1.0,
            kind: ward,
        },
        WatchCue::Painted {
            id: PestId(0),
            kind: pest,
            at,
            by: ward,
            oil: Oil(1),
            run: 1,
        },
        WatchCue::RunEnded {
            length: 5,
            bonus: Oil(1),
        },
        WatchCue::FlameOut {
            by: pest,
            flames_left: 1,
        },
    ];
    cues.map(|cue| NumberedCue { number, cue }).into()
}

/// Every plot harvested and sown again.
fn tending(number: CueNumber) -> Vec<NumberedCue> {
    let species = || "rosemary".into();
    let cues = PlotIndex::all().flat_map(|plot| {
        [
            Cue::Harvested {
                plot,
                species: species(),
                worth: BigQty::default(),
            },
            Cue::Sown {
                plot,
                species: species(),
            },
        ]
    });
    cues.map(|cue| NumberedCue { number, cue }).collect()
}
