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

impl Options {
    /// The characters of the named symbols, or nothing.
    pub fn alphabet(&self) -> &str {
        self.symbols.as_ref().and_then(Symbols::alphabet).unwrap_or("")
    }

    /// Whether the named format has a puzzle on each line, however short.
    pub fn wants_lines(&self) -> bool {
        matches!(self.format, Some(Format::Line | Format::Sdm | Format::Csv | Format::Sukaku))
    }

    /// Whether the named format has a line for each row.
    pub fn wants_rows(&self) -> bool {
        use Format::{Grid, PencilMarks, Sdk, Sdx, Sheet, Ss};
        matches!(self.format, Some(Grid | Sheet | Sdk | Sdx | Ss | PencilMarks))
    }

    /// Whether the named format has neither titles nor a header.
    pub fn forbids_prose(&self) -> bool {
        self.wants_lines() && self.format != Some(Format::Csv)
    }

    /// Whether 81 digits and dots mean what they usually do.
    pub fn allows_classic(&self) -> bool {
        self.symbols.is_none()
            && self.shape.is_none_or(|shape| shape == Shape::CLASSIC)
            && matches!(self.format, None | Some(Format::Line | Format::Sdm | Format::Csv))
    }
}
