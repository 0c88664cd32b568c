//! Text in a script that the book face lacks.

use std::process::Command;

use glam::Vec2;
use last_garden_render::Rect;

use crate::support::{desktop::Desktop, image::Image};

const INK: u32 = 0x3a2e27;

/// The notice that names the folder of a garden that can't be opened.
fn notice(desktop: &Desktop, folder: &str, fonts: Option<&str>) -> Image {
    let home = &desktop.home;
    home.write(&format!("{folder}/garden.db"), "not a database");
    let usual = desktop.command_in_true_time();
    let mut command = Command::new(usual.get_program());
    for (name, value) in usual.get_envs() {
        match value {
            Some(value) => command.env(name, value),
            None => command.env_remove(name),
        };
    }
    command.arg("--data-dir").arg(home.path(folder));
    command.envs(fonts.map(|config| ("FONTCONFIG_FILE", home.path(config))));
    let window = desktop.open_with(command);
    let picture = window.until("the notice in full ink", |image| {
        (200..520).any(|y| (340..600).any(|x| image.at(Vec2::new(x as f32, y as f32)) == INK))
    });
    window.close();
    picture
}

#[test]
#[ignore = "needs Xvfb, xdotool, a Japanese font and an adapter"]
fn a_path_in_japanese_is_legible_with_the_systems_font_and_without() {
    let desktop = Desktop::new();
    let empty = desktop.home.path("no-fonts");
    let config = format!("<fontconfig><dir>{}</dir></fontconfig>", empty.display());
    desktop.home.write("no-fonts.conf", config);
    let text = Rect::centred(Vec2::new(640.0, 360.0), Vec2::new(640.0, 200.0));
    let differ = |a: &Image, b: &Image| a.changed_share(b, text) > 0.001;
    // Boxes would make the two names look alike.
    let [with, without] = [None, Some("no-fonts.conf")].map(|fonts| {
        let [garden, flower] = ["庭園のにわ", "花畑とはな"].map(|it| notice(&desktop, it, fonts));
        assert!(differ(&garden, &flower), "{fonts:?}");
        garden
    });
    assert!(differ(&with, &without));
}
