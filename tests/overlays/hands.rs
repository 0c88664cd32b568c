//! Held keys, modifiers, double clicks, quick drags and other keyboard layouts.

use egui::{Event, Key, Modifiers, PointerButton, Pos2, pos2};
use egui_kittest::kittest::Queryable;
use last_garden_protocol::{
    Beat, KeyAction, KeyName,
    watch::{Cell, NightView, Speed, WardKind, WatchCommand},
};
use last_garden_runtime::Session;
use last_garden_ui::Opening;

use super::{Game, after_minutes, choose, focus, game, new_garden, open, press, shows};
use crate::support::{BOOK, CONTENT, first_meadow_held};

fn night(game: &Game) -> NightView {
    game.state().session.snapshot().watch.night.unwrap()
}

/// The second, which is open ground and offers every ward.
fn on_the_meadow() -> Game {
    let mut session = Session::restore(&BOOK, &first_meadow_held(new_garden().payload())).unwrap();
    let meadow = CONTENT.rules().watch.meadows[1].id.clone();
    session.apply(&WatchCommand::Start(meadow).into()).unwrap();
    game(session)
}

fn middle_of(game: &Game, cell: Cell) -> Pos2 {
    let grid = game.state().asked.meadow.unwrap().grid_px;
    let side = (grid.max.x - grid.min.x) / f32::from(night(game).meadow.terrain.width());
    let centre = cell.centre();
    pos2(grid.min.x + side * centre.x, grid.min.y + side * centre.y)
}

fn with_lura_at_the_gate() -> Game {
    let mut payload = new_garden().payload();
    let fragments = CONTENT.rules().fragments().take(14);
    payload.harvested_fragment_ids = fragments.map(ToString::to_string).collect();
    game(Session::restore(&BOOK, &payload).unwrap())
}

fn plants(game: &Game) -> Vec<(u8, u8)> {
    let snapshot = game.state().session.snapshot();
    let plots = snapshot.plants().map(|(plot, _)| plot);
    plots.map(|it| (it.row(), it.column())).collect()
}

/// Presses a key, and lets it repeat.
fn hold(game: &mut Game, key: Key, repeats: usize) {
    for _ in 0..=repeats {
        game.key_down(key);
        game.run_steps(4);
    }
    game.key_up(key);
    game.run_steps(2);
}

/// One pass with all these events, this long after the last.
fn pass(game: &mut Game, after_seconds: f64, events: impl IntoIterator<Item = Event>) {
    let time = game.ctx.input(|input| input.time) + after_seconds;
    game.input_mut().time = Some(time);
    game.input_mut().events.extend(events);
    game.step();
    game.input_mut().time = None;
}

fn button(pos: Pos2, pressed: bool) -> Event {
    Event::PointerButton {
        pos,
        button: PointerButton::Primary,
        pressed,
        modifiers: Modifiers::NONE,
    }
}

/// A click that takes a tenth of a second, followed by this many passes.
fn click(game: &mut Game, at: Pos2, passes: usize) {
    pass(game, 0.05, [Event::PointerMoved(at), button(at, true)]);
    pass(game, 0.05, [button(at, false)]);
    (0..passes).for_each(|_| pass(game, 0.01, []));
}

/// Through all these points between one frame and the next.
pub(super) fn drag(game: &mut Game, from: Pos2, through: &[Pos2]) {
    pass(game, 0.02, [Event::PointerMoved(from)]);
    pass(game, 0.02, [button(from, true)]);
    pass(
        game,
        0.02,
        through.iter().map(|at| Event::PointerMoved(*at)),
    );
    pass(game, 0.02, [button(*through.last().unwrap(), false)]);
    game.run_steps(4);
}

/// As egui-winit reports a key that has `key` on it and is at `position` on a US keyboard.
fn type_key(game: &mut Game, key: Key, position: Key, modifiers: Modifiers, text: &str) {
    let event = |pressed| Event::Key {
        key,
        physical_key: Some(position),
        pressed,
        repeat: false,
        modifiers,
    };
    pass(game, 0.1, [event(true), Event::Text(text.into())]);
    pass(game, 0.1, [event(false)]);
    game.run_steps(4);
}

