//! What a drawn graph must satisfy, judged before any geometry and told in the designer's names.
//!
//! The paths of errors in this folder begin inside the graph.

mod chance;
mod crossings;
mod mission;
mod parts;
mod size;

use dg_core::FieldError;

use crate::ItemKind;
use crate::spec::drawing::Drawing;
use crate::spec::{DrawnLink, DungeonSpec, GraphSpec, ProgressionSpec};

impl DungeonSpec {
    pub(super) fn check_graph<'a>(&self, graph: &'a GraphSpec) -> Result<Drawing<'a>, FieldError> {
        if let Some(file) = &graph.file {
            let allowed = "read first, as dg-kit does, since dg-gen opens no file";
            return Err(FieldError::new("graph.file", format_args!("{file:?}"), allowed));
        }
        size::check(graph, self.rooms.count)?;
        let in_the_graph = |error: FieldError| error.within("graph");
        let drawing = Drawing::new(graph).map_err(in_the_graph)?;
        parts::check(&drawing, self)
            .and_then(|()| crossings::check(&drawing))
            .and_then(|()| chance::check(&drawing))
            .and_then(|()| prove(&drawing))
            .map_err(in_the_graph)?;

        let doors = drawing.graph.degree(drawing.exit);
        if let Some(most) = self.exit.max_doors.filter(|&most| (most as usize) < doors) {
            let exit = drawing.name(drawing.exit);
            let allowed = format_args!("at least {doors}, the links that graph gives {exit:?}");
            return Err(FieldError::new("exit.max_doors", most, allowed));
        }
        Ok(drawing)
    }
}

impl ProgressionSpec {
    /// Refuses locks of its own where one of the `floors` has drawn items.
    pub(super) fn check_is_needed(&self, floors: &[DungeonSpec]) -> Result<(), FieldError> {
        let mut graphs = floors.iter().filter_map(|floor| floor.graph.as_ref());
        if *self != ProgressionSpec::default() && graphs.any(|graph| !graph.items.is_empty()) {
            let allowed = "left out while a graph has items: draw all locks, or none";
            return Err(FieldError::new("progression", "set", allowed));
        }
        Ok(())
    }
}

/// Proves the drawn `floors` of a campaign as one game, where each being sound does not settle it:
/// small keys can be carried between them, and a one-way link can part a player from an objective.
pub(super) fn prove_together(floors: &[&Drawing<'_>]) -> Result<(), FieldError> {
    let has = |floor: &Drawing<'_>, kind| floor.items.iter().any(|item| item.spec.kind == kind);
    let with_small_keys = floors.iter().filter(|floor| has(floor, ItemKind::SmallKey)).count();
    let mut after_an_objective =
        floors.iter().skip_while(|floor| !has(floor, ItemKind::Objective)).skip(1);
    let has_one_way = |floor: &&Drawing<'_>| floor.links.iter().any(|link| link.spec.one_way);
    if with_small_keys < 2 && !after_an_objective.any(has_one_way) {
        return Ok(());
    }
    prove(&Drawing::joined(floors, &DrawnLink::default())).map_err(|error| {
        let found = format_args!("{}, with the drawn floors joined", error.found);
        FieldError::new("floors", found, &error.allowed)
    })
}

/// P1, P2 and P4, for every outcome of `chance`.
fn prove(drawing: &Drawing<'_>) -> Result<(), FieldError> {
    let has_needs = drawing.items.iter().any(|item| !item.needs.is_empty());
    if !has_needs && drawing.links.iter().all(|link| link.is_open()) {
        return Ok(());
    }
    let outcomes = chance::outcomes(drawing)?;
    outcomes.iter().try_for_each(|left_out| {
        mission::prove(drawing, left_out, outcomes.len())
            .map_err(|error| chance::in_outcome(error, drawing, left_out))
    })
}
