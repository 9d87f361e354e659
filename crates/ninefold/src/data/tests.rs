use proptest::prelude::*;
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::*;
use crate::grid::DigitSet;
use crate::testing::seeded;

const LINE: &str = "...3..4114..3...";
const GIVENS: [u8; 16] = [0, 0, 0, 3, 0, 0, 4, 1, 1, 4, 0, 0, 3, 0, 0, 0];

fn read(json: &str) -> Result<Puzzle, String> {
    let data: PuzzleData = serde_json::from_str(json).map_err(|error| error.to_string())?;
    data.to_puzzle(None).map_err(|error| error.to_string())
}

fn text(data: &impl Serialize) -> String {
    serde_json::to_string(data).unwrap()
}

/// A random puzzle with entries and pencil marks or without, and the same one with progress.
fn played(shape: Shape, alphabet: &str, seed: u64) -> (Puzzle, Puzzle) {
    let rng = &mut ChaCha8Rng::seed_from_u64(seed);
    let mut digits = |share: f64| -> Vec<u8> {
        let digit = |_| rng.random_range(1..=shape.side() as u8) * u8::from(rng.random_bool(share));
        (0..shape.cell_count()).map(digit).collect()
    };
    let mut bare = Puzzle::new(shape, &digits(0.3)).unwrap();
    if let Ok(other) = symbols(alphabet).and_then(|symbols| bare.clone().with_symbols(symbols)) {
        bare = other;
    }
    let mut play = |bits: u64| {
        let (entered, marked) = ((bits & 1) as f64 * 0.3, (bits >> 1 & 1) as f64 * 0.5);
        let cells = digits(entered).into_iter().zip(bare.givens().digits());
        let entries: Vec<u8> = cells.map(|(entry, &given)| entry * u8::from(given == 0)).collect();
        let pairs = digits(marked).into_iter().zip(digits(marked));
        let marks: Vec<DigitSet> =
            pairs.map(|pair| DigitSet::from_iter([pair.0, pair.1])).collect();
        bare.clone().with_entries(&entries).unwrap().with_pencil_marks(&marks).unwrap()
    };
    let puzzle = play(seed);
    (puzzle.clone(), puzzle.with_progress(&play(seed >> 2)).unwrap())
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn both_spellings_read_back(
        (rows, columns) in (2..=6_usize, 2..=6_usize),
        alphabet in prop::sample::select(&[
            "", "numbers", "WORDLE", "aAbBcCdDe", "\"\\,|0_-*1", "一二三四五六七八九", "987654321",
            "123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ@",
        ]),
        seed: u64,
    ) {
        let (puzzle, with_progress) = played(Shape::new(rows, columns).unwrap(), alphabet, seed);
        let line = PuzzleData::line(&puzzle, puzzle.givens().symbols());
        for (data, puzzle) in [(line, &puzzle), (PuzzleData::digits(&with_progress), &with_progress)] {
            let back = read(&text(&data)).unwrap();
            prop_assert_eq!(&back, puzzle);
            // Equal puzzles may differ in their symbols.
            prop_assert_eq!(PuzzleData::digits(&back), PuzzleData::digits(puzzle));
        }
    }
}

