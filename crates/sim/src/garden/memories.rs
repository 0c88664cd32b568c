//! How fragments are come by: drawn from the soil, pressed, or discovered.

use alloc::vec::Vec;

use last_garden_protocol::{Cue, Deed, FragmentId, Refusal, SpeciesId, Thread, Tone};

use super::{Garden, state::Growing};

impl Garden {
    /// The season's fragments of every kind, read or not.
    pub(super) fn fragment_count(&self) -> usize {
        self.rules.fragments().filter(|id| self.has(id)).count()
    }

    pub(super) fn told(&self, thread: &Thread) -> usize {
        thread.fragments.iter().filter(|id| self.has(id)).count()
    }

    pub(super) fn has_more_to_tell(&self, tone: Tone) -> bool {
        self.next_among(&[tone]).is_some()
    }

    fn has(&self, fragment: &FragmentId) -> bool {
        self.state.fragments.contains(fragment)
    }

    /// The next fragment of the least advanced thread that has one of these tones.
    fn next_among(&self, tones: &[Tone]) -> Option<(Tone, FragmentId)> {
        let threads = self
            .rules
            .threads
            .iter()
            .filter(|thread| tones.contains(&thread.tone));
        let untold = threads
            .filter_map(|thread| Some((thread, thread.fragments.iter().find(|id| !self.has(id))?)));
        let (thread, next) = untold.min_by_key(|(thread, _)| self.told(thread))?;
        Some((thread.tone, next.clone()))
    }

    /// Lets each harvested plant, given by its tone, draw one memory while any are waiting.
    pub(super) fn draw_memories(&mut self, mut tones: Vec<Tone>) {
        while self.state.soil_memories > 0
            && let Some((tone, fragment)) = self.next_among(&tones)
            && let Some(plant) = tones.iter().position(|&other| other == tone)
        {
            tones.swap_remove(plant);
            self.state.soil_memories -= 1;
            self.reveal(fragment);
        }
    }

    pub(super) fn discover(&mut self, deed: Deed) {
        let earned = self
            .rules
            .discoveries
            .iter()
            .filter(|discovery| discovery.deed == deed && !self.has(&discovery.fragment));
        for fragment in earned
            .map(|discovery| discovery.fragment.clone())
            .collect::<Vec<_>>()
        {
            self.reveal(fragment);
        }
    }

    fn reveal(&mut self, fragment: FragmentId) {
        self.state.fragments.push(fragment.clone());
        self.state.reveals.push(fragment.clone());
        self.cues.push(Cue::Recovered(fragment));
    }

    /// A memory rises. Returns the fragment that a standing plant pressed, if the soil was full.
    pub(super) fn raise_memory(&mut self) -> Option<FragmentId> {
        let soil = &self.rules.soil;
        if self.state.soil_memories < soil.most_memories {
            self.state.soil_memories += 1;
            return None;
        }
        // A fragment from other content can never be read here, so it must not hold a place.
        let unread = self
            .rules
            .fragments()
            .filter(|id| self.state.pressed.contains(id));
        if unread.count() >= soil.most_pressed_unread {
            return None;
        }
        let ready = self
            .state
            .all_growing(&self.rules)
            .filter(Growing::is_ready);
        let (_, fragment) =
            self.next_among(&ready.map(|growing| growing.rule.tone).collect::<Vec<_>>())?;
        self.state.fragments.push(fragment.clone());
        self.state.pressed.push(fragment.clone());
        Some(fragment)
    }

    pub(super) fn read(&mut self, fragment: &FragmentId) -> Result<(), Refusal> {
        let (reveals, pressed) = (&mut self.state.reveals, &mut self.state.pressed);
        if !reveals.contains(fragment) && !pressed.contains(fragment) {
            return Err(Refusal::NothingWaiting);
        }
        reveals.retain(|id| id != fragment);
        pressed.retain(|id| id != fragment);
        Ok(())
    }

    /// Returns the species that are new.
    pub(super) fn unlock_what_is_due(&mut self) -> Vec<SpeciesId> {
        let count = self.fragment_count();
        let due = self
            .rules
            .species
            .iter()
            .filter(|rule| rule.unlocks_at_fragments <= count);
        let new: Vec<_> = due
            .map(|rule| &rule.id)
            .filter(|id| !self.state.unlocked.contains(id))
            .cloned()
            .collect();
        self.state.unlocked.extend_from_slice(&new);
        new
    }
}
