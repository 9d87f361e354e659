//! Finds the rules that an object states beyond the classic ones, so that none is dropped unsaid.

use super::node::{Kind, Node};
use crate::data;
use crate::format::model::note::shortened;
use crate::format::model::variant::variant_in;
use crate::grid::Rule;

/// Keys whose list is one of rules or of clues.
const LISTS: [&str; 14] = [
    "rules",
    "constraints",
    "variants",
    "odd",
    "even",
    "difference",
    "ratio",
    "xv",
    "quadruple",
    "betweenline",
    "extraregion",
    "clone",
    "inequalities",
    "greaterthan",
];
/// Keys whose text says what kind of puzzle it is.
const KINDS: [&str; 4] = ["variant", "kind", "type", "mode"];
/// Keys whose text or list may hold a rule, or only the classic ones.
const HINTS: [&str; 7] = ["rule", "ruleset", "regions", "title", "name", "description", "category"];
/// A value of only these words states nothing new.
const CLASSIC: &str = "classic standard normal regular vanilla plain sudoku rule rules apply none no \
    false null row rows col cols column columns box boxes block blocks and";

/// A sentence with one of these may only repeat a classic rule.
const UNITS: [&str; 8] = ["row", "col", "box", "block", "grid", "1-9", "given", "clue"];

/// The name of a rule, and where it stands.
#[derive(Clone, Debug)]
pub struct Stated {
    pub name: String,
    pub offset: usize,
    /// Whether it is a rule beyond doubt.
    pub is_sure: bool,
}

/// Whether the value under `key` can state a rule.
pub fn may_state(key: &str) -> bool {
    let is_key = |name: &&str| name.eq_ignore_ascii_case(key);
    LISTS.iter().chain(&KINDS).chain(&HINTS).any(is_key) || variant_in(key).is_some()
}

/// The rule that a member states beside a list of rules, which should have held it.
pub fn stated_beside_list(member: &Node) -> Option<Stated> {
    ["rule", "regions", "constraints"].iter().find(|key| key.eq_ignore_ascii_case(&member.key))?;
    Some(Stated { is_sure: true, ..stated(member)? })
}

/// Rules in our spelling under a key that is not `rules`. A list such as `"tags": ["diagonal"]` may
/// only describe the puzzle.
pub fn misplaced(member: &Node, members: &[Node]) -> Option<Stated> {
    let key = &member.key;
    let is_slip = (4..=6).contains(&key.len())
        && key.starts_with(['r', 'R'])
        && key != "result"
        && "rules".chars().filter(|&letter| key.contains(letter)).count() >= 4;
    let items = member.items().filter(|_| !member.is_object());
    let items = items.or(is_slip.then(|| std::slice::from_ref(member)))?;
    let texts = items
        .iter()
        .filter_map(Node::text)
        .filter(|text| text.starts_with(char::is_alphabetic) && data::is_rule(text));
    // An answer's `spare_rules` only repeats some of its `rules`.
    let listed =
        || members.iter().filter(|list| list.key == "rules").filter_map(Node::items).flatten();
    let texts = texts.filter(|&text| !listed().any(|rule| rule.text() == Some(text)));
    let rules = Vec::from_iter(texts.filter_map(|text| text.parse::<Rule>().ok()));
    let is_sure = is_slip || rules.iter().any(|rule| !rule.cells().is_empty());
    (!rules.is_empty() && !key.is_empty() && key != "rules").then(|| Stated {
        name: shortened(key),
        offset: member.offset,
        is_sure,
    })
}

/// The rule that a member states, if [`may_state`] allows it.
pub fn stated(member: &Node) -> Option<Stated> {
    let key = member.key.to_ascii_lowercase();
    let texts = || member.items().unwrap_or_default().iter().chain([member]).filter_map(Node::atom);
    let has_parts = matches!(member.kind, Kind::Long(..))
        || member.items().is_some_and(|items| {
            items.iter().any(|item| item.atom().is_none() || item.number().is_some())
        });
    let is_new = |word: &str| {
        !word.is_empty()
            && word != "0"
            && !CLASSIC.split_whitespace().any(|known| known.eq_ignore_ascii_case(word))
    };
    if !has_parts && !texts().any(|text| text.split(|c: char| !c.is_alphanumeric()).any(is_new)) {
        return None;
    }
    // A number such as `"cages": 27` counts something, unless it is the 1 of a flag.
    let is_count = member.number().is_some_and(|number| number != 1);
    // `arrowKeys` is a setting, and `antiknight` a rule.
    let stem = key.trim_end_matches(|c: char| c == 's' || !c.is_alphabetic());
    let is_name =
        variant_in(&key).is_some_and(|variant| stem.ends_with(variant) || stem.ends_with("sudoku"));
    let is_classic = |text: &str| UNITS.iter().any(|unit| text.to_ascii_lowercase().contains(unit));
    let (is_list, is_kind) = (LISTS.contains(&&*key), KINDS.contains(&&*key));
    let (name, is_sure) = match texts().find_map(variant_in) {
        _ if variant_in(&key).is_some() => {
            (shortened(&member.key), has_parts || member.atom().is_none() || (is_name && !is_count))
        }
        Some(variant) => (variant.into(), is_kind || is_list),
        None if is_list && member.atom().is_none() => {
            let new = texts().find(|text| !is_classic(text));
            let name = new.filter(|_| key == "rules" && !has_parts).unwrap_or(&member.key);
            (shortened(name), has_parts || new.is_some())
        }
        None if key.starts_with("rule")
            || matches!(&*key, "constraints" | "variant" | "regions") =>
        {
            (shortened(&member.key), texts().any(|text| text.parse::<Rule>().is_ok()))
        }
        None => return None,
    };
    Some(Stated { name, offset: member.offset, is_sure })
}
