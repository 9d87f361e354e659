use super::{Kind, Rule};
use crate::{Puzzle, Shape};

const SOLVED: &str = "123456456123231564564231312645645312";

fn with(rule: &str) -> Result<Puzzle, String> {
    let digits = Vec::from_iter(SOLVED.bytes().map(|digit| digit - b'0'));
    let puzzle = Puzzle::new(Shape::new(2, 3).unwrap(), &digits).unwrap();
    let rules: Result<Vec<Rule>, _> = rule.split(';').map(str::parse).collect();
    rules.and_then(|rules| puzzle.with_rules(rules)).map_err(|error| error.to_string())
}

/// For each clue, one that this grid keeps and one that it breaks:
///
/// ```text
/// 1 2 3 | 4 5 6
/// 4 5 6 | 1 2 3
/// 2 3 1 | 5 6 4
/// 5 6 4 | 2 3 1
/// 3 1 2 | 6 4 5
/// 6 4 5 | 3 1 2
/// ```
pub const CLUES: &[[&str; 2]] = &[
    [
        "jigsaw 111111 222222 333444 333444 555666 555666",
        "jigsaw 111211 222122 333444 333444 555666 555666",
    ],
    ["extra-region r1c1 r2c2", "extra-region r1c1 r2c4"],
    ["killer 6 r1c1 r1c2 r1c3", "killer 2 r1c1 r2c4"],
    ["sum 8 2 3 r1c1 r1c2", "sum 4 r1c1 r1c2"],
    ["arrow r1c3 r1c2 r1c1", "arrow r1c1 r1c2 r1c3"],
    ["pill-arrow 2 r1c1 r1c2 r2c3 r3c2 r2c6", "pill-arrow 2 r1c2 r1c1 r2c3 r3c2 r2c6"],
    ["double-arrow r1c2 r2c2 r1c3", "double-arrow r1c1 r1c2 r1c3"],
    ["white-dot 3 r1c1 r2c1", "white-dot r1c1 r2c1"],
    ["black-dot r2c1 r3c1", "black-dot 3 r2c1 r3c1"],
    ["xv 5 r1c1 r2c1", "xv 10 r1c1 r2c1"],
    ["greater-than r2c1 r1c1", "greater-than r1c1 r2c1"],
    ["pair-table 1,2 2,3 r1c1 r1c2 r1c3", "pair-table 2,1 r1c1 r1c2"],
    ["clone r1c1 r1c2 r2c4 r2c5", "clone r1c1 r2c4 r1c2 r2c5"],
    ["odd r1c1 r1c3", "odd r1c1 r1c2"],
    ["even r1c2", "even r1c1"],
    ["candidates 1 2 r1c1 r1c2", "candidates 1 2 r1c3"],
    ["maximum r2c2;maximum r2c3", "maximum r2c2"],
    ["minimum r1c1", "minimum r1c2"],
    ["quadruple 5 1 r1c1 r1c2 r2c1 r2c2", "quadruple 1 1 r1c1 r1c2 r2c1 r2c2"],
    ["row-indexer r1c1", "row-indexer r1c2"],
    ["column-indexer r2c1", "column-indexer r3c1"],
    ["box-indexer r1c4", "box-indexer r3c1"],
    ["thermo r1c1 r1c2 r2c2", "thermo r1c1 r2c4"],
    ["slow-thermo r1c1 r2c4", "slow-thermo r1c2 r1c1"],
    ["whisper r1c1 r2c1", "whisper 4 r1c1 r2c1"],
    ["palindrome r1c1 r1c2 r2c4", "palindrome r1c1 r1c2 r1c3"],
    ["renban r1c2 r1c1 r1c3", "renban r1c1 r1c3"],
    ["nabner r1c1 r1c3 r1c5", "nabner r1c1 r1c4 r1c2"],
    ["between r1c4 r1c3 r1c1", "between r1c1 r1c4 r1c3"],
    ["lockout r1c1 r1c5 r1c4", "lockout r1c1 r1c5 r1c3"],
    ["region-sum r1c1 r1c3 r1c4", "region-sum r1c2 r1c3 r1c4"],
    ["entropic r1c1 r1c3 r1c5 r1c2", "entropic r1c1 r1c3 r1c2"],
    ["modular r1c1 r1c2 r1c3 r1c4", "modular r1c1 r1c2 r1c4"],
    ["zipper r1c1 r1c3 r1c2", "zipper r1c1 r1c2 r1c4 r1c3"],
    ["little-killer 6 r1c2-r2c1", "little-killer 2 r1c1"],
    ["sandwich 0 r2c1-r2c6", "sandwich 0 r1c1-r1c6"],
    ["x-sum 16 r2c1-r2c6", "x-sum 16 r2c6-r2c1"],
    ["skyscraper 3 r2c1-r2c6", "skyscraper 3 r2c6-r2c1"],
    ["numbered-room 1 r2c1-r2c6", "numbered-room 4 r2c1-r2c6"],
    ["negative-xv 2", "negative-xv"],
    ["negative-black-dot 7", "negative-black-dot"],
    ["negative-white-dot 6", "negative-white-dot"],
];

