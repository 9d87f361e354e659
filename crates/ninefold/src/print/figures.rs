//! A variant's figures on a page.

use super::font;
use super::page::{Anchor, Ink, Page, Square, Text, printable};
use crate::draw::{Colour, Figure, Form, Point};

/// Moves `figures` from a grid of so many `cells` to its `frame`.
pub fn place(page: &mut Page, figures: Vec<Figure>, frame: Square, cells: usize) {
    let scale = frame.side / cells as f32;
    for mut figure in figures {
        for [x, y] in &mut figure.points {
            (*x, *y) = (frame.x + *x * scale, frame.y + *y * scale);
        }
        if let Form::Circle(size) | Form::Text(_, size) = &mut figure.form {
            *size *= scale;
        }
        figure.width *= scale;
        figure.dashes = figure.dashes.map(|dashes| dashes.map(|length| length * scale));
        page.figures.push(figure);
    }
}

/// The text of a figure, as it is set.
pub fn text(text: &str, [x, y]: Point, size: f32) -> Text {
    let baseline = y + size * font::DIGIT_HEIGHT / 2.0;
    Text::new(printable(text), (x, baseline), size, Ink::Plain).anchored(Anchor::Middle)
}

/// Red, green and blue. Each hue is pale enough for black digits, and dark enough to show in grey.
pub fn rgb(colour: Colour) -> [u8; 3] {
    let [_, rgb @ ..] = u32::to_be_bytes(match colour {
        Colour::Ink => 0x000000,
        Colour::Paper => 0xffffff,
        Colour::Slate => 0x707070,
        Colour::Grey => 0xc6c6c6,
        Colour::Shade => 0xe3e3e3,
        Colour::Red => 0xf7a8a8,
        Colour::Orange => 0xfabd82,
        Colour::Yellow => 0xeedb78,
        Colour::Green => 0x8fdc94,
        Colour::Teal => 0x7fd6cf,
        Colour::Blue => 0x99c7f5,
        Colour::Purple => 0xdcaaf0,
    });
    rgb
}
