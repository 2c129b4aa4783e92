//! The `wasm-bindgen` command, with which the tests build the small game as a student does.
//! It has another name here, since rustc takes a crate named `wasm_bindgen` for the library.

fn main() -> anyhow::Result<()> {
    wasm_bindgen_cli::wasm_bindgen::run_cli_with_args(std::env::args_os())
}
