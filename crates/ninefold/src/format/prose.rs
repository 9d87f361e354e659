//! Tells words from cells, and what a title says about the grid below it.

use super::line::{is_blank, is_border};

/// What a title calls its grid.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Role {
    #[default]
    Unstated,
    Puzzle,
    Progress,
    Solution,
}

impl Role {
    /// The role of a short title or column name. A sentence that mentions a solution names none.
    pub fn of(title: &str) -> Self {
        let title = title.to_lowercase();
        let words: Vec<&str> =
            title.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty()).collect();
        let has = |names: &str| names.split(' ').any(|name| words.contains(&name));
        if words.len() > 3 || title.contains('?') || has("no one unique multiple with without") {
            Self::Unstated
        } else if has("solution solutions solved answer answers lösung solución") {
            Self::Solution
        } else if has("state progress current") {
            Self::Progress
        } else if has("puzzle puzzles quiz quizzes question problem sudoku board grid original") {
            Self::Puzzle
        } else {
            Self::Unstated
        }
    }
}

/// Whether `text` is what the command prints in the place of a grid.
pub(super) fn is_verdict(text: &str) -> bool {
    matches!(text.trim(), "invalid" | "unsolvable" | "timeout" | "multiple")
}

/// Whether `text` is words. Whatever may be a damaged row or puzzle is not.
pub(super) fn is_prose(text: &str, alphabet: &str) -> bool {
    let is_named = |c: char| alphabet.chars().any(|symbol| symbol.eq_ignore_ascii_case(&c));
    let is_letter = |c: char| c.is_alphabetic() && !is_blank(c) && !is_named(c);
    let words = text.split(|c: char| c.is_whitespace() || is_border(c));
    let lengths: Vec<usize> =
        words.clone().map(|word| word.chars().count()).filter(|&length| length > 0).collect();
    let cells: usize = lengths.iter().sum();
    let letters: Vec<char> = text.chars().filter(|&c| is_letter(c)).collect();
    if cells < 3 || is_date(text.trim()) || is_header(text) {
        return true;
    }
    let figures = text.chars().filter(|&c| c.is_ascii_digit() || c == '.').count();
    let has_word = words.clone().any(|word| word.chars().any(is_letter) && word.len() > 1);
    if !has_word || (figures >= 14 && figures > letters.len() * 2) {
        return false;
    }
    let even = lengths.iter().all(|&length| length == lengths[0]);
    let one_case = letters.iter().all(char::is_ascii_uppercase)
        || letters.iter().all(char::is_ascii_lowercase);
    if letters.len() == 1 && figures >= 6 {
        return false;
    }
    if !even || !one_case {
        return true;
    }
    let distinct = letters.iter().fold(0_u128, |seen, &c| seen | 1 << (c as u8)).count_ones();
    let repeats = distinct as usize != letters.len();
    let blanks = text.chars().filter(|&c| is_blank(c) || c == '0').count();
    if cells > 9 {
        return repeats && blanks * 8 < cells && distinct < 12;
    }
    let in_reach = letters.iter().all(|&c| (b'A'..b'A' + cells as u8).contains(&(c as u8)));
    letters.len() * 2 >= cells && (repeats || !in_reach)
}

/// Whether `text` is nothing but names of columns, one of them the puzzle's.
fn is_header(text: &str) -> bool {
    let mut names = text.split([',', ';', '\t']);
    names.clone().all(|name| name.len() < 36 && !name.starts_with(|c: char| c.is_ascii_digit()))
        && names.any(|name| Role::of(name) == Role::Puzzle)
}

fn is_date(text: &str) -> bool {
    matches!(text.as_bytes(), [b'2', b'0', _, _, b'-', b'0' | b'1', _, b'-', b'0'..=b'3', _])
}

/// Whether `word` names a row, as `r3`, `**R3**` and `Row 3` do.
pub(super) fn is_row_label(word: &str) -> bool {
    let word = word.trim_matches([' ', '*', '"']);
    let name = word.trim_end_matches(|c: char| c.is_ascii_digit());
    name.len() < word.len()
        && ["r", "row"]
            .iter()
            .any(|row| name.trim_end_matches([' ', '_']).eq_ignore_ascii_case(row))
}
