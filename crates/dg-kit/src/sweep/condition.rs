use std::cmp::Ordering::{self, Equal, Greater, Less};
use std::fmt;

use crate::{InputError, Metric, Spec};

/// Each sign, with how a value may stand to the bound.
const SIGNS: [(&str, &[Ordering]); 7] = [
    ("<", &[Less]),
    ("<=", &[Less, Equal]),
    ("=", &[Equal]),
    ("==", &[Equal]),
    ("!=", &[Less, Greater]),
    (">=", &[Equal, Greater]),
    (">", &[Greater]),
];

/// A demand on one metric, such as `hops>=9`. A floor on which the metric has no value meets none.
/// [`Spec::condition`] reads one.
#[derive(Clone, Debug, PartialEq)]
pub struct Condition {
    pub(super) metric: Metric,
    sign: &'static str,
    allowed: &'static [Ordering],
    bound: f64,
}

impl Spec {
    /// Reads a metric's name, one of `<`, `<=`, `=`, `==`, `!=`, `>=` and `>`, and a number.
    pub fn condition(&self, text: &str) -> Result<Condition, InputError> {
        let mistake = |what: &str| InputError::new(format_args!("the condition `{text}` {what}"));
        let is_sign = |c: char| "<>=!".contains(c);
        let (name, rest) = text.split_at(text.find(is_sign).ok_or_else(|| {
            mistake("compares nothing")
                .help("write a metric, a sign and a number, such as 'hops>=9'")
                .help("in a shell it needs the quotes, or < and > redirect")
        })?);
        let (sign, bound) = rest.split_at(rest.find(|c| !is_sign(c)).unwrap_or(rest.len()));
        let name = name.trim();
        if name.is_empty() || name.parse::<f64>().is_ok() {
            return Err(mistake("must begin with a metric").help("write it like 'hops>=9'"));
        }
        let metric = self.metric(name)?;
        let (sign, allowed) = *SIGNS.iter().find(|(known, _)| *known == sign).ok_or_else(|| {
            mistake(&format!("has the unknown sign `{sign}`"))
                .help(format_args!("expected one of: {}", SIGNS.map(|(sign, _)| sign).join(" ")))
        })?;
        let number = bound.trim().parse().ok().filter(|number: &f64| number.is_finite());
        let bound = number.ok_or_else(|| {
            let error = mistake(&format!("needs one finite number after `{sign}`"));
            if bound.contains(is_sign) {
                error.help("give each condition on its own")
            } else {
                error
            }
        })?;
        Ok(Condition { metric, sign, allowed, bound })
    }
}

impl Condition {
    pub(super) fn holds(&self, value: f64) -> bool {
        value.partial_cmp(&self.bound).is_some_and(|order| self.allowed.contains(&order))
    }
}

impl fmt::Display for Condition {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}{}", self.metric.name, self.sign, self.bound)
    }
}
