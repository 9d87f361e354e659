//! A photo or a screenshot. Its puzzle becomes JSON, so the options for reading apply as to any input.

use std::io;

use ninefold::data::PuzzleData;
use ninefold_vision::Picture;

use super::content::Content;

/// The notes, and then the puzzle.
pub fn read(file: &[u8]) -> io::Result<Vec<Content>> {
    let scan = Picture::decode(file).and_then(|it| it.scan()).map_err(io::Error::other)?;
    let puzzle = Content::Text(serde_json::to_vec(&PuzzleData::digits(scan.puzzle()))?);
    Ok(scan.notes().into_iter().map(Content::Note).chain([puzzle]).collect())
}
