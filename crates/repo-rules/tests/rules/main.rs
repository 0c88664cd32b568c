//! The rules for the workspace's source. `planted` tests the checker itself.

#![cfg(test)]

mod planted;

use std::{
    fs,
    path::{Path, PathBuf},
};

use last_garden_repo_rules::{ImportGraph, crate_roots};

const MOST_FILES_IN_A_CIRCLE: usize = 3;

fn checkout() -> &'static Path {
    let manifest_folder = Path::new(env!("CARGO_MANIFEST_DIR"));
    manifest_folder.ancestors().nth(2).unwrap()
}

fn crates(workspace: &Path) -> impl Iterator<Item = (PathBuf, ImportGraph)> {
    let roots = crate_roots(workspace).unwrap();
    assert!(!roots.is_empty(), "no crates in {}", workspace.display());
    roots.into_iter().map(|root| {
        let graph = ImportGraph::read(&root).unwrap();
        (root, graph)
    })
}

fn large_circles(workspace: &Path) -> Vec<String> {
    let mut found = Vec::new();
    for (root, graph) in crates(workspace) {
        for circle in graph.circles() {
            if circle.file_count() > MOST_FILES_IN_A_CIRCLE {
                found.push(format!("{} has {circle}", root.display()));
            }
        }
    }
    found
}

fn mod_files(workspace: &Path) -> Vec<PathBuf> {
    let mut found = Vec::new();
    for (root, graph) in crates(workspace) {
        let files = graph.files().filter(|file| file.ends_with("mod.rs"));
        found.extend(files.map(|file| root.with_file_name(file)));
    }
    found
}

#[test]
fn no_crate_has_an_import_circle_of_more_than_three_files() {
    let circles = large_circles(checkout());
    assert!(
        circles.is_empty(),
        "Move what these files share into a file that imports none of them.\n\n{}",
        circles.join("\n")
    );
}

#[test]
fn a_module_is_a_file_beside_its_folder() {
    let files = mod_files(checkout());
    assert!(
        files.is_empty(),
        "Rename each foo/mod.rs to foo.rs: {files:#?}"
    );
}

/// Clippy reports a variant that falls into `_`, but not one that falls into `A | _`.
#[test]
fn a_wildcard_is_an_arm_of_its_own() {
    let mut found = Vec::new();
    for (root, graph) in crates(checkout()) {
        let files = graph.files().map(|file| root.with_file_name(file));
        found.extend(files.filter(|file| fs::read_to_string(file).unwrap().contains("| _ =>")));
    }
    assert!(found.is_empty(), "Give `_` its own arm in {found:#?}");
}
