//! The page about the languages quotes the programs as they are.

use ninefold_ports::Language;

fn unindented(code: &str) -> String {
    let lines = code.lines().map(str::trim).filter(|line| !line.starts_with(r#"""""#));
    Vec::from_iter(lines).join("\n")
}

#[test]
fn each_search_on_the_page_is_in_its_source() {
    let page = include_str!("../../../docs/languages.md");
    for language in Language::ALL {
        let Some((_, source)) = language.source() else { continue };
        let (_, after) = page.split_once(&format!("```{language}\n")).unwrap();
        let quoted = unindented(after.split_once("```").unwrap().0);
        assert!(quoted.contains("choose(") && unindented(source).contains(&quoted), "{quoted}");
    }
}
