//! The marks of the pieces that were last wanted. Those of the whole book would take about 50 MB, and
//! a page's can be made again in a few hundredths of a second.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError};

use last_garden_content::ThingId;
use last_garden_protocol::Season;
use last_garden_render::Marks;

/// Enough for the garden and one page.
const MOST_BYTES: usize = 10 << 20;

/// Which of a piece's marks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Aspect {
    /// What stands still, in a season's colours or else in its own.
    Still(Option<Season>),
    /// Its life at rest.
    Resting,
    InShed,
}

#[derive(Debug, Default)]
pub(super) struct Shelf(Mutex<Held>);

#[derive(Debug, Default)]
struct Held {
    /// Each with the number of the last time that it was asked for.
    marks: HashMap<(ThingId, Aspect), (Arc<Marks>, u64)>,
    asked: u64,
    bytes: usize,
}

impl Shelf {
    pub(super) fn get(&self, key: (ThingId, Aspect), make: impl FnOnce() -> Marks) -> Arc<Marks> {
        let held = &mut *self.0.lock().unwrap_or_else(PoisonError::into_inner);
        held.asked += 1;
        let (marks, asked) = held.marks.entry(key).or_insert_with(|| {
            // A clone has no room to spare.
            let marks = make().clone();
            held.bytes += marks.size_bytes();
            (Arc::new(marks), 0)
        });
        *asked = held.asked;
        let marks = Arc::clone(marks);
        while held.bytes > MOST_BYTES
            && let Some(oldest) = held.marks.values().map(|(_, asked)| *asked).min()
        {
            for (_, (gone, _)) in held.marks.extract_if(|_, (_, asked)| *asked == oldest) {
                held.bytes -= gone.size_bytes();
            }
        }
        marks
    }
}
