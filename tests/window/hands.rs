//! What only a real keyboard, pointer and window manager do.

use glam::{UVec2, Vec2};
use last_garden_protocol::watch::WatchCommand;
use last_garden_render::Rect;
use last_garden_runtime::Session;
use last_garden_save::{Payload, Ward};

use super::{plain_garden, saved_when};
use crate::support::{
    BOOK, CONTENT,
    desktop::{Desktop, SCREEN_PX, Window},
    first_meadow_held,
    screen_reader::ScreenReader,
};

/// In the second meadow's fifth column and sixth row.
const ON_4_5: Vec2 = Vec2::new(320.0, 275.0);

fn wards(payload: &Payload) -> &[Ward] {
    payload.watch.night.as_ref().map_or(&[], |it| &it.wards)
}

/// On the second meadow, with oil to spare. The keyboard's cursor starts at 12, 7.
fn open_the_meadow(desktop: &Desktop) -> Window<'_> {
    let mut session = Session::restore(&BOOK, &first_meadow_held(plain_garden())).unwrap();
    let meadow = CONTENT.rules().watch.meadows[1].id.clone();
    session.apply(&WatchCommand::Start(meadow).into()).unwrap();
    let mut payload = session.payload();
    payload.watch.night.as_mut().unwrap().oil = 1000;
    desktop.home.import(&payload);
    let mut command = desktop.command_in_true_time();
    command.arg("watch");
    desktop.open_with(command)
}

#[test]
#[ignore = "needs Xvfb, xdotool, setxkbmap and an adapter"]
fn the_number_row_chooses_every_ward_on_french_and_czech_keyboards() {
    let desktop = Desktop::new();
    for layout in ["fr", "cz"] {
        desktop.tool("setxkbmap", layout);
        let window = open_the_meadow(&desktop);
        // The numbers are X11's key codes for the keys marked 4 to 1.
        window.press("13 Return Down 12 Return Down 11 Return Down 10 Return");
        let saved = saved_when(&desktop.home, "four wards", |saved| wards(saved).len() == 4);
        let mut planted = wards(&saved).to_vec();
        planted.sort_by_key(|ward| ward.y);
        let kinds = Vec::from_iter(planted.iter().map(|ward| format!("{:?}", ward.kind)));
        assert_eq!(
            kinds,
            ["Hedge", "WinterRose", "Yarrow", "Rosemary"],
            "{layout}"
        );
        window.close();
    }
}

#[test]
#[ignore = "needs Xvfb, xdotool, xset and an adapter"]
fn keys_meant_for_the_desktop_do_nothing_in_the_game() {
    let desktop = Desktop::new();
    let window = open_the_meadow(&desktop);
    let last_at = |what, cell: (u16, u16)| {
        let is_there = |saved: &Payload| wards(saved).iter().any(|it| (it.x, it.y) == cell);
        let saved = saved_when(&desktop.home, what, is_there);
        wards(&saved).len()
    };
    let (before, cell) = (window.picture(), Rect::centred(ON_4_5, Vec2::splat(60.0)));
    window.point_at(ON_4_5);
    window.until("the cursor", |image| {
        image.changed_share(&before, cell) > 0.0
    });
    window.press("Return super+c Down Return");
    assert_eq!(last_at("the second ward", (4, 6)), 2, "Super+C uproots");

    let _other = desktop.open_another("60x40+0+820");
    for has_focus in [true, false, true] {
        window.press("alt+Tab");
        window.until_focused(has_focus);
    }
    // As in a slow frame, these all reach the game at once.
    window.process.signal("STOP");
    window.press("Down Return alt+Tab");
    window.until_focused(false);
    window.process.signal("CONT");
    assert_eq!(last_at("the cursor where it was left", (4, 7)), 3);

    // A key goes down in the other window, and is still repeating when the game has the focus.
    desktop.tool("xset", "r on r rate 50 30");
    desktop.tool("xdotool", "keydown c");
    window.manage("windowactivate", "");
    window.until_focused(true);
    desktop.tool("xdotool", "sleep 1 keyup c");
    desktop.tool("xset", "r off");
    window.press("Down Return");
    assert_eq!(last_at("the last ward", (4, 8)), 4, "a held key uproots");
    window.close();
}

