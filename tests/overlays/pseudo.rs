//! Every screen in the pseudo-language, at 1280x720: all its words are translated, and all fit.

mod faults;

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use last_garden_compositor::Presentation;
use last_garden_content::{Language, Phrase};
use last_garden_loader::Pack;
use last_garden_protocol::{
    Passage,
    watch::{Steps, WatchCommand},
};
use last_garden_scenarios::Scene;
use last_garden_ui::{EarlierGarden, PackList, SaveNews};

use super::*;
use crate::support::{original, with_file};

/// How many controls are pressed one after another, from each start.
const DEPTH: usize = 3;
/// What the host supplies, such as a path or the cause of an error.
const GIVEN: &str = "/ŵĥéŕé/íţ/íš";

type Prepare = Box<dyn Fn(&mut Game)>;

struct Start {
    name: String,
    session: Session,
    prepare: Prepare,
}

fn start(name: &str, scene: Scene, prepare: impl Fn(&mut Game) + 'static) -> Start {
    Start {
        name: name.into(),
        session: scene.garden(&BOOK, None).unwrap(),
        prepare: Box::new(prepare),
    }
}

fn scenes() -> impl Iterator<Item = Start> {
    Scene::all(CONTENT.rules()).filter_map(|scene| {
        let mut start = start(&scene.name(), scene, |_| {});
        start.prepare = match scene.presentation(&start.session.snapshot()) {
            Presentation::Begin => Box::new(|game| game.state_mut().begun = false),
            Presentation::Play(opening) => {
                Box::new(move |game| opening.into_iter().for_each(|it| open(game, it)))
            }
            Presentation::Page(page) => Box::new(move |game| open(game, Opening::Page(page))),
            Presentation::Bare(_) | Presentation::CloseOn(_) => return None,
            _ => panic!("{scene:?} is shown in a new way"),
        };
        Some(start)
    })
}

/// Those that no scene has.
fn other_screens() -> Vec<Start> {
    let given = || GIVEN.to_owned();
    let news = [
        SaveNews::Recovered {
            age: Duration::from_hours(3),
            kept_as: Some(given()),
            cause: given(),
        },
        SaveNews::Lost {
            folder: given(),
            cause: given(),
        },
        SaveNews::Unreadable {
            folder: given(),
            cause: given(),
        },
        SaveNews::Unreachable {
            folder: given(),
            cause: given(),
        },
        SaveNews::OtherGarden {
            date: given(),
            is_further: true,
        },
        SaveNews::NewerCopy { kept_as: given() },
    ];
    let mut starts = Vec::from_iter(news.map(|news| {
        start(&format!("{news:?}"), Scene::NewGarden, move |game| {
            overlays(game).tell_of_save(news.clone())
        })
    }));
    starts.extend([
        start("a ward", Scene::Meadows, |game| {
            open(game, Opening::Meadows);
            [
                Key::Enter,
                Key::ArrowLeft,
                Key::ArrowRight,
                Key::Enter,
                Key::Enter,
            ]
            .into_iter()
            .for_each(|key| press(game, key));
        }),
        start("the plain book", Scene::RootsValley, |game| {
            game.state_mut().settings.look = Look::Plain;
            open(game, Opening::OverTheWall);
        }),
        start("unsaved", Scene::FullBed, |game| {
            game.state_mut().save_failure = Some(GIVEN)
        }),
        start("pack off", Scene::FullBed, |game| {
            overlays(game).tell_of_faulty_pack(GIVEN.into(), GIVEN.into())
        }),
        start("gauges", Scene::FullBed, |game| press(game, Key::F3)),
        start("how things stand", Scene::Roots, |game| press(game, Key::D)),
        start("night lost", Scene::Watch, |game| {
            lose_the_night(&mut game.state_mut().session)
        }),
        start("small talk", Scene::Remembered, |game| {
            let session = &mut game.state_mut().session;
            session.run(Ticks(1));
            press(game, Key::G);
        }),
    ]);
    for passage in [Passage::Opened, Passage::Credits] {
        starts.push(start(
            &format!("{passage:?}"),
            Scene::LastLetter,
            move |game| {
                let has_come =
                    |game: &Game| game.state().session.ending().unwrap().passage == Some(passage);
                assert!((0..MOST_STOPS).any(|_| {
                    press(game, Key::Enter);
                    has_come(game)
                }));
            },
        ));
    }
    for season in CONTENT.seasons() {
        let scene = Scene::Garden(season);
        starts.push(start(&format!("title {season:?}"), scene, |game| {
            open(game, Opening::SeasonTitle)
        }));
        starts.push(start(&format!("plots {season:?}"), scene, |game| {
            press(game, Key::ArrowLeft)
        }));
    }
    starts
}

fn lose_the_night(session: &mut Session) {
    for _ in 0..2_000 {
        session.apply(&WatchCommand::CallWave.into()).ok();
        session.run_watch(Steps(100));
    }
}

/// The name of the dialog in front, which is empty over the picture.
fn front(game: &Game) -> String {
    let dialog = game.query_all_by_role(Role::Dialog).last();
    (dialog.and_then(|it| it.accesskit_node().label())).unwrap_or_default()
}

