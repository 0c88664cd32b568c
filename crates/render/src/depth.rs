//! Measures how far the shader compiler will recurse, before it is given the text.
//!
//! It recurses once for each `else` of a chain, each operator of an expression, each bracket, and
//! each declaration that leads to another. It limits only the brackets itself.

use std::{collections::HashMap, panic, thread};

use wgpu::naga::Span;

use crate::contract::Breach;

const DEEPEST: usize = 5_000;
/// The compiler's time grows with the square of a function's length.
const MOST_TOKENS: usize = 200_000;
/// Any thread has the stack for this depth.
const SHALLOW: usize = 100;
/// With room to spare, in a build that is not optimised.
const STACK_BYTES_PER_LEVEL: usize = 16 << 10;
const SPARE_STACK_BYTES: usize = 8 << 20;

const DECLARING: [&str; 6] = ["alias", "const", "fn", "override", "struct", "var"];

/// An upper bound on the depth of one shader.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Depth {
    levels: usize,
    /// The bracket that is inside the most others.
    pub(crate) innermost_bracket: Span,
}

impl Depth {
    /// `code` has no comments.
    pub(crate) fn of(code: &str) -> Result<Self, Breach> {
        let (declarations, innermost_bracket) = declarations(code)?;
        Ok(Self {
            levels: longest_chain(&declarations)?,
            innermost_bracket,
        })
    }

    /// Runs `work`, which compiles this shader, with enough stack.
    pub(crate) fn with_stack<T: Send>(self, work: impl Fn() -> T + Sync) -> T {
        if self.levels <= SHALLOW {
            return work();
        }
        let bytes = SPARE_STACK_BYTES + self.levels * STACK_BYTES_PER_LEVEL;
        let builder = thread::Builder::new().stack_size(bytes);
        thread::scope(|scope| match builder.spawn_scoped(scope, &work) {
            Ok(thread) => (thread.join()).unwrap_or_else(|panic| panic::resume_unwind(panic)),
            Err(_) => work(),
        })
    }
}

fn too_deep(at: Span) -> Breach {
    let message = format!(
        "this goes more than {DEEPEST} deep, counting each `else`, operator and bracket, and each \
         declaration that uses another: break the chain up, or use a loop or a `switch`"
    );
    (at, message)
}

/// Each word or number, and each other character that is not a space.
fn tokens(code: &str) -> impl Iterator<Item = (Span, &str)> {
    let mut next = 0;
    std::iter::from_fn(move || {
        let rest = code[next..].trim_start();
        let first = rest.chars().next()?;
        let continues = |c: char| is_in_word(c) || (c == '.' && first.is_ascii_digit());
        let length = match is_in_word(first) {
            true => rest.find(|c| !continues(c)).unwrap_or(rest.len()),
            false => first.len_utf8(),
        };
        let start = code.len() - rest.len();
        next = start + length;
        Some((Span::from(start..next), &rest[..length]))
    })
}

fn is_in_word(character: char) -> bool {
    character.is_alphanumeric()
        || character == '_'
        || !(character.is_ascii() || character.is_whitespace())
}

/// What has been met directly inside one pair of brackets.
#[derive(Clone, Copy, Default)]
struct Level {
    /// In the chain that is being read.
    elses: usize,
    /// In the expression that is being read.
    operators: usize,
    /// The depth of the deepest brackets in that expression.
    inner: usize,
    /// A comma inside `array<…>` does not end the expression.
    open_templates: usize,
    deepest: usize,
}

impl Level {
    fn end_expression(&mut self) {
        (self.operators, self.inner, self.open_templates) = (0, 0, 0);
    }
}

/// Something at the top level of a shader.
#[derive(Default)]
struct Declaration<'a> {
    name: Option<(Span, &'a str)>,
    is_function: bool,
    /// Leaving out the declarations that it uses.
    depth: usize,
    words: Vec<&'a str>,
}

