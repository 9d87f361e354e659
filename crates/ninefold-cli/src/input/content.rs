//! What a file that is no text turns into.

use std::io;

/// What there is to read or to say for a sheet or a picture.
pub enum Content {
    Text(Vec<u8>),
    Note(String),
    Failure(io::Error),
}
