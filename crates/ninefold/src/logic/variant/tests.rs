//! Steps under variant rules against every solution that the plain checker finds.

use proptest::prelude::*;

use crate::grid::rules::Kind;
use crate::logic::{Candidate, Hint, Step, Technique, candidates};
use crate::testing::seeded;
use crate::testing::variants::{plain_solutions, random_variant};
use crate::{DigitSet, Puzzle, Shape, Solver, Unit};

/// Until the first trial, a step must hold for all solutions and not just for the one it heads for.
fn check(puzzle: &Puzzle) {
    let (mut solutions, shape) = (plain_solutions(puzzle), puzzle.shape());
    let steps = Solver::new().explain(puzzle).unwrap().steps;
    let mut empty = puzzle.givens().digits().iter().filter(|&&digit| digit == 0).count();
    for step in &steps {
        let words =
            step.nudge(puzzle.givens().symbols()) + &step.describe(puzzle.givens().symbols());
        let holds = |digits: &[u8], it: &Candidate| digits[it.cell.index(shape)] == it.digit;
        if step.technique == Technique::Trial {
            solutions.retain(|grid| holds(grid.digits(), &step.placements[0]));
        }
        for digits in solutions.iter().map(|grid| grid.digits()) {
            assert!(step.placements.iter().all(|it| holds(digits, it)), "{words}");
            assert!(!step.eliminations.iter().any(|it| holds(digits, it)), "{words}");
        }
        assert!(!solutions.is_empty(), "{words}");
        assert!(step.rating().is_none() || !puzzle.is_variant(), "{words}");
        assert!(step.units.iter().all(|&unit| puzzle.cells_of(unit).len() == shape.side()));
        empty -= step.placements.len();
    }
    assert!(empty == 0 || solutions.is_empty());
}

#[test]
fn no_step_under_one_rule_loses_a_solution() {
    for &kind in Kind::ALL {
        for (seed, side) in (100 * kind as u64..).zip([4, 4, 5, 6, 6, 7, 9]) {
            check(&random_variant(seed, side, &[kind]));
        }
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn no_step_under_a_mix_loses_a_solution(
        seed: u64,
        side in prop::sample::select(&[4_usize, 5, 6, 6, 9][..]),
        any in prop::collection::vec(prop::sample::select(Kind::ALL), 0..3),
        cages in 0..5_usize,
    ) {
        check(&random_variant(seed, side, &[any, vec![Kind::Killer; cages]].concat()));
    }
}

fn empty(rules: &[&str]) -> Puzzle {
    let puzzle = Puzzle::new(Shape::CLASSIC, &[0; 81]).unwrap();
    puzzle.with_rules(rules.iter().map(|rule| rule.parse().unwrap())).unwrap()
}

fn first(puzzle: &Puzzle, technique: Technique) -> Step {
    let steps = Solver::new().explain(puzzle).unwrap().steps.into_iter();
    let mut deduced = steps.take_while(|step| step.technique != Technique::Trial);
    deduced.find(|step| step.technique == technique).unwrap()
}

#[test]
fn each_technique_says_why() {
    use Technique::*;
    let nearly_a_row = ["killer 15 r1c1-r1c4", "killer 23 r1c5-r1c8"];
    let over_a_row = ["killer 15 r1c1-r1c4", "killer 32 r1c5-r1c9 r2c9"];
    let cases: [(_, &[&str], _); 9] = [
        (
            CageRemainder,
            &["killer 4 r1c1"],
            "The cage of 4 at r1c1 has only one cell. Put 4 in r1c1.",
        ),
        (
            CageSets,
            &["killer 5 r1c1 r1c2"],
            "can be made only as 1+4 or 2+3. Remove 5, 6, 7, 8 and 9",
        ),
        (CageDigit, &["killer 8 r1c1-r1c3"], "1+2+5 or 1+3+4. So it holds 1, which fits only in"),
        (CageArrangement, &["killer 5 r1c1 r1c2", "odd r1c1"], "Remove 1 and 3 from r1c2."),
        (
            Innies,
            &nearly_a_row,
            "The cages inside it make 38, so r1c9, left over, is 7. Put 7 in r1c9.",
        ),
        (Outies, &over_a_row, "The cages that cover it make 47, so r2c9, sticking out, is 2."),
        (ThermoBounds, &["thermo r1c1 r1c2"], "Remove 1 from r1c2; 9 from r1c1."),
        (ArrowSum, &["arrow r1c1-r1c4"], "that sum is at least 6 and at most 9"),
        (Dot, &["black-dot r1c1 r1c2"], "Remove 5, 7 and 9 from r1c1 and r1c2."),
    ];
    for (technique, rules, expected) in cases {
        let puzzle = empty(rules);
        let words = first(&puzzle, technique).describe(puzzle.givens().symbols());
        assert!(words.contains(expected), "{words}");
    }
}

#[test]
fn singles_use_further_units_and_peers() {
    let mut digits = [0; 81];
    (0..8).for_each(|at| digits[10 * at] = at as u8 + 1);
    let puzzle = Puzzle::new(Shape::CLASSIC, &digits).unwrap();
    let puzzle = puzzle.with_rules(["diagonal-down", "anti-knight"].map(|it| it.parse().unwrap()));
    let puzzle = puzzle.unwrap();
    assert_eq!(first(&puzzle, Technique::FullHouse).units, [Unit::Diagonal(1)]);
    // r1c4 is a knight's move from the 2 in r2c2.
    assert!(!candidates(&puzzle)[3].contains(2));
}

#[test]
fn marks_in_a_puzzle_without_givens_are_the_players() {
    let mut marks = [DigitSet::default(); 81];
    marks[0] = DigitSet::from_iter([8, 9]);
    let puzzle = empty(&["killer 3 r1c1 r1c2"]).with_pencil_marks(&marks).unwrap();
    let hint = Solver::new().hint(&puzzle).unwrap();
    assert!(matches!(hint, Hint::Mistakes { pencil_marks, .. } if pencil_marks.len() == 1));
}

#[test]
fn a_clue_along_a_column_is_looked_for_there() {
    let step = Solver::new().explain(&empty(&["sandwich 35 r1c7-r9c7"])).unwrap().steps.remove(0);
    assert_eq!(step.focus(), Some(Unit::Column(7)));
}
