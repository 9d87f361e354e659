//! What was read from one stretch of the input.

use std::sync::Arc;

use super::error::{Cause, ParseError};
use super::note::{Guess, Guesses, Note};
use crate::grid::{ClassicDigits, Grid, Puzzle, Rule, Symbols};

/// A puzzle, the line where it starts, and what had to be guessed.
#[derive(Clone, Debug)]
pub struct Found {
    pub puzzle: Puzzle,
    pub line: u64,
    pub guesses: Guesses,
}

impl Found {
    #[inline(always)]
    pub fn classic(digits: ClassicDigits, line: u64) -> Self {
        let puzzle = Grid::classic(digits, Symbols::DIGITS).into();
        Self { puzzle, line, guesses: Guesses::default() }
    }
}

/// What text that was meant as a puzzle comes to.
pub type Outcome = Result<Found, ParseError>;

/// What a block holds: its puzzles side by side, as the batch calls of a solver take them, and
/// the errors and notes between them.
#[derive(Clone, Debug, Default)]
pub struct Batch {
    puzzles: Vec<Puzzle>,
    /// For each puzzle, its line and what was guessed.
    origins: Vec<(u64, Guesses)>,
    /// Each error with the number of puzzles before it.
    errors: Vec<(usize, ParseError)>,
    pub(in crate::format) notes: Vec<Note>,
    pub(in crate::format) records: Records,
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

    /// What was noticed beside the entries.
    pub fn notes(&self) -> &[Note] {
        &self.notes
    }

    /// The record of the entry with this place in [`entries`](Self::entries), if the reader has
    /// kept one.
    #[inline]
    pub fn record(&self, index: usize) -> Option<Record<'_>> {
        let Records { table, text, ends } = &self.records;
        let [middle, end] = *ends.get(index)?;
        let start = index.checked_sub(1).map_or(0, |before| ends[before][1]);
        let (fields, surplus) = (&text[start..middle], &text[middle..end]);
        (start < end).then_some(Record { table: table.as_ref(), fields, surplus })
    }

    pub(in crate::format) fn len(&self) -> usize {
        self.puzzles.len() + self.errors.len()
    }

    pub(in crate::format) fn clear(&mut self) {
        self.puzzles.clear();
        self.origins.clear();
        self.errors.clear();
        self.notes.clear();
        self.records.text.clear();
        self.records.ends.clear();
    }

    /// Room for `puzzles` more. Growing by steps would copy them, and touch twice the memory.
    pub(in crate::format) fn reserve(&mut self, puzzles: usize) {
        self.puzzles.reserve(puzzles);
        self.origins.reserve(puzzles);
    }

    pub(in crate::format) fn push(&mut self, outcome: Outcome) {
        match outcome {
            Ok(Found { puzzle, line, mut guesses }) => {
                if !puzzle.has_boxes() {
                    guesses = guesses.without(Guess::WideBoxes);
                }
                self.puzzles.push(puzzle);
                self.origins.push((line, guesses));
            }
            Err(error) => self.errors.push((self.puzzles.len(), error)),
        }
    }

    /// Making the puzzle only once there is room for it saves a copy.
    #[inline(always)]
    pub(in crate::format) fn push_classic(
        &mut self,
        digits: impl FnOnce() -> ClassicDigits,
        line: u64,
    ) {
        self.puzzles.extend(std::iter::once_with(|| Found::classic(digits(), line).puzzle));
        self.origins.push((line, Guesses::default()));
    }

    pub(in crate::format) fn outcomes(&self) -> impl Iterator<Item = Outcome> {
        self.entries().map(|entry| match entry {
            Ok(Entry { puzzle, origin: &(line, guesses) }) => {
                Ok(Found { puzzle: puzzle.clone(), line, guesses })
            }
            Err(error) => Err(error.clone()),
        })
    }

    /// Gives every puzzle the `rules` that it lacks. One that they do not fit becomes an error.
    pub(in crate::format) fn add_rules(&mut self, rules: &[Rule]) {
        let add = |Found { puzzle, line, guesses }| {
            let puzzle = Puzzle::with_missing_rules(puzzle, rules);
            let puzzle = puzzle.map_err(|why| Cause::AddedRule(why).at(line, 1));
            Ok(Found { puzzle: puzzle?, line, guesses })
        };
        let outcomes = Vec::from_iter(self.outcomes().map(|outcome| outcome.and_then(add)));
        (self.puzzles, self.origins, self.errors) = Default::default();
        outcomes.into_iter().for_each(|outcome| self.push(outcome));
        self.notes.retain(|note| !note.says_that_rules_are_classic());
    }

    /// Drops the notes that call the rules classic, as far as they are about the next puzzle.
    pub(in crate::format) fn forget_mentioned_rules(&mut self) {
        let last = self.origins.last().map_or(0, |origin| origin.0);
        let first = self.notes.iter().rposition(|note| note.line() <= last).map_or(0, |at| at + 1);
        self.notes.extract_if(first.., |note| note.says_that_rules_are_classic()).for_each(drop);
    }

    pub(in crate::format) fn errors_mut(
        &mut self,
    ) -> impl DoubleEndedIterator<Item = &mut ParseError> {
        self.errors.iter_mut().map(|(_, error)| error)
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

    /// What the text left open.
    #[inline]
    pub fn guesses(self) -> impl Iterator<Item = Guess> + use<> {
        self.origin.1.iter()
    }
}

/// Which records a reader keeps.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Keep {
    /// None.
    #[default]
    Nothing,
    /// Those of a CSV data set.
    Tables,
    /// Also any other line that holds a whole puzzle, such as one of JSON Lines.
    Lines,
}

/// A record for each entry, end to end. One that is empty stands for none.
#[derive(Clone, Debug, Default)]
pub struct Records {
    pub table: Option<Arc<Table>>,
    pub text: Vec<u8>,
    /// Where the two parts of each record end.
    pub ends: Vec<[usize; 2]>,
}

/// What the records of a CSV data set share.
#[derive(Debug, PartialEq, Eq)]
pub struct Table {
    /// The line that names the columns, without its line end.
    pub header: Option<Vec<u8>>,
    /// The names in it.
    pub names: Vec<String>,
    /// What stands between fields.
    pub delimiter: u8,
}

/// A puzzle's record, as it was written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Record<'a> {
    /// `None` for a line that is no CSV.
    pub table: Option<&'a Arc<Table>>,
    /// That line, or a field for each of the header's names. A new column goes after these.
    pub fields: &'a [u8],
    /// The fields that the header has no name for, each after a delimiter.
    pub surplus: &'a [u8],
}
