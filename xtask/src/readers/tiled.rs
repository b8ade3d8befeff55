//! Tiled's own renderer must draw our maps as our grid says, pixel for pixel.

use std::fs::{self, File};
use std::io::BufReader;
use std::path::Path;
use std::process::{Command, ExitCode};

use serde_json::Value;

use crate::{Result, workspace};

const PIXELS: usize = 16;
/// The places of the generated tile set's tiles, as docs/exports/tiled.md lists them.
const FLOOR: usize = 0;
const WALL: usize = 1;
const ROCK: usize = 2;
const CORRIDOR: usize = 3;
const DOOR: usize = 4;
const LOCK: usize = 5;

pub(crate) fn check() -> Result {
    let folder = workspace::root().join("target/readers/tiled");
    if folder.exists() {
        fs::remove_dir_all(&folder)?;
    }
    for (preset, floors) in [("campaign", 3), ("cave", 1), ("rooms", 1), ("wfc", 1)] {
        let file = |floor: &str, extension| folder.join(format!("{preset}{floor}.{extension}"));
        let mark = if floors > 1 { "{floor}" } else { "" };
        let plain = if preset == "wfc" { "json" } else { "tiles" };
        for format in [plain, "tmx", "tmj"] {
            let words =
                ["dg", "generate", preset, "--seed", "<\"1\" & é>", "--format", format, "-o"];
            let args =
                words.map(Into::into).into_iter().chain([file(mark, format).into_os_string()]);
            if dg_cli::run(args) != ExitCode::SUCCESS {
                return Err(format!("cannot write {preset} as {format}").into());
            }
        }
        for floor in (0..floors).map(|floor| mark.replace("{floor}", &floor.to_string())) {
            let expected =
                expected_tiles(&serde_json::from_slice(&fs::read(file(&floor, plain))?)?)?;
            let tile_set = Image::read(&file(&floor, "tiles.png"))?;
            for map in ["tmx", "tmj"].map(|format| file(&floor, format)) {
                compare(&render(&map)?, &expected, &tile_set)
                    .map_err(|fault| format!("Tiled draws {} {fault}", map.display()))?;
            }
        }
    }
    eprintln!("Tiled draws every map as its grid says");
    Ok(())
}

/// Rows of places in the tile set, from a WFC map or from the `tiles` format.
fn expected_tiles(plain: &Value) -> Result<Vec<Vec<usize>>> {
    if let Some(cells) = plain.get("cells") {
        return Ok(serde_json::from_value(cells.clone())?);
    }
    let rows: Vec<String> = serde_json::from_value(plain["rows"].clone())?;
    let is_dungeon = plain.get("floor").is_some();
    let tile = |x: usize, y: usize, mark| match mark {
        '#' if plain["wall_masks"][y][x] == 255 => ROCK,
        '#' => WALL,
        _ if is_dungeon && plain["room_ids"][y][x] == -1 => CORRIDOR,
        _ => FLOOR,
    };
    let mut tiles: Vec<Vec<_>> = (rows.iter().enumerate())
        .map(|(y, row)| row.char_indices().map(|(x, mark)| tile(x, y, mark)).collect())
        .collect();
    for door in plain["doors"].as_array().ok_or("the grid has no list of doors")? {
        for [x, y] in serde_json::from_value::<Vec<[usize; 2]>>(door["tiles"].clone())? {
            tiles[y][x] = tiles[y][x].max(if door["locked"] == true { LOCK } else { DOOR });
        }
    }
    Ok(tiles)
}

/// It exits 0 even with a missing image or a bad tile id, so only its pixels tell.
fn render(map: &Path) -> Result<Image> {
    let picture = map.with_added_extension("png");
    let status = Command::new("tmxrasterizer")
        .args(["--no-smoothing", "--hide-layer", "objects"])
        .args([map, &picture])
        .env("QT_QPA_PLATFORM", "offscreen")
        .status()
        .map_err(|error| format!("cannot run tmxrasterizer, which comes with Tiled: {error}"))?;
    if !status.success() {
        return Err(format!("tmxrasterizer cannot read {}", map.display()).into());
    }
    Image::read(&picture)
}

fn compare(drawn: &Image, expected: &[Vec<usize>], tile_set: &Image) -> Result {
    if (drawn.width, drawn.height) != (expected[0].len() * PIXELS, expected.len() * PIXELS) {
        return Err(format!("in {}x{} pixels, unlike its grid", drawn.width, drawn.height).into());
    }
    let columns = tile_set.width / PIXELS;
    for (y, row) in expected.iter().enumerate() {
        for (x, &tile) in row.iter().enumerate() {
            if !drawn.tile(x, y).eq(tile_set.tile(tile % columns, tile / columns)) {
                return Err(format!("without tile {tile} at ({x}, {y})").into());
            }
        }
    }
    Ok(())
}

struct Image {
    width: usize,
    height: usize,
    rgba: Vec<u8>,
}

impl Image {
    fn read(file: &Path) -> Result<Image> {
        let mut decoder = png::Decoder::new(BufReader::new(File::open(file)?));
        decoder.set_transformations(png::Transformations::ALPHA);
        let mut reader = decoder.read_info()?;
        let mut rgba = vec![0; reader.output_buffer_size().ok_or("the image is too large")?];
        let frame = reader.next_frame(&mut rgba)?;
        Ok(Image { width: frame.width as usize, height: frame.height as usize, rgba })
    }

    /// Its rows of pixels.
    fn tile(&self, x: usize, y: usize) -> impl Iterator<Item = &[u8]> {
        let rows = self.rgba.chunks(4 * self.width).skip(y * PIXELS).take(PIXELS);
        rows.map(move |row| &row[4 * x * PIXELS..][..4 * PIXELS])
    }
}
