//! Draws instanced quads: plain shapes, watercolour marks, and the layers that cache them.
//!
//! A [`Frame`] is flat data with no GPU handles. Its [`Painting`]s turn [`Marks`] into finished
//! layers, which the [`Renderer`] keeps; its quads, sprites and cards make the picture. Nothing
//! here knows the game or the window.

mod adapters;
#[cfg(test)]
mod back_ends;
mod bindings;
mod buffer;
mod comments;
mod contract;
mod controls;
mod depth;
mod effect;
mod effect_pass;
mod fault;
mod fill_rule;
mod frame;
mod globals;
mod gpu;
mod guard;
mod imports;
mod inputs;
mod instruments;
mod item_record;
mod mark;
mod marks;
mod noise;
mod offscreen;
mod painter;
mod paper;
mod pipeline;
mod pipelines;
mod profile;
mod program;
mod rect;
mod released;
mod renderer;
mod shader;
mod shaders;
mod stats;
mod stopwatch;
mod surface;
mod texture;

pub use adapters::{AdapterName, AdapterReport, AdapterWish};
pub use controls::{Control, Widget};
pub use effect::{EffectArea, EffectName, EffectUse, UseFault};
pub use fault::ShaderFault;
pub use fill_rule::FillRule;
pub use frame::{
    Card, Curl, Effect, Field, Frame, Item, LayerId, LayerSpec, Painting, Quad, Sprite,
};
pub use gpu::{Gpu, RenderError};
pub use inputs::Inputs;
pub use instruments::{PixelSample, Xray};
pub use mark::{Form, Mark, Paint, Pigment, Progress};
pub use marks::Marks;
pub use offscreen::Offscreen;
pub use profile::{Pass, PassClock, PassTimes, Profile};
pub use rect::Rect;
#[expect(deprecated)]
pub use released::{Reading, Support};
pub use renderer::Renderer;
pub use shaders::{ShaderFiles, Shaders};
pub use stats::DrawStats;
