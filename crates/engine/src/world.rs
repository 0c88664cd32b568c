use alloc::vec::Vec;

use crate::Store;

/// A handle to something in a [`World`]. Once that is destroyed, the handle does nothing.
///
/// Handles are ordered by id.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Entity {
    id: u32,
    generation: u32,
}

impl Entity {
    /// Ids are dense, and used again after their entity is destroyed.
    #[inline]
    pub const fn index(self) -> usize {
        self.id as usize
    }

    #[inline]
    pub(crate) const fn bits(self) -> u64 {
        (self.generation as u64) << 32 | self.id as u64
    }
}

/// A [`Store`] for each type of component. [`components!`](crate::components) implements it.
pub trait Components {
    fn with_capacity(capacity: usize) -> Self;
    fn remove_all(&mut self, entity: Entity);
}

/// Finds the store of `T` at compile time. [`components!`](crate::components) implements it.
pub trait Has<T> {
    fn store(&self) -> &Store<T>;
    fn store_mut(&mut self) -> &mut Store<T>;
}

/// Declares the components of a [`World`], as a struct with a [`Store`] for each.
///
/// A system borrows the fields that it needs, so the compiler proves that they do not overlap.
#[macro_export]
macro_rules! components {
    ($(#[$meta:meta])* $vis:vis struct $name:ident { $($field:ident: $component:ty),+ $(,)? }) => {
        $(#[$meta])*
        $vis struct $name {
            $($vis $field: $crate::Store<$component>),+
        }

        impl $crate::Components for $name {
            fn with_capacity(capacity: usize) -> Self {
                Self { $($field: $crate::Store::with_capacity(capacity)),+ }
            }

            #[inline]
            fn remove_all(&mut self, entity: $crate::Entity) {
                $(self.$field.remove(entity);)+
            }
        }

        $(impl $crate::Has<$component> for $name {
            #[inline]
            fn store(&self) -> &$crate::Store<$component> {
                &self.$field
            }

            #[inline]
            fn store_mut(&mut self) -> &mut $crate::Store<$component> {
                &mut self.$field
            }
        })+
    };
}

/// Entities and their components: a sparse-set ECS.
///
/// ```
/// use last_garden_engine::{World, components};
///
/// struct Height(u32);
/// struct Growth(u32);
/// components! {
///     struct Plants { height: Height, growth: Growth }
/// }
///
/// let mut world = World::<Plants>::with_capacity(8);
/// let [bean, post] = [world.create(), world.create()];
/// world.add(post, Height(180));
/// world.add(bean, Height(10));
/// world.add(bean, Growth(3));
///
/// let Plants { height, growth } = world.stores_mut();
/// height.join_mut(growth, |_, height, growth| height.0 += growth.0);
/// assert_eq!(world.get::<Height>(bean).map(|height| height.0), Some(13));
///
/// world.destroy(bean);
/// let weed = world.create();
/// assert_eq!(weed.index(), bean.index());
/// assert!(!world.add(bean, Height(1)), "the old handle does not reach the weed");
/// ```
#[derive(Clone, Debug)]
pub struct World<C> {
    /// For each id, the generation of the entity that has it or will have it next.
    generations: Vec<u32>,
    free: Vec<u32>,
    stores: C,
}

impl<C: Components> World<C> {
    /// Nothing allocates while at most `capacity` entities live.
    pub fn with_capacity(capacity: usize) -> Self {
        Self {
            generations: Vec::with_capacity(capacity),
            free: Vec::with_capacity(capacity),
            stores: C::with_capacity(capacity),
        }
    }

    pub fn create(&mut self) -> Entity {
        let id = self.free.pop().unwrap_or_else(|| {
            self.generations.push(0);
            self.generations.len() as u32 - 1
        });
        Entity {
            id,
            generation: self.generations[id as usize],
        }
    }

    /// Returns whether the entity was alive.
    pub fn destroy(&mut self, entity: Entity) -> bool {
        let was_alive = self.is_alive(entity);
        if was_alive {
            self.stores.remove_all(entity);
            self.generations[entity.index()] = entity.generation.wrapping_add(1);
            self.free.push(entity.id);
        }
        was_alive
    }

    pub fn is_alive(&self, entity: Entity) -> bool {
        self.generations.get(entity.index()) == Some(&entity.generation)
    }

    pub fn living(&self) -> usize {
        self.generations.len() - self.free.len()
    }

    /// Replaces any component of the same type. Returns whether the entity is alive.
    pub fn add<T>(&mut self, entity: Entity, component: T) -> bool
    where
        C: Has<T>,
    {
        let is_alive = self.is_alive(entity);
        if is_alive {
            self.stores.store_mut().insert(entity, component);
        }
        is_alive
    }

    pub fn remove<T>(&mut self, entity: Entity) -> Option<T>
    where
        C: Has<T>,
    {
        self.stores.store_mut().remove(entity)
    }

    pub fn get<T>(&self, entity: Entity) -> Option<&T>
    where
        C: Has<T>,
    {
        self.stores.store().get(entity)
    }

    /// The entities that have both components, by ascending id. For any order, without the
    /// allocation, use [`Store::join`].
    pub fn ascending<A, B>(&self) -> Vec<(Entity, &A, &B)>
    where
        C: Has<A> + Has<B>,
    {
        let first: &Store<A> = self.stores.store();
        let mut found: Vec<_> = first.join(self.stores.store()).collect();
        found.sort_unstable_by_key(|&(entity, ..)| entity);
        found
    }

    pub fn stores(&self) -> &C {
        &self.stores
    }

    pub fn stores_mut(&mut self) -> &mut C {
        &mut self.stores
    }
}
