//! One page as PNG.

use read_fonts::model::glyph::outline::{DrawMemory, DrawOptions, PathElement};
use tiny_skia::{
    Color, FillRule, LineCap, LineJoin, Paint, PathBuilder, Pixmap, Rect, Stroke, StrokeDash,
    Transform,
};

use super::error::{Cause, MAX_PIXELS, PrintError};
use super::figures;
use super::font::Typesetter;
use super::page::{Document, Rule, SHADE_GREY, Square, Text};
use crate::draw::{Colour, Figure, Form};

/// The first page, which is square.
pub fn write(
    mut document: Document<'_>,
    setter: &Typesetter,
    pixels: u32,
) -> Result<Vec<u8>, PrintError> {
    let pixmap = (16..=MAX_PIXELS).contains(&pixels).then(|| Pixmap::new(pixels, pixels));
    let mut canvas = Canvas {
        pixmap: pixmap.flatten().ok_or(Cause::Pixels(pixels))?,
        zoom: Transform::from_scale(
            pixels as f32 / document.width,
            pixels as f32 / document.height,
        ),
        setter,
        models: setter.stock.faces.iter().map(|face| face.model()).collect(),
    };
    canvas.pixmap.fill(Color::WHITE);
    let page = document.pages.next().unwrap_or_default();
    for &Square { x, y, side } in &page.shades {
        let mut path = PathBuilder::new();
        Rect::from_xywh(x, y, side, side).into_iter().for_each(|rect| path.push_rect(rect));
        canvas.fill(path, grey(SHADE_GREY));
    }
    page.layer(false).for_each(|figure| canvas.figure(figure));
    for &Rule { from, to, width, grey: tone } in &page.rules {
        let stroke = Stroke { width, line_cap: LineCap::Square, ..Stroke::default() };
        canvas.stroke(polyline(&[from.into(), to.into()]), grey(tone), &stroke);
    }
    page.layer(true).for_each(|figure| canvas.figure(figure));
    page.texts.iter().for_each(|text| canvas.text(text, grey(text.ink.grey())));
    Ok(canvas.pixmap.encode_png().expect("a vector takes any bytes"))
}

struct Canvas<'a> {
    pixmap: Pixmap,
    zoom: Transform,
    setter: &'a Typesetter,
    /// For each face of the stock.
    models: Vec<Option<read_fonts::model::Font>>,
}

impl Canvas<'_> {
    fn figure(&mut self, figure: &Figure) {
        let mut path = PathBuilder::new();
        let [x, y] = figure.points[0];
        match &figure.form {
            Form::Text(text, size) => {
                let colour = rgb(figure.fill.unwrap_or(Colour::Ink));
                return self.text(&figures::text(text, [x, y], *size), colour);
            }
            Form::Circle(radius) => path.push_circle(x, y, *radius),
            Form::Line => path = polyline(&figure.points),
            Form::Polygon => {
                path = polyline(&figure.points);
                path.close();
            }
        }
        if let Some(colour) = figure.fill {
            self.fill(path.clone(), rgb(colour));
        }
        if let Some(colour) = figure.stroke {
            let stroke = Stroke {
                width: figure.width,
                line_cap: LineCap::Round,
                line_join: if figure.form == Form::Line {
                    LineJoin::Round
                } else {
                    LineJoin::Miter
                },
                dash: figure.dashes.and_then(|dashes| StrokeDash::new(dashes.into(), 0.0)),
                ..Stroke::default()
            };
            self.stroke(path, rgb(colour), &stroke);
        }
    }

    fn text(&mut self, text: &Text, colour: Color) {
        let line = self.setter.set(&text.text, text.ink);
        let left = text.left(line.width);
        for glyph in line.glyphs {
            let Some(model) = &self.models[glyph.face] else { continue };
            let mut outline = Vec::new();
            if let Some(found) = model.outline_glyphs().get(glyph.id.into()) {
                // What a damaged glyph lacks stays blank, as in a PDF reader.
                let _ = found.draw(&DrawOptions::new(), DrawMemory::Scratch, &mut outline);
            }
            let unit = text.size * self.setter.stock.faces[glyph.face].unit();
            let (x, y) = (left + glyph.x * text.size, text.baseline - glyph.rise * text.size);
            let place = self.zoom.pre_translate(x, y).pre_scale(unit, -unit);
            if let Some(path) = traced(&outline).finish() {
                self.pixmap.fill_path(&path, &paint(colour), FillRule::Winding, place, None);
            }
        }
    }

    fn fill(&mut self, path: PathBuilder, colour: Color) {
        if let Some(path) = path.finish() {
            self.pixmap.fill_path(&path, &paint(colour), FillRule::Winding, self.zoom, None);
        }
    }

    fn stroke(&mut self, path: PathBuilder, colour: Color, stroke: &Stroke) {
        if let Some(path) = path.finish() {
            self.pixmap.stroke_path(&path, &paint(colour), stroke, self.zoom, None);
        }
    }
}

fn polyline(points: &[[f32; 2]]) -> PathBuilder {
    let mut path = PathBuilder::new();
    path.move_to(points[0][0], points[0][1]);
    points[1..].iter().for_each(|&[x, y]| path.line_to(x, y));
    path
}

fn traced(outline: &[PathElement]) -> PathBuilder {
    let mut path = PathBuilder::new();
    for &element in outline {
        match element {
            PathElement::MoveTo { x, y } => path.move_to(x, y),
            PathElement::LineTo { x, y } => path.line_to(x, y),
            PathElement::QuadTo { cx0, cy0, x, y } => path.quad_to(cx0, cy0, x, y),
            PathElement::CurveTo { cx0, cy0, cx1, cy1, x, y } => {
                path.cubic_to(cx0, cy0, cx1, cy1, x, y);
            }
            PathElement::Close => path.close(),
        }
    }
    path
}

fn paint(colour: Color) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color(colour);
    paint
}

fn grey(tone: f32) -> Color {
    Color::from_rgba(tone, tone, tone, 1.0).expect("a grey lies between 0 and 1")
}

fn rgb(colour: Colour) -> Color {
    let [red, green, blue] = figures::rgb(colour);
    Color::from_rgba8(red, green, blue, u8::MAX)
}
