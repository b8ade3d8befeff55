//! A room as an editor has it, before its layers are given meanings.

use std::collections::BTreeMap;

use dg_export::DVec2;
use dg_gen::geom::glam::IVec2;
use dg_gen::spec::Property;
use serde_json::Value;

use super::meanings::Meaning;

#[derive(Default)]
pub(super) struct Sheet {
    pub(super) areas: Vec<Area>,
    pub(super) things: Vec<Thing>,
    /// The labels of the object layers that have no meaning, and so no area.
    pub(super) other_layers: Vec<String>,
}

/// The squares of a layer, or of one value of an IntGrid.
pub(super) struct Area {
    /// How messages list it. It is one of `names`.
    pub(super) label: String,
    /// All by which it can be picked, from the most particular on.
    pub(super) names: Vec<String>,
    /// Whether it is of an IntGrid.
    pub(super) is_a_value: bool,
    pub(super) lattice: Lattice,
    /// Positions in the lattice, row by row.
    pub(super) squares: Vec<usize>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Lattice {
    pub(super) size: IVec2,
    /// In pixels, like `square`.
    pub(super) corner: DVec2,
    pub(super) square: DVec2,
}

/// An object or an entity. Its name or its class may be empty.
pub(super) struct Thing {
    pub(super) name: String,
    pub(super) class: String,
    pub(super) meaning: Option<Meaning>,
    /// The corners of the box round it, in pixels.
    pub(super) low: DVec2,
    pub(super) high: DVec2,
    pub(super) properties: BTreeMap<String, Property>,
}

impl Sheet {
    /// Whether nothing at all was drawn.
    pub(super) fn is_blank(&self) -> bool {
        self.things.is_empty()
            && self.areas.iter().all(|it| it.is_the_rest() || it.squares.is_empty())
    }
}

impl Area {
    /// Whether it is the empty squares of an IntGrid.
    pub(super) fn is_the_rest(&self) -> bool {
        self.is_a_value && self.label.ends_with("/0")
    }
}

impl Lattice {
    pub(super) fn cells(self) -> usize {
        self.size.element_product() as usize
    }

    pub(super) fn position(self, at: IVec2) -> Option<usize> {
        (at.min_element() >= 0 && at.cmplt(self.size).all())
            .then(|| (at.y * self.size.x + at.x) as usize)
    }

    pub(super) fn place(self, position: usize) -> IVec2 {
        IVec2::new(position as i32 % self.size.x, position as i32 / self.size.x)
    }

    /// The square of a point. The far edges belong to the last squares.
    pub(super) fn under(self, point: DVec2) -> Option<IVec2> {
        let at = (point - self.corner) / self.square;
        (at.cmpge(DVec2::ZERO) & at.cmple(self.size.as_dvec2()))
            .all()
            .then(|| at.as_ivec2().min(self.size - 1))
    }

    /// The positions of the squares whose middles lie in a box. Along an axis on which there are
    /// none, the box has the square under its own middle.
    pub(super) fn within(self, low: DVec2, high: DVec2) -> Vec<usize> {
        let [low, high] = [low, high].map(|end| (end - self.corner) / self.square);
        let size = self.size.as_dvec2();
        if !(low.cmple(size) & high.cmpge(DVec2::ZERO)).all() {
            return Vec::new();
        }
        let middle = (low + high) / 2.0;
        let [first, last] = [(low + 0.499).min(middle), (high - 0.499).max(middle)]
            .map(|end| end.as_ivec2().clamp(IVec2::ZERO, self.size - 1));
        let row = |y| (first.x..=last.x).filter_map(move |x| self.position(IVec2::new(x, y)));
        (first.y..=last.y).flat_map(row).collect()
    }
}

/// What has no value is left out, and a list or a class becomes JSON in a text.
pub(super) fn properties<'a>(
    values: impl Iterator<Item = (&'a str, &'a Value)>,
) -> BTreeMap<String, Property> {
    let property = |(name, value): (&str, &Value)| {
        let property = match value {
            Value::Null => return None,
            Value::Bool(flag) => Property::Flag(*flag),
            Value::Number(number) => {
                (number.as_i64().map(Property::Whole)).or(number.as_f64().map(Property::Number))?
            }
            Value::String(text) => Property::Text(text.clone()),
            compound => {
                let mut compound = compound.clone();
                compound.sort_all_objects();
                Property::Text(compound.to_string())
            }
        };
        (!name.is_empty()).then(|| (name.to_owned(), property))
    };
    values.filter_map(property).collect()
}
