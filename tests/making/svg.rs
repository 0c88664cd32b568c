//! Drawings from other programs.

use glam::Vec2;

use super::{hue, rgb, shoot_mine};
use crate::support::Home;

const FILE: &str = "mine/assets/drawings/mine.svg";
/// Where the top left of a drawing that is 300 by 200 comes to lie.
const CORNER: Vec2 = Vec2::new(1250.0, 50.0);

fn with_svg(text: impl AsRef<[u8]>) -> Home {
    let home = Home::new();
    home.write(FILE, text);
    home.write(
        "mine/assets/scenery/mine.yaml",
        "shown: always\nat: [1400, 250]\nsvg: mine.svg\n",
    );
    home
}

fn svg(body: &str) -> String {
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"300\" height=\"200\">\n{body}\n</svg>"
    )
}

/// The same three blocks, in the manner of each program.
const INKSCAPE: &str = r##"<?xml version="1.0" encoding="UTF-8" standalone="no"?>
<svg width="105.83333mm" height="105.83333mm" viewBox="0 0 40 40" xmlns="http://www.w3.org/2000/svg"
   xmlns:inkscape="http://www.inkscape.org/namespaces/inkscape" xmlns:xlink="http://www.w3.org/1999/xlink"
   xmlns:sodipodi="http://sodipodi.sourceforge.net/DTD/sodipodi-0.dtd">
  <sodipodi:namedview id="view"><inkscape:grid id="grid"/></sodipodi:namedview>
  <defs><marker id="old-arrow"><path d="M0 0 5 5"/></marker></defs>
  <g inkscape:groupmode="layer" transform="translate(3,7)">
    <g style="fill:#ff0000;stroke:none"><path id="block" d="m 0,0 h 10 v 20 H 0 Z"/></g>
    <use xlink:href="#block" x="10" style="fill:#00ff00"/>
    <rect width="20" height="10" transform="matrix(0,1,-1,0,30,0)" style="fill:#0000ff"/>
  </g>
  <g style="display:none"><rect width="40" height="40"/></g>
