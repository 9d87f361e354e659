use std::collections::HashSet;

use proptest::prelude::*;
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

use super::*;
use crate::testing::{Kind, board, boards, full_grid, seeded};
use crate::{Grid, Puzzle, Shape, textbook};

/// Restarts, reduces, matches and rescales at nearly every conflict, and always seeks pairs.
const RESTLESS: Tuning = Tuning {
    activity_decay: 0.1,
    restart_unit: 1,
    lost_depth: 3,
    pair_depth: 100,
    first_clause_limit: 2,
    clause_limit_step: 1,
    last_clause_limit: 12,
    arena_limit: 100,
    minimize_depth: 2,
    matching_patience: 0,
    matching_conflicts: 0,
    conflicts_before_pairs: 0,
    conflicts_ending_pairs: u64::MAX,
};

const SMALL: &[(usize, usize)] = &[(2, 2), (2, 3), (3, 2), (2, 4), (3, 3)];

fn tunings() -> impl Strategy<Value = Tuning> {
    prop::sample::select(&[Tuning::DEFAULT, RESTLESS][..])
}

fn learner(puzzle: &Puzzle, tuning: Tuning) -> Learner {
    let shape = puzzle.shape();
    Learner { tuning, ..Learner::new(shape.side(), shape.units(), puzzle.candidates()) }
}

fn marked(shape: Shape, marks: &[u64], tuning: Tuning) -> Learner {
    Learner { tuning, ..Learner::new(shape.side(), shape.units(), marks.iter().copied()) }
}

fn empty(rows: usize, columns: usize) -> Puzzle {
    let shape = Shape::new(rows, columns).unwrap();
    Puzzle::new(shape, &vec![0; shape.cell_count()]).unwrap()
}

/// The first `limit` solutions, with the work handed out `slice` at a time.
fn solutions(mut learner: Learner, shape: Shape, limit: usize, slice: u64) -> Vec<Grid> {
    let mut found = Vec::new();
    while found.len() < limit {
        let mut work = slice;
        match learner.advance(&mut work) {
            Pause::Solution => {
                let mut digits = vec![0; shape.cell_count()];
                learner.write_solution(&mut digits);
                found.push(Grid::new(shape, &digits).unwrap());
            }
            Pause::OutOfWork => assert_eq!(work, 0),
            Pause::Exhausted => {
                assert_eq!(learner.advance(&mut 1), Pause::Exhausted);
                break;
            }
        }
    }
    found
}

fn solve(puzzle: &Puzzle, tuning: Tuning, limit: usize) -> Vec<Grid> {
    solutions(learner(puzzle, tuning), puzzle.shape(), limit, u64::MAX)
}

fn distinct(grids: &[Grid]) -> HashSet<&Grid> {
    let set: HashSet<_> = grids.iter().collect();
    assert_eq!(set.len(), grids.len(), "a solution came twice");
    set
}

/// A solution, and a puzzle that keeps about this share of it.
fn planted(shape: Shape, share: f64, seed: u64) -> (Grid, Puzzle) {
    let rng = &mut ChaCha8Rng::seed_from_u64(seed);
    let full = full_grid(shape, rng);
    let givens: Vec<u8> =
        full.iter().map(|&d| if rng.random_bool(share) { d } else { 0 }).collect();
    (Grid::new(shape, &full).unwrap(), Puzzle::new(shape, &givens).unwrap())
}

