//! A page cut into equal places.

use super::frame::Frame;

/// Between grids, on A4.
const GAP: f32 = 26.0;
/// The room for a grid's number and level, in the size of their type.
pub const CAPTION: f32 = 1.75;
/// A grid is at least this many sizes of its caption wide, which leaves room for number and level.
const CAPTION_WIDTH: f32 = 11.5;

/// The places for grids under a head.
pub struct Slots {
    pub count: usize,
    pub columns: usize,
    pub height: f32,
    /// The width of a column.
    pub widest: f32,
    /// Between columns.
    pub gap: f32,
    /// The size of a caption's type.
    pub caption: f32,
    /// The height that is left for a grid and its rules.
    pub room: f32,
}

impl Slots {
    /// In as many columns as make the grids largest.
    pub fn new(frame: &Frame<'_>, top: f32, count: usize) -> Self {
        let gap = GAP * frame.scale;
        let arranged = |columns: usize| {
            let height = (frame.bottom() - top) / (count / columns) as f32;
            let widest = (frame.width - gap * (columns - 1) as f32) / columns as f32;
            let caption = frame.type_size(if count > 2 { 11.0 } else { 13.0 });
            let caption = caption.min(widest.min(height) / CAPTION_WIDTH);
            let room = height - CAPTION * caption - (gap / 2.0).min(height / 8.0);
            Self { count, gap, columns, height, widest, caption, room }
        };
        let all = (1..=count).filter(|&columns| count.is_multiple_of(columns)).map(arranged);
        all.max_by(|one, other| one.side().total_cmp(&other.side())).expect("one column will do")
    }

    pub fn side(&self) -> f32 {
        self.widest.min(self.room)
    }
}
