//! Why a picture could not be made.

use last_garden_content::Fault;
use last_garden_render::{RenderError, ShaderFault};

/// Why a compositor could not be made, or a picture read back.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum CompositorError {
    #[error(transparent)]
    Render(#[from] RenderError),
    /// The adapter refused a shader.
    #[error(transparent)]
    Shader(#[from] ShaderFault),
    /// The overlays could not use a file, such as a font.
    #[error(transparent)]
    File(#[from] Fault),
}
