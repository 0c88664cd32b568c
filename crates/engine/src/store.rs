use alloc::{vec, vec::Vec};

use crate::Entity;

/// Past the end of any dense array.
const ABSENT: u32 = u32::MAX;

/// The components of one type: a sparse set, whose values lie packed in one array.
///
/// Removing moves the last value into the gap, so the order of iteration depends only on what was
/// added and removed, and is the same on every run.
#[derive(Clone, Debug)]
pub struct Store<T> {
    /// For each id, its place in the dense arrays.
    places: Vec<u32>,
    entities: Vec<Entity>,
    values: Vec<T>,
    /// Every entity's [`stamp`], xored, so that two stores can see at once that they agree.
    order: u64,
}

impl<T> Store<T> {
    /// Ids below `capacity` can be added without allocating.
    pub fn with_capacity(capacity: usize) -> Self {
        Self {
            places: vec![ABSENT; capacity],
            entities: Vec::with_capacity(capacity),
            values: Vec::with_capacity(capacity),
            order: 0,
        }
    }

    pub fn len(&self) -> usize {
        self.values.len()
    }

    pub fn is_empty(&self) -> bool {
        self.values.is_empty()
    }

    pub fn get(&self, entity: Entity) -> Option<&T> {
        self.values.get(self.place(entity)?)
    }

    pub fn get_mut(&mut self, entity: Entity) -> Option<&mut T> {
        let place = self.place(entity)?;
        self.values.get_mut(place)
    }

    pub fn remove(&mut self, entity: Entity) -> Option<T> {
        let place = self.place(entity)?;
        let last = *self.entities.last()?;
        self.order ^= stamp(last, self.len() - 1);
        if last != entity {
            self.order ^= stamp(entity, place) ^ stamp(last, place);
        }
        self.places[last.index()] = place as u32;
        self.places[entity.index()] = ABSENT;
        self.entities.swap_remove(place);
        Some(self.values.swap_remove(place))
    }

    pub fn iter(&self) -> impl Iterator<Item = (Entity, &T)> {
        self.entities.iter().copied().zip(&self.values)
    }

    pub fn iter_mut(&mut self) -> impl Iterator<Item = (Entity, &mut T)> {
        self.entities.iter().copied().zip(&mut self.values)
    }

    /// The entities that are in both stores, found by walking the smaller.
    pub fn join<'a, U>(
        &'a self,
        other: &'a Store<U>,
    ) -> impl Iterator<Item = (Entity, &'a T, &'a U)> {
        let smaller = if self.len() <= other.len() {
            &self.entities
        } else {
            &other.entities
        };
        smaller.iter().enumerate().filter_map(|(hint, &entity)| {
            let (ours, theirs) = (
                self.place_near(hint, entity)?,
                other.place_near(hint, entity)?,
            );
            Some((entity, &self.values[ours], &other.values[theirs]))
        })
    }

    /// Like [`Store::join`], changing this store's values.
    pub fn join_mut<U>(&mut self, other: &Store<U>, mut visit: impl FnMut(Entity, &mut T, &U)) {
        if self.is_in_step_with(other) {
            for ((entity, ours), theirs) in self.iter_mut().zip(&other.values) {
                visit(entity, ours, theirs);
            }
        } else if self.len() <= other.len() {
            for (hint, (entity, ours)) in self.iter_mut().enumerate() {
                if let Some(theirs) = other.place_near(hint, entity) {
                    visit(entity, ours, &other.values[theirs]);
                }
            }
        } else {
            for (hint, (entity, theirs)) in other.iter().enumerate() {
                if let Some(ours) = self.place_near(hint, entity) {
                    visit(entity, &mut self.values[ours], theirs);
                }
            }
        }
    }

    /// Only the world may add, since only it knows that the entity lives.
    pub(crate) fn insert(&mut self, entity: Entity, value: T) {
        if let Some(held) = self.get_mut(entity) {
            *held = value;
            return;
        }
        if self.places.len() <= entity.index() {
            self.places.resize(entity.index() + 1, ABSENT);
        }
        self.places[entity.index()] = self.values.len() as u32;
        self.order ^= stamp(entity, self.len());
        self.entities.push(entity);
        self.values.push(value);
    }

    /// Whether both hold the same entities in the same order, but for one chance in 2⁶⁴.
    fn is_in_step_with<U>(&self, other: &Store<U>) -> bool {
        let agree = (self.len(), self.order) == (other.len(), other.order);
        debug_assert_eq!(agree, self.entities == other.entities);
        agree
    }

    fn place(&self, entity: Entity) -> Option<usize> {
        let place = *self.places.get(entity.index())? as usize;
        (*self.entities.get(place)? == entity).then_some(place)
    }

    /// Components that are added together lie in the same order, which saves the look-up.
    fn place_near(&self, hint: usize, entity: Entity) -> Option<usize> {
        if self.entities.get(hint) == Some(&entity) {
            Some(hint)
        } else {
            self.place(entity)
        }
    }
}

/// A hash of an entity at a place, with SplitMix64's mixing.
#[inline]
fn stamp(entity: Entity, place: usize) -> u64 {
    let mixed =
        (entity.bits()).wrapping_add((place as u64 + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15));
    let mixed = (mixed ^ mixed >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    mixed ^ mixed >> 31
}
