//! The plants in the bed, the signs on their plots, and the paint that answers each action.

use std::f64::consts::TAU;
use std::time::Duration;

use glam::{Affine2, FloatExt, Vec2};
use last_garden_protocol::{
    Bed, Cue, CueCursor, PlantView, PlotIndex, PlotUse, ShowCue, SpeciesId, Stage,
};
use last_garden_render::Rect;

use super::cache::{Handover, Order, Repaint, Slot};
use super::canvas::{Canvas, Clock, Playing, bent};
use super::easing::eased;
use super::rule_signs::{self, growth_of};
use super::standing::Stance;
use crate::art::{GeneralSign, Motion, Sign, Specimen};
use crate::drawing::{Dice, Scope};
use crate::layout::Zone;
use crate::{Art, Camera, Layout, Pace, Target, View};

/// How far the top of a grown plant moves in the wind, in sheet units.
pub(super) const SWAY: f32 = 3.6;
const GROWING: Duration = Duration::from_millis(500);
const LEAVING: Duration = Duration::from_millis(420);
const FULLEST_AT_BLOOMS: u64 = 4;
/// Nothing that plays once lasts longer.
const LONGEST_BURST: Duration = Duration::from_secs(4);
/// A tree only ripens, so it is repainted this many times less often.
const TREE_STRIDE: f32 = 3.0;
/// A full wind shakes a plant this many times faster than a still day does.
const FLUTTER_PACE: u32 = 4;
/// Holds any plant, about its root.
const PLANT_ROOM: Rect = Rect::new(Vec2::new(-170.0, -300.0), Vec2::new(170.0, 40.0));

#[derive(Clone, Debug)]
enum Event {
    /// By the name of its sign.
    Signed(&'static str),
    Harvested(SpeciesId),
}

#[derive(Debug)]
pub(super) struct Plots {
    growth_steps: f32,
    cues: CueCursor,
    bursts: Vec<(PlotIndex, Event, Duration)>,
    /// When each plot last had a plant.
    planted: Bed<Option<Duration>>,
    stances: Bed<Stance>,
}

impl Plots {
    pub(super) fn new(pace: Pace) -> Self {
        Self {
            growth_steps: pace.growth_steps(),
            cues: CueCursor::default(),
            bursts: Vec::new(),
            planted: Bed::default(),
            stances: Bed::default(),
        }
    }

    pub(super) fn draw(&mut self, canvas: &mut Canvas<'_>, layout: &mut Layout) {
        let view = canvas.view;
        self.hear(view, canvas.repaint);
        for plot in PlotIndex::all() {
            let corners = canvas.bed().corners_of(plot);
            layout.add(
                Target::Plot(plot),
                Rect::around(corners),
                Zone::Quad(corners),
            );
            self.draw_signs(canvas, plot, true);
        }
        rule_signs::draw(canvas, true);
        for (plot, state) in view.plots().iter() {
            match &state.plant {
                Some(plant) => self.draw_plant(canvas, layout, plot, plant),
                None => self.draw_leaving(canvas, plot),
            }
        }
        PlotIndex::all().for_each(|plot| self.draw_signs(canvas, plot, false));
        rule_signs::draw(canvas, false);
    }

    fn hear(&mut self, view: &View<'_>, repaint: Repaint) {
        for numbered in self.cues.fresh(&view.snapshot.cues) {
            let is_here = matches!(numbered.cue, Cue::Show(_)) == view.tray().is_some();
            let burst = burst_for(&numbered.cue).filter(|_| is_here);
            self.bursts
                .extend(burst.map(|(plot, event)| (plot, event, view.time)));
        }
        self.bursts.retain(|(.., at)| {
            repaint == Repaint::Gradual && view.time.saturating_sub(*at) < LONGEST_BURST
        });
    }

