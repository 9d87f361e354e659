//! Writes a puzzle as an f-puzzles link.

use serde_json::{Value, json};

use super::{CLUES, DIRECTIONS, FLAGS, Form, ratios};
use crate::format::layouts::variants::draft::{are_adjacent, place_of};
use crate::format::layouts::variants::lz;
use crate::grid::rules::Kind;
use crate::grid::{Cell, DigitSet, Puzzle, Rule};

/// The lines that only add-ons know. The plain site shows them through a drawing in this colour.
const COLOURS: [(Kind, &str); 10] = [
    (Kind::Renban, "#F067F0"),
    (Kind::Whisper, "#67F067"),
    (Kind::RegionSum, "#2ECBFF"),
    (Kind::Entropic, "#FFCCAA"),
    (Kind::Modular, "#33BBAA"),
    (Kind::Zipper, "#C4B0FF"),
    (Kind::Nabner, "#C9C883"),
    (Kind::DoubleArrow, "#A0A0A0"),
    (Kind::SlowThermo, "#FFA060"),
    (Kind::Lockout, "#8090FF"),
];

/// The link, or the first rule that it cannot hold.
pub fn write(puzzle: &Puzzle) -> Result<String, &Rule> {
    Ok(format!("https://www.f-puzzles.com/?load={}", payload(puzzle)?))
}

/// The same for SudokuPad, which has the payload in its path.
pub fn write_for_sudokupad(puzzle: &Puzzle) -> Result<String, &Rule> {
    let payload = payload(puzzle)?.replace('+', "%2B").replace('/', "%2F").replace('=', "%3D");
    Ok(format!("https://sudokupad.app/fpuz{payload}"))
}

fn payload(puzzle: &Puzzle) -> Result<String, &Rule> {
    let mut document = json!({ "grid": grid(puzzle) });
    for rule in puzzle.rules() {
        add(&mut document, rule, puzzle).ok_or(rule)?;
    }
    // With the size first, the payload starts as those of the site do.
    let members = document.to_string();
    Ok(lz::pack(&format!("{{\"size\":{},{}", puzzle.shape().side(), &members[1..])))
}

fn grid(puzzle: &Puzzle) -> Vec<Vec<Value>> {
    let (layout, side) = (puzzle.layout(), puzzle.shape().side());
    let has_usual_boxes = layout.has_boxes() && puzzle.shape().is_usual();
    let cell = |(index, &digit): (usize, &u8)| {
        let mut cell = if digit == 0 { json!({}) } else { json!({"value": digit, "given": true}) };
        if !has_usual_boxes {
            cell["region"] = layout.region_of(index).into();
        }
        cell
    };
    let cells = Vec::from_iter(puzzle.filled().digits().iter().enumerate().map(cell));
    cells.chunks(side).map(<[_]>::to_vec).collect()
}

/// Adds `rule`, unless the format cannot hold it.
fn add(document: &mut Value, rule: &Rule, puzzle: &Puzzle) -> Option<()> {
    let (layout, shape, kind) = (puzzle.layout(), puzzle.shape(), rule.kind());
    let number = rule.number(shape.side());
    let numbers_of = |kind: Kind| {
        let rules = puzzle.rules().iter().filter(move |rule| rule.kind() == kind);
        rules.map(|rule| rule.number(shape.side()))
    };
    let has_dots = numbers_of(Kind::WhiteDot).chain(numbers_of(Kind::BlackDot)).next().is_some();
    match kind {
        Kind::Jigsaw | Kind::NoBoxes => {}
        Kind::Diagonal => FLAGS[..2].iter().for_each(|&(key, _)| document[key] = true.into()),
        Kind::Windoku | Kind::Disjoint
            if kind == Kind::Windoku || !layout.has_boxes() || !shape.is_usual() =>
        {
            for unit in layout.units_added_by(kind) {
                let cells = Vec::from_iter(unit.into_iter().map(|cell| Cell::at(cell, shape)));
                push(document, "extraregion", json!({ "cells": names(&cells) }));
            }
        }
        // In this format a dot always exempts its cells.
        Kind::Nonconsecutive if !has_dots => document["nonconsecutive"] = true.into(),
        Kind::NegativeWhiteDot if number == 1 => document["nonconsecutive"] = true.into(),
        Kind::NegativeBlackDot => {
            let used = ratios(puzzle.rules(), shape.side());
            let is_forbidden = |ratio: &i32| numbers_of(kind).any(|other| other == *ratio);
            (used.contains(&number) && used.iter().all(is_forbidden)).then_some(())?;
            add_negative(document, "ratio");
        }
        Kind::NegativeXv if rule.numbers().is_empty() => add_negative(document, "xv"),
        Kind::NegativeXv
            if [5, 10].contains(&number) && numbers_of(kind).any(|n| n == 15 - number) =>
        {
            add_negative(document, "xv");
        }
        Kind::Candidates => {
            for cell in rule.cells() {
                let marks =
                    &mut document["grid"][cell.row() - 1][cell.column() - 1]["givenPencilMarks"];
                let digits = DigitSet::from_iter(rule.numbers().iter().map(|&digit| digit as u8));
                let is_left =
                    |digit: &u8| marks.as_array().is_none_or(|all| all.contains(&json!(digit)));
                let left = Vec::from_iter(digits.iter().filter(is_left));
                *marks = (!left.is_empty()).then_some(left)?.into();
            }
        }
        _ => match FLAGS.iter().find(|flag| flag.1 == kind) {
            Some(&(key, _)) => document[key] = true.into(),
            None => add_clue(document, rule, puzzle)?,
        },
    }
    Some(())
}

