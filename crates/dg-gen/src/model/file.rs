//! The `dg-dungeon` document.

mod check;

use std::borrow::Cow;

use dg_core::file::refuse_unknown;
use dg_core::{FieldError, Seed};
use dg_geom::{DVec2, Outline};
use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{
    Dungeon, Floor, Item, Link, Marker, Node, Parts, Pose, Prop, Role, RoomData, Stamp, StoredSpec,
};
use crate::Shape;

#[derive(Serialize, Deserialize)]
#[serde(rename = "Dungeon")]
struct Document<'a> {
    #[serde(deserialize_with = "our_format")]
    format: String,
    #[serde(deserialize_with = "known_version")]
    version: u32,
    #[serde(default)]
    generator: Cow<'a, str>,
    seed: Cow<'a, Seed>,
    spec: Cow<'a, StoredSpec>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    edited: bool,
    floors: Cow<'a, [Floor]>,
    nodes: Cow<'a, [Node]>,
    #[serde(default)]
    links: Cow<'a, [Link]>,
    #[serde(default)]
    items: Cow<'a, [Item]>,
}

fn our_format<'de, D: Deserializer<'de>>(input: D) -> Result<String, D::Error> {
    dg_core::file::format(input, Dungeon::FORMAT)
}

fn known_version<'de, D: Deserializer<'de>>(input: D) -> Result<u32, D::Error> {
    dg_core::file::version(input, Dungeon::VERSION)
}

impl Serialize for Dungeon {
    fn serialize<S: Serializer>(&self, output: S) -> Result<S::Ok, S::Error> {
        let document = Document {
            format: Dungeon::FORMAT.into(),
            version: Dungeon::VERSION,
            generator: Cow::Borrowed(&self.generator),
            seed: Cow::Borrowed(&self.seed),
            spec: Cow::Borrowed(&self.spec),
            edited: self.edited,
            floors: Cow::Borrowed(&self.floors),
            nodes: Cow::Borrowed(&self.nodes),
            links: Cow::Borrowed(&self.links),
            items: Cow::Borrowed(&self.items),
        };
        dg_core::file::write_part(&document, &self.game_fields, output)
    }
}

impl<'de> Deserialize<'de> for Dungeon {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Dungeon, D::Error> {
        let (document, game_fields): (Document<'_>, _) = dg_core::file::document(input)?;
        let parts = Parts {
            floors: document.floors.into_owned(),
            nodes: document.nodes.into_owned().into(),
            links: document.links.into_owned().into(),
            items: document.items.into_owned().into(),
        };
        let made = Dungeon::new(document.seed.into_owned(), document.spec.into_owned(), parts);
        let generator = document.generator.into_owned();
        let dungeon = Dungeon { generator, edited: document.edited, game_fields, ..made };
        no_unknown_fields(&dungeon).map_err(D::Error::custom)?;
        check::indices_and_numbers(&dungeon).map_err(D::Error::custom)?;
        Ok(dungeon)
    }
}

fn no_unknown_fields(dungeon: &Dungeon) -> Result<(), FieldError> {
    refuse_unknown("floors", dungeon.floors.iter().map(|floor| &floor.game_fields))?;
    refuse_unknown("nodes", dungeon.nodes.iter().map(|node| &node.game_fields))?;
    refuse_unknown("links", dungeon.links.iter().map(|link| &link.game_fields))?;
    refuse_unknown("items", dungeon.items.iter().map(|item| &item.game_fields))?;
    dungeon.rooms().try_for_each(|room| {
        refuse_unknown("props", room.props().iter().map(|prop| &prop.game_fields))
            .map_err(|error| error.within(&format!("nodes[{}]", room.id())))
    })
}

#[derive(Serialize, Deserialize, PartialEq)]
#[serde(rename_all = "snake_case")]
enum NodeKind {
    Room,
    Junction,
}

/// A node as one flat record. A tagged enum would spoil RON's syntax and its error positions.
#[derive(Serialize, Deserialize)]
#[serde(rename = "Node")]
struct NodeRecord<'a> {
    kind: NodeKind,
    #[serde(default)]
    floor: usize,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    name: Option<Cow<'a, str>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    shape: Option<Shape>,
    center: DVec2,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    radius: Option<f64>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    role: Option<Role>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    leaf: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    zone: Option<Cow<'a, str>>,
    #[serde(default, skip_serializing_if = "<[_]>::is_empty")]
    tags: Cow<'a, [String]>,
    #[serde(default, skip_serializing_if = "<[_]>::is_empty")]
    outline: Cow<'a, [DVec2]>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    holes: Vec<Cow<'a, [DVec2]>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    template: Option<Cow<'a, str>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pose: Option<Pose>,
    #[serde(default, skip_serializing_if = "<[_]>::is_empty")]
    markers: Cow<'a, [Marker]>,
    #[serde(default, skip_serializing_if = "<[_]>::is_empty")]
    props: Cow<'a, [Prop]>,
}

