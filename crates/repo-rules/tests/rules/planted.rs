//! The checker, run on small trees with known imports.

use std::fs;

use last_garden_repo_rules::ImportGraph;
use tempfile::TempDir;

use crate::{large_circles, mod_files};

fn plant(files: &[(&str, &str)]) -> TempDir {
    let folder = TempDir::new().unwrap();
    for (name, text) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    folder
}

fn imports(files: &[(&str, &str)]) -> Vec<String> {
    let graph = ImportGraph::read(&plant(files).path().join("lib.rs")).unwrap();
    let edges = graph.files().flat_map(|from| {
        let imports = graph.imports_of(from);
        imports.map(|to| format!("{} -> {}", from.display(), to.display()).replace('\\', "/"))
    });
    edges.collect()
}

/// The imports of a crate in which `a.rs` is `source`, and `b.rs` defines several items.
fn imports_with(source: &str) -> Vec<String> {
    imports(&[
        (
            "lib.rs",
            "mod a; mod b; pub use b::{B as Renamed, Made, b}; pub use std::fmt::Debug;",
        ),
        ("a.rs", source),
        (
            "b.rs",
            "pub struct B; pub enum Kind { One } pub trait Extra {} pub fn b() {} make!(Made);",
        ),
    ])
}

#[test]
fn every_way_of_naming_an_item_is_an_import() {
    for source in [
        "use crate::b::B;",
        "use super::b::Extra as _;",
        "use crate::{b::{Kind::{self, One}}};",
        "use crate::b::Kind::*;",
        "use crate::Renamed;",
        "use crate::Made;",
        "use crate::b::*; fn f(_: B) {}",
        "use super::*; fn f(_: Vec<Renamed>) {}",
        "use crate::b::{self as other}; fn f(_: other::B) {}",
        "fn f() { crate::b() }",
        "fn f() { use crate::b::B; }",
        "fn f() { let crate::b::Kind::One = g(); }",
        "fn f() { assert!(g(S { field: crate::b::B })) }",
        "impl crate::b::Extra for u8 {}",
        "mod inline { use super::super::b::B; }",
        "pub use crate::b::B; fn f(_: self::B) {}",
        "#[cfg(not(test))] use crate::b::B;",
    ] {
        assert_eq!(imports_with(source), ["a.rs -> b.rs"], "{source}");
    }
}

#[test]
fn re_exports_tests_and_other_crates_are_not_imports() {
    for source in [
        "pub use crate::b::B;",
        "pub(crate) use crate::b::*;",
        "use crate::Debug;",
        "use other::b::B; fn f(_: B) {}",
        "use crate::b::*; struct B; fn f(_: B) {}",
        "use crate::b::*; fn f() { assert!(g().b()) }",
        "/// See [`crate::b::B`].\npub(in crate::a) fn f() {}",
        "#[cfg(test)] mod tests { use crate::b::B; }",
        "#[cfg(test)] mod in_a_file;",
        "struct A; impl A { #[cfg(test)] fn f(_: crate::b::B) {} }",
    ] {
        assert_eq!(imports_with(source), [""; 0], "{source}");
    }
}

#[test]
fn children_and_chains_of_re_exports_lead_to_the_defining_file() {
    let found = imports(&[
        ("lib.rs", "mod a; mod b; pub use a::*; pub use b::*;"),
        ("a.rs", "use crate::*; fn f(_: Deep, _: Unknown) {}"),
        (
            "b/mod.rs",
            "mod deep; mod used; pub use self::deep::Deep; fn f() { used::g() }",
        ),
        ("b/deep.rs", "pub struct Deep;"),
        ("b/used.rs", "pub fn g() { super::f() }"),
    ]);
    assert_eq!(
        found,
        [
            "a.rs -> b/deep.rs",
            "b/mod.rs -> b/used.rs",
            "b/used.rs -> b/mod.rs"
        ]
    );
}

/// A workspace whose root package keeps its source in `app`, with `d.rs` as given.
fn workspace_with(d: &str) -> TempDir {
    let package = |name| format!("[package]\nname = '{name}'\nedition = '2024'\n");
    let root = package("root") + "[lib]\npath = 'app/lib.rs'\n[workspace]\nmembers = ['member']";
    plant(&[
        ("Cargo.toml", &root),
        ("app/lib.rs", "mod a; mod b; mod c; mod d; mod outside;"),
        ("app/a.rs", "pub struct A(crate::b::B);"),
        ("app/b.rs", "pub struct B(crate::c::C);"),
        ("app/c.rs", "pub struct C(crate::a::A, crate::d::D);"),
        ("app/d.rs", d),
        ("app/outside.rs", "use crate::a::A;"),
        ("member/Cargo.toml", &package("member")),
        ("member/src/main.rs", "mod old;"),
        ("member/src/old/mod.rs", ""),
    ])
}

#[test]
fn a_circle_of_three_passes_and_one_of_four_is_printed_with_its_imports() {
    assert_eq!(
        large_circles(workspace_with("pub struct D;").path()),
        [""; 0]
    );
    let circles = large_circles(workspace_with("pub struct D(crate::b::B);").path());
    let expected = "lib.rs has a circle of 4 files:
  a.rs -> b.rs (B)
  b.rs -> c.rs (C)
  c.rs -> a.rs (A)
  c.rs -> d.rs (D)
  d.rs -> b.rs (B)
";
    assert!(
        matches!(&circles[..], [circle] if circle.ends_with(expected)),
        "{circles:?}"
    );
}

#[test]
fn a_mod_file_is_found_in_a_member() {
    let files = mod_files(workspace_with("").path());
    assert!(
        matches!(&files[..], [file] if file.ends_with("member/src/old/mod.rs")),
        "{files:?}"
    );
}

#[test]
fn a_file_that_is_missing_or_broken_is_named() {
    for (name, fault) in [("other.rs", "cannot read"), ("a.rs", "cannot parse")] {
        let folder = plant(&[("lib.rs", "mod a;"), (name, "fn")]);
        let error = ImportGraph::read(&folder.path().join("lib.rs")).unwrap_err();
        let message = error.to_string();
        assert!(
            message.starts_with(fault) && message.contains("a.rs: "),
            "{message}"
        );
    }
}
