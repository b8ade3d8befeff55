//! A Tiled room as a sheet.

use dg_export::DVec2;
use dg_export::tiled_rooms::{LayerContent, TiledLayer, TiledObject, TiledRoom};

use super::files::TemplateFiles;
use super::meanings::{Meaning, Meanings};
use super::rows::{self, Drawing};
use super::sheet::{Area, Lattice, Sheet, Thing, properties};

/// For the shapes of a room that are walls or floor: their corners, times the squares of their boxes.
const MOST_STEPS: usize = 1 << 26;

/// The room, which is told what its layers and objects mean, and its rows.
pub(super) fn read(
    file: &str,
    files: &mut dyn TemplateFiles,
    meanings: &mut Meanings,
) -> Result<(TiledRoom, Drawing), String> {
    let mut room = TiledRoom::read(file, &mut |file| files.text(file))?;
    let lattice = Lattice { size: room.size, corner: DVec2::ZERO, square: room.tile.as_dvec2() };
    let mut sheet = Sheet { areas: Vec::new(), things: Vec::new() };
    let mut steps = 0;
    for layer in &mut room.layers {
        let (label, names) = names(layer);
        let meaning = meanings.of_area(&label, &names, false);
        (layer.is_floor, layer.is_wall) =
            (meaning == Some(Meaning::Floor), meaning == Some(Meaning::Wall));
        let squares = match &mut layer.content {
            LayerContent::Tiles(gids) => {
                (0..gids.len()).filter(|&square| gids[square] != 0).collect()
            }
            LayerContent::Objects(objects) if meaning.is_some() => {
                let (sockets, shapes): (Vec<_>, Vec<_>) = objects.iter_mut().partition(|it| {
                    meanings.of_thing(it.name(), it.class()).is_some_and(Meaning::is_socket)
                });
                for socket in sockets {
                    socket.is_socket = true;
                    sheet.things.push(thing(socket));
                }
                let mut is_covered = vec![false; lattice.cells()];
                for shape in shapes {
                    shape.is_socket = meaning.is_some_and(Meaning::is_socket);
                    covered(shape, lattice, &mut steps)?
                        .into_iter()
                        .for_each(|square| is_covered[square] = true);
                }
                (0..is_covered.len()).filter(|&square| is_covered[square]).collect()
            }
            LayerContent::Objects(objects) => {
                for object in objects {
                    let meaning = meanings.of_thing(object.name(), object.class());
                    object.is_socket = meaning.is_some_and(Meaning::is_socket);
                    sheet.things.push(thing(object));
                }
                continue;
            }
        };
        sheet.areas.push(Area { label, names, is_a_value: false, lattice, squares });
    }
    Ok((room, rows::draw(sheet, meanings)?))
}

/// Its path through the groups, and all by which it can be picked.
fn names(layer: &TiledLayer) -> (String, Vec<String>) {
    let path = layer.names.iter().rev().map(String::as_str).collect::<Vec<_>>().join("/");
    (path.clone(), [path].into_iter().chain(layer.names.iter().cloned()).collect())
}

fn thing(object: &TiledObject) -> Thing {
    let (low, high) = bounds(&object.corners());
    let (name, class) = (object.name().into(), object.class().into());
    Thing { name, class, low, high, properties: properties(object.properties()) }
}

fn bounds(corners: &[DVec2]) -> (DVec2, DVec2) {
    let end = |pick| corners.iter().copied().reduce(pick).unwrap_or_default();
    (end(DVec2::min as fn(_, _) -> _), end(DVec2::max))
}

/// The squares whose middles lie in a shape, or all in its box if it is too thin to have any.
fn covered(
    object: &TiledObject,
    lattice: Lattice,
    steps: &mut usize,
) -> Result<Vec<usize>, String> {
    let corners = object.corners();
    let (low, high) = bounds(&corners);
    let is_inside = |square: &usize| {
        let point = (lattice.place(*square).as_dvec2() + 0.5) * lattice.square;
        let crosses = |(a, b): &(&DVec2, &DVec2)| {
            (a.y > point.y) != (b.y > point.y)
                && point.x < a.x + (point.y - a.y) / (b.y - a.y) * (b.x - a.x)
        };
        corners.iter().zip(corners.iter().cycle().skip(1)).filter(crosses).count() % 2 == 1
    };
    let in_the_box = lattice.within(low, high);
    *steps = steps.saturating_add(in_the_box.len().saturating_mul(corners.len()));
    if *steps > MOST_STEPS {
        return Err("its shapes of walls and floor are too many: paint them as tiles".into());
    }
    let inside: Vec<usize> = in_the_box.iter().copied().filter(is_inside).collect();
    Ok(if inside.is_empty() { in_the_box } else { inside })
}
