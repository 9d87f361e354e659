//! SudokuPad's own JSON, `scl` or `ctc`. Most of its rules are only drawn, and so are not read.

use serde_json_borrow::Value;

use super::draft::{Draft, cell_at};
use super::fault::Fault;
use super::json::{
    each, is_blank, is_set, list, members, metadata, number, optional_number, unexpected,
};
use crate::grid::Cell;
use crate::grid::rules::Kind;

const DRAWINGS: [&str; 4] = ["lines", "arrows", "overlays", "underlays"];
/// The flags, and the words by which the prose states the same rule.
const FLAGS: [(&str, Kind, &[&str]); 2] = [
    ("antiknight", Kind::AntiKnight, &["knight"]),
    ("antiking", Kind::AntiKing, &["antiking", "anti-king", " king"]),
];
/// Words for the rules that leave no trace outside the prose.
const TRACELESS: [&str; 5] =
    ["consecutive", "disjoint", "same position", "same relative", "entrop"];
/// The keys of the shortened form that matter here.
const SHORT_KEYS: [(&str, &str); 8] = [
    ("ce", "cells"),
    ("ca", "cages"),
    ("re", "regions"),
    ("l", "lines"),
    ("a", "arrows"),
    ("o", "overlays"),
    ("u", "underlays"),
    ("v", "value"),
];

pub fn read(document: &Value) -> Result<Draft, Fault> {
    let rows = document.get("cells").as_array().ok_or(Fault::Lacks("a grid"))?;
    let regions = each(document.get("regions"), |region| each(region, place))?;
    let (corner, side) = extent(rows, &regions)?;
    let mut draft = Draft::of_side(side)?;
    let inside = |place: [i32; 2]| {
        let place = [0, 1].map(|at| place[at] - corner[at] + 1);
        cell_at(place).filter(|_| place.iter().all(|number| (1..=side as i32).contains(number)))
    };
    for (row, cells) in (0..).zip(rows) {
        for (column, contents) in
            (0..).zip(list(cells)?).filter(|cell| !is_blank(cell.1.get("value")))
        {
            match inside([row, column]) {
                Some(cell) => draft.give(cell, number(contents.get("value"))?)?,
                None => draft.has_unread_rules = true,
            }
        }
    }
    let cells =
        |places: &[[i32; 2]]| Option::<Vec<Cell>>::from_iter(places.iter().map(|&p| inside(p)));
    let mut labels = vec![None; side * side];
    for (label, region) in (0..).zip(&regions).filter(|region| !region.1.is_empty()) {
        match cells(region).filter(|cells| cells.len() == side) {
            Some(cells) if cells.iter().all(|cell| labels[cell.index(draft.shape)].is_none()) => {
                cells.iter().for_each(|cell| labels[cell.index(draft.shape)] = Some(label));
            }
            _ => draft.has_unread_rules = true,
        }
    }
    draft.set_regions(labels);
    let mut facts = Vec::new();
    for cage in list(document.get("cages"))? {
        if let Some((key, text)) = metadata(cage.get("value")) {
            facts.push((key, Value::from(text.trim())));
        } else if is_set(cage.get("cells")) {
            add_cage(&mut draft, cage, cells(&each(cage.get("cells"), place)?));
        }
    }
    let stated = ["metadata", "metaData"].into_iter().flat_map(|key| members(document.get(key)));
    facts.extend(stated.map(|(key, value)| (key, value.clone())));
    add_facts(&mut draft, &facts)?;
    draft.has_unread_rules |= DRAWINGS.iter().any(|&key| is_set(document.get(key)));
    Ok(draft)
}

