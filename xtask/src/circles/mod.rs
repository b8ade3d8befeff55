//! The files of a crate do not import each other in a circle.
//!
//! A file imports another if it names an item that the other defines, in a `use` line or in a path.
//! To declare a module or to re-export an item is no import. Calls of methods are not seen.

mod modules;
mod resolve;

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use crate::workspace;

/// For each file, the files that it imports, with the items that it takes from each.
type Imports = BTreeMap<String, BTreeMap<String, BTreeSet<String>>>;

fn imports(root: &Path) -> Imports {
    let modules = modules::read(root);
    let folder = root.parent().unwrap();
    let file_of = |module: &[String]| {
        modules[module].file.strip_prefix(folder).unwrap().to_string_lossy().replace('\\', "/")
    };
    let mut imports = Imports::new();
    for (path, module) in &modules {
        let file = file_of(path);
        let sources = imports.entry(file.clone()).or_default();
        for mention in &module.mentions {
            if let Some((source, item)) = resolve::item(&modules, path, mention) {
                sources.entry(file_of(&source)).or_default().insert(item);
            }
        }
        sources.remove(&file);
    }
    imports
}

fn reached_from<'a>(imports: &'a Imports, file: &str) -> BTreeSet<&'a String> {
    let mut reached = BTreeSet::new();
    let mut waiting: Vec<_> = imports[file].keys().collect();
    while let Some(next) = waiting.pop() {
        if reached.insert(next) {
            waiting.extend(imports[next].keys());
        }
    }
    reached
}

/// Each group of files that all lead to each other, as a line for each import within it.
fn circles(root: &Path) -> Vec<Vec<String>> {
    let imports = imports(root);
    let reach: BTreeMap<_, _> =
        imports.keys().map(|file| (file, reached_from(&imports, file))).collect();
    let group_of = |file: &String| -> Vec<&String> {
        reach[file].iter().copied().filter(|other| reach[other].contains(file)).collect()
    };
    let groups: BTreeSet<_> = imports.keys().map(group_of).collect();
    let describe = |group: &Vec<&String>| {
        let mut lines = Vec::new();
        for &file in group {
            for (source, items) in imports[file].iter().filter(|(to, _)| group.contains(to)) {
                let items = Vec::from_iter(items.iter().cloned()).join(", ");
                lines.push(format!("{file} takes {items} from {source}"));
            }
        }
        lines
    };
    groups.iter().filter(|group| !group.is_empty()).map(describe).collect()
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    let mut report = String::new();
    let mut crates = 0;
    for package in workspace::packages().unwrap() {
        let roots = ["src/lib.rs", "src/main.rs"].map(|root| package.folder().join(root));
        for root in roots.iter().filter(|root| root.exists()) {
            crates += 1;
            for circle in circles(root) {
                report += &format!("a circle in {}:\n  {}\n", package.name, circle.join("\n  "));
            }
        }
    }
    assert!(crates > 10, "only {crates} crates were found");
    assert!(report.is_empty(), "move what both sides need to a file of its own\n{report}");
}

fn circles_in(files: &[(&str, &str)]) -> Vec<Vec<String>> {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in files {
        let file = folder.path().join(name);
        fs::create_dir_all(file.parent().unwrap()).unwrap();
        fs::write(file, text).unwrap();
    }
    circles(&folder.path().join("lib.rs"))
}

#[test]
fn a_circle_is_found_through_re_exports_globs_paths_and_macros() {
    let found = circles_in(&[
        ("lib.rs", "mod a; mod b; mod c; pub use a::A as First; pub use b::b;"),
        ("a.rs", "use crate::b; settings! { pub struct A {} }"),
        ("b.rs", "use crate::c::*; pub fn b() { C::new(); }"),
        ("c/mod.rs", "mod d; pub use d::C;"),
        ("c/d.rs", "pub struct C; fn f() { vec![crate::First; 2]; }"),
    ]);
    let circle = ["a.rs takes b from b.rs", "b.rs takes C from c/d.rs", "c/d.rs takes A from a.rs"];
    assert_eq!(found, [circle]);
}

#[test]
fn a_parent_and_its_child_can_be_a_circle() {
    let child = ("a.rs", "use super::Shared; pub fn run() {}");
    let found = circles_in(&[("lib.rs", "mod a; struct Shared; fn f() { a::run() }"), child]);
    assert_eq!(found, [["a.rs takes Shared from lib.rs", "lib.rs takes run from a.rs"]]);
    assert!(circles_in(&[("lib.rs", "mod a; struct Shared; pub use a::run;"), child]).is_empty());
}

#[test]
fn tests_may_import_anything() {
    let found = circles_in(&[
        ("lib.rs", "mod a; mod b;"),
        ("a.rs", "use crate::b::B; pub struct A;"),
        ("b.rs", "pub struct B; #[cfg(test)] mod tests { use crate::a::A; }"),
    ]);
    assert!(found.is_empty());
}
