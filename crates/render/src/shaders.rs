//! Loads the WGSL files and checks them with no GPU.

use std::error::Error;
use std::fmt::Display;
use std::sync::Arc;

use wgpu::naga::{self, Span};

use crate::guard::{self, NotFinite};
use crate::imports::{Joined, Reader};
use crate::program::Program;
use crate::{Control, ShaderFault, contract};

/// Every shader, joined with its imports and known to be valid. Cloning is cheap.
#[derive(Clone, Debug)]
pub struct Shaders(Arc<[(Joined, naga::Module)]>);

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
        for control in self.0.iter().flat_map(|(source, _)| &source.controls) {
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
        &self.0[program as usize].0
    }

    pub(crate) fn module(&self, program: Program, policy: NotFinite) -> naga::Module {
        guard::guarded(self.0[program as usize].1.clone(), program, policy)
    }
}

fn load_program(
    program: Program,
    reader: Reader<'_>,
) -> Result<(Joined, naga::Module), ShaderFault> {
    let source = Joined::read([program.file(), guard::FILE], reader)?;
    let module = naga::front::wgsl::parse_str(&source.text).map_err(|error| {
        let (at, hint) = error.labels().next().unwrap_or((Span::UNDEFINED, ""));
        source.fault(at, with_hint(error.message(), hint))
    })?;
    naga::valid::Validator::new(naga::valid::ValidationFlags::all(), Default::default())
        .validate(&module)
        .map_err(|error| {
            // The last span is the narrowest: the expression, not the function round it.
            let at = error.spans().last().map(|(span, _)| *span);
            source.fault(at.unwrap_or_default(), with_causes(error.as_inner()))
        })?;
    contract::check(program, &module, &source.text)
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
    Ok((source, module))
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
