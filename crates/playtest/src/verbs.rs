use last_garden_protocol::Verb;
use last_garden_runtime::Rulebook;

/// The steps that the seasons' rules bring.
pub(crate) fn verbs() -> impl Iterator<Item = Verb> + Clone {
    Rulebook::outlines().flat_map(|rule| rule.verbs).copied()
}
