//! Branches that go on with inner chains where links and patterns run out.

use std::sync::OnceLock;

use super::consequences::{Consequences, Scratch, Tallies};
use super::forcing::{self, Family};
use super::graph::{Claim, Graph, Node};
use super::lemma::{Inner, Lemma, Listing, Proof, Store};
use super::set::CandidateSet;
use super::simple;
use super::survey::{NodeSet, Survey};
use crate::logic::Step;
use crate::logic::board::Board;
use crate::solve::Session;

/// A level of nesting.
#[derive(Clone, Copy)]
pub(super) struct Level {
    pub family: Family,
    /// Its inner chains, in the order in which they are tried.
    pub inner: &'static [Inner],
}

/// Levels 2 to 5.
pub(super) const LEVELS: [Level; 4] = [
    Level { family: forcing::nested(95), inner: &[Inner::Static] },
    Level { family: forcing::nested(100), inner: &[Inner::Static, Inner::Multiple] },
    Level { family: forcing::nested(105), inner: &[Inner::Dynamic] },
    Level { family: forcing::nested(110), inner: &[Inner::Dynamic, Inner::Nested] },
];

/// A grid on which assumptions are made. Once a limit of the session is reached its branches end
/// early, so the caller has to check the limits before it trusts them.
pub(super) struct Start<'a> {
    pub graph: &'a Graph<'a>,
    pub grid: CandidateSet,
    tallies: Tallies,
    surveys: [OnceLock<Survey<'a>>; 3],
    store: &'a Store,
    session: Session<'a>,
}

impl<'a> Start<'a> {
    pub fn new(graph: &'a Graph<'a>, store: &'a Store, session: Session<'a>) -> Self {
        let (grid, tallies) = (CandidateSet::of(graph.board), Tallies::new(graph));
        Self { graph, grid, tallies, surveys: Default::default(), store, session }
    }

    /// There is none for [`Inner::Nested`].
    pub fn survey(&self, family: Inner) -> Option<Survey<'a>> {
        let survey = self.surveys.get(family as usize)?;
        Some(survey.get_or_init(|| Survey::new(self.graph, family)).clone())
    }

    /// The nodes that are not in `grid`.
    pub fn lost_in(&self, grid: &CandidateSet) -> NodeSet {
        self.grid.without(grid).iter().map(|id| self.graph.node_with_id(id)).collect()
    }

    /// What follows from `assumption`. Claims whose size is above `limit()` may be left out.
    pub fn branch(
        &self,
        assumption: Claim,
        level: Level,
        limit: impl Fn() -> usize,
    ) -> Consequences {
        let (graph, mut scratch) = (self.graph, Scratch::default());
        Consequences::with(
            assumption,
            graph,
            &self.tallies,
            level.family.rules,
            |branch, working| {
                let (grid, known) = (CandidateSet::of(working), branch.false_nodes().len());
                let fruitful = level.inner.iter().position(|&family| {
                    if self.session.check_limits().is_ok() {
                        let list = || self.list(family, working, &grid);
                        branch.add_lemmas(graph, &self.store.get_or_list(family, grid, list));
                    }
                    branch.false_nodes().len() > known
                });
                // After the strongest family has had its say, all that follows rests on one of its
                // victims. That fails for inner nested chains, which hide some premises.
                let is_complete = fruitful == Some(level.inner.len() - 1)
                    && level.inner.last() != Some(&Inner::Nested);
                let limit = limit();
                let is_small = |&node: &Node| {
                    scratch.start_step();
                    branch.size(graph, branch.end(Claim::off(node)), &mut scratch) <= limit
                };
                !is_complete || branch.false_nodes()[known..].iter().any(is_small)
            },
        )
    }

    fn list(&self, family: Inner, working: &Board, grid: &CandidateSet) -> Vec<Lemma> {
        let promising = self.promising(family, grid);
        if promising.iter().all(CandidateSet::is_empty) {
            return Vec::new();
        }
        let graph = &Graph::new(working);
        let is_promising =
            |claim: Claim| promising[usize::from(claim.holds())].contains(graph.id(claim.node()));
        if family == Inner::Static {
            return simple::list(graph, is_promising);
        }
        let start = Start::new(graph, self.store, self.session);
        let branch = |claim| is_promising(claim).then(|| start.inner_branch(claim, family));
        forcing_family(family).list(graph, &Vec::from_iter(graph.claims().map(branch)))
    }

    fn inner_branch(&self, assumption: Claim, family: Inner) -> Consequences {
        if family == Inner::Nested {
            return self.branch(assumption, LEVELS[0], || usize::MAX);
        }
        Consequences::of(assumption, self.graph, &self.tallies, forcing_family(family).rules)
    }

    /// The candidates that a chain on the working `grid` may suppose false, and true.
    fn promising(&self, family: Inner, grid: &CandidateSet) -> [CandidateSet; 2] {
        let Some(mut survey) = self.survey(family) else { return [*grid; 2] };
        if survey.strike(self.lost_in(grid)).is_err() {
            return [*grid; 2];
        }
        survey.settle();
        let (graph, refuted) = (self.graph, survey.refuted());
        let [mut if_false, mut if_true] = [CandidateSet::EMPTY; 2];
        if refuted.is_empty() && family != Inner::Dynamic {
            return [if_false, if_true];
        }
        if family == Inner::Static {
            for node in survey.left.iter() {
                if refuted.contains(node) || survey.is_on_cycle(node) {
                    if_true.insert(graph.id(node));
                }
            }
            for node in refuted.iter() {
                for &group in
                    graph.groups(node).iter().filter(|&&it| survey.members(it).count() == 2)
                {
                    let partner = survey.members(group).filter(|&member| member != node);
                    partner.for_each(|partner| if_false.insert(graph.id(partner)));
                }
            }
            return [if_false, if_true];
        }
        refuted.iter().for_each(|node| if_true.insert(graph.id(node)));
        for group in survey.agreements().0.iter() {
            // A false candidate leads nowhere unless it has a partner.
            let is_pair = family == Inner::Dynamic && survey.members(group).count() == 2;
            for id in survey.members(group).map(|member| graph.id(member)) {
                if_true.insert(id);
                if is_pair {
                    if_false.insert(id);
                }
            }
        }
        [if_false, if_true]
    }

    /// A lemma as a step on its working grid.
    pub fn spell_out(&self, listing: &Listing, lemma: &Lemma) -> Step {
        let mut working = self.graph.board.clone();
        for id in self.grid.without(&listing.grid).iter().map(usize::from) {
            working.eliminate(id / 9, id % 9);
        }
        let graph = &Graph::new(&working);
        match &lemma.proof {
            Proof::Path(path) => simple::spell_out(graph, path),
            &Proof::Argument(argument) => {
                let start = Start::new(graph, self.store, self.session);
                forcing_family(listing.family).spell_out(
                    graph,
                    (argument, lemma.size),
                    |claim| start.inner_branch(claim, listing.family),
                    &|listing, lemma| Some(start.spell_out(listing, lemma)),
                )
            }
        }
    }
}

fn forcing_family(family: Inner) -> Family {
    match family {
        Inner::Static | Inner::Multiple => forcing::MULTIPLE,
        Inner::Dynamic => forcing::DYNAMIC,
        Inner::Nested => LEVELS[0].family,
    }
}
