//! Each stated limit, with the process's memory and processor time capped.

use std::process::Command;

use serde_json::json;

use crate::support::{
    Home, Ran, original,
    seal::{sealed, unsealed},
};

const MIB: usize = 1 << 20;
/// Only to end a run whose time grows too fast. An unoptimised build needs far less.
const CPU_SECONDS: u32 = 120;

fn capped(home: &Home, memory_mib: usize, arguments: &str) -> Ran {
    let game = home.command();
    let mut command = Command::new("prlimit");
    command
        .arg(format!("--data={}", memory_mib * MIB))
        .arg(format!("--cpu={CPU_SECONDS}"))
        .arg(game.get_program())
        .args(game.get_args())
        .args(arguments.split(' '))
        .current_dir(home.path(""));
    command.output().unwrap().into()
}

/// `start`, then as many of `filler` as fit within `limit` bytes.
fn filled(start: &str, filler: &str, limit: usize) -> String {
    start.to_owned() + &filler.repeat((limit - start.len()) / filler.len())
}

#[test]
fn endless_input_is_refused_without_being_read() {
    let home = Home::new();
    std::fs::create_dir_all(home.path("art/shaders")).unwrap();
    let huge = std::fs::File::create(home.path("art/shaders/mark.wgsl")).unwrap();
    huge.set_len(1 << 36).unwrap();
    for (arguments, limit) in [
        ("save import /dev/zero", "4 MiB"),
        ("simulate /dev/zero", "16 MiB"),
        ("check art", "4 MiB"),
        ("replay /dev/zero", "64 MiB"),
        ("bench paths --map /dev/zero", "65 MiB"),
        ("bench paths --baseline /dev/zero", "128 MiB"),
    ] {
        capped(&home, 400, arguments).refused(1, limit);
    }
}

#[test]
fn the_largest_script_is_played() {
    let home = Home::new();
    home.write(
        "script.txt",
        filled("", "harvest 16 # is refused\n", 16 * MIB - 5) + "show\n",
    );
    let shown = capped(&home, 200, "simulate script.txt").json();
    assert_eq!(
        shown[0]["refused"].as_array().unwrap().len(),
        (16 * MIB - 5) / 24
    );
}

#[test]
fn the_largest_copy_is_imported_whole() {
    let home = Home::new();
    home.simulate("--export new.txt", "");
    let mut garden = unsealed(&std::fs::read_to_string(home.path("new.txt")).unwrap());
    let unknown: Vec<_> = (0..184_000).map(|n| format!("later.{n:08}")).collect();
    garden["harvestedFragmentIds"] = json!(unknown);
    let copy = sealed(&garden);
    assert!(
        (39 * MIB / 10..4 * MIB).contains(&copy.len()),
        "{}",
        copy.len()
    );
    home.write("large.txt", copy);
    capped(&home, 200, "save import large.txt").ok();
    assert_eq!(home.saved().unwrap().harvested_fragment_ids, unknown);
}

#[test]
fn the_largest_shader_and_fragment_are_checked() {
    let home = Home::new();
    let (shader, fragment) = (
        "shaders/card.wgsl",
        "content/words/en/01-soil/fragments/cake.md",
    );
    home.write(
        &format!("art/{shader}"),
        filled(
            &original(shader),
            "#import \"lib/noise.wgsl\"\n// -\n",
            4 * MIB,
        ),
    );
    home.write(
        &format!("art/{fragment}"),
        filled(&original(fragment), "\nMore cake.\n", 4 * MIB),
    );
    let counts = capped(&home, 200, "check art --json").json();
    assert!(counts[0]["words"].as_u64().unwrap() > 690_000);
}

#[test]
fn a_file_that_would_grow_without_end_is_refused() {
    let levels = (1..30).map(|n| format!("a{n}: &a{n} [*a{0}, *a{0}, *a{0}]\n", n - 1));
    let aliases = format!("a0: &a0 [{{use: tuft}}]\n{}", String::from_iter(levels));
    let parts = format!(
        "parts:\n{}",
        aliases
            .lines()
            .map(|line| format!("  {line}\n"))
            .collect::<String>()
    );
    for (path, text) in [
        ("assets/parts/more.yaml", aliases),
        ("assets/plants/yarrow.yaml", parts),
        (
            "assets/plants/yarrow.yaml",
            filled("draw: ", "[{with: ", 4 * MIB),
        ),
        ("shaders/card.wgsl", filled("const A = ", "(", 4 * MIB)),
    ] {
        let home = Home::new();
        home.write(&format!("art/{path}"), text);
        capped(&home, 400, "check art").refused(1, path);
    }
}

/// The card's shader, which calls a `fn deep(x: f32) -> f32` that has a chain of this many links.
fn deep_shaders(links: usize) -> [String; 8] {
    let each = |link: fn(usize) -> String| String::from_iter((0..links).map(link));
    let deep = |body: &str| format!("fn deep(x: f32) -> f32 {{ {body} }}\n");
    let card = original("shaders/card.wgsl");
    let (before, after) = card.rsplit_once("return ").unwrap();
    let elses = each(|n| format!("if x < {n}.0 {{ y = {n}.0; }} else\n"));
    [
        deep(&format!("var y = x; {elses} {{}} return y;")),
        deep(&format!("return x{};", " + x".repeat(links))),
        deep(&format!(
            "return x{};",
            " + array<f32, 1>(x)[0]".repeat(links / 2)
        )),
        deep(&format!("return {}x;", "- ".repeat(links))),
        deep(&format!("return vec2f(x){}.x;", ".yx".repeat(links))),
        deep(&format!("return ((x{0}){0});", " * x".repeat(links / 2))),
        deep("return C0;")
            + &each(|n| format!("const C{n} = C{};\n", n + 1))
            + &format!("const C{links} = 1.0;"),
        deep("var s: S0; return x;")
            + &each(|n| format!("struct S{n} {{ a: S{} }}\n", n + 1))
            + &format!("alias S{links} = f32;"),
    ]
    .map(|deep| format!("{before}return deep(globals.seconds) * {after}{deep}"))
}

