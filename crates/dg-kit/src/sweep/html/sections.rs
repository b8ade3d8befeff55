//! The parts of the page, from the top down.

use std::cmp::Reverse;

use maud::{DOCTYPE, Markup, PreEscaped, html};

use super::HtmlReport;
use super::charts::{self, grouped};
use crate::{Metric, Report, Row, Spec, Tally};

/// The seeds that are named for each cause of failure.
const MOST_NAMED: usize = 12;

/// It never rounds a few to none, or most to all.
fn share(part: u64, whole: u64) -> String {
    match 100.0 * part as f64 / whole.max(1) as f64 {
        percent if part > 0 && percent < 0.1 => "<0.1%".into(),
        percent if part < whole && percent > 99.9 => ">99.9%".into(),
        percent => format!("{}%", (percent * 10.0).round() / 10.0),
    }
}

/// The settings that differ from their defaults, as `path = value`.
fn changed_settings(spec: &Spec) -> Vec<String> {
    let default = Spec::defaults().into_iter().find(|default| default.kind() == spec.kind());
    let defaults = default.map(|default| default.fields()).unwrap_or_default();
    let changed = spec.fields().into_iter().filter(|field| !defaults.contains(field));
    changed.filter_map(|field| Some(format!("{} = {}", field.path, field.value?))).collect()
}

fn invalid(report: &Report) -> Markup {
    html! {
        @if let Some(seed) = report.first_invalid {
            section #invalid {
                article.card.cause {
                    h3 { "Invalid maps thrown away" span { (grouped(report.invalid)) } }
                    p {
                        "They failed their own validation, first at seed " (seed) ". That is a "
                        "fault in dg: please report it, with the spec and that seed."
                    }
                }
            }
        }
    }
}

fn failures(report: &Report) -> Markup {
    let mut causes: Vec<_> = report.causes.values().collect();
    causes.sort_by_key(|tally| Reverse(tally.count));
    html! {
        @if !causes.is_empty() {
            section #failures {
                h2 { "Failures by cause" }
                @for Tally { count, first } in causes {
                    @let later = report.failures.iter().filter(|f| f.cause == first.cause).skip(1);
                    @let later: Vec<_> = later.take(MOST_NAMED).map(|f| f.seed.to_string()).collect();
                    article.card.cause {
                        h3 { (first.cause) span { (grouped(*count)) " · " (share(*count, report.seeds)) } }
                        .meter { div style={ "width:" (100 * count / report.seeds) "%" } {} }
                        p { "Seed " (first.seed) ": " (first.error) }
                        @if !later.is_empty() {
                            p.note {
                                "Also " (later.join(", "))
                                @if *count > 1 + later.len() as u64 { ", …" }
                            }
                        }
                    }
                }
            }
        }
    }
}

impl<'a> HtmlReport<'a> {
    /// The page. It generates the maps of its contact sheet again, so that the sweep keeps none.
    pub fn page(&self, title: &str, report: &Report) -> String {
        let page = html! {
            (DOCTYPE)
            html lang="en" {
                head {
                    meta charset="utf-8";
                    meta name="viewport" content="width=device-width, initial-scale=1";
                    title { "Sweep of " (title) }
                    // Without an icon of its own, a browser asks the server for one.
                    link rel="icon" href="data:,";
                    style { (PreEscaped(concat!(include_str!("page.css"), include_str!("sweep.css")))) }
                }
                body {
                    (self.header(title, report))
                    (invalid(report))
                    (failures(report))
                    @if report.valid > 0 {
                        (self.contact_sheet(report))
                        (self.plot())
                        (self.histograms(report))
                    }
                    (self.footer())
                }
            }
        };
        page.into_string() + "\n"
    }

    fn is_search(&self) -> bool {
        !self.sweep.conditions.is_empty()
    }

    fn header(&self, title: &str, report: &Report) -> Markup {
        let tile = |count: u64, label: &str, class: &str| {
            html! {
                div class={ "card " (class) } {
                    b { (grouped(count)) }
                    span { (label) " · " (share(count, report.seeds)) }
                }
            }
        };
        let failed = report.seeds - report.valid;
        let seeds = &self.sweep.seeds.range;
        html! {
            header {
                p.kicker { "Sweep of seeds " (seeds.start) " to " (seeds.end.saturating_sub(1)) }
                h1 { (title) }
                p.chips {
                    @for condition in &self.sweep.conditions { code.where { "where " (condition) } }
                    @for setting in changed_settings(self.sweep.spec) { code { (setting) } }
                }
                .tiles {
                    (tile(report.valid, "valid", ""))
                    (tile(report.first_attempt, "first attempt", ""))
                    (tile(failed, "failed", if failed > 0 { "bad" } else { "" }))
                    @if self.is_search() { (tile(report.matching, "match", "found")) }
                }
            }
        }
    }

