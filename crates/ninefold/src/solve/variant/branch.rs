//! Chooses the next guess: a cell with few candidates, near where the search has often failed.

use super::board::Board;
use super::digits::{self, Digits};
use super::model::{Constraint, Model};

/// What a cell scores at the start, beyond 1, for each link.
const LINK: f32 = 0.3;
/// What the cells of a constraint share at the start, unless it is a house.
const CONSTRAINT: f32 = 3.0;
/// What the cells of a constraint share when it fails. The guess before it gets 1.
const FAILURE: f32 = 4.0;
/// What a score counts for by the number of candidates: one over its square.
const WEIGHTS: [f32; 17] = {
    let (mut weights, mut count) = ([0.0; 17], 1);
    while count < weights.len() {
        weights[count] = 1.0 / (count * count) as f32;
        count += 1;
    }
    weights
};

#[derive(Clone)]
pub(super) struct Brancher {
    scores: [f32; 256],
}

impl Brancher {
    pub fn new(model: &Model) -> Self {
        let mut brancher = Self { scores: [0.0; 256] };
        for (score, links) in brancher.scores.iter_mut().zip(&model.links) {
            *score = 1.0 + LINK * links.len() as f32;
        }
        for constraint in &model.constraints {
            if !matches!(constraint, Constraint::Group(group) if group.cells.len() == model.side) {
                brancher.share(CONSTRAINT, constraint);
            }
        }
        brancher
    }

    pub fn record_failure(&mut self, constraint: &Constraint, guessed: Option<u8>) {
        self.share(FAILURE, constraint);
        if let Some(cell) = guessed {
            self.scores[usize::from(cell)] += 1.0;
        }
    }

    fn share(&mut self, score: f32, constraint: &Constraint) {
        let mut size = 0.0;
        constraint.for_each_cell(|_| size += 1.0);
        constraint.for_each_cell(|cell| self.scores[usize::from(cell)] += score / size);
    }

    /// `None` if the board is full.
    #[inline(always)]
    pub fn choose(&self, board: &Board) -> Option<(u8, Digits)> {
        // Positive floats order as their bits do, so one maximum finds both score and cell.
        let mut best = 0;
        board.open.for_each(|cell| {
            let score = self.scores[usize::from(cell)] * WEIGHTS[digits::count(board.get(cell))];
            best = best.max(u64::from(score.to_bits()) << 8 | u64::from(!cell));
        });
        let cell = !(best as u8);
        (best != 0).then(|| (cell, digits::only_lowest(board.get(cell))))
    }
}
