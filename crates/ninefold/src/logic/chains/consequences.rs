//! Everything that follows from one assumption, up to the first contradiction.
//!
//! True claims are served before false ones, each kind in the order found, and a claim keeps the
//! first reason that was found for it. Ratings depend on all of that.

use std::sync::Arc;

use super::graph::{Claim, GROUPS, Graph, Group, Node};
use super::lemma::{Lemma, Listing, Trace};
use super::outline::Outline;
use super::patterns;
use super::set::Set;
use crate::logic::board::Board;
use crate::logic::{Inference, Step};
use crate::sorting::sort_short;

#[derive(Clone, Copy)]
pub(super) struct Rules {
    /// Whether the digits of a cell bear on each other.
    pub across_digits: bool,
    /// Whether false candidates are struck out, which makes new links.
    pub dynamic: bool,
    /// Whether patterns are tried when the links run out.
    pub patterns: bool,
}

#[derive(Clone, Copy)]
enum Reason {
    Assumed,
    /// This rival is true.
    Rival(Node),
    /// All others of this group are false, and this one was the last to go.
    Last(Group, Node),
    /// The pattern or lemma with this index in `grounds`.
    Ground(u16),
}

enum Ground {
    Pattern(Outline),
    /// The lemma with this index.
    Lemma(Arc<Listing>, usize),
}

/// Makes a step of a lemma.
pub(super) type Speller<'a> = dyn Fn(&Listing, &Lemma) -> Option<Step> + 'a;

/// Space for walks through branches.
#[derive(Default)]
pub(super) struct Scratch {
    pending: Vec<End>,
    /// The identities of the lemmas that the step has paid for.
    counted: Vec<u64>,
}

impl Scratch {
    pub fn start_step(&mut self) {
        self.counted.clear();
    }
}

/// Claims by index.
struct Seen(Set<23>);

impl Seen {
    fn only(claim: Claim) -> Self {
        Self(Set::from_iter([claim.index() as u16]))
    }

    #[inline]
    fn is_new(&mut self, claim: Claim) -> bool {
        let is_new = !self.0.contains(claim.index() as u16);
        self.0.insert(claim.index() as u16);
        is_new
    }
}

/// A claim with its reason.
#[derive(Clone, Copy)]
pub(super) struct End(pub Claim, Reason);

/// How many members each group has left, and their xor, which names the last one.
#[derive(Clone)]
pub(super) struct Tallies([(u16, Node); GROUPS]);

impl Tallies {
    pub fn new(graph: &Graph<'_>) -> Self {
        Self(std::array::from_fn(|group| {
            let members = graph.members.of(group as Group);
            (members.len() as u16, members.iter().fold(0, |all, member| all ^ member))
        }))
    }
}

pub(super) struct Consequences {
    /// For each claim, a lower bound on the claims behind it, itself included, or 0 if it does not
    /// follow; and its reason.
    found: Vec<(u16, Reason)>,
    true_nodes: Vec<Node>,
    false_nodes: Vec<Node>,
    /// Each pattern and lemma that was used, after the nodes that had to be false.
    grounds: Vec<(Vec<Node>, Ground)>,
    /// A true and a false claim about one candidate.
    pub contradiction: Option<[End; 2]>,
}

impl Consequences {
    pub fn of(assumption: Claim, graph: &Graph<'_>, tallies: &Tallies, rules: Rules) -> Self {
        Self::with(assumption, graph, tallies, rules, |_, _| false)
    }

    /// Where patterns run out too, `extend` may add lemmas that hold on the working grid. It tells
    /// whether to go on.
    pub fn with(
        assumption: Claim,
        graph: &Graph<'_>,
        tallies: &Tallies,
        rules: Rules,
        mut extend: impl FnMut(&mut Self, &Board) -> bool,
    ) -> Self {
        let count = usize::from(graph.node_count());
        let mut this = Self {
            found: vec![(0, Reason::Assumed); 2 * count],
            true_nodes: Vec::with_capacity(count),
            false_nodes: Vec::with_capacity(count),
            grounds: Vec::new(),
            contradiction: None,
        };
        this.add(End(assumption, Reason::Assumed), 1);
        this.contradiction = this.propagate(graph, tallies.clone(), rules, &mut extend).err();
        this
    }

