//! Follows a path to the module that defines what it names.

use crate::modules::{ModuleId, Modules};

#[derive(Clone, Copy, Debug)]
enum Target<'a> {
    Module(ModuleId),
    Item(ModuleId, &'a str),
    /// Something that is imported from another crate.
    Foreign,
}

/// The items that `path` names when it is written in `from`, each with the module that defines it.
pub(crate) fn definitions<'a>(
    modules: &'a Modules,
    from: ModuleId,
    path: &'a [String],
) -> impl Iterator<Item = (ModuleId, &'a str)> {
    let mut resolver = Resolver {
        modules,
        open: Vec::new(),
    };
    let targets = resolver.follow(from, path).into_iter();
    targets.filter_map(|target| match target {
        Target::Item(module, name) => Some((module, name)),
        Target::Module(_) | Target::Foreign => None,
    })
}

struct Resolver<'a> {
    modules: &'a Modules,
    /// The look-ups in progress. Globs may lead back to one of them.
    open: Vec<(ModuleId, &'a str)>,
}

impl<'a> Resolver<'a> {
    fn follow(&mut self, from: ModuleId, path: &'a [String]) -> Vec<Target<'a>> {
        let Some((first, rest)) = path.split_first() else {
            return Vec::new();
        };
        let mut targets = self.look_up(from, first);
        for name in rest {
            // A module and a function may share a name, and only the module has a path through it.
            let Some(module) = first_module(&targets) else {
                break;
            };
            targets = self.look_up(module, name);
            if targets.is_empty() && !self.open.contains(&(module, name)) {
                // The code compiles, so a macro must define it there.
                targets.push(Target::Item(module, name));
            }
        }
        targets
    }

    fn look_up(&mut self, id: ModuleId, name: &'a str) -> Vec<Target<'a>> {
        let module = &self.modules[id];
        match name {
            "crate" => return vec![Target::Module(ModuleId::ROOT)],
            "self" => return vec![Target::Module(id)],
            "super" => return module.parent.map(Target::Module).into_iter().collect(),
            _ => {}
        }
        let mut targets = Vec::from_iter(module.children.get(name).copied().map(Target::Module));
        if module.names.defined.contains(name) {
            targets.push(Target::Item(id, name));
        }
        if self.open.contains(&(id, name)) {
            return targets;
        }
        self.open.push((id, name));
        for (_, path) in module.names.imported.iter().filter(|(it, _)| it == name) {
            let found = self.follow(id, path);
            if found.is_empty() {
                targets.push(Target::Foreign);
            }
            targets.extend(found);
        }
        // A glob gives only the names that the module lacks.
        for glob in &module.names.globs {
            if targets.is_empty()
                && let Some(source) = first_module(&self.follow(id, glob))
            {
                targets = self.look_up(source, name);
            }
        }
        self.open.pop();
        targets
    }
}

fn first_module(targets: &[Target]) -> Option<ModuleId> {
    targets.iter().find_map(|target| match target {
        Target::Module(module) => Some(*module),
        Target::Item(..) | Target::Foreign => None,
    })
}
