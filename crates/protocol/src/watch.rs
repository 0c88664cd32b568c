//! The Night Watch: a tower defence in which wards paint pests on their way to a lantern.
//!
//! One watch in one meadow, from its first wave until it is ended, is a *night*. Places are
//! [`Cell`]s and [`Point`]s, and time is counted in [`Steps`].

mod command;
mod cue;
mod rules;
mod units;
mod view;

pub use command::{Planting, Speed, WatchCommand, WatchRefusal};
pub use cue::WatchCue;
pub use last_garden_engine::{Cell, Grid, Point};
pub use rules::{
    Attack, EndlessRules, Group, MeadowRule, PestKind, PestRule, RunRules, Slow, Terrain, WardKind,
    WardLevel, WardRule, WatchRules, Wave,
};
pub use units::{Oil, STEPS_PER_SECOND, Steps};
pub use view::{
    MeadowView, Motion, NightView, Offer, PestId, PestView, Phase, Preview, Route, Run, ShotView,
    WardView, WatchView,
};
