//! The Rust side of `calls.py`: does one kind of work on `sprawl` for some seeds, and prints the
//! seconds that it took.

use std::error::Error;
use std::hint::black_box;
use std::time::Instant;

use dg_kit::dg_export::{Tile, TileFloor};
use dg_kit::{ExportOptions, Format, Map, Preset};

fn main() -> Result<(), Box<dyn Error>> {
    let args: Vec<String> = std::env::args().skip(1).collect();
    let [work, count] = &args[..] else {
        eprintln!("benches/calls.py runs this");
        return Ok(());
    };
    let spec = Preset::named("sprawl")?.spec();
    let maps = (0..100).map(|seed| spec.generate(seed)).collect::<Result<Vec<Map>, _>>()?;
    let options = ExportOptions::default();
    let start = Instant::now();
    for (map, seed) in maps.iter().zip(0..100).cycle().take(count.parse()?) {
        match work.as_str() {
            "generate" => drop(black_box(spec.generate(seed)?)),
            "validate" => drop(black_box(map.validate())),
            "stats" => drop(black_box(map.measure(&map.metrics()))),
            "solve" => drop(black_box(map.solve()?)),
            "tile_grid" => drop(black_box(tile_grid(map)?)),
            format => drop(black_box(map.export(Format::named(format)?, &options)?)),
        }
    }
    println!("{}", start.elapsed().as_secs_f64());
    Ok(())
}

/// The floor as tiles, with the room of each. It makes no wall masks, so it errs on the cheap side.
fn tile_grid(map: &Map) -> Result<(TileFloor, Vec<i32>), Box<dyn Error>> {
    let Map::Dungeon(dungeon) = map else { return Err("sprawl must be a dungeon".into()) };
    let floor = TileFloor::new(dungeon, 0, None)?;
    let (width, height) = (floor.grid().width(), floor.grid().height());
    let room = |x, y| floor.room_at(Tile::new(x, y)).map_or(-1, |room| room.index() as i32);
    let mut room_ids = Vec::with_capacity(width * height);
    for y in 0..height {
        room_ids.extend((0..width).map(|x| room(x, y)));
    }
    Ok((floor, room_ids))
}
