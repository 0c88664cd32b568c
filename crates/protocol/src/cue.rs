use crate::{
    BigQty, CardId, FragmentId, MendingId, PlotIndex, Refusal, RuleCue, Season, ShowCue, SpeciesId,
};

/// Something that just happened, for sound and particles. Hosts may miss cues; state never
/// depends on one.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Cue {
    Sown {
        plot: PlotIndex,
        species: SpeciesId,
    },
    Ripened {
        plot: PlotIndex,
        species: SpeciesId,
    },
    Harvested {
        plot: PlotIndex,
        species: SpeciesId,
        worth: BigQty,
    },
    Composted {
        plot: PlotIndex,
        species: SpeciesId,
        enriched: bool,
    },
    /// A cross has sprouted between its parents.
    Crossed {
        plot: PlotIndex,
        species: SpeciesId,
    },
    Turned {
        from: Season,
        to: Season,
    },
    Recovered(FragmentId),
    Unlocked(SpeciesId),
    Mended(MendingId),
    LuraArrived,
    Refused(Refusal),
    /// Hosts read these through [`Cue::of_a_rule`].
    Rule(RuleCue),
    /// Someone has pushed a card through the gate.
    CardCame,
    CardGiven {
        card: CardId,
        reward: BigQty,
    },
    Show(ShowCue),
}

/// A cue's place in the order of events. Numbers rise for as long as the program runs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct CueNumber(pub u64);

#[derive(Clone, Debug, PartialEq)]
pub struct NumberedCue<C = Cue> {
    pub number: CueNumber,
    pub cue: C,
}

/// Remembers which cues a host has seen, since each one is in many snapshots.
///
/// The garden's cues and the watch's are numbered apart, and need a cursor each.
#[derive(Clone, Copy, Debug, Default)]
pub struct CueCursor {
    seen: Option<CueNumber>,
}

impl CueCursor {
    /// The cues that are new since the last call. Those in the first snapshot are history.
    pub fn fresh<'a, C>(&mut self, cues: &'a [NumberedCue<C>]) -> &'a [NumberedCue<C>] {
        let newest = cues.last().map(|last| last.number).unwrap_or_default();
        let seen = self.seen.unwrap_or(newest);
        self.seen = Some(seen.max(newest));
        &cues[cues.partition_point(|cue| cue.number <= seen)..]
    }
}
