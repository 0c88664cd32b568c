//! The player's preferences, as stored.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

/// The player's preferences. Any that a save leaves out takes its default.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Settings {
    /// From 0 to 1.
    pub music_volume: f32,
    /// From 0 to 1.
    pub ambient_volume: f32,
    /// From 0 to 1.
    pub sfx_volume: f32,
    /// Whether the player has been told that the garden can't be saved.
    pub persistence_toast_shown: bool,
    /// Silence, with the volumes left as they are.
    pub muted: bool,
    /// Silence while another window has the focus.
    pub silent_when_unfocused: bool,
    /// How the garden is drawn.
    pub look: Look,
    /// From 0.75 to 2.
    pub text_scale: f32,
    /// Cuts in place of movement.
    pub reduced_motion: bool,
    /// Stronger ink.
    pub high_contrast: bool,
    /// Whether the window fills the screen.
    pub fullscreen: bool,
    /// Frames a second, from 10 to 240, or `None` to let the game choose.
    pub frame_cap: Option<u32>,
    /// The keys that the player has changed: the key's name by the action's.
    pub keys: BTreeMap<String, String>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            music_volume: 0.7,
            ambient_volume: 0.5,
            sfx_volume: 0.8,
            persistence_toast_shown: false,
            muted: false,
            silent_when_unfocused: false,
            look: Look::default(),
            text_scale: 1.0,
            reduced_motion: false,
            high_contrast: false,
            fullscreen: false,
            frame_cap: None,
            keys: BTreeMap::new(),
        }
    }
}

/// How the garden is drawn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Look {
    /// Paint on paper.
    #[default]
    Watercolour,
    /// Flat shapes on a dark sheet.
    Plain,
}
