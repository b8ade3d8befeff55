//! The before-and-after sheet of the snapshots that changed.

use std::collections::{BTreeMap, BTreeSet};

use maud::{DOCTYPE, Markup, PreEscaped, html};

use super::grid::Grid;
use super::layout::{Drawn, Layout};

const STYLE: &str = concat!(
    include_str!("../../../crates/dg-kit/src/sweep/html/page.css"),
    include_str!("sheet.css")
);

/// The text of each snapshot, by name.
pub(super) type Snapshots = BTreeMap<String, String>;

pub(super) fn changed<'a>(before: &'a Snapshots, after: &'a Snapshots) -> BTreeSet<&'a String> {
    before.keys().chain(after.keys()).filter(|&name| before.get(name) != after.get(name)).collect()
}

pub(super) fn page(before: &Snapshots, after: &Snapshots) -> String {
    let changed = changed(before, after);
    let all = before.keys().chain(after.keys()).collect::<BTreeSet<_>>().len();
    let page = html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                title { "Snapshots, before and after" }
                style { (PreEscaped(STYLE)) }
            }
            body {
                p.kicker { "Snapshots, before and after" }
                h1 { (changed.len()) " of " (all) " layouts changed" }
                @if !changed.is_empty() {
                    p.note {
                        "S is the start, E the exit and B the boss. "
                        span.key.before { "gone" } " " span.key.after { "new" } " "
                        span.key.kept { "the same" }
                    }
                    nav.chips { @for name in &changed { a href={ "#" (name) } { code { (name) } } } }
                }
                @for &name in &changed {
                    @let [before, after] = [before, after].map(|side| side.get(name).map(String::as_str));
                    section id=(name) {
                        h2 { (name) }
                        .pair { (side("before", before, after)) (side("after", after, before)) }
                    }
                }
            }
        }
    };
    page.into_string()
}

fn drawing<T: Drawn>(ours: &str, theirs: Option<&str>) -> Option<Markup> {
    let (ours, other) = (T::read(ours)?, theirs.and_then(T::read));
    Some(html! { p.note { (ours.summary(other.as_ref())) } (ours.draw(other.as_ref())) })
}

fn side(label: &str, ours: Option<&str>, theirs: Option<&str>) -> Markup {
    let draw = |text| drawing::<Layout>(text, theirs).or_else(|| drawing::<Grid>(text, theirs));
    let kept: BTreeSet<_> = theirs.unwrap_or_default().lines().collect();
    let records = ours.map(|text| text.split_once("\n{\n").map_or(text, |(_, records)| records));
    let lines = records.unwrap_or_default().lines().filter(|line| !kept.contains(line));
    let lines: Vec<_> = lines.map(str::trim).collect();
    html! {
        figure class={ "card " (label) } {
            h3 { (label) }
            @match ours.map(|text| (text, draw(text))) {
                None => p.note { "No snapshot." },
                Some((text, None)) => pre { (text) },
                Some((_, Some(drawing))) => {
                    (drawing)
                    @if theirs.is_some() && !lines.is_empty() {
                        details { summary.note { "Changed lines: " (lines.len()) } pre { (lines.join("\n")) } }
                    }
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use dg_kit::Preset;

    use super::super::snapshot;
    use super::*;

    #[test]
    fn a_grid_shows_the_tiles_that_changed() {
        let old = snapshot(&Preset::named("maze").unwrap().spec().generate(1).unwrap()).unwrap();
        let new = old.replacen("\"###", "\"#.#", 1);
        let sheet = page(&[("maze".into(), old)].into(), &[("maze".into(), new)].into());
        assert!(sheet.contains("0 of 599 floor tiles") && sheet.contains("1 of 600 floor tiles"));
        assert!(sheet.contains(r#"<g class="changed"><path d="M1 0h1v1h-1z">"#));
    }

    #[test]
    fn the_sheet_shows_what_changed_and_nothing_else() {
        let map = Preset::named("dungeon").unwrap().spec().generate(1).unwrap();
        let old = snapshot(&map).unwrap();
        let new = old.replacen("\"role\": \"start\"", "\"role\": \"rest\"", 1);
        let named =
            |all: [(&str, &str); 4]| all.map(|(name, text)| (name.into(), text.into())).into();
        let before =
            named([("steady", &old), ("edited", &old), ("dropped", &old), ("torn", "<b>")]);
        let after = named([("steady", &old), ("edited", &new), ("added", &old), ("torn", &old)]);

        let sheet = page(&before, &after);
        assert!(sheet.contains("4 of 5 layouts changed") && !sheet.contains("steady"));
        assert_eq!(sheet.matches("No snapshot.").count(), 2);
        assert!(sheet.contains("<pre>&lt;b&gt;</pre>"));
        let edited = sheet.split("<section").find(|part| part.contains("<h2>edited")).unwrap();
        assert_eq!(edited.matches("<svg").count(), 2);
        assert_eq!(edited.matches("class=\"changed\"").count(), 2, "one room on each side");
        assert!(!page(&after, &after).contains("<section"));
    }
}
