use last_garden_protocol::Season;

use super::*;

fn roots() -> Season {
    2.try_into().unwrap()
}

fn in_roots(snapshot: Snapshot) -> Snapshot {
    Snapshot {
        season: roots(),
        ..snapshot
    }
}

fn turned() -> Snapshot {
    in_roots(cued(
        1,
        Cue::Turned {
            from: Season::FIRST,
            to: roots(),
        },
    ))
}

/// The power of a MIDI note, in three octaves, summed over half seconds.
fn power_of(note: u8, samples: &[f32]) -> f32 {
    let in_window = |window: &[f32], hz: f32| {
        let turn = std::f32::consts::TAU * hz / RATE_HZ as f32;
        let wave =
            |(index, sample): (usize, &f32)| glam::Vec2::from_angle(turn * index as f32) * *sample;
        window
            .iter()
            .enumerate()
            .map(wave)
            .sum::<glam::Vec2>()
            .length_squared()
    };
    let hz = 440.0 * ((f32::from(note) - 69.0) / 12.0).exp2();
    let windows = samples.chunks(RATE_HZ as usize / 2);
    windows
        .flat_map(|window| [0.5, 1.0, 2.0].map(|octave| in_window(window, hz * octave)))
        .sum()
}

#[test]
fn each_season_plays_in_its_own_mode() {
    let [soil, roots] = [Snapshot::default(), in_roots(Snapshot::default())].map(|snapshot| {
        let music = Ear::new(&snapshot, &only(Bus::Music)).listen(60);
        power_of(66, &music) / power_of(65, &music)
    });
    assert!(
        soil < 0.2 && roots > 5.0,
        "F sharp over F: {soil}, then {roots}"
    );
}

#[test]
fn the_music_rests_while_the_turn_is_heard() {
    let mut music = Ear::new(&Snapshot::default(), &only(Bus::Music));
    assert!(music.peak(20) > AUDIBLE);
    music.sound.follow(&view_of(&turned(), &only(Bus::Music)));
    music.listen(6);
    assert!(music.peak(6) < SILENT);
    assert!(music.peak(15) > AUDIBLE);

    let mut effects = Ear::new(&Snapshot::default(), &only(Bus::Effects));
    effects
        .sound
        .follow(&view_of(&turned(), &only(Bus::Effects)));
    for second in 0..12 {
        assert!(effects.peak(1) > AUDIBLE, "second {second}");
    }
}

#[test]
fn the_turn_is_heard_without_the_cues_that_come_with_it() {
    let hear = |snapshot: &Snapshot| {
        let mut ear = Ear::new(&Snapshot::default(), &only(Bus::Effects));
        ear.sound.follow(&view_of(snapshot, &only(Bus::Effects)));
        ear.listen(4)
    };
    let mut crowded = turned();
    crowded
        .cues
        .extend(cued(2, Cue::Unlocked("foxglove".into())).cues);
    assert!(hear(&crowded) == hear(&turned()));
}

#[test]
fn the_change_of_score_has_no_click_and_leaves_headroom() {
    const FULL_RATE_HZ: usize = 48_000;
    let (ear, settings) = (
        Ear::new(&Snapshot::default(), &Settings::default()),
        Settings::default(),
    );
    let mut mixer = ear
        .sound
        .mixer((FULL_RATE_HZ as u32).try_into().unwrap(), 1);
    let mut samples = vec![0.0; 26 * FULL_RATE_HZ];
    let (before, after) = samples.split_at_mut(10 * FULL_RATE_HZ);
    mixer.fill(before, NonZeroU16::MIN);
    ear.sound.follow(&view_of(&turned(), &settings));
    mixer.fill(after, NonZeroU16::MIN);
    let most = |values: &mut dyn Iterator<Item = f32>| values.map(f32::abs).fold(0.0, f32::max);
    let peak = most(&mut samples.iter().copied());
    // A step of one part in a thousand would give a sixth difference of 0.01.
    let sixth =
        |[a, b, c, d, e, f, g]: &[f32; 7]| a + g - 6.0 * (b + f) + 15.0 * (c + e) - 20.0 * d;
    assert!((0.1..0.5).contains(&peak), "peak {peak}");
    // Rustling is as sharp, but all through a stretch. A click stands 30 times above its stretch's mean.
    let corners: Vec<_> = samples.array_windows().map(sixth).collect();
    for (index, stretch) in corners.chunks(FULL_RATE_HZ / 20).enumerate() {
        let mean = (stretch.iter().map(|it| it * it).sum::<f32>() / stretch.len() as f32).sqrt();
        let sharpest = most(&mut stretch.iter().copied());
        assert!(
            sharpest < 0.002 + 12.0 * mean,
            "{sharpest} in stretch {index}"
        );
    }
}

#[test]
fn what_was_remembered_is_still_heard_in_the_next_season() {
    let ferry = Snapshot {
        journal: vec![JournalEntry {
            fragment: "season1.soil.half-fare".into(),
            reading: Reading::Read,
        }],
        ..Snapshot::default()
    };
    let hear = |snapshot| Ear::new(&in_roots(snapshot), &only(Bus::Ambience)).listen(5);
    assert!(hear(ferry) != hear(Snapshot::default()));
}
