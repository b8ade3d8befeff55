#[cfg(target_arch = "wasm32")]
use wasm_bindgen::prelude::*;

pub(crate) type Result<T = String> = std::result::Result<T, Error>;

/// A failure on its way to JavaScript, which makes a `DgError` of its JSON.
#[derive(Debug)]
pub struct Error(pub dg_kit::Error);

impl<E: Into<dg_kit::Error>> From<E> for Error {
    fn from(error: E) -> Error {
        Error(error.into())
    }
}

#[cfg(target_arch = "wasm32")]
impl From<Error> for JsValue {
    fn from(Error(error): Error) -> JsValue {
        crate::json::to_json(&error).into()
    }
}
