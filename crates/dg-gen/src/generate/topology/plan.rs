//! What later stages must preserve.

use dg_graph::{Graph, Path, VertexId, breadth_first};

use super::requirements::Requirements;
use super::section::Section;
use crate::spec::is_a_hall;
use crate::table::Table;

/// The fixed main path and ring, and the sections within which loops may be added.
pub(crate) struct Plan {
    pub(crate) main_path: Path,
    pub(crate) ring: Option<Path>,
    /// The rooms before the exit that are to get no further door.
    pub(crate) bosses: Vec<VertexId>,
    /// The section of each room that the plan uses.
    pub(super) sections: Table<VertexId, Option<Section>>,
}

impl Plan {
    /// The plan of a floor of that many rooms that needs nothing but its main path.
    pub(crate) fn of_main_path(main_path: Path, rooms: usize) -> Plan {
        let mut sections = Table::filled(rooms, None);
        for &room in &main_path.vertices {
            sections[room] = Some(Section::FIRST);
        }
        Plan { main_path, ring: None, bosses: Vec::new(), sections }
    }

    /// Makes a room a part of the plan, in that section.
    pub(crate) fn include(&mut self, room: VertexId, section: Section) {
        self.sections[room] = Some(section);
    }

    /// Where a finale is wanted, keeps further doors from the exit's neighbours in `graph`.
    pub(crate) fn seal_bosses(&mut self, graph: &Graph, requirements: &Requirements<'_>) {
        if !requirements.finale || !requirements.has_boss(self.hops()) {
            return;
        }
        self.bosses = graph.steps(self.exit()).iter().map(|step| step.to).collect();
        for &boss in &self.bosses {
            self.sections[boss] = Some(Section::Sealed);
        }
    }

    /// Whether each boss that it has is in a hall, with only the exit behind it in the `tree`.
    pub(crate) fn has_its_finale(&self, tree: &Graph, area: impl Fn(VertexId) -> f64) -> bool {
        let is_in_a_hall = |boss| is_a_hall(area(boss), tree.vertices().map(&area));
        self.bosses.iter().all(|&boss| tree.degree(boss) == 2 && is_in_a_hall(boss))
    }

    pub(crate) fn start(&self) -> VertexId {
        self.main_path.vertices[0]
    }

    pub(crate) fn exit(&self) -> VertexId {
        self.main_path.vertices[self.hops()]
    }

    pub(crate) fn hops(&self) -> usize {
        self.main_path.edges.len()
    }

    /// `None` for a room that the plan does not use.
    pub(crate) fn section(&self, room: VertexId) -> Option<Section> {
        *self.sections.get(room)?
    }

    /// The section of every room, once `graph` reaches them all. A room that the plan does not use
    /// takes that of the room on which it hangs.
    pub(crate) fn all_sections(
        &self,
        graph: &Graph,
        is_leaf: impl Fn(VertexId) -> bool,
    ) -> Table<VertexId, Section> {
        let search = breadth_first(graph, [self.start()], |_, _| true);
        let mut sections = Table::filled(graph.vertex_count(), Section::FIRST);
        for &room in search.order() {
            let inherited = search.step_back(room).map_or(Section::FIRST, |back| sections[back.to]);
            sections[room] = if is_leaf(room) {
                Section::Sealed
            } else {
                self.section(room).unwrap_or(inherited)
            };
        }
        sections
    }
}
