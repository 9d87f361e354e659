//! Many searches under one time limit.

use std::sync::atomic::AtomicI64;

use super::limits::{GaveUp, Watch};
use super::question::{Check, CountUpTo, Solve};
use super::search::Search;
use super::{Solver, Verdict};
use crate::{Grid, Puzzle};

/// For a job that asks many questions about one puzzle. Its clock starts when it is made.
#[derive(Clone, Copy)]
pub(crate) struct Session<'a> {
    pub(super) solver: &'a Solver,
    pub(super) watch: Watch<'a>,
}

impl<'a> Session<'a> {
    pub fn new(solver: &'a Solver) -> Self {
        Self { solver, watch: solver.limits.start() }
    }

    /// Fails if the job has to stop.
    pub fn check_limits(self) -> Result<(), GaveUp> {
        self.watch.check()
    }

    /// What `ask` answers, or `None` if it needs more than `turns` of about 0.1 ms each.
    pub fn within<T>(
        self,
        turns: i64,
        ask: impl FnOnce(Session<'_>) -> Result<T, GaveUp>,
    ) -> Result<Option<T>, GaveUp> {
        let turns_left = AtomicI64::new(turns);
        match ask(Session { watch: self.watch.counting_down(&turns_left), ..self }) {
            Ok(answer) => Ok(Some(answer)),
            Err(_) => self.check_limits().map(|()| None),
        }
    }

    /// The threads that the job may use.
    #[cfg(feature = "logic")]
    pub fn thread_count(self) -> usize {
        self.solver.thread_count()
    }

    pub fn solve(self, puzzle: &Puzzle) -> Result<Option<Grid>, GaveUp> {
        self.solver.ask_within(Solve, puzzle, self.watch)
    }

    pub fn check(self, puzzle: &Puzzle) -> Result<Verdict, GaveUp> {
        self.solver.ask_within(Check, puzzle, self.watch)
    }

    pub fn count(self, puzzle: &Puzzle, limit: u64) -> Result<u64, GaveUp> {
        self.solver.ask_within(CountUpTo(limit), puzzle, self.watch)
    }

    pub fn is_solvable(self, puzzle: &Puzzle) -> Result<bool, GaveUp> {
        Ok(self.count(puzzle, 1)? == 1)
    }

    pub fn is_unique(self, puzzle: &Puzzle) -> Result<bool, GaveUp> {
        Ok(self.count(puzzle, 2)? == 1)
    }

    /// A solution of each puzzle, which does not depend on the others. The limits are looked at
    /// between 9×9 batches, so each of those puzzles must be quick to solve.
    #[cfg(feature = "generate")]
    pub fn solve_each(self, puzzles: &[Puzzle]) -> Result<Vec<Option<Grid>>, GaveUp> {
        if puzzles.iter().any(|puzzle| puzzle.as_plain_classic().is_none()) {
            return puzzles.iter().map(|puzzle| Ok(self.solutions(puzzle, 1)?.pop())).collect();
        }
        self.check_limits()?;
        let solver = self.solver.clone().stable_solutions(true);
        let mut solutions = vec![Ok(None); puzzles.len()];
        super::batch::answer(&solver, Solve, puzzles, &mut solutions);
        solutions.into_iter().collect()
    }

    /// The first `limit` solutions.
    pub fn solutions(self, puzzle: &Puzzle, limit: usize) -> Result<Vec<Grid>, GaveUp> {
        let (mut search, mut found) = (Search::new(self.solver.level, puzzle), Vec::new());
        while found.len() < limit && search.advance(self.watch)? {
            found.push(search.solution());
        }
        Ok(found)
    }
}
