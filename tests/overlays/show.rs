//! The Show, by pointer, by keyboard and by screen reader.

use egui::Key;
use last_garden_protocol::{ClassId, ClassView, Entry, PlotIndex, Prize};
use last_garden_scene::{Camera, Exhibitor, HitTest};

use super::{Game, choose, focus, game, press, shows, tab_to};
use crate::{
    rules::session_of,
    show::at_the_show,
    support::{BOOK, CONTENT},
};

fn class_in(game: &Game) -> std::sync::Arc<ClassView> {
    game.state().session.show().unwrap().class.unwrap()
}

fn placed(game: &Game) -> usize {
    let class = class_in(game);
    let is_own = |plot: &PlotIndex| class.own.uses[*plot] == Default::default();
    PlotIndex::all()
        .filter(is_own)
        .filter(|&plot| class.own.plots[plot].plant.is_some())
        .count()
}

/// At the first class, with its best entry.
fn at_the_first_class() -> (Game, Entry) {
    let mut game = game(session_of(&at_the_show()));
    let (season, id) = BOOK.classes().next().unwrap();
    press(&mut game, Key::H);
    choose(&mut game, &CONTENT.season(season).title);
    choose(
        &mut game,
        &CONTENT.classes(season).unwrap().words(id).unwrap().title,
    );
    (game, BOOK.prove(id).unwrap().best_entry)
}

fn click(game: &mut Game, plot: PlotIndex) {
    let middle = game.state().picture.plot_rect(plot).centre();
    super::click_at(game, middle);
}

#[test]
fn a_click_places_and_lifts_and_a_button_undoes() {
    let (mut game, _) = at_the_first_class();
    let plot = class_in(&game).placings[0].plot;
    click(&mut game, plot);
    assert_eq!(placed(&game), 1);
    click(&mut game, plot);
    assert_eq!(placed(&game), 0);
    choose(&mut game, "Undo");
    assert_eq!(placed(&game), 1);
    choose(&mut game, "Call the judge");
    assert!(shows(&game, "The judge will come once"));
    assert_eq!(game.state().session.snapshot().plants().count(), 0);
}

#[test]
fn the_keyboard_alone_wins_a_class_and_goes_on_to_the_next() {
    let (mut game, best) = at_the_first_class();
    let first = class_in(&game).id.clone();
    for (plot, species) in best
        .iter()
        .filter_map(|(plot, it)| Some((plot, it.as_ref()?)))
    {
        let kind = class_in(&game)
            .hand
            .iter()
            .position(|it| it.0 == *species)
            .unwrap();
        press(
            &mut game,
            [Key::Num1, Key::Num2, Key::Num3, Key::Num4][kind],
        );
        let to_the_corner = [Key::ArrowUp, Key::ArrowLeft].repeat(3);
        let onwards = [
            [Key::ArrowDown].repeat(plot.row().into()),
            [Key::ArrowRight].repeat(plot.column().into()),
        ];
        (to_the_corner.into_iter().chain(onwards.concat())).for_each(|key| press(&mut game, key));
        assert!(
            focus(&game).0.contains("If placed here"),
            "{:?}",
            focus(&game)
        );
        [Key::Enter, Key::U, Key::Enter]
            .into_iter()
            .for_each(|key| press(&mut game, key));
    }
    tab_to(&mut game, "Call the judge");
    press(&mut game, Key::Enter);
    assert_eq!(class_in(&game).verdict, Some(Prize::First));
    assert_eq!(focus(&game).0, "Next class");
    press(&mut game, Key::Enter);
    assert_ne!(class_in(&game).id, first);
    press(&mut game, Key::Escape);
    assert!(shows(&game, "First prize"));
    press(&mut game, Key::Escape);
    assert_eq!(game.state().asked.camera, Camera::Bed);
}

#[test]
fn mr_oakes_is_seen_only_after_the_judge() {
    let (mut game, _) = at_the_first_class();
    while let Some(next) = class_in(&game).placings.first() {
        assert!(!shows(&game, "Mr Oakes has") && !shows(&game, "See his entry"));
        choose(
            &mut game,
            &format!(
                "Row {}, column {}",
                next.plot.row() + 1,
                next.plot.column() + 1
            ),
        );
    }
    choose(&mut game, "Call the judge");
    assert!(shows(&game, "Mr Oakes: "));
    choose(&mut game, "See his entry");
    assert_eq!(game.state().asked.camera, Camera::Tray(Exhibitor::Rival));
}

#[test]
fn a_number_that_is_typed_sets_out_its_open_class() {
    let mut game = game(session_of(&at_the_show()));
    press(&mut game, Key::H);
    choose(&mut game, "Open class");
    tab_to(&mut game, "Number");
    (0..5).for_each(|_| press(&mut game, Key::End));
    (0..5).for_each(|_| press(&mut game, Key::Backspace));
    game.event(egui::Event::Text("No. 1,234h".into()));
    game.run_steps(3);
    choose(&mut game, "Champion");
    choose(&mut game, "Set it out");
    assert_eq!(class_in(&game).id, ClassId::from("open-1234-3"));
}
