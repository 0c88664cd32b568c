use std::sync::Arc;

use last_garden_protocol::{Arrangement, Command, Rules, Settings};
use last_garden_save::{Change, Reason};
use last_garden_sim::Rulebook;

use crate::Session;

/// What a host can ask of the sim thread.
#[derive(Debug)]
#[non_exhaustive]
pub enum Request {
    /// Starts a new garden's time. Until then nothing grows and nothing is saved.
    Begin,
    Play(Command),
    ChangeSettings(Settings),
    #[deprecated = "use `ChangeRulebook`, which also carries the rules of later seasons"]
    ChangeRules(Arc<Rules>),
    /// Saves as soon as the saver is free.
    Save(Reason),
    /// Swaps in another garden, keeping this one in the history and the settings as they are.
    Replace(Change, Box<Session>),
    /// Plays the same garden on under edited rules, unless it does not fit them. A night goes on
    /// where it was, and a wave in progress ends under the rules that it began with.
    ChangeRulebook(Rulebook),
    Arrange(Arrangement),
    /// Whether nobody is looking, in which case a view comes each second and not at each tick.
    Doze(bool),
}
