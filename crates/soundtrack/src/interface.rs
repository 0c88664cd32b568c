//! The sounds of the interface.

use last_garden_protocol::{Command, ShowCommand, watch::WatchCommand};

/// Something done in the interface, of which the simulation knows nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum InterfaceSound {
    Begin,
    Button,
    Page,
}

impl InterfaceSound {
    /// None for a command that the simulation answers with a cue, or that should be silent.
    pub(crate) fn answering(command: &Command) -> Option<Self> {
        match command {
            Command::KeepLayout(_) | Command::DrawLayout(..) | Command::Pin(_) | Command::Unpin => {
                Some(Self::Button)
            }
            Command::Read(_)
            | Command::ReadLetter
            | Command::Talk { .. }
            | Command::Decide(_)
            | Command::See(_)
            | Command::Visit(_) => Some(Self::Page),
            Command::Show(command) => Self::answering_at_the_show(command),
            Command::Watch(command) => Self::answering_on_watch(command),
            Command::Sow { .. }
            | Command::Harvest(_)
            | Command::Compost(_)
            | Command::Tend
            | Command::SowAll(_)
            | Command::SowLayout(_)
            | Command::Mend(_)
            | Command::Replace { .. }
            | Command::Give(_)
            | Command::Turn
            | Command::AskCross(_)
            | Command::Rule(_) => None,
            _ => None,
        }
    }

    fn answering_at_the_show(command: &ShowCommand) -> Option<Self> {
        match command {
            ShowCommand::Enter(_) | ShowCommand::Leave => Some(Self::Page),
            ShowCommand::Lift(_)
            | ShowCommand::Clear
            | ShowCommand::Undo
            | ShowCommand::Recolour(_) => Some(Self::Button),
            ShowCommand::Place { .. } | ShowCommand::Judge => None,
            _ => None,
        }
    }

    fn answering_on_watch(command: &WatchCommand) -> Option<Self> {
        match command {
            WatchCommand::SetSpeed(_) | WatchCommand::Retry | WatchCommand::StayOn => {
                Some(Self::Button)
            }
            WatchCommand::Start(_)
            | WatchCommand::Leave
            | WatchCommand::Resume
            | WatchCommand::End
            | WatchCommand::Plant(_)
            | WatchCommand::Upgrade(_)
            | WatchCommand::Uproot(_)
            | WatchCommand::Consider(_)
            | WatchCommand::CallWave
            | WatchCommand::SetPaused(_) => None,
            _ => None,
        }
    }
}
