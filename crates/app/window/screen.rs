//! A window with a device to draw in it, through resizes and losses. It knows nothing of the game.

use std::{io::Cursor, sync::Arc, time::Instant};

use anyhow::{Context, Result};
use glam::UVec2;
use last_garden_render::{AdapterReport, AdapterWish, Gpu};
use tracing::debug_span;
use wgpu::{Backends, CurrentSurfaceTexture, TextureFormat};
use winit::{
    dpi::PhysicalSize,
    event_loop::{ActiveEventLoop, EventLoop, OwnedDisplayHandle},
    window::{Icon, Window, WindowAttributes},
};

use super::{loss, recovery::Recovery};

/// Both the paint and egui write display values, so the format must not be sRGB.
const FORMATS: [TextureFormat; 2] = [TextureFormat::Bgra8Unorm, TextureFormat::Rgba8Unorm];

pub(crate) fn event_loop<Wake>() -> Result<EventLoop<Wake>> {
    EventLoop::with_user_event().build().context(
        "no window can be opened. Start the game from a desktop, where DISPLAY or WAYLAND_DISPLAY is set; \
         `last-garden --help` lists the commands that need none",
    )
}

/// It must be dropped while the event loop still runs: in `exiting` at the latest.
pub(crate) struct Screen {
    /// None between a loss and the new device, since a window can have only one.
    surface: Option<wgpu::Surface<'static>>,
    /// None when the surface must be configured again.
    configured_px: Option<UVec2>,
    recovery: Option<Recovery>,
    /// Whether `gpu` is the blank one, which is stood on while there is no other.
    is_parked: bool,
    wish: AdapterWish,
    pub(crate) adapters: AdapterReport,
    /// Set when a lost adapter has been made up for in software, until the player has been told.
    pub(crate) is_let_down: bool,
    pub(crate) gpu: Gpu,
    pub(crate) format: TextureFormat,
    pub(crate) window: Arc<Window>,
    display: OwnedDisplayHandle,
}

pub(crate) enum Acquired {
    Image(SurfaceImage),
    /// Skip this frame, and ask for another.
    Nothing,
    /// `gpu` and `format` have been replaced. Make again all that was made on the old ones, and
    /// ask for another frame.
    NewDevice,
}

/// What one frame is drawn on.
pub(crate) struct SurfaceImage {
    pub(crate) view: wgpu::TextureView,
    pub(crate) size_px: UVec2,
    texture: wgpu::SurfaceTexture,
}

impl Screen {
    pub(crate) fn open(
        event_loop: &ActiveEventLoop,
        attributes: WindowAttributes,
        wish: AdapterWish,
    ) -> Result<Self> {
        // Desktops here group and label windows by this. Others go by the executable.
        #[cfg(target_os = "linux")]
        let attributes = {
            use winit::platform::wayland::WindowAttributesExtWayland;
            attributes.with_name(env!("CARGO_PKG_NAME"), env!("CARGO_PKG_NAME"))
        };
        let attributes = attributes.with_window_icon(Some(icon()?));
        let window = Arc::new(event_loop.create_window(attributes)?);
        let display = event_loop.owned_display_handle();
        let (surface, gpu, format, adapters) = connect(&display, &window, &wish)?;
        // Some systems would stretch a smaller picture, and clicks would miss.
        let longest_px = gpu.longest_side_px();
        window.set_max_inner_size(Some(PhysicalSize::new(longest_px, longest_px)));
        Ok(Self {
            surface: Some(surface),
            configured_px: None,
            recovery: None,
            is_parked: false,
            wish,
            adapters,
            is_let_down: false,
            gpu,
            format,
            window,
            display,
        })
    }

    /// The window's size, unless that is past the device's limit.
    pub(crate) fn size_px(&self) -> UVec2 {
        UVec2::from_array(self.window.inner_size().into())
            .min(UVec2::splat(self.gpu.longest_side_px()))
    }

    /// True from a loss until a frame has been shown again.
    pub(crate) fn is_recovering(&self) -> bool {
        self.recovery.is_some()
    }

    /// Whether the next frame can be expected to go where the last did.
    pub(crate) fn is_steady(&self) -> bool {
        self.recovery.is_none()
            && self.gpu.loss().is_none()
            && self.configured_px == Some(self.size_px())
    }

