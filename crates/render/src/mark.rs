//! One brush mark, and the instance data for it that `mark.wgsl` reads.

use bytemuck::{Pod, Zeroable};
use glam::{Affine2, Vec2, Vec3};

use crate::Rect;

/// Room round every mark for its soft edge, its pen line and its bleeding while damp.
const MARGIN: f32 = 3.0;
const THINNEST: f32 = 0.05;

/// A colour, and how much of it is on the brush.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable)]
pub struct Pigment {
    /// What one glaze at load 1 leaves on white paper.
    pub colour: Vec3,
    /// 0 is clear water.
    pub load: f32,
}

/// How a mark is painted. Amounts run from 0 to 1 unless they say otherwise.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Paint {
    /// The pigment where the mark starts.
    pub first: Pigment,
    /// The pigment that it runs into.
    pub second: Pigment,
    /// 1 blends the two along the mark; 0 lets them follow the paper's flow.
    pub gradient: f32,
    /// How much of the outline is lost in water.
    pub wet: f32,
    /// How much of the paint beneath is cleared first.
    pub reserve: f32,
    /// The strength of the dried rim.
    pub edge: f32,
    /// How much the brush skips.
    pub dry: f32,
    /// The strength of the pen line round the painted mark.
    pub ink: f32,
    /// The strength of the pencil line round the mark before it is painted.
    pub pencil: f32,
    /// Granulation.
    pub grain: f32,
    /// The wobble of the outline, in sheet units.
    pub rough: f32,
    /// Leaves a sliver of paper round part of the outline.
    pub spared: bool,
    /// Seeds the mark's random variation.
    pub seed: u32,
}

/// The outline of a [`Mark`].
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Form {
    /// A straight or bent stroke.
    Stroke {
        /// The width at the end over the width at the start.
        tip: f32,
        /// How far both ends are pinched.
        belly: f32,
    },
    /// A pointed blade with a midrib.
    Leaf {
        /// Where it is widest, between 0 and 1.
        widest: f32,
        /// The depth of its teeth.
        teeth: f32,
    },
    /// A rounded blade.
    Petal {
        /// Where it is widest, between 0 and 1.
        widest: f32,
        /// The strength of its veins.
        veins: f32,
    },
    /// An ellipse.
    Oval,
    /// A mass that breaks into dabs at its border.
    Foliage {
        /// The size of a dab, in sheet units.
        dab: f32,
        /// How far the dabs stray.
        loose: f32,
    },
    /// Colour with no edge at all.
    Glow,
}

/// A mark with a simple outline, in sheet units.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mark {
    /// Its outline.
    pub form: Form,
    /// Its middle.
    pub centre: Vec2,
    /// Half its length and half its width.
    pub half_size: Vec2,
    /// The direction of its length, clockwise from the x axis.
    pub turn_radians: f32,
    /// How far the middle of a stroke or blade bows, as a share of half its length.
    pub bend: f32,
}

/// How far a mark has come from bare paper, each from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Progress {
    /// How much of the pencil line is down.
    pub drawn: f32,
    /// How hard the pencil presses.
    pub pressure: f32,
    /// How much of the paint is down.
    pub painted: f32,
    /// How wet the paint still is.
    pub damp: f32,
}

/// The shader's numbers for each outline.
#[derive(Clone, Copy)]
pub(crate) enum Kind {
    Stroke,
    Leaf,
    Petal,
    Oval,
    Foliage,
    Glow,
    Wash,
    Line,
}

#[repr(C)]
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
pub(crate) struct Instance {
    centre: Vec2,
    half_size: Vec2,
    pub(crate) form: [f32; 4],
    pigments: [Pigment; 2],
    water: [f32; 4],
    style: [f32; 4],
    progress: [f32; 3],
    pencil: f32,
    quad: [Vec2; 2],
    kind_and_flags: u32,
    seed: u32,
    pub(crate) first_edge: u32,
    pub(crate) edge_count: u32,
}

impl Instance {
    const GROUND: u32 = 256;
    const SPARED: u32 = 512;

