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
    // ASCII has `./0123456789` in a row. Flipping the low bit puts the slash outside the range.
    let highest = cells.iter().fold(0, |highest, &byte| (byte ^ 1).wrapping_sub(b'/').max(highest));
    (highest <= b'9' - b'/').then_some(cells)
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
    let symbol = |digit: u8| if digit == 0 { b'.' } else { b'0' + digit };
    let text: [u8; CELLS] = std::array::from_fn(|cell| symbol(digits[cell]));
    out.extend_from_slice(&text);
}

#[test]
fn only_digits_and_dots_are_cells() {
    for (byte, cell) in (0..=u8::MAX).flat_map(|byte| [(byte, 0), (byte, 79), (byte, 80)]) {
        let mut text = [b'5'; CELLS];
        text[cell] = byte;
        assert_eq!(as_cells(&text).is_some(), byte == b'.' || byte.is_ascii_digit());
    }
}
