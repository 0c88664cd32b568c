//! Where the window was last time. It belongs to this computer and not to the garden, so it is kept
//! in a file of its own and travels in no copy.

use std::{
    fs::File,
    io::{self, Read},
    path::{Path, PathBuf},
    time::{Duration, Instant},
};

use glam::{DVec2, IVec2, UVec2};
use serde::{Deserialize, Serialize};
use winit::{
    dpi::{LogicalSize, PhysicalPosition},
    event_loop::ActiveEventLoop,
    window::{Window, WindowAttributes},
};

use super::window_manager::WindowManager;

const FILE_NAME: &str = "window.json";
const LONGEST_FILE_BYTES: u64 = 4096;
/// A window that was left smaller than this would be hard to find again.
const SMALLEST: UVec2 = UVec2::new(320, 180);
const LARGEST: UVec2 = UVec2::splat(4096);
/// How much of a window's top edge must be on a monitor for it to be taken hold of.
const GRIP_PX: DVec2 = DVec2::new(96.0, 24.0);
/// Room for a title bar and borders, in logical pixels. Their size is unknown until the window shows.
const DECORATIONS: DVec2 = DVec2::new(2.0, 40.0);
/// Room for a task bar, where the system does not give the work area.
const PANEL: DVec2 = DVec2::new(0.0, 48.0);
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
}

impl Default for Placement {
    fn default() -> Self {
        Self {
            size: UVec2::new(1280, 720),
            corner_px: None,
            maximised: false,
        }
    }
}

#[derive(Clone, Copy, Debug)]
struct Monitor {
    corner_px: DVec2,
    size_px: DVec2,
    scale: f64,
    /// The size of the part that panels leave free.
    work_area_px: DVec2,
}

impl Monitor {
    /// The primary one first. None on Wayland, which has no primary, rounds scales up, and fits
    /// a window to its monitor itself.
    fn all(event_loop: &ActiveEventLoop, manager: &WindowManager) -> Vec<Self> {
        let Some(primary) = event_loop.primary_monitor() else {
            return Vec::new();
        };
        let handles = [primary].into_iter().chain(event_loop.available_monitors());
        let work_area_px = manager.work_area_px();
        let monitors = handles.map(|handle| {
            let corner_px = DVec2::from_array(handle.position().into());
            let size_px = DVec2::from_array(handle.size().into());
            let scale = handle.scale_factor();
            // One area spans all the monitors, and may all but miss some.
            let free_px = work_area_px
                .map(|[min, max]| {
                    max.as_dvec2().min(corner_px + size_px) - min.as_dvec2().max(corner_px)
                })
                .filter(|free_px| free_px.cmpge(size_px / 2.0).all());
            Self {
                corner_px,
                size_px,
                scale,
                work_area_px: free_px.unwrap_or(size_px - PANEL * scale),
            }
        });
        // With every monitor off, X11 lists one of a single pixel.
        monitors
            .filter(|monitor| monitor.size_px.cmpge(SMALLEST.as_dvec2()).all())
            .collect()
    }

    /// The largest window that fits, with its decorations, in logical pixels.
    fn room(&self) -> UVec2 {
        let room = self.work_area_px / self.scale - DECORATIONS;
        room.as_uvec2().max(UVec2::ONE)
    }

    /// How much of the title bar's width it shows. None if that is too little to take hold of.
    fn grip_px(&self, corner_px: IVec2, size: UVec2) -> Option<u32> {
        let min = corner_px.as_dvec2() - self.corner_px;
        // Half a title bar may be above the monitor, as the unseen borders of Windows are.
        let max = min + DVec2::new(f64::from(size.x) * self.scale, 1.5 * GRIP_PX.y);
        let shown = max.min(self.size_px) - min.max(DVec2::ZERO);
        let is_mostly_off_the_left = min.x + max.x < 0.0;
        (shown.cmpge(GRIP_PX).all() && !is_mostly_off_the_left).then_some(shown.x as u32)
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
        }
    }

    pub(super) fn attributes(
        &self,
        event_loop: &ActiveEventLoop,
        manager: &WindowManager,
    ) -> WindowAttributes {
        let placement = self.placement.fitted_to(&Monitor::all(event_loop, manager));
        let mut attributes = Window::default_attributes()
            .with_inner_size(LogicalSize::new(placement.size.x, placement.size.y));
        attributes.position = placement
            .corner_px
            .map(|corner| PhysicalPosition::new(corner.x, corner.y).into());
        attributes
    }

    /// Apart from the other attributes, because X11 ignores this of a window not yet shown, and
    /// Windows shows the window to obey it.
    pub(super) fn maximise_if_it_was(&self, window: &Window) {
        if self.placement.maximised {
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
        let placement = self.placement.following(window);
        self.moved_at = None;
        if std::mem::replace(&mut self.placement, placement) != placement {
            let written = serde_json::to_string(&placement)
                .map_err(io::Error::from)
                .and_then(|text| last_garden_output::write(&self.path, text));
            written.unwrap_or_else(|error| log::debug!("{}: {error}", self.path.display()));
        }
    }
}

#[cfg(test)]
mod tests {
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
                maximised: false,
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
