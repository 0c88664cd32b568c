//! The overlays, found and pressed by their accessible names, over a real game.

mod access;
mod book;
mod cards;
mod companion;
mod hands;
mod languages;
mod notes;
mod pad;
mod planning;
mod prices;
mod pseudo;
mod seasons;
mod show;

use std::time::Duration;

use egui::{Key, Shape, accesskit::Role, epaint::TextShape, pos2, vec2};
use egui_kittest::{
    Harness,
    kittest::{AccessKitNode, NodeT, Queryable},
};
use glam::Vec2;
use last_garden_content::{Content, Files};
use last_garden_playtest::{Bot, FirstAnswers, Player};
use last_garden_protocol::{
    Beat, Command, Look, Notes, PlotIndex, Season, Settings, Stage, Ticks, WallTime,
    watch::WardKind,
};
use last_garden_runtime::Session;
use last_garden_scene::{FrameBuilder, HitTest, Rect, Target, View};
use last_garden_ui::{HostTask, Intent, Opening, OverlayOutput, Overlays};

use crate::{
    painting::builder,
    support::{BOOK, CONTENT},
};

#[derive(Debug, Default)]
struct Grid {
    is_turning: bool,
    /// What is picked outside the plots.
    backdrop: Option<Target>,
}

impl HitTest for Grid {
    fn plot_rect(&self, plot: PlotIndex) -> Rect {
        let corner =
            Vec2::new(200.0, 120.0) + 60.0 * Vec2::new(plot.column().into(), plot.row().into());
        Rect::new(corner, corner + 56.0)
    }

    fn pick(&self, at: Vec2) -> Option<Target> {
        PlotIndex::all()
            .find(|&plot| self.plot_rect(plot).contains(at))
            .map(Target::Plot)
            .or_else(|| self.backdrop.clone())
    }

    fn is_turning(&self) -> bool {
        self.is_turning
    }
}

struct Host {
    files: Files,
    content: &'static Content,
    session: Session,
    settings: Settings,
    save_failure: Option<&'static str>,
    overlays: Option<Overlays>,
    tasks: Vec<HostTask>,
    begun: bool,
    picture: Grid,
    /// The real picture, in place of the grid.
    painted: Option<FrameBuilder>,
    more_notes: fn(&mut Notes),
    asked: OverlayOutput,
}

impl Host {
    fn pass(&mut self, ctx: &egui::Context) {
        let Some(overlays) = &mut self.overlays else {
            // The faces arrive with the next pass.
            self.overlays = Some(Overlays::new(ctx, &self.files).unwrap());
            return;
        };
        let mut game = self.session.view();
        game.settings = self.settings.clone();
        game.begun = self.begun;
        (self.more_notes)(&mut game.notes);
        game.save_failure = self.save_failure.map(String::from);
        let picture = (self.painted.as_ref()).map_or(&self.picture as &dyn HitTest, |it| it);
        self.asked = overlays.run(ctx, self.content, &game, picture);
        if let Some(builder) = &mut self.painted {
            let size = ctx.content_rect().size();
            let mut view = View::of(&game, Vec2::new(size.x, size.y).as_uvec2(), Duration::ZERO);
            view.camera = self.asked.camera.clone();
            builder.finished_frame(&view);
        }
        (self.asked.arrangement.iter()).for_each(|it| self.session.arrange(it));
        for intent in std::mem::take(&mut self.asked.intents) {
            match intent {
                Intent::Play(command) => drop(self.session.apply(&command)),
                Intent::ChangeSettings(settings) => self.settings = settings,
                Intent::Errand(task) => self.tasks.push(task),
                Intent::Begin => self.begun = true,
                Intent::TurnPage => {}
            }
        }
    }
}

type Game = Harness<'static, Host>;

fn new_garden() -> Session {
    Session::start(&BOOK, WallTime::default())
}

