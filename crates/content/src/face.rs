use crate::{Fault, Files};

/// One of the faces that all text is set in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Face {
    Regular,
    Italic,
}

impl Face {
    pub const fn path(self) -> &'static str {
        match self {
            Self::Regular => "assets/fonts/regular.otf",
            Self::Italic => "assets/fonts/italic.otf",
        }
    }

    pub(crate) fn parse(self, files: &Files) -> Result<ttf_parser::Face<'_>, Fault> {
        ttf_parser::Face::parse(files.slice(self.path())?, 0)
            .map_err(|error| files.fault(self.path(), format!("this is not a font: {error}")))
    }
}
