//! The small window.

use egui::Key;
use last_garden_protocol::Ticks;
use last_garden_scene::Camera;
use last_garden_ui::Opening;

use super::{choose, game, new_garden, open, press, shows};

#[test]
fn it_is_tended_there_and_opens_no_page() {
    let mut game = game(new_garden());
    open(&mut game, Opening::Companion);
    choose(&mut game, "Row 1, column 1: An empty plot");
    game.state_mut().session.run(Ticks(100));
    game.run_steps(2);
    assert!(!shows(&game, "A memory is back"));
    choose(&mut game, "Row 3, column 2: Rosemary, ready");
    [Key::J, Key::B, Key::L]
        .into_iter()
        .for_each(|key| press(&mut game, key));
    let snapshot = game.state().session.snapshot();
    assert!(snapshot.reveal.is_some() && snapshot.plants().count() == 1);
    assert!(shows(&game, "A memory is back") && !shows(&game, "Thirteen to the dozen"));
    assert_eq!(game.state().asked.camera, Camera::CloseOnBed);
}
