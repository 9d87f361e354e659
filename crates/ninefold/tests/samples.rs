//! Files as people save and paste them, and the same files damaged.

use std::fs;
use std::io::{self, Read};
use std::path::Path;

use ninefold::Puzzle;
use ninefold::format::Reader;
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

/// For each file in `refuse/`: its number of good puzzles, and parts of its error.
const REFUSALS: &[(&str, usize, &[&str])] = &[
    ("bad_line_in_middle", 4, &["line 3,", "78 cells"]),
    ("binary", 0, &["PNG", "scan it as a picture"]),
    ("cells_80", 0, &["line 1,", "80 cells", "81"]),
    ("csv_scientific", 0, &["line 2,", "scientific", "spreadsheet"]),
    ("empty", 0, &["no puzzle found", "empty"]),
    ("letter_O", 0, &["line 1, column 32", "r4c5", "digit 0"]),
    ("only_comments", 0, &["no puzzle found", "all 3 lines"]),
    ("pencil_729_wrong_slot", 0, &["line 1, column 28", "r1c4", "slot"]),
    ("ragged_row", 0, &["line 5,", "row 5 has 8 cells"]),
    ("size16_0_and_G", 0, &["line 3, column 10", "line 1, column 16", "0-F or 1-G"]),
    ("size7_no_boxes", 0, &["7×7", "sizes are"]),
    ("truncated_last_grid", 1, &["Grid 02", "6 of 9 rows"]),
    ("value_10_in_9x9", 0, &["r5c6 is 10", "1-9"]),
];

/// The name and the bytes of each sample in `folder`.
fn samples(folder: &str) -> Vec<(String, Vec<u8>)> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/formats").join(folder);
    let mut samples: Vec<_> = fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().path())
        .filter(|path| path.extension().is_some_and(|end| end != "expected" && end != "why"))
        .map(|path| (path.file_stem().unwrap().to_str().unwrap().into(), fs::read(&path).unwrap()))
        .collect();
    assert!(!samples.is_empty());
    samples.sort();
    samples
}

fn read(source: impl Read) -> Vec<Result<String, String>> {
    let line = |puzzle: Puzzle| {
        let symbol = |&digit: &u8| char::from_digit(digit.into(), 36).unwrap_or('?');
        let line: String = puzzle.filled().digits().iter().map(symbol).collect();
        line.to_uppercase().replace('0', ".")
    };
    Reader::new(source).puzzles().map(|read| read.map(line).map_err(|e| e.to_string())).collect()
}

/// Gives at most so many bytes to one read.
struct Trickle<'a>(&'a [u8], usize);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = buffer.len().min(self.1);
        self.0.read(&mut buffer[..length])
    }
}

#[test]
fn every_sample_gives_its_puzzles_however_it_arrives() {
    let mut wrong = Vec::new();
    for (name, bytes) in samples("read") {
        let path = format!("{}/tests/formats/read/{name}.expected", env!("CARGO_MANIFEST_DIR"));
        let expected = fs::read_to_string(path).unwrap();
        let expected: Vec<_> = expected.lines().map(|line| Ok(line.to_owned())).collect();
        let mut readings = [usize::MAX, 1, 7].map(|most| read(Trickle(&bytes, most))).into_iter();
        if let Some(found) = readings.find(|found| *found != expected) {
            wrong.push(format!("{name}: {:?}", found.iter().find(|read| read.is_err())));
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn every_broken_sample_gives_its_error() {
    let mut wrong = Vec::new();
    for (name, bytes) in samples("refuse") {
        let &(_, good, parts) = REFUSALS.iter().find(|refusal| refusal.0 == name).unwrap();
        let (puzzles, errors): (Vec<_>, Vec<_>) =
            read(&bytes[..]).into_iter().partition(Result::is_ok);
        let is_named =
            matches!(errors.first(), Some(Err(e)) if parts.iter().all(|p| e.contains(p)));
        if puzzles.len() != good || !is_named {
            wrong.push(format!("{name}: {} puzzles, {errors:?}", puzzles.len()));
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn damaged_samples_give_puzzles_or_printable_errors() {
    const NOISE: &[u8] = b"[]{}()<>\"'\\,;:=#%/|+-._ \t\r\n019AGx\0\x1b\xc3\xff";
    let mut rng = ChaCha8Rng::seed_from_u64(9);
    for (name, sample) in [samples("read"), samples("refuse")].concat() {
        for _ in 0..100 {
            let mut bytes = sample.clone();
            for _ in 0..rng.random_range(1..5) {
                let start = rng.random_range(0..=bytes.len());
                let end = (start + rng.random_range(0..40)).min(bytes.len());
                match rng.random_range(0..8) {
                    0 => bytes.truncate(start),
                    1 => drop(bytes.drain(start..end)),
                    2 => drop(bytes.splice(start..start, bytes[start..end].to_vec())),
                    _ => bytes.insert(start, NOISE[rng.random_range(0..NOISE.len())]),
                }
            }
            let results = read(&bytes[..]);
            let text = String::from_utf8_lossy(&bytes);
            assert!(!results.is_empty(), "{name} gives nothing as {text:?}");
            let parsed = text.parse::<Puzzle>().err().map(|error| error.to_string());
            for error in results.into_iter().filter_map(Result::err).chain(parsed) {
                assert!(!error.contains(char::is_control), "{name} gives {error:?}");
            }
        }
    }
}
