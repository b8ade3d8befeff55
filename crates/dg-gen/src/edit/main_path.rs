//! Keeps each floor's main path a shortest first walk.

use crate::floor_graph::FloorGraph;
use crate::{Dungeon, LinkId};

/// To be called after a one-way link or a lever has changed.
pub(super) fn follow_directions(dungeon: &mut Dungeon) {
    dungeon.forget_directions();
    for index in 0..dungeon.floors.len() {
        if let Some(path) = FloorGraph::new(dungeon, index).and_then(|floor| better_path(&floor)) {
            dungeon.floors[index].main_path = path;
        }
    }
}

/// `None` if the stored one still holds, or if no way leads to the exit, which `validate` reports.
fn better_path(floor: &FloorGraph<'_>) -> Option<Vec<LinkId>> {
    let (start, exit) = floor.start_and_exit()?;
    let search = floor.first_walk(start);
    let fewest = search.distance(exit)? as usize;
    let holds = floor.main_path().is_some_and(|path| {
        let mut steps = floor.record.main_path.iter().zip(&path);
        path[1..].iter().filter(|&&vertex| floor.is_room(vertex)).count() == fewest
            && steps.all(|(&link, &from)| floor.dungeon.leads_from(link, floor.node_id(from)))
    });
    let path = search.path_to(exit).filter(|_| !holds)?;
    Some(path.edges.iter().map(|&edge| floor.link_id(edge)).collect())
}
