//! Ninefold's verdicts on mixed large boards, compared with CaDiCaL's.

use std::time::Duration;

use anyhow::{Context, Result, ensure};
use ninefold::Shape;
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;

use crate::large::board::Board;
use crate::large::generate;
use crate::large::solvers::{self, Cnf, Goal, Run};
use crate::options::Options;
use crate::report;

/// Box rows, box columns, and a percentage of givens that needs search but not minutes.
const SHAPES: [(usize, usize, usize); 7] =
    [(3, 4, 30), (4, 4, 35), (5, 5, 50), (4, 3, 30), (3, 5, 35), (4, 4, 40), (4, 5, 44)];
const KINDS: [&str; 4] = ["proper", "one given changed", "givens removed", "pencil marks"];
/// The kinds made from each proper puzzle, which costs more to make than to vary.
const VARIANTS: [usize; 8] = [0, 1, 2, 3, 1, 2, 3, 1];

/// For each kind, the boards that are unsolvable, unique, multiple, and not finished by both.
type Tally = [[usize; 4]; 4];

pub fn run(options: &Options) -> Result<()> {
    let tally = compare(options.boards.get(), options.seed, options.cap())?;
    let heading = ["boards", "unsolvable", "unique", "multiple", "capped"];
    let mut rows = vec![heading.map(String::from).to_vec()];
    for (kind, counts) in KINDS.iter().zip(tally) {
        rows.push([kind.to_string()].into_iter().chain(counts.map(|n| n.to_string())).collect());
    }
    println!("## Verdicts\n\nBoards from 12×12 to 25×25, judged by both Ninefold and CaDiCaL.\n");
    println!("{}", report::table(&rows, 1));
    let capped: usize = tally.iter().map(|counts| counts[3]).sum();
    ensure!(capped == 0, "{capped} boards reached the cap, and were not compared");
    println!("All {} verdicts agree.\n", options.boards);
    Ok(())
}

fn compare(boards: usize, seed: u64, cap: Duration) -> Result<Tally> {
    let (mut tally, random) = (Tally::default(), &mut ChaCha8Rng::seed_from_u64(seed));
    let firsts = (0..boards).step_by(VARIANTS.len());
    for (first, &(rows, columns, percent)) in firsts.zip(SHAPES.iter().cycle()) {
        let grid = generate::grid(Shape::new(rows, columns)?, random);
        let puzzle = generate::proper(&grid, percent, random)?;
        for (number, kind) in (first + 1..=boards).zip(VARIANTS) {
            let board = match kind {
                0 => puzzle.clone(),
                1 => generate::mistyped(&puzzle, random),
                2 => generate::thinned(&puzzle, random),
                _ => generate::marked(&puzzle, &grid, random),
            };
            let count = judge(&board, cap).with_context(|| {
                let text = board.to_puzzle().map(|puzzle| puzzle.to_string()).unwrap_or_default();
                format!("board {number} of seed {seed} ({}, {rows}x{columns}) {text}", KINDS[kind])
            })?;
            tally[kind][count.unwrap_or(3)] += 1;
        }
    }
    Ok(tally)
}

/// The number of solutions up to 2 that both solvers find, unless one reaches the cap.
fn judge(board: &Board, cap: Duration) -> Result<Option<usize>> {
    let ours = solvers::ninefold(board, Goal::Uniqueness, cap)?;
    let theirs = solvers::cadical(board, &Cnf::new(board), Goal::Uniqueness, cap)?;
    Run::agree(&ours, &theirs, Goal::Uniqueness)?;
    Ok(ours.solutions.and(theirs.solutions).map(|solutions| solutions.len()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_sample_of_every_shape_and_kind_agrees() {
        let tally = compare(SHAPES.len() * VARIANTS.len(), 1, Duration::MAX).unwrap();
        let [proper, mistyped, thinned, marked] = tally;
        assert_eq!(proper, [0, SHAPES.len(), 0, 0]);
        assert!(mistyped[0] > 0 && thinned[0] == 0 && thinned[2] > 0, "{tally:?}");
        assert!(marked[0] > 0 && marked[1] + marked[2] > 0, "{tally:?}");
    }
}
