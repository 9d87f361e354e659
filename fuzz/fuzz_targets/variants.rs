//! Any link or string gives a puzzle or an error that is safe to print, and what is written reads
//! back. An input that starts with `{` is packed first, so that the readers of JSON are reached.
//! From the project's root:
//!
//! ```sh
//! mkdir -p fuzz/corpus/variants
//! cargo fuzz run -s none variants fuzz/corpus/variants fuzz/seeds/variants -- -max_total_time=600 -timeout=10
//! ```
#![no_main]

use ninefold::Puzzle;
use ninefold::format::{Format, Reader, Writer};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut text = String::from_utf8_lossy(bytes).into_owned();
    if text.starts_with('{') {
        text = format!("https://sudokupad.app/scl{}", lz_str::compress_to_base64(&text));
    }
    for read in Reader::new(text.as_bytes()).puzzles() {
        match read {
            Ok(puzzle) => write(&puzzle),
            Err(error) => assert!(!error.to_string().contains(char::is_control), "{error:?}"),
        }
    }
});

fn write(puzzle: &Puzzle) {
    for format in [Format::Json, Format::Fpuzzles, Format::Iss] {
        let mut text = Vec::new();
        if Writer::new(format).append(puzzle, &mut text).is_ok() {
            let text = String::from_utf8(text).unwrap();
            let back: Puzzle = text.parse().unwrap_or_else(|error| panic!("{text}: {error}"));
            assert_eq!(back.shape().side(), puzzle.shape().side());
        }
    }
}
