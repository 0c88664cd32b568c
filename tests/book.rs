//! The book of places: what is on each page, and what a page costs.

mod frames;
mod making;

use std::{fs, time::Duration};

use glam::UVec2;
use last_garden_protocol::{Arrangement, GameView, Season, Whereabouts};
use last_garden_runtime::Session;
use last_garden_save::copy;
use last_garden_scenarios::Scene;
use last_garden_scene::{BookPage, Camera, FrameBuilder, Target, View};

use crate::{
    painting::{builder, points_in},
    support::{BOOK, Home, checkout},
};

const SIZE_PX: UVec2 = UVec2::new(1280, 720);
const MOST_IN_THE_GARDEN: usize = 24;

pub(crate) fn page(season: u8) -> BookPage {
    BookPage::Season(Season::try_from(season).unwrap())
}

pub(crate) fn staged(scene: Scene, fragments: Option<usize>) -> Session {
    scene.garden(&BOOK, fragments).unwrap()
}

fn look_at(builder: &mut FrameBuilder, game: &GameView, page: BookPage) {
    let mut view = View::of(game, SIZE_PX, Duration::ZERO);
    view.camera = Camera::Page(page);
    builder.finished_frame(&view);
}

/// Fails unless all that the garden has earned is on one page, where the pointer can reach it.
#[track_caller]
fn assert_nothing_is_lost(game: &GameView) {
    let mut builder = builder();
    let mut found = Vec::new();
    for page in [BookPage::Garden]
        .into_iter()
        .chain(builder.book(game).pages())
    {
        look_at(&mut builder, game, page);
        let (things, layout) = (builder.book(game).things_on(page), builder.layout());
        assert!(
            page != BookPage::Garden || things.len() <= MOST_IN_THE_GARDEN,
            "{things:?}"
        );
        for thing in things {
            let reached = points_in(layout.rect(&thing).unwrap())
                .filter(|at| layout.pick(*at).as_ref() == Some(&thing));
            assert!(reached.count() >= 12, "{thing:?} is hidden on {page:?}");
            found.extend(Some(thing).filter(|it| !matches!(it, Target::Person(_))));
        }
    }
    let memories =
        (game.snapshot.journal.iter()).map(|entry| Target::Memory(entry.fragment.clone()));
    let mendings = game.snapshot.mendings.iter().filter(|it| it.bought);
    let earned = Vec::from_iter(memories.chain(mendings.map(|it| Target::Mending(it.id.clone()))));
    let missing = Vec::from_iter(earned.iter().filter(|it| !found.contains(it)));
    assert_eq!((missing, found.len()), (Vec::new(), earned.len()));
}

#[test]
fn all_that_is_earned_is_on_one_page_and_the_garden_stays_a_garden() {
    for scene in [Scene::Remembered, Scene::Roots, Scene::RootsRemembered] {
        assert_nothing_is_lost(&staged(scene, None).view());
    }
}

#[test]
fn that_holds_however_the_player_arranges_things() {
    let (mut session, builder) = (staged(Scene::RootsRemembered, None), builder());
    let movables = builder.book(&session.view()).movables();
    assert!(movables.len() > 20);
    let orders: [(Vec<_>, _); 3] = [
        (movables.iter().collect(), Whereabouts::Garden),
        (movables.iter().rev().collect(), Whereabouts::Garden),
        (movables.iter().collect(), Whereabouts::Shed),
    ];
    for (order, to) in orders {
        for movable in order {
            session.arrange(
                &builder
                    .book(&session.view())
                    .after_moving(&movable.thing, to),
            );
            let now = builder.book(&session.view()).movables();
            let moved = now.iter().find(|it| it.thing == movable.thing).unwrap();
            assert_eq!(moved.is_out, to == Whereabouts::Garden, "{moved:?}");
        }
        assert_nothing_is_lost(&session.view());
    }
}

#[test]
fn the_arrangement_is_kept_with_the_garden_and_leaves_no_trace_until_it_is_made() {
    let mut session = staged(Scene::Roots, None);
    let untouched = session.payload();
    let mut arrangement = Arrangement::NONE;
    arrangement.choose("hive", Some(Whereabouts::Garden));
    arrangement.choose("from-a-later-season", Some(Whereabouts::Shed));
    session.arrange(&arrangement);

    let home = Home::new();
    home.write_copy("before.txt", &session.payload());
    home.simulate("--from before.txt --export after.txt", "wait 10");
    let reopened = Session::restore(&BOOK, &home.read_copy("after.txt")).unwrap();
    assert_eq!(reopened.view().arrangement, arrangement);
    session.arrange(&Arrangement::NONE);
    assert_eq!(session.payload(), untouched);
}

#[test]
fn a_released_garden_opens_with_its_pages_painted_as_far_as_it_had_come() {
    for name in ["v2-turned.txt", "v2-crossing.txt", "v1-mid-season.txt"] {
        let bytes = fs::read(checkout().join("crates/save/tests/fixtures").join(name)).unwrap();
        let mut session = Session::restore(&BOOK, &copy::decode(&bytes, 0).unwrap()).unwrap();
        while let Some(fragment) = session.snapshot().reveal {
            session
                .apply(&last_garden_protocol::Command::Read(fragment))
                .unwrap();
        }
        let game = session.view();
        assert!(
            !builder().book(&game).things_on(page(1)).is_empty(),
            "{name}"
        );
        assert_nothing_is_lost(&game);
    }
}
