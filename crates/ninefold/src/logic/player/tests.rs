//! Steps in the player's style, against the solutions and the plain check.

use std::collections::HashSet;

use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

use super::order::{ORDER, Way};
use super::search::Search;
use crate::logic::board::Board;
use crate::logic::sheet::Sheet;
use crate::logic::{Approach, Candidate, Step, Style, Technique};
use crate::solve::Session;
use crate::testing::{Kind, board, full_grid, public_set};
use crate::{CancelToken, DigitSet, GaveUp, Puzzle, Shape, Solver};

fn check(step: &Step, sheet: &Sheet, puzzle: &Puzzle, solution: &[u8]) {
    let is_right = |it: &Candidate| solution[it.cell.index(puzzle.shape())] == it.digit;
    let is_sound = step.placements.iter().all(is_right) && !step.eliminations.iter().any(is_right);
    assert!(is_sound && sheet.bears_out(step), "{step:?} in {}", puzzle.givens());
    let symbols = puzzle.givens().symbols();
    assert!(step.describe(symbols).ends_with(&step.conclusion(symbols)));
    let is_players_chain = !step.technique.is_on_the_scale() && !step.chains.is_empty();
    assert_eq!(step.eureka(symbols).is_some(), is_players_chain);
}

fn checked_path(puzzle: &Puzzle) -> Vec<Step> {
    let approach = Approach::new().style(Style::Player);
    let steps = Solver::new().explain_with(puzzle, approach).unwrap().steps;
    let (mut sheet, solution) = (Sheet::new(puzzle), puzzle.solve().unwrap());
    for step in &steps {
        check(step, &sheet, puzzle, solution.digits());
        sheet.apply(step);
    }
    assert_eq!(sheet.digits, solution.digits());
    steps
}

/// A full grid, and marks that have its digits and about `wrong` others in each cell. Half the
/// cells with a 1 or a 2 have just those two, as remote pairs would hardly ever arise by chance.
fn marked(shape: Shape, wrong: f64, rng: &mut ChaCha8Rng) -> (Vec<u8>, Puzzle) {
    let (solution, side) = (full_grid(shape, rng), shape.side() as u8);
    let mut marks_for = |&right: &u8| -> DigitSet {
        if right <= 2 && rng.random_bool(0.5) {
            return DigitSet::from_iter([1, 2]);
        }
        (1..=side).filter(|&it| it == right || rng.random_bool(wrong / f64::from(side))).collect()
    };
    let marks = Vec::from_iter(solution.iter().map(&mut marks_for));
    let empty = Puzzle::new(shape, &vec![0; shape.cell_count()]).unwrap();
    (solution, empty.with_pencil_marks(&marks).unwrap())
}

#[test]
fn paths_keep_the_solution() {
    let steps = (0..60).flat_map(|seed| checked_path(&board(Shape::CLASSIC, Kind::Proper, seed)));
    let used: HashSet<Technique> = steps.map(|step| step.technique).collect();
    assert!(used.contains(&Technique::HiddenRectangle), "{used:?}");
}

/// A path would seldom get to the later techniques, so here each finder gets every board.
#[test]
fn every_technique_occurs_and_keeps_the_solution() {
    for (rows, columns) in [(3, 3), (4, 4), (2, 5)] {
        let (shape, solver) = (Shape::new(rows, columns).unwrap(), Solver::new());
        let rng = &mut ChaCha8Rng::seed_from_u64(1);
        let own = ORDER.iter().filter_map(|row| match row {
            // It needs a puzzle with one solution.
            ([Technique::HiddenRectangle], ..) | (_, _, Way::Shared(_)) => None,
            &(techniques, _, Way::Own(find)) => Some((techniques[0], find)),
        });
        let mut missing = Vec::from_iter(own);
        for round in 0..300 {
            let (solution, puzzle) = marked(shape, [1.0, 1.5, 2.0][round % 3], rng);
            let (board, sheet) = (Board::new(&puzzle), Sheet::new(&puzzle));
            let search = Search::new(Session::new(&solver), &board);
            let mut found = Vec::new();
            for &(technique, find) in &missing {
                if let Some(step) = search.run(find, technique).unwrap() {
                    check(&step, &sheet, &puzzle, &solution);
                    found.push(technique);
                }
            }
            // All finders get the first boards, and then those that have found nothing since.
            missing.retain(|(technique, _)| round < 3 || !found.contains(technique));
            if missing.is_empty() {
                break;
            }
        }
        assert_eq!(Vec::from_iter(missing.iter().map(|it| it.0)), [], "{shape}");
    }
}

