//! Turns a conflict into a clause: resolves back to the first unique implication point, then
//! shortens the result.
//!
//! Invariants:
//! - Every literal of the clause is false, and none is of level 0.
//! - The first literal is the only one of the conflict's level, and the second is of the highest
//!   level among the rest.
//! - Between two conflicts no variable, group or level is marked, but for variables of level 0,
//!   which are implied for good.

use std::mem;

use super::board::{Board, Conflict, Reason};
use super::branch::Brancher;
use super::clauses::Clauses;
use super::groups::{Group, Groups, Seat};
use super::literal::{Lit, Var};
use super::tuning::Tuning;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Mark {
    None,
    /// Its value is in the clause or follows from those that are.
    Implied,
    /// Minimisation found that it does not follow.
    Needed,
    /// It is a placement that caused one elimination in the clause.
    Cause,
}

/// What was learned from a conflict.
pub(super) struct Lesson<'a> {
    pub clause: &'a [Lit],
    /// The lowest level at which the clause implies its first literal.
    pub level: usize,
    pub cost: u64,
}

/// The work of looking at one variable of a reason.
const STEP_COST: u64 = 8;

#[derive(Clone)]
pub(super) struct Analyzer {
    clause: Vec<Lit>,
    /// Room for the literals that resolution meets, and one more as scratch.
    met: Vec<Lit>,
    marks: Vec<Mark>,
    marked: Vec<Var>,
    marked_groups: Vec<bool>,
    marked_levels: Vec<bool>,
    depth_limit: u32,
    steps: u64,
}

impl Analyzer {
    pub fn new(groups: &Groups, tuning: &Tuning) -> Self {
        Self {
            clause: Vec::new(),
            met: vec![Lit(0); groups.var_count() + 1],
            marks: vec![Mark::None; groups.var_count()],
            marked: Vec::new(),
            marked_groups: vec![false; groups.group_count()],
            marked_levels: vec![false; groups.cell_count() + 1],
            depth_limit: tuning.minimize_depth,
            steps: 0,
        }
    }

    /// The conflict's level must be above 0, and hold nothing assumed but its guess.
    pub fn analyze(
        &mut self,
        conflict: Conflict,
        board: &Board,
        clauses: &mut Clauses,
        brancher: &mut Brancher,
    ) -> Lesson<'_> {
        self.steps = 0;
        self.resolve(conflict, board, clauses);
        brancher.reward(&self.marked, board.groups());
        self.add_common_causes(board);
        self.minimize(board, clauses);
        self.drop_rivals(board.groups());
        for var in self.marked.drain(..) {
            self.marks[var.index()] = Mark::None;
        }

