//! The search loop, and how it goes on after a solution.
//!
//! Solutions are not blocked by clauses, which would pile up. Once everything under the last
//! guess has been seen, the guess is *flipped*: its level is undone, and its opposite is assumed
//! on the level below, which becomes the *floor*.
//!
//! Invariants:
//! - Flipped guesses stand on the floor or below it. Together they rule out exactly the solutions
//!   that have been reported.
//! - Backjumps and restarts stop at the floor; only a flip goes lower. Above the floor this is
//!   ordinary clause learning.
//! - A clause names the flipped guesses that it depends on, but for those of level 0, which hold
//!   for good. So it stays true when the floor drops.

use super::analyze::Analyzer;
use super::board::{Board, Conflict, Reason};
use super::branch::Brancher;
use super::clauses::Clauses;
use super::formula::Formula;
use super::groups::Groups;
use super::locked::Locks;
use super::matching::Matcher;
use super::pairs::Pairs;
use super::reduce::Reducer;
use super::restart::Restarts;
use super::tuning::Tuning;
use crate::solve::engine::Pause;

#[derive(Clone)]
pub(super) struct Search {
    board: Board,
    clauses: Clauses,
    locks: Locks,
    pairs: Pairs,
    matcher: Matcher,
    analyzer: Analyzer,
    brancher: Brancher,
    restarts: Restarts,
    reducer: Reducer,
    lost_depth: usize,
    /// How much of the trail the clauses have seen.
    propagated: usize,
    floor: usize,
    /// Whether no solution is left to report under the current guesses.
    spent: bool,
}

impl Search {
    pub fn new(groups: Groups, tuning: Tuning) -> Self {
        let board = Board::new(groups);
        let groups = board.groups();
        Self {
            clauses: Clauses::new(groups.var_count()),
            locks: Locks::new(&board),
            pairs: Pairs::new(groups, &tuning),
            matcher: Matcher::new(groups, &tuning),
            analyzer: Analyzer::new(groups, &tuning),
            brancher: Brancher::new(groups, &tuning),
            restarts: Restarts::new(&tuning),
            reducer: Reducer::new(&tuning),
            board,
            lost_depth: tuning.lost_depth,
            propagated: 0,
            floor: 0,
            spent: false,
        }
    }

    /// Adds the clauses of `formula`, before the search begins. `candidates` are those of its cells.
    pub fn obey(&mut self, formula: &Formula, candidates: &[u64]) {
        let mut facts = Vec::new();
        formula.for_each_open_clause(candidates, self.board.groups(), |clause| match *clause {
            [] => self.spent = true,
            [fact] => facts.push(fact),
            _ => _ = self.clauses.add(clause),
        });
        self.clauses.keep_for_good();
        for fact in facts {
            if self.board.is_false(fact) {
                self.spent = true;
            } else if !self.board.is_true(fact) {
                self.board.assign(fact, Reason::Assumed);
            }
        }
    }

    pub fn advance(&mut self, work: &mut u64) -> Pause {
        let start = self.board.ticks;
        let pause = self.run(start.saturating_add(*work));
        *work = work.saturating_sub(self.board.ticks - start);
        pause
    }

    pub fn write_digits(&self, digits: &mut [u8]) {
        self.board.write_digits(digits);
    }

    /// Keeps the first guess for good, and gives a search of its opposite.
    pub fn fork(&mut self) -> Option<Self> {
        let guess = self.board.first_guess()?;
        let mut other = Self { floor: 0, spent: false, ..self.clone() };
        other.backtrack(0);
        other.board.assign(!guess, Reason::Assumed);
        self.board.keep_first_guess();
        self.floor = self.floor.saturating_sub(1);
        Some(other)
    }

    fn run(&mut self, deadline: u64) -> Pause {
        loop {
            if self.spent && self.board.level() == 0 {
                return Pause::Exhausted;
            } else if self.board.ticks >= deadline {
                return Pause::OutOfWork;
            } else if self.spent {
                self.flip();
            }
            match self.propagate() {
                Err(_) if self.board.level() == self.floor => self.spent = true,
                Err(conflict) => self.learn(conflict),
                Ok(()) if self.restarts.is_due() => self.restart(),
                Ok(()) if self.matcher.is_due(&self.board) && self.refute_by_matching() => {}
                Ok(()) => {
                    if !self.guess() {
                        self.spent = true;
                        return Pause::Solution;
                    }
                }
            }
        }
    }

