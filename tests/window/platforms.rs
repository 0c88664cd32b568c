//! X11 and Wayland, each with Vulkan and with GL.

use std::fs;

use glam::Vec2;
use last_garden_protocol::Look;

use super::{PLAIN_GROUND, PLAIN_PANEL, WINDOW, is_sown, plain_garden, plot_rect, saved_when};
use crate::support::{
    desktop::{Desktop, Window},
    image::Image,
    original,
};

const PLANTS: &str = "content/seasons/01-soil/plants.yaml";

/// Plays a little on each backend, and holds the window's colours to those of `shot`. A surface
/// that took them for linear light would show 808080 as bcbcbc, and lighten the ink likewise.
fn play_on_each_backend(open: impl for<'a> Fn(&'a Desktop, &str) -> Window<'a>) {
    let desktop = Desktop::new();
    let home = &desktop.home;
    let plants = original(PLANTS);
    let greyed = plants
        .replace("8aa17a", "808080")
        .replace("5d7651", "808080");
    home.write(&format!("grey/{PLANTS}"), greyed);
    let garden = plain_garden();
    home.write_copy("garden.txt", &garden);
    let shoot = |scene: &str| {
        home.run(&format!(
            "--files grey shot {scene} --look plain --size 1280x720 --from garden.txt --out shot.png"
        ))
        .ok();
        Image::from_png(&fs::read(home.path("shot.png")).unwrap())
    };
    let middle = |plot| plot_rect(Look::Plain, WINDOW, plot).centre();
    let at_foot = |plot| middle(plot) + Vec2::new(0.0, 22.0);
    assert_eq!(shoot("new-garden").at(middle(9)), 0x808080);
    let settings = shoot("settings");
    let ink: Vec<_> = (300..980)
        .flat_map(|x| (160..560).map(move |y| Vec2::new(x as f32, y as f32)))
        .filter(|&point| ![PLAIN_GROUND, PLAIN_PANEL].contains(&settings.at(point)))
        .collect();
    assert!(ink.len() > 3000, "{}", ink.len());

    for (backend, plot) in [("vulkan", 2), ("gl", 12)] {
        home.import(&garden);
        let window = open(&desktop, backend);
        window.click(at_foot(plot));
        window.press("Return");
        saved_when(home, "the sowing", |saved| is_sown(saved, plot));
        window.point_at(Vec2::new(2.0, 400.0));
        window.until("a grey sprout", |image| image.at(at_foot(plot)) == 0x808080);
        window.press("s");
        window.until("the ink of the shot", |image| {
            let is_same = |point: &&Vec2| {
                let [here, there] = [image, &settings].map(|image| image.at(**point).to_be_bytes());
                here.into_iter().zip(there).all(|(a, b)| a.abs_diff(b) <= 1)
            };
            // The keyboard's focus may be marked in the window.
            ink.iter().filter(is_same).count() * 10 > ink.len() * 9
        });
        window.process.signal("TERM");
        window.expect_clean_exit();
    }
}

fn game_on(desktop: &Desktop, backend: &str) -> std::process::Command {
    let mut command = desktop.command_in_true_time();
    command
        .args(["--files", "grey"])
        .env("WGPU_BACKEND", backend);
    command
}

#[test]
#[ignore = "needs Xvfb, xdotool, and Vulkan and GL adapters"]
fn it_plays_in_true_colours_on_x11() {
    play_on_each_backend(|desktop, backend| desktop.open_with(game_on(desktop, backend)));
}

#[test]
#[ignore = "needs Xvfb, xdotool, Weston, and Vulkan and GL adapters"]
fn it_plays_in_true_colours_on_wayland() {
    play_on_each_backend(|desktop, backend| desktop.open_on_wayland(game_on(desktop, backend)));
}
