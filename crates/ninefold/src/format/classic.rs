//! The short cut for the line that fills large files: 81 digits and dots.
//!
//! The loops have a fixed length and no branch, so that the compiler turns them into vector code.

use super::line::LINE_LIMIT;
use crate::grid::ClassicDigits;

const CELLS: usize = 81;

/// The cells of the line that starts `text`, and the text after that line, if it is a plain 9×9.
/// The general reader would make the same of it.
#[inline]
pub(super) fn split_line(text: &[u8]) -> Option<(&[u8; CELLS], &[u8])> {
    let (cells, after) = text.split_at_checked(CELLS)?;
    let cells = as_cells(cells)?;
    let line_end = match after.first()? {
        b'\n' | b'\r' => after,
        b' ' | b'\t' | b',' | b';' | b':' | b'#' => {
            let fields = memchr::memchr2(b'\n', b'\r', after)?;
            after.get(fields..).filter(|_| CELLS + fields < LINE_LIMIT)?
        }
        _ => return None,
    };
    match line_end {
        [b'\n', rest @ ..] | [b'\r', b'\n', rest @ ..] => Some((cells, rest)),
        _ => None,
    }
}

/// `text`, if it is 81 digits and dots.
#[inline]
pub(super) fn as_cells(text: &[u8]) -> Option<&[u8; CELLS]> {
    let cells: &[u8; CELLS] = text.try_into().ok()?;
    let is_cell = |byte: u8| byte.is_ascii_digit() | (byte == b'.');
    cells.iter().fold(true, |all, &byte| all & is_cell(byte)).then_some(cells)
}

/// The digits of cells that [`as_cells`] accepts.
#[inline]
pub(super) fn digits(cells: &[u8; CELLS]) -> ClassicDigits {
    // '.' comes before '0' in ASCII.
    std::array::from_fn(|cell| cells[cell].saturating_sub(b'0'))
}

/// Appends `digits` as `1-9` and dots.
#[inline]
pub(super) fn write(digits: &ClassicDigits, out: &mut Vec<u8>) {
    out.extend(digits.iter().map(|&digit| if digit == 0 { b'.' } else { b'0' + digit }));
}
