//! Reads an object or a record. Of its grids, the best named is the puzzle, and each other is that
//! puzzle's solution or progress, or gets a note.

use std::ops::Range;

use super::find::{Context, Finder, Syntax};
use super::keys::Keys;
use super::node::Node;
use super::rules::{self, Stated};
use super::{details, form};
use crate::format::assemble::solutions::is_full;
use crate::format::model::batch::{Found, Outcome};
use crate::format::model::error::Cause;
use crate::format::model::note::{Guesses, Topic, shortened};
use crate::format::model::role::Role;
use crate::grid::Puzzle;

/// The outcomes that one member gave, of which there is at least one.
struct Group<'a> {
    member: &'a Node<'a>,
    role: Role,
    outcomes: Range<usize>,
}

/// What becomes of a group.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Fate {
    Kept,
    /// It is a solution, progress or a copy.
    Recognised,
    Noted,
}

/// Adds the outcomes of `members`. Returns a rule that they state, if they have no puzzle.
pub(super) fn read(
    finder: &mut Finder,
    members: &[Node],
    keys: &mut Keys,
    context: Context,
) -> Option<Stated> {
    let start = finder.outcomes.len();
    let first_detail =
        members.iter().find(|member| finder.reads_details() && details::is_detail(member, members));
    let stated = first_detail.map(|first| (first.offset, details::read(members, context.options)));
    let options = stated.as_ref().and_then(|(_, read)| Some(&read.as_ref().ok()?.1));
    let context = Context { options: options.unwrap_or(context.options), ..context };

    let (groups, mut rule) = search(finder, members, keys, context);
    let has_rules = finder.reads_details() && details::has_rules(members);
    if has_rules && !rule.as_ref().is_some_and(|rule| rule.is_sure) {
        // A title may well name the rules that are listed.
        rule = members.iter().find_map(rules::stated_beside_list);
    }
    choose(finder, groups, members, keys, context);
    if finder.outcomes.len() == start {
        let (Some(first), Some(puzzle)) =
            (first_detail, details::without_givens(members, context.options))
        else {
            return rule;
        };
        match (puzzle, rule) {
            (_, Some(rule)) if rule.is_sure => finder.fail(rule.offset, Cause::Rule(rule.name)),
            (Err(cause), _) => {
                finder
                    .fail(details::offset_of_fault(members, &cause).unwrap_or(first.offset), cause);
            }
            (Ok(puzzle), _) => {
                let line = finder.places.at(first.offset).0;
                finder.notes.extend(puzzle.has_unread_rules().then(|| Topic::UnreadRules.at(line)));
                finder.outcomes.push(Ok(Found { puzzle, line, guesses: Guesses::default() }));
            }
        }
        return None;
    }
    if let Some(flag) = members
        .iter()
        .find(|member| member.key.starts_with("unread") && details::is_detail(member, members))
    {
        finder.note(flag.offset, Topic::UnreadRules);
    }
    let fault = match rule {
        Some(Stated { name, offset, is_sure: true }) => Some((offset, Cause::Rule(name))),
        _ => {
            rule.into_iter().for_each(|rule| finder.note(rule.offset, Topic::Rule(rule.name)));
            stated.as_ref().and_then(|(offset, read)| Some((*offset, read.as_ref().err()?.clone())))
        }
    };
    for outcome in &mut finder.outcomes[start..] {
        if let Some((offset, cause)) = &fault {
            *outcome = Err(finder.places.error(*offset, cause.clone()));
        } else if let (Some((offset, Ok((details, _)))), Ok(found)) = (&stated, &*outcome) {
            let puzzle = details.apply(found.puzzle.clone()).map_err(Cause::Details);
            *outcome = puzzle.map(|puzzle| Found { puzzle, ..*found }).map_err(|cause| {
                let offset = details::offset_of_fault(members, &cause).unwrap_or(*offset);
                finder.places.error(offset, cause)
            });
        }
    }
    None
}

