//! A wave as hosts see it.

use last_garden_engine::Entity;
use last_garden_protocol::watch::{Motion, NightView, PestView, ShotView, Steps};

use super::{
    Field,
    components::{Enemy, Health, Sprite},
};
use crate::watch::NightState;

impl Field {
    /// Adds the wave to a view whose wards are those of `state`.
    pub(crate) fn show(&self, state: &NightState, view: &mut NightView) {
        view.elapsed = self.now;
        view.run = self.run;
        view.pests_to_come = self.pests_to_come();
        // By id, so that things that overlap do not swap places from frame to frame.
        for (entity, sprite, &motion) in self.world.ascending::<Sprite, Motion>() {
            match *sprite {
                Sprite::Pest => view.pests.extend(self.pest_view(entity, motion)),
                Sprite::Shot(kind) => view.shots.push(ShotView { kind, motion }),
            }
        }
        for (_, tower) in self.world.stores().tower.iter() {
            if let Ok(place) = state.find_ward(tower.cell) {
                view.wards[place].since_fired = tower.fired_at.map(|then| self.since(then));
            }
        }
    }

    fn pest_view(&self, entity: Entity, motion: Motion) -> Option<PestView> {
        let (enemy, health): (&Enemy, &Health) =
            self.world.get(entity).zip(self.world.get(entity))?;
        Some(PestView {
            id: enemy.id,
            kind: enemy.kind,
            motion,
            health: health.left,
            full_health: health.full,
            cells_per_second: enemy.cells_per_second(self.now),
            slowed: enemy.is_slowed(self.now),
            shell: enemy.rule.shell,
            bounty: enemy.bounty,
            since_hit: health.last_hit.map(|(by, then)| (by, self.since(then))),
        })
    }

    fn since(&self, then: Steps) -> Steps {
        Steps(self.now.0 - then.0)
    }
}