#[test]
fn every_clue_means_what_the_manual_says_and_reads_back() {
    for [kept, broken] in CLUES {
        for (text, holds) in [(kept, true), (broken, false)] {
            let puzzle = with(text).unwrap();
            assert_eq!(puzzle.is_solved_by(puzzle.givens()), holds, "{text}");
            let written = Vec::from_iter(puzzle.rules().iter().map(Rule::to_string)).join(";");
            assert_eq!(with(&written).unwrap(), puzzle);
        }
    }
    for &kind in Kind::ALL {
        let is_shown = CLUES.iter().any(|[kept, _]| kept.split(' ').next() == Some(kind.name()));
        assert!(is_shown || with(kind.name()).is_ok(), "{kind:?} has no example");
    }
}

#[test]
fn a_region_sum_on_a_loop_is_cut_only_at_borders() {
    // The pieces are 3 + 2 in the first box, 4 + 1 in the second, and 5 in the third.
    let cells = ["r1c2", "r1c3", "r1c4", "r2c4", "r4c1"];
    for start in 0..cells.len() {
        let line = Vec::from_iter(cells.into_iter().cycle().skip(start).take(cells.len() + 1));
        let puzzle = with(&format!("region-sum {}", line.join(" "))).unwrap();
        assert!(puzzle.is_solved_by(puzzle.givens()), "{line:?}");
    }
    let rows = "jigsaw 111111 222222 333333 444444 555555 666666";
    let puzzle = with(&format!("region-sum r1c1 r2c2 r1c4 r1c1;{rows}")).unwrap();
    assert_eq!(puzzle.rules()[0].to_string(), "region-sum r1c4 r1c1 r2c2");
}

#[test]
fn a_name_may_have_spaces_and_a_run_any_dash() {
    for (typed, clean) in [
        ("Anti Knight", "anti-knight"),
        ("diagonal up", "diagonal-up"),
        ("negative white dot 2", "negative-white-dot 2"),
        ("little killer: 6, r1c2–r2c1", "little-killer 6 r1c2-r2c1"),
    ] {
        assert_eq!(typed.parse::<Rule>().unwrap().to_string(), clean);
    }
}

#[test]
fn the_manual_has_a_row_for_every_kind() {
    let manual = include_str!("../../../../../docs/variants.md");
    let headings = manual.lines().filter_map(|line| line.strip_prefix("| ")?.split('|').next());
    let words = Vec::from_iter(headings.flat_map(|heading| heading.split(['`', ' '])));
    for kind in Kind::ALL {
        assert!(words.contains(&kind.name()), "{kind:?} has no row");
    }
}

