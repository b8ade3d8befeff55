//! Draws a layout from the text of its snapshot.
//!
//! A snapshot holds no spec, and an older release may have written it. So this reads only the few
//! fields that it draws, and does not go through `Map`.

use maud::{Markup, html};
use serde::Deserialize;
use serde::de::DeserializeOwned;

/// A kind of map that the sheet can draw.
pub(super) trait Drawn: DeserializeOwned {
    fn read(snapshot: &str) -> Option<Self> {
        serde_json::from_str(&snapshot[snapshot.find("\n{\n")?..]).ok()
    }

    /// How much it holds, and how much of that `other` lacks.
    fn summary(&self, other: Option<&Self>) -> String;

    /// At the scale of `other`, with what that lacks in colour.
    fn draw(&self, other: Option<&Self>) -> Markup;
}

type Point = [f64; 2];

#[derive(Deserialize)]
pub(super) struct Layout {
    floors: Vec<Floor>,
    nodes: Vec<Node>,
    links: Vec<Link>,
}

#[derive(Deserialize)]
struct Floor {
    bounds: [f64; 4],
}

#[derive(Deserialize, PartialEq)]
struct Node {
    #[serde(default)]
    floor: usize,
    center: Point,
    radius: Option<f64>,
    role: Option<String>,
    #[serde(default)]
    outline: Vec<Point>,
}

#[derive(Deserialize)]
struct Link {
    from: usize,
    #[serde(default)]
    path: Vec<Point>,
}

impl Layout {
    fn rooms(&self) -> impl Iterator<Item = &Node> {
        self.nodes.iter().filter(|node| node.role.is_some())
    }

    fn has(&self, link: &Link) -> bool {
        self.links.iter().any(|ours| ours.path == link.path)
    }
}

impl Drawn for Layout {
    fn summary(&self, other: Option<&Layout>) -> String {
        let (rooms, links) = (self.rooms().count(), self.links.len());
        let Some(other) = other else { return format!("{rooms} rooms, {links} corridors") };
        let own_rooms = self.rooms().filter(|room| !other.nodes.contains(room)).count();
        let own_links = self.links.iter().filter(|link| !other.has(link)).count();
        format!("{own_rooms} of {rooms} rooms and {own_links} of {links} corridors differ")
    }

    fn draw(&self, other: Option<&Layout>) -> Markup {
        let class = |is_kept: bool| if is_kept { "kept" } else { "changed" };
        html! {
            @for (index, floor) in self.floors.iter().enumerate() {
                @let ours = floor.bounds;
                @let theirs = other.and_then(|other| other.floors.get(index)).map_or(ours, |floor| floor.bounds);
                @let [left, top] = [0, 1].map(|n| ours[n].min(theirs[n]));
                @let [width, height] = [ours[2].max(theirs[2]) - left, ours[3].max(theirs[3]) - top];
                @let unit = width.max(height) / 100.0;
                @let is_here = |link: &&Link| self.nodes.get(link.from).is_some_and(|node| node.floor == index);
                svg viewBox=(format!("{left} {top} {width} {height}")) font-size=(3.5 * unit) {
                    @for link in self.links.iter().filter(is_here) {
                        polyline class=(class(other.is_some_and(|other| other.has(link))))
                            stroke-width=(0.8 * unit) points=(points(&link.path)) {}
                    }
                    @for room in self.rooms().filter(|room| room.floor == index) {
                        g class=(class(other.is_some_and(|other| other.nodes.contains(room)))) {
                            (draw_room(room))
                        }
                    }
                }
            }
        }
    }
}

fn draw_room(room: &Node) -> Markup {
    let ([x, y], role) = (room.center, room.role.as_deref().unwrap_or_default());
    html! {
        title { (role) }
        @match room.radius {
            Some(radius) => circle cx=(x) cy=(y) r=(radius) {},
            None => polygon points=(points(&room.outline)) {},
        }
        @if ["start", "exit", "boss"].contains(&role) { text x=(x) y=(y) { (role[..1].to_uppercase()) } }
    }
}

fn points(points: &[Point]) -> String {
    points.iter().map(|[x, y]| format!("{x:.0},{y:.0} ")).collect()
}
