//! The time to fill empty and nearly empty grids.

use std::time::Duration;

use anyhow::{Result, ensure};
use ninefold::Shape;
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;

use crate::large::generate;
use crate::large::solvers::{self, Goal};
use crate::options::Options;
use crate::report;

/// Every size up to 25×25, and above that the squares, or all if `every_size`.
pub fn run(options: &Options, every_size: bool) -> Result<()> {
    let random = &mut ChaCha8Rng::seed_from_u64(options.seed);
    let mut rows = vec![["size", "empty, ms", "n givens, ms"].map(String::from).to_vec()];
    let sides =
        (4..=64_usize).filter(|&side| every_size || side <= 25 || side.isqrt().pow(2) == side);
    for shape in sides.filter_map(|side| Shape::from_side(side).ok()) {
        let (side, grid) = (shape.side(), generate::grid(shape, random));
        eprintln!("empty {side}×{side}");
        let mut row = vec![format!("{side}×{side}")];
        for givens in [0, side] {
            let board = generate::sample(&grid, givens, random);
            let run = solvers::ninefold(&board, Goal::First, options.cap())?;
            let is_capped = run.solutions.is_none();
            ensure!(run.solutions != Some(Vec::new()), "a solvable {side}×{side} was not solved");
            row.push(milliseconds(run.time, is_capped));
        }
        rows.push(row);
    }
    println!("Ninefold alone, one run: filling an n×n grid that is empty or nearly so.\n");
    println!("{}", report::table(&rows, 1));
    Ok(())
}

pub fn milliseconds(time: Duration, is_capped: bool) -> String {
    let time = time.as_secs_f64() * 1e3;
    let decimals = if time < 1.0 { 4 } else { 2 };
    format!("{}{time:.decimals$}", if is_capped { "> " } else { "" })
}
