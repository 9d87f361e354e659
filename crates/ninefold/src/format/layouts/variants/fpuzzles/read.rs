//! Reads the JSON of an f-puzzles link.

use serde_json_borrow::Value;

use super::{CLUES, DIRECTIONS, FLAGS, Form, ratios};
use crate::format::layouts::variants::draft::{Draft, cell_at, ray};
use crate::format::layouts::variants::fault::Fault;
use crate::format::layouts::variants::json::{
    each, is_blank, is_set, list, members, metadata, number, optional_number, unexpected,
};
use crate::grid::Cell;
use crate::grid::rules::Kind;

/// The keys that are read on their own, or have no bearing on the solution.
const OTHER_KEYS: [&str; 15] = [
    "size",
    "grid",
    "negative",
    "nonconsecutive",
    "title",
    "author",
    "ruleset",
    "solution",
    "disabledlogic",
    "truecandidatesoptions",
    "highlightConflicts",
    "successMessage",
    "fogofwar",
    "foglight",
    "triggereffect",
];
const DRAWINGS: [&str; 5] = ["line", "circle", "rectangle", "text", "cage"];
/// A drawing with one of these keys only shows a rule that is stated elsewhere.
const DEPICTS: [&str; 4] =
    ["fromConstraint", "isNewConstraint", "fromRangskSolver", "isLLConstraint"];

pub fn read(document: &Value) -> Result<Draft, Fault> {
    let mut draft = grid(list(document.get("grid"))?)?;
    for (key, value) in members(document).filter(|member| is_set(member.1)) {
        if let Some(&(_, kind, form)) = CLUES.iter().find(|row| row.0 == key) {
            list(value)?.iter().try_for_each(|clue| add_clue(&mut draft, kind, form, clue))?;
        } else if let Some(&(_, kind)) = FLAGS.iter().find(|row| row.0 == key) {
            draft.add_global(kind);
        } else if DRAWINGS.contains(&key) {
            draft.has_unread_rules |= list(value)?.iter().any(|drawing| {
                !DEPICTS.iter().any(|&mark| is_set(drawing.get(mark)))
                    && (key != "cage" || metadata(drawing.get("value")).is_none())
            });
        } else if !OTHER_KEYS.contains(&key) {
            return Err(Fault::unknown(key));
        }
    }
    add_negatives(&mut draft, document)?;
    Ok(draft)
}

fn grid(rows: &[Value]) -> Result<Draft, Fault> {
    let mut draft = Draft::of_side(rows.len())?;
    let (shape, side) = (draft.shape, draft.side());
    let mut regions = Vec::with_capacity(shape.cell_count());
    for (row, cells) in rows.iter().enumerate() {
        let cells = list(cells)?;
        if cells.len() != side {
            return Err(Fault::Unsupported("a grid that is not square"));
        }
        for (column, contents) in cells.iter().enumerate() {
            let cell = Cell::at(regions.len(), shape);
            regions.push(match contents.as_object().and_then(|keys| keys.get("region")) {
                Some(region) => optional_number(region)?.filter(|&region| region >= 0),
                None => Some(shape.box_at(row, column) as i32),
            });
            if is_set(contents.get("given")) && !is_blank(contents.get("value")) {
                draft.give(cell, number(contents.get("value"))?)?;
            }
            if is_set(contents.get("givenPencilMarks")) {
                draft.add(
                    Kind::Candidates,
                    &each(contents.get("givenPencilMarks"), number)?,
                    [cell],
                );
            }
        }
    }
    draft.set_regions(regions);
    Ok(draft)
}

