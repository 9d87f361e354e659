//! Cycles and forcing chains: one line of reasoning, on the candidates as they stand.

use super::graph::{Claim, Graph, Lists, Node};
use super::length_bonus;
use crate::logic::board::Board;
use crate::logic::{Step, Technique};

/// The links that a pass follows. Of two equal steps, that of the earlier pass wins.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd)]
enum Pass {
    /// One digit.
    X,
    /// A false candidate makes another true only within a cell. Cycles only.
    Y,
    Mixed,
}

/// Lower is simpler. The value is a sum of floats as in Sudoku Explainer, whose rounding errors
/// decide between 6.5 + 0.1 and 6.6.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
struct Rank {
    value: f64,
    size: usize,
    pass: Pass,
}

impl Pass {
    fn base(self, technique: Technique) -> u8 {
        match (self, technique) {
            (Self::Mixed, _) => 70,
            (_, Technique::Cycle) => 65,
            _ => 66,
        }
    }

    fn rank(self, technique: Technique, size: usize) -> Rank {
        let bonus = (0..length_bonus(size)).fold(0.0, |sum, _| sum + 0.1);
        Rank { value: f64::from(self.base(technique)) / 10.0 + bonus, size, pass: self }
    }
}

pub(in crate::logic) fn find(board: &Board) -> Option<Step> {
    let (graph, mut best) = (Graph::new(board), None);
    for pass in [Pass::X, Pass::Y, Pass::Mixed] {
        if size_limit(&best, pass, Technique::Cycle) < 4 {
            continue;
        }
        let mut search = Search::new(&graph, pass, best);
        for node in
            (0..graph.node_count()).filter(|&node| pass != Pass::Y || graph.width(node) == 2)
        {
            search.explore(Claim::on(node));
            if pass != Pass::Y {
                search.explore(Claim::off(node));
            }
        }
        best = search.best;
    }
    best.map(|(_, step)| step)
}

/// The most nodes with which a step of this kind is simpler than `best`.
fn size_limit(best: &Option<(Rank, Step)>, pass: Pass, technique: Technique) -> usize {
    let Some((best, _)) = best else { return usize::MAX };
    (2..).step_by(2).take_while(|&size| pass.rank(technique, size) < *best).last().unwrap_or(0)
}

/// A claim that the search has reached.
#[derive(Clone, Copy)]
struct Visit {
    claim: Claim,
    /// The visit that it follows from.
    parent: u16,
    /// The number of claims from the assumption to this one.
    size: u16,
}

struct Search<'a> {
    graph: &'a Graph<'a>,
    pass: Pass,
    /// For each node, those that are true if it is false.
    partners: Lists,
    /// For each node, its rivals that have partners. The others lead nowhere.
    rivals: Lists,
    /// For each node, a bit for each other cell that sees it and has its digit.
    peer_cells: Vec<u128>,
    /// The first `visit_count` are the queue, and the one after them is scratch.
    visits: Vec<Visit>,
    visit_count: usize,
    /// For each claim, the last assumption that reached it.
    reached_by: Vec<Claim>,
    /// For each node, the last assumption that it rules out.
    rules_out: Vec<Claim>,
    /// For each node, the last assumption to whose partner it is a rival.
    closes: Vec<Claim>,
    best: Option<(Rank, Step)>,
    cycle_limit: usize,
    chain_limit: usize,
}

impl<'a> Search<'a> {
    fn new(graph: &'a Graph<'a>, pass: Pass, best: Option<(Rank, Step)>) -> Self {
        let count = usize::from(graph.node_count());
        let kinds = match pass {
            Pass::X => 1..4,
            Pass::Y => 0..1,
            Pass::Mixed => 0..4,
        };
        let partners = Lists::new(count, |node, list| {
            let start = list.len();
            for &group in &graph.groups(node)[kinds.clone()] {
                if let [one, other] = graph.members.of(group)
                    && !list[start..].contains(&(one ^ other ^ node))
                {
                    list.push(one ^ other ^ node);
                }
            }
        });
        let rivals = Lists::new(count, |node, list| {
            let all = graph.rivals(node, pass != Pass::X);
            list.extend(all.iter().filter(|&&rival| !partners.of(rival).is_empty()));
        });
        let cells = |nodes: &[Node]| {
            nodes.iter().fold(0, |cells, &node| cells | 1 << graph.groups(node)[0])
        };
        let nobody = Claim::on(graph.node_count());
        let mut search = Self {
            graph,
            pass,
            partners,
            rivals,
            peer_cells: (0..graph.node_count())
                .map(|node| cells(graph.rivals(node, false)))
                .collect(),
            visits: vec![Visit { claim: nobody, parent: 0, size: 0 }; 2 * count + 1],
            visit_count: 0,
            reached_by: vec![nobody; 2 * count],
            rules_out: vec![nobody; count],
            closes: vec![nobody; count],
            best,
            cycle_limit: 0,
            chain_limit: 0,
        };
        search.update_limits();
        search
    }

    fn update_limits(&mut self) {
        self.cycle_limit = size_limit(&self.best, self.pass, Technique::Cycle);
        if self.pass != Pass::Y {
            self.chain_limit = size_limit(&self.best, self.pass, Technique::ForcingChain);
        }
    }

