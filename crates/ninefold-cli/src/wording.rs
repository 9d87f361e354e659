//! Numbers as they stand in sentences, and sentences as they stand on lines.

use unicode_width::UnicodeWidthStr;

pub const LINE_WIDTH: usize = 78;

/// Such as `1 puzzle` and `12,000 puzzles`.
pub fn counted(count: u64, noun: &str) -> String {
    format!("{} {noun}{}", grouped(count), if count == 1 { "" } else { "s" })
}

/// Such as `12,000`.
pub fn grouped(count: u64) -> String {
    let mut number = count.to_string();
    for place in (1..number.len()).rev().skip(2).step_by(3) {
        number.insert(place, ',');
    }
    number
}

/// `text` on lines that fit, all but the first indented.
pub fn wrapped(text: &str) -> String {
    let mut lines = String::new();
    for (index, line) in text.lines().enumerate() {
        let mut width = if index == 0 { 0 } else { LINE_WIDTH };
        for word in line.split(' ') {
            if width + 1 + word.width() > LINE_WIDTH {
                lines += "\n  ";
                width = 2;
            }
            let gap = if width == 0 { "" } else { " " };
            lines.extend([gap, word]);
            width += gap.len() + word.width();
        }
    }
    lines + "\n"
}
