//! Packs meshes and nodes into a binary glTF file.

use gltf_json::accessor::{ComponentType, GenericComponentType, Type};
use gltf_json::buffer::{Target, View};
use gltf_json::material::{PbrBaseColorFactor, PbrMetallicRoughness, StrengthFactor};
use gltf_json::mesh::{Mode, Primitive, Semantic};
use gltf_json::validation::Checked::Valid;
use gltf_json::{Accessor, Buffer, Index, Material, Node, Root, Scene};

use super::mesh::Mesh;

#[derive(Default)]
pub(super) struct File {
    root: Root,
    buffer: Vec<u8>,
}

impl File {
    pub(super) fn add_node(&mut self, node: Node) -> Index<Node> {
        self.root.push(node)
    }

    /// A matt colour, in linear RGB.
    pub(super) fn add_material(&mut self, name: &str, [r, g, b]: [f32; 3]) -> Index<Material> {
        self.root.push(Material {
            name: Some(name.into()),
            // Walls have no thickness, and must still cast shadows and show from outside.
            double_sided: true,
            pbr_metallic_roughness: PbrMetallicRoughness {
                base_color_factor: PbrBaseColorFactor([r, g, b, 1.0]),
                metallic_factor: StrengthFactor(0.0),
                ..Default::default()
            },
            ..Default::default()
        })
    }

    pub(super) fn add_mesh(
        &mut self,
        name: &str,
        mesh: &Mesh,
        material: Index<Material>,
    ) -> Index<gltf_json::Mesh> {
        let extreme = |pick: fn(f32, f32) -> f32| {
            let each = |a: [f32; 3], b: [f32; 3]| [0, 1, 2].map(|axis| pick(a[axis], b[axis]));
            mesh.positions.iter().copied().reduce(each).map(|point| point.to_vec().into())
        };
        let positions = self.floats(&mesh.positions, Type::Vec3);
        let attributes = [
            (
                Semantic::Positions,
                Accessor { min: extreme(f32::min), max: extreme(f32::max), ..positions },
            ),
            (Semantic::Normals, self.floats(&mesh.normals, Type::Vec3)),
            (Semantic::TexCoords(0), self.floats(&mesh.uvs, Type::Vec2)),
        ];
        let words = mesh.indices.iter().map(|index| index.to_le_bytes());
        let indices = self.accessor(words, Type::Scalar, ComponentType::U32);
        let primitive = Primitive {
            attributes: attributes.map(|(name, data)| (Valid(name), self.root.push(data))).into(),
            indices: Some(self.root.push(indices)),
            material: Some(material),
            mode: Valid(Mode::Triangles),
            targets: None,
            extensions: None,
            extras: None,
        };
        self.root.push(gltf_json::Mesh {
            name: Some(name.into()),
            primitives: vec![primitive],
            weights: None,
            extensions: None,
            extras: None,
        })
    }

    fn floats<const N: usize>(&mut self, values: &[[f32; N]], shape: Type) -> Accessor {
        let words = values.as_flattened().iter().map(|value| value.to_le_bytes());
        self.accessor(words, shape, ComponentType::F32)
    }

    fn accessor(
        &mut self,
        words: impl ExactSizeIterator<Item = [u8; 4]>,
        shape: Type,
        component: ComponentType,
    ) -> Accessor {
        let (offset, count) = (self.buffer.len(), words.len() / shape.multiplicity());
        self.buffer.extend(words.flatten());
        let target =
            if shape == Type::Scalar { Target::ElementArrayBuffer } else { Target::ArrayBuffer };
        let view = self.root.push(View {
            buffer: Index::new(0),
            byte_offset: Some(offset.into()),
            byte_length: (self.buffer.len() - offset).into(),
            byte_stride: None,
            target: Some(Valid(target)),
            name: None,
            extensions: None,
            extras: None,
        });
        Accessor {
            buffer_view: Some(view),
            byte_offset: None,
            count: count.into(),
            component_type: Valid(GenericComponentType(component)),
            type_: Valid(shape),
            min: None,
            max: None,
            normalized: false,
            sparse: None,
            name: None,
            extensions: None,
            extras: None,
        }
    }

    /// The file, whose scene is that node. `None` if it exceeds the format's 4 GiB.
    pub(super) fn finish(mut self, top: Index<Node>) -> Option<Vec<u8>> {
        let scene = Scene { nodes: vec![top], name: None, extensions: None, extras: None };
        self.root.scene = Some(self.root.push(scene));
        self.root.asset.generator = Some("dg".into());
        let byte_length = self.buffer.len().into();
        self.root.push(Buffer {
            byte_length,
            uri: None,
            name: None,
            extensions: None,
            extras: None,
        });
        let mut json = self.root.to_vec().expect("a scene is plain data");
        json.resize(json.len().next_multiple_of(4), b' ');

        let word = |number: usize| u32::try_from(number).ok().map(u32::to_le_bytes);
        let total = 28 + json.len() + self.buffer.len();
        let header = [*b"glTF", word(2)?, word(total)?, word(json.len())?, *b"JSON"];
        let between = [word(self.buffer.len())?, *b"BIN\0"];
        // In place, since a copy would double the memory of a large scene.
        let front = header.as_flattened().iter().chain(&json).chain(between.as_flattened());
        self.buffer.splice(..0, front.copied());
        Some(self.buffer)
    }
}
