use super::outline::rings;
use super::*;
use crate::Shape;
use crate::grid::rules::tests::CLUES;

fn with(rules: &str) -> Puzzle {
    let empty = Puzzle::new(Shape::new(2, 3).unwrap(), &[0; 36]).unwrap();
    empty.with_rules(rules.split(';').map(|rule| rule.parse().unwrap())).unwrap()
}

fn of_rule(puzzle: &Puzzle, rule: usize) -> Vec<Figure> {
    Drawing::of(puzzle).figures.into_iter().filter(|figure| figure.rule == Some(rule)).collect()
}

fn texts(rules: &str) -> Vec<(String, Point)> {
    let text = |figure: Figure| match figure.form {
        Form::Text(text, _) => Some((text, figure.points[0])),
        _ => None,
    };
    Drawing::of(&with(rules)).figures.into_iter().filter_map(text).collect()
}

#[test]
fn an_outline_follows_bends_holes_and_pieces() {
    let bend = &rings(&[0, 4, 5], 4, 0.25)[0];
    assert_eq!(
        bend.corners,
        [[0.75, 0.25], [0.75, 1.25], [1.75, 1.25], [1.75, 1.75], [0.25, 1.75], [0.25, 0.25]]
    );
    let starts = |cells| Vec::from_iter(rings(cells, 4, 0.1).iter().map(|r| (r.cell, r.is_outer)));
    assert_eq!(starts(&[0, 1, 2, 4, 6, 8, 9, 10, 15]), [(0, true), (9, false), (15, true)]);
    assert_eq!(starts(&[3, 4]), [(3, true), (4, true)]);
}

#[test]
fn every_clue_is_drawn_within_the_margin_and_spoken_in_each_of_its_cells() {
    let odd_ones = ["arrow r1c1 r1c1", "between r1c1 r1c1", "whisper r6c6", "little-killer 1 r6c6"];
    for text in CLUES.iter().flatten().chain(&odd_ones) {
        let puzzle = with(text);
        let (rule, drawing, clues) = (&puzzle.rules()[0], Drawing::of(&puzzle), clues(&puzzle));
        assert_eq!(of_rule(&puzzle, 0).is_empty(), text.starts_with("negative"), "{text}");
        let room = -drawing.margin..=6.0 + drawing.margin;
        let mut numbers = drawing.figures.iter().flat_map(|figure| figure.points.concat());
        assert!(numbers.all(|number| room.contains(&number)), "{text}");
        assert!(rule.cells().iter().all(|cell| !clues[cell.index(puzzle.shape())].is_empty()));
        if let Some(look) = Looks::of(puzzle.layout()).look(rule.kind()) {
            assert!(drawing.statements[0].contains(&look), "{text}");
        }
    }
}

#[test]
fn kinds_of_line_differ_without_their_colours() {
    let names = "whisper renban palindrome region-sum entropic modular nabner zipper between \
                 lockout double-arrow thermo slow-thermo arrow";
    let lines = names.split(' ').map(|name| format!("{name} r1c1 r1c2 r1c3 r1c4;"));
    let puzzle = with(&(String::from_iter(lines) + "pair-table 1,2 r1c1 r1c2"));
    let mut seen = Vec::new();
    for rule in 0..puzzle.rules().len() {
        let grey = |figure: Figure| (figure.form, figure.width, figure.dashes);
        let look = Vec::from_iter(of_rule(&puzzle, rule).into_iter().map(grey));
        assert!(!seen.contains(&look), "{}", puzzle.rules()[rule]);
        seen.push(look);
    }
}

#[test]
fn lines_of_one_kind_with_other_numbers_are_marked() {
    let rules = "whisper r1c1 r1c2;whisper 2 r2c1 r2c2";
    assert_eq!(texts(rules), [("3".into(), [1.0, 0.5]), ("2".into(), [1.0, 1.5])]);
    assert_eq!(
        Drawing::of(&with(rules)).statements[1],
        "Neighbours on a whisper line (green, solid, marked 2) differ by 2 or more."
    );
    assert_eq!(texts("whisper r1c1 r1c2;whisper 3 r2c1 r2c2"), []);
}

#[test]
fn clues_that_want_one_place_stand_apart() {
    for rules in [
        "sandwich 5 r2c1-r2c6;x-sum 9 r2c1-r2c6",
        "sandwich 5 r2c1-r2c6;little-killer 9 r3c1-r6c4",
        "little-killer 5 r1c2-r5c6;little-killer 9 r1c4-r4c1",
        "little-killer 5 r1c4-r3c6;little-killer 9 r1c2-r2c1",
        "killer 3 r1c1 r1c2;killer 4 r1c1 r2c1",
    ] {
        let [(_, one), (_, other)] = texts(rules)[..] else { panic!("{rules}") };
        assert!(figure::distance(one, other) > 0.24, "{rules}");
    }
}

#[test]
fn the_pieces_of_a_cage_share_a_letter() {
    let texts = texts("killer 7 r1c1 r3c3").into_iter().map(|(text, _)| text);
    assert_eq!(Vec::from_iter(texts), ["7", "a", "a"]);
}

#[test]
fn a_cell_names_its_clues() {
    let clues =
        clues(&with("killer 15 r1c1-r1c3;thermo r1c1 r2c1;greater-than r1c3 r1c2;diagonal"));
    assert_eq!(clues[0], ["cage of 15, 3 cells", "thermo, bulb, on to r2c1", "falling diagonal"]);
    assert_eq!(clues[1], ["cage of 15, 3 cells from r1c1", "less than r1c3"]);
    assert_eq!(clues[6], ["thermo, cell 2 of 2"]);
}