#[test]
#[ignore = "needs Xvfb, xdotool, D-Bus, AT-SPI and an adapter"]
fn a_double_click_opens_a_meadow_and_a_flick_lays_a_whole_hedge() {
    let desktop = Desktop::new();
    let mut payload = first_meadow_held(plain_garden());
    payload.lura_beat_progress.arrived = true;
    payload.tick_count = CONTENT.rules().lura.leans_for.0;
    desktop.home.import(&payload);
    let mut reader = ScreenReader::start(&desktop);
    let window = desktop.open_with(reader.attach(desktop.command_in_true_time()));
    window.press("g");
    reader.until_focused("Keep watch here");
    window.point_at(reader.middle_of("Keep watch here"));
    desktop.tool("xdotool", "click --repeat 2 --delay 60 1");

    // Along the sixth row, which is all open ground.
    window.press("4");
    window.point_at(ON_4_5);
    desktop.tool("xdotool", "mousedown 1 mousemove_relative 190 0 mouseup 1");
    let saved = saved_when(&desktop.home, "the hedge", |saved| {
        wards(saved).iter().any(|ward| ward.x == 8)
    });
    let cells = Vec::from_iter(wards(&saved).iter().map(|ward| (ward.x, ward.y)));
    assert_eq!(cells, [4, 5, 6, 7, 8].map(|x| (x, 5)));
    window.close();
}

#[test]
#[ignore = "needs Xvfb, xdotool, D-Bus, AT-SPI and an adapter"]
fn the_full_screen_setting_follows_the_window() {
    let desktop = Desktop::new();
    let mut payload = plain_garden();
    payload.settings.fullscreen = true;
    desktop.home.import(&payload);
    let mut reader = ScreenReader::start(&desktop);
    let window = desktop.open_with(reader.attach(desktop.command_in_true_time()));
    let until_both_are = |on: bool| {
        window.until("the window follow", |it| (it.size == SCREEN_PX) == on);
        saved_when(&desktop.home, "the setting follow", |saved| {
            saved.settings.fullscreen == on
        });
    };
    until_both_are(true);
    reader.open_settings(&window, "Picture");
    // After each change from outside, one press of the switch undoes it.
    window.set_state("fullscreen", false);
    until_both_are(false);
    reader.tab_to(&window, "Full");
    for on in [true, false] {
        window.press("Return");
        until_both_are(on);
    }
    window.set_state("fullscreen", true);
    until_both_are(true);
    window.press("Return");
    until_both_are(false);
    window.close();
}

#[test]
#[ignore = "needs Xvfb, xdotool, xprop and an adapter"]
fn a_first_window_and_the_studio_fit_beside_a_small_screens_panel() {
    let (screen_px, panel_px) = (UVec2::new(1366, 768), 48);
    let desktop = Desktop::with_screen(screen_px);
    let _panel = desktop.open_panel(panel_px);
    desktop.home.import(&plain_garden());
    desktop.home.run("unpack art").ok();
    let work_area_px = (screen_px - UVec2::Y * panel_px).as_ivec2();
    for (arguments, scale) in [("", "1"), ("studio art", "1"), ("studio art", "1.5")] {
        let mut command = desktop.command_in_true_time();
        command.args(arguments.split_whitespace());
        command.env("WINIT_X11_SCALE_FACTOR", scale);
        let window = desktop.open_with(command);
        let (corner, size) = window.bounds_px();
        let fits =
            corner.min_element() >= 0 && (corner + size.as_ivec2()).cmple(work_area_px).all();
        assert!(fits && size.y > 600, "{arguments}: {size} at {corner}");
        window.close();
    }
}
