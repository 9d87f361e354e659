//! Reading and writing puzzles.
//!
//! One puzzle is read with [`str::parse`] and written with [`Display`](std::fmt::Display). A
//! [`Reader`] streams any number of them in constant memory:
//!
//! ```
//! use ninefold::format::Reader;
//!
//! let text = "# Two small ones\n...3..4114..3... easy\n\n4 . . .\n. . . 1\n. . 1 .\n. 2 . .\n";
//! for puzzle in Reader::new(text.as_bytes()).puzzles() {
//!     assert_eq!(puzzle?.shape().side(), 4);
//! }
//! # Ok::<(), ninefold::format::ReadError>(())
//! ```
//!
//! Every [`Format`] is recognised by itself, and a [`Writer`] writes any of them.

// The stages, each of which imports only those above it here:
//
//   model     marks, rows and tables, and how they decode into a puzzle
//   line      what one line is
//   assemble  lines into grids, with their headings, progress and solutions
//   layouts   the named formats, and the nested values of JSON, code, XML and CSV
//   input     bytes into blocks, and the `Reader`
mod assemble;
mod input;
mod layouts;
mod line;
mod model;
#[cfg(test)]
mod tests;

pub use input::Reader;
pub use layouts::Loss;
pub use layouts::dimacs::write_dimacs;
pub use layouts::writer::{WriteError, Writer};
pub use model::error::{ParseError, ReadError};
pub use model::name::Format;
pub use model::note::Note;
// For the command and the packages, which are released in step with this crate. No promise covers them.
#[doc(hidden)]
pub use {
    crate::draw::write_line,
    input::{Block, read_pattern},
    line::plain::read_plain_line,
    model::batch::{Batch, Entry, Keep, Record, Table},
    model::note::Guess,
};
