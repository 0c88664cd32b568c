//! What a rule hands the player when a button on a plot is not enough.

use alloc::vec::Vec;

use crate::{Bed, Command, Note, Offer, Verb};

/// It has a button among the controls, and takes over the bed while it is in hand.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Tool {
    /// On its button. The key tells it from other tools.
    pub name: Note,
    pub handling: Handling,
    /// Whether it asks to be taken up.
    pub is_due: bool,
    /// How things stand, and what to do next.
    pub lines: Vec<Note>,
    pub offers: Vec<Offer>,
    pub plots: Bed<ToolPlot>,
    /// Drops whatever is half done. It is sent as the tool is put down.
    pub let_go: Option<Command>,
}

/// How the player's hand becomes commands. Each verb takes one plot, and the rule decides what a
/// touch there means, so that a quick hand never waits for a new view.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Handling {
    /// A drag touches the plots at its two ends.
    Ends(Verb),
    /// A drag touches each plot on its way.
    Path(Verb),
    /// The plots are drawn as a plan, beside the ground in section, and each has its own offers.
    Plan,
}

#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct ToolPlot {
    /// A few letters each, written on it.
    pub labels: Vec<Note>,
    /// What is known of it, or what a touch there would do.
    pub words: Vec<Note>,
    pub offers: Vec<Offer>,
}

impl Tool {
    pub fn new(name: Note, handling: Handling) -> Self {
        Self {
            name,
            handling,
            is_due: false,
            lines: Vec::new(),
            offers: Vec::new(),
            plots: Bed::default(),
            let_go: None,
        }
    }
}
