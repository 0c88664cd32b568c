//! Loads shaders from the game's files, and places their faults there.

use last_garden_content::{Fault, Faults, Files};
use last_garden_render::{ShaderFault, Shaders};
use tracing::debug_span;

pub(crate) fn load(files: &Files) -> Result<Shaders, Faults> {
    load_rewritten(files, |_, text| text)
}

/// `rewrite` is given each file's path and text, and returns the text to use.
pub(crate) fn load_rewritten(
    files: &Files,
    rewrite: impl Fn(&str, String) -> String,
) -> Result<Shaders, Faults> {
    let _span = debug_span!("load shaders").entered();
    let read = |path: &str| match files.text(path) {
        Ok(text) => Ok(rewrite(path, text)),
        Err(fault) => Err(fault.message),
    };
    Shaders::load(read).map_err(|faults| {
        faults
            .into_iter()
            .map(|fault| locate(files, fault))
            .collect()
    })
}

/// With the path that the file has on disk.
pub(crate) fn locate(files: &Files, fault: ShaderFault) -> Fault {
    Fault {
        line: fault.line.into(),
        column: fault.column.into(),
        ..files.fault(&fault.path, fault.message)
    }
}
