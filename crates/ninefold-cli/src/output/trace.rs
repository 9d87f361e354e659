//! The changes of a textbook search: as lines, or as a grid that is redrawn in place.

use ninefold::textbook::Change;
use ninefold::{Grid, Puzzle, Symbols};

use super::answer::symbols_for;
use super::board;
use super::page::Page;
use crate::wording::grouped;

pub fn list(page: &mut Page, puzzle: &Puzzle, changes: &[Change], symbols: &Option<Symbols>) {
    let symbols = symbols_for(symbols, puzzle.givens());
    for &Change { cell, digit, .. } in changes {
        match digit {
            0 => page.print(format_args!("undo {cell}\n")),
            _ => page.print(format_args!("place {cell} {}\n", symbols.label(digit))),
        }
    }
}

pub struct Film<'a> {
    puzzle: &'a Puzzle,
    digits: Vec<u8>,
    /// The lines of the frame that is on the screen.
    height: usize,
}

impl<'a> Film<'a> {
    pub fn new(puzzle: &'a Puzzle) -> Self {
        Self { puzzle, digits: puzzle.filled().digits().to_vec(), height: 0 }
    }

    /// Replaces the frame by the grid after `changes`, with the last of them marked.
    pub(super) fn show(
        &mut self,
        page: &mut Page,
        changes: &[Change],
        steps: u64,
        symbols: &Option<Symbols>,
    ) {
        let Some(&Change { cell, digit, .. }) = changes.last() else { return };
        let (shape, symbols) = (self.puzzle.shape(), symbols_for(symbols, self.puzzle.givens()));
        for change in changes {
            self.digits[change.cell.index(shape)] = change.digit;
        }
        let grid = Grid::new(shape, &self.digits).expect("the search keeps to the grid");
        let what = match digit {
            0 => format!("a dead end, so {cell} is emptied"),
            _ => format!("{} goes in {cell}", board::label(symbols, digit)),
        };
        let drawing = board::marked(&grid, self.puzzle, symbols, true, &[cell]);
        self.erase(page);
        page.print(format_args!("{drawing}Step {}: {what}.\nCtrl-C stops.\n", grouped(steps)));
        self.height = drawing.lines().count() + 2;
    }

    pub fn erase(&self, page: &mut Page) {
        if self.height > 0 {
            // Up to the frame's first line, and clear from there.
            page.print(format_args!("\x1b[{}F\x1b[J", self.height));
        }
    }
}
