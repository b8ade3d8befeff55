//! What a square stands for, in the world of the game.

use std::fmt;
use std::str::FromStr;

use crate::ExportError;

const LONGEST_UNIT: usize = 20;

/// The length for which the side of a square stands. It is read from text such as `5 ft`.
///
/// ```
/// let scale: dg_export::Scale = "1,5m".parse()?;
/// assert_eq!(scale.to_string(), "1.5 m");
/// # Ok::<(), dg_export::ExportError>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Scale {
    amount: f64,
    unit: String,
}

impl Scale {
    /// That many squares, without the unit.
    pub(crate) fn number(&self, squares: f64) -> String {
        ((squares * self.amount * 1e4).round() / 1e4).to_string()
    }

    /// That many squares, with the unit.
    pub(crate) fn length(&self, squares: f64) -> String {
        let is_sign = self.unit.starts_with(['\'', '"', '′', '″', '’']);
        format!("{}{}{}", self.number(squares), if is_sign { "" } else { " " }, self.unit)
    }
}

impl FromStr for Scale {
    type Err = ExportError;

    fn from_str(text: &str) -> Result<Scale, ExportError> {
        let unit = text.trim().trim_start_matches(|c: char| c.is_ascii_digit() || ".,".contains(c));
        let number = text.trim().strip_suffix(unit).unwrap_or_default();
        // In 1,000 the comma may part thousands or decimals.
        let is_unclear =
            number.rsplit_once(',').is_some_and(|(whole, after)| whole != "0" && after.len() == 3);
        let amount = number.replace(',', ".").parse().ok().filter(|_| !is_unclear);
        let unit = unit.trim();
        let is_unit = (1..=LONGEST_UNIT).contains(&unit.chars().count())
            && !unit.contains(|c: char| c.is_control() || c.is_ascii_digit());
        match amount {
            Some(amount) if (1e-3..=1e6).contains(&amount) && is_unit => {
                Ok(Scale { amount, unit: unit.into() })
            }
            _ => Err(ExportError::Scale(text.into())),
        }
    }
}

impl fmt::Display for Scale {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.length(1.0))
    }
}

#[test]
fn a_scale_is_read_as_people_type_it() {
    let read = |text: &str| text.parse::<Scale>().ok().map(|scale| scale.length(3.0));
    for (text, three) in [
        ("5 ft", "15 ft"),
        (" 5ft ", "15 ft"),
        ("1,5\u{a0}m", "4.5 m"),
        ("10'", "30'"),
        (".1 km", "0.3 km"),
    ] {
        assert_eq!(read(text).as_deref(), Some(three));
    }
    for text in [
        "", "5", "ft", "0 m", "-5 ft", "1,000 ft", "1 000 m", "1/2 mile", "1.2.3 m", "1e3 m",
        "5 f\nt",
    ] {
        assert_eq!(read(text), None, "{text}");
    }
}
