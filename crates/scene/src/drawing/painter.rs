//! Walks a drawing: repeats and places each node, and hands its shape to `shapes`.

use glam::{Affine2, Vec2};
use last_garden_content::{Tint, Tints};
use last_garden_protocol::Stage;
use last_garden_render::Marks;

use super::node::Shape;
use super::shapes::ShapePainter;
use super::spine::Spine;
use super::{Amount, Context, Dice, Drawing, Library, Node, Parts, Work};

/// A drawing stops after this many copies of nodes, or this many within one another.
const MOST_COPIES: usize = 60_000;
const DEEPEST: usize = 48;
/// Or when its marks take this much memory, as wide paths with many points can.
const MOST_MIB: usize = 16;
/// An organ younger than this is too small to paint.
const YOUNGEST: f32 = 0.04;
/// How far the dice may shift a `fan`, so that no two plants spread alike.
const FAN_SHIFT: f32 = 0.24;

/// The names that one file's drawings can use.
#[derive(Clone, Copy)]
pub(crate) struct Scope<'a> {
    pub(crate) library: &'a Library,
    /// What a season, a page or a colouring puts in place of the library's pigments and parts.
    pub(crate) season: Option<&'a Library>,
    /// The file's own parts, which come before the library's.
    pub(crate) parts: &'a Parts,
    /// In a plant's file, its species' `sprout`, `mature` and `ready`.
    pub(crate) tints: Option<Tints>,
}

impl<'a> Scope<'a> {
    pub(super) fn part(self, name: &str) -> Option<&'a Drawing> {
        self.parts
            .get(name)
            .or_else(|| self.libraries().find_map(|library| library.parts.get(name)))
    }

    fn libraries(self) -> impl Iterator<Item = &'a Library> {
        self.season.into_iter().chain([self.library])
    }

    pub(super) fn brush(self, name: &str) -> Option<&'a Node> {
        self.library.brushes.get(name).map(|brush| &brush.value)
    }

    pub(super) fn pigment(self, name: &str) -> Option<Tint> {
        let recoloured = || self.season?.palette.get(name).copied();
        let stage = match name {
            "sprout" => Stage::Sprout,
            "mature" => Stage::Mature,
            "ready" => Stage::Ready,
            _ if name.starts_with('#') => {
                return recoloured().or_else(|| Tint::try_from(name.to_owned()).ok());
            }
            _ => {
                return self
                    .libraries()
                    .find_map(|library| library.palette.get(name).copied());
            }
        };
        self.tints
            .map(|tints| recoloured().unwrap_or(tints.at(stage)))
    }
}

/// One copy of a node, before its own `at`, `turn` and `scale`.
#[derive(Clone)]
struct Placed {
    sheet_from_local: Affine2,
    context: Context,
    dice: Dice,
}

/// Collects the marks of one or more drawings.
pub(crate) struct Painter<'a> {
    scope: Scope<'a>,
    marks: Marks,
    /// The nodes and brushes whose settings the current node takes, outermost first.
    within: Vec<&'a Node>,
    nesting: usize,
    copies_left: usize,
    /// Copies that have been made, and wait for their turn to be painted.
    copies_waiting: usize,
    work: Work,
    silhouette: bool,
    indoors: bool,
}

impl<'a> Painter<'a> {
    pub(crate) fn new(scope: Scope<'a>) -> Self {
        Self {
            scope,
            marks: Marks::default(),
            within: Vec::new(),
            nesting: 0,
            copies_left: MOST_COPIES,
            copies_waiting: 0,
            work: Work::of_starting(),
            silhouette: false,
            indoors: false,
        }
    }

    /// Paints every form in one flat grey, and no glazes.
    pub(crate) fn in_silhouette(self) -> Self {
        Self {
            silhouette: true,
            ..self
        }
    }

    /// Having painted one drawing in its own coordinates. The dice are always the same, so what two
    /// drawings share is painted alike.
    pub(crate) fn of(drawing: &'a Drawing, scope: Scope<'a>) -> Self {
        let mut painter = Self::new(scope);
        painter.paint(drawing, Affine2::IDENTITY, Context::grown(), Dice::new(0));
        painter
    }

    /// Leaves out the nodes that are marked `outdoors`.
    pub(crate) fn indoors(self) -> Self {
        Self {
            indoors: true,
            ..self
        }
    }

