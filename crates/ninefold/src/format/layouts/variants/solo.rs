//! Solo's IDs of killer, jigsaw and diagonal puzzles: `PARAMETERS:GIVENS[,REGIONS][,CAGES,TOTALS]`.

use super::draft::{Draft, groups};
use super::fault::Fault;
use super::killers::pieces;
use crate::grid::rules::Kind;
use crate::grid::{Cell, Shape};

pub fn read(id: &str) -> Result<Draft, Fault> {
    let (parameters, description) = id.split_once(':').ok_or(Fault::CutShort)?;
    let (rows, rest) = split_number(parameters);
    let (columns, flags) = match rest.strip_prefix('x').map(split_number) {
        Some((Some(columns), flags)) => (Some(columns), flags),
        _ => (None, rest),
    };
    let (rows, is_jigsaw) = (rows.unwrap_or(0), flags.contains('j'));
    let mut draft = if is_jigsaw {
        Draft::of_side(rows * columns.unwrap_or(1))?
    } else {
        Draft::new(Shape::new(rows, columns.unwrap_or(rows))?)
    };
    let (shape, mut parts) = (draft.shape, description.trim_end_matches('.').split(','));
    let mut part = || parts.next().ok_or(Fault::CutShort);
    for (index, digit) in numbers(part()?, shape)?.into_iter().enumerate() {
        if digit != 0 {
            draft.give(Cell::at(index, shape), digit)?;
        }
    }
    if is_jigsaw {
        draft.set_regions(walled(part()?, shape.side())?);
    }
    if flags.contains('x') {
        draft.add_global(Kind::Diagonal);
    }
    if flags.contains('k') {
        let (cages, totals) = (walled(part()?, shape.side())?, numbers(part()?, shape)?);
        draft.add_cages(groups(&cages, shape), &totals)?;
    }
    Ok(draft)
}

fn split_number(text: &str) -> (Option<usize>, &str) {
    let rest = text.trim_start_matches(|c: char| c.is_ascii_digit());
    (text[..text.len() - rest.len()].parse::<u16>().ok().map(usize::from), rest)
}

/// A number for each cell. A letter is a run of zeros, and `_` sets numbers apart.
fn numbers(mut text: &str, shape: Shape) -> Result<Vec<i32>, Fault> {
    let mut numbers = Vec::with_capacity(shape.cell_count());
    while let Some(&first) = text.as_bytes().first() {
        if let (Some(number), rest) = split_number(text) {
            numbers.push(number as i32);
            text = rest;
            continue;
        }
        match first {
            b'_' => {}
            b'a'..=b'z' => numbers.resize(numbers.len() + usize::from(first - b'a') + 1, 0),
            _ => return Err(Fault::expected("a number or a small letter", text)),
        }
        text = &text[1..];
    }
    Fault::count(numbers.len(), shape.cell_count())?;
    Ok(numbers)
}

/// The piece of each cell. A letter is a run of open edges and then a wall, and `_` a wall alone.
fn walled(text: &str, side: usize) -> Result<Vec<Option<i32>>, Fault> {
    let across = side * (side - 1);
    let edges = |longest_run: usize| {
        let mut is_open = Vec::with_capacity(2 * across + 1);
        for byte in text.bytes() {
            let run = match byte {
                b'_' => 0,
                b'a'..=b'y' => usize::from(byte - b'a') + 1,
                b'z' => longest_run,
                _ => return Err(Fault::expected("walls in small letters and `_`", text)),
            };
            is_open.resize(is_open.len() + run, true);
            is_open.extend((byte != b'z').then_some(false));
        }
        match Fault::count(is_open.len(), 2 * across + 1) {
            Err(Fault::TooManyCells(_)) => Err(Fault::expected("the walls of one grid", text)),
            counted => counted.map(|()| is_open),
        }
    };
    // Versions of Solo disagree on the length of `z`.
    let is_open = edges(25).or_else(|fault| edges(26).or(Err(fault)))?;
    let open = (0..2 * across).filter(|&edge| is_open[edge]).map(|edge| {
        let (line, place) = (edge % across / (side - 1), edge % across % (side - 1));
        let (cell, step) =
            if edge < across { (line * side + place, 1) } else { (place * side + line, side) };
        [cell, cell + step]
    });
    Ok(pieces(side * side, open))
}
