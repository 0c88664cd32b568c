use alloc::{collections::BTreeMap, vec::Vec};

use last_garden_protocol::{
    MeadowId,
    watch::{Attack, Cell, Oil, WardKind, WardLevel, WatchRules},
};

/// All that the watch remembers, apart from the jar.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct WatchState {
    /// Meadows that the rules do not know are carried along untouched.
    pub records: BTreeMap<MeadowId, Record>,
    pub night: Option<NightState>,
}

/// The best that has been done in a meadow.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Record {
    pub held: bool,
    pub most_waves: u32,
}

/// A night between two waves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NightState {
    pub meadow: MeadowId,
    pub waves_held: u32,
    pub flames: u32,
    pub oil: Oil,
    pub endless: bool,
    /// Row by row from the top.
    pub wards: Vec<Ward>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ward {
    pub cell: Cell,
    pub kind: WardKind,
    /// Counted from 1.
    pub level: u8,
}

impl NightState {
    /// The place in `wards` of the one at `cell`, or else where it would go.
    pub(super) fn find_ward(&self, cell: Cell) -> Result<usize, usize> {
        self.wards
            .binary_search_by_key(&(cell.y, cell.x), |ward| (ward.cell.y, ward.cell.x))
    }
}

impl Ward {
    pub(super) fn attack(self, rules: &WatchRules) -> Option<Attack> {
        rules.ward(self.kind).level(self.level)?.attack
    }

    pub(super) fn next_level(self, rules: &WatchRules) -> Option<WardLevel> {
        rules
            .ward(self.kind)
            .level(self.level.checked_add(1)?)
            .copied()
    }

    /// All that was spent on it.
    pub(super) fn worth(self, rules: &WatchRules) -> Oil {
        let levels = rules.ward(self.kind).levels.iter();
        levels
            .take(self.level.into())
            .map(|level| level.price)
            .sum()
    }
}
