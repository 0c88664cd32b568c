//! Joins a shader with the files it imports, remembering where each line came from.

use wgpu::naga::Span;

use crate::{Control, ShaderFault, comments};

const FOLDER: &str = "shaders/";
const DIRECTIVE: &str = "#import";
const DEEPEST: usize = 64;

/// Gives the text of a file, or the reason that it cannot.
pub(crate) type Reader<'a> = &'a dyn Fn(&str) -> Result<String, String>;

/// One shader with its imports in place, each included once.
#[derive(Clone, Debug, Default)]
pub(crate) struct Joined {
    /// With spaces in place of the comments.
    pub(crate) text: String,
    pub(crate) controls: Vec<Control>,
    /// The shader's own path, then those of its imports.
    paths: Vec<String>,
    /// For each line of `text`, an index into `paths` and a line of that file.
    origins: Vec<(usize, u32)>,
}

impl Joined {
    /// Joins the files with these names, of which the first is the shader's own.
    pub(crate) fn read(names: [&str; 2], reader: Reader<'_>) -> Result<Self, ShaderFault> {
        let mut joined = Self::default();
        for path in names.map(Self::path_of) {
            if !joined.paths.contains(&path) {
                let text = reader(&path).map_err(|why| ShaderFault::new(&path, 1, 1, why))?;
                joined.include(path, &text, reader, &mut Vec::new())?;
            }
        }
        Ok(joined)
    }

    pub(crate) fn path_of(name: &str) -> String {
        format!("{FOLDER}{name}")
    }

    fn include(
        &mut self,
        path: String,
        text: &str,
        reader: Reader<'_>,
        chain: &mut Vec<String>,
    ) -> Result<(), ShaderFault> {
        let file = self.paths.len();
        self.paths.push(path.clone());
        chain.push(path.clone());
        let code = comments::code_only(text).map_err(|start| {
            let (lines_before, column) = place_after(&text[..start]);
            let message = "this comment is never closed; each `/*` needs a `*/` of its own";
            ShaderFault::new(&path, lines_before as u32 + 1, column, message.into())
        })?;
        for (number, line) in (1..).zip(code.lines()) {
            let Some(rest) = line.trim_start().strip_prefix(DIRECTIVE) else {
                self.text.extend([line, "\n"]);
                self.origins.push((file, number));
                continue;
            };
            let fault = |message| ShaderFault::new(&path, number, 1, message);
            let Some((name, _)) = rest
                .trim()
                .strip_prefix('"')
                .and_then(|r| r.split_once('"'))
            else {
                return Err(fault(format!("expected {DIRECTIVE} \"lib/file.wgsl\"")));
            };
            let import = Self::path_of(name.trim());
            if chain.len() >= DEEPEST {
                return Err(fault(format!("imports go more than {DEEPEST} deep")));
            }
            if chain.contains(&import) {
                let cycle = chain.join(" -> ");
                return Err(fault(format!(
                    "the imports form a cycle: {cycle} -> {import}"
                )));
            }
            if !self.paths.contains(&import) {
                let text = reader(&import)
                    .map_err(|why| fault(format!("cannot import {import}: {why}")))?;
                self.include(import, &text, reader, chain)?;
            }
        }
        self.controls.extend(Control::all_in(&path, text)?);
        chain.pop();
        Ok(())
    }

    /// A fault at a place in the joined text, or else at the start of the shader's own file.
    pub(crate) fn fault(&self, at: Span, message: String) -> ShaderFault {
        let found = at.to_range().and_then(|range| {
            let (index, column) = place_after(self.text.get(..range.start)?);
            let &(file, line) = self.origins.get(index).or(self.origins.last())?;
            Some((file, line, column))
        });
        let (file, line, column) = found.unwrap_or((0, 1, 1));
        ShaderFault::new(&self.paths[file], line, column, message)
    }
}

/// How many whole lines `text` has, and the column that comes next.
fn place_after(text: &str) -> (usize, u32) {
    let column = text.chars().rev().take_while(|&c| c != '\n').count();
    (text.matches('\n').count(), column as u32 + 1)
}
