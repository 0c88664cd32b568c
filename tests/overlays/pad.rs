//! The game played with a gamepad and nothing else, at a handheld's size.

use std::time::Duration;

use egui::{Event, vec2};
use egui_kittest::kittest::{NodeT, Queryable};
use last_garden_protocol::{PlotIndex, Prize, Settings, Ticks, watch::Phase};
use last_garden_runtime::Session;
use last_garden_ui::{Gamepad, PadButton, PadButton::*, PadEvent};
use serde_json::{Value, json};

use super::{Game, MOST_STOPS, game_with, new_garden, shows};
use crate::{
    rules::{play_from, session_of, start_of},
    show::at_the_show,
    support::{BOOK, CONTENT},
};

struct Hands {
    game: Game,
    pad: Gamepad,
}

impl Hands {
    fn on(session: Session) -> Self {
        let mut hands = Self {
            game: game_with(session, Settings::default(), vec2(1280.0, 800.0)),
            pad: Gamepad::default(),
        };
        hands.read_what_waits();
        hands
    }

    fn feel(&mut self, event: PadEvent) {
        (self.pad.take(event, Duration::ZERO).into_iter()).for_each(|it| self.game.event(it));
        self.game.run_steps(4);
    }

    fn press(&mut self, button: PadButton) {
        self.feel(PadEvent::Pressed(button));
        self.feel(PadEvent::Released(button));
    }

    fn focused(&self) -> String {
        let node = self.game.query_by(|node| node.is_focused());
        (node.and_then(|node| node.accesskit_node().label())).unwrap_or_default()
    }

    #[track_caller]
    fn go_to(&mut self, name: &str) {
        for _ in 0..MOST_STOPS {
            if self.focused().starts_with(name) {
                return;
            }
            self.press(RightShoulder);
        }
        panic!(
            "the shoulder button never reaches {name:?} in {:?}",
            self.game
        );
    }

    #[track_caller]
    fn choose(&mut self, name: &str) {
        self.go_to(name);
        self.press(South);
    }

    /// In the bed, the tray or the plan of the diggings.
    #[track_caller]
    fn touch(&mut self, index: u8) {
        self.go_to("Row ");
        for _ in 0..2 * PlotIndex::SIDE {
            let name = self.focused().into_bytes();
            let [row, column] =
                [name["Row ".len()], name["Row 1, column ".len()]].map(|it| it - b'1');
            match (row.cmp(&(index / 4)), column.cmp(&(index % 4))) {
                (std::cmp::Ordering::Less, _) => self.press(Down),
                (std::cmp::Ordering::Greater, _) => self.press(Up),
                (_, std::cmp::Ordering::Less) => self.press(Right),
                (_, std::cmp::Ordering::Greater) => self.press(Left),
                _ => return self.press(South),
            }
        }
        panic!("plot {index} is never reached");
    }

    #[track_caller]
    fn sow(&mut self, plots: &[u8], species: &str) {
        for &plot in plots {
            self.touch(plot);
            self.choose(&format!(
                "{}, ",
                CONTENT.species(&species.into()).unwrap().name
            ));
        }
    }

    fn read_what_waits(&mut self) {
        for _ in 0..MOST_STOPS {
            let snapshot = self.game.state().session.snapshot();
            if snapshot.reveal.is_none() && snapshot.letter.is_none() {
                break;
            }
            self.press(South);
        }
    }

    /// Waits for all to ripen, and harvests it.
    fn crop(&mut self) {
        self.game.state_mut().session.run(Ticks(950));
        self.game.run_steps(2);
        self.press(West);
        self.read_what_waits();
    }

    fn shown(&self, key: &str) -> Value {
        play_from(&self.game.state().session.payload(), "show")[0][key].clone()
    }

    fn has_told_of(&self, season: u8) -> bool {
        self.shown("fragments")
            .to_string()
            .contains(&format!("season{season}."))
    }
}

fn in_season(season: u8) -> Hands {
    let mut payload = start_of(season);
    payload.reveal_queue.clear();
    Hands::on(session_of(&payload))
}

#[test]
fn soil_is_begun_sown_harvested_and_read() {
    let mut hands = Hands::on(new_garden());
    hands.game.state_mut().begun = false;
    hands.game.run_steps(4);
    hands.choose("Begin");
    hands.sow(&[0], "rosemary");
    hands.game.state_mut().session.run(Ticks(600));
    hands.touch(9);
    hands.read_what_waits();
    assert!(hands.has_told_of(1) && hands.shown("unread") == 0);
    hands.press(Select);
    assert!(shows(&hands.game, "Thirteen to the dozen"));
    hands.press(East);
    hands.touch(0);
    assert_eq!(hands.shown("pigment"), "20");
}

#[test]
fn roots_gives_a_cross() {
    let mut hands = in_season(2);
    hands.sow(&[12], "foxglove");
    hands.crop();
    hands.sow(&[0], "rosemary");
    hands.sow(&[2], "yarrow");
    hands.game.state_mut().session.run(Ticks(1300));
    assert!(hands.has_told_of(2) && hands.shown("plots")[1]["plant"] == "thyme");
}