    fn contact_sheet(&self, report: &Report) -> Markup {
        let which = if self.is_search() { "matching" } else { "valid" };
        html! {
            section #maps {
                h2 { "Contact sheet" }
                @if self.pictured.is_empty() {
                    p.note { "No seed matches. The charts below show what is within reach." }
                } @else {
                    p.note {
                        "Showing " (self.pictured.len()) " of " (grouped(report.matching)) " "
                        (which) " seeds. "
                        span.keys {
                            @for key in ["start", "exit", "boss", "main path"] {
                                span class={ "key " (key) } { (key) } " "
                            }
                        }
                    }
                    @let is_wide = self.pictured.iter().any(|row| row.floors.len() > 1);
                    .sheet.wide[is_wide] { @for row in &self.pictured { (self.picture(row)) } }
                }
            }
        }
    }

    fn picture(&self, row: &Row) -> Markup {
        let map = self.sweep.spec.generate(row.seed).map_err(|error| error.to_string());
        let picture = map.and_then(|map| map.thumbnail().map_err(|error| error.to_string()));
        let asked = self.sweep.conditions.iter().filter_map(|one| self.sweep.column(one.metric));
        let mut columns: Vec<_> = asked.chain(self.plotted.unwrap_or([0, 0])).collect();
        columns.sort_unstable();
        columns.dedup();
        let facts = columns.into_iter().filter_map(|column| {
            let values = row.floors.iter().map(|floor| Some(Metric::readable(*floor.get(column)?)));
            let value = values.collect::<Option<Vec<_>>>()?.join("/");
            Some(format!("{}\u{a0}{value}", self.sweep.metrics.get(column)?.name.replace('_', " ")))
        });
        html! {
            figure {
                @match picture {
                    Ok(picture) => (PreEscaped(picture.to_svg())),
                    Err(error) => p.note { (error) },
                }
                figcaption { b { "Seed " (row.seed) } (facts.collect::<Vec<_>>().join(" · ")) }
            }
        }
    }

    fn keys(&self) -> Markup {
        html! {
            @if self.is_search() {
                " " span.keys { span.key.match { "match" } " " span.key.other { "the rest" } }
            }
        }
    }

    fn plot(&self) -> Markup {
        let Some(columns) = self.plotted else { return html! {} };
        let names = columns.map(|column| self.sweep.metrics[column].name);
        html! {
            section #plot {
                h2 { (names[1]) " against " (names[0]) }
                @if let Some((axes, bins)) = self.plot.counted() {
                    p.note { "A larger disc holds more maps or floors. Point at one for a seed." (self.keys()) }
                    .card { (charts::plot(names, axes, &bins)) }
                } @else {
                    p.note { "No map has a value for both." }
                }
            }
        }
    }

    fn histograms(&self, report: &Report) -> Markup {
        let number = |value: f64| Metric::readable(Some(value));
        let mut cards = Vec::new();
        let mut steady = Vec::new();
        for ((metric, spread), bins) in report.metrics.iter().zip(&self.histograms) {
            let Some(([axis], bins)) = bins.counted() else {
                steady.push((metric, "none".into()));
                continue;
            };
            let is_partial = spread.count() < report.floors;
            if axis.least.0 == axis.greatest.0 && !is_partial {
                steady.push((metric, number(axis.least.0)));
                continue;
            }
            let [mean, deviation] = [spread.mean(), spread.deviation()].map(Metric::readable);
            cards.push(html! {
                article.card {
                    h3 { (metric.name) }
                    p.note {
                        (metric.description)
                        @if is_partial { " Floors with a value: " (grouped(spread.count())) "." }
                    }
                    (charts::histogram(metric.name, axis, &bins))
                    .figures {
                        p { "min " b { (number(axis.least.0)) } br; "seed " (axis.least.1) }
                        p { "mean " b { (mean) } br; "± " (deviation) }
                        p { "max " b { (number(axis.greatest.0)) } br; "seed " (axis.greatest.1) }
                    }
                }
            });
        }
        html! {
            section #metrics {
                h2 { "Metrics" }
                p.note { "Over all valid seeds." (self.keys()) }
                .cards { @for card in cards { (card) } }
                @if !steady.is_empty() {
                    p.chips {
                        span.note { "The same in every map:" }
                        @for (metric, value) in steady {
                            code title=(metric.description) { (metric.name) " = " (value) }
                        }
                    }
                }
            }
        }
    }

    fn footer(&self) -> Markup {
        html! {
            footer {
                details {
                    summary { "The whole spec" }
                    pre.card { (self.sweep.spec.to_commented_ron()) }
                }
                p.note {
                    "Made by dg " (env!("CARGO_PKG_VERSION")) ". Save the spec as spec.ron, and "
                    code { "dg generate spec.ron --seed N -o map.svg" } " draws any seed in full."
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn invalid_maps_have_a_section_only_if_there_are_any() {
        assert_eq!(invalid(&Report::default()).into_string(), "");
        let report = Report { invalid: 1200, first_invalid: Some(7), ..Report::default() };
        let section = invalid(&report).into_string();
        assert!(section.contains("1,200") && section.contains("first at seed 7"), "{section}");
    }
}
