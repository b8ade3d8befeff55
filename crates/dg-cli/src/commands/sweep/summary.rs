//! What a sweep prints.

use dg_core::text::printable;
use dg_kit::{Condition, Failure, Metric, Report, Spread, Tally};
use serde_json::{Value, json};

use crate::terminal::{self, json_number};

/// The matching seeds that the table names.
const MOST_NAMED: usize = 20;

pub(super) fn as_json(report: &Report, conditions: &[Condition]) -> Value {
    let failure = |it: &Failure| json!({ "seed": it.seed, "cause": it.cause, "error": it.error });
    let spread = |spread: &Spread| {
        json!({
            "min": json_number(spread.min()),
            "mean": json_number(spread.mean()),
            "max": json_number(spread.max()),
            "deviation": json_number(spread.deviation()),
            "count": spread.count(),
        })
    };
    let mut json = json!({
        "seeds": report.seeds,
        "valid": report.valid,
        "first_attempt": report.first_attempt,
        "invalid": report.invalid,
        "causes": report.causes.iter().map(|(&cause, tally)| (cause, tally.count)).collect::<Value>(),
        "failures": report.failures.iter().map(failure).collect::<Value>(),
        "metrics": report.metrics.iter().map(|(m, s)| (m.name, spread(s))).collect::<Value>(),
    });
    if !conditions.is_empty() {
        json["where"] = conditions.iter().map(Condition::to_string).collect();
        json["matching"] = report.matching.into();
        json["matches"] = json!(report.matches);
    }
    json
}

pub(super) fn as_text(report: &Report, conditions: &[Condition]) -> String {
    let Report { seeds, valid, floors, first_attempt, .. } = report;
    let mut text =
        format!("{valid} of {seeds} seeds valid, {first_attempt} at the first attempt\n");
    if let Some(seed) = report.first_invalid {
        text += &format!(
            "\n{} thrown away as invalid, first seed {seed}:\n  That is a fault in dg. Please report \
             it, with the spec and that seed.\n",
            report.invalid
        );
    }
    for (cause, Tally { count, first: Failure { seed, error, .. }, .. }) in &report.causes {
        let error = printable(error);
        text += &format!("\n{count} failed on {cause}, first seed {seed}:\n  {error}\n");
    }
    if *valid == 0 {
        return text;
    }
    let mut rows = vec![["metric", "min", "mean", "max", "deviation", ""].map(String::from).into()];
    for (metric, spread) in &report.metrics {
        let mut row = vec![metric.name.to_owned()];
        row.extend(
            [spread.min(), spread.mean(), spread.max(), spread.deviation()].map(Metric::readable),
        );
        let count = spread.count();
        let unit = if floors > valid { "floors" } else { "maps" };
        row.push(if count < *floors { format!("on {count} {unit}") } else { String::new() });
        rows.push(row);
    }
    text += &format!("\n{}", terminal::table(&rows));
    if conditions.is_empty() { text } else { text + &matches(report, conditions) }
}

fn matches(report: &Report, conditions: &[Condition]) -> String {
    let conditions: Vec<_> = conditions.iter().map(Condition::to_string).collect();
    let Report { matching, seeds, .. } = report;
    let head = format!("\n{matching} of {seeds} seeds match {}", conditions.join(" and "));
    let named: Vec<_> = report.matches.iter().take(MOST_NAMED).map(u64::to_string).collect();
    match matching - named.len() as u64 {
        _ if named.is_empty() => head + "\n",
        0 => format!("{head}:\n  {}\n", named.join(" ")),
        rest => format!("{head}:\n  {} and {rest} more (-o FILE.csv marks all)\n", named.join(" ")),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn invalid_maps_are_always_in_json_and_in_the_table_only_if_there_are_any() {
        let mut report = Report::default();
        assert_eq!(as_json(&report, &[])["invalid"], 0);
        assert!(!as_text(&report, &[]).contains("invalid"));
        report.invalid = 3;
        report.first_invalid = Some(7);
        assert_eq!(as_json(&report, &[])["invalid"], 3);
        assert!(as_text(&report, &[]).contains("3 thrown away as invalid, first seed 7"));
    }
}
