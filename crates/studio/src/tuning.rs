//! Controls that have been moved, and not yet written back.

use std::{fs, io, path::Path};

use last_garden_content::Files;
use last_garden_render::Control;

/// Each moved control as its file had it, with its new values.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Tuning(Vec<(Control, Vec<f32>)>);

impl Tuning {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The text of the shader at `path`, with the moved values in place of its own.
    pub fn apply(&self, path: &str, text: String) -> String {
        let here = self.0.iter().filter(|(control, _)| control.path == path);
        here.fold(text, |text, (control, values)| {
            control.rewrite(&text, values).unwrap_or(text)
        })
    }

    /// Drops each value whose own literal has been edited since: the later change wins.
    pub fn follow(&mut self, controls: &[Control]) {
        self.0
            .retain(|(moved, _)| controls.iter().any(|now| is_same(moved, now)));
    }

    pub(crate) fn values(&self, control: &Control) -> Option<&[f32]> {
        let moved = self.0.iter().find(|(moved, _)| is_same(moved, control));
        moved.map(|(_, values)| &values[..])
    }

    pub(crate) fn set(&mut self, control: &Control, values: Vec<f32>) {
        self.0.retain(|(moved, _)| !is_same(moved, control));
        if values != control.values {
            self.0.push((control.clone(), values));
        }
    }
}

fn is_same(a: &Control, b: &Control) -> bool {
    (&a.path, &a.name, &a.values) == (&b.path, &b.name, &b.values)
}

/// Changes one control's literal in its file under `root`, all at once or not at all.
pub(crate) fn write_back(root: &Path, control: &Control, values: &[f32]) -> io::Result<()> {
    let files = Files::default()
        .overridden_by(root)
        .map_err(io::Error::other)?;
    let path = files
        .path_on_disk(&control.path)
        .ok_or(io::ErrorKind::NotFound)?;
    if fs::metadata(path)?.permissions().readonly() {
        return Err(io::ErrorKind::PermissionDenied.into());
    }
    let text = control.rewrite(&fs::read_to_string(path)?, values);
    let text = text.ok_or_else(|| io::Error::other("the file no longer has this control"))?;
    last_garden_output::write(path, text)
}
