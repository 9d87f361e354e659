//! Time limits and cancellation.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicI64, Ordering};
use std::time::Duration;
#[cfg(not(all(target_family = "wasm", target_os = "unknown")))]
use std::time::Instant;

#[cfg(all(target_family = "wasm", target_os = "unknown"))]
use web_time::Instant;

use crate::Unsupported;

/// Why a search stopped without an answer. It says nothing about the puzzle's solutions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum GaveUp {
    /// The [time limit](crate::Solver::time_limit) ran out.
    #[error("the time limit ran out")]
    TimedOut,
    /// The solver's [`CancelToken`] was cancelled.
    #[error("the search was cancelled")]
    Cancelled,
    /// The puzzle is a variant, and ratings, hints, explanations and the textbook search know only
    /// classic rules. Solving, counting and diagnosing never end so.
    #[error(transparent)]
    // No `From`: a second one would break the inference of `?` in programs that use the release.
    Unsupported(Unsupported),
}

/// Stops searches from another thread. Its clones are the same token.
///
/// ```
/// use ninefold::{CancelToken, GaveUp, Puzzle, Shape, Solver};
///
/// let token = CancelToken::new();
/// let mut solver = Solver::new().cancel_token(token.clone());
/// let empty = Puzzle::new(Shape::CLASSIC, &[0; 81])?;
/// let counting = std::thread::spawn(move || solver.count(&empty, u64::MAX));
/// token.cancel();
/// assert_eq!(counting.join().unwrap(), Err(GaveUp::Cancelled));
/// # Ok::<(), ninefold::GridError>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct CancelToken(Arc<AtomicBool>);

impl CancelToken {
    /// A token that is not cancelled.
    pub fn new() -> Self {
        Self::default()
    }

    /// Stops every search that uses this token, now and later.
    pub fn cancel(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    /// Whether [`cancel`](Self::cancel) has been called.
    pub fn is_cancelled(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

/// What may end a search early.
#[derive(Clone, Debug, Default)]
pub(crate) struct Limits {
    pub time: Option<Duration>,
    pub token: Option<CancelToken>,
}

impl Limits {
    /// Starts the clock for one puzzle.
    pub fn start(&self) -> Watch<'_> {
        let deadline = self.time.and_then(|time| Instant::now().checked_add(time));
        Watch { deadline, token: self.token.as_ref(), turns_left: None }
    }

    /// Watches for cancellation alone.
    pub fn untimed(&self) -> Watch<'_> {
        Watch { deadline: None, token: self.token.as_ref(), turns_left: None }
    }
}

/// The limits of a search that is under way.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Watch<'a> {
    deadline: Option<Instant>,
    token: Option<&'a CancelToken>,
    /// A limit in counted work, so that it falls alike on every run. Each check takes one.
    turns_left: Option<&'a AtomicI64>,
}

impl<'a> Watch<'a> {
    /// Fails if the search has to stop.
    pub fn check(&self) -> Result<(), GaveUp> {
        if self.token.is_some_and(CancelToken::is_cancelled) {
            Err(GaveUp::Cancelled)
        } else if self.deadline.is_some_and(|deadline| Instant::now() >= deadline)
            || self.turns_left.is_some_and(|left| left.fetch_sub(1, Ordering::Relaxed) <= 0)
        {
            Err(GaveUp::TimedOut)
        } else {
            Ok(())
        }
    }

    /// The same limits, but running out with `turns_left` at the latest.
    pub fn counting_down(self, turns_left: &'a AtomicI64) -> Self {
        Self { turns_left: Some(turns_left), ..self }
    }

    /// The same limits, with `time` more.
    pub fn extended(self, time: Duration) -> Self {
        Self { deadline: self.deadline.and_then(|deadline| deadline.checked_add(time)), ..self }
    }

    /// The same limits, but running out after `time` at the latest.
    pub fn at_most(self, time: Duration) -> Self {
        let end = Instant::now() + time;
        Self { deadline: Some(self.deadline.map_or(end, |deadline| deadline.min(end))), ..self }
    }
}
