//! Rows in a frame, where only its place may tell which cell a digit is in.

use super::fields::row_of_fields;
use super::line::{Mark, Row, is_blank, is_border};
use super::text::Text;
use crate::Shape;

/// `content` without a label that stands outside a frame of boxes.
pub(super) fn without_label(content: &str) -> &str {
    let Some(at) = content.find(is_border) else { return content };
    let (label, framed) = (content[..at].trim(), content[at..].trim_end());
    let framed = framed.strip_suffix(label).unwrap_or(framed).trim_end();
    let mut boxes = framed.split(is_border).filter(|part| !part.is_empty());
    let is_label = (1..=2).contains(&label.len())
        && label.chars().all(|c| c.is_ascii_alphanumeric())
        && framed.ends_with(is_border)
        && (2..=5).contains(&boxes.clone().count())
        && boxes.all(|part| part.len() >= 5);
    if is_label { framed } else { content }
}

/// Reads a row whose blanks are spaces, or that has a border round every cell.
pub(super) fn row(text: &Text, content: &str) -> Option<Row> {
    let parts: Vec<&str> = content.split(is_border).collect();
    let [before, inner @ .., after] = &parts[..] else { return None };
    if inner.is_empty() || text.alphabet.contains(is_border) {
        return None;
    }
    let is_open = inner.len() == 1 || !before.trim().is_empty() || !after.trim().is_empty();
    let parts = if is_open { &parts[..] } else { inner };
    by_place(text, parts, is_open).or_else(|| by_cell(text, parts))
}

/// Boxes of one width, with a slot for each cell.
fn by_place(text: &Text, boxes: &[&str], is_open: bool) -> Option<Row> {
    let width = boxes.get(1)?.len();
    let (slots, first, step) = match width {
        3 if boxes.len() == 3 => (3, 0, 1),
        5.. if width % 2 == 1 && width / 2 <= 4.max(boxes.len() + 1) => (width / 2, 1, 2),
        _ => return None,
    };
    if boxes.len() > slots + 1 {
        return None;
    }
    let mut row = text.row([], true);
    for (index, part) in boxes.iter().enumerate() {
        let is_outer = is_open && (index == 0 || index + 1 == boxes.len());
        if !part.is_ascii() || (!is_outer && part.len() != width) {
            return None;
        }
        let start = row.cells.len();
        row.cells.resize(start + slots, text.cell(part, Mark::BLANK));
        for (at, character) in part.char_indices().filter(|&(_, c)| c != ' ') {
            // The first box of an open frame is measured from its right.
            let place = if index == 0 { (at + width).checked_sub(part.len())? } else { at };
            let place = place.checked_sub(first)?;
            if is_blank(character) || character == '0' || place % step != 0 {
                return None;
            }
            *row.cells.get_mut(start + place / step)? =
                text.cell(&part[at..], Mark::Character(character));
        }
        row.borders.push(row.cells.len());
    }
    Some(row)
}

fn by_cell(text: &Text, parts: &[&str]) -> Option<Row> {
    // `||` is one heavy border, but in a table without padding it is an empty cell.
    let is_padded = parts.iter().all(|part| part.is_empty() || part.contains(' '));
    let parts: Vec<&str> =
        parts.iter().copied().filter(|part| !(is_padded && part.is_empty())).collect();
    let fields: Vec<&str> = parts.iter().map(|part| part.trim()).collect();
    let is_group =
        |field: &&str| field.len() > 1 && !field.starts_with("**") && !field.contains(['r', 'R']);
    if fields.len() < Shape::MIN_SIDE
        || fields.len() > Shape::MAX_SIDE + 1
        || (fields.len() < 9 && fields.iter().any(is_group))
    {
        return None;
    }
    let mut row = row_of_fields(text, &fields)?;
    let labels = fields.len() - row.cells.len();
    let is_heavy = |part: &str| {
        let after = &text.plain[text.offset(part) + part.len()..];
        after.starts_with(['┃', '║']) || (is_padded && after.starts_with("||"))
    };
    let cells = parts[labels..].iter().zip(1..);
    row.borders = cells.filter(|(part, _)| is_heavy(part)).map(|(_, count)| count).collect();
    Some(row)
}
