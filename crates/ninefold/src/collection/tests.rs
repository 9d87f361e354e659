use proptest::prelude::*;
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

use super::canonical::by_all_orders;
use super::*;
use crate::testing::{KINDS, Kind, board, boards, full_grid, public_set, seeded};
use crate::{Puzzle, Shape, Solver};

/// Every order of `side` lines that keeps groups of `size` together.
fn orders(side: usize, size: usize) -> Vec<Vec<usize>> {
    let mut all = vec![vec![]];
    for _ in 0..side {
        all = all
            .iter()
            .flat_map(|order: &Vec<usize>| (0..side).map(|next| [&order[..], &[next]].concat()))
            .collect();
        all.retain(|order| {
            let (last, before) = order.split_last().unwrap();
            !before.contains(last) && order[before.len() / size * size] / size == last / size
        });
    }
    all
}

/// Tries every equivalent. It shares nothing with the searches.
fn by_brute_force(puzzle: &Puzzle) -> Vec<u8> {
    let (shape, digits) = (puzzle.shape(), puzzle.givens().digits());
    let side = shape.side();
    let (rows, columns) = (orders(side, shape.box_rows()), orders(side, shape.box_columns()));
    let (mut least, mut line) = (vec![u8::MAX; digits.len()], Vec::new());
    let strides = [(side, 1), (1, side)];
    for (down, along) in &strides[..if shape.box_rows() == shape.box_columns() { 2 } else { 1 }] {
        for (rows, columns) in
            rows.iter().flat_map(|it| columns.iter().map(move |other| (it, other)))
        {
            let (mut names, mut count, mut is_less) = ([0; 10], 0, false);
            line.clear();
            for cell in 0..digits.len() {
                let digit =
                    usize::from(digits[rows[cell / side] * down + columns[cell % side] * along]);
                if digit != 0 && names[digit] == 0 {
                    count += 1;
                    names[digit] = count;
                }
                is_less |= names[digit] < least[cell];
                if !is_less && names[digit] > least[cell] {
                    break;
                }
                line.push(names[digit]);
            }
            if is_less {
                least.clone_from(&line);
            }
        }
    }
    least
}

/// Random digits of any density, from few symbols or many.
fn scrawl(seed: u64) -> Puzzle {
    let random = &mut ChaCha8Rng::seed_from_u64(seed);
    let (highest, density) = (random.random_range(1..=9), random.random_range(0.05..1.0));
    let digits =
        [(); 81].map(|()| random.random_range(1..=highest) * u8::from(random.random_bool(density)));
    Puzzle::new(Shape::CLASSIC, &digits).unwrap()
}

fn form(puzzle: &Puzzle) -> Vec<u8> {
    let (form, transform) = canonical(puzzle).unwrap();
    assert_eq!(transform.apply(puzzle).unwrap(), form);
    form.givens().digits().to_vec()
}

#[test]
fn the_form_of_a_9x9_is_that_of_a_brute_force_search() {
    let proper = (1..4).map(|seed| board(Shape::CLASSIC, Kind::Proper, seed));
    for puzzle in KINDS
        .map(|kind| board(Shape::CLASSIC, kind, 0))
        .into_iter()
        .chain(proper)
        .chain([scrawl(1)])
    {
        assert_eq!(form(&puzzle), by_brute_force(&puzzle), "{puzzle}");
    }
}

#[test]
fn grids_with_millions_of_symmetries_have_a_form_too() {
    let rules: [fn(usize) -> usize; 4] = [|_| 0, |_| 5, |cell| cell / 9 + 1, |cell| cell / 27 + 1];
    for rule in rules {
        let digits: [u8; 81] = std::array::from_fn(|cell| rule(cell) as u8);
        let first = digits[0].saturating_sub(1);
        assert_eq!(
            form(&Puzzle::new(Shape::CLASSIC, &digits).unwrap()),
            digits.map(|it| it - first)
        );
    }
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn small_forms_are_those_of_a_brute_force_search(puzzle in boards(&[(2, 2), (2, 3), (3, 2)])) {
        prop_assert_eq!(form(&puzzle), by_brute_force(&puzzle));
    }

    #[test]
    fn both_searches_agree(puzzle in boards(&[(3, 3)]), seed: u64) {
        for puzzle in [puzzle, scrawl(seed)] {
            let plain = by_all_orders(puzzle.givens()).apply(&puzzle).unwrap();
            prop_assert_eq!(form(&puzzle), plain.givens().digits());
        }
    }

    #[test]
    fn every_shuffle_has_the_same_form(puzzle in boards(&[(2, 2), (2, 4), (4, 2), (3, 3)]), seed: u64) {
        let mut seen = Seen::new();
        prop_assert!(seen.insert(&puzzle).unwrap());
        for number in 0..3 {
            let twin = Transform::random(puzzle.shape(), seed, number).apply(&puzzle).unwrap();
            prop_assert_eq!(form(&twin), form(&puzzle));
            prop_assert!(!seen.insert(&twin).unwrap());
        }
    }
}