#[test]
fn canopy_puts_on_a_ring() {
    let mut hands = in_season(3);
    hands.sow(&[5], "crab-apple");
    hands.sow(&[1, 4, 6], "honeysuckle");
    hands.crop();
    assert!(hands.has_told_of(3) && hands.shown("rings")["crab-apple"] == 1);
}

#[test]
fn storm_shelters_a_daisy() {
    let mut hands = in_season(4);
    hands.sow(&[4], "teasel");
    hands.sow(&[5], "michaelmas-daisy");
    hands.game.state_mut().session.run(Ticks(700));
    assert_eq!(hands.shown("lee")[5], true);
    hands.crop();
    assert!(hands.has_told_of(4));
}

#[test]
fn depth_is_sounded_and_dug() {
    let mut hands = in_season(5);
    hands.sow(&[0, 1, 2, 3], "parsnip");
    (0..2).for_each(|_| hands.crop());
    hands.press(North);
    hands.touch(5);
    hands.choose("Dig");
    assert!(hands.has_told_of(5) && hands.shown("finds") == 1);
}

#[test]
fn loom_is_tied() {
    let mut hands = in_season(6);
    for (plot, species) in [(0, "dogwood"), (2, "travellers-joy"), (4, "osier")] {
        hands.sow(&[plot], species);
    }
    hands.press(North);
    [0, 2].into_iter().for_each(|plot| hands.touch(plot));
    hands.press(East);
    hands.read_what_waits();
    hands.crop();
    assert!(hands.has_told_of(6) && hands.shown("ties") == json!([[0, 2]]));
}

#[test]
fn the_round_is_drawn_and_walked() {
    let mut hands = in_season(7);
    hands.sow(&[0, 5], "winter-aconite");
    hands.sow(&[4], "sweet-violet");
    hands.press(North);
    [0, 4, 5, 1].into_iter().for_each(|plot| hands.touch(plot));
    hands.press(North);
    hands.read_what_waits();
    hands.crop();
    assert!(hands.has_told_of(7) && hands.shown("round") == json!([0, 4, 5, 1]));
}

#[test]
fn a_class_is_won() {
    let mut hands = Hands::on(session_of(&at_the_show()));
    let (season, id) = BOOK.classes().next().unwrap();
    hands.choose("Show");
    hands.choose(&CONTENT.season(season).title);
    hands.choose(&CONTENT.classes(season).unwrap().words(id).unwrap().title);
    let best = BOOK.prove(id).unwrap().best_entry;
    for (plot, species) in best
        .iter()
        .filter_map(|(plot, it)| Some((plot.index(), it.as_ref()?)))
    {
        for _ in 0..4 {
            hands.touch(plot as u8);
            if hands.shown("class")["tray"][plot] == species.as_str() {
                break;
            }
            // The wrong seedling: undo, and take up the next.
            [North, West]
                .into_iter()
                .for_each(|button| hands.press(button));
        }
    }
    hands.choose("Call the judge");
    assert_eq!(
        hands.game.state().session.show().unwrap().rosettes[id],
        Prize::First
    );
}

#[test]
fn a_watch_is_kept() {
    let mut hands = in_season(2);
    hands.choose("Night Watch");
    hands.choose("Keep watch");
    for button in [Right, South, Down, South, Down, South, North] {
        hands.press(button);
    }
    let night = hands.game.state().session.night().unwrap();
    assert!(
        !night.wards.is_empty() && night.phase == Phase::InWave,
        "{night:?}"
    );
}

#[test]
fn a_held_direction_repeats_and_unplugging_lets_go_of_everything() {
    let (mut pad, ms) = (Gamepad::default(), Duration::from_millis);
    let downs = |events: Vec<Event>| {
        Vec::from_iter(
            events
                .iter()
                .map(|it| matches!(it, Event::Key { pressed: true, .. })),
        )
    };
    assert_eq!(downs(pad.take(PadEvent::Pressed(South), ms(0))), [true]);
    assert_eq!(pad.repeats_at(), None);
    // A thumb that trembles about the threshold is one press.
    let pushes =
        [0.5, 0.65, 0.55, 0.7].map(|x| downs(pad.take(PadEvent::Stick(vec2(x, 0.1)), ms(0))));
    assert_eq!(pushes.concat(), [true]);
    assert!(
        pad.repeat(ms(300)).is_none()
            && pad.repeat(ms(400)).is_some()
            && pad.repeat(ms(410)).is_none()
    );
    assert_eq!(downs(pad.take(PadEvent::Gone, ms(500))), [false, false]);
    assert!(pad.repeat(ms(9000)).is_none());

    let mut hands = Hands::on(new_garden());
    hands.feel(PadEvent::Pressed(South));
    hands.feel(PadEvent::Gone);
    assert!(hands.game.ctx.input(|input| input.keys_down.is_empty()));
    hands.press(South);
    assert_eq!(hands.shown("plots")[0]["plant"], "rosemary");
}
