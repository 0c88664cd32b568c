//! What pests, wards and shots are made of. Moments are steps since the wave was called.

use last_garden_engine::{Entity, components};
use last_garden_protocol::watch::{
    Attack, Cell, Motion, Oil, PestId, PestKind, PestRule, Point, Steps, WardKind,
};

components! {
    #[derive(Clone, Debug)]
    pub(super) struct Things {
        position: Motion,
        velocity: Velocity,
        health: Health,
        path: Path,
        tower: Tower,
        projectile: Projectile,
        enemy: Enemy,
        lifetime: Lifetime,
        damage: Damage,
        sprite: Sprite,
    }
}

/// In cells a step.
#[derive(Clone, Copy, Debug)]
pub(super) struct Velocity(pub(super) Point);

#[derive(Clone, Copy, Debug)]
pub(super) struct Health {
    pub(super) left: u32,
    pub(super) full: u32,
    pub(super) last_hit: Option<(WardKind, Steps)>,
}

/// The stretch that a pest is on: one cell for a walker, and the whole way for a flier.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Path {
    pub(crate) from: Cell,
    pub(crate) to: Cell,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Tower {
    pub(super) cell: Cell,
    pub(super) damage: Damage,
    pub(super) fired_at: Option<Steps>,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Projectile {
    /// Followed for as long as it lives. After that the shot flies straight on.
    pub(super) target: Entity,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Enemy {
    pub(super) id: PestId,
    pub(super) kind: PestKind,
    pub(super) rule: PestRule,
    pub(super) bounty: Oil,
    pub(super) slow_pace: f32,
    pub(super) slow_until: Steps,
}

impl Enemy {
    pub(super) fn is_slowed(&self, now: Steps) -> bool {
        now < self.slow_until
    }

    pub(super) fn cells_per_second(&self, now: Steps) -> f32 {
        let pace = if self.is_slowed(now) {
            self.slow_pace
        } else {
            1.0
        };
        self.rule.cells_per_second * pace
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Lifetime {
    pub(super) ends_at: Steps,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Damage {
    pub(super) by: WardKind,
    pub(super) attack: Attack,
}

/// What a host is to draw.
#[derive(Clone, Copy, Debug)]
pub(super) enum Sprite {
    Pest,
    Shot(WardKind),
}
