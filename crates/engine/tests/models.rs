//! The world, the pathfinder and the buckets, each against something too simple to be wrong.

#![cfg(test)]

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use last_garden_engine::{
    Buckets, Cell, Entity, Grid, Pathfinder, Point, World, components, nearest_in_range,
};
use rand::{Rng, SeedableRng, seq::IndexedRandom};
use rand_pcg::Pcg64;

components! {
    struct Pair { small: u8, large: u32 }
}

#[test]
fn a_world_behaves_as_a_map_of_the_living() {
    for seed in 0..30 {
        let mut rng = Pcg64::seed_from_u64(seed);
        let mut world = World::<Pair>::with_capacity(4);
        let mut model: BTreeMap<Entity, (Option<u8>, Option<u32>)> = BTreeMap::new();
        let (mut handles, mut most_living) = (Vec::new(), 0);
        for _ in 0..600 {
            let recent = &handles[handles.len().saturating_sub(25)..];
            let chosen: Option<Entity> = recent.choose(&mut rng).copied();
            let held = chosen.and_then(|entity| model.get_mut(&entity));
            match (chosen, rng.random_range(0..10)) {
                (None, _) | (_, 0) => {
                    let entity = world.create();
                    assert!(!handles.contains(&entity));
                    handles.push(entity);
                    model.insert(entity, (None, None));
                    most_living = most_living.max(model.len());
                    assert!(entity.index() < most_living, "ids are dense");
                }
                (Some(entity), 1) => {
                    assert_eq!(world.destroy(entity), model.remove(&entity).is_some())
                }
                (Some(entity), 2) => {
                    assert_eq!(world.remove(entity), held.and_then(|held| held.0.take()))
                }
                (Some(entity), 3) => {
                    assert_eq!(world.remove(entity), held.and_then(|held| held.1.take()))
                }
                (Some(entity), 4..7) => {
                    let value: u8 = rng.random();
                    assert_eq!(
                        world.add(entity, value),
                        held.map(|held| held.0 = Some(value)).is_some()
                    );
                }
                (Some(entity), 7..9) => {
                    let value = rng.random_range(0..100_u32);
                    assert_eq!(
                        world.add(entity, value),
                        held.map(|held| held.1 = Some(value)).is_some()
                    );
                }
                _ => {
                    let Pair { small, large } = world.stores_mut();
                    large.join_mut(small, |_, large, small| *large += u32::from(*small));
                    for (small, large) in model.values_mut() {
                        *large = large.map(|large| large + u32::from(small.unwrap_or(0)));
                    }
                }
            }
            assert_eq!(world.living(), model.len());
            for &entity in &handles {
                let found = (world.get(entity).copied(), world.get(entity).copied());
                assert_eq!(found, model.get(&entity).copied().unwrap_or_default());
            }
            let both = model
                .iter()
                .filter_map(|(&entity, held)| Some((entity, held.0.as_ref()?, held.1.as_ref()?)));
            assert_eq!(world.ascending::<u8, u32>(), both.collect::<Vec<_>>());
        }
    }
}

fn open_neighbours(open: &Grid<bool>, from: Cell) -> impl Iterator<Item = Cell> {
    let moved = [(0, -1), (-1, 0), (1, 0), (0, 1)]
        .into_iter()
        .filter_map(move |(x, y)| {
            Some(Cell::new(
                from.x.checked_add_signed(x)?,
                from.y.checked_add_signed(y)?,
            ))
        });
    moved.filter(|&cell| open.get(cell) == Some(&true))
}

/// The cells in a shortest path, or 0.
fn breadth_first(open: &Grid<bool>, start: Cell, goal: Cell) -> usize {
    let mut queue = VecDeque::from_iter((open.get(start) == Some(&true)).then_some((start, 1)));
    let mut seen = BTreeSet::from([start]);
    while let Some((cell, length)) = queue.pop_front() {
        if cell == goal {
            return length;
        }
        queue.extend(
            open_neighbours(open, cell)
                .filter(|&next| seen.insert(next))
                .map(|next| (next, length + 1)),
        );
    }
    0
}

