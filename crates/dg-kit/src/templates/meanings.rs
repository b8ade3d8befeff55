//! What the names of layers, values and classes mean.

use std::collections::BTreeSet;

use dg_gen::spec::TemplateLayers;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Meaning {
    Wall,
    Floor,
    Door,
    Entrance,
}

/// Each with its field in `layers`, and the names that have it unless that is given.
const USUAL: [(Meaning, &str, &[&str]); 4] = [
    (Meaning::Wall, "walls", &["walls", "wall", "collision", "collisions"]),
    (Meaning::Floor, "floor", &["floor", "floors"]),
    (Meaning::Door, "doors", &["door", "doors"]),
    (Meaning::Entrance, "entrances", &["entrance", "entrances"]),
];

pub(super) struct Meanings {
    /// In the order of `USUAL`.
    given: [Option<Vec<String>>; 4],
    /// The given names that something had, folded.
    met: BTreeSet<String>,
    /// All that was there to be named.
    labels: BTreeSet<String>,
}

impl Meaning {
    pub(super) fn is_socket(self) -> bool {
        matches!(self, Meaning::Door | Meaning::Entrance)
    }
}

fn folded(name: &str) -> String {
    name.trim().to_lowercase()
}

fn usual(name: &str) -> Option<Meaning> {
    let name = folded(name);
    USUAL.iter().find(|(_, _, names)| names.contains(&name.as_str())).map(|usual| usual.0)
}

impl Meanings {
    pub(super) fn new(layers: Option<&TemplateLayers>) -> Meanings {
        let TemplateLayers { walls, floor, doors, entrances, .. } =
            layers.cloned().unwrap_or_default();
        Meanings {
            given: [walls, floor, doors, entrances],
            met: BTreeSet::new(),
            labels: BTreeSet::new(),
        }
    }

    pub(super) fn is_given(&self, meaning: Meaning) -> bool {
        self.given[meaning as usize].is_some()
    }

    /// That of a layer or a value. Of its `names`, the first that has a meaning counts.
    pub(super) fn of_area(&mut self, label: &str, names: &[String]) -> Option<Meaning> {
        self.labels.insert(label.into());
        let given: Vec<_> = names.iter().filter_map(|name| self.given(name)).collect();
        // A value whose meaning is switched off does not take that of its layer instead.
        let is_off =
            |meaning: Meaning| self.given[meaning as usize].as_ref().is_some_and(Vec::is_empty);
        let usual = names.iter().filter_map(|name| usual(name)).take_while(|&it| !is_off(it));
        given.into_iter().chain(usual.filter(|&it| !self.is_given(it))).next()
    }

    /// That of an object, by its class, or by its name if it has no class.
    pub(super) fn of_thing(&mut self, name: &str, class: &str) -> Option<Meaning> {
        let kind = if class.is_empty() { name } else { class };
        self.labels.extend((!kind.is_empty()).then(|| kind.into()));
        self.given(kind).or_else(|| usual(kind).filter(|&it| it.is_socket() && !self.is_given(it)))
    }

    fn given(&mut self, name: &str) -> Option<Meaning> {
        let name = folded(name);
        let field = self
            .given
            .iter()
            .position(|names| names.iter().flatten().any(|it| folded(it) == name))?;
        self.met.insert(name);
        Some(USUAL[field].0)
    }

    /// A given name that nothing had: its field, itself, and a list of what there was.
    pub(super) fn unmet(&self) -> Option<(&'static str, &str, String)> {
        let mut given = USUAL
            .iter()
            .zip(&self.given)
            .flat_map(|(usual, names)| names.iter().flatten().map(|name| (usual.1, name)));
        let (field, name) = given.find(|(_, name)| !self.met.contains(&folded(name)))?;
        Some((field, name, listed(self.labels.iter())))
    }
}

pub(super) fn listed<'a>(names: impl Iterator<Item = &'a String>) -> String {
    const SHOWN: usize = 30;
    let mut names: Vec<_> = names.take(SHOWN + 1).map(|name| format!("{name:?}")).collect();
    if let Some(last) = names.get_mut(SHOWN) {
        *last = "and more".into();
    }
    if names.is_empty() { "none".into() } else { names.join(", ") }
}
