//! Chains of inferences on a 9×9. Each family looks at all its steps and takes the simplest.
//!
//! [`graph`] numbers the candidates and links them. [`simple`](mod@simple) follows single lines of
//! reasoning. [`forcing`] compares what different assumptions lead to, as worked out by
//! [`consequences`], which may call on [`patterns`]. An [`outline`] says which one a link used.
//!
//! [`nested`] chains have [`inner`] ones as links, each kept as a [`lemma`]. A [`survey`] tells
//! which of them are worth building.

mod consequences;
mod forcing;
mod graph;
mod inner;
mod lemma;
mod nested;
mod outline;
mod patterns;
mod set;
mod simple;
mod survey;

use super::Step;
use super::board::Board;

pub(super) use nested::Nesting;
pub(super) use simple::find as simple;

pub(super) fn nishio(board: &Board) -> Option<Step> {
    forcing::NISHIO.find(board)
}

pub(super) fn multiple(board: &Board) -> Option<Step> {
    forcing::MULTIPLE.find(board)
}

pub(super) fn dynamic(board: &Board) -> Option<Step> {
    forcing::DYNAMIC.find(board)
}

pub(super) fn dynamic_plus(board: &Board) -> Option<Step> {
    forcing::DYNAMIC_PLUS.find(board)
}

/// The tenths that a step of `size` nodes adds: one for each of 4, 6, 8, 12, 16, 24 … that
/// `size` − 2 exceeds.
fn length_bonus(size: usize) -> u8 {
    (0..32).take_while(|rung| size > 2 + ((4 + rung % 2 * 2) << (rung / 2))).count() as u8
}

#[test]
fn longer_chains_score_higher() {
    assert_eq!(
        [4, 6, 7, 8, 9, 10, 11, 14, 15, 98, 99].map(length_bonus),
        [0, 0, 1, 1, 2, 2, 3, 3, 4, 9, 10]
    );
}
