//! The iterator over a puzzle's solutions.

use std::fmt;
use std::iter::FusedIterator;
use std::time::Duration;

use super::limits::{GaveUp, Limits};
use super::search::Search;
use crate::Grid;

/// The solutions of a puzzle, each once, found as they are asked for. See
/// [`Solver::solutions`](crate::Solver::solutions).
///
/// If the solver gives up, the last item is an error.
pub struct Solutions<'a> {
    search: Option<Search<'a>>,
    limits: &'a Limits,
    /// The clock stands still between items, so a slow consumer causes no timeout.
    time_left: Option<Duration>,
}

impl<'a> Solutions<'a> {
    pub(super) fn new(search: Search<'a>, limits: &'a Limits) -> Self {
        Self { search: Some(search), limits, time_left: limits.time }
    }
}

impl Iterator for Solutions<'_> {
    type Item = Result<Grid, GaveUp>;

    fn next(&mut self) -> Option<Self::Item> {
        let search = self.search.as_mut()?;
        let watch = self.limits.start_with(self.time_left);
        let found = search.advance(watch);
        self.time_left = watch.time_left();
        if found == Ok(true) {
            return Some(Ok(search.solution()));
        }
        self.search = None;
        found.err().map(Err)
    }
}

impl FusedIterator for Solutions<'_> {}

impl fmt::Debug for Solutions<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solutions").finish_non_exhaustive()
    }
}
