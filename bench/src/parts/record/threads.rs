//! Two threads against one, beside what the machine gives two independent processes.

use std::time::Duration;

use anyhow::Result;

use crate::options::Options;
use crate::sets::Source;
use crate::{race, report};

pub fn run(options: &Options) -> Result<()> {
    let count = options.count.get() * 10;
    eprintln!("threads: {count} puzzles");
    let set = Source::minimal().load(count, options.seed)?;
    let folder = tempfile::tempdir()?;
    let input = folder.path().join("in");
    set.write(&input)?;
    let mut best = [Duration::MAX; 3];
    for _ in 0..options.runs.get() {
        for ((processes, threads), best) in [(1, 1), (1, 2), (2, 1)].into_iter().zip(&mut best) {
            *best = race::solve_at_once(&options.ninefold, &set, &input, processes, threads)?
                .min(*best);
        }
    }
    let row = |what: &str, time: Duration, files: f64| {
        vec![
            what.into(),
            format!("{time:.1?}"),
            format!("{:.2}×", files * best[0].div_duration_f64(time)),
        ]
    };
    let rows = [
        vec![
            format!("solve {count} minimal puzzles, file to file"),
            "time".into(),
            "throughput".into(),
        ],
        row("one thread", best[0], 1.0),
        row("two threads", best[1], 1.0),
        row("control: two one-thread processes, each on the whole file", best[2], 2.0),
    ];
    println!("{}", report::table(&rows, 1));
    Ok(())
}
