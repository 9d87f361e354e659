//! Solves and rates the puzzles of a book, on several threads.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Instant;

use ninefold::print::Item;
use ninefold::{GaveUp, Puzzle, Solver, Verdict};

use crate::progress::{Progress, TICK};
use crate::status::{Failure, Status};

/// An item, and what to tell the user if something is missing from it.
pub type Studied = (Item, Option<(Status, String)>);

pub struct Study {
    pub solver: Solver,
    pub threads: usize,
    pub keeps_solutions: bool,
}

impl Study {
    /// The outcomes, in the order of `puzzles`.
    pub fn all(&self, puzzles: &[Puzzle]) -> Result<Vec<Studied>, Failure> {
        let (next, mut done) = (&AtomicUsize::new(0), Vec::new());
        thread::scope(|scope| {
            let (sender, outcomes) = mpsc::channel();
            for started in 0..self.threads.min(puzzles.len()) {
                let (sender, mut solver) = (sender.clone(), self.solver.clone());
                let work = move || loop {
                    let index = next.fetch_add(1, Ordering::Relaxed);
                    let Some(puzzle) = puzzles.get(index) else { break };
                    let _ = sender.send((index, self.one(&mut solver, puzzle)));
                };
                match thread::Builder::new().spawn_scoped(scope, work) {
                    Ok(_) => {}
                    Err(error) if started == 0 => return Err(Failure::Thread(error)),
                    Err(_) => break,
                }
            }
            drop(sender);
            let (mut progress, mut due) = (Progress::default(), Instant::now() + TICK);
            loop {
                match outcomes.recv_timeout(TICK) {
                    Err(RecvTimeoutError::Disconnected) => break,
                    outcome => done.extend(outcome),
                }
                if Instant::now() >= due && Progress::is_wanted() {
                    (progress.puzzles, due) = (done.len() as u64, Instant::now() + TICK);
                    progress.tick(true);
                }
            }
            progress.clear();
            Ok(())
        })?;
        done.sort_unstable_by_key(|&(index, _)| index);
        Ok(done.into_iter().map(|(_, studied)| studied).collect())
    }

    fn one(&self, solver: &mut Solver, puzzle: &Puzzle) -> Studied {
        let mut item = Item::new(puzzle.clone());
        let (status, why) = match solver.check(puzzle) {
            Ok(Verdict::Unique(solution)) => {
                if self.keeps_solutions {
                    item = item.solution(solution).expect("the solver's solution is one");
                }
                let late = || (Status::GaveUp, "ran out of time, so it gets no level".into());
                return match item.clone().rated(solver) {
                    Ok(item) => (item, None),
                    Err(_) => (item, Some(late())),
                };
            }
            verdict => unfit(&verdict),
        };
        (item, Some((status, format!("{why}, so it gets no level or solution"))))
    }
}

/// What is wrong with a puzzle that was not found to be unique.
pub fn unfit(verdict: &Result<Verdict, GaveUp>) -> (Status, &'static str) {
    match verdict {
        Ok(Verdict::Unsolvable) => (Status::Unsolvable, "is unsolvable"),
        Ok(_) => (Status::Fine, "has several solutions"),
        Err(_) => (Status::GaveUp, "ran out of time"),
    }
}
