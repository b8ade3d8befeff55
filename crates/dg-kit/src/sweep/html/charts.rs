//! Charts in SVG. Places are percentages, so a chart fills any width while its type keeps its size.

use maud::{Markup, html};

use super::bins::{Axis, Bin, Counts};
use crate::Metric;

/// An axis laid out from 0 to 1.
struct Scale {
    axis: Axis,
    first: i64,
    slots: i64,
}

impl Scale {
    fn new(axis: Axis, least_slots: i64) -> Scale {
        let [first, last] = axis.ends();
        let margin = (least_slots - (last - first)).max(0) / 2;
        Scale { axis, first: first - margin, slots: last - first + 1 + 2 * margin }
    }

    fn middle(&self, bin: i64) -> f64 {
        ((bin - self.first) as f64 + 0.5) / self.slots as f64
    }

    /// At most about `most` round values, each with its place.
    fn ticks(&self, most: f64) -> Vec<(f64, String)> {
        let axis = self.axis;
        let width = axis.width();
        // A whole number stands in the middle of its unit.
        let shift = if axis.whole { 0.5 } else { 0.0 };
        let place = |value: f64| ((value + shift) / width - self.first as f64) / self.slots as f64;
        let (least, greatest) = (axis.least.0, axis.greatest.0);
        if least == greatest {
            return vec![(place(least), Metric::readable(Some(least)))];
        }
        let rough = (self.slots as f64 * width / most).max(if axis.whole { 1.0 } else { 0.0 });
        let decades = std::iter::successors(Some(1u64), |decade| decade.checked_mul(10));
        let mut steps = decades.flat_map(|decade| [1.0, 2.0, 5.0].map(|n| n * decade as f64 / 1e8));
        let step = steps.find(|&step| step >= rough).unwrap_or(rough);
        let from = (axis.ends()[0] as f64 * width / step).ceil() as i64;
        let values = (from..=(greatest / step).floor() as i64).map(|n| n as f64 * step);
        values.map(|value| (place(value), ((value * 1e8).round() / 1e8).to_string())).collect()
    }

    /// The values that a bin stands for.
    fn values(&self, bin: i64) -> String {
        let width = self.axis.width();
        let low = bin as f64 * width;
        let high = low + width - if self.axis.whole { 1.0 } else { 0.0 };
        let [low, high] = [low, high].map(|value| Metric::readable(Some(value)));
        if low == high { low } else { format!("{low} to {high}") }
    }
}

fn percent(share: f64) -> String {
    format!("{:.2}%", share * 100.0)
}

fn tally(bin: &Bin) -> String {
    let matching = if bin.matching == bin.count {
        String::new()
    } else {
        format!(", {} matching", grouped(bin.matching))
    };
    format!("count {}{matching}; first seed {}", grouped(bin.count), bin.first_seed)
}

pub(super) fn histogram(name: &str, axis: Axis, bins: &Counts<1>) -> Markup {
    let scale = Scale::new(axis, 7);
    let tallest = bins.values().map(|bin| bin.count).max().unwrap_or(1) as f64;
    let width = 0.86 / scale.slots as f64;
    let bar = |place: i64, count: u64, class: &str| {
        // One seed in a million must still show.
        let height = (count as f64 / tallest).max(0.015);
        html! {
            rect class=(class) x=(percent(scale.middle(place) - width / 2.0)) width=(percent(width))
                y=(percent(1.0 - height)) height=(percent(height)) rx="1.5" {}
        }
    };
    html! {
        svg.histogram role="img" aria-label={ "Histogram of " (name) } {
            line.rule x2="100%" y1="100%" y2="100%" {}
            @for (&[place], bin) in bins {
                g {
                    title { (name) " " (scale.values(place)) ": " (tally(bin)) }
                    @if bin.matching < bin.count { (bar(place, bin.count, "other")) }
                    @if bin.matching > 0 { (bar(place, bin.matching, "match")) }
                }
            }
            @for (place, label) in scale.ticks(8.0) {
                text x=(percent(place)) y="100%" dy="16" { (label) }
            }
        }
    }
}

/// A disc for each bin, whose area goes with its count.
pub(super) fn plot(names: [&str; 2], axes: [Axis; 2], bins: &Counts<2>) -> Markup {
    let [across, up] = axes.map(|axis| Scale::new(axis, 3));
    let fullest = bins.values().map(|bin| bin.count).max().unwrap_or(1) as f64;
    let largest = (0.44 / across.slots.max(up.slots) as f64).min(0.05);
    let disc = |[x, y]: [i64; 2], count: u64, class: &str| {
        let radius = (largest * (count as f64 / fullest).sqrt()).max(0.004);
        html! {
            circle class=(class) cx=(percent(across.middle(x))) cy=(percent(1.0 - up.middle(y)))
                r=(percent(radius)) {}
        }
    };
    html! {
        svg.plot role="img" aria-label={ (names[1]) " against " (names[0]) } {
            @for (place, label) in across.ticks(8.0) {
                @let x = percent(place);
                line.rule x1=(x) x2=(x) y2="100%" {}
                text x=(x) y="100%" dy="18" { (label) }
            }
            @for (place, label) in up.ticks(8.0) {
                @let y = percent(1.0 - place);
                line.rule y1=(y) y2=(y) x2="100%" {}
                text.end y=(y) dx="-8" dy="4" { (label) }
            }
            text.name.end x="100%" y="100%" dy="38" { (names[0]) " →" }
            text.name.start dx="-36" dy="-14" { "↑ " (names[1]) }
            @for (&place, bin) in bins {
                g {
                    title {
                        (names[0]) " " (across.values(place[0])) ", "
                        (names[1]) " " (up.values(place[1])) ": " (tally(bin))
                    }
                    @if bin.matching < bin.count { (disc(place, bin.count, "other")) }
                    @if bin.matching > 0 { (disc(place, bin.matching, "match")) }
                }
            }
        }
    }
}

/// With a comma between thousands.
pub(super) fn grouped(count: u64) -> String {
    match count {
        ..1000 => count.to_string(),
        _ => format!("{},{:03}", grouped(count / 1000), count % 1000),
    }
}
