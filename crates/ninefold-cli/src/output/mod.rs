//! What is said about puzzles.
//!
//! A subcommand gives an [`Answer`] to a [`Report`], which has one of five outputs write it on a
//! [`Page`]: `drawn` for a terminal, piped `lines`, `json`, a `written` format, or CSV `records`.

mod answer;
pub mod board;
mod drawn;
mod json;
mod json_reasoning;
mod lines;
mod page;
mod picture;
mod records;
mod report;
mod rules;
mod sentences;
mod trace;
mod written;

pub use answer::{Answer, Finding, Hint, is_in_play};
pub use page::{Page, Topic};
pub use picture::narrowed_by;
pub use records::{Columns, KeptRecord};
pub use report::{Mode, Report, Style};
pub use trace::Film;
pub use written::writer;
