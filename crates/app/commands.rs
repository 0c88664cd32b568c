//! The commands that need no window.

pub(crate) mod bench;
pub(crate) mod check;
pub(crate) mod classes;
pub(crate) mod doctor;
pub(crate) mod replay;
pub(crate) mod save;
pub(crate) mod shot;
pub(crate) mod simulate;
pub(crate) mod sound;
pub(crate) mod translate;
pub(crate) mod unpack;
