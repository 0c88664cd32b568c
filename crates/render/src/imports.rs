//! Joins a shader with the files it imports, remembering where each line came from.

use crate::ShaderFault;

const FOLDER: &str = "shaders/";
const DIRECTIVE: &str = "#import";

/// Gives the text of a file, or the reason that it cannot.
pub(crate) type Reader<'a> = &'a dyn Fn(&str) -> Result<String, String>;

/// One shader with its imports in place, each included once.
#[derive(Clone, Debug, Default)]
pub(crate) struct Joined {
    pub(crate) text: String,
    /// The shader's own path, then those of its imports.
    paths: Vec<String>,
    /// For each line of `text`, an index into `paths` and a line of that file.
    origins: Vec<(usize, u32)>,
}

impl Joined {
    pub(crate) fn read(name: &str, reader: Reader<'_>) -> Result<Self, ShaderFault> {
        let path = format!("{FOLDER}{name}");
        let text = reader(&path).map_err(|why| ShaderFault::new(&path, 1, 1, why))?;
        let mut joined = Self::default();
        joined.include(path, &text, reader, &mut Vec::new())?;
        Ok(joined)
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
        for (number, line) in (1..).zip(text.lines()) {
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
            let import = format!("{FOLDER}{name}");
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
        chain.pop();
        Ok(())
    }

    /// A fault at a place in the joined text, or else at the start of the shader's own file.
    pub(crate) fn fault(
        &self,
        at: Option<wgpu::naga::SourceLocation>,
        message: String,
    ) -> ShaderFault {
        let found = at.and_then(|at| {
            let index = (at.line_number as usize).saturating_sub(1);
            let &(file, line) = self.origins.get(index).or(self.origins.last())?;
            Some((file, line, at.line_position))
        });
        let (file, line, column) = found.unwrap_or((0, 1, 1));
        ShaderFault::new(&self.paths[file], line, column, message)
    }
}