fn after_minutes(minutes: u64) -> Session {
    let mut player = Player::new(CONTENT.rules(), new_garden(), FirstAnswers::new());
    Bot::Steady
        .play(&mut player, Duration::from_mins(minutes), 0)
        .for_each(drop);
    player.session().clone()
}

fn game_with(session: Session, settings: Settings, size: egui::Vec2) -> Game {
    let host = Host {
        files: last_garden::built_in_files(),
        content: &CONTENT,
        session,
        settings,
        save_failure: None,
        overlays: None,
        tasks: Vec::new(),
        begun: true,
        picture: Grid::default(),
        painted: None,
        more_notes: |_| {},
        asked: OverlayOutput::default(),
    };
    let mut game = Harness::builder()
        .with_size(size)
        .build_ui_state(|ui, host: &mut Host| host.pass(ui.ctx()), host);
    game.run_steps(4);
    game
}

fn game(session: Session) -> Game {
    game_with(session, Settings::default(), vec2(1280.0, 720.0))
}

/// Over the picture that the window has.
fn painted_game(session: Session, look: Look) -> Game {
    let settings = Settings {
        look,
        ..Settings::default()
    };
    let mut game = game_with(session, settings, vec2(1280.0, 720.0));
    game.state_mut().painted = Some(builder());
    game.run_steps(3);
    game
}

#[track_caller]
fn choose(game: &mut Game, name: &str) {
    let is_it = |node: &AccessKitNode| {
        matches!(node.role(), Role::Button | Role::CheckBox)
            && node.label().is_some_and(|label| label.starts_with(name))
    };
    let found = game.query_all_by(is_it).next();
    found
        .unwrap_or_else(|| panic!("no {name:?} in {game:?}"))
        .click_accesskit();
    game.run_steps(5);
}

fn click_at(game: &mut Game, at: Vec2) {
    game.hover_at(pos2(at.x, at.y));
    game.run_steps(3);
    game.drag_at(pos2(at.x, at.y));
    game.drop_at(pos2(at.x, at.y));
    game.run_steps(5);
}

/// Goes on with the words and fonts of `files`.
fn read_from(game: &mut Game, files: Files) {
    let host = game.state_mut();
    host.content = Box::leak(Box::new(Content::load(&files).unwrap()));
    (host.files, host.overlays) = (files, None);
    game.run_steps(5);
}

/// Each text that the last pass painted, with what it is clipped to.
fn painted_texts(game: &Game) -> Vec<(egui::Rect, &TextShape)> {
    let shapes = game.output().shapes.iter();
    let texts = shapes.filter_map(|clipped| {
        let Shape::Text(text) = &clipped.shape else {
            return None;
        };
        (!text.galley.text().trim().is_empty()).then_some((clipped.clip_rect, text))
    });
    texts.collect()
}

fn press(game: &mut Game, key: Key) {
    game.key_press(key);
    game.run_steps(5);
}

/// More Tab stops than any dialog has.
const MOST_STOPS: usize = 64;

/// Moves the focus by Tab until the control of this name has it.
#[track_caller]
fn tab_to(game: &mut Game, name: &str) {
    let has_it = (0..MOST_STOPS).any(|_| {
        press(game, Key::Tab);
        focus(game).0.starts_with(name)
    });
    assert!(has_it, "Tab never reaches {name:?} in {game:?}");
}

fn overlays(game: &mut Game) -> &mut Overlays {
    game.state_mut().overlays.as_mut().unwrap()
}

fn open(game: &mut Game, opening: Opening) {
    overlays(game).open(opening);
    game.run_steps(5);
}

/// The name and the description of the control that has the keyboard.
#[track_caller]
fn focus(game: &Game) -> (String, String) {
    let node = game.get_by(|node| node.is_focused()).accesskit_node();
    (
        node.label().unwrap_or_default(),
        node.description().unwrap_or_default(),
    )
}

fn shows(game: &Game, text: &str) -> bool {
    game.query_all_by_label_contains(text).next().is_some()
}

