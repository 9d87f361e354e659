//! What the pipeline asks of a subcommand.

use std::slice;
use std::time::Duration;

use ninefold::diagnose::Diagnosis;
use ninefold::{Puzzle, Solver};

use super::stream::Stream;
use crate::output::Report;

/// How long a diagnosis may take that was not asked for and has no `--timeout`.
const UNASKED_LIMIT: Duration = Duration::from_secs(5);

/// What a subcommand does with puzzles.
pub trait Job: Send + Sync + 'static {
    /// What a batch finds out about one puzzle.
    type Draft;

    /// Whether [`Job::advice`] is to be asked while the work goes on.
    const ADVISES: bool = false;

    /// Up to this size no classic puzzle takes long enough to hold a batch back.
    const LARGEST_BATCHED_SIDE: usize = 9;

    /// Whether it tells a person itself why a puzzle has no solution.
    const EXPLAINS: bool = false;

    /// Its name, if it knows only classic rules and so refuses variants.
    const CLASSIC_ONLY: Option<&str> = None;

    /// Works on `puzzles` together.
    fn draft(&self, solver: &mut Solver, puzzles: &[Puzzle]) -> Vec<Self::Draft>;

    /// Writes the answer, or writes nothing and returns [`Outcome::Unfinished`].
    fn report(&self, puzzle: &Puzzle, draft: &Self::Draft, report: &mut Report) -> Outcome;

    /// Answers a puzzle that is large, a variant, unfinished or drawn for a person.
    fn answer_alone(&self, solver: &mut Solver, puzzle: &Puzzle, out: &mut Stream<'_>) -> Outcome {
        self.report(puzzle, &self.draft(solver, slice::from_ref(puzzle))[0], out.report)
    }

    /// A message that cannot wait for its puzzle's answer.
    fn advice(&self) -> Option<String> {
        None
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Answered,
    /// Answered, and the answer is that there is no solution.
    Unsolvable,
    /// The draft is not enough: the puzzle needs [`Job::answer_alone`].
    Unfinished,
}

impl Outcome {
    #[inline]
    pub fn from_solvable(may_be_solvable: bool) -> Self {
        if may_be_solvable { Self::Answered } else { Self::Unsolvable }
    }
}

/// The diagnosis that a person gets without asking, if there is time for any.
pub fn unasked_diagnosis(
    solver: &Solver,
    timeout: Option<Duration>,
    puzzle: &Puzzle,
) -> Option<Diagnosis> {
    solver.clone().time_limit(timeout.unwrap_or(UNASKED_LIMIT)).diagnose(puzzle).ok()
}
