//! The subcommands, a file for each.

pub mod candidates;
pub mod check;
pub mod completions;
pub mod convert;
mod convert_dimacs;
pub mod count;
pub mod explain;
pub mod generate;
pub mod hint;
pub mod languages;
pub mod man;
pub mod print;
pub mod race;
pub mod rate;
pub mod solve;
mod solve_all;
mod solve_textbook;
pub mod spare;
