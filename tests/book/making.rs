//! Pages, the shed and the portrait as an artist's files.

use std::fs;

use glam::Vec2;
use last_garden_render::Rect;

use crate::support::{Home, image::Image};

const BLOT: &str = "draw: [{oval: [0, 0, 40, 40], colour: rose}]";

#[test]
fn each_mistake_is_named_with_its_place() {
    for (path, text, saying) in [
        (
            "scenery/blot.yaml",
            format!("shown: always\npage: 01-soyl\n{BLOT}"),
            "blot.yaml:2:7: there is no page `01-soyl` in assets/pages; there are 01-soil, 02-roots, 03-canopy,",
        ),
        (
            "scenery/blot.yaml",
            format!("shown: always\nshed: {{at: [9, 9], scale: 1}}\n{BLOT}"),
            "`shed` is for what is earned",
        ),
        (
            "pages/attic.yaml",
            "pools: []".into(),
            "attic.yaml:1:1: name this file as its season's folder is",
        ),
        (
            "portrait.yaml",
            "poses: {level: [{oval: [0, -99, 50, 50], colour: rose}]}\nusual: lvel".into(),
            "portrait.yaml:2:8: there is no pose `lvel`",
        ),
    ] {
        let home = Home::new();
        home.write(&format!("mine/assets/{path}"), text);
        home.run("check mine").refused(1, saying);
    }
}

#[test]
fn each_season_has_a_page_beside_the_gardens() {
    let pages = Home::new().run("check --json").json()[0]["pages"].clone();
    assert_eq!(pages, 7);
}

#[test]
#[ignore = "needs an adapter"]
fn a_page_goes_from_pencil_to_paint_and_keeps_some_paper() {
    let home = Home::new();
    let shoot = |scene: &str| {
        home.run(&format!(
            "shot {scene} --no-interface --size 320x180 --out a.png"
        ))
        .ok();
        Image::from_png(&fs::read(home.path("a.png")).unwrap())
    };
    let whole = Rect::new(Vec2::ZERO, Vec2::new(320.0, 180.0));
    for scene in (1..=7).map(|season| format!("page-{season}")) {
        let [pencil, half, all] =
            [0, 16, 32].map(|count| shoot(&format!("{scene} --fragments {count}")));
        let [by_half, by_all] = [half, all].map(|image| image.changed_share(&pencil, whole));
        assert!(
            0.1 < by_half && by_half + 0.05 < by_all && by_all < 0.9,
            "{scene}: {by_half}, {by_all}"
        );
    }
}
