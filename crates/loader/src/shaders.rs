//! Loads shaders from the game's files, and places their faults there.

use std::borrow::Cow;

use last_garden_content::{Fault, Faults, Files};
use last_garden_render::{ShaderFault, ShaderFiles, Shaders};
use tracing::debug_span;

/// Given a file's path and text, returns the text to use.
pub(crate) type Rewrite<'a> = &'a dyn Fn(&str, String) -> String;

struct Source<'a> {
    files: &'a Files,
    rewrite: Rewrite<'a>,
}

impl ShaderFiles for Source<'_> {
    fn paths(&self) -> Vec<&str> {
        self.files.paths().collect()
    }

    fn text(&self, path: &str) -> Result<String, String> {
        let text = self.files.text(path).map_err(|fault| fault.message)?;
        Ok((self.rewrite)(path, text))
    }

    fn bytes(&self, path: &str) -> Result<Cow<'_, [u8]>, String> {
        self.files.bytes(path).map_err(|fault| fault.message)
    }
}

/// Whether the file at `path` goes into the shaders.
pub(crate) fn is_theirs(path: &str) -> bool {
    path.starts_with("shaders/") || path.to_lowercase().starts_with("assets/textures/")
}

/// `earlier` makes it quicker.
pub(crate) fn load(files: &Files, earlier: Option<&Shaders>) -> Result<Shaders, Faults> {
    load_rewritten(files, earlier, &|_, text| text)
}

pub(crate) fn load_rewritten(
    files: &Files,
    earlier: Option<&Shaders>,
    rewrite: Rewrite<'_>,
) -> Result<Shaders, Faults> {
    let _span = debug_span!("load shaders").entered();
    Shaders::load_all(&Source { files, rewrite }, earlier).map_err(|faults| {
        faults
            .into_iter()
            .map(|fault| locate(files, fault))
            .collect()
    })
}

/// One for each texture that nothing uses.
pub(crate) fn warnings(files: &Files, shaders: &Shaders) -> Faults {
    let advice = "no shader has a #texture of this; to be the paper, it must be named paper.png";
    let unused = shaders.unused_textures().iter();
    unused.map(|path| files.warning(path, advice)).collect()
}

/// With the path that the file has on disk.
pub(crate) fn locate(files: &Files, fault: ShaderFault) -> Fault {
    Fault {
        line: fault.line.into(),
        column: fault.column.into(),
        ..files.fault(&fault.path, fault.message)
    }
}
