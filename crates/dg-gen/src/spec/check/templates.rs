//! What templates must satisfy together with the rest of the spec, before any search.

use std::sync::Arc;

use dg_core::FieldError;

use crate::spec::drawing::{Drawing, nearest};
use crate::spec::templates::{Labels, Library};
use crate::spec::{DungeonSpec, Stencil};
use crate::table::Id;
use crate::{Role, Shape};

impl DungeonSpec {
    /// Each of `templates` as it is understood, or what is wrong with the first that cannot be.
    ///
    /// ```
    /// let mut spec = dg_gen::DungeonSpec::grown(12);
    /// spec.templates.push(dg_gen::spec::Template::new("cell", ["##+##", "#...#", "+...#", "#####"]));
    /// assert_eq!(spec.stencils()?[0].most_doors(), 2);
    /// # Ok::<(), dg_gen::FieldError>(())
    /// ```
    pub fn stencils(&self) -> Result<Vec<Stencil>, FieldError> {
        self.check_values()?;
        Ok(self.library()?.stencils.to_vec())
    }

    pub(crate) fn library(&self) -> Result<Arc<Library>, FieldError> {
        let library = self.templates.library(self.growth.passage, self.growth.wall);
        library.map_err(|error| error.within("templates"))
    }

    /// The most doors of a room with those labels, in whichever zone it comes to lie if they name
    /// none. The start has no use for an entrance.
    pub(crate) fn most_doors(&self, library: &Library, labels: Labels<'_>) -> usize {
        let is_the_start = usize::from(labels.role == Some(Role::Start.name()));
        let in_zone = |zone: Option<&str>| match library.pool_for(Labels { zone, ..labels }) {
            Some(pool) => pool.most_doors[is_the_start],
            None => {
                let shapes = self.growth.shapes_in(zone.and_then(|name| self.growth.zone(name)));
                self.growth.most_doors_among(shapes).max(library.common.most_doors[is_the_start])
            }
        };
        let zones = self.growth.zones.iter().filter(|_| labels.zone.is_none());
        zones.map(|zone| in_zone(Some(&zone.name))).min().unwrap_or_else(|| in_zone(labels.zone))
    }

    pub(super) fn check_templates(
        &self,
        library: &Library,
        drawing: Option<&Drawing<'_>>,
    ) -> Result<(), FieldError> {
        if let Some(drawing) = drawing {
            self.check_drawn_rooms(library, drawing)?;
        }
        if library.is_empty() {
            return Ok(());
        }
        self.check_labels(library)?;
        self.check_uses(library)?;
        if drawing.is_none() {
            self.check_made_rooms(library)?;
        }
        let rooms = self.graph.as_ref().map(|graph| graph.rooms.iter());
        let named = rooms.map(|rooms| rooms.flat_map(|room| &room.template).collect());
        self.templates.check_fit(library, &self.growth, named)
    }

    fn check_labels(&self, library: &Library) -> Result<(), FieldError> {
        let drawn = self.graph.iter().flat_map(|graph| &graph.rooms);
        let is_given = |role: &&Role| match **role {
            Role::Trap => false,
            Role::Boss | Role::Rest => self.content.pacing,
            _ => true,
        };
        let roles = Role::ALL
            .iter()
            .filter(is_given)
            .copied()
            .chain(drawn.clone().filter_map(|room| room.role));
        let tags = self.content.tags.iter().filter(|tag| tag.count > 0).map(|tag| &tag.name);
        let zones = self.growth.zones.iter().map(|zone| &zone.name);
        let of_rooms = drawn.flat_map(|room| room.tags.iter().chain(&room.zone));
        let names = tags.chain(zones).chain(of_rooms).map(String::as_str);
        let known: std::collections::BTreeSet<&str> =
            roles.map(|role| role.name()).chain(names).collect();

        let Some(unknown) = library.named.keys().find(|label| !known.contains(label.as_str()))
        else {
            return Ok(());
        };
        let position =
            self.templates.iter().position(|it| it.use_for.contains(unknown)).unwrap_or(0);
        let hint = nearest(unknown, known.into_iter())
            .map(|it| format!(", such as {it:?}"))
            .unwrap_or_default();
        Err(FieldError::new(
            format!("templates[{position}].use_for"),
            format_args!("{unknown:?} for {:?}", self.templates[position].name),
            format_args!("a role, a tag or a zone that a room of this floor can have{hint}"),
        ))
    }

