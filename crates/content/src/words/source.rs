use std::{cell::OnceCell, sync::Arc};

use serde_saphyr::Location;

use crate::{
    Fault, Faults, Files, Language,
    fault::{Place, no_break_space_hint},
    layers::{self, Layer, Version},
    node::{Node, Usage},
};

/// The words that one version of one file gives.
pub(crate) struct Source {
    pub(crate) path: String,
    shown_path: Arc<str>,
    pub(crate) written_in: Layer,
    /// A file in the released layout replaced the one beneath it whole. So it yields to a file of
    /// words in its own folder, and what it may leave out does not fall back.
    pub(crate) is_released: bool,
    pub(crate) root: Node,
    /// None in the folder of English.
    pub(crate) translated: Option<Translated>,
    files: Files,
    /// For each line, its text if it is a comment.
    comments: OnceCell<Vec<Option<Arc<str>>>>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Translated {
    /// The higher, the better it suits the reader.
    pub(crate) nearness: usize,
    pub(crate) language: Language,
}

impl Source {
    pub(crate) fn new(version: Version, path: &str, root: Node) -> Self {
        Self {
            path: path.into(),
            shown_path: version.files.shown_path(path).into(),
            written_in: version.written_in,
            is_released: false,
            root,
            translated: None,
            files: version.files.clone(),
            comments: OnceCell::new(),
        }
    }

    /// A key that a translator has left blank is not translated yet.
    pub(super) fn translated(mut self, translated: Translated) -> Self {
        self.root.remove_blanks();
        self.translated = Some(translated);
        self
    }

    pub(crate) fn language(&self) -> Language {
        (self.translated.as_ref()).map_or(Language::ENGLISH, |it| it.language.clone())
    }

    /// The lines of comment just above a key.
    pub(super) fn comment_above(&self, key: &[String]) -> Vec<Arc<str>> {
        let comments = self.comments.get_or_init(|| {
            let text = self.files.text(&self.path).unwrap_or_default();
            let comment = |line: &str| Some(line.trim().strip_prefix('#')?.trim().into());
            text.lines().map(comment).collect()
        });
        let line = self.root.line_of(key).unwrap_or_default() as usize;
        let above = comments.get(..line.saturating_sub(1)).unwrap_or_default();
        let mut lines = Vec::from_iter(above.iter().rev().map_while(Option::clone));
        lines.reverse();
        lines
    }

    /// Every version of a YAML file, which may be none.
    pub(crate) fn read_all(files: &Files, path: &str) -> Result<Vec<Self>, Faults> {
        let read = |version: Version| {
            let root = Node::read(version.files, path)?;
            if !root.is_keyed() {
                let fault = version.files.fault(path, root.why_not_keyed("this file"));
                return Err(fault.at(root.at).into());
            }
            Ok(Self::new(version, path, root))
        };
        layers::versions(files, path)
            .into_iter()
            .map(read)
            .collect()
    }

    pub(crate) fn released(self) -> Self {
        Self {
            is_released: true,
            ..self
        }
    }

    /// The higher wins a key.
    pub(crate) fn rank(&self) -> (Option<usize>, Layer, bool) {
        let nearness = self.translated.as_ref().map(|it| it.nearness);
        (nearness, self.written_in, !self.is_released)
    }

    pub(crate) fn place(&self, location: Location) -> Place {
        Place {
            shown_path: self.shown_path.clone(),
            location,
        }
    }

    /// A fault for each top-level key that two of `sources` give, where they are `rivals`.
    pub(crate) fn check_unique(
        sources: &[Self],
        rivals: impl Fn(&Self, &Self) -> bool,
    ) -> Result<(), Faults> {
        let mut faults = Faults::default();
        for (index, second) in sources.iter().enumerate() {
            for first in sources[..index]
                .iter()
                .filter(|first| rivals(first, second))
            {
                let entries = second.root.entries();
                for (key, at, _) in entries.filter(|(key, ..)| first.root.get(key).is_some()) {
                    let also = &first.shown_path;
                    let message = format!("`{key}` is used twice; it is also in {also}");
                    faults.push(second.place(at).fault(message));
                }
            }
        }
        faults.or_ok(())
    }

    /// A fault for each key that no loader asked for.
    pub(super) fn unused_keys(&self) -> Vec<Fault> {
        let mut faults = Vec::new();
        self.find_unused(&self.root, "", &mut faults);
        faults
    }

    fn find_unused(&self, node: &Node, prefix: &str, faults: &mut Vec<Fault>) {
        for (key, at, child) in node.entries() {
            match child.usage.get() {
                Usage::Unused => {
                    let message = format!("the game has no use for the key `{prefix}{key}`")
                        + no_break_space_hint(key);
                    faults.push(self.place(at).fault(message));
                }
                Usage::Read if child.has_children() => {
                    self.find_unused(child, &format!("{prefix}{key}."), faults);
                }
                Usage::Read | Usage::Skipped => {}
            }
        }
        for (number, item) in (1..).zip(node.items()) {
            if item.usage.get() == Usage::Read && item.has_children() {
                self.find_unused(item, &format!("{prefix}{number}."), faults);
            }
        }
    }
}
