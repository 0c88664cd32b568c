//! What a keen player does at the Show, between harvests.

use last_garden_protocol::ShowCommand;

use crate::Player;

/// Wins the first class that has no rosette, if there is one, and leaves the table bare.
pub(crate) fn win_a_class(player: &mut Player) -> Option<()> {
    let show = player
        .session()
        .show()
        .filter(|show| show.class.is_none())?;
    let mut listed = show.sections.iter().flat_map(|section| &section.classes);
    let (class, _) =
        listed.find(|(id, is_offered)| *is_offered && !show.rosettes.contains_key(id))?;
    let entry = player.session().rulebook().prove(class)?.best_entry;
    let placings = entry.iter().filter_map(|(plot, species)| {
        let species = species.clone()?;
        Some(ShowCommand::Place { plot, species })
    });
    let before = [ShowCommand::Enter(class.clone()), ShowCommand::Clear];
    let after = [ShowCommand::Judge, ShowCommand::Clear, ShowCommand::Leave];
    for command in before.into_iter().chain(placings).chain(after) {
        player.attempt(&command.into());
    }
    Some(())
}
