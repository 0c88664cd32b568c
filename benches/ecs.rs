//! The engine's `World` beside `hecs`.

mod race;

use std::hint::black_box;

use last_garden_engine::{Entity, World, components};
use race::{race, report};

const ENTITIES: u32 = 10_000;

struct Position([f32; 2]);
struct Velocity([f32; 2]);
struct Slowed(u32);

components! {
    struct Parts { position: Position, velocity: Velocity, slowed: Slowed }
}

fn mover(number: u32) -> (Position, Velocity) {
    (Position([number as f32, 0.0]), Velocity([0.5, 1.0]))
}

fn fill_ours(world: &mut World<Parts>) -> Vec<Entity> {
    let spawn = |(position, velocity)| {
        let entity = world.create();
        world.add(entity, position);
        world.add(entity, velocity);
        entity
    };
    (0..ENTITIES).map(mover).map(spawn).collect()
}

fn fill_theirs(world: &mut hecs::World) -> Vec<hecs::Entity> {
    (0..ENTITIES).map(|n| world.spawn(mover(n))).collect()
}

fn advance(position: &mut Position, velocity: &Velocity) {
    position.0 = [0, 1].map(|axis| position.0[axis] + velocity.0[axis]);
}

fn main() {
    let mut ours = World::<Parts>::with_capacity(ENTITIES as usize);
    let mut theirs = hecs::World::new();
    let times = race(
        || {
            let all = fill_ours(&mut ours).into_iter();
            all.filter(|&entity| ours.destroy(entity)).count()
        },
        || {
            let all = fill_theirs(&mut theirs).into_iter();
            all.filter(|&entity| theirs.despawn(entity).is_ok()).count()
        },
    );
    report("spawn and destroy", "hecs", times);

    let (our_entities, their_entities) = (fill_ours(&mut ours), fill_theirs(&mut theirs));
    let times = race(
        || {
            for (steps, &entity) in (0..).zip(&our_entities) {
                ours.add(entity, Slowed(steps));
            }
            let all = our_entities.iter();
            let removed = all.filter_map(|&entity| ours.remove::<Slowed>(entity));
            removed.map(|slowed| slowed.0).sum::<u32>()
        },
        || {
            for (steps, &entity) in (0..).zip(&their_entities) {
                theirs.insert_one(entity, Slowed(steps)).ok();
            }
            let all = their_entities.iter();
            let removed = all.filter_map(|&entity| theirs.remove_one::<Slowed>(entity).ok());
            removed.map(|slowed| slowed.0).sum::<u32>()
        },
    );
    report("add and remove", "hecs", times);

    let times = race(
        || {
            let Parts {
                position, velocity, ..
            } = black_box(ours.stores_mut());
            position.join_mut(velocity, |_, position, velocity| {
                advance(position, velocity)
            });
            position.get(our_entities[7]).map(|position| position.0)
        },
        || {
            let world = black_box(&mut theirs);
            let query = world.query_mut::<(&mut Position, &Velocity)>();
            query
                .into_iter()
                .for_each(|(position, velocity)| advance(position, velocity));
            let position = world.query_one_mut::<&Position>(their_entities[7]);
            position.ok().map(|position| position.0)
        },
    );
    report("iterate two components", "hecs", times);
}
