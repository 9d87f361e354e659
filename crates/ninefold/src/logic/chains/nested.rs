//! The simplest nested chain of a level.
//!
//! Measuring a branch costs far more than learning where it ends. So a survey first finds the end
//! of each, and only those that can be part of a step are then followed link by link.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::thread;

use super::consequences::{Consequences, Scratch};
use super::graph::{Claim, GROUPS, Graph, Group};
use super::inner::{LEVELS, Level, Start};
use super::lemma::Store;
use super::set::CandidateSet;
use crate::GaveUp;
use crate::logic::Step;
use crate::logic::board::Board;
use crate::solve::Session;
use crate::sorting::sort_short;

/// The candidates that are left at the end of a branch, or `None` after a contradiction.
type Outcome = Option<CandidateSet>;

/// What is known of an assumption at one level, from the last grid on which it was made.
#[derive(Clone, Copy)]
struct Record {
    outcome: Outcome,
    /// The size of its contradiction, if that was measured.
    size: usize,
}

/// Finds nested chains along one path, on which each grid has fewer candidates than the last.
#[derive(Default)]
pub(in crate::logic) struct Nesting {
    store: Store,
    /// By level and [`slot`].
    records: [Vec<Record>; LEVELS.len()],
}

/// A number for `claim` that is the same on every grid.
fn slot(graph: &Graph<'_>, claim: Claim) -> usize {
    2 * usize::from(graph.id(claim.node())) + usize::from(claim.holds())
}

impl Nesting {
    /// The lowest value of each level in tenths.
    pub fn bases() -> impl Iterator<Item = u8> {
        LEVELS.iter().map(|level| level.family.base)
    }

    /// `level` is an index of [`bases`](Self::bases). All easier techniques must have failed.
    pub fn find(
        &mut self,
        level: usize,
        board: &Board,
        session: Session<'_>,
    ) -> Result<Option<Step>, GaveUp> {
        let graph = &Graph::new(board);
        let start = &Start::new(graph, &self.store, session);
        self.store.keep_within(&start.grid);
        let blank = Record { outcome: Some(CandidateSet::EMPTY), size: usize::MAX };
        let (lower, records) = self.records.split_at_mut(level);
        let (level, records) = (LEVELS[level], &mut records[0]);
        records.resize(2 * 729, blank);

        // A false candidate with a partner ends where the true partner does.
        let stand_in = |claim: Claim| match claim.holds() {
            true => claim,
            false => graph.partner(claim.node()).map_or(claim, Claim::on),
        };
        let surveyed = Vec::from_iter(graph.claims().filter(|&claim| stand_in(claim) == claim));
        let ends = spread(session, &surveyed, |claim| {
            let below = lower.last().and_then(|lower| lower[slot(graph, claim)].outcome);
            outcome(start, level, claim, records[slot(graph, claim)].outcome?, below)
        })?;
        for (&claim, end) in surveyed.iter().zip(ends) {
            records[slot(graph, claim)].outcome = end;
        }
        for claim in graph.claims() {
            records[slot(graph, claim)].outcome = records[slot(graph, stand_in(claim))].outcome;
        }

        // Contradictions that were short before come first, as they bound the work on the rest.
        let record = |claim| records[slot(graph, claim)];
        let mut refuted = Vec::from_iter(graph.claims().filter(|&it| record(it).outcome.is_none()));
        sort_short(&mut refuted, |&claim| record(claim).size);
        let mut victims = Vec::from_iter(graph.claims().map(|claim| {
            record(claim).outcome.map_or(CandidateSet::EMPTY, |left| start.grid.without(&left))
        }));
        let limit = AtomicUsize::new(usize::MAX);
        let follow = |claim| {
            let branch = start.branch(claim, level, || limit.load(Relaxed));
            let size = branch.contradiction_size(graph, &mut Scratch::default());
            limit.fetch_min(size.unwrap_or(usize::MAX), Relaxed);
            (branch, size)
        };
        let mut branches = Vec::from_iter(graph.claims().map(|_| None));
        for (&claim, (branch, size)) in refuted.iter().zip(spread(session, &refuted, follow)?) {
            records[slot(graph, claim)].size = size.unwrap_or(usize::MAX);
            victims[claim.index()] = ruled_out(graph, &branch);
            branches[claim.index()] = Some(branch);
        }

        let mut agreeing = agreeing(graph, &victims);
        agreeing.retain(|claim| branches[claim.index()].is_none());
        for (&claim, (branch, _)) in agreeing.iter().zip(spread(session, &agreeing, follow)?) {
            branches[claim.index()] = Some(branch);
        }
        let step = level.family.simplest(graph, &branches).map(|best| {
            let branch =
                |claim: Claim| branches[claim.index()].as_ref().expect("a step has branches");
            level.family.spell_out(graph, best, branch, &|listing, lemma| {
                Some(start.spell_out(listing, lemma))
            })
        });
        session.check_limits().map(|()| step)
    }
}

