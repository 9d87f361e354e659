//! Finds a whole puzzle in a line that may also hold an id, a link, a rating or a solution.

use super::text::Text;
use super::{Line, prose};
use crate::format::model::decimal::decimal;
use crate::format::model::error::Cause;
use crate::format::model::mark::{Mark, is_blank, is_border, is_figure};
use crate::format::model::row::{Cell, Row, Spacing};
use crate::grid::Shape;

/// The widest row that is written without spaces, unless a longer alphabet is named.
const WIDEST_UNSPACED_ROW: usize = 25;
/// A run of small letters is a word, unless it is nearly as long as a 9×9.
const LONGEST_WORD: usize = 71;
/// Fewer digits beside a full grid are an id or a count, and no remains of its puzzle.
pub const SHORTEST_REMAINS: usize = 14;
/// The cells of a 4×4, which is no longer than a row or a word may be.
const SMALL: usize = 16;

pub fn widest_row(text: &Text) -> usize {
    // The margin lets a row with a cell too many stay in its grid.
    (text.alphabet.chars().count() + 2).clamp(WIDEST_UNSPACED_ROW, Shape::MAX_SIDE)
}

fn split<'a>(text: &Text, content: &'a str) -> Vec<&'a str> {
    let is_link = content.contains("://") || content.contains('?') && content.contains('=');
    let separates = |c: char| {
        !c.is_ascii_alphanumeric()
            && (",;:\"'`=&/#()[]{}<>\\".contains(c)
                || c.is_whitespace()
                || is_border(c)
                || (is_link && c == '?'))
            && text.is_free(c)
    };
    content.split(separates).filter(|word| !word.is_empty()).collect()
}

/// The short cut for a line that is one long run of letters, digits and dots.
pub fn bare(line: &[u8], number: u64) -> Option<Line> {
    let is_bare = line.len() > LONGEST_WORD
        && line.iter().all(|&byte| byte.is_ascii_alphanumeric() || byte == b'.');
    let cell =
        |(&byte, column)| Cell { mark: Mark::Character(char::from(byte)), line: number, column };
    (is_bare && line.len().isqrt().pow(2) == line.len())
        .then(|| Line::whole(Ok(Row::new(line.iter().zip(1..).map(cell), Spacing::None))))
}

/// A puzzle that is a run of characters longer than any row.
pub fn among_fields(text: &Text, content: &str) -> Option<Line> {
    let words = split(text, content);
    if let Some(groups) = groups(&words) {
        let cells = groups.iter().flat_map(|group| text.cells(group));
        return Some(Line::whole(Ok(Row::new(cells, Spacing::None))));
    }
    let mut long: Vec<&str> = words.iter().copied().filter(|word| is_long(text, word)).collect();
    if long.iter().any(|word| !is_hash(word)) {
        long.retain(|word| !is_hash(word));
    }
    let unsolved = long.iter().find(|word| has_blanks(word));
    if let Some(number) =
        words.iter().find(|word| is_scientific(word)).filter(|_| unsolved.is_none())
    {
        return Some(Line::whole(Err(text.error(number, Cause::Scientific))));
    }
    // A solution does not stand in for the remains of its puzzle.
    let is_remains = |word: &&&str| {
        word.bytes().all(|byte| byte.is_ascii_digit() || byte == b'.')
            && (word.matches('.').count() > 2
                || (word.len() >= SHORTEST_REMAINS && word.contains('0')))
    };
    let full = long.first()?;
    Some(chosen(text, unsolved.or_else(|| words.iter().find(is_remains)).unwrap_or(full), &long))
}

/// The line of `puzzle`, which is one of the `grids` on it.
fn chosen(text: &Text, puzzle: &str, grids: &[&str]) -> Line {
    let others = grids.iter().filter(|grid| grid.as_ptr() != puzzle.as_ptr());
    Line::Whole(Ok(row_of(text, puzzle)), others.map(|grid| row_of(text, grid)).collect())
}

/// A 4×4 with other fields.
pub fn small_among_fields(text: &Text, content: &str) -> Option<Line> {
    let words = split(text, content);
    let is_small = |word: &&str| word.chars().count() == SMALL && !prose::is_prose(text, word);
    let small: Vec<&str> = words.iter().copied().filter(is_small).collect();
    // Sixteen of them are the rows of a 16×16.
    if words.len() == 1 || small.len() == SMALL || content.contains(is_border) {
        return None;
    }
    Some(chosen(text, small.iter().find(|word| has_blanks(word)).or(small.first())?, &small))
}

