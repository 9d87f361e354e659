//! The rules of a variant, listed under its grid.

use ninefold::Puzzle;

use crate::wording::{LINE_WIDTH, wrapped};

const MOST_LINES: usize = 24;

/// Names every kind of rule. The rules that are not drawn are spelt out if that fits on a screen,
/// and else counted.
pub fn listed(puzzle: &Puzzle, is_drawn: impl Fn(usize) -> bool) -> String {
    if puzzle.rules().is_empty() {
        return String::new();
    }
    let rules = puzzle.rules().iter().enumerate();
    let (drawn, others): (Vec<_>, Vec<_>) = rules.partition(|&(place, _)| is_drawn(place));
    let mut items = Vec::from_iter(others.iter().map(|(_, rule)| rule.to_string()));
    if items.iter().map(String::len).sum::<usize>() > MOST_LINES * LINE_WIDTH {
        items = counted(others.iter().map(|(_, rule)| rule.name()));
    }
    let drawn = counted(drawn.iter().map(|(_, rule)| rule.name()));
    let all = drawn.into_iter().map(|kind| kind + ", as drawn").chain(items);
    wrapped(&format!("Rules: {}.", Vec::from_iter(all).join("; ")))
}

fn counted<'a>(names: impl Iterator<Item = &'a str>) -> Vec<String> {
    let mut kinds: Vec<(&str, usize)> = Vec::new();
    for name in names {
        match kinds.iter_mut().find(|kind| kind.0 == name) {
            Some((_, count)) => *count += 1,
            None => kinds.push((name, 1)),
        }
    }
    let tell = |(name, count): (&str, usize)| match count {
        1 => name.to_owned(),
        _ => format!("{count} × {name}"),
    };
    kinds.into_iter().map(tell).collect()
}
