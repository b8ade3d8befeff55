//! The corridors built so far, and the conflict test against them.

use dg_geom::{DVec2, Extent, Piece, Route, SpatialIndex, sweep};
use dg_graph::Graph;
use smallvec::SmallVec;

use super::site::{Chamber, Run, SLACK, Site, empty_index};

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
#[derive(Clone, Copy, PartialEq)]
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

    fn floor_of(&self, arm: &Arm, site: &Site) -> Piece {
        Piece::between(arm.door, self.at, site.gauge.width)
    }
}

#[derive(Clone)]
pub(super) struct Network {
    pub(super) corridors: Vec<Corridor>,
    pub(super) junctions: Vec<Junction>,
    /// For each junction, the run of its first arm.
    arm_runs: Vec<usize>,
    extents: Vec<Extent>,
    index: SpatialIndex,
}

impl Network {
    pub(super) fn new(site: &Site) -> Network {
        Network {
            corridors: Vec::with_capacity(2 * site.rooms.len()),
            junctions: Vec::new(),
            arm_runs: Vec::new(),
            extents: Vec::with_capacity(3 * site.rooms.len()),
            index: empty_index(&site.rooms),
        }
    }

    /// Whether nothing stands in the way of a route between those rooms.
    pub(super) fn admits(&self, site: &Site, route: &Route, ends: (usize, usize)) -> bool {
        site.admits_route(route, ends, |run| self.is_clear(site, &run.extent, &[]))
    }

    /// The arms that building `junction` would add: all of them on a free host, the second one
    /// where it turns a T into an X, and none if the host has another junction.
    pub(super) fn new_arms(&self, junction: &Junction) -> SmallVec<[Arm; 2]> {
        let Some(built) = self.junction_on(junction.host) else { return junction.arms().collect() };
        let is_built = |arm: &Arm| *arm == built.first_arm;
        let extends = built.second_arm.is_none() && junction.arms().any(|arm| is_built(&arm));
        junction.arms().filter(|arm| extends && !is_built(arm)).collect()
    }

    pub(super) fn junction_on(&self, host: usize) -> Option<&Junction> {
        self.corridors[host].junction.map(|number| &self.junctions[number])
    }

    /// Whether nothing but a junction's own corridors stands in the way of its new arms.
    pub(super) fn admits_arms(&self, site: &Site, junction: &Junction, arms: &[Arm]) -> bool {
        let host = &self.corridors[junction.host];
        let host_run = host.first_run + junction.segment;
        let own = [host_run, host.junction.map_or(host_run, |number| self.arm_runs[number])];
        arms.iter().all(|arm| {
            let run = Run::from(junction.floor_of(arm, site));
            self.is_clear(site, &run.extent, &own) && site.admits(&run, [Some(arm.room), None])
        })
    }

    /// Whether a new room would keep its clearance from every corridor.
    pub(super) fn has_room_for(&self, site: &Site, room: &Chamber) -> bool {
        self.is_clear(site, &room.extent, &[])
    }

    pub(super) fn build(
        &mut self,
        site: &Site,
        route: &Route,
        (from, to): (usize, usize),
    ) -> usize {
        let first_run = self.extents.len();
        sweep(route.points(), site.gauge.width).for_each(|piece| self.occupy(&piece));
        self.corridors.push(Corridor { from, to, route: route.clone(), junction: None, first_run });
        self.corridors.len() - 1
    }

    pub(super) fn build_junction(&mut self, site: &Site, junction: Junction, new_arms: &[Arm]) {
        let host = &mut self.corridors[junction.host];
        if let Some(number) = host.junction {
            self.junctions[number] = junction;
        } else {
            host.junction = Some(self.junctions.len());
            self.junctions.push(junction);
            self.arm_runs.push(self.extents.len());
        }
        for arm in new_arms {
            self.occupy(&junction.floor_of(arm, site));
        }
    }

    /// The rooms and the direct corridors, under their own numbers.
    pub(super) fn graph(&self, site: &Site) -> Graph {
        let ends = self.corridors.iter().map(|corridor| (corridor.from as u32, corridor.to as u32));
        Graph::from_pairs(site.rooms.len(), ends).expect("corridors end at rooms")
    }

    fn is_clear(&self, site: &Site, extent: &Extent, except: &[usize]) -> bool {
        let needed = site.gauge.clearance - SLACK;
        let conflicts =
            |run: usize| self.extents[run].gap(extent) < needed && !except.contains(&run);
        self.index.find(extent.bounds().grown(needed), conflicts).is_none()
    }

    fn occupy(&mut self, piece: &Piece) {
        let extent = Extent::from(piece);
        self.index.insert(extent.bounds());
        self.extents.push(extent);
    }
}
