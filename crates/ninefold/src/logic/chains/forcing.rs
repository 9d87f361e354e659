//! Nishio, multiple and dynamic forcing chains: an assumption that contradicts itself, or a claim
//! that follows from each of some assumptions, one of which must be true.

use std::borrow::Borrow;

use super::consequences::{Consequences, End, Rules, Scratch, Speller, Tallies};
use super::graph::{Argument, Claim, Graph, Node};
use super::lemma::{Lemma, Proof, Trace};
use super::length_bonus;
use crate::Unit;
use crate::logic::board::Board;
use crate::logic::{Step, Technique};
use crate::sorting::sort_short;

const PLAIN: Rules = Rules { across_digits: true, dynamic: true, patterns: false };

pub(super) const NISHIO: Family = Family {
    technique: Technique::Nishio,
    base: 75,
    rules: Rules { across_digits: false, ..PLAIN },
};
pub(super) const MULTIPLE: Family = Family {
    technique: Technique::MultipleChains,
    base: 80,
    rules: Rules { dynamic: false, ..PLAIN },
};
pub(super) const DYNAMIC: Family =
    Family { technique: Technique::DynamicChains, base: 85, rules: PLAIN };
pub(super) const DYNAMIC_PLUS: Family = Family {
    technique: Technique::DynamicChainsPlus,
    base: 90,
    rules: Rules { patterns: true, ..PLAIN },
};

pub(super) const fn nested(base: u8) -> Family {
    Family { technique: Technique::NestedChains, base, ..DYNAMIC_PLUS }
}

/// By the [index](Claim::index) of their assumptions. No step is made that needs a missing one.
type Branches = [Option<Consequences>];

#[derive(Clone, Copy)]
pub(super) struct Family {
    pub technique: Technique,
    /// The score of its shortest steps, in tenths.
    pub base: u8,
    pub rules: Rules,
}

/// Of two steps of equal size, the earlier kind wins.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Kind {
    /// A candidate is true or false.
    Either,
    Cell,
    Unit,
    Contradiction,
}

#[derive(Clone, Copy)]
struct Best {
    size: usize,
    kind: Kind,
    /// How many steps were taken before it.
    turn: usize,
    argument: Option<Argument>,
}

/// Keeps the simplest step of each class. `CLASSIFIES` makes a class of each set of victims, and
/// without it there is only one.
struct Search<'a, const CLASSIFIES: bool> {
    graph: &'a Graph<'a>,
    best: Vec<Best>,
    turn: usize,
    scratch: Scratch,
}

impl Family {
    pub fn find(&self, board: &Board) -> Option<Step> {
        let (graph, rules) = (&Graph::new(board), self.rules);
        let tallies = Tallies::new(graph);
        let assume = |claim| Consequences::of(claim, graph, &tallies, rules);
        let mut search = Search::<false>::new(graph);
        let mut branches = Vec::new();
        for node in 0..graph.node_count() {
            let on = assume(Claim::on(node));
            if rules.dynamic {
                // Without a partner or patterns, nothing follows from a false candidate.
                let leads_on = rules.patterns || graph.partner(node).is_some();
                let off = leads_on.then(|| assume(Claim::off(node)));
                search.offer_both_ways(node, Some(&on), off.as_ref(), rules);
            }
            if rules.across_digits {
                branches.push(on);
            }
        }
        search.offer_groups(|node| branches.get(usize::from(node)), rules);
        let Best { argument, size, .. } = search.best[0];
        Some(self.spell_out(graph, (argument?, size), assume, &|_, _| None))
    }

    /// The simplest step that `branches` make, and its size.
    pub fn simplest(&self, graph: &Graph<'_>, branches: &Branches) -> Option<(Argument, usize)> {
        let Best { argument, size, .. } =
            Search::<false>::over(graph, branches, self.rules).best[0];
        Some((argument?, size))
    }

    /// The simplest step for each set of victims, simplest first.
    pub fn list(&self, graph: &Graph<'_>, branches: &Branches) -> Vec<Lemma> {
        let Search { mut best, mut scratch, .. } =
            Search::<true>::over(graph, branches, self.rules);
        best.retain(|best| best.argument.is_some());
        sort_short(&mut best, |best| (best.size, best.kind, best.turn));
        let lemma = |Best { argument, size, .. }| {
            let (argument, mut trace) = (argument?, Trace::new());
            if let Argument::AnyOf(group, _) = argument {
                trace.groups.insert(group);
            }
            for assumption in argument.assumptions(graph) {
                let branch = branches[assumption.index()].as_ref()?;
                ends(argument, branch)
                    .for_each(|end| branch.trace(graph, end, &mut trace, &mut scratch));
            }
            let victims = graph.victims(argument.conclusion());
            Some(Lemma { proof: Proof::Argument(argument), size, trace, victims })
        };
        best.into_iter().filter_map(lemma).collect()
    }

