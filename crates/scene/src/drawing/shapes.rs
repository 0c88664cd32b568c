//! Turns one shape, with the settings that it inherits, into marks.

use std::f32::consts::{FRAC_PI_2, TAU};

use glam::{Affine2, FloatExt, Vec2, Vec3};
use last_garden_content::Spanned;
use last_garden_render::{Form, Mark, Marks, Paint, Pigment, Rect};

use super::colour::Colour;
use super::node::{Blade, Round, Shape};
use super::outline::Outline;
use super::spine::Spine;
use super::svg::{Figure, Manner};
use super::{Amount, Context, Dice, Node, Scope};

const UNSTATED_COLOUR: Vec3 = Vec3::new(0.35, 0.28, 0.24);
const SILHOUETTE_COLOUR: Vec3 = Vec3::new(0.52, 0.54, 0.62);
const OVAL_CORNERS: usize = 24;
/// A line is cut at least this finely, so that its width can swell and taper.
const LINE_STEPS: f32 = 8.0;
/// A mark that clears at least this much is a form, with an outline; less, and it is a glaze.
const SOLID_RESERVE: f32 = 0.5;

/// What a kind of shape is painted with unless it is told otherwise.
#[derive(Clone, Copy)]
struct Habit {
    reserve: f32,
    ink: f32,
    pencil: f32,
}

impl Habit {
    const fn uninked(reserve: f32, pencil: f32) -> Self {
        Self {
            reserve,
            ink: 0.0,
            pencil,
        }
    }
}

const FORM: Habit = Habit {
    reserve: 1.0,
    ink: 0.34,
    pencil: 0.8,
};
const BLADE: Habit = Habit::uninked(0.9, 0.55);
const LINE: Habit = Habit::uninked(0.6, 0.7);
const MASS: Habit = Habit::uninked(0.8, 0.35);
const LIGHT: Habit = Habit::uninked(0.0, 0.0);

/// Paints one copy of one node.
pub(super) struct ShapePainter<'a> {
    pub(super) scope: Scope<'a>,
    pub(super) within: &'a [&'a Node],
    pub(super) sheet_from_local: Affine2,
    pub(super) context: Context,
    pub(super) dice: &'a mut Dice,
    pub(super) silhouette: bool,
}

