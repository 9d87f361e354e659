//! One block of an input, and the one place where its errors and notes are put into words.

use std::collections::HashMap;
use std::fmt::Display;
use std::io::{self, Read};
use std::sync::Arc;

use ninefold::Puzzle;
use ninefold::format::{Batch, Block, Entry, Guess, Note, ParseError, Reader, Record};

const UNREAD_RULES: &str =
    "the puzzle has drawings or scripts that may be rules; the verdict leaves them out";

/// Is told what a portion holds, in order. Every message starts with its place.
pub trait Listener {
    fn puzzle(&mut self, portion: &Portion, entry: Entry<'_>);

    /// Comes before each puzzle or error, and can look up the record that holds it.
    fn record<'a>(&mut self, _: impl FnOnce() -> Option<Record<'a>>) {}

    /// Stands in the place of a puzzle.
    fn unreadable(&mut self, portion: &Portion, error: &ParseError, message: &dyn Display);

    /// Comes just before the puzzle that it is about.
    fn guess(&mut self, guess: Guess, message: &dyn Display);

    /// Whether a second grid in a record is expected, and needs no note.
    fn expects_answers(&self) -> bool {
        false
    }

    /// Any other remark.
    fn note(&mut self, message: &dyn Display);
}

/// Filling the same one again and again saves allocations.
#[derive(Default)]
pub struct Portion {
    input: Arc<str>,
    has_lines: bool,
    block: Block,
    batch: Batch,
    holds: Holds,
}

#[derive(Default)]
enum Holds {
    #[default]
    Block,
    Note(String),
    Failure(io::Error),
}

impl Portion {
    /// Takes the next block of `reader`, or its failure. Returns `false` at its end.
    pub(super) fn fill(
        &mut self,
        input: &Arc<str>,
        has_lines: bool,
        reader: &mut Reader<impl Read>,
    ) -> bool {
        let outcome = reader.read_block(&mut self.block);
        let has_ended = matches!(outcome, Ok(false));
        (self.input, self.has_lines) = (input.clone(), has_lines);
        self.holds = outcome.map_or_else(Holds::Failure, |_| Holds::Block);
        !has_ended
    }

    pub(super) fn fail(&mut self, input: Arc<str>, error: io::Error) {
        (self.input, self.holds) = (input, Holds::Failure(error));
    }

    pub(super) fn note(&mut self, input: Arc<str>, note: String) {
        (self.input, self.holds) = (input, Holds::Note(note));
    }

    /// Finds the puzzles. An error says why the input could not be read to its end.
    pub fn parse(&mut self) -> Result<(), String> {
        match &self.holds {
            Holds::Block => {
                self.block.parse(&mut self.batch).map_err(|error| self.failure(&error))?;
            }
            Holds::Note(_) => self.batch = Batch::new(),
            Holds::Failure(error) => return Err(self.failure(error)),
        }
        Ok(())
    }

    fn failure(&self, error: &io::Error) -> String {
        format!("{}: {error}", self.input)
    }

    /// What messages call its input.
    pub fn input(&self) -> &Arc<str> {
        &self.input
    }

    pub fn place(&self, entry: Entry<'_>) -> String {
        if self.has_lines {
            format!("{}, line {}", self.input, entry.line())
        } else {
            self.input.to_string()
        }
    }

    /// The puzzles that could be read, side by side.
    pub fn puzzles(&self) -> &[Puzzle] {
        self.batch.puzzles()
    }

    /// The same in order, with `None` in the place of each that could not.
    pub fn entries(&self) -> impl Iterator<Item = Option<&Puzzle>> {
        self.batch.entries().map(|entry| entry.ok().map(Entry::puzzle))
    }

    #[inline]
    pub fn tell(&self, listener: &mut impl Listener) {
        if let Holds::Note(note) = &self.holds {
            listener.note(&format_args!("{}: note: {note}", self.input));
        }
        if !self.batch.notes().is_empty() {
            self.tell_notes(listener);
        }
        for (index, entry) in self.batch.entries().enumerate() {
            listener.record(|| self.batch.record(index));
            match entry {
                Ok(entry) => {
                    if entry.guesses().next().is_some() {
                        self.tell_guesses(entry, listener);
                    }
                    if entry.puzzle().has_unread_rules() {
                        listener.note(&format_args!("{}: note: {UNREAD_RULES}", self.place(entry)));
                    }
                    listener.puzzle(self, entry);
                }
                Err(error) => {
                    listener.unreadable(self, error, &format_args!("{}, {error}", self.input));
                }
            }
        }
    }

    /// A note that is made again and again, as for every record of a data set, is told once.
    #[cold]
    fn tell_notes(&self, listener: &mut impl Listener) {
        let mut repeats = HashMap::new();
        let mut firsts = Vec::new();
        // That note stands beside each verdict instead.
        let has_unread_rules = self.puzzles().iter().any(Puzzle::has_unread_rules);
        let expects_answers = listener.expects_answers();
        let is_told = |note: &&Note| {
            !(has_unread_rules && note.is_about_unread_rules()
                || expects_answers && note.is_about_another_grid())
        };
        for note in self.batch.notes().iter().filter(is_told) {
            let count =
                repeats.entry(note.to_string()).and_modify(|count| *count += 1).or_insert(0);
            firsts.extend((*count == 0).then_some(note));
        }
        for note in firsts {
            let again = match repeats[&note.to_string()] {
                0 => String::new(),
                count => format!(" (and {count} more like it)"),
            };
            listener.note(&format_args!(
                "{}, line {}: note: {note}{again}",
                self.input,
                note.line()
            ));
        }
    }

    #[cold]
    fn tell_guesses(&self, entry: Entry<'_>, listener: &mut impl Listener) {
        let (input, line) = (&self.input, entry.line());
        for guess in entry.guesses() {
            let option = match guess {
                Guess::Hexadecimal => "--input-symbols",
                Guess::WideBoxes | Guess::OtherSize => "--box",
                _ => "--from",
            };
            let message = format_args!("{input}, line {line}: note: {guess}; {option} says which");
            listener.guess(guess, &message);
        }
    }
}
