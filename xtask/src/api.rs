//! The listing of each library's public items, of the command's flags and of the names in files, in
//! `fixtures/api/`. What is listed there is promised.

use std::collections::BTreeSet;
use std::fs;

use crate::workspace::{self, Package, cargo};
use crate::{Result, names};

const FOLDER: &str = "fixtures/api";
/// Apart from the usual one, since the variable below would make cargo build everything there anew.
const TARGET: &str = "target/api";
const PUBLIC_MODULES: &[&str] = &["geometry", "spec", "steps", "walkthrough"];

pub(crate) fn run(check: bool) -> Result {
    let libraries = workspace::published()?;
    let packages = workspace::flags(&libraries);
    // rustdoc's JSON is unstable, but the toolchain is pinned.
    let variables =
        [("RUSTC_BOOTSTRAP", "1"), ("RUSTDOCFLAGS", "-Z unstable-options --output-format json")];
    cargo(
        &format!("doc --lib --no-deps --all-features --target-dir {TARGET}{packages}"),
        &variables,
    )?;

    let mut listings = vec![("dg", commands(&dg_cli::command())), ("names", names::listing())];
    for library in &libraries {
        listings.push((&library.name, listing(library)?));
    }
    let mut changed = false;
    fs::create_dir_all(workspace::root().join(FOLDER))?;
    for (name, new) in listings {
        let file = workspace::root().join(format!("{FOLDER}/{name}.txt"));
        let old = fs::read_to_string(&file).unwrap_or_default();
        changed |= old != new;
        differences(&old, &new).iter().for_each(|line| println!("{line}"));
        if !check {
            fs::write(file, new)?;
        }
    }
    if check && changed {
        return Err(
            "the public API changed: a line with - breaks a promise, and one with + makes \
                    a new one. See docs/testing.md; if it is meant, run `cargo xtask api`"
                .into(),
        );
    }
    Ok(())
}

/// A line for each command, and for each of its arguments.
fn commands(program: &clap::Command) -> String {
    let mut lines = Vec::new();
    for command in program.get_subcommands() {
        lines.push(format!("dg {command}\n"));
        for argument in command.get_arguments().filter(|argument| !argument.is_hide_set()) {
            let short = argument.get_short().map(|letter| format!(" -{letter}"));
            let name = argument
                .get_long()
                .map_or(format!(" <{}>", argument.get_id()), |long| format!(" --{long}"));
            let start = format!("dg {command}{}{name}", short.unwrap_or_default());
            let defaults = argument.get_default_values().iter();
            let defaults: String =
                defaults.map(|value| format!(" [default: {}]", value.display())).collect();
            lines.push(format!("{start}{defaults}\n"));
            let choices = argument
                .get_possible_values()
                .into_iter()
                .filter(|_| argument.get_action().takes_values());
            lines.extend(choices.map(|choice| format!("{start} {}\n", choice.get_name())));
        }
    }
    lines.concat()
}

fn listing(library: &Package) -> Result<String> {
    let json = format!("{TARGET}/doc/{}.json", library.name.replace('-', "_"));
    let api = public_api::Builder::from_rustdoc_json(workspace::root().join(json));
    let api = api.omit_blanket_impls(true).build()?;
    let items = api.items().map(|item| without_private_modules(&item.to_string()));
    let features = library.features.keys().map(|feature| format!("feature {feature}"));
    let lines = features.chain(items.filter(|line| is_worth_listing(line)));
    Ok(lines.map(|line| line + "\n").collect())
}

/// rustdoc names a type by the module that defines it, but moving it to another changes nothing.
fn without_private_modules(line: &str) -> String {
    let is_module = |part: &str| {
        part.bytes().all(|b| b.is_ascii_lowercase() || b.is_ascii_digit() || b == b'_')
    };
    let parts: Vec<&str> = line.split("::").collect();
    let kept = parts.iter().enumerate().filter(|&(position, part)| {
        position == 0
            || position + 1 == parts.len()
            || !is_module(part)
            || PUBLIC_MODULES.contains(part)
    });
    kept.map(|(_, part)| *part).collect::<Vec<_>>().join("::")
}

/// Auto traits that stable Rust cannot name, or that few rely on, would only bury the rest.
fn is_worth_listing(line: &str) -> bool {
    let markers =
        ["Freeze", "Unpin", "UnsafeUnpin", "UnwindSafe", "RefUnwindSafe", "StructuralPartialEq"];
    let derived =
        ["clone(", "eq(", "cmp(", "partial_cmp(", "fmt(", "hash<", "serialize<", "deserialize<"];
    !markers.iter().any(|marker| line.contains(&format!("::{marker} for ")))
        && !derived.iter().any(|method| line.contains(&format!("::{method}")))
}

fn differences(old: &str, new: &str) -> Vec<String> {
    let [old, new] = [old, new].map(|text| text.lines().collect::<BTreeSet<_>>());
    let gone = old.difference(&new).map(|line| format!("- {line}"));
    gone.chain(new.difference(&old).map(|line| format!("+ {line}"))).collect()
}

#[test]
fn a_changed_signature_shows_as_one_line_gone_and_one_new() {
    let found = differences("pub fn a(u32)\npub fn b()\n", "pub fn a(u64)\npub fn b()\n");
    assert_eq!(found, ["- pub fn a(u32)", "+ pub fn a(u64)"]);
}

#[test]
fn only_public_modules_are_named() {
    let line =
        "pub fn dg_gen::spec::Tag::of(dg_gen::model::parts::Role) -> core::option::Option<u32>";
    let short = "pub fn dg_gen::spec::Tag::of(dg_gen::Role) -> core::Option<u32>";
    assert_eq!(without_private_modules(line), short);
}
