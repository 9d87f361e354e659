//! What each format holds.

use std::fmt;

use super::solo;
use crate::format::model::name::Format;
use crate::grid::rules::MAX_SIDE;
use crate::grid::{Puzzle, Symbols};

/// Something about a puzzle that will not read back from what was written. It displays as a
/// sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Loss {
    /// Pencil marks were left out.
    PencilMarks,
    /// A cell has a single pencil mark, which looks like a given.
    LoneMark,
    /// A player's entries were written like givens.
    Entries,
    /// The separate progress, or its pencil marks, were left out.
    Progress,
    /// The boxes are not the usual ones for their size, and nothing shows that.
    Boxes,
    /// A reader will take the symbols for other digits or refuse them. Naming them mends that,
    /// unless they pass for delimiters.
    Symbols,
    /// The format cannot use the symbols, so the same digits were written in others.
    Alphabet,
    /// Nothing says any more that the puzzle [has unread rules](Puzzle::has_unread_rules).
    UnreadRules,
}

impl fmt::Display for Loss {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::PencilMarks => "pencil marks are left out",
            Self::LoneMark => "a cell with a single pencil mark will read back as a given",
            Self::Entries => "a player's entries are written like givens",
            Self::Progress => "a player's separate progress is left out, wholly or in part",
            Self::Boxes => "the shape of the boxes is left out, and is not the usual one",
            Self::Symbols => "the symbols will not read back as the same digits",
            Self::Alphabet => "the symbols are replaced by ones that the format can use",
            Self::UnreadRules => "the drawings or scripts that may be rules are left out",
        })
    }
}

/// The sizes that `format` holds, if `side` is not among them.
pub fn other_sizes(format: Format, side: usize) -> Option<&'static str> {
    use Format::*;
    match format {
        Line | Grid | Json | Csv | Sheet => None,
        Solo => (side > solo::LARGEST_SIDE).then_some("grids up to 30×30"),
        Fpuzzles | SudokuPad | Iss => (side > MAX_SIDE).then_some("grids up to 16×16"),
        // In a longer row, `12` is twelve.
        PencilMarks => (side > 9).then_some("grids up to 9×9"),
        Sdk | Sdm | Sdx | Ss | OpenSudoku | Hodoku | Sukaku => {
            (side != 9).then_some("only 9×9 grids")
        }
    }
}

/// Whether `format` can use symbols other than the plain digits.
pub fn takes_symbols(format: Format, symbols: &Symbols, side: usize) -> bool {
    match format {
        Format::Line | Format::Json => true,
        // Punctuation would pass for a border or a delimiter, or start a spreadsheet formula.
        Format::Grid | Format::Csv | Format::Sheet => !has_punctuation(symbols, side),
        _ => false,
    }
}

pub fn has_punctuation(symbols: &Symbols, side: usize) -> bool {
    symbols.alphabet().unwrap_or("").chars().take(side).any(|symbol| symbol.is_ascii_punctuation())
}

/// What `format` drops of `puzzle`, whatever the symbols.
pub fn losses(format: Format, puzzle: &Puzzle) -> Vec<Loss> {
    use Format::*;
    let shape = puzzle.shape();
    let mut losses = Vec::new();
    match format {
        Json | Hodoku => {}
        Sdx | PencilMarks | Sukaku => {
            let is_lone = puzzle.pencil_marks().unwrap_or(&[]).iter().any(|marks| marks.len() == 1);
            losses.extend(is_lone.then_some(Loss::LoneMark));
        }
        _ => losses.extend(is_narrowed(puzzle).then_some(Loss::PencilMarks)),
    }
    if puzzle.entries().is_some() && !matches!(format, Json | Sdx | Hodoku) {
        losses.push(Loss::Entries);
    }
    if puzzle.progress().is_some() && (format != Sdk || !fits_state(puzzle)) {
        losses.push(Loss::Progress);
    }
    if !shape.is_usual()
        && !matches!(format, Grid | Json | Solo | PencilMarks)
        && !format.is_for_variants()
    {
        losses.push(Loss::Boxes);
    }
    if puzzle.has_unread_rules() && format != Json {
        losses.push(Loss::UnreadRules);
    }
    losses
}

/// Whether the progress can stand in a `[State]` section, which has only digits, and must agree
/// with the entries once those are written like givens.
pub fn fits_state(puzzle: &Puzzle) -> bool {
    puzzle.entries().is_none() && puzzle.progress().is_some_and(|progress| !is_narrowed(progress))
}

/// Whether pencil marks rule anything out. Those that list every digit say as much as none.
fn is_narrowed(puzzle: &Puzzle) -> bool {
    let narrow = 1..puzzle.shape().side();
    puzzle.pencil_marks().unwrap_or(&[]).iter().any(|marks| narrow.contains(&marks.len()))
}
