//! The classic faults, each with its counterexample. The start is `s` and the goal `t`.

use dg_progress::graph::ascii::Drawing;
use dg_progress::graph::{EdgeId, VertexId};
use dg_progress::{ItemId, ItemKind, Move, ToggleId, Walk, World, WorldError};

struct Map(Drawing);

impl Map {
    fn new(text: &str) -> Map {
        Map(Drawing::parse(text).unwrap())
    }

    fn world(&self) -> World<'_> {
        World::new(&self.0.graph, self.at('s'), self.at('t'))
    }

    fn at(&self, name: char) -> VertexId {
        self.0.vertex(name).unwrap()
    }

    fn edge(&self, a: char, b: char) -> EdgeId {
        self.0.edge(a, b).unwrap()
    }

    /// The vertices arrived at, with `!` for a flip.
    fn spell(&self, walk: Option<Walk>) -> String {
        let letter = |step: &dg_progress::Step| match step.action {
            Move::Flip(_) => "!".to_owned(),
            _ => self.0.spell(&[step.at]),
        };
        walk.unwrap().steps.iter().map(letter).collect()
    }
}

#[test]
fn a_key_behind_its_own_lock() {
    let map = Map::new("s-a-k-t");
    let mut world = map.world();
    let key = world.add_item(ItemKind::Key, map.at('k'));
    let verdict = world.lock(map.edge('a', 'k'), key).check().unwrap();
    assert!(!verdict.winnable && !verdict.is_sound());
    assert_eq!(verdict.unreachable_items, [key]);
    assert_eq!(map.0.spell(&verdict.unreachable_vertices), "kt");
    assert_eq!(world.walkthrough(), Ok(None));
}

#[test]
fn one_small_key_for_two_doors() {
    let map = Map::new(
        "
        k-s-a-t
            |
            d",
    );
    let mut world = map.world();
    world.add_item(ItemKind::SmallKey, map.at('k'));
    let verdict =
        world.lock_small(map.edge('a', 't')).lock_small(map.edge('a', 'd')).check().unwrap();
    assert!(verdict.winnable && verdict.unreachable_vertices.is_empty());
    assert_eq!(map.spell(verdict.soft_lock), "ksad");
    assert_eq!(map.spell(world.walkthrough().unwrap()), "ksat");
}

#[test]
fn a_drop_into_a_locked_room_whose_key_lies_above() {
    let map = Map::new(
        "
        s-a-k
          |
          p-t",
    );
    let mut world = map.world();
    let key = world.add_item(ItemKind::Key, map.at('k'));
    world.one_way(map.edge('a', 'p'), map.at('a')).lock(map.edge('p', 't'), key);
    let verdict = world.check().unwrap();
    assert!(verdict.winnable);
    assert_eq!(map.spell(verdict.soft_lock), "ap");
    assert_eq!(map.spell(world.walkthrough().unwrap()), "akapt");
}

#[test]
fn a_gate_with_a_loop_round_it() {
    let map = Map::new(
        "
        k-s-a-b-t
            | |
            x-y",
    );
    let mut world = map.world();
    let key = world.add_item(ItemKind::Key, map.at('k'));
    let verdict = world.lock(map.edge('a', 'b'), key).check().unwrap();
    assert_eq!((verdict.soft_lock, verdict.skippable), (None, vec![key]));
    assert_eq!(map.0.spell(&world.way_round(key).unwrap().unwrap().vertices), "saxybt");

    assert!(world.lock(map.edge('x', 'y'), key).check().unwrap().is_sound());
    assert_eq!(world.way_round(key), Ok(None));
}

