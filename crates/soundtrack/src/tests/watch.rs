use last_garden_protocol::{
    WallTime,
    watch::{
        Cell, NightView, Oil, PestId, PestKind, Phase, Planting, WardKind, WatchCommand, WatchCue,
        WatchRefusal,
    },
};
use last_garden_runtime::Session;

use super::*;

/// Someone out in the first meadow, before its first wave.
struct Watcher {
    ear: Ear,
    snapshot: Snapshot,
    settings: Settings,
}

impl Watcher {
    fn new(settings: Settings) -> Self {
        let content = Content::load(&checkout_files()).unwrap();
        let mut session = Session::start(&content.rules().clone().into(), WallTime::default());
        let start = WatchCommand::Start(content.rules().watch.meadows[0].id.clone());
        session.apply(&start.into()).unwrap();
        let snapshot = session.snapshot();
        let ear = Ear::new(&snapshot, &settings);
        Self {
            ear,
            snapshot,
            settings,
        }
    }

    fn change(&mut self, change: impl FnOnce(&mut NightView)) {
        change(self.snapshot.watch.night.as_mut().unwrap());
        self.ear
            .sound
            .follow(&view_of(&self.snapshot, &self.settings));
    }

    fn witness(&mut self, cue: WatchCue) {
        let cues = &mut self.snapshot.watch.cues;
        let number = CueNumber(cues.len() as u64 + 1);
        cues.push(NumberedCue { number, cue });
        self.change(|_| {});
    }

    /// The cue comes `a_second` times, evenly spaced.
    fn hear_many(&mut self, cue: WatchCue, a_second: u32, seconds: u32) -> Vec<f32> {
        let mut samples = vec![0.0; (seconds * RATE_HZ) as usize];
        for piece in samples.chunks_mut((RATE_HZ / a_second) as usize) {
            self.witness(cue);
            self.ear.mixer.fill(piece, NonZeroU16::MIN);
        }
        samples
    }
}

const CELL: Cell = Cell::new(3, 4);
const FLAME_OUT: WatchCue = WatchCue::FlameOut {
    by: PestKind::Moth,
    flames_left: 3,
};

fn painted() -> WatchCue {
    WatchCue::Painted {
        id: PestId(0),
        kind: PestKind::Snail,
        at: CELL.centre(),
        by: WardKind::Yarrow,
        oil: Oil(1),
        run: 1,
    }
}

fn power(samples: &[f32]) -> f32 {
    samples.iter().map(|sample| sample * sample).sum::<f32>() / samples.len() as f32
}

#[test]
fn every_cue_of_the_watch_sounds_once_and_the_garden_is_not_heard() {
    let (cell, kind, oil) = (CELL, WardKind::Yarrow, Oil(1));
    let mut watcher = Watcher::new(only(Bus::Effects));
    for cue in [
        WatchCue::Planted(Planting { cell, kind }),
        WatchCue::Upgraded {
            cell,
            kind,
            level: 2,
        },
        WatchCue::Uprooted {
            cell,
            kind,
            refund: oil,
        },
        WatchCue::WaveBegun { wave: 1 },
        WatchCue::Splashed {
            at: cell.centre(),
            radius_cells: 1.0,
            kind,
        },
        painted(),
        WatchCue::RunEnded {
            length: 5,
            bonus: oil,
        },
        FLAME_OUT,
        WatchCue::WaveHeld { wave: 1, oil },
        WatchCue::Held {
            first_time: true,
            to_jar: oil,
        },
        WatchCue::Lost,
        WatchCue::Refused(WatchRefusal::Taken),
    ] {
        watcher.witness(cue);
        assert!(watcher.ear.peak(24) > AUDIBLE, "{cue:?}");
        watcher.change(|_| {});
        assert!(watcher.ear.peak(4) < SILENT, "{cue:?} again");
    }
    watcher.snapshot.cues = cued(1, Cue::LuraArrived).cues;
    for attended in [true, false] {
        watcher.change(|night| night.attended = attended);
        assert!(watcher.ear.peak(4) < SILENT, "attended: {attended}");
    }
}

#[test]
fn the_crickets_are_heard_only_from_the_meadow() {
    // What is left when each sample is taken from the next is mostly the highest sound there is.
    let shrillness = |samples: Vec<f32>| {
        let steps: Vec<_> = samples.array_windows().map(|[a, b]| b - a).collect();
        power(&steps) / power(&samples)
    };
    let mut watcher = Watcher::new(only(Bus::Ambience));
    for attended in [true, false, true] {
        watcher.change(|night| night.attended = attended);
        watcher.ear.listen(5);
        let moments = (0..300).map(|_| {
            let mut tenth = vec![0.0; RATE_HZ as usize / 10];
            watcher.ear.mixer.fill(&mut tenth, NonZeroU16::MIN);
            shrillness(tenth)
        });
        let chirps = moments.filter(|&shrillness| shrillness > 0.8).count();
        assert_eq!(chirps > 0, attended, "{chirps} chirps");
    }
}

#[test]
fn the_pulse_is_there_only_while_a_wave_runs() {
    let mut watcher = Watcher::new(only(Bus::Music));
    for (phase, paused, pulses) in [
        (Phase::BetweenWaves, false, false),
        (Phase::InWave, false, true),
        (Phase::InWave, true, false),
        (Phase::Lost, false, false),
    ] {
        watcher.change(|night| (night.phase, night.paused) = (phase, paused));
        let samples = watcher.ear.listen(180);
        let mut seconds = samples.chunks(RATE_HZ as usize);
        let never_rests = seconds.all(|second| power(second).sqrt() > AUDIBLE);
        assert_eq!(never_rests, pulses, "{phase:?}, paused: {paused}");
    }
}

#[test]
fn a_run_climbs() {
    let mut watcher = Watcher::new(only(Bus::Effects));
    let samples = watcher.hear_many(painted(), 1, 5);
    let crossings = samples.chunks(RATE_HZ as usize).map(|second| {
        let start = second[..RATE_HZ as usize / 5].array_windows();
        start.filter(|[a, b]| a * b < 0.0).count()
    });
    let crossings: Vec<_> = crossings.collect();
    // The chord changes once, as the first verse begins.
    assert!(
        crossings[0] < crossings[1] && crossings[2..].is_sorted_by(|a, b| a < b),
        "{crossings:?}"
    );
}

#[test]
fn a_flood_of_cues_is_no_louder_than_a_stream() {
    for cue in [painted(), FLAME_OUT] {
        let [stream, flood] =
            [5, 100].map(|rate| power(&Watcher::new(only(Bus::Effects)).hear_many(cue, rate, 20)));
        assert!(flood < 1.3 * stream, "{cue:?}: {flood} and {stream}");
    }
}
