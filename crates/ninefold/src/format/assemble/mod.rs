//! Puts lines together into puzzles.
//!
//! Whatever spans lines is read by looking ahead in [`lines::Lines`]. If those run out first, the
//! reading starts again at the same place once more have come, so no half-read grid is ever kept.

mod assembler;
mod attempt;
mod grid;
mod joined;
pub mod lines;
mod margin;
pub mod regions;
pub mod solutions;

pub use assembler::Assembler;
