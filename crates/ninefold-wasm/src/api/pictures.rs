//! Reading a picture.

use ninefold::data::PuzzleData;
use ninefold::draw::HAS_VARIANTS;
use ninefold_bindings::{Invalid, left_out};
use ninefold_vision::Picture;
use serde::Deserialize;
use serde_json::{Value, json};
use wasm_bindgen::prelude::wasm_bindgen;

use super::request;
use crate::failure::Failure;

const WIDEST_STRAIGHTENED: usize = 2048;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Options {
    corners: Option<[[f32; 2]; 4]>,
    straighten: Option<usize>,
}

#[wasm_bindgen(getter_with_clone)]
pub struct Scanned {
    pub json: String,
    /// The straightened picture, which is empty unless it was asked for.
    pub pixels: Vec<u8>,
}

#[wasm_bindgen]
pub fn scan(width: usize, height: usize, rgba: &[u8], options: &str) -> Result<Scanned, Failure> {
    if !HAS_VARIANTS {
        return Err(left_out("reading pictures").into());
    }
    let Options { corners, straighten } = request::parse("options", options)?;
    let straighten = straighten.unwrap_or(0);
    if straighten > WIDEST_STRAIGHTENED {
        return Err(
            Invalid(format!("options.straighten: the most is {WIDEST_STRAIGHTENED}")).into()
        );
    }
    let invalid = |error: ninefold_vision::Error| Invalid(error.to_string());
    let picture = Picture::from_rgba(width, height, rgba).map_err(invalid)?;
    let scan =
        corners.map_or_else(|| picture.scan(), |it| picture.scan_within(it)).map_err(invalid)?;
    let side = scan.puzzle().shape().side();
    let cell = |at: usize| json!({"row": at / side + 1, "column": at % side + 1});
    let answer = json!({
        "puzzle": PuzzleData::digits(scan.puzzle()),
        "confidence": scan.confidence(),
        "doubtful": Value::from_iter(scan.doubtful().into_iter().map(cell)),
        "changed": Value::from_iter(scan.changed().into_iter().map(cell)),
        "corners": scan.corners(),
        "notes": scan.notes(),
    });
    Ok(Scanned { json: answer.to_string(), pixels: picture.straightened(&scan, straighten) })
}
