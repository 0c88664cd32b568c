//! Paths in the notation of SVG, flattened to straight edges.

use glam::{DVec2, Vec2};
use kurbo::{Arc, Point, SvgArc};
use serde::Deserialize;
use svgtypes::{NumberListParser, PathParser, PathSegment};

use super::amount::number;

/// How far a flattened curve may stray from the true one, as a share of its length.
const FLATNESS: f32 = 0.003;
const MOST_STEPS: f32 = 16.0;
const MOST_POINTS: usize = 2000;

/// One or more runs of points. A run that was closed ends where it began.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(try_from = "String")]
pub(crate) struct Outline {
    pub(super) runs: Vec<Vec<Vec2>>,
}

impl TryFrom<String> for Outline {
    type Error = String;

    /// The library reads each command's numbers. It is given one command at a time, as it does not
    /// know `R`.
    fn try_from(text: String) -> Result<Self, String> {
        let text = text.replace(|c: char| c == ',' || c.is_whitespace(), " ");
        if !text.trim_start().starts_with(['M', 'm']) {
            return Err("a path starts with M, as in `M 0 0 L 10 0`".into());
        }
        let is_command = |c: char| c.is_ascii_alphabetic() && !matches!(c, 'e' | 'E');
        let letters = text.chars().filter(|&c| is_command(c));
        let mut commands = letters.zip(text.split(is_command).skip(1)).peekable();
        let (mut outline, mut handle) = (Self::default(), None);
        while let Some((letter, arguments)) = commands.next() {
            let segments = segments(letter, arguments)?;
            if letter.eq_ignore_ascii_case(&'R') {
                outline.follow_smoothly(&segments, matches!(commands.peek(), Some(('Z' | 'z', _))));
                handle = None;
            } else {
                segments
                    .into_iter()
                    .for_each(|segment| handle = outline.follow(segment, handle));
            }
            if outline.runs.iter().map(Vec::len).sum::<usize>() > MOST_POINTS {
                return Err(format!(
                    "this path has more than {MOST_POINTS} points; split it"
                ));
            }
        }
        Ok(outline)
    }
}

/// The last control point of a curve, which a following `S` or `T` mirrors.
#[derive(Clone, Copy)]
enum Handle {
    Cubic(Vec2),
    Quadratic(Vec2),
}

/// An `R` gives the lines through its points.
fn segments(letter: char, arguments: &str) -> Result<Vec<PathSegment>, String> {
    let takes = match letter.to_ascii_uppercase() {
        'Z' if arguments.trim().is_empty() => {
            return Ok(vec![PathSegment::ClosePath { abs: true }]);
        }
        'Z' => return Err(format!("{letter} takes no numbers")),
        'H' | 'V' => 1,
        'M' | 'L' | 'R' | 'T' => 2,
        'Q' | 'S' => 4,
        'C' => 6,
        'A' => 7,
        _ => {
            return Err(format!(
                "a path has no command {letter}; there are M, L, H, V, Q, T, C, S, A, R and Z"
            ));
        }
    };
    let mut numbers = 0;
    for value in NumberListParser::from(arguments) {
        let value =
            value.map_err(|_| format!("`{}` is not a list of numbers", arguments.trim()))?;
        // An arc's flags may be run together with the number after them.
        if takes != 7 || numbers % 7 != 3 {
            number(&value.to_string())?;
        }
        numbers += 1;
    }
    let known = match letter {
        'R' => 'L',
        'r' => 'l',
        other => other,
    };
    let path = format!("M0 0{known}{arguments}");
    let segments: Result<Vec<_>, _> = PathParser::from(path.as_str()).skip(1).collect();
    segments
        .ok()
        .filter(|segments| !segments.is_empty())
        .ok_or_else(|| {
            let flags = if takes == 7 {
                "; the fourth and fifth are 0 or 1"
            } else {
                ""
            };
            format!("{letter} takes numbers {takes} at a time, and has {numbers}{flags}")
        })
}

impl Outline {
    pub(super) fn closed(points: impl IntoIterator<Item = Vec2>) -> Self {
        let mut run: Vec<Vec2> = points.into_iter().collect();
        run.extend(run.first().copied());
        Self { runs: vec![run] }
    }

