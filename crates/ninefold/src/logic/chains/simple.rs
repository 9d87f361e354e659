//! Cycles and forcing chains: one line of reasoning, on the candidates as they stand.

use super::graph::{Claim, Graph, Lists, Node, Path};
use super::lemma::{Lemma, Proof, Trace};
use super::length_bonus;
use crate::logic::board::Board;
use crate::logic::cell_set;
use crate::logic::{Step, Technique};
use crate::sorting::sort_short;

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
    /// The groups of a node within which it may be forced.
    fn kinds(self) -> std::ops::Range<usize> {
        match self {
            Self::X => 1..4,
            Self::Y => 0..1,
            Self::Mixed => 0..4,
        }
    }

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

/// The paths that a search keeps.
enum Kept {
    Simplest(Option<(Rank, Path)>),
    /// The simplest for each set of victims, in the order found.
    Each(Vec<(Rank, Path)>),
}

pub(in crate::logic) fn find(board: &Board) -> Option<Step> {
    let graph = &Graph::new(board);
    let (_, path) = search(graph, Kept::Simplest(None), |_| true).pop()?;
    Some(spell_out(graph, &path))
}

/// The simplest step for each set of victims, simplest first, from the assumptions that pass.
pub(super) fn list(graph: &Graph<'_>, is_promising: impl Fn(Claim) -> bool) -> Vec<Lemma> {
    let mut paths = search(graph, Kept::Each(Vec::new()), is_promising);
    sort_short(&mut paths, |&(rank, _)| rank);
    let lemma = |(rank, path): (Rank, Path)| Lemma {
        size: rank.size,
        trace: trace(graph, &path, rank.pass),
        victims: path.victims.clone(),
        proof: Proof::Path(path),
    };
    paths.into_iter().map(lemma).collect()
}

fn search(
    graph: &Graph<'_>,
    mut kept: Kept,
    is_promising: impl Fn(Claim) -> bool,
) -> Vec<(Rank, Path)> {
    for pass in [Pass::X, Pass::Y, Pass::Mixed] {
        if size_limit(&kept, pass, Technique::Cycle) < 4 {
            continue;
        }
        let mut search = Search::new(graph, pass, kept);
        for node in
            (0..graph.node_count()).filter(|&node| pass != Pass::Y || graph.width(node) == 2)
        {
            if is_promising(Claim::on(node)) {
                search.explore(Claim::on(node));
            }
            if pass != Pass::Y && is_promising(Claim::off(node)) {
                search.explore(Claim::off(node));
            }
        }
        kept = search.kept;
    }
    match kept {
        Kept::Simplest(best) => Vec::from_iter(best),
        Kept::Each(paths) => paths,
    }
}

/// A cycle is read both ways, so its links to false claims count too.
fn trace(graph: &Graph<'_>, path: &Path, pass: Pass) -> Trace {
    let (claims, is_cycle, mut trace) =
        (&path.claims, path.technique == Technique::Cycle, Trace::new());
    let closed = claims.iter().chain(claims.first().filter(|_| is_cycle));
    for (cause, claim) in claims.iter().zip(closed.skip(1)).filter(|it| is_cycle || it.1.holds()) {
        let kinds = if claim.holds() { pass.kinds() } else { 0..4 };
        let link = graph.groups(claim.node())[kinds].iter().find(|group| {
            graph.groups(cause.node()).contains(group)
                && (!claim.holds() || graph.members.of(**group).len() == 2)
        });
        trace.groups.insert(*link.expect("a link lies in a group"));
    }
    claims.iter().for_each(|&claim| trace.visit(graph, claim));
    trace
}

pub(super) fn spell_out(graph: &Graph<'_>, path: &Path) -> Step {
    let mut step = Step::new(path.technique, path.score);
    let link =
        |(index, &claim): (usize, _)| graph.inference(claim, Vec::from_iter(index.checked_sub(1)));
    let chain: Vec<_> = path.claims.iter().enumerate().map(link).collect();
    step.digits = chain.iter().map(|inference| inference.candidate.digit).collect();
    step.cells = chain.iter().map(|inference| inference.candidate.cell).collect();
    step.cells.dedup();
    step.chains.push(chain);
    if path.technique == Technique::Cycle {
        step.eliminations
            .extend(path.victims.iter().map(|&id| graph.candidate(graph.node_with_id(id))));
    } else {
        graph.conclude(&mut step, !path.claims[0]);
    }
    step
}

