//! Rules that list their possibilities, such as the sets of digits that fill a cage.

use bytemuck::cast;
use wide::u16x8;

use super::board::{Board, Outcome, ensure};
use super::digits::{self, Digits};
use super::set::Set;

const LANES: usize = 8;
const ZERO: u16x8 = u16x8::ZERO;

/// A row gives a mask to each column, and each cell belongs to a column. The cells must fit one
/// row, and can never fit two. Eight rows are tried at once:
///
/// ```text
/// masks    [ column 0 | column 1 | … ][ column 0 | column 1 | … ] …
///            rows 0–7   rows 0–7        rows 8–15  rows 8–15
/// ```
///
/// Spare rows are empty, so no cell fits them.
#[derive(Clone)]
pub(super) struct Table {
    pub cells: Vec<u8>,
    /// For each of the cells.
    pub columns: Vec<u8>,
    /// Whether the cells are peers, and each row has just as many digits as there are cells.
    pub fills: bool,
    /// The cells once more.
    set: Set,
    width: usize,
    row_count: usize,
    masks: Vec<u16x8>,
}

impl Table {
    /// A table without rows, with a column for each of at most 16 `parts`.
    pub fn new(parts: &[&[u8]], fills: bool) -> Self {
        let columns = (0..).zip(parts).flat_map(|(column, part)| part.iter().map(move |_| column));
        let (cells, columns, width): (Vec<u8>, _, _) =
            (parts.concat(), columns.collect(), parts.len());
        Self { set: Set::of(&cells), cells, columns, fills, width, row_count: 0, masks: Vec::new() }
    }

    pub fn push(&mut self, row: &[Digits]) {
        let (start, lane) = (self.row_count / LANES * self.width, self.row_count % LANES);
        self.masks.resize(start + self.width, ZERO);
        for (masks, &mask) in self.masks[start..].iter_mut().zip(row) {
            masks.as_mut_array()[lane] = mask;
        }
        self.row_count += 1;
    }

    pub fn row_count(&self) -> usize {
        self.row_count
    }

    pub fn mask(&self, row: usize, column: u8) -> Digits {
        self.masks[row / LANES * self.width + usize::from(column)].as_array()[row % LANES]
    }

    pub fn cost(&self) -> usize {
        20 + 4 * self.cells.len() * (1 + self.row_count.div_ceil(LANES))
    }

    #[inline(always)]
    pub fn propagate(&self, board: &mut Board, peers: &[Set]) -> Outcome {
        if self.fills { self.fill(board, peers) } else { self.fit(board) }
    }

    #[inline(always)]
    fn fit(&self, board: &mut Board) -> Outcome {
        let mut supports = [ZERO; 16];
        for masks in self.masks.chunks_exact(self.width) {
            let mut failed = ZERO;
            for (&cell, &column) in self.cells.iter().zip(&self.columns) {
                failed |= is_zero(masks[usize::from(column)] & u16x8::splat(board.get(cell)));
            }
            supports.iter_mut().zip(masks).for_each(|(support, &mask)| *support |= mask & !failed);
        }
        for (&cell, &column) in self.cells.iter().zip(&self.columns) {
            board.narrow(cell, union(supports[usize::from(column)]));
        }
        Ok(())
    }

    /// Within each row it also finds the naked and the hidden singles.
    #[inline(always)]
    fn fill(&self, board: &mut Board, peers: &[Set]) -> Outcome {
        let count = self.cells.len().min(16);
        let (cells, columns) = (&self.cells[..count], &self.columns[..count]);
        let (mut options, mut supports, mut avoidable) = ([ZERO; 16], [ZERO; 16], ZERO);
        for masks in self.masks.chunks_exact(self.width) {
            let (mut once, mut twice, mut failed) = (ZERO, ZERO, ZERO);
            for ((option, &cell), &column) in options.iter_mut().zip(cells).zip(columns) {
                *option = masks[usize::from(column)] & u16x8::splat(board.get(cell));
                failed |= is_zero(*option);
                twice |= once & *option;
                once |= *option;
            }
            failed |= !once.simd_eq(masks.iter().fold(ZERO, |needed, &mask| needed | mask));
            if failed.all() {
                continue;
            }

            let (hidden, mut taken, mut clashes) = (once & !twice, ZERO, ZERO);
            for option in &mut options[..count] {
                let own = *option & hidden;
                clashes |= without_lowest(own);
                *option = own | *option & is_zero(own);
                let single = *option & is_zero(without_lowest(*option));
                clashes |= taken & single;
                taken |= single;
            }
            for option in &mut options[..count] {
                *option &= !taken | is_zero(without_lowest(*option));
                failed |= is_zero(*option);
            }
            let fits = is_zero(clashes) & !failed;
            for (support, &option) in supports.iter_mut().zip(&options[..count]) {
                *support |= option & fits;
            }
            avoidable |= !once & fits;
        }

        let (mut fixed, mut possible) = (0, 0);
        for (&cell, &support) in cells.iter().zip(&supports) {
            let support = union(support);
            board.narrow(cell, support);
            fixed |= if digits::is_fixed(support) { support } else { 0 };
            possible |= support;
        }
        ensure(possible != 0)?;
        // The group of a whole house points more cheaply.
        if count * count == peers.len() {
            return Ok(());
        }
        for digit in digits::each(possible & !union(avoidable) & !fixed) {
            board.point(cells, self.set, digit, peers);
        }
        Ok(())
    }
}

#[inline(always)]
fn is_zero(lanes: u16x8) -> u16x8 {
    lanes.simd_eq(ZERO)
}

#[inline(always)]
fn without_lowest(lanes: u16x8) -> u16x8 {
    lanes & (lanes - u16x8::ONE)
}

#[inline(always)]
fn union(lanes: u16x8) -> Digits {
    let [low, high]: [u64; 2] = cast(lanes);
    let four = low | high;
    let two = four | four >> 32;
    (two | two >> 16) as Digits
}
