//! What chains can remove from a grid, found without building any. Every candidate is supposed
//! true at once, each in a lane of its own.
//!
//! ```text
//!                    lane 0  lane 1  …  lane 255     lane n supposes node n
//! node 0  possible  [  1       0     …     1   ]
//!         certain   [  1       0     …     0   ]
//! node 1  …
//! ```
//!
//! A survey may promise more than the chains deliver, but never less. So it only decides which
//! chains are worth measuring, and no rating depends on its order of work.

use wide::u64x4 as Lanes;

use super::graph::{GROUPS, Graph, Group, Node};
use super::lemma::Inner;
use super::set::{GroupSet, Set};
use crate::grid::bits;

const WIDTH: usize = 256;
const NONE: Lanes = Lanes::ZERO;

/// Nodes of the surveyed graph.
pub(super) type NodeSet = Set<12>;

#[derive(Clone, Copy)]
struct Row {
    possible: Lanes,
    certain: Lanes,
}

/// [`WIDTH`] lanes. Few grids need more than one block.
#[derive(Clone)]
struct Block {
    rows: Vec<Row>,
    /// The lanes that have met no contradiction.
    open: Lanes,
    /// The groups that have changed since they were last looked at.
    stale: GroupSet,
}

#[derive(Clone)]
pub(super) struct Survey<'a> {
    graph: &'a Graph<'a>,
    family: Inner,
    /// The nodes that are not struck out.
    pub left: NodeSet,
    /// How many of those each group has.
    sizes: [u8; GROUPS],
    /// The nodes that have become the last of a group.
    singles: NodeSet,
    blocks: Vec<Block>,
}

/// A group has lost all its members.
pub(super) struct Contradiction;

#[inline(always)]
fn is_none(lanes: Lanes) -> bool {
    let [a, b, c, d] = lanes.to_array();
    (a | c) | (b | d) == 0
}

/// The lane of `node`, if it is in the block with this index.
fn lane(block: usize, node: Node) -> Lanes {
    let (node, mut words) = (usize::from(node), [0; 4]);
    words[node % WIDTH / 64] = u64::from(node / WIDTH == block) << (node % 64);
    Lanes::from_array(words)
}

impl<'a> Survey<'a> {
    pub fn new(graph: &'a Graph<'a>, family: Inner) -> Self {
        let nodes = 0..graph.node_count();
        let block = |index| Block {
            rows: Vec::from_iter(
                nodes.clone().map(|node| Row { possible: !NONE, certain: lane(index, node) }),
            ),
            open: nodes.clone().fold(NONE, |open, node| open | lane(index, node)),
            stale: (0..GROUPS as Group).collect(),
        };
        let mut survey = Self {
            graph,
            family,
            left: nodes.clone().collect(),
            singles: NodeSet::EMPTY,
            sizes: std::array::from_fn(|group| graph.members.of(group as Group).len() as u8),
            blocks: (0..nodes.len().div_ceil(WIDTH)).map(block).collect(),
        };
        survey.settle();
        survey
    }

    /// Strikes out `nodes`, and the rivals of each single that this leaves.
    pub fn strike(&mut self, nodes: NodeSet) -> Result<(), Contradiction> {
        let (graph, mut doomed) = (self.graph, nodes.and(&self.left));
        while !doomed.is_empty() {
            for node in std::mem::replace(&mut doomed, NodeSet::EMPTY).iter() {
                self.left.remove(node);
                for block in &mut self.blocks {
                    let row = &mut block.rows[usize::from(node)];
                    block.open &= !row.certain;
                    *row = Row { possible: NONE, certain: NONE };
                    graph.groups(node).iter().for_each(|&group| block.stale.insert(group));
                }
                for &group in graph.groups(node) {
                    self.sizes[usize::from(group)] -= 1;
                    match self.sizes[usize::from(group)] {
                        0 => return Err(Contradiction),
                        1 => self.doom_rivals_of_last(group, &mut doomed),
                        // Only static chains miss an intersection of three cells.
                        3 if self.family == Inner::Static && group >= 81 => {
                            self.doom_common_rivals(group, &mut doomed);
                        }
                        _ => {}
                    }
                }
            }
            doomed = doomed.and(&self.left);
        }
        Ok(())
    }

    fn doom_rivals_of_last(&mut self, group: Group, doomed: &mut NodeSet) {
        let Some(last) = self.members(group).next().filter(|&it| !self.singles.contains(it)) else {
            return;
        };
        self.singles.insert(last);
        self.graph.rivals(last, true).iter().for_each(|&rival| doomed.insert(rival));
    }

    /// Adds the rest of each other group that holds all that is left of `group`.
    fn doom_common_rivals(&self, group: Group, doomed: &mut NodeSet) {
        let (graph, mut members) = (self.graph, self.members(group));
        let Some(first) = members.next() else { return };
        let mut shared = graph.groups(first).map(Some);
        for member in members {
            for (shared, &own) in shared.iter_mut().zip(graph.groups(member)) {
                *shared = shared.filter(|&shared| shared == own);
            }
        }
        for other in shared.into_iter().flatten().filter(|&other| other != group) {
            let outside = |&&node: &&Node| !graph.groups(node).contains(&group);
            graph.members.of(other).iter().filter(outside).for_each(|&node| doomed.insert(node));
        }
    }

    /// What is left of `group`.
    pub fn members(&self, group: Group) -> impl Iterator<Item = Node> {
        self.graph.members.of(group).iter().copied().filter(|&node| self.left.contains(node))
    }

