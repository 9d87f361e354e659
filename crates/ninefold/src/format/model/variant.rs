//! The words that name a rule beyond the classic ones.

use crate::grid::rules::{HAS_VARIANTS, Kind};

const VARIANTS: [&str; 17] = [
    "killer",
    "cage",
    "jigsaw",
    "irregular",
    "diagonal",
    "windoku",
    "thermo",
    "arrow",
    "kropki",
    "sandwich",
    "whisper",
    "renban",
    "palindrome",
    "knight",
    "antiking",
    "consecutive",
    "disjoint",
];

/// The rule that a word of `text` names, as in `Killer Sudoku`, `killerCages` or `antiknight`.
pub fn variant_in(text: &str) -> Option<&'static str> {
    let named = |word: &str| {
        let stem = ["anti", "non", "little", "is", "has"]
            .iter()
            .find_map(|prefix| word.strip_prefix(prefix));
        let is_start = |variant: &&str| {
            [Some(word), stem].into_iter().flatten().any(|word| word.starts_with(variant))
        };
        VARIANTS.into_iter().find(is_start)
    };
    let text = text.to_ascii_lowercase();
    let words = Vec::from_iter(
        text.split(|c: char| !c.is_ascii_alphabetic()).filter(|word| !word.is_empty()),
    );
    let phrase = words.windows(2).chain(words.chunks(1)).find_map(|phrase| match phrase {
        ["sudoku", "x"] | ["x", "sudoku"] | ["sudokux" | "xsudoku"] => Some("Sudoku X"),
        ["hyper" | "hypersudoku"] => Some("hyper"),
        _ => None,
    });
    // The givens of a classic puzzle may have diagonal symmetry.
    let found = words.iter().copied().find_map(named).or(phrase).or_else(|| first_listed(&text));
    found.filter(|&variant| variant != "diagonal" || !text.contains("symmetr"))
}

/// The first rule of the list that the command puts under a drawn grid, such as `Rules: 9 × xv.`
fn first_listed(text: &str) -> Option<&'static str> {
    let list = text.trim_start().strip_prefix("rules:").filter(|_| HAS_VARIANTS)?;
    let mut words = list.split(|c: char| !c.is_ascii_alphabetic() && c != '-');
    let first = words.find(|word| !word.is_empty())?;
    Kind::ALL.iter().map(|kind| kind.name()).find(|&name| name == first)
}
