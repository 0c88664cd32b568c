//! What loading every file of drawings has in common.

use std::{collections::BTreeMap, path::Path};

use glam::Vec2;
use last_garden_content::{Fault, Faults, Files, Tints};
use last_garden_render::{Marks, Rect};

use super::Motion;
use crate::drawing::{Checker, Drawing, Library, Painter, Parts, Scope, Svgs, Work};

const PALETTE: &str = "assets/palette.yaml";
const BRUSHES: &str = "assets/brushes.yaml";
pub(super) const LIBRARY: [&str; 3] = [PALETTE, BRUSHES, "assets/parts"];
/// Nothing is painted further than this from the sheet's corner.
const FURTHEST: f32 = 8000.0;

pub(super) fn load_library(
    files: &Files,
    earlier: Option<(&Svgs, &Files)>,
) -> Result<Library, Faults> {
    let mut faults = Faults::default();
    let mut library = Library {
        svgs: Svgs::load(files, earlier),
        ..Library::default()
    };
    for (_, files) in files.versions_of(PALETTE) {
        let palette: Option<BTreeMap<_, _>> = faults.keep(files.yaml(PALETTE));
        library.palette.extend(palette.into_iter().flatten());
    }
    for (_, files) in files.versions_of(BRUSHES) {
        let brushes: Option<BTreeMap<_, _>> = faults.keep(files.yaml(BRUSHES));
        library.brushes.extend(brushes.into_iter().flatten());
    }
    // An override's part replaces the one of that name, whichever file it is in.
    let mut paths = Vec::from_iter(files.paths_under("assets/parts", "yaml"));
    paths.sort_by_cached_key(|path| files.layer_of(path));
    let mut homes = BTreeMap::new();
    for path in paths {
        for (name, part) in faults.keep(files.yaml::<Parts>(path)).unwrap_or_default() {
            library.parts.insert(name.clone(), part);
            let rival = homes.insert(name.clone(), path);
            if rival.is_some_and(|rival| files.layer_of(rival) == files.layer_of(path)) {
                faults.push(files.fault(
                    path,
                    format!("another file in assets/parts has a part `{name}`"),
                ));
            }
        }
    }
    // Then whatever an override has left out, which other built-in drawings may use.
    for path in files.paths_under("assets/parts", "yaml") {
        for (_, files) in files.versions_of(path).rev().skip(1) {
            for (name, part) in faults.keep(files.yaml::<Parts>(path)).unwrap_or_default() {
                library.parts.entry(name).or_insert(part);
            }
        }
    }
    // A file that failed to parse would make each of its names look missing.
    faults.or_ok(())?;

    let mut faults = Faults::default();
    let scope = Scope {
        library: &library,
        season: None,
        parts: &library.parts,
        tints: None,
    };
    for brush in library.brushes.values() {
        Checker {
            files,
            path: BRUSHES,
            scope,
            faults: &mut faults,
        }
        .brush(brush);
    }
    for (name, path) in homes {
        Checker {
            files,
            path,
            scope,
            faults: &mut faults,
        }
        .drawing(&library.parts[&name]);
    }
    faults.or_ok(library)
}

/// The name of a file without its folder or extension, which is the id of what it draws.
pub(super) fn id_of(path: &str) -> String {
    Path::new(path)
        .file_stem()
        .unwrap_or_default()
        .to_string_lossy()
        .to_lowercase()
}

#[derive(Clone, Copy)]
pub(crate) struct Loader<'a> {
    pub(crate) files: &'a Files,
    pub(crate) library: &'a Library,
}

impl<'a> Loader<'a> {
    pub(crate) fn scope(self, parts: &'a Parts, tints: Option<Tints>) -> Scope<'a> {
        Scope {
            library: self.library,
            season: None,
            parts,
            tints,
        }
    }

    /// Checks one file's parts, drawings and motions, and tries out the motions.
    pub(crate) fn check<'m>(
        self,
        path: &str,
        scope: Scope<'_>,
        drawings: &[&Drawing],
        motions: impl IntoIterator<Item = &'m Motion>,
    ) -> Result<(), Faults> {
        let motions: Vec<&Motion> = motions.into_iter().collect();
        let mut faults = Faults::default();
        let mut checker = Checker {
            files: self.files,
            path,
            scope,
            faults: &mut faults,
        };
        checker.parts(scope.parts);
        drawings.iter().for_each(|drawing| checker.drawing(drawing));
        motions
            .iter()
            .for_each(|motion| checker.drawing(&motion.draw));
        faults.or_ok(())?;
        let mut work = Work::default();
        for motion in motions {
            self.finish_among(path, Painter::of(&motion.draw, scope), &mut work)?;
        }
        Ok(())
    }

    /// As [`Self::finish`], for one of any number of drawings in a file. They share one limit on
    /// work, and `so_far` is their total.
    pub(crate) fn finish_among(
        self,
        path: &str,
        painter: Painter<'_>,
        so_far: &mut Work,
    ) -> Result<Marks, Fault> {
        *so_far += painter.work();
        match so_far.complaint() {
            Some(complaint) => Err(self.files.fault(path, complaint)),
            None => self.finish(path, painter),
        }
    }

    /// The painter's marks, unless the drawing ran away with it.
    pub(crate) fn finish(self, path: &str, painter: Painter<'_>) -> Result<Marks, Fault> {
        if let Some(complaint) = painter.complaint() {
            return Err(self.files.fault(path, complaint));
        }
        let marks = painter.into_marks();
        let (bounds, allowed) = (
            marks.bounds(),
            Rect::centred(Vec2::ZERO, Vec2::splat(2.0 * FURTHEST)),
        );
        if allowed.union(bounds) != allowed {
            return Err(self.files.fault(
                path,
                format!("this paints more than {FURTHEST} units from the sheet's corner"),
            ));
        }
        Ok(marks)
    }
}