#[test]
fn a_held_key_moves_the_focus_and_does_nothing_else() {
    for key in [Key::Space, Key::Enter] {
        let [mut held, mut pressed] = [(); 2].map(|()| with_lura_at_the_gate());
        press(&mut held, Key::G);
        hold(&mut held, key, 20);
        press(&mut pressed, Key::G);
        press(&mut pressed, key);
        assert_eq!(focus(&held), focus(&pressed));
        assert_eq!(held.state().session.snapshot().lura.heard, []);
    }

    let mut game = on_the_meadow();
    hold(&mut game, Key::Space, 1);
    assert!(night(&game).is_running());
    hold(&mut game, Key::Space, 1);
    assert!(night(&game).paused);
    hold(&mut game, Key::ArrowDown, 2);
    let cursor = game.state().asked.meadow.unwrap().cursor;
    assert_eq!(cursor, Some(Cell::new(12, 10)));
}

#[test]
fn a_key_is_let_go_even_if_shift_is_let_go_first() {
    let mut game = on_the_meadow();
    for _ in 0..2 {
        for (key, pressed) in [(Key::Plus, true), (Key::Equals, false)] {
            game.event(Event::Key {
                key,
                physical_key: Some(Key::Equals),
                pressed,
                repeat: false,
                modifiers: Modifiers::NONE,
            });
        }
        game.run_steps(3);
    }
    assert_eq!(night(&game).speed.times(), 4);
}

#[test]
fn a_key_with_a_modifier_is_not_a_plain_key() {
    let mut game = game(after_minutes(12));
    for modifiers in [Modifiers::CTRL, Modifiers::ALT, Modifiers::MAC_CMD] {
        for key in [Key::Tab, Key::ArrowDown, Key::Enter, Key::Space, Key::J] {
            let before = (focus(&game), plants(&game));
            game.key_press_modifiers(modifiers, key);
            game.run_steps(4);
            assert_eq!((focus(&game), plants(&game)), before, "{key:?}");
            assert_eq!(game.state().asked.focus, None, "{key:?}");
        }
    }

    // Alt is let go first, and Tab repeats by itself.
    game.key_down_modifiers(Modifiers::ALT, Key::Tab);
    hold(&mut game, Key::Tab, 1);
    assert!(focus(&game).0.starts_with("Row 1, column 1"));
}

#[test]
fn the_search_field_keeps_its_shortcuts_and_repeats() {
    let mut game = game(after_minutes(12));
    open(&mut game, Opening::Journal);
    let field = egui::accesskit::Role::TextInput;
    game.get_by_role(field).focus();
    game.run_steps(2);
    game.get_by_role(field).type_text("trout funeral");
    hold(&mut game, Key::Backspace, 3);
    assert_eq!(game.get_by_role(field).value().unwrap(), "trout fun");
    game.key_press_modifiers(Modifiers::COMMAND, Key::A);
    press(&mut game, Key::Backspace);
    assert_eq!(game.get_by_role(field).value().unwrap(), "");
}

#[test]
fn the_second_half_of_a_double_click_stays_off_the_next_screen() {
    for passes in [0, 4] {
        let mut game = game(after_minutes(4));
        open(&mut game, Opening::Meadows);
        let at = game.get_by_label("Keep watch here").rect().center();
        click(&mut game, at, passes);
        click(&mut game, at, passes);
        game.run_steps(4);
        assert_eq!(night(&game).wards, []);
        click(&mut game, at, 4);
        assert_eq!(night(&game).wards.len(), 1, "a later click counts");
    }

    let mut game = game(new_garden());
    click(&mut game, pos2(228.0, 328.0), 4);
    click(&mut game, pos2(228.0, 328.0), 4);
    assert!(shows(&game, "Cancel"), "the picker stays open");
}

#[test]
fn quick_clicks_on_the_same_button_turn_page_after_page() {
    let mut game = with_lura_at_the_gate();
    // To the last page but one of her second scene. Neither of those two asks for an answer.
    for pages in [6, 5] {
        press(&mut game, Key::G);
        (0..pages).for_each(|_| press(&mut game, Key::Enter));
    }
    let at = game.get_by_label("Go on").rect().center();
    (0..2).for_each(|_| click(&mut game, at, 4));
    let heard = game.state().session.snapshot().lura.heard;
    assert_eq!(heard, [Beat::Arrival, Beat::Mid]);
}