    fn draw_plant(
        &mut self,
        canvas: &mut Canvas<'_>,
        layout: &mut Layout,
        plot: PlotIndex,
        plant: &PlantView,
    ) {
        let art = canvas.art;
        let sheet_from_root = canvas.bed().sheet_from_root(plot);
        let room = PLANT_ROOM.transformed(sheet_from_root);
        let Some(form) = art.plants.get(&plant.species) else {
            return;
        };
        self.planted[plot] = Some(canvas.view.time);

        let stature = canvas.view.notes.and_then(|notes| notes.stature(plot));
        let steps = stature.map_or(self.growth_steps, |_| {
            (self.growth_steps / TREE_STRIDE).ceil()
        });
        let step = (plant.growth.clamp(0.0, 1.0) * steps).floor();
        let blooms = plant.standing_blooms.min(FULLEST_AT_BLOOMS);
        let sowing = plant
            .planted_at
            .0
            .cast_unsigned()
            .wrapping_mul(PlotIndex::COUNT as u64);
        // A tree is the same tree after it is picked, and after it is moved.
        let seed = stature.map_or(sowing | plot.index() as u64, |_| 0);
        let season = (canvas.view.tray()).map_or(canvas.view.season(), |tray| tray.season);
        let specimen = Specimen {
            seed,
            growth: step / steps,
            blooms: blooms as f32 / FULLEST_AT_BLOOMS as f32,
            stature: stature.unwrap_or(0.0),
            year: art.seasons.of(season).year,
            is_recoloured: is_recoloured(canvas.view, &plant.species),
        };
        let (px_per_sheet, px_per_paper) = (canvas.px_per_sheet_for(room), canvas.px_per_paper());
        let key = canvas.key(
            px_per_sheet,
            (
                &plant.species,
                seed,
                step as u32,
                blooms,
                specimen.is_recoloured,
                [
                    specimen.stature,
                    specimen.year,
                    sheet_from_root.translation.y,
                ]
                .map(f32::to_bits),
            ),
        );
        let slot = slot_of(canvas.view, plot);
        let shown = canvas.cache.show(slot, key, Handover::taking(GROWING), || {
            Order::cut_out(
                form.marks(&art.library, specimen, sheet_from_root),
                SWAY,
                px_per_sheet,
                px_per_paper,
            )
        });
        if let Some(layer) = shown
            .current
            .as_ref()
            .filter(|layer| canvas.is_in_sight(layer.rect))
        {
            // The pointer goes through a crown, to whatever is behind it.
            if stature.is_none() {
                layout.add(
                    Target::Plot(plot),
                    layer.rect,
                    Zone::Parts(layer.silhouette.clone()),
                );
            }
            self.stances[plot].follow(canvas, plot, layer.rect);
            let stance = self.stances[plot];
            let root = sheet_from_root.translation;
            let lean = if canvas.view.reduced_motion {
                0.0
            } else {
                let gusting = wind_at(canvas.view, canvas.view.ambient_time() * FLUTTER_PACE, root);
                let size = stature.map_or(0.3 + 0.7 * specimen.growth, |_| 1.0);
                wind(canvas.view, root).lerp(gusting, stance.flutter()) * size
            };
            canvas.moving |= !canvas.view.reduced_motion;
            let leaning = stance.leaning(canvas.lens.px_from_sheet().transform_point2(root));
            canvas.altering(
                |canvas| {
                    canvas.cross_fade(&shown, stance.opacity(), |layer| {
                        bent(layer, root, lean * SWAY)
                    })
                },
                |sprite| {
                    if stance.flutter() > 0.0 {
                        sprite.px_from_unit = leaning * sprite.px_from_unit;
                    }
                },
            );
        }
    }

    /// A plant that has just gone lifts a little and fades.
    fn draw_leaving(&mut self, canvas: &mut Canvas<'_>, plot: PlotIndex) {
        let Some(last_seen) = self.planted[plot] else {
            return;
        };
        let gone = canvas
            .view
            .time
            .saturating_sub(last_seen)
            .div_duration_f32(LEAVING);
        let own = slot_of(canvas.view, plot);
        if gone >= 1.0 || canvas.repaint != Repaint::Gradual {
            self.planted[plot] = None;
            canvas.cache.forget(|slot| slot == own);
        } else if let Some(layer) = canvas.cache.peek(own).current {
            let mut sprite = canvas.sprite(&layer, 1.0 - eased(gone));
            sprite.px_from_unit.translation.y -= 14.0 * gone * canvas.lens.px_per_sheet;
            canvas.push(sprite);
            canvas.moving = true;
        }
    }

