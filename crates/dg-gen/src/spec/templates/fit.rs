//! Refuses a template that a floor needs, but has no space for.

use dg_core::FieldError;

use super::library::{Library, Pool, TemplateId};
use super::list::Templates;
use crate::spec::growth::GrowthSpec;
use crate::table::Id;

impl Templates {
    /// If the floor has a graph, `drawn` has the templates that its rooms name. The paths of errors
    /// begin at the floor.
    pub(crate) fn check_fit(
        &self,
        library: &Library,
        growth: &GrowthSpec,
        drawn: Option<Vec<&String>>,
    ) -> Result<(), FieldError> {
        if growth.size() == [None; 2] {
            return Ok(());
        }
        let walled = |id: TemplateId| {
            let stencil = &library.stencils[id];
            ((stencil.high - stencil.low).as_uvec2() + 2 * growth.wall).to_array()
        };
        let [most_across, most_down] = growth.size().map(|most| most.unwrap_or(u32::MAX));
        let fits = |id: TemplateId| {
            let [across, down] = walled(id);
            (across <= most_across && down <= most_down)
                || (self[id.index()].turn && down <= most_across && across <= most_down)
        };
        let first_unless_any_fits = |pool: &Pool| {
            pool.members.first().copied().filter(|_| !pool.members.iter().any(|&id| fits(id)))
        };

        let mut needed: Vec<(TemplateId, String)> = Vec::new();
        needed.extend(library.required.iter().map(|&id| (id, "it has a min".into())));
        let asked_for = drawn.iter().flatten().filter_map(|name| library.find(name));
        needed.extend(asked_for.map(|id| (id, "a room of the graph names it".into())));
        for (label, pool) in &library.named {
            let id = first_unless_any_fits(pool);
            needed.extend(id.map(|id| (id, format!("no template for {label:?} fits"))));
        }
        if drawn.is_none() && growth.all_shapes().all(|it| growth.most_doors_among(it) == 0) {
            let id = first_unless_any_fits(&library.common);
            needed.extend(id.map(|id| (id, "no other room fits".into())));
        }
        let Some((id, reason)) = needed.into_iter().find(|&(id, _)| !fits(id)) else {
            return Ok(());
        };
        let limits = ["growth.width", "growth.height"].into_iter().zip(growth.size());
        let limits: Vec<_> =
            limits.filter_map(|(path, most)| Some(format!("{path} of {}", most?))).collect();
        let [across, down] = walled(id);
        Err(FieldError::new(
            format!("templates[{}]", id.index()),
            format_args!("{:?}", self[id.index()].name),
            format_args!(
                "within {}, as {reason}: with its walls it is {across} by {down} squares, so \
                 enlarge the floor or use a smaller room",
                limits.join(" and ")
            ),
        ))
    }
}
