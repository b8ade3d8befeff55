//! A text scene for Godot 4.3 and later. Users' text stands only in quoted values, never in a name.

mod navigation;

use std::fmt::{self, Display, Formatter, from_fn};

use dg_geom::DVec2;
use navigation::Mesh;
use serde_json::Value;

use super::{
    Class, Layer, Object, Properties, Shape, TileGrid, TileId, TileSet, corner, in_pixels,
};
use crate::ExportError;

/// In tiles. A lock's tiles are solid, so a body could never enter an area that ended with them.
const DOOR_REACH: f64 = 0.5;

/// The source, and the column and row in it.
type Place = [u16; 3];

struct Scene<'a> {
    tile_grid: &'a TileGrid,
    tile_set: &'a TileSet,
    pixels: u32,
    places: Vec<Place>,
    floor: Mesh,
    locks: Vec<(&'a Object, Mesh)>,
}

impl TileGrid {
    pub(crate) fn to_tscn(&self, tile_set: &TileSet) -> Result<String, ExportError> {
        tile_set.check_extension("Godot", [".tres", ".res"])?;
        let columns = self.palette.atlas_size().0 as usize;
        let generated = |kind: usize| [0, (kind % columns) as u16, (kind / columns) as u16];
        let own =
            |id| if let TileId::Atlas { source, x, y } = id { Some([source, x, y]) } else { None };
        let places = self.places(tile_set, generated, own, "Godot takes X:Y or SOURCE:X:Y")?;
        let pixels = self.palette.pixels(tile_set)?;
        let floor = navigation::open_floor(self)?;
        let locks = navigation::locks(self);
        Ok(Scene { tile_grid: self, tile_set, pixels, places, floor, locks }.to_string())
    }
}

impl Display for Scene<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let tile_set = self.write_resources(f)?;
        writeln!(f, "\n[node name=\"Map\" type=\"Node2D\"]")?;
        // Nearest, so that scaled tiles show no seams.
        writeln!(f, "texture_filter = 1")?;
        write_metadata(f, self.tile_grid.all_properties())?;
        for layer in self.tile_grid.layers() {
            write_node(f, &format!("{}Layer", capitalised(layer.name())), "TileMapLayer", ".")?;
            if self.tile_grid.origin != DVec2::ZERO {
                self.write_position(f, DVec2::ZERO)?;
            }
            self.write_cells(f, layer)?;
            writeln!(f, "tile_set = {tile_set}")?;
            // A tile set's own meshes would overlap ours, and lead through locks.
            writeln!(f, "navigation_enabled = false")?;
        }
        self.write_navigation(f)?;
        for object in self.tile_grid.objects.iter().filter(|object| object.id.is_none()) {
            self.write_object(f, object, ".")?;
        }
        for class in Class::LISTED {
            let parent = format!("{}s", capitalised(class.name()));
            write_node(f, &parent, "Node2D", ".")?;
            self.tile_grid
                .objects_of(class)
                .try_for_each(|object| self.write_object(f, object, &parent))?;
        }
        Ok(())
    }
}

