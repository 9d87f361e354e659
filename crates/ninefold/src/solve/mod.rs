//! Solving: [`Solver`], and below it the engines.

mod engine;
mod learn;
mod limits;
mod search;

use std::time::Duration;

use crate::{Grid, Puzzle};
use limits::Limits;
pub use limits::{CancelToken, GaveUp};
use search::Search;

/// How many solutions a puzzle has, with the evidence.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// There is none.
    Unsolvable,
    /// There is exactly this one.
    Unique(Grid),
    /// There are these two, and perhaps more.
    Multiple(Grid, Grid),
}

/// Solves puzzles.
#[derive(Debug, Default)]
pub struct Solver {
    limits: Limits,
}

#[allow(missing_docs)]
impl Solver {
    pub fn new() -> Self {
        Self::default()
    }
    pub fn time_limit(mut self, limit: Duration) -> Self {
        self.limits.time = Some(limit);
        self
    }
    pub fn cancel_token(mut self, token: CancelToken) -> Self {
        self.limits.token = Some(token);
        self
    }
    pub fn threads(self, _threads: usize) -> Self {
        self
    }
    pub fn stable_solutions(self, _stable: bool) -> Self {
        self
    }
    pub fn instruction_set() -> &'static str {
        "portable"
    }
    pub fn is_solvable(&mut self, puzzle: &Puzzle) -> Result<bool, GaveUp> {
        Ok(self.count(puzzle, 1)? == 1)
    }
    pub fn solve(&mut self, puzzle: &Puzzle) -> Result<Option<Grid>, GaveUp> {
        self.solutions(puzzle).next().transpose()
    }
    pub fn check(&mut self, puzzle: &Puzzle) -> Result<Verdict, GaveUp> {
        let mut all = self.solutions(puzzle);
        Ok(match (all.next().transpose()?, all.next().transpose()?) {
            (Some(a), Some(b)) => Verdict::Multiple(a, b),
            (Some(a), _) => Verdict::Unique(a),
            _ => Verdict::Unsolvable,
        })
    }
    pub fn count(&mut self, puzzle: &Puzzle, limit: u64) -> Result<u64, GaveUp> {
        let (mut search, watch, mut found) = (Search::new(puzzle), self.limits.start(), 0);
        while found < limit && search.advance(watch)? {
            found += 1;
        }
        Ok(found)
    }
    pub fn solutions<'a>(&'a mut self, puzzle: &'a Puzzle) -> Solutions<'a> {
        Solutions(Search::new(puzzle), self.limits.start())
    }
    pub fn is_solvable_batch(&mut self, puzzles: &[Puzzle]) -> Vec<Result<bool, GaveUp>> {
        puzzles.iter().map(|p| self.is_solvable(p)).collect()
    }
    pub fn solve_batch(&mut self, puzzles: &[Puzzle]) -> Vec<Result<Option<Grid>, GaveUp>> {
        puzzles.iter().map(|p| self.solve(p)).collect()
    }
    pub fn check_batch(&mut self, puzzles: &[Puzzle]) -> Vec<Result<Verdict, GaveUp>> {
        puzzles.iter().map(|p| self.check(p)).collect()
    }
    pub fn count_batch(&mut self, puzzles: &[Puzzle], limit: u64) -> Vec<Result<u64, GaveUp>> {
        puzzles.iter().map(|p| self.count(p, limit)).collect()
    }
}

/// The solutions of a puzzle.
pub struct Solutions<'a>(Search<'a>, limits::Watch<'a>);

impl Iterator for Solutions<'_> {
    type Item = Result<Grid, GaveUp>;
    fn next(&mut self) -> Option<Self::Item> {
        self.0.next_solution(self.1).transpose()
    }
}

#[allow(missing_docs)]
impl Puzzle {
    pub fn solve(&self) -> Option<Grid> {
        Solver::new().solve(self).unwrap()
    }
    pub fn is_solvable(&self) -> bool {
        self.solve().is_some()
    }
}
