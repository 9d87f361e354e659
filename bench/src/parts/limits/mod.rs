//! Where speed could break down: odd batch sizes, odd boards and very long input.

mod length;
mod sparse;

use std::time::Duration;

use anyhow::Result;
use ninefold::Solver;

use crate::library::{Calls, Workload};
use crate::options::Options;
use crate::report;

pub fn run(options: &Options) -> Result<()> {
    println!("## Limits\n\n{}, {}, one thread.\n", report::machine(), Solver::instruction_set());
    cliffs(options)?;
    sparse::run(options)?;
    length::run(options)
}

fn cliffs(options: &Options) -> Result<()> {
    let mut sizes = vec![1, 2, 3, 4, 8, 12, 16, 20, 28, 32, 48, 96, 192, 384, 1000, 3000];
    sizes.extend([64, 112, 128, 256, 512].into_iter().flat_map(|edge| edge - 1..=edge + 1));
    let mut rows = vec![
        ["set", "question", "batch time over loop time, at worst", "at size"]
            .map(String::from)
            .to_vec(),
    ];
    for source in options.sources_or(&["typical", "hardest"])? {
        eprintln!("cliffs: {}", source.name);
        let mut workload = Workload::new(source.load(3000, options.seed)?.cases())?;
        for &question in &options.questions {
            let mut worst = (0.0, 0);
            for &size in &sizes {
                // Several small batches, so that the branch predictor cannot learn the puzzles.
                let count = size * 256_usize.div_ceil(size);
                let (mut batch, mut single) = (Duration::MAX, Duration::MAX);
                for _ in 0..options.runs.get() {
                    batch = batch.min(workload.time(question, Calls::Batches(size), count)?);
                    single = single.min(workload.time(question, Calls::Single, count)?);
                }
                let ratio = batch.div_duration_f64(single);
                if ratio > worst.0 {
                    worst = (ratio, size);
                }
            }
            rows.push(vec![
                source.name.clone(),
                question.to_string(),
                format!("{:.2}×", worst.0),
                worst.1.to_string(),
            ]);
        }
    }
    println!("{}", report::table(&rows, 2));
    Ok(())
}
