//! A step allocates nothing.

use std::{
    alloc::{GlobalAlloc, Layout, System},
    cell::Cell,
};

use last_garden_playtest::Warden;
use last_garden_protocol::watch::{Phase, WardKind};

use super::{TO_THE_END, player, replay, veteran};

thread_local! {
    /// For each thread, since other tests run meanwhile.
    static ALLOCATIONS: Cell<u64> = const { Cell::new(0) };
}

struct Counting;

#[global_allocator]
static ALLOCATOR: Counting = Counting;

// SAFETY: both calls go to the system's allocator unchanged, and counting allocates nothing.
// Growing and zeroing go through `alloc` by default, so they are counted too.
#[expect(unsafe_code, reason = "an allocator cannot be written without it")]
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        ALLOCATIONS.set(ALLOCATIONS.get() + 1);
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        unsafe { System.dealloc(pointer, layout) }
    }
}

fn allocations_in<T>(work: impl FnOnce() -> T) -> u64 {
    let before = ALLOCATIONS.get();
    work();
    ALLOCATIONS.get() - before
}

#[test]
fn no_step_of_a_night_allocates_whether_it_is_held_or_lost() {
    for (warden, end) in [
        (Warden::Sensible, Phase::Held),
        (Warden::Only(WardKind::WinterRose), Phase::Lost),
    ] {
        let steps = warden.keep(&mut player(veteran()), &"water-meadow".into());
        let mut session = veteran();
        replay(&mut session, &steps, |session| {
            assert_eq!(allocations_in(|| session.run_watch(TO_THE_END)), 0);
        });
        assert_eq!(session.night().unwrap().phase, end);
        assert!(
            allocations_in(|| session.night()) > 0,
            "the count must be able to rise"
        );
    }
}
