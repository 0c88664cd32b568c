//! Saves that reach a real window.

use std::{
    fs::{self, File},
    os::unix::fs::symlink,
};

use glam::Vec2;

use crate::support::{desktop::Desktop, eventually, original};

const TINT: &str = "art/shaders/lib/tint.wgsl";
/// In the painting, in the studio and in the game alike.
const SKY: Vec2 = Vec2::new(260.0, 230.0);

fn tint(colour: &str) -> String {
    format!("const TINT = vec4f({colour}, 1.0);\n")
}

/// Makes the backdrop one flat colour, which an import holds, and edits that import. The shaders
/// are in a folder that is linked to.
fn edit_while_running(arguments: [&str; 2], in_the_notice: Vec2) -> Desktop {
    let desktop = Desktop::new();
    let home = &desktop.home;
    let flat = original("shaders/sprite.wgsl")
        .replace("textureLoad(source_texture, vec2i(clip.xy), 0)", "TINT");
    home.write(
        "art/shaders/sprite.wgsl",
        flat + "#import \"lib/tint.wgsl\"\n",
    );
    home.write(TINT, tint("1.0, 0.0, 0.0"));
    fs::rename(home.path("art/shaders"), home.path("elsewhere")).unwrap();
    symlink(home.path("elsewhere"), home.path("art/shaders")).unwrap();
    let mut command = desktop.command_in_true_time();
    command
        .args(arguments)
        .stderr(File::create(home.path("terminal")).unwrap());
    let until_printed = |text: &str| {
        let printed = || fs::read_to_string(home.path("terminal")).unwrap();
        eventually(text, || printed().contains(text).then_some(()));
    };
    let window = desktop.open_with(command);
    window.until("red", |image| image.at(SKY) == 0xff0000);

    let editor = desktop.open_another("60x40+0+820");
    home.write(TINT, tint("0.0, 1.0, 0.0"));
    window.until("green", |image| image.at(SKY) == 0x00ff00);
    until_printed("Reloaded in ");

    home.write(TINT, "\n#import \"lib/gone.wgsl\"\n");
    until_printed("tint.wgsl:2:1: cannot import shaders/lib/gone.wgsl");
    let faulty = window.until("the notice", |image| image.at(in_the_notice) != 0x00ff00);
    assert_eq!(faulty.at(SKY), 0x00ff00);

    let valueless = tint("0.0, 0.0, GAIN").replace("const TINT", "var<private> TINT");
    home.write(TINT, valueless + "override GAIN: f32;");
    until_printed("tint.wgsl:2:1: the game gives no value to an `override`");

    home.write(TINT, tint("0.0, 0.0, 1.0"));
    window.until("blue, with no notice", |image| {
        [SKY, in_the_notice].map(|point| image.at(point)) == [0x0000ff; 2]
    });
    home.write("art/shaders/lib/tnit.wgsl", "");
    until_printed("did you mean shaders/lib/tint.wgsl?");
    drop(editor);
    window.close();
    desktop
}

#[test]
#[ignore = "needs Xvfb, xdotool and an adapter"]
fn the_studio_follows_saves_outlives_a_mistake_and_keeps_no_garden() {
    let desktop = edit_while_running(["studio", "art"], Vec2::new(860.0, 180.0));
    assert!(!desktop.home.data_dir().exists());
}

#[test]
#[ignore = "needs Xvfb, xdotool and an adapter"]
fn so_does_the_game() {
    edit_while_running(["--files", "art"], Vec2::new(860.0, 100.0));
}
