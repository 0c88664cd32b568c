//! A live reload keeps the scenery that an edit did not touch.

use last_garden::built_in_files;
use last_garden_content::{Content, Faults, Files};
use last_garden_scene::Art;

use super::CAN;
use crate::support::with_file;

fn edited(files: &Files, path: &str, old: &str, new: &str) -> Files {
    let text = files.text(path).unwrap();
    assert!(text.contains(old), "{path} has no `{old}`");
    with_file(files, path, text.replacen(old, new, 1).as_bytes())
}

fn digest(art: &Result<Art, Faults>) -> u32 {
    crc32fast::hash(format!("{art:?}").as_bytes())
}

#[test]
fn revised_art_is_what_a_fresh_start_would_load() {
    let files = built_in_files();
    let art = Art::load(&files, &Content::load(&files).unwrap()).unwrap();
    for (path, old, new) in [
        (CAN, "scale: 0.", "scale: 1."),
        ("assets/palette.yaml", "8fbcd6", "ff0000"),
        ("assets/brushes.yaml", "load: 0.6", "load: 0.9"),
        ("assets/parts/green.yaml", "count: 6", "count: 7"),
        ("assets/picture.yaml", "[520, 488]", "[500, 488]"),
        ("assets/seasons/02-roots.yaml", "7fab5a", "ff0000"),
        ("assets/portrait.yaml", "usual: level", "usual: glad"),
        ("assets/cards.yaml", "seconds: ", "seconds: 1"),
        // One thing is left with no fragment, and the other must not have one.
        (
            "content/seasons/01-soil/fragments.yaml",
            "paints: goat",
            "paints: bed",
        ),
    ] {
        let files = edited(&files, path, old, new);
        let content = Content::load(&files).unwrap();
        let (revised, fresh) = (art.revised(&files, &content), Art::load(&files, &content));
        assert_eq!(digest(&revised), digest(&fresh), "{path}");
    }
}