    fn check_uses(&self, library: &Library) -> Result<(), FieldError> {
        let (rooms, source) = self.most_rooms();
        let mut least = 0;
        for id in &library.required {
            let template = &self.templates[id.index()];
            least += template.min;
            if least > rooms {
                let allowed = format_args!(
                    "at most {} for {:?}, as {source} allows {rooms} rooms for the min of all templates",
                    rooms - (least - template.min),
                    template.name
                );
                return Err(FieldError::new(
                    format!("templates[{}].min", id.index()),
                    template.min,
                    allowed,
                ));
            }
        }
        let has_made_rooms =
            self.growth.all_shapes().any(|shapes| self.growth.most_doors_among(shapes) > 0);
        let pools = library
            .named
            .values()
            .chain((!library.common.members.is_empty()).then_some(&library.common));
        let most: Option<u64> = pools.map(|pool| pool.most_uses).sum();
        match most
            .filter(|&most| most < u64::from(rooms) && !has_made_rooms && self.graph.is_none())
        {
            Some(most) => {
                let allowed = format_args!(
                    "enough for the {rooms} rooms of {source}: raise the max of one, or a weight in growth.shapes"
                );
                Err(FieldError::new("templates", format_args!("for at most {most} rooms"), allowed))
            }
            None => Ok(()),
        }
    }

    /// The rooms that every floor of this spec has, and the doors that they need.
    fn check_made_rooms(&self, library: &Library) -> Result<(), FieldError> {
        let (topology, rooms) = (&self.topology, self.most_rooms().0 as usize);
        let routes = topology.min_routes as usize;
        let has_a_boss = self.content.pacing && rooms >= crate::spec::ROOMS_FOR_A_BOSS;
        let needs = [
            ("the start", Some(Role::Start), if topology.routes_from == 0.0 { routes } else { 1 }),
            ("the exit", Some(Role::Exit), routes),
            ("the boss's room", Some(Role::Boss), if has_a_boss { 2 } else { 0 }),
            ("the rest", Some(Role::Rest), if has_a_boss { 2 } else { 0 }),
            (
                "a room of the main path",
                None,
                if self.least_hops() > 1 || has_a_boss { 2 } else { 0 },
            ),
        ];
        for (room, role, doors) in needs {
            let zones = self.growth.zones.iter().map(|zone| Some(zone.name.as_str()));
            let most = |zone| {
                self.most_doors(library, Labels { role: role.map(Role::name), tag: None, zone })
            };
            let most = zones.map(most).max().unwrap_or_else(|| most(None));
            if most < doors {
                return Err(too_few_doors("templates", room, doors, most));
            }
        }
        let of_shapes = self.growth.all_shapes().map(|shapes| self.growth.most_doors_among(shapes));
        let most =
            library.stencils.iter().map(Stencil::most_doors).chain(of_shapes).max().unwrap_or(0);
        match topology.min_hub_degree as usize {
            doors if doors > most => {
                Err(too_few_doors("templates", "the hub of topology.min_hub_degree", doors, most))
            }
            _ => Ok(()),
        }
    }

    fn check_drawn_rooms(
        &self,
        library: &Library,
        drawing: &Drawing<'_>,
    ) -> Result<(), FieldError> {
        for (id, room) in drawing.rooms.entries().filter(|(_, room)| !room.junction) {
            let (name, path) = (&room.name, || format!("graph.rooms[{}].template", id.index()));
            let most = match (&room.template, room.shape) {
                (Some(_), Some(shape)) if shape != Shape::Template => {
                    let allowed = format_args!("left out, as {name:?} has the shape {shape}");
                    return Err(FieldError::new(path(), "set", allowed));
                }
                (Some(wanted), _) => {
                    let stencil =
                        library.find(wanted).map(|id| &library.stencils[id]).ok_or_else(|| {
                            let near =
                                nearest(wanted, library.stencils.iter().map(|it| it.name.as_str()));
                            let hint =
                                near.map(|it| format!(", such as {it:?}")).unwrap_or_default();
                            let allowed =
                                format_args!("the name of one of templates for {name:?}{hint}");
                            FieldError::new(path(), format_args!("{wanted:?}"), allowed)
                        })?;
                    if id == drawing.start { stencil.plain_doors } else { stencil.most_doors() }
                }
                (None, Some(_)) => continue,
                (None, None) if library.is_empty() => continue,
                (None, None) => self.most_doors(library, room.labels(library)),
            };
            if most < drawing.doors(id) {
                let path = if room.template.is_some() { path() } else { "templates".into() };
                return Err(too_few_doors(
                    &path,
                    &format!("the room {name:?}"),
                    drawing.doors(id),
                    most,
                ));
            }
        }
        Ok(())
    }
}

pub(crate) fn too_few_doors(path: &str, room: &str, doors: usize, most: usize) -> FieldError {
    let plural = if most == 1 { "" } else { "s" };
    let found = format_args!("good for at most {most} door{plural} in {room}");
    FieldError::new(
        path,
        found,
        format_args!("good for the {doors} that it needs: add sockets, or another template"),
    )
}
