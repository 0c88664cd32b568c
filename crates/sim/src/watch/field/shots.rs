//! The systems that aim, fly and land shots.

use last_garden_engine::{Buckets, Entity, nearest_in_range, sweep};
use last_garden_protocol::watch::{Attack, Motion, Point, STEPS_PER_SECOND, Steps, WatchCue};

use super::{
    Field, Stakes,
    components::{Damage, Enemy, Health, Lifetime, Projectile, Sprite, Things, Tower, Velocity},
    pests::Mark,
    retire,
};

/// No pest is wider than its cell.
const LARGEST_RADIUS_CELLS: f32 = 0.5;
/// How far a shot will chase, as a multiple of its ward's range.
const CHASE: f32 = 1.6;

#[derive(Clone, Copy, Debug)]
pub(super) struct Fired {
    shot: Entity,
    tower: Tower,
    target: Entity,
}

impl Field {
    pub(super) fn target(&mut self) {
        for (_, tower) in self.world.stores_mut().tower.iter_mut() {
            let attack = &tower.damage.attack;
            if tower
                .fired_at
                .is_none_or(|then| self.now.0 - then.0 >= attack.reload.0)
                && let Some(target) = choose(&self.marks, tower.cell.centre(), attack)
                && let Some(shot) = self.shots.acquire()
            {
                tower.fired_at = Some(self.now);
                self.fired.push(Fired {
                    shot,
                    tower: *tower,
                    target,
                });
            }
        }
        for Fired {
            shot,
            tower,
            target,
        } in self.fired.drain(..)
        {
            let (from, attack) = (tower.cell.centre(), tower.damage.attack);
            let flight = libm::ceilf(attack.range_cells * CHASE / cells_per_step(&attack));
            let world = &mut self.world;
            world.add(
                shot,
                Motion {
                    previous: from,
                    current: from,
                },
            );
            world.add(shot, Velocity(Point::default()));
            world.add(shot, Projectile { target });
            world.add(shot, tower.damage);
            world.add(
                shot,
                Lifetime {
                    ends_at: Steps(self.now.0 + flight as u32),
                },
            );
            world.add(shot, Sprite::Shot(tower.damage.by));
        }
    }

    pub(super) fn fly_and_hit(&mut self, stakes: &mut Stakes) {
        let Things {
            position,
            velocity,
            projectile,
            damage,
            health,
            enemy,
            ..
        } = self.world.stores_mut();
        velocity.join_mut(damage, |shot, Velocity(velocity), damage| {
            let attack = &damage.attack;
            let target = projectile
                .get(shot)
                .and_then(|shot| position.get(shot.target))
                .copied();
            let Some(motion) = position.get_mut(shot) else {
                return;
            };
            let from = motion.current;
            if let Some(way) = target.map(|target| target.current - from) {
                *velocity = way * (cells_per_step(attack) / way.length().max(f32::EPSILON));
            }
            let to = from + *velocity;
            *motion = Motion {
                previous: from,
                current: to,
            };

            let reach = cells_per_step(attack) + LARGEST_RADIUS_CELLS;
            let touched = reachable(&self.marks, from, reach, attack).filter_map(|(mark, at)| {
                let along = sweep(from, to, at, mark.radius_cells)?;
                (health.get(mark.entity)?.left > 0).then_some((along, mark.entity, at))
            });
            let first = touched.min_by(|a, b| a.0.total_cmp(&b.0).then(a.1.cmp(&b.1)));
            let Some((_, struck, at)) = first else { return };
            self.spent.push(shot);
            let mut hit = |pest: Entity| {
                if let Some((health, enemy)) = health.get_mut(pest).zip(enemy.get_mut(pest))
                    && paint(health, enemy, damage, self.now)
                {
                    self.painted.push(pest);
                }
            };
            match attack.splash_cells {
                None => hit(struck),
                Some(radius_cells) => {
                    reachable(&self.marks, at, radius_cells, attack)
                        .for_each(|(mark, _)| hit(mark.entity));
                    stakes.cues.push(WatchCue::Splashed {
                        at,
                        radius_cells,
                        kind: damage.by,
                    });
                }
            }
        });
        self.retire_spent_shots();
    }

    pub(super) fn expire(&mut self) {
        let lifetimes = self.world.stores().lifetime.iter();
        let ended = lifetimes.filter(|(_, lifetime)| lifetime.ends_at <= self.now);
        self.spent.extend(ended.map(|(shot, _)| shot));
        self.retire_spent_shots();
    }

    fn retire_spent_shots(&mut self) {
        for shot in self.spent.drain(..) {
            retire(&mut self.world, &mut self.shots, shot);
        }
    }
}

fn cells_per_step(attack: &Attack) -> f32 {
    attack.shot_cells_per_second / STEPS_PER_SECOND as f32
}

fn reachable<'a>(
    marks: &'a Buckets<Mark>,
    centre: Point,
    radius_cells: f32,
    attack: &'a Attack,
) -> impl Iterator<Item = (&'a Mark, Point)> {
    marks
        .within(centre, radius_cells)
        .filter(|(mark, _)| attack.reaches_fliers || !mark.flies)
}

/// The nearest pest, except that a ward that slows prefers those not yet slowed.
fn choose(marks: &Buckets<Mark>, from: Point, attack: &Attack) -> Option<Entity> {
    let nearest = |passing_over_slowed: bool| {
        let candidates = reachable(marks, from, attack.range_cells, attack)
            .filter(|(mark, _)| !(passing_over_slowed && mark.slowed))
            .map(|(mark, at)| (mark.entity, at));
        nearest_in_range(from, attack.range_cells, candidates)
    };
    attack
        .slow
        .and_then(|_| nearest(true))
        .or_else(|| nearest(false))
}

/// Returns whether this was the hit that finished it, which only one can be.
fn paint(health: &mut Health, enemy: &mut Enemy, damage: &Damage, now: Steps) -> bool {
    if health.left == 0 {
        return false;
    }
    let paint = damage.attack.damage.saturating_sub(enemy.rule.shell).max(1);
    health.left = health.left.saturating_sub(paint);
    health.last_hit = Some((damage.by, now));
    if let Some(slow) = damage.attack.slow
        && (slow.pace <= enemy.slow_pace || !enemy.is_slowed(now))
    {
        enemy.slow_pace = slow.pace;
        enemy.slow_until = Steps(now.0 + slow.lasts.0);
    }
    health.left == 0
}
