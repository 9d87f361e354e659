//! OpenSudoku's XML. Entities are never expanded.

use quick_xml::Reader;
use quick_xml::events::Event;

use super::error::Fault;
use super::tree::{Kind, Node};

/// The `data` of each game as a string, and the fault that ended the reading early.
pub(super) fn games(text: &str) -> (Vec<Node<'_>>, Option<(usize, Fault)>) {
    let (mut reader, mut games, mut depth) = (Reader::from_str(text), Vec::new(), 0_usize);
    let fault = loop {
        let start = reader.buffer_position() as usize;
        let element = match reader.read_event() {
            Ok(Event::Start(element)) => {
                depth += 1;
                element
            }
            Ok(Event::Empty(element)) => element,
            Ok(Event::End(_)) => {
                depth = depth.saturating_sub(1);
                continue;
            }
            Ok(Event::Eof) if depth > 0 => break Some((start, "it is cut short".to_owned())),
            Ok(Event::Eof) => break None,
            Ok(_) => continue,
            Err(error) => break Some((reader.error_position() as usize, error.to_string())),
        };
        if element.local_name().as_ref() != "game" {
            continue;
        }
        let data = match element.try_get_attribute("data") {
            Ok(Some(data)) => data.value,
            Ok(None) => break Some((start, "this game has no data".to_owned())),
            Err(error) => break Some((start, error.to_string())),
        };
        let found = text.get(start..).and_then(|rest| rest.find(&*data));
        let offset = start + found.unwrap_or(0);
        let data = text.get(offset..offset + data.len()).unwrap_or("");
        games.push(Node { offset, key: "", kind: Kind::Text(data) });
    };
    (games, fault.map(|(offset, message)| (offset, Fault::Xml(message))))
}
