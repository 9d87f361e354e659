//! `ninefold generate`

use std::io::{BufRead, BufReader};

use ninefold::generate::{Recipe, Variant};
use ninefold::logic::Technique;
use ninefold::{Shape, Solver};

use super::*;

fn command(options: &str) -> Command {
    ninefold(&["generate"].into_iter().chain(options.split_whitespace()).collect::<Vec<_>>())
}

fn generate(options: &str) -> Ran {
    feed(&mut command(options), "")
}

#[test]
fn a_seed_gives_the_same_bytes_on_any_threads_and_cpu() {
    for options in ["--minimal --count 300", "--difficulty hard --count 5", "--size 6 --count 9"] {
        let first = generate(&format!("{options} --seed 5 --threads 1"));
        assert_eq!((first.status, first.err.as_str()), (0, ""));
        for (threads, level) in [(2, "avx512"), (3, "avx2"), (1, "portable")] {
            let mut again = command(&format!("{options} --seed 5 --threads {threads}"));
            assert_eq!(feed(again.env("NINEFOLD_SIMD", level), "").out, first.out, "{options}");
        }
    }
    assert_ne!(generate("").out, generate("").out);
}

#[test]
fn check_and_rate_agree_with_the_wish() {
    let levels = [("easy", 0.0, 1.5), ("medium", 1.6, 2.8), ("hard", 2.9, 4.4)];
    let others = [("expert", 4.5, 6.9), ("extreme", 7.0, 12.0), ("7.2", 7.2, 7.2), ("2-3", 2., 3.)];
    for (wish, low, high) in levels.into_iter().chain(others) {
        let made = generate(&format!("--difficulty {wish} --count 3 --seed 1"));
        assert_eq!(run(&["check"], &made.lines()).lines(), ["unique"; 3]);
        for line in run(&["rate"], &made.lines()).lines() {
            let rating: f64 = line.split([' ', '+']).next().unwrap().parse().unwrap();
            assert!((low..=high).contains(&rating), "{wish}: {line}");
        }
    }
}

#[test]
fn givens_symmetry_and_technique_are_as_asked() {
    let made = generate("--givens 30-31 --symmetry mirror --seed 2").out;
    let given: Vec<bool> = made.trim().chars().map(|cell| cell != '.').collect();
    assert!((30..=31).contains(&given.iter().filter(|&&given| given).count()));
    assert!(given.chunks(9).all(|row| row.iter().eq(row.iter().rev())));
    let made = generate("--technique xy-wing --seed 2");
    assert!(run(&["explain"], &made.lines()).out.to_lowercase().contains("xy-wing"));
}

#[test]
fn impossible_wishes_are_refused() {
    for options in [
        "--givens 16",
        "--givens 30-20",
        "--size 7",
        "--size 9 --box 2x3",
        "--difficulty 7.25",
        "--difficulty easy --technique x-wing",
        "--size 16 --to sdm",
        "--symbols ABC",
        "--count 0",
        "--rule killer --to line",
        "--rule killer --to solo",
        "--rule killer --size 7",
        "--rule killer --difficulty expert",
        "--rule killer --minimal",
    ] {
        let ran = generate(&format!("{options} --timeout 20"));
        assert_eq!((ran.status, ran.out.as_str()), (2, ""), "{options}");
        assert!(!ran.err.is_empty());
    }
}

#[test]
fn each_variant_is_a_line_that_reads_back_with_its_rules() {
    for (rule, size) in Variant::ALL.iter().map(|rule| (rule.name(), 6)).chain([("jigsaw", 7)]) {
        let wish = format!("--rule {rule} --size {size} --difficulty easy --seed 1");
        let expected = run(&["solve"], &generate(&format!("{wish} --count 3")).lines());
        for form in ["", "--json", "--to fpuzzles", "--to sudokupad", "--to iss"] {
            // A lone object is read in another way than several.
            for count in [1, 3].into_iter().skip(usize::from(!form.is_empty())) {
                let made = generate(&format!("{wish} --count {count} {form}"));
                assert_eq!((made.lines().len(), &*made.err), (count, ""), "{wish} {form}");
                assert_eq!(
                    run(&["check"], &made.lines()).lines(),
                    vec!["unique"; count],
                    "{wish} {form}"
                );
                assert_eq!(run(&["solve"], &made.lines()).lines(), expected.lines()[..count]);
            }
        }
    }
}

#[test]
fn rules_combine_and_get_no_rating() {
    let made = generate("--rule thermo,Diagonal --size 6 --count 2 --seed 1 --json");
    let again = generate("--rule diagonal --rule thermo --size 6 --count 2 --seed 1 --json");
    assert_eq!((made.status, &made.out), (0, &again.out));
    assert!(made.out.contains("\"diagonal\"") && made.out.contains("\"thermo r"));
    assert!(!made.out.contains("rating"));
    assert_eq!(run(&["hint"], &made.lines()).lines().len(), 2);
    let folder = tempfile::tempdir().unwrap();
    let book = folder.path().join("book.svg");
    let printed = run(&["print", "--output", book.to_str().unwrap()], &made.lines());
    assert_eq!(printed.status, 0, "{}", printed.err);
}

#[test]
fn an_unknown_name_lists_what_can_be_made() {
    let rules = generate("--rule sandwich").err;
    assert!(Variant::ALL.iter().all(|variant| rules.contains(variant.name())), "{rules}");
    let listed = generate("--technique list").err;
    let names = Vec::from_iter(listed.split([' ', ',', ']']));
    for &technique in Technique::ALL {
        let recipe = Recipe::new(Shape::CLASSIC).technique(technique);
        let refusal = Solver::new().generate(&recipe, 0).err().map(|error| error.to_string());
        let is_for_variants = refusal.is_some_and(|cause| cause.contains("for variants"));
        assert_eq!(names.contains(&technique.name()), !is_for_variants, "{technique}");
    }
}

#[test]
fn tall_boxes_are_mentioned_once_unless_the_format_keeps_them() {
    assert_eq!(generate("--box 3x2 --count 3").err.matches("--box").count(), 1);
    let json = generate("--box 3x2 --json");
    assert_eq!((json.err.as_str(), run(&["check"], &json.lines()).out.as_str()), ("", "unique\n"));
}

#[test]
fn a_timeout_keeps_what_was_found() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("found.txt");
    let mut endless = command(&format!("--size 4 --count {ENDLESS} --timeout 1 --seed 3 --output"));
    let ran = feed(endless.arg(&file), "");
    assert_eq!(ran.status, 3);
    assert!(ran.err.contains("the time ran out"));
    let kept = std::fs::read_to_string(file).unwrap();
    assert!(kept.starts_with(&generate("--size 4 --seed 3").out));
}

#[test]
fn a_closed_pipe_ends_the_run_quietly() {
    let mut child = command(&format!("--count {ENDLESS}")).spawn().unwrap();
    let line = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    let ended = child.wait_with_output().unwrap();
    assert_eq!((line.len(), ended.status.code(), ended.stderr.len()), (81, Some(0), 0));
}
