//! The backdrop, the thing that is being painted into it, and the life on top of it.

use std::collections::HashMap;
use std::time::Duration;

use last_garden_content::ThingId;
use last_garden_render::{Effect, Item, Progress, Sprite};

use super::cache::{Handover, Key, Order, Repaint, Shown, Slot};
use super::canvas::{Canvas, Clock, Playing};
use super::easing::{eased, ramp};
use super::lens::{Journey, Lens};
use super::recall::Recall;
use crate::art::{Piece, Role};
use crate::book::Showing;
use crate::drawing::Dice;
use crate::layout::Zone;
use crate::{BookPage, Camera, Layout};

// A thing's arrival, in seconds from its start.
const DRAWN_BY: f32 = 1.5;
const PAINTED_BY: f32 = 3.3;
pub(crate) const DRY_BY: f32 = 4.6;
/// The colour round a thing starts to spread when it is all but dry.
const SPREADS_FROM: Duration = Duration::from_millis(3400);
const SPREADING: Duration = Duration::from_millis(4200);
/// A thing's own layer gives way to the backdrop while the colour spreads this much further.
const GIVING_WAY: f32 = 70.0;
const ARRIVAL_STEPS_PER_SECOND: f32 = 12.0;
/// How long a thing waits for the view round it to be painted sharp.
const LONGEST_WAIT: Duration = Duration::from_millis(1200);
/// The same on a page that has just been turned to, which has nothing under it yet.
const LONGEST_WAIT_ON_A_PAGE: Duration = Duration::from_millis(3000);
/// More things than this at once, as after a restore, simply appear.
const MOST_QUEUED: usize = 4;

#[derive(Clone, Copy, Debug)]
struct Arrival {
    piece: usize,
    started: Duration,
    /// A mending's drawing is already there.
    needs_drawing: bool,
    /// How far its own layer has given way to the backdrop, from 0 to 1.
    given_way: f32,
}

#[derive(Debug, Default)]
pub(super) struct Scenery {
    pub(super) page: BookPage,
    /// What the backdrop shows, or is being repainted to show.
    recall: Option<Recall>,
    arrival: Option<Arrival>,
    /// When each piece that arrived in this run came to life, at rest.
    woke: HashMap<usize, Duration>,
    /// Whether the backdrop in view is all painted.
    pub(super) sharp: bool,
}

impl Scenery {
    /// A page as it is turned to: with all that it has, but for a thing that is being revealed or a
    /// person who has just been brought back.
    pub(super) fn of_page(canvas: &Canvas<'_>, page: BookPage) -> Self {
        let (book, mut recall) = (canvas.book, Recall::of(canvas.book, page));
        let revealed = book
            .snapshot
            .reveal
            .as_ref()
            .and_then(|it| book.art.painted_by(it));
        let returned = book
            .cards
            .newly_back()
            .map(|sender| ThingId::from(sender.as_str()));
        let returned =
            returned.filter(|id| matches!(&canvas.view.camera, Camera::Thing(it) if it == id));
        for index in revealed
            .into_iter()
            .chain(&returned)
            .filter_map(|thing| book.find(thing))
        {
            recall.pieces[index] = Showing::Absent;
        }
        Self {
            page,
            recall: Some(recall),
            ..Self::default()
        }
    }

    /// Takes up the snapshot at once if it is of another season, and otherwise waits.
    pub(super) fn follow_season(&mut self, canvas: &Canvas<'_>) {
        let wanted = Recall::of(canvas.book, self.page);
        if self
            .recall
            .as_ref()
            .is_none_or(|held| held.season != wanted.season)
        {
            (self.recall, self.arrival) = (Some(wanted), None);
        }
    }

    /// Follows the snapshot, one arriving thing at a time.
    pub(super) fn follow(&mut self, canvas: &mut Canvas<'_>, journey: &Journey) {
        let (art, view) = (canvas.art, canvas.view);
        let mut wanted = Recall::of(canvas.book, self.page);
        let Some(held) = self
            .recall
            .as_ref()
            .filter(|held| canvas.repaint == Repaint::Gradual && held.season == wanted.season)
        else {
            (self.recall, self.arrival) = (Some(wanted), None);
            return;
        };
        let is_new = |&index: &usize| held.pieces[index] != Showing::Painted;
        let mut queue: Vec<usize> = wanted
            .painted(art)
            .map(|(index, _)| index)
            .filter(is_new)
            .collect();
        if queue.len() > MOST_QUEUED {
            (self.recall, self.arrival) = (Some(wanted), None);
            return;
        }
        // Whatever the player has gone to look at does not wait its turn.
        let watched = queue.iter().position(
            |&index| matches!(&view.camera, Camera::Thing(id) if *id == art.pieces[index].id),
        );
        self.arrival.take_if(|_| watched.is_some());
        canvas.moving |= !queue.is_empty();
        let waited = match self.page {
            _ if self.sharp => Duration::ZERO,
            BookPage::Garden => LONGEST_WAIT,
            BookPage::Season(_) | BookPage::Shed | BookPage::Show => LONGEST_WAIT_ON_A_PAGE,
        };
        if self.arrival.is_some() || !journey.is_over(view.time.saturating_sub(waited)) {
            return;
        }
        if !queue.is_empty() {
            let piece = queue.remove(watched.unwrap_or(0));
            let needs_drawing = held.pieces[piece] == Showing::Absent;
            self.arrival = Some(Arrival {
                piece,
                started: view.time,
                needs_drawing,
                given_way: 0.0,
            });

            canvas.cache.forget(|slot| slot == Slot::Arrival);
        }
        queue
            .into_iter()
            .for_each(|index| wanted.pieces[index] = held.pieces[index]);
        self.recall = Some(wanted);
    }

