//! A 9×9 board as text, and the rules. Nothing here comes from a contender.

use std::fmt;

pub const BLANK: u8 = b'.';

/// The cells of the nine rows, the nine columns and the nine boxes.
pub const UNITS: [[usize; 9]; 27] = {
    let mut units = [[0; 9]; 27];
    let mut cell = 0;
    while cell < 81 {
        let (row, column) = (cell / 9, cell % 9);
        units[row][column] = cell;
        units[9 + column][row] = cell;
        units[18 + row / 3 * 3 + column / 3][row % 3 * 3 + column % 3] = cell;
        cell += 1;
    }
    units
};

/// The cells row by row, each `1` to `9` or [`BLANK`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Board(pub [u8; 81]);

impl Board {
    /// Reads exactly 81 cells, with `.` or `0` for a blank.
    pub fn parse(text: &str) -> Option<Self> {
        let cells: [u8; 81] = text.as_bytes().try_into().ok()?;
        let readable = cells.iter().all(|&cell| cell == BLANK || cell.is_ascii_digit());
        readable.then(|| Self(cells.map(|cell| if cell == b'0' { BLANK } else { cell })))
    }

    pub fn is_full(&self) -> bool {
        !self.0.contains(&BLANK)
    }

    /// Whether this board keeps the givens of `puzzle` and has every digit in every unit.
    pub fn solves(&self, puzzle: &Board) -> bool {
        let keeps = |(&cell, &given): (&u8, &u8)| given == BLANK || given == cell;
        let digits = |unit: &[usize; 9]| {
            unit.iter().fold(0, |seen, &cell| seen | 1 << (self.0[cell] - b'1'))
        };
        self.is_full()
            && self.0.iter().zip(&puzzle.0).all(keeps)
            && UNITS.iter().all(|unit| digits(unit) == 0b1_1111_1111)
    }
}

impl fmt::Display for Board {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&String::from_utf8_lossy(&self.0))
    }
}
