//! Keeps track of the renderer's layers, and spreads their repainting over frames.

use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::Arc;
use std::time::Duration;

use glam::{Affine2, Vec2};
use last_garden_protocol::PlotIndex;
use last_garden_render::{
    Effect, EffectArea, Field, Frame, LayerId, LayerSpec, Marks, Painting, Rect,
};

use super::layering::Layering;
use crate::{BookPage, Pace};

/// A layer that nothing has asked for in this long is released.
const KEPT_UNUSED: Duration = Duration::from_secs(8);
/// Every adapter can make a texture this large. A larger sprite is painted less finely.
pub(super) const LONGEST_SPRITE_PX: f32 = 2048.0;
/// The share of a frame's budget that a backdrop is sure of.
const BACKDROP_SHARE: f32 = 0.5;
/// Finishing a pixel costs about as much as shading one pixel of a mark.
const FINISH_COST: f32 = 1.0;

/// Sums up everything that a layer's content depends on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Key(u64);

impl Key {
    pub(crate) fn of(value: impl Hash) -> Self {
        let mut hasher = DefaultHasher::new();
        value.hash(&mut hasher);
        Self(hasher.finish())
    }
}

/// A place in the cache, whose layer is replaced whenever its key changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Slot {
    WholeSheet,
    CloseView,
    /// The same two for the page that is open.
    WholePage(BookPage),
    ClosePage(BookPage),
    Meadow(Key),
    Arrival,
    Plant(PlotIndex),
    /// A plant in the Show's tray.
    Exhibit(PlotIndex),
    /// The backdrop and the plants of the season that is ending.
    Passing,
    Fallen(PlotIndex),
    Motion(Key),
    Plate(Key),
}

impl Slot {
    /// For all of a page, and for a close view of it.
    pub(crate) fn backdrops_of(page: BookPage) -> [Self; 2] {
        match page {
            BookPage::Garden => [Self::WholeSheet, Self::CloseView],
            BookPage::Season(_) | BookPage::Shed | BookPage::Show => {
                [Self::WholePage(page), Self::ClosePage(page)]
            }
        }
    }

    fn is_backdrop(self) -> bool {
        self.is_close()
            || matches!(
                self,
                Self::WholeSheet | Self::WholePage(_) | Self::Meadow(_)
            )
    }

    fn is_close(self) -> bool {
        matches!(self, Self::CloseView | Self::ClosePage(_))
    }
}

/// What to paint in a layer.
pub(crate) struct Order {
    pub(crate) marks: Layering,
    pub(crate) spec: LayerSpec,
    pub(crate) field: Option<Field>,
}

impl Order {
    /// A layer just large enough for the marks, with `leeway` on each side for them to bend into.
    pub(crate) fn cut_out(marks: Marks, leeway: f32, px_per_sheet: f32, px_per_paper: f32) -> Self {
        let bounds = if marks.quad_count() == 0 {
            Rect::new(Vec2::ZERO, Vec2::ZERO)
        } else {
            marks.bounds()
        };
        let size = bounds.size() + Vec2::X * 2.0 * leeway;
        let px_per_sheet = px_per_sheet.min((LONGEST_SPRITE_PX - 4.0) / size.max_element());
        // A clear pixel all round keeps the layer's border from smearing.
        let origin_px = ((bounds.min - Vec2::X * leeway) * px_per_sheet).floor() - 1.0;
        let spec = LayerSpec {
            size_px: (size * px_per_sheet).ceil().as_uvec2() + 3,
            origin: origin_px / px_per_sheet,
            px_per_sheet,
            px_per_paper: px_per_paper.min(px_per_sheet),
            opaque: false,
        };
        Self {
            marks: marks.into(),
            spec,
            field: None,
        }
    }
}

