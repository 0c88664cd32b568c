//! The systems that bring pests in and move them.

use last_garden_engine::Entity;
use last_garden_protocol::watch::{Group, Motion, PestId, STEPS_PER_SECOND, Steps};

use super::{
    Field,
    components::{Enemy, Health, Path, Sprite, Things},
};
use crate::watch::maze::Maze;

/// A group of the wave, and how far it has come.
#[derive(Clone, Copy, Debug)]
pub(super) struct File {
    group: Group,
    come: u32,
    next_at: Steps,
}

impl File {
    pub(super) fn new(group: Group) -> Self {
        Self {
            group,
            come: 0,
            next_at: group.after,
        }
    }

    pub(super) fn left(&self) -> u32 {
        self.group.count - self.come
    }
}

/// What aiming needs to know of a pest, kept beside its place.
#[derive(Clone, Copy, Debug)]
pub(super) struct Mark {
    pub(super) entity: Entity,
    pub(super) radius_cells: f32,
    pub(super) flies: bool,
    pub(super) slowed: bool,
}

impl Field {
    pub(super) fn spawn(&mut self) {
        let entrances = &self.meadow.entrances;
        for file in &mut self.files {
            while file.left() > 0
                && file.next_at <= self.now
                && let Some(entity) = self.pests.acquire()
            {
                let Group {
                    kind,
                    health,
                    bounty,
                    every,
                    ..
                } = file.group;
                let rule = *self.rules.pest(kind);
                let from = entrances[self.pests_come as usize % entrances.len()];
                let to = if rule.flies {
                    self.meadow.lantern
                } else {
                    from
                };
                let id = PestId(self.pests_come);
                let world = &mut self.world;
                world.add(
                    entity,
                    Motion {
                        previous: from.centre(),
                        current: from.centre(),
                    },
                );
                world.add(entity, Path { from, to });
                world.add(
                    entity,
                    Health {
                        left: health,
                        full: health,
                        last_hit: None,
                    },
                );
                world.add(
                    entity,
                    Enemy {
                        id,
                        kind,
                        rule,
                        bounty,
                        slow_pace: 1.0,
                        slow_until: Steps(0),
                    },
                );
                world.add(entity, Sprite::Pest);
                self.pests_come += 1;
                file.come += 1;
                file.next_at = Steps(self.now.0.saturating_add(every.0));
            }
        }
    }

    /// Distance left over at a cell's centre is carried round the corner.
    pub(super) fn walk(&mut self, maze: &Maze) {
        let Things {
            position,
            path,
            enemy,
            ..
        } = self.world.stores_mut();
        self.marks.clear();
        path.join_mut(enemy, |entity, path, enemy| {
            let Some(motion) = position.get_mut(entity) else {
                return;
            };
            motion.previous = motion.current;
            let mut stride = enemy.cells_per_second(self.now) / STEPS_PER_SECOND as f32;
            loop {
                let way = path.to.centre() - motion.current;
                let distance = way.length();
                if stride < distance {
                    motion.current = motion.current + way * (stride / distance);
                    break;
                }
                stride -= distance;
                motion.current = path.to.centre();
                let Some(to) = maze.next(path.to) else {
                    self.arrived.push(entity);
                    break;
                };
                *path = Path { from: path.to, to };
            }
            let mark = Mark {
                entity,
                radius_cells: enemy.rule.radius_cells,
                flies: enemy.rule.flies,
                slowed: enemy.is_slowed(self.now),
            };
            self.marks.insert(mark, motion.current);
        });
    }
}
