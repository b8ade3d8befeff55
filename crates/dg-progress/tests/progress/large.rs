//! Worlds far too large for a search of states. The budget counts steps, so these need no clock.

use dg_core::Seed;
use dg_progress::graph::{EdgeId, Graph, VertexId};
use dg_progress::{ItemId, ItemKind, World, WorldError};

/// A row of halls, numbered from 0, each with a side room and then `vaults` dead ends. A second,
/// one-way edge leads back from each side room, and the last edge joins the first hall to the last.
fn halls(gates: u32, vaults: u32) -> Graph {
    let wing = |hall: u32| {
        let side = gates + 1 + hall * (vaults + 1);
        let vaults = (1..=vaults).map(move |vault| (hall, side + vault));
        [(hall, hall + 1), (hall, side), (side, hall)].into_iter().chain(vaults)
    };
    let edges = (0..gates).flat_map(wing).chain([(0, gates)]);
    Graph::from_pairs((gates * (vaults + 2) + 1) as usize, edges).unwrap()
}

fn locked(graph: &Graph, gates: u32, vaults: u32, small_keys: u32) -> World<'_> {
    let mut world = World::new(graph, VertexId(0), VertexId(gates));
    for hall in 0..gates {
        let (side, first) = (VertexId(gates + 1 + hall * (vaults + 1)), hall * (vaults + 3));
        let key = world.add_item(ItemKind::Key, side);
        world.lock(EdgeId(first), key).lock(EdgeId(gates * (vaults + 3)), key);
        world.one_way(EdgeId(first + 2), side);
        (0..vaults).for_each(|vault| _ = world.lock_small(EdgeId(first + 3 + vault)));
        (0..small_keys).for_each(|_| _ = world.add_item(ItemKind::SmallKey, side));
    }
    world
}

#[test]
fn two_thousand_gates_and_ten_thousand_vaults_need_no_search() {
    let graph = halls(2000, 5);
    let mut world = locked(&graph, 2000, 5, 5);
    assert!(world.set_budget(2_000_000).check().unwrap().is_sound());
    assert_eq!(world.walkthrough().unwrap().unwrap().steps.len(), 3 * 2000);
    let regions = world.regions().unwrap();
    assert!((0..=2000).all(|hall| regions.of(VertexId(hall)) == Some(hall)));
}

/// What stands on an edge of [`keep`].
#[derive(Clone, Copy)]
enum Lock {
    None,
    Gate { key: u32 },
    Small { key: u32 },
    Shortcut,
    Bolt,
    Secret,
}

/// A row of 3,000 halls, with a small-key door behind every third and gates behind the others. Each
/// has a wing of 20 rooms with vaults, a secret, and shortcuts and bolts into any earlier wing.
fn keep() -> Vec<(u32, u32, Lock)> {
    let stream = &mut Seed::from(0).stream("keep");
    let mut edges = Vec::new();
    for hall in (0..3000).map(|number| number * 25) {
        let mut room = |hall| hall + 1 + stream.below(20) as u32;
        edges.extend((hall..hall + 20).map(|room| (room, room + 1, Lock::None)));
        for vault in hall + 21..hall + 24 {
            edges.push((room(hall), vault, Lock::Small { key: room(hall) }));
        }
        edges.push((room(hall), hall + 24, Lock::Secret));
        let key = room(hall);
        let lock = if hall % 3 == 0 { Lock::Small { key } } else { Lock::Gate { key } };
        edges.push((hall, hall + 25, lock));
        for lock in [Lock::Shortcut, Lock::Bolt].repeat(if hall > 0 { 3 } else { 0 }) {
            let earlier = stream.below(hall as usize / 25) as u32 * 25;
            let [from, to] = [hall, earlier].map(|hall| hall + stream.below(21) as u32);
            edges.push((from, to, lock));
        }
    }
    edges
}

