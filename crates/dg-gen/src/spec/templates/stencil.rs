use dg_geom::glam::IVec2;
use dg_geom::{DVec2, Outline};

use super::fields::{Template, TemplateMarker};
use super::rings;
use super::sockets::{self, Measures, Socket};
use super::squares::{Mistake, Square, Squares};

/// What a file can hold of one outline.
const MOST_CORNERS: usize = 1024;
const MOST_ROWS: usize = 256;

/// A template as it was understood, in the squares of its rows. [`DungeonSpec::stencils`] gives them.
///
/// [`DungeonSpec::stencils`]: crate::DungeonSpec::stencils
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Stencil {
    /// The template's.
    pub name: String,
    /// The columns and the rows.
    pub size: IVec2,
    /// Its walls, with its solid blocks as holes.
    pub outline: Outline,
    /// Where stairs would stand: on the floor, near the middle, and on no marker.
    pub center: DVec2,
    /// Side by side from the north on. Two never lead to corridors that would touch round a corner.
    pub sockets: Vec<Socket>,
    /// Those of its rows, and then those of its `markers`.
    pub markers: Vec<TemplateMarker>,
    /// Its floor lies in a box from `low` to just before `high`.
    pub(crate) low: IVec2,
    pub(crate) high: IVec2,
    /// The doors that it can have at once: a socket, and the first square along that.
    pub(crate) slots: Vec<(usize, i32)>,
    /// Those of them that are no entrance.
    pub(crate) plain_doors: usize,
    pub(crate) has_an_entrance: bool,
}

impl Stencil {
    /// The most doors that it can have at once. Only one of them can be in an entrance.
    pub fn most_doors(&self) -> usize {
        self.plain_doors + usize::from(self.has_an_entrance)
    }

    pub(super) fn new(template: &Template, passage: i32, wall: i32) -> Result<Stencil, Mistake> {
        let whole = |found: String, allowed: String| Mistake { at: None, found, allowed };
        if template.rows.len() > MOST_ROWS {
            return Err(whole(
                format!("{} rows", template.rows.len()),
                format!("at most {MOST_ROWS} rows"),
            ));
        }
        let squares = &Squares::new(&template.rows);
        squares.check_floor()?;
        let low = squares.floor().fold(IVec2::MAX, IVec2::min);
        let high = squares.floor().fold(IVec2::MIN, IVec2::max) + 1;
        let rings = rings::trace(squares);
        if let Some(ring) = rings.iter().find(|ring| ring.len() > MOST_CORNERS) {
            let allowed = format!("a room whose walls have at most {MOST_CORNERS} each");
            return Err(whole(format!("a wall of {} corners", ring.len()), allowed));
        }
        let sockets = sockets::find(squares, Measures { low, high, passage, wall })?;
        let slots = sockets::slots(&sockets, passage, wall);
        let markers = markers(template, squares)?;
        Ok(Stencil {
            name: template.name.clone(),
            size: squares.size,
            outline: outline(rings),
            center: center(squares, &markers, low + high),
            plain_doors: slots.iter().filter(|&&(socket, _)| !sockets[socket].is_entrance).count(),
            has_an_entrance: sockets.iter().any(|socket| socket.is_entrance),
            sockets,
            markers,
            low,
            high,
            slots,
        })
    }
}

fn outline(rings: Vec<Vec<IVec2>>) -> Outline {
    let mut rings = rings.into_iter().map(|ring| ring.into_iter().map(IVec2::as_dvec2).collect());
    let corners = rings.next().unwrap_or_default();
    let holes: Vec<Outline> = rings.map(Outline::Polygon).collect();
    if holes.is_empty() { Outline::Polygon(corners) } else { Outline::Holed { corners, holes } }
}

fn markers(template: &Template, squares: &Squares) -> Result<Vec<TemplateMarker>, Mistake> {
    let is_a_marker =
        |key: &str| key.parse().is_ok_and(|it| matches!(Square::of(it), Square::Marker(_)));
    if let Some(key) = template.legend.keys().find(|key| !is_a_marker(key)) {
        let allowed =
            "named there by single characters, other than `#`, `.`, `+`, `<` and the space".into();
        return Err(Mistake { at: None, found: format!("{key:?} in its legend"), allowed });
    }
    let in_the_rows = |at: IVec2| {
        let Square::Marker(character) = squares.get(at) else { return None };
        let key = character.to_string();
        Some(TemplateMarker::new(
            template.legend.get(&key).cloned().unwrap_or(key),
            at.x as u32,
            at.y as u32,
        ))
    };
    let square = |marker: &TemplateMarker| IVec2::new(marker.column as i32, marker.row as i32);
    if let Some(marker) = template.markers.iter().find(|it| squares.position(square(it)).is_none())
    {
        let found = format!("the marker {:?} beyond its rows", marker.name);
        return Err(Mistake::at(square(marker), found, "large enough for its markers"));
    }
    Ok(squares.places().filter_map(in_the_rows).chain(template.markers.iter().cloned()).collect())
}

/// The middle of the square that is nearest the room's, which is at half of `twice_the_middle`.
fn center(squares: &Squares, markers: &[TemplateMarker], twice_the_middle: IVec2) -> DVec2 {
    let mut is_marked = vec![false; squares.size.element_product() as usize];
    for marker in markers {
        is_marked[(marker.row * squares.size.x as u32 + marker.column) as usize] = true;
    }
    let cost = |&at: &IVec2| {
        let is_marked = squares.position(at).is_some_and(|position| is_marked[position]);
        (is_marked, (2 * at + 1).distance_squared(twice_the_middle))
    };
    squares.floor().min_by_key(cost).unwrap_or_default().as_dvec2() + 0.5
}
