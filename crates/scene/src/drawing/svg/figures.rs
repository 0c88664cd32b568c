//! Flattens the library's tree into fills and strokes, in the order that they are painted.

use glam::{Vec2, Vec3};
use kurbo::PathEl;
use last_garden_content::Fault;
use last_garden_render::{FillRule, Rect};
use usvg::tiny_skia_path::{self, PathSegment, Point};
use usvg::{
    BlendMode, ClipPath, Color, Group, Node, Paint, PaintOrder, Path, Stop, Transform, Tree,
};

use super::survey::Survey;
use crate::drawing::outline::{from_kurbo, to_kurbo};

const MOST_POINTS: usize = 200_000;
const MOST_POINTS_IN_A_PATH: usize = 20_000;
/// How far a flattened curve may stray, as a share of the whole drawing's size.
const FLATNESS: f32 = 0.0006;
const FURTHEST: f32 = 100_000.0;

#[derive(Clone, Copy, Debug)]
pub(crate) enum Manner {
    Fill(FillRule),
    Stroke { width: f32 },
}

/// One fill or one stroke.
#[derive(Debug)]
pub(crate) struct Figure {
    pub(crate) runs: Vec<Vec<Vec2>>,
    pub(crate) manner: Manner,
    /// A gradient gives its first and last stops, each with its opacity. A flat colour gives it twice.
    pub(crate) stops: [(Vec3, f32); 2],
    /// The direction of a linear gradient.
    pub(crate) toward: Option<Vec2>,
    /// Whether it only darkens what is under it.
    pub(crate) is_glaze: bool,
}

impl Figure {
    pub(super) fn points(&self) -> usize {
        self.runs.iter().map(Vec::len).sum()
    }
}

pub(super) fn of(tree: &Tree, survey: &mut Survey<'_>) -> Result<Vec<Figure>, Fault> {
    let size = tree
        .root()
        .abs_bounding_box()
        .map(|it| it.width().max(it.height()));
    let mut walk = Walk {
        survey,
        tolerance: (size.unwrap_or(0.0) * FLATNESS).max(1e-4),
        figures: Vec::new(),
        points: 0,
    };
    walk.group(
        tree.root(),
        Within {
            opacity: 1.0,
            is_glaze: false,
        },
    )?;
    let mut figures = walk.figures;
    let bounds = Rect::around(
        figures
            .iter()
            .flat_map(|it| it.runs.iter().flatten().copied()),
    );
    let foot = bounds.centre().with_y(bounds.max.y);
    (figures
        .iter_mut()
        .flat_map(|it| it.runs.iter_mut().flatten()))
    .for_each(|point| *point -= foot);
    Ok(figures)
}

/// What the enclosing groups do to a path.
#[derive(Clone, Copy)]
struct Within {
    opacity: f32,
    is_glaze: bool,
}

struct Walk<'a, 'b> {
    survey: &'a mut Survey<'b>,
    tolerance: f32,
    figures: Vec<Figure>,
    points: usize,
}

impl Walk<'_, '_> {
    fn group(&mut self, group: &Group, within: Within) -> Result<(), Fault> {
        for filter in group.filters() {
            let why = "is left out, so what it filters is painted plain; `wet` softens an edge";
            self.survey.leave_out(&[filter.id(), group.id()], why);
        }
        if let Some(clip) = group.clip_path().filter(|clip| !cuts_nothing(clip, group)) {
            let why = "is left out, so all that it clips is painted";
            self.survey.leave_out(&[clip.id(), group.id()], why);
        }
        let is_glaze = group.blend_mode() == BlendMode::Multiply;
        if !is_glaze && group.blend_mode() != BlendMode::Normal {
            let why = "has a blend mode that is left out: only multiply can be painted";
            self.survey.leave_out(&[group.id()], why);
        }
        let within = Within {
            opacity: within.opacity * group.opacity().get(),
            is_glaze: within.is_glaze || is_glaze,
        };
        group.children().iter().try_for_each(|child| match child {
            Node::Group(group) => self.group(group, within),
            Node::Path(path) if path.is_visible() => self.path(path, within),
            Node::Path(_) | Node::Image(_) | Node::Text(_) => Ok(()),
        })
    }

    fn path(&mut self, path: &Path, within: Within) -> Result<(), Fault> {
        let fill = path.fill().map(|fill| {
            let rule = match fill.rule() {
                usvg::FillRule::NonZero => FillRule::NonZero,
                usvg::FillRule::EvenOdd => FillRule::EvenOdd,
            };
            (Manner::Fill(rule), fill.paint(), fill.opacity().get(), None)
        });
        let stroke = path.stroke().map(|stroke| {
            let (across, down) = path.abs_transform().get_scale();
            let width = stroke.width().get() * (across * down).sqrt();
            let dashed = stroke
                .to_tiny_skia()
                .dash
                .and_then(|dash| path.data().dash(&dash, 1.0));
            (
                Manner::Stroke { width },
                stroke.paint(),
                stroke.opacity().get(),
                dashed,
            )
        });
        let in_order = match path.paint_order() {
            PaintOrder::FillAndStroke => [fill, stroke],
            PaintOrder::StrokeAndFill => [stroke, fill],
        };
        for (manner, paint, opacity, dashed) in in_order.into_iter().flatten() {
            let Some((stops, toward)) = colours(paint, path.abs_transform()) else {
                continue;
            };
            let stops = stops.map(|(colour, own)| (colour, own * opacity * within.opacity));
            if stops.iter().any(|(_, opacity)| *opacity > 0.0) {
                let runs = self.flatten(path, dashed.as_ref().unwrap_or(path.data()))?;
                self.figures.extend((!runs.is_empty()).then_some(Figure {
                    runs,
                    manner,
                    stops,
                    toward,
                    is_glaze: within.is_glaze,
                }));
            }
        }
        Ok(())
    }