    fn propagate(
        &mut self,
        graph: &Graph<'_>,
        mut tallies: Tallies,
        rules: Rules,
        extend: &mut dyn FnMut(&mut Self, &Board) -> bool,
    ) -> Result<(), [End; 2]> {
        let (mut next_true, mut next_false) = (0, 0);
        let mut working = rules.patterns.then(|| graph.board.clone());
        loop {
            if let Some(&node) = self.true_nodes.get(next_true) {
                next_true += 1;
                let depth = self.depth(Claim::on(node)) + 1;
                for &rival in graph.rivals(node, rules.across_digits) {
                    self.infer(End(Claim::off(rival), Reason::Rival(node)), depth)?;
                }
            } else if let Some(&node) = self.false_nodes.get(next_false) {
                next_false += 1;
                let depth = self.depth(Claim::off(node)) + 1;
                for &group in &graph.groups(node)[usize::from(!rules.across_digits)..] {
                    let tally = &mut tallies.0[usize::from(group)];
                    let (left, rest) = (tally.0 - 1, tally.1 ^ node);
                    if rules.dynamic {
                        *tally = (left, rest);
                    }
                    if left == 1 {
                        self.infer(End(Claim::on(rest), Reason::Last(group, node)), depth)?;
                    }
                }
                if let Some(working) = &mut working {
                    let (cell, digit) = graph.cell_and_digit(node);
                    working.eliminate(cell, digit);
                }
            } else {
                let Some(working) = &working else { return Ok(()) };
                for pattern in patterns::find(graph, working) {
                    let ground = Ground::Pattern(pattern.outline);
                    self.add_ground(ground, pattern.premises, pattern.victims.into_iter());
                }
                let may_go_on = next_false < self.false_nodes.len() || extend(self, working);
                if !may_go_on || next_false == self.false_nodes.len() {
                    return Ok(());
                }
            }
        }
    }

    #[inline(always)]
    fn infer(&mut self, end: End, depth: u16) -> Result<(), [End; 2]> {
        if self.depth(!end.0) > 0 {
            let opposite = self.end(!end.0);
            return Err(if end.0.holds() { [end, opposite] } else { [opposite, end] });
        }
        self.add(end, depth);
        Ok(())
    }

    #[inline(always)]
    fn add(&mut self, End(claim, reason): End, depth: u16) {
        if self.depth(claim) == 0 {
            self.found[claim.index()] = (depth, reason);
            let queue = if claim.holds() { &mut self.true_nodes } else { &mut self.false_nodes };
            queue.push(claim.node());
        }
    }

    fn add_ground(
        &mut self,
        ground: Ground,
        premises: Vec<Node>,
        victims: impl Iterator<Item = Node>,
    ) {
        let deepest = premises.iter().map(|&node| self.depth(Claim::off(node))).max();
        let reason = Reason::Ground(self.grounds.len() as u16);
        victims
            .for_each(|victim| self.add(End(Claim::off(victim), reason), deepest.unwrap_or(0) + 1));
        self.grounds.push((premises, ground));
    }

    /// Adds the victims of each lemma that rests on something that the branch has struck out.
    pub fn add_lemmas(&mut self, graph: &Graph<'_>, listing: &Arc<Listing>) {
        for (index, lemma) in listing.lemmas.iter().enumerate() {
            let victims = lemma.victims.iter().map(|&id| graph.node_with_id(id));
            if victims.clone().all(|victim| self.depth(Claim::off(victim)) > 0) {
                continue;
            }
            let mut premises = Vec::with_capacity(16);
            for group in lemma.trace.groups.iter() {
                let members = graph.members.of(group).iter();
                premises.extend(members.filter(|&&node| !listing.grid.contains(graph.id(node))));
            }
            if !premises.is_empty() {
                self.add_ground(Ground::Lemma(Arc::clone(listing), index), premises, victims);
            }
        }
    }

    pub fn true_nodes(&self) -> &[Node] {
        &self.true_nodes
    }

    pub fn false_nodes(&self) -> &[Node] {
        &self.false_nodes
    }

    /// A lower bound on the claims behind `claim`, itself included. It is 0 if it does not follow.
    #[inline(always)]
    pub fn depth(&self, claim: Claim) -> u16 {
        self.found[claim.index()].0
    }

    /// `claim` must follow.
    pub fn end(&self, claim: Claim) -> End {
        End(claim, self.found[claim.index()].1)
    }

