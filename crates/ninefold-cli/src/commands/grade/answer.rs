//! Finds the answer in a record.

use ninefold::format::{Record, Table};
use serde_json::{Map, Value};

/// Parts of the names that answers go by. `solution` is none: in a data set that is the truth.
const NAMES: [&str; 8] =
    ["answer", "response", "predict", "output", "completion", "reply", "attempt", "guess"];

/// The cells of a 4×4.
const SHORTEST_PUZZLE: usize = 16;

/// The text of the answer called `name`, or of the one that the record plainly has. An error says why
/// there is none.
pub fn of(record: Option<Record<'_>>, name: Option<&str>) -> Result<String, String> {
    let record = record.ok_or(
        "the puzzle and its answer must be in one record of CSV or JSON Lines, or on one line",
    )?;
    match record.table {
        Some(table) => in_fields(record, table, name),
        None if record.fields.starts_with(b"{") => in_object(record.fields, name),
        None => {
            let line = String::from_utf8_lossy(record.fields);
            let mut words =
                line.split([' ', '\t', ',', ';', ':', '|']).filter(|word| !word.is_empty());
            // An id may come before the puzzle.
            words.find(|word| word.len() >= SHORTEST_PUZZLE).ok_or(
                "the line has no puzzle as one word, so its answer cannot be told from it",
            )?;
            Ok(Vec::from_iter(words).join(" "))
        }
    }
}

fn in_fields(record: Record<'_>, table: &Table, name: Option<&str>) -> Result<String, String> {
    let fields = table.fields_of(record.fields);
    let column = match name {
        None if table.header.is_none() => fields.len() - 1,
        _ => place_among(&Vec::from_iter(table.names.iter().map(String::as_str)), name)?,
    };
    // A lone puzzle is not its own answer.
    Ok(fields
        .into_iter()
        .nth(column)
        .filter(|_| column > 0 || table.header.is_some())
        .unwrap_or_default())
}

fn in_object(line: &[u8], name: Option<&str>) -> Result<String, String> {
    let object: Map<String, Value> =
        serde_json::from_slice(line).map_err(|error| error.to_string())?;
    let keys = Vec::from_iter(object.keys().map(String::as_str));
    Ok(match &object[keys[place_among(&keys, name)?]] {
        Value::String(text) => text.clone(),
        other => other.to_string(),
    })
}

fn place_among(names: &[&str], wanted: Option<&str>) -> Result<usize, String> {
    let fitting = |fits: &dyn Fn(&str) -> bool| {
        Vec::from_iter((0..names.len()).filter(|&at| fits(names[at])))
    };
    let found = match wanted {
        Some(wanted) => fitting(&|name| name.eq_ignore_ascii_case(wanted)),
        None => fitting(&|name| NAMES.iter().any(|part| name.to_lowercase().contains(part))),
    };
    match (&found[..], wanted) {
        (&[place], _) => Ok(place),
        ([], Some(wanted)) => Err(format!("there is no {wanted:?} among {names:?}")),
        _ => Err(format!("it is not clear which of {names:?} is the answer; --answer names it")),
    }
}
