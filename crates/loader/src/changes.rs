//! What an edit calls for loading again.

use last_garden_content::Files;

use crate::shaders;

/// Which parts of the game have files that differ between two sets.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Changes {
    pub(crate) shaders: bool,
    /// Words, their language, rules or fonts.
    pub(crate) content: bool,
    pub(crate) art: bool,
    pub(crate) sound: bool,
    pub(crate) inks: bool,
}

impl Changes {
    pub(crate) const EVERYTHING: Self = Self {
        shaders: true,
        content: true,
        art: true,
        sound: true,
        inks: true,
    };

    pub(crate) fn between(before: &Files, after: &Files) -> Self {
        let mut changes = Self {
            content: before.language() != after.language(),
            ..Self::default()
        };
        for path in before.differences(after) {
            let is_in = |folder| path.starts_with(folder);
            if shaders::is_theirs(path) {
                changes.shaders = true;
            } else if is_in("content/words/") || is_in("assets/fonts/") {
                changes.content = true;
            } else if is_in("content/") {
                (changes.content, changes.art, changes.sound) = (true, true, true);
            } else if is_in("assets/sound/") {
                changes.sound = true;
            } else if path.to_lowercase().starts_with("assets/interface.") {
                changes.inks = true;
            } else {
                changes.art = true;
            }
        }
        changes
    }

    pub(crate) fn reach_beyond_shaders(self) -> bool {
        self.content || self.art || self.sound || self.inks
    }
}
