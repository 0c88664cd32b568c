//! Effects and the post pass.

use glam::Vec2;
use last_garden_render::Rect;

use super::{BARE, around, hue, rgb, shoot, shoot_mine};
use crate::support::{Home, original};

const EFFECT: &str = "mine/shaders/effects/dye.wgsl";
const POST: &str = "mine/shaders/post.wgsl";
const DYE: &str = "const DYE = vec3f(1.0, 0.0, 0.0); // @colour
const GAIN = 1.0; // @slider 0..1
fn effect(at: vec2f) -> vec4f { return vec4f(DYE * GAIN, 1.0) * painted(at).a; }";

/// A grey square of this side, with more keys.
fn square(home: &Home, name: &str, at: Vec2, side: f32, more: &str) {
    let corner = -side / 2.0;
    let shape = format!("box: [{corner}, {corner}, {side}, {side}], colour: slate");
    let text = format!(
        "shown: always\nat: [{}, {}]\ndraw: [{{{shape}}}]\n{more}\n",
        at.x, at.y
    );
    home.write(&format!("mine/assets/scenery/{name}.yaml"), text);
}

#[test]
#[ignore = "needs an adapter"]
fn an_effect_changes_its_piece_and_nothing_behind_or_in_front() {
    let home = Home::new();
    square(&home, "back", BARE, 200.0, "depth: 1001");
    square(&home, "middle", BARE, 120.0, "depth: 1002");
    square(&home, "front", BARE, 40.0, "depth: 1003");
    let still = shoot_mine(&home, "");
    home.write(EFFECT, DYE);
    square(&home, "middle", BARE, 120.0, "depth: 1002\neffect: dye");
    let dyed = shoot_mine(&home, "");
    assert_eq!(rgb(&dyed, BARE + 40.0), [255, 0, 0]);
    assert_eq!(
        dyed.changed_share(&still, around(BARE, 24.0)),
        0.0,
        "the front"
    );
    assert_eq!(
        rgb(&dyed, BARE + 80.0),
        rgb(&still, BARE + 80.0),
        "the back"
    );

    let alone = shoot(&home, "--files mine shot things --thing middle");
    assert_eq!(alone.at(Vec2::new(600.0, 225.0)), 0xff0000);
    let close = shoot_mine(&home, "--thing middle");
    assert!((0..800).any(|x| close.at(Vec2::new(x as f32, 225.0)) == 0xff0000));

    home.write(
        EFFECT,
        "fn effect(at: vec2f) -> vec4f { return painted(at); }",
    );
    let untouched = shoot_mine(&home, "");
    assert!(untouched.changed_share(&still, around(BARE, 220.0)) < 0.002);
}

#[test]
#[ignore = "needs an adapter"]
fn each_piece_sets_its_own_sliders_and_may_draw_in_its_margin() {
    let home = Home::new();
    let at = |place: f32| BARE + Vec2::X * 100.0 * place;
    home.write(
        EFFECT,
        DYE.replace("painted(at).a", "f32(distance(at, piece.at) < 40.0)"),
    );
    square(&home, "usual", at(-1.0), 20.0, "effect: Dye.wgsl");
    square(
        &home,
        "hex",
        at(0.0),
        20.0,
        "effect: dye\nmargin: 30\nsliders: {dye: '#00ff00'}",
    );
    square(
        &home,
        "list",
        at(1.0),
        20.0,
        "effect: dye\nsliders: {DYE: [0, 0, 1], GAIN: 0.6}",
    );
    let image = shoot_mine(&home, "");
    let colours = [-1.0, 0.0, 1.0].map(|place| rgb(&image, at(place)));
    assert_eq!(colours, [[255, 0, 0], [0, 255, 0], [0, 0, 153]]);
    let beyond = [-1.0, 0.0].map(|place| hue(&image, at(place) + Vec2::Y * 32.0));
    assert_eq!(beyond, ['-', 'g']);
}

#[test]
#[ignore = "needs an adapter"]
fn the_river_moves_and_the_jetty_in_it_does_not() {
    let home = Home::new();
    let still = original("assets/scenery/valley/river.yaml").replace("effect: ripple\n", "");
    home.write("mine/assets/scenery/valley/river.yaml", still);
    square(&home, "post", Vec2::new(1100.0, 215.0), 24.0, "depth: 9000");
    let arguments = "--files mine shot remembered --no-interface";
    let calm = shoot(&home, arguments);
    std::fs::remove_file(home.path("mine/assets/scenery/valley/river.yaml")).unwrap();
    let rippled = shoot(&home, arguments);
    let row = |from: u16, to: u16| (from..to).map(|x| Vec2::new(x.into(), 215.0));
    let moved = |at: &Vec2| {
        rgb(&calm, *at)
            .iter()
            .zip(rgb(&rippled, *at))
            .any(|(a, b)| a.abs_diff(b) > 2)
    };
    assert!(row(900, 1300).filter(moved).count() > 40);
    assert_eq!(row(1094, 1106).filter(moved).count(), 0);
}

