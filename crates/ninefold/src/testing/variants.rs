//! Seeded variant puzzles, and their solutions by the plainest search.

use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::{full_grid, shuffled};
use crate::grid::rules::{Cells, Kind, Numbers};
use crate::{Cell, Grid, Puzzle, Rule, Shape, Solver};

/// The givens leave at most so many ways to fill the units.
const MAX_FILLINGS: usize = 300;

/// A puzzle with a rule of each of the `kinds` that its grid can take. Most clues agree with one
/// hidden solution, so that puzzles with none, one and many all come up.
pub(crate) fn random_variant(seed: u64, side: usize, kinds: &[Kind]) -> Puzzle {
    let rng = &mut ChaCha8Rng::seed_from_u64(seed);
    let shape = Shape::from_any_side(side).unwrap();
    let mut hidden = full_grid(shape, rng);
    let mut puzzle = Puzzle::new(shape, &vec![0; side * side]).unwrap();
    let (whole, local): (Vec<Kind>, _) = kinds.iter().partition(|kind| is_for_whole_grid(**kind));
    for kind in whole {
        let rule = random_rule(kind, shape, &hidden, rng);
        puzzle = puzzle.clone().with_rules([rule]).unwrap_or(puzzle);
    }
    if side <= 6
        && !puzzle.layout().allows(&hidden)
        && let Ok(Some(solution)) = Solver::new().solve(&puzzle)
    {
        hidden = solution.digits().to_vec();
    }
    for kind in local {
        for tries_left in (0..*[1, 200, 200, 200, 200, 200].choose(rng).unwrap()).rev() {
            let rule = random_rule(kind, shape, &hidden, rng);
            if let Ok(next) = puzzle.clone().with_rules([rule.clone()])
                && (tries_left == 0 || next.layout().cells_that_break(&rule, &hidden).is_empty())
            {
                puzzle = next;
                break;
            }
        }
    }
    let with_givens =
        |digits: &[u8]| puzzle.with_givens(Puzzle::new(shape, digits).unwrap().givens().clone());
    let order = shuffled(0..side * side, rng);
    let blanks = order.chunks(side / 2).take(rng.random_range(side..3 * side));
    for cells in blanks {
        let mut fewer = hidden.clone();
        cells.iter().for_each(|&cell| fewer[cell] = 0);
        if fillings(&with_givens(&fewer)).len() > MAX_FILLINGS {
            break;
        }
        hidden = fewer;
    }
    with_givens(&hidden)
}

/// All solutions of a puzzle from [`random_variant`], in rising order.
pub(crate) fn plain_solutions(puzzle: &Puzzle) -> Vec<Grid> {
    let fillings = fillings(puzzle);
    assert!(fillings.len() <= MAX_FILLINGS, "too open for the plain search");
    let solutions = fillings.iter().filter(|digits| puzzle.layout().allows(digits));
    let mut solutions = Vec::from_iter(solutions);
    solutions.sort();
    let grid = |digits: &Vec<u8>| Puzzle::new(puzzle.shape(), digits).unwrap().givens().clone();
    solutions.into_iter().map(grid).collect()
}

/// The ways to fill the units, up to one more than [`MAX_FILLINGS`].
fn fillings(puzzle: &Puzzle) -> Vec<Vec<u8>> {
    fn fill(candidates: &[u64], peers: &[Vec<usize>], digits: &mut [u8], found: &mut Vec<Vec<u8>>) {
        let blanks = (0..digits.len()).filter(|&cell| digits[cell] == 0);
        let Some(cell) = blanks.min_by_key(|&cell| candidates[cell].count_ones()) else {
            return found.push(digits.to_vec());
        };
        for digit in crate::grid::bits(candidates[cell]) {
            if found.len() <= MAX_FILLINGS {
                let mut left = candidates.to_vec();
                peers[cell].iter().for_each(|&peer| left[peer] &= !(1 << digit));
                digits[cell] = digit as u8 + 1;
                fill(&left, peers, digits, found);
            }
        }
        digits[cell] = 0;
    }
    let (mut peers, mut found) = (vec![Vec::new(); puzzle.shape().cell_count()], Vec::new());
    for unit in puzzle.layout().units() {
        unit.iter().for_each(|&cell| peers[cell].extend(&unit));
    }
    fill(&Vec::from_iter(puzzle.candidates()), &peers, &mut vec![0; peers.len()], &mut found);
    found
}