/// Where the branch of `assumption` ends at the furthest. It gets at least as far as it did on an
/// `earlier` grid, which is empty if there was none, and at the level `below`.
fn outcome(
    start: &Start<'_>,
    level: Level,
    assumption: Claim,
    earlier: CandidateSet,
    below: Outcome,
) -> Outcome {
    let (graph, node) = (start.graph, assumption.node());
    let mut left = below.unwrap_or(start.grid);
    if !earlier.is_empty() {
        if earlier.without(&start.grid).is_empty() {
            return Some(earlier);
        }
        left = left.and(&earlier);
    }
    let excluded = if assumption.holds() { graph.rivals(node, true) } else { &[node] };
    excluded.iter().for_each(|&node| left.remove(graph.id(node)));
    // Without a survey any branch may end in a contradiction.
    let mut survey = start.survey(*level.inner.last()?)?;
    survey.strike(start.lost_in(&left)).and_then(|()| survey.exhaust()).ok()?;
    Some(survey.left.iter().map(|node| graph.id(node)).collect())
}

/// The candidates that the claims of `branch` rule out.
fn ruled_out(graph: &Graph<'_>, branch: &Consequences) -> CandidateSet {
    let rivals = branch.true_nodes().iter().flat_map(|&node| graph.rivals(node, true));
    rivals.chain(branch.false_nodes()).map(|&node| graph.id(node)).collect()
}

/// The assumptions that share a victim with all their alternatives. `victims` is by claim.
fn agreeing(graph: &Graph<'_>, victims: &[CandidateSet]) -> Vec<Claim> {
    let mut agrees = vec![false; victims.len()];
    let mut compare = |cases: &[Claim]| {
        let common = cases.iter().map(|case| victims[case.index()]).reduce(|all, it| all.and(&it));
        if common.is_some_and(|common| !common.is_empty()) {
            cases.iter().for_each(|case| agrees[case.index()] = true);
        }
    };
    for group in 0..GROUPS as Group {
        compare(&Vec::from_iter(graph.members.of(group).iter().map(|&node| Claim::on(node))));
    }
    for node in (0..graph.node_count()).filter(|&node| graph.width(node) > 2) {
        compare(&[Claim::on(node), Claim::off(node)]);
    }
    graph.claims().filter(|claim| agrees[claim.index()]).collect()
}

/// The result of `work` for each claim, worked out on the session's threads.
fn spread<T: Send>(
    session: Session<'_>,
    claims: &[Claim],
    work: impl Fn(Claim) -> T + Sync,
) -> Result<Vec<T>, GaveUp> {
    let next = AtomicUsize::new(0);
    let share = || {
        let indices = std::iter::repeat_with(|| next.fetch_add(1, Relaxed));
        let indices = indices.take_while(|&it| it < claims.len() && session.check_limits().is_ok());
        Vec::from_iter(indices.map(|index| (index, work(claims[index]))))
    };
    let mut results = match session.thread_count().min(claims.len()) {
        0 | 1 => share(),
        threads => thread::scope(|scope| {
            // If a thread cannot be started, the others do its share.
            let start = |_| thread::Builder::new().spawn_scoped(scope, share).ok();
            let (others, mut results) = (Vec::from_iter((1..threads).map_while(start)), share());
            for other in others {
                results
                    .extend(other.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
            }
            results
        }),
    };
    session.check_limits()?;
    sort_short(&mut results, |&(index, _)| index);
    Ok(results.into_iter().map(|(_, result)| result).collect())
}
