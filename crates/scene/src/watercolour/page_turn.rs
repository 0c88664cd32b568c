//! One page turning over another. Neither is painted for it: the page that is going is its last frame.

use std::time::Duration;

use glam::Vec2;
use last_garden_render::{Curl, Item, Rect};

use super::easing::eased;

const TAKES: Duration = Duration::from_millis(950);
/// As a share of the window's width.
const WIDEST_FLAP: f32 = 0.3;

#[derive(Debug)]
pub(super) struct PageTurn {
    going: Vec<Item>,
    started: Duration,
    /// Towards the back of the book.
    is_onward: bool,
}

impl PageTurn {
    pub(super) fn new(going: Vec<Item>, started: Duration, is_onward: bool) -> Self {
        Self {
            going,
            started,
            is_onward,
        }
    }

    pub(super) fn is_over(&self, now: Duration) -> bool {
        now >= self.started + TAKES
    }

    /// Both pages and the flap between them. The earlier page is on the left, and it is the one that moves.
    pub(super) fn lay_over(&self, coming: Vec<Item>, now: Duration, size_px: Vec2) -> Vec<Item> {
        let done = eased(
            now.saturating_sub(self.started)
                .div_duration_f32(TAKES)
                .min(1.0),
        );
        let (turned, earlier, later) = match self.is_onward {
            true => (done, &self.going, &coming),
            false => (1.0 - done, &coming, &self.going),
        };
        let flap_px = size_px.x * (0.7 * turned).min(WIDEST_FLAP);
        // By the end the flap and its shadow have left the window too.
        let seam_px = (size_px.x * (1.0 - turned * (1.0 + WIDEST_FLAP))).round();
        let left = Rect::new(Vec2::ZERO, size_px.with_x(seam_px));
        let right = Rect::new(Vec2::X * seam_px, size_px);
        let within = |side: Rect| {
            move |&(mut item): &Item| {
                if let Item::Sprite(sprite) = &mut item {
                    sprite.clip_px = sprite.clip_px.intersection(side);
                }
                item
            }
        };
        let pages = earlier
            .iter()
            .map(within(left))
            .chain(later.iter().map(within(right)));
        pages
            .chain([Item::Curl(Curl::new(seam_px, size_px.with_x(flap_px)))])
            .collect()
    }
}
