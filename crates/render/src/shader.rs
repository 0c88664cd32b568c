//! One shader, joined with its imports and checked with no GPU.

use std::error::Error;

use wgpu::naga::{self, Span};

use crate::depth::Depth;
use crate::guard::{self, NotFinite};
use crate::imports::Joined;
use crate::program::Program;
use crate::texture::Texture;
use crate::{ShaderFault, contract};

#[derive(Debug)]
pub(crate) struct Shader {
    pub(crate) program: Program,
    pub(crate) source: Joined,
    pub(crate) depth: Depth,
    /// One for each of the source's requests.
    pub(crate) textures: Vec<Texture>,
    module: naga::Module,
}

impl Shader {
    /// `earlier` saves parsing the same text again.
    pub(crate) fn new(
        program: Program,
        source: Joined,
        textures: Vec<Texture>,
        earlier: Option<&Self>,
    ) -> Result<Self, ShaderFault> {
        let (module, depth) = match earlier.filter(|earlier| earlier.source.text == source.text) {
            Some(same) => (same.module.clone(), same.depth),
            None => {
                let depth = Depth::of(&source.text).map_err(|(at, why)| source.fault(at, why))?;
                (
                    depth.with_stack(|| validated(program, &source, depth))?,
                    depth,
                )
            }
        };
        Ok(Self {
            program,
            source,
            depth,
            textures,
            module,
        })
    }

    /// Whether a pipeline made for one is right for the other.
    pub(crate) fn runs_like(&self, other: &Self) -> bool {
        self.source.text == other.source.text && self.textures == other.textures
    }

    pub(crate) fn module(&self, policy: NotFinite) -> naga::Module {
        guard::guarded(self.module.clone(), self.program, policy)
    }
}

fn validated(program: Program, source: &Joined, depth: Depth) -> Result<naga::Module, ShaderFault> {
    let fault =
        |at, message| unfit_function(program, source, at).unwrap_or(source.fault(at, message));
    let module = naga::front::wgsl::parse_str(&source.text).map_err(|error| {
        // The parser reports this limit of its own as an internal error, with no place.
        if error.notes().any(|note| note.contains("recursion limit")) {
            let message = "brackets and blocks go about 200 deep here, which is the limit";
            return source.fault(depth.innermost_bracket, message.into());
        }
        let (at, hint) = error.labels().next().unwrap_or((Span::UNDEFINED, ""));
        fault(at, with_hint(error.message(), hint))
    })?;
    let info = naga::valid::Validator::new(naga::valid::ValidationFlags::all(), Default::default())
        .validate(&module)
        .map_err(|error| {
            // The last span is the narrowest: the expression, not the function round it.
            let at = error.spans().last().map(|(span, _)| *span);
            fault(at.unwrap_or_default(), with_causes(error.as_inner()))
        })?;
    contract::check(program, &module, source)
        .and_then(|()| contract::check_overrides(program, &module, &info))
        .map_err(|(at, message)| source.fault(at, message))?;
    if let Some(name) = guard::missing(&module) {
        let message = format!("`fn {name}(output: vec4f) -> vec4f` is missing");
        return Err(ShaderFault::new(
            &Joined::path_of(guard::FILE),
            1,
            1,
            message,
        ));
    }
    Ok(module)
}

/// A fault on the line that calls an artist's function belongs in the artist's file.
fn unfit_function(program: Program, source: &Joined, at: Span) -> Option<ShaderFault> {
    let ([name, argument], text) = (program.artists_function()?, &source.text);
    let line_of = |offset: usize| text[..offset].rfind('\n');
    // The file that makes the call is joined before the artist's.
    let call = text.find(&format!("= {name}("))?;
    (line_of(call) == line_of(at.to_range()?.start)).then(|| {
        let declared = text.rfind(&format!("fn {name}("));
        let at = declared.map(|start| Span::from(start..start + 1));
        let message = format!("this file needs `fn {name}({argument}: vec2f) -> vec4f`");
        source.fault(at.unwrap_or_default(), message)
    })
}

/// Some of the parser's messages leave the particulars to their label.
fn with_hint(message: &str, hint: &str) -> String {
    match hint.contains('`') && !message.contains('`') {
        true => format!("{message}: {hint}"),
        false => message.to_owned(),
    }
}

fn with_causes(error: &dyn Error) -> String {
    let chain = std::iter::successors(Some(error), |&error| error.source());
    chain
        .map(ToString::to_string)
        .collect::<Vec<_>>()
        .join(": ")
}
