//! `#import`, and the way back from the joined text to a file and a line.

use crate::files::{PLAIN, load_with, only_fault, original};

const A: &str = "shaders/a.wgsl";
const B: &str = "shaders/b.wgsl";

fn plain_after(first_lines: &str) -> String {
    format!("{first_lines}\n{}", original(PLAIN))
}

/// The fault when the plain shader imports `a.wgsl`.
#[track_caller]
fn fault_in(a: &str, b: &str) -> String {
    only_fault(&[(PLAIN, &plain_after("#import \"a.wgsl\"")), (A, a), (B, b)]).to_string()
}

#[test]
fn a_file_that_is_imported_twice_is_included_once() {
    let loaded = load_with(&[
        (
            PLAIN,
            &plain_after("#import \"a.wgsl\"\n#import \"b.wgsl\""),
        ),
        (A, "  #import \"b.wgsl\" // Indented.\nconst A = B;"),
        (B, "const B = 1;"),
    ]);
    assert_eq!(loaded.err(), None);
}

#[test]
fn a_fault_has_the_line_and_column_of_its_own_file() {
    let (import, valid) = ("#import \"b.wgsl\"\n", "const B = 1;\n\n\n");
    for (a, b, place) in [
        (import, "\n\nconst B = absent;", "shaders/b.wgsl:3:11: "),
        (import, "\r\nconst B = absent;\r\n", "shaders/b.wgsl:2:11: "),
        (
            import,
            "/* κήπος */ const B = absent;",
            "shaders/b.wgsl:1:23: ",
        ),
        (
            "const A = absent;\n#import \"b.wgsl\"",
            valid,
            "shaders/a.wgsl:1:11: ",
        ),
        (
            "#import \"b.wgsl\"\nconst A = absent;",
            valid,
            "shaders/a.wgsl:2:11: ",
        ),
    ] {
        let fault = fault_in(a, b);
        assert!(
            fault.starts_with(place) && fault.contains("absent"),
            "{fault}"
        );
    }
}

#[test]
fn a_fault_that_only_validation_finds_has_its_place_too() {
    let fault = fault_in("\nfn f(x: f32) -> bool {\n    return all(x);\n}", "");
    assert!(fault.starts_with("shaders/a.wgsl:3:"), "{fault}");
}

#[test]
fn a_bad_import_is_refused_at_its_line() {
    for (b, saying) in [
        ("\n#import c.wgsl", "expected #import"),
        ("\n#import \"c.wgsl", "expected #import"),
        ("\n#import \"c.wgsl\"", "cannot import shaders/c.wgsl: "),
        (
            "\n#import \"a.wgsl\"",
            "the imports form a cycle: shaders/plain.wgsl -> shaders/a.wgsl -> shaders/b.wgsl -> shaders/a.wgsl",
        ),
    ] {
        let fault = fault_in("#import \"b.wgsl\"", b);
        assert!(
            fault.starts_with(&format!("shaders/b.wgsl:2:1: {saying}")),
            "{fault}"
        );
    }
}

#[test]
fn a_long_chain_of_imports_is_refused() {
    let chain: Vec<_> = (0..100)
        .map(|n| {
            (
                format!("shaders/{n}.wgsl"),
                format!("#import \"{}.wgsl\"", n + 1),
            )
        })
        .collect();
    let mut files = vec![(PLAIN, "#import \"0.wgsl\"")];
    files.extend(chain.iter().map(|(path, text)| (&**path, &**text)));
    assert_eq!(only_fault(&files).message, "imports go more than 64 deep");
}

#[test]
fn each_broken_file_is_reported_once_however_many_import_it() {
    let shared = "shaders/lib/globals.wgsl";
    assert_eq!(only_fault(&[(shared, "?")]).path, shared);
    let card = "shaders/card.wgsl";
    let faults = load_with(&[(PLAIN, "?"), (card, "?")])
        .map(drop)
        .unwrap_err();
    assert_eq!(
        Vec::from_iter(faults.iter().map(|it| &it.path)),
        [PLAIN, card]
    );
}
