//! The trait that a season's rule implements. `docs/rules.md` walks through adding one.

use alloc::{
    boxed::Box,
    string::{String, ToString},
    vec::Vec,
};
use core::{
    fmt::{Debug, Display},
    panic::{RefUnwindSafe, UnwindSafe},
};

use last_garden_protocol::{
    BedTopic, Cue, Letter, MendingId, Note, NoteKey, Notes, Place, PlotIndex, Refusal, RuleCommand,
    Rules, Snapshot, SpeciesId, SpeciesRule, Tick, Verb,
};
use serde::{Serialize, de::DeserializeOwned};
use serde_json::Value;

use super::{
    bed_plan::BedPlan,
    context::{GardenMut, GardenRef},
};

/// One season's rule. The value holds its table and its record, and every hook does nothing unless
/// the rule overrides it.
///
/// The auto traits are here because a released `Game` has them.
#[expect(unused_variables, reason = "the names document the hooks")]
pub(super) trait Rule: Erased + Debug + Send + Sync + UnwindSafe + RefUnwindSafe {
    /// Its numbers, read from the key of its name in a season's `rules.yaml`.
    type Table: DeserializeOwned
    where
        Self: Sized;

    /// What it remembers. This is part of the save format: once released, a field keeps its name.
    type Record: Default + PartialEq + Serialize + DeserializeOwned
    where
        Self: Sized;

    fn outline() -> RuleOutline
    where
        Self: Sized;

    /// Called whenever a garden is opened, its season changes or a mending is bought. A rule that
    /// returns None is asked nothing, and its record is kept.
    fn new(terms: Terms<Self::Table>, record: Self::Record) -> Option<Self>
    where
        Self: Sized;

    fn record(&self) -> Self::Record
    where
        Self: Sized,
    {
        Self::Record::default()
    }

    /// What is wrong with a table that has the right shape, such as a species that does not exist.
    fn check(table: &Self::Table, rules: &Rules) -> Vec<Flaw>
    where
        Self: Sized,
    {
        Vec::new()
    }

    /// Answers a command that has one of its verbs. A refusal must leave everything as it was.
    fn apply(&mut self, garden: &mut GardenMut, command: &RuleCommand) -> Result<(), Refusal> {
        Err(Refusal::Locked)
    }

    /// The same for a command that needs no more than a bed, and so can be tried with no game.
    fn arrange(&mut self, bed: &BedPlan, command: &RuleCommand) -> Result<(), Refusal> {
        Err(Refusal::Locked)
    }

    /// Moves its record on to where a keen player has it after so many seasons of it. This is for
    /// proofs, searches and staged scenes, and never happens in play.
    fn skip_ahead(&mut self, seasons: f64) {}

    /// The species that stand through harvests and turns. A bed has one of each, and it counts as
    /// grown as soon as it is planted.
    fn perennials(&self) -> Vec<SpeciesId> {
        Vec::new()
    }

    /// Gives each factor that it would multiply a harvest of `species` in `plot` by, whatever `bed`
    /// has there. A key's words take `{factor}`.
    fn factors(
        &self,
        bed: &BedPlan,
        plot: PlotIndex,
        species: &SpeciesRule,
        factor: &mut dyn FnMut(NoteKey, f64),
    ) {
    }

    /// Whether `other`, where there was nothing, can ever change its factors for `plant`. The Show's
    /// search is quicker for each no, and wrong if one is untrue.
    fn minds(&self, plant: Standing, other: Standing) -> bool {
        true
    }

    /// Takes what a class of the Show says under its name, such as where the wind is from.
    fn set_out(&mut self, setting: &Value) -> Result<(), Flaw> {
        Err(Flaw::whole("this rule has nothing for a class to set"))
    }

    /// What it has to show and say on a tray, beside its signs.
    fn depict(&self, bed: &BedPlan, notes: &mut Notes) {}

    /// Whether `species` in `plot` is grown in the `way` that a card asks for. That is the name of a
    /// key made by [`NoteKey::way`], and may be another rule's.
    fn is_grown(&self, way: &str, bed: &BedPlan, plot: PlotIndex, species: &SpeciesRule) -> bool {
        false
    }

    /// Whether the `feat` that a discovery asks for is achieved. It is asked after each command,
    /// with the name of a key made by [`NoteKey::feat`].
    fn has_achieved(&self, feat: &str, garden: GardenRef) -> bool {
        false
    }

    /// The plot that is harvested together with this one. Reserve both until both are ready.
    fn partner(&self, garden: GardenRef, plot: PlotIndex) -> Option<PlotIndex> {
        None
    }

    /// The plots that Tend takes first, in order.
    fn order(&self) -> &[PlotIndex] {
        &[]
    }

    /// The plots that Tend, sowing all and layouts must leave as they are.
    fn reservations(&self, garden: GardenRef) -> Vec<Reservation> {
        Vec::new()
    }

    /// Whether it lets a species be sown that no count of fragments brings.
    fn unlocks(&self, garden: GardenRef, species: &SpeciesRule) -> bool {
        false
    }

