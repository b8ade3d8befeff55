//! Finds the rooms of a drawn graph for the roles and tags that templates are for, and with that the
//! templates that each room may have.

use dg_core::Stream;
use dg_graph::{Tree, VertexId};

use super::super::casting::{self, Call, Setting};
use super::super::engine::Allowed;
use super::super::picker::Picker;
use super::course::Course;
use super::seed_graph::SeedGraph;
use super::zones::InZone;
use crate::error::Stop;
use crate::generate::layout::Part;
use crate::spec::templates::Labels;
use crate::spec::{DrawnLinkKind, Place, most_doors, too_few_doors};
use crate::table::Table;
use crate::{Requirement, Role, Shape};

/// A seed's graph, as far as it bears on templates.
pub(super) struct Casting<'a> {
    pub(super) picker: Picker<'a>,
    pub(super) floor: &'a SeedGraph<'a>,
    pub(super) course: &'a Course,
    /// For each node. It is empty while those are not known.
    pub(super) zones: &'a [InZone<'a>],
}

impl<'a> Casting<'a> {
    /// What a room is to be before anything is cast.
    pub(super) fn own_part(&self, room: VertexId) -> Part {
        let boss = self.course.bosses.contains(&room).then_some(Role::Boss);
        Part { role: self.floor.drawn_role(room).or(boss), tag: None }
    }

    /// The most doors that a room can have if it plays that part.
    pub(super) fn most_doors(&self, room: VertexId, part: Part) -> usize {
        match self.allowed(room, part) {
            Allowed::None => {
                self.floor.nodes[room].and_then(|drawn| drawn.shape).map_or(usize::MAX, most_doors)
            }
            Allowed::Drawn(id) if room == self.floor.start => self.picker.get(id).1.plain_doors,
            Allowed::Drawn(id) => self.picker.get(id).1.most_doors(),
            Allowed::Any(_) => {
                self.picker.spec.most_doors(self.picker.library, self.labels(room, part))
            }
        }
    }

    pub(super) fn allowed(&self, node: VertexId, part: Part) -> Allowed<'a> {
        let drawn = self.floor.nodes[node];
        match drawn.and_then(|drawn| self.picker.library.find(drawn.template.as_deref()?)) {
            Some(id) => Allowed::Drawn(id),
            None if drawn.is_some_and(|it| {
                it.junction || it.shape.is_some_and(|it| it != Shape::Template)
            }) =>
            {
                Allowed::None
            }
            None => Allowed::Any(self.picker.library.pool_for(self.labels(node, part))),
        }
    }

    /// The part of each node. `is_closed` tells the dead ends behind a lock or a secret door.
    pub(super) fn parts(
        &self,
        depths: &Tree,
        is_closed: impl Fn(VertexId) -> bool,
        stream: &mut Stream,
    ) -> Result<Table<VertexId, Part>, Stop> {
        let floor = self.floor;
        let mut parts: Table<VertexId, Part> =
            floor.nodes.ids().map(|node| self.own_part(node)).collect();
        let depth = |node| depths.distance(node).unwrap_or(0) as usize;
        let greatest = floor.nodes.ids().map(depth).max().unwrap_or(0);
        let closed =
            floor.rooms().filter(|&room| is_closed(room) && parts[room].role.is_none()).count();
        let setting =
            Setting { rooms: floor.rooms, has_boss: !self.course.bosses.is_empty(), closed };
        let drawn =
            |role| floor.rooms().filter(|&room| floor.drawn_role(room) == Some(role)).count();
        let mut rooms: Vec<VertexId> =
            floor.rooms().filter(|room| ![floor.start, floor.exit].contains(room)).collect();

        for equal in casting::calls(self.picker, setting, drawn)
            .chunk_by(|a, b| (a.part, a.place) == (b.part, b.place))
        {
            let call = equal[0];
            stream.shuffle(&mut rooms);
            rooms.sort_by_cached_key(|&room| {
                let is_for_a_prize = call.part.role == Some(Role::Prize);
                let misses = call.miss(depth(room), greatest) > 0.0;
                let has_its_own = !matches!(self.allowed(room, parts[room]), Allowed::Any(None));
                let shallowness = if is_for_a_prize { greatest - depth(room) } else { 0 };
                (
                    misses,
                    parts[room] != Part::default(),
                    is_closed(room) != is_for_a_prize,
                    has_its_own,
                    shallowness,
                )
            });
            let mut found = 0;
            for &room in rooms.iter().filter(|&&room| self.is_in_place(room, &call)) {
                let part = parts[room]
                    .and(call.part)
                    .filter(|&part| self.most_doors(room, part) >= self.doors(room));
                if let Some(part) = part.filter(|_| found < equal.len()) {
                    (parts[room], found) = (part, found + 1);
                }
            }
            let requirement =
                if call.part.tag.is_some() { Requirement::Tags } else { Requirement::Templates };
            // Drawn roles may leave no room for a rest, and then none is owed.
            let is_owed = call.part.tag.is_some()
                || floor.rooms().filter(|&it| floor.drawn_role(it).is_some()).count() <= 2;
            requirement.demand(if call.is_needed && is_owed { equal.len() } else { 0 }, found)?;
        }
        floor.rooms().try_for_each(|room| self.demand_doors(room, parts[room]))?;
        Ok(parts)
    }

    fn labels(&self, room: VertexId, part: Part) -> Labels<'a> {
        let drawn = self.floor.nodes[room]
            .map(|drawn| drawn.labels(self.picker.library))
            .unwrap_or_default();
        let labels = self
            .picker
            .labels(part, self.zones.get(room.index()).and_then(|zone| zone.name).or(drawn.zone));
        Labels { tag: labels.tag.or(drawn.tag), ..labels }
    }

    fn doors(&self, room: VertexId) -> usize {
        let steps = self.floor.graph.steps(room).iter();
        steps.filter(|step| self.floor.links[step.edge].kind != DrawnLinkKind::Tunnel).count()
    }

    fn is_in_place(&self, room: VertexId, call: &Call) -> bool {
        let (floor, course) = (self.floor, self.course);
        let tag = call.part.tag.map(|tag| &self.picker.spec.content.tags[tag].name);
        let has_it =
            tag.zip(floor.nodes[room]).is_some_and(|(tag, drawn)| drawn.tags.contains(tag));
        let is_by_a_boss = || {
            let around = floor.hops(room, |from, _| from == room || !floor.is_room(from));
            course.bosses.iter().any(|&boss| around.distance(boss) == Some(1))
        };
        !has_it
            && match call.place {
                Place::Anywhere => true,
                Place::MainPath => course.is_on_the_path[room],
                Place::Side => !course.is_on_the_path[room],
                Place::DeadEnd => floor.graph.degree(room) == 1,
                Place::BeforeBoss => !course.bosses.contains(&room) && is_by_a_boss(),
            }
    }

    /// The spec's check cannot know which room becomes a boss, or in which zone it comes to lie.
    fn demand_doors(&self, room: VertexId, part: Part) -> Result<(), Stop> {
        let (doors, most) = (self.doors(room), self.most_doors(room, part));
        match self.floor.nodes[room].filter(|_| most < doors && self.picker.spec.has_one_graph()) {
            Some(drawn) => {
                let role = part.role.map(|role| format!(" as the {role}")).unwrap_or_default();
                let room = format!("the room {:?}{role}", drawn.name);
                Err(Stop::Final(too_few_doors("templates", &room, doors, most).into()))
            }
            None => Ok(Requirement::Templates.demand(doors, most)?),
        }
    }
}