    /// Strikes out whatever the family removes, until it removes no more.
    pub fn exhaust(&mut self) -> Result<(), Contradiction> {
        loop {
            self.settle();
            let mut victims = self.refuted();
            // Static links hold both ways, so there a common victim is refuted in its own lane.
            if victims.is_empty() && self.family == Inner::Dynamic {
                victims = self.agreements().1;
            }
            if victims.is_empty() {
                return Ok(());
            }
            self.strike(victims)?;
        }
    }

    /// Follows the links in all lanes to their end.
    pub fn settle(&mut self) {
        let (forcing_size, refuting_size) = match self.family {
            Inner::Static => (2, 2),
            Inner::Multiple => (2, 9),
            Inner::Dynamic | Inner::Nested => (9, 9),
        };
        for block in &mut self.blocks {
            while !block.stale.is_empty() {
                for word in 0..block.stale.0.len() {
                    for bit in bits(block.stale.0[word]) {
                        let (group, size) =
                            ((64 * word + bit) as Group, self.sizes[64 * word + bit]);
                        if size > 1 {
                            block.update(
                                self.graph,
                                group,
                                size <= forcing_size,
                                size <= refuting_size,
                            );
                        }
                        block.stale.remove(group);
                    }
                }
            }
        }
    }

    /// The nodes that are left and lead to a contradiction.
    pub fn refuted(&self) -> NodeSet {
        self.left.without(&self.open())
    }

    fn open(&self) -> NodeSet {
        let mut open = NodeSet::EMPTY;
        for (words, block) in open.0.chunks_mut(4).zip(&self.blocks) {
            words.copy_from_slice(&block.open.to_array());
        }
        open
    }

    /// Whether `node` and some other make each other true, as those of a cycle do.
    pub fn is_on_cycle(&self, node: Node) -> bool {
        self.blocks.iter().enumerate().any(|(index, block)| {
            let causes = block.rows[usize::from(node)].certain & block.open & !lane(index, node);
            Set(causes.to_array()).iter().any(|cause| {
                let (own, cause) = (usize::from(node) / WIDTH, index * WIDTH + usize::from(cause));
                !is_none(self.blocks[own].rows[cause].certain & lane(own, node))
            })
        })
    }

    /// The groups whose members all rule out some node, and those nodes. A refuted member counts
    /// as ruling out everything.
    pub fn agreements(&self) -> (GroupSet, NodeSet) {
        let (mut groups, mut victims) = (GroupSet::EMPTY, NodeSet::EMPTY);
        let mut spared = vec![[0; 4]; WIDTH * self.blocks.len()];
        for part in 0..self.blocks.len() {
            // For each lane, the nodes of this part that are possible in it.
            for (block, spared) in self.blocks.iter().zip(spared.chunks_mut(WIDTH)) {
                for (word, rows) in block.rows[part * WIDTH..].chunks(64).take(4).enumerate() {
                    let mut square = [NONE; 64];
                    square
                        .iter_mut()
                        .zip(rows)
                        .for_each(|(to, row)| *to = row.possible & block.open);
                    transpose(&mut square);
                    for (bit, lanes) in square.iter().enumerate() {
                        for (quarter, nodes) in lanes.to_array().into_iter().enumerate() {
                            spared[64 * quarter + bit][word] = nodes;
                        }
                    }
                }
            }
            let left = Lanes::from_array(std::array::from_fn(|word| self.left.0[4 * part + word]));
            let mut all = NONE;
            for group in (0..GROUPS as Group).filter(|&group| self.sizes[usize::from(group)] > 1) {
                let members = self.graph.members.of(group).iter();
                let common = members.fold(left, |common, &member| {
                    common & !Lanes::from_array(spared[usize::from(member)])
                });
                if !is_none(common) {
                    groups.insert(group);
                    all |= common;
                }
            }
            victims.0[4 * part..][..4].copy_from_slice(&all.to_array());
        }
        (groups, victims)
    }
}

impl Block {
    /// In each lane, a certain member rules out the others. If `forces`, a last one is certain, and
    /// if `refutes`, it is a contradiction that none is left.
    #[inline(always)]
    fn update(&mut self, graph: &Graph<'_>, group: Group, forces: bool, refutes: bool) {
        let members = graph.members.of(group);
        let [mut some, mut several, mut taken, mut clash] = [NONE; 4];
        for &member in members {
            let Row { possible, certain } = self.rows[usize::from(member)];
            (several, some) = (several | some & possible, some | possible);
            (clash, taken) = (clash | taken & certain, taken | certain);
        }
        let only_if = |condition| Lanes::splat(u64::from(condition).wrapping_neg());
        self.open &= !(clash | !some & only_if(refutes));
        let forced = self.open & !several & !taken & only_if(forces);
        let cleared = self.open & several & taken;
        if is_none(forced | cleared) {
            return;
        }
        for &member in members {
            let row = &mut self.rows[usize::from(member)];
            let (gained, lost) = (row.possible & forced, row.possible & !row.certain & cleared);
            *row = Row { possible: row.possible ^ lost, certain: row.certain | gained };
            let has_changed = u64::from(!is_none(gained | lost));
            for &group in graph.groups(member) {
                self.stale.0[usize::from(group / 64)] |= has_changed << (group % 64);
            }
        }
    }
}

/// Mirrors four squares of 64 × 64 bits, by swapping ever smaller corners.
fn transpose(rows: &mut [Lanes; 64]) {
    let mut mask = u64::MAX;
    for span in [32, 16, 8, 4, 2, 1] {
        mask ^= mask << span;
        for pair in rows.chunks_exact_mut(2 * span) {
            let (upper, lower) = pair.split_at_mut(span);
            for (upper, lower) in upper.iter_mut().zip(lower) {
                let swapped = ((*upper >> span as u32) ^ *lower) & Lanes::splat(mask);
                (*upper, *lower) = (*upper ^ (swapped << span as u32), *lower ^ swapped);
            }
        }
    }
}
