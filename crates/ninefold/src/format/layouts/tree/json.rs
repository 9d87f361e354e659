//! JSON as nodes. `serde_json` gives the text of each value, and so its place.

use std::borrow::Cow;
use std::fmt;

use serde::Deserializer as _;
use serde::de::{MapAccess, SeqAccess, Visitor};
use serde_json::Deserializer;
use serde_json::value::RawValue;

use super::node::{Kind, LONG_BYTES, Node};
use crate::format::model::error::NESTING_LIMIT;

/// The one value of `text`, which starts at `offset`.
pub fn parse(text: &str, offset: usize) -> Result<Node<'_>, serde_json::Error> {
    let value = text.trim_ascii();
    let offset = offset + text.len() - text.trim_ascii_start().len();
    if !value.starts_with(['[', '{']) || value.len() > LONG_BYTES {
        serde_json::from_str::<&RawValue>(text)?;
    }
    node(value, offset, 0)
}

/// Only a short list or object is checked here: other `text` must be known to be JSON.
pub fn node(text: &str, offset: usize, depth: usize) -> Result<Node<'_>, serde_json::Error> {
    let kind = match text.as_bytes()[0] {
        b'"' => return Ok(Node::new(offset + 1, Kind::Text(string(text)))),
        b'[' | b'{' if text.len() > LONG_BYTES || depth == NESTING_LIMIT => {
            Kind::Long(text.as_bytes(), each_item)
        }
        b'[' | b'{' => {
            let mut items = Vec::new();
            visit(text, offset, depth, &mut |item| items.push(item))?;
            Kind::List(items)
        }
        _ => Kind::Word(text.into()),
    };
    Ok(Node::new(offset, kind))
}

/// The contents of a string. One with half a surrogate pair stays as it is written.
fn string(quoted: &str) -> Cow<'_, str> {
    let written = &quoted[1..quoted.len() - 1];
    let unescaped = memchr::memchr(b'\\', written.as_bytes())
        .map(|_| serde_json::from_str::<String>(quoted).ok());
    unescaped.flatten().map_or(written.into(), Cow::Owned)
}

fn each_item<'a>(text: &'a [u8], offset: usize, take: &mut dyn FnMut(Node<'a>)) {
    let checked = str::from_utf8(text).ok().and_then(|text| visit(text, offset, 0, take).ok());
    debug_assert!(checked.is_some(), "a long list was checked as a part of its document");
}

/// Gives each item of the list or object in `text` to `take`.
pub fn visit<'a>(
    text: &'a str,
    offset: usize,
    depth: usize,
    take: &mut dyn FnMut(Node<'a>),
) -> Result<(), serde_json::Error> {
    let mut deserializer = Deserializer::from_str(text);
    deserializer.deserialize_any(Items { text, offset, depth, take })?;
    deserializer.end()
}

struct Items<'a, 'b> {
    text: &'a str,
    offset: usize,
    depth: usize,
    take: &'b mut dyn FnMut(Node<'a>),
}

impl<'a> Items<'a, '_> {
    fn add<E: serde::de::Error>(
        &mut self,
        key: Cow<'a, str>,
        value: &'a RawValue,
    ) -> Result<(), E> {
        let offset = self.offset + (value.get().as_ptr().addr() - self.text.as_ptr().addr());
        (self.take)(Node { key, ..node(value.get(), offset, self.depth + 1).map_err(E::custom)? });
        Ok(())
    }
}

impl<'a> Visitor<'a> for Items<'a, '_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a list or an object")
    }

    fn visit_seq<A: SeqAccess<'a>>(mut self, mut items: A) -> Result<(), A::Error> {
        while let Some(value) = items.next_element()? {
            self.add("".into(), value)?;
        }
        Ok(())
    }

    fn visit_map<A: MapAccess<'a>>(mut self, mut members: A) -> Result<(), A::Error> {
        while let Some((key, value)) = members.next_entry::<&RawValue, _>()? {
            self.add(string(key.get()), value)?;
        }
        Ok(())
    }
}

/// `node` as a value for serde.
pub fn value(node: &Node) -> serde_json::Value {
    match &node.kind {
        Kind::Word(word) => serde_json::from_str(word).unwrap_or_default(),
        Kind::Text(text) => text.as_ref().into(),
        Kind::List(items) if node.is_object() => object(items.iter()),
        Kind::List(items) => items.iter().map(value).collect(),
        Kind::Long(text, _) => serde_json::from_slice(text).unwrap_or_default(),
    }
}

pub fn object<'a, 'b: 'a>(members: impl Iterator<Item = &'a Node<'b>>) -> serde_json::Value {
    // `collect` would sort them first, which adds to the wasm.
    let mut object = serde_json::Map::new();
    object.extend(members.map(|member| (member.key.to_string(), value(member))));
    object.into()
}
