//! A batch of 9×9 as bare digits. Making a [`Puzzle`](crate::Puzzle) of each and a grid of each
//! answer would take a third of the time that easy ones need.

use super::Solver;
use super::batch::{SMALLEST_BATCH, STRAGGLERS};
use super::lanes::{Client, HandBack, Job};
use crate::grid::{ClassicDigits, are_classic};
use crate::sorting::sort_by_rank;

impl Solver {
    /// Solves in the lanes what it can, on one thread. `solutions` has a place for each puzzle, which
    /// gets zeros if there is no solution. Returns the indices, in order, of the puzzles that are
    /// left for [`solve`](Self::solve), among them those with a digit above 9.
    // For the packages. No promise covers it.
    #[doc(hidden)]
    pub fn solve_bare(&mut self, puzzles: &[[u8; 81]], solutions: &mut [[u8; 81]]) -> Vec<usize> {
        solutions.fill([0; 81]);
        let mut batch = Bare { puzzles, solutions, next: 0, left: Vec::new() };
        if puzzles.len() >= SMALLEST_BATCH {
            self.level.run(Job {
                client: &mut batch,
                limit: 1,
                keep_solutions: true,
                stragglers: STRAGGLERS,
                watch: self.limits.untimed(),
            });
        }
        sort_by_rank(&mut batch.left, |&place| place as u32);
        batch.left.into_iter().chain(batch.next..puzzles.len()).collect()
    }
}

struct Bare<'a> {
    puzzles: &'a [ClassicDigits],
    solutions: &'a mut [ClassicDigits],
    next: usize,
    left: Vec<usize>,
}

impl Client for Bare<'_> {
    fn next_puzzle(&mut self) -> Option<(usize, &ClassicDigits)> {
        loop {
            let (index, digits) = (self.next, self.puzzles.get(self.next)?);
            self.next += 1;
            if are_classic(digits) {
                return Some((index, digits));
            }
            self.left.push(index);
        }
    }

    fn solution(&mut self, index: usize, digits: ClassicDigits) {
        self.solutions[index] = digits;
    }

    fn count(&mut self, _: usize, _: u64) {}

    fn hand_back(&mut self, index: usize, _: HandBack) {
        self.left.push(index);
    }
}

#[cfg(test)]
mod tests {
    use crate::generate::Recipe;
    use crate::{Puzzle, Shape, Solver, textbook};

    #[test]
    fn what_is_not_left_has_the_textbooks_answer() {
        let mut solver = Solver::new();
        let made = solver.generate(&Recipe::new(Shape::CLASSIC), 1).unwrap().flatten();
        let mut puzzles: Vec<_> = made.take(700).map(|p| *p.as_plain_classic().unwrap()).collect();
        (puzzles[5], puzzles[600][80]) = ([1; 81], 17);
        let mut solutions = vec![[7; 81]; puzzles.len()];
        let left = solver.solve_bare(&puzzles, &mut solutions);
        assert!(left.contains(&600) && left.len() < 50 && left.is_sorted());
        for index in (0..puzzles.len()).filter(|index| !left.contains(index)) {
            let found =
                textbook::solutions(&Puzzle::new(Shape::CLASSIC, &puzzles[index]).unwrap(), 1);
            assert_eq!(solutions[index], found.first().map_or(&[0; 81][..], |grid| grid.digits()));
        }
        assert_eq!(solver.solve_bare(&puzzles[..3], &mut solutions[..3]), [0, 1, 2]);
    }
}
