use super::*;
use crate::logic::{Level, Rated, Rating, Score, Technique};
use crate::{CancelToken, Shape, textbook};

fn classic() -> Recipe {
    Recipe::new(Shape::CLASSIC)
}

fn sized(side: usize) -> Recipe {
    Recipe::new(Shape::from_side(side).unwrap())
}

/// The textbook search confirms that each is unique.
fn made(recipe: &Recipe, count: usize) -> Vec<Puzzle> {
    let puzzles: Vec<_> =
        Solver::new().generate(recipe, 1).unwrap().take(count).flatten().collect();
    assert_eq!(puzzles.len(), count);
    assert!(puzzles.iter().all(|puzzle| textbook::solutions(puzzle, 2).len() == 1));
    puzzles
}

fn rating(puzzle: &Puzzle) -> Rating {
    let Ok(Rated::Unique(rating)) = Solver::new().rate(puzzle) else { panic!("{puzzle}") };
    assert!(!rating.is_lower_bound);
    rating
}

fn givens(puzzle: &Puzzle) -> usize {
    puzzle.givens().digits().iter().filter(|&&digit| digit != 0).count()
}

#[test]
fn every_level_is_met_and_easy_is_like_a_newspapers() {
    for level in Level::ALL {
        for puzzle in made(&classic().level(level), 20) {
            assert_eq!(rating(&puzzle).level(), level);
            assert!(level != Level::Easy || (34..=38).contains(&givens(&puzzle)));
            let digits = puzzle.givens().digits();
            assert!((0..81).all(|cell| (digits[cell] == 0) == (digits[80 - cell] == 0)));
        }
    }
}

#[test]
fn other_sizes_are_unique_and_playable() {
    for side in [4, 6, 8, 12, 16, 25] {
        let puzzle = &made(&sized(side), 1)[0];
        assert!(givens(puzzle) < side * side * 6 / 10);
        assert!(side < 9 || rating(puzzle).level() <= Level::Medium);
    }
    assert_eq!(rating(&made(&sized(16).level(Level::Hard), 1)[0]).level(), Level::Hard);
}

#[test]
fn a_minimal_puzzle_has_no_given_to_spare() {
    for puzzle in made(&classic().minimal(true), 600).iter().step_by(20) {
        for cell in (0..81).filter(|&cell| puzzle.givens().digits()[cell] != 0) {
            let mut fewer = puzzle.givens().clone();
            fewer.digits_mut()[cell] = 0;
            assert_eq!(textbook::solutions(&fewer.into(), 2).len(), 2);
        }
    }
}

#[test]
fn symmetries_givens_and_techniques_are_as_asked() {
    let orbits = |symmetry: &Symmetry| symmetry.orbits(Shape::CLASSIC);
    assert_eq!(
        Symmetry::ALL.iter().map(|s| orbits(s).len()).collect::<Vec<_>>(),
        [81, 41, 21, 45, 45, 15]
    );
    for symmetry in Symmetry::ALL {
        for puzzle in made(&classic().symmetry(*symmetry).givens(32..=33), 5) {
            let is_given = |cell: usize| puzzle.givens().digits()[cell] != 0;
            assert!((32..=33).contains(&givens(&puzzle)));
            assert!(
                orbits(symmetry)
                    .iter()
                    .all(|cells| cells.iter().all(|&c| is_given(c) == is_given(cells[0])))
            );
        }
    }
    for puzzle in made(&classic().technique(Technique::XWing).level(Level::Hard), 3) {
        let steps = Solver::new().explain(&puzzle).unwrap().steps;
        assert!(steps.iter().any(|step| step.technique == Technique::XWing));
    }
}

#[test]
fn a_seed_fixes_the_puzzles_on_any_number_of_threads() {
    let run = |threads, seed| {
        Vec::from_iter(Solver::new().threads(threads).generate(&classic(), seed).unwrap().take(700))
    };
    assert_eq!(run(1, 5), run(3, 5));
    assert_ne!(run(1, 5)[0], run(1, 6)[0]);
}

