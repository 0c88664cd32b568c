//! Draws instanced quads: plain shapes, watercolour marks, and the layers that cache them.
//!
//! A [`Frame`] is flat data with no GPU handles. Its [`Painting`]s turn [`Marks`] into finished
//! layers, which the [`Renderer`] keeps; its quads, sprites and cards make the picture. Nothing
//! here knows the game or the window.

mod bindings;
mod buffer;
mod contract;
mod controls;
mod easel;
mod frame;
mod gpu;
mod guard;
mod imports;
mod instruments;
mod mark;
mod marks;
mod noise;
mod offscreen;
mod pipelines;
mod program;
mod rect;
mod renderer;
mod shaders;
mod stopwatch;

pub use controls::{Control, Widget};
pub use frame::{Card, Effect, Field, Frame, Item, LayerId, Painting, Quad, Sprite, Support};
pub use gpu::{Gpu, RenderError};
pub use instruments::{Reading, Xray};
pub use mark::{Form, Mark, Paint, Pigment, Progress};
pub use marks::Marks;
pub use offscreen::Offscreen;
pub use rect::Rect;
pub use renderer::{DrawStats, Renderer};
pub use shaders::{ShaderFault, Shaders};
pub use stopwatch::{Pass, PassTimes};
