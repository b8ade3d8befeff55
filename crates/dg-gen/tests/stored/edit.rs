//! A program's changes to a dungeon, and what `validate` makes of them.

use dg_gen::spec::{CampaignSpec, ProgressionSpec};
use dg_gen::{
    Dungeon, EditError, ItemKind, LinkId, Metric, NodeId, Role, RoomId, Rule, Seed, Violation,
    generate_campaign, validate,
};
use serde_json::json;

use crate::sample;

/// The sample, with the ids of its nodes and links. The junction's place has the start's id.
fn sample() -> (Dungeon, [RoomId; 8], [LinkId; 8]) {
    let dungeon = sample::dungeon();
    let rooms = [0, 1, 2, 3, 4, 5, 0, 7].map(|position| sample::room(&dungeon, position).id());
    let links = std::array::from_fn(|position| sample::link(&dungeon, position));
    (dungeon, rooms, links)
}

fn reopened(dungeon: &Dungeon) -> Dungeon {
    serde_json::from_str(&serde_json::to_string(dungeon).unwrap()).unwrap()
}

/// The broken rules, which must be the same once the dungeon has been stored.
#[track_caller]
fn broken(dungeon: &Dungeon) -> Vec<Rule> {
    let found = validate(dungeon);
    assert_eq!(found, validate(&reopened(dungeon)));
    found.iter().map(Violation::rule).collect()
}

#[test]
fn roles_and_tags_are_the_programs_to_choose() {
    let (mut dungeon, rooms, _) = sample();
    assert!(!dungeon.is_edited());
    for room in [1, 2, 3, 5, 7] {
        dungeon.set_role(rooms[room], Role::Ambush).unwrap();
    }
    dungeon.remove_tag(rooms[5], "shop").unwrap();
    for tag in ["shrine", "shop", "shrine"] {
        dungeon.add_tag(rooms[0], tag).unwrap();
    }
    assert_eq!(broken(&dungeon), []);
    let stored = reopened(&dungeon);
    assert!(stored.is_edited() && stored.floor_specs() == sample::dungeon().floor_specs());
    assert_eq!(stored.room(rooms[0]).unwrap().tags(), ["shrine", "shop"]);
    assert_eq!(stored.room(rooms[3]).unwrap().role(), Role::Ambush);
    assert!(stored.room(rooms[5]).unwrap().tags().is_empty());
}

#[test]
fn a_new_key_and_lock_are_proved() {
    let (mut dungeon, rooms, links) = sample();
    let key = dungeon.add_item(ItemKind::Key, "bone key", rooms[5]).unwrap();
    assert_eq!(broken(&dungeon), [Rule::P3], "it opens nothing");
    dungeon.lock(links[2], key).unwrap();
    assert_eq!(broken(&dungeon), []);
    assert_eq!(dungeon.link(links[2]).unwrap().lock_at.unwrap().to_array(), [1104.0, 160.0]);

    dungeon.move_item(key, rooms[3]).unwrap();
    assert_eq!(broken(&dungeon), [Rule::P1, Rule::P4]);
    dungeon.move_lock(links[2], links[3]).unwrap();
    assert_eq!(broken(&dungeon), []);
    dungeon.move_lock(links[3], links[1]).unwrap();
    assert_eq!(broken(&dungeon), [Rule::P3], "a loop leads round it");
    dungeon.move_lock(links[1], links[7]).unwrap();
    assert_eq!(broken(&dungeon), [], "it guards a side room");

    dungeon.add_item(ItemKind::Objective, "bone key", rooms[7]).unwrap();
    assert_eq!(broken(&dungeon), [Rule::P5], "two items have one name");
}

#[test]
fn a_small_key_that_can_be_wasted_is_reported() {
    let (mut dungeon, rooms, links) = sample();
    dungeon.add_item(ItemKind::SmallKey, "small key", rooms[1]).unwrap();
    dungeon.lock_small(links[2]).unwrap();
    assert_eq!(broken(&dungeon), []);
    dungeon.lock_small(links[7]).unwrap();
    assert_eq!(broken(&dungeon), [Rule::P2]);
    dungeon.add_item(ItemKind::SmallKey, "small key", rooms[5]).unwrap();
    assert_eq!(broken(&dungeon), []);
}

