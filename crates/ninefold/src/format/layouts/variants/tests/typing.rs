//! Rules and regions as a person types them.

use super::*;

const GRID: &str = "...3\n....\n....\n....\n";
const MAP: &str = "1112\n1322\n3342\n3444\n";
const JIGSAW: &str = "2x2; r1c4=3; jigsaw 1112 1322 3342 3444";

#[test]
fn rules_on_lines_of_their_own_belong_to_the_grid() {
    let rules = "Killer 3 r1c1 r1c2\n# and\ndiagonal\n";
    for text in [
        format!("{GRID}{rules}"),
        format!("Killer 7\n{GRID}\nRules:\n{rules}\nHave fun!\n"),
        format!("{rules}{GRID}"),
        format!("...3............\n{rules}"),
    ] {
        assert_eq!(read(&text), ["2x2; r1c4=3; killer 3 r1c1 r1c2; diagonal"], "{text}");
    }
    assert_eq!(read(rules), ["3x3; killer 3 r1c1 r1c2; diagonal"]);
    assert_eq!(read(&format!("{GRID}anti-king")), ["2x2; r1c4=3; anti-king"]);
    assert_eq!(read(&format!("Diagonal\n{GRID}"))[0], "2x2; r1c4=3");
}

#[test]
fn a_slip_in_a_rule_is_named_on_its_line() {
    for slip in ["kiler 3 r2c1 r2c2", "diagonl", "odd r5c1", "odd r1x1"] {
        assert_refused(&format!("{GRID}odd r1c1\n{slip}\nodd r3c3\n"), "line 6,");
        for start in ["\"size\": 4", "\"puzzle\": \"...3............\""] {
            assert_refused(
                &format!("{{{start}, \"rules\": [\n\"odd r1c1\",\n\"{slip}\"\n]}}"),
                "line 3,",
            );
        }
    }
}

#[test]
fn rules_among_several_grids_are_refused() {
    let read = read(&format!("{GRID}odd r1c1\nodd r2c2\n\n{GRID}"));
    assert!(read.len() == 3 && read[1].starts_with("line 5, column 1: rules on lines"), "{read:?}");
}

#[test]
fn a_map_after_the_givens_makes_a_jigsaw() {
    let note = "note: the second grid was read as the regions of a jigsaw";
    for text in [format!("{GRID}\n{MAP}"), format!("Puzzle\n{GRID}\nRegions\n{MAP}")] {
        assert_eq!(read(&text), [JIGSAW, note], "{text}");
    }
    let map = "111222333111222333112222333111555666444555666444555666447777999488888999777778888";
    let line = |map: &str| read(&format!("5{} {map}", ".".repeat(80)));
    assert!(!line(map)[0].contains("jigsaw"));
    let sound =
        line("111122333111222333112222333444555666444555666444555666777888999777888999777888999");
    assert!(sound[0].starts_with("3x3; r1c1=5; jigsaw 111122333") && sound[1] == note, "{sound:?}");
    let several = read(&format!("{GRID}\n{MAP}\n{GRID}"));
    assert!(several.iter().any(|line| line.contains("--rule 'jigsaw")), "{several:?}");
}

#[test]
fn json_with_only_rules_belongs_to_the_grid_beside_it() {
    for gap in ["", "\n"] {
        let read = read(&format!("{GRID}{gap}{{\"rules\": [\"diagonal\"]}}\n"));
        assert!(read.len() == 2 && read[0] == "2x2; r1c4=3; diagonal", "{read:?}");
    }
}

#[test]
fn rules_under_another_key_are_not_lost() {
    let object = |member: &str| format!("{{\"puzzle\": \"...3............\", {member}}}");
    for member in
        [r#""rulse": ["anti-king"]"#, r#""ruels": "diagonal""#, r#""extra": ["odd r1c1"]"#]
    {
        assert_refused(&object(member), "under \"rules\"");
    }
    assert!(read(&object(r#""tags": ["diagonal"]"#))[1].contains("may state a rule"));
}

#[test]
fn a_rule_for_the_regions_allows_a_prime_side_and_is_blamed_for_its_own_length() {
    let with = |rule: &str, text: &str| {
        let reader = Reader::new(text.as_bytes()).rules(&[rule.parse().unwrap()]);
        reader
            .puzzles()
            .next()
            .unwrap()
            .map_or_else(|error| error.to_string(), |read| described(&read))
    };
    let line = format!("4{}", ".".repeat(24));
    for text in [line.clone(), "4....\n.....\n.....\n.....\n.....\n".into()] {
        assert_eq!(with("no-boxes", &text), "1x5; r1c1=4; no-boxes");
    }
    assert_eq!(
        read(&format!("{{\"puzzle\": \"{line}\", \"rules\": [\"no-boxes\"]}}")),
        ["1x5; r1c1=4; no-boxes"]
    );
    let error = with("jigsaw 11122 11322 43332 44355 4455", &line);
    assert!(error.contains("regions for 24 cells, but the grid has 25"), "{error}");
}