    pub(crate) fn paint(
        &mut self,
        drawing: &'a Drawing,
        sheet_from_local: Affine2,
        context: Context,
        dice: Dice,
    ) {
        self.all(
            drawing,
            &Placed {
                sheet_from_local,
                context,
                dice,
            },
            &Spine::default(),
        );
    }

    /// Why the painter gave up, if it did.
    pub(crate) fn complaint(&self) -> Option<String> {
        self.work.complaint().or_else(|| (self.copies_left == 0).then(|| {
            format!("this paints more than {MOST_COPIES} shapes or {MOST_MIB} MiB of marks, or has a part that uses itself")
        }))
    }

    pub(crate) fn work(&self) -> Work {
        self.work
    }

    pub(crate) fn into_marks(self) -> Marks {
        self.marks
    }

    fn all(&mut self, drawing: &'a Drawing, parent: &Placed, spine: &Spine) {
        for (index, node) in (0..).zip(drawing) {
            self.node(
                &node.value,
                Placed {
                    dice: parent.dice.split(index),
                    ..*parent
                },
                spine,
            );
        }
    }

    fn node(&mut self, node: &'a Node, parent: Placed, spine: &Spine) {
        let depth = self.within.len();
        self.work.add_copy();
        if self.nesting > DEEPEST || self.copies_waiting >= self.copies_left || self.work.is_over()
        {
            self.copies_left = 0;
            return;
        }
        self.within.extend(
            node.brush
                .as_ref()
                .and_then(|name| self.scope.brush(&name.value)),
        );
        self.within.push(node);
        self.nesting += 1;
        let copies = copies(node, parent, spine, self.copies_left, &mut self.work);
        self.copies_waiting += copies.len();
        for copy in copies {
            self.copies_waiting -= 1;
            let has_room = self.marks.size_bytes() <= MOST_MIB << 20 && !self.work.is_over();
            self.copies_left = if has_room {
                self.copies_left.saturating_sub(1)
            } else {
                0
            };
            if self.copies_left > 0 {
                self.copy(node, copy, spine, depth);
            }
        }
        self.nesting -= 1;
        self.within.truncate(depth);
    }

    /// The node's own settings start at `depth` in the list of those that it is within.
    fn copy(&mut self, node: &'a Node, mut copy: Placed, spine: &Spine, depth: usize) {
        if copy.value(node.when.as_ref(), 1.0) <= 0.0 || (node.outdoors && self.indoors) {
            return;
        }
        copy.place(node);
        let mut own_spine = None;
        let shape = node.shapes().next();
        match shape {
            None => {}
            Some(Shape::Use(name)) => {
                if let Some(part) = self.scope.part(&name.value) {
                    self.all(
                        part,
                        &Placed {
                            dice: copy.dice.split(u64::MAX),
                            ..copy
                        },
                        spine,
                    );
                }
            }
            Some(Shape::OneOf(choices)) => {
                let chosen =
                    &choices[(copy.dice.roll() * choices.len() as f32) as usize % choices.len()];
                self.node(
                    &chosen.value,
                    Placed {
                        dice: copy.dice.split(u64::MAX),
                        ..copy
                    },
                    spine,
                );
            }
            Some(shape) => {
                self.work.add_shape(shape, spine);
                let mut shape_painter = ShapePainter {
                    scope: self.scope,
                    within: &self.within,
                    sheet_from_local: copy.sheet_from_local,
                    context: copy.context,
                    dice: &mut copy.dice,
                    silhouette: self.silhouette,
                };
                if let Shape::Svg(file) = shape
                    && let Some(svg) = self.scope.library.svgs.get(&file.value)
                {
                    self.work.add_svg(svg);
                    for figure in &svg.figures {
                        if self.marks.size_bytes() > MOST_MIB << 20 {
                            self.copies_left = 0;
                            return;
                        }
                        shape_painter.figure(figure, &mut self.marks);
                    }
                }
                own_spine = shape_painter.paint(node, shape, spine, &mut self.marks);
            }
        }
        // What is painted with a shape does not take on the shape's own paint.
        let is_group = matches!(shape, None | Some(Shape::Along(_) | Shape::Stem(_)));
        let own_settings = self
            .within
            .split_off(if is_group { self.within.len() } else { depth });
        self.all(&node.with, &copy, own_spine.as_ref().unwrap_or(spine));
        self.within.extend(own_settings);
    }
}

impl Placed {
    fn value(&mut self, amount: Option<&Amount>, unstated: f32) -> f32 {
        amount.map_or(unstated, |amount| {
            amount.value(&self.context, &mut self.dice)
        })
    }

