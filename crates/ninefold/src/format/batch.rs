//! The puzzles of one block.

use std::fmt;

use super::error::ParseError;
use crate::Puzzle;

/// What a [`Block`](super::Block) holds: its puzzles side by side, as the batch calls of
/// [`Solver`](crate::Solver) take them, and the errors between them.
#[derive(Clone, Debug, Default)]
pub struct Batch {
    puzzles: Vec<Puzzle>,
    /// For each puzzle, its line and what was guessed.
    origins: Vec<(u64, Guesses)>,
    /// Each error with the number of puzzles before it.
    errors: Vec<(usize, ParseError)>,
}

impl Batch {
    /// An empty batch. Filling the same one again and again saves allocations.
    pub fn new() -> Self {
        Self::default()
    }

    /// The puzzles that could be read, in order.
    pub fn puzzles(&self) -> &[Puzzle] {
        &self.puzzles
    }

    /// The puzzles and the errors together, in order.
    #[inline]
    pub fn entries(&self) -> impl Iterator<Item = Result<Entry<'_>, &ParseError>> {
        let (mut index, mut errors) = (0, &self.errors[..]);
        std::iter::from_fn(move || {
            if let [(before, error), rest @ ..] = errors
                && *before == index
            {
                errors = rest;
                return Some(Err(error));
            }
            let entry =
                Entry { puzzle: self.puzzles.get(index)?, origin: self.origins.get(index)? };
            index += 1;
            Some(Ok(entry))
        })
    }

    pub(super) fn clear(&mut self, capacity: usize) {
        self.puzzles.clear();
        self.origins.clear();
        self.errors.clear();
        self.puzzles.reserve(capacity);
        self.origins.reserve(capacity);
    }

    /// Making the puzzle only once there is room for it saves a copy.
    #[inline(always)]
    pub(super) fn push(&mut self, puzzle: impl FnOnce() -> Puzzle, line: u64, guesses: Guesses) {
        self.puzzles.extend(std::iter::once_with(puzzle));
        self.origins.push((line, guesses));
    }

    pub(super) fn push_error(&mut self, error: ParseError) {
        self.errors.push((self.puzzles.len(), error));
    }
}

/// A puzzle of a [`Batch`], and how it was read.
#[derive(Clone, Copy, Debug)]
pub struct Entry<'a> {
    puzzle: &'a Puzzle,
    origin: &'a (u64, Guesses),
}

impl<'a> Entry<'a> {
    /// The puzzle.
    #[inline]
    pub fn puzzle(self) -> &'a Puzzle {
        self.puzzle
    }

    /// The line where the puzzle starts, counted from 1.
    #[inline]
    pub fn line(self) -> u64 {
        self.origin.0
    }

    /// The record that holds the puzzle, if it comes from a data set.
    pub fn record(self) -> Option<Record<'a>> {
        None
    }

    /// What the text left open.
    #[inline]
    pub fn guesses(self) -> impl Iterator<Item = Guess> + use<> {
        let Guesses { hexadecimal, wide_boxes } = self.origin.1;
        hexadecimal
            .then_some(Guess::Hexadecimal)
            .into_iter()
            .chain(wide_boxes.then_some(Guess::WideBoxes))
    }
}

/// A line of a data set, as it was written. No part has a line end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Record<'a> {
    /// The line that names the columns, if there is one.
    pub header: Option<&'a [u8]>,
    /// The line that holds the puzzle.
    pub text: &'a [u8],
    /// What sets the fields apart.
    pub delimiter: u8,
}

/// A choice that the reader made where the text allows two readings. It displays as a sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Guess {
    /// A 16×16 has neither `0` nor `G`. It was read as `0-F`, but may be `1-G`.
    Hexadecimal,
    /// No borders show the boxes. They were taken to be wide, such as 2×3, but may be tall.
    WideBoxes,
}

impl fmt::Display for Guess {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Hexadecimal => "neither 0 nor G occurs, so the symbols were read as 0-F, not 1-G",
            Self::WideBoxes => "no borders show the boxes, so they were taken to be wide",
        })
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Guesses {
    pub hexadecimal: bool,
    pub wide_boxes: bool,
}
