//! One attempt at a floor. Each stage is a function over plain data, with a random stream of its own.

use dg_core::{Seed, Stream};

use super::candidates::Candidates;
use super::fit::{Share, fit};
use super::guard::Guard;
use super::network::Network;
use super::routing::Effort;
use super::scaffold::Exactly;
use super::shapes::Quotas;
use super::site::Site;
use super::sizes::RoomSizes;
use super::{assemble, leaves, loops, pairs, roles, scaffold, shapes, skeleton, tree};
use crate::error::Shortfall;
use crate::model::StoredSpec;
use crate::{Dungeon, DungeonSpec, Requirement};

pub(super) struct Attempt<'a> {
    seed: Seed,
    number: u32,
    on_stage: &'a mut dyn FnMut(&'static str),
}

impl<'a> Attempt<'a> {
    pub(super) fn new(seed: &Seed, number: u32, on_stage: &'a mut dyn FnMut(&'static str)) -> Self {
        Attempt { seed: seed.derive("attempt", number.into()), number, on_stage }
    }

    /// Begins a stage, and gives it its stream.
    pub(super) fn begin(&mut self, stage: &'static str) -> Stream {
        (self.on_stage)(stage);
        self.seed.stream(stage)
    }
}

pub(super) fn floor(spec: &DungeonSpec, attempt: &mut Attempt<'_>) -> Result<Dungeon, Shortfall> {
    let (sizes, exactly) = (RoomSizes::new(spec), exact_counts(spec, attempt.number));
    let scaffold = scaffold::lay(&spec.grid, exactly, &sizes, &mut attempt.begin("scaffold"));

    let (mut stream, mut quotas) = (attempt.begin("rooms"), Quotas::new(&spec.rooms));
    let shapes = shapes::draw(&scaffold, &spec.rooms, &sizes, &mut quotas, &mut stream)?;
    let rooms = scaffold.blocks.iter().zip(shapes).map(|(&block, shape)| {
        let share = Share::of_cells(block.cells());
        fit(shape, scaffold.area(block), share, spec.rooms.rotate, &sizes, &mut stream)
    });
    let mut site = Site::new(rooms.collect(), scaffold.bounds, spec);

    attempt.begin("pairs");
    let pairs = pairs::find(&site, &spec.network);
    attempt.begin("candidates");
    let mut candidates = Candidates::default();
    candidates.add(&pairs, &site, spec, Effort::Usual);

    let (mut stream, mut network) = (attempt.begin("skeleton"), Network::new(&site));
    let skeleton = skeleton::build(&mut network, &candidates, &site, spec, &mut stream)?;
    let mut stream = attempt.begin("tree");
    let backbone = tree::grow(&mut network, skeleton, &mut candidates, &site, spec, &mut stream)?;

    let ground =
        leaves::Ground { scaffold: &scaffold, sizes: &sizes, quotas, exit: backbone.exit() };
    let count = exactly.map_or(spec.content.leaves as usize, |exactly| exactly.leaves);
    leaves::attach(count, ground, &mut site, &mut network, spec, &mut attempt.begin("leaves"));
    Requirement::RoomCount.demand(spec.rooms.count.unwrap_or(0) as usize, site.rooms.len())?;

    let (mut stream, graph) = (attempt.begin("loops"), network.graph(&site));
    let guard = Guard::new(&graph, &backbone, site.rooms.iter().map(|room| room.leaf).collect());
    let loops = loops::add(&mut network, &graph, guard, &candidates, &site, spec, &mut stream);

    let mut stream = attempt.begin("roles");
    let (floor, nodes, links) =
        assemble::assemble(site, &network, &backbone, loops, attempt.number);
    let stored = StoredSpec::Dungeon(Box::new(spec.clone()));
    let mut dungeon = Dungeon::new(attempt.seed.clone(), stored, vec![floor], nodes, links);
    let places = roles::Places::new(&dungeon, &backbone.main_path.vertices, &mut stream);
    roles::assign(&mut dungeon.nodes, &places, &spec.content, &mut stream);
    roles::tag(&mut dungeon.nodes, &places, &spec.content.tags, &mut attempt.begin("tags"))?;
    Ok(dungeon)
}

/// Shares `rooms.count` between blocks and leaves. Leaves can fail, so each attempt plans fewer.
fn exact_counts(spec: &DungeonSpec, attempt: u32) -> Option<Exactly> {
    let count = spec.rooms.count? as usize;
    let leaves = (spec.content.leaves as usize).min((count - 2) / 3).unbounded_shr(attempt);
    Some(Exactly { blocks: count - leaves, leaves })
}
