use crate::InputError;

/// Something that can be measured on a kind of map.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Metric {
    /// Its name in reports.
    pub name: &'static str,
    /// What it measures.
    pub description: &'static str,
    /// Whether its cost grows faster than the map.
    pub costly: bool,
    /// In its kind's list, so that measuring looks up no names.
    pub(crate) position: usize,
}

impl Metric {
    /// The one of `all` that has that name, or an error that offers the nearest.
    pub fn named(name: &str, all: &[Metric]) -> Result<Metric, InputError> {
        all.iter().copied().find(|metric| metric.name == name).ok_or_else(|| {
            let names: Vec<&str> = all.iter().map(|metric| metric.name).collect();
            InputError::unknown("metric", name, &names)
        })
    }

    /// A value for people: three decimals at most, unless it would then look like 0.
    #[doc(hidden)]
    pub fn readable(value: Option<f64>) -> String {
        match value {
            None => "-".into(),
            Some(value) if value != 0.0 && value.abs() < 0.01 => format!("{value:.2e}"),
            Some(value) => ((value * 1000.0).round() / 1000.0).to_string(),
        }
    }
}
