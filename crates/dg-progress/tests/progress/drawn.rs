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
fn a_bolt_and_a_shortcut_may_lead_back_across_a_gate() {
    let map = Map::new(
        "
        k-s-a-b-t
          | | |
          y-x-c",
    );
    let mut world = map.world();
    let key = world.add_item(ItemKind::Key, map.at('k'));
    let lever = world.add_item(ItemKind::Lever, map.at('x'));
    world.lock(map.edge('s', 'a'), key).lock(map.edge('x', 'y'), lever);
    let mut with_shortcut = map.world();
    let key = with_shortcut.add_item(ItemKind::Key, map.at('k'));
    with_shortcut.lock(map.edge('s', 'a'), key).one_way(map.edge('x', 'y'), map.at('x'));
    for world in [world, with_shortcut] {
        assert!(world.check().unwrap().is_sound());
        assert_eq!(world.way_round(key), Ok(None));
        assert_eq!(map.spell(world.walkthrough().unwrap()), "ksabt");
        let regions = world.regions().unwrap();
        assert_eq!(['s', 'y', 'x', 't'].map(|at| regions.of(map.at(at))), [0, 0, 1, 1].map(Some));
    }
}

#[test]
fn a_lever_is_fetched_only_if_needed_and_its_bolt_is_used_once_open() {
    let map = Map::new(
        "
        t-s-a-b
          |   |
          k-d-c",
    );
    let mut world = map.world();
    let key = world.add_item(ItemKind::Key, map.at('k'));
    let lever = world.add_item(ItemKind::Lever, map.at('k'));
    world.lock(map.edge('s', 'k'), lever);
    assert_eq!(map.spell(world.walkthrough().unwrap()), "t");
    world.lock(map.edge('s', 't'), key);
    assert_eq!(map.spell(world.walkthrough().unwrap()), "abcdkst");

    let mut world = map.world();
    let lever = world.add_item(ItemKind::Lever, map.at('b'));
    world.lock(map.edge('s', 't'), lever);
    assert_eq!(map.spell(world.walkthrough().unwrap()), "abast");
}

#[test]
fn what_lies_before_a_chokepoint_is_fetched_before_passing_it() {
    let map = Map::new(
        "
        x-d-c-s-a-b-t
                |
                y",
    );
    let mut world = map.world();
    _ = ['x', 'y'].map(|at| world.add_item(ItemKind::Objective, map.at(at)));
    assert_eq!(map.spell(world.walkthrough().unwrap()), "cdxdcsayabt");
}

#[test]
fn a_vertex_that_is_put_off_is_no_way_to_an_errand() {
    let map = Map::new(
        "
        s-a-t
        | | |
        c x-b
        | |
        d-e",
    );
    let mut world = map.world();
    world.add_item(ItemKind::Objective, map.at('x'));
    assert_eq!(map.spell(world.walkthrough().unwrap()), "axat");
    world.put_off(map.at('a')).put_off(map.at('b'));
    assert_eq!(map.spell(world.walkthrough().unwrap()), "cdexat");
}

#[test]
fn just_enough_small_keys_are_fetched_on_the_way_and_no_vault_is_opened() {
    let map = Map::new(
        "
        x-d-c-s-a-b-t
              | | |
              k v w",
    );
    let mut world = map.world();
    _ = ['x', 'x', 'k', 'b'].map(|at| world.add_item(ItemKind::SmallKey, map.at(at)));
    for (a, b) in [('a', 'b'), ('b', 't'), ('a', 'v'), ('b', 'w')] {
        world.lock_small(map.edge(a, b));
    }
    assert!(world.check().unwrap().is_sound());
    assert_eq!(map.spell(world.walkthrough().unwrap()), "ksabt");
}

#[test]
fn a_secret_is_passed_only_if_it_is_needed() {
    let map = Map::new(
        "
        x-s-t
          | |
          a-b",
    );
    let mut world = map.world();
    world.secret(map.edge('s', 't')).secret(map.edge('s', 'x'));
    assert_eq!(world.check().unwrap().soft_lock_without_secrets, None);
    assert_eq!(map.spell(world.walkthrough().unwrap()), "abt");

    world.add_item(ItemKind::Objective, map.at('x'));
    let verdict = world.check().unwrap();
    assert!(verdict.is_sound());
    assert_eq!(map.spell(verdict.soft_lock_without_secrets), "");
    assert_eq!(map.spell(world.walkthrough().unwrap()), "xsabt");
}

#[test]
fn a_pit_whose_only_way_out_is_secret() {
    let map = Map::new(
        "
        s-a-t
        | |
        b-p",
    );
    let mut world = map.world();
    world.one_way(map.edge('a', 'p'), map.at('a')).secret(map.edge('p', 'b'));
    let verdict = world.check().unwrap();
    assert!(verdict.is_sound());
    assert_eq!(map.spell(verdict.soft_lock_without_secrets), "ap");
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