/// The most nodes with which a step of this kind may be kept.
fn size_limit(kept: &Kept, pass: Pass, technique: Technique) -> usize {
    let Kept::Simplest(Some((best, _))) = kept else { return usize::MAX };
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
    /// The first `visit_count` are the queue, and the one after them is scratch.
    visits: Vec<Visit>,
    visit_count: usize,
    /// For each claim, the last assumption that reached it.
    reached_by: Vec<Claim>,
    /// For each node, the last assumption that it rules out.
    rules_out: Vec<Claim>,
    /// For each node, the last assumption to whose partner it is a rival.
    closes: Vec<Claim>,
    kept: Kept,
    cycle_limit: usize,
    chain_limit: usize,
}

impl<'a> Search<'a> {
    fn new(graph: &'a Graph<'a>, pass: Pass, kept: Kept) -> Self {
        let count = usize::from(graph.node_count());
        let partners = Lists::new(count, |node, list| {
            let start = list.len();
            for &group in &graph.groups(node)[pass.kinds()] {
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
        let nobody = Claim::on(graph.node_count());
        let mut search = Self {
            graph,
            pass,
            partners,
            rivals,
            visits: vec![Visit { claim: nobody, parent: 0, size: 0 }; 2 * count + 1],
            visit_count: 0,
            reached_by: vec![nobody; 2 * count],
            rules_out: vec![nobody; count],
            closes: vec![nobody; count],
            kept,
            cycle_limit: 0,
            chain_limit: 0,
        };
        search.update_limits();
        search
    }

    fn update_limits(&mut self) {
        self.cycle_limit = size_limit(&self.kept, self.pass, Technique::Cycle);
        if self.pass != Pass::Y {
            self.chain_limit = size_limit(&self.kept, self.pass, Technique::ForcingChain);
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
            self.offer(Technique::ForcingChain, last, !assumption, self.graph.victims(!assumption));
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
            seen[digit][usize::from(claim.holds())] |= cell_set::PEERS[cell];
            cycle |= 1 << cell;
        }
        let mut victims = Vec::new();
        for (digit, [by_false, by_true]) in seen.into_iter().enumerate() {
            let cells = cell_set::cells(by_false & by_true & !cycle);
            let cells = cells.filter(|&cell| graph.board.candidates(cell) >> digit & 1 == 1);
            victims.extend(cells.map(|cell| (9 * cell + digit) as u16));
        }
        if !victims.is_empty() {
            sort_short(&mut victims, |&victim| victim);
            self.offer(Technique::Cycle, visit, end, victims);
        }
    }

    /// The claims from that of `visit` back to the assumption.
    fn ancestors(&self, visit: usize) -> impl Iterator<Item = Claim> {
        let parent =
            |visit: &Visit| (visit.size > 1).then(|| self.visits[usize::from(visit.parent)]);
        std::iter::successors(Some(self.visits[visit]), parent).map(|visit| visit.claim)
    }

    /// Offers the path from the assumption to the claim of `visit`, and then `end`.
    fn offer(&mut self, technique: Technique, visit: usize, end: Claim, victims: Vec<u16>) {
        let size = usize::from(self.visits[visit].size) + 1;
        let rank = self.pass.rank(technique, size);
        let rival = match &self.kept {
            Kept::Simplest(best) => best.as_ref(),
            Kept::Each(paths) => paths.iter().find(|(_, path)| path.victims == victims),
        };
        if rival.is_some_and(|(best, _)| *best <= rank) {
            return;
        }
        let mut claims: Vec<Claim> = [end].into_iter().chain(self.ancestors(visit)).collect();
        claims.reverse();
        let score = self.pass.base(technique) + length_bonus(size);
        let path = Path { technique, score, claims, victims };
        match &mut self.kept {
            Kept::Simplest(best) => *best = Some((rank, path)),
            Kept::Each(paths) => {
                paths.retain(|(_, other)| other.victims != path.victims);
                paths.push((rank, path));
            }
        }
        self.update_limits();
    }
}
