//! The watch's state to payload and back, and the jar that is kept there.

use last_garden_protocol::watch::{Cell, Oil, WardKind};
use last_garden_save as save;
use last_garden_sim::{Jar, NightState, Record, Ward, WatchState};

/// The payload's `watch.jar`. It is written only with the rest of the game, so neither a crash
/// nor going back to an earlier garden can fill it twice.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct PayloadJar(pub(crate) u32);

impl Jar for PayloadJar {
    fn load(&self) -> Oil {
        Oil(self.0)
    }

    fn add(&mut self, oil: Oil) {
        self.0 = self.0.saturating_add(oil.0);
    }

    fn clear(&mut self) {
        self.0 = 0;
    }
}

pub(crate) fn state_from(stored: &save::Watch) -> WatchState {
    let records = stored
        .meadows
        .iter()
        .map(|(id, &save::MeadowRecord { held, most_waves })| {
            (id.as_str().into(), Record { held, most_waves })
        });
    WatchState {
        records: records.collect(),
        night: stored.night.as_ref().map(|night| NightState {
            meadow: night.meadow.as_str().into(),
            waves_held: night.waves_held,
            flames: night.flames,
            oil: Oil(night.oil),
            endless: night.endless,
            wards: night.wards.iter().map(ward_from).collect(),
        }),
    }
}

pub(crate) fn stored(state: WatchState, jar: PayloadJar) -> save::Watch {
    let meadows = state
        .records
        .iter()
        .map(|(id, &Record { held, most_waves })| {
            (id.to_string(), save::MeadowRecord { held, most_waves })
        });
    save::Watch {
        jar: jar.0,
        meadows: meadows.collect(),
        night: state.night.map(|night| save::Night {
            meadow: night.meadow.to_string(),
            waves_held: night.waves_held,
            flames: night.flames,
            oil: night.oil.0,
            endless: night.endless,
            wards: night.wards.iter().map(stored_ward).collect(),
        }),
    }
}

fn ward_from(stored: &save::Ward) -> Ward {
    Ward {
        cell: Cell::new(stored.x, stored.y),
        kind: match stored.kind {
            save::WardKind::Rosemary => WardKind::Rosemary,
            save::WardKind::Yarrow => WardKind::Yarrow,
            save::WardKind::WinterRose => WardKind::WinterRose,
            save::WardKind::Hedge => WardKind::Hedge,
        },
        level: stored.level,
    }
}

fn stored_ward(ward: &Ward) -> save::Ward {
    save::Ward {
        x: ward.cell.x,
        y: ward.cell.y,
        kind: match ward.kind {
            WardKind::Rosemary => save::WardKind::Rosemary,
            WardKind::Yarrow => save::WardKind::Yarrow,
            WardKind::WinterRose => save::WardKind::WinterRose,
            WardKind::Hedge => save::WardKind::Hedge,
        },
        level: ward.level,
    }
}
