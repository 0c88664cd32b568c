//! What an artist or a writer does with an unpacked folder.

mod by_hand;
mod controls;
mod instruments;
#[cfg(target_os = "linux")]
mod live;

use std::fs;

use last_garden_render::Shaders;

use crate::support::{Home, original};

/// The game's shaders, with `edit` applied to the one at `path`.
fn shaders_with(path: &str, edit: impl Fn(String) -> String) -> Shaders {
    let read = |wanted: &str| match original(wanted) {
        text if wanted == path => Ok::<_, String>(edit(text)),
        text => Ok(text),
    };
    Shaders::load(read).unwrap()
}

/// Makes each edit that a page's YAML examples describe in their first lines.
fn follow(home: &Home, page: &str) {
    for example in original(page).split("```yaml\n# ").skip(1) {
        let (heading, rest) = example.split_once('\n').unwrap();
        let (path, place) = heading.split_once(", ").unwrap();
        let (path, addition) = (format!("art/{path}"), rest.split("```").next().unwrap());
        let text = fs::read_to_string(home.path(&path)).unwrap_or_default();
        let line = format!("\n{}\n", place.split('`').nth(1).unwrap_or_default());
        let edited = match place.split(' ').next() {
            Some("above") => text.replacen(&line, &format!("\n{addition}{line}"), 1),
            Some("under") => format!("\n{text}").replacen(&line, &format!("{line}{addition}"), 1),
            _ => addition.to_owned(),
        };
        assert!(edited.contains(addition), "{heading}");
        home.write(&path, edited);
    }
}

#[test]
fn unpacking_gives_valid_files_and_overwrites_nothing() {
    let home = Home::new();
    let mine = original("shaders/card.wgsl") + "// Mine.\n";
    home.write("art/shaders/card.wgsl", &mine);
    assert!(home.run("unpack art").ok().contains("kept 1 "));
    let read = |path| fs::read_to_string(home.path("art").join(path)).unwrap();
    assert_eq!(read("shaders/card.wgsl"), mine);
    assert_eq!(read("shaders/mark.wgsl"), original("shaders/mark.wgsl"));
    home.run("check art").ok();
}

#[test]
fn with_no_folder_the_studio_says_how_to_make_one() {
    Home::new().run("studio").refused(1, "last-garden unpack");
}

#[test]
fn the_pages_for_artists_and_writers_add_a_species_and_a_fragment() {
    let home = Home::new();
    home.run("unpack art").ok();
    let before = home.run("check art --json").json().remove(0);
    follow(&home, "docs/studio.md");
    follow(&home, "docs/writing.md");
    let after = home.run("check art --json").json().remove(0);
    for kind in ["species", "fragments"] {
        assert_eq!(after[kind], before[kind].as_u64().unwrap() + 1);
    }
    let shown = home.simulate("--files art", "sow 0 poppy;wait 750;harvest 0;show");
    assert_eq!(shown[0]["pigment"], "14");
}
