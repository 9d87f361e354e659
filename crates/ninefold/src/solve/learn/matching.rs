//! Finds groups that compete for too few others, such as eleven cells of a row for ten digits.
//! Clauses alone need exponentially many conflicts to refute that.
//!
//! Take two seat numbers. Each variable links its group at the first, a *suitor*, to its group at
//! the second, a *host*, and a solution gives every suitor a host of its own. The six pairs of seats
//! match the cells of each unit with its digits, and the rows, columns and boxes of each digit with
//! each other. If a suitor cannot be matched, those that the attempt reached have fewer hosts than
//! they need (Hall's theorem), and one of their eliminated links to another host must be placed.
//!
//! Invariants:
//! - A suitor and its host have the same link, and an unmatched group has none.
//! - Links may have been eliminated since the last check. Backtracking breaks none, so a check only
//!   mends what has changed.

use super::bits;
use super::board::Board;
use super::groups::{Group, Groups};
use super::literal::{Lit, Var};
use super::tuning::Tuning;
use crate::sorting::sort_by_rank;

/// The seats of the suitors and of the hosts.
const PAIRS: [[usize; 2]; 6] = [[0, 1], [0, 2], [0, 3], [1, 2], [1, 3], [2, 3]];

/// With this many candidates to a cell, the first check comes before the first guess. Narrower
/// boards are mostly finished before it would pay.
const WIDE: usize = 8;

/// The work of testing a suitor's link, and of trying a variable as a new one.
const TEST_COST: u64 = 2;
const TRY_COST: u64 = 4;

#[derive(Clone)]
pub(super) struct Matcher {
    /// One for each of [`PAIRS`], from the first check on.
    matchings: Vec<Matching>,
    /// The work of the search at which the next check is due.
    due: u64,
    /// The conflicts that must come first. A search without any is not stuck.
    conflicts_left: u64,
    /// How many times its own cost the search works after a check that found nothing.
    patience: u64,
    tuning: Tuning,
}

impl Matcher {
    pub fn new(groups: &Groups, tuning: &Tuning) -> Self {
        let is_wide = groups.var_count() >= WIDE * groups.cell_count();
        let patience = if is_wide { 0 } else { tuning.matching_patience };
        let due = patience * 2 * TRY_COST * groups.var_count() as u64;
        Self { matchings: Vec::new(), due, conflicts_left: 0, patience, tuning: *tuning }
    }

    pub fn count_conflict(&mut self) {
        self.conflicts_left = self.conflicts_left.saturating_sub(1);
    }

    pub fn is_due(&self, board: &Board) -> bool {
        self.conflicts_left == 0 && board.ticks >= self.due
    }

    /// A clause whose literals are all false, if some matching fails. It leaves out those of level
    /// 0, and has the highest levels first. The next check is then due at once, as the same
    /// shortage often holds on the level below.
    pub fn check(&mut self, board: &mut Board) -> Option<Vec<Lit>> {
        if self.matchings.is_empty() {
            self.matchings.extend(PAIRS.map(|seats| Matching::new(board.groups(), seats)));
        }
        let mut cost = 0;
        let clause = self.matchings.iter_mut().find_map(|matching| matching.mend(board, &mut cost));
        board.ticks += cost;
        if clause.is_some() {
            self.patience -= self.patience / 4;
        } else {
            self.patience = (2 * self.patience + 1).min(self.tuning.matching_patience);
            self.conflicts_left = self.tuning.matching_conflicts;
            self.due = board.ticks + self.patience * cost;
        }
        clause
    }
}

#[derive(Clone)]
struct Matching {
    suitor_seat: usize,
    host_seat: usize,
    suitors: Vec<Group>,
    /// For each group, the variable that matches it.
    links: Vec<Option<Var>>,
    /// The links of the hosts that the current attempt has reached.
    reached: Vec<Var>,
    is_reached: Vec<bool>,
}

impl Matching {
    fn new(groups: &Groups, [suitor_seat, host_seat]: [usize; 2]) -> Self {
        let is_suitor =
            |&group: &Group| groups.seats(groups.member(group, 0))[suitor_seat].group == group;
        Self {
            suitor_seat,
            host_seat,
            suitors: (0..groups.group_count()).map(Group::new).filter(is_suitor).collect(),
            links: vec![None; groups.group_count()],
            reached: Vec::new(),
            is_reached: vec![false; groups.group_count()],
        }
    }

    /// Matches every suitor, or gives the clause that says why that cannot be done.
    fn mend(&mut self, board: &Board, cost: &mut u64) -> Option<Vec<Lit>> {
        *cost += TEST_COST * self.suitors.len() as u64;
        let mut unmatched: Vec<Group> = Vec::new();
        for &suitor in &self.suitors {
            match self.links[suitor.index()] {
                Some(link) if !board.is_true(link.eliminated()) => continue,
                Some(link) => {
                    let host = self.host(link, board);
                    self.links[host.index()] = None;
                }
                None => {}
            }
            self.links[suitor.index()] = None;
            unmatched.push(suitor);
        }
        unmatched.into_iter().find_map(|suitor| {
            let clause = (!self.augment(suitor, board, cost)).then(|| self.explain(suitor, board));
            while let Some(link) = self.reached.pop() {
                let host = self.host(link, board);
                self.is_reached[host.index()] = false;
            }
            clause
        })
    }

    /// Gives `suitor` a free host, or one whose own suitor can move on.
    fn augment(&mut self, suitor: Group, board: &Board, cost: &mut u64) -> bool {
        let members = board.groups().members(suitor);
        let options = || bits(board.mask(suitor)).map(|position| members[position]);
        let free = options().find(|&var| {
            *cost += TRY_COST;
            self.links[self.host(var, board).index()].is_none()
        });
        let link = free.or_else(|| options().find(|&var| self.vacate(var, board, cost)));
        if let Some(var) = link {
            let host = self.host(var, board);
            (self.links[suitor.index()], self.links[host.index()]) = (link, link);
        }
        link.is_some()
    }

    /// Finds another host for the suitor that holds the host of `var`.
    fn vacate(&mut self, var: Var, board: &Board, cost: &mut u64) -> bool {
        *cost += TRY_COST;
        let host = self.host(var, board).index();
        let Some(link) = self.links[host].filter(|_| !self.is_reached[host]) else { return false };
        self.is_reached[host] = true;
        self.reached.push(link);
        self.augment(self.suitor(link, board), board, cost)
    }

    /// The ways out for `unmatched` and the suitors that it competes with.
    fn explain(&self, unmatched: Group, board: &Board) -> Vec<Lit> {
        let crowd = self.reached.iter().map(|&link| self.suitor(link, board)).chain([unmatched]);
        let mut clause: Vec<Lit> = crowd
            .flat_map(|suitor| board.groups().members(suitor))
            .filter(|&&var| !self.is_reached[self.host(var, board).index()])
            .filter(|&&var| board.level_of(var) > 0)
            .map(|var| var.placed())
            .collect();
        sort_by_rank(&mut clause, |lit| !(board.level_of(lit.var()) as u32));
        clause
    }

    fn suitor(&self, var: Var, board: &Board) -> Group {
        board.groups().seats(var)[self.suitor_seat].group
    }

    fn host(&self, var: Var, board: &Board) -> Group {
        board.groups().seats(var)[self.host_seat].group
    }
}