/// A finished layer.
#[derive(Clone, Debug)]
pub(crate) struct Layer {
    pub(crate) id: LayerId,
    pub(crate) key: Key,
    /// The part of the sheet that it shows.
    pub(crate) rect: Rect,
    pub(crate) silhouette: Arc<[Rect]>,
    /// Tiles are painted outwards from this point of the sheet.
    pub(crate) centre: Vec2,
    pub(crate) has_effects: bool,
    /// How far from there, as [`Effect::Spread`] measures, every tile is painted.
    pub(crate) reach: f32,
}

impl Layer {
    pub(crate) fn sheet_from_unit(&self) -> Affine2 {
        Affine2::from_scale_angle_translation(self.rect.size(), 0.0, self.rect.min)
    }
}

/// When a new layer takes over from the old, and how slowly.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Handover {
    pub(crate) not_before: Duration,
    pub(crate) takes: Duration,
}

impl Handover {
    pub(crate) fn taking(takes: Duration) -> Self {
        Self {
            takes,
            ..Self::default()
        }
    }
}

/// What a slot has to show.
#[derive(Clone, Debug, Default)]
pub(crate) struct Shown {
    pub(crate) current: Option<Layer>,
    /// The layer that it is taking over from.
    pub(crate) previous: Option<Layer>,
    /// The layer that is being painted to take over next.
    pub(crate) coming: Option<Layer>,
    /// How far it has taken over, from 0 to 1.
    pub(crate) blend: f32,
}

impl Shown {
    pub(crate) fn has(&self, key: Key) -> bool {
        self.current.as_ref().is_some_and(|layer| layer.key == key)
    }
}

#[derive(Debug)]
struct Job {
    layer: Layer,
    /// The tiles still to paint, furthest first.
    tiles: Vec<Painting>,
    effects: Vec<EffectArea>,
}

impl Job {
    /// The next tile, and the work of painting it.
    fn take_tile(&mut self) -> Option<(Painting, f32)> {
        let tile = self.tiles.pop()?;
        self.layer.reach = self
            .tiles
            .last()
            .map_or(f32::INFINITY, |next| distance(self.layer.centre, next));
        let cost_px = cost_px(&tile, &self.effects);
        Some((tile, cost_px))
    }
}

#[derive(Debug, Default)]
struct Entry {
    shown: Shown,
    job: Option<Job>,
    handover: Handover,
    last_used: Duration,
}

impl Entry {
    fn layers(&self) -> impl Iterator<Item = LayerId> {
        let job = self.job.as_ref().map(|job| &job.layer);
        self.shown
            .current
            .iter()
            .chain(&self.shown.previous)
            .chain(job)
            .map(|layer| layer.id)
    }
}

/// How a frame treats what is not yet painted.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Repaint {
    /// Paints a little, and blends each new layer in.
    #[default]
    Gradual,
    /// Paints a little, and cuts to each new layer.
    Cut,
    /// Paints everything now.
    Finish,
}

#[derive(Debug)]
pub(crate) struct Cache {
    pace: Pace,
    entries: HashMap<Slot, Entry>,
    layers_made: u64,
    now: Duration,
    repaint: Repaint,
    budget_px: f32,
    /// The least that a backdrop has, whatever was asked for before it.
    backdrop_px: f32,
    /// Where the next layers are painted outwards from, if not their middles.
    pub(crate) attention: Option<Vec2>,
    busy: bool,
    effects: Vec<EffectArea>,
    paintings: Vec<Painting>,
    released: Vec<LayerId>,
}

impl Cache {
    pub(crate) fn new(pace: Pace) -> Self {
        Self {
            pace,
            entries: HashMap::new(),
            layers_made: 0,
            now: Duration::ZERO,
            repaint: Repaint::default(),
            budget_px: 0.0,
            backdrop_px: 0.0,
            attention: None,
            busy: false,
            effects: Vec::new(),
            paintings: Vec::new(),
            released: Vec::new(),
        }
    }

    pub(crate) fn begin(&mut self, now: Duration, repaint: Repaint) {
        (self.now, self.repaint, self.attention, self.busy) = (now, repaint, None, false);
        self.budget_px = if repaint == Repaint::Finish {
            f32::INFINITY
        } else {
            self.pace.budget_px()
        };
        self.backdrop_px = self.pace.budget_px() * BACKDROP_SHARE;
    }