impl Declaration<'_> {
    /// Types and constants hold those that they use. Each function is compiled by itself.
    fn depth_over(&self, beneath: usize) -> usize {
        match self.is_function {
            true => self.depth.max(beneath + 1),
            false => self.depth.max(1) + beneath,
        }
    }
}

/// Also gives the innermost bracket.
fn declarations(code: &str) -> Result<(Vec<Declaration<'_>>, Span), Breach> {
    let (mut all, mut current) = (Vec::new(), Declaration::default());
    let (mut outer, mut level) = (Vec::new(), Level::default());
    let (mut innermost, mut previous) = ((0, Span::UNDEFINED), "");
    for (count, (at, token)) in tokens(code).enumerate() {
        if count == MOST_TOKENS {
            let message = format!(
                "with its imports, this shader has more than {MOST_TOKENS} words, numbers and signs"
            );
            return Err((at, message));
        }
        if previous == "}" {
            level.end_expression();
            level.elses = if token == "else" { level.elses + 1 } else { 0 };
        }
        match token {
            "(" | "[" | "{" => {
                level.operators += usize::from(token == "[");
                outer.push(std::mem::take(&mut level));
                if outer.len() > innermost.0 {
                    innermost = (outer.len(), at);
                }
            }
            ")" | "]" | "}" => {
                let inner = level.deepest + 1;
                level = outer.pop().unwrap_or_default();
                level.inner = level.inner.max(inner);
            }
            "," if level.open_templates > 0 => {}
            "," | ";" => level.end_expression(),
            "<" if previous == "array" || level.open_templates > 0 => level.open_templates += 1,
            ">" if level.open_templates > 0 => level.open_templates -= 1,
            ":" | "=" | "@" => {}
            _ if !token.starts_with(is_in_word) => level.operators += 1,
            _ if outer.is_empty() && current.name.is_none() && DECLARING.contains(&previous) => {
                (current.name, current.is_function) = (Some((at, token)), previous == "fn");
            }
            _ if previous != "." => current.words.push(token),
            _ => {}
        }
        level.deepest = (level.deepest).max(level.elses + level.operators + level.inner);
        if level.deepest.max(outer.len()) > DEEPEST {
            return Err(too_deep(at));
        }
        if outer.is_empty() && matches!(token, ";" | "}") {
            current.depth = std::mem::take(&mut level).deepest;
            all.push(std::mem::take(&mut current));
        }
        previous = token;
    }
    Ok((all, innermost.1))
}

/// The greatest depth of any declaration together with those that it uses, found with no recursion.
fn longest_chain(all: &[Declaration<'_>]) -> Result<usize, Breach> {
    let named = all.iter().enumerate();
    let by_name: HashMap<_, _> =
        (named.filter_map(|(index, one)| Some((one.name?.1, index)))).collect();
    let used_by = |index: usize| all[index].words.iter().filter_map(|it| by_name.get(it));
    // Some(0) while a declaration is on the path, so that a cycle adds nothing.
    let mut depths = vec![None; all.len()];
    for first in 0..all.len() {
        let mut path = Vec::new();
        let mut entering = Some(first).filter(|&first| depths[first].is_none());
        loop {
            if let Some(index) = entering {
                depths[index] = Some(0);
                path.push((index, used_by(index)));
            }
            let Some((index, uses)) = path.last_mut() else {
                break;
            };
            let index = *index;
            entering = uses.copied().find(|&used| depths[used].is_none());
            if entering.is_none() {
                let beneath = used_by(index).filter_map(|&used| depths[used]).max();
                let depth = all[index].depth_over(beneath.unwrap_or(0));
                if depth > DEEPEST {
                    return Err(too_deep(all[index].name.unwrap_or_default().0));
                }
                depths[index] = Some(depth);
                path.pop();
            }
        }
    }
    Ok(depths.into_iter().flatten().max().unwrap_or(0))
}
