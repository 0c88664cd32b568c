//! The layout of the first release, in which words shared files with rules.
//!
//! A folder unpacked by that game must keep loading. Each function here reads a path under
//! `content/seasons` or `content/meadows` in either layout, and gives today's rules and any words
//! that were written among them. The same loaders then validate both, whichever layout they had.

mod fragments;
mod season;
mod split;
mod watch;

pub(crate) use self::{
    fragments::fragments,
    season::{lura, mendings, only_words, plants, story},
    watch::{meadow, pests, wards},
};
