//! Canonical forms, duplicates, shuffles, setters' tools and grading.

use std::collections::HashSet;
use std::fs;

use serde_json::Value;

use super::*;

/// The header of a file, and its record for some text.
type Kind = (&'static str, fn(&str) -> String);

fn twins(puzzle: &str, count: &str) -> Vec<String> {
    let ran = run(&["shuffle", "--seed", "1", "--count", count, puzzle], &[]);
    ran.out.lines().map(String::from).collect()
}

#[test]
fn shuffles_differ_and_share_one_form_which_the_transform_leads_to() {
    let shuffled = twins(UNIQUE, "3000");
    assert_eq!(HashSet::<_>::from_iter(&shuffled).len(), 3000);
    let forms = feed(&mut ninefold(&["canonical"]), &shuffled.join("\n"));
    assert_eq!((forms.lines().len(), HashSet::<_>::from_iter(forms.lines()).len()), (3000, 1));

    let object: Value = run(&["canonical", "--json", UNIQUE], &[]).out.parse().unwrap();
    let old = |key: &str, at: usize| object["transform"][key][at].as_u64().unwrap() as usize;
    let (down, along) = if object["transform"]["transposed"] == true { (1, 9) } else { (9, 1) };
    let moved = (0..81).map(|cell| {
        match UNIQUE.as_bytes()
            [(old("rows", cell / 9) - 1) * down + (old("columns", cell % 9) - 1) * along]
        {
            b'.' => ".".into(),
            digit => old("digits", usize::from(digit - b'1')).to_string(),
        }
    });
    assert_eq!(
        [&String::from_iter(moved), object["canonical"].as_str().unwrap()],
        [forms.lines()[0]; 2]
    );
}

#[test]
fn solutions_are_shuffled_in_step_even_past_a_bad_puzzle() {
    let shuffled = |lines: &[&str]| run(&["shuffle", "--seed", "1"], lines).lines()[2].to_owned();
    assert!(solves(&shuffled(&[UNIQUE, &UNIQUE[1..], UNIQUE]), &shuffled(&[SOLUTION; 3])));
}

#[test]
fn what_has_no_form_is_refused_by_name() {
    let ran = run(&["canonical", "examples/hexadoku.txt", "examples/killer.json", SMALL], &[]);
    assert_eq!((&ran.lines()[..2], ran.lines().len(), ran.status), (&["invalid"; 2][..], 3, 2));
    assert!(ran.err.contains("16×16") && ran.err.contains("`killer`"), "{}", ran.err);
    assert_eq!(run(&["shuffle", "examples/killer.json"], &[]).status, 2);
}

#[test]
fn the_first_of_each_set_is_kept_on_any_number_of_threads() {
    let puzzles = run(&["generate", "--count", "4000", "--seed", "1"], &[]).out;
    let copies = |threads| {
        feed(
            &mut ninefold(&["shuffle", "--seed", "2", "--count", "5", "--threads", threads]),
            &puzzles,
        )
        .out
    };
    let all = copies("1");
    assert!(all == copies("4"));
    let firsts = Vec::from_iter(all.lines().step_by(5));
    for threads in ["1", "4"] {
        let ran = feed(&mut ninefold(&["dedupe", "--threads", threads]), &(all.clone() + &puzzles));
        assert!(ran.lines() == firsts);
        assert_eq!(ran.err, "ninefold: kept 4,000 of 24,000 puzzles\n");
    }
}

#[test]
fn a_kept_puzzle_keeps_its_record() {
    let twin = &twins(UNIQUE, "1")[0];
    let kinds: [Kind; 4] = [
        ("id;puzzle;note\n", |it| format!("7;{it};\"a;\nb\"\n")),
        ("", |it| format!("{{\"id\": 7, \"quiz\": \"{it}\", \"tags\": [\"a\"]}}\n")),
        ("", |it| format!("{} ED=10.7 a name\n", it.replace('.', "0"))),
        ("", |it| format!("{it}\n")),
    ];
    for (header, record) in kinds {
        let file = |puzzles: &[&str]| {
            String::from_iter(
                [header.into()].into_iter().chain(puzzles.iter().map(|it| record(it))),
            )
        };
        assert_eq!(
            feed(&mut ninefold(&["dedupe"]), &file(&[twin, TWO, UNIQUE])).out,
            file(&[twin, TWO])
        );
    }
    assert_eq!(run(&["dedupe", "examples/classic.txt", twin], &[]).lines(), [UNIQUE]);
    assert!(run(&["dedupe", "--box", "3x2", "examples/six.txt"], &[]).out.contains("3x2"));
}

#[test]
fn nothing_leaks_past_against() {
    let folder = tempfile::tempdir().unwrap();
    let test = folder.path().join("test.txt").display().to_string();
    fs::write(&test, &twins(UNIQUE, "1")[0]).unwrap();
    assert_eq!(run(&["dedupe", "--against", &test], &[UNIQUE, TWO]).lines(), [TWO]);
    let both = format!(r#"{{"puzzles": ["{UNIQUE}", "{TWO}"]}}"#);
    assert_eq!(run(&["dedupe", "--against", &test], &[&both]).lines(), [TWO]);
    assert_eq!(
        run(&["dedupe", "--against", &test], &["id,puzzle", &format!("1,{UNIQUE}")]).lines(),
        ["id,puzzle"]
    );
    assert_eq!(run(&["dedupe", "--against", &test, "-o", &test], &[TWO]).status, 2);
    for unsound in ["missing.txt", "examples/hexadoku.txt"] {
        let ran = run(&["dedupe", "--against", unsound], &[TWO]);
        assert_eq!((&*ran.out, ran.status), ("", 2));
    }
}

#[test]
fn minimize_and_a_pattern_serve_a_setter() {
    let ran = run(&["minimize", SOLUTION, TWO, NONE, "examples/killer.json"], &[]);
    assert_eq!((&ran.lines()[1..3], ran.status), (&["multiple", "unsolvable"][..], 1));
    assert!(solves(ran.lines()[0], SOLUTION) && ran.lines()[3].contains("killer"));
    assert_eq!(run(&["spare", ran.lines()[0]], &[]).lines(), ["minimal"]);

    let symmetric = run(&["minimize", "--keep-symmetry", SOLUTION], &[]).out;
    let marks = |line: &str| line.trim().replace(|it: char| it.is_ascii_digit(), "x");
    assert!(marks(&symmetric).chars().eq(marks(&symmetric).chars().rev()));
    for pattern in [symmetric.trim(), &marks(&symmetric), &marks(&symmetric).replace('x', "#")] {
        let made = run(&["generate", "--pattern", pattern, "--seed", "1"], &[]).out;
        assert_eq!(marks(&made), marks(&symmetric));
        assert_eq!(run(&["check", made.trim()], &[]).lines(), ["unique"]);
    }
}

#[test]
fn answers_are_graded_in_any_kind_of_record() {
    let answers = [
        SOLUTION.into(),
        format!("It is {SOLUTION}."),
        SOLUTION.replacen('1', "0", 1),
        "no idea".into(),
        String::new(),
    ];
    let kinds: [Kind; 4] = [
        ("puzzle,solution,response\n", |it| format!("{UNIQUE},{SOLUTION},{it}\n")),
        ("", |it| format!("{UNIQUE},{it}\n")),
        ("", |it| format!("{{\"prediction\": \"{it}\", \"puzzle\": \"{UNIQUE}\"}}\n")),
        ("", |it| format!("{UNIQUE} {it}\n")),
    ];
    for (header, record) in kinds {
        let file = header.to_owned() + &String::from_iter(answers.iter().map(|it| record(it)));
        let ran = feed(&mut ninefold(&["grade"]), &file);
        let grades = [
            "right 1.000",
            "right 1.000",
            "unfinished 0.983 - r1c2",
            "malformed 0.000",
            "malformed 0.000",
        ];
        assert_eq!((ran.lines(), ran.status), (grades.into(), 0), "{file}{}", ran.err);
        let summary = "5 answers: 2 right (40.0%), 2 malformed (40.0%), 1 unfinished (20.0%); mean share of right cells 0.597";
        assert_eq!(ran.err, format!("ninefold: {summary}\n"));
    }
}

#[test]
fn the_column_of_the_answers_is_never_guessed_among_several() {
    let file = ["puzzle,answer,output", &format!("{UNIQUE},{SOLUTION},none")];
    let ran = run(&["grade"], &file);
    assert!(ran.status == 2 && ran.err.contains("--answer names it"), "{}", ran.err);
    assert_eq!(run(&["grade", "--answer", "output"], &file).lines(), ["malformed 0.000"]);
    assert_eq!(run(&["grade", "--answer", "outptu"], &file).status, 2);
    assert_eq!(
        run(&["grade"], &["puzzle,solution,model", &format!("{UNIQUE},{SOLUTION},none")]).status,
        2
    );
    let long = format!("{UNIQUE},\"{}{SOLUTION}\"", "Let me think.\n".repeat(900));
    assert_eq!(run(&["grade"], &["puzzle,answer", &long]).lines(), ["right 1.000"]);
}

#[test]
fn rate_and_check_add_their_columns() {
    let file = [
        "name;Level;puzzle",
        &format!("a;1;{SMALL}"),
        "b;2;1234",
        &format!("c;3;{}", ".".repeat(16)),
    ];
    assert_eq!(
        run(&["rate", "--to", "csv"], &file).lines(),
        [
            "name;Level;puzzle;verdict;rating;ep;ed;level_2;technique;lower_bound",
            &format!("{};unique;1.2;1.0;1.0;easy;hidden-single;false", file[1]),
            "b;2;1234;invalid;;;;;;",
            &format!("{};multiple;;;;;;", file[3]),
        ]
    );
    let checked = run(&["check", "--to", "csv"], &[UNIQUE]);
    assert_eq!(checked.lines(), ["puzzle,verdict", &format!("{UNIQUE},unique")]);
}

#[test]
fn tables_with_different_columns_are_not_joined() {
    let folder = tempfile::tempdir().unwrap();
    let [first, same, other, joined] =
        ["a", "b", "c", "d"].map(|name| folder.path().join(name).display().to_string());
    fs::write(&first, format!("id,puzzle\n1,{UNIQUE}\n")).unwrap();
    fs::write(&same, format!("id,puzzle\r\n2,{TWO}\r\n")).unwrap();
    fs::write(&other, format!("puzzle,id\n{TWO},2\n")).unwrap();
    assert_eq!(run(&["dedupe", &first, &same], &[]).lines().len(), 3);
    let ran = run(&["dedupe", &first, &other, "-o", &joined], &[]);
    assert!(ran.status == 2 && ran.err.contains("different columns"), "{}", ran.err);
    assert!(!fs::exists(joined).unwrap());
}
