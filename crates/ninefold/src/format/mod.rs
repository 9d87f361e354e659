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

// Text passes through the modules in this order:
//
//   source  unpacks and decodes the bytes
//   reader  cuts the stream into blocks; `document` reads those of JSON, code or XML
//   block   walks the lines of one; `classic` is its short cut for a plain 9×9
//   run     holds lines that may mean something only together, such as a wrapped one
//   line    tells what a line is, once `text` and `markup` have made it plain: `prose`, a puzzle
//           (`whole`, `named`) or a row (`fields`, `frame`, `words`)
//   gather  collects rows into a `table`, which loses its `margin` and may be a `sequel`
//   decode  settles the symbols, and turns cells into digits
//   batch   holds the results
mod batch;
mod block;
mod classic;
mod decode;
mod dimacs;
mod document;
mod error;
mod fields;
mod frame;
mod gather;
mod kind;
mod line;
mod margin;
mod markup;
mod named;
mod options;
mod prose;
mod reader;
mod run;
mod sequel;
mod source;
mod table;
#[cfg(test)]
mod tests;
mod text;
mod whole;
mod words;
mod write;

pub use dimacs::write_dimacs;
pub use error::{ParseError, ReadError};
pub use kind::Format;
pub use reader::Reader;
pub use write::{Loss, WriteError, Writer};
// For the command's pipeline, which is released in step with this crate. No promise covers them.
#[doc(hidden)]
pub use {
    batch::{Batch, Entry, Guess, Record},
    block::Block,
    write::write_line,
};