impl ShapePainter<'_> {
    /// Gives the shape's spine, if it has one and anything goes with it.
    pub(super) fn paint(
        &mut self,
        node: &Node,
        shape: Shape<'_>,
        spine: &Spine,
        marks: &mut Marks,
    ) -> Option<Spine> {
        let first_run = |outline: &Outline| {
            let run = outline.runs.first().filter(|_| !node.with.is_empty());
            run.cloned().map(Spine)
        };
        match shape {
            Shape::Wash(outline) => {
                self.wash(outline, marks);
                first_run(outline)
            }
            Shape::Line(outline) => {
                for run in &outline.runs {
                    let width = self.setting(|node| &node.width, 1.0);
                    self.line(run, width, marks);
                }
                first_run(outline)
            }
            Shape::Along(outline) => first_run(outline),
            Shape::Box(amounts) => {
                let [corner, size] = self.points(amounts);
                let rect = Rect::around([corner, corner + size]);
                let outline = rounded(rect, self.setting(|node| &node.round, 0.0));
                self.wash(&outline, marks);
                first_run(&outline)
            }
            Shape::Round(kind, amounts) => {
                let [centre, radii] = self.points(amounts);
                self.round(kind, centre, radii.abs(), marks);
                (!node.with.is_empty()).then(|| first_run(&ellipse(centre, radii)))?
            }
            Shape::Blade(kind, amounts) => {
                let ends = self.points(amounts);
                self.blade(kind, ends, marks);
                (!node.with.is_empty()).then(|| Spine(ends.into()))
            }
            Shape::Stem(length) => {
                let [length, lean, curl] = [Some(length), node.lean.as_ref(), node.curl.as_ref()]
                    .map(|amount| amount.map_or(0.0, |amount| self.value(amount)));
                let ease = node.ease.as_ref().map_or(1.0, |ease| self.value(ease));
                Some(Spine::stem(length, lean, curl, ease))
            }
            Shape::Trace(width) => {
                let width = self.value(width);
                self.line(&spine.0, width, marks);
                None
            }
            Shape::Use(_) | Shape::Svg(_) | Shape::OneOf(_) => None,
        }
    }

    /// Paints one fill or stroke of an SVG, in its own colours unless others are stated.
    pub(super) fn figure(&mut self, figure: &Figure, marks: &mut Marks) {
        let opacity = figure.stops[0].1.min(figure.stops[1].1);
        let reserve = if figure.is_glaze { 0.0 } else { opacity };
        let is_stated = self.silhouette || self.within.iter().any(|node| node.colour.is_some());
        let dipped = |mut paint: Paint| {
            for (pigment, (colour, opacity)) in [&mut paint.first, &mut paint.second]
                .into_iter()
                .zip(figure.stops)
            {
                pigment.colour = if is_stated { pigment.colour } else { colour };
                pigment.load *= opacity;
            }
            paint
        };
        match figure.manner {
            Manner::Fill(rule) => {
                let (runs, toward, shade, paint) =
                    self.lay_wash(&figure.runs, Habit { reserve, ..FORM });
                let own = figure
                    .toward
                    .map(|it| self.sheet_from_local.transform_vector2(it));
                let toward = own.and_then(Vec2::try_normalize).unwrap_or(toward);
                marks.push_fill(&runs, rule, toward, shade, &dipped(paint));
            }
            Manner::Stroke { width } => {
                for run in &figure.runs {
                    let (points, paint) = self.lay_line(run, width, Habit { reserve, ..LINE });
                    marks.push_line(&points, &dipped(paint));
                }
            }
        }
    }

    fn wash(&mut self, outline: &Outline, marks: &mut Marks) {
        let (runs, toward, shade, paint) = self.lay_wash(&outline.runs, FORM);
        marks.push_wash(&runs, toward, shade, &paint);
    }

    /// The outlines on the sheet, the direction of the second pigment, the shade's width and the paint.
    fn lay_wash(&mut self, runs: &[Vec<Vec2>], habit: Habit) -> (Vec<Vec<Vec2>>, Vec2, f32, Paint) {
        let to_sheet = |run: &Vec<Vec2>| {
            run.iter()
                .map(|&p| self.sheet_from_local.transform_point2(p))
                .collect()
        };
        let runs: Vec<Vec<Vec2>> = runs.iter().map(to_sheet).collect();
        let half_size = Rect::around(runs.iter().flatten().copied()).size() / 2.0;
        let toward = Vec2::from_angle(self.setting(|node| &node.toward, 70.0).to_radians());
        let shade =
            self.setting(|node| &node.shade, 0.0) * self.scale() * f32::from(!self.silhouette);
        (
            runs,
            toward,
            shade,
            self.paint_for(habit, half_size.min_element()),
        )
    }

    fn line(&mut self, run: &[Vec2], width: f32, marks: &mut Marks) {
        let (points, paint) = self.lay_line(run, width, LINE);
        marks.push_line(&points, &paint);
    }

    /// The points on the sheet, each with its half width, and the paint.
    fn lay_line(&mut self, run: &[Vec2], width: f32, habit: Habit) -> (Vec<(Vec2, f32)>, Paint) {
        let half_width = width.abs() * self.scale() / 2.0;
        let (tip, belly) = (
            self.setting(|node| &node.tip, 1.0),
            self.unit(|node| &node.belly, 0.0),
        );
        let length: f32 = run.windows(2).map(|pair| pair[0].distance(pair[1])).sum();
        let point = |local: Vec2, t: f32| {
            let swell = (4.0 * t * (1.0 - t)).max(0.0).sqrt();
            let half_width = half_width * 1.0.lerp(tip.max(0.0), t) * 1.0.lerp(swell, belly);
            (self.sheet_from_local.transform_point2(local), half_width)
        };
        let mut points: Vec<_> = run
            .first()
            .map(|&start| point(start, 0.0))
            .into_iter()
            .collect();
        let mut travelled = 0.0;
        for pair in run.windows(2).filter(|_| length > 0.0) {
            let share = pair[0].distance(pair[1]) / length;
            let steps = if belly > 0.0 {
                (share * LINE_STEPS).ceil().max(1.0)
            } else {
                1.0
            };
            let cuts = (1..=steps as u32).map(|step| step as f32 / steps);
            points
                .extend(cuts.map(|cut| point(pair[0].lerp(pair[1], cut), travelled + share * cut)));
            travelled += share;
        }
        (points, self.paint_for(habit, half_width))
    }

    fn round(&mut self, kind: Round, centre: Vec2, radii: Vec2, marks: &mut Marks) {
        let (form, habit) = match kind {
            Round::Oval if self.setting(|node| &node.shade, 0.0) > 0.0 => {
                return self.wash(&ellipse(centre, radii), marks);
            }
            Round::Oval => (Form::Oval, FORM),
            Round::Glow => (Form::Glow, LIGHT),
            Round::Foliage => {
                let dab = self.setting(|node| &node.dab, radii.min_element() * 0.4) * self.scale();
                (
                    Form::Foliage {
                        dab,
                        loose: self.unit(|node| &node.loose, 0.6),
                    },
                    MASS,
                )
            }
        };
        // Turned the short way round, a mirrored shape is still lit from above.
        let reach = Vec2::X * radii.x * self.sheet_from_local.x_axis.x.signum();
        self.span(
            form,
            habit,
            [centre - reach, centre + reach],
            radii.y,
            0.0,
            marks,
        );
    }

    fn blade(&mut self, kind: Blade, ends: [Vec2; 2], marks: &mut Marks) {
        let length = ends[0].distance(ends[1]);
        let (form, habit, width) = match kind {
            Blade::Stroke => {
                let (tip, belly) = (
                    self.setting(|node| &node.tip, 1.0),
                    self.unit(|node| &node.belly, 0.0),
                );
                (
                    Form::Stroke {
                        tip: tip.max(0.0),
                        belly,
                    },
                    LINE,
                    1.0,
                )
            }
            Blade::Leaf => {
                let (widest, teeth) = (
                    self.unit(|node| &node.widest, 0.45),
                    self.unit(|node| &node.teeth, 0.0),
                );
                (Form::Leaf { widest, teeth }, BLADE, length * 0.4)
            }
            Blade::Petal => {
                let (widest, veins) = (
                    self.unit(|node| &node.widest, 0.6),
                    self.unit(|node| &node.veins, 0.0),
                );
                (Form::Petal { widest, veins }, BLADE, length * 0.7)
            }
        };
        let width = self.setting(|node| &node.width, width).abs();
        let bend = self.setting(|node| &node.bend, 0.0).clamp(-2.0, 2.0);
        self.span(form, habit, ends, width / 2.0, bend, marks);
    }

    fn span(
        &mut self,
        form: Form,
        habit: Habit,
        ends: [Vec2; 2],
        half_width: f32,
        bend: f32,
        marks: &mut Marks,
    ) {
        let [from, to] = ends.map(|end| self.sheet_from_local.transform_point2(end));
        let (length, area_scale) = (
            from.distance(to),
            self.sheet_from_local.matrix2.determinant(),
        );
        if length > 0.0 && half_width > 0.0 {
            let across = area_scale.abs() * ends[0].distance(ends[1]) / length;
            let half_size = Vec2::new(length / 2.0, half_width * across);
            let (centre, turn_radians) = (from.midpoint(to), (to - from).to_angle());
            let mark = Mark {
                form,
                centre,
                half_size,
                turn_radians,
                bend: bend * area_scale.signum(),
            };
            marks.push(&mark, &self.paint_for(habit, half_size.min_element()));
        }
    }

    fn paint_for(&mut self, habit: Habit, thickness: f32) -> Paint {
        let seed = (self.dice.roll() * 4096.0) as u32;
        let colour = self.colour(|node| &node.colour).unwrap_or(UNSTATED_COLOUR);
        let into = self.colour(|node| &node.into).unwrap_or(colour);
        let load = self.setting(|node| &node.load, 0.8).clamp(0.0, 4.0);
        let fade = self.setting(|node| &node.fade, 1.0).clamp(0.0, 8.0);
        let reserve = self.unit(|node| &node.reserve, habit.reserve);
        let solid = f32::from(reserve >= SOLID_RESERVE);
        let scale = self.scale().max(f32::EPSILON);
        let wobble = (0.12 + thickness * 0.07).min(2.5);
        let paint = Paint {
            first: Pigment { colour, load },
            second: Pigment {
                colour: into,
                load: load * fade,
            },
            gradient: 1.0 - self.unit(|node| &node.mingle, 0.0),
            wet: self.unit(|node| &node.wet, 0.0),
            reserve,
            edge: self.unit(|node| &node.edge, 0.6),
            dry: self.unit(|node| &node.dry, 0.0),
            ink: self.unit(|node| &node.ink, habit.ink * solid),
            pencil: self.unit(|node| &node.pencil, habit.pencil * solid),
            grain: self.unit(|node| &node.grain, 0.4),
            rough: (self.setting(|node| &node.rough, wobble / scale) * scale).clamp(0.0, 64.0),
            spared: self.setting(|node| &node.spared, 0.0) >= 0.5,
            seed,
        };
        if self.silhouette {
            flattened(paint, habit.pencil > 0.0 && reserve > 0.0)
        } else {
            paint
        }
    }

    fn scale(&self) -> f32 {
        self.sheet_from_local.matrix2.determinant().abs().sqrt()
    }

    fn value(&mut self, amount: &Amount) -> f32 {
        amount.value(&self.context, self.dice)
    }

    fn points(&mut self, amounts: &[Amount; 4]) -> [Vec2; 2] {
        let [a, b, c, d] = amounts.each_ref().map(|amount| self.value(amount));
        [Vec2::new(a, b), Vec2::new(c, d)]
    }

    /// A setting, from the innermost node or brush that states it.
    fn setting(&mut self, field: impl Fn(&Node) -> &Option<Amount>, unstated: f32) -> f32 {
        let stated = self
            .within
            .iter()
            .rev()
            .find_map(|node| field(node).as_ref());
        stated.map_or(unstated, |amount| amount.value(&self.context, self.dice))
    }

    fn unit(&mut self, field: impl Fn(&Node) -> &Option<Amount>, unstated: f32) -> f32 {
        self.setting(field, unstated).clamp(0.0, 1.0)
    }

    fn colour(&mut self, field: impl Fn(&Node) -> &Option<Spanned<Colour>>) -> Option<Vec3> {
        let stated = self
            .within
            .iter()
            .rev()
            .find_map(|node| field(node).as_ref())?;
        Some(
            stated
                .value
                .mixed(|name| self.scope.pigment(name), &self.context, self.dice),
        )
    }
}

