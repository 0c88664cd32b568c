//! The seasons' rules. This list is the only place outside its own module that names one.

mod crosses;
mod diggings;
mod round;
mod trees;
mod wind;
mod withies;

#[cfg(test)]
mod dew;
#[cfg(test)]
mod tests;

use super::registration::Registration;

/// In the order in which they are asked.
pub(super) const ALL: &[Registration] = &[
    Registration::of::<crosses::Crosses>(),
    Registration::of::<trees::Trees>(),
    Registration::of::<wind::Wind>(),
    Registration::of::<diggings::Diggings>(),
    Registration::of::<withies::Withies>(),
    Registration::of::<round::Round>(),
    #[cfg(test)]
    Registration::of::<dew::Dew>(),
];
