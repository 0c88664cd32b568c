use alloc::{collections::VecDeque, vec::Vec};

use last_garden_protocol::{Cue, CueNumber, NumberedCue};

/// Enough for a whole bed that ripens and is tended, or a swarm painted, between two frames.
const KEPT: usize = 64;

/// The last few cues. A host that stalls loses the oldest, which are only decoration.
#[derive(Clone, Debug)]
pub(crate) struct CueLog<C = Cue>(VecDeque<NumberedCue<C>>);

impl<C> Default for CueLog<C> {
    fn default() -> Self {
        Self(VecDeque::with_capacity(KEPT))
    }
}

impl<C: Clone> CueLog<C> {
    pub(crate) fn push(&mut self, cue: C) {
        let number = CueNumber(self.0.back().map_or(0, |last| last.number.0) + 1);
        if self.0.len() == KEPT {
            self.0.pop_front();
        }
        self.0.push_back(NumberedCue { number, cue });
    }

    pub(crate) fn extend(&mut self, cues: impl IntoIterator<Item = C>) {
        cues.into_iter().for_each(|cue| self.push(cue));
    }

    pub(crate) fn recent(&self) -> Vec<NumberedCue<C>> {
        self.0.iter().cloned().collect()
    }
}
