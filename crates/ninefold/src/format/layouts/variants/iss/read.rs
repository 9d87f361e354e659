//! Reads an ISS string that has no white space.

use super::{GLOBALS, KEY_ALPHABET, LINES, NUMBERED, OUTSIDE, diagonal};
use crate::format::layouts::variants::draft::{Draft, are_adjacent, pair_table};
use crate::format::layouts::variants::fault::Fault;
use crate::grid::rules::{Kind, MAX_CELLS};
use crate::grid::{Cell, Rule};

pub fn read(text: &str) -> Result<Draft, Fault> {
    let items = Vec::from_iter(text.split('.').filter(|item| !item.is_empty()));
    let mut shapes = items.iter().filter_map(|item| item.strip_prefix("Shape~"));
    let shape = shapes.next().unwrap_or("9x9");
    if let Some(other) = shapes.find(|&other| other != shape) {
        return Err(Fault::expected("the same shape again", other));
    }
    let mut draft = Draft::of_side(side(shape)?)?;
    let (mut arguments, mut maps) = (Vec::new(), Vec::new());
    for item in &items {
        draft.check_room()?;
        arguments.clear();
        arguments.extend(item.split('~'));
        match arguments[..] {
            ["Shape", _, ..] | ["NoBoxes"] => {}
            ["Jigsaw", map] | ["Jigsaw", _, map] => maps.push(regions(map, draft.side())?),
            _ => add(&mut draft, arguments[0], &arguments[1..])?,
        }
    }
    add_regions(&mut draft, &maps, items.contains(&"NoBoxes"));
    Ok(draft)
}

fn side(shape: &str) -> Result<usize, Fault> {
    let (size, digits) = shape.split_once('~').unwrap_or((shape, ""));
    let (rows, columns) = size.split_once('x').ok_or_else(|| Fault::expected("a size", size))?;
    if rows != columns {
        return Err(Fault::Unsupported("a grid that is not square"));
    }
    if !digits.is_empty() && digits.trim_start_matches("1-") != rows {
        return Err(Fault::Unsupported("a `Shape` with other digits or units"));
    }
    rows.parse().map_err(|_| Fault::expected("a size", size))
}

/// The region of each cell. One label may be that of all the cells that lie in none.
fn regions(map: &str, side: usize) -> Result<Vec<Option<i32>>, Fault> {
    Fault::count(map.len(), side * side)?;
    let mut sizes = [0; 256];
    map.bytes().for_each(|label| sizes[usize::from(label)] += 1);
    if sizes.iter().filter(|&&size| size != 0 && size != side).count() > 1 {
        return Err(Fault::expected("regions of equal size", map));
    }
    let region = |label: u8| (sizes[usize::from(label)] == side).then_some(i32::from(label));
    Ok(map.bytes().map(region).collect())
}

/// A `Jigsaw` replaces the boxes only together with `NoBoxes`.
fn add_regions(draft: &mut Draft, mut maps: &[Vec<Option<i32>>], has_no_boxes: bool) {
    if has_no_boxes || !draft.shape.has_boxes() {
        // These two keep to the usual boxes, even if the regions are tall ones.
        let needs_boxes = |rule: &Rule| matches!(rule.kind(), Kind::Windoku | Kind::Disjoint);
        match maps.split_off_first() {
            Some(map) if draft.rules.iter().any(needs_boxes) => {
                draft.rules.insert(0, Rule::jigsaw(map.iter().copied()));
            }
            map => draft.set_regions(map.into_iter().flatten().copied()),
        }
    }
    maps.iter().for_each(|map| draft.add_extra_regions(map));
}

