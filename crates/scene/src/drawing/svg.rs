//! A drawing from another program, as the washes and lines that it will be painted with.

mod figures;
mod survey;

use std::collections::BTreeMap;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use last_garden_content::{Fault, Faults, Files};
use usvg::{ImageHrefResolver, Options, Resolvers, Tree};

pub(super) use figures::{Figure, Manner};
use survey::{DEEPEST, Survey};

/// One file, with the middle of its foot at the origin and one unit to each of its pixels.
#[derive(Debug, Default)]
pub(crate) struct Svg {
    path: String,
    pub(super) figures: Vec<Figure>,
    pub(super) points: usize,
    /// A warning for each part that is not painted as it was drawn.
    left_out: Faults,
    /// Why it cannot be painted at all. That is a fault only of a drawing that asks for it.
    pub(super) refusal: Faults,
    is_used: AtomicBool,
}

/// Every SVG under `assets`, each known by its file's name alone.
#[derive(Clone, Debug, Default)]
pub(crate) struct Svgs(BTreeMap<String, Arc<Svg>>);

impl Svgs {
    /// Those of `earlier` whose files are as they were are not read again.
    pub(crate) fn load(files: &Files, earlier: Option<(&Self, &Files)>) -> Self {
        let mut paths = Vec::from_iter(files.paths_under("assets", "svg"));
        paths.sort_by_cached_key(|path| files.layer_of(path));
        let mut homes: BTreeMap<String, (&str, Option<&str>)> = BTreeMap::new();
        for path in paths {
            let twin = homes.get(&name_of(path)).map(|(twin, _)| *twin);
            let twin = twin.filter(|twin| files.layer_of(twin) == files.layer_of(path));
            homes.insert(name_of(path), (path, twin));
        }
        let load = |(name, (path, twin)): (String, (&str, Option<&str>))| {
            let kept = earlier
                .filter(|_| twin.is_none())
                .and_then(|(svgs, before)| {
                    let is_same = |svg: &&Arc<Svg>| {
                        svg.path == path
                            && !svg.figures.is_empty()
                            && before.bytes(path) == files.bytes(path)
                    };
                    svgs.0.get(&name).filter(is_same).cloned()
                });
            let read = || match twin.map(|twin| files.fault(twin, "").path) {
                Some(twin) => Err(files
                    .fault(
                        path,
                        format!("{twin} has the same name; rename one of the two"),
                    )
                    .into()),
                None => Svg::load(files, path),
            };
            let fresh = || {
                Arc::new(read().unwrap_or_else(|refusal| Svg {
                    path: path.into(),
                    refusal,
                    ..Svg::default()
                }))
            };
            (name, kept.unwrap_or_else(fresh))
        };
        Self(homes.into_iter().map(load).collect())
    }

    /// `file` may be a path, and may lack its ending.
    pub(super) fn get(&self, file: &str) -> Option<&Svg> {
        let svg = self.0.get(&name_of(file))?;
        svg.is_used.store(true, Ordering::Relaxed);
        Some(svg)
    }

    /// Whether one was loaded from the other with nothing read again.
    pub(crate) fn are_those_of(&self, other: &Self) -> bool {
        (self.0.values().map(Arc::as_ptr)).eq(other.0.values().map(Arc::as_ptr))
    }

    /// Ask once every drawing has been checked.
    pub(crate) fn warnings(&self, files: &Files) -> Faults {
        let of_one = |(name, svg): (&String, &Arc<Svg>)| match svg.is_used.load(Ordering::Relaxed) {
            true => svg.left_out.clone(),
            false => {
                let advice =
                    format!("nothing paints this: write `svg: {name}.svg` in a piece of scenery");
                files.warning(&svg.path, &advice).into()
            }
        };
        self.0.iter().flat_map(of_one).collect()
    }
}

fn name_of(path: &str) -> String {
    let name = path
        .trim()
        .rsplit(['/', '\\'])
        .next()
        .unwrap_or_default()
        .to_lowercase();
    name.strip_suffix(".svg").unwrap_or(&name).into()
}

impl Svg {
    fn load(files: &Files, path: &str) -> Result<Self, Faults> {
        let text = survey::prepared(files, path)?;
        let mut survey = Survey::of(files, path, &text)?;
        let options = Options {
            max_depth: DEEPEST,
            ..Options::default()
        };
        // The library would otherwise open whatever file an `<image>` names.
        let resolvers = Resolvers {
            image_href: ImageHrefResolver {
                resolve_data: Box::new(|_, _, _, _| None),
                resolve_string: Box::new(|_, _, _| None),
            },
        };
        let fault = |message: String| -> Fault { files.fault(path, message) };
        let tree = Tree::from_str(&survey.paintable_text(), &options, &resolvers)
            .map_err(|error| fault(format!("this cannot be read as an SVG: {error}")))?;
        let figures = figures::of(&tree, &mut survey)?;
        let left_out = survey.into_warnings();
        if figures.is_empty() {
            let nothing = fault("this has no fill or stroke that can be painted".into());
            return Err([nothing].into_iter().chain(left_out).collect());
        }
        Ok(Self {
            path: path.into(),
            points: figures.iter().map(Figure::points).sum(),
            figures,
            left_out,
            ..Self::default()
        })
    }
}