fn assert_agrees_with_textbook(puzzle: &Puzzle, tuning: Tuning, limit: usize) {
    let (found, expected) = (solve(puzzle, tuning, limit), textbook::solutions(puzzle, limit));
    assert_eq!(distinct(&found).len(), expected.len());
    assert!(found.iter().all(|grid| puzzle.is_solved_by(grid)));
    if expected.len() < limit {
        assert_eq!(distinct(&found), distinct(&expected));
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn agrees_with_the_textbook(puzzle in boards(SMALL), tuning in tunings()) {
        assert_agrees_with_textbook(&puzzle, tuning, 300);
    }

    #[test]
    fn pencil_marks_admit_exactly_the_solutions_that_fit(seed: u64, tuning in tunings()) {
        let (_, puzzle) = planted(Shape::new(2, 3).unwrap(), 0.25, seed);
        let rng = &mut ChaCha8Rng::seed_from_u64(seed);
        let strike = |mask: u64| {
            if mask.is_power_of_two() { mask } else { mask & !(1 << rng.random_range(0..12)) }
        };
        let marks: Vec<u64> = puzzle.candidates().map(strike).collect();
        let mut expected = textbook::solutions(&puzzle, usize::MAX);
        expected.retain(|grid| grid.digits().iter().zip(&marks).all(|(d, m)| m >> (d - 1) & 1 == 1));
        let learner = marked(puzzle.shape(), &marks, tuning);
        let found = solutions(learner, puzzle.shape(), usize::MAX, 1000);
        prop_assert_eq!(distinct(&found), distinct(&expected));
    }
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn lists_every_solution_of_a_loosened_puzzle(seed: u64, tuning in tunings()) {
        let mut digits = board(Shape::CLASSIC, Kind::Proper, seed).givens().digits().to_vec();
        digits.iter_mut().filter(|digit| **digit != 0).take(2).for_each(|digit| *digit = 0);
        assert_agrees_with_textbook(&Puzzle::new(Shape::CLASSIC, &digits).unwrap(), tuning, 20_000);
    }

    #[test]
    fn slicing_the_work_changes_nothing(seed: u64, tuning in tunings(), slice in 1..2000_u64) {
        let (_, puzzle) = planted(Shape::new(4, 4).unwrap(), 0.38, seed);
        let sliced = solutions(learner(&puzzle, tuning), puzzle.shape(), 200, slice);
        prop_assert_eq!(sliced, solve(&puzzle, tuning, 200));
    }

    #[test]
    fn forks_at_any_moment_share_out_the_solutions(seed: u64, tuning in tunings()) {
        let (_, puzzle) = planted(Shape::new(3, 4).unwrap(), 0.4, seed);
        let (mut parts, mut found) = (vec![learner(&puzzle, tuning)], Vec::new());
        let rng = &mut ChaCha8Rng::seed_from_u64(seed);
        while found.len() < 2000 && let Some(mut part) = parts.pop() {
            match part.advance(&mut rng.random_range(1..5000)) {
                Pause::Exhausted => continue,
                Pause::OutOfWork => {}
                Pause::Solution => {
                    let mut solution = puzzle.givens().clone();
                    part.write_solution(solution.digits_mut());
                    found.push(solution);
                }
            }
            parts.extend(rng.random_bool(0.3).then(|| part.fork()).flatten());
            parts.push(part);
        }
        prop_assert!(found.iter().all(|grid| puzzle.is_solved_by(grid)));
        prop_assert_eq!(distinct(&found).len(), solve(&puzzle, Tuning::DEFAULT, 2000).len());
    }

    /// Random marks defeat the singles, so finding the planted grid and ruling out the rest takes
    /// many conflicts. One unsound clause would be likely to lose it.
    #[test]
    fn a_solution_planted_in_pencil_marks_is_found(seed: u64) {
        let shape = Shape::new(3, 4).unwrap();
        let rng = &mut ChaCha8Rng::seed_from_u64(seed);
        let full = full_grid(shape, rng);
        let mut noise = || (0..12).fold(0, |mask, bit| mask | u64::from(rng.random_bool(0.31)) << bit);
        let marks: Vec<u64> = full.iter().map(|digit| 1 << (digit - 1) | noise()).collect();
        let [calm, restless] = [Tuning::DEFAULT, RESTLESS]
            .map(|tuning| solutions(marked(shape, &marks, tuning), shape, usize::MAX, u64::MAX));
        prop_assert!(calm.iter().any(|grid| grid.digits() == full));
        prop_assert_eq!(distinct(&calm), distinct(&restless));
    }
}

#[test]
fn solutions_planted_in_large_grids_are_found() {
    for (rows, columns) in [(4, 4), (4, 5), (5, 5), (6, 6), (7, 9), (2, 32), (32, 2), (8, 8)] {
        let (solution, puzzle) = planted(Shape::new(rows, columns).unwrap(), 0.78, 1);
        let found = solve(&puzzle, Tuning::DEFAULT, usize::MAX);
        assert!(distinct(&found).contains(&solution), "{rows}x{columns}");
        assert!(found.iter().all(|grid| puzzle.is_solved_by(grid)), "{rows}x{columns}");
    }
}

#[test]
fn empty_grids_are_filled() {
    for (rows, columns) in [(3, 3), (2, 7), (4, 4), (5, 4), (5, 5)] {
        let puzzle = empty(rows, columns);
        let found = solve(&puzzle, Tuning::DEFAULT, 100);
        assert_eq!(distinct(&found).len(), 100);
        assert!(found.iter().all(|grid| puzzle.is_solved_by(grid)));
    }
}

#[test]
fn a_large_empty_grid_is_filled_in_short_steps() {
    let puzzle = empty(4, 16);
    let mut learner = learner(&puzzle, Tuning::DEFAULT);
    let mut pauses = (0..20_000).map(|_| learner.advance(&mut 100_000)).enumerate();
    let (turns, pause) = pauses.find(|&(_, pause)| pause != Pause::OutOfWork).unwrap();
    assert_eq!(pause, Pause::Solution);
    assert!(turns > 100);
    let mut digits = [0; 64 * 64];
    learner.write_solution(&mut digits);
    assert!(puzzle.is_solved_by(&Grid::new(puzzle.shape(), &digits).unwrap()));
}

#[test]
fn counts_match_the_known_numbers() {
    assert_eq!(distinct(&solve(&empty(2, 2), RESTLESS, usize::MAX)).len(), 288);
    let mut first_row = [0; 36];
    first_row[..6].copy_from_slice(&[1, 2, 3, 4, 5, 6]);
    let puzzle = Puzzle::new(Shape::new(2, 3).unwrap(), &first_row).unwrap();
    for tuning in [Tuning::DEFAULT, RESTLESS] {
        assert_eq!(distinct(&solve(&puzzle, tuning, usize::MAX)).len(), 28_200_960 / 720);
    }
}

#[test]
fn units_are_data() {
    let shape = Shape::new(2, 2).unwrap();
    let rows_and_columns = Learner::new(4, shape.units().take(8), [0b1111; 16].into_iter());
    let latin_squares = solutions(rows_and_columns, shape, usize::MAX, 100);
    assert_eq!(distinct(&latin_squares).len(), 576);
}

#[test]
fn a_cell_without_candidates_has_no_solution() {
    for cell in 0..81 {
        let mut marks = [0x1ff; 81];
        marks[cell] = 0;
        let mut learner = marked(Shape::CLASSIC, &marks, Tuning::DEFAULT);
        assert_eq!(learner.advance(&mut 100_000), Pause::Exhausted);
    }
}

#[test]
fn a_sparse_impossible_board_is_refuted_with_little_work() {
    // From Peter Norvig's essay, norvig.com/sudoku.html.
    let text = ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4.........";
    let digits: Vec<u8> = text.bytes().map(|byte| byte.saturating_sub(b'0')).collect();
    let mut learner = learner(&Puzzle::new(Shape::CLASSIC, &digits).unwrap(), Tuning::DEFAULT);
    assert_eq!(learner.advance(&mut 500_000), Pause::Exhausted);
}

#[test]
fn a_learner_can_move_between_threads() {
    let mut learner = learner(&empty(2, 2), Tuning::DEFAULT);
    let pause = std::thread::spawn(move || learner.advance(&mut 1_000_000)).join().unwrap();
    assert_eq!(pause, Pause::Solution);
}