    /// Of the monitor that the window is on.
    pub(crate) fn display_hz(&self) -> Option<f64> {
        Some(f64::from(self.window.current_monitor()?.refresh_rate_millihertz()?) / 1000.0)
    }

    /// Changes adapter, over the next few frames.
    pub(crate) fn wish_for(&mut self, wish: AdapterWish) {
        (self.wish, self.recovery) = (wish, Some(Recovery::new(None)));
        self.drop_surface();
    }

    /// Follows the window's size. Fails only if the device is lost and no other can be had.
    pub(crate) fn acquire(&mut self) -> Result<Acquired> {
        let size_px = self.size_px();
        if size_px.min_element() == 0 {
            return Ok(Acquired::Nothing);
        }
        let Some(surface) = self.surface.as_ref().filter(|_| self.gpu.loss().is_none()) else {
            return self.reconnect();
        };
        if self.configured_px != Some(size_px)
            && let Err(error) = self.configure(surface, size_px)
        {
            log::warn!("{error:#}");
            return self.reconnect();
        }
        self.configured_px = Some(size_px);
        Ok(self
            .next_image(size_px)
            .map_or(Acquired::Nothing, Acquired::Image))
    }

    /// An image of this size, if one is to be had with no change of device. If not, the next
    /// [`Self::acquire`] does what is needed.
    pub(crate) fn acquire_if_steady(&mut self, size_px: UVec2) -> Option<SurfaceImage> {
        let is_same = self.is_steady() && self.configured_px == Some(size_px);
        is_same.then(|| self.next_image(size_px))?
    }

    fn next_image(&mut self, size_px: UVec2) -> Option<SurfaceImage> {
        let _span = debug_span!("acquire").entered();
        let texture = match self.surface.as_ref()?.get_current_texture() {
            CurrentSurfaceTexture::Success(texture) => texture,
            CurrentSurfaceTexture::Suboptimal(texture) => {
                self.configured_px = None;
                texture
            }
            CurrentSurfaceTexture::Timeout | CurrentSurfaceTexture::Occluded => return None,
            CurrentSurfaceTexture::Outdated => {
                self.configured_px = None;
                return None;
            }
            // A new surface may belong to another adapter, so both are made again.
            CurrentSurfaceTexture::Lost | CurrentSurfaceTexture::Validation => {
                self.drop_surface();
                return None;
            }
        };
        Some(SurfaceImage {
            view: texture.texture.create_view(&Default::default()),
            size_px,
            texture,
        })
    }

    /// Runs `draw`, and survives a loss in the middle of it.
    pub(crate) fn unless_lost<T>(&self, draw: impl FnOnce() -> T) -> Option<T> {
        loss::despite(&self.gpu, draw)
    }

    pub(crate) fn present(&mut self, image: SurfaceImage) {
        if self.gpu.loss().is_some() {
            return self.window.request_redraw();
        }
        let _span = debug_span!("present").entered();
        // Without this, minimising on Wayland freezes the main thread.
        self.window.pre_present_notify();
        self.gpu.queue.present(image.texture);
        self.recovery.take_if(|_| self.gpu.loss().is_none());
    }

    /// wgpu panics if a frame is asked of a surface that was never configured, so a failure here
    /// must be known.
    fn configure(&self, surface: &wgpu::Surface<'_>, size_px: UVec2) -> Result<()> {
        let usual = surface.get_default_config(&self.gpu.adapter, size_px.x, size_px.y);
        let config = wgpu::SurfaceConfiguration {
            format: self.format,
            // `AutoVsync` may choose a mode that tears when a frame is late.
            present_mode: wgpu::PresentMode::Fifo,
            ..usual.context("the adapter can no longer draw in the window")?
        };
        let scope = self
            .gpu
            .device
            .push_error_scope(wgpu::ErrorFilter::Validation);
        surface.configure(&self.gpu.device, &config);
        let refusal = pollster::block_on(scope.pop()).map(|error| error.to_string());
        match refusal.as_deref().or(self.gpu.loss()) {
            Some(why) => anyhow::bail!("the window's surface could not be set up: {why}"),
            None => Ok(()),
        }
    }

