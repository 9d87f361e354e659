//! Printing books.

use ninefold::print::{Book, Item, Paper};
use ninefold::{Puzzle, Solver, Verdict};
use ninefold_bindings::{Invalid, by_name};
use serde::Deserialize;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::failure::{Failure, each};
use crate::request::{self, Batch};

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Layout {
    title: Option<String>,
    paper: Option<String>,
    per_page: Option<usize>,
    solutions: Option<bool>,
    levels: Option<bool>,
}

impl Layout {
    fn empty_book(&self) -> Result<Book, Failure> {
        let name_of = |paper| if paper == Paper::A4 { "a4" } else { "letter" };
        let paper = self.paper.as_deref().unwrap_or("a4");
        let mut book =
            Book::new().paper(by_name("paper", paper, &[Paper::A4, Paper::Letter], name_of)?);
        if let Some(per_page) = self.per_page {
            book = book.per_page(per_page).map_err(Failure::invalid)?;
        }
        book.title(self.title.as_deref().unwrap_or("")).map_err(Failure::invalid)
    }

    fn item(&self, solver: &mut Solver, puzzle: Puzzle) -> Result<Item, Failure> {
        let mut item = Item::new(puzzle.clone());
        if self.solutions != Some(false)
            && let Verdict::Unique(solution) = solver.check(&puzzle)?
        {
            item = item.solution(solution).map_err(Failure::invalid)?;
        }
        Ok(if self.levels == Some(false) { item } else { item.rated(solver)? })
    }
}

fn book(puzzles: &str, options: &str, layout: &str) -> Result<Book, Failure> {
    let Batch { puzzles, mut solver, .. } = Batch::parse(puzzles, options, 0)?;
    let layout: Layout = request::parse("options", layout)?;
    if puzzles.is_empty() {
        return Err(Invalid("puzzles: a book needs a puzzle".into()).into());
    }
    let mut book = layout.empty_book()?;
    each(0, puzzles, |puzzle| {
        book.add(layout.item(&mut solver, puzzle)?).map_err(Failure::invalid)
    })?;
    Ok(book)
}

#[wasm_bindgen]
pub fn to_pdf(puzzles: &str, options: &str, layout: &str) -> Result<Vec<u8>, Failure> {
    Ok(book(puzzles, options, layout)?.to_pdf())
}

#[wasm_bindgen]
pub fn to_svg(puzzles: &str, options: &str, layout: &str) -> Result<String, Failure> {
    Ok(book(puzzles, options, layout)?.to_svg())
}
