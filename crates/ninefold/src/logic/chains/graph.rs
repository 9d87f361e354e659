//! The candidates of a 9×9 as nodes, and the links between them.

use std::ops::Not;

use crate::logic::board::{Board, bits};
use crate::logic::{Candidate, Inference, Step, Technique};

/// A candidate's number. They are in reading order, digits ascending.
pub(super) type Node = u16;

/// Candidates of which exactly one is true: those of a cell (0 to 80), or those of a digit in a
/// unit (81 + 9 × unit + digit).
pub(super) type Group = u16;

pub(super) const GROUPS: usize = 4 * 81;

/// That a candidate is true, or false.
///
/// ```text
///  15       1     0
/// [   node   | holds ]
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Claim(u16);

impl Claim {
    pub fn on(node: Node) -> Self {
        Self(node << 1 | 1)
    }

    pub fn off(node: Node) -> Self {
        Self(node << 1)
    }

    pub fn node(self) -> Node {
        self.0 >> 1
    }

    pub fn holds(self) -> bool {
        self.0 & 1 == 1
    }

    pub fn index(self) -> usize {
        self.0.into()
    }
}

impl Not for Claim {
    type Output = Self;

    fn not(self) -> Self {
        Self(self.0 ^ 1)
    }
}

/// What a forcing chain starts from and what it proves. That is enough to spell it out later.
#[derive(Clone, Copy)]
pub(super) enum Argument {
    Contradiction(Claim),
    Either(Node, Claim),
    AnyOf(Group, Claim),
}

impl Argument {
    pub fn conclusion(self) -> Claim {
        match self {
            Self::Contradiction(assumption) => !assumption,
            Self::Either(_, claim) | Self::AnyOf(_, claim) => claim,
        }
    }

    pub fn assumptions(self, graph: &Graph<'_>) -> impl Iterator<Item = Claim> + Clone {
        let (supposed, members) = match self {
            Self::Contradiction(assumption) => ([Some(assumption), None], &[][..]),
            Self::Either(node, _) => ([Claim::on(node), Claim::off(node)].map(Some), &[][..]),
            Self::AnyOf(group, _) => ([None; 2], graph.members.of(group)),
        };
        supposed.into_iter().flatten().chain(members.iter().map(|&node| Claim::on(node)))
    }
}

/// A cycle, or a chain from an assumption to its opposite.
pub(super) struct Path {
    pub technique: Technique,
    /// Its value in tenths.
    pub score: u8,
    pub claims: Vec<Claim>,
    /// What it removes, by [`Graph::id`].
    pub victims: Vec<u16>,
}

/// A short list of nodes for each of some keys.
pub(super) struct Lists {
    starts: Vec<u16>,
    nodes: Vec<Node>,
}

impl Lists {
    pub fn new(keys: usize, mut fill: impl FnMut(u16, &mut Vec<Node>)) -> Self {
        let (mut starts, mut nodes) = (Vec::with_capacity(keys + 1), Vec::with_capacity(8 * keys));
        starts.push(0);
        for key in 0..keys as u16 {
            fill(key, &mut nodes);
            starts.push(nodes.len() as u16);
        }
        Self { starts, nodes }
    }

    #[inline]
    pub fn of(&self, key: u16) -> &[Node] {
        let key = usize::from(key);
        &self.nodes[self.starts[key].into()..self.starts[key + 1].into()]
    }
}

pub(super) struct Graph<'a> {
    pub board: &'a Board,
    /// For each node, its groups in the order in which they are looked at: cell, box, row, column.
    groups: Vec<[Group; 4]>,
    /// By cell and digit.
    nodes: [[Node; 9]; 81],
    pub members: Lists,
    /// For each node, those that it rules out: its cell's other digits, then its digit's peers.
    rivals: Lists,
}