    fn here(&self) -> Vec2 {
        self.runs
            .last()
            .and_then(|run| run.last())
            .copied()
            .unwrap_or_default()
    }

    fn go(&mut self, to: Vec2) {
        if let Some(run) = self.runs.last_mut().filter(|run| run.last() != Some(&to)) {
            run.push(to);
        }
    }

    fn follow(&mut self, segment: PathSegment, before: Option<Handle>) -> Option<Handle> {
        let here = self.here();
        let base = if segment.is_abs() { Vec2::ZERO } else { here };
        let point = |x: f64, y: f64| base + DVec2::new(x, y).as_vec2();
        let (cubic_mirror, quadratic_mirror) = match before {
            Some(Handle::Cubic(at)) => (2.0 * here - at, here),
            Some(Handle::Quadratic(at)) => (here, 2.0 * here - at),
            None => (here, here),
        };
        match segment {
            PathSegment::MoveTo { x, y, .. } => self.runs.push(vec![point(x, y)]),
            PathSegment::LineTo { x, y, .. } => self.go(point(x, y)),
            PathSegment::HorizontalLineTo { x, .. } => self.go(point(x, 0.0).with_y(here.y)),
            PathSegment::VerticalLineTo { y, .. } => self.go(point(0.0, y).with_x(here.x)),
            PathSegment::ClosePath { .. } => self.go(self.runs.last().map_or(here, |run| run[0])),
            PathSegment::CurveTo {
                x1,
                y1,
                x2,
                y2,
                x,
                y,
                ..
            } => {
                return self.cubic(point(x1, y1), point(x2, y2), point(x, y));
            }
            PathSegment::SmoothCurveTo { x2, y2, x, y, .. } => {
                return self.cubic(cubic_mirror, point(x2, y2), point(x, y));
            }
            PathSegment::Quadratic { x1, y1, x, y, .. } => {
                return self.quadratic(point(x1, y1), point(x, y));
            }
            PathSegment::SmoothQuadratic { x, y, .. } => {
                return self.quadratic(quadratic_mirror, point(x, y));
            }
            PathSegment::EllipticalArc {
                rx,
                ry,
                x_axis_rotation,
                large_arc,
                sweep,
                x,
                y,
                ..
            } => {
                self.arc(&SvgArc {
                    from: to_kurbo(here),
                    to: to_kurbo(point(x, y)),
                    radii: (rx, ry).into(),
                    x_rotation: x_axis_rotation.to_radians(),
                    large_arc,
                    sweep,
                });
            }
        }
        None
    }

    fn follow_smoothly(&mut self, segments: &[PathSegment], closes: bool) {
        let mut through = vec![self.here()];
        for (index, segment) in segments.iter().enumerate() {
            if let PathSegment::LineTo { abs, x, y } = *segment {
                let base = if abs { Vec2::ZERO } else { through[index] };
                through.push(base + DVec2::new(x, y).as_vec2());
            }
        }
        let is_whole_run = self.runs.last().is_some_and(|run| run.len() == 1);
        self.curve_through(&through, closes && is_whole_run);
    }

    fn cubic(&mut self, first: Vec2, second: Vec2, to: Vec2) -> Option<Handle> {
        self.curve([self.here(), first, second, to]);
        Some(Handle::Cubic(second))
    }

    fn quadratic(&mut self, handle: Vec2, to: Vec2) -> Option<Handle> {
        let here = self.here();
        self.curve([
            here,
            handle.lerp(here, 1.0 / 3.0),
            handle.lerp(to, 1.0 / 3.0),
            to,
        ]);
        Some(Handle::Quadratic(handle))
    }

    fn arc(&mut self, written: &SvgArc) {
        if let Some(arc) = Arc::from_svg_arc(written) {
            let tolerance = arc.radii.hypot() * f64::from(FLATNESS);
            arc.to_cubic_beziers(tolerance, |first, second, to| {
                self.cubic(from_kurbo(first), from_kurbo(second), from_kurbo(to));
            });
            // Rounding must not leave a sliver of an edge before the true end.
            self.runs.last_mut().and_then(Vec::pop);
        }
        if let Some(run) = self.runs.last_mut() {
            run.push(from_kurbo(written.to));
        }
    }