/// A 4×4 in a sentence or a string, where only its own digits count.
pub fn small_among_words(text: &Text, content: &str) -> Option<Line> {
    let is_small =
        |word: &&str| word.len() == SMALL && word.bytes().all(|byte| b".01234".contains(&byte));
    let words = split(text, content).into_iter();
    let word = words
        .flat_map(|word| [word, word.strip_suffix(['.', '?', '!']).unwrap_or("")])
        .find(is_small)?;
    Some(Line::whole(Ok(row_of(text, word))))
}

/// A cell for each character of `word`, which is not empty. `+5` is a player's entry.
pub fn row_of(text: &Text, word: &str) -> Row {
    let mut row = Row::new(text.cells(word), Spacing::None);
    let entries = word.matches('+').count();
    if entries > 0 && row.width() == 81 + entries && text.is_free('+') {
        row.cells.dedup_by(|next, plus| match (plus.mark, next.mark) {
            (Mark::Character('+'), Mark::Character(digit @ '1'..='9')) => {
                plus.mark = Mark::Entered(digit);
                true
            }
            _ => false,
        });
    }
    // A sentence may end right after a puzzle whose blank is not the dot.
    if row.width() == 82 && word.find(['.', '!', '?']) == Some(81) && word.contains('0') {
        row.cells.pop();
    }
    row
}

/// The nine rows or three bands of a 9×9, side by side.
fn groups<'a, 'b>(words: &'a [&'b str]) -> Option<&'a [&'b str]> {
    let is_cells = |word: &str| word.chars().all(is_figure);
    let is_candidates = |word: &&str| word.as_bytes().is_sorted_by(|a, b| a < b);
    words.chunk_by(|a, b| a.len() == b.len() && is_cells(a) && is_cells(b)).find(|run| {
        matches!((run.len(), run[0].len()), (9, 9) | (3, 27))
            && !run.iter().all(is_candidates)
            && !run.iter().all(|word| is_stroke(word))
    })
}

pub fn is_stroke(word: &str) -> bool {
    word.chars().all(|c| matches!(c, '-' | '*' | '_' | '~' | '+'))
}

fn is_long(text: &Text, word: &str) -> bool {
    if word.len() <= WIDEST_UNSPACED_ROW {
        return false;
    }
    let length = word.chars().count();
    let count = |is: fn(char) -> bool| word.chars().filter(|&c| is(c) && text.is_free(c)).count();
    length > widest_row(text)
        && count(|c| !c.is_ascii() && (c.is_alphabetic() || c == char::REPLACEMENT_CHARACTER)) * 2
            < length
        && (count(|c| c.is_lowercase() && c != 'x') * 2 < length || length > LONGEST_WORD)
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
pub fn is_scientific(word: &str) -> bool {
    word.split_once(['E', 'e']).is_some_and(|(mantissa, exponent)| {
        decimal(&mantissa.replace(',', ".")).is_some()
            && exponent.starts_with('+')
            && exponent.parse::<u16>().is_ok_and(|exponent| exponent >= 11)
    })
}

/// 81 digits and spaces, where the space is the blank. A line that has lost the spaces at its ends
/// has lost its cells' places too.
pub fn space_blanks(text: &Text, content: &str) -> Option<Line> {
    let fits = |cells: &str| cells.bytes().all(|byte| matches!(byte, b' ' | b'1'..=b'9'));
    if let Some((cells, rest)) = content.split_at_checked(81)
        && fits(cells)
        && cells.contains(' ')
        && (rest.is_empty() || rest.starts_with([',', ';', '\t']))
    {
        let mut row = Row::new(text.cells(cells), Spacing::None);
        let spaces = row.cells.iter_mut().filter(|cell| cell.mark == Mark::Character(' '));
        spaces.for_each(|cell| cell.mark = Mark::BLANK);
        return Some(Line::whole(Ok(row)));
    }
    let cells = content.trim();
    let is_trimmed = (50..81).contains(&cells.len())
        && fits(cells)
        && cells.contains("     ")
        && cells.split_whitespace().count() > 9;
    let gap = cells.find(' ').filter(|_| is_trimmed)?;
    Some(Line::whole(Err(text.error(&cells[gap..], Cause::UnevenGroups))))
}
