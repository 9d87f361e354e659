//! Puzzle books.

use ninefold::print::{Book, Item};
use ninefold::{Puzzle, Solver, Verdict};
use serde::Deserialize;

#[cfg(feature = "publish")]
use crate::design::Design;
use crate::{Invalid, Unanswered};

/// The options of a book.
#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Layout {
    title: Option<String>,
    paper: Option<String>,
    per_page: Option<usize>,
    solutions: Option<bool>,
    levels: Option<bool>,
    #[cfg(feature = "publish")]
    design: Design,
    #[cfg(not(feature = "publish"))]
    design: serde_json::Value,
}

/// A book that is taking its puzzles.
pub struct Printing {
    layout: Layout,
    /// So far.
    pub book: Book,
    #[cfg(feature = "publish")]
    puzzles: Vec<Puzzle>,
}

impl Layout {
    /// Starts a book of so many `puzzles`.
    ///
    /// # Errors
    /// If an option makes no sense.
    pub fn start(self, puzzles: usize) -> Result<Printing, Invalid> {
        if puzzles == 0 {
            return Err(Invalid("puzzles: a book needs a puzzle".into()));
        }
        let mut book = self.designed(puzzles)?.title(self.title.as_deref().unwrap_or(""))?;
        if let Some(per_page) = self.per_page {
            book = book.per_page(per_page)?;
        }
        Ok(Printing {
            layout: self,
            book,
            #[cfg(feature = "publish")]
            puzzles: Vec::new(),
        })
    }

    #[cfg(feature = "publish")]
    fn designed(&self, puzzles: usize) -> Result<Book, Invalid> {
        let trim = self.paper.as_deref().unwrap_or("a4").parse();
        let trim = trim.map_err(|why| Invalid(format!("paper: {why}")))?;
        self.design.empty_book(puzzles).map(|book| book.trim(trim))
    }

    #[cfg(not(feature = "publish"))]
    fn designed(&self, _: usize) -> Result<Book, Invalid> {
        use ninefold::print::Paper;

        if let Some(option) = self.design.as_object().and_then(|design| design.keys().next()) {
            return Err(crate::left_out(&format!("the option `{option}`")));
        }
        match &*self.paper.as_deref().unwrap_or("a4").to_ascii_lowercase() {
            "a4" => Ok(Book::new()),
            "letter" => Ok(Book::new().paper(Paper::Letter)),
            _ => Err(crate::left_out("paper other than a4 and letter")),
        }
    }
}

impl Printing {
    /// Adds `puzzle`, with its solution and its level if those are wanted.
    ///
    /// # Errors
    /// If the book is full, or the solver gives up.
    pub fn add(&mut self, solver: &mut Solver, puzzle: Puzzle) -> Result<(), Unanswered> {
        let mut item = Item::new(puzzle.clone());
        if self.layout.solutions != Some(false)
            && let Verdict::Unique(solution) = solver.check(&puzzle)?
        {
            item = item.solution(solution).map_err(Invalid::from)?;
        }
        let item = if self.layout.levels == Some(false) { item } else { item.rated(solver)? };
        #[cfg(feature = "publish")]
        {
            self.layout.design.start_section(&mut self.book, self.puzzles.len())?;
            self.puzzles.push(puzzle);
        }
        Ok(self.book.add(item).map_err(Invalid::from)?)
    }

    /// The book as an SVG picture, or else as a PDF, and what a publisher should know of it.
    pub fn finish(self, is_svg: bool) -> (Vec<u8>, Vec<String>) {
        let bytes = if is_svg { self.book.to_svg().into_bytes() } else { self.book.to_pdf() };
        #[cfg(feature = "publish")]
        let warnings = crate::design::warnings(&self.book, &self.puzzles, is_svg);
        #[cfg(not(feature = "publish"))]
        let warnings = Vec::new();
        (bytes, warnings)
    }
}
