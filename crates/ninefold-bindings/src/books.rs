//! Puzzle books.

use ninefold::print::{Book, Item, Paper};
use ninefold::{Puzzle, Solver, Verdict};
use serde::Deserialize;

use crate::{Invalid, Unanswered, by_name};

/// The options of a book.
#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Layout {
    title: Option<String>,
    paper: Option<String>,
    per_page: Option<usize>,
    solutions: Option<bool>,
    levels: Option<bool>,
}

impl Layout {
    /// # Errors
    /// If an option makes no sense.
    pub fn empty_book(&self) -> Result<Book, Invalid> {
        let name_of = |paper| if paper == Paper::A4 { "a4" } else { "letter" };
        let paper = self.paper.as_deref().unwrap_or("a4");
        let mut book =
            Book::new().paper(by_name("paper", paper, &[Paper::A4, Paper::Letter], name_of)?);
        if let Some(per_page) = self.per_page {
            book = book.per_page(per_page)?;
        }
        Ok(book.title(self.title.as_deref().unwrap_or(""))?)
    }

    /// Adds `puzzle`, with its solution and its level if those are wanted.
    ///
    /// # Errors
    /// If the book is full, or the solver gives up.
    pub fn add(
        &self,
        book: &mut Book,
        solver: &mut Solver,
        puzzle: Puzzle,
    ) -> Result<(), Unanswered> {
        let mut item = Item::new(puzzle.clone());
        if self.solutions != Some(false)
            && let Verdict::Unique(solution) = solver.check(&puzzle)?
        {
            item = item.solution(solution).map_err(Invalid::from)?;
        }
        let item = if self.levels == Some(false) { item } else { item.rated(solver)? };
        Ok(book.add(item).map_err(Invalid::from)?)
    }
}
