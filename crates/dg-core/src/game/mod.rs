//! The fields that a game adds to a stored map.

mod fields;
mod read;
mod value;
mod write;

pub use fields::GameFields;
pub use read::read_part;
pub use value::GameValue;
pub use write::write_part;
