//! Plans the main path on paper: its length, and where it forks, narrows and has its hub.

use dg_core::Stream;

use crate::Requirement;
use crate::error::Shortfall;
use crate::generate::topology::Requirements;
use crate::generate::topology::bottlenecks::{self, PathPlace};

/// The hops of a main path that nothing makes longer, over the root of the floor's rooms.
const HOPS_BY_ROOT: (f64, f64) = (1.1, 1.5);
/// If it can be helped, what is required takes no more than this share of the rooms.
const MOST_PLANNED: f64 = 0.7;
/// A bottleneck or a ring may need up to this many hops more than would be liked.
const MOST_HOPS_ADDED: usize = 64;
/// The corridors of the shortest cycle.
const SHORTEST_CYCLE: usize = 3;

/// Positions on the main path are hops from the start.
pub(super) struct Itinerary {
    pub(super) hops: usize,
    pub(super) has_boss: bool,
    /// In order. Two share no more than a room.
    pub(super) circuits: Vec<Circuit>,
    pub(super) hub: Option<usize>,
    /// In order.
    pub(super) narrows: Vec<PathPlace>,
    /// The rooms that it takes, with the hub's spokes and the branches.
    pub(super) rooms: usize,
}

/// A stretch of the main path beside which other lanes run, from its fork to its join.
pub(super) struct Circuit {
    pub(super) fork: usize,
    pub(super) join: usize,
    /// The rooms of each lane between those two. The first lane is the main path's, and none is shorter.
    pub(super) lanes: Vec<usize>,
    /// What it is there for.
    pub(super) requirement: Requirement,
    /// The two lanes that make the ring, if it holds that.
    pub(super) ring: Option<[usize; 2]>,
}

/// The floor's rooms, and what is wanted of them beside the requirements.
#[derive(Clone, Copy)]
pub(super) struct Budget {
    pub(super) rooms: usize,
    /// Off the main path, for items and tags.
    pub(super) side_rooms: usize,
    pub(super) zones: usize,
    /// How many times as long as usual the main path should be.
    pub(super) reach: f64,
    /// Whether all other rooms come in pairs, so that an even number should be left.
    pub(super) is_paired: bool,
}

impl Itinerary {
    pub(super) fn choose(
        requirements: &Requirements<'_>,
        budget: Budget,
        stream: &mut Stream,
    ) -> Result<Itinerary, Shortfall> {
        let (topology, rooms) = (requirements.topology, budget.rooms);
        let least = requirements.least_hops.max(budget.zones - 1);
        let for_gates = if requirements.locks.gates > 0 { 2 } else { 0 };
        let fair =
            least.max(requirements.boss_hops).max(requirements.lock_hops(rooms)).max(for_gates);
        let natural = (rooms as f64).sqrt() * stream.between(HOPS_BY_ROOT.0, HOPS_BY_ROOT.1);
        let liked = [
            (natural * budget.reach) as usize,
            (2 * requirements.locks.gates + 2).min(rooms / 3),
            (2 * budget.zones).min(rooms / 3),
            topology.min_ring as usize / 2 + 3,
            (topology.min_branches + topology.min_detours) as usize / 2 + 3,
        ];
        let mut liked = liked.into_iter().fold(fair, usize::max);
        if budget.is_paired && (rooms + liked).is_multiple_of(2) {
            liked = if liked > fair { liked - 1 } else { liked + 1 };
        }

        let down = |from: usize, to: usize| {
            let fewer = move |&hops: &usize| (hops > to).then(|| (hops - hops.div_ceil(8)).max(to));
            std::iter::successors(Some(from), fewer)
        };
        let (aside, tight) = (budget.side_rooms, (MOST_PLANNED * rooms as f64) as usize);
        let choices = (down(liked, fair).map(|hops| (hops, tight, aside)))
            .chain(down(liked, fair).map(|hops| (hops, rooms, aside)))
            .chain((liked + 1..liked + MOST_HOPS_ADDED).map(|hops| (hops, rooms, aside)))
            .chain(down(fair, least).map(|hops| (hops, rooms, aside)))
            .chain(down(fair, least).map(|hops| (hops, rooms, 0)));
        let mut shortfall = Requirement::Hops.missed(least, rooms - 1);
        for (hops, most, aside) in choices.filter(|&(hops, ..)| hops < rooms) {
            match Itinerary::of_length(hops, requirements, stream) {
                Ok(it) if it.rooms <= most && it.on_lanes() + aside <= rooms => return Ok(it),
                Ok(it) => shortfall = it.blame(requirements, rooms),
                Err(missed) => shortfall = missed,
            }
        }
        Err(shortfall)
    }

