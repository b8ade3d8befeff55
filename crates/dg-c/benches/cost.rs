//! `cost WORK COUNT` does in Rust what `cost.c` and the C# project `Cost` do through the library.
//! Each round is a seed of `sprawl`, or one call on the map of seed 0.

use std::hint::black_box;

use dg_kit::dg_export::TileFloor;
use dg_kit::{ExportOptions, Format, Map, Preset};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let [_, work, count] = &std::env::args().collect::<Vec<_>>()[..] else {
        println!("usage: cost generate|rooms|grid|validate|stats|solve|export COUNT");
        return Ok(());
    };
    let spec = Preset::named("sprawl")?.spec();
    let map = spec.generate(0)?;
    let Map::Dungeon(dungeon) = &map else { return Err("sprawl is a dungeon".into()) };
    for seed in 0..count.parse::<u64>()? {
        match work.as_str() {
            "generate" => drop(black_box(spec.generate(seed)?)),
            "rooms" => {
                let Map::Dungeon(dungeon) = spec.generate(seed)? else { continue };
                for room in dungeon.rooms() {
                    black_box((room.depth(), room.region(), room.doors().last()));
                }
            }
            "grid" => {
                let floor = TileFloor::new(dungeon, 0, None)?;
                for tile in floor.grid().floor() {
                    black_box((floor.room_at(tile), floor.wall_mask(tile)));
                }
            }
            "validate" => drop(black_box(map.validate())),
            "stats" => drop(black_box(map.measure(&map.metrics()))),
            "solve" => drop(black_box(map.solve()?)),
            "export" => drop(black_box(map.export(Format::Json, &ExportOptions::default())?)),
            other => return Err(format!("unknown work `{other}`").into()),
        }
    }
    Ok(())
}
