//! Has two runs take turns, sample by sample, so that a change in the machine's speed touches both.

use std::sync::{
    Mutex,
    mpsc::{self, Receiver, Sender},
};

/// One side's share of the machine. Dropping it leaves the machine to the other.
#[derive(Debug)]
pub(crate) struct Turns {
    to_other: Sender<()>,
    from_other: Mutex<Receiver<()>>,
}

impl Turns {
    /// The first has the first turn. Each must [wait](Self::wait) before it does anything.
    pub(crate) fn pair() -> [Self; 2] {
        let [(to_first, first), (to_second, second)] = [(); 2].map(|()| mpsc::channel());
        to_first.send(()).ok();
        [(to_second, first), (to_first, second)].map(|(to_other, from_other)| Self {
            to_other,
            from_other: from_other.into(),
        })
    }

    pub(crate) fn wait(&self) {
        if let Ok(from_other) = self.from_other.lock() {
            from_other.recv().ok();
        }
    }

    pub(crate) fn give_way(&self) {
        self.to_other.send(()).ok();
        self.wait();
    }
}
