//! The companion, as a window manager sees it.

use glam::UVec2;

use super::{WINDOW, is_sown, plain_garden, saved_when};
use crate::support::{
    desktop::{Desktop, SCREEN_PX, Window},
    eventually,
    screen_reader::ScreenReader,
};

const CORNER: UVec2 = UVec2::new(432, 243);

#[track_caller]
fn until_sized(window: &Window<'_>, size: UVec2) {
    eventually("the new size", || {
        (window.bounds_px().1 == size).then_some(())
    });
}

#[test]
#[ignore = "needs Xvfb, xdotool, D-Bus, AT-SPI and an adapter"]
fn it_sits_on_top_in_a_corner_or_along_the_foot_and_gives_the_garden_back() {
    let desktop = Desktop::new();
    desktop.home.import(&plain_garden());
    let mut reader = ScreenReader::start(&desktop);
    let mut command = reader.attach(desktop.command_in_true_time());
    command.arg("companion");
    let window = desktop.open_small(command);
    let is_on_top = |wanted: bool| {
        let state = || {
            String::from_utf8(desktop.tool("xprop", &format!("-id {} _NET_WM_STATE", window.id)))
                .unwrap()
        };
        eventually("the window's level", || {
            (state().contains("ABOVE") == wanted).then_some(())
        });
    };
    until_sized(&window, CORNER);
    eventually("the window in the corner", || {
        (window.bounds_px().0.as_uvec2() + CORNER == SCREEN_PX).then_some(())
    });
    is_on_top(true);
    reader.press("Row 1, column 1: An empty plot");
    saved_when(&desktop.home, "the sowing", |saved| is_sown(saved, 0));

    reader.press("Size and place");
    reader.press("Along the foot");
    until_sized(&window, UVec2::new(1100, 110));
    reader.press("Garden");
    until_sized(&window, WINDOW);
    is_on_top(false);
    window.press("p");
    until_sized(&window, UVec2::new(1100, 110));
    window.close();

    let window = desktop.open();
    assert_eq!(
        window.bounds_px().1,
        WINDOW,
        "the garden keeps a size of its own"
    );
    window.close();
}
