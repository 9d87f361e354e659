//! The subcommands, a file for each.

pub mod candidates;
pub mod canonical;
pub mod check;
pub mod completions;
pub mod convert;
mod convert_dimacs;
pub mod count;
pub mod dedupe;
pub mod explain;
pub mod generate;
pub mod grade;
pub mod hint;
pub mod languages;
pub mod man;
pub mod minimize;
pub mod print;
pub mod race;
pub mod rate;
pub mod shuffle;
pub mod solve;
mod solve_all;
mod solve_textbook;
mod solve_trace;
pub mod spare;
