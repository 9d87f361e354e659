//! The one-line formats of other programs: Solo's game IDs and HoDoKu's library lines.

use super::error::{Cause, ParseError};
use super::line::{Mark, Row};
use super::text::Text;
use super::whole;
use crate::{DigitSet, Shape};

/// Reads `3x3:a1f2…`, alone or at the end of a link. A letter is a run of blanks.
pub(super) fn solo(text: &Text) -> Option<Result<Row, ParseError>> {
    let word = text.plain.split_whitespace().next()?;
    let id = word.split_once(".html#").map_or(word, |(_, id)| id);
    let (parameters, description) = id.split_once([':', '#'])?;
    let (rows, rest) = split_number(parameters)?;
    let is_run = |c: char| c.is_ascii_lowercase() || c == '_';
    if rest.starts_with('j') && description.contains(is_run) {
        return Some(Err(text.error(id, Cause::Variant(format!("{rows}j"), "jigsaw"))));
    }
    let (columns, flags) = split_number(rest.strip_prefix('x')?)?;
    let shape = Shape::new(rows, columns).ok()?;
    for (flag, name) in [('x', "diagonal (X)"), ('k', "killer"), ('j', "jigsaw")] {
        if flags.split('d').next().is_some_and(|flags| flags.contains(flag)) {
            let cause = Cause::Variant(format!("{rows}x{columns}{flag}"), name);
            return Some(Err(text.error(id, cause)));
        }
    }
    if id[parameters.len()..].starts_with('#') {
        return Some(Err(text.error(id, Cause::Seed)));
    }
    description.contains(is_run).then(|| solo_cells(text, description, shape))
}

fn solo_cells(text: &Text, description: &str, shape: Shape) -> Result<Row, ParseError> {
    let (mut cells, mut rest) = (Vec::new(), description);
    while let Some(character) = rest.chars().next() {
        if let Some((number, after)) = split_number(rest) {
            cells.push(text.cell(rest, Mark::number(number)));
            rest = after;
            continue;
        }
        let blanks = match character {
            '_' => 0,
            'a'..='z' => usize::from(character as u8 - b'a') + 1,
            _ => return Err(text.error(rest, Cause::Foreign(character))),
        };
        cells.extend(std::iter::repeat_n(text.cell(rest, Mark::BLANK), blanks));
        rest = &rest[1..];
    }
    if cells.len() != shape.cell_count() {
        return Err(text.error(rest, Cause::StatedSize { found: cells.len(), side: shape.side() }));
    }
    Ok(Row { shape: Some(shape), ..text.row(cells, true) })
}

fn split_number(text: &str) -> Option<(usize, &str)> {
    let rest = text.trim_start_matches(|c: char| c.is_ascii_digit());
    Some((text[..text.len() - rest.len()].parse().ok()?, rest))
}

/// Reads `:technique:digits:grid:deleted candidates:…`.
pub(super) fn hodoku(text: &Text) -> Option<Result<Row, ParseError>> {
    let mut fields = text.plain.trim().strip_prefix(':')?.split(':').skip(2);
    let grid = fields.next().filter(|grid| grid.len() > 40)?;
    let mut row = whole::row_of(text, grid);
    if row.cells.len() != 81 {
        return Some(Err(row.error_at_end(Cause::StatedSize { found: row.cells.len(), side: 9 })));
    }
    for deleted in fields.next().unwrap_or("").split_whitespace() {
        let &[digit @ b'1'..=b'9', r @ b'1'..=b'9', c @ b'1'..=b'9'] = deleted.as_bytes() else {
            return Some(Err(text.error(deleted, Cause::DeletedCandidate)));
        };
        let index = usize::from(r - b'1') * 9 + usize::from(c - b'1');
        let mark = &mut row.cells[index].mark;
        let before = match *mark {
            Mark::Remaining(digits) => digits,
            Mark::Character('.' | '0') => (1..=9).collect(),
            _ => continue,
        };
        let after: DigitSet = before.iter().filter(|&kept| kept != digit - b'0').collect();
        if after.is_empty() {
            let cause = Cause::NoCandidate { row: index / 9 + 1, column: index % 9 + 1 };
            return Some(Err(text.error(deleted, cause)));
        }
        *mark = Mark::Remaining(after);
    }
    Some(Ok(row))
}
