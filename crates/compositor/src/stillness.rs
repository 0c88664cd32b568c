//! Keeps a window that nobody is watching from drawing the same picture again.

use std::time::Duration;

use egui::{FullOutput, epaint::ClippedShape};
use glam::{UVec2, Vec2};
use last_garden_render::{Frame, Inputs, Item, Quad};

/// All that decides how a frame looks, once its layers are painted.
#[derive(Debug, PartialEq)]
struct Looks {
    size_px: UVec2,
    background: [u8; 3],
    high_contrast: bool,
    /// None if nothing reads it.
    time: Option<Duration>,
    inputs: Inputs,
    quads: Vec<Quad>,
    items: Vec<Item>,
    ink: Vec<ClippedShape>,
    pixels_per_point: f32,
}

#[derive(Debug, Default)]
pub(crate) struct Stillness {
    pub(crate) is_held: bool,
    /// The time of the last frame, and whether it was held then.
    last: (Duration, bool),
    stilled_for: Duration,
    shown: Option<Looks>,
}

impl Stillness {
    /// In all, up to `time`.
    pub(crate) fn stilled_for(&mut self, time: Duration) -> Duration {
        let (then, was_held) = std::mem::replace(&mut self.last, (time, self.is_held));
        if was_held {
            self.stilled_for += time.saturating_sub(then);
        }
        self.stilled_for
    }

    /// Has the next frame count as new, whatever it has.
    pub(crate) fn forget(&mut self) {
        self.shown = None;
    }

    /// Takes the frame to be the one that is shown from now on.
    pub(crate) fn is_new(&mut self, frame: &Frame, has_a_clock: bool, ink: &FullOutput) -> bool {
        let mut inputs = frame.inputs;
        // The wind follows from the time.
        inputs.wind = Vec2::ZERO;
        let looks = Some(Looks {
            size_px: frame.size_px,
            background: frame.background,
            high_contrast: frame.high_contrast,
            time: has_a_clock.then_some(frame.time),
            inputs,
            quads: frame.quads.clone(),
            items: frame.items.clone(),
            ink: ink.shapes.clone(),
            pixels_per_point: ink.pixels_per_point,
        });
        let has_work =
            !(frame.paintings.is_empty() && frame.released.is_empty() && frame.effects.is_empty());
        std::mem::replace(&mut self.shown, looks) != self.shown
            || has_work
            || !ink.textures_delta.is_empty()
    }
}
