//! The plain search from the textbooks. It shares no logic with the engines, which are tested
//! against it.

use crate::{Grid, Puzzle};

/// The first `limit` solutions of `puzzle`.
pub(crate) fn solutions(puzzle: &Puzzle, limit: usize) -> Vec<Grid> {
    let shape = puzzle.shape();
    let mut peers = vec![Vec::new(); shape.cell_count()];
    for unit in shape.units() {
        for cell in unit.clone() {
            peers[cell].extend(unit.clone().filter(|&peer| peer != cell));
        }
    }
    let board = puzzle.givens().digits().to_vec();
    let mut search = Search { puzzle, peers, board, limit, found: Vec::new() };
    if !puzzle.givens().has_clash() {
        search.fill();
    }
    search.found
}

struct Search<'a> {
    puzzle: &'a Puzzle,
    peers: Vec<Vec<usize>>,
    board: Vec<u8>,
    limit: usize,
    found: Vec<Grid>,
}

impl Search<'_> {
    fn candidates(&self, cell: usize) -> impl Iterator<Item = u8> + use<> {
        let seen = self.peers[cell].iter().fold(0_u128, |seen, &peer| seen | 1 << self.board[peer]);
        (1..=self.puzzle.shape().side() as u8).filter(move |digit| seen >> digit & 1 == 0)
    }

    fn fill(&mut self) {
        if self.found.len() == self.limit {
            return;
        }
        let empty = (0..self.board.len()).filter(|&cell| self.board[cell] == 0);
        let Some(cell) = empty.min_by_key(|&cell| self.candidates(cell).count()) else {
            self.found.push(self.puzzle.filled_with(&self.board));
            return;
        };
        for digit in self.candidates(cell) {
            self.board[cell] = digit;
            self.fill();
        }
        self.board[cell] = 0;
    }
}
