//! What a player with no command line is told in the window, and can do about it.

use std::{fs, os::unix::fs::symlink};

use super::{
    swaps::{carry, saved},
    trials::*,
};
use crate::support::{desktop::Desktop, eventually, screen_reader::ScreenReader};

#[test]
#[ignore = "needs Xvfb, xdotool, D-Bus, AT-SPI and an adapter"]
fn another_garden_is_told_of_on_opening_and_in_play_and_can_be_chosen() {
    let desktop = Desktop::new();
    let home = &desktop.home;
    home.import(&numbered(5));
    carry(COPY, &saved([70]), home);
    let mut reader = ScreenReader::start(&desktop);
    let window = desktop.open_with(reader.attach(desktop.command()));
    reader.until_heard("focus: ", "The other garden has come further");
    reader.press("Go on");
    reader.until_focused("Row 1");

    reader.open_settings(&window, "Your garden");
    reader.press("Earlier gardens");
    reader.until_focused("Cancel");
    // The other garden was saved at the epoch.
    reader.press(
        &jiff::Timestamp::UNIX_EPOCH
            .to_zoned_datetime(jiff::tz::TimeZone::system())
            .strftime("%-d %B %Y, %H:%M, the other garden")
            .to_string(),
    );
    reader.press("Go back to it");
    eventually("the other garden", || {
        home.saved().filter(|it| number_of(it) == 70)
    });

    let other = saved([9]);
    fs::rename(
        other.data_dir().join(DATABASE),
        home.data_dir().join(DATABASE),
    )
    .unwrap();
    window.press("m");
    reader.until_heard("focus: ", "at least as far as the other");
    window.close();
    assert!(numbers_in_history(home).contains(&9));
}

#[test]
#[ignore = "needs Xvfb, xdotool, D-Bus, AT-SPI and an adapter"]
fn an_unplugged_drive_is_told_of() {
    let desktop = Desktop::new();
    symlink(desktop.home.path("drive"), desktop.home.path("my garden")).unwrap();
    let mut reader = ScreenReader::start(&desktop);
    let window = desktop.open_with(reader.attach(desktop.command()));
    reader.until_heard("focus: ", "connect the drive");
    window.close();
}