    /// Leaves this frame's painting for later, on an adapter where it would hold the frame up.
    pub(crate) fn give_way(&mut self) {
        if self.pace == Pace::Software {
            (self.budget_px, self.backdrop_px) = (0.0, 0.0);
        }
    }

    pub(crate) fn slots(&self) -> impl Iterator<Item = Slot> {
        self.entries.keys().copied()
    }

    /// Hands the frame its work. Tells whether there is more to come.
    pub(crate) fn end(&mut self, frame: &mut Frame) -> bool {
        let now = self.now;
        self.release(|_, entry| now.saturating_sub(entry.last_used) > KEPT_UNUSED);
        frame.effects.append(&mut self.effects);
        frame.paintings.append(&mut self.paintings);
        frame.released.append(&mut self.released);
        self.busy
    }

    /// Whether this frame paints all that it is asked to show.
    pub(crate) fn finishes(&self) -> bool {
        self.repaint == Repaint::Finish
    }

    pub(crate) fn forget(&mut self, which: impl Fn(Slot) -> bool) {
        self.release(|slot, _| which(slot));
    }

    /// Moves what a slot shows to another, where it is no longer repainted.
    pub(crate) fn set_aside(&mut self, from: Slot, to: Slot) {
        self.forget(|slot| slot == to);
        if let Some(mut entry) = self.entries.remove(&from) {
            self.released
                .extend(entry.job.take().map(|job| job.layer.id));
            (entry.shown.coming, entry.handover) = (None, Handover::default());
            self.entries.insert(to, entry);
        }
    }

    /// The slot that holds a layer.
    pub(crate) fn slot_of(&self, layer: LayerId) -> Option<Slot> {
        let holds = |entry: &Entry| entry.layers().any(|held| held == layer);
        self.entries
            .iter()
            .find(|(_, entry)| holds(entry))
            .map(|(slot, _)| *slot)
    }

    fn release(&mut self, which: impl Fn(Slot, &Entry) -> bool) {
        for (_, entry) in self.entries.extract_if(|&slot, entry| which(slot, entry)) {
            self.released.extend(entry.layers());
        }
    }

    /// What a slot shows, with no work done on it.
    pub(crate) fn peek(&mut self, slot: Slot) -> Shown {
        let Some(mut entry) = self.entries.remove(&slot) else {
            return Shown::default();
        };
        self.blend(&mut entry);
        self.entries.entry(slot).or_insert(entry).shown.clone()
    }

    /// What a slot shows, after a share of the work of bringing it up to `key`.
    /// Those who ask first get the frame's budget.
    pub(crate) fn show(
        &mut self,
        slot: Slot,
        key: Key,
        handover: Handover,
        order: impl FnOnce() -> Order,
    ) -> Shown {
        let mut entry = self.entries.remove(&slot).unwrap_or_default();
        // A sprite is quick, and finishing it keeps one that changes every frame from starving.
        let abandons = slot.is_backdrop() || self.repaint == Repaint::Finish;
        let stale = entry.job.take_if(|job| abandons && job.layer.key != key);
        if let Some(Job { layer, .. }) = stale {
            // What there is of a close view is still sharper than what lies under it.
            let dropped = if slot.is_close() && entry.shown.current.is_none() {
                entry.shown.current.replace(Layer {
                    key: Key::of(layer.id),
                    ..layer
                })
            } else {
                Some(layer)
            };
            self.released.extend(dropped.map(|layer| layer.id));
        }

        if slot.is_backdrop() {
            self.budget_px = self.budget_px.max(self.backdrop_px);
        }
        // A small moving thing gets its first tile even from a spent budget, so it never blinks.
        let mut owed = matches!(slot, Slot::Motion(_)) && entry.shown.current.is_none();
        if !entry.shown.has(key) && entry.job.is_none() && (owed || self.budget_px > 0.0) {
            entry.job = Some(self.start(key, order()));
        }
        while (owed || self.budget_px > 0.0)
            && let Some((tile, cost_px)) = entry.job.as_mut().and_then(Job::take_tile)
        {
            self.budget_px -= cost_px;
            self.paintings.push(tile);
            owed = false;
        }
        let due = self.repaint != Repaint::Gradual || self.now >= handover.not_before;
        if let Some(job) = entry.job.take_if(|job| due && job.tiles.is_empty()) {
            let replaced = entry.shown.current.replace(job.layer);
            self.released.extend(
                std::mem::replace(&mut entry.shown.previous, replaced).map(|layer| layer.id),
            );
            entry.handover = Handover {
                not_before: self.now,
                ..handover
            };
        }
        entry.shown.coming = entry.job.as_ref().map(|job| job.layer.clone());
        self.busy |= !entry.shown.has(key);
        self.blend(&mut entry);
        self.entries.entry(slot).or_insert(entry).shown.clone()
    }