    fn curve(&mut self, [a, b, c, d]: [Vec2; 4]) {
        let bow = (a - 2.0 * b + c).length().max((b - 2.0 * c + d).length());
        let length = (a.distance(b) + b.distance(c) + c.distance(d)).max(f32::EPSILON);
        let steps = (0.75 * bow / (FLATNESS * length))
            .sqrt()
            .ceil()
            .clamp(1.0, MOST_STEPS);
        for step in 1..=steps as u32 {
            let t = step as f32 / steps;
            let s = 1.0 - t;
            self.go(a * s * s * s + b * 3.0 * s * s * t + c * 3.0 * s * t * t + d * t * t * t);
        }
    }

    /// A Catmull-Rom spline, with handles in proportion to each span so that it never loops.
    fn curve_through(&mut self, points: &[Vec2], round: bool) {
        let count = points.len() as isize;
        let at = |index: isize| {
            points[if round {
                index.rem_euclid(count)
            } else {
                index.clamp(0, count - 1)
            } as usize]
        };
        let heading = |index: isize| (at(index + 1) - at(index - 1)).normalize_or_zero();
        for index in 0..count - isize::from(!round) {
            let (from, to) = (at(index), at(index + 1));
            let handle = from.distance(to) * 0.35;
            self.curve([
                from,
                from + heading(index) * handle,
                to - heading(index + 1) * handle,
                to,
            ]);
        }
    }
}

pub(super) fn to_kurbo(point: Vec2) -> Point {
    Point::new(point.x.into(), point.y.into())
}

pub(super) fn from_kurbo(point: Point) -> Vec2 {
    DVec2::new(point.x, point.y).as_vec2()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn runs(text: &str) -> Result<Vec<Vec<Vec2>>, String> {
        Outline::try_from(text.to_owned()).map(|outline| outline.runs)
    }

    #[test]
    fn relative_and_packed_paths_mean_the_same() {
        assert_eq!(
            runs("m1,2h9v-5l-9-1z").unwrap(),
            runs("M 1 2 L 10 2 10 -3 1 -4 Z").unwrap()
        );
    }

    #[test]
    fn all_of_the_grammar_that_editors_write_is_read() {
        for (packed, plain) in [
            ("M.5.5l1e1-.5", "M 0.5 0.5 L 10.5 0"),
            (
                "M0 0c0 4 4 4 4 0s4-4 4 0",
                "M 0 0 C 0 4 4 4 4 0 C 4 -4 8 -4 8 0",
            ),
            ("M0 0q2 4 4 0t4 0", "M 0 0 Q 2 4 4 0 Q 6 -4 8 0"),
            ("M0 0a5 5 0 0110 0", "M 0 0 A 5 5 0 0 1 10 0"),
        ] {
            assert_eq!(runs(packed).unwrap(), runs(plain).unwrap(), "{packed}");
        }
        let arc = runs("M 0 0 A 5 5 0 0 1 10 0").unwrap().remove(0);
        assert!(arc.len() > 8 && arc.last() == Some(&Vec2::new(10.0, 0.0)));
        for point in arc {
            assert!((point.distance(Vec2::new(5.0, 0.0)) - 5.0).abs() < 0.05 && point.y <= 0.0);
        }
    }

    #[test]
    fn a_smooth_run_passes_through_its_points() {
        let run = runs("M 0 0 R 10 8 20 0 10 -8 Z").unwrap().remove(0);
        assert!(run.len() > 8 && run.contains(&Vec2::new(10.0, -8.0)));
        assert_eq!(run.first(), run.last());
    }

    #[test]
    fn mistakes_are_named() {
        for (text, cause) in [
            ("L 1 2", "starts with M"),
            ("M 0 0 C 1 2", "6 at a time"),
            ("M 0 0 B 1", "no command B"),
            ("M 0 0 A 5 5 0 2 0 9 9", "0 or 1"),
            ("M 0 0 L 1e9 0", "is not a number from"),
            ("M 0 0 L 1 #", "not a list of numbers"),
        ] {
            assert!(runs(text).unwrap_err().contains(cause), "{text}");
        }
    }
}
