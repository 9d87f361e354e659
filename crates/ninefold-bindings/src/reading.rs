//! Puzzles from text, files and digits, with the options that settle a guess or add rules.

use std::io::Read;

use ninefold::data::{self, PuzzleData};
use ninefold::format::{Format, ReadError, Reader, read_plain_line};
use ninefold::{GridError, Puzzle, Rule, Shape, Symbols};

use crate::{Invalid, by_name, left_out, object};

/// What the caller has said about the input. Each part that is set takes the place of a guess.
#[derive(Clone, Debug, Default)]
pub struct Reading {
    shape: Option<Shape>,
    symbols: Option<Symbols>,
    format: Option<Format>,
    /// These are added to each puzzle's own.
    rules: Vec<Rule>,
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
            shape: boxes.map(Shape::from_box).transpose()?,
            symbols: symbols.map(data::symbols).transpose()?,
            format: format
                .map(|name| by_name("format", name, Format::ALL, Format::name))
                .transpose()?,
            rules: Vec::new(),
        })
    }

    /// This reading, with the rules of these texts for every puzzle.
    ///
    /// # Errors
    /// If a text is no rule.
    pub fn with_rules(mut self, texts: &[String]) -> Result<Self, Invalid> {
        for text in texts {
            self.rules.push(text.parse()?);
        }
        // A grid of a prime side is only read when it is expected.
        let jigsaw = self.rules.iter().find(|rule| rule.name() == "jigsaw");
        let of_jigsaw =
            jigsaw.and_then(|rule| Shape::from_box([1, rule.numbers().len().isqrt()]).ok());
        self.shape = self.shape.or(of_jigsaw);
        Ok(self)
    }

    /// Whether it adds rules, so that bare digits are not the whole puzzle.
    #[inline]
    pub fn has_rules(&self) -> bool {
        !self.rules.is_empty()
    }

    /// `puzzle` with the added rules that it lacks.
    ///
    /// # Errors
    /// If one does not fit its grid.
    #[inline]
    pub fn ruled(&self, puzzle: Puzzle) -> Result<Puzzle, GridError> {
        if self.has_rules() { puzzle.with_missing_rules(&self.rules) } else { Ok(puzzle) }
    }

    /// The shape of a grid with `side` rows, unless the caller has stated another.
    ///
    /// # Errors
    /// If there is none.
    pub fn shape(&self, side: usize) -> Result<Shape, GridError> {
        match self.shape {
            Some(shape) => Ok(shape),
            None if self.rules.iter().any(|r| r.name() == "no-boxes") => Shape::from_any_side(side),
            None => Shape::from_side(side),
        }
    }

    /// The only puzzle in `text`, in any layout.
    ///
    /// # Errors
    /// If it is malformed, or there are none or several.
    #[inline]
    pub fn text(&self, text: &str) -> Result<Puzzle, Invalid> {
        if self.shape.is_none() && self.symbols.is_none() && self.format.is_none() {
            return Ok(self.ruled(text.parse()?)?);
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

    /// The puzzle that has a cell for each character. It needs far less code than [`text`](Self::text).
    ///
    /// # Errors
    /// If it is malformed, or has any other layout.
    pub fn plain_line(&self, text: &str) -> Result<Puzzle, Invalid> {
        let read = read_plain_line(text, self.shape, self.symbols.clone());
        Ok(read.ok_or_else(|| left_out("text other than one line of cells"))??)
    }

    /// The puzzle with these digits in reading order.
    ///
    /// # Errors
    /// If their number makes no grid, or one is too large.
    pub fn digits(&self, digits: &[u8]) -> Result<Puzzle, Invalid> {
        let (cells, side) = (digits.len(), digits.len().isqrt());
        if self.shape.is_none() && side * side != cells {
            return Err(Invalid(format!("{cells} cells do not make a square grid")));
        }
        self.finished(Puzzle::new(self.shape(side)?, digits)?)
    }

    /// The puzzle in `data`. What the caller has said overrides its box and its symbols.
    ///
    /// # Errors
    /// If its parts do not fit together, or it has an unknown key that could be a rule.
    pub fn object(&self, data: &PuzzleData) -> Result<Puzzle, Invalid> {
        object::refuse_unknown_keys(data)?;
        self.finished(data.to_puzzle(self.shape)?)
    }

    fn finished(&self, puzzle: Puzzle) -> Result<Puzzle, Invalid> {
        let puzzle = self.ruled(puzzle)?;
        let Some(symbols) = &self.symbols else { return Ok(puzzle) };
        Ok(puzzle.with_symbols(symbols.clone())?)
    }

    /// The puzzle with these rows.
    ///
    /// # Errors
    /// If they make no grid, or a digit is too large.
    pub fn rows(&self, rows: &[Vec<u8>]) -> Result<Puzzle, Invalid> {
        let is_square = rows.iter().all(|row| row.len() == rows.len());
        if is_square {
            return self.digits(&rows.concat());
        }
        // The library names the row at fault.
        self.digits(Puzzle::from_rows(rows)?.givens().digits())
    }

    /// Every puzzle in `source`, in constant memory. A malformed one is an error in its place.
    pub fn stream<R: Read>(
        &self,
        source: R,
    ) -> impl Iterator<Item = Result<Found, ReadError>> + use<R> {
        let mut reader = Reader::new(source).rules(&self.rules);
        if let Some(shape) = self.shape {
            reader = reader.shape(shape);
        }
        if let Some(symbols) = &self.symbols {
            reader = reader.symbols(symbols.clone());
        }
        if let Some(format) = self.format {
            reader = reader.format(format);
        }
        reader.entries(|entry, notes| Found {
            puzzle: entry.puzzle().clone(),
            line: entry.line(),
            notes: notes.iter().map(ToString::to_string).collect(),
        })
    }
}