#[test]
fn a_shader_that_goes_too_deep_is_refused() {
    let home = Home::new();
    let nested = format!("\nconst A = {}1{};", "(".repeat(300), ")".repeat(300));
    let long = format!("fn long() {{ {} }}", "_ = 1;".repeat(500_000));
    let cases = deep_shaders(8_000).map(|text| (text, "this goes more than 5000 deep"));
    for (text, saying) in cases.into_iter().chain([
        (
            nested,
            "card.wgsl:2:310: brackets and blocks go about 200 deep",
        ),
        (long, "more than 200000 words"),
    ]) {
        home.write("art/shaders/card.wgsl", text);
        capped(&home, 200, "check art").refused(1, saying);
    }
}

#[test]
fn the_deepest_shaders_are_checked() {
    let home = Home::new();
    for text in deep_shaders(4_950) {
        home.write("art/shaders/card.wgsl", text);
        capped(&home, 400, "check art").ok();
    }
}

#[test]
fn a_drawing_that_takes_too_much_work_is_refused_even_if_it_paints_nothing() {
    let flat = format!("M 0 0 L{}", " 9 0 0 0".repeat(900));
    let nothing = "{count: 0, oval: [0, 0, 1, 1]}, ".repeat(4_000);
    let unborn = "{count: 50000, born: [2, 2, 1], oval: [0, 0, 1, 1]}";
    let inside = "{count: 50000, inside: true, oval: [0, 0, 1, 1]}";
    let motion = format!("{{seconds: 1, draw: [{{count: 50, with: [{unborn}]}}]}}, ");
    let long_sum = format!(
        "[{{count: 50000, oval: [0, 0, 1, 1{}]}}]",
        " + 0".repeat(900_000)
    );
    let (home, steps) = (Home::new(), "more than 100000000 steps");
    for (drawing, saying) in [
        (format!("[{{count: 50000, with: [{unborn}]}}]"), steps),
        (format!("[{{count: 50000, with: [{nothing}]}}]"), steps),
        (format!("[{{along: {flat}, with: [{inside}]}}]"), steps),
        (
            format!("[{unborn}]\nlife: [{}]", motion.repeat(2_000)),
            steps,
        ),
        (long_sum, "at most 100 terms"),
        (
            "[{use: a}]\nparts: {a: [{count: 59000, use: a}]}".into(),
            "uses itself",
        ),
    ] {
        home.write(
            "art/assets/scenery/pond.yaml",
            format!("at: [0, 0]\nshown: always\ndraw: {drawing}"),
        );
        capped(&home, 200, "check art").refused(1, saying);
    }
}

#[test]
fn an_svg_that_would_grow_without_end_is_refused() {
    let svg = |body: String| format!("<svg xmlns=\"http://www.w3.org/2000/svg\">{body}</svg>");
    let doubling = (1..60).map(|n| {
        format!(
            r##"<g id="g{n}"><use href="#g{0}"/><use href="#g{0}"/></g>"##,
            n - 1
        )
    });
    let entity = format!("<!DOCTYPE svg [<!ENTITY a \"{}\">]>", "a".repeat(MIB));
    let zigzag =
        |points: usize| format!(r#"<path d="M0 0{}"/>"#, "l900 0-900 .01".repeat(points / 2));
    for (text, limit) in [
        (
            svg(format!(
                r#"<rect id="g0" width="9" height="9"/>{}"#,
                String::from_iter(doubling)
            )),
            "32 MiB",
        ),
        (entity + &svg("&a;".repeat(500_000)), "32 MiB"),
        (
            svg("<g>".repeat(500_000) + &"</g>".repeat(500_000)),
            "128 deep",
        ),
        (svg(zigzag(400_000)), "20000 points"),
        (svg(zigzag(10_000).repeat(30)), "200000 points"),
        (svg(zigzag(10_000).repeat(19)), "16 MiB of marks"),
        (
            svg(r#"<path d="M0 0H9000" stroke="red" stroke-dasharray="0.01"/>"#.into()),
            "20000 points",
        ),
        (svg(" ".repeat(4 * MIB)), "4 MiB"),
    ] {
        let home = Home::new();
        home.write("art/assets/big.svg", text);
        home.write(
            "art/assets/scenery/big.yaml",
            "{shown: always, svg: big.svg}",
        );
        capped(&home, 400, "check art").refused(1, limit);
    }
}

#[test]
fn the_largest_texture_is_checked() {
    let (home, mut bytes) = (Home::new(), Vec::new());
    let mut writer = png::Encoder::new(&mut bytes, 4096, 4096)
        .write_header()
        .unwrap();
    writer.write_image_data(&vec![9; 4096 * 4096]).unwrap();
    writer.finish().unwrap();
    home.write("art/assets/textures/paper.png", bytes);
    capped(&home, 300, "check art").ok();
}
