//! Turning the pages, as frames. A frame is plain data, so no adapter is needed.

use std::{collections::HashMap, time::Duration};

use last_garden_protocol::GameView;
use last_garden_render::{Frame, Item, LayerId};
use last_garden_scenarios::Scene;
use last_garden_scene::{BookPage, Camera, FrameBuilder, View};

use super::{SIZE_PX, page, staged};
use crate::painting::builder;

const FRAME: Duration = Duration::from_millis(50);
/// Longer than the cache keeps a layer that is not drawn.
const DWELL_FRAMES: u32 = 400;

struct Reader {
    builder: FrameBuilder,
    game: GameView,
    time: Duration,
    /// The pixels of each layer that the renderer would be holding.
    held_px: HashMap<LayerId, u32>,
}

impl Reader {
    fn new(reduced_motion: bool) -> Self {
        let mut game = staged(Scene::RootsRemembered, None).view();
        game.settings.reduced_motion = reduced_motion;
        let mut reader = Self {
            builder: builder(),
            game,
            time: Duration::ZERO,
            held_px: HashMap::new(),
        };
        reader.turn_to(BookPage::Garden);
        reader
    }

    fn turn_to(&mut self, page: BookPage) -> Vec<Frame> {
        let frames = (0..DWELL_FRAMES).map(|_| {
            self.time += FRAME;
            let mut view = View::of(&self.game, SIZE_PX, self.time);
            view.camera = Camera::Page(page);
            let frame = self.builder.frame(&view);
            frame
                .released
                .iter()
                .for_each(|layer| _ = self.held_px.remove(layer));
            let painted = frame.paintings.iter();
            self.held_px
                .extend(painted.map(|it| (it.layer, it.support.size_px.element_product())));
            for item in &frame.items {
                if let Item::Sprite(sprite) = item {
                    assert!(
                        self.held_px.contains_key(&sprite.layer),
                        "a released layer is drawn"
                    );
                }
            }
            frame
        });
        frames.collect()
    }

    /// Those as large as a picture.
    fn sheets_held(&self) -> usize {
        let least_px = SIZE_PX.element_product() / 2;
        self.held_px.values().filter(|px| **px > least_px).count()
    }
}

fn is_turning(frame: &Frame) -> bool {
    frame.items.iter().any(|item| matches!(item, Item::Curl(_)))
}

fn painted_px(frame: &Frame) -> u32 {
    frame
        .paintings
        .iter()
        .map(|it| it.tile_px.element_product())
        .sum()
}

#[test]
fn only_the_garden_and_the_open_page_are_held() {
    let mut reader = Reader::new(false);
    let for_the_garden = reader.sheets_held();
    for page in [page(1), page(2), BookPage::Shed, page(1)] {
        reader.turn_to(page);
        assert_eq!(reader.sheets_held(), for_the_garden + 1, "{page:?}");
    }
    reader.turn_to(BookPage::Garden);
    assert_eq!(reader.sheets_held(), for_the_garden);
}

#[test]
fn a_turn_starts_at_once_and_leaves_the_painting_to_later_frames() {
    let mut reader = Reader::new(false);
    for page in [page(2), page(1), BookPage::Garden] {
        let frames = reader.turn_to(page);
        assert_eq!(
            frames.iter().position(|it| !is_turning(it)),
            Some(19),
            "{page:?}"
        );
        if page != BookPage::Garden {
            assert_eq!(frames[..19].iter().map(painted_px).sum::<u32>(), 0);
        }
        let most_px = frames.iter().map(painted_px).max().unwrap();
        assert!(
            most_px < SIZE_PX.element_product() / 3,
            "{most_px} on {page:?}"
        );
        assert_eq!(painted_px(frames.last().unwrap()), 0);
    }
}

#[test]
fn a_page_lives_unless_motion_is_reduced() {
    for reduced_motion in [false, true] {
        let mut reader = Reader::new(reduced_motion);
        for page in [page(1), page(2)] {
            let frames = reader.turn_to(page);
            assert_eq!(frames.iter().any(is_turning), !reduced_motion);
            let [earlier, later] =
                [10, 1].map(|back| format!("{:?}", frames[frames.len() - back].items));
            assert_eq!(earlier == later, reduced_motion, "{page:?}");
        }
    }
}
