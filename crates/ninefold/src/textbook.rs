//! The plain search from the textbooks. It shares no logic with the engines, which are tested
//! against it.

use crate::{Grid, Puzzle};

/// The first `limit` solutions of `puzzle`.
pub(crate) fn solutions(puzzle: &Puzzle, limit: usize) -> Vec<Grid> {
    let shape = puzzle.shape();
    let (side, height, width) = (shape.side(), shape.box_rows(), shape.box_columns());
    let units_of = (0..side * side)
        .map(|cell| (cell / side, cell % side))
        .map(|(row, column)| {
            [row, side + column, 2 * side + row / height * height + column / width]
        })
        .collect();
    let (board, used) = (puzzle.givens().clone(), vec![0; 3 * side]);
    let mut search = Search { board, units_of, used, limit, found: Vec::new() };
    for (cell, &given) in puzzle.givens().digits().iter().enumerate() {
        if given != 0 {
            if search.candidates(cell) >> (given - 1) & 1 == 0 {
                return Vec::new();
            }
            search.toggle(cell, given);
        }
    }
    search.fill();
    search.found
}

struct Search {
    board: Grid,
    units_of: Vec<[usize; 3]>,
    /// For each unit, a bit for each digit that it holds.
    used: Vec<u64>,
    limit: usize,
    found: Vec<Grid>,
}

impl Search {
    fn candidates(&self, cell: usize) -> u64 {
        let [row, column, square] = self.units_of[cell].map(|unit| self.used[unit]);
        self.board.shape().all_digits() & !(row | column | square)
    }

    fn toggle(&mut self, cell: usize, digit: u8) {
        for unit in self.units_of[cell] {
            self.used[unit] ^= 1 << (digit - 1);
        }
    }

    fn fill(&mut self) {
        if self.found.len() == self.limit {
            return;
        }
        let empty = (0..self.units_of.len()).filter(|&cell| self.board.digits()[cell] == 0);
        let Some(cell) = empty.min_by_key(|&cell| self.candidates(cell).count_ones()) else {
            self.found.push(self.board.clone());
            return;
        };
        for digit in 1..=self.board.shape().side() as u8 {
            if self.candidates(cell) >> (digit - 1) & 1 == 1 {
                self.board.digits_mut()[cell] = digit;
                self.toggle(cell, digit);
                self.fill();
                self.toggle(cell, digit);
            }
        }
        self.board.digits_mut()[cell] = 0;
    }
}
