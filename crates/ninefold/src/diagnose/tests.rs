use std::time::Duration;

use proptest::prelude::*;

use super::*;
use crate::testing::{Kind, board, full_grid, seeded};
use crate::{DigitSet, Shape, textbook};

fn diagnose(puzzle: &Puzzle) -> Diagnosis {
    Solver::new().diagnose(puzzle).unwrap()
}

fn count(shape: Shape, digits: &[u8]) -> usize {
    textbook::solutions(&Puzzle::new(shape, digits).unwrap(), 2).len()
}

fn names(cells: &[Cell]) -> Vec<String> {
    cells.iter().map(Cell::to_string).collect()
}

fn shapes() -> impl Strategy<Value = Shape> {
    prop::sample::select(vec![Shape::CLASSIC, Shape::new(2, 3).unwrap()])
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn a_changed_given_is_found_and_every_repair_works(shape in shapes(), seed: u64, pick: usize) {
        let mut digits = board(shape, Kind::Proper, seed).givens().digits().to_vec();
        let givens: Vec<usize> = (0..digits.len()).filter(|&index| digits[index] != 0).collect();
        let index = givens[pick % givens.len()];
        let digit = digits[index];
        digits[index] = (digit + (pick / 100 % (shape.side() - 1)) as u8) % shape.side() as u8 + 1;
        prop_assume!(count(shape, &digits) == 0);

        let repairs = diagnose(&Puzzle::new(shape, &digits).unwrap()).repairs;
        let truth = Repair::Change { cell: Cell::at(index, shape), digit };
        prop_assert!(repairs.contains(&truth));
        for repair in repairs {
            let mut repaired = digits.clone();
            let given = std::mem::take(&mut repaired[repair.cell().index(shape)]);
            match repair {
                Repair::Change { cell, digit } => repaired[cell.index(shape)] = digit,
                Repair::Shift { to, .. } => repaired[to.index(shape)] = given,
                Repair::Remove { .. } => {}
            }
            prop_assert_eq!(count(shape, &repaired), 1);
        }
    }

    #[test]
    fn a_conflict_is_unsolvable_and_minimal(shape in shapes(), seed: u64) {
        let puzzle = board(shape, Kind::Spoiled, seed);
        let mut digits = vec![0; shape.cell_count()];
        let conflict = diagnose(&puzzle).conflict;
        conflict.iter().map(|cell| cell.index(shape)).for_each(|i| digits[i] = puzzle.givens().digits()[i]);
        // Sparse boards can stall the textbook search, so the engines judge here.
        prop_assert!(!Puzzle::new(shape, &digits).unwrap().is_solvable());
        for cell in conflict {
            let mut fewer = digits.clone();
            fewer[cell.index(shape)] = 0;
            prop_assert!(Puzzle::new(shape, &fewer).unwrap().is_solvable());
        }
    }

    #[test]
    fn an_ambiguity_lists_the_cells_that_differ_and_givens_that_settle_it(shape in shapes(), seed: u64) {
        let puzzle = board(shape, Kind::Improper, seed);
        let solutions = textbook::solutions(&puzzle, 20_000);
        prop_assume!((2..20_000).contains(&solutions.len()));
        let ambiguity = diagnose(&puzzle).ambiguity.unwrap();
        prop_assert_eq!(ambiguity.count, solutions.len().min(1000) as u64);
        let differs = |&i: &usize| solutions.iter().any(|grid| grid.digits()[i] != solutions[0].digits()[i]);
        let cells: Vec<_> = (0..shape.cell_count()).filter(differs).map(|i| Cell::at(i, shape)).collect();
        prop_assert_eq!(ambiguity.cells, cells);
        let mut digits = puzzle.givens().digits().to_vec();
        ambiguity.givens.iter().for_each(|&(cell, digit)| digits[cell.index(shape)] = digit);
        prop_assert_eq!(count(shape, &digits), 1);
    }

    #[test]
    fn pencil_marks_constrain_every_engine(shape in shapes(), seed: u64, masks: [[u16; 9]; 9]) {
        let marks = masks.as_flattened().iter().map(|&mask| DigitSet(u64::from(mask | mask >> 7) & shape.all_digits()));
        let marks: Vec<_> = marks.take(shape.cell_count()).collect();
        let mut digits = board(shape, Kind::Improper, seed).givens().digits().to_vec();
        digits[..2 * shape.cell_count() / 3].fill(0);
        let puzzle = Puzzle::new(shape, &digits).unwrap().with_pencil_marks(&marks).unwrap();
        let expected = Ok(textbook::solutions(&puzzle, 50).len() as u64);
        prop_assert_eq!(Solver::new().count_batch(&vec![puzzle.clone(); 130], 50), vec![expected; 130]);
        prop_assert!(puzzle.solve().is_none_or(|grid| puzzle.is_solved_by(&grid)));
    }
}

