//! What an X11 window manager knows and winit does not ask it.

use glam::IVec2;
use winit::{event_loop::ActiveEventLoop, window::Window};

/// On any other system it has only winit's answers.
#[derive(Debug)]
pub(crate) struct WindowManager {
    #[cfg(target_os = "linux")]
    x11: Option<x11::Connection>,
}

#[cfg(not(target_os = "linux"))]
impl WindowManager {
    pub(crate) fn connect(_: &ActiveEventLoop) -> Self {
        Self {}
    }

    pub(crate) fn work_area_px(&self) -> Option<[IVec2; 2]> {
        None
    }

    pub(crate) fn is_fullscreen(&self, window: &Window) -> bool {
        window.fullscreen().is_some()
    }
}

#[cfg(target_os = "linux")]
impl WindowManager {
    pub(crate) fn connect(event_loop: &ActiveEventLoop) -> Self {
        use winit::platform::x11::ActiveEventLoopExtX11;
        Self {
            x11: event_loop.is_x11().then(x11::Connection::open).flatten(),
        }
    }

    /// The top left and bottom right of what the panels leave of the desktop.
    pub(crate) fn work_area_px(&self) -> Option<[IVec2; 2]> {
        let [x, y, width, height] = self.x11.as_ref()?.work_area()?.map(u32::cast_signed);
        let corner = IVec2::new(x, y);
        Some([corner, corner.saturating_add(IVec2::new(width, height))])
    }

    /// On X11, winit gives only what was last asked for.
    pub(crate) fn is_fullscreen(&self, window: &Window) -> bool {
        let id = u32::try_from(u64::from(window.id())).ok();
        let said = (self.x11.as_ref().zip(id)).and_then(|(x11, id)| x11.is_fullscreen(id));
        said.unwrap_or_else(|| window.fullscreen().is_some())
    }
}

#[cfg(target_os = "linux")]
mod x11 {
    use x11rb::{
        connection::Connection as _,
        protocol::xproto::{Atom, AtomEnum, ConnectionExt, Window},
        rust_connection::RustConnection,
    };

    const MOST_VALUES: u32 = 256;

    x11rb::atom_manager! {
        Atoms: AtomsCookie { _NET_WORKAREA, _NET_WM_STATE, _NET_WM_STATE_FULLSCREEN, }
    }

    #[derive(Debug)]
    pub(super) struct Connection {
        server: RustConnection,
        root: Window,
        atoms: Atoms,
    }

    impl Connection {
        pub(super) fn open() -> Option<Self> {
            let (server, screen) = x11rb::connect(None).ok()?;
            let root = server.setup().roots.get(screen)?.root;
            let atoms = Atoms::new(&server).ok()?.reply().ok()?;
            Some(Self {
                server,
                root,
                atoms,
            })
        }

        pub(super) fn work_area(&self) -> Option<[u32; 4]> {
            let areas = self.property(self.root, self.atoms._NET_WORKAREA)?;
            areas.first_chunk().copied()
        }

        pub(super) fn is_fullscreen(&self, window: Window) -> Option<bool> {
            let states = self.property(window, self.atoms._NET_WM_STATE)?;
            Some(states.contains(&self.atoms._NET_WM_STATE_FULLSCREEN))
        }

        /// Empty if the window lacks it.
        fn property(&self, window: Window, name: Atom) -> Option<Vec<u32>> {
            let asked =
                (self.server).get_property(false, window, name, AtomEnum::ANY, 0, MOST_VALUES);
            let reply = asked.ok()?.reply().ok()?;
            Some(reply.value32().into_iter().flatten().collect())
        }
    }
}
