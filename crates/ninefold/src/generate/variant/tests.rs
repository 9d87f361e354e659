use std::collections::HashSet;

use super::geometry::neighbours;
use super::*;
use crate::generate::Recipe;
use crate::logic::Technique;
use crate::{Shape, Solver};

fn recipe(side: usize, variants: &[Variant]) -> Recipe {
    let recipe = Recipe::new(Shape::from_any_side(side).unwrap());
    variants.iter().copied().fold(recipe, Recipe::variant)
}

fn made(recipe: &Recipe, count: usize) -> Vec<Puzzle> {
    Solver::new().generate(recipe, 5).unwrap().take(count).map(Result::unwrap).collect()
}

fn is_connected(side: usize, cells: &[usize]) -> bool {
    let mut reached = HashSet::from([cells[0]]);
    for _ in cells {
        let beside = Vec::from_iter(reached.iter().flat_map(|&cell| neighbours(side, cell)));
        reached.extend(beside.into_iter().filter(|cell| cells.contains(cell)));
    }
    reached.len() == cells.len()
}

fn check(puzzle: &Puzzle, variants: &[Variant], level: Level) {
    let (layout, side) = (puzzle.layout(), puzzle.shape().side());
    assert_eq!(Solver::new().count(puzzle, 2), Ok(1));
    let steps = Solver::new().explain(puzzle).unwrap().steps;
    assert!(steps.iter().all(|step| step.technique != Technique::Trial));
    assert_eq!(steps.iter().filter_map(crate::logic::variant_level).max(), Some(level));
    for variant in variants {
        let others =
            puzzle.with_only_rules(|at| !variant.kinds().contains(&puzzle.rules()[at].kind()));
        assert!(others.rules().len() < puzzle.rules().len());
        assert!(*variant == Variant::Jigsaw || Solver::new().count(&others, 2) == Ok(2));
    }
    assert!(layout.regions().iter().all(|region| is_connected(side, region)));

    let cells_of = |kinds: &[Kind]| {
        let rules = puzzle.rules().iter().filter(|rule| kinds.contains(&rule.kind()));
        Vec::from_iter(rules.map(|rule| layout.cells(rule)))
    };
    let (cages, lines) =
        (cells_of(&[Kind::Killer]), cells_of(&[Kind::Thermo, Kind::Arrow]).concat());
    assert_eq!(lines.iter().collect::<HashSet<_>>().len(), lines.len());
    if !cages.is_empty() {
        assert!(cages.iter().all(|cage| (2..=5).contains(&cage.len()) && is_connected(side, cage)));
        assert_eq!(cages.concat().into_iter().collect::<HashSet<_>>().len(), side * side);
        assert!(puzzle.givens().digits().iter().all(|&digit| digit == 0));
    }
}

#[test]
fn each_variant_is_made_at_each_level() {
    for &variant in Variant::ALL {
        for &level in &Level::ALL[..3] {
            for puzzle in made(&recipe(9, &[variant]).level(level), 3) {
                check(&puzzle, &[variant], level);
            }
        }
    }
}

/// Tries each digit in the first blank, and goes on while the plain checker has no objection.
fn plain_count(puzzle: &Puzzle, units: &[Vec<usize>], digits: &mut [u8]) -> usize {
    let layout = puzzle.layout();
    let Some(cell) = digits.iter().position(|&digit| digit == 0) else {
        return usize::from(layout.allows(digits));
    };
    let mut count = 0;
    for digit in 1..=puzzle.shape().side() as u8 {
        let mut peers = units.iter().filter(|unit| unit.contains(&cell)).flatten();
        if peers.all(|&peer| digits[peer] != digit) {
            digits[cell] = digit;
            if puzzle.rules().iter().all(|rule| layout.cells_that_break(rule, digits).is_empty()) {
                count += plain_count(puzzle, units, digits);
            }
            digits[cell] = 0;
        }
    }
    count
}

#[test]
fn the_plain_checker_finds_one_solution() {
    for &variant in Variant::ALL {
        for puzzle in made(&recipe(6, &[variant]), 2) {
            let (units, mut digits) = (puzzle.layout().units(), puzzle.givens().digits().to_vec());
            assert_eq!(plain_count(&puzzle, &units, &mut digits), 1, "{variant}");
        }
    }
}

#[test]
fn one_seed_gives_each_variant_its_own_solution() {
    let solution = |&variant: &Variant| made(&recipe(9, &[variant]), 1)[0].solve().unwrap();
    let solutions = HashSet::<_>::from_iter(Variant::ALL.iter().map(solution));
    assert_eq!(solutions.len(), Variant::ALL.len());
}

#[test]
fn rules_that_clash_with_boxes_may_suit_a_jigsaw() {
    use Variant::*;
    assert!(Solver::new().generate(&recipe(6, &[Diagonal, Windoku]), 0).is_err());
    assert!(Solver::new().generate(&recipe(6, &[Diagonal, Windoku, Jigsaw]), 0).is_ok());
}

#[test]
fn variants_combine_and_come_in_other_sizes() {
    use Variant::*;
    let cases: [(_, &[_]); 8] = [
        (9, &[Killer, Diagonal]),
        (9, &[Jigsaw, AntiKnight]),
        (9, &[Thermo, Arrow, Kropki]),
        (7, &[Jigsaw]),
        (7, &[Jigsaw, Killer]),
        (8, &[Windoku, Thermo]),
        (12, &[Killer]),
        (16, &[Jigsaw]),
    ];
    for (side, variants) in cases {
        check(&made(&recipe(side, variants), 1)[0], variants, Level::Medium);
    }
    for &variant in Variant::ALL {
        check(&made(&recipe(4, &[variant]), 1)[0], &[variant], Level::Easy);
    }
}

#[test]
fn a_seed_repeats_on_any_number_of_threads_and_in_any_order_of_rules() {
    let mut solver = Solver::new().threads(3);
    let again = solver.generate(&recipe(6, &[Variant::Jigsaw, Variant::Killer]), 5).unwrap();
    let again = Vec::from_iter(again.take(12).map(Result::unwrap));
    assert_eq!(made(&recipe(6, &[Variant::Killer, Variant::Jigsaw]), 12), again);
    assert_ne!(again[0], again[1]);
}

#[test]
fn what_cannot_be_made_is_refused_with_the_cause() {
    use Variant::*;
    for (recipe, cause) in [
        (recipe(9, &[Killer]).level(Level::Expert), "by level alone"),
        (recipe(9, &[Thermo]).givens(5..=9), "by level alone"),
        (recipe(4, &[Killer]).level(Level::Hard), "always easy"),
        (recipe(7, &[Killer]), "needs the rule jigsaw"),
        (recipe(25, &[Diagonal]), "to 16×16"),
        (recipe(4, &[Diagonal, AntiKnight]), "keeps all of these rules"),
        (recipe(9, &[]).technique(Technique::Innies), "is for variants"),
    ] {
        let error = Solver::new().generate(&recipe, 0).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}
