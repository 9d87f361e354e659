//! Alternating inference chains, the shortest first. A remote pair, an X-chain and an XY-chain are
//! those that keep to certain links.

use super::links::{Links, Node, Strong};
use super::search::Search;
use crate::logic::{Step, Technique};

use Technique::{Aic, GroupedAic, RemotePair, XChain, XyChain};

pub(super) fn find(search: &Search<'_>, technique: Technique) -> Option<Step> {
    let links = Links::new(search, technique == GroupedAic);
    let reached = vec![[usize::MAX; 2]; links.nodes.len()];
    let mut walk = Walk { links: &links, technique, visits: Vec::new(), reached };
    let (mut best, mut limit) = (None, usize::MAX);
    for start in 0..links.nodes.len() {
        if let Some((length, step)) = walk.shortest_from(start, limit) {
            (best, limit) = (Some(step), length);
        }
        if search.is_spent_after(0) {
            break;
        }
    }
    best
}

/// A path, by its last strong link.
#[derive(Clone, Copy)]
struct Visit {
    link: Strong,
    before: Option<usize>,
    /// The number of its strong links.
    length: usize,
}

/// A breadth-first search.
struct Walk<'a> {
    links: &'a Links<'a>,
    technique: Technique,
    visits: Vec<Visit>,
    /// For each node, the last start from which it was found false, and true.
    reached: Vec<[usize; 2]>,
}

impl Walk<'_> {
    /// The shortest step from `start` with fewer than `limit` strong links, and their number.
    fn shortest_from(&mut self, start: usize, limit: usize) -> Option<(usize, Step)> {
        let nodes = &self.links.nodes;
        self.visits.clear();
        self.deny(start, start, None);
        let mut next = 0;
        while let Some(&Visit { link, length, .. }) = self.visits.get(next) {
            let end = &nodes[link.to];
            if length >= limit || self.links.search.is_spent_after(1 + end.weak.len()) {
                break;
            }
            if let Some(step) = self.conclude(start, next) {
                return Some((length, step));
            }
            for &rival in &end.weak {
                if self.reached[rival][0] != start && self.may_pass(end, &nodes[rival]) {
                    self.deny(start, rival, Some(next));
                }
            }
            next += 1;
        }
        None
    }

    /// Notes that `node` is false, and queues the nodes that are then true.
    fn deny(&mut self, start: usize, node: usize, before: Option<usize>) {
        self.reached[node][0] = start;
        let length = before.map_or(0, |before| self.visits[before].length) + 1;
        for &link in &self.links.nodes[node].strong {
            let is_allowed = match self.technique {
                XChain => link.unit.is_some(),
                XyChain | RemotePair => link.unit.is_none(),
                _ => true,
            };
            if is_allowed && std::mem::replace(&mut self.reached[link.to][1], start) != start {
                self.visits.push(Visit { link, before, length });
            }
        }
    }

    /// Whether the technique may use the weak link between these nodes.
    fn may_pass(&self, one: &Node, other: &Node) -> bool {
        let digits = |node: &Node| node.cell.map(|cell| self.links.search.board.candidates(cell));
        match self.technique {
            RemotePair => one.digit == other.digit && digits(one) == digits(other),
            XChain | XyChain => one.digit == other.digit,
            _ => true,
        }
    }

    fn conclude(&self, start: usize, visit: usize) -> Option<Step> {
        let (links, search, technique) = (self.links, self.links.search, self.technique);
        let Visit { link, length, .. } = self.visits[visit];
        let (first, last) = (&links.nodes[start], &links.nodes[link.to]);
        let is_general = matches!(technique, Aic | GroupedAic);
        if length < if technique == RemotePair { 4 } else { 2 }
            || !is_general && (first.digit != last.digit || start == link.to)
        {
            return None;
        }
        let mut victims = links.victims(start, link.to);
        let is_loop = is_general && last.weak.contains(&start);
        if victims.is_empty() && !is_loop && technique != RemotePair {
            return None;
        }
        let path = self.path(visit);
        if is_loop {
            // Round a loop every weak link joins the two ends of a path.
            for pair in path.windows(2) {
                victims.extend(links.victims(pair[0].to, pair[1].from));
            }
        } else if technique == RemotePair {
            victims.extend(links.victims(path[0].to, link.from));
        }
        let mut step = links.with_path(search.step(technique, victims)?, &path, is_loop);
        if technique == RemotePair {
            let colour = |first| step.chains[0].iter().skip(first).step_by(2);
            step.groups = [0, 1].map(|first| colour(first).map(|it| it.candidate).collect()).into();
        }
        Some(step)
    }

    fn path(&self, visit: usize) -> Vec<Strong> {
        let visits = std::iter::successors(Some(visit), |&visit| self.visits[visit].before);
        let mut path: Vec<Strong> = visits.map(|visit| self.visits[visit].link).collect();
        path.reverse();
        path
    }
}
