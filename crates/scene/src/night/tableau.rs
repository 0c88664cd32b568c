//! Lays a night out as figures, from back to front.

use std::collections::{BTreeSet, HashMap};
use std::f32::consts::TAU;
use std::time::Duration;

use glam::{Affine2, Vec2};
use last_garden_protocol::watch::{
    Cell, MeadowRule, NightView, PestKind, PestView, Planting, Route, Steps, WardKind, WatchCue,
    WatchRefusal,
};

use super::art::{Figure, NightArt, Signs};
use super::memory::{ECHO_LASTS, Memory};
use super::{CELL, on_sheet};
use crate::drawing::Parts;
use crate::watercolour::{Clock, Lens};
use crate::{Meadow, View};

/// A pest is painted bare, in this many stages between, and finished.
const PAINTED_STAGES: f32 = 4.0;
const GHOST_OPACITY: f32 = 0.7;
/// Of a route that the planting being considered would do away with.
const OLD_ROUTE_OPACITY: f32 = 0.35;
const RANGE_MARKS_PER_CELL: f32 = 2.2;
/// A ward that fires swells by this share, and settles over this long.
const RECOIL: f32 = 0.1;
const RECOIL_LASTS: Steps = Steps(12);
const WANDERS_CELLS: f32 = 1.1;
/// Keeps neighbours from moving in step.
const STAGGER: Duration = Duration::from_millis(137);

/// A figure in its place.
pub(super) struct Placed<'a> {
    pub(super) figure: &'a Figure,
    pub(super) parts: &'a Parts,
    pub(super) sheet_from_local: Affine2,
    pub(super) growth: f32,
    pub(super) clock: Clock,
    pub(super) opacity: f32,
    pub(super) seed: u64,
}

impl<'a> Placed<'a> {
    fn new(figure: &'a Figure, parts: &'a Parts, at: Vec2) -> Self {
        Self {
            figure,
            parts,
            sheet_from_local: Affine2::from_translation(at),
            growth: 0.0,
            clock: Clock::Held(0.0),
            opacity: 1.0,
            seed: 0,
        }
    }

    /// Turns its x axis to `heading`, whose length scales it.
    fn facing(mut self, heading: Vec2) -> Self {
        self.sheet_from_local *= Affine2::from_cols(heading, heading.perp(), Vec2::ZERO);
        self
    }

    fn timed(self, clock: Clock) -> Self {
        Self { clock, ..self }
    }

    fn faded(self, opacity: f32) -> Self {
        Self { opacity, ..self }
    }
}

/// One moment of a night, ready for either look to draw.
pub(crate) struct Tableau<'a> {
    pub(super) art: &'a NightArt,
    pub(super) meadow: &'a MeadowRule,
    pub(super) lens: Lens,
    /// The `growth` of the ground and the signs: 1 for high contrast.
    pub(super) boldness: f32,
    pub(super) figures: Vec<Placed<'a>>,
    moving: bool,
}

impl<'a> Tableau<'a> {
    /// None unless the view shows a night.
    pub(crate) fn of(art: &'a NightArt, view: &View<'a>, memory: &Memory) -> Option<Self> {
        let (night, meadow) = view.night()?;
        let cells = Vec2::new(
            night.meadow.terrain.width().into(),
            night.meadow.terrain.height().into(),
        );
        let px_per_sheet = (meadow.grid_px.size() / cells).min_element().max(1.0) / CELL;
        let mut tableau = Self {
            art,
            meadow: &night.meadow,
            lens: Lens {
                origin: -meadow.grid_px.min / px_per_sheet,
                px_per_sheet,
            },
            boldness: view.high_contrast.into(),
            figures: Vec::new(),
            moving: night.is_running() || !memory.echoes.is_empty(),
        };
        let flames = Clock::Held(night.flames as f32 / art.rules.flames as f32);
        let lantern = on_sheet(night.meadow.lantern.centre());
        tableau.add(tableau.sign(|signs| &signs.light, lantern).timed(flames));
        tableau.add_routes(night);
        tableau.add_wards(night, view);
        tableau.add(tableau.sign(|signs| &signs.lantern, lantern).timed(flames));
        if night.flames > 0 {
            tableau.add(
                tableau
                    .sign(|signs| &signs.sparks, lantern)
                    .timed(Clock::Looping(view.ambient_time())),
            );
        }
        tableau.add_echoes(memory, view.time);
        tableau.add_pests(night, view, memory, meadow.blend);
        tableau.add_pointing(night, meadow);
        Some(tableau)
    }

    /// Whether the next frame will differ even if the view does not.
    pub(crate) fn is_moving(&self) -> bool {
        self.moving
    }

    fn add(&mut self, placed: Placed<'a>) {
        self.figures.push(placed);
    }

