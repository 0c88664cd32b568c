//! The workbench joined to its render thread: placing, inputs, an artist's own shaders and clips.

use std::{fs, sync::mpsc};

use egui::{Event, Key, Modifiers, PointerButton, Pos2, accesskit::Role, vec2};
use egui_kittest::kittest::Queryable;
use glam::UVec2;
use last_garden_loader::{EditedFiles, Watcher};
use last_garden_studio::{News, Print, RenderThread};

use super::controls::{Studio, nudge, studio};
use crate::support::{Home, eventually, original};

const SQUARE: &str = "assets/scenery/square.yaml";
const SQUARE_TEXT: &str = "# Mine.\r\nshown: always\r\nat: [1400, 150]  # in the sky\r\ndepth: 1000\r\neffect: dye\r\ndraw: [{box: [-60, -60, 120, 120]}]\r\n";
const DYE: &str = "shaders/effects/dye.wgsl";
const DYE_TEXT: &str = "const RED = 1.0; // @slider 0..1
fn effect(at: vec2f) -> vec4f { return vec4f(RED, 0.0, 0.0, 1.0) * painted(at).a; }";

/// What the window does, with no window.
struct Rig {
    home: Home,
    studio: Studio,
    thread: RenderThread,
    news: mpsc::Receiver<News>,
    print: Print,
}

impl Rig {
    /// Paused, on the full bed with a red square in the sky.
    fn new() -> Self {
        let home = Home::new();
        home.write(SQUARE, SQUARE_TEXT);
        home.write(DYE, DYE_TEXT);
        let watcher = Watcher::new(&home.path("")).unwrap();
        let files = EditedFiles::open(last_garden::built_in_files(), &[home.path("")]).unwrap();
        let (tell, news) = mpsc::channel();
        let thread = RenderThread::spawn(watcher, files, move |it| drop(tell.send(it.unwrap())));
        let mut rig = Self {
            studio: studio(&home),
            thread: thread.unwrap(),
            print: Print::default(),
            home,
            news,
        };
        rig.press("Pause");
        rig.until("the square", |rig| {
            rig.colour(1400, 150) == Some([255, 0, 0])
        });
        rig
    }

    fn until(&mut self, what: &str, holds: impl Fn(&Self) -> bool) {
        eventually(what, || {
            for news in self.news.try_iter() {
                if let News::Print(print) = &news {
                    (self.print.size_px, self.print.pixels) = (print.size_px, print.pixels.clone());
                    self.print.pinned.clone_from(&print.pinned);
                }
                self.studio
                    .state_mut()
                    .workbench
                    .as_mut()
                    .unwrap()
                    .hear(news);
            }
            self.studio.run_steps(2);
            if let Some(order) = self.studio.state().order.clone() {
                self.thread.order(order).unwrap();
            }
            holds(self).then_some(())
        });
    }

    fn until_said(&mut self, words: &str) {
        self.until(words, |rig| {
            rig.studio
                .query_all_by_label_contains(words)
                .next()
                .is_some()
        });
    }

    fn press(&mut self, label: &str) {
        self.studio.run_steps(2);
        self.studio
            .get_all_by_label(label)
            .next()
            .unwrap()
            .click_accesskit();
        self.studio.run_steps(2);
    }

    fn px_of(&self, x: u32, y: u32) -> UVec2 {
        UVec2::new(x, y) * self.print.size_px.x / 1600
    }

    /// At a place on the sheet.
    fn colour(&self, x: u32, y: u32) -> Option<[u8; 3]> {
        self.colour_in(&self.print.pixels, x, y)
    }

    fn colour_in(&self, pixels: &[u8], x: u32, y: u32) -> Option<[u8; 3]> {
        let px = self.px_of(x, y);
        pixels
            .get(4 * (px.y * self.print.size_px.x + px.x) as usize..)?
            .first_chunk()
            .copied()
    }

    fn on_screen(&self, x: u32, y: u32) -> Pos2 {
        let from_middle = self.px_of(x, y).as_vec2() - self.print.size_px.as_vec2() / 2.0;
        self.studio.get_by_label("The picture").rect().center() + vec2(from_middle.x, from_middle.y)
    }

    /// Presses at one place on the sheet and lets go at another, which may be the same.
    fn drag(&mut self, from: [u32; 2], to: [u32; 2]) {
        let [from, to] = [from, to].map(|[x, y]| self.on_screen(x, y));
        let button = |pos, pressed| Event::PointerButton {
            pos,
            button: PointerButton::Primary,
            pressed,
            modifiers: Modifiers::NONE,
        };
        for event in [
            Event::PointerMoved(from),
            button(from, true),
            Event::PointerMoved(to),
            button(to, false),
        ] {
            self.studio.event(event);
            self.studio.step();
        }
        self.studio.run_steps(2);
    }

    fn text(&self, path: &str) -> String {
        fs::read_to_string(self.home.path(path)).unwrap()
    }

    fn undo(&mut self) {
        self.studio.key_press_modifiers(Modifiers::COMMAND, Key::Z);
        self.studio.run_steps(2);
    }
}

/// The `at` of a piece's file, and all the rest of it.
fn split(text: &str) -> ([f32; 2], String) {
    let text = format!("\n{text}");
    let (before, rest) = text.split_once("\nat: [").unwrap();
    let (at, after) = rest.split_once(']').unwrap();
    let (x, y) = at.split_once(", ").unwrap();
    (
        [x, y].map(|it| it.parse().unwrap()),
        format!("{before}{after}"),
    )
}

