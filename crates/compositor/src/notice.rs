//! What is wrong with the files, over the last picture that was right.

use std::{
    fs,
    io::{self, Write},
    time::{Duration, Instant},
};

use egui::{
    Align2, Area, Color32, Context, FontId, Frame, Id, Margin, Order, Rect, RichText, Stroke,
    TextFormat, text::LayoutJob, vec2,
};
use last_garden_content::{Fault, Faults};
use last_garden_loader::ReloadTimes;

// Greys like the studio's, which leave the colours of the picture to be judged.
const PANEL: Color32 = Color32::from_rgb(0x2a, 0x29, 0x28);
const CHALK: Color32 = Color32::from_rgb(0xec, 0xe5, 0xd8);
const FAINT: Color32 = Color32::from_rgb(0xb0, 0xa9, 0x9e);
const ALARM: Color32 = Color32::from_rgb(0xff, 0xa0, 0x90);
const BODY: f32 = 16.0;
const SMALL: f32 = 14.0;

/// The rest are only in the terminal.
const MOST_SHOWN: usize = 3;
/// How many characters are quoted on each side of a fault.
const QUOTED: usize = 60;
const LONGEST_MESSAGE: usize = 400;
const RELOAD_SHOWS_FOR: Duration = Duration::from_secs(4);

/// How the last save went, to show on screen. By default, nothing shows.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ReloadNotice {
    shown: Vec<(Fault, Option<Quote>)>,
    count: usize,
    /// A good reload, and when to stop showing it.
    reload: Option<(ReloadTimes, Instant)>,
}

/// A line of a file, cut at a fault.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Quote {
    before: String,
    word: String,
    after: String,
}

impl ReloadNotice {
    /// Reads each faulty line from its file, to quote it.
    pub fn of(faults: Faults) -> Self {
        let faults: Vec<_> = faults.into_iter().collect();
        let quoted = |fault: &Fault| (fault.clone(), Quote::at(fault));
        Self {
            shown: faults.iter().take(MOST_SHOWN).map(quoted).collect(),
            count: faults.len(),
            reload: None,
        }
    }

    /// The same, after printing the faults to standard error, where an editor can jump to them.
    pub fn print_and_quote(faults: Faults) -> Self {
        for fault in faults.clone() {
            writeln!(io::stderr(), "{fault}").ok();
        }
        Self::of(faults)
    }

    /// Tells of a good reload, for a few seconds.
    pub fn of_reload(times: ReloadTimes) -> Self {
        Self {
            reload: Some((times, Instant::now() + RELOAD_SHOWS_FOR)),
            ..Self::default()
        }
    }

    /// Lays it along the top of `room`.
    pub fn show(&self, ctx: &Context, room: Rect) {
        let reload = self.reload.filter(|(_, until)| Instant::now() < *until);
        if self.count == 0 && reload.is_none() {
            return;
        }
        let frame = Frame::new()
            .fill(PANEL)
            .stroke(Stroke::new(
                1.5,
                if reload.is_some() { FAINT } else { ALARM },
            ))
            .corner_radius(4)
            .inner_margin(Margin::symmetric(14, 10));
        let area = Area::new(Id::unique("faults"))
            .order(Order::Tooltip)
            .interactable(false)
            .fade_in(false)
            .pivot(Align2::CENTER_TOP)
            .fixed_pos(room.center_top() + vec2(0.0, 10.0));
        area.show(ctx, |ui| {
            frame.show(ui, |ui| {
                if let Some((times, until)) = reload {
                    ctx.request_repaint_after(until - Instant::now());
                    ui.add(egui::Label::new(aside(times.to_string())).extend());
                    return;
                }
                ui.set_width((room.width() - 50.0).clamp(1.0, 860.0));
                ui.spacing_mut().item_spacing.y = 3.0;
                for (fault, quote) in &self.shown {
                    let place = format!("{}:{}:{}", fault.path, fault.line, fault.column);
                    let message: String = fault.message.chars().take(LONGEST_MESSAGE).collect();
                    ui.label(RichText::new(place).size(BODY).color(ALARM));
                    ui.label(RichText::new(message).size(BODY).color(CHALK));
                    quote
                        .iter()
                        .for_each(|quote| drop(ui.label(quote.layout())));
                    ui.add_space(6.0);
                }
                let more = match self.count - self.shown.len() {
                    0 => String::new(),
                    more => format!(" The terminal lists {more} more."),
                };
                ui.label(aside(format!(
                    "The last good version is still running.{more}"
                )));
            })
        });
    }
}

fn aside(text: String) -> RichText {
    RichText::new(text).size(SMALL).color(FAINT)
}

impl Quote {
    fn at(fault: &Fault) -> Option<Self> {
        // The first column of the first line stands for the file as a whole.
        if (fault.line, fault.column) == (1, 1) {
            return None;
        }
        let text = fs::read_to_string(&fault.path).ok()?;
        let line = text
            .trim_start_matches('\u{feff}')
            .lines()
            .nth(fault.line as usize - 1)?;
        let line: Vec<char> = line.chars().collect();
        let (before, rest) = line.split_at_checked(fault.column as usize - 1)?;
        let in_word = rest
            .iter()
            .take_while(|c| c.is_alphanumeric() || **c == '_');
        let (word, after) = rest.split_at(in_word.count().clamp(1, QUOTED).min(rest.len()));
        Some(Self {
            before: String::from_iter(&before[before.len().saturating_sub(QUOTED)..]),
            word: String::from_iter(word),
            after: after.iter().take(QUOTED).collect(),
        })
    }

    fn layout(&self) -> LayoutJob {
        let plain = TextFormat::simple(FontId::proportional(BODY), FAINT);
        let marked = TextFormat {
            color: Color32::WHITE,
            underline: Stroke::new(2.0, ALARM),
            ..plain.clone()
        };
        let mut job = LayoutJob::default();
        job.append(self.before.trim_start(), 18.0, plain.clone());
        job.append(&self.word, 0.0, marked);
        job.append(&self.after, 0.0, plain);
        job
    }
}
