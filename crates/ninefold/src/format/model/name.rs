//! The names of the layouts.

use std::fmt;

/// A layout in which puzzles are read or written. It displays as its [name](Self::name).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// A puzzle on each line.
    Line,
    /// A line for each row, with or without borders.
    Grid,
    /// JSON, or an array literal of any language.
    Json,
    /// A data set: a puzzle in one column of each record.
    Csv,
    /// A spreadsheet: a field for each cell.
    Sheet,
    /// SadMan Sudoku and SudoCue: plain rows, with headers or sections.
    Sdk,
    /// A collection of lines with `0` for a blank.
    Sdm,
    /// SudoCue's rows of givens, entries and candidates.
    Sdx,
    /// Simple Sudoku.
    Ss,
    /// OpenSudoku's XML.
    OpenSudoku,
    /// HoDoKu's library lines.
    Hodoku,
    /// A game ID of Solo, from Simon Tatham's Portable Puzzle Collection.
    Solo,
    /// A grid that lists the candidates of each cell.
    PencilMarks,
    /// A line with a slot for every candidate: 729 characters for a 9×9.
    Sukaku,
    /// A link to f-puzzles. Any link that packs a puzzle as JSON is read under this name.
    Fpuzzles,
    /// The same as a link to SudokuPad.
    SudokuPad,
    /// A string of sigh's Interactive Sudoku Solver.
    Iss,
}

impl Format {
    /// Every format.
    pub const ALL: &[Self] = &[
        Self::Line,
        Self::Grid,
        Self::Json,
        Self::Csv,
        Self::Sheet,
        Self::Sdk,
        Self::Sdm,
        Self::Sdx,
        Self::Ss,
        Self::OpenSudoku,
        Self::Hodoku,
        Self::Solo,
        Self::PencilMarks,
        Self::Sukaku,
        Self::Fpuzzles,
        Self::SudokuPad,
        Self::Iss,
    ];

    /// Whether it is one of the other programs' formats for variant puzzles.
    pub(in crate::format) fn is_for_variants(self) -> bool {
        matches!(self, Self::Fpuzzles | Self::SudokuPad | Self::Iss)
    }

    /// Its name in lower case, such as `line` or `pencilmarks`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Line => "line",
            Self::Grid => "grid",
            Self::Json => "json",
            Self::Csv => "csv",
            Self::Sheet => "sheet",
            Self::Sdk => "sdk",
            Self::Sdm => "sdm",
            Self::Sdx => "sdx",
            Self::Ss => "ss",
            Self::OpenSudoku => "opensudoku",
            Self::Hodoku => "hodoku",
            Self::Solo => "solo",
            Self::PencilMarks => "pencilmarks",
            Self::Sukaku => "sukaku",
            Self::Fpuzzles => "fpuzzles",
            Self::SudokuPad => "sudokupad",
            Self::Iss => "iss",
        }
    }
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
