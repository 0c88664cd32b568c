//! Paths in the notation of SVG, flattened to straight edges.

use glam::Vec2;
use serde::Deserialize;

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

    fn try_from(text: String) -> Result<Self, String> {
        if !text.trim_start().starts_with(['M', 'm']) {
            return Err("a path starts with M, as in `M 0 0 L 10 0`".into());
        }
        let letters: Vec<char> = text.chars().filter(char::is_ascii_alphabetic).collect();
        let arguments = text.split(|c: char| c.is_ascii_alphabetic()).skip(1);
        let mut outline = Self::default();
        for (index, arguments) in arguments.enumerate() {
            let spaced = arguments.replace(',', " ").replace('-', " -");
            let numbers: Vec<f32> = spaced
                .split_whitespace()
                .map(number)
                .collect::<Result<_, _>>()?;
            let closes = matches!(letters.get(index + 1), Some('Z' | 'z'));
            outline.follow(letters[index], &numbers, closes)?;
        }
        if outline.runs.iter().map(Vec::len).sum::<usize>() > MOST_POINTS {
            return Err(format!(
                "this path has more than {MOST_POINTS} points; split it"
            ));
        }
        Ok(outline)
    }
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

    fn follow(&mut self, letter: char, numbers: &[f32], closes: bool) -> Result<(), String> {
        let command = letter.to_ascii_uppercase();
        let takes = match command {
            'Z' if numbers.is_empty() => {
                self.go(self.runs.last().map_or(Vec2::ZERO, |run| run[0]));
                return Ok(());
            }
            'Z' => return Err(format!("{letter} takes no numbers")),
            'H' | 'V' => 1,
            'M' | 'L' | 'R' => 2,
            'Q' => 4,
            'C' => 6,
            _ => {
                return Err(format!(
                    "a path has no command {letter}; there are M, L, H, V, Q, C, R and Z"
                ));
            }
        };
        if numbers.is_empty() || !numbers.len().is_multiple_of(takes) {
            return Err(format!(
                "{letter} takes numbers {takes} at a time, and has {}",
                numbers.len()
            ));
        }
        let mut through = vec![self.here()];
        for (index, step) in numbers.chunks(takes).enumerate() {
            let here = if command == 'R' {
                through[index]
            } else {
                self.here()
            };
            let base = if letter == command { Vec2::ZERO } else { here };
            let point = |n: usize| base + Vec2::from_slice(&step[2 * n..]);
            match command {
                'M' if index == 0 => self.runs.push(vec![point(0)]),
                'H' => self.go(here.with_x(base.x + step[0])),
                'V' => self.go(here.with_y(base.y + step[0])),
                'Q' => self.curve([
                    here,
                    point(0).lerp(here, 1.0 / 3.0),
                    point(0).lerp(point(1), 1.0 / 3.0),
                    point(1),
                ]),
                'C' => self.curve([here, point(0), point(1), point(2)]),
                'R' => through.push(point(0)),
                _ => self.go(point(0)),
            }
        }
        let is_whole_run = self.runs.last().is_some_and(|run| run.len() == 1);
        self.curve_through(&through, closes && is_whole_run && command == 'R');
        Ok(())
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
            ("M 0 0 A 1", "no command A"),
        ] {
            assert!(runs(text).unwrap_err().contains(cause), "{text}");
        }
    }
}
