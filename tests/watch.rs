//! The Night Watch, and the small meadows that its rules are tried in.

mod allocation;
mod balance;
mod bench;
mod faults;
mod live;
mod meadows;
mod nights;
mod waves;

use last_garden_playtest::{FirstAnswers, Player, Step};
use last_garden_protocol::{
    Refusal, Rules, WallTime,
    watch::{
        Cell, Grid, Group, MeadowRule, NightView, Oil, PestKind, Planting, Steps, Terrain,
        WardKind, WatchCommand, WatchCue, WatchRules, Wave,
    },
};
use last_garden_runtime::{Rulebook, Session};
use last_garden_save::{MeadowRecord, copy};

use crate::support::{BOOK, CONTENT};

const TO_THE_END: Steps = Steps(u32::MAX);

/// A garden in which every meadow is open and the jar is empty.
pub(crate) fn veteran() -> Session {
    let rules = CONTENT.rules();
    let mut payload = Session::start(&BOOK, WallTime::default()).payload();
    for meadow in &rules.watch.meadows {
        let record = MeadowRecord {
            held: true,
            most_waves: 1,
        };
        payload.watch.meadows.insert(meadow.id.to_string(), record);
    }
    Session::restore(&BOOK, &payload).unwrap()
}

fn player(session: Session) -> Player {
    Player::new(CONTENT.rules(), session, FirstAnswers::new())
}

/// Takes a warden's steps, and leaves the running of each wave to `run_wave`.
fn replay(session: &mut Session, steps: &[Step], mut run_wave: impl FnMut(&mut Session)) {
    for step in steps {
        if let Step::Play(command) = step {
            session.apply(command).unwrap();
        } else {
            run_wave(session);
        }
    }
}

fn pests(kind: PestKind, count: u32, every: u32, health: u32) -> Group {
    Group {
        kind,
        count,
        after: Steps(0),
        every: Steps(every),
        health,
        bounty: Oil(5),
    }
}

/// A night in a meadow of its own, with the game's wards and pests and 1,000 oil.
struct Trial {
    rules: Rulebook,
    session: Session,
}

impl Trial {
    /// `map` has its rows parted by spaces. Each group is a wave.
    fn new(map: &str, waves: &[Group]) -> Self {
        Self::with_rules(map, waves, |_| {})
    }

    fn with_rules(map: &str, waves: &[Group], change: impl FnOnce(&mut WatchRules)) -> Self {
        let rows: Vec<_> = map.split(' ').map(str::as_bytes).collect();
        let terrain = Grid::from_fn(rows[0].len() as u16, rows.len() as u16, |cell| {
            match rows[usize::from(cell.y)][usize::from(cell.x)] {
                b'E' => Terrain::Entrance,
                b'L' => Terrain::Lantern,
                b'=' => Terrain::Road,
                b'T' => Terrain::Thicket,
                _ => Terrain::Ground,
            }
        });
        let cells = |wanted| {
            terrain
                .iter()
                .filter(move |(_, found)| **found == wanted)
                .map(|(cell, _)| cell)
        };
        let meadow = MeadowRule {
            id: "trial".into(),
            entrances: cells(Terrain::Entrance).collect(),
            lantern: cells(Terrain::Lantern).next().unwrap(),
            has_road: map.contains('='),
            terrain: terrain.clone(),
            starting_oil: Oil(1_000),
            most_from_jar: Oil(600),
            wave_oil: Oil(0),
            waves: waves
                .iter()
                .map(|&group| Wave {
                    groups: vec![group],
                })
                .collect(),
        };
        let mut watch = WatchRules {
            meadows: vec![meadow.into()],
            ..WatchRules::clone(&CONTENT.rules().watch)
        };
        change(&mut watch);
        let rules = BOOK.with_rules(Rules {
            watch: watch.into(),
            ..Rules::clone(CONTENT.rules())
        });
        let mut trial = Self {
            session: Session::start(&rules, WallTime::default()),
            rules,
        };
        trial.play(WatchCommand::Start("trial".into())).unwrap();
        trial
    }

    fn play(&mut self, command: WatchCommand) -> Result<(), Refusal> {
        self.session.apply(&command.into())
    }

    fn plant(&mut self, x: u16, y: u16, kind: WardKind) -> Result<(), Refusal> {
        self.play(WatchCommand::Plant(Planting {
            cell: Cell::new(x, y),
            kind,
        }))
    }

    /// Calls a wave, and returns how many steps of it ran.
    fn wave(&mut self, most: Steps) -> Steps {
        self.play(WatchCommand::CallWave).unwrap();
        self.session.run_watch(most)
    }

    fn step(&mut self) -> NightView {
        self.session.run_watch(Steps(1));
        self.night()
    }

    fn night(&self) -> NightView {
        self.session.night().unwrap()
    }

    fn jar(&self) -> Oil {
        self.session.snapshot().watch.jar
    }

    fn cues(&self) -> Vec<WatchCue> {
        self.session
            .snapshot()
            .watch
            .cues
            .iter()
            .map(|numbered| numbered.cue)
            .collect()
    }

    fn save_and_restore(&mut self) {
        let text = copy::encode(&self.session.payload()).unwrap();
        self.session =
            Session::restore(&self.rules, &copy::decode(text.as_bytes(), 0).unwrap()).unwrap();
    }
}
