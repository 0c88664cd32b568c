//! The versions of one file, from the built-in one up through each override.

use crate::Files;

/// One of [`Files::layers`], counted from 0 for the built-in files.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Layer(usize);

#[derive(Clone, Copy)]
pub(crate) struct Version<'a> {
    /// The files in which the path has this version.
    pub(crate) files: &'a Files,
    /// The layer that first had these bytes. An unchanged copy overrides nothing.
    pub(crate) written_in: Layer,
    /// The last layer that holds a copy.
    pub(crate) copied_to: Layer,
}

fn numbered(files: &Files) -> impl Iterator<Item = (Layer, &Files)> {
    (0..).map(Layer).zip(files.layers())
}

/// Each different version of the file at `path`, the lowest first.
pub(crate) fn versions<'a>(files: &'a Files, path: &str) -> Vec<Version<'a>> {
    let mut versions: Vec<Version> = Vec::new();
    for (layer, files) in numbered(files).filter(|(_, files)| files.brings(path)) {
        let original = versions.pop_if(|last| last.files.slice(path) == files.slice(path));
        versions.push(Version {
            files,
            written_in: original.map_or(layer, |original| original.written_in),
            copied_to: layer,
        });
    }
    versions
}

/// The last layer that brings a file whose path starts with `prefix`.
pub(crate) fn last_to_bring(files: &Files, prefix: &str) -> Layer {
    let brings =
        |files: &Files| (files.paths()).any(|path| path.starts_with(prefix) && files.brings(path));
    let last = numbered(files).filter(|(_, files)| brings(files)).last();
    last.map_or_else(Layer::default, |(layer, _)| layer)
}
