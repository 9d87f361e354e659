//! Finds where a grid of cells lies in its sheet, although its outer rows or columns may be empty.

use std::collections::HashSet;
use std::ops::Range;

use ninefold::{Puzzle, Shape, Solver};

use super::error::Error;
use super::sheet::{Area, Cell, Sheet};

/// With more empty rows or columns than this at its edges, it is not taken for a grid.
const MOST_EMPTY_EDGES: usize = 3;

pub struct Placed {
    pub area: Area,
    /// Whether it could also lie elsewhere.
    pub is_guess: bool,
}

/// Whether `cell` could be one cell of a grid, rather than a title or a remark.
pub fn is_mark(cell: &Cell) -> bool {
    let text = cell.text.trim();
    text.chars().count() == 1 || (text.len() == 2 && text.parse::<u8>().is_ok())
}

/// `None` unless the sheet's marks make one grid. `shape` is that of `--box`.
pub fn place(sheet: &Sheet, shape: Option<Shape>) -> Result<Option<Placed>, Error> {
    let (marks, words): (Vec<_>, Vec<_>) = sheet.cells.iter().partition(|cell| is_mark(cell));
    let Some(filled) = Area::around(marks.iter().copied()) else { return Ok(None) };
    let Some(shape) = shape.or_else(|| smallest_shape(&marks, &filled)) else { return Ok(None) };
    let mut areas: Vec<Area> = Vec::new();
    for rows in spans(&filled.rows, shape.side()) {
        let columns = spans(&filled.columns, shape.side());
        areas.extend(columns.map(|columns| Area { rows: rows.clone(), columns }));
    }
    // Borders or colours on the empty cells show the grid as a person sees it.
    let formatted = sheet.formatted.as_ref().map(|formatted| formatted.joined(&filled));
    prefer(&mut areas, |area| Some(area) == formatted.as_ref());
    prefer(&mut areas, |area| !words.iter().any(|word| area.contains(word)));
    let is_guess = areas.len() > 1;
    prefer(&mut areas, |area| !repeats_in_a_box(&marks, area, shape));
    prefer(&mut areas, |area| has_one_solution(&marks, area, shape));
    prefer(&mut areas, |area| area.rows.start == 0 && area.columns.start == 0);
    match &areas[..] {
        [] => Ok(None),
        [area] => Ok(Some(Placed { area: area.clone(), is_guess })),
        [first, .., last] => Err(Error::Ambiguous(first.name(), last.name())),
    }
}

fn smallest_shape(marks: &[&Cell], filled: &Area) -> Option<Shape> {
    let symbols: HashSet<&str> = marks.iter().map(|mark| mark.text.trim()).collect();
    // A 9 shows that 8 rows and columns are not all.
    let digits = symbols.iter().filter_map(|text| text.parse().ok()).filter(|&digit| digit <= 9);
    let least = digits.fold(filled.rows.len().max(filled.columns.len()), usize::max);
    let shape = (least..=least + MOST_EMPTY_EDGES).find_map(|side| Shape::from_side(side).ok())?;
    // Several small grids have too few symbols to pass for a large one.
    (symbols.len() * 2 > shape.side()).then_some(shape)
}

/// The stretches of `side` rows or columns that cover those that are `filled`.
fn spans(filled: &Range<usize>, side: usize) -> impl Iterator<Item = Range<usize>> {
    let most_empty = (side / 4).min(MOST_EMPTY_EDGES);
    let fits = (side - most_empty..=side).contains(&filled.len());
    let starts = filled.end.saturating_sub(side)..=filled.start;
    starts.filter(move |_| fits).map(move |start| start..start + side)
}

/// Keeps the areas that pass `test`, unless none does.
fn prefer(areas: &mut Vec<Area>, test: impl Fn(&Area) -> bool) {
    if areas.len() > 1 && areas.iter().any(&test) {
        areas.retain(test);
    }
}

fn repeats_in_a_box(marks: &[&Cell], area: &Area, shape: Shape) -> bool {
    (1..=shape.side()).any(|number| {
        let mut seen = HashSet::new();
        let inside = marks.iter().filter(|mark| shape.box_of(area.index_of(mark)) == number);
        let mut symbols = inside.map(|mark| mark.text.trim());
        symbols
            .any(|text| text != "0" && text.contains(char::is_alphanumeric) && !seen.insert(text))
    })
}

/// Asked only of digits up to 9×9, where the answer comes at once.
fn has_one_solution(marks: &[&Cell], area: &Area, shape: Shape) -> bool {
    let mut digits = vec![0; shape.cell_count()];
    for mark in marks {
        digits[area.index_of(mark)] = mark.text.trim().parse().unwrap_or(0);
    }
    shape.side() <= Shape::CLASSIC.side()
        && Puzzle::new(shape, &digits).is_ok_and(|puzzle| Solver::new().count(&puzzle, 2) == Ok(1))
}
