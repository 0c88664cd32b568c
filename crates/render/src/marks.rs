//! A list of marks in painting order, with the edges of its washes and lines.

use bytemuck::{Pod, Zeroable};
use glam::{Affine2, Vec2};

use crate::mark::{Instance, Kind};
use crate::{FillRule, Mark, Paint, Progress, Rect};

/// Paths are cut into upright bands about this wide, so a pixel meets only the edges near it.
const BAND_WIDTH: f32 = 24.0;
const MOST_BANDS: f32 = 128.0;
/// How far inside a wash its rim and its dry brush still depend on the distance to the outline.
const INNER_REACH: f32 = 12.0;
/// Setting a mark up costs about as much as shading this many pixels.
const SETUP_COST_PX: f32 = 60.0;
/// A pixel that meets this many edges costs about twice as much as one that meets none.
const EDGES_TO_DOUBLE_COST: f32 = 12.0;

#[repr(C)]
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
pub(crate) struct Edge {
    ends: [Vec2; 2],
    /// For a wash, the first is 1 under [`FillRule::NonZero`].
    half_widths: [f32; 2],
    along: [f32; 2],
}

/// Marks in painting order, in sheet units.
#[derive(Clone, Debug, Default)]
pub struct Marks {
    instances: Vec<Instance>,
    /// What each instance can touch.
    bounds: Vec<Rect>,
    /// For each instance, the index of the first band of the mark that it belongs to.
    starts: Vec<u32>,
    edges: Vec<Edge>,
}

impl Marks {
    /// Adds a mark with a simple outline.
    pub fn push(&mut self, mark: &Mark, paint: &Paint) {
        let (instance, bounds) = Instance::of(mark, paint);
        self.starts.push(self.instances.len() as u32);
        self.instances.push(instance);
        self.bounds.push(bounds);
    }

    /// Fills closed outlines; one inside another is a hole. The second pigment gathers in the
    /// direction `toward`, and the side away from the light is shaded to a width of `shade`.
    pub fn push_wash(&mut self, outlines: &[Vec<Vec2>], toward: Vec2, shade: f32, paint: &Paint) {
        let edges = edges_round(outlines, FillRule::EvenOdd);
        let centre = Rect::around(edges.iter().map(|edge| edge.ends[0])).centre();
        let swept = |Edge {
                         ends: [from, to], ..
                     }: &Edge| (from - centre).perp_dot(to - centre);
        let area = edges.iter().map(swept).sum::<f32>().abs() / 2.0;
        self.push_area(&edges, area, toward, shade, paint);
    }

    /// The same for outlines from another program, which may cross and may run either way round.
    pub fn push_fill(
        &mut self,
        outlines: &[Vec<Vec2>],
        rule: FillRule,
        toward: Vec2,
        shade: f32,
        paint: &Paint,
    ) {
        let edges = edges_round(outlines, rule);
        let area = rule.area(edges.iter().map(|edge| edge.ends));
        self.push_area(&edges, area, toward, shade, paint);
    }

    fn push_area(&mut self, edges: &[Edge], area: f32, toward: Vec2, shade: f32, paint: &Paint) {
        let bounds = Rect::around(edges.iter().map(|edge| edge.ends[0]));
        let (centre, shade) = (bounds.centre(), shade.max(0.0));
        let perimeter: f32 = edges
            .iter()
            .map(|edge| edge.ends[0].distance(edge.ends[1]))
            .sum();
        if perimeter > 0.0 {
            let half_size = Vec2::new(perimeter / 6.0, 1.5 * area / perimeter);
            let mut instance = Instance::new(Kind::Wash, centre, half_size, paint);
            let reach = instance.spill() + INNER_REACH.min(2.0 * half_size.y) + shade;
            let ramp_length = (bounds.size() / 2.0).dot(toward.abs()).max(0.01);
            instance.form = [toward.to_angle(), shade, reach, ramp_length];
            self.push_bands(instance, edges, instance.spill(), reach);
        }
    }

    /// Runs a brush through points, each with the half width that the line has there.
    pub fn push_line(&mut self, points: &[(Vec2, f32)], paint: &Paint) {
        let length: f32 = points
            .windows(2)
            .map(|pair| pair[0].0.distance(pair[1].0))
            .sum();
        if length <= 0.0 {
            return;
        }
        let mut travelled = 0.0;
        let edge = |pair: &[(Vec2, f32)]| {
            let start = travelled;
            travelled += pair[0].0.distance(pair[1].0) / length;
            Edge {
                ends: [pair[0].0, pair[1].0],
                half_widths: [pair[0].1, pair[1].1],
                along: [start, travelled],
            }
        };
        let edges: Vec<Edge> = points.windows(2).map(edge).collect();
        let widest = points.iter().map(|point| point.1).fold(0.0, f32::max);
        let centre = Rect::around(points.iter().map(|point| point.0)).centre();
        let half_size = Vec2::new((length / 2.0).max(widest), widest);
        let mut instance = Instance::new(Kind::Line, centre, half_size, paint);
        let spill = instance.spill();
        instance.form = [0.0, 0.0, spill + 1.0, 0.0];
        self.push_bands(instance, &edges, spill + widest, spill + widest + 1.0);
    }

