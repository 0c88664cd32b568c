//! The monitors, and the room that each has for a window.

use glam::{DVec2, IVec2, UVec2};
use winit::event_loop::ActiveEventLoop;

use super::window_manager::WindowManager;

/// How much of a window's top edge must be on a monitor for it to be taken hold of.
const GRIP_PX: DVec2 = DVec2::new(96.0, 24.0);
/// Room for a title bar and borders, in logical pixels. Their size is unknown until the window shows.
const DECORATIONS: DVec2 = DVec2::new(2.0, 40.0);
/// Room for a task bar, where the system does not give the work area.
const PANEL: DVec2 = DVec2::new(0.0, 48.0);
/// A window that was left smaller than this would be hard to find again.
pub(super) const SMALLEST: UVec2 = UVec2::new(320, 180);

#[derive(Clone, Copy, Debug)]
pub(super) struct Monitor {
    pub(super) corner_px: DVec2,
    pub(super) size_px: DVec2,
    pub(super) scale: f64,
    /// The size of the part that panels leave free.
    pub(super) work_area_px: DVec2,
}

impl Monitor {
    /// The primary one first. None on Wayland, which has no primary, rounds scales up, and fits
    /// a window to its monitor itself.
    pub(super) fn all(event_loop: &ActiveEventLoop, manager: &WindowManager) -> Vec<Self> {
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

    /// Where a window of this logical size stands at the foot of the work area: in the middle, or at the right.
    /// A panel at the top or the left only keeps it that much further from the edge.
    pub(super) fn at_the_foot(&self, size: UVec2, is_centred: bool) -> IVec2 {
        let slack_px = (self.work_area_px - size.as_dvec2() * self.scale).max(DVec2::ZERO);
        (self.corner_px + slack_px * DVec2::new(if is_centred { 0.5 } else { 1.0 }, 1.0)).as_ivec2()
    }

    /// The largest window that fits, with its decorations, in logical pixels.
    pub(super) fn room(&self) -> UVec2 {
        let room = self.work_area_px / self.scale - DECORATIONS;
        room.as_uvec2().max(UVec2::ONE)
    }

    /// How much of the title bar's width it shows. None if that is too little to take hold of.
    pub(super) fn grip_px(&self, corner_px: IVec2, size: UVec2) -> Option<u32> {
        let min = corner_px.as_dvec2() - self.corner_px;
        // Half a title bar may be above the monitor, as the unseen borders of Windows are.
        let max = min + DVec2::new(f64::from(size.x) * self.scale, 1.5 * GRIP_PX.y);
        let shown = max.min(self.size_px) - min.max(DVec2::ZERO);
        let is_mostly_off_the_left = min.x + max.x < 0.0;
        (shown.cmpge(GRIP_PX).all() && !is_mostly_off_the_left).then_some(shown.x as u32)
    }
}
