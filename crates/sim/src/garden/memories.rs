//! How the threads are told: drawn from the soil by a harvest, or pressed by a standing plant.

use alloc::vec::Vec;

use last_garden_protocol::{
    Cue, FragmentId, Refusal, Season, Source, SpeciesId, SpeciesRule, Thread, Tone,
};

use super::{Garden, harvest::Cut, state::Growing};

/// What picks out a thread.
type Strand = (Season, Tone);

fn strand_of(species: &SpeciesRule) -> Strand {
    (species.season, species.tone)
}

impl Garden {
    pub(super) fn told(&self, thread: &Thread) -> usize {
        thread
            .fragments
            .iter()
            .filter(|id| self.state.has(id))
            .count()
    }

    pub(super) fn has_more_to_tell(&self, species: &SpeciesRule) -> bool {
        self.next_among(&[strand_of(species)]).is_some()
    }

    /// The next fragment of the least advanced of these threads.
    fn next_among(&self, strands: &[Strand]) -> Option<(Strand, FragmentId)> {
        let threads = self.rules.threads.iter().filter(|thread| {
            thread.season <= self.state.season && strands.contains(&(thread.season, thread.tone))
        });
        let untold = threads.filter_map(|thread| {
            Some((
                thread,
                thread.fragments.iter().find(|id| !self.state.has(id))?,
            ))
        });
        let (thread, next) = untold.min_by_key(|(thread, _)| self.told(thread))?;
        Some(((thread.season, thread.tone), next.clone()))
    }

    /// Lets each harvested plant draw one memory while any are waiting.
    pub(super) fn draw_memories(&mut self, cuts: &[Cut]) {
        let plants = (cuts.iter())
            .filter_map(|cut| Some((cut, strand_of(self.rules.species(&cut.species)?))));
        let mut plants = Vec::from_iter(plants);
        // Those with partners first, since they may draw two.
        plants.sort_by_key(|(cut, _)| cut.partner.is_none());
        while self.state.soil_memories > 0
            && let Some(((season, tone), fragment)) =
                self.next_among(&Vec::from_iter(plants.iter().map(|it| it.1)))
            && let Some(drawer) = plants.iter().position(|it| it.1 == (season, tone))
        {
            let (cut, _) = plants.remove(drawer);
            self.state.soil_memories -= 1;
            self.reveal(fragment);
            let partner = plants.iter().position(|it| Some(it.0.plot) == cut.partner);
            if let Some(partner) = partner.filter(|_| self.book.soil(season).told_in_halves)
                && let (_, (_, other_tone)) = plants.remove(partner)
                && let Some((_, other_half)) = self.next_among(&[(season, other_tone)])
            {
                self.reveal(other_half);
            }
        }
    }

    /// Each warm fragment and its heavy half, where a season has those and both are recovered.
    pub(super) fn halves(&self) -> impl Iterator<Item = [FragmentId; 2]> {
        let seasons = self.rules.seasons.iter().map(|it| it.season);
        let pairs = seasons
            .filter(|season| self.book.soil(*season).told_in_halves)
            .flat_map(|season| {
                let of = |tone| {
                    (self
                        .rules
                        .threads_of(season)
                        .filter(move |it| it.tone == tone))
                    .flat_map(|it| &it.fragments)
                };
                of(Tone::Warm).zip(of(Tone::Heavy))
            });
        pairs
            .filter(|(warm, heavy)| self.state.has(warm) && self.state.has(heavy))
            .map(|(warm, heavy)| [warm.clone(), heavy.clone()])
    }

    pub(super) fn reveal(&mut self, fragment: FragmentId) {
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
        let (_, fragment) = self.next_among(
            &ready
                .map(|growing| strand_of(growing.rule))
                .collect::<Vec<_>>(),
        )?;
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
        let is_due = |species: &&SpeciesRule| {
            if let Source::Fragments(count) = species.source {
                return self.state.has_reached(&self.rules, species.season, count);
            }
            (self.rule_set.iter()).any(|rule| rule.unlocks(self.as_ref(), species))
        };
        let species = self.rules.species.iter();
        let locked = species.filter(|rule| !self.state.unlocked.contains(&rule.id));
        let new: Vec<_> = locked.filter(is_due).map(|rule| rule.id.clone()).collect();
        self.state.unlocked.extend_from_slice(&new);
        new
    }
}
