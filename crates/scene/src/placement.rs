//! Where each piece of scenery stands, for an artist to pick it up by.

use std::sync::Arc;

use glam::Vec2;
use last_garden_content::{Files, Spanned, ThingId};
use last_garden_render::Rect;
use serde::Deserialize;

use crate::art::Picture;
use crate::book::Showing;
use crate::{Book, BookPage};

/// One piece of scenery on the sheet.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Placement {
    /// Which.
    pub thing: ThingId,
    /// Its file, such as `assets/scenery/landing/goat.yaml`.
    pub path: String,
    /// As in that file.
    pub at: Vec2,
    /// All that is solid in it, or all of it if nothing is.
    pub bounds: Rect,
    silhouette: Arc<[Rect]>,
}

impl Placement {
    /// Whether it is a glaze or a stretch of land, which one is seldom reaching for.
    pub fn is_backdrop(&self) -> bool {
        self.silhouette.is_empty() || self.bounds.size().max_element() > Picture::SHEET.x / 3.0
    }

    /// Whether a point of the sheet is on it.
    pub fn contains(&self, point: Vec2) -> bool {
        match self.silhouette.is_empty() {
            true => self.bounds.contains(point),
            false => self.silhouette.iter().any(|part| part.contains(point)),
        }
    }
}

impl Book<'_> {
    /// The pieces that show on a page and are placed there by their `at`, from back to front.
    pub fn placements(&self, page: BookPage) -> Vec<Placement> {
        let here = self
            .art
            .originals()
            .filter(|it| it.page == page && self.showing(it) != Showing::Absent);
        let placed = here.map(|piece| Placement {
            thing: piece.id.clone(),
            path: piece.path.clone(),
            at: piece.file.at,
            bounds: piece.bounds,
            silhouette: Arc::clone(&piece.silhouette),
        });
        placed.collect()
    }
}

/// The one key of a piece's file that moving it changes.
#[derive(Deserialize)]
struct Position {
    at: Option<[Spanned<f32>; 2]>,
}

impl Position {
    fn read(text: &str) -> Option<Self> {
        let bytes = text.as_bytes().to_vec();
        Files::new([(String::new(), bytes.into())]).yaml("").ok()
    }
}

/// A piece's file with other numbers in its `at`, and every other byte as it was. None if the file
/// does not parse, or does not have its own two numbers there.
pub fn with_position(text: &str, to: Vec2) -> Option<String> {
    let bom = text.len() - text.trim_start_matches('\u{feff}').len();
    let starts = text[bom..].split_inclusive('\n').scan(bom, |next, line| {
        *next += line.len();
        Some((*next - line.len(), line))
    });
    let mut moved = text.to_owned();
    if let Some(numbers) = Position::read(text)?.at {
        for (number, new) in numbers.iter().zip(to.to_array()).rev() {
            let (line, column) = (
                number.referenced.line() as usize,
                number.referenced.column() as usize,
            );
            let (start, line) = starts.clone().nth(line.checked_sub(1)?)?;
            let (offset, _) = line.char_indices().nth(column.checked_sub(1)?)?;
            let is_in_a_number = |c: char| c.is_ascii_digit() || "+-.eE".contains(c);
            let length =
                line[offset..].len() - line[offset..].trim_start_matches(is_in_a_number).len();
            if number.value != new {
                moved.replace_range(start + offset..start + offset + length, &new.to_string());
            }
        }
    } else {
        let is_preamble =
            |line: &str| line.is_empty() || line.starts_with(['#', '%']) || line.starts_with("---");
        let (start, first) = starts.clone().find(|(_, line)| !is_preamble(line.trim()))?;
        let (indent, keys) = first.split_at(first.len() - first.trim_start().len());
        let (entry, line_end) = (
            format!("at: [{}, {}]", to.x, to.y),
            if text.contains("\r\n") { "\r\n" } else { "\n" },
        );
        match keys.starts_with('{') {
            true => moved.insert_str(start + indent.len() + 1, &format!("{entry}, ")),
            false => moved.insert_str(start, &format!("{indent}{entry}{line_end}")),
        }
    }
    let read_back = Position::read(&moved)?.at?.map(|number| number.value);
    (read_back == to.to_array()).then_some(moved)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_numbers_change_however_the_file_is_written() {
        for (before, after) in [
            (
                "# é\nat: [1, 2.50]  # here\nscale: 2\n",
                "# é\nat: [-30, 2.50]  # here\nscale: 2\n",
            ),
            (
                "\u{feff}at: [ 10 ,7 ]\r\ndraw: []\r\n",
                "\u{feff}at: [ -30 ,2.5 ]\r\ndraw: []\r\n",
            ),
            (
                "draw:\n  - {at: [1, 1]}\nat:\n  - 4 # x\n  - 5\n",
                "draw:\n  - {at: [1, 1]}\nat:\n  - -30 # x\n  - 2.5\n",
            ),
            (
                "# Land.\r\n\r\nshown: ground\r\n",
                "# Land.\r\n\r\nat: [-30, 2.5]\r\nshown: ground\r\n",
            ),
            ("{svg: é.svg, at: [0, 0]}", "{svg: é.svg, at: [-30, 2.5]}"),
            (
                "---\n{shown: always}",
                "---\n{at: [-30, 2.5], shown: always}",
            ),
        ] {
            assert_eq!(
                with_position(before, Vec2::new(-30.0, 2.5)).as_deref(),
                Some(after)
            );
        }
    }

    #[test]
    fn a_file_that_cannot_be_moved_safely_is_refused() {
        for text in ["at: [1, 2", "spreads: &size [3, 4]\nat: *size\n", ""] {
            assert_eq!(with_position(text, Vec2::ONE), None, "{text}");
        }
    }
}
