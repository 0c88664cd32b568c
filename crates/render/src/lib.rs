//! Draws instanced quads: plain shapes, watercolour marks, and the layers that cache them.
//!
//! A [`Frame`] is flat data with no GPU handles. Its [`Painting`]s turn [`Marks`] into finished
//! layers, which the [`Renderer`] keeps; its quads, sprites and cards make the picture. Nothing
//! here knows the game or the window.

mod buffer;
mod easel;
mod frame;
mod gpu;
mod imports;
mod mark;
mod marks;
mod noise;
mod offscreen;
mod pipelines;
mod rect;
mod renderer;
mod shaders;

pub use frame::{Card, Effect, Field, Frame, Item, LayerId, Painting, Quad, Sprite, Support};
pub use gpu::{Gpu, RenderError};
pub use mark::{Form, Mark, Paint, Pigment, Progress};
pub use marks::Marks;
pub use offscreen::Offscreen;
pub use rect::Rect;
pub use renderer::{DrawStats, Renderer};
pub use shaders::{ShaderFault, Shaders};
