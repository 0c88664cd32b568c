//! The only file that reads the wall clock; `clippy.toml` bans it everywhere else.

use std::{
    sync::{
        Arc,
        atomic::{AtomicI64, Ordering},
    },
    time::{SystemTime, UNIX_EPOCH},
};

use last_garden_engine::WallTime;

/// A source of wall time. Absences come from this, since a monotonic clock may not count sleep.
pub trait Clock: Send + 'static {
    fn now(&self) -> WallTime;
}

#[derive(Clone, Copy, Debug)]
pub struct SystemClock;

impl Clock for SystemClock {
    #[expect(clippy::disallowed_methods, reason = "this is the one place")]
    fn now(&self) -> WallTime {
        let since_epoch = SystemTime::now()
            .duration_since(UNIX_EPOCH)
            .unwrap_or_default();
        WallTime {
            unix_ms: since_epoch.as_millis() as i64,
        }
    }
}

/// A clock that moves only when told to. Its clones share one time.
#[derive(Clone, Debug)]
pub struct FakeClock(Arc<AtomicI64>);

impl FakeClock {
    pub fn at(time: WallTime) -> Self {
        Self(Arc::new(time.unix_ms.into()))
    }

    pub fn move_by_ms(&self, offset_ms: i64) {
        self.0.fetch_add(offset_ms, Ordering::SeqCst);
    }
}

impl Clock for FakeClock {
    fn now(&self) -> WallTime {
        WallTime {
            unix_ms: self.0.load(Ordering::SeqCst),
        }
    }
}
