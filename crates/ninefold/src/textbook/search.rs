//! The search itself. It shares no logic with the engines, which are tested against it.

use std::ops::ControlFlow;

use super::Algorithm;
use crate::Grid;
use crate::grid::VariantFree;
use crate::grid::units::UNITS_PER_CELL;

/// A set of digits: bit 0 stands for digit 1.
type Digits = u64;

/// A cell, and the digits to try in it.
pub(super) type Move = (usize, Digits);

/// What the search tells its observer, who may stop it.
pub(super) enum Event<'a> {
    Placed,
    Solved(&'a Grid),
}

pub(super) struct Search {
    pub board: Grid,
    algorithm: Algorithm,
    /// The cells of all rows, then all columns, then all boxes.
    units: Vec<Vec<usize>>,
    /// For each cell, its row, column and box.
    units_of: Vec<[usize; UNITS_PER_CELL]>,
    /// For each unit, the digits that it holds.
    used: Vec<Digits>,
    /// For each cell, the digits that the puzzle allows.
    allowed: Vec<Digits>,
}

impl Search {
    /// Goes through all solutions, unless `observe` stops it.
    pub fn run<B>(
        puzzle: VariantFree<'_>,
        algorithm: Algorithm,
        mut observe: impl FnMut(Event<'_>) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        match Self::start(puzzle, algorithm) {
            Some(mut search) => search.search(&mut observe),
            None => ControlFlow::Continue(()),
        }
    }

    /// The search with the givens placed, unless they clash.
    pub fn start(puzzle: VariantFree<'_>, algorithm: Algorithm) -> Option<Self> {
        let mut search = Self::new(puzzle, algorithm);
        for (cell, &given) in puzzle.filled().digits().iter().enumerate() {
            if given != 0 {
                if search.candidates(cell) & bit(given) == 0 {
                    return None;
                }
                search.place(cell, given);
            }
        }
        Some(search)
    }

    fn new(puzzle: VariantFree<'_>, algorithm: Algorithm) -> Self {
        let shape = puzzle.shape();
        let units: Vec<_> = shape.units().map(Iterator::collect).collect();
        let units_of = (0..shape.cell_count()).map(|cell| shape.units_of(cell)).collect();
        let (board, allowed) = (puzzle.givens().clone(), puzzle.candidates().collect());
        Self { board, algorithm, units, units_of, used: vec![0; shape.unit_count()], allowed }
    }

    fn candidates(&self, cell: usize) -> Digits {
        self.units_of[cell].iter().fold(self.allowed[cell], |left, &unit| left & !self.used[unit])
    }

    pub fn place(&mut self, cell: usize, digit: u8) {
        self.board.digits_mut()[cell] = digit;
        self.units_of[cell].iter().for_each(|&unit| self.used[unit] |= bit(digit));
    }

    pub fn remove(&mut self, cell: usize, digit: u8) {
        self.board.digits_mut()[cell] = 0;
        self.units_of[cell].iter().for_each(|&unit| self.used[unit] &= !bit(digit));
    }

    fn moves_in(&self, cells: impl Iterator<Item = usize>) -> impl Iterator<Item = Move> {
        let digits = self.board.digits();
        cells.filter(|&cell| digits[cell] == 0).map(|cell| (cell, self.candidates(cell)))
    }

    fn first_empty(&self) -> Option<Move> {
        self.moves_in(0..self.units_of.len()).next()
    }

    fn fewest_candidates(&self) -> Option<Move> {
        self.moves_in(0..self.units_of.len()).min_by_key(|(_, digits)| digits.count_ones())
    }

    /// A digit with one place left in a unit. One with none gives a move without digits.
    fn hidden_single(&self) -> Option<Move> {
        self.units.iter().zip(&self.used).find_map(|(cells, used)| {
            let (mut once, mut twice) = (0, 0);
            for (_, digits) in self.moves_in(cells.iter().copied()) {
                twice |= once & digits;
                once |= digits;
            }
            if used | once != self.board.shape().all_digits() {
                return Some((cells[0], 0));
            }
            let lone = once & !twice;
            let lowest = (lone != 0).then(|| 1 << lone.trailing_zeros())?;
            let mut moves = self.moves_in(cells.iter().copied());
            moves.find(|(_, digits)| digits & lowest != 0).map(|(cell, _)| (cell, lowest))
        })
    }

    /// `None` if the board is full.
    pub fn choose(&self) -> Option<Move> {
        match self.algorithm {
            Algorithm::Backtrack => self.first_empty(),
            Algorithm::Fewest => self.fewest_candidates(),
            Algorithm::Singles => match self.fewest_candidates()? {
                forced @ (_, digits) if digits.count_ones() <= 1 => Some(forced),
                guess => self.hidden_single().or(Some(guess)),
            },
        }
    }

    fn search<B>(
        &mut self,
        observe: &mut impl FnMut(Event<'_>) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        let Some((cell, mut digits)) = self.choose() else {
            return observe(Event::Solved(&self.board));
        };
        while digits != 0 {
            let digit = digits.trailing_zeros() as u8 + 1;
            digits &= !bit(digit);
            self.place(cell, digit);
            observe(Event::Placed)?;
            self.search(observe)?;
            self.remove(cell, digit);
        }
        ControlFlow::Continue(())
    }
}

fn bit(digit: u8) -> Digits {
    1 << (digit - 1)
}