#[test]
fn a_screen_reader_can_sow_harvest_and_read() {
    let mut game = game(new_garden());
    assert!(
        !shows(&game, "Journal") && !shows(&game, "Tend"),
        "controls wait until they matter"
    );
    choose(&mut game, "Row 1, column 3: An empty plot.");
    assert!(!shows(&game, "Yarrow"));
    choose(&mut game, "Rosemary");
    choose(
        &mut game,
        "Row 1, column 3: Rosemary, a sprout, ready in about 2 minutes.",
    );
    assert!(shows(&game, "too small to make the plot rich"));
    choose(&mut game, "Close");

    game.state_mut().session.run(Ticks(100));
    game.run_steps(2);
    choose(&mut game, "Row 3, column 2: Rosemary, ready to harvest.");
    assert!(shows(&game, "Thirteen to the dozen"));
    choose(&mut game, "Keep it");
    assert!(shows(&game, "Journal") && shows(&game, "10 pigment"));
    assert_eq!(game.state().session.snapshot().unread().count(), 0);
}

#[test]
fn the_picker_previews_and_closes_on_a_click_outside() {
    let mut game = game(after_minutes(12));
    press(&mut game, Key::ArrowDown);
    press(&mut game, Key::C);
    press(&mut game, Key::Enter);
    press(&mut game, Key::ArrowRight);
    assert!(focus(&game).0.starts_with("Yarrow, 3 minutes"));
    assert!(shows(&game, "Gives the plant behind") && shows(&game, "shade ×"));
    game.drag_at(pos2(1000.0, 600.0));
    game.drop_at(pos2(1000.0, 600.0));
    game.run_steps(5);
    assert!(!shows(&game, "Cancel"));
    assert_eq!(game.state().session.snapshot().plants().count(), 15);
}

#[test]
fn lura_remembers_answers_and_a_broken_off_talk_leaves_no_trace() {
    let mut payload = new_garden().payload();
    payload.harvested_fragment_ids = CONTENT
        .rules()
        .fragments()
        .take(14)
        .map(ToString::to_string)
        .collect();
    let mut game = game(Session::restore(&BOOK, &payload).unwrap());
    choose(&mut game, "Go to the gate");
    choose(&mut game, "Good morning.");
    press(&mut game, Key::Escape);
    assert_eq!(game.state().session.snapshot().lura.answers, []);

    press(&mut game, Key::G);
    choose(&mut game, "Wipe your feet.");
    let arrival = CONTENT
        .season(Season::FIRST)
        .lura
        .scene(Beat::Arrival)
        .unwrap();
    for _ in 1..arrival.pages.len() {
        assert_eq!(game.state().session.snapshot().lura.heard, []);
        assert!(!shows(&game, "That’ll do nicely") && shows(&game, "Lura"));
        press(&mut game, Key::Enter);
    }
    assert_eq!(game.state().session.snapshot().lura.heard, [Beat::Arrival]);
    press(&mut game, Key::G);
    assert!(shows(&game, "I wiped my feet."));
}

#[test]
fn the_letter_tells_of_pressed_fragments_which_the_journal_searches_and_exports() {
    let mut session = new_garden();
    session.advance_to(WallTime { unix_ms: 3_600_000 });
    let mut game = game(session);
    assert!(
        shows(&game, "30 times") && shows(&game, "“One over”, “Before a witness” and “Alderman”")
    );
    choose(&mut game, "Fold it away");
    choose(&mut game, "Journal, 3 unread");
    assert_eq!(game.state().session.snapshot().unread().count(), 2);

    game.get_by_role(Role::TextInput).focus();
    game.run_steps(2);
    game.get_by_role(Role::TextInput).type_text("TROUT funeral");
    game.run_steps(4);
    assert!(shows(&game, "The cat, Alderman") && !shows(&game, "Before a witness"));
    choose(&mut game, "Export as Markdown");
    let [HostTask::ExportJournal { markdown }] = &game.state().tasks[..] else {
        panic!("no export")
    };
    assert!(
        markdown.contains("### One over\n\nThirteen to the dozen")
            && markdown.contains("### Letter 1"),
        "{markdown}"
    );
    assert!(
        !markdown.contains("Half fare"),
        "it holds only what has been recovered"
    );
}

