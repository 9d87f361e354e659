//! Nested chains, and ratings that end early.

use super::board::Board;
use super::order::{NO_CEILING, Order, Scope};
use super::sheet::Sheet;
use super::*;
use crate::solve::Session;
use crate::{CancelToken, GaveUp, Puzzle, Shape, Solver, Symbols};

/// By Arto Inkala.
const ESCARGOT: &str =
    "1....7.9..3..2...8..96..5....53..9...1..8...26....4...3......1..4......7..7...3..";
/// By tarek.
const GOLDEN_NUGGET: &str =
    ".......39.....1..5..3.5.8....8.9...6.7...2...1..4.......9.8..5..2....6..4..7.....";

/// Puzzles with the victim and the published size of their first nested step.
const FIRST_STEPS: [(&str, &str, u8, usize); 3] = [
    (
        "1...2..3..2.4....1..5..12...4.6....75....86....6.3..5...7.8.9..2....9..8.9.5...2.",
        "r9c9",
        4,
        26,
    ),
    (
        "..3..1....9..5..1.1..7....8..29....7.3....6..7....5.4.....8...2.6...4.7...53..9..",
        "r9c5",
        6,
        40,
    ),
    (
        "..7..9....2..4..8.4..1....3..26....5.9....3..5....4.2.....2...1.8...3.5...69..7..",
        "r1c5",
        6,
        63,
    ),
];

fn first_step(line: &str) -> Step {
    match Solver::new().hint(&line.parse().unwrap()) {
        Ok(Hint::Step(step)) => step,
        other => panic!("{other:?}"),
    }
}

fn rating_up_to(line: &str, ceiling: Score) -> Rating {
    match Solver::new().rate_up_to(&line.parse().unwrap(), ceiling) {
        Ok(Rated::Unique(rating)) => rating,
        other => panic!("{other:?}"),
    }
}

fn inner_chains(step: &Step) -> Vec<&Step> {
    let mut distinct = Vec::new();
    for inner in step.chains.iter().flatten().filter_map(|link| link.pattern.as_deref()) {
        if !inner.chains.is_empty() && !distinct.contains(&inner) {
            distinct.push(inner);
        }
    }
    distinct
}

#[test]
fn first_steps_have_their_published_sizes() {
    let links = |step: &Step| step.chains.iter().map(Vec::len).sum::<usize>();
    for (line, cell, digit, size) in FIRST_STEPS {
        let steps = Solver::new().explain(&line.parse().unwrap()).unwrap().steps;
        let step = steps.into_iter().find(|it| it.technique == Technique::NestedChains).unwrap();
        let removed = step.eliminations.iter().map(|it| (it.cell.to_string(), it.digit));
        assert_eq!(Vec::from_iter(removed), [(cell.into(), digit)]);
        assert_eq!(links(&step) + inner_chains(&step).into_iter().map(links).sum::<usize>(), size);
    }
}

#[test]
fn each_inner_chain_is_told_once() {
    let step = first_step(FIRST_STEPS[2].0);
    let (text, count) =
        (step.describe(&Symbols::default_for(Shape::CLASSIC)), inner_chains(&step).len());
    assert!(count > 0);
    assert_eq!(text.matches("Inner chain ").count(), count);
    for number in 1..=count {
        assert!(text.contains(&format!("(by inner chain {number})")), "{text}");
        assert!(text.contains(&format!("\nInner chain {number}: Suppose")), "{text}");
    }
}

#[test]
fn golden_nugget_has_its_published_rating_and_true_steps() {
    let puzzle: Puzzle = GOLDEN_NUGGET.parse().unwrap();
    let steps = Solver::new().threads(2).explain(&puzzle).unwrap().steps;
    let Rating { hardest, until_first_placement, first_step, is_lower_bound, .. } =
        Rating::of_steps(&steps);
    assert_eq!([hardest, until_first_placement, first_step].map(Score::tenths), [119, 119, 113]);
    assert!(!is_lower_bound);
    let mut sheet = Sheet::new(&puzzle);
    for step in &steps {
        assert!(sheet.bears_out(step), "{step:?}");
        sheet.apply(step);
    }
    assert_eq!(sheet.digits, puzzle.solve().unwrap().digits());
}

#[test]
fn threads_do_not_change_the_steps() {
    let puzzle = ESCARGOT.parse().unwrap();
    let [alone, shared] =
        [1, 3].map(|threads| Solver::new().threads(threads).explain(&puzzle).unwrap());
    assert!(alone.steps.iter().any(|step| step.technique == Technique::NestedChains));
    assert!(alone == shared);
}

#[test]
fn a_ceiling_leaves_the_first_value_above_it() {
    for (ceiling, bound) in [(0, 17), (70, 75), (94, 95), (99, 100), (100, 113)] {
        let rating = rating_up_to(GOLDEN_NUGGET, Score(ceiling));
        assert_eq!((rating.hardest.0, rating.is_lower_bound, rating.gave_up), (bound, true, None));
    }
}

#[test]
fn a_cancel_leaves_the_first_untried_value_as_a_bound() {
    let (token, puzzle) = (CancelToken::new(), GOLDEN_NUGGET.parse().unwrap());
    let solver = Solver::new().cancel_token(token.clone());
    let session = Session::new(&solver);
    token.cancel();
    assert_eq!(
        chains::Nesting::default().find(2, &Board::new(&puzzle), session),
        Err(GaveUp::Cancelled)
    );

    let rating = rate::along(&puzzle, Order::new(session, Scope::UniqueClassic, NO_CEILING));
    assert_eq!((rating.hardest.0, rating.is_lower_bound), (17, true));
    assert_eq!(rating.gave_up, Some(GaveUp::Cancelled));
}
