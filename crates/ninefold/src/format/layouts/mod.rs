//! The named formats, each with its reading and its writing.

mod capacity;
pub mod csv;
pub mod dimacs;
mod grids;
mod hodoku;
pub mod json;
mod marks;
pub mod opensudoku;
mod simple_sudoku;
mod solo;
pub mod text;
pub mod tree;
pub mod variants;
pub mod writer;

pub use capacity::Loss;
#[cfg(test)]
pub use capacity::has_punctuation;
