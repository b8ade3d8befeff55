//! Turns a sheet into a template's rows and markers.

use dg_gen::spec::TemplateMarker;

use super::floor::Leak;
use super::marks::Marks;
use super::meanings::{Meaning, Meanings, listed};
use super::refusal::Refusal;
use super::sheet::{Area, Lattice, Sheet, Thing};

/// What a file gives a template.
pub(super) struct Drawing {
    pub(super) rows: Vec<String>,
    pub(super) markers: Vec<TemplateMarker>,
}

/// The refusal is a clause about the room.
pub(super) fn draw(sheet: &Sheet, meanings: &mut Meanings) -> Result<(Drawing, Marks), Refusal> {
    let areas: Vec<(&Area, Meaning)> = (sheet.areas.iter())
        .filter_map(|area| Some((area, meanings.of_area(&area.label, &area.names)?)))
        .collect();
    let unnamed = |what: &str| {
        let advice = "name the solid layers in `layers.walls`, and any of floor in `layers.floor`";
        Refusal::new(what.to_owned()).hint(advice).hint(layers_of(sheet))
    };
    let first = areas.iter().find(|(_, meaning)| !meaning.is_socket());
    let (first, _) = first.ok_or_else(|| unnamed("no layer has the name of walls or of floor"))?;
    if let Some((other, _)) = areas.iter().find(|(area, _)| area.lattice != first.lattice) {
        let why = format!("{:?} and {:?} lie on different grids", first.label, other.label);
        return Err(Refusal::new(why).hint("leave one out, by naming the others in `layers`"));
    }
    let mut marks = Marks::new(first.lattice);
    areas.iter().for_each(|&(area, meaning)| marks.paint(&area.squares, meaning));
    let doors = paint_things(&sheet.things, &mut marks)?;

    // LDtk's levels are joined through gaps in their edges.
    let of_an_int_grid =
        areas.iter().find(|(area, meaning)| area.is_a_value && !meaning.is_socket());
    let is_an_int_grid = of_an_int_grid.is_some();
    if !marks.is_floor.contains(&true) {
        if let Err(leak) = marks.enclose()
            && !(is_an_int_grid && marks.enclose_with_doors_in_gaps())
        {
            return Err(not_enclosed(&leak, sheet, of_an_int_grid.map_or(first, |it| it.0)));
        }
    } else {
        if !meanings.is_given(Meaning::Floor) {
            let has_walls = marks.is_wall.contains(&true) || meanings.is_given(Meaning::Wall);
            if !has_walls && !marks.is_floor.contains(&false) && sheet.areas.len() > areas.len() {
                return Err(unnamed("it is all floor, as no layer has the name of walls"));
            }
            check_floor_is_whole(&marks, &areas)?;
        }
        if is_an_int_grid {
            marks.close_floor_in_gaps();
        }
    }
    marks.clear_inner_doors();

    let is_inner = |square: &usize| marks.sockets[*square].is_none();
    let is_a_marker = |(thing, door): &(&Thing, &Vec<usize>)| {
        thing.meaning.is_none_or(|meaning| meaning.is_socket() && door.iter().all(is_inner))
    };
    let things = sheet.things.iter().zip(&doors).filter(is_a_marker);
    let mut markers: Vec<_> =
        things.filter_map(|(thing, _)| marker(thing, marks.lattice)).collect();
    for (area, meaning) in areas.iter().filter(|(_, meaning)| meaning.is_socket()) {
        let inner = area.squares.iter().filter(|it| is_inner(it));
        let places = inner.map(|&square| marks.lattice.place(square).as_uvec2());
        markers.extend(places.map(|at| TemplateMarker::new(door_name(*meaning), at.x, at.y)));
    }
    Ok((Drawing { rows: marks.rows(), markers }, marks))
}

