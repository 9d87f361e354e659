//! The members of an object that belong to the serde form of a puzzle, such as its `box`.

use serde::Deserialize;

use super::json;
use super::node::Node;
use crate::data::Details;
use crate::format::model::error::Cause;
use crate::format::model::options::Options;
use crate::format::model::role::Role;

/// Whether `member`, one of `members`, is such a detail. Other programs use the same names, so a
/// value of another kind is none.
pub fn is_detail(member: &Node, members: &[Node]) -> bool {
    let numbers = || {
        let items = member.items().filter(|_| !member.is_object()).unwrap_or_default();
        if items.iter().all(|item| item.number().is_some()) { items.len() } else { 0 }
    };
    let may_be_givens =
        |other: &Node| Role::of_name(&other.key) <= Role::Unstated && other.number().is_none();
    match &*member.key {
        "box" => member.text().is_some() || numbers() == 2,
        "symbols" => member.text().is_some(),
        "entries" => member.text().is_some() || numbers() > 0,
        "pencil_marks" | "pencilMarks" => {
            member.atom().is_none() && !member.is_object() && members.iter().any(may_be_givens)
        }
        "progress" => member.member(&["givens", "puzzle"]).is_some(),
        _ => false,
    }
}

/// The details among `members`, and `options` with the boxes and the symbols that they state,
/// unless the user has.
pub fn read(members: &[Node], options: &Options) -> Result<(Details, Options), Cause> {
    let own = members.iter().filter(|member| is_detail(member, members));
    let details = Details::deserialize(json::object(own))
        .map_err(|error| Cause::Malformed("puzzle", error.to_string()))?;
    let (shape, symbols) =
        (details.shape().map_err(Cause::Details)?, details.symbols().map_err(Cause::Details)?);
    Ok((
        details,
        Options {
            shape: options.shape.or(shape),
            symbols: options.symbols.clone().or(symbols),
            ..options.clone()
        },
    ))
}
