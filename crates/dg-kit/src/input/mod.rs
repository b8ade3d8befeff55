//! Text in RON or JSON, and errors that point into it.

pub(crate) mod document;
mod edit;
mod entry;
mod error;
mod json_text;
mod path;
mod ron_text;
mod source;
mod stop;
pub(crate) mod verbatim;
mod walk;

pub(crate) use entry::Entry;
pub use error::{InputError, Place};
pub(crate) use path::{Path, Step};
pub(crate) use ron_text::EXTENSIONS as RON_EXTENSIONS;
pub use source::{Source, Syntax};
pub(crate) use stop::{Stop, json_reason};
