//! Choosing a language, and translating while the game runs.

use std::fs;

use crate::{
    languages::{JAPANESE_FONT, japanese, polish},
    support::{desktop::Desktop, eventually, screen_reader::ScreenReader},
};

#[test]
#[ignore = "needs Xvfb, xdotool, D-Bus, AT-SPI, a Japanese font and an adapter"]
fn the_systems_language_is_read_then_an_edit_then_the_one_chosen() {
    let desktop = Desktop::new();
    let home = &desktop.home;
    polish(home, "polski");
    japanese(home, "my garden/κήπος/packs/nihongo", Some(JAPANESE_FONT));
    let mut reader = ScreenReader::start(&desktop);
    let mut game = reader.attach(desktop.command());
    game.env("LANGUAGE", "pl_PL").args(["--files", "polski"]);
    let window = desktop.open_with(game);

    reader.press("Zacznij");
    reader.focus("Ustawienia");
    home.write("polski/content/words/pl/interface.yaml", "language: Język");
    reader.open_settings(&window, "Język");
    reader.press("日本語");
    reader.focus("Language");
    let setting = fs::read_to_string(home.data_dir().join("computer.json")).unwrap();
    assert!(setting.contains(r#""language":"ja""#), "{setting}");
    eventually("the title in Japanese", || {
        let windows = String::from_utf8(desktop.tool("wmctrl", "-l")).unwrap();
        windows.contains("最後の庭").then_some(())
    });
    window.close();
}
