//! The learned clauses, in one arena, and their propagation by two watched literals.
//!
//! Invariants:
//! - A clause has two literals or more, and is in the watch lists of exactly its first two.
//! - A clause that is a reason has the literal that it implied first.
//! - Every clause holds in all solutions that are still to come. The groups and a formula's clauses
//!   decide what is a solution. Dropping a learned clause, or noticing late that it implies
//!   something, only costs time.
//! - A formula's clauses come first in the arena. They are not counted, listed or dropped.

use std::mem;

use super::board::{Board, Conflict, Reason};
use super::literal::Lit;

/// Where a clause starts in the arena.
///
/// ```text
/// [ length | merit | resume | literal 0 | literal 1 | … ]      a word each
/// ```
///
/// `merit` rises whenever the clause takes part in a conflict, and is halved at each reduction.
/// `resume` is where the last search for a literal to watch ended. Going on from there keeps long
/// clauses from being read again and again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct ClauseRef(u32);

const LENGTH: usize = 0;
const MERIT: usize = 1;
const RESUME: usize = 2;
const HEADER: usize = 3;

/// The merit of one use. It takes a few reductions to fade.
const CREDIT: u32 = 16;

#[derive(Clone, Copy)]
struct Watch {
    clause: ClauseRef,
    /// Another of its literals. While that is true, the clause need not be read.
    blocker: Lit,
}

/// The work of looking at a watch, and of reading its clause.
const WATCH_COST: u64 = 3;
const VISIT_COST: u64 = 25;

#[derive(Clone)]
pub(super) struct Clauses {
    arena: Vec<u32>,
    /// Where the learned clauses start.
    start: usize,
    count: usize,
    /// For each literal, its list in `watches`. List 0 stays empty, and stands for all literals
    /// that were never watched: on a large grid that is nearly all, and they cost no set-up.
    list_of: Vec<u32>,
    watches: Vec<Vec<Watch>>,
}

impl Clauses {
    pub fn new(var_count: usize) -> Self {
        let list_of = vec![0; 2 * var_count];
        Self { arena: Vec::new(), start: 0, count: 0, list_of, watches: vec![Vec::new()] }
    }

    pub fn count(&self) -> usize {
        self.count
    }

    /// Makes the clauses so far a formula's.
    pub fn keep_for_good(&mut self) {
        (self.start, self.count) = (self.arena.len(), 0);
    }

    /// The room that the clauses take in the arena.
    pub fn words(&self) -> usize {
        self.arena.len() - self.start
    }

    /// Every clause, oldest first.
    pub fn iter(&self) -> impl Iterator<Item = ClauseRef> {
        let mut next = self.start as u32;
        std::iter::from_fn(move || {
            let end = next + HEADER as u32 + self.arena.get(next as usize + LENGTH)?;
            Some(ClauseRef(mem::replace(&mut next, end)))
        })
    }

    pub fn literals(&self, clause: ClauseRef) -> impl ExactSizeIterator<Item = Lit> {
        let words = &self.arena[clause.0 as usize..];
        words[HEADER..][..words[LENGTH] as usize].iter().copied().map(Lit)
    }

    pub fn merit(&self, clause: ClauseRef) -> u32 {
        self.arena[clause.0 as usize + MERIT]
    }

    /// Records that the clause took part in a conflict.
    pub fn credit(&mut self, clause: ClauseRef) {
        let merit = &mut self.arena[clause.0 as usize + MERIT];
        *merit = merit.saturating_add(CREDIT);
    }

    pub fn add(&mut self, literals: &[Lit]) -> ClauseRef {
        let clause = ClauseRef(self.arena.len() as u32);
        self.arena.extend([literals.len() as u32, CREDIT, 2]);
        self.arena.extend(literals.iter().map(|lit| lit.0));
        self.attach(clause);
        clause
    }

