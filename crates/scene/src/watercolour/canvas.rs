//! The frame being made: what every part of the picture draws with.

use std::time::Duration;

use glam::{Affine2, Vec2};
use last_garden_render::{Effect, Item, LayerSpec, Marks, Rect, Sprite};

use super::cache::{Cache, Handover, Key, Layer, Order, Repaint, Shown, Slot};
use super::lens::{Framing, Lens, fit};
use crate::art::{Bed, Motion, Pose, Seconds};
use crate::drawing::{Context, Dice, Painter, Scope};
use crate::{Art, Book, Camera, View};

/// A motion that bends has this much room on each side to bend into.
const MOTION_LEEWAY: f32 = 8.0;

/// How a list of motions is played.
#[derive(Clone)]
pub(crate) struct Playing<'a> {
    pub(crate) scope: Scope<'a>,
    pub(crate) sheet_from_local: Affine2,
    /// The largest scale that it is ever shown at, which is the one it is painted at.
    pub(crate) painted_scale: f32,
    /// What its drawings take for `growth`. Each value is painted apart.
    pub(crate) growth: f32,
    pub(crate) clock: Clock,
    pub(crate) opacity: f32,
    pub(crate) dice: Dice,
}

impl<'a> Playing<'a> {
    /// Fully grown and solid, and never shown larger than it is drawn.
    pub(crate) fn new(scope: Scope<'a>, sheet_from_local: Affine2, clock: Clock) -> Self {
        Self {
            scope,
            sheet_from_local,
            painted_scale: 1.0,
            growth: 1.0,
            clock,
            opacity: 1.0,
            dice: Dice::new(0),
        }
    }
}

#[derive(Clone, Copy)]
pub(crate) enum Clock {
    /// Round and round, having run for this long.
    Looping(Duration),
    /// Once, having run for this long.
    Once(Duration),
    /// Standing at this phase.
    Held(f32),
}

pub(crate) struct Canvas<'a> {
    pub(crate) art: &'a Art,
    pub(crate) view: &'a View<'a>,
    pub(crate) book: &'a Book<'a>,
    pub(crate) cache: &'a mut Cache,
    pub(crate) repaint: Repaint,
    /// Where the view is now.
    pub(crate) lens: Lens,
    /// Where it is going, which is what layers are painted for.
    pub(crate) goal: Lens,
    /// The view of all the sheet.
    pub(crate) whole: Framing,
    pub(crate) items: Vec<Item>,
    /// Whether anything drawn so far is in motion.
    pub(crate) moving: bool,
}