    fn drop_surface(&mut self) {
        self.configured_px = None;
        loss::despite(&self.gpu, || drop(self.surface.take()));
    }

    fn reconnect(&mut self) -> Result<Acquired> {
        self.drop_surface();
        let recovery = self.recovery.get_or_insert_with(|| {
            let why = self.gpu.loss().unwrap_or("the surface was lost");
            log::warn!("opening the graphics device again: {why}");
            Recovery::new(Some(self.gpu.name()))
        });
        // Direct3D hands out the same dead device for as long as anything made on it is alive.
        if !std::mem::replace(&mut self.is_parked, true) {
            self.gpu = Gpu::blank()?;
            return Ok(Acquired::NewDevice);
        }
        let Some(wish) = recovery.next_try(&self.wish, Instant::now())? else {
            return Ok(Acquired::Nothing);
        };
        match connect(&self.display, &self.window, &wish) {
            Ok((surface, gpu, format, adapters)) => {
                self.is_let_down = recovery.is_let_down_by(&gpu.name(), gpu.is_software());
                (self.surface, self.gpu, self.format) = (Some(surface), gpu, format);
                (self.adapters, self.is_parked) = (adapters, false);
                Ok(Acquired::NewDevice)
            }
            Err(error) => {
                log::debug!("no graphics device yet: {error:#}");
                Ok(Acquired::Nothing)
            }
        }
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        self.drop_surface();
    }
}

fn icon() -> Result<Icon> {
    let file = Cursor::new(include_bytes!("../../../assets/icon.png"));
    let mut reader = png::Decoder::new(file).read_info()?;
    let mut rgba = vec![0; reader.output_buffer_size().unwrap_or_default()];
    let size = reader.next_frame(&mut rgba)?;
    Ok(Icon::from_rgba(rgba, size.width, size.height)?)
}

/// From a new instance, as an old one may still list an adapter that has gone.
type Connection = (wgpu::Surface<'static>, Gpu, TextureFormat, AdapterReport);

fn connect(
    display: &OwnedDisplayHandle,
    window: &Arc<Window>,
    wish: &AdapterWish,
) -> Result<Connection> {
    let _span = debug_span!("open the adapter").entered();
    let among = |backends| connect_among(backends, display, window, wish);
    if !cfg!(windows) {
        return among(Backends::all());
    }
    // There, wgpu's GL keeps an unseen window that answers no message, which holds up logging off and
    // the closing save with it. So it is kept only if it is the one way to a GPU.
    match among(!Backends::GL) {
        Ok(found) if !found.1.is_software() => Ok(found),
        other => match among(Backends::GL) {
            Ok(gl) if other.is_err() || !gl.1.is_software() => Ok(gl),
            Ok(_) | Err(_) => other,
        },
    }
}

fn connect_among(
    backends: Backends,
    display: &OwnedDisplayHandle,
    window: &Arc<Window>,
    wish: &AdapterWish,
) -> Result<Connection> {
    // Without the display handle, GL finds no adapter on Wayland.
    let mut descriptor =
        wgpu::InstanceDescriptor::new_with_display_handle_from_env(Box::new(display.clone()));
    descriptor.backends &= backends;
    let instance = wgpu::Instance::new(descriptor);
    let surface = instance.create_surface(window.clone()).context(
        "no graphics adapter can draw in a window. Install a Vulkan or OpenGL driver, such as \
         mesa-vulkan-drivers, and unset WGPU_BACKEND if it is set",
    )?;
    let format_on = |adapter: &wgpu::Adapter| {
        let offered = surface.get_capabilities(adapter).formats;
        let format = FORMATS.into_iter().find(|format| offered.contains(format));
        format.ok_or_else(|| format!("it offers this window no 8-bit format, only {offered:?}"))
    };
    let (gpu, report) = Gpu::choose(&instance, wish, |adapter| format_on(adapter).map(drop))?;
    gpu.device
        .on_uncaptured_error(Arc::new(|error| log::error!("{error}")));
    let format = format_on(&gpu.adapter).map_err(anyhow::Error::msg)?;
    Ok((surface, gpu, format, report))
}
