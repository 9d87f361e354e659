//! The depth-first search, which starts over now and then with what it has learned about the cells.

use super::board::Board;
use super::branch::Brancher;
use super::builder::Builder;
use super::derive::derive;
use super::digits::{self, Digits};
use super::formula::learner;
use super::knob;
use super::lower::lower;
use super::model::{Agenda, Constraint};
use super::seen::{Seen, Step};
use super::set::Set;
use crate::Puzzle;
use crate::solve::engine::{DepthFirst, Engine, Pause};
use crate::solve::learn::Learner;

/// The work of choosing a guess and copying the board.
const GUESS_COST: usize = 150;

#[derive(Clone)]
pub(in crate::solve) struct Variant {
    builder: Builder,
    brancher: Brancher,
    agenda: Agenda,
    board: Board,
    /// Whether the board is to be searched. If not, the last of the `forks` is.
    is_live: bool,
    /// The way from the root to the board.
    path: Vec<Step>,
    forks: Vec<Fork>,
    has_derived: bool,
    /// The failures until the search starts over, and in the whole run.
    failures_left: u64,
    run_length: u64,
}

/// A guess whose opposite has still to be searched.
#[derive(Clone)]
struct Fork {
    /// As it was before the guess.
    board: Board,
    /// The place of the guess in the path.
    depth: usize,
}

impl Variant {
    pub fn new(puzzle: &Puzzle, candidates: impl Iterator<Item = u64>) -> Self {
        let mut board = Board::new(candidates.map(|digits| digits as Digits));
        let mut builder = lower(puzzle.layout());
        builder.finish(&mut board);
        Self {
            brancher: Brancher::new(&builder.model),
            builder,
            agenda: Agenda::default(),
            board,
            is_live: true,
            path: Vec::new(),
            forks: Vec::new(),
            has_derived: false,
            failures_left: knob(20, 16) as u64,
            run_length: knob(21, 100) as u64,
        }
    }

    /// Gives away the opposite of the first guess that is still open.
    pub fn fork(&mut self) -> Option<Self> {
        if self.forks.len() + usize::from(self.is_live) < 2 {
            return None;
        }
        let forks = vec![self.forks.remove(0)];
        Some(Self { forks, is_live: false, ..self.clone() })
    }

    /// A learner of the puzzle's rules on these candidates, unless it would be too large.
    pub fn learner(puzzle: &Puzzle, candidates: &[u64]) -> Option<Learner> {
        let mut search = Self::new(puzzle, candidates.iter().copied());
        if search.builder.model.propagate(&mut search.board, &mut search.agenda).is_err() {
            search.board = Board::new(candidates.iter().map(|_| 0));
        }
        learner(&search.builder, &search.board)
    }

    #[cfg(test)]
    pub fn start_over_soon(&mut self) {
        self.failures_left = 0;
    }

    /// Propagates the board and guesses, or else tells that it is a solution.
    fn step(&mut self) -> bool {
        let outcome = self.builder.model.propagate(&mut self.board, &mut self.agenda);
        let mut same = None;
        if let Some(step) = self.path.last() {
            if !step.is_done || knob(22, 1) == 1 {
                self.brancher.record(step.cell, step.digits, outcome.is_err());
            }
            if step.is_done && knob(23, 0) == 1 && self.board.open.contains(step.cell) {
                same = Some((step.cell, digits::only_lowest(self.board.get(step.cell))));
            }
        }
        if outcome.is_err() {
            self.is_live = false;
            self.failures_left = self.failures_left.saturating_sub(1);
        } else if self.failures_left == 0 {
            self.start_over();
        } else if let Some((cell, digits)) = same.or_else(|| self.brancher.choose(&self.board)) {
            self.forks.push(Fork { board: self.board.clone(), depth: self.path.len() });
            self.path.push(Step { cell, digits, is_done: false });
            self.board.narrow(cell, digits);
            self.agenda.work += GUESS_COST;
            super::GUESSES.fetch_add(1, std::sync::atomic::Ordering::Relaxed);
        } else {
            self.is_live = false;
            return true;
        }
        false
    }

    /// Turns to the opposite of the last guess, if there is one.
    fn back_up(&mut self) -> bool {
        let Some(Fork { board, depth }) = self.forks.pop() else { return false };
        self.path.truncate(depth + 1);
        self.path[depth].is_done = true;
        self.board = board;
        self.board.narrow(self.path[depth].cell, !self.path[depth].digits);
        self.is_live = true;
        true
    }

    #[cold]
    fn start_over(&mut self) {
        if let Some(root) = self.forks.drain(..).next() {
            self.board = root.board;
            let path = self.path.split_off(root.depth);
            self.builder.model.add(Constraint::Seen(Seen { path }));
        }
        self.path.clear();
        if !std::mem::replace(&mut self.has_derived, true) {
            derive(&mut self.builder, &mut self.board);
        }
        self.agenda.due = Set::below(self.builder.model.constraints.len());
        self.failures_left = self.run_length;
        self.run_length = self.run_length.saturating_mul(knob(24, 20) as u64) / 10;
    }
}

impl Engine for Variant {
    fn advance(&mut self, work: &mut u64) -> Pause {
        loop {
            if !self.is_live && self.forks.is_empty() {
                return Pause::Exhausted;
            } else if *work == 0 {
                return Pause::OutOfWork;
            }
            let is_solved = (self.is_live || self.back_up()) && self.step();
            *work = work.saturating_sub(1 + std::mem::take(&mut self.agenda.work) as u64);
            if is_solved {
                return Pause::Solution;
            }
        }
    }

    fn write_solution(&self, digits: &mut [u8]) {
        for (digit, cell) in digits.iter_mut().zip(0..=u8::MAX) {
            *digit = digits::lowest(self.board.get(cell)) as u8;
        }
    }
}

impl Variant {
    fn next_board(&self) -> Option<Board> {
        if self.is_live {
            return Some(self.board.clone());
        }
        let Fork { mut board, depth } = self.forks.last()?.clone();
        board.narrow(self.path[depth].cell, !self.path[depth].digits);
        Some(board)
    }
}

impl DepthFirst for Variant {
    fn next_branch(&self) -> Option<Vec<u64>> {
        let (board, cells) = (self.next_board()?, self.builder.model.peers.len());
        Some((0..=u8::MAX).take(cells).map(|cell| board.get(cell).into()).collect())
    }

    fn drop_branch(&mut self) {
        if !std::mem::take(&mut self.is_live) {
            self.forks.pop();
        }
    }
}
