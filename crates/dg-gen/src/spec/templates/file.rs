//! What a template says of the file that it is read from. Generation does not look at it.

dg_core::settings! {
    /// Which layers of a Tiled or LDtk file mean what.
    pub struct TemplateLayers {
        /// The layers that are solid.
        walls: Vec<String> = Vec::new(), in 1..=200;
        /// The layers that are floor.
        floor: Vec<String> = Vec::new(), in 1..=200;
    }

    /// The file from which a template was read.
    pub struct TemplateSource {
        /// Its path.
        file: String = String::new(), in 1..=4096;
    }
}
