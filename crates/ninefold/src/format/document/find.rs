//! Finds the puzzles among the lists and strings of a document.

use super::token::{Value, is_cells};
use super::tree::Node;
use crate::Shape;

/// How a node holds a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Form {
    Text,
    /// A list of all cells.
    Flat,
    /// A list of rows, each a list or a string.
    Rows,
    /// Its key promises a puzzle, but it is none.
    Missing,
}

pub(super) struct Found<'a> {
    pub node: &'a Node<'a>,
    pub form: Form,
    /// The object that holds it, whose other keys may say more.
    pub object: &'a [Node<'a>],
}

/// What a key says of its value. In an object, the first of these to hold a puzzle is taken.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Role {
    Givens,
    Board,
    Unknown,
    Candidates,
    /// A solution or a player's progress.
    Never,
}

fn role(key: &str) -> Role {
    if key.is_empty() {
        return Role::Unknown;
    }
    let key = key[..key.floor_char_boundary(64)].to_ascii_lowercase();
    let has = |words: &[&str]| words.iter().any(|word| key.contains(word));
    if has(&["unsolved"]) {
        Role::Givens
    } else if has(&["solution", "solved", "answer", "expected", "entries", "progress"])
        || matches!(&*key, "sol" | "soln" | "symbols")
        || key.ends_with("_id")
    {
        Role::Never
    } else if has(&["puzzle", "quiz", "given", "clues", "question", "mission", "initial", "orig"]) {
        Role::Givens
    } else if has(&["candidate", "pencil", "notes"]) {
        Role::Candidates
    } else if has(&["board", "grid", "sudoku"]) {
        Role::Board
    } else {
        Role::Unknown
    }
}

