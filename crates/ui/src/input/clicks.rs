//! Keeps a double click on what its first click was aimed at.

use egui::{Event, Id, PointerButton, Pos2, Rect, Response};

/// The usual setting on desktops.
const DOUBLE_CLICK_SECONDS: f64 = 0.5;
const DOUBLE_CLICK_REACH: f32 = 10.0;

/// What a click would land on.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Aim {
    /// Counts the screens that have come to the front.
    pub(crate) screen: u64,
    pub(crate) control: Option<PointedControl>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct PointedControl {
    id: Id,
    purpose: Id,
    rect: Rect,
}

impl PointedControl {
    pub(crate) fn new(response: &Response, purpose: &str) -> Self {
        Self {
            id: response.id,
            purpose: Id::unique(purpose),
            rect: response.rect,
        }
    }

    /// A button may change its words, and the next page may have the same button in the same place.
    fn is_like(self, other: Self) -> bool {
        self.id == other.id || (self.purpose == other.purpose && self.rect.intersects(other.rect))
    }
}

impl Aim {
    fn is_like(self, other: Self) -> bool {
        self.screen == other.screen
            && match (self.control, other.control) {
                (Some(this), Some(that)) => this.is_like(that),
                (this, that) => this.is_none() && that.is_none(),
            }
    }
}

#[derive(Debug, Default)]
pub(super) struct ClickFilter {
    /// As of the last pass.
    aim: Aim,
    first: Option<FirstClick>,
    is_dropping_a_click: bool,
    frame_seconds: f64,
    /// Events have no times of their own. This is the earliest at which one in this frame can have
    /// happened, so that a slow frame never splits a double click.
    previous_frame_seconds: f64,
}

#[derive(Clone, Copy, Debug)]
struct FirstClick {
    at: Pos2,
    seconds: f64,
    screen: u64,
    /// None until the pass with the press has run, as the pointer may have arrived in that pass.
    aim: Option<Aim>,
}

impl ClickFilter {
    pub(super) fn begin_pass(&mut self, seconds: f64) {
        // Every pass of one frame has the same time.
        if seconds != self.frame_seconds {
            (self.previous_frame_seconds, self.frame_seconds) = (self.frame_seconds, seconds);
        }
        let earliest = self.previous_frame_seconds;
        self.first
            .take_if(|first| earliest - first.seconds >= DOUBLE_CLICK_SECONDS);
    }

    pub(super) fn end_pass(&mut self, aim: Aim) {
        self.aim = aim;
        if let Some(first) = &mut self.first {
            let screen = first.screen;
            first.aim.get_or_insert(Aim { screen, ..aim });
        }
    }

    /// How much longer a click might be the second of two.
    pub(super) fn seconds_left(&self) -> Option<f64> {
        let left = self.first?.seconds + DOUBLE_CLICK_SECONDS - self.frame_seconds;
        Some(left).filter(|left| *left > 0.0)
    }

    /// Whether egui and the overlays should see `event`.
    pub(super) fn admits(&mut self, event: &Event) -> bool {
        if matches!(event, Event::Key { pressed: true, .. }) {
            self.first = None;
        }
        let Event::PointerButton {
            pos,
            pressed,
            button: PointerButton::Primary,
            ..
        } = *event
        else {
            return true;
        };
        if !pressed {
            return !std::mem::take(&mut self.is_dropping_a_click);
        }
        self.first
            .take_if(|first| first.at.distance(pos) > DOUBLE_CLICK_REACH);
        let first = self.first.get_or_insert(FirstClick {
            at: pos,
            seconds: self.frame_seconds,
            screen: self.aim.screen,
            aim: None,
        });
        self.is_dropping_a_click = first.aim.is_some_and(|aim| !aim.is_like(self.aim));
        !self.is_dropping_a_click
    }
}