    /// Searches breadth-first, for as long as a step could be the simplest so far.
    fn explore(&mut self, assumption: Claim) {
        let source = assumption.node();
        let may_cycle = assumption.holds() && !self.partners.of(source).is_empty();
        let refuters = match assumption.holds() {
            true => self.graph.rivals(source, self.pass != Pass::X),
            false => self.partners.of(source),
        };
        refuters.iter().for_each(|&node| self.rules_out[usize::from(node)] = assumption);
        for &partner in self.partners.of(source).iter().filter(|_| may_cycle) {
            let closers = self.graph.rivals(partner, self.pass != Pass::X);
            closers.iter().for_each(|&node| self.closes[usize::from(node)] = assumption);
        }
        (self.visits[0], self.visit_count) = (Visit { claim: assumption, parent: 0, size: 1 }, 1);
        self.reached_by[assumption.index()] = assumption;

        let (mut refutation, mut next) = (None, 0);
        while next < self.visit_count {
            let Visit { claim, size, .. } = self.visits[next];
            let size_after = usize::from(size) + 1;
            let wants_chain = refutation.is_none() && size_after <= self.chain_limit;
            let wants_cycle = may_cycle && size_after <= self.cycle_limit;
            if !wants_chain && !wants_cycle {
                break;
            }
            let refutes = self.rules_out[usize::from(claim.node())] == assumption;
            if wants_chain && refutes && claim.holds() == assumption.holds() {
                refutation = Some(next);
            }
            let closes = self.closes[usize::from(claim.node())] == assumption;
            if closes && wants_cycle && claim.holds() && size_after >= 4 {
                self.close_cycles(next, source);
            }
            self.expand(next, assumption);
            next += 1;
        }
        if let Some(last) = refutation {
            let path = self.path(last, !assumption);
            let mut step = self.step(Technique::ForcingChain, &path);
            self.graph.conclude(&mut step, !assumption);
            self.offer(step, path.len());
        }
    }

    #[inline]
    fn expand(&mut self, visit: usize, assumption: Claim) {
        let Visit { claim, size, .. } = self.visits[visit];
        let links = if claim.holds() { &self.rivals } else { &self.partners };
        let (visits, reached_by, mut count) =
            (&mut self.visits[..], &mut self.reached_by[..], self.visit_count);
        for &node in links.of(claim.node()) {
            let claim = if claim.holds() { Claim::off(node) } else { Claim::on(node) };
            // Always written and only sometimes kept: a branch here would be mispredicted.
            visits[count] = Visit { claim, parent: visit as u16, size: size + 1 };
            count += usize::from(
                std::mem::replace(&mut reached_by[claim.index()], assumption) != assumption,
            );
        }
        self.visit_count = count;
    }

    /// Offers each cycle in which the true candidate of `visit` rules out a partner of `source`.
    fn close_cycles(&mut self, visit: usize, source: Node) {
        let node = self.visits[visit].claim.node();
        for index in 0..self.rivals.of(node).len() {
            let rival = self.rivals.of(node)[index];
            if self.partners.of(source).contains(&rival) {
                self.offer_cycle(visit, Claim::off(rival));
            }
        }
    }

    /// One way round or the other, a candidate that sees a true and a false claim is ruled out.
    fn offer_cycle(&mut self, visit: usize, end: Claim) {
        if self.ancestors(visit).any(|claim| claim == end) {
            return;
        }
        let (graph, mut seen, mut cycle) = (self.graph, [[0; 2]; 9], 0_u128);
        for claim in self.ancestors(visit).chain([end]) {
            let (cell, digit) = graph.cell_and_digit(claim.node());
            seen[digit][usize::from(claim.holds())] |= self.peer_cells[usize::from(claim.node())];
            cycle |= 1 << cell;
        }
        let victims = seen.map(|[by_false, by_true]| by_false & by_true & !cycle);
        if victims != [0; 9] {
            let path = self.path(visit, end);
            let mut step = self.step(Technique::Cycle, &path);
            let all = (0..81).flat_map(|cell| (0..9).map(move |digit| (cell, digit)));
            let victims = all.filter(|&(cell, digit)| victims[digit] >> cell & 1 == 1);
            step.eliminations =
                victims.map(|(cell, digit)| graph.board.candidate(cell, digit)).collect();
            self.offer(step, path.len());
        }
    }

    /// The claims from that of `visit` back to the assumption.
    fn ancestors(&self, visit: usize) -> impl Iterator<Item = Claim> {
        let parent =
            |visit: &Visit| (visit.size > 1).then(|| self.visits[usize::from(visit.parent)]);
        std::iter::successors(Some(self.visits[visit]), parent).map(|visit| visit.claim)
    }

    /// The claims from the assumption to that of `visit`, and then `end`.
    fn path(&self, visit: usize, end: Claim) -> Vec<Claim> {
        let mut path: Vec<Claim> = [end].into_iter().chain(self.ancestors(visit)).collect();
        path.reverse();
        path
    }

    fn step(&self, technique: Technique, path: &[Claim]) -> Step {
        let mut step = Step::new(technique, self.pass.base(technique) + length_bonus(path.len()));
        let link = |(index, &claim): (usize, _)| {
            self.graph.inference(claim, Vec::from_iter(index.checked_sub(1)))
        };
        let chain: Vec<_> = path.iter().enumerate().map(link).collect();
        step.digits = chain.iter().map(|inference| inference.candidate.digit).collect();
        step.cells = chain.iter().map(|inference| inference.candidate.cell).collect();
        step.cells.dedup();
        step.chains.push(chain);
        step
    }

    fn offer(&mut self, step: Step, size: usize) {
        let rank = self.pass.rank(step.technique, size);
        if self.best.as_ref().is_none_or(|(best, _)| rank < *best) {
            self.best = Some((rank, step));
            self.update_limits();
        }
    }
}