#[test]
fn a_shuffle_moves_the_solution_and_a_players_work_along_at_every_size() {
    for (rows, columns) in [(2, 2), (3, 2), (3, 3), (3, 4), (4, 4), (5, 5), (8, 8)] {
        let shape = Shape::new(rows, columns).unwrap();
        let solution =
            Puzzle::new(shape, &full_grid(shape, &mut ChaCha8Rng::seed_from_u64(1))).unwrap();
        let part = |rest: usize| {
            let digits = solution.givens().digits().iter().enumerate();
            Vec::from_iter(digits.map(|(cell, &digit)| if cell % 3 == rest { digit } else { 0 }))
        };
        let marks = Vec::from_iter(part(2).iter().map(|&digit| [digit, 1].into_iter().collect()));
        let game = Puzzle::new(shape, &part(0)).unwrap().with_entries(&part(1)).unwrap();
        let (game, transform) =
            (game.with_pencil_marks(&marks).unwrap(), Transform::random(shape, 1, 2));
        let [moved, solved] = [&game, &solution].map(|it| transform.apply(it).unwrap());
        assert!(moved != game && moved.entries().is_some() && moved.pencil_marks().is_some());
        assert!(moved.is_solved_by(solved.givens()));
    }
}

#[test]
fn a_size_or_a_rule_without_a_form_is_named() {
    let empty =
        |side: usize| Puzzle::new(Shape::from_side(side).unwrap(), &vec![0; side * side]).unwrap();
    assert!(canonical(&empty(16)).unwrap_err().to_string().contains("16×16"));
    let variant = empty(9).with_rules(["diagonal".parse().unwrap()]).unwrap();
    assert!(canonical(&variant).unwrap_err().to_string().contains("`diagonal`"));
    assert!(Transform::random(Shape::CLASSIC, 0, 0).apply(&variant).is_err());
    assert!(Transform::random(Shape::CLASSIC, 0, 0).apply(&empty(4)).is_err());
}

#[test]
#[ignore = "needs NINEFOLD_SETS"]
fn no_two_puzzles_of_17_givens_are_alike() {
    let (text, mut seen) = (public_set("puzzles/9x9/17-clue.txt"), Seen::new());
    let puzzles = crate::format::Reader::new(text.as_bytes()).puzzles();
    let firsts = Vec::from_iter(puzzles.map(|puzzle| seen.insert(&puzzle.unwrap()).unwrap()));
    assert!(firsts.len() > 1000 && !firsts.contains(&false));
}

const PUZZLE: &str =
    "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";
const SOLUTION: &str =
    "812753649943682175675491283154237896369845721287169534521974368438526917796318452";

fn graded(puzzle: &str, answer: &str) -> String {
    let grade = Solver::new().grade(&puzzle.parse().unwrap(), answer).unwrap();
    let cells = grade.cells.iter().take(3).map(|cell| format!(" {cell}"));
    format!("{} {:.2}{}", grade.standing, grade.share, String::from_iter(cells))
}

#[test]
fn each_fault_is_named_with_its_cells() {
    let with = |start: &str| format!("{start}{}", &SOLUTION[start.len()..]);
    for (answer, grade) in [
        (with(""), "right 1.00"),
        (with("8.0"), "unfinished 0.97 r1c2 r1c3"),
        (with("18"), "changes-given 0.98 r1c1"),
        (with("821"), "breaks-rule 0.97 r1c2 r1c3 r7c2"),
        (PUZZLE.into(), "unfinished 0.00 r1c2 r1c3 r1c4"),
        (SOLUTION[1..].into(), "malformed 0.00"),
        (with("A"), "malformed 0.00"),
        ("4123234114323214".into(), "malformed 0.00"),
        ("I cannot solve this.".into(), "malformed 0.00"),
        (String::new(), "malformed 0.00"),
    ] {
        assert_eq!(graded(PUZZLE, &answer), grade, "{answer}");
    }
}

