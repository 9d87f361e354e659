//! Puzzle books, as PDF or SVG.
//!
//! ```
//! use ninefold::Puzzle;
//! use ninefold::print::{Book, Item, Paper};
//!
//! let puzzle: Puzzle = "...3..4114..3...".parse()?;
//! let solution = puzzle.solve().unwrap();
//! let mut book = Book::new().title("For the train")?.paper(Paper::Letter);
//! book.add(Item::new(puzzle).solution(solution)?)?;
//! assert!(book.to_pdf().starts_with(b"%PDF"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod board;
mod figures;
mod font;
mod layout;
mod page;
mod pdf;
mod svg;

use std::collections::BTreeSet;

use crate::logic::{Level, rate_up_to};
use crate::solve::Session;
use crate::{GaveUp, Grid, Puzzle, Shape, Solver};

// A book is put together in memory.
const MAX_PUZZLES: usize = 10_000;
const MAX_CELLS: usize = 1_000_000;
/// A longer title would be too small to read.
const MAX_TITLE: usize = 500;

/// The size of a page, which is upright.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Paper {
    /// 210 × 297 mm.
    #[default]
    A4,
    /// 8.5 × 11 inches.
    Letter,
}

/// Why something cannot go into a book.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(transparent)]
pub struct PrintError(Cause);

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
enum Cause {
    #[error("a page holds 1, 2, 4 or 6 puzzles, not {0}")]
    PerPage(usize),
    #[error("a title has at most {MAX_TITLE} characters")]
    LongTitle,
    #[error("a book holds at most {MAX_PUZZLES} puzzles and {MAX_CELLS} cells")]
    Full,
    #[error("the grid does not solve the puzzle")]
    FalseSolution,
}

/// A puzzle, and what the book says about it.
#[derive(Clone, Debug)]
pub struct Item {
    puzzle: Puzzle,
    level: Option<Level>,
    solution: Option<Grid>,
}

impl Item {
    /// The puzzle without a level or a solution.
    pub fn new(puzzle: Puzzle) -> Self {
        Self { puzzle, level: None, solution: None }
    }

    /// Names `level` above the puzzle.
    pub fn level(self, level: Level) -> Self {
        Self { level: Some(level), ..self }
    }

    /// Names the level that [`Solver::rate`] finds, in far less time for a hard puzzle. A puzzle
    /// gets none unless it is classic and has one solution.
    ///
    /// # Errors
    /// If the solver gives up.
    pub fn rated(self, solver: &mut Solver) -> Result<Self, GaveUp> {
        let session = Session::new(solver);
        if self.puzzle.is_variant() || !session.is_unique(&self.puzzle)? {
            return Ok(Self { level: None, ..self });
        }
        // The slow techniques would only tell one extreme puzzle from another.
        let level = match rate_up_to(session, &self.puzzle, *Level::Expert.scores().end())? {
            Some((rating, _)) => rating.level(),
            None if self.puzzle.shape() == Shape::CLASSIC => Level::Extreme,
            // The techniques for other sizes end within this level.
            None => Level::Expert,
        };
        Ok(self.level(level))
    }

    /// Prints `solution` at the back.
    ///
    /// # Errors
    /// If it does not solve the puzzle.
    pub fn solution(self, solution: Grid) -> Result<Self, PrintError> {
        if !self.puzzle.is_solved_by(&solution) {
            return Err(PrintError(Cause::FalseSolution));
        }
        Ok(Self { solution: Some(solution), ..self })
    }
}

/// Numbered puzzles, followed by their solutions. It neither solves nor rates them.
#[derive(Clone, Debug, Default)]
pub struct Book {
    title: String,
    paper: Paper,
    per_page: Option<usize>,
    items: Vec<Item>,
    cells: usize,
}

impl Book {
    /// An empty book on A4, without a title.
    pub fn new() -> Self {
        Self::default()
    }

    /// Heads every page with `title`. Control characters become spaces.
    ///
    /// # Errors
    /// If it has more than 500 characters.
    pub fn title(self, title: &str) -> Result<Self, PrintError> {
        if title.chars().nth(MAX_TITLE).is_some() {
            return Err(PrintError(Cause::LongTitle));
        }
        Ok(Self { title: page::printable(title).trim().to_owned(), ..self })
    }

    /// Prints on `paper`.
    pub fn paper(self, paper: Paper) -> Self {
        Self { paper, ..self }
    }

    /// Puts `count` puzzles on a page. The default depends on their number and size.
    ///
    /// # Errors
    /// Unless it is 1, 2, 4 or 6.
    pub fn per_page(self, count: usize) -> Result<Self, PrintError> {
        match count {
            1 | 2 | 4 | 6 => Ok(Self { per_page: Some(count), ..self }),
            _ => Err(PrintError(Cause::PerPage(count))),
        }
    }

    /// Adds the next puzzle.
    ///
    /// # Errors
    /// If the book would have more than 10,000 puzzles or 1,000,000 cells.
    pub fn add(&mut self, item: Item) -> Result<(), PrintError> {
        let cells = self.cells + item.puzzle.shape().cell_count();
        if self.items.len() == MAX_PUZZLES || cells > MAX_CELLS {
            return Err(PrintError(Cause::Full));
        }
        self.cells = cells;
        self.items.push(item);
        Ok(())
    }

    /// The characters that the PDF's font lacks. In the title they show as `?` but stay text. A
    /// puzzle that has one among its symbols is printed with numbers.
    pub fn missing_from_pdf(&self) -> Vec<char> {
        let symbols = self.items.iter().flat_map(|item| board::symbols(&item.puzzle));
        let lacking = |text: String| text.chars().filter(|&c| font::code(c).is_none()).collect();
        let texts = symbols.chain([self.title.clone()]);
        let mut missing = BTreeSet::new();
        missing.extend(texts.flat_map::<Vec<char>, _>(lacking));
        missing.into_iter().collect()
    }

    /// The book as a PDF file.
    pub fn to_pdf(&self) -> Vec<u8> {
        pdf::write(self)
    }

    /// The book as one SVG picture, with its pages one below the other.
    pub fn to_svg(&self) -> String {
        svg::write(self)
    }
}