    fn of_length(
        hops: usize,
        requirements: &Requirements<'_>,
        stream: &mut Stream,
    ) -> Result<Itinerary, Shortfall> {
        let topology = requirements.topology;
        let has_boss = requirements.has_boss(hops);
        let (circuits, narrows) = (Vec::new(), Vec::new());
        let mut plan = Itinerary { hops, has_boss, circuits, hub: None, narrows, rooms: 0 };
        plan.add_routes(requirements);
        if topology.min_routes == 1 && topology.min_ring > 0 {
            plan.add_ring(requirements, stream)?;
        } else {
            plan.narrows = plan.find_narrows(requirements, stream)?;
        }
        plan.add_detours(requirements, stream)?;

        plan.rooms = plan.on_lanes() + (topology.min_branches * topology.min_branch_depth) as usize;
        let degree = topology.min_hub_degree as usize;
        if degree > (0..=hops).map(|position| plan.doors(position)).max().unwrap_or(0) {
            let hub = plan.place_for_a_hub(stream);
            plan.rooms += degree - plan.doors(hub);
            plan.hub = Some(hub);
        }
        Ok(plan)
    }

    /// The rooms of the main path and of all other lanes.
    fn on_lanes(&self) -> usize {
        self.hops + 1 + self.circuits.iter().flat_map(|circuit| &circuit.lanes[1..]).sum::<usize>()
    }

    /// The circuits that fork or join at that position.
    pub(super) fn circuits_at(&self, position: usize) -> impl Iterator<Item = &Circuit> + Clone {
        let first = self.circuits.partition_point(|circuit| circuit.join < position);
        let near = self.circuits[first..].iter().take(2);
        near.filter(move |circuit| circuit.fork == position || circuit.join == position)
    }

    /// The links of the main path and of the circuits at that position.
    pub(super) fn doors(&self, position: usize) -> usize {
        let of_lanes: usize =
            self.circuits_at(position).map(|circuit| circuit.lanes.len() - 1).sum();
        usize::from(position > 0) + usize::from(position < self.hops) + of_lanes
    }

    /// The circuit that spans the link after that position.
    pub(super) fn circuit_after(&self, position: usize) -> Option<&Circuit> {
        let next = self.circuits.partition_point(|circuit| circuit.join <= position);
        self.circuits.get(next).filter(|circuit| circuit.fork <= position)
    }

    /// The last position at which a lane may join, unless it is a route.
    fn last_join(&self, requirements: &Requirements<'_>) -> usize {
        match self.has_boss {
            true => self.hops - 2,
            false => self.hops - usize::from(requirements.exit_doors == 1),
        }
    }

    fn add_routes(&mut self, requirements: &Requirements<'_>) {
        let topology = requirements.topology;
        let routes = topology.min_routes as usize;
        if routes == 1 {
            return;
        }
        let mut stops = vec![topology.fork(self.hops)];
        stops.extend(bottlenecks::meeting_rooms(topology, self.hops));
        // More detours than the routes make need a join that is not the exit.
        if stops == [0] && topology.min_detours >= topology.min_routes && self.hops > 1 {
            stops.push(self.hops / 2);
        }
        stops.push(self.hops);
        let circuit = |ends: &[usize]| {
            Circuit::new(ends[0], ends[1], routes, Requirement::Routes, requirements)
        };
        self.circuits = stops.windows(2).map(circuit).collect();

        let ring = topology.min_ring as usize;
        let longest = self.circuits.iter_mut().max_by_key(|circuit| circuit.join - circuit.fork);
        if let Some(circuit) = longest.filter(|_| ring > 0) {
            circuit.make_a_ring(ring);
        }
    }

