//! Printing books.

use ninefold_bindings::Layout;
use wasm_bindgen::prelude::wasm_bindgen;

use super::request::{self, Batch, warn};
use crate::failure::{Failure, each};

/// The bytes of an SVG picture, or else of a PDF.
#[wasm_bindgen]
pub fn book(puzzles: &str, options: &str, layout: &str, is_svg: bool) -> Result<Vec<u8>, Failure> {
    let Batch { puzzles, mut solver, .. } = Batch::parse(puzzles, options, 0)?;
    let mut printing = request::parse::<Layout>("options", layout)?.start(puzzles.len())?;
    each(0, puzzles, |puzzle| Ok(printing.add(&mut solver, puzzle)?))?;
    let (bytes, warnings) = printing.finish(is_svg);
    warnings.iter().for_each(|warning| warn(&format!("ninefold: {warning}")));
    Ok(bytes)
}
