//! An SVG bar chart with a panel for each set. It brings its own background, to suit any page.

pub struct Bar {
    pub label: String,
    pub per_second: f64,
    pub is_ninefold: bool,
}

const PANEL_WIDTH: usize = 430;
const ROW_HEIGHT: usize = 22;
const LONGEST_BAR: f64 = 220.0;

pub fn draw(title: &str, caption: &str, panels: &[(String, Vec<Bar>)]) -> String {
    let panel_height =
        (panels.iter().map(|(_, bars)| bars.len()).max().unwrap_or(0) + 2) * ROW_HEIGHT;
    let (width, height) = (2 * PANEL_WIDTH + 20, 70 + panels.len().div_ceil(2) * panel_height);
    let mut svg = format!(
        "<svg xmlns='http://www.w3.org/2000/svg' width='{width}' height='{height}' viewBox='0 0 {width} {height}' role='img' font-family='sans-serif' font-size='13' fill='#1f2328'>\n<title>{}</title>\n<rect width='{width}' height='{height}' rx='8' fill='#f6f8fa'/>\n",
        escape(title)
    );
    svg += &text(20, 30, "font-size='17' font-weight='bold'", title);
    svg += &text(20, 50, "fill='#59636e'", caption);
    for (index, (name, bars)) in panels.iter().enumerate() {
        let (left, top) = (20 + index % 2 * PANEL_WIDTH, 84 + index / 2 * panel_height);
        svg += &text(left, top, "font-weight='bold'", name);
        let fastest = bars.iter().map(|bar| bar.per_second).fold(0.0, f64::max);
        for (row, bar) in bars.iter().enumerate() {
            let (x, y) = (left + 125, top + (row + 1) * ROW_HEIGHT);
            let length = (bar.per_second / fastest * LONGEST_BAR).round() as usize;
            let colour = if bar.is_ninefold { "#0969da" } else { "#8c959f" };
            svg += &text(x - 8, y, "text-anchor='end'", &bar.label);
            svg += &format!(
                "<rect x='{x}' y='{}' width='{length}' height='16' fill='{colour}'/>\n",
                y - 13
            );
            svg += &text(x + length + 6, y, "", &format!("{:.1}", bar.per_second / 1e3));
        }
    }
    svg + "</svg>\n"
}

fn text(x: usize, y: usize, attributes: &str, content: &str) -> String {
    format!("<text x='{x}' y='{y}' {attributes}>{}</text>\n", escape(content))
}

fn escape(text: &str) -> String {
    text.replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
        .replace(char::is_control, " ")
}

#[cfg(test)]
mod tests {
    #[test]
    fn names_stay_text() {
        assert!(super::draw("", "", &[("<a&b>".into(), vec![])]).contains(">&lt;a&amp;b&gt;<"));
    }
}
