//! Where the window was last time. It belongs to this computer and not to the garden, so it is kept
//! in a file of its own and travels in no copy.

use std::{
    fs::File,
    io::{self, Read},
    path::{Path, PathBuf},
    time::{Duration, Instant},
};

use glam::{IVec2, UVec2};
use last_garden_ui::Companion;
use serde::{Deserialize, Serialize};
use winit::{
    dpi::{LogicalSize, PhysicalPosition},
    event_loop::ActiveEventLoop,
    window::{Window, WindowAttributes},
};

use super::{
    monitor::{Monitor, SMALLEST},
    window_manager::WindowManager,
};

const FILE_NAME: &str = "window.json";
const LONGEST_FILE_BYTES: u64 = 4096;
const LARGEST: UVec2 = UVec2::splat(4096);
/// Maximising arrives as several events, and only the state after them all can be trusted.
const SETTLES_WITHIN: Duration = Duration::from_millis(500);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Placement {
    /// In logical pixels, when neither maximised nor full screen.
    size: UVec2,
    /// The frame's top left on the desktop. Wayland neither tells it nor takes it.
    corner_px: Option<IVec2>,
    maximised: bool,
    companion: SmallPlacement,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct SmallPlacement {
    corner_px: Option<IVec2>,
    along_the_foot: bool,
    may_be_covered: bool,
}

impl Default for Placement {
    fn default() -> Self {
        Self {
            size: UVec2::new(1280, 720),
            corner_px: None,
            maximised: false,
            companion: SmallPlacement::default(),
        }
    }
}

impl Placement {
    /// A place that no monitor shows any more is left to the system to choose again.
    fn fitted_to(self, monitors: &[Monitor]) -> Self {
        let size = self.size.clamp(SMALLEST, LARGEST);
        let shown_on = self.corner_px.and_then(|corner_px| {
            let grip_px = |monitor: &&Monitor| monitor.grip_px(corner_px, size);
            monitors
                .iter()
                .max_by_key(grip_px)
                .filter(|it| grip_px(it).is_some())
        });
        // The player may have filled the work area to the last pixel.
        let fits = |monitor: &Monitor| {
            (size.as_dvec2() * monitor.scale)
                .cmple(monitor.work_area_px)
                .all()
        };
        let (room, corner_px) = match shown_on {
            Some(monitor) if fits(monitor) => (size, self.corner_px),
            Some(monitor) => (monitor.room(), Some(monitor.corner_px.as_ivec2())),
            None => (monitors.first().map_or(LARGEST, Monitor::room), None),
        };
        Self {
            size: size.min(room),
            corner_px,
            ..self
        }
    }

    fn following_companion(mut self, window: &Window) -> Self {
        let corner = window
            .outer_position()
            .ok()
            .filter(|_| window.is_minimized() != Some(true));
        let corner_px = corner.map(|corner| IVec2::from_array(corner.into()));
        self.companion.corner_px = corner_px.or(self.companion.corner_px);
        self
    }

    fn following(self, window: &Window) -> Self {
        let size = window.inner_size().to_logical::<u32>(window.scale_factor());
        let size = UVec2::from_array(size.into());
        if window.fullscreen().is_some()
            || window.is_minimized() == Some(true)
            || size.min_element() == 0
        {
            return self;
        }
        if window.is_maximized() {
            return Self {
                maximised: true,
                ..self
            };
        }
        let corner = window.outer_position().ok();
        Self {
            size,
            corner_px: corner.map(|corner| IVec2::from_array(corner.into())),
            maximised: false,
            ..self
        }
    }
}

/// The largest new window that fits the primary monitor's work area, in logical pixels.
pub(crate) fn room(event_loop: &ActiveEventLoop, manager: &WindowManager) -> UVec2 {
    (Monitor::all(event_loop, manager).first()).map_or(LARGEST, Monitor::room)
}

/// Keeps the window's placement in the data folder. No failure to is worth troubling a player with.
#[derive(Debug)]
pub(super) struct PlacementFile {
    path: PathBuf,
    placement: Placement,
    moved_at: Option<Instant>,
    /// As they were when the window opened.
    monitors: Vec<Monitor>,
    is_companion: bool,
}

impl PlacementFile {
    pub(super) fn read(folder: &Path) -> Self {
        let path = folder.join(FILE_NAME);
        let read = || -> io::Result<Placement> {
            let file = File::open(&path)?.take(LONGEST_FILE_BYTES);
            let text = io::read_to_string(file)?;
            Ok(serde_json::from_str(text.trim_start_matches('\u{feff}'))?)
        };
        let placement = read().unwrap_or_else(|error| {
            log::debug!("{}: {error}", path.display());
            Placement::default()
        });
        Self {
            path,
            placement,
            moved_at: None,
            monitors: Vec::new(),
            is_companion: false,
        }
    }

    pub(super) fn attributes(
        &mut self,
        event_loop: &ActiveEventLoop,
        manager: &WindowManager,
    ) -> WindowAttributes {
        self.monitors = Monitor::all(event_loop, manager);
        let placement = self.placement.fitted_to(&self.monitors);
        let mut attributes = Window::default_attributes()
            .with_inner_size(LogicalSize::new(placement.size.x, placement.size.y));
        attributes.position = placement
            .corner_px
            .map(|corner| PhysicalPosition::new(corner.x, corner.y).into());
        attributes
    }

    /// macOS takes a new window's position for that of its inside, and so it would creep upwards by
    /// its title bar at each start.
    pub(super) fn place(&self, window: &Window) {
        let corner_px = self.placement.fitted_to(&self.monitors).corner_px;
        move_to(window, corner_px.filter(|_| cfg!(target_os = "macos")));
    }

    /// X11 leaves a new window's place to its manager, unless it was given one when it was made.
    pub(super) fn place_if_companion(&self, window: &Window) {
        move_to(
            window,
            self.placement
                .companion
                .corner_px
                .filter(|_| self.is_companion),
        );
    }

    pub(super) fn last_companion(&self) -> Companion {
        let (stored, mut companion) = (self.placement.companion, Companion::default());
        (companion.is_along_the_foot, companion.stays_on_top) =
            (stored.along_the_foot, !stored.may_be_covered);
        companion
    }

    /// Gives the window the companion's size, and the place that it last had in that shape.
    pub(super) fn shrink(&mut self, window: &Window, companion: Companion) {
        let mut size = glam::Vec2::from_array(companion.size().into()).as_uvec2();
        let (stored, is_long) = (&mut self.placement.companion, companion.is_along_the_foot);
        let is_shown = |corner: &IVec2| {
            self.monitors
                .iter()
                .any(|it| it.grip_px(*corner, size).is_some())
        };
        let kept = stored
            .corner_px
            .filter(|_| stored.along_the_foot == is_long)
            .filter(is_shown);
        let monitor = self.monitors.first();
        size.x = monitor.map_or(size.x, |it| size.x.min(it.room().x));
        *stored = SmallPlacement {
            corner_px: kept.or(monitor.map(|it| it.at_the_foot(size, is_long))),
            along_the_foot: is_long,
            may_be_covered: !companion.stays_on_top,
        };
        window.set_maximized(false);
        resize(window, size, stored.corner_px);
        self.is_companion = true;
        self.save();
    }

    /// Gives it back the whole garden's size and place.
    pub(super) fn restore(&mut self, window: &Window) {
        self.write(window);
        let placement = self.placement.fitted_to(&self.monitors);
        let middle = |it: &Monitor| {
            (it.corner_px + (it.work_area_px - placement.size.as_dvec2() * it.scale) / 2.0)
                .as_ivec2()
        };
        resize(
            window,
            placement.size,
            placement.corner_px.or(self.monitors.first().map(middle)),
        );
        self.is_companion = false;
        self.maximise_if_it_was(window);
    }

    /// Apart from the other attributes, because X11 ignores this of a window not yet shown, and
    /// Windows shows the window to obey it.
    pub(super) fn maximise_if_it_was(&self, window: &Window) {
        if self.placement.maximised && !self.is_companion {
            window.set_maximized(true);
        }
    }

    pub(super) fn note_move(&mut self) {
        self.moved_at = Some(Instant::now());
    }

    pub(super) fn write_if_settled(&mut self, window: &Window) {
        if self
            .moved_at
            .is_some_and(|at| at.elapsed() >= SETTLES_WITHIN)
        {
            self.write(window);
        }
    }

    pub(super) fn write(&mut self, window: &Window) {
        let placement = match self.is_companion {
            // A window that has not been shown has no place of its own yet.
            _ if window.is_visible() == Some(false) => self.placement,
            true => self.placement.following_companion(window),
            false => self.placement.following(window),
        };
        self.moved_at = None;
        if std::mem::replace(&mut self.placement, placement) != placement {
            self.save();
        }
    }

    fn save(&self) {
        let written = serde_json::to_string(&self.placement)
            .map_err(io::Error::from)
            .and_then(|text| last_garden_output::write(&self.path, text));
        written.unwrap_or_else(|error| log::debug!("{}: {error}", self.path.display()));
    }
}

fn resize(window: &Window, size: UVec2, corner_px: Option<IVec2>) {
    // The new size is read from the window at each frame.
    let _ = window.request_inner_size(LogicalSize::new(size.x, size.y));
    move_to(window, corner_px);
}

fn move_to(window: &Window, corner_px: Option<IVec2>) {
    if let Some(corner) = corner_px {
        window.set_outer_position(PhysicalPosition::new(corner.x, corner.y));
    }
}

#[cfg(test)]
mod tests {
    use glam::DVec2;

    use super::*;

    #[test]
    fn a_window_keeps_its_place_only_where_it_can_be_reached() {
        let monitor = |x, width, height, scale| Monitor {
            corner_px: DVec2::new(x, 0.0),
            size_px: DVec2::new(width, height),
            scale,
            work_area_px: DVec2::new(width, height),
        };
        let laptop = monitor(0.0, 2560.0, 1600.0, 2.0);
        let docked = [laptop, monitor(-1920.0, 1920.0, 1080.0, 1.0)];
        let fit = |monitors: &[Monitor], size: [u32; 2], corner: [i32; 2]| {
            let placement = Placement {
                size: size.into(),
                corner_px: Some(corner.into()),
                ..Placement::default()
            };
            let fitted = placement.fitted_to(monitors);
            (fitted.size.to_array(), fitted.corner_px.is_some())
        };
        assert_eq!(fit(&docked, [1600, 900], [-1800, 40]), ([1600, 900], true));
        assert_eq!(
            fit(&[laptop], [1600, 900], [-1800, 40]),
            ([1278, 760], false)
        );
        assert_eq!(fit(&[laptop], [1600, 900], [40, 40]), ([1278, 760], true));
        assert_eq!(fit(&[laptop], [1280, 780], [0, 0]), ([1280, 780], true));
        assert_eq!(fit(&[laptop], [800, 600], [-8, -8]), ([800, 600], true));
        for corner in [[100, -200], [2550, 100], [100, 1590], [i32::MAX, i32::MIN]] {
            assert_eq!(fit(&[laptop], [800, 600], corner), ([800, 600], false));
        }
        assert_eq!(fit(&[], [0, u32::MAX], [0, 0]), ([320, 4096], false));
    }
}
