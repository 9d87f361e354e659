//! The values that the JSON formats share. A value of the wrong kind is a fault, never a default.

use serde_json_borrow::Value;

use super::fault::Fault;

/// The items of a list, which may be left out if it is empty.
pub fn list<'a>(value: &'a Value) -> Result<&'a [Value<'a>], Fault> {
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

/// The members of an object, and none of anything else.
pub fn members<'a>(value: &'a Value) -> impl Iterator<Item = (&'a str, &'a Value<'a>)> {
    value.iter_object().into_iter().flatten()
}

/// A whole number, which may stand in a string.
pub fn number(value: &Value) -> Result<i32, Fault> {
    let number = match value {
        Value::Str(text) => text.trim().parse().ok(),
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
        _ => !is_blank(value) && value.as_i64() != Some(0),
    }
}

/// The key and the text of a label such as `title: Spiral`, or of one that only steers the fog.
pub fn metadata<'a>(label: &'a Value) -> Option<(&'a str, &'a str)> {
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
