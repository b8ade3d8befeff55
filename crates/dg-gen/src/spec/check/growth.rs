use dg_core::FieldError;

use super::limits::at_most_long;
use crate::spec::templates::Library;
use crate::spec::{DungeonSpec, GraphSpec, GrownShapes, GrowthSpec, Stencil};
use crate::{Role, Shape};

const MOST_ZONES: usize = 64;
const MOST_MADE_ROOMS: u32 = 100_000;

impl DungeonSpec {
    pub(super) fn check_growth(&self, library: &Library) -> Result<(), FieldError> {
        let growth = &self.growth;
        if growth.min_size > growth.max_size {
            let allowed = format_args!("at most growth.max_size, which is {}", growth.max_size);
            return Err(FieldError::new("growth.min_size", growth.min_size, allowed));
        }
        let of_stencil = |stencil: &Stencil| (stencil.high - stencil.low).min_element() as u32;
        let mut least_side = library.stencils.iter().map(of_stencil).min().unwrap_or(u32::MAX);
        for zone in 0..growth.zones.len().max(1) {
            // A drawn room may name its template, and so may a role or a tag.
            let has_templates = !library.common.members.is_empty()
                || growth.zones.get(zone).is_some_and(|zone| library.names(&zone.name))
                || library.names(Role::Empty.name())
                || (self.graph.is_some() && !library.is_empty());
            let has_no_shape =
                Shape::ALL.iter().all(|&it| growth.shapes_in(Some(zone)).of(it) == 0.0);
            if !(has_templates && has_no_shape) {
                least_side = least_side.min(growth.least_side_in(zone)?);
            }
        }
        let (rooms, source) = self.most_rooms();
        if self.graph.is_some() && growth.loops != GrowthSpec::default().loops {
            let allowed = "left out while graph is given, as no loop is added to a drawn graph";
            return Err(FieldError::new("growth.loops", growth.loops, allowed));
        }
        if self.graph.is_none() && rooms > MOST_MADE_ROOMS {
            let allowed = format_args!("at most {MOST_MADE_ROOMS} while layout is grown");
            return Err(FieldError::new(source, rooms, allowed));
        }
        if growth.zones.len() > rooms as usize {
            let allowed = format_args!("at most {rooms} long, as {source} allows no more rooms");
            let found = format_args!("{} long", growth.zones.len());
            return Err(FieldError::new("growth.zones", found, allowed));
        }
        let uncounted = self.graph.as_ref().filter(|_| self.rooms.count.is_none());
        growth.check_size(uncounted.map_or(rooms, GraphSpec::least_rooms), least_side)
    }
}

impl GrowthSpec {
    pub(super) fn check_values(&self) -> Result<(), FieldError> {
        at_most_long("growth.zones", &self.zones, MOST_ZONES)?;
        for (position, zone) in self.zones.iter().enumerate() {
            if self.zone(&zone.name) != Some(position) {
                let (path, found) =
                    (format!("growth.zones[{position}].name"), format!("{:?}", zone.name));
                return Err(FieldError::new(path, found, "a name that no other zone has"));
            }
        }
        Ok(())
    }

    /// The side of the smallest room that the zone may have.
    fn least_side_in(&self, zone: usize) -> Result<u32, FieldError> {
        let shapes: &GrownShapes = self.shapes_in(Some(zone));
        let weighted = Shape::ALL.iter().filter(|&&shape| shapes.of(shape) > 0.0);
        match weighted.filter_map(|&shape| Some((self.side_needed(shape)?, shape))).min() {
            None => {
                let is_its_own = self.zones.get(zone).is_some_and(|zone| zone.shapes.is_some());
                let zone = if is_its_own { format!("zones[{zone}].") } else { String::new() };
                let allowed =
                    "above 0 for at least one choice, unless templates has one for any room";
                Err(FieldError::new(format!("growth.{zone}shapes"), "all 0", allowed))
            }
            Some((side, shape)) if side > self.max_size => {
                let allowed = format_args!(
                    "at least {side}, the side of the smallest {shape} that growth.min_size, \
                     growth.passage and growth.wall allow"
                );
                Err(FieldError::new("growth.max_size", self.max_size, allowed))
            }
            Some((side, _)) => Ok(side),
        }
    }

    /// Refuses a size that could not hold that many `rooms` of that `side`, even wall to wall.
    fn check_size(&self, rooms: u32, side: u32) -> Result<(), FieldError> {
        let in_a_row = |size: u32| size.saturating_sub(self.wall) / (side + self.wall);
        for (path, size) in ["growth.width", "growth.height"].into_iter().zip(self.size()) {
            if let Some(size) = size.filter(|&size| in_a_row(size) == 0) {
                let least = side + 2 * self.wall;
                let allowed = format_args!("at least {least}, the smallest room with its walls");
                return Err(FieldError::new(path, size, allowed));
            }
        }
        let [Some(width), Some(height)] = self.size() else { return Ok(()) };
        let most = in_a_row(width) * in_a_row(height);
        if most < rooms {
            let allowed = format_args!(
                "larger, or growth.height: {width} by {height} squares hold at most {most} rooms of \
                 {side} by {side}, and the floor has {rooms}"
            );
            return Err(FieldError::new("growth.width", width, allowed));
        }
        Ok(())
    }
}
