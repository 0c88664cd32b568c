//! Checks, with no GPU, that a valid shader also fits what the renderer gives it and takes from it.

use wgpu::naga::back::pipeline_constants::{PipelineConstantError, process_overrides};
use wgpu::naga::valid::ModuleInfo;
use wgpu::naga::{
    AddressSpace, Binding, EntryPoint, Handle, ImageClass, ImageDimension, Module, ResourceBinding,
    Scalar, ScalarKind, ShaderStage, Span, StorageAccess, Type, TypeInner, VectorSize,
};

use crate::globals::{Game, Globals};
use crate::imports::Joined;
use crate::program::{Group, Program};

/// What is wrong, and where in the joined text.
pub(crate) type Breach = (Span, String);

const COLOUR: TypeInner = TypeInner::Vector {
    size: VectorSize::Quad,
    scalar: Scalar::F32,
};

const UNIFORM: &str = "a uniform";
const TEXTURE: &str = "a texture_2d<f32>";
const SAMPLER: &str = "a sampler";
const STORAGE: &str = "a read-only storage buffer";

/// What is at each of a group's bindings.
fn held_in(group: Group) -> &'static [&'static str] {
    match group {
        Group::Shared => &[UNIFORM, TEXTURE, SAMPLER, UNIFORM, SAMPLER],
        Group::Source => &[TEXTURE, SAMPLER],
        Group::Edges => &[STORAGE],
    }
}

pub(crate) fn check(program: Program, module: &Module, source: &Joined) -> Result<(), Breach> {
    let find = |stage, attribute: &str, name: &str| {
        let mut entries = module.entry_points.iter();
        let entry = entries.find(|entry| entry.stage == stage && entry.name == name);
        let missing = || format!("the entry point `{attribute} fn {name}` is missing");
        entry.ok_or_else(|| (Span::UNDEFINED, missing()))
    };
    // The module does not say where an entry point is.
    let at_entry = |entry: &EntryPoint, message: String| {
        let start = source.text.find(&format!("fn {}(", entry.name));
        let span = start.map(|start| Span::from(start..start + 1));
        (span.unwrap_or_default(), message)
    };
    let vertex = find(ShaderStage::Vertex, "@vertex", "vertex")?;
    check_vertex(program, module, vertex).map_err(|why| at_entry(vertex, why))?;
    for name in program.fragment_entries() {
        let fragment = find(ShaderStage::Fragment, "@fragment", name)?;
        check_fragment(module, vertex, fragment).map_err(|why| at_entry(fragment, why))?;
    }
    check_bindings(program, module, source.textures.len())
}

/// Works out each `override` as making a pipeline will. The renderer gives a value to none.
pub(crate) fn check_overrides(
    program: Program,
    module: &Module,
    info: &ModuleInfo,
) -> Result<(), Breach> {
    let Some((first, _)) = module.overrides.iter().next() else {
        return Ok(());
    };
    let fragments = (program.fragment_entries().iter()).map(|name| (ShaderStage::Fragment, *name));
    let mut entries = fragments.chain([(ShaderStage::Vertex, "vertex")]);
    let process = |entry| process_overrides(module, info, Some(entry), &Default::default()).err();
    let Some(error) = entries.find_map(process) else {
        return Ok(());
    };
    if let PipelineConstantError::MissingValue(key) = &error {
        for (handle, one) in module.overrides.iter() {
            let name = one.name.as_deref().unwrap_or_default();
            if name == key || one.id.is_some_and(|id| id.to_string() == *key) {
                let message = format!(
                    "the game gives no value to an `override`: write one here, as in `{name} = 1`"
                );
                return Err((module.overrides.get_span(handle), message));
            }
        }
    }
    let message = format!("the value of an `override` cannot be worked out: {error}");
    Err((module.overrides.get_span(first), message))
}

pub(crate) fn is_colour(module: &Module, ty: Handle<Type>) -> bool {
    module.types[ty].inner == COLOUR
}

/// A value that passes into or out of a stage at a numbered location.
#[derive(PartialEq)]
struct Varying<'a> {
    location: u32,
    binding: &'a Binding,
    ty: &'a TypeInner,
}

fn varyings<'a>(
    module: &'a Module,
    ty: Handle<Type>,
    binding: Option<&'a Binding>,
) -> Vec<Varying<'a>> {
    match (&module.types[ty].inner, binding) {
        (TypeInner::Struct { members, .. }, _) => members
            .iter()
            .flat_map(|member| varyings(module, member.ty, member.binding.as_ref()))
            .collect(),
        (ty, Some(binding @ &Binding::Location { location, .. })) => vec![Varying {
            location,
            binding,
            ty,
        }],
        _ => Vec::new(),
    }
}

