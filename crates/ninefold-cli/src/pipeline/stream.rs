//! Output that is too long to wait for its end.

use std::time::{Duration, Instant};

use ninefold::Solver;

use super::printer::Printer;
use super::schedule::{Schedule, Task, Turn};
use crate::output::Report;

/// A page of this many bytes is handed in: few system calls, and it is still in the cache.
pub const PAGE_BYTES: usize = 120 << 10;

/// The output of a task, which may be long and is passed on as it grows.
pub struct Stream<'a> {
    pub report: &'a mut Report,
    pub(super) printer: &'a Printer,
    pub(super) schedule: &'a Schedule,
    pub(super) turn: Turn,
    pub(super) task: &'a Task,
}

impl Stream<'_> {
    /// Where the puzzle came from.
    pub fn place(&self) -> String {
        self.task.place()
    }

    /// `solver` with the threads that no other puzzle needs.
    pub fn with_spare_threads(&self, solver: &Solver) -> Solver {
        solver.clone().threads(self.schedule.threads_to_spare())
    }

    #[inline]
    pub fn is_full(&self) -> bool {
        self.report.page.text.len() >= PAGE_BYTES
    }

    /// Passes on what is written so far, and waits if the output is far behind.
    pub fn flush(&mut self) {
        self.printer.hand_in(self.turn, &mut self.report.page, false);
        self.printer.wait_for_room(self.turn);
    }
}

/// `solver` with what is left of a puzzle's `timeout`, for a further question about that puzzle.
pub fn with_time_left(
    solver: &Solver,
    timeout: Option<Duration>,
    start: Instant,
) -> Option<Solver> {
    let Some(timeout) = timeout else { return Some(solver.clone()) };
    Some(solver.clone().time_limit(timeout.checked_sub(start.elapsed())?))
}
