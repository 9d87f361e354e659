//! Unique rectangles and loops.

use super::Step;
use super::board::Board;

pub(super) fn find(_board: &Board) -> Option<Step> {
    None
}
