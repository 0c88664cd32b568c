//! Passes all that a fragment shader returns through a function of `lib/guard.wgsl`.
//!
//! This is done to the parsed module, so no edit to the shader can leave a `return` unguarded.

use std::mem;

use wgpu::naga::{Expression, Function, Handle, Module, ShaderStage, Span, Statement};

use crate::contract::is_colour;
use crate::program::Program;

/// Joined to every shader, with no `#import`.
pub(crate) const FILE: &str = "lib/guard.wgsl";
const ERASED: &str = "nan_erased";
const FLAGGED: &str = "nan_flagged";
const FLAGGED_DENSITY: &str = "nan_flagged_density";

/// What becomes of an output that is not a finite number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum NotFinite {
    /// It paints nothing, for a player.
    Erased,
    /// It paints magenta, for an artist.
    Flagged,
    /// It stays, for the inspector to read.
    Kept,
}

impl NotFinite {
    fn guard(self, program: Program) -> Option<&'static str> {
        match (self, program) {
            (Self::Erased, Program::Mark) => Some(ERASED),
            (Self::Flagged, Program::Mark) => Some(FLAGGED_DENSITY),
            (Self::Flagged, _) => Some(FLAGGED),
            // The others draw to 8-bit targets, which cannot hold a NaN to spread.
            (Self::Erased | Self::Kept, _) => None,
        }
    }
}

/// The first guard that the module lacks.
pub(crate) fn missing(module: &Module) -> Option<&'static str> {
    [ERASED, FLAGGED, FLAGGED_DENSITY]
        .into_iter()
        .find(|name| find(module, name).is_none())
}

fn find(module: &Module, name: &str) -> Option<Handle<Function>> {
    module.functions.fetch_if(|function| {
        let result = function.result.iter().map(|result| result.ty);
        let mut types = function.arguments.iter().map(|arg| arg.ty).chain(result);
        function.name.as_deref() == Some(name)
            && function.arguments.len() == 1
            && function.result.is_some()
            && types.all(|ty| is_colour(module, ty))
    })
}

pub(crate) fn guarded(mut module: Module, program: Program, policy: NotFinite) -> Module {
    let Some(guard) = policy.guard(program).and_then(|name| find(&module, name)) else {
        return module;
    };
    let run = module.entry_points.iter_mut().filter(|entry| {
        entry.stage == ShaderStage::Fragment
            && program.fragment_entries().contains(&entry.name.as_str())
    });
    for entry in run {
        // Nothing can call an entry point, so its body moves to an ordinary function.
        let outer = Function {
            name: entry.function.name.clone(),
            arguments: entry.function.arguments.clone(),
            result: entry.function.result.clone(),
            ..Function::default()
        };
        let inner = without_bindings(mem::replace(&mut entry.function, outer));
        let inner = module.functions.append(inner, Span::UNDEFINED);

        let outer = &mut entry.function;
        let arguments = (0..outer.arguments.len() as u32)
            .map(Expression::FunctionArgument)
            .map(|argument| outer.expressions.append(argument, Span::UNDEFINED))
            .collect();
        let output = call(outer, inner, arguments);
        let value = Some(call(outer, guard, vec![output]));
        outer
            .body
            .push(Statement::Return { value }, Span::UNDEFINED);
    }
    module
}

fn without_bindings(mut function: Function) -> Function {
    function.name = function.name.map(|name| format!("unguarded_{name}"));
    for argument in &mut function.arguments {
        argument.binding = None;
    }
    if let Some(result) = &mut function.result {
        result.binding = None;
    }
    function
}

fn call(
    caller: &mut Function,
    function: Handle<Function>,
    arguments: Vec<Handle<Expression>>,
) -> Handle<Expression> {
    let result = Expression::CallResult(function);
    let result = caller.expressions.append(result, Span::UNDEFINED);
    let call = Statement::Call {
        function,
        arguments,
        result: Some(result),
    };
    caller.body.push(call, Span::UNDEFINED);
    result
}