impl<'a> Canvas<'a> {
    /// Where the plots lie: in the Show's tray or in a row, if that is in view.
    pub(crate) fn bed(&self) -> &'a Bed {
        let (art, view) = (self.art, self.view);
        let row = (art.row.as_ref()).filter(|_| view.camera == Camera::Row);
        let tray = view.tray().and(art.show.tray.as_ref());
        tray.or(row.map(|row| &row.bed)).unwrap_or(&art.picture.bed)
    }

    pub(crate) fn px_per_paper(&self) -> f32 {
        fit(self.view.size_px)
    }

    /// A key for a layer of the sheet, which also depends on how it is looked at.
    pub(crate) fn key(&self, px_per_sheet: f32, content: impl std::hash::Hash) -> Key {
        Key::of((
            content,
            px_per_sheet.to_bits(),
            self.px_per_paper().to_bits(),
            self.view.high_contrast,
        ))
    }

    /// An effect may move, so a layer that has one keeps the frames coming.
    pub(crate) fn note_effects(&mut self, shown: &Shown) {
        let has_effects = shown
            .current
            .as_ref()
            .is_some_and(|layer| layer.has_effects);
        self.moving |= has_effects && !self.view.reduced_motion;
    }

    pub(crate) fn is_in_sight(&self, rect: Rect) -> bool {
        self.lens.visible(self.view.size_px).overlaps(rect)
    }

    /// The scale to paint something at: that of the goal, unless it will be out of sight there.
    pub(crate) fn px_per_sheet_for(&self, rect: Rect) -> f32 {
        let seen = self.goal.visible(self.view.size_px).overlaps(rect);
        if seen {
            self.goal.px_per_sheet
        } else {
            self.whole.lens(self.view.size_px).px_per_sheet
        }
    }

    /// Paper that fills the target when seen through a lens.
    pub(crate) fn whole_spec(&self, lens: Lens) -> LayerSpec {
        LayerSpec {
            size_px: self.view.size_px,
            origin: lens.origin,
            px_per_sheet: lens.px_per_sheet,
            px_per_paper: self.px_per_paper().min(lens.px_per_sheet),
            opaque: true,
        }
    }

    /// A layer in its place on the sheet.
    pub(crate) fn sprite(&self, layer: &Layer, opacity: f32) -> Sprite {
        Sprite {
            layer: layer.id,
            px_from_unit: self.lens.px_from_sheet() * layer.sheet_from_unit(),
            opacity,
            pulses: false,
            effect: Effect::Still,
            clip_px: Rect::EVERYTHING,
        }
    }

    pub(crate) fn push(&mut self, sprite: Sprite) {
        let on_screen = Rect::new(Vec2::ZERO, Vec2::ONE)
            .transformed(sprite.px_from_unit)
            .overlaps(Rect::new(Vec2::ZERO, self.view.size_px.as_vec2()));
        if on_screen && sprite.opacity > 0.0 {
            self.items.push(Item::Sprite(sprite));
        }
    }

    /// Draws a cut-out that may be replacing another. The new one comes before the old one goes,
    /// so what they share is never seen through.
    pub(crate) fn cross_fade(
        &mut self,
        shown: &Shown,
        opacity: f32,
        effect: impl Fn(&Layer) -> Effect,
    ) {
        for (layer, share) in [
            (&shown.previous, 1.0 - shown.blend),
            (&shown.current, shown.blend),
        ] {
            if let Some(layer) = layer {
                self.push(Sprite {
                    effect: effect(layer),
                    ..self.sprite(layer, opacity * (2.0 * share).min(1.0))
                });
            }
        }
    }

    /// Draws motions, and gives the part of the sheet that their solid parts cover.
    pub(crate) fn play<'m>(
        &mut self,
        motions: impl IntoIterator<Item = &'m Motion>,
        playing: &Playing<'_>,
    ) -> Rect {
        let mut covered = Rect::NOTHING;
        for motion in motions {
            let rounds = |time: Duration| {
                motion
                    .seconds
                    .map_or(0.0, |round| time.as_secs_f64() / f64::from(round.get()))
            };
            for copy in 0..motion.count.get() {
                let phase = match playing.clock {
                    Clock::Looping(_) if self.view.reduced_motion => motion.phase_of(copy, 0.0),
                    Clock::Looping(time) => {
                        let rounds = |round: Seconds| self.view.rounds(time, round.get().into());
                        motion.phase_of(copy, motion.seconds.map_or(0.0, rounds).fract() as f32)
                    }
                    Clock::Once(time) if rounds(time) < 1.0 => rounds(time) as f32,
                    Clock::Once(_) => break,
                    Clock::Held(phase) => phase.min(1.0_f32.next_down()),
                };
                let pose = motion.pose(copy, phase, &playing.dice);
                covered = covered.union(self.place(motion, copy, phase, &pose, playing));
            }
        }
        covered
    }

    /// Changes every sprite that `draw` adds.
    pub(crate) fn altering(&mut self, draw: impl FnOnce(&mut Self), alter: impl Fn(&mut Sprite)) {
        let before = self.items.len();
        draw(self);
        for item in &mut self.items[before..] {
            if let Item::Sprite(sprite) = item {
                alter(sprite);
            }
        }
    }

    /// Draws one copy of a motion in any pose.
    pub(crate) fn place(
        &mut self,
        motion: &Motion,
        copy: u8,
        phase: f32,
        pose: &Pose,
        playing: &Playing<'_>,
    ) -> Rect {
        let frame = (phase * f32::from(motion.frames.get())) as u8 % motion.frames.get();
        // Art never changes, so its address tells one motion from another.
        let slot = Slot::Motion(Key::of((
            std::ptr::from_ref(motion),
            copy % Motion::VARIANTS,
            frame,
            playing.growth.to_bits(),
            playing.scope.season.map(std::ptr::from_ref),
            playing.painted_scale.to_bits(),
        )));
        let px_per_local = self.goal.px_per_sheet * playing.painted_scale;
        let (key, px_per_paper) = (self.key(px_per_local, ()), self.px_per_paper());
        let sheet_from_layer = playing.sheet_from_local * pose.parent_from_local;
        // What will be out of sight when the view arrives is not repainted for it.
        let mut shown = self.cache.peek(slot);
        let goal = self.goal.visible(self.view.size_px);
        if shown
            .current
            .as_ref()
            .is_none_or(|layer| goal.overlaps(layer.rect.transformed(sheet_from_layer)))
        {
            shown = self.cache.show(slot, key, Handover::default(), || {
                let leeway = if motion.bends() { MOTION_LEEWAY } else { 0.0 };
                Order::cut_out(
                    motion_marks(motion, playing, copy, frame),
                    leeway,
                    px_per_local,
                    px_per_paper,
                )
            });
        }
        let Some(layer) = shown.current else {
            return Rect::NOTHING;
        };
        let animated = !self.view.reduced_motion;
        self.moving |= animated && (motion.seconds.is_some() || motion.pulses);
        self.push(Sprite {
            px_from_unit: self.lens.px_from_sheet() * sheet_from_layer * layer.sheet_from_unit(),
            pulses: motion.pulses && animated,
            effect: bent(
                &layer,
                Vec2::ZERO,
                pose.bend.clamp(-MOTION_LEEWAY, MOTION_LEEWAY),
            ),
            ..self.sprite(&layer, pose.opacity * playing.opacity)
        });
        let solid = layer.silhouette.iter().copied().reduce(Rect::union);
        solid.map_or(Rect::NOTHING, |solid| solid.transformed(sheet_from_layer))
    }
}

fn motion_marks(motion: &Motion, playing: &Playing<'_>, copy: u8, frame: u8) -> Marks {
    let context = Context {
        phase: f32::from(frame) / f32::from(motion.frames.get()),
        growth: playing.growth,
        ..Context::grown()
    };
    let mut painter = Painter::new(playing.scope);
    painter.paint(&motion.draw, Affine2::IDENTITY, context, Motion::dice(copy));
    painter.into_marks()
}

/// Holds a layer still at `root` and moves its furthest row sideways by `shift`.
pub(crate) fn bent(layer: &Layer, root: Vec2, shift: f32) -> Effect {
    let size = layer.rect.size();
    Effect::Bend {
        root: (root.y - layer.rect.min.y) / size.y,
        shift: shift / size.x,
    }
}
