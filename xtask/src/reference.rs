//! `docs/spec.md`, from the fields' own declarations.

use dg_kit::{FieldEntry, Metric, Preset, Spec};

use crate::figures::{FIGURES, View};

const INTRODUCTION: &str = r#"<!-- Written by `cargo xtask figures` from the fields' declarations. Edit those, not this page. -->

# Spec reference

A spec is a kind of map with its settings, in RON or JSON:

```ron
dungeon(grid: (cols: 8, rows: 6), rooms: (count: 30), network: (proximity: delaunay))
```

```json
{"dungeon": {"grid": {"cols": 8, "rows": 6}, "rooms": {"count": 30}, "network": {"proximity": "delaunay"}}}
```

A field that is left out keeps its default, also inside a group that is given. None is `None` in RON
and `null` in JSON. A dungeon's lengths are pixels, a [tile map's](tiles.md) are tiles,
and those of [Wave Function Collapse](wfc.md) are cells.
The paths below are the ones that `--set` takes, and
`dg presets NAME --short` prints a spec to start from, and [the tutorial](tutorial.md) builds one.
"#;

const METRICS: &str = "
## Metrics

`dg stats` prints these, and [a sweep](cli.md#sweeps) takes them in `--metrics`, `--where` and `--plot`.
A *hop* is an arrival at a room: passing a junction is free. A costly metric can take more than linear
time, so a sweep takes it only when asked. A campaign is measured floor by floor.
";

const TABLE_HEAD: &str = "\n| Field | Default | Allowed | Meaning |\n|---|---|---|---|\n";

pub(crate) fn page() -> String {
    let mut page = INTRODUCTION.to_owned() + "\n## Presets\n\n| Preset | Makes |\n|---|---|\n";
    for preset in Preset::ALL {
        page += &format!("| `{}` | {} |\n", preset.name(), preset.description());
    }
    let specs = Spec::defaults();
    page.extend(specs.iter().map(kind));
    page += METRICS;
    page.extend(specs.chunk_by(|a, b| a.metrics() == b.metrics()).map(metrics));
    page
}

/// The table for kinds that share their metrics.
fn metrics(specs: &[Spec]) -> String {
    let kinds: Vec<_> = specs.iter().map(|spec| format!("`{}`", spec.kind())).collect();
    let mut text = format!("\nOf {}:\n\n| Metric | Meaning |\n|---|---|\n", kinds.join(", "));
    for Metric { name, description, costly, .. } in specs[0].metrics() {
        text += &format!("| `{name}`{} | {description} |\n", if costly { " (costly)" } else { "" });
    }
    text
}

/// A table of the kind's plain fields, then a section for each of its groups.
fn kind(spec: &Spec) -> String {
    let mut fields = spec.fields();
    // A floor of a campaign is a `dungeon`, which has its own section.
    fields.retain(|field| !field.path.starts_with("floors["));
    let groups: Vec<&FieldEntry> =
        fields.iter().filter(|field| field.value.is_none() && !field.path.contains('.')).collect();
    let is_in =
        |field: &FieldEntry, group: &FieldEntry| field.path.split('.').next() == Some(&group.path);

    let mut text = format!("\n## `{}`\n\n{}\n", spec.kind(), spec.description());
    text +=
        &table(spec, fields.iter().filter(|field| !groups.iter().any(|group| is_in(field, group))));
    for &group in &groups {
        text += &format!("\n### `{}`\n\n{}\n", group.path, group.description);
        text += &table(spec, fields.iter().filter(|&field| field != group && is_in(field, group)));
    }
    text
}

fn table<'a>(spec: &Spec, fields: impl Iterator<Item = &'a FieldEntry>) -> String {
    let (mut rows, mut figures) = (String::new(), String::new());
    for FieldEntry { path, description, value, allowed, .. } in fields {
        rows += &match value {
            Some(value) => format!("| `{path}` | `{value}` | {allowed} | {description} |\n"),
            None => format!("| **`{path}`** | | a group | {description} |\n"),
        };
        figures += &comparisons(spec, path);
    }
    if rows.is_empty() { rows } else { format!("{TABLE_HEAD}{rows}{figures}") }
}

fn comparisons(spec: &Spec, path: &str) -> String {
    let mut text = String::new();
    for figure in FIGURES {
        if let View::Compare { field, values, .. } = figure.view
            && field == path
            && Preset::named(figure.preset).is_ok_and(|preset| preset.spec().kind() == spec.kind())
        {
            let with = figure.set.iter().map(|(path, value)| format!(", with `{path}={value}`"));
            let preset = (figure.preset != spec.kind()).then(|| format!(" in `{}`", figure.preset));
            let with: String = preset.into_iter().chain(with).collect();
            let (values, file) = (values.join(", "), figure.file);
            text += &format!(
                "\n`{path}`{with}:\n\n![One seed with {path} at {values}](figures/{file})\n"
            );
        }
    }
    text
}