fn add(draft: &mut Draft, name: &str, arguments: &[&str]) -> Result<(), Fault> {
    let among = |table: &[(&str, Kind)]| table.iter().find(|row| row.0 == name).map(|row| row.1);
    let (first, rest) = arguments.split_first().map_or(("", arguments), |(a, rest)| (*a, rest));
    let most_arguments = match name {
        "StrictKropki" | "StrictXV" => 0,
        "Diagonal" => 1,
        _ if among(&OUTSIDE).is_some() => 3,
        _ => usize::MAX,
    };
    if let Some(surplus) = arguments.iter().skip(most_arguments).find(|text| !text.is_empty()) {
        return Err(Fault::expected("the next item", surplus));
    }
    match name {
        "" | "Given" => arguments.iter().try_for_each(|given| add_given(draft, given))?,
        "Cage" => draft.add_cage(number(first)?, cells(rest)?),
        "Sum" => {
            let numbers = first.split('_').filter(|&part| part != "=").map(number);
            draft.add(Kind::Sum, &numbers.collect::<Result<Vec<_>, _>>()?, cells(rest)?);
        }
        "Diagonal" => draft.add_global(match first {
            "1" => Kind::DiagonalUp,
            "-1" => Kind::DiagonalDown,
            _ => return Err(Fault::expected("1 or -1", first)),
        }),
        "StrictKropki" => {
            draft.add_global(Kind::NegativeWhiteDot);
            draft.add_global(Kind::NegativeBlackDot);
        }
        "StrictXV" => draft.add_global(Kind::NegativeXv),
        "PillArrow" => {
            let (length, mut cells) = (number(first)?, cells(rest)?);
            cells.get_mut(..length as usize).unwrap_or_default().sort();
            draft.add(Kind::PillArrow, &[length], cells);
        }
        "WhiteDot" => add_marks(draft, Kind::WhiteDot, &[], arguments)?,
        "BlackDot" => add_marks(draft, Kind::BlackDot, &[], arguments)?,
        "X" => add_marks(draft, Kind::Xv, &[10], arguments)?,
        "V" => add_marks(draft, Kind::Xv, &[5], arguments)?,
        "GreaterThan" => add_marks(draft, Kind::GreaterThan, &[], arguments)?,
        "Quad" => {
            let (corner, digits) = (cell(first)?, rest.iter().copied().map(number));
            let (row, column) = (corner.row() as u8, corner.column() as u8);
            let square = [0, 1, 2, 3].map(|at| Cell::new(row + at / 2, column + at % 2));
            draft.add(Kind::Quadruple, &digits.collect::<Result<Vec<_>, _>>()?, square);
        }
        "LittleKiller" => {
            let [start] = rest else {
                return Err(Fault::Lacks("the one cell of a `LittleKiller`"));
            };
            draft.add(Kind::LittleKiller, &[number(first)?], diagonal(cell(start)?, draft.side()));
        }
        "Sandwich" => {
            let [line] = rest else { return Err(Fault::Lacks("the one line of a `Sandwich`")) };
            draft.add_outside(Kind::Sandwich, number(first)?, beside(line, 0)?)?;
        }
        "Indexing" => match first {
            "R" => draft.add(Kind::RowIndexer, &[], cells(rest)?),
            "C" => draft.add(Kind::ColumnIndexer, &[], cells(rest)?),
            _ => return Err(Fault::expected("R or C", first)),
        },
        "SameValues" if number(first)? as usize == rest.len() => {
            cells(rest)?.windows(2).for_each(|pair| draft.add(Kind::Clone, &[], pair));
        }
        "Pair" | "PairX" | "Binary" | "BinaryX" => add_pairs(draft, name, first, rest)?,
        "Whisper" if first.starts_with(['R', 'r']) => {
            draft.add_with_number(Kind::Whisper, 5, cells(arguments)?);
        }
        _ => {
            if let Some(kind) = among(&LINES) {
                draft.add(kind, &[], cells(arguments)?);
            } else if let Some(kind) = among(&NUMBERED) {
                draft.add_with_number(kind, number(first)?, cells(rest)?);
            } else if let Some(kind) = among(&OUTSIDE) {
                let ends = rest.iter().zip([0, draft.side() as i32 + 1]);
                for (clue, end) in ends.filter(|(clue, _)| !clue.is_empty()) {
                    draft.add_outside(kind, number(clue)?, beside(first, end)?)?;
                }
            } else {
                draft.add(
                    among(&GLOBALS).ok_or_else(|| Fault::unknown(name))?,
                    &[],
                    cells(arguments)?,
                );
            }
        }
    }
    Ok(())
}