    /// The true claims and then the false ones, each in the order found.
    pub fn claims(&self) -> impl Iterator<Item = Claim> {
        let true_claims = self.true_nodes.iter().map(|&node| Claim::on(node));
        true_claims.chain(self.false_nodes.iter().map(|&node| Claim::off(node)))
    }

    #[inline]
    fn for_each_cause(
        &self,
        graph: &Graph<'_>,
        End(claim, reason): End,
        mut visit: impl FnMut(Claim),
    ) {
        let false_nodes = match reason {
            Reason::Assumed => return,
            Reason::Rival(rival) => return visit(Claim::on(rival)),
            Reason::Last(group, _) => graph.members.of(group),
            Reason::Ground(index) => &self.grounds[usize::from(index)].0,
        };
        false_nodes
            .iter()
            .filter(|&&node| node != claim.node())
            .for_each(|&node| visit(Claim::off(node)));
    }

    /// The number of claims behind `end`, itself included, and the sizes of their lemmas, as far
    /// as those are new to the step.
    pub fn size(&self, graph: &Graph<'_>, end: End, scratch: &mut Scratch) -> usize {
        let (mut seen, mut size) = (Seen::only(end.0), 0);
        let Scratch { pending, counted } = scratch;
        pending.clear();
        pending.push(end);
        while let Some(end) = pending.pop() {
            size += 1;
            if let Some(Ground::Lemma(listing, index)) = self.ground(end) {
                let lemma = &listing.lemmas[*index];
                if !counted.contains(&lemma.trace.identity) {
                    counted.push(lemma.trace.identity);
                    size += lemma.size;
                }
            }
            self.for_each_cause(graph, end, |cause| {
                pending.extend(seen.is_new(cause).then(|| self.end(cause)))
            });
        }
        size
    }

    /// The size of the step that its contradiction makes, if it has one.
    pub fn contradiction_size(&self, graph: &Graph<'_>, scratch: &mut Scratch) -> Option<usize> {
        scratch.start_step();
        Some(self.contradiction?.iter().map(|&end| self.size(graph, end, scratch)).sum())
    }

    fn ground(&self, End(_, reason): End) -> Option<&Ground> {
        let Reason::Ground(index) = reason else { return None };
        Some(&self.grounds[usize::from(index)].1)
    }

    /// Notes the claims behind `end` in `trace`, breadth-first.
    pub fn trace(&self, graph: &Graph<'_>, end: End, trace: &mut Trace, scratch: &mut Scratch) {
        let (mut seen, pending, mut next) = (Seen::only(end.0), &mut scratch.pending, 0);
        pending.clear();
        pending.push(end);
        while let Some(&end) = pending.get(next) {
            next += 1;
            trace.visit(graph, end.0);
            let mut visit = |cause| pending.extend(seen.is_new(cause).then(|| self.end(cause)));
            if let Reason::Last(group, trigger) = end.1 {
                trace.groups.insert(group);
                visit(Claim::off(trigger));
            }
            self.for_each_cause(graph, end, visit);
        }
        trace.end_branch();
    }

    /// The claims behind `end`, each after its causes.
    pub fn chain(&self, graph: &Graph<'_>, end: End, speller: &Speller<'_>) -> Vec<Inference> {
        let mut chain = Vec::new();
        self.append(graph, end, speller, &mut chain, &mut vec![None; self.found.len()]);
        chain
    }

    fn append(
        &self,
        graph: &Graph<'_>,
        end: End,
        speller: &Speller<'_>,
        chain: &mut Vec<Inference>,
        places: &mut [Option<usize>],
    ) -> usize {
        let mut causes = Vec::new();
        self.for_each_cause(graph, end, |cause| {
            causes
                .push(places[cause.index()].unwrap_or_else(|| {
                    self.append(graph, self.end(cause), speller, chain, places)
                }));
        });
        sort_short(&mut causes, |&cause| cause);
        causes.dedup();
        let mut link = graph.inference(end.0, causes);
        let step = self.ground(end).and_then(|ground| match ground {
            Ground::Pattern(outline) => Some(outline.step(graph.board, link.candidate)),
            Ground::Lemma(listing, index) => speller(listing, &listing.lemmas[*index]),
        });
        link.pattern = step.map(Box::new);
        chain.push(link);
        *places[end.0.index()].insert(chain.len() - 1)
    }
}
