//! A first visit through AT-SPI alone. Each step waits until the last has been seen to work.

use super::{is_sown, saved_when};
use crate::support::{desktop::Desktop, screen_reader::ScreenReader};

#[test]
#[ignore = "needs Xvfb, xdotool, D-Bus, AT-SPI and an adapter"]
fn a_screen_reader_goes_from_begin_to_a_fragment_read() {
    let desktop = Desktop::new();
    let home = &desktop.home;
    let mut reader = ScreenReader::start(&desktop);
    let window = desktop.open_with(reader.attach(desktop.command()));

    reader.press("Begin");
    saved_when(home, "the new garden", |saved| is_sown(saved, 9));
    reader.press("Row 1, column 1: An empty plot");
    reader.press("Rosemary");
    saved_when(home, "the sowing", |saved| is_sown(saved, 0));

    // Long enough for the plant that a garden starts with.
    desktop.set_clock_ahead(25);
    reader.until_heard("said: ", "is ready");
    reader.press("Row 3, column 2: Rosemary, ready");
    let page = reader.until_heard("focus: Keep it", "");
    assert!(page.contains("Thirteen to the dozen"), "{page}");
    reader.press("Keep it");
    saved_when(home, "the fragment read", |saved| {
        saved.harvested_fragment_ids.len() == 1 && saved.unread_fragment_ids.is_empty()
    });
    window.close();
}
