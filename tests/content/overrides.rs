//! How the files of an override are found, and what is said of those that are not.

use std::fs;

use serde_json::json;

use crate::support::{Home, original};

const BENCH: &str = "assets/scenery/mendings/bench.yaml";

#[track_caller]
fn assert_passes_in_silence(home: &Home) {
    let ran = home.run("check art");
    assert_eq!((ran.status, ran.stderr.as_str()), (Some(0), ""));
}

#[test]
fn each_ordinary_spelling_is_read() {
    for path in [
        "assets/scenery/pond.yml",
        "assets/scenery/mendings/Bench.YML",
        "Assets/Palette.YAML",
        "assets/Night/wards/hedge.yml",
        "assets/plants/Yarrow.yml",
        "assets/sound/01-soil.yml",
        "assets/fonts/regular.ttf",
        "assets/fonts/Italic.TTF",
        "content/seasons/01-Soil/rules.yml",
        "content/words/EN/interface.yml",
        "content/words/en/01-soil/fragments/cake.markdown",
        "SHADERS/Lib/Noise.WGSL",
    ] {
        let home = Home::new();
        home.write(&format!("art/{path}"), "[");
        let ran = home.run("check art");
        let said = ran.stderr.replace('\\', "/");
        assert!(said.contains(&format!("art/{path}:")), "{path}: {said}");
        assert!(!said.contains("does not read"), "{said}");
        assert_eq!(ran.status, Some(1), "{path}");
    }
}

#[test]
fn rules_with_another_spelling_are_played_by() {
    let home = Home::new();
    let plants = original("content/seasons/01-soil/plants.yaml");
    let richer = plants.replacen("yield: 10", "yield: 1499", 1);
    home.write("art/Content/seasons/01-soil/Plants.yml", richer);
    let shown = home.simulate("--files art", "wait 100; harvest 9; show");
    assert_eq!(shown[0]["pigmentText"], "1.5K");
    assert_passes_in_silence(&home);
}

#[test]
fn an_ignored_file_is_named_with_its_fix_and_is_no_failure() {
    let cases = [
        (
            "asset/scenery/pond.yaml",
            "rename the folder `asset` to `assets`",
        ),
        ("assets/fonts/Garamond.ttf", "`regular` or `italic`"),
        ("assets/icon.png", "an edit has no effect"),
        (
            "assets/night/wards/hegde.yaml",
            "assets/night/wards/hedge.yaml?",
        ),
        (
            "assets/palette.yml",
            "another file stands for assets/palette.yaml",
        ),
        ("assets/plants/poppy.yaml", "the id of a species"),
        ("assets/puddle.yaml", "assets/scenery"),
        (
            "assets/scenary/pond.yaml",
            "did you mean assets/scenery/pond.yaml?",
        ),
        (
            "assets/scenery/pond.png",
            "a texture goes in assets/textures",
        ),
        ("assets/scenery/pond.psd", "only files that end in"),
        ("assets/scenery/pond.svg", "nothing paints this"),
        ("assets/scenery/pond.yaml.txt", "rename it to pond.yaml"),
        ("assets/sound/tune.yaml", "each season has one score"),
        ("content/seasons/01-soil/plant.yaml", "01-soil/plants.yaml?"),
        ("content/seasons/ideas.yml", "each season has one folder"),
        ("mark.wgsl", "did you mean shaders/mark.wgsl?"),
        (
            "scenery/pond.yaml",
            "move the folder `scenery` to assets/scenery",
        ),
        ("shaders/lib/mine.wgsl", "no shader has an #import of it"),
        ("shaders/noise.wgsl", "did you mean shaders/lib/noise.wgsl?"),
    ];
    let home = Home::new();
    home.write("art/assets/palette.yaml", original("assets/palette.yaml"));
    for (path, _) in cases {
        home.write(&format!("art/{path}"), "[");
    }
    let ran = home.run("check art --json");
    let said = ran.stderr.replace('\\', "/");
    for (path, fix) in cases {
        let start = format!("art/{path}:1:1: warning: ");
        let is_it = |line: &str| line.starts_with(&start) && line.contains(fix);
        assert!(said.lines().any(is_it), "{path}: {said}");
    }
    assert_eq!(said.lines().count(), cases.len(), "{said}");
    let counts = ran.json().remove(0);
    let unread = cases.iter().filter(|(path, _)| !path.ends_with(".svg"));
    assert_eq!(counts["ignored"].as_array().unwrap().len(), unread.count());
    let elsewhere = home.run("--files art sound full-bed --seconds 1 --out a.wav");
    assert_eq!(elsewhere.stderr.replace('\\', "/"), said);
}