fn add_clue(document: &mut Value, rule: &Rule, puzzle: &Puzzle) -> Option<()> {
    let (kind, cells, side) = (rule.kind(), rule.cells(), puzzle.shape().side());
    let listed = if kind == Kind::PillArrow { Kind::Arrow } else { kind };
    let &(key, _, form) = CLUES.iter().find(|row| row.1 == listed)?;
    let (number, all) = (rule.number(side), names(cells));
    let (value, is_usual) = (number.to_string(), number == Rule::new(kind, [], []).number(side));
    let has_repeat = (1..cells.len()).any(|at| cells[..at].contains(&cells[at]));
    let clue = match (kind, form) {
        (_, Form::Cell) => {
            all.iter().for_each(|cell| push(document, key, json!({ "cell": cell })));
            return Some(());
        }
        (Kind::BoxIndexer, _) if !puzzle.layout().has_boxes() => return None,
        (_, Form::Cells) => json!({ "cells": all }),
        (Kind::Whisper, _) => json!({ "lines": [all], "value": value }),
        (_, Form::Lines) if is_usual => json!({ "lines": [all] }),
        (_, Form::Outside) => {
            let [first, second] = [cells[0], cells[1]].map(place_of);
            let place = name([0, 1].map(|at| 2 * first[at] - second[at]));
            if kind != Kind::Sandwich {
                let text =
                    json!({"cells": [place], "value": value, "fontC": "#000000", "size": 0.7});
                push_drawing(document, "text", text, key);
            }
            json!({ "cell": place, "value": value })
        }
        (Kind::Killer, _) if has_repeat => return None,
        (Kind::Killer, _) if rule.numbers().is_empty() => json!({ "cells": all }),
        (Kind::Killer, _) if number > 0 => json!({ "cells": all, "value": value }),
        (Kind::WhiteDot | Kind::BlackDot | Kind::Xv, _) if !are_adjacent(cells[0], cells[1]) => {
            return None;
        }
        (Kind::WhiteDot | Kind::BlackDot, _) if is_usual => json!({ "cells": all }),
        (Kind::WhiteDot | Kind::BlackDot, _) => json!({ "cells": all, "value": value }),
        (Kind::Xv, _) if number == 10 => json!({ "cells": all, "value": "X" }),
        (Kind::Xv, _) if number == 5 => json!({ "cells": all, "value": "V" }),
        (Kind::Quadruple, _) => json!({ "cells": all, "values": rule.numbers() }),
        (Kind::Clone, _) => {
            json!({ "cells": all[..all.len() / 2], "cloneCells": all[all.len() / 2..] })
        }
        (Kind::Arrow | Kind::PillArrow, _) => {
            let (bulb, shaft) = cells.split_at(number.max(1) as usize);
            let distance = |cell: &&Cell| {
                cell.row().abs_diff(shaft[0].row()) + cell.column().abs_diff(shaft[0].column())
            };
            let line = [&[*bulb.iter().min_by_key(distance)?], shaft].concat();
            json!({ "cells": names(bulb), "lines": [names(&line)] })
        }
        (Kind::LittleKiller, _) => {
            let first = place_of(cells[0]);
            let moved = |step: [i32; 2], by: i32| [0, 1].map(|at| first[at] + by * step[at]);
            let is_inside = |place: [i32; 2]| place.iter().all(|n| (1..=side as i32).contains(n));
            let &(direction, step) = DIRECTIONS.iter().find(|&&(_, step)| match cells.get(1) {
                Some(&second) => moved(step, 1) == place_of(second),
                None => !is_inside(moved(step, 1)) && !is_inside(moved(step, -1)),
            })?;
            json!({"cell": name(moved(step, -1)), "cells": all, "direction": direction, "value": value})
        }
        _ => return None,
    };
    push(document, key, clue);
    if let Some((_, colour)) = COLOURS.iter().find(|row| row.0 == kind) {
        push_drawing(
            document,
            "line",
            json!({"lines": [all], "outlineC": colour, "width": 0.3}),
            key,
        );
    }
    Some(())
}

fn add_negative(document: &mut Value, name: &str) {
    if !document["negative"].as_array().is_some_and(|names| names.iter().any(|known| known == name))
    {
        push(document, "negative", name.into());
    }
}

/// Adds a drawing that only shows a clue of the kind `shown`.
fn push_drawing(document: &mut Value, key: &str, mut drawing: Value, shown: &str) {
    drawing["fromConstraint"] = shown.into();
    drawing["isNewConstraint"] = true.into();
    push(document, key, drawing);
}

fn push(document: &mut Value, key: &str, item: Value) {
    match &mut document[key] {
        Value::Array(items) => items.push(item),
        absent => *absent = json!([item]),
    }
}

fn name([row, column]: [i32; 2]) -> String {
    format!("R{row}C{column}")
}

fn names(cells: &[Cell]) -> Vec<String> {
    cells.iter().map(|&cell| name(place_of(cell))).collect()
}
