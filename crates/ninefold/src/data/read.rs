//! Reading either spelling. Derived code would not name the key in an error, nor tell which keys
//! it passed over, and for a value with two spellings it would not name the cause.

use std::fmt;

use serde::de::value::SeqAccessDeserializer;
use serde::de::{Error, IgnoredAny, MapAccess, SeqAccess, Unexpected, Visitor};
use serde::{Deserialize, Deserializer};

use super::cells::{Cells, Item};
use super::{Boxes, Details, PuzzleData, rules};
use crate::grid::Shape;

/// Implements `Deserialize` by a visitor that has the given methods.
macro_rules! visited {
    ($type:ty, $expecting:literal, $($methods:tt)*) => {
        impl<'de> Deserialize<'de> for $type {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                struct Visit;
                impl<'de> Visitor<'de> for Visit {
                    type Value = $type;
                    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                        f.write_str($expecting)
                    }
                    $($methods)*
                }
                deserializer.deserialize_any(Visit)
            }
        }
    };
}

// Bare cells are a puzzle without details, which is how `puzzle` and `progress` may hold a grid.
visited! { PuzzleData, "a puzzle",
    fn visit_map<M: MapAccess<'de>>(self, map: M) -> Result<PuzzleData, M::Error> {
        puzzle_data(map)
    }
    fn visit_str<E>(self, line: &str) -> Result<PuzzleData, E> {
        Ok(bare(Cells::Line(line.into())))
    }
    fn visit_seq<S: SeqAccess<'de>>(self, items: S) -> Result<PuzzleData, S::Error> {
        list(items).map(Cells::List).map(bare)
    }
}

visited! { Details, "an object",
    fn visit_map<M: MapAccess<'de>>(self, mut map: M) -> Result<Details, M::Error> {
        let mut details = Details::default();
        while let Some(key) = map.next_key::<String>()? {
            if !details.read(&key, &mut map)? {
                details.take_rules(&key, map.next_value()?);
            }
        }
        Ok(details)
    }
}

visited! { Boxes, "an array of length 2",
    fn visit_str<E>(self, text: &str) -> Result<Boxes, E> {
        Ok(Boxes::Text(text.into()))
    }
    fn visit_seq<S: SeqAccess<'de>>(self, sizes: S) -> Result<Boxes, S::Error> {
        let sizes: Vec<usize> = list(sizes)?;
        let pair = sizes[..].try_into();
        pair.map(Boxes::Pair).map_err(|_| Error::invalid_length(sizes.len(), &self))
    }
}

visited! { Cells, "a sequence",
    fn visit_str<E>(self, line: &str) -> Result<Cells, E> {
        Ok(Cells::Line(line.into()))
    }
    fn visit_seq<S: SeqAccess<'de>>(self, items: S) -> Result<Cells, S::Error> {
        list(items).map(Cells::List)
    }
}

visited! { Item, "a digit as a number",
    fn visit_unit<E>(self) -> Result<Item, E> {
        Ok(Item::Digit(0))
    }
    fn visit_u64<E: Error>(self, number: u64) -> Result<Item, E> {
        let digit = number.try_into();
        digit.map(Item::Digit).map_err(|_| E::invalid_value(Unexpected::Unsigned(number), &self))
    }
    fn visit_i64<E: Error>(self, number: i64) -> Result<Item, E> {
        let digit = number.try_into();
        digit.map(Item::Digit).map_err(|_| E::invalid_value(Unexpected::Signed(number), &self))
    }
    fn visit_seq<S: SeqAccess<'de>>(self, digits: S) -> Result<Item, S::Error> {
        let digits: Vec<Option<u8>> = list(digits)?;
        Ok(Item::List(digits.into_iter().map(Option::unwrap_or_default).collect()))
    }
}

/// The value of a key that other programs may use in another way.
#[derive(PartialEq)]
enum Loose {
    /// `null`, `false`, 0, or an empty text, list or object.
    Unset,
    Number(u64),
    Text(String),
    Texts(Vec<String>),
    Other,
}

impl Loose {
    fn set_if(self, is_set: bool) -> Self {
        if is_set { self } else { Self::Unset }
    }
}

