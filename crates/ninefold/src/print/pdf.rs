//! Pages as PDF.

use std::io::Write;

use flate2::Compression;
use flate2::write::ZlibEncoder;
use pdf_writer::types::{LineCapStyle, LineJoinStyle};
use pdf_writer::{Content, Filter, Name, Pdf, Rect, Ref, Str, TextStr};

use super::font::Encoding;
use super::page::{Anchor, Ink, Page, SHADE_GREY, Text};
use super::{Book, figures, font, layout};
use crate::draw::{Colour, Figure, Form, Point};

/// Each font's name within the file, whether it is bold, and its encoding.
const FONTS: [(Name<'_>, bool, Encoding); 4] = [
    (Name(b"Regular"), false, Encoding::WinAnsi),
    (Name(b"Bold"), true, Encoding::WinAnsi),
    (Name(b"RegularExtended"), false, Encoding::Extended),
    (Name(b"BoldExtended"), true, Encoding::Extended),
];

pub fn write(book: &Book) -> Vec<u8> {
    let (width, height) = book.paper.size();
    let (mut pdf, mut next) = (Pdf::new(), Ref::new(1));
    let [catalog, tree, info] = [(); 3].map(|()| next.bump());
    let fonts = FONTS.map(|(name, is_bold, encoding)| {
        let id = next.bump();
        declare_font(&mut pdf, id, is_bold, encoding);
        (name, id)
    });
    pdf.catalog(catalog).pages(tree);
    let title = (!book.title.is_empty()).then_some(TextStr(&book.title));
    title.into_iter().fold(pdf.document_info(info).creator(TextStr("Ninefold")), |info, title| {
        info.title(title)
    });
    let mut ids = Vec::new();
    for page in layout::pages(book, font::can_draw) {
        let (id, stream) = (next.bump(), next.bump());
        pdf.stream(stream, &deflate(&paint(&page, height))).filter(Filter::FlateDecode);
        let mut page = pdf.page(id);
        page.parent(tree).media_box(Rect::new(0.0, 0.0, width, height)).contents(stream);
        page.resources().fonts().pairs(fonts);
        ids.push(id);
    }
    pdf.pages(tree).count(ids.len() as i32).kids(ids);
    pdf.finish()
}

fn declare_font(pdf: &mut Pdf, id: Ref, is_bold: bool, encoding: Encoding) {
    let mut font = pdf.type1_font(id);
    font.base_font(Name(if is_bold { b"Helvetica-Bold" } else { b"Helvetica" }));
    if encoding == Encoding::WinAnsi {
        font.encoding_predefined(Name(b"WinAnsiEncoding"));
    } else {
        let names = font::extended_names();
        let names = names.iter().map(|name| Name(name.as_bytes()));
        font.encoding_custom().differences().consecutive(font::FIRST_EXTENDED, names);
    }
}

fn deflate(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = ZlibEncoder::new(Vec::new(), Compression::default());
    encoder.write_all(bytes).and_then(|()| encoder.finish()).expect("a vector takes any bytes")
}

/// PDF measures from the bottom of a page, hence its `height`.
fn paint(page: &Page, height: f32) -> Vec<u8> {
    let mut content = Content::new();
    content.set_fill_gray(SHADE_GREY).set_line_cap(LineCapStyle::ProjectingSquareCap);
    for shade in &page.shades {
        content.rect(shade.x, height - shade.y - shade.side, shade.side, shade.side).fill_nonzero();
    }
    page.layer(false).for_each(|figure| draw(&mut content, figure, height));
    for rule in &page.rules {
        content.set_line_width(rule.width).set_stroke_gray(rule.grey);
        content.move_to(rule.from.0, height - rule.from.1);
        content.line_to(rule.to.0, height - rule.to.1).stroke();
    }
    page.layer(true).for_each(|figure| draw(&mut content, figure, height));
    for text in &page.texts {
        content.set_fill_gray(text.ink.grey());
        show(&mut content, text, height);
    }
    content.finish().to_vec()
}

fn draw(content: &mut Content, figure: &Figure, height: f32) {
    let rgb = |colour: Colour| figures::rgb(colour).map(|part| f32::from(part) / 255.0);
    content.save_state();
    if let Some([red, green, blue]) = figure.fill.map(rgb) {
        content.set_fill_rgb(red, green, blue);
    }
    if let Some([red, green, blue]) = figure.stroke.map(rgb) {
        content.set_stroke_rgb(red, green, blue).set_line_width(figure.width);
        content.set_line_cap(LineCapStyle::RoundCap);
    }
    if let Some(dashes) = figure.dashes {
        content.set_dash_pattern(dashes, 0.0);
    }
    if figure.form == Form::Line {
        content.set_line_join(LineJoinStyle::RoundJoin);
    }
    let [x, y] = figure.points[0];
    match &figure.form {
        Form::Text(text, size) => show(content, &figures::text(text, [x, y], *size), height),
        Form::Circle(radius) => circle(content, [x, height - y], *radius),
        Form::Line | Form::Polygon => {
            content.move_to(x, height - y);
            for &[x, y] in &figure.points[1..] {
                content.line_to(x, height - y);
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

fn show(content: &mut Content, text: &Text, height: f32) {
    let drawn = text.text.replace(|character| font::code(character).is_none(), "?");
    let width = font::width(&drawn, text.ink) * text.size;
    let x = match text.anchor {
        Anchor::Start => text.x,
        Anchor::Middle => text.x - width / 2.0,
        Anchor::End => text.x - width,
    };
    let needs_true_text = !text.text.is_ascii();
    content.begin_text();
    content.next_line(x, height - text.baseline);
    if needs_true_text {
        let mut span = content.begin_marked_content_with_properties(Name(b"Span"));
        span.properties().actual_text(TextStr(&text.text));
    }
    let codes: Vec<(Encoding, u8)> = drawn.chars().filter_map(font::code).collect();
    for run in codes.chunk_by(|one, next| one.0 == next.0) {
        let wanted = (text.ink == Ink::Bold, run[0].0);
        let (name, ..) = FONTS.iter().find(|font| (font.1, font.2) == wanted).expect("all four");
        let bytes: Vec<u8> = run.iter().map(|&(_, code)| code).collect();
        content.set_font(*name, text.size).show(Str(&bytes));
    }
    if needs_true_text {
        content.end_marked_content();
    }
    content.end_text();
}