#[test]
fn each_spelling_has_its_keys_in_its_order() {
    let plain = Puzzle::new(Shape::new(2, 2).unwrap(), &GIVENS).unwrap();
    assert_eq!(
        text(&PuzzleData::line(&plain, &Symbols::DIGITS)),
        r#"{"puzzle":"...3..4114..3..."}"#
    );

    let first = |digit: u8| [&[digit][..], &[0; 35]].concat();
    let mut marks = [DigitSet::default(); 36];
    marks[1] = DigitSet::from_iter([1, 2]);
    let tall = Puzzle::new(Shape::new(3, 2).unwrap(), &[0; 36]).unwrap();
    let tall = tall.with_entries(&first(3)).unwrap().with_pencil_marks(&marks).unwrap();
    let (dots, zeros) = (".".repeat(35), ",0".repeat(35));
    let marks = format!(r#""pencil_marks":[[],[1,2]{}]"#, ",[]".repeat(34));
    assert_eq!(
        text(&PuzzleData::line(&tall, &Symbols::LETTERS)),
        format!(
            r#"{{"puzzle":".{dots}","box":"3x2","symbols":"ABCDEF","entries":"C{dots}",{marks}}}"#
        )
    );
    assert_eq!(
        text(&PuzzleData::digits(&tall)),
        format!(
            r#"{{"box":[3,2],"symbols":"123456","givens":[0{zeros}],"entries":[3{zeros}],{marks}}}"#
        )
    );
}

#[test]
fn spellings_mix() {
    let mut marks = vec![json!([]); 16];
    marks[1] = json!([1, 2]);
    let marks_in_rows: Vec<_> = marks.chunks(4).collect();
    let mut entries = [0; 16];
    entries[0] = 4;
    let in_rows: Vec<_> = entries.chunks(4).collect();
    let objects = [
        json!({"givens": GIVENS, "entries": entries, "pencil_marks": marks}),
        json!({"puzzle": LINE, "box": [2, 2], "entries": in_rows, "pencilMarks": marks}),
        json!({"puzzle": GIVENS, "box": "2×2", "entries": "4000 0000 0000 0000", "pencilMarks": marks_in_rows}),
        json!({"givens": "...R..DWWD..R...", "symbols": "WORD", "entries": "d...............", "pencil_marks": marks, "progress": null}),
    ];
    let puzzles = objects.map(|object| read(&object.to_string()).unwrap());
    assert_eq!(puzzles[0].entries().unwrap().digits(), entries);
    assert_eq!(puzzles[0].pencil_marks().unwrap()[1].len(), 2);
    assert!(puzzles.iter().all(|puzzle| *puzzle == puzzles[0]));
}

#[test]
fn errors_name_the_key_and_the_cause() {
    let mut marks = vec![json!([]); 16];
    marks[1] = json!([0]);
    for (key, value, message) in [
        ("puzzle", json!("123"), "puzzle: 3 cells do not make a square grid"),
        ("givens", json!([-1]), "givens: invalid value: integer `-1`, expected a digit"),
        ("box", json!("two"), "box: expected the rows and columns of a box"),
        ("box", json!([2, 2, 2]), "box: invalid length 3"),
        ("box", json!([1, 4]), "box: boxes of 1×4 make no grid"),
        ("symbols", json!("ABCA"), "symbols: the symbol 'A' occurs twice"),
        ("entries", json!(".x"), "entries: r1c2 holds \"x\""),
        ("entries", json!([[0, 0], [0]]), "entries: expected all cells in one list, or 4 rows"),
        ("pencilMarks", json!(marks), "pencil_marks: r1c2 has the pencil mark 0"),
        ("progress", json!("...1............"), "progress: r1c4 is a given"),
        ("progress", json!({"givens": [0]}), "progress: givens: a 4×4 grid has 16 cells, not 1"),
    ] {
        let mut object = json!({"puzzle": LINE});
        object[key] = value;
        let error = read(&object.to_string()).unwrap_err();
        assert!(error.starts_with(message), "{error}");
    }
}

#[test]
fn details_read_their_keys_and_no_others() {
    // Other programs keep prose under `rules`, so that key takes any value.
    for key in Details::KEYS.iter().filter(|&&key| key != "rules") {
        let value = if key.starts_with("unread") { json!(1) } else { json!(true) };
        let error = serde_json::from_value::<Details>(json!({*key: value})).unwrap_err();
        assert!(error.to_string().starts_with(&format!("{key}: invalid type")), "{error}");
    }
    let object = json!({"givens": true, "box": [3, 2], "symbols": "numbers"});
    let details: Details = serde_json::from_value(object).unwrap();
    assert_eq!(details.shape().unwrap(), Shape::new(3, 2).ok());
    assert_eq!(details.symbols().unwrap().unwrap().alphabet(), None);
}

#[test]
fn unknown_keys_count_only_if_they_hold_something() {
    let progress = json!({"puzzle": LINE, "diagonal": true});
    let object = json!({"puzzle": LINE, "cages": [1], "rules": [], "x": {}, "progress": progress});
    let data: PuzzleData = serde_json::from_value(object).unwrap();
    assert_eq!(Vec::from_iter(data.unknown_keys()), ["cages", "diagonal"]);
}

#[test]
fn it_flattens_into_a_larger_object() {
    #[derive(Serialize, Deserialize)]
    struct Answer {
        #[serde(flatten)]
        puzzle: PuzzleData,
        status: Value,
    }
    let json = r#"{"puzzle":"...R..DWWD..R...","symbols":"WORD","status":"unique"}"#;
    assert_eq!(text(&serde_json::from_str::<Answer>(json).unwrap()), json);
}
