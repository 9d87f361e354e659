//! Nishio, multiple and dynamic forcing chains: an assumption that contradicts itself, or a claim
//! that follows from each of some assumptions, one of which must be true.

use super::consequences::{Consequences, End, Rules, Tallies};
use super::graph::{Claim, Graph, Group, Node};
use super::length_bonus;
use crate::Unit;
use crate::logic::board::Board;
use crate::logic::{Step, Technique};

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

/// What a step starts from and what it proves. That is enough to spell it out later.
#[derive(Clone, Copy)]
enum Argument {
    Contradiction(Claim),
    Either(Node, Claim),
    AnyOf(Group, Claim),
}

struct Search<'a> {
    graph: &'a Graph<'a>,
    best: Option<Argument>,
    /// The size and kind of the best. A step has to be below it.
    bar: (usize, Kind),
    stack: Vec<End>,
}

impl Family {
    pub fn find(&self, board: &Board) -> Option<Step> {
        let (graph, rules) = (&Graph::new(board), self.rules);
        let tallies = Tallies::new(graph);
        let assume = |claim| Consequences::of(claim, graph, &tallies, rules);
        let mut search =
            Search { graph, best: None, bar: (usize::MAX, Kind::Either), stack: Vec::new() };

        let mut if_true = Vec::new();
        for node in 0..graph.node_count() {
            let on = assume(Claim::on(node));
            if rules.dynamic {
                let off = assume(Claim::off(node));
                search.offer_contradiction(Claim::on(node), &on);
                search.offer_contradiction(Claim::off(node), &off);
                if rules.across_digits && graph.width(node) > 2 {
                    search.offer_common(&[&on, &off], Kind::Either, |claim| {
                        Argument::Either(node, claim)
                    });
                }
            }
            if rules.across_digits {
                if_true.push(on);
            }
        }

        // A group is looked at from its first member, whose cell must be wide enough to start from.
        let mut branches = Vec::new();
        for node in
            (0..if_true.len() as Node).filter(|&node| rules.dynamic || graph.width(node) > 2)
        {
            for (&group, kind) in
                graph.groups(node).iter().zip([Kind::Cell, Kind::Unit, Kind::Unit, Kind::Unit])
            {
                let members = graph.members.of(group);
                if members[0] == node && members.len() > 1 {
                    branches.clear();
                    branches.extend(members.iter().map(|&member| &if_true[usize::from(member)]));
                    search.offer_common(&branches, kind, |claim| Argument::AnyOf(group, claim));
                }
            }
        }
        Some(self.spell_out(graph, search.best?, search.bar.0, assume))
    }

    fn spell_out(
        &self,
        graph: &Graph<'_>,
        argument: Argument,
        size: usize,
        assume: impl Fn(Claim) -> Consequences,
    ) -> Step {
        let mut step = Step::new(self.technique, self.base + length_bonus(size));
        let (assumptions, conclusion) = match argument {
            Argument::Contradiction(assumption) => (vec![assumption], !assumption),
            Argument::Either(node, claim) => (vec![Claim::on(node), Claim::off(node)], claim),
            Argument::AnyOf(group, claim) => {
                step.units.extend(
                    Graph::unit_and_digit(group)
                        .map(|(unit, _)| Unit::at(unit, graph.board.shape())),
                );
                (graph.members.of(group).iter().map(|&node| Claim::on(node)).collect(), claim)
            }
        };
        for &assumption in &assumptions {
            let branch = assume(assumption);
            let ends = match (argument, branch.contradiction) {
                (Argument::Contradiction(_), Some(ends)) => ends.to_vec(),
                _ => vec![branch.end(conclusion)],
            };
            step.chains.extend(ends.into_iter().map(|end| branch.chain(graph, end)));
        }
        let starts = assumptions.iter().map(|assumption| graph.candidate(assumption.node()));
        (step.cells, step.digits) = (
            starts.clone().map(|start| start.cell).collect(),
            starts.map(|start| start.digit).collect(),
        );
        step.cells.dedup();
        graph.conclude(&mut step, conclusion);
        step
    }
}

impl Search<'_> {
    fn offer(&mut self, argument: Argument, size: usize, kind: Kind) {
        if (size, kind) < self.bar {
            (self.best, self.bar) = (Some(argument), (size, kind));
        }
    }

    fn offer_contradiction(&mut self, assumption: Claim, branch: &Consequences) {
        if let Some(ends) = branch.contradiction {
            let size = ends.iter().map(|&end| branch.size(self.graph, end, &mut self.stack)).sum();
            self.offer(Argument::Contradiction(assumption), size, Kind::Contradiction);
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
            let depths = branches
                .iter()
                .rev()
                .map(|branch| Some(usize::from(branch.depth(claim))).filter(|&depth| depth > 0));
            let Some(mut size) = depths.sum::<Option<usize>>() else { continue };
            // The bound becomes the size branch by branch, and most claims drop out on the way.
            for branch in branches {
                if (size, kind) >= self.bar {
                    break;
                }
                size += branch.size(self.graph, branch.end(claim), &mut self.stack);
                size -= usize::from(branch.depth(claim));
            }
            self.offer(argument(claim), size, kind);
        }
    }
}