fn inputs<'a>(module: &'a Module, entry: &'a EntryPoint) -> impl Iterator<Item = Varying<'a>> {
    let arguments = entry.function.arguments.iter();
    arguments.flat_map(|argument| varyings(module, argument.ty, argument.binding.as_ref()))
}

fn outputs<'a>(module: &'a Module, entry: &'a EntryPoint) -> Vec<Varying<'a>> {
    let result = entry.function.result.as_ref();
    result.map_or_else(Vec::new, |result| {
        varyings(module, result.ty, result.binding.as_ref())
    })
}

fn check_vertex(program: Program, module: &Module, vertex: &EntryPoint) -> Result<(), String> {
    let given = program.instances().map_or(&[][..], |list| list.attributes);
    for Varying { location, ty, .. } in inputs(module, vertex) {
        let attribute = given.iter().find(|given| given.shader_location == location);
        let (kind, name) = match attribute.map(|attribute| attribute.format) {
            None => {
                return Err(format!(
                    "`vertex` is given nothing at @location({location})"
                ));
            }
            Some(wgpu::VertexFormat::Uint32x4) => (ScalarKind::Uint, "u32"),
            Some(_) => (ScalarKind::Float, "f32"),
        };
        if ty.scalar_kind() != Some(kind) {
            return Err(format!(
                "`vertex` is given a vector of {name} at @location({location})"
            ));
        }
    }
    Ok(())
}

fn check_fragment(module: &Module, vertex: &EntryPoint, entry: &EntryPoint) -> Result<(), String> {
    let (name, passed_on) = (&entry.name, outputs(module, vertex));
    if let Some(stray) = inputs(module, entry).find(|input| !passed_on.contains(input)) {
        return Err(format!(
            "`{name}` takes a @location({}) that `vertex` does not return in that form",
            stray.location
        ));
    }
    let result = entry.function.result.as_ref();
    let is_first = |output: &Varying<'_>| output.location == 0;
    if result.is_some_and(|result| is_colour(module, result.ty))
        && outputs(module, entry).iter().any(is_first)
    {
        return Ok(());
    }
    Err(format!("`{name}` must return `@location(0) vec4f`"))
}

fn check_bindings(program: Program, module: &Module, textures: usize) -> Result<(), Breach> {
    for (handle, variable) in module.global_variables.iter() {
        let Some(ResourceBinding { group, binding }) = variable.binding else {
            continue;
        };
        let ty = &module.types[variable.ty].inner;
        let declared = declared(variable.space, ty);
        let given = match program.groups().get(group as usize) {
            Some(&group) => held_in(group).get(binding as usize).copied(),
            None => {
                (group == Group::OF_TEXTURES && (binding as usize) < textures).then_some(TEXTURE)
            }
        };
        let (most_bytes, uniform) = match binding {
            0 => (size_of::<Globals>() as u32, "globals"),
            _ => (size_of::<Game>() as u32, "`game`"),
        };
        let message = if given.is_none() || given != declared {
            format!(
                "{} is given {} at @group({group}) @binding({binding})",
                program.file(),
                given.unwrap_or("nothing"),
            )
        } else if declared == Some(UNIFORM) && ty.size(module.to_ctx()) > most_bytes {
            format!(
                "the game fills only {most_bytes} bytes of {uniform}: declare a `const` instead"
            )
        } else {
            continue;
        };
        return Err((module.global_variables.get_span(handle), message));
    }
    Ok(())
}

/// Which of the renderer's resources a variable asks for, if any.
fn declared(space: AddressSpace, ty: &TypeInner) -> Option<&'static str> {
    const FLAT_TEXTURE: TypeInner = TypeInner::Image {
        dim: ImageDimension::D2,
        arrayed: false,
        class: ImageClass::Sampled {
            kind: ScalarKind::Float,
            multi: false,
        },
    };
    match (space, ty) {
        (AddressSpace::Uniform, _) => Some(UNIFORM),
        (AddressSpace::Storage { access }, _) => (access == StorageAccess::LOAD).then_some(STORAGE),
        (_, TypeInner::Sampler { comparison: false }) => Some(SAMPLER),
        _ => (*ty == FLAT_TEXTURE).then_some(TEXTURE),
    }
}
