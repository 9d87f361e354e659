//! Every question on 4×4 puzzles with and without rules. The oracle tries all 576 Latin squares.

use std::collections::HashSet;
use std::sync::LazyLock;
use std::time::Duration;

use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use crate::diagnose::Repair;
use crate::testing::{Kind, board};
use crate::textbook::{self, Algorithm, Walk};
use crate::{
    CancelToken, Cell, DigitSet, GaveUp, Grid, Puzzle, Rule, Shape, Solver, Verdict, format,
};

const SEEDS: u64 = 150;
const GRIDS: [&str; 3] = ["no-boxes", "jigsaw 1112 3122 3342 3444", "jigsaw 1111 2233 2233 4444"];
const WHOLE: [&str; 6] =
    ["diagonal", "diagonal-up", "anti-king", "disjoint", "negative-black-dot 4", "negative-xv 3"];
/// Each gets this many cells.
const CLUES: [(&str, usize); 14] = [
    ("killer 5", 2),
    ("killer 7", 3),
    ("sum 6", 3),
    ("arrow", 3),
    ("thermo", 3),
    ("white-dot", 2),
    ("black-dot", 2),
    ("xv 3", 2),
    ("greater-than", 2),
    ("odd", 1),
    ("maximum", 1),
    ("renban", 3),
    ("whisper", 2),
    ("clone", 2),
];

fn shape() -> Shape {
    Shape::new(2, 2).unwrap()
}

fn with(digits: &[u8], rules: &[&str]) -> Puzzle {
    let puzzle = Puzzle::new(Shape::from_side(digits.len().isqrt()).unwrap(), digits).unwrap();
    puzzle.with_rules(rules.iter().map(|rule| rule.parse().unwrap())).unwrap()
}

static LATIN_SQUARES: LazyLock<Vec<Grid>> = LazyLock::new(|| {
    let mut squares: Vec<Vec<u8>> = vec![Vec::new()];
    for cell in 0..16 {
        let fits = |square: &[u8], digit: u8| {
            let is_peer = |other: usize| other / 4 == cell / 4 || other % 4 == cell % 4;
            (0..cell).all(|other| !is_peer(other) || square[other] != digit)
        };
        let longer = squares.iter().flat_map(|square| {
            (1..=4).filter(|&digit| fits(square, digit)).map(|d| [square, &[d][..]].concat())
        });
        squares = longer.collect();
    }
    assert_eq!(squares.len(), 576);
    squares.iter().map(|digits| Grid::new(shape(), digits).unwrap()).collect()
});

fn solutions(puzzle: &Puzzle) -> Vec<Grid> {
    LATIN_SQUARES.iter().filter(|grid| puzzle.is_solved_by(grid)).cloned().collect()
}

fn random_rule(rng: &mut ChaCha8Rng) -> Rule {
    if rng.random_ratio(1, 5) {
        return WHOLE.choose(rng).unwrap().parse().unwrap();
    }
    let (name, length) = *CLUES.choose(rng).unwrap();
    let (line, start, is_row) = (rng.random_range(1..=4), rng.random_range(0..4), rng.random());
    let cells = (start..start + length).map(|place| match is_row {
        true => format!(" r{line}c{}", place % 4 + 1),
        false => format!(" r{}c{line}", place % 4 + 1),
    });
    (name.to_owned() + &String::from_iter(cells)).parse().unwrap()
}

/// Givens and rules that one grid keeps, and `strays` more of either that it may break.
fn random_puzzle(seed: u64, strays: usize) -> Puzzle {
    let rng = &mut ChaCha8Rng::seed_from_u64(seed);
    let regions = rng.random_ratio(1, 4).then(|| *GRIDS.choose(rng).unwrap());
    let mut puzzle = with(&[0; 16], regions.as_slice());
    let planted = solutions(&puzzle).choose(rng).unwrap().clone();
    let mut digits = [0; 16];
    for cell in Vec::from_iter((0..rng.random_range(0..7)).map(|_| rng.random_range(0..16))) {
        digits[cell] = planted.digits()[cell];
    }
    for _ in 0..seed % 4 * 8 {
        let more = puzzle.clone().with_rules([random_rule(rng)]).unwrap();
        if more.is_solved_by(&planted) {
            puzzle = more;
        }
    }
    for _ in 0..strays {
        match rng.random() {
            true => digits[rng.random_range(0..16)] = rng.random_range(1..=4),
            false => puzzle = puzzle.with_rules([random_rule(rng)]).unwrap(),
        }
    }
    puzzle.with_givens(Grid::new(shape(), &digits).unwrap())
}

