//! Checks a hand-made world, finds its soft-lock, and mends it.
//!
//! ```text
//!                          armoury (crypt key)
//!                             S
//! garden --- gatehouse --- hall --K-- crypt (crown) --- stairs
//! (small key)                 S
//!                          pantry          S takes a small key, K the crypt key
//! ```

use dg_progress::graph::{Graph, VertexId};
use dg_progress::{ItemKind, Walk, World};

const ROOMS: [&str; 7] = ["gatehouse", "garden", "hall", "armoury", "pantry", "crypt", "stairs"];
const ITEMS: [&str; 4] = ["small key", "crypt key", "crown", "second small key"];

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let [gatehouse, garden, hall, armoury, pantry, crypt, stairs] =
        std::array::from_fn(|room| VertexId(room as u32));
    let corridors = [
        (gatehouse, garden),
        (gatehouse, hall),
        (hall, armoury),
        (hall, pantry),
        (hall, crypt),
        (crypt, stairs),
    ];
    let graph = Graph::new(ROOMS.len(), corridors)?;
    let door_of = |room| graph.steps(room)[0].edge;

    let mut world = World::new(&graph, gatehouse, stairs);
    world.add_item(ItemKind::SmallKey, garden);
    let crypt_key = world.add_item(ItemKind::Key, armoury);
    world.add_item(ItemKind::Objective, crypt);
    world.lock_small(door_of(armoury)).lock_small(door_of(pantry)).lock(door_of(crypt), crypt_key);

    if let Some(trap) = world.check()?.soft_lock {
        println!("The player is stuck after:");
        print(&trap);
    }

    world.add_item(ItemKind::SmallKey, pantry);
    println!("With a second small key in the pantry, sound: {}", world.check()?.is_sound());
    print(&world.walkthrough()?.ok_or("the game cannot be won")?);
    Ok(())
}

fn print(walk: &Walk) {
    for step in &walk.steps {
        println!("  go to the {}", ROOMS[step.at.index()]);
        step.gained.iter().for_each(|item| println!("    take the {}", ITEMS[item.index()]));
    }
}
