//! What is known about the input before a puzzle is read.

use std::sync::Arc;

use super::name::Format;
use crate::grid::{GridError, Rule, Shape, Symbols};

/// What the user has said, and what other puzzles have shown. Each takes the place of a guess.
#[derive(Clone, Debug, Default)]
pub struct Options {
    pub symbols: Option<Symbols>,
    pub shape: Option<Shape>,
    pub format: Option<Format>,
    /// Rules that every puzzle gets besides its own.
    pub rules: Option<Arc<[Rule]>>,
    /// Whether a rule takes the boxes away, so that the side may be prime.
    pub may_lack_boxes: bool,
    /// Whether the other 16×16 puzzles of the input are in `0-F` rather than `1-G`.
    pub hexadecimal: Option<bool>,
    /// Whether the input began with a 9×9 on one line.
    pub among_classics: bool,
    /// The number of strings around the text, as when JSON holds a list in a string.
    pub depth: u8,
}

impl Options {
    /// Prepares for a grid that will get `rules`. A whole map of regions tells its size.
    pub fn expect_rules(&mut self, rules: &[Rule]) {
        for rule in rules.iter().filter(|rule| rule.replaces_boxes()) {
            let cells = rule.numbers().len();
            let shape = Shape::from_any_side(cells.isqrt()).ok();
            self.shape = self.shape.or(shape.filter(|shape| shape.cell_count() == cells));
            self.may_lack_boxes = true;
        }
    }

    /// The usual shape of a grid of this `side`.
    pub fn usual_shape(&self, side: usize) -> Result<Shape, GridError> {
        if self.may_lack_boxes { Shape::from_any_side(side) } else { Shape::from_side(side) }
    }

    /// The characters of the named symbols, or nothing.
    pub fn alphabet(&self) -> &str {
        self.symbols.as_ref().and_then(Symbols::alphabet).unwrap_or("")
    }

    /// Whether no format is named, or this one.
    pub fn allows(&self, format: Format) -> bool {
        self.format.is_none_or(|named| named == format)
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

    /// Whether digits and dots mean what they usually do in a 9×9.
    pub fn allows_classic(&self) -> bool {
        self.symbols.is_none() && self.shape.is_none_or(|shape| shape == Shape::CLASSIC)
    }
}