impl<'a> Graph<'a> {
    pub fn new(board: &'a Board) -> Self {
        let (mut groups, mut nodes) = (Vec::with_capacity(256), [[0; 9]; 81]);
        for (cell, nodes) in nodes.iter_mut().enumerate() {
            let [row, column, square] = board.units_of(cell);
            for digit in bits(board.candidates(cell)) {
                nodes[digit] = groups.len() as Node;
                let [square, row, column] =
                    [square, row, column].map(|unit| (81 + 9 * unit + digit) as Group);
                groups.push([cell as Group, square, row, column]);
            }
        }
        let members = Lists::new(GROUPS, |group, list| match Self::unit_and_digit(group) {
            None => list.extend(
                bits(board.candidates(group.into())).map(|digit| nodes[usize::from(group)][digit]),
            ),
            Some((unit, digit)) => {
                list.extend(
                    bits(board.places(unit, digit))
                        .map(|place| nodes[board.member(unit, place)][digit]),
                );
            }
        });
        let rivals = Lists::new(groups.len(), |node, list| {
            let [cell, square, row, column] = groups[usize::from(node)];
            for group in [cell, square] {
                list.extend(members.of(group).iter().filter(|&&other| other != node));
            }
            for line in [row, column] {
                list.extend(
                    members
                        .of(line)
                        .iter()
                        .filter(|&&other| groups[usize::from(other)][1] != square),
                );
            }
        });
        Self { board, groups, nodes, members, rivals }
    }

    /// `None` for the group of a cell.
    pub fn unit_and_digit(group: Group) -> Option<(usize, usize)> {
        usize::from(group).checked_sub(81).map(|rest| (rest / 9, rest % 9))
    }

    pub fn node_count(&self) -> Node {
        self.groups.len() as Node
    }

    /// The cell must have the candidate.
    pub fn node(&self, cell: usize, digit: usize) -> Node {
        self.nodes[cell][digit]
    }

    #[inline]
    pub fn groups(&self, node: Node) -> &[Group; 4] {
        &self.groups[usize::from(node)]
    }

    pub fn cell_and_digit(&self, node: Node) -> (usize, usize) {
        let &[cell, square, ..] = self.groups(node);
        (cell.into(), usize::from(square) % 9)
    }

    /// A number for `node` that is the same on every grid: 9 × cell + digit.
    #[inline]
    pub fn id(&self, node: Node) -> u16 {
        let &[cell, square, ..] = self.groups(node);
        9 * cell + square % 9
    }

    #[inline]
    pub fn node_with_id(&self, id: u16) -> Node {
        self.nodes.as_flattened()[usize::from(id)]
    }

    /// Every claim, by [index](Claim::index).
    pub fn claims(&self) -> impl Iterator<Item = Claim> + use<> {
        (0..2 * self.node_count()).map(Claim)
    }

    /// A node that is true if `node` is false.
    pub fn partner(&self, node: Node) -> Option<Node> {
        self.groups(node).iter().find_map(|&group| match self.members.of(group) {
            [one, other] => Some(one ^ other ^ node),
            _ => None,
        })
    }

    /// What an inner chain that proves `claim` removes, by [`id`](Self::id). It places nothing.
    pub fn victims(&self, claim: Claim) -> Vec<u16> {
        let node = claim.node();
        let nodes =
            if claim.holds() { &self.rivals(node, true)[..self.width(node) - 1] } else { &[node] };
        nodes.iter().map(|&node| self.id(node)).collect()
    }

    /// The number of candidates in the node's cell.
    #[inline]
    pub fn width(&self, node: Node) -> usize {
        self.members.of(self.groups(node)[0]).len()
    }

    /// What `node` rules out, with or without the other digits of its cell.
    #[inline]
    pub fn rivals(&self, node: Node, across_digits: bool) -> &[Node] {
        &self.rivals.of(node)[if across_digits { 0 } else { self.width(node) - 1 }..]
    }

    pub fn candidate(&self, node: Node) -> Candidate {
        let (cell, digit) = self.cell_and_digit(node);
        self.board.candidate(cell, digit)
    }

    pub fn inference(&self, claim: Claim, causes: Vec<usize>) -> Inference {
        let candidate = self.candidate(claim.node());
        Inference { candidate, holds: claim.holds(), causes, pattern: None, alternation: None }
    }

    /// Makes `claim` the effect of `step`.
    pub fn conclude(&self, step: &mut Step, claim: Claim) {
        let effects = if claim.holds() { &mut step.placements } else { &mut step.eliminations };
        effects.push(self.candidate(claim.node()));
    }
}