        let level_at = |index: usize| board.level_of(self.clause[index].var());
        let second = (1..self.clause.len()).max_by_key(|&index| level_at(index));
        let level = second.map_or(0, level_at);
        if let Some(second) = second {
            self.clause.swap(1, second);
        }
        Lesson { clause: &self.clause, level, cost: STEP_COST * self.steps }
    }

    /// Replaces values of the conflict's level by their reasons, newest first, until one is left.
    fn resolve(&mut self, conflict: Conflict, board: &Board, clauses: &mut Clauses) {
        self.clause.clear();
        let mut reason = match conflict {
            Conflict::Group(group) => Reason::Single(group),
            Conflict::Clause(clause) => Reason::Clause(clause),
        };
        let (marks, met) = (&mut self.marks[..], &mut self.met[..]);
        let (mut met_count, mut unresolved, mut steps) = (0, 0, 0);
        let mut trail = board.trail().iter().rev();
        let asserted = loop {
            if let Reason::Clause(clause) = reason {
                clauses.credit(clause);
            }
            all_causes(reason, board, clauses, |lit| {
                // Most of the time goes here, and none of these tests can be predicted. So the
                // literal is always written, and only sometimes kept.
                let (var, level) = (lit.var(), board.level_of(lit.var()));
                let is_new = (mem::replace(&mut marks[var.index()], Mark::Implied) == Mark::None)
                    & (level > 0);
                met[met_count] = lit;
                met_count += usize::from(is_new);
                unresolved += usize::from(is_new & (level == board.level()));
                steps += 1;
                true
            });
            let &newest = trail
                .find(|lit| marks[lit.var().index()] == Mark::Implied)
                .expect("a conflict involves its own level");
            unresolved -= 1;
            if unresolved == 0 {
                break !newest;
            }
            reason = board.reason(newest.var());
        };
        self.steps += steps;
        self.marked.extend(met[..met_count].iter().map(|lit| lit.var()));
        let mut kept = 0;
        for index in 0..met_count {
            met[kept] = met[index];
            kept += usize::from(board.level_of(met[index].var()) < board.level());
        }
        self.clause.push(asserted);
        self.clause.extend(&met[..kept]);
    }

    /// Adds each placement that caused several of the clause's eliminations, so that minimisation
    /// drops those. The clause says a little less, but is far shorter.
    fn add_common_causes(&mut self, board: &Board) {
        for index in 1..self.clause.len() {
            if let Reason::Rival(cause) = board.reason(self.clause[index].var()) {
                match self.marks[cause.index()] {
                    Mark::None => self.mark(cause, Mark::Cause),
                    Mark::Cause => {
                        self.marks[cause.index()] = Mark::Implied;
                        self.clause.push(cause.eliminated());
                    }
                    Mark::Implied | Mark::Needed => {}
                }
            }
        }
    }

    /// Drops the literals that follow from the others.
    fn minimize(&mut self, board: &Board, clauses: &Clauses) {
        for lit in &self.clause {
            self.marked_levels[board.level_of(lit.var())] = true;
        }
        let mut kept = 1;
        for index in 1..self.clause.len() {
            let lit = self.clause[index];
            if !self.follows(lit.var(), self.depth_limit, board, clauses) {
                self.clause[kept] = lit;
                kept += 1;
            }
        }
        self.clause.truncate(kept);
        self.marked_levels[..=board.level()].fill(false);
    }

    /// Whether the value of `var` follows from earlier values in the clause.
    fn follows(&mut self, var: Var, depth: u32, board: &Board, clauses: &Clauses) -> bool {
        let reason = board.reason(var);
        if reason == Reason::Assumed || depth == 0 {
            return false;
        }
        all_causes(reason, board, clauses, |lit| {
            let (cause, level) = (lit.var(), board.level_of(lit.var()));
            self.steps += 1;
            match self.marks[cause.index()] {
                Mark::Implied => true,
                _ if cause == var || level == 0 => true,
                Mark::Needed => false,
                // The reasons within a level that the clause lacks lead back to its guess.
                _ if !self.marked_levels[level] => false,
                Mark::None | Mark::Cause => {
                    let follows = self.follows(cause, depth - 1, board, clauses);
                    self.mark(cause, if follows { Mark::Implied } else { Mark::Needed });
                    follows
                }
            }
        })
    }

    /// Drops each elimination that shares a group with a placement in the clause. It follows from
    /// that placement even when it was made earlier, for another reason.
    fn drop_rivals(&mut self, groups: &Groups) {
        self.mark_groups(groups, true);
        let asserted = self.clause[0];
        self.clause.retain(|&lit| {
            let is_marked = |seat: &Seat| self.marked_groups[seat.group.index()];
            lit == asserted || !lit.is_placement() || !groups.seats(lit.var()).iter().any(is_marked)
        });
        self.mark_groups(groups, false);
    }

    /// Marks or unmarks the groups of the placements that the clause denies.
    fn mark_groups(&mut self, groups: &Groups, mark: bool) {
        for lit in self.clause.iter().filter(|lit| !lit.is_placement()) {
            for seat in groups.seats(lit.var()) {
                self.marked_groups[seat.group.index()] = mark;
            }
        }
    }

    fn mark(&mut self, var: Var, mark: Mark) {
        self.marks[var.index()] = mark;
        self.marked.push(var);
    }
}

/// Whether `test` holds for all literals of `reason` read as a clause. They are false, but for the
/// one that the reason implied, which may be among them.
#[inline(always)]
fn all_causes(
    reason: Reason,
    board: &Board,
    clauses: &Clauses,
    mut test: impl FnMut(Lit) -> bool,
) -> bool {
    match reason {
        Reason::Assumed => unreachable!("an assumption has no causes"),
        Reason::Rival(rival) => test(rival.eliminated()),
        Reason::Single(group) => board.groups().members(group).iter().all(|var| test(var.placed())),
        Reason::Locked { group, host } => outsiders(group, [host], board.groups()).all(test),
        Reason::Pair { groups, hosts } => {
            groups.into_iter().all(|group| outsiders(group, hosts, board.groups()).all(&mut test))
        }
        Reason::Clause(clause) => clauses.literals(clause).all(test),
    }
}

/// The placements of the members of `group` that lie in none of the `hosts`.
#[inline(always)]
fn outsiders<const N: usize>(
    group: Group,
    hosts: [Group; N],
    groups: &Groups,
) -> impl Iterator<Item = Lit> {
    let is_outside = move |var: &&Var| {
        let seats = groups.seats(**var);
        hosts.iter().all(|&host| seats.iter().all(|seat| seat.group != host))
    };
    groups.members(group).iter().filter(is_outside).map(|var| var.placed())
}
