//! Pages as PDF.

use std::io::Write;

use flate2::Compression;
use flate2::write::ZlibEncoder;
use pdf_writer::types::LineCapStyle;
use pdf_writer::{Content, Filter, Name, Pdf, Rect, Ref, Str, TextStr};

use super::page::{Anchor, Ink, Page, SHADE_GREY, Text};
use super::{Book, font, layout};

const REGULAR: Name<'_> = Name(b"Helvetica");
const BOLD: Name<'_> = Name(b"Helvetica-Bold");

pub fn write(book: &Book) -> Vec<u8> {
    let (width, height) = book.paper.size();
    let (mut pdf, mut next) = (Pdf::new(), Ref::new(1));
    let [catalog, tree, info, regular, bold] = [(); 5].map(|()| next.bump());
    let fonts = [(REGULAR, regular), (BOLD, bold)];
    pdf.catalog(catalog).pages(tree);
    let title = (!book.title.is_empty()).then_some(TextStr(&book.title));
    title.into_iter().fold(pdf.document_info(info).creator(TextStr("Ninefold")), |info, title| {
        info.title(title)
    });
    for (name, id) in fonts {
        pdf.type1_font(id).base_font(name).encoding_predefined(Name(b"WinAnsiEncoding"));
    }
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
    for rule in &page.rules {
        content.set_line_width(rule.width).set_stroke_gray(rule.grey);
        content.move_to(rule.from.0, height - rule.from.1);
        content.line_to(rule.to.0, height - rule.to.1).stroke();
    }
    for text in &page.texts {
        show(&mut content, text, height);
    }
    content.finish().to_vec()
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
    content.set_fill_gray(text.ink.grey()).begin_text();
    content.set_font(if text.ink == Ink::Bold { BOLD } else { REGULAR }, text.size);
    content.next_line(x, height - text.baseline);
    if needs_true_text {
        let mut span = content.begin_marked_content_with_properties(Name(b"Span"));
        span.properties().actual_text(TextStr(&text.text));
    }
    content.show(Str(&drawn.chars().filter_map(font::code).collect::<Vec<u8>>()));
    if needs_true_text {
        content.end_marked_content();
    }
    content.end_text();
}
