//! Everything that is random about one puzzle. It depends on nothing but the seed and a number.

use std::ops::Range;

use rand::rngs::ChaCha8Rng;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};

use super::fill;
use super::plan::Plan;
use crate::solve::Session;
use crate::{GaveUp, Grid};

/// The source of all choices in the attempt with this number.
pub(super) fn random(seed: u64, number: u64) -> ChaCha8Rng {
    let mut random = ChaCha8Rng::seed_from_u64(seed);
    random.set_stream(number);
    random
}

/// A seed that is unrelated to `seed`, and to that of any other `numbers`.
pub(super) fn mixed(seed: u64, numbers: impl Iterator<Item = u64>) -> u64 {
    let stir = |mix: u64| (mix ^ mix >> 29).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    numbers.fold(stir(seed), |mix, number| stir(mix ^ mix >> 32).wrapping_add(number + 1))
}

/// A full grid, to be dug: its orbits go in order, each if the puzzle stays sound without it.
pub(super) struct Attempt {
    pub givens: Grid,
    pub count: usize,
    /// It goes no lower than this many givens.
    pub floor: usize,
    /// The orbits that have not been tried, the next last.
    pub untried: Vec<u16>,
}

impl Attempt {
    /// The attempts with these numbers, but for those whose random givens have no solution.
    pub fn all(
        session: Session<'_>,
        plan: &Plan,
        seed: u64,
        numbers: Range<u64>,
    ) -> Result<Vec<Self>, GaveUp> {
        let (starts, draws): (Vec<_>, Vec<_>) = numbers
            .map(|number| {
                let mut random = random(seed, number);
                let start = plan.blank.with_givens(fill::start(plan.shape, &mut random));
                (start, Draw::new(plan, &mut random))
            })
            .unzip();
        let solved = session.solve_each(&starts)?.into_iter().zip(draws);
        Ok(solved.filter_map(|(solution, draw)| Some(draw.applied_to(solution?))).collect())
    }
}

/// The random choices besides the first givens.
struct Draw {
    /// New names for the digits, as the search favours low ones.
    labels: [u8; 64],
    order: Vec<u16>,
    floor: usize,
}

impl Draw {
    fn new(plan: &Plan, random: &mut ChaCha8Rng) -> Self {
        let labels = fill::shuffled_digits(plan.shape, random);
        let mut order: Vec<u16> = (0..plan.orbits.len() as u16).collect();
        order.shuffle(random);
        let floor = random.random_range(*plan.aim.start() as u32..=*plan.aim.end() as u32) as usize;
        Self { labels, order, floor }
    }

    fn applied_to(self, mut givens: Grid) -> Attempt {
        let digits = givens.digits_mut();
        digits.iter_mut().for_each(|digit| *digit = self.labels[usize::from(*digit - 1)]);
        Attempt { count: digits.len(), givens, floor: self.floor, untried: self.order }
    }
}