#[test]
fn the_short_cuts_of_a_9x9_dig_the_same_puzzles() {
    let solver = Solver::new();
    let session = Session::new(&solver);
    let symmetric = Symmetry::ALL.iter().map(|&symmetry| classic().symmetry(symmetry));
    for recipe in symmetric.chain([classic().givens(26..=40)]) {
        let plan = Plan::new(&recipe).unwrap();
        // Enough to start in the lanes. The last ones end without them.
        let attempts = || Attempt::all(session, &plan, 3, 0..150).unwrap();
        let mut quick = attempts();
        classic::dig(session, &plan, &mut quick).unwrap();
        for (mut plain, quick) in attempts().into_iter().zip(quick) {
            dig::dig(session, &plan, &mut plain).unwrap();
            assert_eq!((quick.givens, quick.count), (plain.givens, plain.count));
        }
    }
}

#[test]
fn impossible_wishes_are_refused() {
    let tenths = |from, to| Score::from_tenths(from)..=Score::from_tenths(to);
    for (recipe, reason) in [
        (classic().givens(10..=16), "from 17 to 80 givens"),
        (classic().givens(81..=usize::MAX), "from 17 to 80 givens"),
        (classic().minimal(true).givens(50..=60), "from 17 to 40 givens"),
        (classic().symmetry(Symmetry::QuarterTurn).givens(30..=31), "allows no number"),
        (classic().scores(tenths(63, 64)), "has a rating in that range"),
        (classic().scores(tenths(50, 40)), "has a rating in that range"),
        (classic().level(Level::Easy).technique(Technique::XWing), "rates 3.2 or more"),
        (classic().level(Level::Hard).technique(Technique::AlsXz), "rates 6.2 or more"),
        (sized(4).technique(Technique::Skyscraper), "no 4×4 puzzle needs"),
        (classic().technique(Technique::Trial), "needs the technique"),
        (sized(16).level(Level::Extreme), "1.0 to 5.4"),
        (sized(4).level(Level::Medium), "1.0 to 1.2"),
        (sized(4).minimal(true).givens(7..=10), "from 4 to 6 givens"),
        (sized(25).minimal(true), "up to 16×16"),
    ] {
        let error = Solver::new().generate(&recipe, 0).unwrap_err().to_string();
        assert!(error.contains(reason), "{error}");
    }
}

#[test]
fn the_limits_of_a_4x4_are_those_of_all_its_puzzles() {
    let (mut hardest, mut most_givens) = (0, 0);
    // Every 4×4 solution is a symmetry of one of these.
    for solution in
        ["1234341221434321", "1234341223414123"].map(|text| text.parse::<Puzzle>().unwrap())
    {
        let mut is_unique = vec![false; 1 << 16];
        for kept in 0..1_usize << 16 {
            let mut grid = solution.givens().clone();
            let (givens, blanks): (Vec<_>, _) = (0..16).partition(|cell| kept >> cell & 1 == 1);
            blanks.into_iter().for_each(|cell| grid.digits_mut()[cell] = 0);
            if let Ok(Rated::Unique(rating)) = Solver::new().rate(&grid.into()) {
                is_unique[kept] = true;
                hardest = hardest.max(rating.hardest.tenths());
                if givens.iter().all(|cell| !is_unique[kept ^ 1 << cell]) {
                    most_givens = most_givens.max(givens.len());
                }
            }
        }
    }
    assert_eq!((hardest, most_givens), (12, 6));
}

#[test]
fn giving_up_keeps_what_was_found_and_then_ends() {
    let token = CancelToken::new();
    let mut solver = Solver::new().cancel_token(token.clone());
    let mut puzzles = solver.generate(&classic(), 1).unwrap();
    assert!(puzzles.nth(40).unwrap().is_ok());
    token.cancel();
    let rest: Vec<_> = puzzles.collect();
    assert_eq!(rest.iter().position(Result::is_err), Some(rest.len() - 1));
    assert!(rest.len() > 1);
}

#[test]
fn a_players_technique_is_on_the_players_path() {
    let approach = crate::logic::Approach::new().style(crate::logic::Style::Player);
    for technique in [Technique::Skyscraper, Technique::XyChain] {
        for puzzle in made(&classic().technique(technique), 2) {
            let steps = Solver::new().explain_with(&puzzle, approach).unwrap().steps;
            assert!(steps.iter().any(|step| step.technique == technique));
        }
    }
}

#[test]
fn other_wishes_with_one_seed_give_unrelated_puzzles() {
    let levels = Level::ALL.map(|level| classic().level(level));
    let others = [classic(), classic().minimal(true), classic().symmetry(Symmetry::Mirror)];
    let puzzles = levels.iter().chain(&others).flat_map(|recipe| made(recipe, 30));
    let solutions = puzzles.map(|puzzle| puzzle.solve().unwrap());
    assert_eq!(std::collections::HashSet::<_>::from_iter(solutions).len(), 8 * 30);
}

