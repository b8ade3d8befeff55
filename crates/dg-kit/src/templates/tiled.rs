//! A Tiled room as a sheet.

use dg_export::DVec2;
use dg_export::tiled_rooms::{LayerContent, Purpose, TiledLayer, TiledObject, TiledRoom};

use super::files::TemplateFiles;
use super::marks::Marks;
use super::meanings::{Meaning, Meanings};
use super::refusal::Refusal;
use super::rows::{self, Drawing};
use super::sheet::{Area, Lattice, Sheet, Thing, properties};

/// For the shapes of a room that have a meaning: their corners, times the squares of their boxes.
const MOST_STEPS: usize = 1 << 26;

/// The room, which is told what its layers and objects mean, and its rows.
pub(super) fn read(
    file: &str,
    files: &mut dyn TemplateFiles,
    meanings: &mut Meanings,
) -> Result<(TiledRoom, Drawing), Refusal> {
    let mut room = TiledRoom::read(file, &mut |file| files.text(file))?;
    let lattice = Lattice { size: room.size, corner: DVec2::ZERO, square: room.tile.as_dvec2() };
    let (mut sheet, mut steps) = (Sheet::default(), 0);
    for layer in &mut room.layers {
        let (label, names) = names(layer);
        let of_layer = meanings.of_area(&label, &names);
        layer.purpose = purpose(of_layer);
        let objects = match &mut layer.content {
            LayerContent::Objects(objects) => objects,
            LayerContent::Tiles(gids) => {
                let squares = (0..gids.len()).filter(|&square| gids[square] != 0).collect();
                sheet.areas.push(Area { label, names, is_a_value: false, lattice, squares });
                continue;
            }
        };
        let is_terrain = |meaning: Option<Meaning>| meaning.is_some_and(|it| !it.is_socket());
        let mut squares = Vec::new();
        for object in objects {
            let meaning = meaning_of(object, of_layer, meanings);
            object.purpose = purpose(meaning);
            if is_terrain(meaning) && meaning == of_layer {
                object.squares = covered(object, lattice, &mut steps)?;
                squares.extend(&object.squares);
                continue;
            }
            let thing = thing(object, meaning);
            if meaning.is_some() {
                object.squares = lattice.within(thing.low, thing.high);
                count(4 * object.squares.len(), &mut steps)?;
            }
            sheet.things.push(thing);
        }
        if is_terrain(of_layer) {
            sheet.areas.push(Area { label, names, is_a_value: false, lattice, squares });
        } else {
            sheet.other_layers.push(label);
        }
    }
    let (drawing, marks) = rows::draw(&sheet, meanings)?;
    tell(&mut room, marks);
    Ok((room, drawing))
}

fn purpose(meaning: Option<Meaning>) -> Purpose {
    match meaning {
        None => Purpose::Art,
        Some(Meaning::Wall) => Purpose::Wall,
        Some(Meaning::Floor) => Purpose::Floor,
        Some(Meaning::Door | Meaning::Entrance) => Purpose::Socket,
    }
}

/// Its own, or else its layer's. On a layer that merely has the usual name for doors, an object of
/// another class, such as a switch, is no door.
fn meaning_of(
    object: &TiledObject,
    of_layer: Option<Meaning>,
    meanings: &mut Meanings,
) -> Option<Meaning> {
    let own = meanings.of_thing(object.name(), object.class());
    let holds =
        |&it: &Meaning| !it.is_socket() || meanings.is_given(it) || object.class().is_empty();
    own.or(of_layer.filter(holds))
}

/// Gives the room what its squares turned out to be. A door that is no socket is art.
fn tell(room: &mut TiledRoom, marks: Marks) {
    for (square, purpose) in room.squares.iter_mut().enumerate() {
        if marks.sockets[square].is_some() {
            *purpose = Purpose::Socket;
        } else if marks.is_wall[square] {
            *purpose = Purpose::Wall;
        } else if marks.is_floor[square] {
            *purpose = Purpose::Floor;
        }
    }
    for layer in &mut room.layers {
        let LayerContent::Objects(objects) = &mut layer.content else { continue };
        for door in objects.iter_mut().filter(|object| object.purpose == Purpose::Socket) {
            if door.squares.iter().all(|&square| marks.sockets[square].is_none()) {
                door.purpose = Purpose::Art;
            }
        }
    }
    room.is_painted_solid = marks.is_wall;
}

/// Its path through the groups, and all by which it can be picked.
fn names(layer: &TiledLayer) -> (String, Vec<String>) {
    let path = layer.names.iter().rev().map(String::as_str).collect::<Vec<_>>().join("/");
    (path.clone(), [path].into_iter().chain(layer.names.iter().cloned()).collect())
}

fn thing(object: &TiledObject, meaning: Option<Meaning>) -> Thing {
    let (low, high) = bounds(&object.corners());
    let (name, class) = (object.name().into(), object.class().into());
    Thing { name, class, meaning, low, high, properties: properties(object.properties()) }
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
    count(in_the_box.len().saturating_mul(corners.len()), steps)?;
    let inside: Vec<usize> = in_the_box.iter().copied().filter(is_inside).collect();
    Ok(if inside.is_empty() { in_the_box } else { inside })
}

fn count(more: usize, steps: &mut usize) -> Result<(), String> {
    *steps = steps.saturating_add(more);
    if *steps > MOST_STEPS {
        return Err("its shapes of walls, floor and doors are too many: paint them as tiles".into());
    }
    Ok(())
}
