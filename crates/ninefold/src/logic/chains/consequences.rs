//! Everything that follows from one assumption, up to the first contradiction.
//!
//! True claims are served before false ones, each kind in the order found, and a claim keeps the
//! first reason that was found for it. Ratings depend on all of that.

use super::graph::{Claim, GROUPS, Graph, Group, Node};
use super::outline::Outline;
use super::patterns;
use crate::logic::Inference;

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
    /// All others of this group are false.
    Last(Group),
    /// The pattern with this index in `patterns`.
    Pattern(u16),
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
    /// For each pattern that was used, the nodes that had to be false, and which one it is.
    patterns: Vec<(Vec<Node>, Outline)>,
    /// A true and a false claim about one candidate.
    pub contradiction: Option<[End; 2]>,
}

impl Consequences {
    pub fn of(assumption: Claim, graph: &Graph<'_>, tallies: &Tallies, rules: Rules) -> Self {
        let count = usize::from(graph.node_count());
        let mut this = Self {
            found: vec![(0, Reason::Assumed); 2 * count],
            true_nodes: Vec::with_capacity(count),
            false_nodes: Vec::with_capacity(count),
            patterns: Vec::new(),
            contradiction: None,
        };
        this.add(End(assumption, Reason::Assumed), 1);
        this.contradiction = this.propagate(graph, tallies.clone(), rules).err();
        this
    }

    fn propagate(
        &mut self,
        graph: &Graph<'_>,
        mut tallies: Tallies,
        rules: Rules,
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
                        self.infer(End(Claim::on(rest), Reason::Last(group)), depth)?;
                    }
                }
                if let Some(working) = &mut working {
                    let (cell, digit) = graph.cell_and_digit(node);
                    working.eliminate(cell, digit);
                }
            } else {
                for pattern in working.iter().flat_map(|working| patterns::find(graph, working)) {
                    self.add_pattern(pattern);
                }
                if next_false == self.false_nodes.len() {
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

    fn add_pattern(&mut self, pattern: patterns::Pattern) {
        let deepest = pattern.premises.iter().map(|&node| self.depth(Claim::off(node))).max();
        for victim in pattern.victims {
            self.add(
                End(Claim::off(victim), Reason::Pattern(self.patterns.len() as u16)),
                deepest.unwrap_or(0) + 1,
            );
        }
        self.patterns.push((pattern.premises, pattern.outline));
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
            Reason::Last(group) => graph.members.of(group),
            Reason::Pattern(index) => &self.patterns[usize::from(index)].0,
        };
        false_nodes
            .iter()
            .filter(|&&node| node != claim.node())
            .for_each(|&node| visit(Claim::off(node)));
    }

    /// The number of claims behind `end`, itself included. `stack` is scratch space.
    pub fn size(&self, graph: &Graph<'_>, end: End, stack: &mut Vec<End>) -> usize {
        let (mut seen, mut size) = ([0_u64; (2 * 729_usize).div_ceil(64)], 0);
        let mut is_new = |claim: Claim| {
            let (word, bit) = (&mut seen[claim.index() / 64], 1 << (claim.index() % 64));
            std::mem::replace(word, *word | bit) & bit == 0
        };
        is_new(end.0);
        stack.push(end);
        while let Some(end) = stack.pop() {
            size += 1;
            self.for_each_cause(graph, end, |cause| {
                stack.extend(is_new(cause).then(|| self.end(cause)))
            });
        }
        size
    }

    /// The claims behind `end`, each after its causes.
    pub fn chain(&self, graph: &Graph<'_>, end: End) -> Vec<Inference> {
        let mut chain = Vec::new();
        self.append(graph, end, &mut chain, &mut vec![None; self.found.len()]);
        chain
    }

    fn append(
        &self,
        graph: &Graph<'_>,
        end: End,
        chain: &mut Vec<Inference>,
        places: &mut [Option<usize>],
    ) -> usize {
        let mut causes = Vec::new();
        self.for_each_cause(graph, end, |cause| {
            causes.push(
                places[cause.index()]
                    .unwrap_or_else(|| self.append(graph, self.end(cause), chain, places)),
            );
        });
        causes.sort_unstable();
        let mut link = graph.inference(end.0, causes);
        if let Reason::Pattern(index) = end.1 {
            let (_, outline) = self.patterns[usize::from(index)];
            link.pattern = Some(Box::new(outline.step(graph.board, link.candidate)));
        }
        chain.push(link);
        *places[end.0.index()].insert(chain.len() - 1)
    }
}
