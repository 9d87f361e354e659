//! The members of an object that belong to the serde form of a puzzle, such as its `box`.

use serde::Deserialize;

use super::json;
use super::node::Node;
use crate::data::{self, Details, PuzzleData};
use crate::format::model::error::Cause;
use crate::format::model::options::Options;
use crate::format::model::role::Role;
use crate::grid::{Puzzle, Rule};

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
        "rules" if member.text().is_some() => member.text().and_then(listed_rules).is_some(),
        "rules" => member.items().is_some_and(|items| {
            items
                .iter()
                .all(|item| item.key.is_empty() && item.text().is_some_and(|t| !t.is_empty()))
                && items.iter().filter_map(Node::text).any(data::is_rule)
        }),
        "unread_rules" | "unreadRules" => member.atom() == Some("true"),
        _ => false,
    }
}

/// The rules of a text such as `diagonal, killer 3 r1c1, r1c2`, unless it is prose.
fn listed_rules(text: &str) -> Option<Vec<String>> {
    let mut rules: Vec<String> = Vec::new();
    for part in text.split([',', ';', '\n']).map(str::trim).filter(|part| !part.is_empty()) {
        if data::is_rule(part) && part.parse::<Rule>().is_ok() {
            rules.push(part.into());
        } else {
            rules.last_mut()?.extend([" ", part]);
        }
    }
    (!rules.is_empty() && rules.iter().all(|rule| rule.parse::<Rule>().is_ok())).then_some(rules)
}

/// `members` as a value for serde, in which the rules are a list.
fn object<'a, 'b: 'a>(members: impl Iterator<Item = &'a Node<'b>>) -> serde_json::Value {
    let mut object = json::object(members);
    if let Some(value) = object.get_mut("rules")
        && let Some(rules) = value.as_str().and_then(listed_rules)
    {
        *value = rules.into();
    }
    object
}

/// The puzzle of an object that has rules but no givens, such as a killer.
pub fn without_givens(members: &[Node], options: &Options) -> Option<Result<Puzzle, Cause>> {
    members.iter().find(|member| member.key == "rules" && is_detail(member, members))?;
    let is_grid =
        |member: &Node| Role::of_name(&member.key).is_puzzle() && member.number().is_none();
    let own = members.iter().filter(|member| member.key == "size" || is_detail(member, members));
    (!members.iter().any(is_grid)).then(|| {
        let data = PuzzleData::deserialize(object(own))
            .map_err(|error| Cause::Malformed("puzzle", error.to_string()))?;
        data.to_puzzle(options.shape).map_err(Cause::Details)
    })
}

/// The details among `members`, and `options` with the boxes and the symbols that they state,
/// unless the user has.
pub fn read(members: &[Node], options: &Options) -> Result<(Details, Options), Cause> {
    let own = members.iter().filter(|member| is_detail(member, members));
    let details = Details::deserialize(object(own))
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
