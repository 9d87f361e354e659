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
//! - A [`Rule`] makes a puzzle a [variant](#variants).
//! - [`Solver::candidates`] finds the digits that occur in some solution, and [`Solver::spare`] the
//!   givens and rules that could go.
//! - [`format`](mod@format) reads files of puzzles.
//! - [`diagnose`] tells why a puzzle has no solution, or several.
//! - [`logic`] gives hints, explains solutions and rates difficulty.
//! - [`generate`] makes new puzzles.
//! - [`collection`] finds equivalent puzzles, makes them, and grades answers.
//! - [`print`](mod@print) makes puzzle books, as PDF or SVG.
//! - [`textbook`] is the plain search, for learning.
//!
//! All but the solver are Cargo features, which are on by default. Without `format` a puzzle cannot
//! be parsed: build it with [`Puzzle::from_rows`].
//!
//! # Variants
//!
//! A puzzle carries its rules. Solving, counting, batches, limits, the diagnosis, hints and
//! explanations keep them, and [`Recipe::variant`](generate::Recipe::variant) makes such puzzles.
//! Ratings, the textbook search and a format that cannot hold a rule know only classic rules.
//! They refuse a variant with an error that names its first rule.
//!
//! ```
//! use ninefold::{GaveUp, Puzzle, Solver};
//!
//! let puzzle: Puzzle = "123.3...........".parse()?;
//! let puzzle = puzzle.with_rules(["diagonal".parse()?, "odd r1c1".parse()?])?;
//! let mut solver = Solver::new();
//! assert_eq!(solver.count(&puzzle, 100)?, 1);
//! assert_eq!(solver.spare(&puzzle)?.rules, [1]);
//! assert!(matches!(solver.rate(&puzzle), Err(GaveUp::Unsupported(_))));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![cfg_attr(
    not(all(feature = "diagnose", feature = "format", feature = "generate", feature = "publish")),
    allow(dead_code, reason = "the core has helpers that only some features use")
)]

#[cfg(feature = "collection")]
pub mod collection;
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
#[cfg(all(
    test,
    feature = "diagnose",
    feature = "format",
    feature = "print",
    feature = "variants"
))]
mod question_tests;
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
