//! Carries the player's choice of packs and language to the loader, and their faults back.

use std::time::Instant;

use last_garden_content::Faults;
use last_garden_loader::{Pack, print_warnings};
use last_garden_ui::PackRequest;

use super::Shell;
use crate::window::play::Play;

/// The terminal has them all.
const MOST_FAULTS_TOLD: usize = 3;

impl Shell {
    pub(super) fn answer_for_packs(&mut self, play: &mut Play) -> Result<(), Faults> {
        let packs = &mut play.packs;
        match self.compositor.take_pack_request() {
            Some(PackRequest::List) => {
                packs.make_folder();
                packs.look_again();
            }
            Some(PackRequest::Switch(place)) => packs.switch(place),
            Some(PackRequest::Language(language)) => {
                packs.choose_language(language, &mut play.computer)?
            }
            Some(_) | None => return Ok(()),
        }
        self.compositor.list_packs(packs.list());
        self.pacing.want_frame_at(Instant::now());
        Ok(())
    }

    pub(super) fn switch_off(&mut self, play: &mut Play, pack: &Pack, faults: Faults) {
        print_warnings(&faults);
        play.packs.strike_off(pack.id(), &mut play.computer);
        let told: Faults = faults.into_iter().take(MOST_FAULTS_TOLD).collect();
        self.compositor
            .tell_of_faulty_pack(pack.name().into(), told.to_string());
        self.compositor.list_packs(play.packs.list());
    }
}
