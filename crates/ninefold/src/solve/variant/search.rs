//! The depth-first search, which starts over now and then with what it has learned about the cells.

use super::board::Board;
use super::branch::Brancher;
use super::builder::{Builder, Equation};
use super::derive::derive;
use super::digits::{self, Digits};
use super::formula::learner;
use super::lower::lower;
use super::model::{Agenda, Constraint};
use super::seen::{Seen, Step};
use super::set::Set;
use crate::Puzzle;
use crate::solve::engine::{DepthFirst, Engine, Pause};
use crate::solve::learn::Learner;
use crate::vector::{Kernel, Level, Vector, compiled};

/// The work of choosing a guess and copying the board.
const GUESS_COST: usize = 150;
/// The failures in the first run, which has only the stated rules.
const FIRST_RUN: u64 = 8;
/// Each later run is twice as long as the one before.
const SECOND_RUN: u64 = 100;
const RUNS_BEFORE_LOOSE_SUMS: u32 = 5;

#[derive(Clone)]
pub(in crate::solve) struct Variant {
    level: Level,
    builder: Builder,
    brancher: Brancher,
    agenda: Agenda,
    board: Board,
    /// Whether the board is to be searched. If not, the last of the `forks` is.
    is_live: bool,
    /// The way from the root to the board.
    path: Vec<Step>,
    forks: Vec<Fork>,
    /// How often the search has started over.
    runs: u32,
    /// Derived sums that wait until the search has proved long.
    loose_sums: Vec<Equation>,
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
    pub fn new(level: Level, puzzle: &Puzzle, candidates: impl Iterator<Item = u64>) -> Self {
        let mut board = Board::new(candidates.map(|digits| digits as Digits));
        let mut builder = lower(puzzle.layout());
        builder.finish(&mut board);
        Self {
            brancher: Brancher::new(&builder.model),
            level,
            builder,
            agenda: Agenda::default(),
            board,
            is_live: true,
            path: Vec::new(),
            forks: Vec::new(),
            runs: 0,
            loose_sums: Vec::new(),
            failures_left: FIRST_RUN,
            run_length: SECOND_RUN,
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
        let mut search = Self::new(Level::best(), puzzle, candidates.iter().copied());
        if search.builder.model.propagate(&mut search.board, &mut search.agenda).is_err() {
            search.board = Board::new(candidates.iter().map(|_| 0));
        }
        learner(&search.builder, &search.board)
    }

    pub fn has_sums(&self) -> bool {
        let Builder { model, equations, .. } = &self.builder;
        // Sandwiches and X-sums are tables of a whole line.
        let is_line =
            |it: &_| matches!(it, Constraint::Table(table) if table.cells.len() == model.side);
        equations.iter().any(|sum| sum.terms.len() > 2) || model.constraints.iter().any(is_line)
    }

    #[cfg(test)]
    pub fn start_over_soon(&mut self) {
        self.failures_left = 0;
    }

    #[inline(always)]
    fn search(&mut self, work: &mut u64) -> Pause {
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

    /// Propagates the board and guesses, or else tells that it is a solution.
    #[inline(always)]
    fn step(&mut self) -> bool {
        if self.builder.model.propagate(&mut self.board, &mut self.agenda).is_err() {
            let culprit = &self.builder.model.constraints[usize::from(self.agenda.last)];
            self.brancher.record_failure(culprit, self.path.last().map(|step| step.cell));
            self.is_live = false;
            self.failures_left = self.failures_left.saturating_sub(1);
        } else if self.failures_left == 0 {
            self.start_over();
        } else if let Some((cell, digits)) = self.brancher.choose(&self.board) {
            self.forks.push(Fork { board: self.board.clone(), depth: self.path.len() });
            self.path.push(Step { cell, digits, is_done: false });
            self.board.narrow(cell, digits);
            self.agenda.work += GUESS_COST;
        } else {
            self.is_live = false;
            return true;
        }
        false
    }

    /// Turns to the opposite of the last guess, if there is one.
    #[inline(always)]
    fn back_up(&mut self) -> bool {
        let Some(Fork { board, depth }) = self.forks.pop() else { return false };
        self.path.truncate(depth + 1);
        self.path[depth].is_done = true;
        self.board = board;
        self.board.narrow(self.path[depth].cell, !self.path[depth].digits);
        self.is_live = true;
        true
    }

    fn next_board(&self) -> Option<Board> {
        if self.is_live {
            return Some(self.board.clone());
        }
        let Fork { mut board, depth, .. } = self.forks.last()?.clone();
        board.narrow(self.path[depth].cell, !self.path[depth].digits);
        Some(board)
    }

    #[cold]
    fn start_over(&mut self) {
        if let Some(root) = self.forks.drain(..).next() {
            self.board = root.board;
            let path = self.path.split_off(root.depth);
            self.builder.model.add(Constraint::Seen(Seen { path }));
        }
        self.path.clear();
        self.runs += 1;
        if self.runs == 1 {
            self.loose_sums = derive(&mut self.builder, &self.board);
        } else if self.runs == RUNS_BEFORE_LOOSE_SUMS {
            self.loose_sums.drain(..).for_each(|sum| self.builder.build(&sum));
        }
        self.builder.hand_over(&mut self.board);
        self.agenda.due = Set::below(self.builder.model.constraints.len());
        self.failures_left = self.run_length;
        self.run_length = self.run_length.saturating_mul(2);
    }
}

struct Advance<'a>(&'a mut Variant, &'a mut u64);

impl Kernel for Advance<'_> {
    type Output = Pause;

    #[inline(always)]
    fn run<V: Vector>(self) -> Pause {
        compiled!(Variants: self.0.search(self.1))
    }
}

impl Engine for Variant {
    fn advance(&mut self, work: &mut u64) -> Pause {
        self.level.run(Advance(self, work))
    }

    fn write_solution(&self, digits: &mut [u8]) {
        for (digit, cell) in digits.iter_mut().zip(0..=u8::MAX) {
            *digit = digits::lowest(self.board.get(cell)) as u8;
        }
    }
}

impl DepthFirst for Variant {
    fn next_branch(&self) -> Option<Vec<u64>> {
        let (board, cells) = (self.next_board()?, self.builder.model.side.pow(2));
        Some((0..=u8::MAX).take(cells).map(|cell| board.get(cell).into()).collect())
    }

    fn drop_branch(&mut self) {
        if !std::mem::take(&mut self.is_live) {
            self.forks.pop();
        }
    }
}
