//! Workbooks, .xlsx and .ods. Each sheet becomes CSV, which is read as an input of its own.

mod archive;
mod error;
mod grid;
mod ods;
mod sheet;
mod xlsx;

use std::io;

use ninefold::Puzzle;

use super::content::Content;
use crate::options::Reading;
use archive::Kind;
pub use archive::MAGIC;
pub use error::FILE_LIMIT;
use error::{Budget, Error};
use sheet::{Area, Sheet};

/// The cells of a 4×4.
const SHORTEST_PUZZLE: usize = 16;

/// The contents in order, each with the name of its sheet. `None` if the zip archive in `bytes` is
/// no workbook.
pub fn read(bytes: &[u8], reading: &Reading) -> io::Result<Option<Vec<(String, Content)>>> {
    let sheets = match archive::open(bytes)? {
        Some((Kind::Xlsx, _)) => xlsx::sheets(bytes)?,
        Some((Kind::Ods, mut archive)) => ods::sheets(bytes, &mut archive)?,
        None => return Ok(None),
    };
    if sheets.iter().all(|sheet| sheet.cells.is_empty()) {
        return Err(Error::Empty.into());
    }
    let mut budget = Budget::default();
    let converted: Vec<_> = sheets
        .into_iter()
        .map(|sheet| (convert(&sheet, reading, &mut budget), sheet.name))
        .collect();
    let any_has_puzzle =
        converted.iter().any(|(sheet, _)| sheet.as_ref().map_or(true, |sheet| sheet.has_puzzle));
    let mut contents = Vec::new();
    for (sheet, name) in converted {
        let mut add = |content| contents.push((name.clone(), content));
        match sheet {
            Err(error) => add(Content::Failure(error.into())),
            Ok(sheet) if !sheet.has_puzzle && (any_has_puzzle || sheet.csv.is_empty()) => {
                add(Content::Note("no puzzle found, so this sheet is left out".into()));
            }
            Ok(Converted { csv, note, .. }) => {
                if let Some(note) = note {
                    add(Content::Note(note));
                }
                add(Content::Text(csv));
            }
        }
    }
    Ok(Some(contents))
}

#[derive(Default)]
struct Converted {
    csv: Vec<u8>,
    /// A damaged puzzle counts, so that it is reported rather than left out.
    has_puzzle: bool,
    note: Option<String>,
}

fn convert(sheet: &Sheet, reading: &Reading, budget: &mut Budget) -> Result<Converted, Error> {
    let Some(used) = Area::around(sheet.cells.iter()) else { return Ok(Converted::default()) };
    // A table keeps its empty first columns, so that `solve --to csv` moves nothing. A single
    // column is a plain list.
    let left = if used.columns.len() == 1 { used.columns.start } else { 0 };
    let table = Area { columns: left..used.columns.end, ..used };
    let with_puzzle = |csv| Converted { csv, has_puzzle: true, note: None };
    if sheet.has_long_number || sheet.cells.iter().any(|cell| looks_like_puzzle(&cell.text)) {
        return sheet.csv(&table, None, budget).map(with_puzzle);
    }
    if let Some(grid::Placed { area, is_guess }) = grid::place(sheet, reading.shape)? {
        let note = is_guess.then(|| {
            format!(
                "the grid has empty rows or columns at its edge, and was taken to be {}; a . in \
                 its empty corner cells says which",
                area.name()
            )
        });
        return Ok(Converted { note, ..with_puzzle(sheet.csv(&area, Some("."), budget)?) });
    }
    if let Some(area) = area_of_grids(sheet) {
        return sheet.csv(&area, Some(""), budget).map(with_puzzle);
    }
    let csv = sheet.csv(&table, None, budget)?;
    let has_puzzle = reading.reader(&csv[..]).puzzles().any(|puzzle| puzzle.is_ok());
    Ok(Converted { csv, has_puzzle, note: None })
}

/// Whether one cell's `text` is a whole puzzle, or nearly one.
fn looks_like_puzzle(text: &str) -> bool {
    let cells = text.bytes().filter(|&byte| byte.is_ascii_digit() || byte == b'.').count();
    (cells >= SHORTEST_PUZZLE && cells * 10 >= text.len() * 9)
        || (text.len() >= SHORTEST_PUZZLE && text.parse::<Puzzle>().is_ok())
}

/// Where the marks are, if the sheet holds little else: several grids, or one that is misshapen.
fn area_of_grids(sheet: &Sheet) -> Option<Area> {
    let marks = sheet.cells.iter().filter(|cell| grid::is_mark(cell));
    let (count, area) = (marks.clone().count(), Area::around(marks)?);
    let is_broad = area.rows.len().min(area.columns.len()) >= SHORTEST_PUZZLE.isqrt();
    (is_broad && count >= SHORTEST_PUZZLE && count * 5 >= sheet.cells.len() * 4).then_some(area)
}
