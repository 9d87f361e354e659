//! Paths, hints and ratings, against the solutions and against published ratings.

use proptest::prelude::*;
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

use super::*;
use crate::solve::Session;
use crate::testing::{Kind, board, boards, full_grid, public_set, seeded};
use crate::{CancelToken, Cell, DigitSet, GaveUp, Puzzle, Shape, Solver, Verdict, textbook};

const SMALL: &[(usize, usize)] = &[(2, 2), (2, 3), (3, 2), (2, 4), (3, 3)];

fn rating(puzzle: &Puzzle) -> Rating {
    match Solver::new().rate(puzzle).unwrap() {
        Rated::Unique(rating) => rating,
        other => panic!("{other:?}"),
    }
}

/// Every step keeps the solution, the path ends in it, and the rating is that of the path.
fn check_path(puzzle: &Puzzle) {
    let Explanation { steps, verdict, gave_up, .. } = Solver::new().explain(puzzle).unwrap();
    assert_eq!(gave_up, None);
    let (Verdict::Unique(solution) | Verdict::Multiple(solution, _)) = &verdict else {
        assert_eq!((steps, Solver::new().rate(puzzle)), (vec![], Ok(Rated::Unsolvable)));
        return;
    };
    assert!(puzzle.is_solved_by(solution));
    let (shape, mut digits) = (puzzle.shape(), puzzle.filled().digits().to_vec());
    let is_trial = |step: &Step| step.technique == Technique::Trial;
    let keeps = |step: &Step, grid: &crate::Grid| {
        let holds = |it: &Candidate| grid.digits()[it.cell.index(shape)] == it.digit;
        step.placements.iter().all(holds) && !step.eliminations.iter().any(holds)
    };
    for step in &steps {
        assert!(keeps(step, solution), "{step:?} in {}", puzzle.givens());
        assert!(step.placements.len() + step.eliminations.len() > 0);
        for placed in &step.placements {
            assert_eq!(std::mem::replace(&mut digits[placed.cell.index(shape)], placed.digit), 0);
        }
    }
    assert_eq!(digits, solution.digits());
    if let Verdict::Multiple(_, other) = &verdict {
        assert!(steps.iter().take_while(|step| !is_trial(step)).all(|step| keeps(step, other)));
        assert_eq!(Solver::new().rate(puzzle), Ok(Rated::Multiple));
        return;
    }
    let rating = rating(puzzle);
    assert_eq!(rating.is_lower_bound, steps.iter().any(is_trial));
    assert_eq!(rating, Rating::of_steps(&steps));
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn paths_keep_the_solution(puzzle in boards(SMALL)) {
        check_path(&puzzle);
    }

    #[test]
    fn paths_keep_the_solution_with_pencil_marks(boxes in prop::sample::select(SMALL), seed: u64) {
        let (shape, rng) = (Shape::new(boxes.0, boxes.1).unwrap(), &mut ChaCha8Rng::seed_from_u64(seed));
        let marks: Vec<DigitSet> = full_grid(shape, rng)
            .into_iter()
            .map(|right| (1..=shape.side() as u8).filter(|&digit| digit == right || rng.random_bool(0.4)).collect())
            .collect();
        let empty = Puzzle::new(shape, &vec![0; shape.cell_count()]).unwrap();
        check_path(&empty.with_pencil_marks(&marks).unwrap());
    }

    #[test]
    fn a_ceiling_lets_through_what_is_no_harder(seed: u64) {
        let (puzzle, solver) = (board(Shape::CLASSIC, Kind::Proper, seed), Solver::new());
        let up_to = |tenths| rate_up_to(Session::new(&solver), &puzzle, Score(tenths)).unwrap();
        let full = rating(&puzzle);
        prop_assert_eq!(up_to(full.hardest.0 - 1), None);
        let within = up_to(full.hardest.0);
        prop_assert_eq!(within.map(|(rating, _)| rating), (!full.is_lower_bound).then_some(full));
        if let Some((_, used)) = within {
            let steps = Solver::new().explain(&puzzle).unwrap().steps;
            for &technique in Technique::ALL {
                prop_assert_eq!(used.contains(technique), steps.iter().any(|step| step.technique == technique));
            }
        }
    }
}

#[test]
fn paths_keep_the_solution_on_large_grids() {
    let rng = &mut ChaCha8Rng::seed_from_u64(9);
    let cases = [
        (3, 4, 0.4),
        (4, 3, 0.4),
        (4, 4, 0.42),
        (5, 5, 0.55),
        (2, 32, 0.9),
        (32, 2, 0.9),
        (8, 8, 0.8),
    ];
    for (rows, columns, density) in cases {
        let shape = Shape::new(rows, columns).unwrap();
        let mut digits = full_grid(shape, rng);
        digits.iter_mut().for_each(|digit| *digit *= u8::from(rng.random_bool(density)));
        check_path(&Puzzle::new(shape, &digits).unwrap());
    }
}

