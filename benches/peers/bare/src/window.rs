//! The floor of the game's memory: a 1280x720 wgpu window that is cleared 30 times a second.
use pollster::block_on;
use std::{sync::Arc, thread, time::Duration};
use winit::{
    application::ApplicationHandler,
    dpi::PhysicalSize,
    event::WindowEvent,
    event_loop::{ActiveEventLoop, EventLoop},
    window::{Window, WindowId},
};

struct Empty(Option<(Arc<Window>, wgpu::Surface<'static>, wgpu::Device, wgpu::Queue)>);

impl ApplicationHandler for Empty {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        let attributes = Window::default_attributes()
            .with_inner_size(PhysicalSize::new(1280, 720))
            .with_resizable(false);
        let window = Arc::new(event_loop.create_window(attributes).unwrap());
        let instance = wgpu::Instance::default();
        let surface = instance.create_surface(window.clone()).unwrap();
        let adapter = block_on(instance.request_adapter(&Default::default())).unwrap();
        let (device, queue) = block_on(adapter.request_device(&Default::default())).unwrap();
        let config = surface.get_default_config(&adapter, 1280, 720).unwrap();
        surface.configure(&device, &config);
        self.0 = Some((window, surface, device, queue));
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        match (event, &self.0) {
            (WindowEvent::CloseRequested, _) => {
                self.0 = None;
                event_loop.exit();
            }
            (WindowEvent::RedrawRequested, Some((window, surface, device, queue))) => {
                if let wgpu::CurrentSurfaceTexture::Success(frame) = surface.get_current_texture() {
                    let mut encoder = device.create_command_encoder(&Default::default());
                    encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
                        color_attachments: &[Some(wgpu::RenderPassColorAttachment {
                            view: &frame.texture.create_view(&Default::default()),
                            depth_slice: None,
                            resolve_target: None,
                            ops: Default::default(),
                        })],
                        ..Default::default()
                    });
                    queue.submit([encoder.finish()]);
                    queue.present(frame);
                }
                thread::sleep(Duration::from_millis(33));
                window.request_redraw();
            }
            _ => {}
        }
    }
}

fn main() {
    EventLoop::new().unwrap().run_app(&mut Empty(None)).unwrap();
}
