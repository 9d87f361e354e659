//! Finds the answer in a record.

use ninefold::format::{Record, Table};
use serde_json::{Map, Value};

/// Parts of the names that answers go by. A data set's own `solution` counts only if none occurs.
const NAMES: [&[&str]; 2] = [
    &["answer", "response", "predict", "output", "completion", "reply", "attempt", "guess"],
    &["solution"],
];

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
            let after = line.trim().split_once([' ', '\t', ',', ';', ':', '|']);
            Ok(after.map_or("", |(_, answer)| answer).to_owned())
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
    let usual = |parts: &&[&str]| {
        fitting(&|name| parts.iter().any(|part| name.to_lowercase().contains(part)))
    };
    let found = match wanted {
        Some(wanted) => fitting(&|name| name.eq_ignore_ascii_case(wanted)),
        None => NAMES.iter().map(usual).find(|found| !found.is_empty()).unwrap_or_default(),
    };
    match (&found[..], wanted) {
        (&[place], _) => Ok(place),
        ([], Some(wanted)) => Err(format!("there is no {wanted:?} among {names:?}")),
        _ => Err(format!("it is not clear which of {names:?} is the answer; --answer names it")),
    }
}