#[test]
fn removing_an_item_opens_its_doors_and_keeps_the_others_tied() {
    let (mut dungeon, rooms, links) = sample();
    let [red, blue, gem] =
        [(ItemKind::Key, "red"), (ItemKind::Key, "blue"), (ItemKind::Objective, "gem")]
            .map(|(kind, name)| dungeon.add_item(kind, name, rooms[5]).unwrap());
    dungeon.lock(links[2], red).unwrap();
    dungeon.lock(links[3], blue).unwrap();
    dungeon.set_needs(gem, &[red, blue]).unwrap();
    dungeon.remove_item(red).unwrap();
    assert_eq!(broken(&dungeon), []);
    let (blue, _) = dungeon.items().find(|(_, item)| item.name == "blue").unwrap();
    assert!(!dungeon.link(links[2]).unwrap().is_locked());
    assert_eq!(dungeon.link(links[3]).unwrap().requires, [blue]);
    assert_eq!(dungeon.items().last().unwrap().1.needs, [blue]);
    assert_eq!(dungeon.remove_item(gem), Err(EditError::UnknownItem(gem)));
}

#[test]
fn the_main_path_follows_one_way_links_and_levers() {
    let (mut dungeon, rooms, links) = sample();
    let main_path = |dungeon: &Dungeon| -> Vec<usize> {
        dungeon.floors()[0].main_path.iter().map(|link| link.index()).collect()
    };
    dungeon.set_one_way(links[1], rooms[2]).unwrap();
    assert_eq!((main_path(&dungeon), broken(&dungeon)), (vec![0, 4, 5, 6, 2, 3], vec![]));
    dungeon.set_two_way(links[1]).unwrap();
    assert_eq!((main_path(&dungeon), broken(&dungeon)), (vec![0, 1, 2, 3], vec![]));

    let lever = dungeon.add_item(ItemKind::Lever, "lever", rooms[2]).unwrap();
    dungeon.lock(links[1], lever).unwrap();
    assert_eq!((main_path(&dungeon).len(), broken(&dungeon)), (6, vec![]));
    dungeon.remove_item(lever).unwrap();
    assert_eq!((main_path(&dungeon).len(), broken(&dungeon)), (4, vec![]));

    dungeon.set_one_way(links[7], dungeon.link(links[7]).unwrap().from).unwrap();
    assert_eq!(broken(&dungeon), [Rule::P2], "the leaf has no way out");
}

#[test]
fn items_get_free_places_until_the_room_is_full() {
    let rock = json!({"kind": "rock", "at": [110, 110], "radius": 24});
    let mut dungeon = sample::with(json!({"nodes.0.props": [rock], "content.props.rocks": 1}));
    let start = dungeon.floors()[0].start;
    let error = (0..500).find_map(|_| dungeon.add_item(ItemKind::SmallKey, "coin", start).err());
    assert_eq!(error, Some(EditError::NoFreePlace(start)));
    let places: Vec<_> = dungeon.items().map(|(_, item)| item.at.unwrap()).collect();
    assert!(places.len() > 20, "{}", places.len());
    for (position, at) in places.iter().enumerate() {
        assert!(places[..position].iter().all(|other| other.distance(*at) >= 16.0));
    }
    assert_eq!(broken(&dungeon), []);
}

fn campaign(seed: u64) -> Dungeon {
    let mut locks = ProgressionSpec::default();
    (locks.keys, locks.objectives, locks.vaults, locks.shortcuts) = (2, 1, 1, 1);
    let mut spec = CampaignSpec::default();
    (spec.lifts, spec.progression) = (1, locks);
    generate_campaign(&spec, seed).unwrap()
}

