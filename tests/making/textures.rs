//! PNGs for shaders, and a scan of paper.

use std::fs::File;

use glam::Vec2;
use png::{BitDepth, ColorType};

use super::{BARE, rgb, shoot_mine};
use crate::support::Home;

const POST: &str = "mine/shaders/post.wgsl";
const SHOWS: &str = "#texture mine \"Mine.png\"
fn post(px: vec2f) -> vec4f { return tiled(mine, px / game.view_px); }";

fn png(
    [width, height]: [u32; 2],
    (colour, depth): (ColorType, BitDepth),
    samples: &[u8],
) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, width, height);
    encoder.set_color(colour);
    encoder.set_depth(depth);
    if colour == ColorType::Indexed {
        encoder.set_palette(vec![0, 0, 0, 10, 200, 30]);
    }
    encoder
        .write_header()
        .unwrap()
        .write_image_data(samples)
        .unwrap();
    bytes
}

const GREY: (ColorType, BitDepth) = (ColorType::Grayscale, BitDepth::Eight);

#[test]
#[ignore = "needs an adapter"]
fn a_shader_samples_a_png_of_any_kind_by_name() {
    let home = Home::new();
    home.write(POST, SHOWS);
    for (kind, samples, expected) in [
        (GREY, &[90][..], [90; 3]),
        (
            (ColorType::Rgb, BitDepth::Sixteen),
            &[200, 0, 100, 0, 50, 0],
            [200, 100, 50],
        ),
        (
            (ColorType::Rgba, BitDepth::Eight),
            &[200, 100, 0, 128],
            [100, 50, 0],
        ),
        ((ColorType::Indexed, BitDepth::One), &[0x80], [10, 200, 30]),
    ] {
        home.write("mine/assets/textures/mine.PNG", png([1, 1], kind, samples));
        assert_eq!(rgb(&shoot_mine(&home, ""), BARE), expected, "{kind:?}");
    }

    // The top half is a check of single texels, which is too fine for the picture.
    let texel = |at: u32| {
        if at < 2048 * 1024 {
            255 * ((at + at / 2048) % 2) as u8
        } else {
            20
        }
    };
    let check = Vec::from_iter((0..2048 * 2048).map(texel));
    home.write(
        "mine/assets/textures/mine.PNG",
        png([2048; 2], GREY, &check),
    );
    let image = shoot_mine(&home, "");
    assert_eq!(
        [BARE, BARE + Vec2::Y * 600.0].map(|at| rgb(&image, at)[0]),
        [128, 20]
    );
}

#[test]
#[ignore = "needs an adapter"]
fn a_scan_becomes_the_tooth_of_the_paper() {
    let home = Home::new();
    let wash = "{box: [-150, -100, 300, 200], colour: indigo, grain: 1}";
    home.write(
        "mine/assets/scenery/wash.yaml",
        format!("{{shown: always, at: [1400, 150], draw: [{wash}]}}"),
    );
    // How much more the wash varies downwards than across.
    let grain = || {
        let image = shoot_mine(&home, "");
        let varies = |step: Vec2| {
            let tone = |n: u8| rgb(&image, BARE + step * (f32::from(n) - 30.0))[0];
            (0..60)
                .map(|n| f32::from(tone(n).abs_diff(tone(n + 1))))
                .sum::<f32>()
        };
        varies(2.0 * Vec2::Y) / varies(2.0 * Vec2::X)
    };
    assert!(grain() < 2.0);
    let laid = Vec::from_iter((0..600 * 600).map(|at| 200 + 9 * (at / 600 / 4 % 2) as u8));
    home.write("mine/assets/textures/paper.png", png([600; 2], GREY, &laid));
    assert!(grain() > 4.0);
}

#[test]
fn a_texture_that_cannot_be_used_is_named() {
    let (path, whole) = (
        "mine/assets/textures/mine.png",
        png([64; 2], GREY, &[7; 4096]),
    );
    let wide = png([4097, 1], GREY, &[0; 4097]);
    for (bytes, saying) in [
        (
            &b"GIF89a, with another ending"[..],
            "cannot be read as a PNG",
        ),
        (&whole[..whole.len() - 30], "cannot be read as a PNG"),
        (&wide, "4097x1, and a texture is at most 4096"),
    ] {
        let home = Home::new();
        home.write(path, bytes);
        home.run("check mine").refused(1, saying);
        home.write(POST, SHOWS);
        home.run("check mine").refused(1, "mine.png:1:1: ");
    }

    let home = Home::new();
    home.write(POST, SHOWS);
    home.run("check mine")
        .refused(1, "post.wgsl:1:1: there is no assets/textures/mine.png");
    home.write(path, "");
    File::create(home.path(path))
        .unwrap()
        .set_len((32 << 20) + 1)
        .unwrap();
    home.run("check mine").refused(1, "32 MiB");
    home.write(path, whole);
    home.write(POST, SHOWS.replace("#texture mine", "#texture"));
    home.run("check mine").refused(1, "expected #texture name");
    std::fs::remove_file(home.path(POST)).unwrap();
    home.run("check mine")
        .refused(0, "warning: no shader has a #texture of this");
}
