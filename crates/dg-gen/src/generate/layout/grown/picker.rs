//! Decides whether a room is made or a template, and which.

use std::cmp::Ordering;

use dg_core::Stream;

use super::form::{Form, TURNS, allows};
use crate::error::Shortfall;
use crate::generate::layout::Part;
use crate::spec::templates::{Labels, Library, Pool, TemplateId};
use crate::spec::{Stencil, Template};
use crate::table::{Id, Table};
use crate::{DungeonSpec, Requirement, Role};

/// So many templates are drawn by weight before the least faulty is taken, and if the size matters,
/// always at least the second number.
const MOST_DRAWS: usize = 12;
const DRAWS_FOR_A_SIZE: usize = 5;
/// A template with a `min` is taken this many times as often as it has to be.
const HASTE: f64 = 2.0;
/// The fault of a template that a linked room has too.
pub(super) const REPEATED: u32 = 3;

/// How often each template has been used on a floor.
pub(super) type Uses = Table<TemplateId, u32>;

#[derive(Clone, Copy)]
pub(super) struct Picker<'a> {
    pub(super) spec: &'a DungeonSpec,
    pub(super) library: &'a Library,
}

/// What a room may have.
pub(super) struct Request<'a> {
    /// The templates for its role, tag or zone, if there are any.
    pub(super) named: Option<&'a Pool>,
    /// The weight of all the made rooms that it could be instead of a common template.
    pub(super) made_weight: f64,
    /// Whether it should be large or small. A large room is a made one if it may be.
    pub(super) size: Ordering,
    /// It and those after it.
    pub(super) rooms_left: usize,
}

pub(super) enum Picked<T> {
    Made,
    Template(T),
}

impl<'a> Picker<'a> {
    pub(super) fn no_uses(self) -> Uses {
        Table::filled(self.library.stencils.len(), 0)
    }

    pub(super) fn get(self, id: TemplateId) -> (&'a Template, &'a Stencil) {
        (&self.spec.templates[id.index()], &self.library.stencils[id])
    }

    pub(super) fn form(self, id: TemplateId, turn: usize) -> Form {
        Form::of_template(id, self.get(id), TURNS[turn])
    }

    /// Those of a room that is built for that part, in the zone of that name.
    pub(super) fn labels(self, part: Part, zone: Option<&'a str>) -> Labels<'a> {
        let tag = part.tag.map(|tag| self.spec.content.tags[tag].name.as_str());
        Labels { role: Some(part.role.unwrap_or(Role::Empty).name()), tag, zone }
    }

    /// The positions in [`TURNS`] in which a template may lie, in a random order, if the form that
    /// holds it has its x and y along those `axes`.
    pub(super) fn turns(
        self,
        id: TemplateId,
        axes: [dg_geom::glam::IVec2; 2],
        stream: &mut Stream,
    ) -> impl Iterator<Item = usize> + use<> {
        let (template, _) = self.get(id);
        let (may, order) = ([template.turn, template.mirror], stream.below(TURNS.len()));
        let on_the_floor =
            move |turn: usize| TURNS[turn].map(|axis| super::form::turned(axes, axis));
        (0..TURNS.len())
            .map(move |turn| turn ^ order)
            .filter(move |&turn| allows(may, on_the_floor(turn)))
    }

    /// `fit` gives a template's faults and how it would lie, or `None` if it cannot be the room.
    pub(super) fn pick<T>(
        self,
        request: Request<'_>,
        uses: &Uses,
        stream: &mut Stream,
        mut fit: impl FnMut(TemplateId, &mut Stream) -> Option<(u32, T)>,
    ) -> Option<Picked<T>> {
        let pool = request.named.unwrap_or(&self.library.common);
        let made_weight = if request.named.is_some() { 0.0 } else { request.made_weight };
        let made = (made_weight > 0.0).then_some(Picked::Made);
        if pool.members.is_empty() {
            return made;
        }
        let mut fit = |id: TemplateId, stream: &mut Stream| {
            self.get(id).0.max.is_none_or(|max| uses[id] < max).then(|| fit(id, stream)).flatten()
        };
        let lack = |id: TemplateId| self.get(id).0.min.saturating_sub(uses[id]);
        let mut owed =
            self.library.required.iter().copied().filter(|&id| lack(id) > 0 && pool.holds(id));
        let lacking: u32 = owed.clone().map(lack).sum();
        if lacking > 0
            && (request.named.is_some()
                || stream.chance(HASTE * f64::from(lacking) / request.rooms_left as f64))
            && let Some((_, found)) = owed.find_map(|id| fit(id, stream))
        {
            return Some(Picked::Template(found));
        }
        if made.is_some()
            && (request.size.is_gt() || stream.chance(made_weight / (made_weight + pool.weight())))
        {
            return made;
        }

        let area = |id| {
            (self.get(id).1.high - self.get(id).1.low).element_product() * -(request.size as i32)
        };
        let mut best: Option<((u32, i32), T)> = None;
        for draws in 1..=MOST_DRAWS {
            let Some(id) = pool.draw(stream) else { break };
            let rated = fit(id, stream).map(|(faults, found)| ((faults, area(id)), found));
            best = best.into_iter().chain(rated).min_by_key(|(rating, _)| *rating);
            let has_seen_enough = request.size.is_eq() || draws >= DRAWS_FOR_A_SIZE;
            if has_seen_enough && matches!(best, Some(((0, _), _))) {
                break;
            }
        }
        match best {
            Some(((faults, _), found)) if faults < REPEATED || made.is_none() => {
                Some(Picked::Template(found))
            }
            _ => made.or_else(|| {
                let (before, after) = pool.members.split_at(stream.below(pool.members.len()));
                after
                    .iter()
                    .chain(before)
                    .find_map(|&id| fit(id, stream))
                    .map(|(_, found)| Picked::Template(found))
            }),
        }
    }

    /// Fails unless each template has its `min`.
    pub(super) fn demand_uses(self, uses: &Uses) -> Result<(), Shortfall> {
        let demand = |&id: &TemplateId| {
            Requirement::Templates.demand(self.get(id).0.min as usize, uses[id] as usize)
        };
        self.library.required.iter().try_for_each(demand)
    }
}