    pub(crate) const ATTRIBUTES: &[wgpu::VertexAttribute] = &wgpu::vertex_attr_array![
        0 => Float32x4, 1 => Float32x4, 2 => Float32x4, 3 => Float32x4, 4 => Float32x4,
        5 => Float32x4, 6 => Float32x4, 7 => Float32x4, 8 => Uint32x4,
    ];

    pub(crate) fn new(kind: Kind, centre: Vec2, half_size: Vec2, paint: &Paint) -> Self {
        Self {
            centre,
            half_size: half_size.max(Vec2::splat(THINNEST)),
            pigments: [paint.first, paint.second],
            water: [paint.wet, paint.reserve, paint.edge, paint.dry],
            style: [paint.ink, paint.grain, paint.rough, paint.gradient],
            progress: [1.0, 1.0, 0.0],
            pencil: paint.pencil,
            kind_and_flags: kind as u32 | if paint.spared { Self::SPARED } else { 0 },
            seed: paint.seed,
            ..Self::zeroed()
        }
    }

    /// The record of a simple mark, and the part of the sheet that it can touch.
    pub(crate) fn of(mark: &Mark, paint: &Paint) -> (Self, Rect) {
        let size = mark.half_size;
        let within = |widest: f32| widest.clamp(0.05, 0.95);
        let (kind, shape, swelling) = match mark.form {
            Form::Stroke { tip, belly } => {
                (Kind::Stroke, [tip, belly], Vec2::Y * (tip - 1.0).max(0.0))
            }
            Form::Leaf { widest, teeth } => {
                (Kind::Leaf, [within(widest), teeth], Vec2::Y * teeth * 0.3)
            }
            Form::Petal { widest, veins } => (Kind::Petal, [within(widest), veins], Vec2::ZERO),
            Form::Oval => (Kind::Oval, [0.0; 2], Vec2::ZERO),
            Form::Foliage { dab, loose } => (
                Kind::Foliage,
                [dab.max(THINNEST), loose],
                Vec2::splat(loose * 0.7),
            ),
            Form::Glow => (Kind::Glow, [1.0, 0.0], Vec2::ZERO),
        };
        let mut instance = Self::new(kind, mark.centre, size, paint);
        instance.form = [mark.turn_radians, mark.bend, shape[0], shape[1]];
        let reach = size * (1.0 + swelling) + instance.spill();
        let bow = Vec2::Y * mark.bend * size.x;
        instance.quad = [-reach + bow.min(Vec2::ZERO), reach + bow.max(Vec2::ZERO)];
        let sheet_from_local = Affine2::from_angle_translation(mark.turn_radians, mark.centre);
        let bounds = Rect::new(instance.quad[0], instance.quad[1]).transformed(sheet_from_local);
        (instance, bounds)
    }

    /// From the unit square to the quad that the shader is run on.
    pub(crate) fn sheet_from_unit(&self) -> Affine2 {
        let is_path = self.kind_and_flags & 0xff >= Kind::Wash as u32;
        let turn = if is_path { 0.0 } else { self.form[0] };
        Affine2::from_angle_translation(turn, self.centre)
            * Rect::new(self.quad[0], self.quad[1]).stretch()
    }

    /// How far paint can stray outside the outline.
    pub(crate) fn spill(&self) -> f32 {
        let ([wet, ..], [_, _, rough, _]) = (self.water, self.style);
        let thickness = self.half_size.min_element();
        MARGIN.min(1.6 + thickness) + 1.2 * (rough + wet * thickness)
    }

    /// The same path, confined to one band of the sheet.
    pub(crate) fn confined(mut self, band: Rect) -> Self {
        self.quad = [band.min - self.centre, band.max - self.centre];
        self
    }

    /// Whether it stands in front of what is behind it, rather than tinting it.
    pub(crate) fn is_solid(&self) -> bool {
        let [_, reserve, ..] = self.water;
        reserve >= 0.5 && self.kind_and_flags & 0xff != Kind::Glow as u32
    }

    pub(crate) fn set_progress(&mut self, progress: Progress) {
        self.progress = [progress.drawn, progress.painted, progress.damp];
        self.pencil *= progress.pressure;
    }

    pub(crate) fn ground(&mut self) {
        self.kind_and_flags |= Self::GROUND;
    }
}