    fn pair(&mut self, amounts: Option<&[Amount; 2]>, unstated: f32) -> Vec2 {
        [0, 1]
            .map(|axis| self.value(amounts.map(|pair| &pair[axis]), unstated))
            .into()
    }

    fn place(&mut self, node: &Node) {
        if node.upright {
            let scale = self.sheet_from_local.matrix2.determinant().abs().sqrt();
            self.sheet_from_local.matrix2 = glam::Mat2::from_diagonal(Vec2::splat(scale));
        }
        let at = self.pair(node.at.as_ref(), 0.0);
        let turn = self.value(node.turn.as_ref(), 0.0).to_radians();
        let scale = self.value(node.scale.as_ref(), 1.0) * self.pair(node.stretch.as_ref(), 1.0);
        self.sheet_from_local *= Affine2::from_scale_angle_translation(scale, turn, at);
    }

    /// Moves on to the spine, with up pointing along it.
    fn step_on(&mut self, spine: &Spine, fraction: f32, scale: f32) {
        let (position, direction) = spine.at(fraction);
        let turn = Vec2::NEG_Y.angle_to(direction);
        self.sheet_from_local *=
            Affine2::from_scale_angle_translation(Vec2::splat(scale), turn, position);
    }
}

/// The copies that a node makes of itself, from back to front.
fn copies(
    node: &Node,
    mut parent: Placed,
    spine: &Spine,
    most: usize,
    work: &mut Work,
) -> Vec<Placed> {
    if let Some(spacing) = &node.every {
        return spaced(node, spacing, parent, spine, most, work);
    }
    let count = parent
        .value(node.count.as_ref(), 1.0)
        .clamp(0.0, most as f32);
    let shift = (parent.dice.roll() - 0.5) * FAN_SHIFT;
    let make = |index: usize| {
        work.add_copy();
        (!work.is_over()).then_some(())?;
        let mut copy = Placed {
            dice: parent.dice.split(index as u64),
            ..parent
        };
        if node.count.is_some() {
            copy.context =
                parent
                    .context
                    .of_copy(index, index as f32 / (count.ceil() - 1.0).max(1.0), shift);
        }
        if let Some([first, last, span]) = node.born {
            let Context { t, fan, growth, .. } = copy.context;
            let age = ((growth - first - (last - first) * t) / span).clamp(0.0, 1.0);
            copy.context = Context {
                age,
                rank: t,
                side: fan,
                ..copy.context
            };
            (age > YOUNGEST).then_some(())?;
        }
        if node.inside {
            copy.sheet_from_local *= Affine2::from_translation(
                spine.point_inside(&mut copy.dice, |points| work.add_points(points))?,
            );
        } else if node.on.is_some() {
            let fraction = copy.value(node.on.as_ref(), 0.0);
            work.add_points(spine.0.len());
            copy.step_on(spine, fraction, 1.0);
        }
        // A count of 2.5 paints the third copy at half size, so a rising count never jumps.
        copy.sheet_from_local *= Affine2::from_scale(Vec2::splat((count - index as f32).min(1.0)));
        Some(copy)
    };
    let mut copies: Vec<Placed> = (0..count.ceil() as usize).filter_map(make).collect();
    if node.born.is_some() {
        copies.reverse();
    } else if node.inside {
        copies.sort_by(|a, b| {
            a.sheet_from_local
                .translation
                .y
                .total_cmp(&b.sheet_from_local.translation.y)
        });
    }
    copies
}

/// Copies at fixed distances along the spine. The last one opens as the spine lengthens.
fn spaced(
    node: &Node,
    spacing: &Amount,
    mut parent: Placed,
    spine: &Spine,
    most: usize,
    work: &mut Work,
) -> Vec<Placed> {
    work.add_points(spine.0.len());
    let length = spine.length();
    let mut distance = parent.value(node.on.as_ref(), 0.0).max(0.0) * length;
    let mut copies = Vec::new();
    while distance < length && copies.len() < most && !work.is_over() {
        work.add_copy();
        work.add_points(spine.0.len());
        let (index, t) = (copies.len(), distance / length);
        let context = parent.context.of_copy(index, t, 0.0);
        let mut copy = Placed {
            dice: parent.dice.split(index as u64),
            context,
            ..parent
        };
        let step = copy.value(Some(spacing), 0.0).max(0.0);
        copy.step_on(spine, t, (2.0 * (length - distance) / step).min(1.0));
        copies.push(copy);
        distance += step;
    }
    copies
}
