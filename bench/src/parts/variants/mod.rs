//! Variant puzzles from their text to a verdict, on one thread, beside Interactive Sudoku Solver.

mod cases;
pub mod generating;
mod peer;
mod summary;

use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use ninefold::{Puzzle, Solver, Verdict};

use crate::options::{self, Options};
use crate::report;
use cases::{Answer, Case, Run};
use peer::Peer;

/// The cap of the untimed round that warms the peer's compiler.
const WARM_UP: Duration = Duration::from_millis(200);
/// A puzzle that takes longer is not repeated.
const PATIENCE: Duration = Duration::from_secs(1);

pub fn run(options: &Options) -> Result<()> {
    let folder = options::public_sets("variants").context("`variants` needs NINEFOLD_SETS")?;
    let cases = cases::load(&folder, &options.sets)?;
    let mut peer = options.iss.as_deref().map(Peer::start).transpose()?;
    if let Some(peer) = &mut peer {
        eprintln!("warming ISS");
        round(&cases, &mut Vec::new(), "ISS", |case| peer.check(&case.iss, WARM_UP))?;
    }
    let (mut ours, mut theirs) = (Vec::new(), Vec::new());
    for number in 1..=options.runs.get() {
        eprintln!("timing round {number}");
        round(&cases, &mut ours, "Ninefold", |case| check(&case.text, options.cap()))?;
        if let Some(peer) = &mut peer {
            round(&cases, &mut theirs, "ISS", |case| peer.check(&case.iss, options.cap()))?;
        }
    }
    println!("## Variants\n\n{}.\n", report::machine());
    println!("One thread, from the text to the verdict, the fastest of {} runs.\n", options.runs);
    println!("{}", summary::groups(&cases, &ours, &theirs));
    if options.each {
        println!("{}", summary::puzzles(&cases, &ours, &theirs));
    }
    Ok(())
}

/// Runs every case once, so that none finds the caches as it left them, and keeps the `best` runs.
fn round(
    cases: &[Case],
    best: &mut Vec<Run>,
    name: &str,
    mut check: impl FnMut(&Case) -> Result<Run>,
) -> Result<()> {
    for (index, case) in cases.iter().enumerate() {
        if best.get(index).is_some_and(|run| run.time > PATIENCE) {
            continue;
        }
        let run = check(case).with_context(|| format!("{name} failed on {}", case.file))?;
        if let Some(answer) = &run.answer {
            ensure!(*answer == case.answer, "{name} wrongly answered {answer:?} on {}", case.file);
        }
        match best.get_mut(index) {
            Some(earlier) if run.time < earlier.time => *earlier = run,
            Some(_) => {}
            None => best.push(run),
        }
    }
    Ok(())
}

fn check(text: &str, cap: Duration) -> Result<Run> {
    let start = Instant::now();
    let puzzle: Puzzle = text.parse()?;
    let verdict = Solver::new().time_limit(cap).check(&puzzle);
    let time = start.elapsed();
    let answer = verdict.ok().map(|verdict| match verdict {
        Verdict::Unsolvable => Answer::Unsolvable,
        Verdict::Unique(grid) => Answer::Unique(grid.digits().into()),
        Verdict::Multiple(..) => Answer::Multiple,
    });
    Ok(Run { time, answer })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_wrong_answer_fails_the_round() {
        let race = |solution: &str| {
            let (text, answer) = ("...3..4114..3...".into(), Answer::read("unique", solution)?);
            let cases = [Case { text, answer, ..Case::default() }];
            round(&cases, &mut Vec::new(), "x", |case| check(&case.text, Duration::from_secs(60)))
        };
        assert!(race("4123234114323214").is_ok());
        assert!(race("1423234114323214").unwrap_err().to_string().contains("wrongly"));
    }
}
