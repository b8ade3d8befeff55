//! Follows a path through imports and re-exports to the module that defines its item.

use super::modules::{Modules, Segments};

/// More re-exports in a row than any crate has. Globs may lead round for ever.
const MOST_HOPS: usize = 8;

enum Target {
    Module(Segments),
    Item { module: Segments, name: String },
}

/// The module that defines what `path` names in the module `from`, and the item's name there.
/// `None` for a module, a local or another crate's item.
pub(super) fn item(
    modules: &Modules,
    from: &[String],
    path: &[String],
) -> Option<(Segments, String)> {
    follow(modules, from, path, MOST_HOPS).into_iter().find_map(|target| match target {
        Target::Item { module, name } => Some((module, name)),
        Target::Module(_) => None,
    })
}

/// There may be two targets, as a function may have the name of a module.
fn follow(modules: &Modules, from: &[String], path: &[String], hops: usize) -> Vec<Target> {
    let mut targets = vec![Target::Module(from.to_vec())];
    for (position, name) in path.iter().enumerate() {
        let module = targets.iter().find_map(|target| match target {
            Target::Module(module) => Some(module.clone()),
            Target::Item { .. } => None,
        });
        // What follows an item is its variant or its method.
        let Some(module) = module else { break };
        targets = look_up(modules, &module, name, hops);
        // What is named as part of a module that neither defines nor imports it comes from a macro.
        let source = &modules[&module];
        let is_imported = source.imports.iter().any(|(imported, _)| imported == name);
        if targets.is_empty() && position > 0 && source.has_macro_items && !is_imported {
            targets.push(Target::Item { module, name: name.clone() });
        }
    }
    targets
}

fn look_up(modules: &Modules, within: &[String], name: &str, hops: usize) -> Vec<Target> {
    match name {
        "crate" => return vec![Target::Module(Vec::new())],
        "self" => return vec![Target::Module(within.to_vec())],
        "super" => return vec![Target::Module(within[..within.len() - 1].to_vec())],
        _ => {}
    }
    let module = &modules[within];
    let mut targets = Vec::new();
    let child = [within, &[name.to_owned()]].concat();
    if modules.contains_key(&child) {
        targets.push(Target::Module(child));
    }
    if module.defined.contains(name) {
        targets.push(Target::Item { module: within.to_vec(), name: name.to_owned() });
    }
    let Some(hops) = hops.checked_sub(1) else { return targets };
    for (_, path) in module.imports.iter().filter(|(imported, _)| imported == name) {
        targets.extend(follow(modules, within, path, hops));
    }
    if targets.is_empty() {
        for glob in module.globs.iter().filter(|glob| glob[0] != name) {
            for target in follow(modules, within, glob, hops) {
                if let Target::Module(source) = target {
                    targets.extend(look_up(modules, &source, name, hops));
                }
            }
        }
    }
    targets
}