#[test]
#[ignore = "needs an adapter"]
fn the_post_pass_lies_under_the_interface_and_lasts_through_the_turn() {
    let home = Home::new();
    home.write(POST, "fn post(px: vec2f) -> vec4f { return picture(px); }");
    assert!(shoot(&home, "--files mine shot settings") == shoot(&home, "shot settings"));

    home.write(
        POST,
        "fn post(px: vec2f) -> vec4f { return vec4f(0.0, 1.0, 0.0, 0.0); }",
    );
    let (corner, middle) = (Vec2::new(8.0, 400.0), Vec2::new(800.0, 700.0));
    let settings = shoot(&home, "--files mine shot settings");
    assert_eq!([hue(&settings, corner), hue(&settings, middle)], ['g', '-']);
    for scene in ["turn --turning --time 6", "watch --no-interface"] {
        let image = shoot(&home, &format!("--files mine shot {scene}"));
        assert!(image.is_blank() && hue(&image, corner) == 'g', "{scene}");
    }
    assert_eq!(
        hue(
            &shoot(&home, "--files mine shot full-bed --look plain"),
            corner
        ),
        '-'
    );
}

#[test]
#[ignore = "needs an adapter"]
fn shaders_are_told_of_the_game_and_the_view() {
    let home = Home::new();
    let told = |value: &str, scene: &str| {
        home.write(
            POST,
            format!("fn post(px: vec2f) -> vec4f {{ return vec4f({value}, 1.0); }}"),
        );
        rgb(
            &shoot(&home, &format!("--files mine shot {scene} --no-interface")),
            Vec2::ZERO,
        )
    };
    let progress = "f32(game.season) * 0.2, game.remembered, cycle(10.0)";
    assert_eq!(
        told(progress, "remembered --fragments 8 --time 2"),
        [51, 64, 51]
    );
    assert_eq!(
        told(progress, "garden-2 --fragments 24 --time 14"),
        [102, 191, 102]
    );
    // The second season's sheet is 1744 wide, and starts at -72.
    let view = "-globals.origin.x / 255.0, globals.paper_per_sheet * 1.09 / 5.0, game.view_scale * 2.18 / 5.0";
    let [origin, zoom, scale] = told(view, "garden-2");
    assert!(
        origin.abs_diff(72) <= 1 && [zoom, scale] == [51; 2],
        "{origin} {zoom} {scale}"
    );
    let wind = |time| {
        told(
            "vec3f(game.wind.x * 0.5 + 0.5)",
            &format!("full-bed --time {time}"),
        )[0]
    };
    assert!(wind(0).abs_diff(wind(2)) > 20);
}

#[test]
#[ignore = "needs an adapter"]
fn a_folder_with_the_first_release_s_globals_still_runs_the_effects() {
    let home = Home::new();
    let pulse = "#import \"lib/globals.wgsl\"\nfn pulse(amount: f32) -> f32 { return 1.0; }";
    home.write("mine/shaders/lib/pulse.wgsl", pulse);
    let globals = original("shaders/lib/globals.wgsl").replace("padding: vec2f,", "");
    home.write("mine/shaders/lib/globals.wgsl", globals);
    let [theirs, ours] =
        ["--files mine", ""].map(|files| shoot(&home, &format!("{files} shot remembered")));
    assert_eq!(
        theirs.changed_share(&ours, Rect::new(Vec2::ZERO, Vec2::new(800.0, 200.0))),
        0.0
    );
}

#[test]
fn a_mistake_is_named_in_the_file_that_has_it() {
    let piece = "mine/assets/scenery/mine.yaml";
    for (path, text, place, saying) in [
        (
            EFFECT,
            "\nfn efect(at: vec2f) -> vec4f { return vec4f(); }",
            "dye.wgsl:1:1",
            "needs `fn effect(at: vec2f)",
        ),
        (
            EFFECT,
            "\nfn effect(at: vec2f) -> vec3f { return vec3f(); }",
            "dye.wgsl:2:1",
            "-> vec4f`",
        ),
        (
            EFFECT,
            "\nfn effect() -> vec4f { return vec4f(); }",
            "dye.wgsl:2:1",
            "needs `fn effect",
        ),
        (
            EFFECT,
            &format!("#import \"lib/mine.wgsl\"\n{DYE}"),
            "lib/mine.wgsl:2:15",
            "unknown",
        ),
        (
            EFFECT,
            "\n\nfn painted() {}",
            "dye.wgsl:3:4",
            "redefinition",
        ),
        (
            POST,
            "fn post(px: vec2f) -> vec4f {\n  return picture(pz);\n}",
            "post.wgsl:2:18",
            "`pz`",
        ),
        (
            POST,
            "",
            "shaders/post.wgsl:1:1",
            "needs `fn post(px: vec2f)",
        ),
        (
            piece,
            "effect: die",
            "mine.yaml:4:9",
            "the effects are: dye, lamplight, ripple",
        ),
        (
            piece,
            "effect: dye\nsliders: {GIAN: 1}",
            "mine.yaml:5:17",
            "it has: DYE, GAIN",
        ),
        (
            piece,
            "effect: dye\nsliders: {DYE: 1}",
            "mine.yaml:5:16",
            "a list of 3 numbers",
        ),
        (
            piece,
            "effect: dye\nmargin: -1",
            "mine.yaml:5:9",
            "a margin is from 0",
        ),
        (piece, "sliders: {DYE: 1}", "mine.yaml:1:1", "this has none"),
    ] {
        let home = Home::new();
        home.write(EFFECT, DYE);
        home.write("mine/shaders/lib/mine.wgsl", "\nconst WRONG = unknown;");
        match path == piece {
            true => square(&home, "mine", BARE, 20.0, text),
            false => home.write(path, text),
        }
        let ran = home.run("check mine");
        assert!(
            ran.stderr.starts_with("mine/") && ran.stderr.contains(place),
            "{text}: {ran:?}"
        );
        ran.refused(1, saying);
    }
}