#[test]
fn the_puzzles_of_a_level_spread_over_its_range() {
    let hard = classic().level(Level::Hard);
    let first = |seed| Solver::new().generate(&hard, seed).unwrap().next().unwrap().unwrap();
    for puzzles in [made(&hard, 60), (0..60).map(first).collect()] {
        let ratings = Vec::from_iter(puzzles.iter().map(|puzzle| rating(puzzle).hardest));
        let count = |one: &Score| ratings.iter().filter(|&other| other == one).count();
        assert!(ratings.iter().all(|one| count(one) <= 24), "{ratings:?}");
    }
}

fn pattern_of(puzzle: &Puzzle) -> Vec<bool> {
    puzzle.givens().digits().iter().map(|&digit| digit != 0).collect()
}

#[test]
fn a_pattern_is_filled_just_as_it_is() {
    for recipe in [classic().givens(23..=24), sized(6), sized(16).givens(150..=160)] {
        let model = &made(&recipe, 1)[0];
        let puzzles = made(&Recipe::new(model.shape()).pattern(model.givens()), 2);
        assert!(puzzles.iter().all(|it| pattern_of(it) == pattern_of(model) && it != model));
    }
    let model = &made(&classic(), 1)[0];
    let hard = &made(&classic().pattern(model.givens()).level(Level::Hard), 1)[0];
    assert_eq!((rating(hard).level(), pattern_of(hard)), (Level::Hard, pattern_of(model)));
}

#[test]
fn a_hopeless_pattern_or_number_of_givens_is_refused() {
    let cells = |range: std::ops::Range<usize>| {
        let digits: [u8; 81] = std::array::from_fn(|cell| range.contains(&cell).into());
        crate::Grid::new(Shape::CLASSIC, &digits).unwrap()
    };
    for (recipe, cause) in [
        (classic().pattern(&cells(0..16)), "from 17"),
        (classic().pattern(&cells(18..81)), "two lines"),
        (classic().pattern(&cells(1..80)).minimal(true), "goes only with"),
        (classic().givens(80..=80).level(Level::Extreme), "so few blanks"),
        (sized(4).givens(4..=4).symmetry(Symmetry::Full), "from 8"),
    ] {
        let error = Solver::new().generate(&recipe, 1).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
    // The corners and the middle are the only patterns of four with the full symmetry.
    let empty = Puzzle::new(Shape::new(2, 2).unwrap(), &[0; 16]).unwrap();
    for solution in textbook::solutions(&empty, 288) {
        for kept in [[0, 3, 12, 15], [5, 6, 9, 10]] {
            let others = Vec::from_iter((0..16).filter(|cell| !kept.contains(cell)));
            let puzzle = Puzzle::from(solution.clone()).without_givens_in(&others);
            assert_eq!(textbook::solutions(&puzzle, 2).len(), 2);
        }
    }
}

#[test]
fn a_minimized_puzzle_keeps_its_solution_and_has_nothing_to_spare() {
    let mut solver = Solver::new();
    let mut minimized = |puzzle: &Puzzle, keeps_symmetry, seed| {
        let Ok(Minimized::Unique(fewer)) = solver.minimize(puzzle, keeps_symmetry, seed) else {
            panic!()
        };
        assert!(givens(&fewer) < givens(puzzle) && fewer.rules() == puzzle.rules());
        assert_eq!(fewer.check(), puzzle.check());
        fewer
    };
    let easy = &made(&classic().level(Level::Easy).symmetry(Symmetry::Mirror), 1)[0];
    let diagonal = r#"{"puzzle": "1234341243212143", "rules": ["diagonal"]}"#.parse().unwrap();
    for fewer in [minimized(easy, false, 1), minimized(&diagonal, false, 1)] {
        assert!(Solver::new().spare(&fewer).unwrap().givens.is_empty());
    }
    assert_ne!(minimized(easy, false, 1), minimized(easy, false, 2));
    let pattern = pattern_of(&minimized(easy, true, 1));
    assert!(pattern.chunks(9).all(|row| row.iter().eq(row.iter().rev())));
    let empty = easy.without_givens_in(&Vec::from_iter(0..81));
    assert_eq!(Solver::new().minimize(&empty, false, 1), Ok(Minimized::Multiple));
}
