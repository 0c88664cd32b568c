//! Surviving the panics that come with a lost device.
//!
//! egui-wgpu panics when it cannot map a buffer, and wgpu when a surface is dropped with a frame
//! that it could neither show nor discard. A loss is known only once it has happened, so no check
//! beforehand can prevent either.

use std::{
    cell::RefCell,
    panic::{self, AssertUnwindSafe},
    sync::Once,
};

use last_garden_render::Gpu;

thread_local! {
    static IN_USE: RefCell<Option<Gpu>> = const { RefCell::new(None) };
}

/// None if `work` panicked and `gpu` is lost. Any other panic is a bug, and goes on as usual.
pub(super) fn despite<T>(gpu: &Gpu, work: impl FnOnce() -> T) -> Option<T> {
    static QUIETEN: Once = Once::new();
    QUIETEN.call_once(|| {
        let usual = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            let is_lost =
                |gpu: &RefCell<Option<Gpu>>| gpu.borrow().as_ref().and_then(Gpu::loss).is_some();
            match IN_USE.try_with(is_lost) {
                Ok(true) => log::debug!("on the lost device: {panic}"),
                _ => usual(panic),
            }
        }));
    });
    let outer = IN_USE.replace(Some(gpu.clone()));
    // Whatever a panic leaves half done is thrown away with the device.
    let outcome = panic::catch_unwind(AssertUnwindSafe(work));
    IN_USE.set(outer);
    match outcome {
        Ok(done) => Some(done),
        Err(_) if gpu.loss().is_some() => None,
        Err(bug) => panic::resume_unwind(bug),
    }
}