#[test]
fn mistakes_come_before_steps() {
    let puzzle: Puzzle = "...3..4114..3...".parse().unwrap();
    let (shape, hint) = (puzzle.shape(), |puzzle: &Puzzle| Solver::new().hint(puzzle).unwrap());
    let (mut entries, mut marks) = ([0; 16], [DigitSet::default(); 16]);
    (entries[0], entries[1], marks[4]) = (2, 1, DigitSet::only(3));
    let played = puzzle.clone().with_entries(&entries).unwrap().with_pencil_marks(&marks).unwrap();
    let mistakes = Hint::Mistakes {
        entries: vec![Cell::at(0, shape)],
        pencil_marks: vec![Cell::at(4, shape)],
    };
    assert_eq!(hint(&played), mistakes);
    assert_eq!(hint(&puzzle.clone().with_progress(&played).unwrap()), mistakes);

    let first = Solver::new().explain(&puzzle).unwrap().steps.remove(0);
    assert_eq!(hint(&puzzle), Hint::Step(first));
    let solution = puzzle.solve().unwrap();
    assert_eq!(hint(&puzzle.with_progress(&solution.into()).unwrap()), Hint::Solved);
    assert_eq!(hint(&board(shape, Kind::Clashing, 1)), Hint::Unsolvable);
}

#[test]
fn entries_that_are_wrong_only_together_are_pointed_out() {
    let shape = Shape::new(2, 2).unwrap();
    let mut entries = [0; 16];
    (entries[0], entries[3]) = (1, 1);
    let played = Puzzle::new(shape, &[0; 16]).unwrap().with_entries(&entries).unwrap();
    assert!(textbook::solutions(&played, 1).is_empty());
    let mistakes = Hint::Mistakes { entries: vec![Cell::at(3, shape)], pencil_marks: vec![] };
    assert_eq!(Solver::new().hint(&played), Ok(mistakes));
}

#[test]
fn a_cancelled_solver_does_not_rate() {
    let token = CancelToken::new();
    token.cancel();
    let puzzle = board(Shape::CLASSIC, Kind::Proper, 1);
    assert_eq!(Solver::new().cancel_token(token).rate(&puzzle), Err(GaveUp::Cancelled));
}

#[test]
fn levels_end_where_they_should() {
    let levels = [15, 17, 28, 30, 44, 45, 69, 70].map(|tenths| Level::of(Score(tenths)).name());
    assert_eq!(levels, ["easy", "medium", "medium", "hard", "hard", "expert", "expert", "extreme"]);
}

/// Compares every `stride`th puzzle of a file of ratings, and checks its path.
fn compare(text: &str, stride: usize, tolerated_per_thousand: usize) {
    let lines: Vec<_> =
        text.lines().filter(|line| !line.starts_with('#')).step_by(stride).collect();
    assert!(!lines.is_empty());
    let mut different = Vec::new();
    for line in &lines {
        let fields: Vec<_> = line.split_whitespace().collect();
        let puzzle = fields[0].parse().unwrap();
        check_path(&puzzle);
        let Rating { hardest, until_first_placement, first_step, is_lower_bound, .. } =
            rating(&puzzle);
        let ours = [hardest, until_first_placement, first_step].map(|score| score.to_string());
        if is_lower_bound || ours[..fields.len() - 1] != fields[1..] {
            different.push(format!("{line}, not {}", ours.join(" ")));
        }
    }
    let tolerated = lines.len() * tolerated_per_thousand / 1000;
    assert!(
        different.len() <= tolerated,
        "{} of {} differ: {different:#?}",
        different.len(),
        lines.len()
    );
}

#[test]
fn our_own_sample_keeps_its_ratings() {
    compare(include_str!("samples/rated.txt"), 1, 0);
}

#[test]
#[ignore = "needs the public sets in NINEFOLD_SETS"]
fn a_sample_of_ratings_is_that_of_sudoku_explainer() {
    compare(&public_set("rating/rated.txt"), 7, 5);
    compare(&public_set("rating/rated-hard.txt"), 40, 20);
}

#[test]
#[ignore = "takes minutes, and needs the public sets in NINEFOLD_SETS"]
fn slow_all_ratings_are_those_of_sudoku_explainer() {
    compare(&public_set("rating/rated.txt"), 1, 5);
    compare(&public_set("rating/rated-hard.txt"), 1, 20);
}

#[test]
#[ignore = "takes minutes, and needs the public sets in NINEFOLD_SETS"]
fn slow_all_nested_ratings_are_those_of_sudoku_explainer() {
    compare(&public_set("rating/rated-nested.txt"), 1, 10);
}

#[test]
fn an_unsolvable_sukaku_is_not_the_players_mistake() {
    let mut marks = [crate::DigitSet::default(); 81];
    marks[..3].fill([1, 2].into_iter().collect());
    let empty = crate::Puzzle::new(crate::Shape::CLASSIC, &[0; 81]).unwrap();
    assert_eq!(
        crate::Solver::new().hint(&empty.with_pencil_marks(&marks).unwrap()),
        Ok(super::Hint::Unsolvable)
    );
}