fn is_for_whole_grid(kind: Kind) -> bool {
    matches!(kind.arguments().1, Cells::None | Cells::NoneButBoxes)
}

/// It may not fit the grid.
fn random_rule(kind: Kind, shape: Shape, hidden: &[u8], rng: &mut ChaCha8Rng) -> Rule {
    let side = shape.side();
    if kind == Kind::Jigsaw {
        return random_jigsaw(shape, hidden, rng);
    }
    let cells = random_cells(kind.arguments().1, side, rng);
    let digit = |rng: &mut ChaCha8Rng| rng.random_range(1..=side as i32);
    let held = || cells.iter().map(|&cell| i32::from(hidden[cell]));
    let numbers = match (kind, kind.arguments().0) {
        (_, Numbers::None | Numbers::Regions) => vec![],
        (_, Numbers::Optional) if rng.random_ratio(1, 3) => vec![],
        (Kind::PillArrow, _) => vec![2],
        (Kind::Killer | Kind::LittleKiller, _) => {
            vec![held().sum::<i32>() + rng.random_range(0..2)]
        }
        (Kind::Sandwich | Kind::XSum, _) => vec![rng.random_range(0..(side * side * 2 / 3) as i32)],
        (_, Numbers::One | Numbers::Optional) => vec![rng.random_range(0..=side as i32 + 2)],
        (_, Numbers::Weighted) => {
            let factors =
                Vec::from_iter(held().map(|_| *[1, 1, 1, -1, -1, 2, -3, 0].choose(rng).unwrap()));
            let total = held().zip(&factors).map(|(digit, factor)| digit * factor).sum();
            [vec![total], factors].concat()
        }
        (_, Numbers::Digits) => (0..rng.random_range(1..=4)).map(|_| digit(rng)).collect(),
        (_, Numbers::DigitPairs) => (0..2 * side * side).map(|_| digit(rng)).collect(),
    };
    Rule::new(kind, numbers, Vec::from_iter(cells.iter().map(|&cell| Cell::at(cell, shape))))
}

/// The boxes, in which cells with equal digits have changed places. One region may be left out.
fn random_jigsaw(shape: Shape, hidden: &[u8], rng: &mut ChaCha8Rng) -> Rule {
    let side = shape.side();
    let mut regions =
        Vec::from_iter((0..side * side).map(|cell| shape.box_at(cell / side, cell % side)));
    for _ in 0..side * side {
        let [a, b] = [(); 2].map(|()| rng.random_range(0..side * side));
        if hidden[a] == hidden[b] {
            regions.swap(a, b);
        }
    }
    let left_out = rng.random_range(0..4 * side);
    Rule::jigsaw(regions.into_iter().map(|region| (region != left_out).then_some(region)))
}

fn random_cells(cells: Cells, side: usize, rng: &mut ChaCha8Rng) -> Vec<usize> {
    let start = rng.random_range(0..side * side);
    let step = |cell: usize, [down, across]: [isize; 2]| {
        let row = (cell / side).checked_add_signed(down).filter(|&row| row < side)?;
        Some(
            row * side
                + (cell % side).checked_add_signed(across).filter(|&column| column < side)?,
        )
    };
    let through = |way: [isize; 2]| {
        let back = std::iter::successors(Some(start), |&cell| step(cell, way.map(|part| -part)));
        std::iter::successors(back.last(), |&cell| step(cell, way)).collect()
    };
    let length = match cells {
        Cells::None | Cells::NoneButBoxes => return Vec::new(),
        Cells::FromOutside => {
            return through(*[[0, 1], [0, -1], [1, 0], [-1, 0]].choose(rng).unwrap());
        }
        Cells::Slant => return through(*[[1, 1], [1, -1], [-1, 1], [-1, -1]].choose(rng).unwrap()),
        Cells::Square => {
            let corner = start / side % (side - 1) * side + start % side % (side - 1);
            return vec![corner, corner + 1, corner + side, corner + side + 1];
        }
        Cells::Two => 2,
        Cells::Halves => 2 * rng.random_range(1..=2),
        Cells::AtLeast(least) | Cells::Line(least) => rng.random_range(least..=side.min(7) + 1),
    };
    // A king's walk, which now and then crosses itself.
    let mut walk = vec![start];
    while walk.len() < length {
        let way = [(); 2].map(|()| rng.random_range(0..3_i32) as isize - 1);
        let next = step(walk[walk.len() - 1], way);
        walk.extend(next.filter(|cell| !walk.contains(cell) || rng.random_ratio(1, 30)));
    }
    walk
}