fn mixed_puzzles() -> impl Iterator<Item = Puzzle> {
    (0..SEEDS).map(|seed| random_puzzle(seed, usize::from(seed % 5 == 0)))
}

fn with_only_givens(puzzle: &Puzzle, keeps: impl Fn(Cell) -> bool) -> Puzzle {
    let givens = puzzle.givens().digits().iter().enumerate();
    let kept = givens.map(|(at, &digit)| digit * u8::from(keeps(Cell::at(at, puzzle.shape()))));
    puzzle.with_givens(Grid::new(puzzle.shape(), &Vec::from_iter(kept)).unwrap())
}

fn given_cells(puzzle: &Puzzle) -> impl Iterator<Item = Cell> {
    let givens = puzzle.givens().digits();
    (0..givens.len()).filter(|&at| givens[at] != 0).map(|at| Cell::at(at, puzzle.shape()))
}

fn digits_in(solutions: &[Grid], shape: Shape) -> Vec<DigitSet> {
    let held = |cell: usize| solutions.iter().map(|grid| grid.digits()[cell]).collect();
    (0..shape.cell_count()).map(held).collect()
}

#[test]
fn batches_lists_and_parallel_runs_keep_the_rules() {
    let puzzles = Vec::from_iter(mixed_puzzles());
    let expected = Vec::from_iter(puzzles.iter().map(solutions));
    let counts = Vec::from_iter(expected.iter().map(|all| Ok(all.len() as u64)));
    for mut solver in [Solver::new(), Solver::new().threads(2).parallel(true)] {
        assert_eq!(solver.count_batch(&puzzles, 1000), counts);
        let answers = solver.solve_batch(&puzzles).into_iter().zip(solver.check_batch(&puzzles));
        for ((puzzle, all), (solution, verdict)) in puzzles.iter().zip(&expected).zip(answers) {
            assert!(solution.unwrap().map_or(all.is_empty(), |grid| all.contains(&grid)));
            assert!(match verdict.unwrap() {
                Verdict::Unsolvable => all.is_empty(),
                Verdict::Unique(only) => *all == [only],
                Verdict::Multiple(a, b) => a != b && all.contains(&a) && all.contains(&b),
            });
            assert_eq!(solver.count(puzzle, 1000), Ok(all.len() as u64));
            let listed: HashSet<Grid> = solver.solutions(puzzle).map(Result::unwrap).collect();
            assert_eq!(listed, all.iter().cloned().collect());
        }
    }
}

#[test]
fn candidates_are_the_digits_of_all_solutions() {
    for puzzle in mixed_puzzles() {
        let expected = digits_in(&solutions(&puzzle), shape());
        assert_eq!(Solver::new().candidates(&puzzle), Ok(expected), "{puzzle:?}");
    }
}

#[test]
fn a_clue_is_spare_if_the_solution_stays_the_only_one_without_it() {
    let mut seen = [0; 2];
    for puzzle in mixed_puzzles() {
        let (spare, all) = (Solver::new().spare(&puzzle).unwrap(), solutions(&puzzle));
        let is_alike = |fewer: Puzzle| all.len() == 1 && solutions(&fewer) == all;
        let givens = given_cells(&puzzle)
            .filter(|&cell| is_alike(with_only_givens(&puzzle, |other| other != cell)));
        let rules = (0..puzzle.rules().len())
            .filter(|&at| !puzzle.rules()[at].replaces_boxes())
            .filter(|&at| is_alike(puzzle.with_only_rules(|other| other != at)));
        seen = [seen[0] + spare.givens.len(), seen[1] + spare.rules.len()];
        let expected = (givens.collect(), rules.collect(), None);
        assert_eq!((spare.givens, spare.rules, spare.gave_up), expected, "{puzzle:?}");
    }
    assert!(seen.iter().all(|&count| count > 30), "{seen:?}");
}

#[test]
fn larger_classic_puzzles_get_their_candidates_and_spare_givens() {
    for (seed, shape) in (0..24).zip([Shape::CLASSIC, Shape::new(2, 3).unwrap()].repeat(12)) {
        let puzzle = board(shape, Kind::Improper, seed);
        let all = textbook::solutions(&puzzle, usize::MAX);
        assert_eq!(Solver::new().candidates(&puzzle), Ok(digits_in(&all, shape)));
        let spare = given_cells(&puzzle).filter(|&cell| {
            textbook::solutions(&with_only_givens(&puzzle, |other| other != cell), 2).len() == 1
        });
        assert_eq!(Solver::new().spare(&puzzle).unwrap().givens, Vec::from_iter(spare));
    }
}

