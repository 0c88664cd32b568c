use std::sync::{Arc, OnceLock};

use glam::UVec2;

use crate::adapters::{self, AdapterName, AdapterReport, AdapterWish};

/// No picture is wider or taller than this, whatever the adapter allows.
const LONGEST_SIDE_PX: u32 = 8192;

/// Why nothing can be drawn.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum RenderError {
    /// The system has no usable graphics driver.
    #[error(
        "no graphics adapter was found. Install a Vulkan, Metal, DirectX 12 or OpenGL driver \
         (on Debian and Ubuntu, `apt install mesa-vulkan-drivers` works even without a GPU), \
         and unset WGPU_BACKEND if it is set"
    )]
    NoAdapter(#[source] wgpu::RequestAdapterError),
    /// The adapter is too limited, or has gone.
    #[error("the graphics adapter could not be opened; updating its driver may help")]
    NoDevice(#[source] wgpu::RequestDeviceError),
    /// The shaders are valid WGSL but do not fit the pipelines.
    #[error("the adapter refused the shaders: {0}")]
    Pipelines(String),
    /// A picture is empty or too large.
    #[error("a picture of {}x{} is out of range: each side must be from 1 to {limit_px} pixels", size_px.x, size_px.y)]
    Size {
        /// What was asked for.
        size_px: UVec2,
        /// The longest side allowed.
        limit_px: u32,
    },
    /// The device failed before it had finished.
    #[error("the graphics adapter did not finish the picture: {0}")]
    Unfinished(String),
    /// There are adapters, and each was refused for the reason on its line.
    #[error(
        "no graphics adapter could be used. Updating its driver may help, or installing another, such \
         as mesa-vulkan-drivers{0}"
    )]
    NoneSuits(String),
}

/// An adapter with its open device.
#[derive(Clone, Debug)]
pub struct Gpu {
    /// The physical or software adapter.
    pub adapter: wgpu::Adapter,
    /// The device opened on it.
    pub device: wgpu::Device,
    /// The device's queue.
    pub queue: wgpu::Queue,
    loss: Arc<OnceLock<String>>,
}

impl Gpu {
    /// Opens the best adapter that can present to `surface`, preferring the one that saves power.
    /// The device has timestamp queries if the adapter does.
    pub fn new(
        instance: &wgpu::Instance,
        surface: Option<&wgpu::Surface<'_>>,
    ) -> Result<Self, RenderError> {
        let presents = |adapter: &wgpu::Adapter| match surface {
            Some(surface) if !adapter.is_surface_supported(surface) => {
                Err("it cannot draw in the window".into())
            }
            Some(_) | None => Ok(()),
        };
        Ok(Self::choose(instance, &AdapterWish::Best, presents)?.0)
    }

    /// Tries each adapter in order of preference, until one that `suits` can be opened.
    pub fn choose(
        instance: &wgpu::Instance,
        wish: &AdapterWish,
        suits: impl Fn(&wgpu::Adapter) -> Result<(), String>,
    ) -> Result<(Self, AdapterReport), RenderError> {
        let power = wgpu::PowerPreference::from_env().unwrap_or(wgpu::PowerPreference::LowPower);
        let mut all = pollster::block_on(instance.enumerate_adapters(wgpu::Backends::all()));
        if all.is_empty() {
            // Only this request says what each back end lacked.
            let only = pollster::block_on(instance.request_adapter(&Default::default()));
            all.push(only.map_err(RenderError::NoAdapter)?);
        }
        all.sort_by_cached_key(|adapter| adapters::rank(&adapter.get_info(), wish, power));
        let mut listed =
            Vec::from_iter(all.iter().map(|it| (AdapterName::of(&it.get_info()), None)));
        for (place, adapter) in all.into_iter().enumerate() {
            let info = adapter.get_info();
            if !wish.allows(&info) {
                break;
            }
            let open = |()| Self::open(adapter.clone()).map_err(|error| error.to_string());
            match suits(&adapter).and_then(open) {
                Ok(gpu) => {
                    let reason = adapters::reason(&info, wish, power);
                    return Ok((gpu, AdapterReport { reason, listed }));
                }
                Err(why) => listed[place].1 = Some(why),
            }
        }
        let refusals =
            (listed.into_iter()).filter_map(|(name, why)| Some(format!("\n  {name}: {}", why?)));
        Err(RenderError::NoneSuits(refusals.collect()))
    }

