//! A spec may ask for minutes of honest work, which a fuzzer would take for a hang.

use dg_kit::Spec;
use dg_kit::dg_gen::spec::Layout;

/// Caps the fields that only make a map larger or a search longer.
pub(crate) fn shrink(spec: &mut Spec) {
    let cap = |field: &mut u32, most: u32| *field = most.min(*field);
    let cap_size = |width: &mut u32, height: &mut u32| {
        cap(width, 130);
        cap(height, 70);
    };
    let floors = match spec {
        Spec::Dungeon(floor) => std::slice::from_mut(&mut **floor),
        Spec::Campaign(campaign) => campaign.floors.as_mut_slice(),
        _ => &mut [],
    };
    for floor in floors {
        cap(&mut floor.grid.cols, 10);
        cap(&mut floor.grid.rows, 8);
        cap(&mut floor.search.attempts, 3);
        cap(&mut floor.search.candidates, 2);
        if let Some(graph) = &mut floor.graph {
            for link in &mut graph.links {
                cap(&mut link.min_rooms, 4);
                link.max_rooms = link.max_rooms.map(|most| most.min(8));
            }
        }
        if floor.layout == Layout::Grown {
            floor.rooms.count = floor.rooms.count.map(|count| count.min(80));
        }
    }
    match spec {
        Spec::Walk(walk) => {
            cap_size(&mut walk.width, &mut walk.height);
            if let Some(steps) = &mut walk.steps {
                cap(steps, 10_000);
            }
        }
        Spec::Hybrid(hybrid) => {
            cap_size(&mut hybrid.width, &mut hybrid.height);
            cap(&mut hybrid.steps, 10_000);
        }
        Spec::Rooms(rooms) => cap_size(&mut rooms.width, &mut rooms.height),
        Spec::Bsp(bsp) => cap_size(&mut bsp.width, &mut bsp.height),
        Spec::Cave(cave) => cap_size(&mut cave.width, &mut cave.height),
        Spec::Maze(maze) => cap_size(&mut maze.cols, &mut maze.rows),
        Spec::Wfc(wfc) => {
            cap(&mut wfc.width, 20);
            cap(&mut wfc.height, 16);
            cap(&mut wfc.steps_a_cell, 3);
        }
        _ => {}
    }
}
