//! Sizes, scales and places.

use std::fs;

use glam::{IVec2, UVec2, Vec2};
use last_garden_protocol::Look;

use super::{PLAIN_GROUND, WINDOW, driver::Driver, is_sown, plain_garden, plot_rect, saved_when};
use crate::support::{
    desktop::{Desktop, SCREEN_PX, Window},
    eventually,
};

/// Waits for the bed to be drawn at this size, and returns the middle of a plot.
#[track_caller]
fn plot_at_size(window: &Window<'_>, size_px: UVec2, plot: usize) -> Vec2 {
    let rect = plot_rect(Look::Plain, size_px, plot);
    let outline = Vec2::new(rect.min.x + 0.5, rect.centre().y);
    window.until("the bed at the new size", |image| {
        image.size == size_px
            && image.at(outline) != PLAIN_GROUND
            && [-4.0, 5.0].map(|x| image.at(outline + Vec2::X * x)) == [PLAIN_GROUND; 2]
    });
    rect.centre()
}

#[track_caller]
fn sow_by_click(desktop: &Desktop, window: &Window<'_>, size_px: UVec2, plot: usize) {
    window.click(plot_at_size(window, size_px, plot));
    window.press("Return");
    saved_when(&desktop.home, "the sowing", |saved| is_sown(saved, plot));
}

#[test]
#[ignore = "needs Xvfb, xdotool and an adapter"]
fn clicks_land_after_any_resizing_and_a_drag_sows_a_row() {
    let desktop = Desktop::new();
    desktop.home.import(&plain_garden());
    let mut command = desktop.command_in_true_time();
    command.env("WINIT_X11_SCALE_FACTOR", "2");
    let driver = Driver::under(&mut command, &desktop.home);
    let window = desktop.open_with(command);
    let sizes = (0..200).map(|step| format!("{} {}", 1 + step * 37 % 900, 1 + step * 91 % 700));
    window.manage_quickly("windowsize", sizes);
    // The window manager would keep it within the limit, so it is told to look away.
    window.set_managed(false);
    for size in ["1 1", "8193 40", "20000 3", "40 7"] {
        window.manage("windowsize", size);
        driver.until_more_frames(2);
    }
    window.set_managed(true);
    window.manage("windowsize", "1000 700");

    let [first, last] = [0, 3].map(|plot| plot_at_size(&window, UVec2::new(1000, 700), plot));
    window.point_at(first);
    desktop.tool("xdotool", "mousedown 1");
    window.point_at(last);
    desktop.tool("xdotool", "mouseup 1");
    let saved = saved_when(&desktop.home, "the row", |saved| is_sown(saved, 3));
    let sown: Vec<_> = (0..16).filter(|&plot| is_sown(&saved, plot)).collect();
    assert_eq!(sown, [0, 1, 2, 3, 9]);
    window.close();
}

#[test]
#[ignore = "needs Xvfb, xdotool, xsettingsd and an adapter"]
fn the_plot_drawn_is_the_plot_picked_as_the_scale_changes() {
    let desktop = Desktop::new();
    desktop.home.import(&plain_garden());
    let file = desktop.home.data_dir().join("window.json");
    fs::write(file, r#"{"size": [640, 400], "cornerPx": [10, 10]}"#).unwrap();
    let set_scale = desktop.scale_setter();
    let mut command = desktop.command_in_true_time();
    command.env_remove("WINIT_X11_SCALE_FACTOR");
    let window = desktop.open_with(command);
    for (scale, plot) in [(1.5, 3), (2.0, 12), (1.0, 15)] {
        set_scale(scale);
        let size_px = (Vec2::new(640.0, 400.0) * scale).as_uvec2();
        sow_by_click(&desktop, &window, size_px, plot);
    }

    // The pointer stays still while the picture and its scale change under it.
    let larger_px = UVec2::new(1280, 800);
    window.point_at(plot_rect(Look::Plain, larger_px, 0).centre());
    window.manage("windowsize", "1280 800");
    plot_at_size(&window, larger_px, 0);
    desktop.tool("xdotool", "click 1 key Return");
    let saved = saved_when(&desktop.home, "the sowing", |saved| is_sown(saved, 0));
    let sown: Vec<_> = (0..16).filter(|&plot| is_sown(&saved, plot)).collect();
    assert_eq!(sown, [0, 3, 9, 12, 15]);
    window.close();
}

#[test]
#[ignore = "needs Xvfb, xdotool, xwininfo and an adapter"]
fn the_window_comes_back_where_it_was_if_that_can_be_seen() {
    let desktop = Desktop::new();
    desktop.home.import(&plain_garden());
    let file = desktop.home.data_dir().join("window.json");
    let open = || desktop.open_with(desktop.command_in_true_time());
    let until_placed = |window: &Window<'_>, what, holds: &dyn Fn(IVec2, UVec2) -> bool| {
        eventually(what, || {
            Some(window.bounds_px()).filter(|&(corner, size)| holds(corner, size))
        })
    };
    let is_maximised = |_, size: UVec2| size.x == SCREEN_PX.x;

    let window = open();
    window.manage("windowsize", "700 500");
    window.manage("windowmove", "333 111");
    eventually("the place written down", || {
        let text = fs::read_to_string(&file).ok()?;
        (text.contains("[700,500]") && text.contains("[333,111]")).then_some(())
    });
    let left = window.bounds_px();
    window.set_maximised(true);
    until_placed(&window, "it maximised", &is_maximised);
    window.close();

    let window = open();
    until_placed(&window, "it maximised again", &is_maximised);
    window.set_maximised(false);
    until_placed(&window, "the old place", &|corner, size| {
        (corner, size) == left
    });
    window.close();

    let on_a_monitor_that_has_gone = r#"{"size": [2500, 600], "cornerPx": [1920, -1080]}"#;
    for (text, size_px) in [
        (on_a_monitor_that_has_gone, UVec2::new(SCREEN_PX.x, 600)),
        (r#"{"size": [70"#, WINDOW),
    ] {
        fs::write(&file, text).unwrap();
        let window = open();
        let (corner, size) = window.bounds_px();
        assert!(size.as_vec2().abs_diff_eq(size_px.as_vec2(), 2.0), "{size}");
        assert!(corner.min_element() >= 0 && corner.x < 100, "{corner}");
        window.close();
    }
}