    /// It spans as much of the main path as leaves places for the bottlenecks and the small keys.
    fn add_ring(
        &mut self,
        requirements: &Requirements<'_>,
        stream: &mut Stream,
    ) -> Result<(), Shortfall> {
        let wanted = requirements.topology.min_ring as usize;
        let ring = wanted.max(requirements.topology.min_girth as usize);
        let (last, locks) = (self.last_join(requirements), requirements.locks);
        let bridges = locks.small_keys + usize::from(locks.small_keys > 0 && locks.gates > 0);
        let spare = (self.hops - usize::from(self.has_boss)).saturating_sub(bridges).max(1);
        let mut shortfall = Requirement::Ring.missed(wanted, 0);
        let mut span = (ring / 2).clamp(1, spare).min(last);
        while span > 0 {
            let latest = last - span;
            let first = latest.min(1);
            for fork in [first + stream.below(latest - first + 1), first, latest, 0] {
                let mut circuit =
                    Circuit::new(fork, fork + span, 2, Requirement::Ring, requirements);
                circuit.make_a_ring(ring);
                self.circuits = vec![circuit];
                match self.find_narrows(requirements, stream) {
                    Ok(narrows) => {
                        self.narrows = narrows;
                        return Ok(());
                    }
                    Err(missed) => shortfall = missed,
                }
            }
            span -= span.div_ceil(8);
        }
        Err(shortfall)
    }

    fn find_narrows(
        &self,
        requirements: &Requirements<'_>,
        stream: &mut Stream,
    ) -> Result<Vec<PathPlace>, Shortfall> {
        let is_narrow = |place| match place {
            PathPlace::Room(room) => self.circuit_after(room).is_none_or(|it| it.fork == room),
            PathPlace::CorridorAfter(room) => self.circuit_after(room).is_none(),
        };
        // Detours could take the bridges that small keys need.
        let small_keys = requirements.locks.small_keys;
        let keeps_bridges = requirements.topology.min_detours > 0 && small_keys > 0;
        let bridges = if keeps_bridges { small_keys + 1 } else { 0 };
        bottlenecks::place(&Requirements { bridges, ..*requirements }, self.hops, is_narrow, stream)
    }

    /// Every lane but the main path's is a detour. More are circuits of their own while there are
    /// stretches left, and then further lanes of those.
    fn add_detours(
        &mut self,
        requirements: &Requirements<'_>,
        stream: &mut Stream,
    ) -> Result<(), Shortfall> {
        let wanted = requirements.topology.min_detours as usize;
        let mut found: usize = self.circuits.iter().map(|circuit| circuit.lanes.len() - 1).sum();
        if found >= wanted {
            return Ok(());
        }
        let is_open = |position: usize| {
            self.circuit_after(position).is_none()
                && !self.narrows.contains(&PathPlace::CorridorAfter(position))
        };
        let last = self.last_join(requirements);
        let mut is_open: Vec<bool> = (0..last).map(is_open).collect();
        let mut forks: Vec<usize> = (0..last).collect();
        stream.shuffle(&mut forks);
        for (span, keeps_apart) in [(2, true), (2, false), (1, false)] {
            for &fork in &forks {
                let margin = usize::from(keeps_apart);
                let stretch = fork.saturating_sub(margin)..(fork + span + margin).min(last);
                if found < wanted
                    && fork + span <= last
                    && is_open[stretch].iter().all(|&is_open| is_open)
                    && (span == 1 || !self.narrows.contains(&PathPlace::Room(fork + 1)))
                {
                    is_open[fork..fork + span].fill(false);
                    let lanes = 2 + usize::from(found + 1 < wanted && stream.chance(0.5));
                    self.circuits.push(Circuit::new(
                        fork,
                        fork + span,
                        lanes,
                        Requirement::Detours,
                        requirements,
                    ));
                    found += lanes - 1;
                }
            }
        }
        self.circuits.sort_by_key(|circuit| circuit.fork);
        let hops = self.hops;
        let mut hosts: Vec<&mut Circuit> =
            self.circuits.iter_mut().filter(|it| it.join < hops).collect();
        Requirement::Detours.demand(wanted, if hosts.is_empty() { found } else { wanted })?;
        for number in found..wanted {
            let count = hosts.len();
            let circuit = &mut hosts[number % count];
            circuit.lanes.push(least_lane(circuit.lanes[0], requirements));
        }
        Ok(())
    }

