//! Makes a floor whose graph is not drawn: graph and rooms grow together, door to door.
//!
//! ```text
//! itinerary ─▶ main path, with its rings and routes ─▶ hub, branches ─▶ wings ─▶ loops
//! ```
//!
//! What `topology` asks for is planned and built first, while there is space. The wings that follow
//! are trees, and so can break nothing, and the [`Guard`] allows only loops that break nothing.

mod cast;
mod cells;
mod circuit;
mod entrances;
mod fit;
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
mod seats;
mod side_rooms;
mod socket;
mod start;
mod step;
mod style;
mod to_layout;
mod wings;
mod wish;
mod wishes;

use dg_core::Stream;
use dg_graph::VertexId;

use super::casting::{self, Setting};
use super::extent::Extent;
use super::manner::manners;
use super::picker::Picker;
use super::sizes::{Sizes, Stature};
use crate::error::{Shortfall, Stop};
use crate::generate::attempt::{Attempt, Stage};
use crate::generate::layout::{FloorLayout, Needs, Part};
use crate::generate::topology::Guard;
use crate::spec::Place;
use crate::table::Table;
use crate::{DungeonSpec, Requirement};
use itinerary::{Budget, Itinerary};
use main_path::{Brief, Built, MainPath};
use network::Network;
use plot::Plot;
use style::Style;
use to_layout::Decided;
use wings::Wings;
use wish::Wish;

/// A main path that never turns makes a long floor, so it has this share fewer hops.
const SHORTER_IF_STRAIGHT: f64 = 0.15;

pub(super) fn lay_out(
    picker: Picker<'_>,
    needs: &Needs,
    attempt: &mut Attempt<'_>,
) -> Result<FloorLayout, Stop> {
    let (spec, growth) = (picker.spec, &picker.spec.growth);
    let extent = &Extent::new(growth, needs);
    let style = &style(picker, extent, needs);
    let (rooms, requirements) = (style.rooms, &needs.requirements(spec, style.rooms, None));
    // Whatever does not fit a floor's size is put down to that.
    let lack = |shortfall, built| {
        if extent.has_a_limit() { Requirement::Space.missed(rooms, built) } else { shortfall }
    };

    let stream = &mut attempt.begin(Stage::Plan)?;
    let itinerary = &Itinerary::choose(requirements, budget(spec, needs, style), stream)?;
    let wishes =
        &mut wishes::along(itinerary, style, spec.topology.min_hub_degree as usize, stream);
    let setting = Setting {
        rooms,
        has_boss: itinerary.has_boss,
        closed: needs.locks.vaults + needs.locks.secrets,
    };
    let calls = casting::calls(picker, setting, |_| 0);
    let calls = cast::along(calls, wishes, style, rooms - itinerary.rooms, stream)?;

    let stream = &mut attempt.begin(Stage::Rooms)?;
    let side = growth.min_size.midpoint(growth.max_size) as i32;
    let plot = &mut Plot::new(
        style.sizes.widths,
        extent.inside,
        rooms,
        (style.manners.len(), picker.no_uses()),
        side,
    );
    let spare_rooms = rooms - itinerary.rooms - calls.len();
    let brief = Brief { itinerary, wishes, extent, entrance: growth.entrance, spare_rooms };
    let path = &main_path::build(plot, style, brief, stream, &mut || attempt.go_on())?
        .map_err(|reached| lack(stuck_at(reached, itinerary, spec), reached))?;
    let count = rooms - calls.len();
    let branches = required_side_rooms(plot, style, (itinerary, path), count, stream)
        .map_err(|shortfall| lack(shortfall, plot.rooms.len()))?;

    let stream = &mut attempt.begin(Stage::Tree)?;
    start::keep_the_way_in_clear(plot, style, extent);
    let wings = Wings::new(plot, style, extent, (count, needs.planned_dead_ends), stream);
    let sealed = sealed(plot, itinerary, path);
    sow(wings, plot, style, (itinerary, path, wishes), &sealed, stream).grow(
        plot,
        stream,
        &mut || attempt.go_on(),
    )?;
    let shortage =
        if picker.library.is_empty() { Requirement::Space } else { Requirement::Templates };
    shortage
        .demand(count, plot.rooms.len())
        .map_err(|shortfall| lack(shortfall, plot.rooms.len()))?;
    let hosts =
        plot.rooms.ids().filter(|room| !calls.is_empty() && !sealed.contains(room)).collect();
    let aside = cast::aside(plot, style, &calls, hosts, stream)
        .map_err(|shortfall| lack(shortfall, plot.rooms.len()))?;
    picker.demand_uses(&plot.uses)?;

    let stream = &mut attempt.begin(Stage::Loops)?;
    let mut network = Network::new(plot, itinerary, path, &branches, requirements);
    network.seal_for_templates(&aside, picker.library);
    let lock_places = network.lock_places(&aside, requirements, needs.tagged_dead_ends, stream);
    let Network { by_hosts, by_hops, plan, sections } = network;
    let guard = Guard::new(&by_hops, &plan, sections, requirements);
    let loop_target = (growth.loops * rooms as f64).round() as usize;
    let count = loop_target.saturating_sub(by_hosts.edge_count() + 1 - rooms);
    let loops = loops::add(plot, style, (&by_hops, guard), count, needs.locks, stream);

    let along = path.rooms.iter().zip(wishes.iter()).map(|(&room, wish)| (room, wish.part));
    let cast = along.chain(aside.iter().map(|&(room, call)| (room, call.part)));
    let cast = cast.filter(|&(_, part)| part != Part::default()).collect();
    let decided = Decided { itinerary, path, loops, loop_target, lock_places, cast };
    Ok(to_layout::floor_layout(plot, decided, picker, extent, &mut attempt.begin(Stage::Routes)?))
}

