//! What an artist adds with nothing but the game and its manual, judged by the pixels.

mod clips;
mod effects;
mod packs;
mod svg;
mod textures;

use std::fs;

use glam::Vec2;
use last_garden_render::Rect;

pub(crate) use self::clips::read_gif;
use crate::support::{Home, image::Image, original};

/// Shots are half the size of the first season's sheet.
const PX_PER_SHEET: f32 = 0.5;
/// Of the sheet, where a new garden has only pale sky.
const BARE: Vec2 = Vec2::new(1400.0, 150.0);

fn shoot(home: &Home, arguments: &str) -> Image {
    home.run(&format!("{arguments} --size 800x450 --out shot.png"))
        .ok();
    Image::from_png(&fs::read(home.path("shot.png")).unwrap())
}

/// A new garden with the files of `mine`.
fn shoot_mine(home: &Home, options: &str) -> Image {
    shoot(
        home,
        &format!("--files mine shot new-garden --no-interface {options}"),
    )
}

fn rgb(image: &Image, on_sheet: Vec2) -> [u8; 3] {
    let [_, r, g, b] = image.at(on_sheet * PX_PER_SHEET).to_be_bytes();
    [r, g, b]
}

/// The one channel that is far above the others, as `r`, `g` or `b`. Paper has none, and gives `-`.
fn hue(image: &Image, on_sheet: Vec2) -> char {
    let rgb = rgb(image, on_sheet).map(i32::from);
    let leads = |&one: &usize| (0..3).all(|other| other == one || rgb[one] > rgb[other] + 50);
    (0..3).find(leads).map_or('-', |one| ['r', 'g', 'b'][one])
}

fn around(on_sheet: Vec2, side: f32) -> Rect {
    Rect::centred(on_sheet * PX_PER_SHEET, Vec2::splat(side * PX_PER_SHEET))
}

/// Saves each example of the manual where its first line says, runs each command but the studio,
/// and calls `after` with the heading of each section once that is done.
fn follow_the_manual(home: &Home, mut after: impl FnMut(&str)) {
    for section in original("docs/making.md").split("\n## ").skip(1) {
        for block in section.split("```").skip(1).step_by(2) {
            let (language, text) = block.split_once('\n').unwrap();
            if language != "sh" {
                home.write(text.split_whitespace().nth(1).unwrap(), text);
                continue;
            }
            let arguments = text.strip_prefix("last-garden ").unwrap();
            if let Some((_, path)) = arguments.split_once("--out ") {
                fs::create_dir_all(home.path(path.trim()).parent().unwrap()).unwrap();
            }
            if !arguments.starts_with("studio") {
                let ran = home.run(arguments);
                assert!(!ran.stderr.contains("warning"), "{ran:?}");
                ran.ok();
            }
        }
        after(section.lines().next().unwrap());
    }
}

#[test]
#[ignore = "needs an adapter"]
fn each_step_of_the_manual_shows_in_the_picture() {
    let home = Home::new();
    let (balloon, kite) = (Vec2::new(1120.0, 140.0), Vec2::new(700.0, 245.0));
    let mut before = shoot(&home, "shot new-garden --no-interface");
    let mut checked = 0;
    follow_the_manual(&home, |heading| {
        let changed = match heading {
            "A first effect, in ten minutes" => {
                let [low, high] =
                    ["4.5", "1.5"].map(|time| shoot_mine(&home, &format!("--time {time}")));
                let above = Vec2::new(1120.0, 88.0);
                assert_eq!(rgb(&low, above), rgb(&before, above), "it has sunk");
                assert!(
                    high.changed_share(&before, around(above, 8.0)) > 0.9,
                    "it has risen"
                );
                around(balloon, 40.0)
            }
            "A post pass" => around(Vec2::new(100.0, 100.0), 100.0),
            "A texture" => {
                let path = "mine/assets/scenery/balloon.yaml";
                let text = fs::read_to_string(home.path(path)).unwrap();
                home.write(path, text.replace("effect: drift", "effect: printed"));
                around(balloon, 80.0)
            }
            "A drawing from another program" => around(kite, 30.0),
            _ => return,
        };
        let now = shoot_mine(&home, "");
        assert!(now.changed_share(&before, changed) > 0.02, "{heading}");
        (before, checked) = (now, checked + 1);
    });
    assert_eq!(checked, 4);

    let clip = read_gif(&home.path("garden.gif"));
    assert_eq!(clip.len(), 30);
    assert_ne!(clip[0].0, clip[15].0);

    let friend = Home::new();
    fs::create_dir_all(friend.data_dir().join("packs")).unwrap();
    fs::rename(home.path("mine"), friend.data_dir().join("packs/mine")).unwrap();
    assert!(shoot(&friend, "--pack mine shot new-garden --no-interface") == before);
}
