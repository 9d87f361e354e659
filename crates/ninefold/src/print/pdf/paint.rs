//! One page as PDF's operators.

use pdf_writer::types::{LineCapStyle, LineJoinStyle};
use pdf_writer::{Content, Name, Str, TextStr};

use super::file::font_name;
use super::fonts::Fonts;
use crate::draw::{Figure, Form, Point};
use crate::print::figures;
use crate::print::font::{Glyph, Typesetter};
use crate::print::page::{Page, SHADE_GREY, Text};

pub struct Painter<'a> {
    pub setter: &'a Typesetter,
    pub fonts: Fonts,
    /// PDF measures from the bottom of a page.
    pub height: f32,
}

impl Painter<'_> {
    pub fn page(&mut self, page: &Page) -> Vec<u8> {
        let (mut content, height) = (Content::new(), self.height);
        content.set_fill_gray(SHADE_GREY).set_line_cap(LineCapStyle::ProjectingSquareCap);
        for shade in &page.shades {
            let bottom = height - shade.y - shade.side;
            content.rect(shade.x, bottom, shade.side, shade.side).fill_nonzero();
        }
        page.layer(false).for_each(|figure| self.figure(&mut content, figure));
        for rule in &page.rules {
            content.set_line_width(rule.width).set_stroke_gray(rule.grey);
            content.move_to(rule.from.0, height - rule.from.1);
            content.line_to(rule.to.0, height - rule.to.1).stroke();
        }
        page.layer(true).for_each(|figure| self.figure(&mut content, figure));
        for text in &page.texts {
            content.set_fill_gray(text.ink.grey());
            self.text(&mut content, text);
        }
        content.finish().to_vec()
    }

    fn figure(&mut self, content: &mut Content, figure: &Figure) {
        let rgb = |colour| figures::rgb(colour).map(|part| f32::from(part) / 255.0);
        content.save_state();
        // A press makes a grey from red, green and blue with all its inks, and charges for colour.
        match figure.fill.map(rgb) {
            Some([red, green, blue]) if red == green && green == blue => content.set_fill_gray(red),
            Some([red, green, blue]) => content.set_fill_rgb(red, green, blue),
            None => content,
        };
        if let Some([red, green, blue]) = figure.stroke.map(rgb) {
            content.set_line_width(figure.width).set_line_cap(LineCapStyle::RoundCap);
            if red == green && green == blue {
                content.set_stroke_gray(red);
            } else {
                content.set_stroke_rgb(red, green, blue);
            }
        }
        if let Some(dashes) = figure.dashes {
            content.set_dash_pattern(dashes, 0.0);
        }
        if figure.form == Form::Line {
            content.set_line_join(LineJoinStyle::RoundJoin);
        }
        let [x, y] = figure.points[0];
        match &figure.form {
            Form::Text(text, size) => self.text(content, &figures::text(text, [x, y], *size)),
            Form::Circle(radius) => circle(content, [x, self.height - y], *radius),
            Form::Line | Form::Polygon => {
                content.move_to(x, self.height - y);
                for &[x, y] in &figure.points[1..] {
                    content.line_to(x, self.height - y);
                }
            }
        }
        match (&figure.form, figure.fill, figure.stroke) {
            (Form::Text(..), ..) => &mut *content,
            (Form::Line, ..) => content.stroke(),
            (_, None, _) => content.close_and_stroke(),
            (_, _, None) => content.fill_nonzero(),
            _ => content.close_fill_nonzero_and_stroke(),
        }
        .restore_state();
    }

    fn text(&mut self, content: &mut Content, text: &Text) {
        let line = self.setter.set(&text.text, text.ink);
        let (left, baseline) = (text.left(line.width), self.height - text.baseline);
        let is_plain = text.text.is_ascii() && line.glyphs.len() == text.text.len();
        // Readers turn Hebrew and Arabic round themselves, and would do so to the true text too.
        let needs_true_text = !is_plain && !line.has_reversed_text;
        content.begin_text();
        if needs_true_text {
            let mut span = content.begin_marked_content_with_properties(Name(b"Span"));
            span.properties().actual_text(TextStr(&text.text));
        }
        let follows = |one: &Glyph, next: &Glyph| {
            one.rise == next.rise && (one.x + one.advance - next.x).abs() < 1e-4
        };
        for run in line.glyphs.chunk_by(follows) {
            let (x, y) = (left + run[0].x * text.size, baseline + run[0].rise * text.size);
            content.set_text_matrix([1.0, 0.0, 0.0, 1.0, x, y]);
            for glyphs in run.chunk_by(|one, next| one.face == next.face) {
                content.set_font(Name(font_name(glyphs[0].face).as_bytes()), text.size);
                content.show(Str(&self.fonts.codes(glyphs)));
            }
        }
        if needs_true_text {
            content.end_marked_content();
        }
        content.end_text();
    }
}

/// PDF has no circle, so each quarter is a Bézier curve.
fn circle(content: &mut Content, [x, y]: Point, radius: f32) {
    const HANDLE: f32 = 0.552_284_8;
    let [mut right, mut up] = [radius, 0.0];
    content.move_to(x + right, y + up);
    for _ in 0..4 {
        let at = |out: f32, on: f32| [x + right * out - up * on, y + up * out + right * on];
        let [[x1, y1], [x2, y2], [x3, y3]] = [at(1.0, HANDLE), at(HANDLE, 1.0), at(0.0, 1.0)];
        content.cubic_to(x1, y1, x2, y2, x3, y3);
        [right, up] = [-up, right];
    }
}