#[test]
fn a_clash_names_both_cells_and_one_unit() {
    let clashes = diagnose(&"11..........2..2".parse().unwrap()).clashes;
    let told: Vec<_> =
        clashes.iter().map(|c| format!("{:?} {} {}", names(&c.cells), c.digit, c.unit)).collect();
    assert_eq!(told, [r#"["r1c1", "r1c2"] 1 row 1"#, r#"["r4c1", "r4c4"] 2 row 4"#]);
}

#[test]
fn a_shifted_given_is_moved_back_first_where_that_restores_the_symmetry() {
    let meant = "..3.2.6..9..3.5..1..18.64....81.29..7.......8..67.82....26.95..8..2.3..9..5.1.3..";
    let typed: Puzzle = meant.replacen("..3.2", ".3..2", 1).parse().unwrap();
    let [cell, to] = [1, 2].map(|index| Cell::at(index, Shape::CLASSIC));
    assert_eq!(diagnose(&typed).repairs[0], Repair::Shift { cell, to });
}

#[test]
fn wrong_entries_and_marks_are_named_without_repairs_that_give_digits_away() {
    let givens: Puzzle = "...3..4114..3...".parse().unwrap();
    let mut marks = [DigitSet::default(); 16];
    (marks[4], marks[5]) = (DigitSet(0b0110), DigitSet(0b0011));
    let entries = [2, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0];
    let position =
        givens.clone().with_entries(&entries).unwrap().with_pencil_marks(&marks).unwrap();
    let beside = givens.with_progress(&position).unwrap();
    for (puzzle, solvable) in [(position, false), (beside, true)] {
        let diagnosis = diagnose(&puzzle);
        assert_eq!(diagnosis.verdict != Verdict::Unsolvable, solvable);
        assert_eq!(names(&diagnosis.wrong_entries), ["r1c1"]);
        assert_eq!(names(&diagnosis.wrong_pencil_marks), ["r2c2"]);
        assert!(diagnosis.repairs.is_empty() && diagnosis.conflict.is_empty());
    }
}

#[test]
fn a_large_diagnosis_keeps_what_it_found_when_the_time_runs_out() {
    let shape = Shape::new(6, 6).unwrap();
    let mut digits = full_grid(shape, &mut rand::SeedableRng::seed_from_u64(1));
    digits[36..].fill(0);
    let puzzle = Puzzle::new(shape, &digits).unwrap();
    let diagnosis = Solver::new().time_limit(Duration::from_secs(3)).diagnose(&puzzle).unwrap();
    assert_eq!(diagnosis.gave_up, Some(GaveUp::TimedOut));
    assert!(diagnosis.ambiguity.unwrap().cells.len() >= 4);
}

#[test]
#[cfg(feature = "variants")]
fn a_mistyped_killer_gets_its_plain_cause_first() {
    let first_sentence = |last: &str| {
        let cages = ["killer 10 r1c1-r1c4", "killer 10 r2c1-r2c4", "killer 10 r3c1-r3c4", last];
        let empty = Puzzle::new(Shape::new(2, 2).unwrap(), &[0; 16]).unwrap();
        let puzzle = empty.with_rules(cages.map(|cage| cage.parse().unwrap())).unwrap();
        diagnose(&puzzle).describe(&puzzle, &crate::Symbols::DIGITS).remove(0)
    };
    assert_eq!(
        first_sentence("killer 11 r4c1-r4c4"),
        "The cages cover the grid, but their totals make 41 instead of 40."
    );
    assert_eq!(
        first_sentence("killer 10 r4c1-r4c3 r3c4"),
        "r3c4 is in two cages, r4c4 is in no cage."
    );
    assert!(first_sentence("killer 10 r4c1-r4c4").starts_with("It has"));
    assert!(first_sentence("killer 3 r1c1 r1c2").starts_with("It has"));
}
