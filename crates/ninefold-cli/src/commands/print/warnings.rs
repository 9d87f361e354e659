//! What a publisher should know before the book goes to print.

use ninefold::Puzzle;
use ninefold::collection::repeats;
use ninefold::draw::Drawing;

use crate::terminal::{printable, say};
use crate::wording::counted;

/// More would bury the other warnings.
const MOST_REPEATS: usize = 10;

pub fn of_missing(characters: &[char]) {
    if !characters.is_empty() {
        say(format_args!(
            "warning: no font here can draw {}, so texts show ? for them and grids are printed \
             with numbers; --font FILE adds a font",
            printable(&String::from_iter(characters))
        ));
    }
}

/// `places` and `numbers` are those of the `puzzles`.
pub fn of_repeats(puzzles: &[Puzzle], places: &[String], numbers: &[u64]) {
    let repeats = repeats(puzzles);
    for &(repeat, first) in repeats.iter().take(MOST_REPEATS) {
        let is_same = puzzles[repeat] == puzzles[first];
        say(format_args!(
            "warning: {}: puzzle {} is {} puzzle {} ({})",
            places[repeat],
            numbers[repeat],
            if is_same { "the same as" } else { "equivalent to" },
            numbers[first],
            places[first],
        ));
    }
    if repeats.len() > MOST_REPEATS {
        let all = counted(repeats.len() as u64, "puzzle");
        say(format_args!(
            "warning: {all} repeat earlier ones; `ninefold dedupe` drops those up to 9×9"
        ));
    }
}

/// A grid alone has no sentence under it, and some rules have no figure.
pub fn of_unstated_rules(puzzle: &Puzzle) {
    if puzzle.variant_free().is_err() {
        let rules = printable(&Drawing::of(puzzle).statements.join(" "));
        say(format_args!("note: the picture does not state the rules, which are: {rules}"));
    }
}
