//! The cases that every package runs are right, by the textbook search where it can tell.

use ninefold::data::PuzzleData;
use ninefold::textbook::Algorithm;
use ninefold::{Puzzle, Solver};
use ninefold_bindings::{Invalid, Options, Reading, Wishes, ask, one_line};
use serde_json::{Value, json};

const SMALL: &str = "...3..4114..3...";

fn asked(name: &str, puzzle: &Puzzle, options: Value) -> Result<Value, String> {
    let options: Options = serde_json::from_value(options).unwrap();
    ask(name, puzzle, &options, &mut Solver::new()).map_err(|error| error.to_string())
}

fn read(object: Value) -> Result<Puzzle, Invalid> {
    Reading::default().object(&serde_json::from_value::<PuzzleData>(object).unwrap())
}

#[test]
fn the_library_gives_the_answers_of_the_cases() {
    let mut solver = Solver::new();
    let lines: Vec<_> =
        include_str!("../cases.tsv").lines().filter(|l| !l.starts_with('#')).collect();
    assert!(lines.len() > 10);
    for line in lines {
        let [name, text, verdict, count, answer, rating, hint] =
            line.split('\t').collect::<Vec<_>>().try_into().unwrap();
        let puzzle = match Reading::default().text(text) {
            Ok(puzzle) => puzzle,
            Err(error) => {
                assert_eq!((verdict, answer), ("invalid", &*error.to_string()), "{name}");
                continue;
            }
        };
        let answer_to = |question| asked(question, &puzzle, json!({"limit": 1000})).unwrap();
        assert_eq!(answer_to("check"), verdict, "{name}");
        assert_eq!(answer_to("count").to_string(), count, "{name}");
        if verdict == "unique" {
            let plain = solver.solve_by_textbook(&puzzle, Algorithm::Singles).unwrap();
            assert_eq!(plain.solution.unwrap().to_string(), answer, "{name}");
        }
        assert_eq!(answer_to("rate")["rating"].as_f64(), rating.parse().ok(), "{name}");
        assert_eq!(answer_to("hint")["step"]["technique"].as_str().unwrap_or("-"), hint, "{name}");
    }
}

