//! Rows whose cells are words, or groups of characters, between spaces and borders.

use super::error::Cause;
use super::line::{Line, Mark, Row, is_border};
use super::text::Text;
use crate::Shape;

/// The words of a line, and for each border the number of words to its left.
fn split<'a>(text: &Text, content: &'a str) -> (Vec<&'a str>, Vec<usize>) {
    let (mut words, mut borders) = (Vec::new(), Vec::new());
    for part in content.split(|c| is_border(c) && !text.alphabet.contains(c)) {
        words.extend(part.split_whitespace());
        borders.push(words.len());
    }
    borders.pop();
    (words, borders)
}

/// The one cell that a word stands for: a character, a number or a doubled blank.
pub(super) fn single(word: &str) -> Option<Mark> {
    let mut characters = word.chars();
    match (characters.next()?, characters.next(), characters.next()) {
        (character, None, _) => Some(Mark::Character(character)),
        (blank @ ('.' | '_' | '-'), Some(twin), None) if blank == twin => {
            Some(Mark::Character(blank))
        }
        ('0'..='9', Some('0'..='9'), None) => word.parse().ok().map(Mark::Number),
        _ => None,
    }
}

/// Reads a word as the candidates of a cell, or as an entry such as `u5`, in a row of `side` cells.
pub(super) fn candidates(word: &str, side: usize) -> Option<Mark> {
    if let &[b'u' | b'U' | b'+', symbol] = word.as_bytes()
        && (symbol.is_ascii_digit()
            || (symbol.is_ascii_uppercase() && word.starts_with(['u', '+'])))
    {
        return Some(Mark::Entered(symbol.into()));
    }
    if side > 9 {
        let ascends = word.as_bytes().is_sorted_by(|a, b| a < b)
            && !(word.contains(char::is_uppercase) && word.contains(char::is_lowercase));
        let set = word.chars().try_fold(0, |set, c| Some(set | 1_u64 << c.to_digit(36)?))?;
        return (ascends && word.len() > 1).then_some(Mark::Written(set));
    }
    // Solvers flag cells with signs and letters, and put `-` before what they are about to remove.
    let mut set = 0_u64;
    for character in word.chars() {
        match character.to_digit(10) {
            Some(digit) if digit == 0 || digit as usize > side || set >> digit & 1 == 1 => {
                return None;
            }
            Some(digit) => set |= 1 << digit,
            None if character.is_ascii_alphabetic() || "*#@^+-()[]{}".contains(character) => {}
            None => return None,
        }
    }
    let letters = word.chars().filter(char::is_ascii_alphabetic).count();
    match set.count_ones() {
        _ if letters > 2 => None,
        0 => None,
        1 => char::from_digit(set.trailing_zeros(), 10).map(Mark::Character),
        _ => Some(Mark::Written(set)),
    }
}

/// Reads a row of a pencil-mark grid.
pub(super) fn pencil_row(text: &Text, content: &str) -> Option<Row> {
    let (words, borders) = split(text, content);
    let side = words.len();
    Shape::from_side(side).ok()?;
    let is_plain = |word: &&str| if side > 9 { single(word).is_some() } else { word.len() == 1 };
    // `c1 c2 c3` names columns, and `1234 3412 2143 4321` is a whole puzzle.
    let is_label = |word: &&str| word.starts_with(['c', 'C']) && side <= 9;
    let is_sorted = |word: &&str| word.starts_with('u') || word.as_bytes().is_sorted();
    if words.iter().all(is_plain)
        || words.iter().all(is_label)
        || (side < 9 && !words.iter().all(is_sorted))
    {
        return None;
    }
    let cell = |word: &&str| {
        let plain = || single(word).filter(|_| word.len() == 1 || side > 9);
        Some(text.cell(word, candidates(word, side).or_else(plain)?))
    };
    let cells: Vec<_> = words.iter().map(cell).collect::<Option<_>>()?;
    Some(Row { borders, ..text.row(cells, true) })
}

/// Reads each word as a cell, if the words allow it.
pub(super) fn spaced(text: &Text, content: &str) -> Option<Row> {
    let (words, borders) = split(text, content);
    let cells: Vec<_> =
        words.iter().map_while(|word| Some(text.cell(word, single(word)?))).collect();
    let complete = cells.len() == words.len() || cells.len() > Shape::MAX_SIDE;
    // `12 34 56` is a row of six: where numbers have two digits, rows are longer.
    let in_groups = words.len() <= 9 && words.iter().all(|word| word.chars().count() == 2);
    (complete && !in_groups).then(|| Row { borders, ..text.row(cells, true) })
}

/// Reads each character as a cell. The gaps between words are borders.
pub(super) fn grouped(text: &Text, content: &str, widest_row: usize) -> Line {
    let (words, _) = split(text, content);
    let mut row = text.row([], false);
    for word in &words {
        row.cells.extend(text.cells(word));
        row.borders.push(row.cells.len());
    }
    let (Some(&first), Some(last)) = (row.borders.first(), row.cells.last()) else {
        return Line::Rule;
    };
    let even = words.iter().all(|word| word.chars().count() == first);
    let is_long = row.cells.len() > widest_row;
    if !even && (is_long || last.column as usize > Shape::MAX_SIDE) {
        let gap = &content[text.offset(words[0]) - text.offset(content) + words[0].len()..];
        return Line::Whole(Err(text.error(gap, Cause::UnevenGroups)));
    }
    if is_long { Line::Whole(Ok(row)) } else { Line::Row(row) }
}