#[test]
fn a_refused_edit_changes_nothing() {
    let (mut dungeon, rooms, links) = sample();
    let mut other = campaign(0);
    let room = other.rooms().last().unwrap().id();
    let (link, item) = (other.links().last().unwrap().0, other.items().last().unwrap().0);
    let node = NodeId::from(rooms[4]);
    for (outcome, error) in [
        (dungeon.set_role(room, Role::Trap), EditError::UnknownRoom(room)),
        (dungeon.set_role(rooms[0], Role::Trap), EditError::FixedRole(Role::Start)),
        (dungeon.set_role(rooms[1], Role::Exit), EditError::FixedRole(Role::Exit)),
        (dungeon.add_tag(room, "shop"), EditError::UnknownRoom(room)),
        (dungeon.add_item(ItemKind::Key, "key", room).map(drop), EditError::UnknownRoom(room)),
        (dungeon.move_item(item, rooms[0]), EditError::UnknownItem(item)),
        (dungeon.set_needs(item, &[]), EditError::UnknownItem(item)),
        (dungeon.lock(links[0], item), EditError::UnknownItem(item)),
        (dungeon.lock_small(link), EditError::UnknownLink(link)),
        (dungeon.move_lock(links[0], link), EditError::UnknownLink(link)),
        (dungeon.move_lock(links[0], links[1]), EditError::NotLocked(links[0])),
        (dungeon.set_secret(link, true), EditError::UnknownLink(link)),
        (dungeon.set_one_way(links[0], node), EditError::NotAnEnd { link: links[0], node }),
    ] {
        assert_eq!(outcome, Err(error));
    }
    assert_eq!(dungeon, sample::dungeon());
    let (stairs, _) = other.links().find(|(_, link)| link.path.len() == 1).unwrap();
    assert_eq!(other.set_secret(stairs, true), Err(EditError::NoDoor(stairs)));
}

/// All that is worked out from a dungeon and then kept.
fn derived(dungeon: &Dungeon) -> impl PartialEq + std::fmt::Debug + use<> {
    let of_room =
        |room: dg_gen::Room<'_>| (room.depth(), room.region(), room.doors().collect::<Vec<_>>());
    let metrics =
        [Metric::Backtracking, Metric::Hops].map(|it| dungeon.metrics(0).unwrap().get(it));
    let ends: Vec<_> = dungeon.graph().edges().map(|edge| dungeon.graph().ends(edge)).collect();
    (dungeon.rooms().map(of_room).collect::<Vec<_>>(), metrics, ends)
}

#[test]
fn after_any_edits_it_answers_as_its_file_does_and_its_geometry_holds() {
    for seed in 0..25 {
        let (mut dungeon, stream) = (campaign(seed), &mut Seed::from(seed).stream("edits"));
        let rooms: Vec<_> = dungeon.rooms().map(|room| room.id()).collect();
        for turn in 0..8 {
            let room = rooms[stream.below(rooms.len())];
            let [link, other] =
                [0; 2].map(|_| sample::link(&dungeon, stream.below(dungeon.links().len())));
            let kind = ItemKind::ALL[stream.below(ItemKind::ALL.len())];
            dungeon.add_item(kind, &format!("thing {turn}"), room).unwrap();
            let (item, _) = dungeon.items().nth(stream.below(dungeon.items().len())).unwrap();
            derived(&dungeon);
            // Refusals are part of the mix.
            _ = match stream.below(9) {
                0 => dungeon.set_role(room, Role::Boss),
                1 => dungeon.move_item(item, room),
                2 => dungeon.remove_item(item),
                3 => dungeon.lock(link, item),
                4 => dungeon.lock_small(link).and(dungeon.move_lock(link, other)),
                5 => dungeon.unlock(link),
                6 => dungeon.set_secret(link, true),
                7 => dungeon.set_one_way(link, dungeon.link(link).unwrap().to),
                _ => dungeon.set_two_way(link),
            };
            let stored = reopened(&dungeon);
            assert_eq!(stored, dungeon);
            assert_eq!(derived(&stored), derived(&dungeon), "seed {seed}, turn {turn}");
        }
        let of_play = [Rule::P1, Rule::P2, Rule::P3, Rule::P4, Rule::V5];
        assert!(broken(&dungeon).iter().all(|rule| of_play.contains(rule)), "seed {seed}");
    }
}