</svg>"##;
const FIGMA: &str = r##"<svg width="300" height="200" viewBox="0 0 300 200" fill="none" xmlns="http://www.w3.org/2000/svg">
<g clip-path="url(#clip0_1_2)">
<path fill-rule="evenodd" clip-rule="evenodd" d="M0 0H100V200H0V0Z" fill="#FF0000"/>
<rect x="100" width="100" height="200" fill="url(#paint0_linear_1_2)"/>
<rect x="200" width="100" height="200" fill="#0000FF"/>
</g>
<defs>
<linearGradient id="paint0_linear_1_2" x1="0" y1="0" x2="0" y2="200" gradientUnits="userSpaceOnUse">
<stop stop-color="#00FF00"/><stop offset="1" stop-color="#00AA00"/></linearGradient>
<clipPath id="clip0_1_2"><rect width="300" height="200" fill="white"/></clipPath>
</defs></svg>"##;
const ILLUSTRATOR: &str = r##"<?xml version="1.0" encoding="iso-8859-1"?>
<!DOCTYPE svg PUBLIC "-//W3C//DTD SVG 1.1//EN" "svg11.dtd" [
  <!ENTITY ns_ai "http://ns.adobe.com/AdobeIllustrator/10.0/">
]>
<svg version="1.1" xmlns:i="&ns_ai;" xmlns="http://www.w3.org/2000/svg" viewBox="0 0 300 200" xml:space="preserve">
<style type="text/css">.st0{fill:#F00;}.st1{fill:#0F0;}.st2{fill:#00F;}</style>
<switch><foreignObject requiredExtensions="&ns_ai;" width="1" height="1"><i:pgfRef/></foreignObject>
<g i:extraneous="self"><polygon class="st0" points="0,0 100,0 100,200 0,200"/>
<path class="st1" d="M100,0h100v200H100V.5z"/><rect x="200" class="st2" width="100" height="200"/></g>
</switch></svg>"##;

#[test]
#[ignore = "needs an adapter"]
fn a_drawing_from_each_program_is_painted_with_no_complaint() {
    let pasted = format!("\u{feff}\r\n  {}", INKSCAPE.replace('\n', "\r\n"));
    for text in [INKSCAPE, FIGMA, ILLUSTRATOR, &pasted] {
        let home = with_svg(text);
        assert_eq!(home.run("check mine").stderr, "");
        let image = shoot_mine(&home, "");
        let hues =
            [-20.0, 50.0, 150.0, 250.0, 320.0].map(|x| hue(&image, CORNER + Vec2::new(x, 100.0)));
        assert_eq!(String::from_iter(hues), "-rgb-", "{text}");
    }
}

#[test]
#[ignore = "needs an adapter"]
fn fill_rules_strokes_and_opacity_are_kept() {
    let home = with_svg(svg(r#"
        <path d="M0 0h100v100H0zM25 25h50v50H25z" fill="red"/>
        <path d="M100 0h100v100H100zM125 25h50v50h-50z" fill="red" fill-rule="evenodd"/>
        <path d="M200 0h50v100h-50zM300 0h-45v100h45z" fill="blue"/>
        <path d="M0 130h300" stroke="lime" stroke-width="20" stroke-dasharray="100"/>
        <rect y="160" width="150" height="40" fill="red" opacity="0.3"/>"#));
    let image = shoot_mine(&home, "");
    let hues = |y: f32, across: &[f32]| {
        String::from_iter(
            across
                .iter()
                .map(|&x| hue(&image, CORNER + Vec2::new(x, y))),
        )
    };
    assert_eq!(hues(50.0, &[50.0, 112.0, 150.0, 225.0, 280.0]), "rr-bb");
    assert_eq!(hues(130.0, &[50.0, 150.0, 250.0]), "g-g");
    let green = |y| rgb(&image, CORNER + Vec2::new(50.0, y))[1];
    assert!(
        (green(50.0) + 40..220).contains(&green(180.0)),
        "{} {}",
        green(50.0),
        green(180.0)
    );
}

#[test]
fn what_is_left_out_is_named_with_its_element_and_line() {
    let home = with_svg(svg(
        r#"<rect width="90" height="90" filter="url(#soft)" clip-path="url(#round)"/>
<text id="motto">Hello</text>
<image href="photo.png" width="9" height="9"/>
<filter id="soft"><feGaussianBlur stdDeviation="2"/></filter>
<clipPath id="round"><circle r="20"/></clipPath>
<mask id="fade"><rect width="9" height="9"/></mask><rect width="9" height="9" mask="url(#fade)"/>
<pattern id="dots"/><rect width="9" height="9" fill="url(#dots)"/>
<path id="torn" d="M0 0h9v9L oops"/>
<use href="other.svg#thing"/>"#,
    ));
    let ran = home.run("check mine");
    let starts = Vec::from_iter(
        ran.stderr
            .lines()
            .map(|line| line.split('>').next().unwrap()),
    );
    let expected = [
        "text id=\"motto\"",
        "image",
        "filter id=\"soft\"",
        "clipPath id=\"round\"",
        "mask id=\"fade\"",
        "pattern id=\"dots\"",
        "path id=\"torn\"",
        "use",
    ];
    let expected = (3..)
        .zip(expected)
        .map(|(line, element)| format!("{FILE}:{line}:1: warning: <{element}"));
    assert_eq!(starts, Vec::from_iter(expected));
    ran.ok();
}

#[test]
fn a_drawing_that_cannot_be_painted_is_refused_with_its_place() {
    for (text, saying) in [
        (
            svg("<g>\n<rect></g>"),
            "mine.svg:3:7: this cannot be read as an SVG",
        ),
        (
            "<html/>".into(),
            "mine.svg:1:1: this cannot be read as an SVG",
        ),
        (svg("<text>Only words</text>"), "no fill or stroke"),
        (svg(r##"<g id="a"><use href="#a"/></g>"##), "copies itself"),
        (
            svg(r#"<path id="far" d="M0 0H1e9V9z"/>"#),
            "<path id=\"far\"> has a point more than",
        ),
    ] {
        with_svg(text).run("check mine").refused(1, saying);
    }
    let home = with_svg(FIGMA);
    home.write(
        "mine/assets/scenery/mine.yaml",
        "shown: always\ndraw:\n  - {svg: mien.svg}",
    );
    home.run("check mine")
        .refused(1, "mine.yaml:3:11: there is no SVG `mien.svg`");
    std::fs::remove_file(home.path("mine/assets/scenery/mine.yaml")).unwrap();
    home.run("check mine")
        .refused(0, "write `svg: mine.svg` in a piece");
}
