//! How the elements of a tile set or a map in XML answer to the fields of one in JSON.

/// An element that is one field of the same name.
pub(super) const SINGLE: [&str; 6] =
    ["tileoffset", "grid", "transformations", "objectgroup", "text", "data"];
/// An element that repeats, and the list of them.
pub(super) const REPEATED: [(&str, &str); 5] = [
    ("tile", "tiles"),
    ("chunk", "chunks"),
    ("object", "objects"),
    ("wangcolor", "colors"),
    ("wangtile", "wangtiles"),
];
/// An element that repeats inside one which is named like the list.
pub(super) const WRAPPED: [(&str, &str); 3] =
    [("property", "properties"), ("frame", "animation"), ("wangset", "wangsets")];
/// An empty element that is a field which is true.
pub(super) const SHAPES: [&str; 3] = ["ellipse", "capsule", "point"];
/// An element whose `points` are the field.
pub(super) const LINES: [&str; 2] = ["polygon", "polyline"];
/// An element that is a layer of a map or of a group, and its `type`.
pub(super) const LAYERS: [(&str, &str); 4] = [
    ("layer", "tilelayer"),
    ("objectgroup", "objectgroup"),
    ("imagelayer", "imagelayer"),
    ("group", "group"),
];
/// An attribute of `image`, and the field of its parent.
pub(super) const IMAGE: [(&str, &str); 4] = [
    ("source", "image"),
    ("width", "imagewidth"),
    ("height", "imageheight"),
    ("trans", "transparentcolor"),
];
