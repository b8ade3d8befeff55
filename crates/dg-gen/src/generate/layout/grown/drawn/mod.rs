//! Lays out a drawn graph.
//!
//! All that can fail on the graph is decided before the [`engine`] places a room.

mod closed;
mod course;
mod cuts;
mod joined;
mod requirements;
mod ring;
mod seed_graph;
mod side_rooms;
mod to_layout;
mod ways_back;
mod zones;

use super::engine::{self, Blueprint, NodeWish};
use super::extent::Extent;
use super::form::Sizes;
use super::manner::manners;
use crate::DungeonSpec;
use crate::error::Stop;
use crate::generate::attempt::{Attempt, Stage};
use crate::generate::layout::{FloorLayout, Needs};
use crate::generate::topology::ways_back::Kind;
use crate::generate::topology::{LockCounts, LockPlaces};
use crate::spec::RoomSize;
use crate::spec::drawing::Drawing;
use course::Course;
use seed_graph::SeedGraph;
use to_layout::Decided;

pub(crate) fn lay_out(
    spec: &DungeonSpec,
    drawing: &Drawing<'_>,
    needs: &Needs,
    attempt: &mut Attempt<'_>,
) -> Result<FloorLayout, Stop> {
    let stream = &mut attempt.begin(Stage::Graph)?;
    let mut floor = SeedGraph::new(drawing, spec.rooms.count, needs.longest_links, stream);
    let course = Course::new(&floor, spec.content.pacing, stream);
    side_rooms::add(&mut floor, &course, &spec.growth, stream)?;

    let manners = &manners(&spec.growth);
    let zones = zones::assign(&floor, &course, &spec.growth, manners)?;

    let stream = &mut attempt.begin(Stage::Plan)?;
    let (ring, mut is_kept) = requirements::check(&floor, &course, spec, stream)?;

    let stream = &mut attempt.begin(Stage::Loops)?;
    let (wanted, go_on) = (needs.locks, &mut || attempt.go_on());
    let ways_back = ways_back::choose(&mut floor, &mut is_kept, wanted, stream, go_on)?;
    let closed = closed::choose(&mut floor, &course, &is_kept, wanted, stream);
    let (regions, cuts) = cuts::choose(&floor, &course, &closed, wanted, stream);
    let bolts = ways_back.iter().filter(|(_, way)| way.kind == Kind::Bolt).count();
    let found = LockCounts {
        vaults: closed.vaults.len(),
        shortcuts: ways_back.len() - bolts,
        bolts,
        secrets: closed.hidden.len() + closed.loops.len(),
        ..LockCounts::of_cuts(&cuts)
    };
    // A floor of a campaign has no progression of its own, and leaves what it lacks to the others.
    found.demand(&spec.progression)?;
    closed.demand_a_side_room(&floor, &course, spec.progression.objectives)?;

    let stream = &mut attempt.begin(Stage::Rooms)?;
    let links: Vec<_> = floor.links.iter().map(|link| link.kind).collect();
    let extent = &Extent::new(&spec.growth, needs);
    let blueprint = Blueprint {
        graph: &floor.graph,
        nodes: &wishes(&floor, &course),
        zones: &zones.iter().map(|zone| zone.id).collect::<Vec<_>>(),
        links: &links,
        ends: [floor.start, floor.exit],
        manners,
        sizes: &Sizes::new(
            &spec.growth,
            extent.scale(&spec.growth, floor.rooms, needs.misses_of_space),
        ),
        extent,
    };
    let placed = engine::place(&blueprint, stream, &mut || attempt.go_on())?;

    let lock_places = LockPlaces { regions, cuts, vaults: closed.vaults, hidden: closed.hidden };
    let decided =
        Decided { course, zones, ring, ways_back, secret_loops: closed.loops, lock_places };
    Ok(to_layout::floor_layout(&floor, decided, placed))
}

fn wishes(floor: &SeedGraph<'_>, course: &Course) -> Vec<NodeWish> {
    let mut wishes: Vec<NodeWish> = (floor.nodes.iter())
        .map(|node| match node {
            Some(drawn) if drawn.junction => NodeWish::Junction,
            Some(drawn) => NodeWish::Room { shape: drawn.shape, size: drawn.size },
            None => NodeWish::Room { shape: None, size: None },
        })
        .collect();
    for boss in &course.bosses {
        if let NodeWish::Room { size, .. } = &mut wishes[boss.index()] {
            size.get_or_insert(RoomSize::Large);
        }
    }
    wishes
}
