//! Nothing inside a comment counts.

use crate::files::{PLAIN, load_with, only_fault, original};

fn plain_after(first_lines: &str) -> String {
    format!("{first_lines}\n{}", original(PLAIN))
}

#[test]
fn an_import_inside_a_comment_is_not_followed() {
    for lines in [
        "/*\n#import \"gone.wgsl\"\n*/",
        "/* a /* nested */ one\n#import \"gone.wgsl\"\n*/",
        "/*\n#import \"gone.wgsl\" */",
        "/*/\n#import \"gone.wgsl\"\n// */",
        // The shader's own import of this file must still count.
        "/*\n#import \"lib/globals.wgsl\"\n*/",
    ] {
        let loaded = load_with(&[(PLAIN, &plain_after(lines))]);
        assert_eq!(loaded.err(), None, "{lines}");
    }
}

#[test]
fn an_import_beside_a_comment_is_followed() {
    for lines in [
        "/* why */ #import \"a.wgsl\"",
        "#import \"a.wgsl\" /* why,\nat length */",
        "// not a block: /*\n#import \"a.wgsl\"",
    ] {
        let text = plain_after(&format!("{lines}\nconst B = A;"));
        let loaded = load_with(&[(PLAIN, &text), ("shaders/a.wgsl", "const A = 1;")]);
        assert_eq!(loaded.err(), None, "{lines}");
    }
}

#[test]
fn a_comment_that_is_never_closed_is_named_where_it_opens() {
    let fault = only_fault(&[(PLAIN, &plain_after("\n  /* a /* b */"))]);
    let expected = "shaders/plain.wgsl:2:3: this comment is never closed";
    assert!(fault.to_string().starts_with(expected), "{fault}");
}

#[test]
fn only_the_live_line_has_a_control_and_is_rewritten() {
    let text = |value| {
        plain_after(&format!(
            "/* κήπος /* */\nconst MINE = 1.0; // @slider 0..3\nconst OLD = 1.0; // @slid\n*/\n\
             const MINE = /* ήταν 1.5; */ {value}; // @slider 0..4"
        ))
    };
    let mut controls = load_with(&[(PLAIN, &text("2.0"))]).unwrap().controls();
    controls.retain(|control| control.name == "MINE");
    assert_eq!(
        Vec::from_iter(controls.iter().map(|it| &it.values)),
        [&[2.0]]
    );
    assert_eq!(controls[0].rewrite(&text("2.0"), &[3.5]), Some(text("3.5")));
}