#[test]
fn a_thousand_small_key_doors_among_vaults_shortcuts_and_bolts_need_no_search() {
    let edges = keep();
    let graph = Graph::from_pairs(75_001, edges.iter().map(|&(from, to, _)| (from, to))).unwrap();
    let mut world = World::new(&graph, VertexId(0), VertexId(75_000));
    for (edge, &(from, _, lock)) in graph.edges().zip(&edges) {
        match lock {
            Lock::None => &mut world,
            Lock::Gate { key } => {
                let key = world.add_item(ItemKind::Key, VertexId(key));
                world.lock(edge, key)
            }
            Lock::Small { key } => {
                world.add_item(ItemKind::SmallKey, VertexId(key));
                world.lock_small(edge)
            }
            Lock::Shortcut => world.one_way(edge, VertexId(from)),
            Lock::Bolt => {
                let lever = world.add_item(ItemKind::Lever, VertexId(from));
                world.lock(edge, lever)
            }
            Lock::Secret => world.secret(edge),
        };
    }
    let verdict = world.set_budget(20_000_000).check().unwrap();
    assert!(verdict.is_sound() && verdict.soft_lock_without_secrets.is_none());
    assert_eq!(world.regions().unwrap().count(), 2001);
    let walk = world.set_budget(40_000_000).walkthrough().unwrap().unwrap();
    assert!(walk.steps.iter().all(|step| step.at.0 % 25 <= 20), "it enters no vault or secret");
}

#[test]
fn a_skippable_key_is_found_among_many() {
    let graph = halls(200, 0);
    let mut world = locked(&graph, 200, 0, 0);
    let spare = world.add_item(ItemKind::Switch, VertexId(0));
    assert_eq!(world.lock(EdgeId(450), spare).check().unwrap().skippable, [ItemId(200)]);
}

#[test]
fn too_few_keys_for_optional_doors_need_no_search_of_all_choices() {
    let graph = halls(20, 5);
    assert!(locked(&graph, 20, 5, 4).check().unwrap().is_sound());
}

#[test]
fn a_drop_back_through_gates_needs_no_search() {
    let graph = halls(30, 1);
    let mut world = locked(&graph, 30, 1, 1);
    world.one_way(EdgeId(30 * 4), VertexId(30));
    assert!(world.set_budget(10_000).check().unwrap().is_sound());
}

#[test]
fn a_search_that_is_too_large_is_an_error() {
    let graph = Graph::from_pairs(41, (1..=40).map(|room| (0, room))).unwrap();
    let mut world = World::new(&graph, VertexId(0), VertexId(0));
    for edge in graph.edges() {
        let toggle = world.add_toggle([VertexId(0)]);
        world.open_while_on(edge, toggle);
    }
    let budget = 1_000_000;
    assert_eq!(world.set_budget(budget).check(), Err(WorldError::BudgetExhausted { budget }));
}

/// A hall that is both start and goal, with 30 small keys in side rooms, 30 vaults, and a passage of
/// `length` edges whose last leads only onward. Room 31 is the first vault.
fn cellar(length: u32) -> Graph {
    let passage = (61..60 + length).map(|room| (room, room + 1));
    Graph::from_pairs(61 + length as usize, (1..=61).map(|room| (0, room)).chain(passage)).unwrap()
}

fn trapped(graph: &Graph) -> World<'_> {
    let mut world = World::new(graph, VertexId(0), VertexId(0));
    for room in 1..=30 {
        world.add_item(ItemKind::SmallKey, VertexId(room));
        world.lock_small(EdgeId(room + 29));
    }
    let last = graph.edge_count() as u32 - 1;
    world.one_way(EdgeId(last), VertexId(last));
    world
}

#[test]
fn empty_vaults_do_not_hide_a_distant_trap() {
    let graph = cellar(40);
    let verdict = trapped(&graph).set_budget(200_000).check().unwrap();
    assert_eq!(verdict.soft_lock.unwrap().steps.len(), 40);
    assert!(verdict.winnable && verdict.unreachable_vertices.is_empty());
}

#[test]
fn a_near_trap_is_found_without_listing_every_state() {
    let graph = cellar(2);
    let mut world = trapped(&graph);
    world.add_item(ItemKind::Key, VertexId(31));
    let verdict = world.check().unwrap();
    assert_eq!(verdict.soft_lock.unwrap().steps.len(), 2);
    assert!(verdict.unreachable_items.is_empty() && verdict.unreachable_vertices.is_empty());
}

#[test]
fn nothing_is_searched_beyond_a_hopeless_drop() {
    let graph =
        Graph::from_pairs(42, (0..42).filter(|&room| room != 1).map(|room| (1, room))).unwrap();
    let mut world = World::new(&graph, VertexId(0), VertexId(0));
    world.one_way(EdgeId(0), VertexId(0));
    for room in 2..42 {
        let key = world.add_item(ItemKind::Key, VertexId(room));
        let next = world.add_item(ItemKind::Key, VertexId(room));
        world.add_need(next, key);
    }
    assert_eq!(world.check().unwrap().soft_lock.unwrap().steps.len(), 1);
}
