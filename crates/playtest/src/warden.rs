//! Bots that keep the Night Watch.

mod shopping;
mod walls;

use std::str::FromStr;

use last_garden_protocol::{
    MeadowId,
    watch::{NightView, Phase, Steps, WardKind, WatchCommand},
};

use crate::{Player, Step};

/// A way of keeping the watch. All of them plant only between waves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Warden {
    /// Plants nothing.
    Idle,
    /// Builds the sensible maze, and arms it with one kind of plant.
    Only(WardKind),
    /// Mixes its plants, but in middling places, with two walls at most, and with no thought for
    /// moths until it has met them.
    Newcomer,
    /// Winds the route between walls, and puts a mix of plants where they reach the most.
    Sensible,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the wardens are sensible, newcomer, idle, rosemary, yarrow, winter-rose and hedge")]
pub struct UnknownWarden;

impl FromStr for Warden {
    type Err = UnknownWarden;

    fn from_str(name: &str) -> Result<Self, UnknownWarden> {
        match name.trim().to_lowercase().as_str() {
            "sensible" => Ok(Self::Sensible),
            "newcomer" => Ok(Self::Newcomer),
            "idle" => Ok(Self::Idle),
            kind => WardKind::from_id(kind).map(Self::Only).ok_or(UnknownWarden),
        }
    }
}

impl Warden {
    /// Plays a meadow until it is held or lost, and returns the steps taken. If it is not open,
    /// the sensible warden first holds those before it.
    pub fn keep(self, player: &mut Player, meadow: &MeadowId) -> Vec<Step> {
        self.keep_until(player, meadow, u32::MAX, Steps(0))
    }

    /// Like [`Warden::keep`], but stops `into_wave` steps after calling `wave`, which counts
    /// from 1. At 0 steps, it has planted for that wave and not called it.
    pub fn keep_until(
        self,
        player: &mut Player,
        meadow: &MeadowId,
        wave: u32,
        into_wave: Steps,
    ) -> Vec<Step> {
        let mut taken = Vec::new();
        let meadows = player.snapshot().watch.meadows;
        let place = meadows.iter().position(|view| view.id == *meadow);
        if let Some(place) = place.filter(|&place| !meadows[place].open) {
            taken = Self::Sensible.keep(player, &meadows[place - 1].id);
        }
        let mut log = Log { player, taken };
        log.play(WatchCommand::Start(meadow.clone()));
        while let Some(night) = log.night()
            && night.meadow.id == *meadow
            && night.phase == Phase::BetweenWaves
        {
            self.plant(&mut log);
            let is_last = night.wave >= wave;
            let length = if is_last { into_wave } else { Steps(u32::MAX) };
            if length > Steps(0) {
                log.play(WatchCommand::CallWave);
                log.take(Step::Watch(length));
            }
            if is_last {
                break;
            }
        }
        log.taken
    }

    /// Spends the oil in hand on the night in progress, and returns the steps taken.
    pub fn prepare(self, player: &mut Player) -> Vec<Step> {
        let mut log = Log {
            player,
            taken: Vec::new(),
        };
        self.plant(&mut log);
        log.taken
    }

    fn plant(self, log: &mut Log) {
        let most_walls = match self {
            Self::Idle => return,
            Self::Newcomer => 2,
            Self::Only(_) | Self::Sensible => 6,
        };
        walls::build(log, most_walls);
        while let Some(night) = log.night()
            && let Some(purchase) = shopping::choose(self, &night)
            && purchase.into_iter().all(|command| log.play(command))
        {}
    }
}

/// A player, and what has been done so far.
struct Log<'a> {
    player: &'a mut Player,
    taken: Vec<Step>,
}

impl Log<'_> {
    fn night(&self) -> Option<NightView> {
        self.player.session().night()
    }

    fn take(&mut self, step: Step) {
        self.player.take(&step);
        self.taken.push(step);
    }

    /// Returns whether the command was allowed. A refused one is left out of the log.
    fn play(&mut self, command: WatchCommand) -> bool {
        let command = command.into();
        let allowed = self.player.attempt(&command);
        self.taken.extend(allowed.then_some(Step::Play(command)));
        allowed
    }
}