    /// A device that draws nothing, on which a host can stand while it has no other.
    pub fn blank() -> Result<Self, RenderError> {
        let mut descriptor = wgpu::InstanceDescriptor::new_without_display_handle();
        descriptor.backends = wgpu::Backends::NOOP;
        descriptor.backend_options.noop = wgpu::NoopBackendOptions::enabled();
        Self::new(&wgpu::Instance::new(descriptor), None)
    }

    fn open(adapter: wgpu::Adapter) -> Result<Self, wgpu::RequestDeviceError> {
        let descriptor = wgpu::DeviceDescriptor {
            label: Some("garden"),
            required_features: adapter.features() & wgpu::Features::TIMESTAMP_QUERY,
            required_limits: wgpu::Limits::downlevel_defaults().using_resolution(adapter.limits()),
            memory_hints: wgpu::MemoryHints::MemoryUsage,
            ..Default::default()
        };
        let (device, queue) = pollster::block_on(adapter.request_device(&descriptor))?;
        let loss = Arc::new(OnceLock::new());
        let noted = Arc::clone(&loss);
        device.set_device_lost_callback(move |_, why| drop(noted.set(why)));
        Ok(Self {
            adapter,
            device,
            queue,
            loss,
        })
    }

    /// Opens an adapter with no window. `WGPU_BACKEND` chooses the backend.
    pub fn headless() -> Result<Self, RenderError> {
        let descriptor = wgpu::InstanceDescriptor::new_without_display_handle_from_env();
        Self::new(&wgpu::Instance::new(descriptor), None)
    }

    /// What the adapter is called.
    pub fn name(&self) -> AdapterName {
        AdapterName::of(&self.adapter.get_info())
    }

    /// Whether the CPU does the drawing.
    pub fn is_software(&self) -> bool {
        self.adapter.get_info().device_type == wgpu::DeviceType::Cpu
    }

    /// Why the device was lost, if it was. Nothing made on it can be drawn again.
    pub fn loss(&self) -> Option<&str> {
        self.loss.get().map(String::as_str)
    }

    /// The longest side that a target may have.
    pub fn longest_side_px(&self) -> u32 {
        LONGEST_SIDE_PX.min(self.device.limits().max_texture_dimension_2d)
    }

    /// Blocks until everything submitted has been drawn.
    pub fn wait(&self) -> Result<(), RenderError> {
        if let Some(why) = self.loss() {
            return Err(RenderError::Unfinished(why.into()));
        }
        self.device
            .poll(wgpu::PollType::wait_indefinitely())
            .map(drop)
            .map_err(|error| RenderError::Unfinished(error.to_string()))
    }

    pub(crate) fn texture(
        &self,
        label: &str,
        size_px: UVec2,
        format: wgpu::TextureFormat,
        usage: wgpu::TextureUsages,
    ) -> wgpu::Texture {
        self.device.create_texture(&wgpu::TextureDescriptor {
            label: Some(label),
            size: wgpu::Extent3d {
                width: size_px.x,
                height: size_px.y,
                depth_or_array_layers: 1,
            },
            mip_level_count: 1,
            sample_count: 1,
            dimension: wgpu::TextureDimension::D2,
            format,
            usage,
            view_formats: &[],
        })
    }

    /// A texture for shaders to read, filled with tightly packed rows.
    pub(crate) fn filled_texture(
        &self,
        label: &str,
        size_px: UVec2,
        format: wgpu::TextureFormat,
        bytes: &[u8],
    ) -> wgpu::TextureView {
        let usage = wgpu::TextureUsages::TEXTURE_BINDING | wgpu::TextureUsages::COPY_DST;
        let texture = self.texture(label, size_px, format, usage);
        self.fill(&texture, bytes);
        texture.create_view(&Default::default())
    }

    pub(crate) fn fill(&self, texture: &wgpu::Texture, bytes: &[u8]) {
        let layout = wgpu::TexelCopyBufferLayout {
            bytes_per_row: Some(bytes.len() as u32 / texture.height()),
            ..Default::default()
        };
        self.queue
            .write_texture(texture.as_image_copy(), bytes, layout, texture.size());
    }
}
