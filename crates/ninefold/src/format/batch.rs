//! The puzzles of one block.

use std::fmt;
use std::sync::OnceLock;

use super::error::ParseError;
use super::fields::Columns;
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
    records: Records,
}

/// The lines of a data set. They are found only when one is asked for.
#[derive(Clone, Debug, Default)]
struct Records {
    columns: Option<Columns>,
    text: Vec<u8>,
    lines_before: u64,
    line_ends: OnceLock<Vec<usize>>,
}

impl Records {
    fn on(&self, line: u64) -> Option<Record<'_>> {
        let Self { columns, text, lines_before, line_ends } = self;
        let Columns { header, delimiter, .. } = columns.as_ref()?;
        let ends = line_ends.get_or_init(|| memchr::memchr_iter(b'\n', text).collect());
        let index = usize::try_from(line.checked_sub(lines_before + 1)?).ok()?;
        let end = *ends.get(index)?;
        let text = &text[index.checked_sub(1).map_or(0, |before| ends[before] + 1)..end];
        let text = text.strip_suffix(b"\r").unwrap_or(text);
        Some(Record { header: header.as_deref().map(str::as_bytes), text, delimiter: *delimiter })
    }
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
            let entry = Entry {
                puzzle: self.puzzles.get(index)?,
                origin: self.origins.get(index)?,
                records: &self.records,
            };
            index += 1;
            Some(Ok(entry))
        })
    }

    /// The record that `error` is about, if it comes from a data set.
    pub fn record_of(&self, error: &ParseError) -> Option<Record<'_>> {
        self.records.on(error.line())
    }

    pub(super) fn clear(&mut self, capacity: usize) {
        self.puzzles.clear();
        self.origins.clear();
        self.errors.clear();
        self.records.columns = None;
        self.puzzles.reserve(capacity);
        self.origins.reserve(capacity);
    }

    /// Making the puzzle only once there is room for it saves a copy.
    #[inline(always)]
    pub(super) fn push(&mut self, puzzle: impl FnOnce() -> Puzzle, line: u64, guesses: Guesses) {
        self.puzzles.extend(std::iter::once_with(puzzle));
        self.origins.push((line, guesses));
    }

    pub(super) fn keep_records(&mut self, columns: &Columns, text: [&[u8]; 2], lines_before: u64) {
        let records = &mut self.records;
        (records.columns, records.lines_before) = (Some(columns.clone()), lines_before);
        records.text.clear();
        text.iter().for_each(|part| records.text.extend_from_slice(part));
        records.line_ends.take();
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
    records: &'a Records,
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
        if self.origin.1.may_span_lines { None } else { self.records.on(self.line()) }
    }

    /// What the text left open.
    #[inline]
    pub fn guesses(self) -> impl Iterator<Item = Guess> + use<> {
        let Guesses { hexadecimal, wide_boxes, other_size, .. } = self.origin.1;
        hexadecimal
            .then_some(Guess::Hexadecimal)
            .into_iter()
            .chain(wide_boxes.then_some(Guess::WideBoxes))
            .chain(other_size.then_some(Guess::OtherSize))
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
    /// A short line among 9×9 lines was read as a smaller puzzle, but may be a 9×9 cut short.
    OtherSize,
}

impl fmt::Display for Guess {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Hexadecimal => "neither 0 nor G occurs, so the symbols were read as 0-F, not 1-G",
            Self::OtherSize => "this line was read as a smaller puzzle, but may be a 9×9 cut short",
            Self::WideBoxes => "no borders show the boxes, so they were taken to be wide",
        })
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Guesses {
    pub hexadecimal: bool,
    pub wide_boxes: bool,
    pub other_size: bool,
    /// Whether its lines may lie in an earlier block, so that it has no record.
    pub may_span_lines: bool,
}
