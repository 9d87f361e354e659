//! The values that the JSON formats share. A value of the wrong kind is a fault, never a default.

use serde_json::Value;

use super::fault::Fault;

/// The items of a list, which may be left out if it is empty.
pub fn list(value: &Value) -> Result<&[Value], Fault> {
    match value {
        Value::Array(items) => Ok(items),
        Value::Null => Ok(&[]),
        _ => Err(unexpected("a list", value)),
    }
}

pub fn each<T>(value: &Value, read: impl Fn(&Value) -> Result<T, Fault>) -> Result<Vec<T>, Fault> {
    let items = list(value)?;
    let mut all = Vec::with_capacity(items.len());
    for item in items {
        all.push(read(item)?);
    }
    Ok(all)
}

/// A whole number, which may stand in a string.
pub fn number(value: &Value) -> Result<i32, Fault> {
    let number = match value {
        Value::String(text) => text.trim().parse().ok(),
        _ => value.as_i64().and_then(|number| number.try_into().ok()),
    };
    number.ok_or_else(|| unexpected("a whole number", value))
}

pub fn optional_number(value: &Value) -> Result<Option<i32>, Fault> {
    if is_blank(value) { Ok(None) } else { number(value).map(Some) }
}

pub fn is_blank(value: &Value) -> bool {
    value.is_null() || value.as_str().is_some_and(|text| text.trim().is_empty())
}

/// Whether a flag is set, or a list has items.
pub fn is_set(value: &Value) -> bool {
    match value {
        Value::Bool(flag) => *flag,
        Value::Array(items) => !items.is_empty(),
        Value::Object(members) => !members.is_empty(),
        _ => !is_blank(value) && *value != 0,
    }
}

/// The key and the text of a label such as `title: Spiral`, or of one that only steers the fog.
pub fn metadata(label: &Value) -> Option<(&str, &str)> {
    let label = label.as_str()?;
    let is_fog = ["fow", "foglight"].iter().any(|word| label.eq_ignore_ascii_case(word));
    let is_key = |key: &str| key.len() > 2 && key.chars().all(|c| c.is_ascii_alphabetic());
    label.split_once(':').filter(|(key, _)| is_key(key)).or(is_fog.then_some((label, "")))
}

pub fn unexpected(wanted: &'static str, found: &Value) -> Fault {
    found.as_str().map_or_else(
        || Fault::expected(wanted, &found.to_string()),
        |text| Fault::expected(wanted, text),
    )
}
