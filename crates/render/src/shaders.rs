//! Loads the WGSL files and checks them with no GPU.

use std::error::Error;
use std::fmt::Display;

use wgpu::naga::{self, AddressSpace, ShaderStage, TypeInner};

use crate::imports::{Joined, Reader};

/// A mistake in a shader, at its true place whatever imported it.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{path}:{line}:{column}: {message}")]
#[non_exhaustive]
pub struct ShaderFault {
    /// The file, such as `shaders/lib/water.wgsl`.
    pub path: String,
    /// Counted from 1.
    pub line: u32,
    /// Counted from 1.
    pub column: u32,
    /// What is wrong.
    pub message: String,
}

impl ShaderFault {
    pub(crate) fn new(path: &str, line: u32, column: u32, message: String) -> Self {
        Self {
            path: path.to_owned(),
            line,
            column,
            message,
        }
    }
}

/// The shaders that the renderer runs.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Program {
    Plain,
    Mark,
    Finish,
    Sprite,
    Card,
}

impl Program {
    const ALL: [Self; 5] = [
        Self::Plain,
        Self::Mark,
        Self::Finish,
        Self::Sprite,
        Self::Card,
    ];

    pub(crate) fn file(self) -> &'static str {
        match self {
            Self::Plain => "plain.wgsl",
            Self::Mark => "mark.wgsl",
            Self::Finish => "finish.wgsl",
            Self::Sprite => "sprite.wgsl",
            Self::Card => "card.wgsl",
        }
    }

    fn fragment_entries(self) -> &'static [&'static str] {
        match self {
            Self::Plain | Self::Mark | Self::Card => &["fragment"],
            Self::Finish => &["on_paper", "cut_out"],
            Self::Sprite => &["copied", "bent", "spreading", "ebbing", "flooding"],
        }
    }

    /// How many of the bind groups (globals, source, edges) the program is given.
    pub(crate) fn groups(self) -> usize {
        match self {
            Self::Plain | Self::Card => 1,
            Self::Finish | Self::Sprite => 2,
            Self::Mark => 3,
        }
    }
}

/// What each binding of each group holds.
const BINDINGS: [&[&str]; 3] = [
    &["uniform", "texture", "sampler"],
    &["texture", "sampler"],
    &["storage buffer"],
];

/// Every shader, joined with its imports and known to be valid.
#[derive(Clone, Debug)]
pub struct Shaders {
    sources: Vec<Joined>,
}

impl Shaders {
    /// Loads the shaders through `read`, which gives the text of a path such as
    /// `shaders/mark.wgsl`. Reports the first fault of each shader.
    pub fn load<T: Into<String>, E: Display>(
        read: impl Fn(&str) -> Result<T, E>,
    ) -> Result<Self, Vec<ShaderFault>> {
        let reader = |path: &str| read(path).map(T::into).map_err(|error| error.to_string());
        let (mut sources, mut faults) = (Vec::new(), Vec::new());
        for program in Program::ALL {
            match load_program(program, &reader) {
                Ok(source) => sources.push(source),
                Err(fault) if faults.contains(&fault) => {}
                Err(fault) => faults.push(fault),
            }
        }
        if faults.is_empty() {
            Ok(Self { sources })
        } else {
            Err(faults)
        }
    }

    pub(crate) fn source(&self, program: Program) -> &str {
        &self.sources[program as usize].text
    }
}

fn load_program(program: Program, reader: Reader<'_>) -> Result<Joined, ShaderFault> {
    let source = Joined::read(program.file(), reader)?;
    let module = naga::front::wgsl::parse_str(&source.text)
        .map_err(|error| source.fault(error.location(&source.text), error.message().to_owned()))?;
    naga::valid::Validator::new(naga::valid::ValidationFlags::all(), Default::default())
        .validate(&module)
        .map_err(|error| {
            // The last span is the narrowest: the expression, not the function round it.
            let at = error
                .spans()
                .last()
                .map(|(span, _)| span.location(&source.text));
            source.fault(at, with_causes(error.as_inner()))
        })?;
    check_entry_points(program, &module, &source)?;
    check_bindings(program, &module, &source)?;
    Ok(source)
}

fn with_causes(error: &dyn Error) -> String {
    let chain = std::iter::successors(Some(error), |&error| error.source());
    chain
        .map(ToString::to_string)
        .collect::<Vec<_>>()
        .join(": ")
}

fn check_entry_points(
    program: Program,
    module: &naga::Module,
    source: &Joined,
) -> Result<(), ShaderFault> {
    let fragments = program
        .fragment_entries()
        .iter()
        .map(|&name| (ShaderStage::Fragment, "@fragment", name));
    for (stage, attribute, name) in fragments.chain([(ShaderStage::Vertex, "@vertex", "vertex")]) {
        if !module
            .entry_points
            .iter()
            .any(|entry| entry.stage == stage && entry.name == name)
        {
            return Err(source.fault(
                None,
                format!("the entry point `{attribute} fn {name}` is missing"),
            ));
        }
    }
    Ok(())
}

fn check_bindings(
    program: Program,
    module: &naga::Module,
    source: &Joined,
) -> Result<(), ShaderFault> {
    for (handle, variable) in module.global_variables.iter() {
        let Some(naga::ResourceBinding { group, binding }) = variable.binding else {
            continue;
        };
        let declared = match (variable.space, &module.types[variable.ty].inner) {
            (AddressSpace::Uniform, _) => "uniform",
            (_, TypeInner::Image { .. }) => "texture",
            (_, TypeInner::Sampler { .. }) => "sampler",
            _ => "storage buffer",
        };
        let given = BINDINGS[..program.groups()]
            .get(group as usize)
            .and_then(|group| group.get(binding as usize));
        if given != Some(&declared) {
            let at = module
                .global_variables
                .get_span(handle)
                .location(&source.text);
            let message = format!(
                "{} is given no {declared} at @group({group}) @binding({binding})",
                program.file()
            );
            return Err(source.fault(Some(at), message));
        }
    }
    Ok(())
}