visited! { Loose, "any value",
    fn visit_unit<E>(self) -> Result<Loose, E> {
        Ok(Loose::Unset)
    }
    fn visit_bool<E>(self, value: bool) -> Result<Loose, E> {
        Ok(Loose::Other.set_if(value))
    }
    fn visit_u64<E>(self, number: u64) -> Result<Loose, E> {
        Ok(Loose::Number(number).set_if(number != 0))
    }
    fn visit_i64<E>(self, number: i64) -> Result<Loose, E> {
        Ok(number.try_into().map_or(Loose::Other, Loose::Number).set_if(number != 0))
    }
    fn visit_f64<E>(self, number: f64) -> Result<Loose, E> {
        Ok(Loose::Other.set_if(number != 0.0))
    }
    fn visit_str<E>(self, text: &str) -> Result<Loose, E> {
        Ok(Loose::Text(text.into()).set_if(!text.is_empty()))
    }
    fn visit_seq<S: SeqAccess<'de>>(self, mut items: S) -> Result<Loose, S::Error> {
        let (mut texts, mut count) = (Vec::new(), 0);
        while let Some(item) = items.next_element()? {
            count += 1;
            if let Loose::Text(text) = item {
                texts.push(text);
            }
        }
        Ok(if texts.len() == count { Loose::Texts(texts) } else { Loose::Other }.set_if(count > 0))
    }
    fn visit_map<M: MapAccess<'de>>(self, mut map: M) -> Result<Loose, M::Error> {
        let mut is_set = false;
        while map.next_entry::<IgnoredAny, IgnoredAny>()?.is_some() {
            is_set = true;
        }
        Ok(Loose::Other.set_if(is_set))
    }
}

fn puzzle_data<'de, M: MapAccess<'de>>(mut map: M) -> Result<PuzzleData, M::Error> {
    let (mut givens, mut puzzle, mut size) = (None, None::<PuzzleData>, None);
    let (mut details, mut unknown_keys) = (Details::default(), Vec::new());
    while let Some(key) = map.next_key::<String>()? {
        match &*key {
            "givens" => fill(&mut givens, &key, &mut map)?,
            "puzzle" => fill(&mut puzzle, &key, &mut map)?,
            _ if details.read(&key, &mut map)? => {}
            _ => match details.take_rules(&key, map.next_value()?) {
                Loose::Unset => {}
                value => {
                    if let (Loose::Number(side), "size") = (value, &*key) {
                        size = Some(side);
                    }
                    unknown_keys.push(key);
                }
            },
        }
    }
    if let (None, None, Some(texts)) = (&givens, &puzzle, &details.rules) {
        let shape = match size {
            Some(side) => Shape::from_any_side(side.try_into().unwrap_or(usize::MAX))
                .map_err(|cause| Error::custom(format_args!("size: {cause}")))?,
            None => {
                let stated = details.shape().map_err(Error::custom)?;
                stated.or_else(|| rules::shape(texts)).unwrap_or(Shape::CLASSIC)
            }
        };
        details.boxes.get_or_insert(Boxes::Pair([shape.box_rows(), shape.box_columns()]));
        givens = Some(Cells::List(vec![Item::Digit(0); shape.cell_count()]));
        unknown_keys.retain(|key| key != "size");
    }
    let puzzle = puzzle.filter(|data| data.details == Details::default());
    let givens = givens.or(puzzle.filter(|data| data.unknown_keys.is_empty()).map(|d| d.givens));
    Ok(PuzzleData {
        givens: givens.ok_or_else(|| Error::missing_field("givens"))?,
        details,
        unknown_keys,
    })
}

impl Details {
    /// Reads the value of `key`, if that is one of [`Self::KEYS`] other than `rules`.
    fn read<'de, M: MapAccess<'de>>(&mut self, key: &str, map: &mut M) -> Result<bool, M::Error> {
        match key {
            "box" => fill(&mut self.boxes, key, map)?,
            "symbols" => fill(&mut self.symbols, key, map)?,
            "entries" => fill(&mut self.entries, key, map)?,
            "pencil_marks" | "pencilMarks" => fill(&mut self.pencil_marks, key, map)?,
            "progress" => fill(&mut self.progress, key, map)?,
            "unread_rules" | "unreadRules" => fill(&mut self.has_unread_rules, key, map)?,
            _ => return Ok(false),
        }
        Ok(true)
    }

    /// Takes `value` if it is a list of rules, and gives it back otherwise.
    fn take_rules(&mut self, key: &str, value: Loose) -> Loose {
        match value {
            Loose::Texts(texts) if key == "rules" && texts.iter().any(|t| rules::is_rule(t)) => {
                self.rules.get_or_insert_default().extend(texts);
                Loose::Unset
            }
            other => other,
        }
    }
}

/// Reads the value of `key` into `slot`. `null` leaves it empty.
fn fill<'de, T: Deserialize<'de>, M: MapAccess<'de>>(
    slot: &mut Option<T>,
    key: &str,
    map: &mut M,
) -> Result<(), M::Error> {
    if slot.is_some() {
        return Err(Error::custom(format_args!("duplicate field `{key}`")));
    }
    *slot = map.next_value().map_err(|cause| Error::custom(format_args!("{key}: {cause}")))?;
    Ok(())
}

fn list<'de, T: Deserialize<'de>, S: SeqAccess<'de>>(items: S) -> Result<Vec<T>, S::Error> {
    Vec::deserialize(SeqAccessDeserializer::new(items))
}

fn bare(givens: Cells) -> PuzzleData {
    PuzzleData { givens, details: Details::default(), unknown_keys: Vec::new() }
}
