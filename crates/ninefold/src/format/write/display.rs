//! Writing a grid as a line or with borders.

use std::fmt;

use crate::format::classic;
use crate::{Grid, Puzzle, Symbols};

/// Appends `grid` to `out` as one line of UTF-8 in `symbols`, without a line feed. With the grid's
/// own symbols it is the text that `Display` gives, made many times faster.
///
/// A blank is `.`, and a digit that has no symbol is `?`.
///
/// ```
/// use ninefold::{Puzzle, format};
///
/// let puzzle: Puzzle = "...3..4114..3...".parse()?;
/// let mut line = Vec::new();
/// format::write_line(puzzle.givens(), &"WORD".parse()?, &mut line);
/// assert_eq!(line, b"...R..DWWD..R...");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[inline(always)]
pub fn write_line(grid: &Grid, symbols: &Symbols, out: &mut Vec<u8>) {
    match (grid.as_classic(), symbols.alphabet()) {
        (Some(digits), Some(alphabet)) if alphabet.starts_with("123456789") => {
            classic::write(digits, out);
        }
        (_, Some(alphabet)) => write_characters(grid.digits(), alphabet, out),
        (_, None) => write_numbers(grid.digits(), out),
    }
}

fn write_characters(digits: &[u8], alphabet: &str, out: &mut Vec<u8>) {
    if alphabet.is_ascii() {
        out.extend(digits.iter().map(|&digit| match usize::from(digit).checked_sub(1) {
            Some(rank) => alphabet.as_bytes().get(rank).copied().unwrap_or(b'?'),
            None => b'.',
        }));
        return;
    }
    for &digit in digits {
        let rank = usize::from(digit).checked_sub(1);
        let symbol = rank.map_or('.', |rank| alphabet.chars().nth(rank).unwrap_or('?'));
        out.extend_from_slice(symbol.encode_utf8(&mut [0; 4]).as_bytes());
    }
}

fn write_numbers(digits: &[u8], out: &mut Vec<u8>) {
    for &digit in digits {
        match digit {
            0 => out.extend(b". "),
            1..10 => out.extend([b'0' + digit, b' ']),
            _ => out.extend([b'0' + digit / 10, b'0' + digit % 10, b' ']),
        }
    }
    out.pop();
}

/// One line in the grid's symbols, with `.` for a blank. `{:#}` gives rows with borders, which
/// also keep the shape of the boxes.
///
/// ```
/// let puzzle: ninefold::Puzzle = "...3..4114..3...".parse()?;
/// assert_eq!(
///     format!("{:#}", puzzle.givens()),
///     ". . | . 3\n. . | 4 1\n----+----\n1 4 | . .\n3 . | . ."
/// );
/// # Ok::<(), ninefold::format::ParseError>(())
/// ```
impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if f.alternate() {
            return write_rows(self, f);
        }
        let mut line = Vec::with_capacity(self.digits().len());
        write_line(self, self.symbols(), &mut line);
        f.pad(&String::from_utf8_lossy(&line))
    }
}

/// The givens, as a [`Grid`] displays them.
impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.givens().fmt(f)
    }
}

fn write_rows(grid: &Grid, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    let (shape, symbols) = (grid.shape(), grid.symbols());
    let width = if symbols.alphabet().is_none() && shape.side() > 9 { 2 } else { 1 };
    let box_rule = "-".repeat(shape.box_columns() * (width + 1) - 1);
    for (row, digits) in grid.rows().enumerate() {
        if row > 0 {
            writeln!(f)?;
            if row.is_multiple_of(shape.box_rows()) {
                writeln!(f, "{}", vec![&*box_rule; shape.box_rows()].join("-+-"))?;
            }
        }
        for (column, &digit) in digits.iter().enumerate() {
            let gap = match column {
                0 => "",
                _ if column.is_multiple_of(shape.box_columns()) => " | ",
                _ => " ",
            };
            write!(f, "{gap}{:>width$}", symbols.label(digit))?;
        }
    }
    Ok(())
}
