//! Loading scenery is most of the wait at the start and after an edit, so it is shared out.

use std::{num::NonZero, panic, thread};

/// As much as the main thread has, since drawings nest.
const STACK_BYTES: usize = 8 << 20;
/// Each thread leaves memory with the allocator, and more would save only milliseconds.
const MOST_THREADS: usize = 4;

/// The results are in the order of `items`.
pub(super) fn on_each_core<T: Sync, R: Send>(items: &[T], work: impl Fn(&T) -> R + Sync) -> Vec<R> {
    let threads = thread::available_parallelism().map_or(1, NonZero::get);
    let share = items.len().div_ceil(threads.min(MOST_THREADS)).max(1);
    let work_through = |items: &[T]| items.iter().map(&work).collect::<Vec<_>>();
    thread::scope(|scope| {
        let start = |items| {
            let thread = thread::Builder::new().stack_size(STACK_BYTES);
            (
                items,
                thread.spawn_scoped(scope, move || work_through(items)),
            )
        };
        let started: Vec<_> = items.chunks(share).map(start).collect();
        let results = started
            .into_iter()
            .flat_map(|(items, thread)| match thread {
                Ok(thread) => thread
                    .join()
                    .unwrap_or_else(|why| panic::resume_unwind(why)),
                Err(_) => work_through(items),
            });
        results.collect()
    })
}