/// A* as in a textbook, taking the least (f, h, y, x) each time.
fn by_the_book(open: &Grid<bool>, start: Cell, goal: Cell) -> Vec<Cell> {
    let key = |cell: Cell, moves: u32| {
        (
            moves + cell.moves_to(goal),
            cell.moves_to(goal),
            cell.y,
            cell.x,
        )
    };
    let mut paths = BTreeMap::from([(start, vec![start])]);
    let mut frontier = BTreeSet::from([key(start, 0)]);
    while let Some((_, 1.., y, x)) = frontier.pop_first() {
        let path = paths[&Cell::new(x, y)].clone();
        for next in open_neighbours(open, Cell::new(x, y)) {
            if paths
                .get(&next)
                .is_none_or(|known| known.len() > path.len() + 1)
            {
                frontier.insert(key(next, path.len() as u32));
                paths.insert(next, [&path[..], &[next]].concat());
            }
        }
    }
    paths[&goal].clone()
}

#[test]
fn paths_are_as_short_as_breadth_first_finds_and_break_ties_by_the_book() {
    let (mut rng, mut finder) = (Pcg64::seed_from_u64(1), Pathfinder::default());
    let mut kinds = BTreeMap::<&str, u32>::new();
    for _ in 0..300 {
        let (width, height) = (rng.random_range(1..16), rng.random_range(1..16));
        let openness = *[1.0, 0.8, 0.65].choose(&mut rng).unwrap();
        let open = Grid::from_fn(width, height, |_| rng.random_bool(openness));
        for _ in 0..10 {
            let mut any = || Cell::new(rng.random_range(0..=width), rng.random_range(0..=height));
            let (start, goal) = (any(), any());
            let path = finder.find_path(&open, start, goal);
            assert_eq!(path.len(), breadth_first(&open, start, goal));
            assert!(path.is_empty() || path == by_the_book(&open, start, goal));
            let kind = match path.len() as u32 {
                0 if [start, goal]
                    .iter()
                    .all(|&end| open.get(end) == Some(&true)) =>
                {
                    "no route"
                }
                0 => "an end blocked or outside",
                1 => "one cell",
                cells if cells > start.moves_to(goal) + 1 => "a detour",
                _ => "direct",
            };
            *kinds.entry(kind).or_default() += 1;
        }
    }
    assert!(
        kinds.len() == 5 && kinds.values().all(|&count| count > 20),
        "{kinds:?}"
    );
}

#[test]
fn buckets_find_what_a_full_search_finds() {
    let (mut rng, mut buckets) = (Pcg64::seed_from_u64(2), Buckets::new(12, 8, 40));
    // Whole and half cells make ties, and points exactly at the range. Some lie outside.
    let mut halves = |least, most| rng.random_range::<i16, _>(least..most) as f32 / 2.0;
    for _ in 0..500 {
        let mut point = || Point {
            x: halves(-4, 28),
            y: halves(-4, 20),
        };
        let things: Vec<_> = (0..40).map(|id| (id, point())).collect();
        let (centre, range) = (point(), halves(0, 9));
        buckets.clear();
        things.iter().for_each(|&(id, at)| buckets.insert(id, at));

        let squared = |at: Point| ((at - centre).length_squared() * 4.0) as u32;
        let in_range = things
            .iter()
            .filter(|(_, at)| (*at - centre).length() <= range);
        let expected: BTreeSet<_> = in_range.map(|&(id, at)| (squared(at), id)).collect();
        let found: BTreeSet<_> = buckets
            .within(centre, range)
            .map(|(&id, at)| (squared(at), id))
            .collect();
        assert_eq!(found, expected);
        let nearest = nearest_in_range(centre, range, things.into_iter().rev());
        assert_eq!(nearest, expected.first().map(|&(_, id)| id));
    }
}
