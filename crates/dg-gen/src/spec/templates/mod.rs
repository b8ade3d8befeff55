//! Hand-made rooms: as a spec has them, and as they are understood.

mod fields;
mod file;
mod fit;
mod library;
mod list;
mod rings;
mod sockets;
mod squares;
mod stencil;

pub use fields::{Property, Template, TemplateMarker};
pub use file::{TemplateLayers, TemplateSource};
pub(crate) use library::{Labels, Library, Pool, TemplateId};
pub use list::Templates;
pub use sockets::Socket;
pub use stencil::Stencil;
