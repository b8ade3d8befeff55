//! Random worlds against brute force.

use dg_core::{Seed, Stream};
use dg_progress::graph::VertexId;
use dg_progress::{ItemId, ItemKind, Verdict, Walk, WorldError};

use crate::oracle::{Edge, Game, Item};

const WORLDS: u64 = 6000;

/// The chance of each feature on an edge.
#[derive(Clone, Copy)]
struct Mix {
    one_way: f64,
    small: f64,
    toggle: f64,
}

fn below(stream: &mut Stream, bound: u32) -> u32 {
    stream.below(bound as usize) as u32
}

fn game(seed: u64, mix: Mix) -> Game {
    let stream = &mut Seed::from(seed).stream("world");
    let (vertices, kept, toggles) = (1 + below(stream, 8), below(stream, 5), 1 + below(stream, 2));
    let small_keys = if mix.small > 0.0 { below(stream, 5) } else { 0 };
    let count = kept + small_keys;
    let some_items = |stream: &mut Stream, chance: f64| {
        (0..count).map(|bit| u32::from(stream.chance(chance / f64::from(count))) << bit).sum()
    };
    let item = |number| Item {
        kind: match below(stream, 5) {
            _ if number >= kept => ItemKind::SmallKey,
            0 => ItemKind::Objective,
            1 => ItemKind::Switch,
            2 => ItemKind::Lever,
            _ => ItemKind::Key,
        },
        at: below(stream, vertices).min(below(stream, vertices)),
        needs: some_items(stream, 0.2),
    };
    let items = (0..count).map(item).collect();
    // A tree, and then any edges at all.
    let edge_count = vertices + below(stream, 4);
    let edge = |number| Edge {
        from: below(stream, vertices.min(number)),
        to: if number < vertices { number } else { below(stream, vertices) },
        requires: some_items(stream, 0.35),
        one_way: stream.chance(if number < vertices { mix.one_way / 3.0 } else { mix.one_way }),
        small: stream.chance(mix.small),
        secret: stream.chance(0.1),
        setting: stream.chance(mix.toggle).then(|| (below(stream, toggles), stream.chance(0.5))),
    };
    let edges = (1..edge_count).map(edge).collect();
    let levers = |_| (0..=below(stream, 2)).map(|_| below(stream, vertices)).collect();
    Game {
        vertices,
        edges,
        items,
        toggles: (0..toggles).map(levers).collect(),
        finds_secrets: true,
    }
}

/// A row of halls with gates and small-key doors, side rooms, vaults, and shortcuts and bolts that
/// mostly lead back. Keys lie anywhere before their doors, or now and then behind them.
fn floor(seed: u64) -> Game {
    let stream = &mut Seed::from(seed).stream("floor");
    let (halls, sides, vaults) = (2 + below(stream, 4), below(stream, 3), below(stream, 4));
    let vertices = halls + sides + vaults + 1;
    let (mut edges, mut items) = (Vec::new(), Vec::new());
    let mut add_item = |kind, at| {
        items.push(Item { kind, at, needs: 0 });
        1 << (items.len() - 1)
    };
    for to in 1..vertices {
        let from = if to < halls { to - 1 } else { below(stream, halls + sides).min(to - 1) };
        let from = if to == vertices - 1 { halls - 1 } else { from };
        let mut edge = Edge { from, to, secret: stream.chance(0.03), ..Edge::default() };
        let place = if stream.chance(0.8) { below(stream, from + 1) } else { below(stream, to) };
        if (halls + sides..vertices - 1).contains(&to) || stream.chance(0.4) {
            edge.small = true;
            add_item(ItemKind::SmallKey, if stream.chance(0.3) { from } else { place });
        } else if stream.chance(0.4) {
            edge.requires = add_item(ItemKind::Key, place);
        }
        edges.push(edge);
    }
    for _ in 0..below(stream, 4) {
        let ends = [below(stream, halls + sides), below(stream, halls + sides)];
        let (from, to) = (ends[0].max(ends[1]), ends[0].min(ends[1]));
        let mut edge = Edge { from, to, ..Edge::default() };
        match below(stream, 5) {
            0 | 1 => edge.one_way = true,
            2 | 3 => edge.requires = add_item(ItemKind::Lever, from),
            _ => edge.secret = true,
        }
        edges.push(edge);
    }
    if stream.chance(0.3) {
        add_item(ItemKind::Objective, below(stream, halls + sides));
    }
    Game { vertices, edges, items, toggles: Vec::new(), finds_secrets: true }
}

/// Compares the answers about a player who finds no secret.
fn compare_without_secrets(game: &Game, verdict: &Verdict, walkthrough: Option<&Walk>) {
    let game = Game { finds_secrets: false, ..game.clone() };
    let states = game.states();
    let (stuck, trap) = (game.stuck(&states), verdict.soft_lock_without_secrets.as_ref());
    let fewest = stuck.iter().map(|state| states[state]).min();
    assert_eq!(trap.map(|walk| walk.steps.len()), fewest, "{game:?}");
    assert!(trap.is_none_or(|walk| stuck.contains(&game.replay(walk))), "{game:?}");
    if fewest != Some(0) {
        assert!(game.wins(game.replay(walkthrough.unwrap())), "{game:?}");
    }
}

