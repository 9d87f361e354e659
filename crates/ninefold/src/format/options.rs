//! What the user has said about the input.

use super::Format;
use crate::{Shape, Symbols};

/// Each part that is set takes the place of a guess.
#[derive(Clone, Debug, Default)]
pub(super) struct Options {
    pub symbols: Option<Symbols>,
    pub shape: Option<Shape>,
    pub format: Option<Format>,
}
