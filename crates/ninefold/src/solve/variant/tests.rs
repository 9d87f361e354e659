//! The engine, its derived sums and its formula against the plain checker.

use proptest::prelude::*;

use super::Variant;
use crate::grid::rules::Kind;
use crate::solve::engine::{Engine, Pause};
use crate::testing::seeded;
use crate::testing::variants::{plain_solutions, random_variant};
use crate::vector::Level;
use crate::{Puzzle, Shape, Solver};

fn drain(engine: &mut dyn Engine, puzzle: &Puzzle, found: &mut Vec<Vec<u8>>) {
    while engine.advance(&mut { u64::MAX }) == Pause::Solution {
        found.push(vec![0; puzzle.shape().cell_count()]);
        engine.write_solution(found.last_mut().unwrap());
    }
}

/// Checks each way of searching, and gives the number of solutions.
fn check(puzzle: &Puzzle) -> usize {
    let expected =
        Vec::from_iter(plain_solutions(puzzle).iter().map(|grid| grid.digits().to_vec()));
    let compare = |name: &str, mut found: Vec<Vec<u8>>| {
        found.sort();
        let rules = Vec::from_iter(puzzle.rules().iter().map(ToString::to_string));
        let counts = (found.len(), expected.len());
        assert!(found == expected, "{name} {counts:?}: {rules:?} {:?}", puzzle.givens().digits());
    };
    let search = |level| Variant::new(level, puzzle, puzzle.candidates());

    for level in Level::available() {
        let mut found = Vec::new();
        drain(&mut search(level), puzzle, &mut found);
        compare(level.name(), found);
    }

    let (mut parts, mut found) = (vec![search(Level::best())], Vec::new());
    for turn in 0_usize.. {
        let Some(mut part) = parts.pop() else { break };
        if turn % 7 == 0 {
            part.start_over_soon();
        }
        match part.advance(&mut 1) {
            Pause::Exhausted => continue,
            Pause::OutOfWork => {}
            Pause::Solution => {
                found.push(vec![0; puzzle.shape().cell_count()]);
                part.write_solution(found.last_mut().unwrap());
            }
        }
        parts.extend((turn % 11 == 10).then(|| part.fork()).flatten());
        parts.push(part);
    }
    compare("restarts and forks", found);

    let (candidates, mut found) = (Vec::from_iter(puzzle.candidates()), Vec::new());
    drain(&mut Variant::learner(puzzle, &candidates).unwrap(), puzzle, &mut found);
    compare("learner", found);
    expected.len()
}

#[test]
fn every_rule_alone_has_the_checkers_solutions() {
    for &kind in Kind::ALL {
        let sides = [4, 4, 4, 4, 4, 4, 5, 5, 5, 6, 6, 6, 6, 7, 8, 9, 9];
        let count = |(seed, side)| check(&random_variant(seed, side, &[kind]));
        let counts = Vec::from_iter((100 * kind as u64..).zip(sides).map(count));
        assert!(counts.iter().any(|&count| count > 0), "{kind:?} was never satisfied");
    }
}

fn clues() -> impl Strategy<Value = Kind> {
    prop::sample::select(&Kind::ALL[Kind::ExtraRegion as usize..])
}

fn sums() -> impl Strategy<Value = Kind> {
    use Kind::*;
    prop::sample::select(
        &[Killer, Killer, Killer, Arrow, LittleKiller, Sum, Zipper, RegionSum, Xv][..],
    )
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn mixes_have_the_checkers_solutions(
        seed: u64,
        side in prop::sample::select(&[4_usize, 4, 4, 5, 6, 6, 7, 9][..]),
        any in prop::collection::vec(prop::sample::select(Kind::ALL), 0..3),
        clues in prop::collection::vec(clues(), 1..4),
    ) {
        check(&random_variant(seed, side, &[any, clues].concat()));
    }

    #[test]
    fn derived_sums_lose_no_solution(
        seed: u64,
        side in prop::sample::select(&[4_usize, 4, 5, 6, 6, 9][..]),
        grid in prop::sample::subsequence(&[Kind::Jigsaw, Kind::Diagonal][..], 0..2),
        sums in prop::collection::vec(sums(), 1..6),
    ) {
        check(&random_variant(seed, side, &[grid, sums].concat()));
    }

    #[test]
    fn a_lifted_rule_binds_nothing(seed: u64, clues in prop::collection::vec(clues(), 2..4)) {
        let kinds = [&[Kind::NegativeWhiteDot, Kind::WhiteDot][seed as usize % 2..], &clues].concat();
        check(&random_variant(seed, 4, &kinds).with_lifted_rules(|index| index == 1));
    }
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn large_grids_have_the_checkers_solutions(
        seed: u64,
        side in prop::sample::select(&[12_usize, 16][..]),
        clues in prop::collection::vec(clues(), 1..6),
    ) {
        check(&random_variant(seed, side, &clues));
    }
}

fn empty(side: usize, rules: &[&str]) -> Puzzle {
    let puzzle = Puzzle::new(Shape::from_any_side(side).unwrap(), &vec![0; side * side]).unwrap();
    puzzle.with_rules(rules.iter().map(|rule| rule.parse().unwrap())).unwrap()
}

/// The counts are well known: Latin squares, and OEIS A274806 for the diagonal ones.
#[test]
fn empty_grids_have_their_known_counts() {
    let count = |side, rules| Solver::new().count(&empty(side, rules), u64::MAX).unwrap();
    assert_eq!(count(4, &["no-boxes"]), 576);
    assert_eq!(count(5, &[]), 161_280);
    assert_eq!(count(5, &["diagonal"]), 960);
    assert_eq!(count(9, &["anti-knight", "anti-king", "nonconsecutive"]), 72);
}

/// Each is possible, but together they have six cells in each of two boxes, and make 95 at most.
#[test]
fn sums_side_by_side_are_merged() {
    let puzzle = empty(9, &[]).with_rules(
        ["sum 49 r1c1 r2c2 r3c3 r4c4 r5c5 r6c6 r7c7", "sum 49 r2c1 r3c2 r1c3 r5c4 r6c5 r4c6 r8c7"]
            .map(|rule| rule.parse().unwrap()),
    );
    let puzzle = puzzle.unwrap();
    let mut search = Variant::new(Level::best(), &puzzle, puzzle.candidates());
    search.start_over_soon();
    assert!(search.advance(&mut 100_000) == Pause::Exhausted);
}

#[test]
fn more_constraints_than_a_set_holds_all_count() {
    let kinds = [Kind::Quadruple; 6];
    for seed in 0..10 {
        let puzzle = random_variant(seed, 4, &kinds);
        let copies = puzzle.rules().iter().flat_map(|rule| vec![rule.clone(); 100]);
        check(&puzzle.with_only_rules(|_| false).with_rules(copies).unwrap());
    }
}
