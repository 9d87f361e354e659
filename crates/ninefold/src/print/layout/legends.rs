//! The sentences under a variant that state its rules.

use super::frame::Frame;
use super::lines::{LEADING, wrap};
use super::slots::Slots;
use crate::print::page::Ink;

/// The least part of its room that a grid keeps, however long its rules are.
const GRID_SHARE: f32 = 0.6;
/// Longer rules are as wide as the column, and not only as the grid.
const SHORT_LINES: usize = 2;

/// How the legends of one page are set, and the side that they leave to each grid.
pub struct Legends {
    pub side: f32,
    pub width: f32,
    /// Of the font.
    pub size: f32,
    /// Of the longest.
    pub height: f32,
}

impl Legends {
    pub fn none(slots: &Slots) -> Self {
        Self { side: slots.side(), width: 0.0, size: 0.0, height: 0.0 }
    }

    /// Makes the grids smaller, and then the font, until both fit into a slot.
    pub fn fitted(frame: &Frame<'_>, slots: &Slots, texts: &[String]) -> Self {
        let size = frame.type_size(if slots.count > 2 { 8.5 } else { 10.0 });
        let (mut fit, mut is_wide) = (Self { size, ..Self::none(slots) }, false);
        loop {
            fit.width = if is_wide { slots.widest } else { fit.side };
            let lines = texts.iter().map(|text| fit.lines(frame, text).len()).max().unwrap_or(0);
            fit.height = if lines == 0 { 0.0 } else { (lines as f32 * LEADING + 0.8) * fit.size };
            if lines > SHORT_LINES && !is_wide {
                is_wide = true;
            } else if fit.side + fit.height <= slots.room {
                return fit;
            } else if fit.side > GRID_SHARE * slots.room {
                fit.side = (slots.room - 1.001 * fit.height).max(GRID_SHARE * slots.room);
            } else {
                fit.size *= 0.95;
            }
        }
    }

    pub fn lines<'a>(&self, frame: &Frame<'_>, text: &'a str) -> Vec<&'a str> {
        wrap(frame.setter, text, self.width / self.size, Ink::Plain)
    }
}
