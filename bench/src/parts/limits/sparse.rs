//! The slowest `check` among random sparse boards.

use std::cmp::Reverse;
use std::hint::black_box;
use std::time::{Duration, Instant};

use anyhow::Result;
use ninefold::Solver;
use rand::rngs::ChaCha8Rng;
use rand::{Rng, SeedableRng};

use crate::board::{BLANK, Board, UNITS};
use crate::library;
use crate::options::Options;

const RETIMED: usize = 200;

pub fn run(options: &Options) -> Result<()> {
    let count = options.count.get() * 10;
    eprintln!("sparse boards: {count}");
    let mut random = ChaCha8Rng::seed_from_u64(options.seed);
    let mut timed = Vec::with_capacity(count);
    for _ in 0..count {
        let board = sparse_board(&mut random);
        timed.push((time(&board)?, board));
    }
    timed.sort_unstable_by_key(|&(time, _)| Reverse(time));
    timed.truncate(RETIMED);
    for _ in 0..3 {
        for (best, board) in &mut timed {
            *best = time(board)?.min(*best);
        }
    }
    let (slowest, board) = timed.iter().max_by_key(|(time, _)| time).expect("count is not zero");
    println!(
        "The slowest `check` of {count} random boards with 8 to 25 givens takes {slowest:.2?}:\n`{board}`\n"
    );
    Ok(())
}

fn time(board: &Board) -> Result<Duration> {
    let (mut solver, puzzle) = (Solver::new(), library::puzzle(board)?);
    let start = Instant::now();
    black_box(solver.check(&puzzle)?);
    Ok(start.elapsed())
}

fn sparse_board(random: &mut ChaCha8Rng) -> Board {
    let mut below = |bound: usize| random.next_u32() as usize % bound;
    let mut cells = [BLANK; 81];
    let mut missing = 8 + below(18);
    while missing > 0 {
        let (cell, digit) = (below(81), b'1' + below(9) as u8);
        let units = [cell / 9, 9 + cell % 9, 18 + cell / 27 * 3 + cell % 9 / 3];
        if cells[cell] == BLANK
            && units.iter().flat_map(|&unit| UNITS[unit]).all(|peer| cells[peer] != digit)
        {
            cells[cell] = digit;
            missing -= 1;
        }
    }
    Board(cells)
}
