//! Finds the workspace's crates.

use std::{
    path::{Path, PathBuf},
    process::Command,
};

use serde_json::Value;

use crate::Error;

/// The root source file of every library and program in a workspace.
pub fn crate_roots(workspace: &Path) -> Result<Vec<PathBuf>, Error> {
    let failed = |cause: String| Error::Metadata {
        workspace: workspace.to_owned(),
        cause,
    };
    let output = Command::new(env!("CARGO"))
        .args(["metadata", "--no-deps", "--offline", "--format-version=1"])
        .current_dir(workspace)
        .output()
        .map_err(|error| failed(error.to_string()))?;
    if !output.status.success() {
        return Err(failed(String::from_utf8_lossy(&output.stderr).into()));
    }
    let metadata: Value =
        serde_json::from_slice(&output.stdout).map_err(|error| failed(error.to_string()))?;
    Ok(list(&metadata["packages"])
        .flat_map(|package| list(&package["targets"]))
        .filter(|target| list(&target["kind"]).any(|kind| kind == "lib" || kind == "bin"))
        .filter_map(|target| target["src_path"].as_str().map(PathBuf::from))
        .collect())
}

fn list(value: &Value) -> impl Iterator<Item = &Value> {
    value.as_array().into_iter().flatten()
}