    /// Before the boss, near the middle, and if it can be where no circuit is.
    fn place_for_a_hub(&self, stream: &mut Stream) -> usize {
        let places = self.hops - usize::from(self.has_boss);
        let liked = (places as f64 * stream.between(0.3, 0.7)) as usize;
        let cost = |&position: &usize| {
            let is_on_a_lane = self.circuit_after(position).is_some_and(|it| it.fork < position);
            let circuits = self.circuits_at(position).count();
            (is_on_a_lane, circuits, position == 0, position.abs_diff(liked))
        };
        (0..places).min_by_key(cost).unwrap_or(0)
    }

    /// For one that takes more than the floor's `rooms`: the requirement that takes the most.
    fn blame(&self, requirements: &Requirements<'_>, rooms: usize) -> Shortfall {
        let topology = requirements.topology;
        let of_circuits = |requirement| {
            let circuits =
                self.circuits.iter().filter(|circuit| circuit.requirement == requirement);
            circuits.flat_map(|circuit| &circuit.lanes[1..]).sum::<usize>()
        };
        let in_branches = (topology.min_branches * topology.min_branch_depth) as usize;
        let costs = [
            (0, Requirement::Hops, requirements.least_hops as u32),
            (in_branches, Requirement::Branches, topology.min_branches),
            (self.rooms - self.on_lanes() - in_branches, Requirement::Hub, topology.min_hub_degree),
            (of_circuits(Requirement::Routes), Requirement::Routes, topology.min_routes),
            (of_circuits(Requirement::Ring), Requirement::Ring, topology.min_ring),
            (of_circuits(Requirement::Detours), Requirement::Detours, topology.min_detours),
        ];
        let (cost, requirement, wanted) =
            costs.into_iter().rev().max_by_key(|it| it.0).unwrap_or(costs[0]);
        let left = (rooms + cost).saturating_sub(self.rooms.max(rooms + 1));
        requirement.missed(wanted as usize, wanted as usize * left / cost.max(1))
    }
}

impl Circuit {
    fn new(
        fork: usize,
        join: usize,
        lanes: usize,
        requirement: Requirement,
        requirements: &Requirements<'_>,
    ) -> Circuit {
        let main = join - fork - 1;
        let mut lanes = vec![least_lane(main, requirements); lanes];
        lanes[0] = main;
        Circuit { fork, join, lanes, requirement, ring: None }
    }

    /// Lengthens its outermost lanes, until they make a cycle of that many corridors.
    fn make_a_ring(&mut self, corridors: usize) {
        let (last, rooms) = (self.lanes.len() - 1, corridors.saturating_sub(2));
        if last > 1 {
            self.lanes[last - 1] = self.lanes[last - 1].max(rooms / 2);
        }
        self.lanes[last] = self.lanes[last].max(rooms.saturating_sub(self.lanes[last - 1]));
        self.ring = Some([last - 1, last]);
    }
}

/// The rooms of a lane beside that many of the main path.
fn least_lane(main: usize, requirements: &Requirements<'_>) -> usize {
    let girth = SHORTEST_CYCLE.max(requirements.topology.min_girth as usize);
    main.max(girth.saturating_sub(main + 2))
}
