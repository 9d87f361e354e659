//! Pages as SVG, one below the other.

use std::fmt::{self, Write};

use quick_xml::escape::escape;

use super::figures;
use super::page::{Anchor, Document, Ink, Page, Rule, SHADE_GREY, Square, Text};
use crate::draw::{Colour, Figure, Form};

pub fn write(document: Document<'_>) -> String {
    let mut svg = String::new();
    append(&mut svg, document).expect("a string takes any text");
    svg
}

fn append(svg: &mut String, document: Document<'_>) -> fmt::Result {
    let Document { width, height: page_height, title, pages, .. } = document;
    let height = page_height * pages.len() as f32;
    writeln!(
        svg,
        "<svg xmlns='http://www.w3.org/2000/svg' width='{width}pt' height='{height}pt' \
         viewBox='0 0 {width} {height}' font-family='Helvetica, Arial, Liberation Sans, sans-serif' \
         text-anchor='middle' stroke-linecap='square'>"
    )?;
    if !title.is_empty() {
        writeln!(svg, "<title>{}</title>", escape(title))?;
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
    page.layer(false).try_for_each(|figure| draw(svg, figure))?;
    for &Rule { from: (x1, y1), to: (x2, y2), width, grey } in &page.rules {
        let path = format_args!("M{x1:.2} {y1:.2}L{x2:.2} {y2:.2}");
        writeln!(svg, "<path d='{path}' stroke='{}' stroke-width='{width:.2}'/>", colour(grey))?;
    }
    page.layer(true).try_for_each(|figure| draw(svg, figure))?;
    for Text { text, x, baseline, size, anchor, ink } in &page.texts {
        write!(svg, "<text x='{x:.2}' y='{baseline:.2}' font-size='{size:.2}'")?;
        match anchor {
            Anchor::Start => svg.push_str(" text-anchor='start'"),
            Anchor::Middle => {}
            Anchor::End => svg.push_str(" text-anchor='end'"),
        }
        match ink {
            Ink::Bold | Ink::Heading => svg.push_str(" font-weight='bold'"),
            Ink::Plain | Ink::Byline => {}
            Ink::Faint => write!(svg, " fill='{}'", colour(ink.grey()))?,
        }
        writeln!(svg, ">{}</text>", escape(text.as_str()))?;
    }
    Ok(())
}

fn draw(svg: &mut String, figure: &Figure) -> fmt::Result {
    let code = |colour: Colour| {
        let [red, green, blue] = figures::rgb(colour);
        format!("#{red:02x}{green:02x}{blue:02x}")
    };
    let mut style = format!("fill='{}'", figure.fill.map_or("none".into(), code));
    if let Some(stroke) = figure.stroke.map(code) {
        write!(
            style,
            " stroke='{stroke}' stroke-width='{:.2}' stroke-linecap='round'",
            figure.width
        )?;
    }
    if let Some([dash, gap]) = figure.dashes {
        write!(style, " stroke-dasharray='{dash:.3} {gap:.3}'")?;
    }
    let points = Vec::from_iter(figure.points.iter().map(|[x, y]| format!("{x:.2},{y:.2}")));
    let (points, [x, y]) = (points.join(" "), figure.points[0]);
    match &figure.form {
        Form::Line => {
            writeln!(svg, "<polyline points='{points}' {style} stroke-linejoin='round'/>")
        }
        Form::Polygon => writeln!(svg, "<polygon points='{points}' {style}/>"),
        Form::Circle(radius) => {
            writeln!(svg, "<circle cx='{x:.2}' cy='{y:.2}' r='{radius:.2}' {style}/>")
        }
        Form::Text(text, size) => {
            let Text { text, baseline, .. } = figures::text(text, [x, y], *size);
            let place = format_args!("x='{x:.2}' y='{baseline:.2}' font-size='{size:.2}'");
            writeln!(svg, "<text {place} {style}>{}</text>", escape(text.as_str()))
        }
    }
}
