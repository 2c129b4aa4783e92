//! wasm-bindgen's test runner, built from its library so that Cargo.lock fixes its version.
//! It is a crate of its own because `cargo xtask play` should not wait for it to compile.

fn main() -> anyhow::Result<()> {
    wasm_bindgen_cli::wasm_bindgen_test_runner::run_cli_with_args(std::env::args_os())
}
