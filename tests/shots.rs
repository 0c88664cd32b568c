//! `shot`.

use std::fs;

use glam::{UVec2, Vec2};

use crate::support::{Home, image::Image};

fn read(home: &Home, name: &str) -> Image {
    Image::from_png(&fs::read(home.path(name)).unwrap())
}

fn shoot(home: &Home, arguments: &str) -> Image {
    home.run(&format!("shot {arguments} --out shot.png")).ok();
    read(home, "shot.png")
}

#[test]
fn bad_usage_is_refused_before_any_drawing() {
    let home = Home::new();
    home.run("shot nowhere --out a.png")
        .refused(2, "new-garden");
    home.run("shot begin --out a.png --size 8193x10")
        .refused(2, "8192");
    home.run("shot begin --out a.png --size 0x10")
        .refused(2, "from 1");
    home.run("shot begin --out a.png --time NaN")
        .refused(2, "seconds");
    home.run("shot begin --out a.png --fragments 99")
        .refused(1, "only 32 fragments");
}

#[test]
#[ignore = "needs an adapter"]
fn every_scene_draws_and_none_is_another() {
    let home = Home::new();
    let mut seen: Vec<Image> = Vec::new();
    for scene in home.run("shot --list").ok().lines() {
        let image = shoot(&home, &format!("{scene} --size 480x270"));
        assert_eq!(image.size, UVec2::new(480, 270));
        assert!(!seen.contains(&image), "{scene}");
        seen.push(image);
    }
    assert!(seen.len() >= 11);
    assert_eq!(
        shoot(&home, "begin --size 480x270"),
        seen[0],
        "a shot repeats exactly"
    );
    assert_eq!(shoot(&home, "journal --size 1x1").size, UVec2::ONE);
    assert!(!home.data_dir().exists());
}

#[test]
#[ignore = "needs an adapter"]
fn the_plain_look_has_its_stated_places_and_colours() {
    let home = Home::new();
    home.simulate(
        "--export bed.txt",
        "sow 0 rosemary; wait 200; sow 3 rosemary",
    );
    let arguments = "new-garden --look plain --size 1024x768 --from bed.txt";
    let image = shoot(&home, arguments);
    let centre = |plot: u8| {
        Vec2::new(344.0, 216.0) + 112.0 * Vec2::new((plot % 4).into(), (plot / 4).into())
    };
    assert_eq!(
        [image.at(Vec2::new(5.0, 400.0)), image.at(centre(1))],
        [0x1a1a1a; 2]
    );
    assert_eq!(
        [
            image.at(centre(0)),
            image.at(centre(0) + Vec2::new(4.0, 0.0))
        ],
        [0x5d7651, 0x1a1a1a]
    );
    assert_eq!(image.at(centre(3) + Vec2::new(0.0, 24.0)), 0x8aa17a);

    home.run(&format!("shot {arguments} --frames 73 --out pulse.png"))
        .ok();
    let greens: Vec<_> = (0..73)
        .step_by(6)
        .map(|frame| read(&home, &format!("pulse-{frame:04}.png")).at(centre(9)) >> 8 & 0xff)
        .collect();
    assert_eq!(greens[0], greens[12], "a pulse takes 1,200 ms each way");
    assert_eq!(
        [greens.iter().min(), greens.iter().max()],
        [Some(&0x93), Some(&0xc7)],
        "from 0.7 to 1"
    );
}

#[test]
#[ignore = "needs an adapter"]
fn a_picture_and_a_clip_say_that_they_are_srgb() {
    let home = Home::new();
    for (name, options) in [("a.png", ""), ("a.apng", "--frames 2")] {
        home.run(&format!(
            "shot begin --look plain --size 16x9 {options} --out {name}"
        ))
        .ok();
        let file = std::io::Cursor::new(std::fs::read(home.path(name)).unwrap());
        assert!(
            png::Decoder::new(file)
                .read_info()
                .unwrap()
                .info()
                .srgb
                .is_some(),
            "{name}"
        );
    }
}
