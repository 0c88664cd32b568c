//! A price beside a holding that rounds to the same text.

use egui::pos2;
use last_garden_runtime::Session;
use last_garden_scenarios::Scene;
use last_garden_scene::Target;
use last_garden_ui::Opening;

use super::{choose, game, new_garden, open, shows};
use crate::support::BOOK;

#[test]
fn what_is_lacking_is_shown_where_rounding_hides_it() {
    for (pigment, in_the_list, at_the_pointer) in [
        (
            "11960",
            "12.0K, 40 short",
            "12.0K pigment. You need 40 more pigment.",
        ),
        (
            "11999.8",
            "12.0K, 1 short",
            "12.0K pigment. You need 1 more pigment.",
        ),
        ("11000", "12.0K", "12.0K pigment."),
    ] {
        let mut payload = new_garden().payload();
        payload.pigment = pigment.into();
        let mut game = game(Session::restore(&BOOK, &payload).unwrap());
        let is_hidden = pigment != "11000";
        game.state_mut().picture.backdrop = Some(Target::Mending("bench".into()));
        game.hover_at(pos2(900.0, 300.0));
        game.run_steps(4);
        assert!(shows(&game, at_the_pointer), "{game:?}");
        assert_eq!(shows(&game, "You need"), is_hidden);

        open(&mut game, Opening::Mendings);
        choose(&mut game, "Show 8 more");
        assert_eq!(shows(&game, " short"), is_hidden);
        choose(&mut game, &format!("The bench, {in_the_list}"));
        assert!(shows(&game, "You need"));
    }
}

#[test]
fn so_it_is_where_the_amounts_are_spelt_out() {
    let depth = Scene::Garden(5.try_into().unwrap());
    let mut payload = depth.garden(&BOOK, Some(0)).unwrap().payload();
    payload.pigment = "1.46e18".into();
    let mut game = game(Session::restore(&BOOK, &payload).unwrap());
    open(&mut game, Opening::Mendings);
    let row = "1.5\u{a0}quintillion, 40.0\u{a0}quadrillion short";
    assert!(shows(&game, row), "{game:?}");
}
