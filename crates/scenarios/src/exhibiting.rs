//! The Show's part of a scene's garden.

use anyhow::{Context, Result};
use last_garden_protocol::{Prize, ShowCommand};
use last_garden_runtime::{Gift, Session};

use crate::scene::Scene;

/// What the classes before the last have given, over and over.
const PRIZES: [Prize; 5] = [
    Prize::First,
    Prize::First,
    Prize::Second,
    Prize::First,
    Prize::Third,
];

/// Every class but the latest has a rosette. The scenes of a tray have that one set out.
pub(crate) fn stage(scene: Scene, session: &mut Session) -> Result<()> {
    let has_a_tray = matches!(scene, Scene::Show | Scene::Verdict);
    if !(has_a_tray || matches!(scene, Scene::Schedule | Scene::Shed | Scene::Afterwards)) {
        return Ok(());
    }
    let sections = session.show().unwrap_or_default().sections.into_iter();
    let listed = sections.flat_map(|section| section.classes);
    let mut offered =
        Vec::from_iter(listed.filter_map(|(id, is_offered)| is_offered.then_some(id)));
    let latest = offered.pop_if(|_| scene != Scene::Afterwards);
    for (class, prize) in offered.into_iter().zip(PRIZES.into_iter().cycle()) {
        session.give(&Gift::Rosette(class, prize));
    }
    let Some(class) = latest.filter(|_| has_a_tray) else {
        return Ok(());
    };
    // Mr Oakes's entry gives nothing away.
    let entry = (session.rulebook().prove(&class))
        .context("this class cannot be set out")?
        .rival_entry;
    let placings = entry.iter().filter_map(|(plot, species)| {
        let species = species.clone()?;
        Some(ShowCommand::Place { plot, species })
    });
    let last = match scene == Scene::Verdict {
        true => ShowCommand::Judge,
        false => ShowCommand::Undo,
    };
    for command in [ShowCommand::Enter(class)]
        .into_iter()
        .chain(placings)
        .chain([last])
    {
        session.apply(&command.into())?;
    }
    Ok(())
}