    /// Drops the clauses that are no reason and that `keep`, given their number by age, refuses.
    pub fn retain(&mut self, board: &mut Board, mut keep: impl FnMut(usize) -> bool) {
        // Freed rather than cleared, or each list would stay at the largest size it ever had.
        for list in &mut self.watches {
            list.retain(|watch| (watch.clause.0 as usize) < self.start);
            list.shrink_to_fit();
        }
        let (mut from, mut to) = (self.start, self.start);
        for number in 0..mem::take(&mut self.count) {
            let words = HEADER + self.arena[from + LENGTH] as usize;
            let first = Lit(self.arena[from + HEADER]);
            let is_reason = board.is_true(first)
                && board.reason(first.var()) == Reason::Clause(ClauseRef(from as u32));
            if is_reason {
                board.move_reason(first.var(), ClauseRef(to as u32));
            }
            if is_reason || keep(number) {
                self.arena[from + MERIT] /= 2;
                self.arena.copy_within(from..from + words, to);
                self.attach(ClauseRef(to as u32));
                to += words;
            }
            from += words;
        }
        self.arena.truncate(to);
    }

    pub fn is_watched(&self, lit: Lit) -> bool {
        !self.watches[self.list_of[lit.index()] as usize].is_empty()
    }

    /// Visits the clauses that watch `falsified`, and assigns what they imply.
    #[inline]
    pub fn propagate(&mut self, falsified: Lit, board: &mut Board) -> Result<(), Conflict> {
        let list = self.list_of[falsified.index()] as usize;
        let mut watches = mem::take(&mut self.watches[list]);
        board.ticks += WATCH_COST * watches.len() as u64;
        let (mut read, mut kept) = (0, 0);
        let mut outcome = Ok(());
        while let Some(&Watch { clause, mut blocker }) = watches.get(read) {
            read += 1;
            if !board.is_true(blocker) {
                board.ticks += VISIT_COST;
                let replacement;
                (blocker, replacement) = self.rewatch(clause, falsified, board);
                if let Some(lit) = replacement {
                    self.watch(lit, Watch { clause, blocker });
                    continue;
                } else if board.is_false(blocker) {
                    outcome = Err(Conflict::Clause(clause));
                    read -= 1;
                    break;
                } else if !board.is_true(blocker) {
                    board.assign(blocker, Reason::Clause(clause));
                }
            }
            watches[kept] = Watch { clause, blocker };
            kept += 1;
        }
        watches.drain(kept..read);
        self.watches[list] = watches;
        outcome
    }

    /// Puts the clause's other watched literal first, and returns it. Unless that is true, also
    /// swaps `falsified` for a literal that is not false, if there is one.
    #[inline]
    fn rewatch(&mut self, clause: ClauseRef, falsified: Lit, board: &Board) -> (Lit, Option<Lit>) {
        let (header, rest) = self.arena[clause.0 as usize..].split_at_mut(HEADER);
        let literals = &mut rest[..header[LENGTH] as usize];
        let other = Lit(literals[0] ^ literals[1] ^ falsified.0);
        if board.is_true(other) {
            return (other, None);
        }
        (literals[0], literals[1]) = (other.0, falsified.0);
        let resume = header[RESUME] as usize;
        let is_usable = |&index: &usize| !board.is_false(Lit(literals[index]));
        let found =
            (resume..literals.len()).find(is_usable).or_else(|| (2..resume).find(is_usable));
        let replacement = found.map(|index| {
            header[RESUME] = index as u32;
            literals.swap(1, index);
            Lit(literals[1])
        });
        (other, replacement)
    }

    fn attach(&mut self, clause: ClauseRef) {
        let [first, second] = [0, 1].map(|at| Lit(self.arena[clause.0 as usize + HEADER + at]));
        self.watch(first, Watch { clause, blocker: second });
        self.watch(second, Watch { clause, blocker: first });
        self.count += 1;
    }

    #[inline]
    fn watch(&mut self, lit: Lit, watch: Watch) {
        let list = &mut self.list_of[lit.index()];
        if *list == 0 {
            *list = self.watches.len() as u32;
            self.watches.push(Vec::new());
        }
        self.watches[*list as usize].push(watch);
    }
}