/// Forms run together into one puddle, and what is not a form leaves no trace.
fn flattened(paint: Paint, is_form: bool) -> Paint {
    let grey = Pigment {
        colour: SILHOUETTE_COLOUR,
        load: f32::from(is_form),
    };
    Paint {
        first: grey,
        second: grey,
        gradient: 0.0,
        wet: 0.0,
        reserve: grey.load,
        edge: 0.0,
        dry: 0.0,
        ink: 0.0,
        spared: false,
        ..paint
    }
}

fn ellipse(centre: Vec2, radii: Vec2) -> Outline {
    let corner =
        |index| centre + radii * Vec2::from_angle(index as f32 / OVAL_CORNERS as f32 * TAU);
    Outline::closed((0..OVAL_CORNERS).map(corner))
}

fn rounded(rect: Rect, radius: f32) -> Outline {
    let radius = radius.min(rect.size().min_element() / 2.0);
    if radius <= 0.0 {
        return Outline::closed(rect.corners());
    }
    let arc = |(quarter, centre): (u8, Vec2)| {
        let turn = move |step: u8| (f32::from(quarter) + f32::from(step) / 3.0) * FRAC_PI_2;
        (0..4).map(move |step| centre - radius * Vec2::from_angle(turn(step)))
    };
    Outline::closed((0..).zip(rect.grown(-radius).corners()).flat_map(arc))
}