impl Serialize for Node {
    fn serialize<S: Serializer>(&self, output: S) -> Result<S::Ok, S::Error> {
        let room = self.room.as_ref();
        let stamp = room.and_then(|room| room.stamp.as_ref());
        let record = NodeRecord {
            kind: if room.is_some() { NodeKind::Room } else { NodeKind::Junction },
            floor: self.floor,
            name: self.name.as_deref().map(Cow::Borrowed),
            shape: room.map(|room| room.shape),
            center: self.center,
            radius: room.and_then(|room| match room.outline {
                Outline::Disc { radius, .. } => Some(radius),
                _ => None,
            }),
            role: room.map(|room| room.role),
            leaf: room.is_some_and(|room| room.leaf),
            zone: room.and_then(|room| room.zone.as_deref()).map(Cow::Borrowed),
            tags: room.map_or(&[][..], |room| &room.tags).into(),
            outline: room.map_or(&[][..], |room| room.outline.corners()).into(),
            holes: room
                .iter()
                .flat_map(|room| room.outline.holes())
                .map(|hole| hole.corners().into())
                .collect(),
            template: stamp.map(|stamp| Cow::Borrowed(stamp.template.as_str())),
            pose: stamp.map(|stamp| stamp.pose),
            markers: room.map_or(&[][..], RoomData::markers).into(),
            props: room.map_or(&[][..], |room| &room.props).into(),
        };
        dg_core::file::write_part(&record, &self.game_fields, output)
    }
}

impl<'de> Deserialize<'de> for Node {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Node, D::Error> {
        let (record, game_fields): (NodeRecord<'_>, _) = dg_core::file::read_part(input)?;
        let (floor, center) = (record.floor, record.center);
        let name = record.name.map(Cow::into_owned);
        if record.kind == NodeKind::Junction {
            let of_rooms = [
                ("shape", record.shape.is_some()),
                ("radius", record.radius.is_some()),
                ("role", record.role.is_some()),
                ("leaf", record.leaf),
                ("zone", record.zone.is_some()),
                ("tags", !record.tags.is_empty()),
                ("outline", !record.outline.is_empty()),
                ("holes", !record.holes.is_empty()),
                ("template", record.template.is_some()),
                ("pose", record.pose.is_some()),
                ("markers", !record.markers.is_empty()),
                ("props", !record.props.is_empty()),
            ];
            return match of_rooms.iter().find(|(_, is_given)| *is_given) {
                Some((field, _)) => {
                    Err(D::Error::custom(format_args!("a junction has no {field}")))
                }
                None => Ok(Node { floor, center, name, game_fields, room: None }),
            };
        }
        let shape = record.shape.ok_or_else(|| D::Error::missing_field("shape"))?;
        let has_parts = !record.markers.is_empty() || !record.holes.is_empty();
        let stamp = match (shape == Shape::Template, record.template, record.pose) {
            (true, Some(template), Some(pose)) => {
                let (template, markers) = (template.into_owned(), record.markers.into_owned());
                Some(Box::new(Stamp { template, pose, markers }))
            }
            (false, None, None) if !has_parts => None,
            _ => {
                let message = "a room of the shape template has a template and a pose, and no other \
                               has those, holes or markers";
                return Err(D::Error::custom(message));
            }
        };
        let outline = match (shape, record.radius, record.outline.is_empty()) {
            (Shape::Disc, Some(radius), true) => Outline::Disc { center, radius },
            (Shape::Disc, ..) => {
                return Err(D::Error::custom("a disc has a radius and no outline"));
            }
            (_, None, false) if record.holes.is_empty() => {
                Outline::Polygon(record.outline.into_owned())
            }
            (_, None, false) => Outline::Holed {
                corners: record.outline.into_owned(),
                holes: record
                    .holes
                    .into_iter()
                    .map(|hole| Outline::Polygon(hole.into_owned()))
                    .collect(),
            },
            _ => {
                return Err(D::Error::custom(format_args!(
                    "a {shape} has an outline and no radius"
                )));
            }
        };
        let role = record.role.ok_or_else(|| D::Error::missing_field("role"))?;
        let (tags, props) = (record.tags.into_owned(), record.props.into_owned());
        let zone = record.zone.map(Cow::into_owned);
        let room = RoomData { shape, outline, role, leaf: record.leaf, zone, stamp, tags, props };
        Ok(Node { floor, center, name, game_fields, room: Some(room) })
    }
}
