//! The corridors built so far, and the conflict test against them.

use dg_geom::{DVec2, Extent, Route, SpatialIndex};
use dg_graph::Graph;

use super::site::{Chamber, Run, Runs, SLACK, Site, empty_index, runs};

/// A direct corridor between two rooms. It stays whole here even when a junction splits it.
#[derive(Clone)]
pub(super) struct Corridor {
    pub(super) from: usize,
    pub(super) to: usize,
    pub(super) route: Route,
    pub(super) junction: Option<usize>,
    first_run: usize,
}

/// A straight way from a door to a junction.
#[derive(Clone, Copy)]
pub(super) struct Arm {
    pub(super) room: usize,
    pub(super) door: DVec2,
}

/// A T or an X. A corridor hosts one at most, and an arm none, so junctions never form knots.
#[derive(Clone, Copy)]
pub(super) struct Junction {
    pub(super) host: usize,
    pub(super) segment: usize,
    pub(super) at: DVec2,
    pub(super) first_arm: Arm,
    pub(super) second_arm: Option<Arm>,
}

impl Junction {
    pub(super) fn arms(&self) -> impl Iterator<Item = Arm> + Clone + use<> {
        [self.first_arm].into_iter().chain(self.second_arm)
    }

    /// Its arms as one straight run, and the rooms at the two ends of that.
    fn runs(&self, site: &Site) -> (Runs, usize, usize) {
        let last = self.second_arm.unwrap_or(Arm { door: self.at, ..self.first_arm });
        (runs(&[self.first_arm.door, last.door], &site.gauge), self.first_arm.room, last.room)
    }
}

#[derive(Clone)]
pub(super) struct Network {
    pub(super) corridors: Vec<Corridor>,
    pub(super) junctions: Vec<Junction>,
    extents: Vec<Extent>,
    index: SpatialIndex,
    clearance: f64,
}

impl Network {
    pub(super) fn new(site: &Site) -> Network {
        Network {
            corridors: Vec::with_capacity(2 * site.rooms.len()),
            junctions: Vec::new(),
            extents: Vec::with_capacity(3 * site.rooms.len()),
            index: empty_index(&site.rooms),
            clearance: site.gauge.clearance,
        }
    }

    /// The floor of a route, if nothing stands in its way.
    pub(super) fn room_for(
        &self,
        site: &Site,
        route: &Route,
        from: usize,
        to: usize,
    ) -> Option<Runs> {
        let runs = runs(route.points(), &site.gauge);
        (runs.iter().all(|run| self.is_clear(&run.extent, None)) && site.admits(&runs, from, to))
            .then_some(runs)
    }

    /// The floor of a junction's arms, if nothing but its host stands in their way.
    pub(super) fn room_for_junction(&self, site: &Site, junction: &Junction) -> Option<Runs> {
        let (runs, from, to) = junction.runs(site);
        let host = self.corridors[junction.host].first_run + junction.segment;
        (self.is_clear(&runs[0].extent, Some(host)) && site.admits(&runs, from, to)).then_some(runs)
    }

    /// Whether a new room would keep its clearance from every corridor.
    pub(super) fn has_room_for(&self, room: &Chamber) -> bool {
        self.is_clear(&room.extent, None)
    }

    pub(super) fn build(&mut self, route: &Route, from: usize, to: usize, runs: &[Run]) -> usize {
        let first_run = self.extents.len();
        self.occupy(runs);
        self.corridors.push(Corridor { from, to, route: route.clone(), junction: None, first_run });
        self.corridors.len() - 1
    }

    pub(super) fn build_junction(&mut self, junction: Junction, runs: &[Run]) {
        self.occupy(runs);
        self.corridors[junction.host].junction = Some(self.junctions.len());
        self.junctions.push(junction);
    }

    /// The rooms and the direct corridors, under their own numbers.
    pub(super) fn graph(&self, site: &Site) -> Graph {
        let ends = self.corridors.iter().map(|corridor| (corridor.from as u32, corridor.to as u32));
        Graph::from_pairs(site.rooms.len(), ends).expect("corridors end at rooms")
    }

    fn is_clear(&self, extent: &Extent, except: Option<usize>) -> bool {
        let needed = self.clearance - SLACK;
        let conflicts = |run| Some(run) != except && self.extents[run].gap(extent) < needed;
        self.index.find(extent.bounds().grown(needed), conflicts).is_none()
    }

    fn occupy(&mut self, runs: &[Run]) {
        for run in runs {
            self.index.insert(run.extent.bounds());
            self.extents.push(run.extent);
        }
    }
}