impl Scene<'_> {
    /// Returns how the layers refer to the tile set.
    fn write_resources(&self, f: &mut Formatter<'_>) -> Result<&'static str, fmt::Error> {
        let discs = self.tile_grid.objects.iter().filter_map(|object| match object.shape {
            Shape::Disc { radius, .. } => Some((name_of(object), radius)),
            _ => None,
        });
        let is_generated = self.tile_set.is_generated();
        let (kind, resources) = if is_generated { ("Texture2D", 4) } else { ("TileSet", 1) };
        let resources = resources + discs.clone().count() + 1 + self.locks.len();
        writeln!(f, "[gd_scene load_steps={} format=3]", resources + 1)?;
        let path = quoted(&self.tile_set.file);
        writeln!(f, "\n[ext_resource type=\"{kind}\" path={path} id=\"1\"]")?;
        if is_generated {
            self.write_tile_set(f)?;
        }
        for (name, radius) in discs {
            writeln!(f, "\n[sub_resource type=\"CircleShape2D\" id=\"{name}\"]")?;
            writeln!(f, "radius = {:?}", in_pixels(DVec2::splat(radius), self.pixels).x)?;
        }
        self.write_mesh(f, "Navigation", &self.floor)?;
        for (door, gap) in &self.locks {
            self.write_mesh(f, &lock_name(door), gap)?;
        }
        Ok(if is_generated { "SubResource(\"TileSet\")" } else { "ExtResource(\"1\")" })
    }

    fn write_tile_set(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let size = format!("Vector2i({0}, {0})", self.pixels);
        let square = self.points(&corners(DVec2::splat(-0.5), DVec2::splat(0.5)));
        writeln!(
            f,
            "\n[sub_resource type=\"OccluderPolygon2D\" id=\"Occluder\"]\npolygon = {square}"
        )?;
        writeln!(f, "\n[sub_resource type=\"TileSetAtlasSource\" id=\"Atlas\"]")?;
        writeln!(f, "texture = ExtResource(\"1\")\ntexture_region_size = {size}")?;
        for (kind, [_, x, y]) in self.tile_grid.palette.kinds.iter().zip(&self.places) {
            writeln!(f, "{x}:{y}/0 = 0")?;
            if kind.solid {
                // As 4.3 names it, which later versions read too.
                writeln!(f, "{x}:{y}/0/occlusion_layer_0/polygon = SubResource(\"Occluder\")")?;
                writeln!(f, "{x}:{y}/0/physics_layer_0/polygon_0/points = {square}")?;
            }
            writeln!(f, "{x}:{y}/0/custom_data_0 = {}", quoted(&kind.name))?;
        }
        writeln!(f, "\n[sub_resource type=\"TileSet\" id=\"TileSet\"]")?;
        writeln!(f, "tile_size = {size}\nocclusion_layer_0/light_mask = 1")?;
        writeln!(f, "physics_layer_0/collision_layer = 1")?;
        // Type 4 is a string.
        writeln!(f, "custom_data_layer_0/name = \"name\"\ncustom_data_layer_0/type = 4")?;
        writeln!(f, "sources/0 = SubResource(\"Atlas\")")
    }

    fn write_mesh(&self, f: &mut Formatter<'_>, id: &str, mesh: &Mesh) -> fmt::Result {
        writeln!(f, "\n[sub_resource type=\"NavigationPolygon\" id=\"{id}\"]")?;
        write!(f, "vertices = {}\npolygons = [", self.points(&mesh.vertices))?;
        for (position, [a, b, c, d]) in mesh.squares.iter().enumerate() {
            let comma = if position == 0 { "" } else { ", " };
            write!(f, "{comma}PackedInt32Array({a}, {b}, {c}, {d})")?;
        }
        writeln!(f, "]")
    }

    /// A region for the open floor, and below it one for each lock, which the game enables.
    fn write_navigation(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let region = |f: &mut Formatter<'_>, name: &str, parent| {
            write_node(f, name, "NavigationRegion2D", parent)?;
            // Regions still join where they share a side. Joining by nearness only costs time.
            writeln!(
                f,
                "navigation_polygon = SubResource(\"{name}\")\nuse_edge_connections = false"
            )
        };
        region(f, "Navigation", ".")?;
        self.write_position(f, DVec2::ZERO)?;
        self.locks.iter().try_for_each(|(door, _)| {
            region(f, &lock_name(door), "Navigation")?;
            writeln!(f, "enabled = false")
        })
    }

    /// Little-endian pairs of bytes: a version of 0, then for each cell its x and y, its place,
    /// and an alternative of 0.
    fn write_cells(&self, f: &mut Formatter<'_>, layer: Layer) -> fmt::Result {
        f.write_str("tile_map_data = PackedByteArray(0, 0")?;
        for (tile, kind) in self.tile_grid.tiles().zip(self.tile_grid.layer(layer)) {
            let Some([source, x, y]) = kind.map(|kind| self.places[kind]) else { continue };
            for pair in [tile.x as u16, tile.y as u16, source, x, y, 0] {
                write!(f, ", {}, {}", pair & 0xff, pair >> 8)?;
            }
        }
        writeln!(f, ")")
    }

    fn write_object(&self, f: &mut Formatter<'_>, object: &Object, parent: &str) -> fmt::Result {
        let name = name_of(object);
        let (kind, middle, outline) = match object.shape {
            Shape::Tile(tile) => ("Marker2D", corner(tile) + 0.5, Vec::new()),
            Shape::Point(at) => ("Marker2D", at, Vec::new()),
            Shape::Disc { center, .. } => ("Area2D", center, Vec::new()),
            Shape::Rect { min, max } => {
                let reach = if object.class == Class::Door { DOOR_REACH } else { 0.0 };
                ("Area2D", min.midpoint(max), corners(min - reach, max + reach).into())
            }
            Shape::Polygon(ref corners) => {
                ("Area2D", corners.iter().sum::<DVec2>() / corners.len() as f64, corners.clone())
            }
        };
        write_node(f, &name, kind, parent)?;
        self.write_position(f, middle)?;
        write_metadata(f, object.all_properties())?;
        write_metadata(f, object.pose_properties(|at| self.position(at)))?;
        let path = format!("{parent}/{name}");
        match object.shape {
            Shape::Tile(_) | Shape::Point(_) => Ok(()),
            Shape::Disc { .. } => {
                write_node(f, "Shape", "CollisionShape2D", &path)?;
                writeln!(f, "shape = SubResource(\"{name}\")")
            }
            Shape::Rect { .. } | Shape::Polygon(_) => {
                write_node(f, "Shape", "CollisionPolygon2D", &path)?;
                let outline: Vec<_> = outline.iter().map(|&at| at - middle).collect();
                writeln!(f, "polygon = {}", self.points(&outline))
            }
        }
    }

    /// Cells count from the grid's corner, so nodes are moved to the map's own coordinates. The root
    /// is not, since an instance of the scene overrides its transform.
    fn position(&self, at: DVec2) -> DVec2 {
        let corner = self.tile_grid.origin / self.tile_grid.palette.tile_size;
        in_pixels(corner + at, self.pixels)
    }

    fn write_position(&self, f: &mut Formatter<'_>, at: DVec2) -> fmt::Result {
        let DVec2 { x, y } = self.position(at);
        writeln!(f, "position = Vector2({x}, {y})")
    }

    fn points(&self, points: &[DVec2]) -> String {
        let points = points.iter().map(|&at| in_pixels(at, self.pixels));
        let numbers: Vec<_> = points.map(|at| format!("{}, {}", at.x, at.y)).collect();
        format!("PackedVector2Array({})", numbers.join(", "))
    }
}

