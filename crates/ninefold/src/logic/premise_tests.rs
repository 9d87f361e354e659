//! Every step can be checked from what is drawn for it, whatever notes the player has made.

use proptest::prelude::*;
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

use super::sheet::Sheet;
use super::*;
use crate::testing::{Kind, board, seeded};
use crate::{Cell, DigitSet, Grid, Puzzle, Shape, Solver, Symbols, Unit, Verdict};

const P: &str = "001009002900017030400320000010000300746080129003000040000031006070290003100700900";
const X: &str = "080060003005000700023900106000480301000109000401052000306008240009000800800090010";
const H: &str = "800000000003600000070090200050007000000045700000100030001000068008500010090000400";
const SMALL: &str = "...3..4114..3...";

fn notes() -> Approach {
    Approach::new().marks(Marks::Notes)
}

/// How a player makes marks. Each is a digit that no placed one rules out.
#[derive(Clone, Copy, Debug)]
enum Habit {
    Sparse,
    TwoPlacesInABox,
    /// Some in every cell, with or without the right one.
    EveryCell,
    /// The right digit of every cell, and most others.
    Complete,
}

const HABITS: &[Habit] =
    &[Habit::Sparse, Habit::TwoPlacesInABox, Habit::EveryCell, Habit::Complete];

fn marks(habit: Habit, played: &Puzzle, solution: &Grid, rng: &mut ChaCha8Rng) -> Vec<DigitSet> {
    let (sheet, shape) = (Sheet::new(played), played.shape());
    let of_cell = |(index, possible): (usize, DigitSet)| {
        let home = Unit::Box(shape.box_at(index / shape.side(), index % shape.side()) + 1);
        let any = possible.iter().nth(rng.random_range(0..possible.len().max(1)));
        let is_marked = |&digit: &u8| match habit {
            Habit::Sparse => rng.random_bool(0.15),
            Habit::TwoPlacesInABox => sheet.places(home, digit).len() == 2,
            Habit::EveryCell => any == Some(digit) || rng.random_bool(0.7),
            Habit::Complete => solution.digits()[index] == digit || rng.random_bool(0.8),
        };
        possible.iter().filter(is_marked).collect()
    };
    candidates(played).into_iter().enumerate().map(of_cell).collect()
}

/// The steps from the player's position, each checked on what the ones before it leave.
fn checked_steps(puzzle: &Puzzle, solution: &Grid) -> Vec<Step> {
    let Explanation { steps, position, .. } = Solver::new().explain_with(puzzle, notes()).unwrap();
    let mut sheet = Sheet::new(&position.unwrap());
    let is_right = |it: &Candidate| solution.digits()[it.cell.index(puzzle.shape())] == it.digit;
    for step in &steps {
        assert!(step.placements.iter().all(is_right) && !step.eliminations.iter().any(is_right));
        assert!(sheet.bears_out(step), "{step:?} in {}", puzzle.givens());
        sheet.apply(step);
    }
    assert_eq!(sheet.digits, solution.digits());
    steps
}

fn checked_steps_of(line: &str) -> Vec<Step> {
    let puzzle: Puzzle = line.parse().unwrap();
    checked_steps(&puzzle, &puzzle.solve().unwrap())
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn any_true_notes_get_a_step_that_holds(
        boxes in prop::sample::select(&[(2, 3), (3, 3), (3, 3), (3, 3)][..]),
        habit in prop::sample::select(HABITS),
        is_apart: bool,
        seed: u64,
    ) {
        let puzzle = board(Shape::new(boxes.0, boxes.1).unwrap(), Kind::Proper, seed);
        let (solution, rng) = (puzzle.solve().unwrap(), &mut ChaCha8Rng::seed_from_u64(seed));
        let share = rng.random_range(0.0..0.5_f64).powi(2);
        let entries = solution.digits().iter().map(|digit| digit * u8::from(rng.random_bool(share)));
        let entered = puzzle.clone().with_entries(&Vec::from_iter(entries)).unwrap();
        let marks = marks(habit, &entered, &solution, rng);
        let played = entered.clone().with_pencil_marks(&marks).unwrap();
        let game = if is_apart { puzzle.with_progress(&played).unwrap() } else { played.clone() };

        let advice = Solver::new().hint_with(&game, notes()).unwrap();
        let filled = entered.filled();
        let mut cells = filled.digits().iter().zip(&marks).zip(solution.digits());
        let is_usable = cells.all(|((&digit, marks), &right)| digit != 0 || marks.contains(right));
        prop_assert_eq!(advice.uses_marks, is_usable);
        let start = if is_usable { &played } else { &entered };
        prop_assert_eq!(candidates(&advice.position.unwrap()), candidates(start));
        prop_assert_eq!(advice.hint, Hint::Step(checked_steps(&game, &solution).remove(0)));
    }
}

