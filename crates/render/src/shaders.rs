//! Loads the WGSL files and checks them with no GPU.

use std::error::Error;
use std::fmt::Display;
use std::sync::Arc;

use wgpu::naga::{self, Span};

use crate::depth::Depth;
use crate::guard::{self, NotFinite};
use crate::imports::{Joined, Reader};
use crate::program::Program;
use crate::{Control, ShaderFault, contract};

/// Every shader, joined with its imports and known to be valid. Cloning is cheap.
#[derive(Clone, Debug)]
pub struct Shaders(Arc<[Loaded]>);

#[derive(Debug)]
struct Loaded {
    source: Joined,
    module: naga::Module,
    depth: Depth,
}

impl Shaders {
    /// Loads the shaders through `read`, which gives the text of a path such as
    /// `shaders/mark.wgsl`. Reports the first fault of each shader.
    pub fn load<T: Into<String>, E: Display>(
        read: impl Fn(&str) -> Result<T, E>,
    ) -> Result<Self, Vec<ShaderFault>> {
        let reader = |path: &str| read(path).map(T::into).map_err(|error| error.to_string());
        let (mut programs, mut faults) = (Vec::new(), Vec::new());
        for program in Program::ALL {
            match load_program(program, &reader) {
                Ok(loaded) => programs.push(loaded),
                Err(fault) if faults.contains(&fault) => {}
                Err(fault) => faults.push(fault),
            }
        }
        if faults.is_empty() {
            Ok(Self(programs.into()))
        } else {
            Err(faults)
        }
    }

    /// The constants that their comments offer for tuning, file by file.
    pub fn controls(&self) -> Vec<Control> {
        let mut controls = Vec::new();
        for control in self.0.iter().flat_map(|loaded| &loaded.source.controls) {
            if !controls.contains(control) {
                controls.push(control.clone());
            }
        }
        controls
    }

    /// Whether layers that were painted with these are also right for `other`.
    pub fn paint_like(&self, other: &Self) -> bool {
        self.agree_on(Program::Mark, other) && self.agree_on(Program::Finish, other)
    }

    pub(crate) fn agree_on(&self, program: Program, other: &Self) -> bool {
        self.source(program).text == other.source(program).text
    }

    pub(crate) fn source(&self, program: Program) -> &Joined {
        &self.0[program as usize].source
    }

    pub(crate) fn depth(&self, program: Program) -> Depth {
        self.0[program as usize].depth
    }

    pub(crate) fn module(&self, program: Program, policy: NotFinite) -> naga::Module {
        guard::guarded(self.0[program as usize].module.clone(), program, policy)
    }
}

fn load_program(program: Program, reader: Reader<'_>) -> Result<Loaded, ShaderFault> {
    let source = Joined::read([program.file(), guard::FILE], reader)?;
    let depth = Depth::of(&source.text).map_err(|(at, message)| source.fault(at, message))?;
    Ok(Loaded {
        module: depth.with_stack(|| validated(program, &source, depth))?,
        source,
        depth,
    })
}

fn validated(program: Program, source: &Joined, depth: Depth) -> Result<naga::Module, ShaderFault> {
    let module = naga::front::wgsl::parse_str(&source.text).map_err(|error| {
        // The parser reports this limit of its own as an internal error, with no place.
        if error.notes().any(|note| note.contains("recursion limit")) {
            let message = "brackets and blocks go about 200 deep here, which is the limit";
            return source.fault(depth.innermost_bracket, message.into());
        }
        let (at, hint) = error.labels().next().unwrap_or((Span::UNDEFINED, ""));
        source.fault(at, with_hint(error.message(), hint))
    })?;
    let info = naga::valid::Validator::new(naga::valid::ValidationFlags::all(), Default::default())
        .validate(&module)
        .map_err(|error| {
            // The last span is the narrowest: the expression, not the function round it.
            let at = error.spans().last().map(|(span, _)| *span);
            source.fault(at.unwrap_or_default(), with_causes(error.as_inner()))
        })?;
    contract::check(program, &module, &source.text)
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
