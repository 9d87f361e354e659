//! All that the layout knows of a book.

use super::font::Face;
use super::item::Item;
use super::paper::{Gutter, Trim};
use crate::logic::Level;

/// A constant, so that a build without the feature leaves out the code that it guards.
pub const CAN_PUBLISH: bool = cfg!(feature = "publish");

#[derive(Clone, Debug, Default)]
pub struct Edition {
    pub title: String,
    pub title_page: Option<TitlePage>,
    pub trim: Trim,
    /// With one, the pages face each other.
    pub gutter: Option<Gutter>,
    pub per_page: Option<usize>,
    pub first_number: Option<u32>,
    pub is_large_print: bool,
    pub fonts: Vec<Face>,
    pub items: Vec<Item>,
    pub sections: Sections,
}

#[derive(Clone, Debug, Default)]
pub struct TitlePage {
    pub subtitle: String,
    pub author: String,
    pub copyright: String,
}

#[derive(Clone, Debug, Default)]
pub struct Sections {
    /// The name of each, and the place of its first item.
    pub starts: Vec<(String, usize)>,
    /// Then `starts` does not count.
    pub are_levels: bool,
}

/// A section, or all of a book that has none.
pub struct Part {
    pub name: String,
    /// Of its items, in the order of printing. There is at least one.
    pub places: Vec<usize>,
}

impl Edition {
    pub fn title_page(&self) -> Option<&TitlePage> {
        self.title_page.as_ref().filter(|_| CAN_PUBLISH)
    }

    pub fn has_sections(&self) -> bool {
        CAN_PUBLISH && (self.sections.are_levels || !self.sections.starts.is_empty())
    }

    pub fn is_bound(&self) -> bool {
        CAN_PUBLISH && self.gutter.is_some()
    }

    pub fn is_large(&self) -> bool {
        CAN_PUBLISH && self.is_large_print
    }

    pub fn parts(&self) -> Vec<Part> {
        let count = self.items.len();
        let mut parts = vec![Part { name: "Puzzles".into(), places: (0..count).collect() }];
        if CAN_PUBLISH && self.sections.are_levels {
            let part = |level: Option<Level>| Part {
                name: level.map_or("More puzzles".into(), level_name),
                places: (0..count).filter(|&place| self.items[place].level == level).collect(),
            };
            parts = Level::ALL.into_iter().map(Some).chain([None]).map(part).collect();
        } else if CAN_PUBLISH {
            let starts = &self.sections.starts;
            parts[0].places.truncate(starts.first().map_or(count, |first| first.1));
            let ends = starts.iter().skip(1).map(|next| next.1).chain([count]);
            for ((name, start), end) in starts.iter().zip(ends) {
                parts.push(Part { name: name.clone(), places: (*start..end).collect() });
            }
        }
        parts.retain(|part| !part.places.is_empty());
        parts
    }

    /// That of each item.
    pub fn numbers(&self) -> Vec<u64> {
        let mut numbers = vec![0; self.items.len()];
        let places = self.parts().into_iter().flat_map(|part| part.places);
        for (place, number) in places.zip(u64::from(self.first_number.unwrap_or(1))..) {
            numbers[place] = number;
        }
        numbers
    }

    /// Those that the user wrote.
    pub fn texts(&self) -> impl Iterator<Item = &String> {
        let front = self.title_page().into_iter();
        let front = front.flat_map(|page| [&page.subtitle, &page.author, &page.copyright]);
        front.chain([&self.title]).chain(self.sections.starts.iter().map(|(name, _)| name))
    }
}

pub fn level_name(level: Level) -> String {
    let (initial, rest) = level.name().split_at(1);
    initial.to_ascii_uppercase() + rest
}
