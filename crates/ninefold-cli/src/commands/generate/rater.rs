//! Rates new puzzles for display, within the limits of the run.

use std::time::{Duration, Instant};

use ninefold::logic::Rated;
use ninefold::{CancelToken, Puzzle, Solver};

/// The time to rate the puzzles that the search has in hand when its own runs out.
const GRACE: Duration = Duration::from_secs(1);

pub struct Rater {
    deadline: Option<Instant>,
    solver: Solver,
}

impl Rater {
    pub fn new(timeout: Option<Duration>, cancel: CancelToken) -> Self {
        let deadline =
            timeout.and_then(|time| Instant::now().checked_add(time.checked_add(GRACE)?));
        Self { deadline, solver: Solver::new().cancel_token(cancel) }
    }

    /// `None` once the run is cancelled or out of time.
    pub fn rate(&self, puzzle: &Puzzle) -> Option<Rated> {
        let mut solver = self.solver.clone();
        if let Some(deadline) = self.deadline {
            solver = solver.time_limit(deadline.checked_duration_since(Instant::now())?);
        }
        let is_cut_short =
            |rated: &Rated| matches!(rated, Rated::Unique(it) if it.gave_up.is_some());
        solver.rate(puzzle).ok().filter(|rated| !is_cut_short(rated))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rating_ends_with_the_run() {
        let (puzzle, cancel) = ("...3..4114..3...".parse().unwrap(), CancelToken::new());
        let rater = Rater::new(Some(Duration::MAX), cancel.clone());
        assert!(matches!(rater.rate(&puzzle), Some(Rated::Unique(_))));
        let late = Rater { deadline: Instant::now().checked_sub(GRACE), solver: Solver::new() };
        assert_eq!(late.rate(&puzzle), None);
        cancel.cancel();
        assert_eq!(rater.rate(&puzzle), None);
    }
}
