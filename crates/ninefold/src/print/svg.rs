//! Pages as SVG, one below the other.

use std::fmt::{self, Write};

use quick_xml::escape::escape;

use super::page::{Anchor, Ink, Page, Rule, SHADE_GREY, Square, Text};
use super::{Book, layout};

pub fn write(book: &Book) -> String {
    let mut svg = String::new();
    document(&mut svg, book).expect("a string takes any text");
    svg
}

fn document(svg: &mut String, book: &Book) -> fmt::Result {
    let pages = layout::pages(book, |_| true);
    let (width, page_height) = book.paper.size();
    let height = page_height * pages.len() as f32;
    writeln!(
        svg,
        "<svg xmlns='http://www.w3.org/2000/svg' width='{width}pt' height='{height}pt' \
         viewBox='0 0 {width} {height}' font-family='Helvetica, Arial, sans-serif' \
         text-anchor='middle' stroke-linecap='square'>"
    )?;
    if !book.title.is_empty() {
        writeln!(svg, "<title>{}</title>", escape(book.title.as_str()))?;
    }
    writeln!(svg, "<rect width='{width}' height='{height}' fill='white'/>")?;
    for (index, page) in pages.enumerate() {
        writeln!(svg, "<g transform='translate(0 {})'>", page_height * index as f32)?;
        paint(svg, &page)?;
        writeln!(svg, "</g>")?;
    }
    writeln!(svg, "</svg>")
}

fn colour(grey: f32) -> String {
    format!("#{0:02x}{0:02x}{0:02x}", (grey * 255.0).round() as u8)
}

fn paint(svg: &mut String, page: &Page) -> fmt::Result {
    let shade = colour(SHADE_GREY);
    for Square { x, y, side } in &page.shades {
        writeln!(
            svg,
            "<rect x='{x:.2}' y='{y:.2}' width='{side:.2}' height='{side:.2}' fill='{shade}'/>"
        )?;
    }
    for &Rule { from: (x1, y1), to: (x2, y2), width, grey } in &page.rules {
        let path = format_args!("M{x1:.2} {y1:.2}L{x2:.2} {y2:.2}");
        writeln!(svg, "<path d='{path}' stroke='{}' stroke-width='{width:.2}'/>", colour(grey))?;
    }
    for Text { text, x, baseline, size, anchor, ink } in &page.texts {
        write!(svg, "<text x='{x:.2}' y='{baseline:.2}' font-size='{size:.2}'")?;
        match anchor {
            Anchor::Start => svg.push_str(" text-anchor='start'"),
            Anchor::Middle => {}
            Anchor::End => svg.push_str(" text-anchor='end'"),
        }
        match ink {
            Ink::Bold => svg.push_str(" font-weight='bold'"),
            Ink::Plain => {}
            Ink::Faint => write!(svg, " fill='{}'", colour(ink.grey()))?,
        }
        writeln!(svg, ">{}</text>", escape(text.as_str()))?;
    }
    Ok(())
}
