//! Killer cages: cut at random, and then cut again where reasoning gets stuck.

use rand::RngExt;
use rand::rngs::ChaCha8Rng;
use rand::seq::{IndexedRandom, SliceRandom};

use super::geometry::{neighbours, rule};
use super::with_rules;
use crate::grid::rules::Kind;
use crate::logic::{Level, Reach, reach};
use crate::solve::Session;
use crate::{GaveUp, Grid, Puzzle};

/// No cage is larger, and none has a single cell, which would be a given.
const LARGEST: usize = 5;

/// `blank` with cages under which it takes reasoning of just this `level`, if such are found soon.
pub(super) fn added(
    session: Session<'_>,
    blank: &Puzzle,
    solution: &Grid,
    level: Level,
    random: &mut ChaCha8Rng,
) -> Result<Option<Puzzle>, GaveUp> {
    let sizes: &[usize] = match level {
        Level::Easy => &[2, 2, 2, 2, 2, 3, 3, 3, 4],
        Level::Medium => &[2, 2, 2, 2, 3, 3, 3, 4, 4],
        _ => &[2, 2, 2, 3, 3, 3, 4, 4, 5],
    };
    let count = solution.digits().len();
    let mut cutting = Cutting { solution, sizes, owners: vec![None; count], next_owner: 0 };
    let mut best: Option<(Cutting<'_>, Reach)> = None;
    for _ in 0..2 * count {
        session.check_limits()?;
        if cutting.fill(random) {
            let puzzle = cutting.on(blank);
            let reached = reach(&puzzle, level);
            if reached.open.is_empty() && reached.level == level {
                return Ok(Some(puzzle));
            } else if best.as_ref().is_none_or(|best| reached.doubt <= best.1.doubt) {
                best = Some((cutting.clone(), reached));
            }
        }
        match &best {
            Some((kept, reached)) => {
                cutting.clone_from(kept);
                // A puzzle that is solved too easily is changed anywhere.
                let anywhere = random.random_range(0..count as u32) as usize;
                cutting.dissolve_around(*reached.open.choose(random).unwrap_or(&anywhere), random);
            }
            None => cutting.owners.fill(None),
        }
    }
    Ok(None)
}

#[derive(Clone)]
struct Cutting<'a> {
    solution: &'a Grid,
    /// The size of a new cage is drawn from these.
    sizes: &'a [usize],
    /// The cage of each cell.
    owners: Vec<Option<u32>>,
    next_owner: u32,
}

impl Cutting<'_> {
    fn side(&self) -> usize {
        self.solution.shape().side()
    }

    fn cells(&self, owner: Option<u32>) -> impl Iterator<Item = usize> {
        (0..self.owners.len()).filter(move |&cell| self.owners[cell] == owner)
    }

    fn free_neighbours(&self, cell: usize) -> impl Iterator<Item = usize> {
        neighbours(self.side(), cell).filter(|&next| self.owners[next].is_none())
    }

    fn can_join(&self, cell: usize, cage: &[usize]) -> bool {
        let digits = self.solution.digits();
        cage.len() < LARGEST && cage.iter().all(|&other| digits[other] != digits[cell])
    }

    /// Cages the free cells, and tells whether that left none alone.
    fn fill(&mut self, random: &mut ChaCha8Rng) -> bool {
        let mut free = Vec::from_iter(self.cells(None));
        free.shuffle(random);
        // The cell with the least room goes first, before it is shut in.
        while let Some(&first) = free.iter().min_by_key(|&&cell| self.free_neighbours(cell).count())
        {
            let (mut cage, size) =
                (vec![first], self.sizes[random.random_range(0..self.sizes.len() as u32) as usize]);
            self.owners[first] = Some(self.next_owner);
            while cage.len() < size {
                let beside = cage.iter().flat_map(|&cell| self.free_neighbours(cell));
                let beside = Vec::from_iter(beside.filter(|&cell| self.can_join(cell, &cage)));
                let Some(&cell) = beside.choose(random) else { break };
                self.owners[cell] = Some(self.next_owner);
                cage.push(cell);
            }
            self.next_owner += 1;
            if cage.len() == 1 && !self.adopt(first) {
                return false;
            }
            free.retain(|cell| !cage.contains(cell));
        }
        true
    }

    /// Gives a lone cell to the smallest cage beside it that can take it.
    fn adopt(&mut self, cell: usize) -> bool {
        let owners = neighbours(self.side(), cell).filter_map(|next| self.owners[next]);
        let cages = owners.map(|owner| (owner, Vec::from_iter(self.cells(Some(owner)))));
        let host = cages.filter(|it| self.can_join(cell, &it.1)).min_by_key(|it| it.1.len());
        self.owners[cell] = host.map(|host| host.0);
        self.owners[cell].is_some()
    }

    /// Frees the cage of `cell`, and two that touch it.
    fn dissolve_around(&mut self, cell: usize, random: &mut ChaCha8Rng) {
        let mut freed = Vec::new();
        let mut next = Some(cell);
        for _ in 0..3 {
            let Some(cell) = next else { break };
            freed.extend(self.cells(self.owners[cell]));
            freed.iter().for_each(|&cell| self.owners[cell] = None);
            let beside = freed.iter().flat_map(|&cell| neighbours(self.side(), cell));
            next = Vec::from_iter(beside.filter(|&it| self.owners[it].is_some()))
                .choose(random)
                .copied();
        }
    }

    /// The cages come in the order of their first cells.
    fn on(&self, blank: &Puzzle) -> Puzzle {
        let mut cages: Vec<Vec<usize>> = Vec::new();
        for (cell, owner) in self.owners.iter().enumerate() {
            match cages.iter_mut().rfind(|cage| self.owners[cage[0]] == *owner) {
                Some(cage) => cage.push(cell),
                None => cages.push(vec![cell]),
            }
        }
        let total =
            |cage: &[usize]| cage.iter().map(|&it| i32::from(self.solution.digits()[it])).sum();
        with_rules(
            blank,
            cages.iter().map(|cage| rule(Kind::Killer, &[total(cage)], cage, blank.shape())),
        )
    }
}
