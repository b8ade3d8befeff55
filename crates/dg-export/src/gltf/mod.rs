//! A map as a 3D scene.

mod file;
mod fixture;
mod mesh;
mod metres;

use dg_geom::DVec2;
use file::File;
use fixture::{DOOR_THICKNESS, Fixture, STONE};
use gltf_json::scene::UnitQuaternion;
use gltf_json::{Index, Material, Node};
use mesh::{Mesh, raised};
use metres::{CORRIDOR, STOREY, WALL_HEIGHT};
use serde::Serialize;
use serde_json::json;

use crate::ExportError;
use crate::geometry::{Contents, Door, Floor, Geometry, Prop, too_large};

impl Geometry {
    /// A binary glTF file (`.glb`): meshes for floors, walls, doors and props, and a node for each
    /// room and thing, with its properties as `extras`. A corridor is 2 m wide, and each floor lies 4 m
    /// below the last.
    pub fn to_glb(&self) -> Result<Vec<u8>, ExportError> {
        let mut file = File::default();
        let mut builder = Builder {
            scale: CORRIDOR / self.corridor_width,
            ground: file.add_material("floor", [0.55, 0.5, 0.42]),
            stone: file.add_material("wall", STONE),
            fixtures: [None; Fixture::COUNT],
            file,
        };
        let floors = self.floors.iter().map(|floor| builder.floor(floor)).collect();
        let top = described("map".into(), &json!({"units_per_metre": 1.0 / builder.scale}));
        let top = builder.file.add_node(Node { children: Some(floors), ..top });
        builder.file.finish(top).ok_or(too_large("4 GiB of triangles"))
    }
}

struct Builder {
    file: File,
    /// Metres for each unit of the map.
    scale: f64,
    ground: Index<Material>,
    stone: Index<Material>,
    /// The mesh of each, once one stands in the scene.
    fixtures: [Option<Index<gltf_json::Mesh>>; Fixture::COUNT],
}

impl Builder {
    fn floor(&mut self, floor: &Floor) -> Index<Node> {
        let (mut ground, mut walls, number) = (Mesh::default(), Mesh::default(), floor.floor);
        let in_pockets = floor.pockets.iter().flat_map(|pocket| &pocket.triangles);
        for triangle in floor.triangles.iter().chain(in_pockets) {
            ground.add_level(&triangle.map(|at| at * self.scale), 0.0);
        }
        for wall in &floor.walls {
            walls.add_wall(wall.map(|at| at * self.scale), WALL_HEIGHT);
        }
        let mut nodes = Vec::new();
        for (name, mesh, material) in
            [("ground", ground, self.ground), ("walls", walls, self.stone)]
        {
            let name = format!("{name}_{number}");
            let mesh = Some(self.file.add_mesh(&name, &mesh, material));
            nodes.push(Node { name: Some(name), mesh, ..Node::default() });
        }
        for (position, door) in floor.contents.doors.iter().enumerate() {
            nodes.push(self.door(format!("door_{number}_{position}"), door));
        }
        for (position, prop) in floor.contents.props.iter().enumerate() {
            nodes.push(self.prop(format!("prop_{number}_{position}"), prop));
        }
        nodes.extend(self.markers(number, &floor.contents));
        let children = Some(nodes.into_iter().map(|node| self.file.add_node(node)).collect());
        let translation = Some(raised(DVec2::ZERO, 0.0 - STOREY * number as f64));
        let node = described(format!("floor_{number}"), &json!({"floor": number}));
        self.file.add_node(Node { children, translation, ..node })
    }

    fn shared(&mut self, fixture: Fixture) -> Index<gltf_json::Mesh> {
        *self.fixtures[fixture as usize].get_or_insert_with(|| {
            let material = self.file.add_material(fixture.name(), fixture.color());
            self.file.add_mesh(fixture.name(), &fixture.mesh(), material)
        })
    }

    fn prop(&mut self, name: String, prop: &Prop) -> Node {
        let radius = (prop.radius * self.scale) as f32;
        let mesh =
            Some(self.shared(if prop.full_height { Fixture::Column } else { Fixture::Prop }));
        Node { mesh, scale: Some([radius, 1.0, radius]), ..self.marker(name, prop.at, prop) }
    }

    fn door(&mut self, name: String, door: &Door) -> Node {
        let leaf = self.shared(match door {
            Door { secret: true, .. } => Fixture::Secret,
            Door { lock: Some(_), .. } => Fixture::Lock,
            _ => Fixture::Door,
        });
        let [a, b] = door.ends;
        let (sin, cos) = libm::sincos(libm::atan2(a.y - b.y, b.x - a.x) / 2.0);
        let stretch = (a.distance(b) * self.scale / CORRIDOR) as f32;
        let filled = door.doorway.filter(|_| door.secret);
        let depth = filled.map_or(1.0, |wall| (wall.depth * self.scale / DOOR_THICKNESS) as f32);
        Node {
            mesh: Some(leaf),
            rotation: Some(UnitQuaternion([0.0, sin as f32, 0.0, cos as f32])),
            scale: (filled.is_some() || (stretch - 1.0).abs() > 1e-3)
                .then_some([stretch, 1.0, depth]),
            ..self.marker(name, a.midpoint(b), door)
        }
    }

    /// Names hold none of the user's text, since importers take some words in them for commands.
    fn markers(&self, floor: usize, contents: &Contents) -> Vec<Node> {
        let mut nodes = Vec::new();
        for (name, at) in [("start", contents.start), ("exit", contents.exit)] {
            let properties = json!({"floor": floor});
            nodes.extend(at.map(|at| self.marker(format!("{name}_{floor}"), at, &properties)));
        }
        for room in &contents.rooms {
            let mut properties = match room.role {
                "" => json!({"id": room.id}),
                role => json!({"id": room.id, "role": role, "tags": room.tags}),
            };
            for (field, words) in [
                ("name", &room.name),
                ("note", &room.note),
                ("zone", &room.zone),
                ("template", &room.template),
            ] {
                if let Some(words) = words {
                    properties[field] = json!(words);
                    // Or the order would depend on a feature of serde_json that any crate may turn on.
                    properties.sort_all_objects();
                }
            }
            nodes.push(self.marker(format!("room_{}", room.id), room.center, &properties));
            nodes.extend(
                room.pose.map(|pose| self.marker(format!("pose_{}", room.id), pose.at, &pose)),
            );
            for (position, marker) in room.markers.iter().enumerate() {
                nodes.push(self.marker(
                    format!("marker_{}_{position}", room.id),
                    marker.at,
                    marker,
                ));
            }
        }
        for item in &contents.items {
            nodes.push(self.marker(format!("item_{}", item.id), item.at, item));
        }
        for shaft in &contents.shafts {
            let mut name = format!("{}_{floor}_{}", shaft.kind, shaft.link);
            // Both ends of a tunnel are on one floor.
            name.extend(shaft.to_room.map(|_| format!("_{}", shaft.room)));
            nodes.push(self.marker(name, shaft.at, shaft));
        }
        nodes
    }

    fn marker(&self, name: String, at: DVec2, properties: &impl Serialize) -> Node {
        Node { translation: Some(raised(at * self.scale, 0.0)), ..described(name, properties) }
    }
}

fn described(name: String, properties: &impl Serialize) -> Node {
    let extras = serde_json::value::to_raw_value(properties).expect("properties are plain data");
    Node { name: Some(name), extras: Some(extras), ..Node::default() }
}
