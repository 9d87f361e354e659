//! Times calls of the library in this process, and checks their answers once the clock has stopped.

use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use ninefold::{Grid, Puzzle, Shape, Solver};

use crate::answers::Question;
use crate::board::{BLANK, Board};
use crate::reference::Verdict;
use crate::sets::Case;

#[derive(Clone, Copy)]
pub enum Calls {
    Single,
    Batches(usize),
}

pub fn puzzle(board: &Board) -> Result<Puzzle> {
    let digits = board.0.map(|cell| if cell == BLANK { 0 } else { cell - b'0' });
    Ok(Puzzle::new(Shape::from_side(9)?, &digits)?)
}

pub struct Workload {
    cases: Vec<Case>,
    puzzles: Vec<Puzzle>,
    solver: Solver,
}

impl Workload {
    pub fn new(cases: impl Iterator<Item = Case>) -> Result<Self> {
        let cases: Vec<Case> = cases.collect();
        let puzzles = cases.iter().map(|case| puzzle(&case.puzzle)).collect::<Result<_>>()?;
        Ok(Self { cases, puzzles, solver: Solver::new() })
    }

    /// The time to answer the first `count` puzzles.
    pub fn time(&mut self, question: Question, calls: Calls, count: usize) -> Result<Duration> {
        let (solver, cases, puzzles) = (&mut self.solver, &self.cases, &self.puzzles[..count]);
        // Answers are checked about a thousand at a time, so that they do not crowd the cache.
        let span = match calls {
            Calls::Single => 1000,
            Calls::Batches(size) => size * (1000 / size).max(1),
        };
        let mut total = Duration::ZERO;
        for (puzzles, cases) in puzzles.chunks(span).zip(cases.chunks(span)) {
            let start = Instant::now();
            let right = match question {
                Question::Solve => {
                    let answers: Vec<Vec<_>> = match calls {
                        Calls::Single => vec![puzzles.iter().map(|p| solver.solve(p)).collect()],
                        Calls::Batches(n) => {
                            puzzles.chunks(n).map(|p| solver.solve_batch(p)).collect()
                        }
                    };
                    total += start.elapsed();
                    let answers = answers.iter().flatten().zip(cases);
                    answers
                        .filter(|(grid, case)| {
                            grid.as_ref().is_ok_and(|grid| solves(grid.as_ref(), case))
                        })
                        .count()
                }
                Question::Check => {
                    let answers: Vec<Vec<_>> = match calls {
                        Calls::Single => vec![puzzles.iter().map(|p| solver.count(p, 2)).collect()],
                        Calls::Batches(n) => {
                            puzzles.chunks(n).map(|p| solver.count_batch(p, 2)).collect()
                        }
                    };
                    total += start.elapsed();
                    let answers = answers.iter().flatten().zip(cases);
                    answers
                        .filter(|(count, case)| {
                            count.as_ref().is_ok_and(|&count| {
                                Verdict::from_count(count as usize) == case.verdict
                            })
                        })
                        .count()
                }
            };
            ensure!(right == puzzles.len(), "the library answered {question} wrongly");
        }
        Ok(total)
    }
}

pub fn solves(grid: Option<&Grid>, case: &Case) -> bool {
    grid.map_or(case.verdict == Verdict::Unsolvable, |grid| {
        Board(std::array::from_fn(|cell| b'0' + grid.digits()[cell])).solves(&case.puzzle)
    })
}
