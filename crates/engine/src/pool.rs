use alloc::vec::Vec;
use core::iter;

/// A fixed number of things, made at the start and lent out.
///
/// ```
/// use last_garden_engine::Pool;
///
/// let mut cans = Pool::new(1, || "watering can");
/// let can = cans.acquire().ok_or("all are out")?;
/// assert_eq!(cans.acquire(), None);
/// cans.release(can);
/// assert_eq!(cans.in_use(), 0);
/// # Ok::<(), &str>(())
/// ```
#[derive(Clone, Debug)]
pub struct Pool<T> {
    idle: Vec<T>,
    capacity: usize,
}

impl<T> Pool<T> {
    /// Things are first lent in the order in which they were made.
    pub fn new(capacity: usize, make: impl FnMut() -> T) -> Self {
        let mut idle: Vec<T> = iter::repeat_with(make).take(capacity).collect();
        idle.reverse();
        Self { idle, capacity }
    }

    /// None while all are in use.
    pub fn acquire(&mut self) -> Option<T> {
        self.idle.pop()
    }

    /// The pool never grows: if none is in use, `thing` is dropped.
    pub fn release(&mut self, thing: T) {
        if self.in_use() > 0 {
            self.idle.push(thing);
        }
    }

    pub fn in_use(&self) -> usize {
        self.capacity - self.idle.len()
    }
}
