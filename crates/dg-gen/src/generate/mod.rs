//! The pipeline. Each stage is a function over plain data, with a random stream of its own.

mod assemble;
mod backbone;
mod candidates;
mod ends;
mod fit;
mod guard;
mod junctions;
mod leaves;
mod loops;
mod lottery;
mod network;
mod pairs;
mod plan;
mod roles;
mod routing;
mod scaffold;
mod shapes;
mod site;
mod sizes;
mod skeleton;
mod tree;

pub(crate) use sizes::RoomSizes;

use crate::error::Shortfall;
use crate::model::StoredSpec;
use crate::{Dungeon, DungeonSpec, GenerateError, Requirement, Role, Seed};
use candidates::Candidates;
use fit::Share;
use guard::Guard;
use network::Network;
use routing::Effort;
use scaffold::Exactly;
use shapes::Quotas;
use site::Site;

/// Makes a dungeon that meets `spec` and has passed [`validate`](crate::validate()).
///
/// One release, spec and seed give the same dungeon on every platform. The cost grows in step with
/// the rooms, and is bounded by `search.attempts`.
///
/// # Errors
///
/// [`GenerateError::Field`] if the spec is wrong in itself, and [`GenerateError::Unmet`] if every
/// attempt falls short of it. A dungeon that is weaker than the spec is never returned.
pub fn generate(spec: &DungeonSpec, seed: impl Into<Seed>) -> Result<Dungeon, GenerateError> {
    spec.check()?;
    let seed = seed.into();
    let mut shortfalls = Vec::new();
    for attempt in 0..spec.search.attempts {
        match floor(spec, &seed, attempt).and_then(proved) {
            Ok(dungeon) => return Ok(dungeon),
            Err(shortfall) => shortfalls.push(shortfall),
        }
    }
    Err(Shortfall::commonest(&shortfalls).after(spec.search.attempts).into())
}

fn proved(dungeon: Dungeon) -> Result<Dungeon, Shortfall> {
    let violations = crate::validate(&dungeon);
    // A game is better served by another attempt, but tests must not let that hide a fault.
    debug_assert!(violations.is_empty(), "seed {}: {}", dungeon.seed, violations[0]);
    Requirement::Validity.demand(1, violations.is_empty().into()).map(|()| dungeon)
}

fn floor(spec: &DungeonSpec, seed: &Seed, attempt: u32) -> Result<Dungeon, Shortfall> {
    let streams = seed.derive("attempt", attempt.into());
    let stream = |name| streams.stream(name);
    let (sizes, exactly) = (RoomSizes::new(spec), exact_counts(spec, attempt));
    let mut quotas = Quotas::new(&spec.rooms);

    let scaffold = scaffold::lay(&spec.grid, exactly, &sizes, &mut stream("scaffold"));
    let shapes = shapes::draw(&scaffold, &spec.rooms, &sizes, &mut quotas, &mut stream("shapes"))?;
    let mut fitting = stream("fit");
    let rooms = scaffold.blocks.iter().zip(shapes).map(|(&block, shape)| {
        let share = Share::of_cells(block.cells());
        fit::fit(shape, scaffold.area(block), share, spec.rooms.rotate, &sizes, &mut fitting)
    });
    let cell = spec.grid.cell_width.max(spec.grid.cell_height);
    let mut site = Site::new(rooms.collect(), sizes.gauge, scaffold.bounds, cell);

    let mut candidates = Candidates::default();
    candidates.add(&pairs::find(&site, &spec.network), &site, spec, Effort::Usual);
    let mut network = Network::new(&site);
    let skeleton =
        skeleton::build(&mut network, &candidates, &site, spec, &mut stream("skeleton"))?;
    let backbone =
        tree::grow(&mut network, skeleton, &mut candidates, &site, spec, &mut stream("tree"))?;

    let ground = leaves::Ground {
        scaffold: &scaffold,
        sizes: &sizes,
        quotas,
        closed: backbone.exit().index(),
    };
    let leaves = exactly.map_or(spec.content.leaves as usize, |exactly| exactly.leaves);
    leaves::attach(leaves, ground, &mut site, &mut network, spec, &mut stream("leaves"));
    Requirement::RoomCount.demand(spec.rooms.count.unwrap_or(0) as usize, site.rooms.len())?;

    let graph = network.graph(&site);
    let guard = Guard::new(&graph, &backbone, site.rooms.iter().map(|room| room.leaf).collect());
    let loops =
        loops::add(&mut network, &graph, guard, &candidates, &site, spec, &mut stream("loops"));

    let (mut floor, nodes, links) = assemble::assemble(site, &network, &backbone, loops);
    floor.attempts = attempt + 1;
    let mut dungeon = Dungeon {
        generator: env!("CARGO_PKG_VERSION").to_owned(),
        seed: seed.clone(),
        spec: StoredSpec::Dungeon(Box::new(spec.clone())),
        floors: vec![floor],
        nodes,
        links,
        items: Vec::new(),
        derived: Default::default(),
    };
    let mut roles = stream("roles");
    let places = roles::Places::new(
        &dungeon.nodes,
        dungeon.graph(),
        &backbone.main_path.vertices,
        &mut roles,
    );
    for (room, role) in [(backbone.start(), Role::Start), (backbone.exit(), Role::Exit)] {
        dungeon.nodes[room.index()].room.iter_mut().for_each(|room| room.role = role);
    }
    roles::assign(&mut dungeon.nodes, &places, &spec.content, &mut roles);
    roles::tag(&mut dungeon.nodes, &places, &spec.content.tags, &mut stream("tags"))?;
    Ok(dungeon)
}

/// Shares `rooms.count` between blocks and leaves. Leaves can fail, so each attempt plans fewer.
fn exact_counts(spec: &DungeonSpec, attempt: u32) -> Option<Exactly> {
    let count = spec.rooms.count? as usize;
    let leaves = (spec.content.leaves as usize).min((count - 2) / 3).unbounded_shr(attempt);
    Some(Exactly { blocks: count - leaves, leaves })
}