/// Compares every answer, and tells whether the game is winnable and whether it has a soft-lock.
fn compare(game: &Game) -> (bool, bool) {
    let graph = game.graph();
    let (world, states) = (game.world(&graph), game.states());
    let (verdict, stuck) = (world.check().unwrap(), game.stuck(&states));

    assert_eq!(verdict.winnable, states.keys().any(|&state| game.wins(state)), "{game:?}");
    let walkthrough = world.walkthrough().unwrap();
    compare_without_secrets(game, &verdict, walkthrough.as_ref());
    let ending = walkthrough.map(|walk| game.wins(game.replay(&walk)));
    assert_eq!(ending, verdict.winnable.then_some(true), "{game:?}");

    let fewest = stuck.iter().map(|state| states[state]).min();
    assert_eq!(verdict.soft_lock.as_ref().map(|walk| walk.steps.len()), fewest, "{game:?}");
    assert!(verdict.soft_lock.iter().all(|walk| stuck.contains(&game.replay(walk))), "{game:?}");

    let items = (0..game.items.len() as u32).map(ItemId);
    let is_gate =
        |item: &ItemId| matches!(game.items[item.index()].kind, ItemKind::Key | ItemKind::Switch);
    let skippable = items.clone().filter(is_gate).filter(|&item| game.has_way_round(item));
    assert_eq!(verdict.skippable, skippable.collect::<Vec<_>>(), "{game:?}");
    let all = game.reached_without(ItemId(31));
    let pointless = verdict.skippable.iter().filter(|&&item| game.reached_without(item) == all);
    assert_eq!(verdict.pointless, pointless.copied().collect::<Vec<_>>(), "{game:?}");
    for item in items.clone() {
        assert_eq!(world.way_round(item).unwrap().is_some(), game.has_way_round(item), "{game:?}");
    }

    let is_lost = |vertex: &VertexId| states.keys().all(|state| state.at != vertex.0);
    let lost: Vec<_> = graph.vertices().filter(is_lost).collect();
    assert_eq!(verdict.unreachable_vertices, lost, "{game:?}");
    let missed = items.filter(|item| states.keys().all(|state| state.held >> item.0 & 1 == 0));
    assert_eq!(verdict.unreachable_items, missed.collect::<Vec<_>>(), "{game:?}");

    let regions = world.regions().unwrap();
    assert_eq!(regions.of(VertexId(0)), Some(0));
    assert!(graph.vertices().all(|at| regions.of(at).is_none() == is_lost(&at)), "{game:?}");
    (verdict.winnable, fewest.is_some())
}

/// Also makes sure that the worlds are varied enough to test something.
fn agrees(mix: Mix, can_trap: bool) {
    let outcomes: Vec<_> = (0..WORLDS).map(|seed| compare(&game(seed, mix))).collect();
    let count = |wanted| outcomes.iter().filter(|&&outcome| outcome == wanted).count();
    let (safe, unwinnable, traps) =
        (count((true, false)), count((false, true)), count((true, true)));
    assert!(safe > 500 && unwinnable > 500, "{safe} safe, {unwinnable} unwinnable");
    assert!(if can_trap { traps > 50 } else { traps == 0 }, "{traps} traps");
}

const KEYS_ONLY: Mix = Mix { one_way: 0.0, small: 0.0, toggle: 0.0 };
const EVERYTHING: Mix = Mix { one_way: 0.3, small: 0.2, toggle: 0.15 };

#[test]
fn keys_and_objectives() {
    agrees(KEYS_ONLY, false);
}

#[test]
fn small_keys() {
    agrees(Mix { small: 0.4, ..KEYS_ONLY }, true);
}

#[test]
fn one_way_edges() {
    agrees(Mix { one_way: 0.6, ..KEYS_ONLY }, true);
}

#[test]
fn small_keys_and_one_way_edges() {
    agrees(Mix { one_way: 0.4, small: 0.3, ..KEYS_ONLY }, true);
}

#[test]
fn toggles_and_everything_else() {
    agrees(EVERYTHING, true);
}

#[test]
fn empty_vaults_among_everything_else() {
    for seed in 0..WORLDS {
        let mut game = game(seed, Mix { small: 1e-9, ..EVERYTHING });
        let (stream, rooms) = (&mut Seed::from(seed).stream("vaults"), game.vertices);
        for to in rooms..rooms + 3 {
            let (from, one_way) = (below(stream, rooms), stream.chance(0.2));
            game.edges.push(Edge { from, to, one_way, small: true, ..Edge::default() });
        }
        game.vertices += 3;
        compare(&game);
    }
}

#[test]
fn floors_with_vaults_small_key_doors_shortcuts_and_bolts() {
    let outcomes: Vec<_> = (0..WORLDS).map(|seed| compare(&floor(seed))).collect();
    let count = |wanted| outcomes.iter().filter(|&&outcome| outcome == wanted).count();
    let (safe, traps) = (count((true, false)), count((true, true)));
    assert!(safe > 500 && traps > 200, "{safe} safe, {traps} traps");
}

#[test]
fn a_small_budget_gives_the_same_verdict_or_an_error() {
    let mut errors = 0;
    for seed in 0..1000 {
        let (game, budget) = (game(seed, EVERYTHING), seed * 3);
        let graph = game.graph();
        let mut world = game.world(&graph);
        let (whole, short) = (world.check(), world.set_budget(budget).check());
        assert!(short == whole || short == Err(WorldError::BudgetExhausted { budget }), "{game:?}");
        errors += usize::from(short.is_err());
    }
    assert!((100..900).contains(&errors), "{errors}");
}
