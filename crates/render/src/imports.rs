//! Joins a shader with the files it imports, remembering where each line came from.

use wgpu::naga::Span;

use crate::program::Group;
use crate::{Control, ShaderFault, comments};

const FOLDER: &str = "shaders/";
const DIRECTIVE: &str = "#import";
const DEEPEST: usize = 64;
const TEXTURE_DIRECTIVE: &str = "#texture";
/// Every adapter can give a shader these and the renderer's own.
const MOST_TEXTURES: usize = 12;

/// Gives the text of a file, or the reason that it cannot.
pub(crate) type Reader<'a> = &'a dyn Fn(&str) -> Result<String, String>;

/// A `#texture` line.
#[derive(Clone, Debug)]
pub(crate) struct TextureRequest {
    /// As it was written.
    pub(crate) file: String,
    /// The line, with no message yet.
    pub(crate) place: ShaderFault,
}

/// One shader with its imports in place, each included once.
#[derive(Clone, Debug, Default)]
pub(crate) struct Joined {
    /// With spaces in place of the comments.
    pub(crate) text: String,
    pub(crate) controls: Vec<Control>,
    /// In the order of their bindings.
    pub(crate) textures: Vec<TextureRequest>,
    /// The file that a fault in the shader as a whole is laid to.
    pub(crate) own_path: String,
    /// Of every file that is joined.
    paths: Vec<String>,
    /// For each line of `text`, an index into `paths` and a line of that file.
    origins: Vec<(usize, u32)>,
}

impl Joined {
    /// Joins these files in order.
    pub(crate) fn read(
        paths: [String; 3],
        own_path: &str,
        reader: Reader<'_>,
    ) -> Result<Self, ShaderFault> {
        let mut joined = Self {
            own_path: own_path.into(),
            ..Self::default()
        };
        for path in paths {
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
            let fault = |message| ShaderFault::new(&path, number, 1, message);
            if let Some(rest) = line.trim_start().strip_prefix(TEXTURE_DIRECTIVE) {
                self.declare_texture(rest, fault)?;
                self.origins.push((file, number));
                continue;
            }
            let Some(rest) = line.trim_start().strip_prefix(DIRECTIVE) else {
                self.text.extend([line, "\n"]);
                self.origins.push((file, number));
                continue;
            };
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

    /// Adds the one line of WGSL that `#texture NAME "FILE"` stands for.
    fn declare_texture(
        &mut self,
        rest: &str,
        fault: impl Fn(String) -> ShaderFault,
    ) -> Result<(), ShaderFault> {
        let is_name = |name: &str| {
            name.starts_with(char::is_alphabetic)
                && name.chars().all(|c| c.is_alphanumeric() || c == '_')
        };
        let (name, file) = (rest.split_once('"'))
            .and_then(|(name, rest)| Some((name.trim(), rest.split_once('"')?.0.trim())))
            .filter(|(name, _)| is_name(name))
            .ok_or_else(|| fault(format!("expected {TEXTURE_DIRECTIVE} name \"file.png\"")))?;
        let (group, binding) = (Group::OF_TEXTURES, self.textures.len());
        if binding >= MOST_TEXTURES {
            return Err(fault(format!(
                "a shader may have at most {MOST_TEXTURES} textures"
            )));
        }
        self.text += &format!("@group({group}) @binding({binding}) var {name}: texture_2d<f32>;\n");
        self.textures.push(TextureRequest {
            file: file.into(),
            place: fault(String::new()),
        });
        Ok(())
    }

    /// A fault at a place in the joined text, or else at the start of the shader's own file.
    pub(crate) fn fault(&self, at: Span, message: String) -> ShaderFault {
        let found = at.to_range().and_then(|range| {
            let (index, column) = place_after(self.text.get(..range.start)?);
            let &(file, line) = self.origins.get(index).or(self.origins.last())?;
            Some((&self.paths[file], line, column))
        });
        let (path, line, column) = found.unwrap_or((&self.own_path, 1, 1));
        ShaderFault::new(path, line, column, message)
    }
}

/// How many whole lines `text` has, and the column that comes next.
fn place_after(text: &str) -> (usize, u32) {
    let column = text.chars().rev().take_while(|&c| c != '\n').count();
    (text.matches('\n').count(), column as u32 + 1)
}
