//! A mistake in a shader, with its place.

/// A mistake in a shader, located in the file that has it, even if that file is an import.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{path}:{line}:{column}: {message}")]
#[non_exhaustive]
pub struct ShaderFault {
    /// The file, such as `shaders/lib/water.wgsl`.
    pub path: String,
    /// Counted from 1.
    pub line: u32,
    /// In characters, counted from 1.
    pub column: u32,
    /// What is wrong.
    pub message: String,
}

impl ShaderFault {
    pub(crate) fn new(path: &str, line: u32, column: u32, message: String) -> Self {
        Self {
            path: path.to_owned(),
            line,
            column,
            message,
        }
    }
}
