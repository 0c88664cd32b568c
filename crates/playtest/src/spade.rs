//! How the bots dig. They go by the plan and the notebook's hint, as a player can.

use last_garden_protocol::{PlotIndex, SpeciesId};

use crate::Player;

/// So many are kept for the finds, while any are hidden.
const SPADEFULS_IN_HAND: u64 = 2;

/// Digs each plot in turn, with no thought of where the finds are.
pub(crate) fn dig_anywhere(player: &mut Player) {
    for plot in PlotIndex::all() {
        player.attempt_verb("dig", &[plot]);
    }
}

/// Digs where a find must be, and spends what is over on the plots that are `wanted` first.
/// Returns the root to sow, and where, if the notebook needs another sounding.
pub(crate) fn dig_by_the_hint(
    player: &mut Player,
    wanted: &[PlotIndex],
) -> Option<(PlotIndex, SpeciesId)> {
    let plot_in =
        |hint: &serde_json::Value, key: &str| serde_json::from_value(hint.get(key)?.clone()).ok();
    let mut is_hiding = player.attempt_verb("hint", &[]);
    while is_hiding
        && plot_in(&player.shown("hint"), "dig")
            .is_some_and(|plot| player.attempt_verb("dig", &[plot]))
    {
        is_hiding = player.attempt_verb("hint", &[]);
    }
    let mut spare = player
        .shown("spadefuls")
        .as_u64()?
        .saturating_sub(SPADEFULS_IN_HAND * u64::from(is_hiding));
    // A stone may have a find under it, and she does not guess.
    let stones: Vec<PlotIndex> = serde_json::from_value(player.shown("stones")).ok()?;
    for plot in wanted
        .iter()
        .copied()
        .chain(PlotIndex::all())
        .filter(|plot| !stones.contains(plot))
    {
        spare -= u64::from(spare > 0 && player.attempt_verb("dig", &[plot]));
    }
    let hint = player.shown("hint");
    plot_in(&hint, "sound").zip(hint["with"].as_str().map(SpeciesId::from))
}
