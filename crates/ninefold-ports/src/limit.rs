//! Bounds on waiting.

use std::time::{Duration, Instant};

use ninefold::{CancelToken, GaveUp};

/// How long a wait lasts before its limit is looked at again.
pub(crate) const TICK: Duration = Duration::from_millis(10);

pub(crate) struct Limit<'a> {
    cancel: &'a CancelToken,
    deadline: Option<Instant>,
}

impl<'a> Limit<'a> {
    /// A limit that is reached `time` from now, or on cancellation.
    pub fn new(cancel: &'a CancelToken, time: Option<Duration>) -> Self {
        Self { cancel, deadline: time.and_then(|time| Instant::now().checked_add(time)) }
    }

    pub fn check(&self) -> Result<(), GaveUp> {
        if self.cancel.is_cancelled() {
            Err(GaveUp::Cancelled)
        } else if self.deadline.is_some_and(|deadline| Instant::now() >= deadline) {
            Err(GaveUp::TimedOut)
        } else {
            Ok(())
        }
    }
}