#[test]
fn a_toggle_that_can_shut_the_player_in() {
    // A lever alone can be flipped back. The trap is the drop from it into the cell `c`.
    let map = Map::new(
        "
        s-a-t
        | |
        l-c",
    );
    let mut world = map.world();
    let toggle = world.add_toggle([map.at('l')]);
    world.open_while_on(map.edge('a', 't'), toggle).open_while_off(map.edge('c', 'a'), toggle);
    assert!(world.check().unwrap().is_sound());

    let verdict = world.one_way(map.edge('l', 'c'), map.at('l')).check().unwrap();
    assert!(verdict.winnable);
    assert_eq!(map.spell(verdict.soft_lock), "l!c");
    assert_eq!(map.spell(world.walkthrough().unwrap()), "l!sat");
}

#[test]
fn objectives_are_fetched_in_the_order_of_their_needs() {
    let map = Map::new("x-a-s-y-t");
    let mut world = map.world();
    let [x, y] = ['x', 'y'].map(|at| world.add_item(ItemKind::Objective, map.at(at)));
    assert_eq!(map.spell(world.add_need(y, x).walkthrough().unwrap()), "axasyt");
    assert_eq!(world.add_need(x, y).check().unwrap().unreachable_items, [x, y]);
}

#[test]
fn regions_open_in_order_even_where_a_lift_spans_two_gates() {
    let map = Map::new(
        "
        t-s-k
        | |
        b-a-v",
    );
    let mut world = map.world();
    let [red, blue, _] = [ItemKind::Key, ItemKind::Key, ItemKind::SmallKey]
        .map(|kind| world.add_item(kind, map.at('k')));
    world.lock(map.edge('s', 'a'), red).lock(map.edge('a', 'b'), blue);
    world.lock(map.edge('s', 't'), red).lock(map.edge('s', 't'), blue);
    let regions = world.lock_small(map.edge('a', 'v')).regions().unwrap();
    let found: Vec<_> = "skavbt".chars().filter_map(|name| regions.of(map.at(name))).collect();
    assert_eq!((regions.count(), found), (3, vec![0, 0, 1, 1, 2, 2]));
    assert_eq!(regions.of(VertexId(99)), None);
}

#[test]
fn the_first_unknown_id_is_the_answer_to_every_question() {
    let map = Map::new("s-a-t");
    let (vertex, edge, item, toggle) = (VertexId(3), EdgeId(2), ItemId(0), ToggleId(0));
    let refuses = |mistake: &dyn Fn(&mut World<'_>), error: WorldError| {
        let mut world = map.world();
        mistake(&mut world);
        world.lock_small(EdgeId(99));
        assert_eq!((world.check(), world.walkthrough()), (Err(error), Err(error)));
        assert_eq!((world.regions(), world.way_round(item)), (Err(error), Err(error)));
    };
    refuses(&|world| _ = world.add_item(ItemKind::Key, vertex), WorldError::UnknownVertex(vertex));
    refuses(&|world| _ = world.add_toggle([vertex]), WorldError::UnknownVertex(vertex));
    refuses(&|world| _ = world.lock_small(edge), WorldError::UnknownEdge(edge));
    refuses(&|world| _ = world.lock(EdgeId(0), item), WorldError::UnknownItem(item));
    refuses(&|world| _ = world.add_need(item, item), WorldError::UnknownItem(item));
    refuses(&|world| _ = world.open_while_on(EdgeId(0), toggle), WorldError::UnknownToggle(toggle));
    let (edge, far) = (map.edge('s', 'a'), map.at('t'));
    refuses(&|world| _ = world.one_way(edge, far), WorldError::NotAnEnd { edge, vertex: far });
    assert_eq!(
        World::new(&map.0.graph, far, vertex).check(),
        Err(WorldError::UnknownVertex(vertex))
    );
}

#[test]
fn an_edge_cannot_be_one_way_from_both_ends() {
    let (graph, edge) = (dg_graph::Graph::from_pairs(2, [(0, 1)]).unwrap(), EdgeId(0));
    let mut world = World::new(&graph, VertexId(0), VertexId(1));
    assert!(world.one_way(edge, VertexId(0)).one_way(edge, VertexId(0)).check().is_ok());
    assert_eq!(world.one_way(edge, VertexId(1)).check(), Err(WorldError::OneWayTwice(edge)));
}