#[test]
fn any_solution_is_right_if_it_keeps_every_rule() {
    assert_eq!(graded(&".".repeat(81), SOLUTION), "right 1.00");
    assert_eq!(graded(&".".repeat(81), &format!(".{}", &SOLUTION[1..])), "unfinished 0.99 r1c1");
    assert_eq!(graded(&PUZZLE.replacen('.', "8", 1), SOLUTION), "unsolvable 0.00");
    let diagonal = r#"{"size": 4, "rules": ["diagonal"]}"#;
    assert_eq!(graded(diagonal, "1234341243212143"), "right 1.00");
    assert!(graded(diagonal, "4123234114323214").starts_with("breaks-rule"));
}

#[test]
fn the_last_grid_of_a_reply_is_the_answer() {
    let rows = |line: &str, between: &str, around: [&str; 2]| {
        let row =
            |at: usize| Vec::from_iter(line[at * 9..][..9].chars().map(String::from)).join(between);
        String::from_iter((0..9).map(|at| format!("{}{}{}\n", around[0], row(at), around[1])))
    };
    let [before, grid] = [PUZZLE, SOLUTION].map(|line| rows(line, " ", ["", ""]));
    let numbered = |start: &str| {
        let row = |(row, at): (&str, u8)| start.replace('#', &at.to_string()) + row + "\n";
        String::from_iter(grid.lines().zip(1..).map(row))
    };
    for reply in [
        format!("The answer is {SOLUTION}."),
        format!("For {PUZZLE} I get <answer>{SOLUTION}</answer>"),
        format!("{{\"solution\": \"{SOLUTION}\"}}"),
        format!(
            "The puzzle:\n{before}\nRow 1 lacks 1, 2 and 7.\n\nSolution:\n```\n{grid}```\nEach row has 1-9."
        ),
        format!("{before}\n{grid}"),
        format!("{grid}123456789"),
        format!("Final answer: {}", rows(SOLUTION, "", ["", ""]).replace('\n', " ")),
        format!("Here:\n{}", rows(SOLUTION, " | ", ["| ", " |"])),
        format!("Done.\n[\n{}]", rows(SOLUTION, ", ", ["  [", "],"])),
        rows(SOLUTION, "", ["", ""]).replace('\n', " "),
        format!("{grid}It matches:\n{before}"),
        format!("{grid}\nCheck:\n{}", "Row 1: 1,2,3,4,5,6,7,8,9 ✓\n".repeat(9)),
        format!("{grid}Row 1: {} ✓", &SOLUTION[..9]),
        numbered("**Row #:** "),
        numbered("#. "),
        format!("{grid}Original:\n{}", before.replacen('8', ".", 1)),
        format!("Since a<b, {SOLUTION} -> done"),
        rows(SOLUTION, "&nbsp;", ["", "\n______"]),
        rows(SOLUTION, " & ", ["", r" \\ \cline{1-9}"]),
        numbered("- #) "),
        format!("    1 2 3 4 5 6 7 8 9\n{}", numbered("# | ")),
        rows(SOLUTION, " ", ["- ", " ✓"]),
        format!("{{\"solution\": [{}]}}", rows(SOLUTION, ",\n", ["[\n", "\n],"])),
        rows(SOLUTION, "</td><td class=\"new\">", ["<tr><td>", "</td></tr>"]),
        rows(SOLUTION, r"} & \textcolor{red}{", [r"\mathbf{", r"} \\ \hline"]).replace('\n', " "),
    ] {
        assert_eq!(graded(PUZZLE, &reply), "right 1.00", "{reply}");
    }
    let remarked = format!("{grid}Each row has 1 2 3 4 5 6 7 8 9");
    assert_eq!(graded(&".".repeat(81), &remarked), "right 1.00");
    let wrong = rows(&SOLUTION.replacen("12", "21", 1), " ", ["", ""]);
    for (reply, standing) in [
        (format!("{grid}No, rather:\n{wrong}"), "breaks-rule"),
        (rows(PUZZLE, " | ", ["| ", " |"]).replace('.', " "), "unfinished"),
        (rows(PUZZLE, " ", ["", ""]).replace('.', "-"), "unfinished"),
        (grid.replacen("1 ", "", 1), "malformed"),
        (grid.replacen("8 ", "1 8 ", 1), "malformed"),
        (grid[18..].to_owned(), "malformed"),
        (numbered("#) ").replace(" 5", ""), "malformed"),
        (format!("{}\nOriginal:\n{before}", "1".repeat(81)), "changes-given"),
    ] {
        assert!(graded(PUZZLE, &reply).starts_with(standing), "{reply}");
    }
}