#[test]
fn rules_for_the_whole_grid_name_the_cells_that_break_them() {
    let broken = |rule: &str, filled: &[(usize, u8)]| {
        let empty = Puzzle::new(Shape::CLASSIC, &[0; 81]).unwrap();
        let puzzle = empty.with_rules(rule.split(';').map(|rule| rule.parse().unwrap())).unwrap();
        let mut digits = [0; 81];
        filled.iter().for_each(|&(cell, digit)| digits[cell] = digit);
        puzzle.layout().cells_that_break(&puzzle.rules()[0], &digits)
    };
    let corners = [(0, 1), (80, 1), (8, 2), (72, 2)];
    assert_eq!(broken("diagonal", &corners), [0, 8, 72, 80]);
    assert_eq!(broken("diagonal-up", &corners), [8, 72]);
    assert_eq!(broken("diagonal-down", &corners), [0, 80]);
    assert_eq!(broken("windoku", &[(50, 1), (70, 1), (40, 1)]), [50, 70]);
    assert_eq!(broken("disjoint", &[(1, 1), (61, 1), (80, 1)]), [1, 61]);
    assert_eq!(broken("anti-knight", &[(8, 1), (15, 1), (19, 1)]), [8, 15]);
    assert_eq!(broken("anti-king", &[(3, 1), (11, 1), (8, 2), (18, 2)]), [3, 11]);
    assert_eq!(broken("nonconsecutive", &[(8, 1), (9, 2), (18, 3)]), [9, 18]);
    assert_eq!(broken("global-entropy", &[(0, 1), (1, 2), (9, 3), (10, 7)]), [0, 1, 9, 10]);
    assert_eq!(broken("global-mod", &[(0, 1), (1, 2), (9, 3), (10, 7)]), [0; 0]);
    assert_eq!(broken("negative-white-dot;black-dot r1c1 r1c2", &[(0, 1), (1, 2), (2, 3)]), [1, 2]);
}

#[test]
fn a_rule_that_does_not_fit_is_named_with_the_cause() {
    for (rule, message) in [
        ("fog", "there is no rule named `fog`"),
        ("killer 5 r1c7", "rule `killer 5 r1c7`: r1c7 lies outside the 6×6 grid"),
        ("killer", "rule `killer`: it takes at least 1 cell"),
        ("thermo r1c1-r2c3", "`r1c1-r2c3` does not fit"),
        ("sandwich 3 r1c1-r1c5", "it takes a whole row or column"),
        ("little-killer 3 r2c2-r3c3", "it takes a diagonal from edge to edge"),
        ("candidates 7 r1c1", "7 is no digit of this grid"),
        (
            "jigsaw 111111 222222 333333 444444 555555 666665",
            "the region of r5c1 has 7 cells, not 6",
        ),
        ("jigsaw abcdefghijklmnopqrstuvwxyz0123456789", "the region of r1c1 has 1 cells"),
    ] {
        let error = with(rule).unwrap_err();
        assert!(error.contains(message), "{error}");
    }
}

#[test]
fn peers_are_the_cells_that_cannot_hold_the_same_digit() {
    let jigsaw = "jigsaw 111211 222122 333444 333444 555666 555666";
    let groups = "killer r1c1 r3c3 r1c1;extra-region r2c2 r6c6;diagonal-up";
    for rules in [jigsaw, groups, "no-boxes;anti-king", "anti-knight", "disjoint;windoku"] {
        let puzzle = with(rules).unwrap();
        let clash = |cell: usize, other: usize| {
            let digits = Vec::from_iter((0..36).map(|at| u8::from(at == cell || at == other)));
            !puzzle.layout().allows(&digits)
        };
        for (cell, peers) in puzzle.layout().peers().into_iter().enumerate() {
            assert_eq!(
                peers,
                Vec::from_iter((0..36).filter(|&other| clash(cell, other))),
                "{rules}"
            );
        }
    }
}

#[test]
fn each_kind_of_rule_is_stated_once() {
    let stated = |rules: &str| with(rules).unwrap().layout().statements(&|rule| rule.statement(6));
    assert_eq!(
        stated("whisper r1c1 r2c1;white-dot r1c1 r1c2;whisper r3c1 r4c1;no-boxes"),
        [
            "There are no boxes.",
            "Digits joined by a white dot differ by 1.",
            "Neighbours on a whisper line differ by 3 or more.",
            "Not all possible white dots are shown."
        ]
    );
    assert_eq!(stated("killer 3 r1c1 r1c2;killer 7 r1c3 r1c4").len(), 1);
    assert!(!stated("xv 5 r1c1 r2c1;negative-xv").concat().contains("Not all"));
    assert!(stated("pair-table 1,2 r1c1 r1c2")[0].ends_with("are one of 1,2."));
    let unequal =
        (0..36).filter(|pair| pair % 7 != 0).map(|n| format!("{},{} ", n / 6 + 1, n % 6 + 1));
    let unequal = format!("pair-table {} r1c1 r1c2", String::from_iter(unequal));
    assert!(stated(&unequal)[0].ends_with("are none of 1,1 2,2 3,3 4,4 5,5 6,6."));
    assert!(stated("global-entropy")[0].contains("(1–2), a middle (3–4) and a high digit (5–6)"));
}
