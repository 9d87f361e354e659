//! Finds the puzzle in a line that may also hold an id, a link, a rating or a solution.

use super::error::{Cause, ParseError};
use super::line::{Mark, Row, is_blank, is_border};
use super::text::Text;

/// The puzzle in `content`, if some run of characters is longer than `widest_row`.
pub(super) fn find(
    text: &Text,
    content: &str,
    widest_row: usize,
) -> Option<Result<Row, ParseError>> {
    let is_link = content.contains("://") || content.contains("?") && content.contains('=');
    let separates = |c: char| {
        let punctuation = matches!(
            c,
            ',' | ';'
                | ':'
                | '"'
                | '\''
                | '`'
                | '='
                | '&'
                | '/'
                | '#'
                | '('
                | ')'
                | '['
                | ']'
                | '<'
                | '>'
        );
        (punctuation || c.is_whitespace() || is_border(c) || (is_link && c == '?'))
            && !text.alphabet.contains(c)
    };
    let words: Vec<&str> = content.split(separates).filter(|word| !word.is_empty()).collect();
    if let Some(groups) = groups(&words) {
        return Some(Ok(text.row(groups.iter().flat_map(|group| text.cells(group)), false)));
    }
    let mut long: Vec<&str> =
        words.iter().copied().filter(|word| is_long(word, widest_row, text.alphabet)).collect();
    if long.iter().any(|word| !is_hash(word)) {
        long.retain(|word| !is_hash(word));
    }
    if let Some(puzzle) = long.iter().find(|word| has_blanks(word)) {
        return Some(Ok(row_of(text, puzzle)));
    }
    if let Some(number) = words.iter().find(|word| is_scientific(word)) {
        return Some(Err(text.error(number, Cause::Scientific)));
    }
    // A solution does not stand in for the remains of its puzzle.
    let full = long.first()?;
    let is_remnant = |word: &&&str| {
        word.bytes().all(|byte| byte.is_ascii_digit() || byte == b'.')
            && (word.matches('.').count() > 2 || (word.len() > 13 && word.contains('0')))
    };
    Some(Ok(row_of(text, words.iter().find(is_remnant).unwrap_or(full))))
}

/// A cell for each character of `word`, which is not empty. `+5` is a player's entry.
pub(super) fn row_of(text: &Text, word: &str) -> Row {
    let mut row = text.row(text.cells(word), false);
    let entries = word.matches('+').count();
    if entries > 0 && row.cells.len() == 81 + entries && !text.alphabet.contains('+') {
        row.cells.dedup_by(|next, plus| match (plus.mark, next.mark) {
            (Mark::Character('+'), Mark::Character(digit @ '1'..='9')) => {
                plus.mark = Mark::Entered(digit);
                true
            }
            _ => false,
        });
    }
    row
}

/// The nine rows or three bands of a 9×9, side by side.
fn groups<'a, 'b>(words: &'a [&'b str]) -> Option<&'a [&'b str]> {
    let is_cells = |word: &str| word.chars().all(|c| c.is_ascii_digit() || is_blank(c));
    let is_candidates = |word: &&str| word.as_bytes().is_sorted_by(|a, b| a < b);
    words.chunk_by(|a, b| a.len() == b.len() && is_cells(a) && is_cells(b)).find(|run| {
        matches!((run.len(), run[0].len()), (9, 9) | (3, 27))
            && !run.iter().all(is_candidates)
            && !run.iter().all(|word| is_stroke(word))
    })
}

fn is_stroke(word: &str) -> bool {
    word.chars().all(|c| matches!(c, '-' | '*' | '_' | '~' | '+'))
}

fn is_long(word: &str, widest_row: usize, alphabet: &str) -> bool {
    if word.len() <= widest_row {
        return false;
    }
    let length = word.chars().count();
    let count =
        |is: fn(char) -> bool| word.chars().filter(|&c| is(c) && !alphabet.contains(c)).count();
    let small_letters = count(|c| c.is_lowercase() && c != 'x');
    length > widest_row
        && count(|c| !c.is_ascii() && c.is_alphabetic()) * 2 < length
        && (small_letters * 2 < length || length >= 72)
        && (!is_stroke(word) || matches!(length, 81 | 256))
}

/// Whether `word` looks like a checksum or a UUID.
fn is_hash(word: &str) -> bool {
    word.len() <= 64
        && word.chars().all(|c| c.is_ascii_hexdigit() || c == '-')
        && word.contains(|c: char| c.is_ascii_alphabetic())
}

/// `0` and `X` are symbols of larger grids, where they occur once in each row.
fn has_blanks(word: &str) -> bool {
    let as_symbols = if word.len() >= 256 { word.len().isqrt() } else { 0 };
    word.chars().filter(|&c| is_blank(c) || c == '0').count() > as_symbols
}

/// Whether `word` is what a spreadsheet makes of a long run of digits, such as `1.00001E+79`.
pub(super) fn is_scientific(word: &str) -> bool {
    word.split_once(['E', 'e']).is_some_and(|(mantissa, exponent)| {
        mantissa.parse::<f64>().is_ok()
            && exponent.starts_with('+')
            && exponent.parse::<u16>().is_ok_and(|exponent| exponent >= 11)
    })
}

/// 81 digits and spaces, where the space is the blank.
pub(super) fn with_space_blanks(text: &Text, content: &str) -> Option<Row> {
    let (cells, rest) = content.split_at_checked(81)?;
    let fits = cells.bytes().all(|byte| matches!(byte, b' ' | b'1'..=b'9'))
        && cells.contains(' ')
        && (rest.is_empty() || rest.starts_with([',', ';', '\t']));
    fits.then(|| {
        let mut row = text.row(text.cells(cells), false);
        for cell in row.cells.iter_mut().filter(|cell| cell.mark == Mark::Character(' ')) {
            cell.mark = Mark::BLANK;
        }
        row
    })
}

/// The first gap of such a line that has lost the spaces at its ends, and so its cells' places.
pub(super) fn first_gap_if_trimmed(content: &str) -> Option<&str> {
    let content = content.trim();
    let fits = (50..81).contains(&content.len())
        && content.bytes().all(|byte| matches!(byte, b' ' | b'1'..=b'9'))
        && content.contains("     ")
        && content.split_whitespace().count() > 9;
    content.find(' ').filter(|_| fits).map(|gap| &content[gap..])
}
