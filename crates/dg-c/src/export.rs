//! What `dg export` does.

use dg_kit::{Error, ExportRequest, Format};

use crate::argument::{DgText, handle, in_argument};
use crate::error::{DgErrorOut, answer};
use crate::map::DgMap;
use crate::owned::DgBytes;

/// The content of the map's file in a format of `dg export --format`, such as `png` or `tmx`.
/// `options` is NULL, or JSON such as `{"theme": "player", "floor": 0}`.
#[unsafe(no_mangle)]
pub extern "C" fn dg_map_export(
    map: Option<&DgMap>,
    format: DgText,
    options: DgText,
    error: DgErrorOut,
) -> *mut DgBytes {
    answer(error, |store| {
        let format = Format::named(format.required("format")?).map_err(in_argument("format"))?;
        Ok(store.bytes(&request(options)?.export(&handle(map, "map")?.0, format)?))
    })
}

/// The PNG to which `tmx`, `tmj` and `tscn` files with the same options refer.
#[unsafe(no_mangle)]
pub extern "C" fn dg_map_tile_image(
    map: Option<&DgMap>,
    options: DgText,
    error: DgErrorOut,
) -> *mut DgBytes {
    answer(error, |store| Ok(store.bytes(&request(options)?.tile_set_png(&handle(map, "map")?.0)?)))
}

fn request(options: DgText) -> Result<ExportRequest, Error> {
    let Some(json) = options.optional("options")? else { return Ok(ExportRequest::default()) };
    ExportRequest::from_json(json).map_err(in_argument("options"))
}
