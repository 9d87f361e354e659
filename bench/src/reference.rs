//! The benchmark's own search. It gives the verdicts, so that no contender judges itself.

use crate::board::{BLANK, Board, UNITS};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Unsolvable,
    Unique,
    Multiple,
}

impl Verdict {
    pub fn from_count(solutions: usize) -> Self {
        match solutions {
            0 => Self::Unsolvable,
            1 => Self::Unique,
            _ => Self::Multiple,
        }
    }
}

pub fn verdict(puzzle: &Board) -> Verdict {
    Verdict::from_count(solutions(puzzle, 2).len())
}

/// Up to `limit` solutions.
pub fn solutions(puzzle: &Board, limit: usize) -> Vec<Board> {
    let mut state = State { places: [ALL_CELLS; 9], open: ALL_CELLS };
    let mut givens = puzzle.0.iter().enumerate().filter(|&(_, &symbol)| symbol != BLANK);
    let mut found = Vec::new();
    if givens.try_for_each(|(cell, symbol)| state.place(cell, usize::from(symbol - b'1'))).is_some()
    {
        state.search(limit, &mut found);
    }
    found
}

/// A set of cells: bit `9 * row + column`.
type Cells = u128;

const ALL_CELLS: Cells = (1 << 81) - 1;

/// The rows, columns and boxes, in the order of [`UNITS`].
const UNIT_CELLS: [Cells; 27] = {
    let mut units = [0; 27];
    let mut index = 0;
    while index < 27 * 9 {
        units[index / 9] |= 1 << UNITS[index / 9][index % 9];
        index += 1;
    }
    units
};

fn peers(cell: usize) -> Cells {
    let (row, column) = (cell / 9, cell % 9);
    let units =
        UNIT_CELLS[row] | UNIT_CELLS[9 + column] | UNIT_CELLS[18 + row / 3 * 3 + column / 3];
    units & !(1 << cell)
}

fn members(mut cells: Cells) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let first = (cells != 0).then_some(cells.trailing_zeros() as usize)?;
        cells &= cells - 1;
        Some(first)
    })
}

/// Methods that return an `Option` give `None` on a contradiction.
#[derive(Clone, Copy)]
struct State {
    /// For each digit, the cells where it stands or may stand.
    places: [Cells; 9],
    open: Cells,
}

impl State {
    fn search(mut self, limit: usize, found: &mut Vec<Board>) {
        let Some(bivalue) = self.place_singles() else { return };
        let choices = if bivalue != 0 { bivalue } else { self.open };
        let open_peers = |&cell: &usize| (peers(cell) & self.open).count_ones();
        let Some(cell) = members(choices).max_by_key(open_peers) else {
            found.push(self.board());
            return;
        };
        for digit in 0..9 {
            let mut guess = self;
            if found.len() < limit && guess.place(cell, digit).is_some() {
                guess.search(limit, found);
            }
        }
    }

    fn allows(&self, cell: usize, digit: usize) -> bool {
        self.places[digit] >> cell & 1 == 1
    }

    fn first_candidate(&self, cell: usize) -> Option<usize> {
        (0..9).find(|&digit| self.allows(cell, digit))
    }

    fn place(&mut self, cell: usize, digit: usize) -> Option<()> {
        self.allows(cell, digit).then(|| {
            let bit: Cells = 1 << cell;
            self.open &= !bit;
            self.places.iter_mut().for_each(|places| *places &= !bit);
            self.places[digit] = self.places[digit] & !peers(cell) | bit;
        })
    }

    /// Places singles until none is left, and returns the cells that then have two candidates.
    fn place_singles(&mut self) -> Option<Cells> {
        loop {
            let (mut one_or_more, mut two_or_more, mut three_or_more) = (0, 0, 0);
            for places in self.places {
                three_or_more |= two_or_more & places;
                two_or_more |= one_or_more & places;
                one_or_more |= places;
            }
            let open_before = self.open;
            for cell in members(self.open & !two_or_more) {
                self.place(cell, self.first_candidate(cell)?)?;
            }
            if self.open == open_before {
                self.place_hidden_singles()?;
            }
            if self.open == open_before {
                return Some(two_or_more & !three_or_more);
            }
        }
    }

    fn place_hidden_singles(&mut self) -> Option<()> {
        for digit in 0..9 {
            for unit in UNIT_CELLS {
                let places = self.places[digit] & unit;
                let others = places & places.checked_sub(1)?;
                if others == 0 && places & self.open != 0 {
                    self.place(places.trailing_zeros() as usize, digit)?;
                }
            }
        }
        Some(())
    }

    fn board(&self) -> Board {
        Board(std::array::from_fn(|cell| {
            self.first_candidate(cell).map_or(BLANK, |digit| b'1' + digit as u8)
        }))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn finds_the_known_number_of_solutions() {
        for (text, count) in [
            (
                "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..",
                1,
            ),
            (
                "5.2...4.....71...3..............46...7.2......1.......6....2.......3..1.4........",
                2,
            ),
            (
                "6..27.49...9.8..3.73...6..2.473.8.653..4...799....7.....3...9.7.7256.3....47.2.5.",
                5,
            ),
            (
                "12345678.........9...............................................................",
                0,
            ),
            (
                "...............................................................................99",
                0,
            ),
            (
                "123456789234567891345678912456789123567891234678912345789123456891234567912345678",
                0,
            ),
        ] {
            let puzzle = Board::parse(text).unwrap();
            let found = solutions(&puzzle, 100);
            assert_eq!(found.len(), count, "{text}");
            assert!(found.iter().all(|solution| solution.solves(&puzzle)));
        }
    }

    #[test]
    fn stops_at_the_limit() {
        assert_eq!(solutions(&Board([BLANK; 81]), 7).len(), 7);
    }
}
