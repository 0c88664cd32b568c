//! The watch as hosts see it.

use alloc::vec::Vec;

use last_garden_protocol::watch::{
    MeadowView, NightView, Offer, Phase, Steps, WardKind, WardView, WatchView,
};

use super::{Jar, Watch, night::Night};

impl<J: Jar> Watch<J> {
    pub(crate) fn view(&self) -> WatchView {
        let meadows = self.rules.meadows.iter().map(|meadow| {
            let record = self.record(&meadow.id);
            MeadowView {
                id: meadow.id.clone(),
                open: self.is_open(&meadow.id),
                held: record.held,
                wave_count: meadow.waves.len() as u32,
                most_waves: record.most_waves,
                from_jar: self.share_of_jar(meadow),
            }
        });
        WatchView {
            meadows: meadows.collect(),
            jar: self.jar.load(),
            night: self.night.as_ref().map(Night::view),
            cues: self.cues.recent(),
        }
    }
}

impl Night {
    fn view(&self) -> NightView {
        let (state, rules, phase) = (&self.state, &self.rules, self.phase());
        let offers = WardKind::ALL.into_iter().filter_map(|kind| {
            let level = self.offer(kind)?;
            Some(Offer {
                kind,
                level,
                affordable: level.price <= state.oil,
            })
        });
        let wards = state.wards.iter().map(|ward| WardView {
            cell: ward.cell,
            kind: ward.kind,
            level: ward.level,
            attack: ward.attack(rules),
            upgrade: ward.next_level(rules),
            refund: ward.worth(rules),
            since_fired: None,
        });
        let held_and = |one_more: bool| state.waves_held.saturating_add(one_more.into());
        let mut view = NightView {
            meadow: self.meadow.clone(),
            attended: self.attended,
            phase,
            paused: self.paused,
            speed: self.speed,
            flames: state.flames,
            oil: state.oil,
            wave: held_and(phase != Phase::Held),
            wave_count: self.wave_count(),
            endless: state.endless,
            next_wave: self.wave_after(held_and(phase == Phase::InWave)),
            pests_to_come: 0,
            run: None,
            offers: offers.collect(),
            wards: wards.collect(),
            pests: Vec::new(),
            shots: Vec::new(),
            routes: self.maze.routes.clone(),
            preview: self.considering.map(|planting| self.preview(planting)),
            elapsed: Steps(0),
            stepped_at: None,
        };
        if let Some(called) = &self.called {
            called.field.show(state, &mut view);
        }
        view
    }
}
