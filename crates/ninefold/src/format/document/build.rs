//! Makes a puzzle of the lists or the string that hold one.

use super::error::Fault;
use super::find::{Form, Found, row_characters};
use super::place::Places;
use super::token::Value;
use super::tree::Node;
use crate::format::decode::{self, Decoded};
use crate::format::error::ParseError;
use crate::format::line::{Cell, Mark};
use crate::format::options::Options;
use crate::{DigitSet, Shape};

/// The offset of a cell, and what it holds if that can be read.
type Written = (usize, Option<Mark>);

pub(super) fn puzzle(
    found: &Found,
    options: &Options,
    places: &mut Places,
) -> Result<Decoded, ParseError> {
    // A few keys are enough for any record, and an object of many puzzles is not searched for each.
    let field = |key: &str| found.object.iter().take(32).find(|node| node.key == key);
    let text = |key: &str| field(key).and_then(|node| Some((node.offset, node.text()?)));
    let mut options = options.clone();
    if let (None, Some((offset, boxes))) = (options.shape, text("box")) {
        options.shape = Some(shape(boxes).map_err(|fault| places.error(offset, fault))?);
    }
    if let (None, Some((offset, symbols))) = (&options.symbols, text("symbols")) {
        let symbols = unescape(symbols).parse();
        options.symbols = Some(symbols.map_err(|error| places.error(offset, Fault::Grid(error)))?);
    }
    let (mut puzzle, line, guesses) = grid(found.node, found.form, &options, places)?;
    if let Some(node) = field("entries").filter(|node| node.text().is_some()) {
        options.symbols = Some(puzzle.givens().symbols().clone());
        let (entries, ..) = grid(node, Form::Text, &options, places)?;
        let entered = puzzle.with_entries(entries.givens().digits());
        puzzle = entered.map_err(|error| places.error(node.offset, Fault::Grid(error)))?;
    }
    if let Some(node) = field("pencil_marks").filter(|node| !std::ptr::eq(*node, found.node))
        && let Some(cells) = node.items()
    {
        let side = puzzle.shape().side();
        let cells: Vec<&Node> = match cells.len() == side {
            true => cells.iter().flat_map(|row| row.items().unwrap_or_default()).collect(),
            false => cells.iter().collect(),
        };
        let marks = cells.iter().enumerate().map(|(index, cell)| {
            let fault = Fault::NotCell { row: index / side + 1, column: index % side + 1 };
            candidates(cell).ok_or_else(|| places.error(cell.offset, fault))
        });
        let marked = puzzle.with_pencil_marks(&marks.collect::<Result<Vec<_>, _>>()?);
        puzzle = marked.map_err(|error| places.error(node.offset, Fault::Grid(error)))?;
    }
    Ok((puzzle, line, guesses))
}

fn shape(boxes: &str) -> Result<Shape, Fault> {
    let (rows, columns) = boxes.split_once(['x', '×']).ok_or(Fault::Boxes)?;
    let size = |text: &str| text.trim().parse::<u8>().map(usize::from).map_err(|_| Fault::Boxes);
    Shape::new(size(rows)?, size(columns)?).map_err(Fault::Grid)
}

/// Undoes the escapes that an alphabet can need.
fn unescape(text: &str) -> String {
    let mut characters = text.chars();
    let next =
        || characters.next().and_then(|c| if c == '\\' { characters.next() } else { Some(c) });
    std::iter::from_fn(next).collect()
}

fn grid(
    node: &Node,
    form: Form,
    options: &Options,
    places: &mut Places,
) -> Result<Decoded, ParseError> {
    let items = node.items().unwrap_or_default();
    let cells = match (form, node.text()) {
        (Form::Text, Some(text)) if text.len() > 8 * Shape::MAX_SIDE.pow(2) => {
            return Err(places.error(node.offset, Fault::Cells(text.len())));
        }
        (Form::Text, Some(text)) => match spread_cells(text, node.offset) {
            Some(cells) => cells,
            None if text.is_empty() => return Err(places.error(node.offset, Fault::NoPuzzle)),
            None => {
                let (line, column) = places.at(node.offset);
                return decode::from_string(&unescape(text), line, column, options);
            }
        },
        (Form::Flat, _) => items.iter().map(|cell| written(cell, items.len().isqrt())).collect(),
        (Form::Rows, _) => rows(node, places)?,
        _ => return Err(places.error(node.offset, Fault::NoPuzzle)),
    };
    let side = cells.len().isqrt();
    if side * side != cells.len() || side < Shape::MIN_SIDE {
        return Err(places.error(node.offset, Fault::Cells(cells.len())));
    }
    Shape::from_side(side).map_err(|error| places.error(node.offset, Fault::Grid(error)))?;
    let mut table = vec![Vec::new(); side];
    let mut marks = vec![DigitSet::default(); cells.len()];
    for (index, (offset, mark)) in cells.into_iter().enumerate() {
        let (row, column) = (index / side + 1, index % side + 1);
        let mark = match mark {
            None => return Err(places.error(offset, Fault::NotCell { row, column })),
            Some(Mark::Number(number)) if usize::from(number) > side => {
                return Err(places.error(offset, Fault::Range { row, column, number, side }));
            }
            Some(mark @ Mark::Candidates(digits)) => {
                marks[index] = digits;
                mark
            }
            Some(mark) => mark,
        };
        let (line, column) = places.at(offset);
        table[row - 1].push(Cell { mark, line, column });
    }
    let (puzzle, line, guesses) = decode::from_cells(table, options)?;
    let marked = puzzle.with_pencil_marks(&marks);
    Ok((marked.map_err(|error| places.error(node.offset, Fault::Grid(error)))?, line, guesses))
}

