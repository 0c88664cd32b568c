use last_garden_protocol::watch::Oil;

/// Where oil is kept from one night to the next. It only stores: the rules are the watch's.
pub trait Jar {
    fn load(&self) -> Oil;
    fn add(&mut self, oil: Oil);
    fn clear(&mut self);
}

/// A jar that lasts as long as the game that holds it.
///
/// ```
/// use last_garden_protocol::watch::Oil;
/// use last_garden_sim::{Jar, MemoryJar};
///
/// let mut jar = MemoryJar::default();
/// jar.add(Oil(30));
/// jar.add(Oil(12));
/// assert_eq!(jar.load(), Oil(42));
/// jar.clear();
/// assert_eq!(jar.load(), Oil(0));
/// ```
#[derive(Clone, Copy, Debug, Default)]
pub struct MemoryJar(Oil);

impl Jar for MemoryJar {
    fn load(&self) -> Oil {
        self.0
    }

    fn add(&mut self, oil: Oil) {
        self.0 += oil;
    }

    fn clear(&mut self) {
        self.0 = Oil(0);
    }
}
