//! The answers that subcommands give, and the interface of the outputs that write them.

use ninefold::collection::{Grade, Standing, Transform};
use ninefold::diagnose::Diagnosis;
use ninefold::logic::{Rating, Step};
use ninefold::{Cell, DigitSet, Grid, Puzzle, Spare, Symbols, Verdict};

use super::page::Page;
use crate::status::Status;

/// One way of writing answers.
pub trait Output {
    fn answer(&mut self, page: &mut Page, puzzle: &Puzzle, answer: Answer<'_>);

    /// Takes the place of a puzzle that is unreadable or refused. `error` names the place and the cause.
    fn invalid(&mut self, page: &mut Page, error: &str);

    /// What stands before and after all the answers.
    fn frame(&self) -> [&'static str; 2] {
        ["", ""]
    }

    /// Why no answer to `puzzle` could be written, if so.
    fn refusal(&self, _puzzle: &Puzzle) -> Option<String> {
        None
    }
}

#[derive(Clone, Copy)]
pub enum Answer<'a> {
    /// Nothing but the word.
    Word(Finding),
    Solution(&'a Grid, Finding),
    /// The outcome of a search that counts its steps.
    Searched {
        solution: Option<&'a Grid>,
        steps: u64,
    },
    /// The solver failed, for this reason.
    Fault(&'a str),
    Count {
        count: u64,
        limit: u64,
    },
    /// Follows a list of `count` solutions.
    Listed {
        count: u64,
        limit: u64,
    },
    Diagnosis(&'a Diagnosis),
    /// For each cell of a puzzle that has a solution, the digits that it holds in some.
    Candidates(&'a [DigitSet]),
    /// What a puzzle with one solution could do without.
    Spare(&'a Spare),
    Rating(&'a Rating),
    /// The whole path. Only a classic puzzle with a `finding` of unique comes with a rating.
    Explanation {
        /// What the reasoning starts from.
        position: &'a Puzzle,
        steps: &'a [Step],
        finding: Finding,
        rating: Option<&'a Rating>,
    },
    Hint(Hint<'a>),
    Canonical(&'a Puzzle, &'a Transform),
    Grade(&'a Grade),
    /// The puzzle itself: a converted one, or a new one, which is unique and may be rated.
    Itself(Option<&'a Rating>),
}

#[derive(Clone, Copy)]
pub enum Hint<'a> {
    /// Where to look. No form of it holds the step's cells or effects.
    Nudge {
        /// What the reasoning starts from.
        position: &'a Puzzle,
        step: &'a Step,
        has_several: bool,
    },
    /// The steps up to the next placement.
    Steps {
        /// What the reasoning starts from.
        position: &'a Puzzle,
        steps: &'a [Step],
        has_several: bool,
    },
    Mistakes {
        entries: &'a [Cell],
        pencil_marks: &'a [Cell],
    },
    Finished,
}

impl<'a> Answer<'a> {
    #[inline(always)]
    pub fn finding(self) -> Finding {
        match self {
            Self::Word(finding)
            | Self::Solution(_, finding)
            | Self::Explanation { finding, .. } => finding,
            Self::Searched { solution: Some(_), .. } | Self::Hint(_) => Finding::Solved,
            Self::Grade(Grade { standing: Standing::Unsolvable, .. }) => Finding::Unsolvable,
            Self::Canonical(..) | Self::Grade(_) => Finding::Done,
            Self::Searched { solution: None, .. } => Finding::Unsolvable,
            Self::Fault(_) => Finding::Fault,
            Self::Count { count, limit } | Self::Listed { count, limit } => {
                Finding::from_count(count, limit)
            }
            Self::Diagnosis(diagnosis) => match diagnosis.verdict {
                Verdict::Unique(_) => Finding::Unique,
                Verdict::Multiple(..) => Finding::Multiple,
                Verdict::Unsolvable => Finding::Unsolvable,
            },
            Self::Candidates(cells) if cells.iter().any(|set| set.len() > 1) => Finding::Multiple,
            Self::Spare(Spare { gave_up: Some(_), .. }) => Finding::Timeout,
            Self::Candidates(_) | Self::Spare(_) | Self::Rating(_) | Self::Itself(_) => {
                Finding::Unique
            }
        }
    }

    #[inline(always)]
    pub fn solution(self) -> Option<&'a Grid> {
        match self {
            Self::Solution(solution, _) => Some(solution),
            Self::Searched { solution, .. } => solution,
            _ => None,
        }
    }
}

/// The word for a puzzle: its `status` in JSON, and often its whole line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
// An `Answer` is read a word at a time, and reading a word that was written as a byte stalls.
#[repr(usize)]
pub enum Finding {
    /// The question was not about its solutions.
    Done,
    Solved,
    Unique,
    Multiple,
    Unsolvable,
    Timeout,
    Invalid,
    /// The program in another language failed.
    Fault,
}

impl Finding {
    /// What follows from `count` solutions, where the search stopped at `limit`.
    pub fn from_count(count: u64, limit: u64) -> Self {
        match count {
            0 => Self::Unsolvable,
            1 if limit == 1 => Self::Solved,
            1 => Self::Unique,
            _ => Self::Multiple,
        }
    }

    #[inline]
    pub fn word(self) -> &'static str {
        match self {
            Self::Done => "done",
            Self::Solved => "solved",
            Self::Unique => "unique",
            Self::Multiple => "multiple",
            Self::Unsolvable => "unsolvable",
            Self::Timeout => "timeout",
            Self::Invalid => "invalid",
            Self::Fault => "error",
        }
    }

    #[inline]
    pub fn sentence(self) -> &'static str {
        match self {
            Self::Done => "Done.",
            Self::Solved => "Solved.",
            Self::Unique => "Unique: this puzzle has exactly one solution.",
            Self::Multiple => "Multiple: this puzzle has more than one solution.",
            Self::Unsolvable => "Unsolvable: this puzzle has no solution.",
            Self::Timeout => "Timeout: the time ran out before an answer was found.",
            Self::Invalid => "Invalid: this puzzle could not be read, or was refused.",
            Self::Fault => "Error: the solver failed, which says nothing about the puzzle.",
        }
    }

    #[inline]
    pub fn status(self) -> Status {
        match self {
            Self::Done | Self::Solved | Self::Unique | Self::Multiple => Status::Fine,
            Self::Unsolvable => Status::Unsolvable,
            Self::Invalid | Self::Fault => Status::BadInput,
            Self::Timeout => Status::GaveUp,
        }
    }
}

/// The symbols to write `grid` in: those of `--symbols`, or else its own.
#[inline]
pub fn symbols_for<'a>(chosen: &'a Option<Symbols>, grid: &'a Grid) -> &'a Symbols {
    chosen.as_ref().unwrap_or(grid.symbols())
}

/// Whether a player has added anything that could be wrong.
pub fn is_in_play(puzzle: &Puzzle) -> bool {
    puzzle.entries().is_some() || puzzle.pencil_marks().is_some() || puzzle.progress().is_some()
}