fn style<'a>(picker: Picker<'a>, extent: &Extent, needs: &Needs) -> Style<'a> {
    let (growth, rooms) = (&picker.spec.growth, picker.spec.most_rooms().0 as usize);
    Style {
        manners: manners(growth),
        sizes: Sizes::new(growth, extent.scale(growth, rooms, needs.misses_of_space)),
        spread: if needs.misses_of_space == 0 { extent.spread(growth, rooms) } else { 1.0 },
        picker,
        rooms,
        wants_sockets: needs.more_sockets,
    }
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
        None if !spec.templates.is_empty() => {
            Requirement::Templates.missed(itinerary.hops + 1, position)
        }
        None => Requirement::Hops.missed(itinerary.hops, position),
    }
}

/// Adds the spokes of the hub and the branches, and returns the first room of each branch.
fn required_side_rooms(
    plot: &mut Plot,
    style: &Style<'_>,
    (itinerary, path): (&Itinerary, &MainPath),
    most_rooms: usize,
    stream: &mut Stream,
) -> Result<Vec<VertexId>, Shortfall> {
    let topology = &style.picker.spec.topology;
    let (count, depth) = (topology.min_branches as usize, topology.min_branch_depth as usize);
    if let Some(hub) = itinerary.hub {
        let (wanted, doors) = (topology.min_hub_degree as usize, itinerary.doors(hub));
        let spare = most_rooms - plot.rooms.len() - count * depth;
        let (spokes, before) = ((wanted - doors).next_multiple_of(2).min(spare), plot.rooms.len());
        required::spokes(plot, style, path.rooms[hub], spokes, stream);
        Requirement::Hub.demand(wanted, doors + plot.rooms.len() - before)?;
    }
    let hosts = &path.rooms[..itinerary.hops - usize::from(itinerary.has_boss)];
    let branches = required::branches(plot, style, hosts, (count, depth), stream);
    Requirement::Branches.demand(count, branches.len())?;
    Ok(branches)
}

/// The exit and the bosses, off which nothing is built.
fn sealed(plot: &Plot, itinerary: &Itinerary, path: &MainPath) -> Vec<VertexId> {
    let exit = path.rooms[itinerary.hops];
    let ways_out =
        plot.links.iter().filter(|link| itinerary.has_boss && link.to == plot::Node::Room(exit));
    ways_out.map(|link| plot.host_of(link.from)).chain([exit]).collect()
}

/// Adds the wings that the main path suggests, and lets all rooms grow but the `sealed` ones.
fn sow<'a>(
    mut wings: Wings<'a>,
    plot: &mut Plot,
    style: &Style<'_>,
    (itinerary, path, wishes): (&Itinerary, &MainPath, &[Wish]),
    sealed: &[VertexId],
    stream: &mut Stream,
) -> Wings<'a> {
    let halls = wishes.iter().zip(&path.rooms).filter(|(wish, _)| wish.stature == Stature::Hall);
    for (_, &hall) in halls.filter(|_| itinerary.hub.is_none()) {
        wings.line(plot, hall, stream);
    }
    mirror::add(plot, style, path, wishes, wings.rooms_left(plot) / 2, stream);

    let mut is_planned: Table<VertexId, bool> = Table::filled(plot.rooms.len(), false);
    let lanes = path.stretches.iter().flat_map(|stretch| match &stretch.built {
        Built::Circuit(lanes) => &lanes[..],
        Built::Step(..) => &[],
    });
    for &room in path.rooms.iter().chain(lanes.flat_map(|lane| &lane.rooms)) {
        is_planned[room] = true;
    }
    for twins in wings::twins(plot, |room| !sealed.contains(&room)) {
        let depth = u32::from(!is_planned[twins[0]]);
        wings.sow(plot, twins, depth, 0, stream);
    }
    wings
}
