//! A diagnosis as the value of the key `why`.

use ninefold::diagnose::{Diagnosis, Repair};
use ninefold::{Cell, Symbols};
use serde_json::{Value, json};

pub fn object(diagnosis: &Diagnosis, symbols: &Symbols) -> Value {
    let label = |digit: u8| symbols.label(digit).to_string();
    let clashes = diagnosis.clashes.iter().map(|clash| {
        json!({"cells": names(&clash.cells), "digit": label(clash.digit), "unit": clash.unit.to_string()})
    });
    let repairs = diagnosis.repairs.iter().map(|&repair| {
        let cell = repair.cell().to_string();
        match repair {
            Repair::Change { digit, .. } => {
                json!({"kind": "change", "cell": cell, "digit": label(digit)})
            }
            Repair::Shift { to, .. } => {
                json!({"kind": "shift", "cell": cell, "to": to.to_string()})
            }
            Repair::Remove { .. } => json!({"kind": "remove", "cell": cell}),
            _ => json!({"cell": cell}),
        }
    });
    let ambiguity = diagnosis.ambiguity.as_ref().map(|ambiguity| {
        let given =
            |&(cell, digit): &(Cell, u8)| json!({"cell": cell.to_string(), "digit": label(digit)});
        json!({
            "count": ambiguity.count,
            "limited": ambiguity.limited,
            "cells": names(&ambiguity.cells),
            "givens": ambiguity.givens.iter().map(given).collect::<Value>(),
        })
    });
    json!({
        "clashes": clashes.collect::<Value>(),
        "conflict": names(&diagnosis.conflict),
        "repairs": repairs.collect::<Value>(),
        "ambiguity": ambiguity,
        "wrong_entries": names(&diagnosis.wrong_entries),
        "wrong_pencil_marks": names(&diagnosis.wrong_pencil_marks),
        "complete": diagnosis.gave_up.is_none(),
    })
}

fn names(cells: &[Cell]) -> Value {
    cells.iter().map(Cell::to_string).collect()
}
