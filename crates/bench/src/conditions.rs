//! What a run was made on, and with what. Times from different conditions say nothing of the code.

use std::{collections::BTreeMap, env, path::PathBuf, thread};

use serde::{Deserialize, Serialize};

use crate::{
    options::Options,
    run::{Extra, Run},
};

/// By name. One that is left to the workload, or does not concern it, is not there.
#[derive(Debug, Default, Deserialize, Serialize)]
#[serde(transparent)]
pub(crate) struct Conditions(BTreeMap<String, String>);

impl Conditions {
    pub(crate) fn of(options: &Options, run: &Run) -> Self {
        let adapter = match &run.extra {
            Some(Extra::Drawing(drawing)) => Some(drawing.adapter.clone()),
            Some(Extra::Reload { adapter, .. }) => Some(adapter.clone()),
            Some(Extra::Watch { .. } | Extra::Paths { .. }) | None => None,
        };
        let size_px = run.drawing().map(|it| it.size_px).or(options.size_px);
        let name_of = |path: &PathBuf| Some(path.file_name()?.display().to_string());
        let build = if cfg!(debug_assertions) {
            "debug"
        } else {
            "release"
        };
        let all = [
            ("adapter", adapter),
            ("size", size_px.map(|it| format!("{}x{}", it.x, it.y))),
            ("build", Some(build.into())),
            (
                "system",
                Some(format!("{} on {}", env::consts::OS, env::consts::ARCH)),
            ),
            (
                "cores",
                thread::available_parallelism()
                    .ok()
                    .map(|it| it.to_string()),
            ),
            ("count", options.count.map(|it| it.to_string())),
            ("season", options.season.map(|it| it.number().to_string())),
            ("scene", options.scene.map(|it| it.name())),
            ("map", options.map.as_ref().and_then(name_of)),
            ("recording", options.recording.as_ref().and_then(name_of)),
        ];
        let given = all
            .into_iter()
            .filter_map(|(name, value)| Some((name.into(), value?)));
        Self(given.collect())
    }

    /// A phrase for each that is not as it was.
    pub(crate) fn changes_since(&self, earlier: &Self) -> Vec<String> {
        let names = self
            .0
            .keys()
            .chain(earlier.0.keys().filter(|it| !self.0.contains_key(*it)));
        let change = |name: &String| {
            let [then, now] =
                [earlier, self].map(|it| it.0.get(name).map_or("not given", String::as_str));
            (then != now).then(|| format!("the {name} was {then}, and is {now}"))
        };
        names.filter_map(change).collect()
    }
}