    pub fn spell_out<B: Borrow<Consequences>>(
        &self,
        graph: &Graph<'_>,
        (argument, size): (Argument, usize),
        assume: impl Fn(Claim) -> B,
        speller: &Speller<'_>,
    ) -> Step {
        let mut step = Step::new(self.technique, self.base + length_bonus(size));
        if let Argument::AnyOf(group, _) = argument {
            let unit = Graph::unit_and_digit(group);
            step.units.extend(unit.map(|(unit, _)| Unit::at(unit, graph.board.shape())));
        }
        for branch in argument.assumptions(graph).map(assume) {
            let branch = branch.borrow();
            step.chains.extend(ends(argument, branch).map(|end| branch.chain(graph, end, speller)));
        }
        let starts =
            argument.assumptions(graph).map(|assumption| graph.candidate(assumption.node()));
        (step.cells, step.digits) = (
            starts.clone().map(|start| start.cell).collect(),
            starts.map(|start| start.digit).collect(),
        );
        step.cells.dedup();
        graph.conclude(&mut step, argument.conclusion());
        step
    }
}

/// The claims of `branch` that `argument` needs.
fn ends(argument: Argument, branch: &Consequences) -> impl Iterator<Item = End> {
    let ends = match (argument, branch.contradiction) {
        (Argument::Contradiction(_), Some(ends)) => ends.map(Some),
        _ => [Some(branch.end(argument.conclusion())), None],
    };
    ends.into_iter().flatten()
}

impl<'a, const CLASSIFIES: bool> Search<'a, CLASSIFIES> {
    fn new(graph: &'a Graph<'a>) -> Self {
        let classes = if CLASSIFIES { 2 * usize::from(graph.node_count()) } else { 1 };
        let none = Best { size: usize::MAX, kind: Kind::Either, turn: 0, argument: None };
        Self { graph, best: vec![none; classes], turn: 0, scratch: Scratch::default() }
    }

    fn over(graph: &'a Graph<'a>, branches: &Branches, rules: Rules) -> Self {
        let (mut search, branch) =
            (Self::new(graph), |claim: Claim| branches[claim.index()].as_ref());
        for node in (0..graph.node_count()).filter(|_| rules.dynamic) {
            search.offer_both_ways(node, branch(Claim::on(node)), branch(Claim::off(node)), rules);
        }
        search.offer_groups(|node| branch(Claim::on(node)), rules);
        search
    }

    #[inline]
    fn class(&self, conclusion: Claim) -> usize {
        if !CLASSIFIES {
            return 0;
        }
        let node = conclusion.node();
        match self.graph.members.of(self.graph.groups(node)[0]) {
            [one, other] if conclusion.holds() => Claim::off(one ^ other ^ node).index(),
            _ => conclusion.index(),
        }
    }

    fn offer(&mut self, argument: Argument, size: usize, kind: Kind) {
        let class = self.class(argument.conclusion());
        if (size, kind) < (self.best[class].size, self.best[class].kind) {
            self.best[class] = Best { size, kind, turn: self.turn, argument: Some(argument) };
            self.turn += 1;
        }
    }

    fn offer_both_ways(
        &mut self,
        node: Node,
        on: Option<&Consequences>,
        off: Option<&Consequences>,
        rules: Rules,
    ) {
        for (assumption, branch) in [(Claim::on(node), on), (Claim::off(node), off)] {
            if let Some(size) =
                branch.and_then(|it| it.contradiction_size(self.graph, &mut self.scratch))
            {
                self.offer(Argument::Contradiction(assumption), size, Kind::Contradiction);
            }
        }
        if let (Some(on), Some(off)) = (on, off)
            && rules.across_digits
            && self.graph.width(node) > 2
        {
            self.offer_common(&[on, off], Kind::Either, |claim| Argument::Either(node, claim));
        }
    }

    /// A group is looked at from its first member, whose cell must be wide enough to start from.
    fn offer_groups<'b>(
        &mut self,
        if_true: impl Fn(Node) -> Option<&'b Consequences>,
        rules: Rules,
    ) {
        let (graph, mut branches) = (self.graph, Vec::new());
        let is_start =
            |&node: &Node| if_true(node).is_some() && (rules.dynamic || graph.width(node) > 2);
        for node in (0..graph.node_count()).filter(is_start) {
            for (&group, kind) in
                graph.groups(node).iter().zip([Kind::Cell, Kind::Unit, Kind::Unit, Kind::Unit])
            {
                let members = graph.members.of(group);
                if members[0] == node && members.len() > 1 {
                    branches.clear();
                    branches.extend(members.iter().map_while(|&member| if_true(member)));
                    if branches.len() == members.len() {
                        self.offer_common(&branches, kind, |claim| Argument::AnyOf(group, claim));
                    }
                }
            }
        }
    }

    /// Offers each claim that follows in all `branches`.
    fn offer_common(
        &mut self,
        branches: &[&Consequences],
        kind: Kind,
        argument: impl Fn(Claim) -> Argument,
    ) {
        for claim in branches[0].claims() {
            // Few claims are in all branches, and a test without early exits is predicted well.
            if branches[1..].iter().fold(false, |lacks, branch| lacks | (branch.depth(claim) == 0))
            {
                continue;
            }
            let mut size: usize =
                branches.iter().map(|branch| usize::from(branch.depth(claim))).sum();
            let best = self.best[self.class(claim)];
            self.scratch.start_step();
            // The bound becomes the size branch by branch, and most claims drop out on the way.
            for branch in branches {
                if (size, kind) >= (best.size, best.kind) {
                    break;
                }
                size += branch.size(self.graph, branch.end(claim), &mut self.scratch);
                size -= usize::from(branch.depth(claim));
            }
            self.offer(argument(claim), size, kind);
        }
    }
}