    /// Draws what lies on the backdrop: the arriving thing, and the life of those that have come.
    /// The life that is new this season has the opacity `newcomers`.
    pub(super) fn draw_life(
        &mut self,
        canvas: &mut Canvas<'_>,
        layout: &mut Layout,
        newcomers: f32,
    ) {
        let Some(recall) = &self.recall else { return };
        let (art, now) = (canvas.art, canvas.view.ambient_time());
        if let Some(arrival) = self.arrival {
            draw_arrival(canvas, &art.pieces[arrival.piece], arrival);
            if arrival.given_way < 1.0 {
                self.woke.insert(arrival.piece, now);
            }
        }
        for (index, piece) in art.pieces.iter().enumerate() {
            let painted = recall.pieces[index] == Showing::Painted;
            let can_be_chosen = match piece.role {
                Role::Mending(_) => recall.pieces[index] != Showing::Absent,
                Role::Always
                | Role::Ground
                | Role::Sketch { .. }
                | Role::Later { .. }
                | Role::Held { .. }
                | Role::Sender(_)
                | Role::Ending
                | Role::Memory => painted,
            };
            let target = can_be_chosen
                .then(|| canvas.book.target_of(piece))
                .flatten();
            if let Some(target) = target {
                layout.add(target, piece.bounds, Zone::Parts(piece.silhouette.clone()));
            }
            let settled = if piece.from == recall.season {
                newcomers
            } else {
                1.0
            };
            let opacity = self
                .arrival
                .filter(|arrival| arrival.piece == index)
                .map_or(settled, |arrival| (2.0 * arrival.given_way).min(1.0));
            let is_asleep = self.page != BookPage::Garden && opacity == 0.0;
            if painted && !is_asleep && !piece.file.life.is_empty() && !piece.is_put_away() {
                let awake = now.saturating_sub(self.woke.get(&index).copied().unwrap_or_default());
                canvas.play(
                    &piece.file.life,
                    &Playing {
                        scope: art.scope_of(piece),
                        sheet_from_local: piece.file.sheet_from_local(),
                        painted_scale: piece.file.scale().abs(),
                        growth: 1.0,
                        clock: Clock::Looping(awake),
                        opacity,
                        dice: Dice::named(piece.id.as_str()),
                    },
                );
            }
        }
    }

    /// The backdrop's sprites, from back to front. It takes what is left of the frame's budget.
    pub(super) fn backdrop(&mut self, canvas: &mut Canvas<'_>, journey: &Journey) -> Vec<Item> {
        let Some(recall) = &self.recall else {
            return Vec::new();
        };
        let now = canvas.view.time;
        // With a thing arriving, the new backdrop waits for it and then soaks outwards from it.
        let spreads_from = self.arrival.map(|arrival| arrival.started + SPREADS_FROM);
        let handover = spreads_from.map_or(Handover::default(), |not_before| Handover {
            not_before,
            takes: (not_before + SPREADING).saturating_sub(now),
        });
        let watched = match &canvas.view.camera {
            Camera::Thing(id) => canvas.book.find(id),
            Camera::Bed
            | Camera::OverWall
            | Camera::Gate
            | Camera::Under
            | Camera::Page(_)
            | Camera::Tray(_)
            | Camera::CloseOnBed
            | Camera::Row => None,
        };
        let subject = self.arrival.map(|arrival| arrival.piece).or(watched);
        if let Some(index) = subject {
            canvas.cache.attention = Some(canvas.art.pieces[index].bounds.centre());
        }
        let show = |canvas: &mut Canvas<'_>, slot, lens: Lens| {
            let place = (
                canvas.view.size_px,
                lens.origin.to_array().map(f32::to_bits),
            );
            let (key, spec, art) = (
                canvas.key(lens.px_per_sheet, (recall, place)),
                canvas.whole_spec(lens),
                canvas.art,
            );
            let runnable = canvas.view.effects;
            let order = || Order {
                marks: recall.marks(art, runnable),
                spec,
                field: Some(recall.field(art)),
            };
            let shown = canvas.cache.show(slot, key, handover, order);
            (shown.has(key), shown)
        };
        let whole_lens = canvas.whole.lens(canvas.view.size_px);
        let [whole_slot, close_slot] = Slot::backdrops_of(self.page);
        let (whole, close, up_to_date);
        if journey.to == canvas.whole {
            (up_to_date, whole) = show(canvas, whole_slot, whole_lens);
            if journey.is_over(canvas.view.time) {
                canvas.cache.forget(|slot| slot == close_slot);
            }
            close = canvas.cache.peek(close_slot);
        } else {
            (up_to_date, close) = show(canvas, close_slot, canvas.goal);
            // The whole sheet catches up while the player is looking closely.
            // A page that was opened only for a reveal is not seen whole.
            let is_wanted =
                self.page == BookPage::Garden || canvas.cache.peek(whole_slot).current.is_some();
            let catches_up = up_to_date && is_wanted && canvas.repaint != Repaint::Finish;
            whole = if catches_up {
                show(canvas, whole_slot, whole_lens).1
            } else {
                canvas.cache.peek(whole_slot)
            };
        }