#[test]
fn a_conflict_of_givens_and_rules_is_unsolvable_and_minimal() {
    let mut mixed = 0;
    for puzzle in (0..SEEDS).map(|seed| random_puzzle(seed, 2)) {
        let diagnosis = Solver::new().diagnose(&puzzle).unwrap();
        let (cells, rules) = (&diagnosis.conflict, &diagnosis.conflict_rules);
        assert_eq!(diagnosis.verdict == Verdict::Unsolvable, solutions(&puzzle).is_empty());
        if diagnosis.verdict != Verdict::Unsolvable || !diagnosis.clashes.is_empty() {
            assert!(cells.is_empty() && rules.is_empty());
            continue;
        }
        let holds_without = |cell: Option<Cell>, rule: Option<usize>| {
            let rest = with_only_givens(&puzzle, |at| cells.contains(&at) && Some(at) != cell);
            let rest = rest.with_lifted_rules(|at| !rules.contains(&at) || Some(at) == rule);
            !solutions(&rest).is_empty()
        };
        assert!(!holds_without(None, None) && !diagnosis.conflict_may_shrink, "{puzzle:?}");
        assert!(cells.iter().all(|&cell| holds_without(Some(cell), None)), "{puzzle:?}");
        assert!(rules.iter().all(|&rule| holds_without(None, Some(rule))), "{puzzle:?}");
        mixed += usize::from(!cells.is_empty() && !rules.is_empty());
    }
    assert!(mixed > 20, "{mixed}");
}

#[test]
fn every_changed_given_that_leaves_one_solution_is_a_repair() {
    let mut seen = 0;
    for puzzle in (0..SEEDS).map(|seed| random_puzzle(seed, 1)) {
        if !solutions(&puzzle).is_empty() {
            continue;
        }
        let repairs = Solver::new().diagnose(&puzzle).unwrap().repairs;
        for (cell, digit) in given_cells(&puzzle).flat_map(|cell| [1, 2, 3, 4].map(|d| (cell, d))) {
            let mut givens = puzzle.givens().clone();
            givens.digits_mut()[cell.index(shape())] = digit;
            let works = solutions(&puzzle.with_givens(givens)).len() == 1;
            assert_eq!(repairs.contains(&Repair::Change { cell, digit }), works, "{puzzle:?}");
            seen += usize::from(works);
        }
    }
    assert!(seen > 10, "{seen}");
}

#[test]
fn a_jigsaw_that_no_grid_fits_is_its_own_conflict() {
    let puzzle = with(&[0; 16], &["odd r1c1", "jigsaw 1222 1123 1443 4433"]);
    assert!(solutions(&puzzle).is_empty());
    assert_eq!(Solver::new().diagnose(&puzzle).unwrap().conflict_rules, [1]);
}

#[test]
fn limits_stop_the_questions_about_a_variant() {
    let puzzle = with(&[0; 81], &["anti-king"]);
    let mut hurried = Solver::new().time_limit(Duration::from_millis(20));
    assert_eq!(hurried.count(&puzzle, u64::MAX), Err(GaveUp::TimedOut));
    let token = CancelToken::new();
    token.cancel();
    let mut cancelled = Solver::new().cancel_token(token);
    assert_eq!(cancelled.candidates(&puzzle), Err(GaveUp::Cancelled));
    assert_eq!(cancelled.spare(&puzzle), Err(GaveUp::Cancelled));
    assert_eq!(cancelled.diagnose(&puzzle).err(), Some(GaveUp::Cancelled));
}

#[test]
fn what_knows_only_classic_rules_names_the_rule_that_it_refuses() {
    let (puzzle, solver) = (with(&[0; 16], &["diagonal"]), &mut Solver::new());
    let walk = Walk::new(&puzzle, Algorithm::Singles);
    let refusals = [
        solver.rate(&puzzle).unwrap_err().to_string(),
        solver.solve_by_textbook(&puzzle, Algorithm::Singles).unwrap_err().to_string(),
        walk.refusal().unwrap().to_string(),
        format::write_dimacs(&puzzle, Vec::new()).unwrap_err().to_string(),
    ];
    for refusal in refusals {
        assert!(refusal.ends_with("the puzzle has the rule `diagonal`"), "{refusal}");
    }
    assert_eq!(walk.count(), 0);
}
