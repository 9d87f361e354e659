//! `library_speed FILE` times the library on one thread, as a yardstick for the packages.
//!
//! The file has a solvable puzzle on each line. The output is a line of JSON with the nanoseconds
//! for each puzzle, parsed beforehand: `batch_ns` in batches and `single_ns` in a call of its own.

use std::error::Error;
use std::hint::black_box;
use std::time::Instant;
use std::{env, fs};

use ninefold::{Puzzle, Solver};
use serde_json::json;

/// The library's own share. A longer batch only needs more memory for its answers.
const BATCH: usize = 16_384;

fn main() -> Result<(), Box<dyn Error>> {
    let path = env::args_os().nth(1).ok_or("usage: library_speed FILE")?;
    let text = fs::read_to_string(path)?;
    let puzzles: Vec<Puzzle> = text.lines().map(str::parse).collect::<Result<_, _>>()?;
    let mut solver = Solver::new();

    for (puzzle, answer) in puzzles.iter().zip(solver.solve_batch(&puzzles)) {
        if !answer?.is_some_and(|grid| puzzle.is_solved_by(&grid)) {
            return Err(format!("no solution for {puzzle}").into());
        }
    }

    let each = |start: Instant| start.elapsed().as_secs_f64() * 1e9 / puzzles.len() as f64;
    let mut batch_ns = f64::INFINITY;
    // The first passes pay for fresh memory.
    for _ in 0..3 {
        let start = Instant::now();
        for batch in puzzles.chunks(BATCH) {
            black_box(solver.solve_batch(batch));
        }
        batch_ns = batch_ns.min(each(start));
    }
    let start = Instant::now();
    for puzzle in &puzzles {
        black_box(solver.solve(puzzle)?);
    }
    let single_ns = each(start);

    let instruction_set = Solver::instruction_set();
    let times =
        json!({"batch_ns": batch_ns, "single_ns": single_ns, "instruction_set": instruction_set});
    println!("{times}");
    Ok(())
}
