mod seasons;
mod watch;

use std::{borrow::Cow, num::NonZeroU16};

use last_garden_audio::{Bus, Mixer};
use last_garden_content::{Content, Files};
use last_garden_protocol::{
    BigQty, Command, Cue, CueNumber, GameView, JournalEntry, MendingView, Notes, NumberedCue,
    PlotIndex, Reading, Refusal, Settings, Snapshot, SpeciesId, ThreadView, Tone, Volume,
};
use last_garden_test_support::checkout_files;

use crate::{InterfaceSound, Soundtrack};

const RATE_HZ: u32 = 8000;
const SILENT: f32 = 1e-6;
const AUDIBLE: f32 = 0.005;

fn view_of(snapshot: &Snapshot, settings: &Settings) -> GameView {
    GameView::new(snapshot.clone(), Notes::default(), settings.clone())
}

struct Ear {
    sound: Soundtrack,
    mixer: Mixer,
}

impl Ear {
    fn new(snapshot: &Snapshot, settings: &Settings) -> Self {
        let files = checkout_files();
        let sound = Soundtrack::load(&files, &Content::load(&files).unwrap()).unwrap();
        let mixer = sound.mixer(RATE_HZ.try_into().unwrap(), 1);
        sound.follow(&view_of(snapshot, settings));
        Self { sound, mixer }
    }

    fn listen(&mut self, seconds: u32) -> Vec<f32> {
        let mut samples = vec![0.0; (seconds * RATE_HZ) as usize];
        self.mixer.fill(&mut samples, NonZeroU16::MIN);
        samples
    }

    fn peak(&mut self, seconds: u32) -> f32 {
        self.listen(seconds)
            .into_iter()
            .map(f32::abs)
            .fold(0.0, f32::max)
    }
}

fn only(bus: Bus) -> Settings {
    let volume = |of| Volume::clamped((of == bus).into());
    Settings {
        music: volume(Bus::Music),
        ambience: volume(Bus::Ambience),
        effects: volume(Bus::Effects),
        ..Settings::default()
    }
}

fn cued(number: u64, cue: Cue) -> Snapshot {
    let cues = vec![NumberedCue {
        number: CueNumber(number),
        cue,
    }];
    Snapshot {
        cues,
        ..Snapshot::default()
    }
}

#[test]
fn every_cue_sounds_once_unless_it_is_history() {
    let (plot, species) = (PlotIndex::default(), || SpeciesId::from("rosemary"));
    let cues = [
        Cue::Sown {
            plot,
            species: species(),
        },
        Cue::Ripened {
            plot,
            species: species(),
        },
        Cue::Harvested {
            plot,
            species: species(),
            worth: BigQty::default(),
        },
        Cue::Composted {
            plot,
            species: species(),
            enriched: true,
        },
        Cue::Crossed {
            plot,
            species: species(),
        },
        Cue::Recovered("season1.soil.cat".into()),
        Cue::Unlocked(species()),
        Cue::Mended("hive".into()),
        Cue::LuraArrived,
        Cue::Refused(Refusal::NoSuchPlot),
    ];
    let settings = only(Bus::Effects);
    let mut ear = Ear::new(&cued(1, Cue::LuraArrived), &settings);
    assert!(ear.peak(4) < SILENT);
    for (number, cue) in (2..).zip(cues) {
        let snapshot = cued(number, cue);
        ear.sound.follow(&view_of(&snapshot, &settings));
        assert!(ear.peak(20) > AUDIBLE, "{:?}", snapshot.cues);
        ear.sound.follow(&view_of(&snapshot, &settings));
        assert!(ear.peak(4) < SILENT, "{:?} again", snapshot.cues);
    }
    for sound in [
        InterfaceSound::Begin,
        InterfaceSound::Button,
        InterfaceSound::Page,
    ] {
        ear.sound.play(sound);
        assert!(ear.peak(20) > AUDIBLE, "{sound:?}");
    }
}

#[test]
fn a_command_with_no_cue_is_answered_and_one_with_a_cue_is_not_doubled() {
    let mut ear = Ear::new(&Snapshot::default(), &only(Bus::Effects));
    ear.sound.acknowledge(&Command::Tend);
    assert!(ear.peak(1) < SILENT);
    ear.sound.acknowledge(&Command::ReadLetter);
    assert!(ear.peak(1) > AUDIBLE);
}