#[test]
#[ignore = "needs an adapter"]
fn a_piece_is_named_dragged_written_back_and_put_back() {
    let mut rig = Rig::new();
    rig.drag([1400, 150], [1400, 150]);
    rig.until_said(SQUARE);
    rig.drag([1420, 160], [1520, 210]);
    let ([x, y], rest) = split(&rig.text(SQUARE));
    assert!(
        (x - 1500.0).abs() <= 3.0 && (y - 200.0).abs() <= 3.0,
        "{x}, {y}"
    );
    assert_eq!(rest, split(SQUARE_TEXT).1);
    rig.until("it moved", |rig| rig.colour(1540, 240) == Some([255, 0, 0]));
    rig.undo();
    assert_eq!(rig.text(SQUARE), SQUARE_TEXT);
    rig.until("it back", |rig| rig.colour(1360, 190) == Some([255, 0, 0]));

    rig.drag([1420, 160], [1520, 210]);
    rig.home.write(SQUARE, rig.text(SQUARE) + "# Since.\r\n");
    rig.undo();
    assert_eq!(rig.text(SQUARE), format!("{SQUARE_TEXT}# Since.\r\n"));
}

#[test]
#[ignore = "needs an adapter"]
fn moving_a_built_in_piece_copies_just_its_file() {
    let (mut rig, shed) = (Rig::new(), "assets/scenery/mendings/shed.yaml");
    rig.drag([150, 480], [150, 480]);
    rig.until_said("shed.yaml, which a move copies");
    rig.drag([150, 480], [150, 380]);
    let ((was, built_in), (now, copied)) = (split(&original(shed)), split(&rig.text(shed)));
    assert!(
        now[0] == was[0] && (was[1] - now[1] - 100.0).abs() <= 3.0,
        "{now:?}"
    );
    assert_eq!(copied, built_in);
    rig.undo();
    assert!(!rig.home.path(shed).exists());
}

#[test]
#[ignore = "needs an adapter"]
fn an_effect_has_sliders_a_wipe_an_inspector_and_a_last_good_picture() {
    let mut rig = Rig::new();
    rig.press("Pin");
    rig.until("the pin", |rig| rig.print.pinned.is_some());
    nudge(&mut rig.studio, "RED");
    rig.until("less red", |rig| rig.colour(1400, 150) < Some([255, 0, 0]));
    assert_eq!(
        rig.colour_in(rig.print.pinned.as_ref().unwrap(), 1400, 150),
        Some([255, 0, 0])
    );
    rig.press("Unpin");

    let good = rig.colour(1400, 150);
    for (path, text, saying) in [
        (DYE, "fn (", "dye.wgsl:1:4"),
        (
            SQUARE,
            &SQUARE_TEXT.replace("dye", "die"),
            "there is no shaders/effects/die.wgsl",
        ),
    ] {
        let before = rig.text(path);
        rig.home.write(path, text);
        rig.until_said(saying);
        assert_eq!(rig.colour(1400, 150), good);
        rig.home.write(path, before);
    }

    rig.home.write(
        DYE,
        "fn effect(at: vec2f) -> vec4f { return vec4f(sqrt(-1.0 - at.x)); }",
    );
    rig.until("magenta", |rig| {
        rig.colour(1400, 150) == Some([255, 0, 255])
    });
    rig.drag([1400, 150], [1400, 150]);
    rig.until_said("NaN from effects/dye.wgsl");
}

#[test]
#[ignore = "needs an adapter"]
fn the_pointer_and_the_rest_are_set_in_the_studio() {
    let mut rig = Rig::new();
    let post = "fn post(px: vec2f) -> vec4f {
        let is_near = distance(sheet_from_window(px), game.pointer) < 30.0;
        return vec4f(f32(is_near), f32(game.plot + 1) / 255.0, game.remembered, 1.0);
    }";
    rig.home.write("shaders/post.wgsl", post);
    rig.until("nothing pointed at", |rig| {
        rig.colour(600, 200) == Some([0, 0, 255])
    });
    rig.studio.hover_at(rig.on_screen(600, 200));
    rig.until("the pointer", |rig| {
        rig.colour(600, 200) == Some([255, 0, 255])
    });
    rig.studio.hover_at(rig.on_screen(1090, 800));
    rig.until("the last plot", |rig| {
        rig.colour(600, 200) == Some([0, 16, 255])
    });

    rig.press("What shaders are told");
    rig.studio.run_steps(10);
    for name in ["game.plot", "game.remembered"] {
        rig.studio
            .get_by_role_and_label(Role::CheckBox, name)
            .click_accesskit();
        rig.studio.run_steps(2);
    }
    rig.until("both set", |rig| rig.colour(600, 200) == Some([0, 1, 0]));
}

#[test]
#[ignore = "needs an adapter"]
fn the_button_saves_a_clip_beside_any_earlier_one() {
    let mut rig = Rig::new();
    rig.home.write("clip-1.gif", "mine");
    rig.press("The clip's length");
    rig.press("1 s");
    rig.press("Save a clip");
    rig.until_said("clip-2.gif");
    assert_eq!(rig.text("clip-1.gif"), "mine");
    let clip = crate::making::read_gif(&rig.home.path("clip-2.gif"));
    let px = rig.px_of(1400, 150);
    let [red, green, _] = clip[0].0[(px.y * rig.print.size_px.x + px.x) as usize];
    assert!(
        clip.len() == 25 && red > 230 && green < 25,
        "{} {red} {green}",
        clip.len()
    );
}
