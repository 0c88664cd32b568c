use last_garden_protocol::{PlotIndex, RuleCommand, Verb};
use last_garden_runtime::Rulebook;

/// The steps that the seasons' rules bring.
pub(crate) fn verbs() -> impl Iterator<Item = Verb> + Clone {
    Rulebook::outlines().flat_map(|rule| rule.verbs).copied()
}

/// None if no rule has that verb.
pub(crate) fn command(verb: &str, plots: &[PlotIndex]) -> Option<RuleCommand> {
    Some(
        verbs()
            .find(|it| it.name() == verb)?
            .command(plots.to_vec(), None),
    )
}