#[test]
fn a_finder_stops_when_it_is_cancelled() {
    let (_, puzzle) = marked(Shape::new(5, 5).unwrap(), 3.0, &mut ChaCha8Rng::seed_from_u64(1));
    let (token, board) = (CancelToken::new(), Board::new(&puzzle));
    token.cancel();
    let solver = Solver::new().cancel_token(token);
    let search = Search::new(Session::new(&solver), &board);
    assert_eq!(search.run(super::als::xz, Technique::AlsXz), Err(GaveUp::Cancelled));
}

#[test]
fn the_plain_check_refuses_an_effect_that_does_not_follow() {
    let mut refused = HashSet::new();
    for (seed, &style) in (0..30).flat_map(|seed| Style::ALL.iter().map(move |it| (seed, it))) {
        let puzzle = board(Shape::CLASSIC, Kind::Proper, seed);
        let (mut sheet, solution) = (Sheet::new(&puzzle), puzzle.solve().unwrap());
        for step in Solver::new().explain_with(&puzzle, Approach::new().style(style)).unwrap().steps
        {
            let is_checked = !step.technique.is_on_the_scale()
                || !step.chains.is_empty()
                || matches!(step.technique, Technique::XyWing | Technique::XyzWing);
            if let Some(&Candidate { cell, .. }) = step.eliminations.first().filter(|_| is_checked)
            {
                let digit = solution.digits()[cell.index(Shape::CLASSIC)];
                let wrong = Step { eliminations: vec![Candidate { cell, digit }], ..step.clone() };
                assert!(!sheet.bears_out(&wrong), "{wrong:?}");
                let unlinked = Step { chains: Vec::new(), ..step.clone() };
                assert_eq!(sheet.bears_out(&unlinked), step.chains.is_empty(), "{step:?}");
                refused.insert(step.technique);
            }
            sheet.apply(&step);
        }
    }
    assert!([Technique::XyWing, Technique::ForcingChain].iter().all(|it| refused.contains(it)));
}

#[test]
#[ignore = "takes minutes, and needs the public sets in NINEFOLD_SETS"]
fn slow_paths_keep_the_solution_on_all_rated_puzzles() {
    for name in ["rated", "rated-hard", "rated-nested"] {
        let text = public_set(&format!("rating/{name}.txt"));
        let lines = text.lines().filter(|line| !line.starts_with('#'));
        let puzzles = lines.filter_map(|line| line.split_whitespace().next());
        assert!(puzzles.map(|it| checked_path(&it.parse().unwrap()).len()).sum::<usize>() > 0);
    }
}

#[test]
fn digits_that_leave_the_same_cells_are_named_together() {
    let at = |index, digit| Candidate { cell: crate::Cell::at(index, Shape::CLASSIC), digit };
    let eliminations = vec![at(64, 4), at(64, 5), at(65, 6)];
    let step = Step { eliminations, ..Step::new(Technique::HiddenPair, 34) };
    let text = step.describe(board(Shape::CLASSIC, Kind::Proper, 1).givens().symbols());
    assert!(text.ends_with("Remove 4 and 5 from r8c2; 6 from r8c3."), "{text}");
}

#[test]
fn a_remote_pairs_notation_starts_and_ends_with_the_digit_that_it_removes() {
    let line = ".....17..14......6...82..4..7431...9.........9...8615..5..42...2......63..71.....";
    let (puzzle, player): (Puzzle, _) =
        (line.parse().unwrap(), Approach::new().style(Style::Player));
    let steps = Solver::new().explain_with(&puzzle, player).unwrap().steps;
    let step = steps.iter().find(|step| step.technique == Technique::RemotePair).unwrap();
    for part in step.eureka(puzzle.givens().symbols()).unwrap().split("; ") {
        let (chain, victims) = part.split_once(" => ").unwrap();
        let digit = &chain[1..2];
        assert!(chain.rsplit(" - ").next().unwrap().contains(&format!("={digit})")), "{part}");
        assert!(victims.split(", ").all(|victim| victim.ends_with(digit)), "{part}");
    }
}