/// `R1C1_5`, or `R1C1_2_4_6` for a choice.
fn add_given(draft: &mut Draft, given: &str) -> Result<(), Fault> {
    let (place, digits) =
        given.split_once('_').ok_or_else(|| Fault::expected("a given such as R1C1_5", given))?;
    if !digits.contains('_') {
        return draft.give(cell(place)?, number(digits)?);
    }
    let digits: Result<Vec<_>, _> = digits.split('_').map(number).collect();
    draft.add(Kind::Candidates, &digits?, [cell(place)?]);
    Ok(())
}

/// A mark stands between any two of the cells that are adjacent.
fn add_marks(draft: &mut Draft, kind: Kind, numbers: &[i32], names: &[&str]) -> Result<(), Fault> {
    let (cells, before) = (cells(names)?, draft.rules.len());
    all_pairs(&cells)
        .filter(|&[a, b]| are_adjacent(a, b))
        .for_each(|pair| draft.add(kind, numbers, pair));
    if draft.rules.len() == before {
        return Err(Fault::expected("adjacent cells", &names.join("~")));
    }
    Ok(())
}

fn add_pairs(draft: &mut Draft, name: &str, key: &str, groups: &[&str]) -> Result<(), Fault> {
    let value = |character: u8| {
        let value = KEY_ALPHABET.iter().position(|&known| known == character)?;
        // The older names have `-` and `_` the other way round.
        Some(value ^ usize::from(value >= 62 && name.starts_with("Binary")))
    };
    let values: Option<Vec<usize>> = key.bytes().map(value).collect();
    let (values, side) = (values.ok_or_else(|| Fault::expected("a key", key))?, draft.side());
    let table = pair_table(side, |a, b| {
        let bit = (a as usize - 1) * side + b as usize - 1;
        values.get(bit / 6).is_some_and(|value| value >> (bit % 6) & 1 == 1)
    });
    let is_nabner = table == pair_table(side, |a, b| (a - b).abs() >= 2);
    for group in groups.split(|label| label.is_empty() || label.starts_with('_')) {
        match cells(group)? {
            cells if cells.len() < 2 => {}
            cells if !name.ends_with('X') => draft.add_pair_table(&table, &cells)?,
            cells if is_nabner => draft.add(Kind::Nabner, &[], cells),
            cells => all_pairs(&cells).try_for_each(|pair| draft.add_pair_table(&table, &pair))?,
        }
    }
    Ok(())
}

fn all_pairs(cells: &[Cell]) -> impl Iterator<Item = [Cell; 2]> {
    (0..cells.len()).flat_map(move |at| cells[at + 1..].iter().map(move |&next| [cells[at], next]))
}

fn number(text: &str) -> Result<i32, Fault> {
    text.parse().map_err(|_| Fault::expected("a number", text))
}

fn cells(names: &[&str]) -> Result<Vec<Cell>, Fault> {
    if names.len() > MAX_CELLS {
        return Err(Fault::Unsupported("an item with more cells than any grid"));
    }
    let mut cells = Vec::with_capacity(names.len());
    for name in names {
        cells.push(cell(name)?);
    }
    Ok(cells)
}

fn cell(name: &str) -> Result<Cell, Fault> {
    if let [b'R' | b'r', row, b'C' | b'c', column] = *name.as_bytes()
        && let (Some(row), Some(column)) = (coordinate(row), coordinate(column))
    {
        return Ok(Cell::new(row, column));
    }
    Err(Fault::expected("a cell such as R1C2", name))
}

fn coordinate(character: u8) -> Option<u8> {
    char::from(character).to_digit(17).map(|number| number as u8)
}

/// The place at one `end` of a line such as `R3` or `C7`.
fn beside(line: &str, end: i32) -> Result<[i32; 2], Fault> {
    let place = match *line.as_bytes() {
        [b'R' | b'r', row] => coordinate(row).map(|row| [row.into(), end]),
        [b'C' | b'c', column] => coordinate(column).map(|column| [end, column.into()]),
        _ => None,
    };
    place.ok_or_else(|| Fault::expected("a row or a column such as R3", line))
}
