//! What a drawn graph must satisfy, judged before any geometry and told in the designer's names.
//!
//! The paths of errors in this folder begin inside the graph.

mod chance;
mod crossings;
mod fault;
mod mission;
mod parts;
mod size;

use dg_core::FieldError;
use dg_core::setting::{Setting, UNLIMITED};

pub use fault::GraphFault;

use crate::ItemKind;
use crate::spec::drawing::Drawing;
use crate::spec::{DrawnLink, DungeonSpec, GraphSpec, ProgressionSpec};

impl DungeonSpec {
    /// The first mistake within its drawn graph, if it has one.
    ///
    /// ```
    /// use dg_gen::Role;
    /// use dg_gen::spec::{DrawnLink, DrawnRoom, GraphSpec};
    ///
    /// let mut graph = GraphSpec::default();
    /// graph.rooms = ["gate", "hall", "pit", "out"].map(DrawnRoom::new).into();
    /// graph.rooms[0].role = Some(Role::Start);
    /// graph.rooms[3].role = Some(Role::Exit);
    /// let links = [("hall", "out"), ("hall", "pit"), ("gate", "hall")];
    /// graph.links = links.map(|(from, to)| DrawnLink::new(from, to)).into();
    /// graph.links[1].one_way = true;
    /// assert_eq!(dg_gen::DungeonSpec::with_graph(graph).graph_fault().unwrap().moves, [2, 1]);
    /// ```
    pub fn graph_fault(&self) -> Option<GraphFault> {
        match self.check_limits(&UNLIMITED) {
            Ok(()) => self.sound_drawing(self.graph.as_ref()?).err(),
            Err(error) => error.path.starts_with("graph.").then(|| error.into()),
        }
    }

    fn sound_drawing<'a>(&self, graph: &'a GraphSpec) -> Result<Drawing<'a>, GraphFault> {
        if let Some(file) = &graph.file {
            let allowed = "read first, as dg-kit does, since dg-gen opens no file";
            return Err(FieldError::new("graph.file", format_args!("{file:?}"), allowed).into());
        }
        size::check(graph, self.rooms.count)?;
        let checked = || -> Result<_, GraphFault> {
            let drawing = Drawing::new(graph)?;
            parts::check(&drawing, self)?;
            crossings::check(&drawing)?;
            chance::check(&drawing)?;
            prove(&drawing)?;
            Ok(drawing)
        };
        checked().map_err(|fault| GraphFault { error: fault.error.within("graph"), ..fault })
    }

    pub(super) fn check_graph<'a>(&self, graph: &'a GraphSpec) -> Result<Drawing<'a>, FieldError> {
        let drawing = self.sound_drawing(graph).map_err(|fault| fault.error)?;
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
    prove(&Drawing::joined(floors, &DrawnLink::default())).map_err(
        |GraphFault { error, .. }| {
            let found = format_args!("{}, with the drawn floors joined", error.found);
            FieldError::new("floors", found, &error.allowed)
        },
    )
}

/// P1, P2 and P4, for every outcome of `chance`.
fn prove(drawing: &Drawing<'_>) -> Result<(), GraphFault> {
    let has_needs = drawing.items.iter().any(|item| !item.needs.is_empty());
    if !has_needs && drawing.links.iter().all(|link| link.is_open()) {
        return Ok(());
    }
    let outcomes = chance::outcomes(drawing)?;
    outcomes.iter().try_for_each(|left_out| {
        mission::prove(drawing, left_out, outcomes.len()).map_err(|fault| GraphFault {
            error: chance::in_outcome(fault.error, drawing, left_out),
            ..fault
        })
    })
}
