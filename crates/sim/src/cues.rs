use alloc::{collections::VecDeque, vec::Vec};

use last_garden_protocol::{Cue, CueNumber, NumberedCue};

/// Enough for a whole bed that ripens and is tended between two frames.
const KEPT: usize = 64;

/// The last few cues. A host that stalls loses the oldest, which are only decoration.
#[derive(Clone, Debug, Default)]
pub(crate) struct CueLog(VecDeque<NumberedCue>);

impl CueLog {
    pub(crate) fn push(&mut self, cue: Cue) {
        let number = CueNumber(self.0.back().map_or(0, |last| last.number.0) + 1);
        if self.0.len() == KEPT {
            self.0.pop_front();
        }
        self.0.push_back(NumberedCue { number, cue });
    }

    pub(crate) fn recent(&self) -> Vec<NumberedCue> {
        self.0.iter().cloned().collect()
    }
}
