//! What the game costs to run, over everything else.

use std::time::Duration;

use egui::{Align2, Area, Frame, Id, Label, Margin, Order, RichText, Stroke, vec2};
use last_garden_content::Phrase;

use crate::{pass::Pass, theme::SMALL};

/// Keeps the figures fresh when nothing else moves.
const REFRESH: Duration = Duration::from_millis(500);

/// The host's measurements of its latest frames.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Gauges {
    pub frames_per_second: f64,
    pub mean_frame: Duration,
    pub slowest_frame: Duration,
    pub draw_calls: usize,
    pub quads: usize,
    pub resident_bytes: Option<usize>,
    pub marks: usize,
    pub texture_bytes: usize,
}

/// The adapter's time in those frames.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct PassGauges {
    /// Each pass's name, and its mean over all the frames.
    pub times: Vec<(String, Duration)>,
    /// Whether the adapter has no timestamps, so that each pass was waited for.
    pub is_by_waiting: bool,
}

impl PassGauges {
    fn lines(&self, pass: &Pass) -> Vec<String> {
        let heading = match self.is_by_waiting {
            true => Phrase::GaugesByWaiting,
            false => Phrase::GaugesByTimestamps,
        };
        let line = |(name, time): &(String, Duration)| {
            let time = format!("{:.2}", time.as_secs_f64() * 1e3);
            pass.fill(Phrase::GaugesPass, &[("pass", name), ("time", &time)])
        };
        let heading = (!self.times.is_empty()).then(|| pass.say(heading).into());
        heading
            .into_iter()
            .chain(self.times.iter().map(line))
            .collect()
    }
}

impl Gauges {
    pub(crate) fn show(&self, passes: &PassGauges, pass: &mut Pass) {
        pass.output.wants_gauges = true;
        pass.ctx.request_repaint_after(REFRESH);
        let frame = Frame::new()
            .fill(pass.palette.paper)
            .stroke(Stroke::new(0.8, pass.palette.pencil))
            .corner_radius(4)
            .inner_margin(Margin::symmetric(10, 6));
        let area = Area::new(Id::unique("gauges"))
            .order(Order::Tooltip)
            .interactable(false)
            .fade_in(false)
            .anchor(Align2::LEFT_TOP, vec2(14.0, 84.0));
        let lines = [self.lines(pass), passes.lines(pass)].concat();
        let text = RichText::new(lines.join("\n")).size(SMALL);
        area.show(pass.ctx, |ui| {
            frame.show(ui, |ui| ui.add(Label::new(text).extend()))
        });
    }

    fn lines(&self, pass: &Pass) -> Vec<String> {
        if self.mean_frame.is_zero() {
            return vec![pass.say(Phrase::GaugesMeasuring).into()];
        }
        let [mean, slowest] = [self.mean_frame, self.slowest_frame]
            .map(|time| format!("{:.1}", time.as_secs_f64() * 1e3));
        let rate = self.frames_per_second.round();
        let mut lines = vec![
            pass.fill(
                Phrase::GaugesFrame,
                &[("mean", &mean), ("slowest", &slowest)],
            ),
            pass.fill(Phrase::FrameRate, &[("rate", &rate)]),
            pass.fill(
                Phrase::GaugesDrawing,
                &[("calls", &self.draw_calls), ("quads", &self.quads)],
            ),
            pass.fill(
                Phrase::GaugesPainting,
                &[
                    ("marks", &self.marks),
                    ("megabytes", &(self.texture_bytes / 1_000_000)),
                ],
            ),
        ];
        let megabytes = self.resident_bytes.map(|bytes| bytes / 1_000_000);
        lines.extend(megabytes.map(|it| pass.fill(Phrase::GaugesMemory, &[("megabytes", &it)])));
        lines
    }
}
