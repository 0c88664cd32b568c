//! What a window gave its compositor, kept in a recording so that the frames can be drawn again.

mod input;

use std::time::Duration;

use egui::{RawInput, ViewportId};
use glam::UVec2;
use last_garden_protocol::{GameView, WallTime};
use last_garden_ui::{Companion, Opening};
use serde::{Deserialize, Serialize};

use self::input::Input;
use crate::{Compositor, Moment};

/// How a window stands. It is recorded whenever it changes.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Setting {
    size_px: UVec2,
    scale: f32,
    /// For the companion, whether it is along the foot of the screen.
    foot: Option<bool>,
    is_still: bool,
}

impl Setting {
    /// `is_still` as for [`Compositor::hold_still`].
    pub fn new(size_px: UVec2, scale: f32, companion: Option<Companion>, is_still: bool) -> Self {
        Self {
            size_px,
            scale,
            foot: companion.map(|it| it.is_along_the_foot),
            is_still,
        }
    }

    fn companion(self) -> Option<Companion> {
        let mut companion = Companion::default();
        companion.is_along_the_foot = self.foot?;
        Some(companion)
    }
}

/// One of a window's lines in a recording.
#[derive(Clone, Debug, Deserialize, Serialize)]
#[serde(transparent)]
pub struct Recorded(Line);

/// Times are in microseconds since the window opened.
#[derive(Clone, Debug, Deserialize, Serialize)]
#[serde(rename_all = "kebab-case")]
enum Line {
    Setting(Setting),
    /// Its time, and whether the window had the focus.
    Pass(u64, bool, Vec<Input>),
    /// Its time, and the wall's in milliseconds.
    Frame(u64, i64),
    Meadows,
    Replaced,
}

impl Recorded {
    /// The window opened on the list of meadows.
    pub const MEADOWS: Self = Self(Line::Meadows);
    /// As for [`Compositor::garden_replaced`].
    pub const REPLACED: Self = Self(Line::Replaced);

    /// The window has changed.
    pub fn setting(setting: Setting) -> Self {
        Self(Line::Setting(setting))
    }

    /// The overlays are about to run.
    pub fn pass(input: &RawInput) -> Self {
        let time = input.time.unwrap_or_default() * 1e6;
        let events = input.events.iter().filter_map(Input::of).collect();
        Self(Line::Pass(time as u64, input.focused, events))
    }

    /// A frame is about to be staged.
    pub fn frame(time: Duration, now: WallTime) -> Self {
        Self(Line::Frame(time.as_micros() as u64, now.unix_ms))
    }
}

/// Gives a compositor what a recording has. What the overlays ask for is dropped, as the recording
/// has what came of it.
#[derive(Debug, Default)]
pub struct Playback {
    setting: Option<Setting>,
}

impl Playback {
    /// Returns the size and time of a frame that is now to be staged, and its moment.
    pub fn take(
        &mut self,
        compositor: &mut Compositor,
        Recorded(line): Recorded,
        game: &GameView,
    ) -> Option<(UVec2, Duration, Moment)> {
        match line {
            Line::Setting(mut setting) => {
                setting.scale = setting.scale.clamp(0.25, 16.0);
                setting.size_px = setting.size_px.max(UVec2::ONE);
                if self.setting.and_then(|it| it.foot) != setting.foot {
                    compositor.set_companion(setting.companion());
                }
                compositor.hold_still(setting.is_still);
                self.setting = Some(setting);
            }
            Line::Pass(time, focused, events) => {
                let Setting { size_px, scale, .. } = self.setting?;
                compositor.fit(size_px, scale, &game.settings);
                let size = egui::Vec2::from(size_px.as_vec2().to_array())
                    / (scale * compositor.egui().zoom_factor());
                let mut input = RawInput {
                    screen_rect: Some(egui::Rect::from_min_size(egui::Pos2::ZERO, size)),
                    time: Some(time as f64 / 1e6),
                    events: events.into_iter().filter_map(Input::event).collect(),
                    focused,
                    ..RawInput::default()
                };
                let window = input.viewports.entry(ViewportId::ROOT).or_default();
                window.native_pixels_per_point = Some(scale);
                compositor.run_overlays(input, game);
            }
            Line::Frame(time, unix_ms) => {
                let (size_px, time) = (self.setting?.size_px, Duration::from_micros(time));
                return Some((
                    size_px,
                    time,
                    Moment::new(size_px, time, WallTime { unix_ms }),
                ));
            }
            Line::Meadows => compositor.open(Opening::Meadows),
            Line::Replaced => compositor.garden_replaced(),
        }
        None
    }
}
