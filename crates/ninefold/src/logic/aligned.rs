//! Aligned exclusion.

use super::Step;
use super::board::Board;

pub(super) fn pair(_board: &Board) -> Option<Step> {
    None
}

pub(super) fn triple(_board: &Board) -> Option<Step> {
    None
}