/// Returns the squares of each that is a door: the walls under it, or where there are none, the gap
/// that was left for it.
fn paint_things(things: &[Thing], marks: &mut Marks) -> Result<Vec<Vec<usize>>, Refusal> {
    for thing in things {
        if let Some(meaning) = thing.meaning.filter(|meaning| !meaning.is_socket()) {
            marks.paint(&marks.lattice.within(thing.low, thing.high), meaning);
        }
    }
    let mut doors = vec![Vec::new(); things.len()];
    for (thing, squares) in things.iter().zip(&mut doors) {
        let Some(meaning) = thing.meaning.filter(|meaning| meaning.is_socket()) else { continue };
        *squares = marks.lattice.within(thing.low, thing.high);
        if squares.is_empty() {
            return Err(Refusal::new("a door lies outside it".to_owned())
                .hint("move the door onto a wall, or read no doors with `layers: (doors: [])`"));
        }
        if squares.iter().any(|&square| marks.is_wall[square]) {
            squares.retain(|&square| marks.is_wall[square]);
        }
        marks.paint(squares, meaning);
    }
    Ok(doors)
}

fn door_name(meaning: Meaning) -> &'static str {
    if meaning == Meaning::Entrance { "entrance" } else { "door" }
}

fn marker(thing: &Thing, lattice: Lattice) -> Option<TemplateMarker> {
    let own = [&thing.name, &thing.class].into_iter().find(|name| !name.is_empty());
    let name = own.map(String::as_str).or(thing.meaning.map(door_name))?;
    let at = lattice.under((thing.low + thing.high) / 2.0)?;
    let mut marker = TemplateMarker::new(name, at.x as u32, at.y as u32);
    marker.properties = thing.properties.clone();
    Some(marker)
}

/// A name such as `floor` may be that of a mere patch, with the rest of the floor left empty. That is
/// usual in an IntGrid. In a layer of tiles, a few empty squares are pits.
fn check_floor_is_whole(marks: &Marks, areas: &[(&Area, Meaning)]) -> Result<(), Refusal> {
    let floor =
        areas.iter().find(|(it, meaning)| *meaning == Meaning::Floor && !it.squares.is_empty());
    let Some((floor, _)) = floor else { return Ok(()) };
    let bare = marks.bare_squares();
    let walked = (0..marks.lattice.cells()).filter(|&it| marks.is_walked(it)).count();
    let beside_floor = bare.iter().find(|&&it| marks.neighbours(it).any(|it| marks.is_walked(it)));
    let Some(&square) = beside_floor.filter(|_| floor.is_a_value || bare.len() > walked) else {
        return Ok(());
    };
    let (label, place) = (&floor.label, in_words(square, marks.lattice));
    Err(Refusal::new(format!("{label:?} is only part of what the walls enclose, and not {place}"))
        .hint("if all that the walls enclose is floor, say `layers: (floor: [])`")
        .hint(format!("if the rest is solid, say `layers: (floor: [{label:?}])`")))
}

/// `walls` is the first area of them.
fn not_enclosed(leak: &Leak, sheet: &Sheet, walls: &Area) -> Refusal {
    let why = match leak.gap {
        Some(gap) => format!("its walls have a gap in {}", in_words(gap, walls.lattice)),
        None => "its walls enclose nothing".into(),
    };
    let layer = |area: &Area| area.label.split('/').next().map(str::to_owned);
    let rest = sheet.areas.iter().find(|it| it.is_the_rest() && layer(it) == layer(walls));
    let other_way = match rest {
        Some(rest) => format!(
            "or if all its empty squares are floor, say `layers: (floor: [{:?}])`",
            rest.label
        ),
        None => "or name its floor in `layers.floor`".into(),
    };
    Refusal::new(why)
        .hint("close each gap with wall or a door")
        .hint(other_way)
        .hint(layers_of(sheet))
}

fn layers_of(sheet: &Sheet) -> String {
    if sheet.areas.is_empty() && sheet.other_layers.is_empty() {
        return "it has no layer of tiles, shapes or IntGrid values: paint its walls on one".into();
    }
    let labels = sheet.areas.iter().map(|area| &area.label).chain(&sheet.other_layers);
    format!("its layers are {}", listed(labels))
}

/// Counted from 1, as in the messages about rows.
fn in_words(square: usize, lattice: Lattice) -> String {
    let at = lattice.place(square) + 1;
    format!("row {}, column {}", at.y, at.x)
}
