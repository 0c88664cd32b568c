//! Controls that have been moved, and not yet written back.

use std::io;

use last_garden_render::Control;

use crate::folder::Folder;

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

/// Changes one control's literal in its file.
pub(crate) fn write_back(folder: &Folder, control: &Control, values: &[f32]) -> io::Result<()> {
    let gone = || io::Error::other("the file no longer has this control");
    (folder.edit(&control.path, |text| {
        control.rewrite(text, values).ok_or_else(gone)
    }))
    .map(drop)
}
