//! What is written reads back, or else a loss was reported.

use proptest::prelude::*;
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

use crate::format::layouts::has_punctuation;
use crate::format::{Format, Loss, Reader, Writer};
use crate::grid::{DigitSet, Puzzle, Shape, Symbols};
use crate::testing::{full_grid, seeded};

const BOXES: &[(usize, usize)] =
    &[(3, 3), (3, 3), (3, 3), (2, 2), (2, 3), (3, 2), (2, 4), (4, 3), (4, 4), (5, 5), (6, 6)];
const ALPHABETS: &[&str] = &[
    "123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ",
    "0123456789ABCDEF",
    "ABCDEFGHIJKLMNOPQRSTUVWXY",
    "987654321",
    "一二三四五六七八九",
    "=\"\\,+-@|x",
];

/// A puzzle of any density, with or without each thing that a player can add.
fn played(shape: Shape, rng: &mut ChaCha8Rng) -> Puzzle {
    let solution = full_grid(shape, rng);
    let part = |rng: &mut ChaCha8Rng, share: f64| -> Vec<u8> {
        solution.iter().map(|&digit| if rng.random_bool(share) { digit } else { 0 }).collect()
    };
    let share = [0.0, 0.02, 0.3, 0.3, 0.6, 1.0][rng.random_range(0..6)];
    let mut puzzle = Puzzle::new(shape, &part(rng, share)).unwrap();
    if rng.random_bool(0.3) {
        puzzle = puzzle.with_entries(&part(rng, 0.1)).unwrap();
    }
    if rng.random_bool(0.3) {
        let (side, extras) = (shape.side() as u8, rng.random_range(0..4));
        let mut marks = |&digit: &u8| -> DigitSet {
            let count = if rng.random_bool(0.8) { 1 + extras } else { 0 };
            (0..count).map(|step| (digit - 1 + step) % side + 1).collect()
        };
        let marks: Vec<_> = solution.iter().map(&mut marks).collect();
        puzzle = puzzle.with_pencil_marks(&marks).unwrap();
    }
    if rng.random_bool(0.2) {
        puzzle = puzzle.with_progress(&Puzzle::new(shape, &part(rng, 0.2)).unwrap()).unwrap();
    }
    let alphabet: Symbols = ALPHABETS[rng.random_range(0..ALPHABETS.len())].parse().unwrap();
    let symbols = match rng.random_range(0..6) {
        0 => Symbols::NUMBERS,
        1 | 2 => alphabet,
        _ => Symbols::default_for(shape),
    };
    puzzle.clone().with_symbols(symbols).unwrap_or(puzzle)
}

/// The losses that explain how `read` differs from `written`.
fn differences(written: &Puzzle, read: &Puzzle) -> Vec<Loss> {
    let digits = |grid: Option<&crate::Grid>| grid.map(|grid| grid.digits().to_vec());
    let progress = |puzzle: &Puzzle| puzzle.progress().map(|p| p.candidates().collect::<Vec<_>>());
    let narrowed = !written.candidates().eq(read.candidates());
    [
        (Loss::Boxes, written.shape() != read.shape()),
        (Loss::Entries, digits(written.entries()) != digits(read.entries())),
        (Loss::PencilMarks, narrowed),
        (Loss::LoneMark, written.filled().digits() != read.filled().digits()),
        (Loss::Progress, progress(written) != progress(read)),
    ]
    .into_iter()
    .filter_map(|(loss, differs)| differs.then_some(loss))
    .collect()
}

