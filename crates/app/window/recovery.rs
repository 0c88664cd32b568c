//! Getting a device back after one is lost.

use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use last_garden_render::{AdapterName, AdapterWish};

/// A driver that is being reset or updated offers no adapter for a while.
const RETRY_AFTER: Duration = Duration::from_secs(1);
/// Counted rather than timed, so that a window hidden or asleep in between uses none up.
const MOST_TRIES: u32 = 60;
/// Software is on offer meanwhile, and would be taken if any adapter would do.
const TRIES_OF_THE_SAME: u32 = 15;

/// From a loss until a frame has been shown again.
#[derive(Debug)]
pub(super) struct Recovery {
    /// None if the player has asked for another.
    lost: Option<AdapterName>,
    tries: u32,
    tried_at: Option<Instant>,
}

impl Recovery {
    pub(super) fn new(lost: Option<AdapterName>) -> Self {
        Self {
            lost,
            tries: 0,
            tried_at: None,
        }
    }

    /// What to ask for now. None if it is too soon, and an error if it is too late.
    pub(super) fn next_try(
        &mut self,
        usual: &AdapterWish,
        now: Instant,
    ) -> Result<Option<AdapterWish>> {
        if self.tried_at.is_some_and(|at| now < at + RETRY_AFTER) {
            return Ok(None);
        }
        (self.tries, self.tried_at) = (self.tries + 1, Some(now));
        ensure!(
            self.tries <= MOST_TRIES,
            "the graphics device was lost and did not come back. Start the game again, \
             or restart the computer if that fails"
        );
        let same = self
            .lost
            .clone()
            .filter(|_| self.tries <= TRIES_OF_THE_SAME);
        Ok(Some(same.map_or_else(|| usual.clone(), AdapterWish::Only)))
    }

    /// Whether ending up with this adapter is a come-down that the player did not ask for.
    pub(super) fn is_let_down_by(&self, found: &AdapterName, is_software: bool) -> bool {
        is_software && self.lost.as_ref().is_some_and(|lost| lost != found)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_lost_adapter_is_waited_for_before_any_other_is_taken() {
        let [card, soft] = ["card", "soft"].map(|name| AdapterName::from(name.to_owned()));
        let (mut recovery, start) = (Recovery::new(Some(card.clone())), Instant::now());
        let mut ask = |ms: u32| {
            recovery.next_try(&AdapterWish::Best, start + Duration::from_millis(ms.into()))
        };
        for second in 0..MOST_TRIES {
            let wish = match second < TRIES_OF_THE_SAME {
                true => AdapterWish::Only(card.clone()),
                false => AdapterWish::Best,
            };
            assert_eq!(ask(1000 * second).unwrap(), Some(wish));
            assert_eq!(ask(1000 * second + 500).unwrap(), None);
        }
        assert!(ask(1000 * MOST_TRIES).is_err());
        assert!(recovery.is_let_down_by(&soft, true));
        assert!(!recovery.is_let_down_by(&card, true) && !recovery.is_let_down_by(&soft, false));
        assert!(!Recovery::new(None).is_let_down_by(&soft, true));
    }
}
