use last_garden_protocol::watch::Oil;

/// Where oil is kept from one night to the next. It only stores: the rules are the watch's.
pub trait Jar {
    fn load(&self) -> Oil;
    fn add(&mut self, oil: Oil);
    fn clear(&mut self);
}

/// A jar that lasts as long as the game that holds it.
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