        self.sharp = up_to_date;
        let spread = spreads_from.map_or(1.0, |from| {
            now.saturating_sub(from).div_duration_f32(SPREADING)
        });
        let mut sprites = Vec::new();
        for shown in [&whole, &close] {
            canvas.note_effects(shown);
            stack(canvas, shown, spread, &mut sprites);
        }
        if let Some(arrival) = &mut self.arrival {
            let shown = if journey.to == canvas.whole {
                &whole
            } else {
                &close
            };
            let reach = shown
                .coming
                .as_ref()
                .map_or(f32::INFINITY, |layer| layer.reach);
            // Its own layer stays until the backdrop has soaked well past it.
            let across = canvas.art.pieces[arrival.piece].bounds.size().length();
            let covered = ramp(across, across + GIVING_WAY, soaked(spread).min(reach));
            arrival.given_way = arrival.given_way.max(covered);
            self.arrival.take_if(|_| up_to_date && spread >= 1.0);
        }
        sprites.into_iter().map(Item::Sprite).collect()
    }
}

/// How far new colour has come when its spreading is part done: slowly among the things nearby,
/// then quickly across the rest, where little changes.
fn soaked(spread: f32) -> f32 {
    if spread < 1.0 {
        380.0 * spread + 3000.0 * spread.powi(9)
    } else {
        f32::INFINITY
    }
}

/// Adds a backdrop's layers to a stack, dropping whatever they hide. One that is still being
/// painted shows as far as it has come.
fn stack(canvas: &Canvas<'_>, shown: &Shown, spread: f32, sprites: &mut Vec<Sprite>) {
    let arriving = if shown.blend < 1.0 { spread } else { 1.0 };
    for (layer, spread) in [
        (&shown.previous, 1.0),
        (&shown.current, arriving),
        (&shown.coming, spread),
    ] {
        let Some(layer) = layer else { continue };
        let (mut sprite, radius) = (canvas.sprite(layer, 1.0), soaked(spread).min(layer.reach));
        let slack = layer.rect.grown(0.1);
        if radius.is_finite() {
            sprite.effect = Effect::Spread {
                centre_px: canvas.lens.px_from_sheet().transform_point2(layer.centre),
                radius_px: radius * canvas.lens.px_per_sheet,
            };
        } else if slack.union(canvas.lens.visible(canvas.view.size_px)) == slack {
            sprites.clear();
        }
        sprites.push(sprite);
    }
}

fn draw_arrival(canvas: &mut Canvas<'_>, piece: &Piece, arrival: Arrival) {
    canvas.moving = true;
    let skipped = if arrival.needs_drawing {
        0.0
    } else {
        DRAWN_BY * 0.8
    };
    let seconds = (canvas
        .view
        .time
        .saturating_sub(arrival.started)
        .as_secs_f32()
        + skipped)
        .min(DRY_BY);
    let step = (seconds * ARRIVAL_STEPS_PER_SECOND).ceil();
    let (px_per_sheet, px_per_paper) =
        (canvas.px_per_sheet_for(piece.bounds), canvas.px_per_paper());
    let key: Key = canvas.key(px_per_sheet, (arrival.piece, step as u32));
    let handover = Handover::taking(Duration::from_secs_f32(1.0 / ARRIVAL_STEPS_PER_SECOND));
    let shown = canvas.cache.show(Slot::Arrival, key, handover, || {
        let marks = piece
            .portrait(canvas.art)
            .in_progress(|order| progress(step / ARRIVAL_STEPS_PER_SECOND, order));
        Order::cut_out(marks, 0.0, px_per_sheet, px_per_paper)
    });
    canvas.cross_fade(&shown, 1.0 - arrival.given_way, |_| Effect::Still);
}

/// Marks are drawn in order, then painted in order, and dry together.
pub(crate) fn progress(seconds: f32, order: f32) -> Progress {
    let in_turn = |from: f32, to: f32| {
        let start = from + (to - from) * 0.65 * order;
        ramp(start, start + (to - from) * 0.35, seconds)
    };
    Progress {
        drawn: in_turn(0.0, DRAWN_BY),
        pressure: 1.0,
        painted: in_turn(DRAWN_BY, PAINTED_BY),
        damp: 1.0 - eased(ramp(PAINTED_BY - 0.4, DRY_BY, seconds)),
    }
}
