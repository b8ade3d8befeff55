//! `xtask-bindgen MODULE FOLDER` writes the module's JavaScript glue, as wasm-bindgen's own command would.

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut args = std::env::args_os().skip(1);
    let (module, folder) =
        args.next().zip(args.next()).ok_or("usage: xtask-bindgen MODULE FOLDER")?;
    let mut bindgen = wasm_bindgen_cli_support::Bindgen::new();
    bindgen.input_path(module).out_name("dg").web(true)?.typescript(true);
    bindgen.omit_default_module_path(true).remove_name_section(true).remove_producers_section(true);
    // The package starts afresh after a trap.
    Ok(bindgen.reset_state_function(true).generate(folder)?)
}
