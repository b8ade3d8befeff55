//! Makes a floor whose graph is not drawn: graph and rooms grow together, door to door.
//!
//! ```text
//! itinerary ─▶ main path, with its rings and routes ─▶ hub, branches ─▶ wings ─▶ loops
//! ```
//!
//! What `topology` asks for is planned and built first, while there is space. The wings that follow
//! are trees, and so can break nothing, and the [`Guard`] allows only loops that break nothing.

mod cells;
mod circuit;
mod itinerary;
mod loops;
mod main_path;
mod mirror;
mod network;
mod occupancy;
mod plot;
mod pose;
mod required;
mod route;
mod side_rooms;
mod socket;
mod start;
mod step;
mod style;
mod to_layout;
mod wings;
mod wishes;

use dg_core::Stream;
use dg_graph::VertexId;

use super::extent::Extent;
use super::form::{Sizes, Stature};
use super::manner::manners;
use super::side::Side;
use crate::error::{Shortfall, Stop};
use crate::generate::attempt::{Attempt, Stage};
use crate::generate::layout::{FloorLayout, Needs};
use crate::generate::topology::{Guard, LockPlaces};
use crate::spec::Place;
use crate::table::Table;
use crate::{DungeonSpec, Requirement};
use itinerary::{Budget, Itinerary};
use main_path::{Brief, Built, MainPath};
use network::Network;
use plot::Plot;
use style::{Style, Wish};
use to_layout::Decided;
use wings::Wings;

/// A main path that never turns makes a long floor, so it has this share fewer hops.
const SHORTER_IF_STRAIGHT: f64 = 0.15;

pub(crate) fn lay_out(
    spec: &DungeonSpec,
    needs: &Needs,
    attempt: &mut Attempt<'_>,
) -> Result<FloorLayout, Stop> {
    let (growth, rooms) = (&spec.growth, spec.most_rooms().0 as usize);
    let extent = &Extent::new(growth, needs);
    let sizes = Sizes::new(growth, extent.scale(growth, rooms, needs.misses_of_space));
    let spread = if needs.misses_of_space == 0 { extent.spread(growth, rooms) } else { 1.0 };
    let style = &Style { manners: manners(growth), sizes, spread };
    let requirements = &needs.requirements(spec, rooms, None);

    let stream = &mut attempt.begin(Stage::Plan)?;
    let itinerary = &Itinerary::choose(requirements, budget(spec, needs, style), stream)?;
    let wishes =
        &wishes::along(itinerary, style, spec.topology.min_hub_degree as usize, rooms, stream);

    let stream = &mut attempt.begin(Stage::Rooms)?;
    let side = growth.min_size.midpoint(growth.max_size) as i32;
    let plot = &mut Plot::new(style.sizes.widths, extent.inside, rooms, style.manners.len(), side);
    // Whatever does not fit a floor's size is put down to that.
    let lack = |shortfall, built| {
        if extent.has_a_limit() { Requirement::Space.missed(rooms, built) } else { shortfall }
    };
    let entrance = growth.entrance.map(Side::from);
    let brief = Brief { itinerary, wishes, extent, entrance, spare_rooms: rooms - itinerary.rooms };
    let path = &main_path::build(plot, style, brief, stream, &mut || attempt.go_on())?
        .map_err(|reached| lack(stuck_at(reached, itinerary, spec), reached))?;
    let branches = required_side_rooms(plot, style, itinerary, path, spec, stream)
        .map_err(|shortfall| lack(shortfall, plot.rooms.len()))?;

    let stream = &mut attempt.begin(Stage::Tree)?;
    start::keep_the_way_in_clear(plot, style, extent);
    let wings = Wings::new(plot, style, extent, (rooms, needs.planned_dead_ends), stream);
    sow(wings, plot, style, (itinerary, path, wishes), stream)
        .grow(plot, stream, &mut || attempt.go_on())?;
    Requirement::Space.demand(rooms, plot.rooms.len())?;

    let stream = &mut attempt.begin(Stage::Loops)?;
    let Network { by_hosts, by_hops, plan, mut sections } =
        Network::new(plot, itinerary, path, &branches, requirements);
    let tags = needs.tagged_dead_ends;
    let lock_places =
        LockPlaces::choose(&by_hosts, &plan.main_path, requirements, tags, &mut sections, stream);
    let guard = Guard::new(&by_hops, &plan, sections, requirements);
    let loop_target = (growth.loops * rooms as f64).round() as usize;
    let count = loop_target.saturating_sub(by_hosts.edge_count() + 1 - rooms);
    let loops = loops::add(plot, style, (&by_hops, guard), count, needs.locks, stream);

    let decided = Decided { itinerary, path, loops, loop_target, lock_places };
    Ok(to_layout::floor_layout(plot, decided, growth, extent, &mut attempt.begin(Stage::Routes)?))
}

