//! One entry of a drawing, as it is written.

use last_garden_content::Spanned;
use serde::Deserialize;

use super::colour::Colour;
use super::outline::Outline;
use super::{Amount, Drawing};

/// At most one shape, where and how often to put it, how to paint it, and what goes with it.
///
/// This is flat, not an enum with shared fields, because serde loses the position of an error
/// in anything that it has to buffer.
#[derive(Debug, Default, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub(crate) struct Node {
    // The shape.
    pub(super) wash: Option<Outline>,
    pub(super) line: Option<Outline>,
    pub(super) along: Option<Outline>,
    pub(super) r#box: Option<[Amount; 4]>,
    pub(super) oval: Option<[Amount; 4]>,
    pub(super) foliage: Option<[Amount; 4]>,
    pub(super) glow: Option<[Amount; 4]>,
    pub(super) stroke: Option<[Amount; 4]>,
    pub(super) leaf: Option<[Amount; 4]>,
    pub(super) petal: Option<[Amount; 4]>,
    pub(super) stem: Option<Amount>,
    pub(super) trace: Option<Amount>,
    pub(super) r#use: Option<Spanned<String>>,
    pub(super) svg: Option<Spanned<String>>,
    pub(super) one_of: Drawing,
    pub(super) with: Drawing,

    // Where, and how often.
    pub(super) at: Option<[Amount; 2]>,
    pub(super) turn: Option<Amount>,
    pub(super) scale: Option<Amount>,
    pub(super) stretch: Option<[Amount; 2]>,
    pub(super) upright: bool,
    pub(super) outdoors: bool,
    pub(super) when: Option<Amount>,
    pub(super) count: Option<Amount>,
    pub(super) born: Option<[f32; 3]>,
    pub(super) on: Option<Amount>,
    pub(super) every: Option<Amount>,
    pub(super) inside: bool,
    pub(super) lean: Option<Amount>,
    pub(super) curl: Option<Amount>,
    pub(super) ease: Option<Amount>,

    // Settings, which a group passes down to all that it holds.
    pub(super) brush: Option<Spanned<String>>,
    pub(super) colour: Option<Spanned<Colour>>,
    pub(super) into: Option<Spanned<Colour>>,
    pub(super) load: Option<Amount>,
    pub(super) fade: Option<Amount>,
    pub(super) toward: Option<Amount>,
    pub(super) mingle: Option<Amount>,
    pub(super) shade: Option<Amount>,
    pub(super) reserve: Option<Amount>,
    pub(super) wet: Option<Amount>,
    pub(super) dry: Option<Amount>,
    pub(super) edge: Option<Amount>,
    pub(super) grain: Option<Amount>,
    pub(super) rough: Option<Amount>,
    pub(super) ink: Option<Amount>,
    pub(super) pencil: Option<Amount>,
    pub(super) spared: Option<Amount>,
    pub(super) width: Option<Amount>,
    pub(super) tip: Option<Amount>,
    pub(super) belly: Option<Amount>,
    pub(super) bend: Option<Amount>,
    pub(super) widest: Option<Amount>,
    pub(super) teeth: Option<Amount>,
    pub(super) veins: Option<Amount>,
    pub(super) dab: Option<Amount>,
    pub(super) loose: Option<Amount>,
    pub(super) round: Option<Amount>,
}

#[derive(Clone, Copy)]
pub(super) enum Shape<'a> {
    Wash(&'a Outline),
    Line(&'a Outline),
    Along(&'a Outline),
    Box(&'a [Amount; 4]),
    Round(Round, &'a [Amount; 4]),
    Blade(Blade, &'a [Amount; 4]),
    Stem(&'a Amount),
    Trace(&'a Amount),
    Use(&'a Spanned<String>),
    Svg(&'a Spanned<String>),
    OneOf(&'a Drawing),
}

/// A shape given by its centre and two radii.
#[derive(Clone, Copy)]
pub(super) enum Round {
    Oval,
    Foliage,
    Glow,
}

/// A shape given by its two ends.
#[derive(Clone, Copy)]
pub(super) enum Blade {
    Stroke,
    Leaf,
    Petal,
}

impl Node {
    /// The same as `{svg: FILE}`.
    pub(crate) fn of_svg(file: Spanned<String>) -> Spanned<Self> {
        let (referenced, defined) = (file.referenced, file.defined);
        let node = Self {
            svg: Some(file),
            ..Self::default()
        };
        Spanned::new(node, referenced, defined)
    }

    /// Every shape that is written here; a valid node has at most one.
    pub(super) fn shapes(&self) -> impl Iterator<Item = Shape<'_>> {
        [
            self.wash.as_ref().map(Shape::Wash),
            self.line.as_ref().map(Shape::Line),
            self.along.as_ref().map(Shape::Along),
            self.r#box.as_ref().map(Shape::Box),
            self.oval.as_ref().map(|at| Shape::Round(Round::Oval, at)),
            self.foliage
                .as_ref()
                .map(|at| Shape::Round(Round::Foliage, at)),
            self.glow.as_ref().map(|at| Shape::Round(Round::Glow, at)),
            self.stroke
                .as_ref()
                .map(|ends| Shape::Blade(Blade::Stroke, ends)),
            self.leaf
                .as_ref()
                .map(|ends| Shape::Blade(Blade::Leaf, ends)),
            self.petal
                .as_ref()
                .map(|ends| Shape::Blade(Blade::Petal, ends)),
            self.stem.as_ref().map(Shape::Stem),
            self.trace.as_ref().map(Shape::Trace),
            self.r#use.as_ref().map(Shape::Use),
            self.svg.as_ref().map(Shape::Svg),
            (!self.one_of.is_empty()).then_some(Shape::OneOf(&self.one_of)),
        ]
        .into_iter()
        .flatten()
    }
}
