//! One wave, as entities and the systems that step them. A step allocates nothing.

mod components;
mod outcome;
mod pests;
mod shots;
mod view;

use alloc::{sync::Arc, vec::Vec};

use last_garden_engine::{Buckets, Entity, Pool, World};
use last_garden_protocol::watch::{MeadowRule, Oil, Run, Steps, WatchCue, WatchRules, Wave};

use self::{
    components::{Damage, Path, Things, Tower},
    pests::{File, Mark},
};
use super::{Ward, maze::Maze};
use crate::cues::CueLog;

#[derive(Clone, Debug)]
pub(super) struct Field {
    rules: Arc<WatchRules>,
    meadow: Arc<MeadowRule>,
    now: Steps,
    world: World<Things>,
    /// Entities with no components, waiting to be pests and shots.
    pests: Pool<Entity>,
    shots: Pool<Entity>,
    files: Vec<File>,
    pests_come: u32,
    /// Where the pests are, once they have moved.
    marks: Buckets<Mark>,
    run: Option<Run>,
    /// Lists that one system makes and another empties within a step.
    fired: Vec<shots::Fired>,
    painted: Vec<Entity>,
    arrived: Vec<Entity>,
    spent: Vec<Entity>,
}

/// What a wave can win and lose.
pub(super) struct Stakes<'a> {
    pub(super) oil: &'a mut Oil,
    pub(super) flames: &'a mut u32,
    pub(super) cues: &'a mut CueLog<WatchCue>,
}

impl Field {
    pub(super) fn new(
        rules: &Arc<WatchRules>,
        meadow: &Arc<MeadowRule>,
        wave: &Wave,
        wards: &[Ward],
    ) -> Self {
        let (most_pests, most_shots) = (rules.most_pests, rules.most_shots);
        let mut world = World::with_capacity(most_pests + most_shots + wards.len());
        let mut field = Self {
            rules: rules.clone(),
            meadow: meadow.clone(),
            now: Steps(0),
            pests: Pool::new(most_pests, || world.create()),
            shots: Pool::new(most_shots, || world.create()),
            world,
            files: wave.groups.iter().copied().map(File::new).collect(),
            pests_come: 0,
            marks: Buckets::new(meadow.terrain.width(), meadow.terrain.height(), most_pests),
            run: None,
            fired: Vec::with_capacity(most_shots),
            painted: Vec::with_capacity(most_pests),
            arrived: Vec::with_capacity(most_pests),
            spent: Vec::with_capacity(most_shots),
        };
        wards.iter().for_each(|&ward| field.arm(ward));
        field
    }

    pub(super) fn step(&mut self, maze: &Maze, stakes: &mut Stakes) {
        self.now.0 += 1;
        self.spawn();
        self.walk(maze);
        self.target();
        self.fly_and_hit(stakes);
        self.resolve(stakes);
        self.put_out_flames(stakes);
        self.expire();
        self.close_run(stakes);
    }

    /// Whether every pest has come and gone.
    pub(super) fn is_clear(&self) -> bool {
        self.pests.in_use() == 0 && self.pests_to_come() == 0
    }

    pub(super) fn pests_to_come(&self) -> u32 {
        self.files
            .iter()
            .map(File::left)
            .fold(0, u32::saturating_add)
    }

    pub(super) fn walkers(&self) -> impl Iterator<Item = &Path> {
        let Things { path, enemy, .. } = self.world.stores();
        path.join(enemy)
            .filter_map(|(_, path, enemy)| (!enemy.rule.flies).then_some(path))
    }

    /// Brings a new ward into the wave.
    pub(super) fn arm(&mut self, ward: Ward) {
        if let Some(damage) = self.damage_of(ward) {
            let entity = self.world.create();
            self.world.add(
                entity,
                Tower {
                    cell: ward.cell,
                    damage,
                    fired_at: None,
                },
            );
        }
    }

    /// Gives a ward its new level. It goes on reloading, so growing earns no free shot.
    pub(super) fn rearm(&mut self, ward: Ward) {
        let damage = self.damage_of(ward);
        let towers = self.world.stores_mut().tower.iter_mut();
        let found = towers
            .map(|(_, tower)| tower)
            .find(|tower| tower.cell == ward.cell);
        match found.zip(damage) {
            Some((tower, damage)) => tower.damage = damage,
            None => self.arm(ward),
        }
    }

    fn damage_of(&self, ward: Ward) -> Option<Damage> {
        Some(Damage {
            by: ward.kind,
            attack: ward.attack(&self.rules)?,
        })
    }
}

/// The id goes back to its pool under a new generation, so no shot follows its next owner.
fn retire(world: &mut World<Things>, pool: &mut Pool<Entity>, entity: Entity) {
    if world.destroy(entity) {
        pool.release(world.create());
    }
}
