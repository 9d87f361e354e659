//! From bytes to blocks of puzzles.

mod block;
mod cleaner;
#[cfg_attr(target_family = "wasm", path = "unicode.rs")]
mod encoding;
mod file;
mod gzip;
mod kept;
mod parser;
mod pattern;
mod reader;
mod source;
mod survey;
#[cfg(all(test, not(target_family = "wasm")))]
mod unicode;

pub use block::Block;
pub use pattern::read_pattern;
pub use reader::Reader;
