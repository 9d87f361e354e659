//! The general engine. For now a plain depth-first search.

use super::engine::{Engine, Pause};

pub(crate) struct Learner {
    units: Vec<Vec<usize>>,
    stack: Vec<Vec<u64>>,
    solution: Vec<u64>,
}

impl Learner {
    /// Every unit must hold each of the `side` digits once. `candidates` has an entry for each
    /// cell, in which bit 0 stands for digit 1.
    pub fn new(
        _side: usize,
        units: impl Iterator<Item = impl Iterator<Item = usize>>,
        candidates: impl Iterator<Item = u64>,
    ) -> Self {
        let units = units.map(Iterator::collect).collect();
        Self { units, stack: vec![candidates.collect()], solution: Vec::new() }
    }
}

impl Engine for Learner {
    fn advance(&mut self, work: &mut u64) -> Pause {
        while *work > 0 {
            let Some(mut board) = self.stack.pop() else { return Pause::Exhausted };
            let mut before = Vec::new();
            while before != board {
                *work = work.saturating_sub(4 * board.len() as u64);
                before.clone_from(&board);
                for unit in &self.units {
                    for &cell in unit {
                        let digit = board[cell];
                        if digit.is_power_of_two() {
                            unit.iter()
                                .filter(|&&peer| peer != cell)
                                .for_each(|&peer| board[peer] &= !digit);
                        }
                    }
                }
            }
            let open = (0..board.len()).filter(|&cell| !board[cell].is_power_of_two());
            let Some(cell) = open.min_by_key(|&cell| board[cell].count_ones()) else {
                self.solution = board;
                return Pause::Solution;
            };
            for digit in (0..64).rev().filter(|digit| board[cell] >> digit & 1 == 1) {
                let mut child = board.clone();
                child[cell] = 1 << digit;
                self.stack.push(child);
            }
        }
        Pause::OutOfWork
    }

    fn write_solution(&self, digits: &mut [u8]) {
        for (digit, candidates) in digits.iter_mut().zip(&self.solution) {
            *digit = candidates.trailing_zeros() as u8 + 1;
        }
    }
}
