//! Chooses the next guess.
//!
//! A guess is always a placement, since an elimination hardly propagates. The best one has the
//! highest activity ÷ (size of its smallest group − 1): activity keeps the search where the
//! recent conflicts were, and in a small group a refuted guess is nearly a placement too.
//!
//! Sizes change with every assignment, so no heap could hold that order. The open cells are
//! scanned instead, and most are passed over on the strength of the invariant: a cell's ceiling is
//! the highest activity among its variables, and so bounds their scores.

use super::bits;
use super::board::Board;
use super::groups::Groups;
use super::literal::Var;
use super::tuning::Tuning;

/// Activities are scaled down when the reward passes this, well before they could overflow.
const RESCALE_AT: f32 = 1e20;

pub(super) struct Brancher {
    activities: Vec<f32>,
    ceilings: Vec<f32>,
    /// Raising the reward has the effect of letting all activities decay.
    reward: f32,
    decay: f32,
}

impl Brancher {
    pub fn new(groups: &Groups, tuning: &Tuning) -> Self {
        Self {
            activities: vec![0.0; groups.var_count()],
            ceilings: vec![0.0; groups.cell_count()],
            reward: 1.0,
            decay: tuning.activity_decay,
        }
    }

    /// Raises the activity of the variables that took part in a conflict.
    pub fn reward(&mut self, vars: &[Var], groups: &Groups) {
        for &var in vars {
            let activity = &mut self.activities[var.index()];
            *activity += self.reward;
            let ceiling = &mut self.ceilings[groups.cell(var).index()];
            *ceiling = ceiling.max(*activity);
        }
        self.reward /= self.decay;
        if self.reward > RESCALE_AT {
            for value in self.activities.iter_mut().chain(&mut self.ceilings) {
                // The faintest are cut off, because arithmetic on subnormal numbers is slow.
                *value = if *value < 1e-10 { 0.0 } else { *value / RESCALE_AT };
            }
            self.reward /= RESCALE_AT;
        }
    }

    /// The variable to place next, or `None` if the board is full. Adds its work to `cost`.
    pub fn choose(&self, board: &Board, cost: &mut u64) -> Option<Var> {
        self.most_active(board, cost).or_else(|| in_smallest_cell(board, cost))
    }

    fn most_active(&self, board: &Board, cost: &mut u64) -> Option<Var> {
        let groups = board.groups();
        let (mut best, mut best_score) = (None, 0.0);
        board.open_cells().for_each(|cell| {
            *cost += 2;
            if self.ceilings[cell.index()] <= best_score {
                return;
            }
            let members = groups.members(cell);
            for var in bits(board.mask(cell)).map(|position| members[position]) {
                *cost += 3;
                let activity = self.activities[var.index()];
                if activity > best_score {
                    *cost += 10;
                    let sizes = groups.seats(var).map(|seat| board.mask(seat.group).count_ones());
                    let score = activity / (sizes.into_iter().fold(64, u32::min) - 1) as f32;
                    if score > best_score {
                        (best, best_score) = (Some(var), score);
                    }
                }
            }
        });
        best
    }
}

/// The lowest candidate of the first cell that has the fewest: for when no conflict gives a lead.
fn in_smallest_cell(board: &Board, cost: &mut u64) -> Option<Var> {
    let (mut best, mut best_size) = (None, u32::MAX);
    for cell in board.open_cells() {
        *cost += 3;
        let size = board.mask(cell).count_ones();
        if size < best_size {
            (best, best_size) = (Some(cell), size);
            if size == 2 {
                break;
            }
        }
    }
    best.map(|cell| board.groups().member(cell, board.mask(cell).trailing_zeros() as usize))
}
