//! One attempt at a floor. Each stage is a function over plain data, with a random stream of its own.

use dg_core::{Seed, Stream};

use super::backbone::Backbone;
use super::candidates::Candidates;
use super::ground::Ground;
use super::guard::Guard;
use super::network::Network;
use super::routing::Effort;
use super::scaffold::Count;
use super::site::Site;
use super::sizes::RoomSizes;
use super::{assemble, hub, leaves, loops, pairs, refit, roles, scaffold, skeleton, tree};
use crate::error::Shortfall;
use crate::model::StoredSpec;
use crate::{Dungeon, DungeonSpec, Requirement};

pub(super) struct Attempt<'a> {
    seed: Seed,
    /// How the attempts before this one fell short.
    earlier: &'a [Shortfall],
    on_stage: &'a mut dyn FnMut(&'static str),
}

impl<'a> Attempt<'a> {
    pub(super) fn new(
        seed: &Seed,
        earlier: &'a [Shortfall],
        on_stage: &'a mut dyn FnMut(&'static str),
    ) -> Self {
        Attempt { seed: seed.derive("attempt", earlier.len() as u64), earlier, on_stage }
    }

    /// Begins a stage, and gives it its stream.
    pub(super) fn begin(&mut self, stage: &'static str) -> Stream {
        (self.on_stage)(stage);
        self.seed.stream(stage)
    }
}

pub(super) fn floor(spec: &DungeonSpec, attempt: &mut Attempt<'_>) -> Result<Dungeon, Shortfall> {
    let (sizes, count) = (RoomSizes::new(spec), block_count(spec, attempt.earlier));
    let scaffold = scaffold::lay(&spec.grid, count, &sizes, &mut attempt.begin("scaffold"));

    let (mut stream, mut ground) = (attempt.begin("rooms"), Ground::new(scaffold, sizes, spec));
    let hub = hub::choose(&ground.scaffold, spec, &mut stream);
    let mut site = ground.fill(hub, &mut stream)?;

    attempt.begin("pairs");
    let pairs = pairs::find(&site, &spec.network);
    let (mut stream, mut candidates) = (attempt.begin("candidates"), Candidates::default());
    candidates.add(&pairs, &site, spec, Effort::Usual);
    refit::join_parts(&mut site, &mut candidates, &pairs, &mut ground, spec, &mut stream);

    let (mut network, backbone) = connect(hub, &mut candidates, &site, spec, attempt)?;

    let mut stream = attempt.begin("leaves");
    let leaves = if let Count::Exactly { leaves, .. } = count {
        leaves
    } else {
        spec.content.leaves as usize
    };
    leaves::attach(
        leaves,
        backbone.exit(),
        &mut ground,
        &mut site,
        &mut network,
        spec,
        &mut stream,
    );
    Requirement::RoomCount.demand(spec.rooms.count.unwrap_or(0) as usize, site.rooms.len())?;

    let (mut stream, graph) = (attempt.begin("loops"), network.graph(&site));
    let zones = backbone.zones(&graph, |room| site.rooms[room].leaf);
    let guard = Guard::new(&graph, &backbone, zones, spec.topology.min_girth as usize);
    let loops = loops::add(&mut network, &graph, guard, &candidates, &site, spec, &mut stream);

    let mut stream = attempt.begin("roles");
    let (floor, nodes, links) =
        assemble::assemble(site, &network, &backbone, loops, attempt.earlier.len() as u32);
    let stored = StoredSpec::Dungeon(Box::new(spec.clone()));
    let mut dungeon = Dungeon::new(attempt.seed.clone(), stored, vec![floor], nodes, links);
    let places = roles::Places::new(&dungeon, &backbone.main_path.vertices, &mut stream);
    roles::assign(&mut dungeon.nodes, &places, &spec.content, &mut stream);
    roles::tag(&mut dungeon.nodes, &places, &spec.content.tags, &mut attempt.begin("tags"))?;
    Ok(dungeon)
}

/// The skeleton and the tree.
fn connect(
    hub: Option<usize>,
    candidates: &mut Candidates,
    site: &Site,
    spec: &DungeonSpec,
    attempt: &mut Attempt<'_>,
) -> Result<(Network, Backbone), Shortfall> {
    // A tree that grows freely winds more naturally than a planned path, if it is long enough.
    if !spec.topology.needs_skeleton() {
        let (mut stream, mut network) = (attempt.begin("tree"), Network::new(site));
        let backbone = tree::grow(&mut network, None, candidates, site, spec, &mut stream)?;
        if backbone.hops() >= spec.least_hops() {
            return Ok((network, backbone));
        }
    }
    let (mut stream, mut network) = (attempt.begin("skeleton"), Network::new(site));
    let skeleton = skeleton::build(&mut network, hub, candidates, site, spec, &mut stream)?;
    let backbone = tree::grow(
        &mut network,
        Some(skeleton),
        candidates,
        site,
        spec,
        &mut attempt.begin("tree"),
    )?;
    Ok((network, backbone))
}

/// Each attempt that ran short of rooms makes the next one drop, merge and spend on leaves less.
fn block_count(spec: &DungeonSpec, earlier: &[Shortfall]) -> Count {
    let setbacks = earlier.iter().filter(|earlier| earlier.requirement.wants_rooms()).count();
    let Some(count) = spec.rooms.count.map(|count| count as usize) else {
        let needed = spec.least_rooms();
        return Count::AtLeast(needed + (needed * setbacks).div_ceil(8));
    };
    let most = (spec.content.leaves as usize)
        .min((count - 2) / 3)
        .min(count.saturating_sub(spec.least_rooms()));
    let leaves = (0..setbacks).fold(most, |leaves, _| leaves * 3 / 4);
    Count::Exactly { blocks: count - leaves, leaves }
}
