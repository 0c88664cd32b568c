//! Puts a frame together: the picture, the paper that the overlays ask for, and their ink.
//!
//! A [`Compositor`] draws into any texture, and a [`StillRenderer`] uses one to make finished
//! pictures with no window. It is given views of the game and gives back intents, so it must not know the
//! simulation, the runtime, saves or winit.

mod clip;
mod compositor;
mod direction;
mod error;
mod font_fallback;
mod ink;
mod notice;
mod png_file;
mod recorded;
mod still;
mod stillness;

pub use clip::{ClipError, ClipFormat, ClipTiming};
pub use compositor::{Canvas, Compositor, Moment, Staged};
pub use direction::Direction;
pub use error::CompositorError;
pub use font_fallback::install_font_fallback;
pub use ink::InkRenderer;
pub use notice::ReloadNotice;
pub use png_file::write_png;
pub use recorded::{Playback, Recorded, Setting};
pub use still::{Examined, Presentation, Still, StillRenderer};