/// Reads the members that may hold a puzzle, and looks for a rule.
fn search<'n>(
    finder: &mut Finder,
    members: &'n [Node<'n>],
    keys: &mut Keys,
    context: Context,
) -> (Vec<Group<'n>>, Option<Stated>) {
    let (mut groups, mut rule) = (Vec::new(), None::<Stated>);
    let mut keep_surer = |other: Option<Stated>| {
        if other.as_ref().map(|other| other.is_sure) > rule.as_ref().map(|rule| rule.is_sure) {
            rule = other;
        }
    };
    let mut is_promised = false;
    // Solutions and the like are looked at only if nothing else is there, or should be.
    for is_last_resort in [false, true] {
        for member in members {
            let (role, may_state) = keys.look_up(&member.key);
            let role = if keys.is_settled(&member.key) { Role::Puzzle } else { role };
            if (role >= Role::Progress) != is_last_resort
                || (finder.reads_details() && details::is_detail(member, members))
            {
                continue;
            }
            is_promised |= role.is_puzzle() && member.number().is_none();
            keep_surer(may_state.then(|| rules::stated(member)).flatten());
            keep_surer(rules::misplaced(member, members));
            let (start, inner) =
                (finder.outcomes.len(), Context { role, depth: context.depth + 1, ..context });
            if is_apart_from_grid(member, members) {
                let offset = member.offset;
                keep_surer(Some(Stated { name: shortened(&member.key), offset, is_sure: true }));
                continue;
            }
            keep_surer(finder.find(member, &mut Keys::default(), inner));
            // A data set of nothing but solutions is there to be checked.
            if is_last_resort && finder.syntax != Syntax::Fields {
                finder.keep_unsolved(start);
            }
            groups.extend((finder.outcomes.len() > start).then_some(Group {
                member,
                role,
                outcomes: start..finder.outcomes.len(),
            }));
        }
        if is_promised || !groups.is_empty() {
            break;
        }
    }
    (groups, rule)
}

/// Whether `member`, such as `"settings": {"rules": […]}`, has rules that are meant for a grid among
/// the other `members`. It would otherwise pass for a puzzle without givens.
fn is_apart_from_grid(member: &Node, members: &[Node]) -> bool {
    fn names_grid(node: &Node) -> bool {
        Role::of_name(&node.key).is_puzzle() && node.number().is_none()
    }
    fn holds_grid(node: &Node) -> bool {
        names_grid(node)
            || node.is_object() && node.items().unwrap_or_default().iter().any(names_grid)
    }
    let has_rules = |node: &Node| node.items().is_some_and(details::has_rules);
    member.is_object()
        && has_rules(member)
        && !holds_grid(member)
        && members.iter().any(|other| holds_grid(other) && !has_rules(other))
}

impl Group<'_> {
    fn puzzle<'o>(&self, outcomes: &'o [Outcome]) -> Option<&'o Puzzle> {
        outcomes[self.outcomes.start].as_ref().ok().map(|found| &found.puzzle)
    }

    /// Whether it is a full grid that nothing calls a puzzle.
    fn may_be_solution(&self, outcomes: &[Outcome]) -> bool {
        self.role != Role::Puzzle && self.puzzle(outcomes).is_some_and(is_full)
    }

    /// Whether it repeats `other`, or has more cells filled and, but for a slip, the same givens.
    fn follows(&self, other: &Self, outcomes: &[Outcome]) -> bool {
        let (Some(later), Some(first)) = (self.puzzle(outcomes), other.puzzle(outcomes)) else {
            return false;
        };
        // Under two keys that name nothing, the same puzzle may well be meant twice.
        let is_copy = other.outcomes.start < self.outcomes.start && other.role.is_puzzle();
        let pairs = || first.givens().digits().iter().zip(later.givens().digits());
        let (givens, filled) = pairs().fold((0, 0), |(a, b), (&one, &other)| {
            (a + usize::from(one > 0), b + usize::from(other > 0))
        });
        let kept = pairs().filter(|&(&one, &other)| one > 0 && one == other).count();
        let is_later = later.shape() == first.shape() && filled > givens && kept * 4 >= givens * 3;
        if later == first { is_copy } else { is_later && (givens > 0 || is_full(later)) }
    }
}

