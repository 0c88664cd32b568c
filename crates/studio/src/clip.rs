//! Saves the picture as a clip that loops.

use std::{
    path::{Path, PathBuf},
    time::Duration,
};

use anyhow::{Context, Result};
use egui::{ComboBox, Ui};
use last_garden_compositor::{ClipFormat, ClipTiming};

use crate::{
    messages::{ClipOrder, News, Order},
    preview::Preview,
};

/// A whole number of a GIF's hundredths of a second.
const FRAMES_PER_SECOND: u32 = 25;
const LENGTHS_SECONDS: [u32; 5] = [1, 2, 4, 6, 12];

#[derive(Debug)]
pub(crate) struct ClipButton {
    seconds: u32,
    pub(crate) ordered: Option<ClipOrder>,
}

impl Default for ClipButton {
    fn default() -> Self {
        Self {
            seconds: 6,
            ordered: None,
        }
    }
}

impl ClipButton {
    pub(crate) fn show(&mut self, ui: &mut Ui) {
        let button = ui.button("Save a clip");
        if button
            .on_hover_text("A GIF of this picture that loops, in your folder")
            .clicked()
        {
            self.ordered = Some(ClipOrder {
                pass: ui.ctx().cumulative_pass_nr(),
                seconds: self.seconds,
            });
        }
        let lengths = ComboBox::from_id_salt("clip")
            .width(48.0)
            .selected_text(format!("{} s", self.seconds));
        let shown = lengths.show_ui(ui, |ui| {
            for seconds in LENGTHS_SECONDS {
                ui.selectable_value(&mut self.seconds, seconds, format!("{seconds} s"));
            }
        });
        shown.response.accessible_name("The clip's length");
    }
}

impl ClipOrder {
    /// Gives the path of the new file, which takes no other's place.
    pub(crate) fn make(
        self,
        preview: &mut Preview,
        order: &Order,
        root: &Path,
        tell: &dyn Fn(News),
    ) -> Result<PathBuf> {
        let mut names = (1..).map(|number| root.join(format!("clip-{number}.gif")));
        let path = names
            .find(|path| path.symlink_metadata().is_err())
            .context("there is no free name")?;
        let length = Duration::from_secs(self.seconds.into());
        let timing = ClipTiming::new((self.seconds * FRAMES_PER_SECOND).into(), length)?;
        let mut looping = order.clone();
        looping.direction.loops_in = Some(length);
        let draw = |frame| {
            tell(News::Status(format!(
                "Saving a clip: frame {} of {}",
                frame + 1,
                timing.frames()
            )));
            looping.time = order.time + timing.start_of(frame);
            anyhow::Ok(preview.print(&looping)?.pixels)
        };
        let written = ClipFormat::Gif.write(&path, order.size_px, timing, draw);
        written.with_context(|| path.display().to_string())?;
        Ok(path)
    }
}
