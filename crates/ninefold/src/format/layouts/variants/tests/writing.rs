//! What is written reads back with the same solutions.

use rand::prelude::*;
use rand::rngs::ChaCha8Rng;

use super::*;
use crate::grid::rules::Kind;
use crate::{Cell, Grid, Shape};

const FORMATS: [Format; 4] = [Format::Json, Format::Fpuzzles, Format::SudokuPad, Format::Iss];

/// All 576 ways to fill a 4×4 by rows and columns alone.
fn latin_squares() -> Vec<Grid> {
    let mut squares = vec![Vec::new()];
    for cell in 0..16 {
        let longer = |square: &Vec<u8>| {
            let clashes = |digit| {
                (0..cell)
                    .any(|at| square[at] == digit && (at / 4 == cell / 4 || at % 4 == cell % 4))
            };
            Vec::from_iter(
                (1..=4)
                    .filter(|&digit| !clashes(digit))
                    .map(|digit| [&square[..], &[digit]].concat()),
            )
        };
        squares = squares.iter().flat_map(longer).collect();
    }
    squares.iter().map(|digits| Grid::new(Shape::new(2, 2).unwrap(), digits).unwrap()).collect()
}

/// `puzzle` with a rule of `kind`, found by trying numbers and cells until they fit.
fn with_random_rule(puzzle: &Puzzle, kind: Kind, rng: &mut ChaCha8Rng) -> Option<Puzzle> {
    (0..3000).find_map(|_| {
        let (mut place, is_straight) =
            ([1, 2].map(|_| rng.random_range(1..=4)), rng.random_bool(0.5));
        let mut step = [0; 2];
        let mut cells = Vec::new();
        for _ in 0..rng.random_range(0..=4) {
            cells.push(Cell::new(place[0] as u8, place[1] as u8));
            if !is_straight || step == [0; 2] {
                step = [1, 2].map(|_| rng.random_range(-1..=1));
            }
            place = [place[0] + step[0], place[1] + step[1]];
        }
        let count = *[0, 0, 1, 1, 1, 2, 3, 12].choose(rng)?;
        let numbers =
            Vec::from_iter((0..count).map(|_| rng.random_range(1..=if count > 1 { 4 } else { 5 })));
        let mut labels = Vec::from_iter((0..16).map(|cell| Some(cell / 4)));
        labels.swap(rng.random_range(0..16), rng.random_range(0..16));
        let rule = if kind == Kind::Jigsaw {
            Rule::jigsaw(labels)
        } else {
            Rule::new(kind, numbers, cells)
        };
        puzzle.clone().with_rules([rule]).ok()
    })
}

#[test]
fn every_kind_reads_back_with_its_solutions_or_is_refused_by_name() {
    let (squares, rng) = (latin_squares(), &mut ChaCha8Rng::seed_from_u64(17));
    let solutions =
        |puzzle: &Puzzle| Vec::from_iter(squares.iter().map(|grid| puzzle.is_solved_by(grid)));
    let empty: Puzzle = "................".parse().unwrap();
    let companions = [
        Kind::WhiteDot,
        Kind::BlackDot,
        Kind::Xv,
        Kind::NegativeBlackDot,
        Kind::Maximum,
        Kind::NoBoxes,
    ];
    let mut never_written = Vec::new();
    for &kind in Kind::ALL {
        let mut is_written = [false; 4];
        for round in 0..12 {
            let mut puzzle = with_random_rule(&empty, kind, rng).unwrap();
            if let Some(&other) = companions.get(round) {
                puzzle = with_random_rule(&puzzle, other, rng).unwrap();
            }
            let expected = solutions(&puzzle);
            for (format, is_written) in FORMATS.into_iter().zip(&mut is_written) {
                let context = format!("{format}: {}", described(&puzzle));
                match written(format, &puzzle) {
                    Ok(text) => {
                        let back =
                            text.parse().unwrap_or_else(|error| panic!("{context}: {error}"));
                        assert!(
                            back == puzzle || solutions(&back) == expected,
                            "{context}: {text}"
                        );
                        *is_written = true;
                    }
                    Err(error) => {
                        let names = |rule: &Rule| error.contains(&format!("`{}", rule.name()));
                        assert!(puzzle.rules().iter().any(names), "{context}: {error}");
                    }
                }
            }
        }
        let lacking =
            FORMATS.into_iter().zip(is_written).filter(|&(f, is)| !is && f != Format::SudokuPad);
        never_written.extend(lacking.map(|(format, _)| format!("{format} {}", kind.name())));
    }
    let lacking = "fpuzzles global-entropy, iss global-entropy, fpuzzles global-mod, iss global-mod, \
        fpuzzles sum, fpuzzles greater-than, fpuzzles pair-table, iss box-indexer, iss entropic, \
        fpuzzles numbered-room";
    assert_eq!(never_written.join(", "), lacking);
}

#[test]
fn other_sizes_and_boxes_read_back_unchanged() {
    let jigsaw = "jigsaw 11122 11222 33344 33444 55555";
    let cases = [
        (Shape::new(3, 2), "thermo r1c1-r1c3", &FORMATS[..]),
        (Shape::from_any_side(5), jigsaw, &FORMATS),
        (Shape::from_any_side(7), "anti-king", &FORMATS),
        (Shape::new(4, 4), "x-sum 40 r16c12-r1c12", &FORMATS),
        (Shape::new(3, 3), "entropic r1c1-r1c4", &FORMATS),
        (Shape::new(3, 3), "global-entropy", &[Format::Iss]),
        (Shape::new(3, 3), "global-mod", &[Format::Iss]),
    ];
    for (shape, rule, formats) in cases {
        let shape = shape.unwrap();
        let mut digits = vec![0; shape.cell_count()];
        digits[shape.cell_count() - 2] = shape.side() as u8;
        let puzzle =
            Puzzle::new(shape, &digits).unwrap().with_rules([rule.parse().unwrap()]).unwrap();
        for &format in formats {
            let text = written(format, &puzzle).unwrap();
            assert_eq!(read(&text.repeat(2)), vec![described(&puzzle); 2], "{format}");
        }
    }
}

#[test]
fn other_formats_refuse_a_variant_by_name() {
    let puzzle: Puzzle = ".AntiKnight".parse().unwrap();
    for &format in Format::ALL.iter().filter(|format| !FORMATS.contains(format)) {
        assert!(written(format, &puzzle).unwrap_err().contains("`anti-knight`"), "{format}");
    }
}