/// Keeps the outcomes of the groups that are puzzles, and adds an error for each that is missing.
fn choose(
    finder: &mut Finder,
    mut groups: Vec<Group>,
    members: &[Node],
    keys: &mut Keys,
    context: Context,
) {
    let start = groups.first().map_or(finder.outcomes.len(), |group| group.outcomes.start);
    let missing = missing(&groups, members, keys, &finder.outcomes);
    if groups.len() > 1 || !missing.is_empty() {
        let mut fates =
            fates(&groups, keys, !missing.is_empty(), context.is_in_record, &finder.outcomes)
                .into_iter();
        let mut dropped = 0;
        groups.retain_mut(|group| {
            let fate = fates.next();
            group.outcomes = group.outcomes.start - dropped..group.outcomes.end - dropped;
            if fate == Some(Fate::Noted) {
                finder.note(group.member.offset, Topic::OtherGrid(shortened(&group.member.key)));
            }
            if fate != Some(Fate::Kept) {
                dropped += finder.outcomes.drain(group.outcomes.clone()).count();
            }
            fate == Some(Fate::Kept)
        });
    }
    for member in missing {
        let (before, text) = (finder.outcomes.len(), member.text().map(str::trim));
        if let Some(text) = member.text().filter(|_| text != Some("")) {
            finder.string(text, member.offset, context, true);
        }
        finder.outcomes.truncate(before + 1);
        if finder.outcomes.len() == before {
            finder.fail(
                member.offset,
                if text == Some("") { Cause::EmptyField } else { Cause::NoPuzzleInside },
            );
        }
    }
    let is_one_list = matches!(&groups[..], [only] if only.member.atom().is_none());
    if context.is_in_record && finder.outcomes.len() > start + 1 && !is_one_list {
        finder.note(members[0].offset, Topic::SeveralPuzzles);
    }
    if keys.settled.is_empty() && finder.outcomes[start..].iter().any(Result::is_ok) {
        // Its puzzle may be gone from another field, which later records will show.
        let has_other_text = |only: &Group| {
            members.iter().any(|member| {
                member.key != only.member.key
                    && member.text().is_some()
                    && member.number().is_none()
            })
        };
        match &groups[..] {
            [only]
                if only.role == Role::Unstated
                    && only.may_be_solution(&finder.outcomes)
                    && has_other_text(only) =>
            {
                finder.note(only.member.offset, Topic::OnlySolution);
            }
            _ => keys.settled.extend(groups.iter().map(|group| group.member.key.to_string())),
        }
    }
}

/// The members that should hold a puzzle, but hold none.
fn missing<'n>(
    groups: &[Group],
    members: &'n [Node<'n>],
    keys: &Keys,
    outcomes: &[Outcome],
) -> Vec<&'n Node<'n>> {
    let barren =
        members.iter().filter(|member| !groups.iter().any(|group| group.member.key == member.key));
    let settled: Vec<_> = barren.clone().filter(|member| keys.is_settled(&member.key)).collect();
    if groups.iter().any(|group| {
        group.role.is_puzzle()
            && !group.may_be_solution(outcomes)
            && group.puzzle(outcomes).is_some()
    }) {
        return Vec::new();
    }
    if !settled.is_empty() || !groups.iter().all(|group| group.may_be_solution(outcomes)) {
        return settled;
    }
    let is_named = |member: &&Node| {
        member.key.eq_ignore_ascii_case("puzzle")
            || (member.text().is_some_and(form::is_remains)
                && Role::of_name(&member.key).is_puzzle())
    };
    barren.filter(is_named).take(1).collect()
}

/// The fate of each group. If a puzzle `is_missing`, no grid of a lesser name stands in for it.
fn fates(
    groups: &[Group],
    keys: &Keys,
    is_missing: bool,
    is_in_record: bool,
    outcomes: &[Outcome],
) -> Vec<Fate> {
    let has_puzzle = is_missing || !groups.iter().all(|group| group.may_be_solution(outcomes));
    let is_open = |group: &&Group| !has_puzzle || !group.may_be_solution(outcomes);
    let best = if is_missing {
        Some(Role::Puzzle)
    } else {
        groups.iter().filter(is_open).map(|group| group.role).min()
    };
    let mains = groups.iter().filter(is_open).filter(|group| Some(group.role) == best);
    let stands_alone = |main: &&Group| !mains.clone().any(|other| main.follows(other, outcomes));
    // In a record, a broken grid beside a good one is most likely its solution.
    let rank =
        |main: &&Group| main.puzzle(outcomes).is_none() && !keys.is_settled(&main.member.key);
    let chosen = mains.clone().filter(stands_alone).min_by_key(rank).filter(|_| !is_missing);
    let fate = |group: &Group| {
        let (is_main, puzzle) =
            (is_open(&group) && Some(group.role) == best, group.puzzle(outcomes));
        let repeats = |main: &Group| {
            group.follows(main, outcomes)
                && (puzzle.is_some_and(is_full) || puzzle == main.puzzle(outcomes))
        };
        if mains.clone().any(repeats) {
            Fate::Recognised
        } else if chosen.is_some_and(|chosen| std::ptr::eq(chosen, group))
            || (!is_in_record && (is_main || (puzzle.is_some() && is_open(&group))))
        {
            Fate::Kept
        } else if is_main || (puzzle.is_some() && !is_missing) {
            Fate::Noted
        } else {
            Fate::Recognised
        }
    };
    groups.iter().map(fate).collect()
}
