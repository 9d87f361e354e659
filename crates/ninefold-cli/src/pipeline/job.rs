//! What the pipeline asks of a subcommand.

use std::slice;
use std::time::Duration;

use ninefold::diagnose::Diagnosis;
use ninefold::format::Record;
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

    /// Whether its own output shows that it is at work, so that it needs no progress line.
    const SHOWS_ITS_WORK: bool = false;

    /// Up to this size no classic puzzle takes long enough to hold a batch back.
    const LARGEST_BATCHED_SIDE: usize = 9;

    /// Whether it tells a person itself why a puzzle has no solution.
    const EXPLAINS: bool = false;

    /// Whether it takes an answer from each puzzle's record.
    const READS_ANSWERS: bool = false;

    /// Whether [`Job::in_order`] is to be called. Such a job must finish every puzzle from its draft.
    const NEEDS_ORDER: bool = false;

    /// Why it does not take `puzzle`, if so.
    #[inline(always)]
    fn refusal(&self, _puzzle: &Puzzle) -> Option<String> {
        None
    }

    /// For a job that [reads answers](Job::READS_ANSWERS): why this record has none, if so.
    fn lack_of_answer(&self, _record: Option<Record<'_>>) -> Option<String> {
        None
    }

    /// Works on `puzzles` together.
    fn draft(&self, solver: &mut Solver, puzzles: &[Puzzle]) -> Vec<Self::Draft>;

    /// The part of the work that depends on earlier puzzles. It gets all drafts in input order, and
    /// for each entry of the block whether it has one.
    fn in_order(&self, _drafts: &mut [Self::Draft], _has_draft: impl Iterator<Item = bool>) {}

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
    /// Answered in part: the draft is to be reported again, once the page has been passed on.
    Again,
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