fn corners(min: DVec2, max: DVec2) -> [DVec2; 4] {
    [min, min.with_x(max.x), max, max.with_x(min.x)]
}

fn capitalised(word: &str) -> String {
    word[..1].to_uppercase() + &word[1..]
}

fn name_of(object: &Object) -> String {
    capitalised(object.class.name()) + &object.id.map_or(String::new(), |id| id.to_string())
}

/// Unlike the door's own, so that a search by name finds one node.
fn lock_name(door: &Object) -> String {
    format!("Lock{}", door.id.unwrap_or_default())
}

fn write_node(f: &mut Formatter<'_>, name: &str, kind: &str, parent: &str) -> fmt::Result {
    writeln!(f, "\n[node name=\"{name}\" type=\"{kind}\" parent=\"{parent}\"]")
}

fn write_metadata(f: &mut Formatter<'_>, properties: Properties) -> fmt::Result {
    properties
        .iter()
        .try_for_each(|(name, value)| writeln!(f, "metadata/{name} = {}", literal(value)))
}

/// A list inside a list is a tile.
fn literal(value: &Value) -> String {
    let member = |member: &Value| match member.as_array().map(Vec::as_slice) {
        Some([x, y]) => format!("Vector2i({x}, {y})"),
        _ => literal(member),
    };
    match value {
        Value::String(text) => quoted(text).to_string(),
        Value::Array(list) => {
            format!("[{}]", list.iter().map(member).collect::<Vec<_>>().join(", "))
        }
        Value::Object(fields) => {
            let field =
                |(name, value): (&String, _)| format!("{}: {}", quoted(name), literal(value));
            format!("{{{}}}", fields.iter().map(field).collect::<Vec<_>>().join(", "))
        }
        plain => plain.to_string(),
    }
}

fn quoted(text: &str) -> impl Display {
    from_fn(move |f| {
        f.write_str("\"")?;
        text.chars().try_for_each(|c| match c {
            '"' | '\\' => write!(f, "\\{c}"),
            // Godot's strings end at a zero.
            '\0' => f.write_str("\u{fffd}"),
            _ if c.is_ascii_control() => write!(f, "\\u{:04x}", u32::from(c)),
            _ => write!(f, "{c}"),
        })?;
        f.write_str("\"")
    })
}
