//! Which adapter to draw with, and why.

use std::fmt;

use wgpu::{AdapterInfo, Backend, DeviceType, PowerPreference};

/// An adapter and its back end, in words that are the same from one run to the next.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct AdapterName(String);

impl AdapterName {
    pub(crate) fn of(info: &AdapterInfo) -> Self {
        Self(format!("{} on {}", info.name, info.backend))
    }
}

impl From<String> for AdapterName {
    fn from(name: String) -> Self {
        Self(name)
    }
}

impl fmt::Display for AdapterName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// Which adapters a host will take.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum AdapterWish {
    /// Hardware before software, and of two the one that saves power.
    #[default]
    Best,
    /// This one if it can be had, and otherwise the best.
    Preferably(AdapterName),
    /// This one or none.
    Only(AdapterName),
}

/// How an adapter came to be the one in use.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct AdapterReport {
    /// Why it was put before those that follow it.
    pub reason: &'static str,
    /// All that there are, in order of preference, each with why it was refused if it was tried.
    pub listed: Vec<(AdapterName, Option<String>)>,
}

/// The lower is tried sooner.
pub(crate) fn rank(
    info: &AdapterInfo,
    wish: &AdapterWish,
    power: PowerPreference,
) -> impl Ord + use<> {
    let kind = match (info.device_type, power) {
        (DeviceType::DiscreteGpu, PowerPreference::HighPerformance) => 0,
        (DeviceType::IntegratedGpu, _) => 1,
        (DeviceType::DiscreteGpu, _) => 2,
        (DeviceType::Other | DeviceType::VirtualGpu, _) => 3,
        (DeviceType::Cpu, _) => 4,
    };
    let is_software = info.device_type == DeviceType::Cpu;
    (
        !wish.names(info),
        is_software,
        info.backend == Backend::Gl,
        kind,
    )
}

pub(crate) fn reason(
    info: &AdapterInfo,
    wish: &AdapterWish,
    power: PowerPreference,
) -> &'static str {
    match info.device_type {
        _ if wish.names(info) => "it is the one that was chosen",
        DeviceType::Cpu => "no hardware adapter could be opened",
        DeviceType::IntegratedGpu if power != PowerPreference::HighPerformance => "it saves power",
        DeviceType::IntegratedGpu
        | DeviceType::DiscreteGpu
        | DeviceType::VirtualGpu
        | DeviceType::Other => "it is the first hardware adapter that could be opened",
    }
}

impl AdapterWish {
    fn names(&self, info: &AdapterInfo) -> bool {
        matches!(self, Self::Preferably(name) | Self::Only(name) if *name == AdapterName::of(info))
    }

    pub(crate) fn allows(&self, info: &AdapterInfo) -> bool {
        self.names(info) || !matches!(self, Self::Only(_))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn in_order(wish: &AdapterWish, power: PowerPreference) -> Vec<String> {
        let mut laptop = [
            ("soft", DeviceType::Cpu, Backend::Vulkan),
            ("old", DeviceType::IntegratedGpu, Backend::Gl),
            ("big", DeviceType::DiscreteGpu, Backend::Vulkan),
            ("small", DeviceType::IntegratedGpu, Backend::Dx12),
        ]
        .map(|(name, kind, backend)| AdapterInfo {
            name: name.into(),
            ..AdapterInfo::new(kind, backend)
        });
        laptop.sort_by_key(|info| rank(info, wish, power));
        (laptop
            .into_iter()
            .filter(|info| wish.allows(info))
            .map(|info| info.name))
        .collect()
    }

    #[test]
    fn every_adapter_has_its_turn_with_software_last_unless_it_is_chosen() {
        use PowerPreference::{HighPerformance, LowPower};
        let soft = || AdapterName("soft on vulkan".into());
        assert_eq!(
            in_order(&AdapterWish::Best, LowPower),
            ["small", "big", "old", "soft"]
        );
        assert_eq!(
            in_order(&AdapterWish::Best, HighPerformance),
            ["big", "small", "old", "soft"]
        );
        assert_eq!(
            in_order(&AdapterWish::Preferably(soft()), LowPower),
            ["soft", "small", "big", "old"]
        );
        assert_eq!(in_order(&AdapterWish::Only(soft()), LowPower), ["soft"]);
    }
}
