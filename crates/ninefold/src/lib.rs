//! A very fast Sudoku solver for grids from 4×4 to 64×64.
//!
//! ```
//! use ninefold::Puzzle;
//!
//! let puzzle: Puzzle = "...3..4114..3...".parse()?;
//! assert_eq!(puzzle.solve().unwrap().to_string(), "4123234114323214");
//! # Ok::<(), ninefold::format::ParseError>(())
//! ```
//!
//! - [`Puzzle`] is a board to be solved, and a [`Grid`] is a solution.
//! - [`Solver`] adds time limits, cancellation, counting, and batches, which are the fast way
//!   through many 9×9 puzzles.
//! - [`format`](mod@format) reads files of puzzles.
//! - [`diagnose`] tells why a puzzle has no solution, or several.
//! - [`logic`] gives hints, explains solutions and rates difficulty.
//! - [`generate`] makes new puzzles.
//! - [`print`](mod@print) makes puzzle books, as PDF or SVG.
//! - [`textbook`] is the plain search, for learning.
//!
//! `format`, `diagnose`, `logic`, `generate` and `print` are Cargo features, all on by default.
//! Without `format` a puzzle cannot be parsed: build it with [`Puzzle::from_rows`].

#![cfg_attr(
    not(all(feature = "diagnose", feature = "format", feature = "generate", feature = "print")),
    allow(dead_code, reason = "the core has helpers that only some features use")
)]

#[cfg(feature = "serde")]
#[doc(hidden)]
pub mod data;
#[cfg(test)]
mod derivation_tests;
#[cfg(feature = "diagnose")]
pub mod diagnose;
#[doc(hidden)]
pub mod draw;
#[cfg(feature = "format")]
pub mod format;
#[cfg(feature = "generate")]
pub mod generate;
mod grid;
#[cfg(feature = "logic")]
pub mod logic;
#[cfg(feature = "print")]
pub mod print;
mod solve;
mod sorting;
#[cfg(test)]
mod testing;
pub mod textbook;
mod vector;

pub use grid::{Cell, DigitSet, Grid, GridError, Puzzle, Rule, Shape, Symbols, Unit, Unsupported};
pub use solve::{CancelToken, GaveUp, Solutions, Solver, Spare, Verdict};

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct ReadmeExamples;
pub use solve::variant::{GUESSES, KNOBS};
