//! G3, for one room: it is its template in its pose.

use dg_geom::{DVec2, Outline, TOLERANCE};
use dg_graph::{Tree, VertexId};

use super::{Fault, Report, Rule, Survey};
use crate::model::Stamp;
use crate::spec::Template;
use crate::{Marker, Pose};

/// A template's characters, and what can be counted of them.
pub(super) struct Rows {
    rows: Vec<Vec<char>>,
    size: DVec2,
    /// The squares of floor, and the sides by which they meet anything else.
    floor: usize,
    walls: usize,
    /// Each with the middle of its square, in the order in which a room has them.
    markers: Vec<Marker>,
    has_sockets: bool,
    pub(super) has_an_entrance: bool,
}

fn is_floor(character: char) -> bool {
    !matches!(character, '#' | ' ' | '+' | '<')
}

impl Rows {
    pub(super) fn new(template: &Template) -> Rows {
        let rows: Vec<Vec<char>> = template.rows.iter().map(|row| row.chars().collect()).collect();
        let size =
            DVec2::new(rows.iter().map(Vec::len).max().unwrap_or(0) as f64, rows.len() as f64);
        let (mut floor, mut joints, mut markers) = (0, 0, Vec::new());
        for (y, row) in rows.iter().enumerate() {
            for (x, &character) in row.iter().enumerate().filter(|(_, it)| is_floor(**it)) {
                let next = [row.get(x + 1), rows.get(y + 1).and_then(|below| below.get(x))];
                floor += 1;
                joints += next.into_iter().flatten().filter(|&&it| is_floor(it)).count();
                if character != '.' {
                    let key = character.to_string();
                    let name = template.legend.get(&key).cloned().unwrap_or(key);
                    markers.push(Marker {
                        name,
                        at: DVec2::new(x as f64, y as f64) + 0.5,
                        properties: Default::default(),
                    });
                }
            }
        }
        markers.extend(template.markers.iter().map(|marker| Marker {
            name: marker.name.clone(),
            at: DVec2::new(marker.column.into(), marker.row.into()) + 0.5,
            properties: marker.properties.clone(),
        }));
        let has = |mark: char| template.rows.iter().any(|row| row.contains(mark));
        let (has_an_entrance, walls) = (has('<'), 4 * floor - 2 * joints);
        Rows {
            rows,
            size,
            floor,
            walls,
            markers,
            has_sockets: has_an_entrance || has('+'),
            has_an_entrance,
        }
    }
}

/// Rows in their pose.
struct Laid<'a> {
    rows: &'a Rows,
    /// Where their upper left corner lies, and where a step to the right and one down lead.
    origin: DVec2,
    axes: [DVec2; 2],
    square: f64,
}

