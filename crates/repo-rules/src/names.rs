//! The names that one module defines, imports and mentions, as they are written.

use std::{collections::BTreeSet, mem};

use proc_macro2::{Spacing, TokenStream, TokenTree};
use syn::{
    Attribute, Ident, ImplItem, Item, ItemMod, ItemUse, Meta, UseTree, Visibility,
    visit::{self, Visit},
};

/// The segments of a path, such as `crate::sound::Score`.
pub(crate) type Segments = Vec<String>;

#[derive(Debug, Default)]
pub(crate) struct Names {
    pub(crate) defined: BTreeSet<String>,
    /// Each name that a `use` brings in, with its path. One inside a function counts for the module.
    pub(crate) imported: Vec<(String, Segments)>,
    pub(crate) globs: Vec<Segments>,
    /// Every path in the code, and in each `use` that is not a re-export.
    pub(crate) mentioned: BTreeSet<Segments>,
}

impl Names {
    pub(crate) fn of(items: &[Item]) -> Self {
        let mut names = Self::default();
        for item in items {
            if !is_test_only(item) {
                names.defined.extend(heading(item).1.map(Ident::to_string));
            }
            names.visit_item(item);
        }
        names
    }

    fn add_use(&mut self, tree: &UseTree, mut path: Segments, is_re_export: bool) {
        let (last, rename) = match tree {
            UseTree::Path(step) => {
                path.push(step.ident.to_string());
                return self.add_use(&step.tree, path, is_re_export);
            }
            UseTree::Group(group) => {
                for tree in &group.items {
                    self.add_use(tree, path.clone(), is_re_export);
                }
                return;
            }
            UseTree::Glob(_) => {
                // So that it names a module or an enum, and not a function of the same name.
                path.push("self".into());
                if !is_re_export {
                    self.mentioned.insert(path.clone());
                }
                return self.globs.push(path);
            }
            UseTree::Name(name) => (&name.ident, None),
            UseTree::Rename(rename) => (&rename.ident, Some(rename.rename.to_string())),
        };
        if last != "self" {
            path.push(last.to_string());
        }
        if !is_re_export {
            self.mentioned.insert(path.clone());
        }
        if let Some(name) = rename.or_else(|| path.last().cloned()) {
            self.imported.push((name, path));
        }
    }

    /// A macro's arguments have no grammar, so this takes whatever looks like a path.
    fn add_tokens(&mut self, tokens: TokenStream) {
        let mut path = Segments::new();
        let mut punctuation = String::new();
        for token in tokens {
            match token {
                TokenTree::Punct(mark) => {
                    let is_colon_of_a_field = mark.as_char() == ':'
                        && mark.spacing() == Spacing::Alone
                        && !punctuation.ends_with(':');
                    punctuation.push(if is_colon_of_a_field {
                        ' '
                    } else {
                        mark.as_char()
                    });
                    continue;
                }
                TokenTree::Ident(name) => {
                    if punctuation != "::" {
                        self.mentioned.insert(mem::take(&mut path));
                    }
                    let is_field_or_method = punctuation == ".";
                    if !is_field_or_method {
                        path.push(name.to_string());
                    }
                }
                TokenTree::Group(group) => self.add_tokens(group.stream()),
                TokenTree::Literal(_) => {}
            }
            punctuation.clear();
        }
        self.mentioned.insert(path);
    }
}

impl Visit<'_> for Names {
    fn visit_item(&mut self, item: &Item) {
        if !is_test_only(item) {
            visit::visit_item(self, item);
        }
    }

    fn visit_impl_item(&mut self, item: &ImplItem) {
        if !matches!(item, ImplItem::Fn(method) if method.attrs.iter().any(is_cfg_test)) {
            visit::visit_impl_item(self, item);
        }
    }

    /// A child module has names of its own.
    fn visit_item_mod(&mut self, _: &ItemMod) {}

    fn visit_item_use(&mut self, item: &ItemUse) {
        let is_re_export = !matches!(item.vis, Visibility::Inherited);
        self.add_use(&item.tree, Segments::new(), is_re_export);
    }

    fn visit_path(&mut self, path: &syn::Path) {
        let segments = path.segments.iter().map(|step| step.ident.to_string());
        self.mentioned.insert(segments.collect());
        visit::visit_path(self, path);
    }

    fn visit_macro(&mut self, call: &syn::Macro) {
        self.visit_path(&call.path);
        self.add_tokens(call.tokens.clone());
    }
}

pub(crate) fn is_test_only(item: &Item) -> bool {
    heading(item).0.iter().any(is_cfg_test)
}

fn is_cfg_test(attribute: &Attribute) -> bool {
    matches!(&attribute.meta, Meta::List(list)
        if list.path.is_ident("cfg") && list.tokens.to_string() == "test")
}

/// An item's attributes, and the name that it defines unless it is a module.
#[expect(
    clippy::wildcard_enum_match_arm,
    reason = "syn's other items define nothing that this workspace imports"
)]
fn heading(item: &Item) -> (&[Attribute], Option<&Ident>) {
    match item {
        Item::Const(item) => (&item.attrs, Some(&item.ident)),
        Item::Enum(item) => (&item.attrs, Some(&item.ident)),
        Item::Fn(item) => (&item.attrs, Some(&item.sig.ident)),
        Item::Impl(item) => (&item.attrs, None),
        Item::Macro(item) => (&item.attrs, item.ident.as_ref()),
        Item::Mod(item) => (&item.attrs, None),
        Item::Static(item) => (&item.attrs, Some(&item.ident)),
        Item::Struct(item) => (&item.attrs, Some(&item.ident)),
        Item::Trait(item) => (&item.attrs, Some(&item.ident)),
        Item::Type(item) => (&item.attrs, Some(&item.ident)),
        Item::Union(item) => (&item.attrs, Some(&item.ident)),
        Item::Use(item) => (&item.attrs, None),
        _ => (&[], None),
    }
}
