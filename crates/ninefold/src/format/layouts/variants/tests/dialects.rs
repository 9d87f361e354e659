//! Examples of each dialect, and of what it refuses.

use super::*;

#[test]
fn lz_string_packs_as_the_sites_do_and_stops_at_its_limit() {
    assert_eq!(lz::pack(r#"{"x":3}"#), "N4IgHiBcDMC+Q===");
    for text in ["", "a", "aaaaaaaaaaaaaaaa", "abababababcabcé€€€€π", &"r1c1 r1c2 ".repeat(900)]
    {
        assert_eq!(lz::unpack(&lz::pack(text)).unwrap(), text);
    }
    let bomb = lz::pack(&format!("{{\"{}", "a".repeat(lz::UNPACKED_LIMIT)));
    assert_refused(&bomb, "unpacks to more than 4 MiB");
}

#[test]
fn iss_items_become_rules() {
    let cases = [
        (".~R1C2_3~r4c4_1_2", "r1c2=3; candidates 1 2 r4c4"),
        (".~R1C1_1~R1C1_2", "r1c1=1; candidates 2 r1c1"),
        (".Cage~0~R1C1~R1C2.Cage~7~R2C1~R2C2", "killer r1c1 r1c2; killer 7 r2c1 r2c2"),
        (".Sum~3_=_2_-1~R1C1~R1C2", "sum 3 2 -1 r1c1 r1c2"),
        ("..Diagonal~1.AntiKnight", "diagonal-up; anti-knight"),
        (".PillArrow~2~R1C2~R1C1~R2C1", "pill-arrow 2 r1c1 r1c2 r2c1"),
        (".GreaterThan~R1C2~R2C1~R1C1", "greater-than r1c2 r1c1; greater-than r2c1 r1c1"),
        (".Whisper~R1C1~R1C2.Whisper~4~R2C1~R2C2", "whisper r1c1 r1c2; whisper 4 r2c1 r2c2"),
        (".LittleKiller~9~R9C7.Sandwich~0~C2", "little-killer 9 r9c7-r7c9; sandwich 0 r1c2-r9c2"),
        (".XSum~R3~~12", "x-sum 12 r3c9-r3c1"),
        (".Quad~R1C1~4~4", "quadruple 4 4 r1c1 r1c2 r2c1 r2c2"),
        (
            ".Pair~C~_up%20one~R1C1~R1C2~~R2C1~R2C2",
            "pair-table 1,2 r1c1 r1c2; pair-table 1,2 r2c1 r2c2",
        ),
    ];
    for (string, rules) in cases {
        assert_eq!(read(string), [format!("3x3; {rules}")]);
    }
    let jigsaw = ".Shape~4x4.Jigsaw~0001021122132333";
    assert_eq!(read(&format!("{jigsaw}.NoBoxes")), ["2x2; jigsaw 1112 1322 3324 3444"]);
    assert_eq!(read(jigsaw)[0].matches("extra-region").count(), 4);
    assert_eq!(read(".Shape~16x16.~RaCg_16"), ["4x4; r10c16=16"]);

    assert_refused(".Cage~3~R1C1~R1C2.Regex~a~R1C1", "\"Regex\", which is not supported");
    assert_refused(".Shape~4x6", "not square");
    for surplus in [".Diagonal~1~-1", ".XSum~R3~~12~-1", ".StrictXV~-1"] {
        assert_refused(surplus, "\"-1\" where the next item");
    }
    assert_refused(".Thermo~R1C1~R1", "\"R1\" where a cell");
    assert_refused(".Shape~4x4.Thermo~R1C1~R1C5", "r1c5 lies outside");
}

#[test]
fn fpuzzles_keys_become_rules() {
    let cases = [
        (r#""diagonal+":true,"antiking":false,"odd":[]"#, "diagonal-up"),
        (
            r#""killercage":[{"cells":["R1C1","R1C2"],"value":"3"},{"cells":["R2C1"]}]"#,
            "killer 3 r1c1 r1c2; killer r2c1",
        ),
        (r#""nonconsecutive":true"#, "nonconsecutive"),
        (
            r#""nonconsecutive":true,"negative":["ratio"],"ratio":[{"cells":["R1C1","R1C2"],"value":3}]"#,
            "black-dot 3 r1c1 r1c2; negative-white-dot; negative-black-dot 3",
        ),
        (
            r#""arrow":[{"cells":["R1C1"],"lines":[["R1C1","R2C2"],["R1C1","R1C2","R1C3"]]}]"#,
            "arrow r1c1 r2c2; arrow r1c1 r1c2 r1c3",
        ),
        (
            r#""littlekillersum":[{"cell":"R5C1","direction":"UR","value":"6"}]"#,
            "little-killer 6 r4c2-r2c4",
        ),
        (r#""sandwichsum":[{"cell":"R0C1"},{"cell":"R2C0","value":"0"}]"#, "sandwich 0 r2c1-r2c4"),
        (
            r#""renban":[{"lines":[["R1C1","R1C2"]]}],"line":[{"fromConstraint":"Renban"}]"#,
            "renban r1c1 r1c2",
        ),
    ];
    for (members, rules) in cases {
        assert_eq!(read(&fpuzzles(members)), [format!("2x2; {rules}")]);
    }
    assert_eq!(read(&fpuzzles(r#""cage":[{"value":"video: none"}]"#)), ["2x2"]);
    assert_eq!(read(&fpuzzles(r#""circle":[{"cells":["R1C1"]}]"#)), ["2x2", UNREAD]);
    let vague = fpuzzles(r#""killercage":[{"cells":["R1C1"],"value":"<3"}]"#);
    assert_eq!(read(&vague), ["2x2; killer r1c1", UNREAD]);
    assert_refused(&fpuzzles(r#""sumdot":[{}]"#), "\"sumdot\", which is not supported");
    assert_refused(&fpuzzles(r#""odd":[{"cell":7}]"#), "where a cell");
}

#[test]
fn sudoku_maker_types_become_rules() {
    let link = |constraints: &str| {
        let json = format!(
            r#"{{"formatVersion":"1.5.0","puzzle":{{"size":4,"cells":[{{"given":true,"value":2}},{{"value":3}}],
            "constraints":[{{"type":0}},{{"type":1,"regions":[0,0,1,1,0,0,1,1,2,2,3,3,2,2,3,3]}},{constraints}]}}}}"#
        );
        format!("https://sudokumaker.app/?puzzle={}", lz::pack(&json).replace('/', "-"))
    };
    let cases = [
        (r#"{"type":10},{"type":13,"disabled":true}"#, "diagonal-down"),
        (r#"{"type":301,"cages":[{"cells":[],"value":0},{"cells":[5]}]}"#, "killer r2c2"),
        (
            r#"{"type":202,"clues":[{"edge":13,"value":5}],"negative":[5]}"#,
            "xv 5 r2c2 r3c2; negative-xv 5",
        ),
        (
            r#"{"type":200,"negative":[1]},{"type":201,"clues":[{"edge":1,"value":2}],"overrideNegativeDifferences":true}"#,
            "negative-white-dot; black-dot r1c1 r1c2",
        ),
        (
            r#"{"type":200,"negative":[1,2]},{"type":201,"clues":[{"edge":1,"value":4}]}"#,
            "negative-white-dot; negative-white-dot 2; black-dot 4 r1c1 r1c2; pair-table 1,1 1,4 2,2 3,3 4,1 4,4 r1c1 r1c2",
        ),
        (r#"{"type":303,"clues":[{"corner":7,"digits":[1]}]}"#, "quadruple 1 r1c2 r1c3 r2c2 r2c3"),
        (
            r#"{"type":404,"singleRegionTotals":true,"lines":[[1,2,5]]}"#,
            "region-sum r1c2 r2c2 r1c3",
        ),
        (r#"{"type":406,"groups":[2,12,16],"lines":[[0,1]]}"#, "entropic r1c1 r1c2"),
        (
            r#"{"type":406,"groups":[10,20],"lines":[[0,1]]}"#,
            "pair-table 1,2 1,4 2,1 2,3 3,2 3,4 4,1 4,3 r1c1 r1c2",
        ),
        (
            r#"{"type":500,"clues":[{"outerCell":3,"value":4,"diagonal":1}]}"#,
            "little-killer 4 r1c2-r2c1",
        ),
        (
            r#"{"type":503,"clues":[{"outerCell":11,"value":2},{"outerCell":1}]}"#,
            "skyscraper 2 r1c4-r1c1",
        ),
    ];
    for (constraints, rules) in cases {
        assert_eq!(read(&link(constraints)), [format!("2x2; r1c1=2; {rules}")]);
    }
    assert_eq!(read(&link(r#"{"type":1000}"#)), ["2x2; r1c1=2", UNREAD]);
    assert_refused(&link(r#"{"type":405,"lines":[[0,1,2]]}"#), "sequence line");
    assert_refused(&link(r#"{"type":777,"name":"Snake"}"#), "type 777 (Snake)");
}

#[test]
fn sudokupad_is_read_as_far_as_it_is_data() {
    let link = |members: &str| {
        let regions = "[[0,0],[0,1],[1,0],[1,1]],[[0,2],[0,3],[1,2],[1,3]],\
            [[2,0],[2,1],[3,0],[3,1]],[[2,2],[2,3],[3,2],[3,3]]";
        let short =
            format!("{{id:'a',ce:[[,,{{v:3}},],[,,,],[,,,],[,,,]],re:[{regions}],{members}}}");
        format!("https://sudokupad.app/scl{}", lz::pack(&short))
    };
    let typed = r"metaData:{antiknight:t},ca:[{v:'rules: A knight\'s move, [1]'},{ce:[[0,0],[0,1]],unique:t,sum:5,v:5}]";
    assert_eq!(read(&link(typed)), ["2x2; r1c3=3; killer 5 r1c1 r1c2; anti-knight"]);
    for drawn in [
        "l:[{wp:[[.5,.5],[1.5,.5]],c:#0}]",
        "ca:[{ce:[[0,0]],v:4}]",
        "ca:[{v:'rules: Nonconsecutive'}]",
    ] {
        assert_eq!(read(&link(drawn)), ["2x2; r1c3=3", UNREAD]);
    }
    assert_refused(&link("metadata:{norowcol:t}"), "norowcol");
}

#[test]
fn solo_ids_have_diagonals_regions_and_cages() {
    assert_eq!(read("2x2x:1n2"), ["2x2; r1c1=1; r4c4=2; diagonal"]);
    assert_eq!(read("4jdb:p,l____________"), ["2x2; jigsaw 1111 2222 3333 4444"]);
    let killer = "2x2k:p,f__________________,10c10c3j";
    assert_refused(killer, "more than");
    let cages = "2x2; killer 10 r1c1 r1c2 r1c3 r1c4; killer 10 r2c1 r2c2 r2c3 r2c4; killer 3 r3c1";
    assert_eq!(read(&killer.replace('j', "g")), [cages]);
    assert_refused("3x3k#12345", "seed");
}

/// The same puzzle in each string: every row is cut into cages of 4 and 5 cells.
pub fn killer_strings() -> [String; 4] {
    let fields = (0..81).map(|cell| {
        let is_long = cell % 9 >= 4;
        format!("{}:", [15, 30][usize::from(is_long)] * 256 + cell / 9 * 2 + usize::from(is_long))
    });
    let rows = (0..9).map(|row| {
        format!(
            "=15{}=30{}",
            format!("+{}", row * 9).repeat(3),
            format!("+{}", row * 9 + 4).repeat(4)
        )
    });
    let colours = &"111122222333344444".repeat(5)[..81];
    [
        "F<<<U<<<<".repeat(9),
        format!("3x3::k:{}", String::from_iter(fields)),
        format!("SumoCueV1{}", String::from_iter(rows)),
        format!(
            "https://www.sudokuwiki.org/killersudoku.aspx?bd={colours},{}",
            "150000003000000000".repeat(9)
        ),
    ]
}

#[test]
fn killer_and_jigsaw_strings_agree() {
    let rows = (1..=9)
        .flat_map(|r| [format!("killer 15 r{r}c1-r{r}c4"), format!("killer 30 r{r}c5-r{r}c9")]);
    let empty: Puzzle = ".".repeat(81).parse().unwrap();
    let killer = empty.with_rules(rows.map(|rule| rule.parse().unwrap())).unwrap();
    for string in killer_strings() {
        assert_eq!(read(&string), [described(&killer)], "{string}");
        assert_refused(&string[..string.len() - 9], "cut short");
    }
    assert_refused(&"F<<<U<<<<".repeat(9).replacen("F<", "><", 1), "r1c1, that points into a loop");
    assert_refused(&"F<<<U<<<<".repeat(9).replacen("F<", "F^", 1), "r1c2, that points out");

    let map = String::from_iter((0..81).map(|cell| (1 + cell % 9).to_string()));
    let wiki = format!("sudokuwiki.org/jigsaw.aspx?shape=33&bd=7{}&jigmap={map}", "0".repeat(80));
    let cells = (0..81).map(|cell| format!("={}J{}", if cell == 0 { 7 } else { 0 }, cell % 9));
    for string in [wiki, format!("SumoCueV1{}", String::from_iter(cells))] {
        assert_eq!(read(&string), [format!("3x3; r1c1=7; jigsaw{}", " 123456789".repeat(9))]);
    }
}

#[test]
fn our_json_is_read_as_people_type_it() {
    let texts = [
        r#"{"puzzle": "...3............", "rules": ["diagonal", "killer 3 r1c1 r1c2"]}"#,
        "{\n  rules: ['Sudoku-X', 'cage 3: R1C1, R1C2',],\n  puzzle: '...3............',\n}",
        "{“puzzle”: “...3............”, “rules”: [“diagonal”, “killer 3 r1c1-r1c2”]}",
        r#"{"title": "Killer X", "grid": [[0,0,0,3],[0,0,0,0],[0,0,0,0],[0,0,0,0]], "rules": ["diagonal", "killer 3 r1c1-r1c2"]}"#,
        r#"{"puzzle": "...3............", "rules": "diagonal; killer 3 r1c1 r1c2"}"#,
    ];
    for text in texts {
        assert_eq!(read(text), ["2x2; r1c4=3; diagonal; killer 3 r1c1 r1c2"], "{text}");
    }
    assert_eq!(read(r#"{"size": 6, "rules": ["anti-king"]}"#), ["2x3; anti-king"]);
    assert_refused(
        r#"{"puzzle": "...3............", "rules": ["diagonal", "snake r1c1"]}"#,
        "snake",
    );
}

#[test]
fn a_slip_in_our_json_is_named_and_never_read_as_another_puzzle() {
    let with_grid = |members: &str| format!(r#"{{"puzzle": "...3............", {members}}}"#);
    for (members, cause) in [
        (r#""rules": "thermo r1c1 r1c2; r2c1 r2c2""#, "no rule named `r2c1`"),
        (r#""rules": "thermo r1c1 r1c2\nr2c1 r2c2""#, "no rule named `r2c1`"),
        (r#""rules": "odd r1c1; evn r1c2""#, "no rule named `evn`"),
        (r#""rules": "Normal rules; odd r1c1""#, "no rule named `Normal`"),
        (r#""rules": "odd r1c1 r1c2x""#, "`r1c2x` does not fit"),
        (r#""rules": ["snake"]"#, "\"snake\" states a rule"),
        (r#""rule": "odd r1c1""#, "\"rule\" states a rule"),
        (r#""rules": ["odd r1c1"], "title": "Killer", "regions": [1, 2]"#, "\"regions\" states"),
        (r#""settings": {"rules": ["odd r1c1"]}"#, "\"settings\" states a rule"),
    ] {
        assert_refused(&with_grid(members), cause);
    }
    assert_refused("puzzle,rules\n...3............,odd r1c1\n", "\"rules\" states a rule");
    for (member, cause) in [
        (r#""size": "large""#, "\"size\" is no size"),
        (r#""r1c1": 3"#, "\"r1c1\" may hold givens"),
        (r#""start": "1..3...........""#, "\"start\" may hold givens"),
    ] {
        assert_refused(&format!(r#"{{"rules": ["diagonal"], {member}}}"#), cause);
    }

    for size in [r#""size": "6""#, r#""Size": 6"#, r#""side": 6"#, r#""size": "6x6""#] {
        assert_eq!(read(&format!(r#"{{{size}, "rules": ["anti king"]}}"#)), ["2x3; anti-king"]);
    }
    let titled =
        r#"{"title": "THE GREAT KILLER", "date": "2024-01-01T10:00", "rules": "diagonal"}"#;
    assert_eq!(read(titled), ["3x3; diagonal"]);
    let twice = with_grid(r#""rules": ["odd r1c1"], "rules": "diagonal""#);
    assert_eq!(read(&twice), ["2x2; r1c4=3; odd r1c1; diagonal"]);
    let rows = with_grid(r#""rules": "jigsaw 1112\n1322\n3324\n3444; odd r1c1,\n r1c2""#);
    assert_eq!(read(&rows), ["2x2; r1c4=3; jigsaw 1112 1322 3324 3444; odd r1c1 r1c2"]);
    let flagged = with_grid(r#""unreadRules": true"#);
    assert_eq!(read(&flagged), ["2x2; r1c4=3", UNREAD]);
}

#[test]
fn an_iss_string_belongs_to_the_rows_right_above_it() {
    let joined = read("1 . . .\n. . . .\n. . . .\n. . . .\n.AntiKing\n");
    assert_eq!(joined[0], "2x2; r1c1=1; anti-king");
    assert!(joined.len() == 2 && joined[1].contains("read as one puzzle"), "{joined:?}");
}