fn round_trip(format: Format, puzzle: &Puzzle, names_format: bool) -> Result<(), String> {
    let writer = Writer::new(format);
    let mut file = Vec::from(writer.header());
    let Ok(mut losses) = writer.append(puzzle, &mut file) else {
        let is_clean = puzzle.shape().side() != 9 && file == writer.header().as_bytes();
        return if is_clean { Ok(()) } else { Err(format!("{format} refused {puzzle}")) };
    };
    file.extend(writer.footer().as_bytes());
    let mut reader = Reader::new(&file[..]);
    if names_format {
        reader = reader.format(format);
    }
    if losses.contains(&Loss::Symbols) {
        // Symbols that pass for delimiters cannot be read at all, which was reported.
        if has_punctuation(puzzle.givens().symbols(), puzzle.shape().side()) {
            return Ok(());
        }
        // Rows with no digit above 4 pass for puzzles of their own, until the size is named too.
        if puzzle.shape().is_usual() {
            reader = reader.shape(puzzle.shape());
        }
        if losses.contains(&Loss::Alphabet) {
            reader = reader.symbols(Symbols::default_for(puzzle.shape()));
        } else {
            reader = reader.symbols(puzzle.givens().symbols().clone());
        }
    }
    let failure = |what: String| {
        let start: String = String::from_utf8_lossy(&file).chars().take(300).collect();
        format!("{format} {} (named: {names_format}): {what}\n{start}", puzzle.shape())
    };
    let read: Result<Vec<_>, _> = reader.puzzles().collect();
    let read = read.map_err(|error| failure(format!("{error}, with {losses:?}")))?;
    let [read] = &read[..] else { return Err(failure(format!("{} puzzles", read.len()))) };
    let found = differences(puzzle, read);
    losses.retain(|loss| !matches!(loss, Loss::Symbols | Loss::Alphabet));
    let is_exact = found.len() == losses.len() && found.iter().all(|loss| losses.contains(loss));
    if is_exact { Ok(()) } else { Err(failure(format!("lost {found:?}, told {losses:?}"))) }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn exactly_what_was_reported_is_lost(boxes in prop::sample::select(BOXES), seed: u64) {
        let shape = Shape::new(boxes.0, boxes.1).unwrap();
        let puzzle = played(shape, &mut ChaCha8Rng::seed_from_u64(seed));
        for &format in Format::ALL {
            for names_format in [false, true] {
                round_trip(format, &puzzle, names_format).map_err(TestCaseError::fail)?;
            }
        }
    }
}

#[test]
fn a_file_of_many_puzzles_reads_back_in_its_usual_symbols() {
    let rng = &mut ChaCha8Rng::seed_from_u64(1);
    for side in [4, 6, 9, 12, 16, 25, 36] {
        let shape = Shape::from_side(side).unwrap();
        let mut puzzle = || {
            let keep = |digit| if rng.random_bool(0.5) { digit } else { 0 };
            let full = full_grid(shape, &mut ChaCha8Rng::seed_from_u64(side as u64));
            Puzzle::new(shape, &full.into_iter().map(keep).collect::<Vec<_>>()).unwrap()
        };
        let puzzles: Vec<_> = (0..if side > 9 { 3 } else { 70 }).map(|_| puzzle()).collect();
        for &format in Format::ALL.iter().filter(|&&f| Writer::new(f).check(shape).is_ok()) {
            let writer = Writer::new(format);
            let mut file = Vec::from(writer.header());
            for puzzle in &puzzles {
                let losses = writer.append(puzzle, &mut file).unwrap();
                let is_renumbered = (format == Format::Solo || format.is_for_variants())
                    && losses == [Loss::Alphabet];
                assert!(losses.is_empty() || is_renumbered, "{format} {shape}: {losses:?}");
            }
            file.extend(writer.footer().as_bytes());
            let read: Result<Vec<_>, _> = Reader::new(&file[..]).puzzles().collect();
            let read = read.unwrap_or_else(|error| panic!("{format} {shape}: {error}"));
            assert_eq!(read.len(), puzzles.len(), "{format} {shape}");
            for (written, read) in puzzles.iter().zip(&read) {
                assert_eq!(differences(written, read), [], "{format} {shape}");
            }
        }
    }
}

#[test]
fn symbols_that_would_be_guessed_wrongly_are_a_loss() {
    let puzzle: Puzzle = "...3..4114..3...".parse().unwrap();
    let write = |format, alphabet: &str| {
        let (writer, mut text) = (Writer::new(format).symbols(alphabet.parse().unwrap()), vec![]);
        (writer.append(&puzzle, &mut text).unwrap(), String::from_utf8(text).unwrap())
    };
    assert_eq!(write(Format::Line, "4321").0, [Loss::Symbols]);
    assert_eq!(write(Format::Line, "ABCD").0, []);
    assert_eq!(write(Format::Json, "4321").0, []);
    assert_eq!(write(Format::Csv, "=+-@"), (vec![Loss::Alphabet], "...3..4114..3...\n".into()));
}
