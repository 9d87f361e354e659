//! Forgets the less useful learned clauses, which keeps propagation fast and memory bounded.
//!
//! A reduction keeps at most half of the clauses and half of the arena, besides those that are
//! reasons. No clause is kept for good, however low its glue.

use std::cmp::Reverse;

use super::board::Board;
use super::clauses::Clauses;
use super::tuning::Tuning;

pub(super) struct Reducer {
    tuning: Tuning,
    clause_limit: usize,
    arena_limit: usize,
}

impl Reducer {
    pub fn new(tuning: &Tuning) -> Self {
        let (clause_limit, arena_limit) = (tuning.first_clause_limit, tuning.arena_limit);
        Self { tuning: *tuning, clause_limit, arena_limit }
    }

    pub fn is_due(&self, clauses: &Clauses) -> bool {
        clauses.count() >= self.clause_limit || clauses.words() >= self.arena_limit
    }

    pub fn reduce(&mut self, clauses: &mut Clauses, board: &mut Board) {
        board.ticks += (100 * clauses.count() + clauses.words()) as u64;
        // Low glue first; among equals the newest, which is about where the search is now.
        let mut ranking: Vec<_> = (0_u32..)
            .zip(clauses.iter())
            .map(|(age, clause)| {
                (clauses.glue(clause), Reverse(age), clauses.literals(clause).len())
            })
            .collect();
        ranking.sort_unstable_by_key(|&(glue, age, _)| (glue, age));

        let mut keep = vec![false; ranking.len()];
        let mut words = 0;
        for &(_, Reverse(age), length) in &ranking[..ranking.len() / 2] {
            words += length;
            keep[age as usize] = words <= self.tuning.arena_limit / 2;
        }
        clauses.retain(board, |age| keep[age]);

        let raised = self.clause_limit + self.tuning.clause_limit_step;
        self.clause_limit = raised.min(self.tuning.last_clause_limit);
        // Reasons cannot be dropped. If they fill the arena, the next reduction has to wait.
        self.arena_limit = self.tuning.arena_limit.max(clauses.words() * 5 / 4);
    }
}