#[test]
fn mendings_are_bought_and_a_remembered_layout_is_sown() {
    let mut payload = after_minutes(12).payload();
    payload.pigment = "1e9".into();
    let mut game = game(Session::restore(&BOOK, &payload).unwrap());
    choose(&mut game, "Mendings");
    choose(&mut game, "The potting table");
    choose(&mut game, "Mend it");
    let species = |game: &Game| {
        game.state()
            .session
            .snapshot()
            .plants()
            .map(|(_, plant)| plant.species.clone())
            .collect::<Vec<_>>()
    };
    game.state_mut().session.apply(&Command::Unpin).unwrap();
    let before = species(&game);
    choose(&mut game, "Layouts");
    choose(&mut game, "Remember the bed");
    press(&mut game, Key::Escape);
    press(&mut game, Key::C);
    game.state_mut().session.run(Ticks(1_500));
    choose(&mut game, "Layouts");
    choose(&mut game, "Sow this");
    assert_eq!(species(&game), before);
    assert!(
        game.state()
            .session
            .snapshot()
            .plants()
            .all(|(_, plant)| plant.stage == Stage::Sprout)
    );
}

#[test]
fn a_watch_is_kept_by_keyboard_alone() {
    let mut game = game(after_minutes(4));
    let night = |game: &Game| game.state().session.snapshot().watch.night.unwrap();
    press(&mut game, Key::G);
    press(&mut game, Key::Enter);
    let purse = night(&game).oil;
    press(&mut game, Key::ArrowLeft);
    press(&mut game, Key::Enter);
    assert!(shows(&game, "Only open ground can be planted") && night(&game).oil == purse);

    for key in [Key::ArrowRight, Key::Num2, Key::Enter] {
        press(&mut game, key);
    }
    assert_eq!(night(&game).wards[0].kind, WardKind::Yarrow);
    press(&mut game, Key::Enter);
    assert!(shows(&game, "slower for") && !shows(&game, "[[icon"));
    choose(&mut game, "Uproot it");
    assert_eq!(night(&game).oil, purse);

    press(&mut game, Key::Space);
    assert!(night(&game).is_running());
    press(&mut game, Key::Space);
    assert!(night(&game).paused && night(&game).wards.is_empty());
    choose(&mut game, "To the garden");
    assert!(shows(&game, "Row 1, column 1") && !night(&game).attended);
}

#[test]
fn settings_change_and_keys_swap() {
    let mut game = game(after_minutes(1));
    choose(&mut game, "Settings");
    game.get_by_role_and_label(Role::Slider, "Music").focus();
    game.run_steps(2);
    press(&mut game, Key::ArrowLeft);
    assert!((game.state().settings.music.get() - 0.65).abs() < 1e-9);
    choose(&mut game, "Keys");
    choose(&mut game, "Mute");
    press(&mut game, Key::J);
    press(&mut game, Key::Escape);
    press(&mut game, Key::J);
    press(&mut game, Key::M);
    assert!(game.state().settings.muted && shows(&game, "Herbarium"));
}

#[test]
fn failing_saves_are_announced_once_and_marked_until_they_work() {
    let mut game = game(new_garden());
    game.state_mut().save_failure = Some("the disk is full");
    game.run_steps(4);
    assert!(shows(&game, "the disk is full"));
    choose(&mut game, "Go on");
    assert!(!shows(&game, "the disk is full") && shows(&game, "Not being saved"));
    game.state_mut().save_failure = None;
    game.run_steps(2);
    assert!(!shows(&game, "Not being saved"));
}
