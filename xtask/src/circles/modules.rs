//! A crate's modules as its source shows them: what each defines, imports and mentions.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use proc_macro2::{TokenStream, TokenTree};
use syn::visit::{self, Visit};
use syn::{Attribute, Item, ItemMod, UseTree, Visibility};

/// The segments of a path such as `crate::spec::Side`.
pub(super) type Segments = Vec<String>;

#[derive(Default)]
pub(super) struct Module {
    pub(super) file: PathBuf,
    pub(super) defined: BTreeSet<String>,
    /// Whether it calls a macro in the place of an item, and so may define more.
    pub(super) has_macro_items: bool,
    /// Each name that a `use` brings in, with its path.
    pub(super) imports: Vec<(String, Segments)>,
    pub(super) globs: Vec<Segments>,
    /// The paths in its code and its `use` lines. To re-export an item is not to mention it.
    pub(super) mentions: BTreeSet<Segments>,
}

/// Each by its path from the crate's root. Those under `#[cfg(test)]` are left out.
pub(super) type Modules = BTreeMap<Segments, Module>;

pub(super) fn read(root: &Path) -> Modules {
    let mut modules = Modules::new();
    let folder = root.parent().unwrap();
    add(&mut modules, folder, Vec::new(), root, &parse(root));
    modules
}

fn parse(file: &Path) -> Vec<Item> {
    let text = fs::read_to_string(file).unwrap_or_else(|error| panic!("{file:?}: {error}"));
    syn::parse_file(&text).unwrap_or_else(|error| panic!("{file:?}: {error}")).items
}

/// Adds a module, and its children, whose files lie in `folder`.
fn add(modules: &mut Modules, folder: &Path, path: Segments, file: &Path, items: &[Item]) {
    let mut module = Module { file: file.to_owned(), ..Module::default() };
    for item in items {
        match item {
            Item::Mod(child) if child.attrs.iter().any(is_cfg_test) => {}
            Item::Mod(child) => add_child(modules, folder, &path, file, child),
            _ => {
                module.defined.extend(name_of(item));
                module.has_macro_items |= matches!(item, Item::Macro(call) if call.ident.is_none());
                module.visit_item(item);
            }
        }
    }
    modules.insert(path, module);
}

fn add_child(
    modules: &mut Modules,
    folder: &Path,
    parent: &[String],
    file: &Path,
    child: &ItemMod,
) {
    let name = child.ident.to_string();
    let folder = folder.join(&name);
    let path = [parent, &[name]].concat();
    if let Some((_, items)) = &child.content {
        add(modules, &folder, path, file, items);
    } else {
        let beside = folder.with_extension("rs");
        let file = if beside.exists() { beside } else { folder.join("mod.rs") };
        add(modules, &folder, path, &file, &parse(&file));
    }
}

fn is_cfg_test(attribute: &Attribute) -> bool {
    attribute.path().is_ident("cfg")
        && attribute.parse_args::<syn::Ident>().is_ok_and(|condition| condition == "test")
}

fn name_of(item: &Item) -> Option<String> {
    let name = match item {
        Item::Const(item) => &item.ident,
        Item::Enum(item) => &item.ident,
        Item::Fn(item) => &item.sig.ident,
        Item::Macro(item) => item.ident.as_ref()?,
        Item::Static(item) => &item.ident,
        Item::Struct(item) => &item.ident,
        Item::Trait(item) => &item.ident,
        Item::Type(item) => &item.ident,
        _ => return None,
    };
    Some(name.to_string())
}

impl Module {
    fn import(&mut self, mut path: Segments, tree: &UseTree, visibility: &Visibility) {
        let (original, rename) = match tree {
            UseTree::Name(leaf) => (&leaf.ident, None),
            UseTree::Rename(leaf) => (&leaf.ident, Some(leaf.rename.to_string())),
            UseTree::Glob(_) => return self.globs.push(path),
            UseTree::Path(step) => {
                path.push(step.ident.to_string());
                return self.import(path, &step.tree, visibility);
            }
            UseTree::Group(group) => {
                for tree in &group.items {
                    self.import(path.clone(), tree, visibility);
                }
                return;
            }
        };
        if original != "self" {
            path.push(original.to_string());
        }
        if matches!(visibility, Visibility::Inherited) {
            self.mentions.insert(path.clone());
        }
        let name = rename.unwrap_or_else(|| path.last().unwrap().clone());
        self.imports.push((name, path));
    }

    /// A macro's input has no grammar, so any words joined by `::` count as a path.
    fn mention_tokens(&mut self, tokens: TokenStream) {
        let mut path = Segments::new();
        let mut punctuation = String::new();
        for token in tokens {
            match token {
                TokenTree::Punct(mark) => {
                    punctuation.push(mark.as_char());
                    continue;
                }
                TokenTree::Ident(word) if punctuation == "::" => path.push(word.to_string()),
                TokenTree::Ident(_field) if punctuation == "." => path.clear(),
                TokenTree::Ident(word) => path = vec![word.to_string()],
                TokenTree::Group(group) => self.mention_tokens(group.stream()),
                TokenTree::Literal(_) => {}
            }
            self.mentions.insert(path.clone());
            punctuation.clear();
        }
    }
}

impl Visit<'_> for Module {
    fn visit_item_use(&mut self, item: &syn::ItemUse) {
        self.import(Vec::new(), &item.tree, &item.vis);
    }

    fn visit_path(&mut self, path: &syn::Path) {
        self.mentions.insert(path.segments.iter().map(|step| step.ident.to_string()).collect());
        visit::visit_path(self, path);
    }

    fn visit_macro(&mut self, call: &syn::Macro) {
        self.visit_path(&call.path);
        self.mention_tokens(call.tokens.clone());
    }

    /// The path in `pub(in ..)` is a module's, even where a function has the same name.
    fn visit_visibility(&mut self, _: &Visibility) {}

    fn visit_attribute(&mut self, _: &Attribute) {}
}
