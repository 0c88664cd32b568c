//! The seasons' rules. This list is the only place outside its own module that names one.

mod crosses;

#[cfg(test)]
mod dew;
#[cfg(test)]
mod tests;

use super::registration::Registration;

/// In the order in which they are asked.
pub(super) const ALL: &[Registration] = &[
    Registration::of::<crosses::Crosses>(),
    #[cfg(test)]
    Registration::of::<dew::Dew>(),
];