    fn blend(&mut self, entry: &mut Entry) {
        entry.last_used = self.now;
        let elapsed = self.now.saturating_sub(entry.handover.not_before);
        if self.repaint == Repaint::Gradual && elapsed < entry.handover.takes {
            entry.shown.blend = elapsed.div_duration_f32(entry.handover.takes);
            self.busy = true;
        } else {
            (entry.shown.blend, entry.handover) = (1.0, Handover::default());
            self.released
                .extend(entry.shown.previous.take().map(|layer| layer.id));
        }
    }

    fn start(&mut self, key: Key, Order { marks, spec, field }: Order) -> Job {
        self.layers_made += 1;
        let (marks, effects) = marks.into_parts(LayerId(self.layers_made));
        self.effects.extend_from_slice(&effects);
        let rect = spec.sheet_rect(Vec2::ZERO, spec.size_px.as_vec2());
        let layer = Layer {
            centre: self.attention.unwrap_or(rect.centre()),
            reach: 0.0,
            has_effects: !effects.is_empty(),
            id: LayerId(self.layers_made),
            key,
            rect,
            silhouette: if spec.opaque {
                Arc::default()
            } else {
                marks.solid_parts().collect()
            },
        };
        let side = if self.repaint == Repaint::Finish {
            Painting::LONGEST_TILE_PX
        } else {
            self.pace.tile_px()
        };
        let mut tiles = Painting::tiles(layer.id, spec, Arc::new(marks), field.map(Arc::new), side);
        tiles.sort_by(|a, b| distance(layer.centre, b).total_cmp(&distance(layer.centre, a)));
        Job {
            layer,
            tiles,
            effects,
        }
    }
}

fn sheet_rect(tile: &Painting) -> Rect {
    tile.support.sheet_rect(
        tile.corner_px.as_vec2(),
        (tile.corner_px + tile.tile_px).as_vec2(),
    )
}

fn distance(from: Vec2, tile: &Painting) -> f32 {
    let rect = sheet_rect(tile);
    ((from.max(rect.min).min(rect.max) - from) * Effect::SPREAD_METRIC).length()
}

fn cost_px(tile: &Painting, effects: &[EffectArea]) -> f32 {
    let (part, px_per_sheet) = (sheet_rect(tile), tile.support.px_per_sheet);
    let of_effect = |area: &EffectArea| {
        let shared = part.intersection(area.bounds());
        let finishing_px = shared.area() * px_per_sheet * px_per_sheet * FINISH_COST;
        let both = [&area.piece, &area.front]
            .into_iter()
            .filter(|_| shared.area() > 0.0);
        both.map(|marks| marks.cost_px(shared, px_per_sheet) + finishing_px)
            .sum::<f32>()
    };
    tile.marks.cost_px(part, px_per_sheet)
        + tile.tile_px.element_product() as f32 * FINISH_COST
        + effects.iter().map(of_effect).sum::<f32>()
}