#[test]
fn a_misspelt_folder_is_named_when_it_is_the_only_one() {
    let home = Home::new();
    home.write("art/shader/mark.wgsl", "");
    let fix = "rename the folder `shader` to `shaders`";
    home.run("check art").refused(1, fix);
}

#[test]
#[cfg(unix)]
fn a_link_to_nothing_is_named_unless_it_is_an_editors_lock() {
    let home = Home::new();
    home.write(&format!("art/{BENCH}"), original(BENCH));
    for link in ["art/assets/.#palette.yaml", "art/assets/palette.yaml"] {
        std::os::unix::fs::symlink("gone", home.path(link)).unwrap();
    }
    assert_eq!(
        home.run("check art").stderr,
        "art/assets/palette.yaml:1:1: warning: the game does not read this file: it is a link to nothing\n"
    );
}

#[test]
fn nothing_is_said_of_what_unpack_and_editors_write() {
    let home = Home::new();
    home.run("unpack art").ok();
    for path in [
        "shaders/.mark.wgsl.swp",
        "shaders/mark.wgsl~",
        "shaders/#mark.wgsl#",
        "shaders/mark.wgsl.bak",
        "assets/palette.yaml.orig",
        "assets/palette.yaml___jb_tmp___",
        "assets/Thumbs.db",
        "assets/.git/config",
        "docs/plan.yaml",
        "README.md",
    ] {
        home.write(&format!("art/{path}"), "[");
    }
    assert_passes_in_silence(&home);
}

#[test]
fn a_moved_file_takes_the_place_of_the_built_in_one() {
    let moves = [
        (BENCH, "assets/scenery/seats/bench.yaml"),
        ("assets/plants/thyme.yaml", "assets/plants/woody/thyme.yaml"),
        (
            "assets/seasons/02-roots.yaml",
            "assets/seasons/new/02-roots.yaml",
        ),
        ("assets/sound/watch.yaml", "assets/sound/night/watch.yaml"),
        ("assets/parts/town.yaml", "assets/parts/houses.yaml"),
        ("assets/signs/crosses.yaml", "assets/signs/roots/pairs.yaml"),
        (
            "content/meadows/01-cart-track.yaml",
            "content/meadows/easy/01-cart-track.yaml",
        ),
        (
            "content/meadows/03-water-meadow.yaml",
            "content/meadows/03-wet.yaml",
        ),
        (
            "content/words/en/01-soil/fragments/cake.md",
            "content/words/en/01-soil/fragments/long/birthday.md",
        ),
    ];
    let home = Home::new();
    home.run("unpack art").ok();
    for (from, to) in moves {
        fs::remove_file(home.path(&format!("art/{from}"))).unwrap();
        home.write(&format!("art/{to}"), original(from));
    }
    assert_passes_in_silence(&home);
    let meadows = |files| {
        let listed = home.run(&format!("{files} simulate --warden idle --meadow none"));
        listed.stderr
    };
    assert!(meadows("").contains("cart-track, drying-green, water-meadow"));
    assert_eq!(meadows("--files art"), meadows(""));

    home.write(
        "art/assets/scenery/seats/bench.yaml",
        "at: [0, 0]\ndraw: []",
    );
    home.run("check art")
        .refused(1, "bench.yaml:1:1: this paints nothing");
}

#[test]
fn two_files_of_one_override_may_not_share_an_id() {
    let home = Home::new();
    for path in [BENCH, "assets/scenery/bench.yaml"] {
        home.write(&format!("art/{path}"), original(BENCH));
    }
    home.run("check art")
        .refused(1, "`bench` is also drawn in art");
    assert_eq!(home.run("check --json").json()[0]["ignored"], json!(null));
}

#[test]
fn a_slip_that_the_parser_does_not_explain_is_explained() {
    let (plants, score) = (
        "content/seasons/01-soil/plants.yaml",
        "assets/sound/01-soil.yaml",
    );
    for (path, text, saying) in [
        (
            plants,
            original(plants).replacen("ticks: ", "ticks: 1,", 1),
            "write a whole number",
        ),
        (
            BENCH,
            "at: [0, 0]\nscale: 0,5".into(),
            "write a number such as 0.5",
        ),
        (BENCH, "parts:\n\toak: []".into(), "indent with spaces"),
        (score, "\n".into(), "this file is empty"),
    ] {
        let home = Home::new();
        home.write(&format!("art/{path}"), text);
        home.run("check art").refused(1, saying);
    }
}
