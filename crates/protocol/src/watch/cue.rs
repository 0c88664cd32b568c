use super::{Cell, Oil, PestId, PestKind, Planting, Point, WardKind, WatchRefusal};

/// Something that just happened on the watch, for sound and particles.
///
/// Shots and hits are too many to be cues: see [`WardView::since_fired`](super::WardView) and
/// [`PestView::since_hit`](super::PestView).
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum WatchCue {
    Planted(Planting),
    Upgraded {
        cell: Cell,
        kind: WardKind,
        level: u8,
    },
    Uprooted {
        cell: Cell,
        kind: WardKind,
        refund: Oil,
    },
    WaveBegun {
        wave: u32,
    },
    /// A wave is over and a flame still burns.
    WaveHeld {
        wave: u32,
        oil: Oil,
    },
    /// A shot burst over all that was near it.
    Splashed {
        at: Point,
        radius_cells: f32,
        kind: WardKind,
    },
    /// A pest is fully painted. It has left the snapshot, and the host lets it wander off.
    Painted {
        id: PestId,
        kind: PestKind,
        at: Point,
        /// The ward that finished it.
        by: WardKind,
        /// What it paid, with the run's bonus.
        oil: Oil,
        /// Its place in the run, from 1.
        run: u32,
    },
    /// A run that earned a bonus has ended.
    RunEnded {
        length: u32,
        bonus: Oil,
    },
    FlameOut {
        by: PestKind,
        flames_left: u32,
    },
    /// The last wave is held. The first time, the journal has a new page.
    Held {
        first_time: bool,
        to_jar: Oil,
    },
    Lost,
    Refused(WatchRefusal),
}