/// Rows that were printed one under the other, with no brackets around them, become grids.
pub(super) fn join_rows(nodes: Vec<Node<'_>>) -> Vec<Node<'_>> {
    let width = |node: &Node| {
        let cells = node.items().filter(|cells| (4..=Shape::MAX_SIDE).contains(&cells.len()))?;
        let is_row = cells.iter().all(|cell| cell.value().is_some());
        (is_row && !is_small_puzzle(node)).then_some(cells.len())
    };
    let (mut joined, mut nodes) = (Vec::new(), nodes.into_iter().peekable());
    while let Some(node) = nodes.next() {
        let Some(side) = width(&node) else {
            joined.push(node);
            continue;
        };
        let (offset, key, mut rows) = (node.offset, node.key, vec![node]);
        let more = std::iter::from_fn(|| nodes.next_if(|row| width(row).is_some()));
        rows.extend(more.take(side - 1));
        rows.iter_mut().for_each(|row| row.key = "");
        joined.push(Node::list(offset, key, rows));
    }
    joined
}

/// Every variable of a program may be a puzzle of its own, unlike every key of an object.
pub(super) fn find_all<'a>(nodes: &'a [Node<'a>]) -> Vec<Found<'a>> {
    let mut found = Vec::new();
    for node in nodes.iter().filter(|node| role(node.key) != Role::Never) {
        find(node, &[], false, &mut found);
    }
    found
}

fn find<'a>(node: &'a Node<'a>, object: &'a [Node<'a>], sure: bool, found: &mut Vec<Found<'a>>) {
    if let Some(form) = form(node, sure) {
        return found.push(Found { node, form, object });
    }
    let (items, before) = (node.items().unwrap_or_default(), found.len());
    if items.iter().all(|item| item.key.is_empty()) {
        let sure = sure || items.iter().any(|item| item.text().is_some_and(is_puzzle_text));
        return items.iter().for_each(|item| find(item, &[], sure, found));
    }
    for wanted in [Role::Givens, Role::Board, Role::Unknown, Role::Candidates] {
        for item in items.iter().filter(|item| role(item.key) == wanted) {
            find(item, items, matches!(wanted, Role::Givens | Role::Board), found);
        }
        if found.len() > before {
            return;
        }
    }
    if let Some(node) = items.iter().find(|item| item.key == "puzzle") {
        let form = if node.text().is_some() { Form::Text } else { Form::Missing };
        found.push(Found { node, form, object: items });
    }
}

/// `sure` is whether the key or the neighbours of `node` say that it is a puzzle.
pub(super) fn form(node: &Node, sure: bool) -> Option<Form> {
    if let Some(text) = node.text() {
        let is_meant = sure && text.len() >= 14 && is_cells(text);
        return (is_meant || is_puzzle_text(text) || is_small_puzzle(node)).then_some(Form::Text);
    }
    let items = node.items().filter(|items| items.len() >= 3)?;
    let count = items.len();
    let most = |test: &dyn Fn(&Node) -> bool| items.iter().filter(|i| test(i)).count() * 2 > count;
    if most(&|item| !item.key.is_empty()) {
        return None;
    }
    let side = count.isqrt();
    let is_square = side * side == count && side >= Shape::MIN_SIDE;
    let is_cell = |item: &Node| item.value().is_some() || is_candidates(item, side);
    if is_square && most(&is_cell) || (68..97).contains(&count) && most(&|i| i.value().is_some()) {
        return Some(Form::Flat);
    }
    let is_row = |item: &Node| {
        let width = match (item.text(), item.items()) {
            (Some(text), _) if is_cells(text) => row_characters(text).count(),
            (_, Some(cells)) if is_row(cells) => cells.len(),
            _ => 0,
        };
        (Shape::MIN_SIDE..=Shape::MAX_SIDE).contains(&width)
            && (width.abs_diff(count) <= 2 || width == 9 || sure)
            && !is_small_puzzle(item)
    };
    most(&is_row).then_some(Form::Rows)
}

/// Lists of one length are the rows of a grid, and not the candidates of a row.
fn is_row(cells: &[Node]) -> bool {
    let side = cells.len();
    let as_long = |cell: &&Node| cell.items().is_some_and(|items| items.len() == side);
    let is_cell = |cell: &&Node| cell.value().is_some() || is_candidates(cell, side);
    let is_sorted = |cell: &Node| {
        let number = |item: &Node| item.atom().and_then(|atom| atom.parse::<u8>().ok());
        cell.items().is_some_and(|items| items.iter().map(number).is_sorted())
    };
    cells.iter().filter(is_cell).count() * 2 > side
        && cells.iter().all(|cell| cell.key.is_empty())
        && cells.iter().filter(as_long).all(is_sorted)
}

fn is_candidates(node: &Node, side: usize) -> bool {
    let is_digit = |item: &Node| {
        item.key.is_empty() && matches!(item.value(), Some(Value::Number(1..) | Value::Symbol(_)))
    };
    node.items().is_some_and(|items| items.len() <= side && items.iter().all(is_digit))
}

/// The cells of a row that is written as a string, each with its offset.
pub(super) fn row_characters(text: &str) -> impl Iterator<Item = (usize, char)> {
    let space_is_blank = text.len() == 9 && !text.contains(['.', '0']);
    text.char_indices()
        .filter(move |&(_, c)| !matches!(c, '|' | ',') && (c != ' ' || space_is_blank))
}

fn is_puzzle_text(text: &str) -> bool {
    text.len() >= 70 && is_cells(text)
}

/// Whether these 16, 36 or 64 cells hold only the digits of a 4×4, 6×6 or 8×8.
fn is_small_puzzle(node: &Node) -> bool {
    let length = node.text().map_or_else(|| node.items().map_or(0, <[_]>::len), str::len);
    let is_small = |value| match value {
        Some(Value::Number(number)) => usize::from(number) <= length.isqrt(),
        other => other == Some(Value::Blank),
    };
    matches!(length, 16 | 36 | 64)
        && match node.text() {
            Some(text) => (0..length).all(|at| is_small(text.get(at..=at).and_then(Value::of))),
            None => node.items().unwrap_or_default().iter().all(|cell| is_small(cell.value())),
        }
}
