//! Takes stray presses out of the input before egui sees it, since egui turns keys into clicks and
//! moves of the focus by itself.

use egui::{Context, Plugin, RawInput};

use super::{
    clicks::{Aim, ClickFilter},
    keys::KeyFilter,
};

#[derive(Debug, Default)]
pub(crate) struct InputFilter {
    keys: KeyFilter,
    clicks: ClickFilter,
}

impl InputFilter {
    /// Does nothing if `ctx` has one already.
    pub(crate) fn install(ctx: &Context) {
        ctx.add_plugin(Self::default());
    }

    /// Says what the pointer was over in the pass that is ending.
    pub(crate) fn end_pass(ctx: &Context, aim: Aim) {
        let left = ctx.with_plugin(|filter: &mut Self| {
            filter.clicks.end_pass(aim);
            filter.clicks.seconds_left()
        });
        // Only a frame can tell it that the time for a second click is up.
        if let Some(seconds) = left.flatten() {
            ctx.request_repaint_after_secs(seconds as f32);
        }
    }
}

impl Plugin for InputFilter {
    fn debug_name(&self) -> &'static str {
        "input filter"
    }

    fn input_hook(&mut self, ctx: &Context, input: &mut RawInput) {
        let predicted = || ctx.input(|last| last.time) + f64::from(input.predicted_dt);
        self.clicks.begin_pass(input.time.unwrap_or_else(predicted));
        let is_editing_text = ctx.text_edit_focused();
        input.events.retain_mut(|event| {
            self.keys.admits(event, is_editing_text) && self.clicks.admits(event)
        });
    }
}
