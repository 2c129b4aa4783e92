//! `cargo xtask dist`: writes the static site, the two games as one file each, and the npm package's scripts.

mod address;
mod file;
pub mod mini;
mod package;
mod page;
mod sizes;
mod workshop;

use anyhow::{Result, bail};
use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::{Value, json};

use crate::{
    module,
    setup::{Npm, Rust},
    shell::{empty_folder, read_text, write},
};
pub use address::Address;
use file::File;
pub use sizes::print_sizes;
use workshop::Workshop;

/// The parts that all forms of the game are made of.
struct Parts {
    html: String,
    first_home: String,
    style: File,
    wasm: File,
    hanzi: File,
    icon: File,
    notices: File,
}

pub fn run(arguments: &[&str]) -> Result<()> {
    let address = match arguments {
        [] => Address::default(),
        ["--address", address] => Address::parse(address)?,
        _ => bail!("`dist` takes --address URL, not `{}`", arguments.join(" ")),
    };
    build(&Rust::for_wasm()?, &address)?;
    print_sizes()
}

pub fn build(rust: &Rust, address: &Address) -> Result<()> {
    module::build(rust, &module::FULL)?;
    let workshop = Workshop::copy_of_sources()?;
    let hanzi = workshop.read("pkg/hanzi.bin")?;
    let first_home = workshop.first_home()?;
    let style = format!(
        "{}.screen{{{}}}",
        workshop.style("page.css")?,
        first_home.style
    );
    let parts = Parts {
        first_home: first_home.html,
        html: page::published_at(&read_text("www/index.html")?, address)?,
        style: File::hashed("css", style),
        wasm: File::hashed("wasm", workshop.wasm("pkg/snake_bg.wasm")?),
        hanzi: File::named(&format!("hanzi-{}.bin", file::digest(&hanzi)), hanzi),
        icon: File::named("icon.svg", workshop.read("icon.svg")?),
        notices: File::named("notices.txt", workshop.read("pkg/notices.txt")?),
    };
    let embedded = json!({
        "embeddedWasm": BASE64_STANDARD.encode(&parts.wasm.contents),
        "embeddedHanzi": BASE64_STANDARD.encode(&parts.hanzi.contents),
    });
    // So that the package's command runs from the checkout too.
    Npm::with_packages()?.install_in(".")?;
    package::build(&workshop, &parts, &embedded)?;
    let single_file = single_file(&workshop, &parts, &embedded)?;
    let site = site(&workshop, parts)?;
    // Only chat programs want the picture, so the service worker is not told of it.
    let preview = File::named(page::PREVIEW, workshop.read(page::PREVIEW)?);

    empty_folder("dist")?;
    for file in site.into_iter().chain([single_file, preview]) {
        write(format!("dist/{}", file.name), file.contents)?;
    }
    mini::build(rust)
}

fn single_file(workshop: &Workshop, parts: &Parts, embedded: &Value) -> Result<File> {
    let script = workshop.bundle("main.js", embedded)?;
    let html = page::self_contained(parts, &script)?;
    Ok(File::named("snake.html", html))
}

fn site(workshop: &Workshop, parts: Parts) -> Result<Vec<File>> {
    let build_info = json!({
        "wasmFile": parts.wasm.name,
        "hanziFile": parts.hanzi.name,
        "installable": true,
    });
    let script = File::hashed("js", workshop.bundle("main.js", &build_info)?);
    let html = page::linked(&parts, &script)?;

    let mut files = vec![script, parts.style, parts.wasm, parts.icon, parts.notices];
    files.push(parts.hanzi);
    files.push(File::named(
        "manifest.json",
        workshop.read("manifest.json")?,
    ));
    for size in [192, 512] {
        files.push(File::named(
            &format!("icon-{size}.png"),
            workshop.icon(size)?,
        ));
    }

    // The service worker checks each file against its hash, and the page against its stamp.
    let hashes = files.iter().map(|file| (&file.name, file.integrity()));
    let hashes = Value::from_iter(hashes);
    let version = file::digest(format!("{html}{hashes}").as_bytes());
    let build_info = json!({ "version": version, "offlineFiles": hashes });
    let worker = workshop.bundle("service-worker.js", &build_info)?;
    files.push(File::named("index.html", format!("{html}<!--{version}-->")));
    files.push(File::named("service-worker.js", worker));
    Ok(files)
}
