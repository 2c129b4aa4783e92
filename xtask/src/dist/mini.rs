//! Writes dist/mini.html: the tutorial's small game as one file, which plays at any address.

use std::fs;

use anyhow::Result;
use base64::prelude::{BASE64_STANDARD, Engine};

use super::{Workshop, page};
use crate::{
    module::{self, MINI},
    setup::Rust,
    shell::write,
};

pub fn build(rust: &Rust) -> Result<()> {
    module::build(rust, &MINI)?;
    let workshop = Workshop::in_place(MINI.folder)?;
    let wasm = BASE64_STANDARD.encode(workshop.wasm("pkg/mini_snake_bg.wasm")?);
    // Once the module is loaded, the `init()` in main.js has nothing left to fetch.
    let script = workshop.bundle_source(&format!(
        "import init from './mini_snake.js';
        await init({{ module_or_path: Uint8Array.from(atob('{wasm}'), (c) => c.charCodeAt(0)) }});
        await import('../main.js');"
    ))?;
    let html = String::from_utf8(workshop.read("index.html")?)?;
    let html = page::mini(&html, &script, &workshop.read("pkg/notices.txt")?)?;

    fs::create_dir_all("dist")?;
    write("dist/mini.html", html)
}