/// Of a list's rows or the bed's plots, which are alike in width, only the first and the last.
fn controls(game: &Game) -> Vec<String> {
    let mut by_width = BTreeMap::<_, Vec<_>>::new();
    for node in game.query_all_by_role(Role::Button) {
        let label = node.accesskit_node().label().unwrap_or_default();
        (by_width.entry(node.rect().width() as u32).or_default()).push(label);
    }
    let ends = by_width
        .values()
        .flat_map(|alike| [alike.first(), alike.last()]);
    ends.flatten().cloned().collect()
}

/// Controls of one kind lead to one screen. A plot's name begins with its place, and what its sheet
/// holds goes by the season.
fn kind_of(label: &str, start: &Start) -> (String, Option<Season>) {
    let wording = label.split(':').next().unwrap_or_default();
    let season = label.contains(':').then(|| start.session.snapshot().season);
    (wording.replace(|c: char| c.is_ascii_digit(), ""), season)
}

fn answer_as_the_window_does(game: &mut Game) {
    let mut packs = PackList::new(GIVEN.into());
    packs.push(GIVEN, GIVEN, true);
    let earlier = EarlierGarden {
        date: GIVEN.into(),
        replaced: true,
        snapshot: game.state().session.snapshot(),
    };
    overlays(game).list_packs(packs);
    overlays(game).list_earlier_gardens(vec![earlier]);
    game.run_steps(3);
}

/// False if a control on the way is not there this time.
fn go(game: &mut Game, start: &Start, path: &[String]) -> bool {
    let host = game.state_mut();
    (host.session, host.settings) = (start.session.clone(), Settings::default());
    (host.overlays, host.save_failure, host.begun) = (None, None, true);
    host.painted = Some(builder());
    game.set_size(vec2(1280.0, 720.0));
    game.run_steps(2);
    (start.prepare)(game);
    if let Some(companion) = overlays(game).companion() {
        game.set_size(companion.size());
    }
    answer_as_the_window_does(game);
    path.iter().all(|label| {
        let control = game.query_all_by_role_and_label(Role::Button, label).next();
        let is_there = control.map(|it| it.click_accesskit()).is_some();
        game.run_steps(2);
        answer_as_the_window_does(game);
        is_there
    })
}

#[test]
fn every_screen_is_translated_and_nothing_is_clipped() {
    let built_in = last_garden::built_in_files();
    let pack = Pack::of_the_pseudo_language(&built_in).unwrap();
    let mut game = game(new_garden());
    read_from(
        &mut game,
        pack.over(&built_in).unwrap().in_language(Language::PSEUDO),
    );
    let strings = game.state().content.strings();
    let [long, short] =
        [strings, CONTENT.strings()].map(|it| it.get(Phrase::GoesOn).chars().count());
    assert!(long * 10 >= short * 14, "{long} against {short}");

    let starts = Vec::from_iter(scenes().chain(other_screens()));
    let mut queue = VecDeque::from_iter(starts.iter().map(|start| (start, Vec::new())));
    let (mut pressed, mut fronts, mut found) = (BTreeSet::new(), BTreeSet::new(), BTreeMap::new());
    let mut screens = 0;
    while let Some((start, path)) = queue.pop_front() {
        if !go(&mut game, start, &path) {
            continue;
        }
        screens += 1;
        for fault in faults::on(&game) {
            found
                .entry(fault)
                .or_insert_with(|| format!("{} {path:?}", start.name));
        }
        let front = front(&game);
        for label in controls(&game).into_iter().filter(|_| path.len() < DEPTH) {
            if pressed.insert((front.clone(), kind_of(&label, start))) {
                queue.push_back((start, [path.clone(), vec![label]].concat()));
            }
        }
        fronts.insert(front);
    }
    let listed = Vec::from_iter(
        found
            .iter()
            .map(|(fault, at)| format!("{fault}\n    at {at}")),
    );
    assert!(
        found.is_empty(),
        "in {screens} screens:\n{}",
        listed.join("\n")
    );
    let unseen = DIALOGS
        .into_iter()
        .filter(|it| !fronts.contains(strings.get(*it)));
    assert_eq!(Vec::from_iter(unseen), []);
}

const DIALOGS: [Phrase; 20] = [
    Phrase::Arrange,
    Phrase::AtTheGate,
    Phrase::Book,
    Phrase::Cards,
    Phrase::FragmentSheet,
    Phrase::Journal,
    Phrase::LayoutDraw,
    Phrase::Layouts,
    Phrase::LetterTitle,
    Phrase::Mendings,
    Phrase::NightWatch,
    Phrase::PlantSheet,
    Phrase::SeasonSheet,
    Phrase::SeedSheet,
    Phrase::Settings,
    Phrase::ShowTitle,
    Phrase::TheYear,
    Phrase::Title,
    Phrase::TurnSeason,
    Phrase::WardSheet,
];

#[test]
fn english_and_words_that_are_too_long_are_both_found() {
    let mut game = game(new_garden());
    assert!(
        faults::on(&game)
            .iter()
            .any(|it| it.contains("not translated: \"Settings"))
    );
    let path = "content/words/en/interface.yaml";
    let text = original(path).replace(
        "\ntitle-word: remember",
        &format!("\ntitle-word: {}", "é".repeat(200)),
    );
    game.state_mut().begun = false;
    read_from(
        &mut game,
        with_file(&last_garden::built_in_files(), path, text.as_bytes()),
    );
    assert!(faults::on(&game).iter().any(|it| it.contains("ééé")));
}
