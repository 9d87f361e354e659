//! Printing books.

use ninefold::print::Book;
use ninefold_bindings::{Invalid, Layout};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::failure::{Failure, each};
use crate::request::{self, Batch};

fn book(puzzles: &str, options: &str, layout: &str) -> Result<Book, Failure> {
    let Batch { puzzles, mut solver, .. } = Batch::parse(puzzles, options, 0)?;
    let layout: Layout = request::parse("options", layout)?;
    if puzzles.is_empty() {
        return Err(Invalid("puzzles: a book needs a puzzle".into()).into());
    }
    let mut book = layout.empty_book()?;
    each(0, puzzles, |puzzle| Ok(layout.add(&mut book, &mut solver, puzzle)?))?;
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