/// The cells of a list of rows, which must be a square.
fn rows(node: &Node, places: &mut Places) -> Result<Vec<Written>, ParseError> {
    let rows = node.items().unwrap_or_default();
    let cells_of = |row: &Node| -> Vec<Written> {
        match (row.items(), row.text()) {
            (Some(cells), _) => cells.iter().map(|cell| written(cell, cells.len())).collect(),
            (_, Some(text)) => row_characters(text)
                .map(|(at, c)| {
                    (row.offset + at, Some(Mark::Character(if c == ' ' { '.' } else { c })))
                })
                .collect(),
            _ => Vec::new(),
        }
    };
    let cells: Vec<_> = rows.iter().map(cells_of).collect();
    let mut widths: Vec<usize> = cells.iter().map(Vec::len).collect();
    widths.sort_unstable();
    let side = widths[widths.len() / 2];
    if let Some(index) = cells.iter().position(|row| row.len() != side) {
        let fault = Fault::Ragged { row: index + 1, found: cells[index].len(), side };
        return Err(places.error(rows[index].offset, fault));
    }
    if rows.len() != side {
        return Err(places.error(node.offset, Fault::Rows { found: rows.len(), side }));
    }
    Ok(cells.concat())
}

/// The cells of a string that sets them apart, or breaks them into rows.
fn spread_cells(text: &str, offset: usize) -> Option<Vec<Written>> {
    let is_line = text.chars().count().isqrt().pow(2) == text.chars().count();
    if !text.contains([' ', ',', '|', '\n']) && !text.contains("\\n") {
        return None;
    }
    // Each replacement keeps the offsets.
    let text = text.replace("\\n", " \n").replace("\\r", "  ");
    let (mut words, mut at) = (Vec::new(), offset);
    for word in text.split([' ', ',', '|', '\n', '\r', '\t', '\\', '[', ']']) {
        let is_rule =
            word.contains(['+', '=']) || (word.len() > 9 && word.bytes().all(|b| b == b'-'));
        if !word.is_empty() && !is_rule {
            words.push((at, word));
        }
        at += word.len() + 1;
    }
    if words.len() >= 16 && words.iter().all(|(_, word)| word.len() <= 2) {
        let cells = words.iter().map(|&(at, word)| (at, Value::of(word).map(mark)));
        if !is_line || words.len().isqrt().pow(2) == words.len() {
            return Some(cells.collect());
        }
    }
    let characters = words.into_iter().flat_map(|(at, word)| {
        word.char_indices().map(move |(index, c)| (at + index, Some(Mark::Character(c))))
    });
    (!is_line || text.contains('\n')).then(|| characters.collect())
}

fn written(cell: &Node, side: usize) -> Written {
    let digits = match (cell.text(), cell.value()) {
        // In a row of nine, "12" is two candidates.
        (Some(text), _) if side <= 9 && text.len() > 1 && text.bytes().all(is_digit) => {
            Some(text.bytes().map(|digit| digit - b'0').collect())
        }
        (_, Some(value)) => return (cell.offset, Some(mark(value))),
        _ => candidates(cell),
    };
    let mark = digits.map(|digits: DigitSet| match digits.iter().next() {
        None => mark(Value::Blank),
        Some(only) if digits.len() == 1 => mark(Value::Number(only.into())),
        Some(_) => Mark::Candidates(digits),
    });
    (cell.offset, mark)
}

fn is_digit(byte: u8) -> bool {
    matches!(byte, b'1'..=b'9')
}

fn candidates(cell: &Node) -> Option<DigitSet> {
    let digit = |item: &Node| match item.value()? {
        Value::Number(number @ 1..=64) => Some(number as u8),
        _ => None,
    };
    cell.items()?.iter().map(digit).collect()
}

fn mark(value: Value) -> Mark {
    match value {
        Value::Blank => Mark::Character('.'),
        Value::Number(digit @ 0..=9) => Mark::Character(char::from(b'0' + digit as u8)),
        Value::Number(number) => Mark::Number(number),
        Value::Symbol(symbol) => Mark::Character(symbol),
    }
}