/// The first cell and the side of the puzzle. A margin for clues may lie around its regions.
fn extent(rows: &[Value], regions: &[Vec<[i32; 2]>]) -> Result<([i32; 2], usize), Fault> {
    let numbers = |at: usize| regions.iter().flatten().map(move |place| place[at]);
    let corner = [0, 1].map(|at| numbers(at).min().unwrap_or(0));
    let spans = [0, 1].map(|at| (numbers(at).max().unwrap_or(0) - corner[at] + 1) as usize);
    if spans == [regions.len(); 2] && regions.iter().all(|region| region.len() == regions.len()) {
        return Ok((corner, regions.len()));
    }
    if rows.iter().any(|row| row.as_array().is_none_or(|cells| cells.len() != rows.len())) {
        return Err(Fault::Unsupported("a grid that is not square"));
    }
    Ok(([0, 0], rows.len()))
}

/// Only a cage that says that its digits differ is a killer cage beyond doubt.
fn add_cage(draft: &mut Draft, cage: &Value, cells: Option<Vec<Cell>>) {
    let total = optional_number(cage.get("sum")).ok().flatten();
    match cells.filter(|_| is_set(cage.get("unique"))) {
        Some(cells) => {
            draft.has_unread_rules |= total.is_none() && !is_blank(cage.get("value"));
            draft.add_cage(total.unwrap_or(0), cells);
        }
        None => draft.has_unread_rules = true,
    }
}

fn add_facts(draft: &mut Draft, facts: &[(&str, Value)]) -> Result<(), Fault> {
    let values =
        |key: &'static str| facts.iter().filter(move |fact| fact.0 == key).map(|fact| &fact.1);
    let is_stated = |key| values(key).any(|value| is_set(value) && value.as_str() != Some("false"));
    if is_stated("norowcol") {
        return Err(Fault::unknown("norowcol"));
    }
    let prose = String::from_iter(values("rules").map(Value::to_string)).to_ascii_lowercase();
    let mentions = |words: &[&str]| words.iter().any(|word| prose.contains(word));
    for (key, kind, words) in FLAGS {
        if is_stated(key) {
            draft.add_global(kind);
        } else {
            draft.has_unread_rules |= mentions(words);
        }
    }
    draft.has_unread_rules |= mentions(&TRACELESS);
    Ok(())
}

/// A row and a column, counted from 0.
fn place(pair: &Value) -> Result<[i32; 2], Fault> {
    match each(pair, number)?[..] {
        [row @ -999..=999, column @ -999..=999] => Ok([row, column]),
        _ => Err(unexpected("a row and a column", pair)),
    }
}

/// The JSON for the shortened form, which has bare keys, single quotes and empty slots.
pub fn lengthened(short: &str) -> String {
    let (mut json, mut rest) = (String::with_capacity(2 * short.len()), short);
    while let Some(first) = rest.chars().next() {
        let mut length = first.len_utf8();
        match first {
            ',' | ']' if json.ends_with(',') || (first == ',' && json.ends_with('[')) => {
                json += "{}";
                json.push(first);
            }
            '[' | ']' | '{' | '}' | ',' | ':' => json.push(first),
            '\'' | '"' => length = copy_string(rest, first, &mut json),
            _ => {
                length = rest.find([',', ':', '[', ']', '{', '}']).unwrap_or(rest.len());
                let (word, is_key) = (&rest[..length], rest[length..].starts_with(':'));
                let long =
                    SHORT_KEYS.iter().find(|key| is_key && key.0 == word).map_or(word, |key| key.1);
                json += &match long {
                    "t" | "true" if !is_key => "true".into(),
                    "f" | "false" if !is_key => "false".into(),
                    "null" if !is_key => "null".into(),
                    // Numbers may stand in strings, and so colours need not be told from them.
                    _ => Value::from(long).to_string(),
                };
            }
        }
        rest = &rest[length..];
    }
    json
}

/// Copies the string that starts `text` with a `quote`, and gives its length.
fn copy_string(text: &str, quote: char, json: &mut String) -> usize {
    let (mut contents, mut characters) = (String::new(), text[1..].chars());
    while let Some(character) = characters.next().filter(|&character| character != quote) {
        let escaped = if character == '\\' { characters.next() } else { None };
        contents
            .push(escaped.map_or(character, |escaped| if escaped == 'n' { ' ' } else { escaped }));
    }
    *json += &Value::from(contents).to_string();
    text.len() - characters.as_str().len()
}