    /// Called once for a harvest of one plant or many, after they have been valued and taken.
    fn harvested(&mut self, garden: &mut GardenMut, taken: &[(PlotIndex, SpeciesId)]) {}

    /// Called once the next season has begun and the bed is cleared.
    fn turned(&mut self, garden: &mut GardenMut) {}

    /// The next tick at which [`Rule::tick`] would do something. Catch-up skips all the others.
    fn next_event(&self, garden: GardenRef) -> Option<Tick> {
        None
    }

    fn tick(&mut self, garden: &mut GardenMut) {}

    /// What it has to show and say now.
    fn describe(&self, garden: GardenRef, notes: &mut Notes) {}

    /// The signs that follow from what stands where. The garden also asks this of beds that the
    /// player is only considering.
    fn signs(&self, bed: &BedPlan, signs: &mut Vec<(Place, Note)>) {}

    /// Whether those signs depend on a species.
    fn casts_signs(&self, species: &SpeciesRule) -> bool {
        false
    }

    /// What Lura may remark on.
    fn topics(&self, garden: GardenRef) -> Vec<BedTopic> {
        Vec::new()
    }

    /// Its keys in what a script's `show` prints.
    fn report(&self, garden: GardenRef) -> Vec<(&'static str, Value)> {
        Vec::new()
    }

    /// Fills the fields that were released for it in a snapshot. No new rule has any.
    fn fill_released_snapshot(&self, garden: GardenRef, snapshot: &mut Snapshot) {}

    /// The same for a letter, from the cues that the rules gave during the absence.
    fn fill_released_letter(&self, cues: &[Cue], letter: &mut Letter) {}
}

/// Declares a constant for each key, and `ALL` for the outline, so that none is left out of it.
macro_rules! keys {
    ($($name:ident = $medium:ident($($argument:expr),+);)+) => {
        $(pub(super) const $name: NoteKey = NoteKey::$medium($($argument),+);)+
        pub(super) const ALL: &[NoteKey] = &[$($name),+];
    };
}
pub(super) use keys;

/// A species in a plot.
pub(super) type Standing<'a> = (PlotIndex, &'a SpeciesRule);

/// What a rule is made from, beside its record.
#[derive(Clone, Copy, Debug)]
pub(super) struct Terms<'a, Table> {
    /// The latest that the garden has come to. None before the rule's season.
    pub(super) table: Option<Table>,
    pub(super) is_resting: bool,
    pub(super) mendings: &'a [MendingId],
}

impl<Table> Terms<'_, Table> {
    pub(super) fn in_force(self) -> Option<Table> {
        self.table.filter(|_| !self.is_resting)
    }

    /// Whether the table names a mending there, and it has been bought.
    pub(super) fn is_bent(&self, by: impl FnOnce(&Table) -> &Option<MendingId>) -> bool {
        let mending = self.table.as_ref().and_then(|table| by(table).as_ref());
        mending.is_some_and(|id| self.mendings.contains(id))
    }
}

/// What can be known of a rule without playing it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct RuleOutline {
    /// The key of its table in `rules.yaml`, and of its record in a save.
    pub name: &'static str,
    /// Everything that it can say. `check` fails if the data for one is missing.
    pub keys: &'static [NoteKey],
    pub verbs: &'static [Verb],
    /// Whether it also holds when a season before its own is visited.
    pub stays_for_good: bool,
}

/// A plot that is left alone by commands for the whole bed.
#[derive(Clone, Copy, Debug)]
pub(super) struct Reservation {
    pub(super) plot: PlotIndex,
    /// What Tend answers if only reserved plants are ready.
    pub(super) refusal: Refusal,
}

/// A mistake in a table or a record.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Flaw {
    /// The keys and list indices that lead to the value at fault.
    pub(super) path: Vec<String>,
    pub(super) message: String,
}

impl Flaw {
    pub(super) fn at(path: impl IntoIterator<Item = impl Display>, message: impl Display) -> Self {
        Self {
            path: path.into_iter().map(|step| step.to_string()).collect(),
            message: message.to_string(),
        }
    }

    /// In the value as a whole.
    pub(super) fn whole(message: impl Display) -> Self {
        Self::at([""; 0], message)
    }

    /// The same, for a value that is at `path` in a larger one.
    pub(super) fn under<const N: usize>(mut self, path: [&str; N]) -> Self {
        self.path.splice(..0, path.map(String::from));
        self
    }
}

/// What needs a rule's own type, for a list that holds many types. No rule implements it by hand.
pub(super) trait Erased {
    fn boxed_clone(&self) -> Box<dyn Rule>;

    /// None for a record that is still its default, so that a rule leaves no trace in the saves and
    /// hashes of gardens that it has not touched.
    fn stored_record(&self) -> Option<Value>;
}

impl<R: Rule + Clone + 'static> Erased for R {
    fn boxed_clone(&self) -> Box<dyn Rule> {
        Box::new(self.clone())
    }

    fn stored_record(&self) -> Option<Value> {
        let record = Some(self.record()).filter(|record| *record != R::Record::default())?;
        serde_json::to_value(record).ok()
    }
}

impl Clone for Box<dyn Rule> {
    fn clone(&self) -> Self {
        self.boxed_clone()
    }
}