#[test]
fn moving_the_effects_slider_gives_something_to_judge_it_by() {
    let mut settings = only(Bus::Effects);
    let mut ear = Ear::new(&Snapshot::default(), &settings);
    assert!(ear.peak(1) < SILENT);
    settings.effects = Volume::clamped(0.9);
    ear.sound.follow(&view_of(&Snapshot::default(), &settings));
    assert!(ear.peak(1) > AUDIBLE);
}

#[test]
fn it_is_silent_when_muted_and_if_asked_when_unfocused() {
    let mut ear = Ear::new(&Snapshot::default(), &Settings::default());
    for case in 0..8 {
        let [muted, silent_when_unfocused, focused] = [1, 2, 4].map(|bit| case & bit != 0);
        let settings = Settings {
            muted,
            silent_when_unfocused,
            ..Settings::default()
        };
        ear.sound.follow(&view_of(&Snapshot::default(), &settings));
        ear.sound.set_focused(focused);
        ear.listen(1);
        let should_be_silent = muted || (silent_when_unfocused && !focused);
        assert_eq!(
            ear.peak(1) == 0.0,
            should_be_silent,
            "focused: {focused}, {settings:?}"
        );
    }
}

#[test]
fn a_milestone_adds_to_its_own_bus() {
    let told = |told| Snapshot {
        threads: vec![ThreadView {
            tone: Tone::Heavy,
            told,
            length: 8,
        }],
        ..Snapshot::default()
    };
    let hive = |bought| Snapshot {
        mendings: vec![MendingView {
            id: "hive".into(),
            bought,
            affordable: false,
        }],
        ..Snapshot::default()
    };
    let recovered = |id: &str| Snapshot {
        journal: vec![JournalEntry {
            fragment: id.into(),
            reading: Reading::Read,
        }],
        ..Snapshot::default()
    };
    let hear = |snapshot: &Snapshot, bus| Ear::new(snapshot, &only(bus)).listen(30);
    let bare = [Bus::Music, Bus::Ambience].map(|bus| (bus, hear(&Snapshot::default(), bus)));
    for (name, snapshot, changes) in [
        ("one fragment of a thread", told(1), None),
        ("two of them", told(2), Some(Bus::Music)),
        ("the hive in pencil", hive(false), None),
        ("the hive", hive(true), Some(Bus::Ambience)),
        (
            "the ferry",
            recovered("season1.soil.half-fare"),
            Some(Bus::Ambience),
        ),
    ] {
        for (bus, bare) in &bare {
            assert_eq!(
                hear(&snapshot, *bus) != *bare,
                changes == Some(*bus),
                "{name}, {bus:?}"
            );
        }
    }
}

/// Each line has what to find in the garden's score, what to put in its place, and what is said.
const MISTAKES: &str = "\
    soil.half-fare | soil.full-fare | no fragment `season1.soil.full-fare`
    mending: hive | mending: skep | no mending `skep`
    mending: hive | wave: 1 | never heard in a wave
    told: 6 | told: 9 | that thread has 8 fragments
    mode: dorian | mode: doric | doric
    near: F5 | near: H5 | `H5` is not a note
    verses: 0.75 | verses: 75 | 75 is not a share from 0 to 1
    verse_s: [60, 140] | verse_s: [140, 60] | [least, most]
    chord_beats: [6, 8, 8, 10] | chord_beats: [] | 1 to 16 entries
    [2, 4, 2, 6] | [2, 0, 2, 6] | 0 is not a count
    instrument: *cello | instrument: *chello | unknown value
    mellow_hz: 620 | mellow_hz: 0 | 0 is not a frequency
    wander_cents: 45 | wonder_cents: 45 | wonder_cents";

#[test]
fn a_mistake_in_the_score_is_named_and_placed() {
    let (files, path) = (checkout_files(), "assets/sound/01-soil.yaml");
    let (content, yaml) = (Content::load(&files).unwrap(), files.text(path).unwrap());
    for mistake in MISTAKES.lines() {
        let columns: Vec<_> = mistake.split('|').map(str::trim).collect();
        let [good, bad, cause] = columns.try_into().unwrap();
        let line = 1 + yaml.lines().position(|line| line.contains(good)).unwrap();
        let broken = Cow::Owned(yaml.replacen(good, bad, 1).into_bytes());
        let faults = Soundtrack::load(&Files::new([(path.into(), broken)]), &content);
        let message = faults.unwrap_err().to_string();
        let is_placed = message.starts_with(&format!("{path}:{line}:"));
        assert!(
            is_placed && message.contains(cause),
            "{bad} on line {line}: {message}"
        );
    }
}
