//! When to draw.

use std::time::{Duration, Instant};

use last_garden_protocol::FrameCap;

const UNFOCUSED_FRAMES_PER_SECOND: u16 = 10;
const ATTENTION_SPAN: Duration = Duration::from_secs(2);

/// Draws only when something has changed, no faster than the cap, and never while hidden.
#[derive(Debug)]
pub(crate) struct Pacing {
    pub(crate) focused: bool,
    pub(crate) hidden: bool,
    pub(crate) cap: Option<FrameCap>,
    pub(crate) is_software: bool,
    last_frame_at: Option<Instant>,
    wanted_at: Option<Instant>,
    attended_until: Instant,
}

impl Pacing {
    pub(crate) fn new(is_software: bool, now: Instant) -> Self {
        Self {
            focused: true,
            hidden: false,
            cap: None,
            is_software,
            last_frame_at: None,
            wanted_at: Some(now),
            attended_until: now,
        }
    }

    pub(crate) fn want_frame_at(&mut self, time: Instant) {
        self.wanted_at = Some(self.wanted_at.map_or(time, |wanted| wanted.min(time)));
    }

    /// Draws now, and at the full rate for a moment: someone is looking on from an editor.
    pub(crate) fn attend(&mut self, now: Instant) {
        self.attended_until = now + ATTENTION_SPAN;
        self.want_frame_at(now);
    }

    pub(crate) fn begin_frame(&mut self, now: Instant) {
        (self.last_frame_at, self.wanted_at) = (Some(now), None);
    }

    pub(crate) fn next_frame_at(&self) -> Option<Instant> {
        let wanted = self.wanted_at.filter(|_| !self.hidden)?;
        let usual = if self.is_software { 30 } else { 60 };
        let cap = self.cap.map_or(usual, FrameCap::get);
        let rate = if self.focused || wanted < self.attended_until {
            cap
        } else {
            cap.min(UNFOCUSED_FRAMES_PER_SECOND)
        };
        Some(self.last_frame_at.map_or(wanted, |last| {
            wanted.max(last + Duration::from_secs(1) / u32::from(rate))
        }))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn frames_are_capped_slowed_when_unfocused_and_stopped_when_hidden_or_still() {
        let start = Instant::now();
        let mut pacing = Pacing::new(false, start);
        pacing.begin_frame(start);
        assert_eq!(pacing.next_frame_at(), None);

        pacing.want_frame_at(start);
        pacing.cap = Some(FrameCap::clamped(50));
        assert_eq!(
            pacing.next_frame_at(),
            Some(start + Duration::from_millis(20))
        );
        pacing.focused = false;
        assert_eq!(
            pacing.next_frame_at(),
            Some(start + Duration::from_millis(100))
        );
        pacing.attend(start);
        assert_eq!(
            pacing.next_frame_at(),
            Some(start + Duration::from_millis(20))
        );
        pacing.hidden = true;
        assert_eq!(pacing.next_frame_at(), None);
    }
}
