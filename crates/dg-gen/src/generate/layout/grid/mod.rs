//! The grid layout: a room in each block of a jittered grid, and corridors between near rooms.
//!
//! No other stage knows of cells. A room is a `VertexId`, which is also its block's number, and a
//! corridor between two rooms is an `EdgeId`.
//!
//! Leaves come before the loops, which would cross their empty cells. The places for locks do too,
//! so that no loop leads round a lock. A corridor hosts one junction at most, which prevents knots.

mod blocks;
mod delaunay;
mod ends;
mod fit;
mod forest;
mod hub;
mod junctions;
mod leaves;
mod loops;
mod lottery;
mod network;
mod pairs;
mod refit;
mod required;
mod room;
mod room_maker;
mod rooms;
mod route_choices;
mod routing;
mod shapes;
mod to_layout;
mod tree;

use dg_graph::{Graph, VertexId};

use super::floor_layout::FloorLayout;
use super::needs::Needs;
use crate::error::Stop;
use crate::generate::attempt::{Attempt, Stage};
use crate::generate::topology::{Guard, LockPlaces, Plan, Requirements};
use crate::spec::RoomSizes;
use crate::{DungeonSpec, Requirement};
use blocks::Count;
use leaves::Leaves;
use loops::LoopChoices;
use network::Network;
use room_maker::RoomMaker;
use rooms::Rooms;
use route_choices::{RouteChoices, RouteRules};
use routing::Effort;

pub(super) fn lay_out(
    spec: &DungeonSpec,
    needs: &Needs,
    attempt: &mut Attempt<'_>,
) -> Result<FloorLayout, Stop> {
    let sizes = RoomSizes::new(spec);
    let count = Count::new(spec.rooms.count.is_some(), needs);
    let blocks = blocks::lay(&spec.grid, count, &sizes, &mut attempt.begin(Stage::Blocks)?);

    let stream = &mut attempt.begin(Stage::Rooms)?;
    let hub = hub::choose(&blocks, spec.topology.min_hub_degree, stream);
    let mut maker = RoomMaker::new(&blocks, sizes, &spec.rooms);
    let mut rooms = maker.fill(hub, stream)?;

    attempt.begin(Stage::Pairs)?;
    let pairs = pairs::find(&rooms, &spec.network);

    let stream = &mut attempt.begin(Stage::Routes)?;
    let rules = RouteRules { corridors: &spec.corridors, rooms: &spec.rooms };
    let mut routes = RouteChoices::new(rules, &pairs, &rooms, Effort::Usual);
    let pair_graph = refit::join_parts(&mut rooms, &mut routes, &pairs, &mut maker, stream);

    let entrance = needs.stairs.share.map(|share| rooms.nearest(share * rooms.bounds.size()));
    let requirements = needs.requirements(spec, rooms.len(), entrance);
    let (mut network, plan) =
        connect(&rooms, &mut routes, pair_graph, &requirements, hub, attempt)?;

    let stream = &mut attempt.begin(Stage::Leaves)?;
    let is_exact = spec.rooms.count.is_some();
    let leaves = Leaves { most: needs.leaves, is_exact, shapes: &spec.content.leaf_shapes, rules };
    leaves.attach(&plan, &mut maker, &mut rooms, &mut network, stream);
    Requirement::RoomCount.demand(spec.rooms.count.unwrap_or(0) as usize, rooms.len())?;

    let stream = &mut attempt.begin(Stage::Loops)?;
    let graph = network.graph(&rooms);
    let mut sections = plan.all_sections(&graph, |room| rooms[room].leaf);
    let (path, tags) = (&plan.main_path, needs.tagged_dead_ends);
    let places =
        LockPlaces::choose(&graph, path, &requirements, (tags, &|_| 0), &mut sections, stream);
    let guard = Guard::new(&graph, &plan, sections, &requirements);
    let choices = LoopChoices::new(&network, &graph, &guard, &routes, &rooms);
    let loops = choices.add(&mut network, guard, spec.network.loop_density, needs.locks, stream);

    Ok(to_layout::floor_layout(rooms, &network, &plan, loops, places))
}

/// Joins every room: first by what the requirements need, and then by a tree.
fn connect(
    rooms: &Rooms,
    routes: &mut RouteChoices<'_>,
    pair_graph: Graph,
    requirements: &Requirements<'_>,
    hub: Option<VertexId>,
    attempt: &mut Attempt<'_>,
) -> Result<(Network, Plan), Stop> {
    // A tree that grows freely winds more naturally than a planned path, if it is long enough.
    if requirements.are_met_by_a_tree() {
        let stream = &mut attempt.begin(Stage::Tree)?;
        let (network, tree, plan) =
            tree::grow_freely(rooms, routes, pair_graph, requirements, stream)?;
        let Requirements { least_hops, boss_hops, .. } = *requirements;
        let is_long =
            plan.hops() >= least_hops.max(boss_hops).max(requirements.lock_hops(rooms.len()));
        // Corridors can block the way to the finale, which a plan builds first.
        if is_long && plan.has_its_finale(&tree, |room| rooms[room].area) {
            return Ok((network, plan));
        }
    }
    let stream = &mut attempt.begin(Stage::Plan)?;
    let go_on = &mut || attempt.go_on();
    let (mut network, mut plan) = required::build(rooms, routes, requirements, hub, stream, go_on)?;
    plan.seal_bosses(&network.graph(rooms), requirements);
    tree::grow_from(&plan, &mut network, rooms, routes, &mut attempt.begin(Stage::Tree)?)?;
    Ok((network, plan))
}
