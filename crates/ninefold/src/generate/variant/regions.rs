//! Compact jigsaw regions, made by trading cells between neighbours.

use rand::RngExt;
use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;

use super::geometry::neighbours;
use crate::{Grid, Shape};

/// The trades that are tried, for each cell of the grid.
const TRADES: usize = 12;

/// The region of each cell, or `None` if they came out dull or straggling. Regions that must fit
/// `solution` trade only equal digits.
pub(super) fn random(
    shape: Shape,
    solution: Option<&Grid>,
    random: &mut ChaCha8Rng,
) -> Option<Vec<usize>> {
    let side = shape.side();
    // A side without boxes starts from its rows.
    let boxes = Vec::from_iter((0..side * side).map(|cell| shape.box_at(cell / side, cell % side)));
    let mut map = Map { side, regions: boxes.clone() };
    // A little longer than the outline of the squarest shape.
    let longest = 2 * ((4 * side - 1).isqrt() + 1) + 2 * (side / 4);
    for _ in 0..TRADES * side * side {
        let cell = random.random_range(0..boxes.len() as u32) as usize;
        let beside = *Vec::from_iter(neighbours(side, cell)).choose(random)?;
        let (own, other) = (map.regions[cell], map.regions[beside]);
        if own == other {
            continue;
        }
        let can_return = |&back: &usize| {
            neighbours(side, back).any(|next| next != cell && map.regions[next] == own)
                && solution.is_none_or(|grid| grid.digits()[back] == grid.digits()[cell])
        };
        let backs = Vec::from_iter(map.cells(other).filter(can_return));
        let Some(&back) = backs.choose(random) else { continue };
        let excess = |map: &Map| [own, other].map(|it| map.outline(it).max(longest)).iter().sum();
        let before: usize = excess(&map);
        map.regions.swap(cell, back);
        if excess(&map) > before || !map.is_connected(own) || !map.is_connected(other) {
            map.regions.swap(cell, back);
        }
    }
    let is_a_box = |&region: &usize| map.cells(region).all(|cell| boxes[cell] == region);
    let is_good = (0..side).filter(is_a_box).count() <= side / 8
        && (0..side).all(|region| map.outline(region) <= longest);
    is_good.then_some(map.regions)
}

struct Map {
    side: usize,
    regions: Vec<usize>,
}

impl Map {
    fn cells(&self, region: usize) -> impl Iterator<Item = usize> {
        (0..self.regions.len()).filter(move |&cell| self.regions[cell] == region)
    }

    fn mates(&self, cell: usize) -> impl Iterator<Item = usize> {
        neighbours(self.side, cell).filter(move |&next| self.regions[next] == self.regions[cell])
    }

    /// The length of the border round a region.
    fn outline(&self, region: usize) -> usize {
        self.cells(region).map(|cell| 4 - self.mates(cell).count()).sum()
    }

    fn is_connected(&self, region: usize) -> bool {
        let (mut reached, mut done) = (Vec::from_iter(self.cells(region).take(1)), 0);
        while let Some(&cell) = reached.get(done) {
            for mate in self.mates(cell) {
                if !reached.contains(&mate) {
                    reached.push(mate);
                }
            }
            done += 1;
        }
        reached.len() == self.side
    }
}