fn add_clue(draft: &mut Draft, kind: Kind, form: Form, clue: &Value) -> Result<(), Fault> {
    let (label, cells) = (clue.get("value"), || each(clue.get("cells"), cell));
    if kind == Kind::Killer && metadata(label).is_some() {
        return Ok(());
    }
    // A label such as `<10` or `?` is explained only in the prose.
    let value = match label.as_str().filter(|_| kind == Kind::Xv) {
        Some("X" | "x") => Ok(Some(10)),
        Some("V" | "v") => Ok(Some(5)),
        _ => optional_number(label),
    };
    draft.has_unread_rules |= value.is_err();
    match (kind, form, value) {
        (Kind::Killer, _, total) => draft.add_cage(total.ok().flatten().unwrap_or(0), cells()?),
        (_, _, Err(_))
        | (Kind::Xv | Kind::LittleKiller, _, Ok(None))
        | (_, Form::Outside, Ok(None)) => {}
        (_, Form::Cell, _) => draft.add(kind, &[], [cell(clue.get("cell"))?]),
        (_, Form::Cells, _) => draft.add(kind, &[], cells()?),
        (_, Form::Outside, Ok(Some(value))) => {
            draft.add_outside(kind, value, place(clue.get("cell"))?)?
        }
        (_, Form::Lines, Ok(gap)) => {
            for line in list(clue.get("lines"))? {
                match (each(line, cell)?, gap) {
                    (line, _) if line.len() < 2 => {}
                    (line, Some(gap)) if matches!(kind, Kind::Whisper | Kind::Lockout) => {
                        draft.add_with_number(kind, gap, line);
                    }
                    (line, _) => draft.add(kind, &[], line),
                }
            }
        }
        (Kind::LittleKiller, _, Ok(Some(total))) => {
            let direction =
                DIRECTIONS.iter().find(|way| clue.get("direction").as_str() == Some(way.0));
            let (_, step) =
                direction.ok_or_else(|| unexpected("a direction", clue.get("direction")))?;
            draft.add(kind, &[total], ray(place(clue.get("cell"))?, *step, draft.side()));
        }
        (Kind::Quadruple, ..) if is_set(clue.get("values")) => {
            draft.add(kind, &each(clue.get("values"), number)?, cells()?);
        }
        (Kind::Quadruple, ..) => {}
        (Kind::Clone, ..) => {
            let (originals, copies) = (cells()?, each(clue.get("cloneCells"), cell)?);
            if originals.len() != copies.len() {
                return Err(Fault::Unsupported("a clone whose parts differ in size"));
            }
            draft.add(kind, &[], [originals, copies].concat());
        }
        (Kind::Arrow, ..) => {
            let (bulb, lines) = (cells()?, each(clue.get("lines"), |line| each(line, cell))?);
            for line in lines.iter().filter(|line| line.len() > 1) {
                draft.add_arrow(&bulb, &line[1..]);
            }
        }
        (_, _, Ok(Some(number))) => draft.add_with_number(kind, number, cells()?),
        (_, _, Ok(None)) => draft.add(kind, &[], cells()?),
    }
    Ok(())
}

fn add_negatives(draft: &mut Draft, document: &Value) -> Result<(), Fault> {
    if is_set(document.get("nonconsecutive")) {
        let has_dots = is_set(document.get("difference")) || is_set(document.get("ratio"));
        draft.add_global(if has_dots { Kind::NegativeWhiteDot } else { Kind::Nonconsecutive });
    }
    for name in list(document.get("negative"))? {
        match name.as_str().unwrap_or_default() {
            "xv" => draft.add_global(Kind::NegativeXv),
            "ratio" => {
                for ratio in ratios(&draft.rules, draft.side()) {
                    draft.add_with_number(Kind::NegativeBlackDot, ratio, []);
                }
            }
            "foglight" => {}
            other => return Err(Fault::unknown(&format!("negative {other}"))),
        }
    }
    Ok(())
}

/// The row and the column of `R10C2`, which may lie outside the grid.
fn place(name: &Value) -> Result<[i32; 2], Fault> {
    let read = || {
        let (row, column) = name.as_str()?.strip_prefix(['R', 'r'])?.split_once(['C', 'c'])?;
        Some([row.parse().ok()?, column.parse().ok()?])
    };
    read().ok_or_else(|| unexpected("a cell such as R1C2", name))
}

fn cell(name: &Value) -> Result<Cell, Fault> {
    cell_at(place(name)?).ok_or_else(|| unexpected("a cell of the grid", name))
}
