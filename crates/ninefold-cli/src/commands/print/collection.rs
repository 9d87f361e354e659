//! Reads all the puzzles of a book.

use std::fmt::Display;

use ninefold::format::{Entry, Guess, ParseError};
use ninefold::print::{Book, Item, PrintError};
use ninefold::{Puzzle, Symbols};

use super::headings::headings;
use crate::input::{self, Input, Inputs, Listener, Portion};
use crate::options::Reading;
use crate::status::{Failure, Status};
use crate::terminal::say;

pub struct Collection {
    pub puzzles: Vec<Puzzle>,
    /// Where each puzzle came from.
    pub places: Vec<String>,
    /// For each input that has puzzles, where they start and what their section would be called.
    pub headings: Vec<(usize, String)>,
    pub status: Status,
    symbols: Option<Symbols>,
    rejected: usize,
    guesses: Vec<Guess>,
    /// It refuses too many puzzles before any time goes into solving them.
    trial: Result<Book, Failure>,
}

impl Collection {
    pub fn read(
        inputs: Vec<Input>,
        reading: &Reading,
        symbols: Option<Symbols>,
    ) -> Result<Self, Failure> {
        let mut all = Self {
            puzzles: Vec::new(),
            places: Vec::new(),
            headings: Vec::new(),
            status: Status::Fine,
            symbols,
            rejected: 0,
            guesses: Vec::new(),
            trial: Ok(Book::new()),
        };
        let mut portion = Portion::default();
        let headings = headings(&inputs);
        for (input, heading) in inputs.into_iter().zip(headings) {
            let (name, before) = (input.name(), all.puzzles.len() + all.rejected);
            let (start, is_file) = (all.puzzles.len(), matches!(input, Input::File(_)));
            let mut input = Inputs::new(vec![input], reading.clone(), 1);
            while input.read(&mut portion) {
                portion.parse().map_err(Failure::Puzzle)?;
                portion.tell(&mut all);
                all.trial = Ok(all.trial?);
            }
            if all.puzzles.len() + all.rejected == before {
                all.reject(format_args!("{name}: there is no puzzle"));
            }
            let is_new = is_file || all.headings.last().is_none_or(|it| it.1 != heading);
            if all.puzzles.len() > start && is_new {
                all.headings.push((start, heading));
            }
        }
        if all.puzzles.is_empty() {
            return Err(Failure::Puzzle("there is nothing to print".into()));
        }
        Ok(all)
    }

    fn reject(&mut self, message: impl Display) {
        self.tell(message);
        self.rejected += 1;
        self.status = Status::BadInput;
    }

    /// Once the book is refused, that is all there is to say.
    fn tell(&self, message: impl Display) {
        if self.trial.is_ok() {
            say(message);
        }
    }
}

impl Listener for Collection {
    fn puzzle(&mut self, portion: &Portion, entry: Entry<'_>) {
        let (place, mut puzzle) = (portion.place(entry), entry.puzzle().clone());
        if let Some(symbols) = &self.symbols {
            puzzle = match puzzle.with_symbols(symbols.clone()) {
                Ok(puzzle) => puzzle,
                Err(error) => return self.reject(format_args!("{place}: {error}")),
            };
        }
        if let Ok(trial) = &mut self.trial
            && let Err(error) = trial.add(Item::new(puzzle.clone()))
        {
            self.trial = Err(refused(&place)(error));
        }
        self.puzzles.push(puzzle);
        self.places.push(place);
    }

    fn unreadable(&mut self, _: &Portion, error: &ParseError, message: &dyn Display) {
        self.reject(format_args!("{message}{}", input::pointer(error)));
    }

    fn note(&mut self, message: &dyn Display) {
        self.tell(message);
    }

    fn guess(&mut self, guess: Guess, message: &dyn Display) {
        if !self.guesses.contains(&guess) {
            self.guesses.push(guess);
            self.tell(message);
        }
    }
}

pub fn refused(place: &str) -> impl Fn(PrintError) -> Failure {
    move |error| Failure::Puzzle(format!("{place}: {error}"))
}