impl<'a> Laid<'a> {
    fn new(rows: &'a Rows, pose: Pose, square: f64) -> Laid<'a> {
        let [origin, right, down] =
            [DVec2::ZERO, DVec2::X, DVec2::Y].map(|it| pose.place(it, rows.size * square));
        Laid { rows, origin, axes: [right - origin, down - origin], square }
    }

    fn character(&self, point: DVec2) -> char {
        let [x, y] = self.axes.map(|axis| axis.dot(point - self.origin) / self.square);
        let row = self.rows.rows.get(y as usize).filter(|_| x >= 0.0 && y >= 0.0);
        row.and_then(|row| row.get(x as usize)).copied().unwrap_or('#')
    }

    /// Whether each side of a square along its walls parts floor from solid, and they are all that do.
    fn is(&self, outline: &Outline) -> bool {
        let mut left = self.rows.walls;
        let mut parts_the_two = |(a, b): (DVec2, DVec2)| {
            let count = ((b - a).abs().max_element() / self.square + 0.5) as usize;
            let step = (b - a) / count as f64;
            let is_a_wall = |number: usize| {
                let middle = a + step * (number as f64 + 0.5);
                let [one, other] =
                    [-0.5, 0.5].map(|hand| is_floor(self.character(middle + step.perp() * hand)));
                one != other
            };
            let fits = count <= left && (0..count).all(is_a_wall);
            left = left.saturating_sub(count);
            fits
        };
        let rings = [outline].into_iter().chain(outline.holes());
        rings.flat_map(Outline::walls).all(&mut parts_the_two)
            && left == 0
            && (outline.area() / (self.square * self.square) - self.rows.floor as f64).abs() < 0.5
    }

    fn has(&self, markers: &[Marker]) -> bool {
        let is_alike = |(found, wanted): (&Marker, &Marker)| {
            let at = self.origin
                + (self.axes[0] * wanted.at.x + self.axes[1] * wanted.at.y) * self.square;
            found.name == wanted.name
                && found.properties == wanted.properties
                && found.at.distance(at) <= TOLERANCE
        };
        markers.len() == self.rows.markers.len()
            && markers.iter().zip(&self.rows.markers).all(is_alike)
    }
}

/// `depths` are those of a first walk, and are given if any room has an entrance.
pub(super) fn check_room(
    survey: &Survey<'_>,
    vertex: VertexId,
    (template, rows): (&Template, &Rows),
    depths: Option<&Tree>,
    report: &mut Report,
) {
    let floor = &survey.floor;
    let Some((data, stamp)) =
        floor.room(vertex).and_then(|data| Some((data, data.stamp.as_deref()?)))
    else {
        return;
    };
    let Stamp { pose, markers, .. } = stamp;
    let (room, at, name) =
        (floor.room_id(vertex), floor.node(vertex).center, || template.name.clone());
    for (field, is_broken) in
        [("turn", pose.turns > 0 && !template.turn), ("mirror", pose.mirror && !template.mirror)]
    {
        if is_broken {
            report.add(at, Fault::PoseForbidden { room, template: name(), field });
        }
    }
    if !report.affords(Rule::G3, rows.walls / 64) {
        return;
    }
    let laid = Laid::new(rows, *pose, floor.spec.growth.square);
    if !laid.is(&data.outline) {
        return report.add(at, Fault::NotItsRows { room, template: name() });
    }
    if !laid.has(markers) {
        report.add(at, Fault::NotItsMarkers { room, template: name() });
    }
    if rows.has_sockets {
        doors(survey, vertex, (&laid, template), depths, report);
    }
}

fn doors(
    survey: &Survey<'_>,
    vertex: VertexId,
    (laid, template): (&Laid<'_>, &Template),
    depths: Option<&Tree>,
    report: &mut Report,
) {
    let floor = &survey.floor;
    let (room, passage) = (floor.room_id(vertex), floor.spec.growth.passage);
    let depth = |node: Option<VertexId>| depths?.distance(node?);
    let mut is_entered = room == floor.record.start;
    for door in survey.mouths(vertex) {
        let under = (0..passage).map(|number| {
            let aside = f64::from(number) - f64::from(passage - 1) / 2.0;
            laid.character(
                door.at + (door.outward * 0.5 + door.outward.perp() * aside) * laid.square,
            )
        });
        if !under.clone().all(|mark| matches!(mark, '+' | '<')) {
            report.add(
                door.at,
                Fault::DoorOffSockets { room, link: door.link, template: template.name.clone() },
            );
        } else if under.clone().any(|mark| mark == '<') {
            let ends = floor.edge(door.link).map(|edge| floor.ends(edge));
            let other = ends.and_then(|ends| ends.into_iter().find(|&end| end != vertex));
            is_entered |= depth(other) < depth(Some(vertex));
            if depth(other) > depth(Some(vertex)) {
                report.add(door.at, Fault::LeftByItsEntrance { room, link: door.link });
            }
        }
    }
    if laid.rows.has_an_entrance && !is_entered {
        report.add(floor.node(vertex).center, Fault::NotEnteredByItsEntrance { room });
    }
}
