//! GIF and APNG.

use std::{fs, io::Cursor, path::Path};

use crate::support::{Home, image::Image};

const SMALL: &str = "--size 320x180 --no-interface";

/// Each frame as a viewer shows it, with how many milliseconds it lasts.
type Clip = Vec<(Vec<[u8; 3]>, u32)>;

fn lay_over(clip: &mut Clip, rgba: &[u8], milliseconds: u32) {
    let under = |at: usize| clip.last().unwrap().0[at];
    let pixels = rgba.chunks(4).enumerate();
    let shown = pixels.map(|(at, it)| {
        if it[3] == 0 {
            under(at)
        } else {
            [it[0], it[1], it[2]]
        }
    });
    let shown = shown.collect();
    clip.push((shown, milliseconds));
}

pub(crate) fn read_gif(path: &Path) -> Clip {
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let mut decoder = options.read_info(fs::File::open(path).unwrap()).unwrap();
    let mut clip = Clip::new();
    while let Some(frame) = decoder.read_next_frame().unwrap() {
        lay_over(&mut clip, &frame.buffer, 10 * u32::from(frame.delay));
    }
    assert_eq!(decoder.repeat(), gif::Repeat::Infinite);
    clip
}

fn read_apng(path: &Path) -> Clip {
    let mut reader = png::Decoder::new(Cursor::new(fs::read(path).unwrap()))
        .read_info()
        .unwrap();
    let animation = reader.info().animation_control.unwrap();
    assert_eq!(animation.num_plays, 0);
    let (mut clip, mut rgba) = (Clip::new(), vec![0; reader.output_buffer_size().unwrap()]);
    for _ in 0..animation.num_frames {
        reader.next_frame(&mut rgba).unwrap();
        let frame = reader.info().frame_control.unwrap();
        lay_over(
            &mut clip,
            &rgba,
            1000 * u32::from(frame.delay_num) / u32::from(frame.delay_den),
        );
    }
    clip
}

fn read_png(path: &Path) -> Vec<[u8; 3]> {
    Image::from_png(&fs::read(path).unwrap()).into_pixels()
}

/// The mean difference of a channel.
fn distance(one: &[[u8; 3]], other: &[[u8; 3]]) -> f32 {
    let pairs = one.as_flattened().iter().zip(other.as_flattened());
    pairs.map(|(a, b)| f32::from(a.abs_diff(*b))).sum::<f32>() / (3 * one.len()) as f32
}

#[test]
#[ignore = "needs an adapter"]
fn a_clip_holds_the_frames_that_would_be_written_one_by_one() {
    let home = Home::new();
    for out in ["a.png", "a.apng", "a.GIF"] {
        home.run(&format!(
            "shot full-bed {SMALL} --loop 1 --fps 6 --out {out}"
        ))
        .ok();
    }
    let (apng, gif) = (
        read_apng(&home.path("a.apng")),
        read_gif(&home.path("a.GIF")),
    );
    for clip in [&apng, &gif] {
        assert_eq!(
            (clip.len(), clip.iter().map(|frame| frame.1).sum()),
            (6, 1000)
        );
    }
    for frame in 0..6 {
        let drawn = read_png(&home.path(&format!("a-{frame:04}.png")));
        assert!(apng[frame].0 == drawn);
        assert!(distance(&gif[frame].0, &drawn) < 3.0, "{frame}");
    }
    assert!(apng[0].0 != apng[3].0);
}

#[test]
#[ignore = "needs an adapter"]
fn a_loop_ends_as_it_began() {
    let home = Home::new();
    let still = |scene: &str, options: &str| {
        let ran = home.run(&format!(
            "shot {scene} --size 640x360 --frames 1 {options} --out a.png"
        ));
        assert!(!ran.stderr.contains("warning"), "{scene}: {ran:?}");
        read_png(&home.path("a-0000.png"))
    };
    for scene in ["roots-remembered", "watch", "full-bed --look plain"] {
        let [first, last] =
            ["1", "4.3"].map(|time| still(scene, &format!("--loop 3.3 --time {time}")));
        assert!(distance(&first, &last) < 0.001, "{scene}");
    }
    let [first, last] =
        ["1", "4.3"].map(|time| still("roots-remembered", &format!("--time {time}")));
    assert!(distance(&first, &last) > 0.1);

    let post = "fn post(px: vec2f) -> vec4f { return vec4f(sin(globals.seconds)); }";
    home.write("mine/shaders/post.wgsl", post);
    home.run(&format!(
        "--files mine shot new-garden {SMALL} --loop 1 --frames 2 --out a.gif"
    ))
    .refused(0, "the end does not meet the beginning");
}

#[test]
#[ignore = "needs an adapter"]
fn with_no_interface_the_view_is_kept_and_the_dialog_is_gone() {
    let home = Home::new();
    let bare = |scene: &str| {
        super::shoot(
            &home,
            &format!("shot {scene} --fragments 12 --no-interface"),
        )
    };
    assert!(bare("settings") == bare("remembered"));
    assert!(bare("valley") != bare("remembered"));
}

#[test]
fn a_clip_that_cannot_be_made_is_refused_before_any_drawing() {
    let home = Home::new();
    for (options, status, saying) in [
        ("--out a.mp4", 2, "cannot be a .mp4"),
        ("--out a.gif --loop 0", 2, "from 0.1 to 3600"),
        ("--out a.gif --loop 1 --turning", 2, "cannot be used with"),
        (
            "--out a.apng --loop 334",
            1,
            "10020 frames, and a clip has from 1 to 10000",
        ),
        ("--out a.gif --fps 60", 1, "at most 50 frames a second"),
        ("--out a.gif --loop 700 --frames 1", 1, "at most a minute"),
    ] {
        home.run(&format!("shot full-bed {options}"))
            .refused(status, saying);
    }
    assert_eq!(fs::read_dir(home.path("")).unwrap().count(), 0);
}
