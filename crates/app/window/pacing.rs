//! When to draw.

use std::time::{Duration, Instant};

use last_garden_protocol::FrameCap;

use super::cadence::{Cadence, Rate};

/// How long a touch keeps a window awake: one in front, and any other.
const ATTENTION_IN_FRONT: Duration = Duration::from_secs(40);
const ATTENTION_BEHIND: Duration = Duration::from_secs(2);
/// In frames a second, with a GPU and in software.
const AWAKE: [Rate; 2] = [Rate::About(60.0), Rate::AtMost(30.0)];
const DROWSY: [f64; 2] = [30.0, 7.5];
const DROWSY_COMPANION: [f64; 2] = [15.0, 3.0];
const RESTING: f64 = 1.0;
/// For a picture that is still being painted, or that an artist is watching from their editor.
const AT_WORK: f64 = 10.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Alertness {
    Awake,
    /// Everything moves, in fewer frames.
    Drowsy,
    /// Nothing sways, and a frame is drawn only if the garden has changed.
    Resting,
}

/// Draws only when asked to, no faster than the cap, slower as attention goes, and never while hidden.
#[derive(Debug)]
pub(crate) struct Pacing {
    pub(crate) focused: bool,
    pub(crate) hidden: bool,
    pub(crate) cap: Option<FrameCap>,
    pub(crate) is_software: bool,
    pub(crate) display_hz: Option<f64>,
    pub(crate) is_companion: bool,
    pub(crate) has_an_artist: bool,
    /// Whether the last frame painted anything.
    pub(crate) is_painting: bool,
    last_beat: Option<Instant>,
    wanted_at: Option<Instant>,
    /// None for a window that never tires.
    touched_at: Option<Instant>,
}

impl Pacing {
    pub(crate) fn new(is_software: bool, now: Instant) -> Self {
        Self {
            focused: true,
            hidden: false,
            cap: None,
            is_software,
            display_hz: None,
            is_companion: false,
            has_an_artist: false,
            is_painting: false,
            last_beat: None,
            wanted_at: Some(now),
            touched_at: None,
        }
    }

    pub(crate) fn want_frame_at(&mut self, time: Instant) {
        self.wanted_at = Some(self.wanted_at.map_or(time, |wanted| wanted.min(time)));
    }

    /// Draws now, and at the full rate for a while: someone is there.
    pub(crate) fn attend(&mut self, now: Instant) {
        self.touched_at = Some(now);
        self.want_frame_at(now);
    }

    pub(crate) fn alertness(&self, now: Instant) -> Alertness {
        let is_in_front = self.focused && !self.is_companion;
        let span = if is_in_front {
            ATTENTION_IN_FRONT
        } else {
            ATTENTION_BEHIND
        };
        if self.touched_at.is_none_or(|at| now < at + span) {
            Alertness::Awake
        } else if is_in_front || self.is_companion || self.has_an_artist {
            Alertness::Drowsy
        } else {
            Alertness::Resting
        }
    }

    fn cadence(&self, now: Instant) -> Cadence {
        let (adapter, cap) = (
            usize::from(self.is_software),
            self.cap.map(|it| f64::from(it.get())),
        );
        let slowed = match self.alertness(now) {
            Alertness::Awake => {
                return Cadence::new(cap.map_or(AWAKE[adapter], Rate::AtMost), self.display_hz);
            }
            Alertness::Drowsy if self.is_companion => DROWSY_COMPANION[adapter],
            Alertness::Drowsy if self.focused => DROWSY[adapter],
            Alertness::Drowsy => AT_WORK,
            Alertness::Resting => RESTING,
        };
        let rate = if self.is_painting {
            slowed.max(AT_WORK)
        } else {
            slowed
        };
        Cadence::new(
            Rate::AtMost(cap.map_or(rate, |cap| cap.min(rate))),
            self.display_hz,
        )
    }

    /// Returns the time that the frame is to show.
    pub(crate) fn begin_frame(&mut self, now: Instant) -> Instant {
        let [beat, time] =
            (self.last_beat).map_or([now; 2], |last| self.cadence(now).beat(last, now));
        (self.last_beat, self.wanted_at) = (Some(beat), None);
        time
    }

    pub(crate) fn next_frame_at(&self, now: Instant) -> Option<Instant> {
        let wanted = self.wanted_at.filter(|_| !self.hidden)?;
        Some((self.last_beat).map_or(wanted, |last| wanted.max(self.cadence(now).after(last))))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn frames_slow_as_attention_goes_and_come_back_at_the_first_touch() {
        let start = Instant::now();
        let mut pacing = Pacing::new(true, start);
        pacing.begin_frame(start);
        assert_eq!(pacing.next_frame_at(start), None);

        pacing.attend(start);
        let gap_ms = |pacing: &Pacing, seconds| {
            let due = pacing.next_frame_at(start + Duration::from_secs(seconds));
            due.map(|due| (due - start).as_millis())
        };
        assert_eq!(
            [0, 30, 60].map(|it| gap_ms(&pacing, it)),
            [33, 33, 133].map(Some)
        );
        pacing.focused = false;
        assert_eq!([1, 3].map(|it| gap_ms(&pacing, it)), [33, 1000].map(Some));
        pacing.is_painting = true;
        assert_eq!(gap_ms(&pacing, 3), Some(100));
        (pacing.is_painting, pacing.is_companion) = (false, true);
        assert_eq!(gap_ms(&pacing, 3), Some(333));
        pacing.cap = Some(FrameCap::clamped(50));
        pacing.attend(start + Duration::from_secs(99));
        assert_eq!(gap_ms(&pacing, 99), Some(20));
        pacing.hidden = true;
        assert_eq!(gap_ms(&pacing, 99), None);
    }
}