fn budget(spec: &DungeonSpec, needs: &Needs, style: &Style<'_>) -> Budget {
    let locks = needs.locks;
    let for_items =
        usize::from(locks.gates + locks.small_keys > 0 || spec.progression.objectives > 0);
    let dead_ends = locks.vaults + locks.secrets + needs.tagged_dead_ends;
    let symmetry: f64 = style.manners.iter().map(|manner| manner.share * manner.symmetry).sum();
    Budget {
        rooms: spec.most_rooms().0 as usize,
        side_rooms: spec.most_tagged(Place::Side).max(dead_ends + for_items),
        zones: style.manners.len(),
        reach: style.spread.sqrt() * (1.0 - SHORTER_IF_STRAIGHT * symmetry * symmetry),
        is_paired: style.manners.iter().all(|manner| manner.symmetry > 0.5),
    }
}

/// What is to blame if the main path could not be built beyond that position.
fn stuck_at(position: usize, itinerary: &Itinerary, spec: &DungeonSpec) -> Shortfall {
    let topology = &spec.topology;
    match itinerary.circuit_after(position).map(|circuit| circuit.requirement) {
        Some(Requirement::Routes) => Requirement::Routes.missed(topology.min_routes as usize, 1),
        Some(Requirement::Ring) => Requirement::Ring.missed(topology.min_ring as usize, 0),
        Some(requirement) => requirement.missed(topology.min_detours as usize, 0),
        None => Requirement::Hops.missed(itinerary.hops, position),
    }
}

/// Adds the spokes of the hub and the branches, and returns the first room of each branch.
fn required_side_rooms(
    plot: &mut Plot,
    style: &Style<'_>,
    itinerary: &Itinerary,
    path: &MainPath,
    spec: &DungeonSpec,
    stream: &mut Stream,
) -> Result<Vec<VertexId>, Shortfall> {
    let topology = &spec.topology;
    let (count, depth) = (topology.min_branches as usize, topology.min_branch_depth as usize);
    if let Some(hub) = itinerary.hub {
        let (wanted, doors) = (topology.min_hub_degree as usize, itinerary.doors(hub));
        let spare = spec.most_rooms().0 as usize - plot.rooms.len() - count * depth;
        let (spokes, before) = ((wanted - doors).next_multiple_of(2).min(spare), plot.rooms.len());
        required::spokes(plot, style, path.rooms[hub], spokes, stream);
        Requirement::Hub.demand(wanted, doors + plot.rooms.len() - before)?;
    }
    let hosts = &path.rooms[..itinerary.hops - usize::from(itinerary.has_boss)];
    let branches = required::branches(plot, style, hosts, (count, depth), stream);
    Requirement::Branches.demand(count, branches.len())?;
    Ok(branches)
}

/// Adds the wings that the main path suggests, and lets all rooms grow but the exit and the bosses.
fn sow<'a>(
    mut wings: Wings<'a>,
    plot: &mut Plot,
    style: &Style<'_>,
    (itinerary, path, wishes): (&Itinerary, &MainPath, &[Wish]),
    stream: &mut Stream,
) -> Wings<'a> {
    let halls = wishes.iter().zip(&path.rooms).filter(|(wish, _)| wish.stature == Stature::Hall);
    for (_, &hall) in halls.filter(|_| itinerary.hub.is_none()) {
        wings.line(plot, hall, stream);
    }
    mirror::add(plot, style, path, wishes, wings.rooms_left(plot) / 2, stream);

    // For each room, the hops from the main path or a lane. The exit and the bosses have none.
    let mut depths: Table<VertexId, Option<u32>> = Table::filled(plot.rooms.len(), Some(1));
    let lanes = path.stretches.iter().flat_map(|stretch| match &stretch.built {
        Built::Circuit(lanes) => &lanes[..],
        Built::Step(..) => &[],
    });
    for &room in path.rooms.iter().chain(lanes.clone().flat_map(|lane| &lane.rooms)) {
        depths[room] = Some(0);
    }
    let exit = path.rooms[itinerary.hops];
    depths[exit] = None;
    if itinerary.has_boss {
        depths[path.rooms[itinerary.hops - 1]] = None;
        let to_the_exit = lanes.filter(|lane| {
            plot.links[lane.links[lane.links.len() - 1]].to == plot::Node::Room(exit)
        });
        for &boss in to_the_exit.filter_map(|lane| lane.rooms.last()) {
            depths[boss] = None;
        }
    }
    for twins in wings::twins(plot, |room| depths[room].is_some()) {
        let depth = depths[twins[0]].unwrap_or(0);
        wings.sow(plot, twins, depth, 0, stream);
    }
    wings
}
