//! The game IDs of Solo, from Simon Tatham's Portable Puzzle Collection.

use crate::format::line::text::Text;
use crate::format::model::error::{Cause, ParseError};
use crate::format::model::mark::Mark;
use crate::format::model::row::{Row, Spacing};
use crate::grid::{Grid, Shape};

/// Solo refuses a game with more symbols.
pub const LARGEST_SIDE: usize = 31;
/// The most blanks that one letter stands for.
const LONGEST_RUN: usize = 26;

pub fn write(grid: &Grid) -> String {
    let mut id = format!("{}:", grid.shape());
    for run in grid.digits().chunk_by(|&one, &next| (one == 0) == (next == 0)) {
        if run[0] == 0 {
            id.extend(run.chunks(LONGEST_RUN).map(|run| char::from(b'a' - 1 + run.len() as u8)));
        } else {
            id += &run.iter().map(u8::to_string).collect::<Vec<_>>().join("_");
        }
    }
    id
}

/// Reads `3x3:a1f2…`, alone or at the end of a link. A letter is a run of blanks.
pub fn read(text: &Text) -> Option<Result<Row, ParseError>> {
    let word = text.plain.split_whitespace().next()?;
    let id = word.split_once(".html#").map_or(word, |(_, id)| id);
    let (parameters, description) = id.split_once([':', '#'])?;
    let (rows, rest) = split_number(parameters)?;
    let is_run = |c: char| c.is_ascii_lowercase() || c == '_';
    let is_seed = id[parameters.len()..].starts_with('#');
    if is_seed && rest.starts_with('j') {
        return Some(Err(text.error(id, Cause::Seed)));
    }
    let (columns, flags) = split_number(rest.strip_prefix('x')?)?;
    let shape = Shape::new(rows, columns).ok()?;
    if is_seed {
        return Some(Err(text.error(id, Cause::Seed)));
    }
    // A variant's ID that is in good order has been read before this.
    if flags.split('d').next().is_some_and(|flags| flags.contains(['x', 'k', 'j'])) {
        return Some(Err(text.error(id, Cause::Variant("this Solo ID is damaged".into()))));
    }
    description.contains(is_run).then(|| cells(text, description, shape))
}

fn cells(text: &Text, description: &str, shape: Shape) -> Result<Row, ParseError> {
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
    Ok(Row { shape: Some(shape), ..Row::new(cells, Spacing::Spaces) })
}

fn split_number(text: &str) -> Option<(usize, &str)> {
    let rest = text.trim_start_matches(|c: char| c.is_ascii_digit());
    Some((text[..text.len() - rest.len()].parse().ok()?, rest))
}
