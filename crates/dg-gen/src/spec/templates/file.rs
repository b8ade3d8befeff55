//! What a template says of the file that it is read from. Generation does not look at it.

dg_core::settings! {
    /// What the layers, IntGrid values and classes of a Tiled or LDtk file mean. Names match in any
    /// letter case, and an empty list means none.
    pub struct TemplateLayers {
        /// Those that are solid, in place of `walls` and `collision`.
        walls: Option<Vec<String>> = None, in 1..=200;
        /// Those that are floor, in place of `floor`. Without any, floor is what the walls enclose.
        floor: Option<Vec<String>> = None, in 1..=200;
        /// Those that mark where a door may be, in place of `door` and `doors`.
        doors: Option<Vec<String>> = None, in 1..=200;
        /// Those that mark the way in, in place of `entrance` and `entrances`.
        entrances: Option<Vec<String>> = None, in 1..=200;
    }

    /// The file from which a template was read.
    pub struct TemplateSource {
        /// Its path, from the spec's folder. A Tiled export takes the room's art from it.
        file: String = String::new(), in 1..=4096;
        /// Of a Tiled room's layers, by which an export tells that they have changed.
        checksum: Option<String> = None, in 1..=64;
    }
}
