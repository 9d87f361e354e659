//! A very fast Sudoku solver for grids from 4×4 to 64×64.

pub mod format;
mod grid;
mod solve;
#[cfg(test)]
mod testing;
#[cfg(test)]
mod textbook;
mod vector;

pub use grid::{Grid, GridError, Puzzle, Shape, Symbols};
pub use solve::{CancelToken, GaveUp, Solutions, Solver, Verdict};
