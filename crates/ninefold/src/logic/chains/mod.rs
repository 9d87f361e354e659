//! Chains.

use super::Step;
use super::board::Board;

pub(super) fn simple(_board: &Board) -> Option<Step> {
    None
}

pub(super) fn nishio(_board: &Board) -> Option<Step> {
    None
}

pub(super) fn multiple(_board: &Board) -> Option<Step> {
    None
}

pub(super) fn dynamic(_board: &Board) -> Option<Step> {
    None
}

pub(super) fn dynamic_plus(_board: &Board) -> Option<Step> {
    None
}
