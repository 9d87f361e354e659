//! Chooses the next guess.

use super::board::Board;
use super::digits::{self, Digits};
use super::knob;
use super::model::{Constraint, Model};

#[derive(Clone)]
pub(super) struct Brancher {
    scores: Vec<f32>,
    tries: Vec<f32>,
    fails: Vec<f32>,
    digit_scores: [f32; 16],
    reward: f32,
}

impl Brancher {
    pub fn new(model: &Model) -> Self {
        let mut scores = Vec::from_iter(
            model.links.iter().map(|links| 1.0 + knob(10, 3) as f32 * 0.1 * links.len() as f32),
        );
        for constraint in &model.constraints {
            let mut size = 0;
            constraint.for_each_cell(|_| size += 1);
            let weight = knob(11, 30) as f32 * 0.1 / size as f32;
            if !matches!(constraint, Constraint::Group(_)) || size < model.side {
                constraint.for_each_cell(|cell| scores[usize::from(cell)] += weight);
            }
        }
        let count = scores.len();
        Self {
            scores,
            tries: vec![1.0; count],
            fails: vec![0.5; count],
            digit_scores: [0.0; 16],
            reward: knob(12, 10) as f32 * 0.1,
        }
    }

    pub fn record(&mut self, cell: u8, digit: Digits, failed: bool) {
        if knob(13, 0) == 1 {
            let cell = usize::from(cell);
            self.tries[cell] += 1.0;
            self.fails[cell] += f32::from(u8::from(failed));
            self.scores[cell] = (self.fails[cell] / self.tries[cell]).powi(knob(16, 1)) * 4.0;
        } else if failed {
            self.scores[usize::from(cell)] += self.reward;
            self.digit_scores[digit.trailing_zeros() as usize] += self.reward;
            self.reward *= 1.0 + knob(14, 1) as f32 * 1e-4;
            if self.reward > 1e20 {
                let all = self.scores.iter_mut().chain(&mut self.digit_scores);
                all.for_each(|score| *score = (*score * 1e-20).max(1e-10));
                self.reward *= 1e-20;
            }
        }
    }

    pub fn choose(&self, board: &Board) -> Option<(u8, Digits)> {
        let (mut best, mut best_score) = (None, -1.0);
        let power = knob(15, 1);
        board.open.for_each(|cell| {
            let count = digits::count(board.get(cell)) as f32;
            let score = self.scores[usize::from(cell)]
                / match power {
                    0 => count - 1.0,
                    1 => count,
                    _ => count * count,
                };
            if score > best_score {
                (best, best_score) = (Some(cell), score);
            }
        });
        best.map(|cell| (cell, digits::only_lowest(board.get(cell))))
    }
}
