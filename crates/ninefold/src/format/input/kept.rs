//! Keeps the lines that puzzles came from, with whatever else they hold.

use crate::Puzzle;
use crate::format::assemble::lines::Lines;
use crate::format::layouts::text;
use crate::format::line::classic;
use crate::format::model::batch::{Batch, Entry, Records};
use crate::format::model::error::ParseError;
use crate::format::model::options::Options;

/// Gives each entry of `batch`, which was read from `lines`, its line if that holds the whole puzzle
/// and no other. The object on a line of a JSON list counts too.
pub fn keep_lines(mut lines: Lines, is_json_lines: bool, options: &Options, batch: &mut Batch) {
    let mut records = Records { table: None, ..std::mem::take(&mut batch.records) };
    let mut line = &[][..];
    let places = Vec::from_iter(
        batch.entries().map(|entry| entry.map_or_else(ParseError::line, Entry::line)),
    );
    for (index, entry) in batch.entries().enumerate() {
        let is_shared = |other: usize| places.get(other) == Some(&places[index]);
        if let Ok(entry) = entry
            && !is_shared(index.wrapping_sub(1))
            && !is_shared(index + 1)
        {
            while lines.number < entry.line()
                && let Ok(Some(next)) = lines.next_within(usize::MAX - 1)
            {
                line = next;
            }
            let object = line.trim_ascii().strip_suffix(b",").unwrap_or(line.trim_ascii());
            let is_object = object.starts_with(b"{") && object.ends_with(b"}");
            if is_object
                && (is_json_lines
                    || serde_json::from_slice::<serde::de::IgnoredAny>(object).is_ok())
            {
                records.text.extend_from_slice(object);
            } else if classic::as_cells(line).is_some() || is_only(entry.puzzle(), line, options) {
                records.text.extend_from_slice(line);
            }
        }
        records.ends.push([records.text.len(); 2]);
    }
    batch.records = records;
}

/// Whether `line` by itself is read as `puzzle`. One in quotes may be a piece of a document.
fn is_only(puzzle: &Puzzle, line: &[u8], options: &Options) -> bool {
    let mut alone = Batch::new();
    text::assembler().read(&mut Lines::all(line), &mut options.clone(), &mut alone);
    let is_piece = matches!(line.trim_ascii_start().first(), Some(b'"' | b'<'));
    !is_piece && alone.len() == 1 && alone.puzzles().first() == Some(puzzle)
}
