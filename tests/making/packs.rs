//! Folders over folders, packs, and seasons that come from content.

use std::fs;

use glam::Vec2;

use super::{BARE, hue, shoot};
use crate::support::{Home, original};

/// Has a square at `BARE` be painted in the pigment `mine`, or says what that pigment is.
fn write_layers(home: &Home) {
    let square =
        "{shown: always, at: [1400, 150], draw: [{box: [-40, -40, 80, 80], colour: mine}]}";
    home.write("square/assets/scenery/square.yaml", square);
    home.write("square/assets/palette.yaml", "mine: ff0000");
    home.write("green/assets/palette.yaml", "mine: '00ff00'");
    home.write("blue,too/assets/palette.yaml", "mine: '0000ff'");
}

#[test]
#[ignore = "needs an adapter"]
fn later_folders_win_on_either_side_of_the_command() {
    let home = Home::new();
    write_layers(&home);
    for (arguments, expected) in [
        (
            "--files square --files green --files blue,too shot new-garden",
            'b',
        ),
        (
            "--files square --files blue,too shot new-garden --files green",
            'g',
        ),
        ("--files green shot new-garden --files square", 'r'),
    ] {
        assert_eq!(hue(&shoot(&home, arguments), BARE), expected, "{arguments}");
    }
}

#[test]
#[ignore = "needs an adapter"]
fn the_woodcut_is_a_pack_like_any_other() {
    let home = Home::new();
    home.run("--pack woodcut unpack copy").ok();
    assert_eq!(home.run("check copy").stderr, "");
    assert!(!home.path("copy/content").exists());
    let [usual, woodcut, copy] = ["", "--pack Woodcut", "--files copy"]
        .map(|it| shoot(&home, &format!("{it} shot full-bed")));
    assert!(woodcut == copy);
    assert!(woodcut.changed_share(&usual, super::around(Vec2::new(800.0, 600.0), 400.0)) > 0.3);
}

#[test]
#[ignore = "needs an adapter"]
fn a_pack_recolours_the_interface() {
    let home = Home::new();
    home.write("mine/assets/interface.yaml", "watercolour: {ink: '0000ff'}");
    let has_blue = |files: &str| {
        let image = shoot(&home, &format!("{files} shot settings"));
        (0..800 * 200).any(|at| {
            hue(
                &image,
                2.0 * Vec2::new((at % 800) as f32, (at / 800) as f32),
            ) == 'b'
        })
    };
    assert_eq!([has_blue(""), has_blue("--files mine")], [false, true]);
    home.write("mine/assets/interface.yaml", "watercolour: {inc: '0000ff'}");
    home.run("check mine").refused(1, "interface.yaml:1:15");
}

#[test]
fn a_pack_may_change_words_but_not_rules() {
    let (home, rules) = (Home::new(), "content/seasons/01-soil/plants.yaml");
    home.write("mine/pack.yaml", "name: Mine");
    home.write("mine/content/words/en/interface.yaml", "begin: Start");
    home.write(&format!("mine/{rules}"), original(rules));
    assert_eq!(home.run("check mine").stderr, "");
    home.write(
        &format!("mine/{rules}"),
        original(rules).replacen("ticks: ", "ticks: 1", 1),
    );
    home.run("check mine")
        .refused(1, "plants.yaml:1:1: a pack may not change the rules");
    home.write("mine/pack.yaml", "nmae: Mine");
    home.run("check mine")
        .refused(1, "pack.yaml:1:1: unknown field");
    fs::remove_file(home.path("mine/pack.yaml")).unwrap();
    home.run("check mine").ok();
    home.run("--pack mine check")
        .refused(1, "the packs are: woodcut");
}

#[test]
#[ignore = "needs an adapter"]
fn a_new_season_has_a_scene_even_with_no_picture_file_of_its_own() {
    let home = Home::new();
    crate::content::write_a_third_season(&home);
    for (path, text) in [
        (
            "content/seasons/03-canopy/fragments.yaml",
            "fragments: [{id: season3.canopy.acorn, paints: acorn}]",
        ),
        (
            "content/words/en/03-canopy/fragments.yaml",
            "season3.canopy.acorn: {title: A, tags: [warm], caption: B, body: It fell.}",
        ),
        (
            "assets/plants/oak.yaml",
            "draw: [{oval: [0, -40, 30, 30], colour: ready}]\nharvested: []",
        ),
        (
            "assets/scenery/acorn.yaml",
            "{from: 03-Canopy, at: [1520, 20], draw: [{oval: [0, 0, 60, 60], colour: '#ff0000'}]}",
        ),
    ] {
        home.write(&format!("art/{path}"), text);
    }
    assert!(
        home.run("--files art shot --list")
            .ok()
            .ends_with("garden-2\ngarden-3\n")
    );
    // The sheet is the second season's, which is a little larger.
    let acorn = (Vec2::new(1520.0, 20.0) + Vec2::new(72.0, 66.0)) / 1.09;
    let seen = |scene| {
        hue(
            &shoot(&home, &format!("--files art shot {scene} --no-interface")),
            acorn,
        )
    };
    assert_eq!(
        [
            "garden-2",
            "garden-3 --fragments 0",
            "garden-3 --fragments 1"
        ]
        .map(seen),
        ['-', '-', 'r']
    );
    home.run("--files art shot garden-4 --out a.png")
        .refused(1, "no season 4");
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "needs Xvfb, xdotool, D-Bus, AT-SPI and an adapter"]
fn a_player_switches_packs_on_and_a_faulty_one_is_switched_off() {
    use crate::support::{desktop::Desktop, eventually, screen_reader::ScreenReader};

    let desktop = Desktop::new();
    let home = &desktop.home;
    let packs = home.data_dir().join("packs");
    let write = |path: &str, text: &str| home.write(packs.join(path).to_str().unwrap(), text);
    let chosen = || fs::read_to_string(home.data_dir().join("packs.json")).unwrap_or_default();
    let green = "fn post(px: vec2f) -> vec4f { return vec4f(0.0, 1.0, 0.0, 1.0); }";
    // As it is left by unzipping into a folder of the same name.
    write("green/green/shaders/post.wgsl", green);
    write("green/green/pack.yaml", "name: All green");
    write("torn/shaders/post.wgsl", "fn (");
    let corner = Vec2::new(10.0, 300.0);

    let mut reader = ScreenReader::start(&desktop);
    let window = desktop.open_with(reader.attach(desktop.command()));
    reader.press("Begin");
    reader.until_focused("Row 1");
    reader.open_settings(&window, "Packs");
    reader.press("All green");
    window.until("the pack", |image| image.at(corner) == 0x00ff00);
    reader.press("torn");
    let notice = reader.until_heard("focus: ", "a mistake in “torn”");
    assert!(notice.contains("post.wgsl:1:4"), "{notice}");
    eventually("the choice", || (chosen() == r#"["green"]"#).then_some(()));
    window.close();

    let window = desktop.open();
    window.until("the pack again", |image| image.at(corner) == 0x00ff00);
    window.close();

    write("green/green/shaders/post.wgsl", "fn (");
    let window = desktop.open();
    eventually("it switched off", || (chosen() == "[]").then_some(()));
    window.until("paper", |image| image.at(corner) >> 16 > 0x80);
    window.close();
}