    fn sign(&self, which: fn(&Signs) -> &Figure, at: Vec2) -> Placed<'a> {
        let signs = &self.art.signs;
        Placed {
            growth: self.boldness,
            ..Placed::new(which(signs), &signs.parts, at)
        }
    }

    fn ward(&self, Planting { cell, kind }: Planting, level: u8) -> Placed<'a> {
        let ward = &self.art.wards[&kind];
        let upgrades = self.art.rules.ward(kind).levels.len().saturating_sub(1);
        Placed {
            growth: f32::from(level.saturating_sub(1)) / upgrades.max(1) as f32,
            seed: u64::from(cell.x) << 16 | u64::from(cell.y),
            ..Placed::new(&ward.stands, &ward.parts, on_sheet(cell.centre()))
        }
    }

    fn pest(&self, kind: PestKind, at: Vec2, heading: Vec2, growth: f32) -> Placed<'a> {
        let pest = &self.art.pests[&kind];
        let mut placed = Placed::new(&pest.goes, &pest.parts, at).facing(heading);
        if pest.side_on && heading.x < -0.1 {
            placed.sheet_from_local *= Affine2::from_scale(Vec2::new(1.0, -1.0));
        }
        Placed { growth, ..placed }
    }

    fn add_routes(&mut self, night: &NightView) {
        let now = moves(&night.routes);
        let then = night.preview.as_ref().map(|preview| moves(&preview.routes));
        let then = then.filter(|then| *then != now).unwrap_or_default();
        let opacity = if then.is_empty() {
            1.0
        } else {
            OLD_ROUTE_OPACITY
        };
        let mut add = |which, &[from, to]: &[Cell; 2], opacity| {
            let (from, to) = (on_sheet(from.centre()), on_sheet(to.centre()));
            self.add(
                self.sign(which, from.midpoint(to))
                    .facing((to - from) / CELL)
                    .faded(opacity),
            );
        };
        now.difference(&then)
            .for_each(|step| add(|signs| &signs.route, step, opacity));
        then.iter()
            .for_each(|step| add(|signs| &signs.new_route, step, 1.0));
    }

    fn add_wards(&mut self, night: &NightView, view: &View<'_>) {
        let kinds: HashMap<Cell, WardKind> = night
            .wards
            .iter()
            .map(|ward| (ward.cell, ward.kind))
            .collect();
        let mut joins = Vec::new();
        for ward in &night.wards {
            let (cell, kind) = (ward.cell, ward.kind);
            let placed = self.ward(Planting { cell, kind }, ward.level);
            for (axis, next) in [Cell::new(cell.x + 1, cell.y), Cell::new(cell.x, cell.y + 1)]
                .iter()
                .enumerate()
            {
                if kinds.get(next) == Some(&kind) {
                    let between = on_sheet(cell.centre().lerp(next.centre(), 0.5));
                    let join =
                        Placed::new(&self.art.wards[&kind].joins[axis], placed.parts, between);
                    joins.push(Placed {
                        seed: placed.seed,
                        ..join
                    });
                }
            }
            let fired = ward
                .since_fired
                .filter(|_| night.is_running() && !view.reduced_motion);
            let recoil = fired.map_or(0.0, |since| {
                (1.0 - since.seconds() / RECOIL_LASTS.seconds()).max(0.0)
            });
            let clock =
                Clock::Looping(view.ambient_time() + STAGGER * u32::from(3 * cell.x + 5 * cell.y));
            self.add(
                placed
                    .facing(Vec2::X * (1.0 + RECOIL * recoil))
                    .timed(clock),
            );
        }
        self.figures.append(&mut joins);
    }

    fn add_pests(&mut self, night: &NightView, view: &View<'_>, memory: &Memory, blend: f32) {
        let art = self.art;
        let at = |pest: &PestView| on_sheet(pest.motion.at(blend));
        for pest in night.pests.iter().filter(|pest| pest.slowed) {
            self.add(self.sign(|signs| &signs.slowed, at(pest)));
        }
        // Fliers are in front, and the order of the rest holds from frame to frame.
        let mut pests: Vec<_> = night.pests.iter().collect();
        pests.sort_by_key(|pest| (art.rules.pest(pest.kind).flies, pest.id));
        let elapsed = Duration::from_secs_f32(night.elapsed.seconds());
        for pest in pests {
            let growth = (pest.painted() * PAINTED_STAGES).ceil() / (PAINTED_STAGES + 1.0);
            let placed = self.pest(pest.kind, at(pest), memory.heading(pest.id), growth);
            let clock = Clock::Looping(elapsed + STAGGER * pest.id.0);
            self.add(Placed {
                seed: pest.id.0.into(),
                ..placed.timed(clock)
            });
        }
        for pest in night.pests.iter().filter(|_| !view.reduced_motion) {
            if let Some((kind, since)) = pest.since_hit {
                let (ward, since) = (&art.wards[&kind], Duration::from_secs_f32(since.seconds()));
                self.add(Placed::new(&ward.hit, &ward.parts, at(pest)).timed(Clock::Once(since)));
            }
        }
        for shot in &night.shots {
            let (ward, motion) = (&art.wards[&shot.kind], shot.motion);
            let heading =
                (on_sheet(motion.current) - on_sheet(motion.previous)).normalize_or(Vec2::X);
            self.add(
                Placed::new(&ward.shot, &ward.parts, on_sheet(motion.at(blend))).facing(heading),
            );
        }
    }

    fn add_echoes(&mut self, memory: &Memory, now: Duration) {
        for echo in &memory.echoes {
            let age = now.saturating_sub(echo.since);
            let placed = match echo.cue {
                WatchCue::Planted(Planting { cell, .. })
                | WatchCue::Upgraded { cell, .. }
                | WatchCue::Uprooted { cell, .. } => {
                    self.sign(|signs| &signs.planted, on_sheet(cell.centre()))
                }
                WatchCue::FlameOut { .. } => self.sign(
                    |signs| &signs.flame_out,
                    on_sheet(self.meadow.lantern.centre()),
                ),
                WatchCue::Splashed {
                    at,
                    radius_cells,
                    kind,
                } => {
                    let ward = &self.art.wards[&kind];
                    Placed::new(&ward.splash, &ward.parts, on_sheet(at))
                        .facing(Vec2::X * radius_cells)
                }
                WatchCue::Painted { id, kind, at, .. } => {
                    // It loses interest in the lantern, and strolls off to one side.
                    let gone = age.div_duration_f32(ECHO_LASTS);
                    let veer = if id.0 % 2 == 0 { 1.0 } else { -1.0 } * gone.sqrt();
                    let turned =
                        |radians: f32| Vec2::from_angle(radians * veer).rotate(echo.heading);
                    let at = on_sheet(at) + turned(1.3) * WANDERS_CELLS * CELL * gone;
                    let pest = self
                        .pest(kind, at, turned(1.9), 1.0)
                        .timed(Clock::Looping(age));
                    self.add(Placed {
                        seed: id.0.into(),
                        ..pest.faded((2.0 - 2.0 * gone).min(1.0))
                    });
                    self.sign(|signs| &signs.content, at)
                }
                WatchCue::WaveBegun { .. }
                | WatchCue::WaveHeld { .. }
                | WatchCue::RunEnded { .. }
                | WatchCue::Held { .. }
                | WatchCue::Lost
                | WatchCue::Refused(_) => continue,
                _ => continue,
            };
            self.add(placed.timed(Clock::Once(age)));
        }
    }

    fn add_pointing(&mut self, night: &NightView, meadow: Meadow) {
        // A ward under the cursor speaks for itself.
        let preview = night
            .preview
            .as_ref()
            .filter(|preview| preview.refusal != Some(WatchRefusal::Taken));
        if let Some(preview) = preview {
            let cell = preview.planting.cell;
            if preview.refusal != Some(WatchRefusal::NotGround) {
                self.add_range(cell, preview.range_cells);
                self.add(self.ward(preview.planting, 1).faded(GHOST_OPACITY));
            }
            if preview.refusal.is_some() {
                self.add(self.sign(|signs| &signs.refused, on_sheet(cell.centre())));
            }
        }
        if let Some(cell) = meadow.cursor {
            let attack = night.ward_at(cell).and_then(|ward| ward.attack);
            self.add_range(cell, attack.map(|attack| attack.range_cells));
            self.add(self.sign(|signs| &signs.cursor, on_sheet(cell.centre())));
        }
    }

    fn add_range(&mut self, cell: Cell, range_cells: Option<f32>) {
        let Some(range_cells) = range_cells else {
            return;
        };
        let count = (TAU * range_cells * RANGE_MARKS_PER_CELL).ceil();
        for index in 0..count as u16 {
            let outwards = Vec2::from_angle(TAU * f32::from(index) / count);
            let at = on_sheet(cell.centre()) + outwards * range_cells * CELL;
            let mark = self.sign(|signs| &signs.range, at).facing(outwards.perp());
            self.add(Placed {
                seed: index.into(),
                ..mark
            });
        }
    }
}

/// Each move from one cell to the next, once however many routes share it.
fn moves(routes: &[Route]) -> BTreeSet<[Cell; 2]> {
    let pairs = routes.iter().flat_map(|route| route.windows(2));
    pairs.map(|pair| [pair[0], pair[1]]).collect()
}