#[test]
fn a_hidden_single_that_rests_on_eliminations_needs_candidates() {
    for (line, number) in [(X, 20), (P, 37)] {
        let steps = checked_steps_of(line);
        for (step, needs) in [(&steps[0], false), (&steps[number - 1], true)] {
            assert_eq!((step.technique, step.needs_candidates), (Technique::HiddenSingle, needs));
        }
    }
}

#[test]
fn a_link_names_its_pattern() {
    let (steps, symbols) = (checked_steps_of(H), &Symbols::default_for(Shape::CLASSIC));
    let mut named = Vec::new();
    for step in &steps {
        let conclusion = step.conclusion(symbols);
        assert_eq!(conclusion.is_empty(), step.chains.is_empty());
        let text = step.describe(symbols);
        assert!(text.split("\nInner chain").next().unwrap().ends_with(&conclusion));
        for chain in &step.chains {
            for (index, link) in chain.iter().enumerate() {
                let text = link.describe(chain, symbols);
                assert!(text.starts_with(if index == 0 { "Suppose r" } else { "As r" }), "{text}");
                let Some(pattern) = link.pattern.as_ref().filter(|it| it.chains.is_empty()) else {
                    continue;
                };
                let (_, ground) = text.split_once('(').unwrap();
                let cells = pattern.cells.iter().map(Cell::to_string);
                let mut parts = cells.chain(pattern.units.iter().map(Unit::to_string));
                assert!(parts.all(|part| ground.contains(&part)), "{text}");
                named.push(pattern.technique);
            }
        }
    }
    use Technique::*;
    assert!(
        [Pointing, Claiming, NakedPair, HiddenPair, XWing].iter().all(|kind| named.contains(kind))
    );
}

fn with_marks_in_r1c1(puzzle: &Puzzle, digits: &[u8]) -> Puzzle {
    let mut marks = [DigitSet::default(); 16];
    marks[0] = digits.iter().copied().collect();
    puzzle.clone().with_pencil_marks(&marks).unwrap()
}

#[test]
fn beside_notes_only_entries_are_wrong() {
    let mut entries = [0; 16];
    entries[1] = 2;
    let played = with_marks_in_r1c1(&SMALL.parse().unwrap(), &[2]).with_entries(&entries).unwrap();
    let entries = vec![Cell::at(1, played.shape())];
    let advice = Solver::new().hint_with(&played, notes()).unwrap();
    assert_eq!(advice.hint, Hint::Mistakes { entries, pencil_marks: vec![] });
    assert_eq!((advice.position, advice.uses_marks), (None, false));
    assert_eq!(Solver::new().explain_with(&played, notes()).unwrap().verdict, Verdict::Unsolvable);
}

#[test]
fn the_puzzles_own_marks_are_not_notes() {
    let small: Puzzle = SMALL.parse().unwrap();
    let sukaku = with_marks_in_r1c1(&Puzzle::new(small.shape(), &[0; 16]).unwrap(), &[4]);
    let beside_progress = |puzzle: Puzzle| {
        let progress = with_marks_in_r1c1(&puzzle, &[2]);
        puzzle.with_progress(&progress).unwrap()
    };
    let marked = with_marks_in_r1c1(&small, &[4]);
    for puzzle in [sukaku.clone(), beside_progress(sukaku), beside_progress(marked)] {
        let advice = Solver::new().hint_with(&puzzle, notes()).unwrap();
        assert_eq!(candidates(&advice.position.unwrap())[0], DigitSet::only(4));
        assert!(!advice.uses_marks);
    }
}
