//! Puzzles from text, files and digits, with the options that settle a guess.

use std::io::Read;

use ninefold::format::{Format, ReadError, Reader};
use ninefold::{Puzzle, Shape, Symbols};

use crate::{Invalid, Position, by_name, position};

/// What the caller has said about the input. Each part that is set takes the place of a guess.
#[derive(Clone, Debug, Default)]
pub struct Reading {
    shape: Option<Shape>,
    symbols: Option<Symbols>,
    format: Option<Format>,
}

/// A puzzle in a file.
#[derive(Clone, Debug)]
pub struct Found {
    /// The puzzle.
    pub puzzle: Puzzle,
    /// Where it starts, counted from 1.
    pub line: u64,
    /// A sentence for each guess that could change the answer.
    pub notes: Vec<String>,
}

impl Reading {
    /// `symbols` is an alphabet or `numbers`, and `format` the name of a [`Format`].
    ///
    /// # Errors
    /// If one of them makes no sense.
    pub fn new(
        boxes: Option<[usize; 2]>,
        symbols: Option<&str>,
        format: Option<&str>,
    ) -> Result<Self, Invalid> {
        Ok(Self {
            shape: boxes.map(|[rows, columns]| Shape::new(rows, columns)).transpose()?,
            symbols: symbols.map(position::symbols).transpose()?,
            format: format
                .map(|name| by_name("format", name, Format::ALL, Format::name))
                .transpose()?,
        })
    }

    /// The only puzzle in `text`, in any layout.
    ///
    /// # Errors
    /// If it is malformed, or there are none or several.
    #[inline]
    pub fn text(&self, text: &str) -> Result<Puzzle, Invalid> {
        if self.shape.is_none() && self.symbols.is_none() && self.format.is_none() {
            return Ok(text.parse()?);
        }
        let mut puzzles =
            self.stream(text.as_bytes()).map(|found| found.map_err(|e| Invalid(e.to_string())));
        let first = puzzles.next().ok_or_else(|| Invalid("no puzzle found".into()))??;
        match puzzles.next().transpose()? {
            None => Ok(first.puzzle),
            Some(Found { line, .. }) => Err(Invalid(format!(
                "line {line}, column 1: a second puzzle starts here, where one was expected"
            ))),
        }
    }

    /// The puzzle with these digits in reading order.
    ///
    /// # Errors
    /// If their number makes no grid, or one is too large.
    pub fn digits(&self, digits: &[u8]) -> Result<Puzzle, Invalid> {
        self.position(Position { givens: digits.into(), ..Position::default() })
    }

    /// The puzzle in `position`. What the caller has said overrides its box and its symbols.
    ///
    /// # Errors
    /// If its parts do not fit together.
    pub fn position(&self, mut position: Position) -> Result<Puzzle, Invalid> {
        if let Some(shape) = self.shape {
            position.boxes = Some([shape.box_rows(), shape.box_columns()]);
            if let Some(progress) = &mut position.progress {
                progress.boxes = position.boxes;
            }
        }
        let puzzle = Puzzle::try_from(&position)?;
        Ok(self.symbols.iter().cloned().try_fold(puzzle, Puzzle::with_symbols)?)
    }

    /// The puzzle with these rows.
    ///
    /// # Errors
    /// If they make no grid, or a digit is too large.
    pub fn rows(&self, rows: &[Vec<u8>]) -> Result<Puzzle, Invalid> {
        self.digits(Puzzle::from_rows(rows)?.givens().digits())
    }

    /// Every puzzle in `source`, in constant memory. A malformed one is an error in its place.
    pub fn stream<R: Read>(
        &self,
        source: R,
    ) -> impl Iterator<Item = Result<Found, ReadError>> + use<R> {
        let reader = self.shape.into_iter().fold(Reader::new(source), Reader::shape);
        let reader = self.symbols.iter().cloned().fold(reader, Reader::symbols);
        self.format.into_iter().fold(reader, Reader::format).entries(|entry| Found {
            puzzle: entry.puzzle().clone(),
            line: entry.line(),
            notes: entry.guesses().map(|guess| guess.to_string()).collect(),
        })
    }
}
