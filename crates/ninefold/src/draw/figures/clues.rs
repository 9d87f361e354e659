//! The figures in words, cell by cell, for those who do not see them.

use super::outside::stand;
use crate::grid::rules::{Kind, Layout};
use crate::{Rule, Symbols};

pub fn of_each_cell(layout: Layout<'_>, symbols: &Symbols) -> Vec<Vec<String>> {
    let mut clues = vec![Vec::new(); layout.shape.cell_count()];
    for rule in layout.rules {
        for (cell, phrase) in phrases(layout, rule, symbols) {
            if !clues[cell].contains(&phrase) {
                clues[cell].push(phrase);
            }
        }
    }
    clues
}

fn phrases(layout: Layout<'_>, rule: &Rule, symbols: &Symbols) -> Vec<(usize, String)> {
    let (kind, side) = (rule.kind(), layout.shape.side());
    // A rule for the whole grid that has no figure is the same in every cell, and is left out.
    let units = if kind == Kind::Disjoint { Vec::new() } else { layout.units_added_by(kind) };
    let of_units = (1..).zip(&units).flat_map(|(number, unit)| {
        let name = match kind {
            Kind::Windoku => format!("window {number}"),
            _ if unit[0] == 0 => "falling diagonal".to_owned(),
            _ => "rising diagonal".to_owned(),
        };
        unit.iter().map(move |&cell| (cell, name.clone()))
    });
    let phrase = |at: usize| match kind {
        Kind::Sandwich | Kind::XSum | Kind::Skyscraper | Kind::NumberedRoom => {
            let edge = match stand(layout, rule)[1] {
                [1, _] => "left",
                [-1, _] => "right",
                [_, 1] => "top",
                _ => "bottom",
            };
            format!("{} {} from the {edge}", rule.title(), rule.number(side))
        }
        _ => phrase(rule, at, side, symbols),
    };
    let named = layout.cells(rule).into_iter().enumerate().map(|(at, cell)| (cell, phrase(at)));
    of_units.chain(named).collect()
}

/// What the rule is to the cell at place `at` of its list.
fn phrase(rule: &Rule, at: usize, side: usize, symbols: &Symbols) -> String {
    let (title, cells, number) = (rule.title(), rule.cells(), rule.number(side));
    let (count, first) = (cells.len(), cells.iter().min().unwrap_or(&cells[0]));
    let size = format!("{count} {}", if count == 1 { "cell" } else { "cells" });
    let size = if cells[at] == *first { size } else { format!("{size} from {first}") };
    let next = cells.get(at + 1).map_or(String::new(), |next| format!(", on to {next}"));
    let place = format!("cell {} of {count}{next}", at + 1);
    let partner = cells[(at + count / 2) % count];
    match rule.kind() {
        Kind::Killer | Kind::ExtraRegion if rule.numbers().is_empty() => format!("{title}, {size}"),
        Kind::Killer | Kind::Sum | Kind::LittleKiller => match rule.numbers().get(at + 1) {
            None | Some(1) => format!("{title} of {number}, {size}"),
            Some(factor) => format!("{title} of {number}, {size}, times {factor}"),
        },
        Kind::Arrow if at == 0 => format!("{title}, circle{next}"),
        Kind::Arrow => format!("{title} from {}, cell {at} of {}{next}", cells[0], count - 1),
        Kind::PillArrow if at < number as usize => {
            format!("{title}, digit {} of the pill{next}", at + 1)
        }
        Kind::Thermo | Kind::SlowThermo if at == 0 => format!("{title}, bulb{next}"),
        Kind::Between | Kind::Lockout | Kind::DoubleArrow if at == 0 || at == count - 1 => {
            format!("{title}, end{next}")
        }
        Kind::GreaterThan => format!("{} than {partner}", if at == 0 { "greater" } else { "less" }),
        Kind::WhiteDot | Kind::BlackDot | Kind::Xv => match (rule.kind(), number) {
            (Kind::WhiteDot, 1) | (Kind::BlackDot, 2) | (Kind::Xv, 5 | 10) => {
                format!("{title} with {partner}")
            }
            _ => format!("{title} {number} with {partner}"),
        },
        Kind::Clone => format!("{title} of {partner}"),
        Kind::Candidates => format!("one of {}", listed(rule.numbers(), symbols)),
        Kind::Quadruple => {
            let height = if cells[at].row() == first.row() { "bottom" } else { "top" };
            let edge = if cells[at].column() == first.column() { "right" } else { "left" };
            format!("{title} {} at the {height} {edge}", listed(rule.numbers(), symbols))
        }
        Kind::Odd | Kind::Even | Kind::Maximum | Kind::Minimum => title.to_owned(),
        Kind::RowIndexer | Kind::ColumnIndexer | Kind::BoxIndexer => title.to_owned(),
        Kind::Whisper | Kind::Modular if !rule.numbers().is_empty() => {
            format!("{title} of {number}, {place}")
        }
        _ => format!("{title}, {place}"),
    }
}

pub fn listed(digits: &[i32], symbols: &Symbols) -> String {
    Vec::from_iter(digits.iter().map(|&digit| symbols.label(digit as u8).to_string())).join(" ")
}
