//! Walkthroughs and regions, of a hand-made floor and of generated dungeons.

use std::collections::BTreeSet;

use dg_gen::spec::{CampaignSpec, ProgressionSpec};
use dg_gen::{Dungeon, DungeonSpec, ItemKind, SolveError, generate, generate_campaign};
use serde_json::json;

use crate::sample;

fn with_key_in(room: usize) -> Dungeon {
    let key = json!({"kind": "key", "name": "key", "node": room});
    let small = json!({"kind": "small_key", "name": "small key", "node": 0});
    let edits = json!({"items": [key, small], "links.2.requires": [0], "links.7.small_key": true});
    sample::with(edits)
}

#[test]
fn the_walkthrough_fetches_the_key_and_passes_the_vault_by() {
    let walkthrough = with_key_in(5).walkthrough().unwrap();
    assert_eq!(walkthrough.gained_at_start().iter().map(|id| id.index()).collect::<Vec<_>>(), [1]);
    assert_eq!(
        walkthrough.to_string(),
        "link 0 to node 1, link 4 to node 5 (gains item 0), link 4 to node 1, link 1 to node 2, \
         link 2 to node 3, link 3 to node 4"
    );
    assert_eq!(with_key_in(3).walkthrough(), Err(SolveError::Unwinnable));
}

#[test]
fn a_vault_lies_in_its_neighbours_region() {
    let regions = |key| with_key_in(key).rooms().map(|room| room.region()).collect::<Vec<_>>();
    assert_eq!(regions(5), [0, 0, 0, 1, 1, 0, 0].map(Some));
    assert_eq!(regions(3)[2..5], [Some(0), None, None]);
}

fn generated(seed: u64) -> [Dungeon; 2] {
    let mut locks = ProgressionSpec::default();
    (locks.keys, locks.switches, locks.objectives, locks.vaults, locks.shortcuts) = (3, 2, 2, 2, 2);
    let (mut floor, mut campaign) = (DungeonSpec::default(), CampaignSpec::default());
    (floor.grid.cols, floor.grid.rows, floor.progression) = (10, 8, locks.clone());
    (campaign.lifts, campaign.progression) = (3, locks);
    [generate(&floor, seed).unwrap(), generate_campaign(&campaign, seed).unwrap()]
}

#[test]
fn the_walkthrough_of_a_generated_dungeon_wins() {
    for dungeon in (0..30).flat_map(generated) {
        let walkthrough = dungeon.walkthrough().unwrap();
        let mut held: BTreeSet<_> = walkthrough.gained_at_start().iter().copied().collect();
        let mut here = dungeon.floors()[0].start.into();
        for step in walkthrough.steps() {
            let link = dungeon.link(step.link).unwrap();
            let is_back = (link.to, link.from) == (here, step.to) && !link.one_way;
            assert!((link.from, link.to) == (here, step.to) || is_back);
            assert!(!link.small_key && link.requires.iter().all(|item| held.contains(item)));
            here = step.to;
            for &id in &step.gained {
                let item = dungeon.item(id).unwrap();
                assert!(here == item.node.into() && item.needs.iter().all(|it| held.contains(it)));
                assert!(held.insert(id));
            }
        }
        assert_eq!(here, dungeon.floors().last().unwrap().exit.into());
        assert!(
            dungeon.items().all(|(id, it)| matches!(it.kind, ItemKind::SmallKey | ItemKind::Lever)
                || held.contains(&id))
        );
    }
}

#[test]
fn regions_rise_along_the_main_path_and_change_only_at_gates() {
    for dungeon in (0..30).flat_map(generated) {
        let region = |node| dungeon.room(node).map(|room| room.region().unwrap());
        for (id, link) in dungeon.links() {
            let (Some(from), Some(to)) = (region(link.from), region(link.to)) else { continue };
            if link.one_way {
                assert!(to <= from);
            } else if let Some(lever) = dungeon.lever_end(id) {
                assert_eq!(region(lever.into()), Some(from.max(to)));
            } else {
                assert_eq!(from == to, link.requires.is_empty());
            }
        }
        let mut passed = vec![0];
        for floor in dungeon.floors() {
            let mut here = floor.start.into();
            passed.extend(region(here));
            for link in floor.main_path.iter().filter_map(|&id| dungeon.link(id)) {
                here = if link.from == here { link.to } else { link.from };
                passed.extend(region(here));
            }
        }
        passed.dedup();
        assert!(
            passed.len() > 1 && passed.iter().copied().eq(0..passed.len() as u32),
            "{passed:?}"
        );
    }
}
