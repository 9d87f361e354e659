//! How often the diagnosis finds a mistyped given, and how long it takes.

use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use ninefold::diagnose::Repair;
use ninefold::{Puzzle, Shape, Solver};
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

use crate::board::BLANK;
use crate::options::{Options, select};
use crate::reference::{self, Verdict};
use crate::report;
use crate::sets::{Case, Source};

const PUZZLES: usize = 1000;

#[derive(Default)]
struct Tally {
    unsolvable: usize,
    listed: usize,
    first: usize,
    in_first_three: usize,
    slowest: Duration,
}

pub fn run(options: &Options) -> Result<()> {
    let heading = ["set", "unsolvable", "true repair listed", "first", "in the first 3", "slowest"];
    let (mut rows, mut missed) = (vec![heading.map(String::from).to_vec()], 0);
    for source in
        select(Source::all(&options.classic_files())?, &options.sets, |source| &source.name)?
    {
        let (mut random, mut tally) = (ChaCha8Rng::seed_from_u64(options.seed), Tally::default());
        for case in source.load(PUZZLES, options.seed)?.cases() {
            if case.verdict == Verdict::Unique {
                tally.try_typo(case, &mut random)?;
            }
        }
        missed += tally.unsolvable - tally.listed;
        let share = |part: usize| format!("{:.1}%", 100.0 * part as f64 / tally.unsolvable as f64);
        if tally.unsolvable > 0 {
            let slowest = format!("{:.1} ms", tally.slowest.as_secs_f64() * 1e3);
            let shares = [tally.listed, tally.first, tally.in_first_three].map(share);
            rows.push(
                [&[source.name, tally.unsolvable.to_string()][..], &shares, &[slowest]].concat(),
            );
        }
    }
    println!("## Typos\n\n{}.", report::machine());
    println!(
        "One random given changed to a random other digit in each of {PUZZLES} puzzles, one thread.\n"
    );
    println!("{}", report::table(&rows, 1));
    ensure!(missed == 0, "{missed} true repairs were not listed");
    Ok(())
}

impl Tally {
    fn try_typo(&mut self, case: Case, random: &mut ChaCha8Rng) -> Result<()> {
        let mut typed = case.puzzle;
        let givens: Vec<usize> = (0..81).filter(|&cell| typed.0[cell] != BLANK).collect();
        let index = givens[random.random_range(0..givens.len())];
        let meant = typed.0[index] - b'0';
        typed.0[index] = b'1' + (meant + random.random_range(0..8)) % 9;
        if reference::verdict(&typed) != Verdict::Unsolvable {
            return Ok(());
        }
        let puzzle: Puzzle = typed.to_string().parse()?;
        let start = Instant::now();
        let repairs = Solver::new().diagnose(&puzzle)?.repairs;
        self.slowest = self.slowest.max(start.elapsed());
        let place = repairs.iter().position(|&repair| {
            matches!(repair, Repair::Change { cell, digit } if (cell.index(Shape::CLASSIC), digit) == (index, meant))
        });
        self.unsolvable += 1;
        self.listed += usize::from(place.is_some());
        self.first += usize::from(place == Some(0));
        self.in_first_three += usize::from(place.is_some_and(|place| place < 3));
        Ok(())
    }
}
