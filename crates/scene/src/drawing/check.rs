//! The mistakes in a drawing that parsing cannot see.

use last_garden_content::{Faults, Files, Spanned};

use super::{Drawing, Node, Parts, Scope};

/// Finds fault with the drawings of one file.
pub(crate) struct Checker<'a> {
    pub(crate) files: &'a Files,
    pub(crate) path: &'a str,
    pub(crate) scope: Scope<'a>,
    pub(crate) faults: &'a mut Faults,
}

impl Checker<'_> {
    pub(crate) fn parts(&mut self, parts: &Parts) {
        parts.values().for_each(|part| self.drawing(part));
    }

    pub(crate) fn drawing(&mut self, drawing: &Drawing) {
        for node in drawing {
            match node.value.shapes().count() {
                0 if node.value.with.is_empty() => {
                    self.fault(
                        node,
                        "this paints nothing: give it a shape, or others `with` it".into(),
                    );
                }
                0 | 1 => {}
                _ => self.fault(
                    node,
                    "this has two shapes: put the second in a list under `with`".into(),
                ),
            }
            self.names(&node.value);
            self.drawing(&node.value.one_of);
            self.drawing(&node.value.with);
        }
    }

    pub(crate) fn brush(&mut self, brush: &Spanned<Node>) {
        let node = &brush.value;
        if node.shapes().next().is_some() || !node.with.is_empty() || node.brush.is_some() {
            self.fault(
                brush,
                "a brush holds only settings: no shape, and no other brush".into(),
            );
        }
        self.names(node);
    }

    fn names(&mut self, node: &Node) {
        let scope = self.scope;
        if let Some(name) = node
            .r#use
            .as_ref()
            .filter(|name| scope.part(&name.value).is_none())
        {
            self.fault(
                name,
                format!("there is no part `{}` here or in assets/parts", name.value),
            );
        }
        if let Some(name) = node
            .brush
            .as_ref()
            .filter(|name| scope.brush(&name.value).is_none())
        {
            self.fault(
                name,
                format!("there is no brush `{}` in assets/brushes.yaml", name.value),
            );
        }
        if let Some(file) = &node.svg {
            self.svg(file);
        }
        for colour in node.colour.iter().chain(&node.into) {
            for name in colour
                .value
                .pigments()
                .filter(|name| scope.pigment(name).is_none())
            {
                self.fault(
                    colour,
                    format!("there is no pigment `{name}` in assets/palette.yaml"),
                );
            }
        }
    }

    fn svg(&mut self, file: &Spanned<String>) {
        let Some(svg) = self.scope.library.svgs.get(&file.value) else {
            return self.fault(
                file,
                format!("there is no SVG `{}` under assets", file.value),
            );
        };
        for fault in svg.refusal.iter() {
            if self.faults.iter().all(|known| known != fault) {
                self.faults.push(fault.clone());
            }
        }
    }

    fn fault<T>(&mut self, at: &Spanned<T>, message: String) {
        self.faults
            .push(self.files.fault_at(self.path, at, message));
    }
}