#[test]
fn an_unknown_question_or_format_is_named() {
    let puzzle = SMALL.parse().unwrap();
    let error = |name, options| asked(name, &puzzle, options).unwrap_err();
    assert!(error("guess", json!({})).starts_with(r#"there is no question "guess""#));
    assert!(error("write", json!({"to": "vellum"})).starts_with(r#"the format "vellum" is not"#));
}

#[test]
fn an_object_is_refused_for_a_key_that_could_be_a_rule() {
    let error = read(json!({"puzzle": SMALL, "cages": [[0, 1]]})).unwrap_err();
    assert!(error.0.contains(r#"unknown key "cages""#), "{error}");
    assert!(read(json!({"puzzle": SMALL, "cages": [], "rules": null, "id": 7})).is_ok());
}

#[test]
fn an_object_may_have_results_merged_into_it() {
    let puzzle: Puzzle = SMALL.parse().unwrap();
    for question in ["diagnose", "hint", "explain", "rate", "spare", "write"] {
        let mut object = asked(question, &puzzle, json!({})).unwrap();
        object.as_object_mut().unwrap().values_mut().for_each(|value| *value = true.into());
        // This key is also a puzzle's own, and a result repeats it.
        object["unread_rules"] = false.into();
        object["puzzle"] = SMALL.into();
        assert_eq!(read(object).as_ref(), Ok(&puzzle), "{question}");
    }
}

#[test]
fn options_take_the_place_of_guesses() {
    let tall = Reading::new(Some([3, 2]), Some("ABCDEF"), None).unwrap();
    let text = format!("B{}", ".".repeat(35));
    let puzzle = tall.text(&text).unwrap();
    assert_eq!((puzzle.shape().box_rows(), puzzle.givens().digits()[0]), (3, 2));
    assert_eq!(tall.digits(puzzle.givens().digits()).unwrap().to_string(), text);
    assert!(tall.text(&format!("{text}\n{text}")).unwrap_err().0.starts_with("line 2"));
    let guessed = Reading::default().stream(text.replace('B', "2").as_bytes()).next();
    assert!(guessed.unwrap().unwrap().notes[0].contains("taken to be wide"));
}

#[test]
fn senseless_wishes_name_their_cause() {
    for (json, cause) in [
        (r#"{"difficulty": "nice"}"#, "not one of easy, medium"),
        (r#"{"difficulty": [5, 2]}"#, "not 5 to 2"),
        (r#"{"givens": [30, 20]}"#, "from 30 to 20"),
        (r#"{"size": 9, "box": [2, 3]}"#, "of size 6"),
        (r#"{"rules": ["sandwich"]}"#, "not one of killer, diagonal"),
        (r#"{"size": 7, "rules": []}"#, "7"),
    ] {
        let wishes: Wishes = serde_json::from_str(json).unwrap();
        assert!(wishes.recipe().unwrap_err().0.contains(cause), "{json}");
    }
}

#[test]
fn candidates_that_are_no_part_of_a_result_could_be_a_rule() {
    let error = read(json!({"puzzle": SMALL, "candidates": [[2]]})).unwrap_err();
    assert!(error.0.contains(r#"unknown key "candidates""#), "{error}");
}

#[test]
fn a_new_variant_keeps_its_rules_on_one_line_and_is_explained() {
    for (size, rule) in [(6, "killer"), (6, "diagonal"), (5, "jigsaw"), (7, "jigsaw")] {
        let wishes = json!({"size": size, "rules": [rule], "difficulty": "easy"});
        let recipe = serde_json::from_value::<Wishes>(wishes).unwrap().recipe().unwrap();
        let puzzle = Solver::new().generate(&recipe, 1).unwrap().next().unwrap().unwrap();
        let line = one_line(&puzzle);
        assert!(line.contains(rule) && !line.contains('\n'), "{line}");
        assert_eq!(Reading::default().text(&line).unwrap(), puzzle);
        let explanation = asked("explain", &puzzle, json!({})).unwrap();
        assert_eq!(explanation["verdict"], "unique");
        for step in explanation["steps"].as_array().unwrap() {
            let [units, area] = ["units", "area"].map(|key| step[key].as_array().unwrap());
            assert!(step["rating"].is_null() && step["technique"] != "trial", "{step}");
            assert!(units.iter().all(|unit| unit["kind"].is_string()), "{step}");
            assert!((size * units.len().min(1)..=size * units.len()).contains(&area.len()));
        }
    }
}

#[test]
fn a_step_names_a_diagonal_and_lists_its_cells() {
    let puzzle = read(json!({"puzzle": "1....2....3.....", "rules": ["diagonal-down"]})).unwrap();
    let step = &asked("hint", &puzzle, json!({})).unwrap()["step"];
    assert_eq!(step["units"], json!([{"kind": "diagonal", "number": 1}]));
    let cells = (1..=4).map(|line| json!({"row": line, "column": line}));
    assert_eq!(step["area"], Value::from_iter(cells));
}

#[test]
fn figures_come_with_what_a_board_needs_though_there_is_no_solution() {
    let rules = ["jigsaw 1112 1222 3344 3344", "sandwich 5 r2c1-r2c4", "killer 4 r4c3 r4c4"];
    let puzzle = read(json!({"puzzle": "1...1.........12", "rules": rules})).unwrap();
    let answer = asked("figures", &puzzle, json!({})).unwrap();
    assert_eq!(answer["broken"], json!([0, 4, 14, 15]));
    assert_eq!(answer["units"][8], json!({"kind": "region", "number": 1, "cells": [0, 1, 2, 4]}));
    assert_eq!(answer["peers"][4], json!([0, 1, 2, 5, 6, 7, 8, 12]));
    assert_eq!(answer["clues"][14], json!(["cage of 4, 2 cells"]));
    assert_eq!(answer["statements"].as_array().unwrap().len(), 3);
    assert_eq!(answer["margin"], 0.85);
    assert_eq!(
        answer["figures"].as_array().unwrap().last().unwrap(),
        &json!({
            "shape": "text", "points": [[-0.45, 1.5]], "radius": 0.0, "text": "5", "size": 0.46,
            "stroke": null, "fill": "ink", "width": 0.0, "dashes": [], "layer": "over", "rule": 1,
        })
    );
}

#[test]
fn the_npm_package_types_name_every_technique() {
    let types = include_str!("../../ninefold-wasm/js/types.ts");
    let union = types.split("export type Technique =").nth(1).unwrap().split(';').next().unwrap();
    let names = ninefold::logic::Technique::ALL.iter().map(|technique| technique.name());
    assert_eq!(Vec::from_iter(union.split('"').skip(1).step_by(2)), Vec::from_iter(names));
}
