use crate::{Fault, Files};

const FOLDER: &str = "assets/fonts";

/// One of the faces that all text is set in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Face {
    Regular,
    Italic,
}

impl Face {
    pub(crate) const ALL: [Self; 2] = [Self::Regular, Self::Italic];

    pub const fn path(self) -> &'static str {
        match self {
            Self::Regular => "assets/fonts/regular.otf",
            Self::Italic => "assets/fonts/italic.otf",
        }
    }

    /// The fonts that stand behind both, for the characters that those lack. A translation may
    /// bring one of any name.
    pub fn fallback_paths(files: &Files) -> Vec<&str> {
        let has_a_translation = !files.translations().is_empty();
        let is_a_fallback = |path: &&str| {
            Self::ALL.iter().all(|face| face.path() != *path)
                && (has_a_translation || path.to_lowercase().contains("/fallback"))
        };
        let mut paths = Vec::from_iter(files.paths_under(FOLDER, "otf").filter(is_a_fallback));
        paths.sort_by_cached_key(|path| std::cmp::Reverse(files.layer_of(path)));
        paths
    }

    pub(crate) fn parse(self, files: &Files) -> Result<ttf_parser::Face<'_>, Fault> {
        parse(files, self.path())
    }
}

/// The regular face and its fallbacks.
pub(crate) struct Glyphs<'a>(Vec<ttf_parser::Face<'a>>);

impl<'a> Glyphs<'a> {
    pub(crate) fn of(files: &'a Files, fallback_paths: &[String]) -> Result<Self, Fault> {
        let fallbacks = fallback_paths.iter().map(|path| parse(files, path));
        let faces = [Face::Regular.parse(files)].into_iter().chain(fallbacks);
        faces.collect::<Result<_, _>>().map(Self)
    }

    pub(crate) fn lack(&self, c: char) -> bool {
        !c.is_ascii_whitespace() && self.0.iter().all(|face| face.glyph_index(c).is_none())
    }
}

fn parse<'a>(files: &'a Files, path: &str) -> Result<ttf_parser::Face<'a>, Fault> {
    ttf_parser::Face::parse(files.slice(path)?, 0)
        .map_err(|error| files.fault(path, format!("this is not a font: {error}")))
}