    /// Draws all consequences. The dearer rules come last, so a quick conflict never pays for them.
    fn propagate(&mut self) -> Result<(), Conflict> {
        loop {
            let start = self.propagated;
            self.propagate_up_to_locks()?;
            self.pairs.propagate(start, &mut self.board);
            if self.propagated == self.board.trail().len() {
                return Ok(());
            }
        }
    }

    fn propagate_up_to_locks(&mut self) -> Result<(), Conflict> {
        loop {
            let start = self.propagated;
            self.propagate_groups_and_clauses()?;
            self.locks.propagate(start, &mut self.board);
            if self.propagated == self.board.trail().len() {
                return Ok(());
            }
        }
    }

    /// The groups go first, as they are cheaper and give shorter reasons.
    fn propagate_groups_and_clauses(&mut self) -> Result<(), Conflict> {
        self.board.propagate()?;
        while let Some(&lit) = self.board.trail().get(self.propagated) {
            self.propagated += 1;
            if self.clauses.is_watched(!lit) {
                self.clauses.propagate(!lit, &mut self.board)?;
                self.board.propagate()?;
            }
        }
        Ok(())
    }

    /// Begins a new level, unless the board is full.
    fn guess(&mut self) -> bool {
        let mut cost = 0;
        let choice = self.brancher.choose(&self.board, &mut cost);
        self.board.ticks += cost;
        choice.map(|var| self.board.guess(var)).is_some()
    }

    /// Learns a clause, jumps back to where it implies something, and assigns that.
    fn learn(&mut self, conflict: Conflict) {
        let lesson =
            self.analyzer.analyze(conflict, &self.board, &mut self.clauses, &mut self.brancher);
        self.board.ticks += lesson.cost;
        self.board.backtrack(lesson.level.max(self.floor));
        self.propagated = self.board.trail().len();
        if self.reducer.is_due(&self.clauses) {
            self.reducer.reduce(&mut self.clauses, &mut self.board);
        }
        let reason = match lesson.clause {
            // This lands on the floor, whose reasons are never resolved.
            [_] => Reason::Assumed,
            clause => Reason::Clause(self.clauses.add(clause)),
        };
        self.board.assign(lesson.clause[0], reason);
        self.restarts.count_conflict();
        self.matcher.count_conflict();
        self.pairs.count_conflict();
    }

    /// Tells whether a matching fails. If so, treats that as a conflict on the level where its
    /// clause became false, which may lie well below the current one.
    fn refute_by_matching(&mut self) -> bool {
        let Some(clause) = self.matcher.check(&mut self.board) else { return false };
        let level = clause.first().map_or(0, |lit| self.board.level_of(lit.var()));
        if level <= self.floor {
            self.backtrack(self.floor);
            self.spent = true;
        } else if let [only] = clause[..] {
            self.backtrack(self.floor);
            self.board.assign(only, Reason::Assumed);
        } else {
            self.backtrack(level);
            let clause = self.clauses.add(&clause);
            self.learn(Conflict::Clause(clause));
        }
        true
    }

    fn restart(&mut self) {
        self.restarts.begin_run();
        let depth = self.board.level() - self.floor;
        if depth > self.lost_depth {
            // The last cells of a nearly empty grid can be a pigeonhole problem, which clauses are
            // hopeless at. The activities would lead straight back to it; a new filling is cheap.
            self.brancher.start_afresh(self.board.groups(), self.board.ticks);
        }
        self.backtrack(self.floor);
    }

    fn flip(&mut self) {
        let guess = self.board.last_guess().expect("level 0 is never flipped");
        self.floor = self.board.level() - 1;
        self.backtrack(self.floor);
        self.board.assign(!guess, Reason::Assumed);
        self.spent = false;
    }

    fn backtrack(&mut self, level: usize) {
        if level < self.board.level() {
            self.board.backtrack(level);
            self.propagated = self.board.trail().len();
        }
    }
}
