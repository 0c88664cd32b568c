//! Shares a frame's events out among passes through the overlays.

use std::{collections::VecDeque, mem};

use egui::{Event, RawInput};

/// After a click or a key, a new overlay takes one pass to be measured and one to take the focus.
const SETTLING_PASSES: usize = 2;

/// Gives each key and click a pass of its own, so that a slow frame changes nothing about what
/// a quick player does. Run each pass before asking for the next.
pub(in crate::window) struct Passes {
    egui: egui::Context,
    common: RawInput,
    events: VecDeque<Event>,
    settling: usize,
    has_run: bool,
}

impl Passes {
    pub(super) fn new(egui: egui::Context, mut input: RawInput) -> Self {
        // The input says how the frame ends, and keys may have come before the focus went.
        if input.events.iter().any(|it| focus_change(it).is_some()) {
            input.focused = egui.input(|last| last.focused);
        }
        Self {
            egui,
            events: mem::take(&mut input.events).into(),
            common: input,
            settling: 0,
            has_run: false,
        }
    }
}

impl Iterator for Passes {
    type Item = RawInput;

    fn next(&mut self) -> Option<RawInput> {
        if self.settling > 0 {
            self.settling -= 1;
            return Some(self.common.clone());
        }
        if mem::replace(&mut self.has_run, true) && self.events.is_empty() {
            return None;
        }
        let dragging = self.egui.input(|input| input.pointer.primary_down());
        let last = self.events.iter().position(|event| {
            is_decisive(event) || (dragging && matches!(event, Event::PointerMoved(_)))
        });
        let count = last.map_or(self.events.len(), |last| last + 1);
        let mut events: Vec<_> = self.events.drain(..count).collect();
        // The text that a key types belongs with that key.
        events.extend(
            self.events
                .pop_front_if(|event| matches!(event, Event::Text(_))),
        );
        if let Some(focused) = events.iter().rev().find_map(focus_change) {
            self.common.focused = focused;
        }
        if events.iter().any(is_decisive) {
            self.settling = SETTLING_PASSES;
        }
        Some(RawInput {
            events,
            ..self.common.clone()
        })
    }
}

fn focus_change(event: &Event) -> Option<bool> {
    let Event::WindowFocused(focused) = event else {
        return None;
    };
    Some(*focused)
}

fn is_decisive(event: &Event) -> bool {
    matches!(
        event,
        Event::Key { pressed: true, .. }
            | Event::PointerButton { .. }
            | Event::AccessKitActionRequest(_)
    )
}
