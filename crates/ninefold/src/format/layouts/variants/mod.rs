//! The strings and links in which other programs exchange variant puzzles.

mod draft;
mod fault;
mod fpuzzles;
mod iss;
mod json;
mod killers;
mod link;
mod lz;
mod paragraphs;
mod read;
mod recognise;
mod solo;
mod sudoku_maker;
mod sudokupad;
#[cfg(all(test, feature = "variants"))]
mod tests;
mod typed;

pub use fpuzzles::write::{write as write_fpuzzles, write_for_sudokupad};
pub use iss::write::write as write_iss;
pub use paragraphs::read as read_grid_with_rules;
pub use read::read;
pub use recognise::{has_puzzle, may_pass_for_cells};
pub use typed::{read as read_typed_rules, refuse_stray_rules};
