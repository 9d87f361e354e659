//! The members of an object that belong to the serde form of a puzzle, such as its `box`.

use serde::Deserialize;

use super::json;
use super::node::Node;
use crate::data::{self, Details, PuzzleData};
use crate::format::model::error::Cause;
use crate::format::model::note::shortened;
use crate::format::model::options::Options;
use crate::format::model::role::Role;
use crate::grid::{Puzzle, Rule};

/// A longer string of digits is rather a grid than a number.
const LONGEST_ID: usize = 30;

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

/// The rules of a text such as `diagonal, killer 3 r1c1, r1c2`, unless it is prose. They need not
/// be sound, so that a slip in one is named.
fn listed_rules(text: &str) -> Option<Vec<String>> {
    let mut rules: Vec<String> = Vec::new();
    let mut is_after_comma = false;
    for part in text.split_inclusive([',', ';', '\n']) {
        let words = part.trim_end_matches([',', ';']).trim();
        if words.is_empty() {
            continue;
        }
        let is_map = |rule: &str| rule.parse().is_ok_and(|rule: Rule| rule.replaces_boxes());
        match rules.last_mut().filter(|_| !data::is_rule(words)) {
            Some(rule) if is_after_comma || is_map(rule) => rule.extend([" ", words]),
            _ => rules.push(words.into()),
        }
        is_after_comma = part.ends_with(',');
    }
    let is_clue = |rule: &String| rule.parse().is_ok_and(|rule: Rule| !rule.cells().is_empty());
    (data::is_rule(rules.first()?) || rules.iter().any(is_clue)).then_some(rules)
}

/// `members` as a value for serde, with the rules of every key `rules` in one list.
fn object<'a, 'b: 'a>(members: impl Iterator<Item = &'a Node<'b>> + Clone) -> serde_json::Value {
    let mut rules = Vec::new();
    for member in members.clone().filter(|member| member.key == "rules") {
        rules.extend(member.text().and_then(listed_rules).unwrap_or_default());
        let items = member.items().unwrap_or_default().iter();
        rules.extend(items.filter_map(Node::text).map(String::from));
    }
    let mut object = json::object(members);
    if !rules.is_empty() {
        object["rules"] = rules.into();
    }
    object
}

/// Where the rule that `cause` blames stands among `members`, if it blames one of a list.
pub fn offset_of_fault(members: &[Node], cause: &Cause) -> Option<usize> {
    let Cause::Details(error) = cause else { return None };
    let lists = members.iter().filter(|member| member.key == "rules").filter_map(Node::items);
    let mut rules = lists.flatten();
    Some(rules.find(|rule| rule.text().is_some_and(|text| error.is_about_rule(text)))?.offset)
}

/// Whether `members` list rules in our spelling.
pub fn has_rules(members: &[Node]) -> bool {
    members.iter().any(|member| member.key == "rules" && is_detail(member, members))
}

/// The puzzle of an object that has rules but no givens, such as a killer.
pub fn without_givens(members: &[Node], options: &Options) -> Option<Result<Puzzle, Cause>> {
    let is_grid =
        |member: &Node| Role::of_name(&member.key).is_puzzle() && member.number().is_none();
    (has_rules(members) && !members.iter().any(is_grid)).then(|| {
        let mut object = object(members.iter().filter(|member| is_detail(member, members)));
        if let Some(shape) = options.shape {
            object["size"] = shape.side().into();
        }
        for member in members.iter().filter(|member| !is_detail(member, members)) {
            let refusal = |why| Cause::Member(shortened(&member.key), why);
            if is_size(&member.key) {
                object["size"] =
                    side(member).ok_or_else(|| refusal("is no size such as 6"))?.into();
            } else if hides_givens(member) {
                return Err(refusal("may hold givens, but is no whole grid"));
            }
        }
        let data = PuzzleData::deserialize(object)
            .map_err(|error| Cause::Malformed("puzzle", error.to_string()))?;
        data.to_puzzle(options.shape).map_err(Cause::Details)
    })
}

fn is_size(key: &str) -> bool {
    let names = ["size", "side", "gridsize", "grid_size"];
    names.iter().any(|name| name.eq_ignore_ascii_case(key))
}

/// The 6 of `6` or of `6x6`.
fn side(size: &Node) -> Option<usize> {
    let text = size.atom()?;
    let (rows, columns) = text.split_once(['x', '×']).unwrap_or((text, text));
    rows.trim().parse().ok().filter(|&side| side > 0 && columns.trim().parse() == Ok(side))
}

/// Whether `member` is named after a cell, or holds what is left of a grid.
fn hides_givens(member: &Node) -> bool {
    let is_cell = matches!(member.key.as_bytes(), [b'r' | b'R', b'1'..=b'9', b'c' | b'C', ..]);
    // Not `form::is_remains`, which a title in capitals or a date would pass.
    let is_remains = |text: &str| {
        text.bytes().all(|byte| byte == b'.' || byte.is_ascii_digit())
            && (text.contains("..") || text.len() > LONGEST_ID)
    };
    is_cell || Role::of_name(&member.key) <= Role::Unstated && member.text().is_some_and(is_remains)
}

/// The details among `members`, and `options` with the boxes and the symbols that they state,
/// unless the user has.
pub fn read(members: &[Node], options: &Options) -> Result<(Details, Options), Cause> {
    let own = members.iter().filter(|member| is_detail(member, members));
    let own = object(own);
    let texts = own["rules"].as_array().into_iter().flatten().filter_map(|rule| rule.as_str());
    let may_lack_boxes = options.may_lack_boxes
        || texts.filter_map(|text| text.parse().ok()).any(|rule: Rule| rule.replaces_boxes());
    let details =
        Details::deserialize(own).map_err(|error| Cause::Malformed("puzzle", error.to_string()))?;
    let (shape, symbols) =
        (details.shape().map_err(Cause::Details)?, details.symbols().map_err(Cause::Details)?);
    Ok((
        details,
        Options {
            shape: options.shape.or(shape),
            symbols: options.symbols.clone().or(symbols),
            may_lack_boxes,
            ..options.clone()
        },
    ))
}