    /// Draws those of a plot's signs and bursts that lie flat, or those that stand.
    fn draw_signs(&self, canvas: &mut Canvas<'_>, plot: PlotIndex, flat: bool) {
        let (art, view) = (canvas.art, canvas.view);
        let bed = canvas.bed();
        let sheet_from_local: Affine2 = if flat {
            bed.sheet_from_soil(plot)
        } else {
            bed.sheet_from_root(plot)
        };
        let mut play = |motions: &[Motion], scope: Scope<'_>, clock, growth| {
            let dice = Dice::new(plot.index() as u64);
            let playing = Playing {
                dice,
                growth,
                ..Playing::new(scope, sheet_from_local, clock)
            };
            canvas.play(
                motions.iter().filter(|motion| motion.flat == flat),
                &playing,
            );
        };
        // Each plot keeps its own time, or the whole bed would twinkle in step.
        let own_time = view.ambient_time() + Duration::from_millis(1370) * plot.index() as u32;
        if let Some(row) = art.row.as_ref().filter(|_| view.camera == Camera::Row) {
            play(&row.soil, art.scope(&row.parts), Clock::Held(0.0), 1.0);
        }
        if view
            .tray()
            .is_some_and(|tray| tray.uses[plot] == PlotUse::Barred)
        {
            play(
                &art.show.barred,
                art.scope(&art.show.parts),
                Clock::Looping(own_time),
                1.0,
            );
        }
        for (sign, growth) in signs_on(art, view, plot) {
            play(
                &sign.motions,
                art.scope(&sign.parts),
                Clock::Looping(own_time),
                growth,
            );
        }
        for (_, event, at) in self.bursts.iter().filter(|(on, ..)| *on == plot) {
            let clock = Clock::Once(view.time.saturating_sub(*at));
            match event {
                Event::Signed(name) => {
                    if let Some(sign) = art.signs.painted.get(name) {
                        play(&sign.motions, art.scope(&sign.parts), clock, 1.0);
                    }
                }
                Event::Harvested(species) => {
                    if let Some(plant) = art.plants.get(species) {
                        let scope = plant.scope_in(&art.library, is_recoloured(view, species));
                        play(plant.harvested(), scope, clock, 1.0);
                    }
                }
            }
        }
    }
}

fn slot_of(view: &View<'_>, plot: PlotIndex) -> Slot {
    view.tray()
        .map_or(Slot::Plant(plot), |_| Slot::Exhibit(plot))
}

fn is_recoloured(view: &View<'_>, species: &SpeciesId) -> bool {
    view.show.is_some_and(|show| show.is_recoloured(species))
}

fn burst_for(cue: &Cue) -> Option<(PlotIndex, Event)> {
    let general = |plot: &PlotIndex, sign: GeneralSign| Some((*plot, Event::Signed(sign.name())));
    if let Some(cue) = cue.of_a_rule() {
        Some((cue.plot?, Event::Signed(cue.key.name())))
    } else if let Cue::Harvested { plot, species, .. } = cue {
        Some((*plot, Event::Harvested(species.clone())))
    } else if let Cue::Sown { plot, .. } | Cue::Show(ShowCue::Placed(plot)) = cue {
        general(plot, GeneralSign::Sown)
    } else if let Cue::Ripened { plot, .. } = cue {
        general(plot, GeneralSign::Ripened)
    } else if let Cue::Composted { plot, .. } = cue {
        general(plot, GeneralSign::Composted)
    } else {
        None
    }
}

/// From back to front, each with its `growth`.
fn signs_on<'a>(
    art: &'a Art,
    view: &'a View<'a>,
    plot: PlotIndex,
) -> impl Iterator<Item = (&'a Sign, f32)> {
    let (signs, state) = (&art.signs.painted, &view.plots()[plot]);
    let plant = state.plant.as_ref();
    let general = |(applies, sign): (bool, GeneralSign)| {
        Some((applies.then(|| signs.get(sign.name()))??, 1.0))
    };
    let links = view.links().filter_map(move |(ends, note)| {
        Some((signs.between(note.key(), ends, plot)?, growth_of(note)))
    });
    let states = [
        (
            plant.is_some_and(|plant| plant.stage == Stage::Ready) && view.tray().is_none(),
            GeneralSign::Ready,
        ),
        (
            plant.is_some_and(|plant| plant.bears_memory && plant.stage != Stage::Sprout),
            GeneralSign::Memory,
        ),
        (view.hover == Some(Target::Plot(plot)), GeneralSign::Hover),
        (view.focus == Some(plot), GeneralSign::Focus),
    ];
    let of_rules = (view.signs_at(plot))
        .filter_map(|note| Some((signs.get(note.key().name())?, growth_of(note))));
    (general((state.rich, GeneralSign::Rich)).into_iter())
        .chain(of_rules)
        .chain(links)
        .chain(states.into_iter().filter_map(general))
}

/// From -1 to 1: a slow breath that crosses the bed from the left, with a flutter on it.
pub(crate) fn wind(view: &View<'_>, at: Vec2) -> f32 {
    wind_at(view, view.ambient_time(), at)
}

fn wind_at(view: &View<'_>, time: Duration, at: Vec2) -> f32 {
    let wave =
        |seconds: f64, lag: f32| (view.rounds(time, seconds) * TAU - f64::from(lag)).sin() as f32;
    let gust = 0.65 + 0.35 * wave(17.0, at.x * 0.002);
    gust * (0.75 * wave(5.3, at.x * 0.006 + at.y * 0.004)
        + 0.25 * wave(2.1, at.x * 0.05 + at.y * 0.11))
}
