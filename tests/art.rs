//! `check`, on pictures and shaders that have been edited.

mod notes;
mod revising;
mod seasons;

use crate::support::{Home, original};

const CAN: &str = "assets/scenery/mendings/watering-can.yaml";

#[track_caller]
fn refused(path: &str, text: &str, place: &str, saying: &str) {
    let home = Home::new();
    home.write(&format!("art/{path}"), text);
    let ran = home.run("check art");
    assert!(
        ran.stderr.replace('\\', "/").contains(place),
        "{text}: {ran:?}"
    );
    ran.refused(1, saying);
}

#[test]
fn a_mistake_in_a_drawing_is_named_at_its_line() {
    for (node, saying) in [
        (
            "{oval: [0, 0, 9, 9], colour: sap with puce}",
            "no pigment `puce`",
        ),
        ("{oval: [0, 0, 9, 9], brush: mop}", "no brush `mop`"),
        ("{oval: [0, 0, 9, 9], laod: 1}", "unknown field `laod`"),
        ("{oval: [0, 0, 9, hue(1 2)]}", "no variable `hue`"),
        ("{oval: [0, 0, 9, 1e30]}", "not a number from"),
        ("{wash: M 0 0 C 1 2}", "6 at a time"),
        ("{use: kettle}", "no part `kettle`"),
        ("{use: tuft, oval: [0, 0, 9, 9]}", "two shapes"),
        ("{colour: sap}", "paints nothing"),
    ] {
        let text = format!("draw:\n  - {{use: tuft}}\n  - {node}\n");
        refused(CAN, &text, "watering-can.yaml:3:", saying);
    }
}

#[test]
fn a_runaway_drawing_is_refused() {
    for (text, saying) in [
        (
            "parts: {a: [{use: a, count: 2}]}\ndraw: [{use: a}]",
            "uses itself",
        ),
        (
            "draw: [{count: 99999, with: [{use: tuft, count: 99999}]}]",
            "more than 60000",
        ),
        (
            "draw: [{along: M 0 0 H 9, with: [{use: tuft, every: 0}]}]",
            "more than 60000",
        ),
        (
            "draw: [{line: M 0 0 H 3000 H 0 H 3000 H 0, count: 50000}]",
            "MiB of marks",
        ),
        (
            "draw: [{use: tuft, scale: 99999}]",
            "from the sheet's corner",
        ),
        (
            "at: [1e30, 0]\ndraw: [{box: [0, 0, 9, 9]}]",
            "from the sheet's corner",
        ),
    ] {
        refused(CAN, text, "watering-can.yaml:1:", saying);
    }
}

#[test]
fn every_fragment_and_mending_must_paint_something() {
    let path = "content/seasons/01-soil/fragments.yaml";
    let fragments = original(path);
    let line = fragments
        .lines()
        .position(|line| line.ends_with("paints: goat"))
        .unwrap()
        + 1;
    let edited = fragments.replace("paints: goat", "paints: unicorn");
    refused(
        path,
        &edited,
        &format!("fragments.yaml:{line}:"),
        "there is no unicorn.yaml",
    );
    refused(CAN, "draw: []", "watering-can.yaml:1:", "paints nothing");
    refused(
        "assets/scenery/stray.yaml",
        "draw: [{use: tuft}]",
        "stray.yaml:1:",
        "no fragment paints this",
    );
}

#[test]
fn a_mistake_about_a_season_is_named_at_its_line() {
    let (stray, roots) = ("assets/scenery/stray.yaml", "assets/seasons/02-roots.yaml");
    let piece = |keys: &str| format!("shown: ground\n{keys}\ndraw: [{{use: tuft}}]");
    let season = |sheet: &str, pigment: &str| {
        format!(
            "sheet: [[0, 0], {sheet}]\nover_wall: [[0, 0], [9, 9]]\nlight: ffffff\npalette: {{{pigment}: ffffff}}"
        )
    };
    let sound = season("[1600, 900]", "sap");
    for (path, text, place, saying) in [
        (
            stray,
            piece("from: 09-frost"),
            "stray.yaml:2:",
            "no season `09-frost`",
        ),
        (
            stray,
            piece("from: 02-roots\nuntil: 01-soil"),
            "stray.yaml:1:",
            "never seen",
        ),
        (
            CAN,
            "from: 02-roots\ndraw: [{use: tuft}]".into(),
            "can.yaml:1:",
            "earned in season 1",
        ),
        (
            roots,
            season("[1600, 0]", "sap"),
            "roots.yaml:1:",
            "a sheet is from",
        ),
        (
            roots,
            season("[1600, 900]", "puce"),
            "roots.yaml:4:",
            "no pigment `puce`",
        ),
        (
            "assets/seasons/summer.yaml",
            sound.clone(),
            "summer.yaml:1:",
            "name this file",
        ),
        (
            "assets/seasons/02-twin.yaml",
            sound,
            "twin.yaml:1:",
            "the same number",
        ),
    ] {
        refused(path, &text, place, saying);
    }
}

#[test]
fn a_mistake_in_a_shader_is_named_through_its_imports() {
    // mark.wgsl imports drawing.wgsl, which imports this.
    let path = "shaders/lib/water.wgsl";
    let water = original(path);
    let place = format!("water.wgsl:{}:", water.lines().count() + 1);
    for (line, saying) in [
        ("const A = ;", "expected expression"),
        ("fn a() -> f32 { return vec2f(); }", "return type"),
        (
            "#import \"lib/nowhere.wgsl\"",
            "cannot import shaders/lib/nowhere.wgsl",
        ),
        ("#import \"lib/drawing.wgsl\"", "form a cycle"),
        (
            "@group(3) @binding(0) var extra: sampler;",
            "given nothing at @group(3)",
        ),
    ] {
        refused(path, &format!("{water}{line}\n"), &place, saying);
    }
    refused("shaders/card.wgsl", "", "card.wgsl:1:1", "entry point");
}

#[test]
fn files_saved_on_windows_are_read_alike() {
    let home = Home::new();
    for path in [CAN, "shaders/mark.wgsl", "assets/palette.yaml"] {
        home.write(
            &format!("art/{path}"),
            format!("\u{feff}{}", original(path).replace('\n', "\r\n")),
        );
    }
    home.run("check art").ok();
}

#[test]
fn an_override_needs_a_value_only_if_it_is_used() {
    const CARD: &str = "shaders/card.wgsl";
    let card = original(CARD);
    let (before, after) = card.rsplit_once("return ").unwrap();
    let using = |declared| format!("\n{declared}\n{before}return GAIN * {after}");
    for declared in [
        "override GAIN: f32;",
        "@id(7) override GAIN: f32;",
        "override BASE: f32;\noverride GAIN = BASE * 2.0;",
    ] {
        refused(
            CARD,
            &using(declared),
            "card.wgsl:2:",
            "gives no value to an `override`",
        );
    }
    let home = Home::new();
    home.write(
        &format!("art/{CARD}"),
        using("override GAIN = 1.0; override UNUSED: f32;"),
    );
    home.run("check art").ok();
}
