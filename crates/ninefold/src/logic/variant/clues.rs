//! The candidates that one thermo, arrow, dot or other clue rules out.

use super::reasoner::{Reasoner, about, sift};
use crate::grid::rules::Kind;
use crate::logic::board::Board;
use crate::logic::step::Grounds;
use crate::logic::{Step, Technique};

pub(super) fn find(reasoner: &mut Reasoner<'_>, board: &Board) -> Option<Step> {
    let Reasoner { clues, sieves, .. } = reasoner;
    clues.iter_mut().find_map(|clue| {
        let cells = clue.watch.has_news(board, clue.sieve.cells).then_some(clue.sieve.cells)?;
        let technique = match clue.rule.kind() {
            Kind::Thermo => Technique::ThermoBounds,
            Kind::Arrow => Technique::ArrowSum,
            Kind::WhiteDot | Kind::BlackDot => Technique::Dot,
            _ => Technique::Clue,
        };
        sift(board, sieves, &clue.sieve, || {
            let grounds = Grounds::Clue { rule: clue.rule.clone(), side: board.side() };
            let key_digits = cells.iter().map(|cell| board.options(cell)).collect();
            Step { key_digits, ..about(board, technique, cells, grounds) }
        })
    })
}