    fn push_bands(&mut self, instance: Instance, edges: &[Edge], spill: f32, reach: f32) {
        let whole = Rect::around(edges.iter().flat_map(|edge| edge.ends)).grown(spill);
        let count = (whole.size().x / BAND_WIDTH).round().clamp(1.0, MOST_BANDS);
        let side = |index: u32| whole.min.x + whole.size().x * index as f32 / count;
        let start = self.instances.len() as u32;
        for index in 0..count as u32 {
            let (left, right) = (side(index), side(index + 1));
            let first_edge = self.edges.len();
            self.edges.extend(edges.iter().filter(
                |Edge {
                     ends: [from, to], ..
                 }| {
                    from.x.max(to.x) >= left - reach && from.x.min(to.x) <= right + reach
                },
            ));
            let near = &self.edges[first_edge..];
            let height = Rect::around(near.iter().flat_map(|edge| edge.ends)).grown(spill);
            let band = Rect::new(height.min.with_x(left), height.max.with_x(right));
            if !near.is_empty() {
                let mut instance = instance.confined(band);
                (instance.first_edge, instance.edge_count) = (first_edge as u32, near.len() as u32);
                self.instances.push(instance);
                self.bounds.push(band);
                self.starts.push(start);
            }
        }
    }

    /// Adds all of another list, to be painted after these.
    pub fn append(&mut self, other: &Self) {
        let (marks_before, edges_before) = (self.instances.len() as u32, self.edges.len() as u32);
        self.instances
            .extend(other.instances.iter().map(|&(mut instance)| {
                instance.first_edge += edges_before;
                instance
            }));
        self.starts
            .extend(other.starts.iter().map(|start| start + marks_before));
        self.bounds.extend(&other.bounds);
        self.edges.extend(&other.edges);
    }

    /// The same marks part of the way to being painted. `progress` is told how far through the
    /// list each mark is, from 0 to 1.
    pub fn in_progress(mut self, progress: impl Fn(f32) -> Progress) -> Self {
        let count = self.instances.len() as f32;
        for (instance, &start) in self.instances.iter_mut().zip(&self.starts) {
            instance.set_progress(progress(start as f32 / count));
        }
        self
    }

    /// The same marks, showing only as far as a painting's [`Field`](crate::Field) reaches.
    pub fn grounded(mut self) -> Self {
        self.instances.iter_mut().for_each(Instance::ground);
        self
    }

    /// How many quads the marks take.
    pub fn quad_count(&self) -> usize {
        self.instances.len()
    }

    /// The memory that the marks take on the adapter.
    pub fn size_bytes(&self) -> usize {
        size_of_val(&self.instances[..]) + size_of_val(&self.edges[..])
    }

    /// All of the sheet that the marks can touch.
    pub fn bounds(&self) -> Rect {
        self.bounds.iter().copied().fold(Rect::NOTHING, Rect::union)
    }

    /// Roughly where the marks stand in front of what is behind them, leaving out glazes and glows.
    pub fn solid_parts(&self) -> impl Iterator<Item = Rect> {
        let solid = self
            .instances
            .iter()
            .zip(&self.bounds)
            .filter(|(instance, _)| instance.is_solid());
        solid.map(|(instance, bounds)| {
            let outline = bounds.size() - 2.0 * instance.spill();
            let mut size = outline.max(bounds.size() / 2.0);
            // The bands of a path must meet, or it could not be pointed at between them.
            if instance.edge_count > 0 {
                size.x = bounds.size().x;
            }
            Rect::centred(bounds.centre(), size)
        })
    }

    /// An estimate of the work of painting part of the sheet, in shaded pixels.
    pub fn cost_px(&self, part: Rect, px_per_sheet: f32) -> f32 {
        let cost = |(instance, bounds): (&Instance, Rect)| {
            let area_px = bounds.intersection(part).area() * px_per_sheet * px_per_sheet;
            SETUP_COST_PX + area_px * (1.0 + instance.edge_count as f32 / EDGES_TO_DOUBLE_COST)
        };
        self.touching(part).map(cost).sum()
    }

    /// From the unit square to each quad on the sheet.
    pub(crate) fn quads(&self) -> impl Iterator<Item = Affine2> {
        self.instances.iter().map(Instance::sheet_from_unit)
    }

    fn touching(&self, part: Rect) -> impl Iterator<Item = (&Instance, Rect)> {
        let all = self.instances.iter().zip(self.bounds.iter().copied());
        all.filter(move |(_, bounds)| bounds.overlaps(part))
    }

    /// The records that the shader needs for one part of the sheet.
    pub(crate) fn select(&self, part: Rect) -> (Vec<Instance>, Vec<Edge>) {
        let (mut instances, mut edges) = (Vec::new(), Vec::new());
        for (&(mut instance), _) in self.touching(part) {
            let own = &self.edges[instance.first_edge as usize..][..instance.edge_count as usize];
            instance.first_edge = edges.len() as u32;
            edges.extend(own);
            instances.push(instance);
        }
        (instances, edges)
    }
}

fn edges_round(outlines: &[Vec<Vec2>], rule: FillRule) -> Vec<Edge> {
    let sides = outlines
        .iter()
        .flat_map(|outline| outline.iter().zip(outline.iter().cycle().skip(1)));
    let edge = |(&from, &to)| Edge {
        ends: [from, to],
        half_widths: [f32::from(rule == FillRule::NonZero), 0.0],
        along: [0.0; 2],
    };
    sides.map(edge).collect()
}
