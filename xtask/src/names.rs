//! The names that stand in users' files and commands, but not in rustdoc.

use dg_core::setting::Form;
use dg_kit::{Preset, Spec, dg_gen, dg_tiles};

/// A line for each preset, field of a spec, choice in one, metric, and choice in a stored map.
pub(crate) fn listing() -> String {
    let mut lines: Vec<_> = Preset::ALL.iter().map(|it| format!("preset {}", it.name())).collect();
    for spec in Spec::defaults() {
        list_fields(spec.kind(), &spec.form(), &mut lines);
        lines.extend(spec.metrics().iter().map(|it| format!("metric {} {}", spec.kind(), it.name)));
    }
    // A campaign's floors repeat the fields of a dungeon.
    lines.retain(|line| !line.starts_with("spec campaign.floors[]."));
    lines.extend(dg_gen::Shape::ALL.iter().map(|it| format!("dg-dungeon shape {it}")));
    lines.extend(dg_gen::Role::ALL.iter().map(|it| format!("dg-dungeon role {it}")));
    lines.extend(dg_gen::LinkKind::ALL.iter().map(|it| format!("dg-dungeon link {it}")));
    lines.extend(dg_gen::ItemKind::ALL.iter().map(|it| format!("dg-dungeon item {it}")));
    lines.extend(dg_gen::PropKind::ALL.iter().map(|it| format!("dg-dungeon prop {it}")));
    lines.extend(dg_tiles::Role::ALL.iter().map(|it| format!("dg-tiles role {it}")));
    lines.join("\n") + "\n"
}

/// With its limits, since narrower ones would refuse a stored spec.
fn list_fields(path: &str, form: &Form, lines: &mut Vec<String>) {
    match form {
        Form::Group(fields) => {
            fields
                .iter()
                .for_each(|it| list_fields(&format!("{path}.{}", it.name), &it.form, lines));
        }
        Form::Optional(inner) => list_fields(&format!("{path}?"), inner, lines),
        Form::List(inner) => list_fields(&format!("{path}[]"), inner, lines),
        Form::Map(inner) => list_fields(&format!("{path}{{}}"), inner, lines),
        Form::Tuple(members) => {
            for (position, member) in members.iter().enumerate() {
                list_fields(&format!("{path}[{position}]"), member, lines);
            }
        }
        Form::Choice(names) => lines.extend(names.iter().map(|name| format!("spec {path} {name}"))),
        other => lines.push(format!("spec {path} {other:?}")),
    }
}
