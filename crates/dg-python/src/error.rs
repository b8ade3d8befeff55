//! Failures on their way to Python.

use pyo3::prelude::*;

pub(crate) type Result<T> = std::result::Result<T, Error>;

/// It can be made without the GIL, and is raised as a `dg.DgError`.
pub(crate) struct Error(dg_kit::Error);

impl<E: Into<dg_kit::Error>> From<E> for Error {
    fn from(error: E) -> Error {
        Error(error.into())
    }
}

/// Blames that argument for an error that names no field.
pub(crate) fn in_argument<E: Into<Error>>(name: &str) -> impl FnOnce(E) -> Error {
    move |error| {
        let Error(mut error) = error.into();
        error.field.get_or_insert_with(|| name.into());
        Error(error)
    }
}

impl Error {
    pub(crate) fn to_json(&self) -> String {
        serde_json::json!(self.0).to_string()
    }
}

impl From<Error> for PyErr {
    fn from(error: Error) -> PyErr {
        Python::attach(|py| {
            py.import("dg._errors")
                .and_then(|errors| errors.call_method1("error_of", (error.to_json(),)))
                .map_or_else(|failure| failure, PyErr::from_value)
        })
    }
}