    fn flatten(
        &mut self,
        path: &Path,
        data: &tiny_skia_path::Path,
    ) -> Result<Vec<Vec<Vec2>>, Fault> {
        let placed = |point| moved(point, path.abs_transform());
        if !data
            .points()
            .iter()
            .all(|&point| placed(point).abs().cmple(Vec2::splat(FURTHEST)).all())
        {
            let why = format!("has a point more than {FURTHEST} pixels from the page's corner");
            return Err(self.survey.fault(&[path.id()], &why));
        }
        let at = |point| to_kurbo(placed(point));
        let elements = data.segments().map(|segment| match segment {
            PathSegment::MoveTo(to) => PathEl::MoveTo(at(to)),
            PathSegment::LineTo(to) => PathEl::LineTo(at(to)),
            PathSegment::QuadTo(handle, to) => PathEl::QuadTo(at(handle), at(to)),
            PathSegment::CubicTo(first, second, to) => {
                PathEl::CurveTo(at(first), at(second), at(to))
            }
            PathSegment::Close => PathEl::ClosePath,
        });
        let (mut runs, mut points): (Vec<Vec<Vec2>>, _) = (Vec::new(), 0);
        kurbo::flatten(
            elements.take(MOST_POINTS_IN_A_PATH + 1),
            self.tolerance.into(),
            |element| {
                points += 1;
                match (element, runs.last_mut()) {
                    (PathEl::MoveTo(to), _) => runs.push(vec![from_kurbo(to)]),
                    (PathEl::LineTo(to), Some(run)) => run.push(from_kurbo(to)),
                    (PathEl::ClosePath, Some(run)) => run.push(run[0]),
                    _ => {}
                }
            },
        );
        self.points += points;
        let why = if points > MOST_POINTS_IN_A_PATH {
            format!("has a path of more than {MOST_POINTS_IN_A_PATH} points; simplify it")
        } else if self.points > MOST_POINTS {
            format!("takes the drawing past {MOST_POINTS} points; simplify its paths")
        } else {
            runs.iter_mut().for_each(Vec::dedup);
            runs.retain(|run| run.len() > 1);
            return Ok(runs);
        };
        Err(self.survey.fault(&[path.id()], &why))
    }
}

fn moved(mut point: Point, transform: Transform) -> Vec2 {
    transform.map_point(&mut point);
    Vec2::new(point.x, point.y)
}

type Colours = ([(Vec3, f32); 2], Option<Vec2>);

fn colours(paint: &Paint, transform: Transform) -> Option<Colours> {
    let rgb = |it: Color| Vec3::from([it.red, it.green, it.blue].map(f32::from)) / 255.0;
    let ends = |stops: &[Stop]| {
        Some([stops.first()?, stops.last()?].map(|it| (rgb(it.color()), it.opacity().get())))
    };
    match paint {
        Paint::Color(colour) => Some(([(rgb(*colour), 1.0); 2], None)),
        Paint::LinearGradient(it) => {
            let at = |x, y| moved(Point::from_xy(x, y), transform.pre_concat(it.transform()));
            let along = at(it.x2(), it.y2()) - at(it.x1(), it.y1());
            Some((ends(it.stops())?, along.try_normalize()))
        }
        Paint::RadialGradient(it) => Some((ends(it.stops())?, None)),
        Paint::Pattern(_) => None,
    }
}

/// Figma clips every frame to its own rectangle, whether or not anything crosses it.
fn cuts_nothing(clip: &ClipPath, group: &Group) -> bool {
    let mut only = clip.root();
    while let [Node::Group(inner)] = only.children() {
        only = inner;
    }
    let ([Node::Path(path)], Some(drawn)) = (only.children(), group.bounding_box()) else {
        return false;
    };
    let transform = clip.transform().pre_concat(path.abs_transform());
    let corners = Vec::from_iter(
        path.data()
            .points()
            .iter()
            .map(|&point| moved(point, transform)),
    );
    let frame = Rect::around(corners.iter().copied());
    let drawn = [
        Vec2::new(drawn.left(), drawn.top()),
        Vec2::new(drawn.right(), drawn.bottom()),
    ];
    let is_near = |a: Vec2, b: Vec2| a.abs_diff_eq(b, 0.01);
    corners.len() <= 5
        && frame
            .corners()
            .iter()
            .all(|&corner| corners.iter().any(|&it| is_near(it, corner)))
        && drawn.iter().all(|&point| frame.grown(1.0).contains(point))
}
