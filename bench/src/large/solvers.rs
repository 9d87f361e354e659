//! One timed run of Ninefold or CaDiCaL, in this process, with its solutions checked.

use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use ninefold::{Solver, Verdict};

use super::board::Board;
pub use super::cnf::Cnf;

/// How many solutions to look for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    First = 1,
    Uniqueness = 2,
}

pub struct Run {
    pub time: Duration,
    /// Valid and distinct. `None` if the run reached the cap.
    pub solutions: Option<Vec<Board>>,
}

impl Run {
    fn checked(
        name: &str,
        board: &Board,
        time: Duration,
        found: Option<Vec<Board>>,
    ) -> Result<Self> {
        let grids = found.as_deref().unwrap_or(&[]);
        ensure!(grids.iter().all(|grid| grid.solves(board)), "{name} gave a wrong solution");
        ensure!(grids.len() < 2 || grids[0] != grids[1], "{name} gave one solution twice");
        Ok(Self { time, solutions: found })
    }

    /// Equal counts of checked solutions leave no room for different unique ones to go unseen.
    pub fn agree(ours: &Self, theirs: &Self, goal: Goal) -> Result<()> {
        let (Some(ours), Some(theirs)) = (&ours.solutions, &theirs.solutions) else {
            return Ok(());
        };
        let (found, expected) = (ours.len(), theirs.len());
        ensure!(found == expected, "Ninefold found {found} solutions and CaDiCaL {expected}");
        ensure!(goal == Goal::First || found != 1 || ours == theirs, "the unique solutions differ");
        Ok(())
    }
}

/// Times everything from the parsed puzzle to the answer.
pub fn ninefold(board: &Board, goal: Goal, cap: Duration) -> Result<Run> {
    let puzzle = board.to_puzzle()?;
    let start = Instant::now();
    let mut solver = Solver::new().time_limit(cap);
    let grids = match goal {
        Goal::First => solver.solve(&puzzle).map(|grid| [grid, None]),
        Goal::Uniqueness => solver.check(&puzzle).map(|verdict| match verdict {
            Verdict::Unsolvable => [None, None],
            Verdict::Unique(grid) => [Some(grid), None],
            Verdict::Multiple(first, second) => [Some(first), Some(second)],
        }),
    };
    let time = start.elapsed();
    let read = |grid: ninefold::Grid| Board::from_digits(grid.shape(), grid.digits());
    let found = grids.ok().map(|grids| grids.into_iter().flatten().map(read).collect());
    Run::checked("Ninefold", board, time, found)
}

struct Cap {
    start: Instant,
    length: Duration,
}

impl cadical::Callbacks for Cap {
    fn terminate(&mut self) -> bool {
        self.start.elapsed() >= self.length
    }
}

/// Times adding the clauses, solving and reading models, but not making or freeing the solver.
pub fn cadical(board: &Board, cnf: &Cnf, goal: Goal, cap: Duration) -> Result<Run> {
    let mut solver = cadical::Solver::<Cap>::new();
    let start = Instant::now();
    solver.set_callbacks(Some(Cap { start, length: cap }));
    let variables = cnf.variables.len() as i32;
    solver.reserve(variables);
    cnf.clauses().for_each(|clause| solver.add_clause(clause.iter().copied()));
    let mut models: Vec<Vec<i32>> = Vec::new();
    let finished = loop {
        match solver.solve() {
            Some(true) => {}
            outcome => break outcome.is_some(),
        }
        models.push((1..=variables).filter(|&one| solver.value(one) == Some(true)).collect());
        if models.len() == goal as usize {
            break true;
        }
        solver.add_clause(models[0].iter().map(|variable| -variable));
    };
    let time = start.elapsed();
    let found = finished.then(|| models.iter().map(|model| cnf.decode(model)).collect());
    Run::checked("CaDiCaL", board, time, found)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wrong_answers_are_caught() {
        let board = |text: &str| Board::from_puzzle(&text.parse().unwrap());
        let (puzzle, right) = (board("...3..4114..3..."), board("4123234114323214"));
        let run =
            |grids: &[Board]| Run::checked("x", &puzzle, Duration::ZERO, Some(grids.to_vec()));
        for wrong in ["1423234114323214", "1234341221434321", "...3..4114..3..."] {
            assert!(run(&[board(wrong)]).is_err(), "{wrong}");
        }
        assert!(run(&[right.clone(), right.clone()]).is_err());
        assert!(Run::agree(&run(&[right]).unwrap(), &run(&[]).unwrap(), Goal::First).is_err());
    }
}
