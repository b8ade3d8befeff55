//! One attempt at a floor. Each stage is a function over plain data, with a random stream of its own.

use dg_geom::DVec2;
use dg_graph::VertexId;

use super::attempts::Attempt;
use super::backbone::Backbone;
use super::candidates::Candidates;
use super::ground::Ground;
use super::guard::Guard;
use super::locks::{self, Quota, Unlocked};
use super::network::Network;
use super::routing::Effort;
use super::scaffold::Count;
use super::site::Site;
use super::sizes::RoomSizes;
use super::skeleton::Wishes;
use super::tree::Root;
use super::{assemble, hub, leaves, loops, pairs, props, refit, roles, scaffold, skeleton, tree};
use crate::error::{Shortfall, Stop};
use crate::spec::{Place, ProgressionSpec};
use crate::{Dungeon, DungeonSpec, Requirement};

/// What a floor is asked for beyond its own spec.
#[derive(Clone, Copy)]
pub(super) struct Order {
    pub(super) quota: Quota,
    /// Where the start should lie, as a share of the floor's width and height.
    pub(super) entrance: Option<DVec2>,
    /// Whether to plan the vaults' dead ends, instead of taking those that the tree has.
    pub(super) plans_vaults: bool,
}

impl Order {
    /// `attempt` is the one at the whole dungeon.
    pub(super) fn new(quota: Quota, entrance: Option<DVec2>, attempt: &Attempt<'_>) -> Order {
        Order { quota, entrance, plans_vaults: attempt.latest(Requirement::Vaults).is_some() }
    }
}

pub(super) fn floor(
    spec: &DungeonSpec,
    order: Order,
    attempt: &mut Attempt<'_>,
) -> Result<Unlocked, Stop> {
    let (sizes, count) = (RoomSizes::new(spec), block_count(spec, attempt.earlier));
    let scaffold = scaffold::lay(&spec.grid, count, &sizes, &mut attempt.begin("scaffold")?);

    let (mut stream, mut ground) = (attempt.begin("rooms")?, Ground::new(scaffold, sizes, spec));
    let hub = hub::choose(&ground.scaffold, spec, &mut stream);
    let mut site = ground.fill(hub, &mut stream)?;

    attempt.begin("pairs")?;
    let pairs = pairs::find(&site, &spec.network);
    let (mut stream, mut candidates) = (attempt.begin("candidates")?, Candidates::default());
    candidates.add(&pairs, &site, spec, Effort::Usual);
    refit::join_parts(&mut site, &mut candidates, &pairs, &mut ground, spec, &mut stream);

    let entrance = order.entrance.map(|share| site.room_nearest(share * site.bounds.size()));
    let tagged = spec.most_tagged(Place::DeadEnd);
    // Only for a tag that more dead ends would help, since a plan leaves fewer side rooms.
    let lacked_them = attempt.latest(Requirement::Tags).is_some_and(|tag| tag.wanted <= tagged);
    let plans_dead_ends = order.plans_vaults || lacked_them;
    let dead_ends = if plans_dead_ends { order.quota.vaults + tagged } else { 0 };
    let wishes = Wishes { hub, entrance, dead_ends };
    let (mut network, backbone) = connect(wishes, &mut candidates, &site, spec, attempt)?;

    let mut stream = attempt.begin("leaves")?;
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

    let (mut stream, graph) = (attempt.begin("loops")?, network.graph(&site));
    let mut zones = backbone.zones(&graph, |room| site.rooms[room].leaf);
    let is_sealed = |room: VertexId| zones[room.index()].is_sealed();
    let reserved =
        locks::reserve(&graph, &backbone.main_path, order.quota, tagged, is_sealed, &mut stream);
    reserved.divide(&mut zones);
    let guard = Guard::new(&graph, &backbone, zones, spec.topology.min_girth as usize);
    let actions = loops::Actions::new(
        &network,
        &graph,
        backbone.start(),
        &guard,
        &candidates,
        &site,
        &spec.corridors,
    );
    let loops = actions.add(
        &mut network,
        guard,
        spec.network.loop_density,
        order.quota.shortcuts,
        &mut stream,
    );

    let mut stream = attempt.begin("roles")?;
    let (mut dungeon, shortcuts) =
        assemble::assemble(site, &network, &backbone, loops, spec, attempt);
    let places = roles::Places::new(&dungeon, &backbone.main_path.vertices, &mut stream);
    roles::assign(&mut dungeon.nodes, &places, &reserved.vaults, &spec.content, &mut stream);
    roles::tag(&mut dungeon.nodes, &places, &spec.content.tags, &mut attempt.begin("tags")?)?;
    Ok(Unlocked::new(dungeon, reserved, &shortcuts))
}

/// The stages that see all floors at once.
pub(super) fn finish(
    unlocked: Unlocked,
    spec: &ProgressionSpec,
    attempt: &mut Attempt<'_>,
) -> Result<Dungeon, Stop> {
    let mut dungeon = unlocked.lock(spec, &mut attempt.begin("locks")?)?;
    props::scatter(&mut dungeon, &mut attempt.begin("props")?);

    attempt.begin("validation")?;
    let violations = crate::validate(&dungeon);
    // A game is better served by another attempt, but tests must not let that hide a fault.
    debug_assert!(violations.is_empty(), "{}", violations[0]);
    Requirement::Validity.demand(1, violations.is_empty().into())?;
    Ok(dungeon)
}

/// The skeleton and the tree.
fn connect(
    wishes: Wishes,
    candidates: &mut Candidates,
    site: &Site,
    spec: &DungeonSpec,
    attempt: &mut Attempt<'_>,
) -> Result<(Network, Backbone), Stop> {
    // A tree that grows freely winds more naturally than a planned path, if it is long enough.
    if !spec.topology.needs_skeleton() && wishes.dead_ends == 0 {
        let (mut stream, mut network) = (attempt.begin("tree")?, Network::new(site));
        let backbone = tree::grow(
            &mut network,
            Root::Room(wishes.entrance),
            candidates,
            site,
            spec,
            &mut stream,
        )?;
        if backbone.hops() >= spec.least_hops() {
            return Ok((network, backbone));
        }
    }
    let (mut stream, mut network) = (attempt.begin("skeleton")?, Network::new(site));
    let skeleton =
        skeleton::build(&mut network, wishes, candidates, site, spec, &mut stream, &mut || {
            attempt.go_on()
        })?;
    let backbone = tree::grow(
        &mut network,
        Root::Skeleton(skeleton),
        candidates,
        site,
        spec,
        &mut attempt.begin("tree")?,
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

/// Whether an attempt after those gets as many blocks as any will.
pub(super) fn has_all_rooms(spec: &DungeonSpec, earlier: &[Shortfall]) -> bool {
    match block_count(spec, earlier) {
        Count::AtLeast(blocks) => blocks >= spec.most_rooms().0 as usize,
        Count::Exactly { blocks, leaves } => leaves <= blocks / 100,
    }
}
