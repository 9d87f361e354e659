//! Sets that the user brings.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};

use crate::board::Board;

pub fn read(path: &Path) -> Result<Vec<Board>> {
    let read = || parse(&String::from_utf8_lossy(&fs::read(path)?));
    read().with_context(|| format!("cannot read {}", path.display()))
}

/// Takes the first field of each line, and skips empty lines and `#` comments.
fn parse(text: &str) -> Result<Vec<Board>> {
    let mut boards = Vec::new();
    for (number, line) in (1_u64..).zip(text.trim_start_matches('\u{feff}').lines().map(str::trim))
    {
        if !line.is_empty() && !line.starts_with('#') {
            let board = line.split([' ', '\t', ',', ':', ';', '#']).next().and_then(Board::parse);
            boards.push(board.with_context(|| {
                format!("line {number} does not begin with 81 digits and dots")
            })?);
        }
    }
    ensure!(!boards.is_empty(), "it holds no puzzle");
    Ok(boards)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn comments_and_trailing_fields_are_skipped() {
        let boards =
            parse(&format!("# credit\n\n{} 83\r\n{},x", ".".repeat(81), "0".repeat(81))).unwrap();
        assert_eq!(boards, [Board([b'.'; 81]); 2]);
    }

    #[test]
    fn no_line_is_dropped_in_silence() {
        assert!(parse("# credit\n123\n").unwrap_err().to_string().starts_with("line 2 "));
        assert!(parse("# credit\n").is_err());
    }
}