#[test]
fn a_double_click_on_an_answer_does_not_answer_the_next_question() {
    let [mut once, mut twice] = [(); 2].map(|()| with_lura_at_the_gate());
    for (game, clicks) in [(&mut once, 1), (&mut twice, 2)] {
        for key in [Key::G, Key::Enter, Key::Enter] {
            press(game, key);
        }
        let answer = game.get_by(|node| node.is_focused()).rect();
        let at = answer.left_center() + egui::vec2(20.0, 0.0);
        (0..clicks).for_each(|_| click(game, at, 4));
        game.run_steps(4);
    }
    assert_eq!(focus(&twice), focus(&once));
}

#[test]
fn a_quick_drag_counts_every_cell_that_it_crosses() {
    let mut meadow = on_the_meadow();
    press(&mut meadow, Key::Num4);
    let [from, turn, to] =
        [(1, 8), (5, 8), (5, 9)].map(|(x, y)| middle_of(&meadow, Cell::new(x, y)));
    drag(&mut meadow, from, &[turn, to]);
    let mut cells = Vec::from_iter(night(&meadow).wards.iter().map(|it| (it.cell.x, it.cell.y)));
    cells.sort_unstable();
    assert_eq!(cells, [(1, 8), (2, 8), (3, 8), (4, 8), (5, 8), (5, 9)]);

    // A click that slips over a cell's edge is still a click.
    let [left, right] = [8, 9].map(|x| middle_of(&meadow, Cell::new(x, 8)));
    let edge = left.lerp(right, 0.5);
    drag(&mut meadow, edge - egui::Vec2::X, &[edge + egui::Vec2::X]);
    assert_eq!(night(&meadow).wards.len(), 7);

    let mut bed = game(new_garden());
    let corner = [pos2(408.0, 148.0), pos2(408.0, 268.0)];
    drag(&mut bed, pos2(228.0, 148.0), &corner);
    let sown = [(0, 0), (0, 1), (0, 2), (0, 3), (1, 3), (2, 1), (2, 3)];
    assert_eq!(plants(&bed), sown);
}

#[test]
fn the_number_row_goes_by_position_and_its_signs_still_work() {
    let (plain, shift) = (Modifiers::NONE, Modifiers::SHIFT);
    let in_hand = |game: &Game| night(game).preview.unwrap().planting.kind;
    let mut game = on_the_meadow();
    press(&mut game, Key::ArrowDown);
    // French.
    type_key(&mut game, Key::Quote, Key::Num4, plain, "'");
    assert_eq!(in_hand(&game), WardKind::Hedge);
    // Czech.
    type_key(&mut game, Key::Plus, Key::Num1, plain, "+");
    assert_eq!(in_hand(&game), WardKind::Rosemary);
    assert_eq!(night(&game).speed, Speed::ALL[0]);
    assert!(shows(&game, "= and − set the speed"));
    // Swiss, and then French again.
    type_key(&mut game, Key::Plus, Key::Num1, shift, "+");
    assert_eq!(night(&game).speed, Speed::ALL[1]);
    type_key(&mut game, Key::Minus, Key::Num6, plain, "-");
    assert_eq!(night(&game).speed, Speed::ALL[0]);

    // The first release stored the sign on the key.
    let keys = &mut game.state_mut().settings.keys;
    keys.insert(KeyAction::Mute, KeyName("Quote".into()));
    type_key(&mut game, Key::Quote, Key::Num4, plain, "'");
    assert!(game.state().settings.muted);
}

#[test]
fn a_chosen_key_is_named_by_the_layouts_own_letter() {
    let plain = Modifiers::NONE;
    let mut game = game(after_minutes(1));
    open(&mut game, Opening::Settings);
    choose(&mut game, "Keys");
    choose(&mut game, "Mute");
    type_key(&mut game, Key::Quote, Key::Quote, plain, "ù");
    assert!(shows(&game, "Mute, Ù"));
    // A swap takes the letter along.
    choose(&mut game, "Mute");
    type_key(&mut game, Key::Quote, Key::Num4, plain, "'");
    assert!(shows(&game, "Mute, 4") && shows(&game, "ward, Ù"));
    press(&mut game, Key::Escape);
    type_key(&mut game, Key::Quote, Key::Quote, plain, "ù");
    assert!(!game.state().settings.muted);
    type_key(&mut game, Key::Quote, Key::Num4, plain, "'");
    assert!(game.state().settings.muted);
}
