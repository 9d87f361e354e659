//! The Rust API of release 0.2. `library`, `ports` and `vision` only have to compile.

#![expect(dead_code, non_snake_case, reason = "they never run, and name modules after types")]
#![expect(
    clippy::implied_bounds_in_impls,
    clippy::match_single_binding,
    clippy::needless_lifetimes,
    reason = "they spell out each trait, pattern and lifetime"
)]

mod library;
mod ports;
mod vision;

use ninefold::format::{Format, Reader, Writer};

#[test]
fn the_released_json_reads_and_writes_as_it_did() {
    let released = include_str!("../puzzles/written.jsonl");
    let writer = Writer::new(Format::Json);
    let mut written = Vec::new();
    for puzzle in Reader::new(released.as_bytes()).puzzles() {
        writer.append(&puzzle.unwrap(), &mut written).unwrap();
    }
    assert_eq!(String::from_utf8(written).unwrap(), released);
}
