//! `cargo xtask play`: serves a game's folder as it is, unbundled and never from a cache.

use std::{
    fs,
    net::{Ipv4Addr, SocketAddr, TcpListener},
    path::{Component, Path},
    sync::Mutex,
};

use anyhow::{Context, Result, anyhow, bail};
use oxhttp::{
    Server,
    model::{Body, Request, Response},
};

use crate::{
    module::{self, Module},
    setup::Rust,
};

/// A steady port keeps the player's records, since browsers store them by origin.
const USUAL_PORT: u16 = 8080;
const ANY_FREE_PORT: u16 = 0;

/// Takes the place of any service worker that an earlier site left on this port.
const RETIRING_WORKER: &str = include_str!("retiring-worker.js");

struct Options {
    module: Module,
    port: Option<u16>,
    open_browser: bool,
}

pub fn run(arguments: &[&str]) -> Result<()> {
    let options = Options::parse(arguments)?;
    let address = match options.port {
        Some(port) => free_address(port)?,
        None => free_address(USUAL_PORT).or_else(|_| free_address(ANY_FREE_PORT))?,
    };
    let rust = Rust::for_wasm()?;
    let module = options.module;
    module::build(&rust, &module)?;

    // One request at a time, so that none reads a file that another is rebuilding.
    let rust = Mutex::new(rust);
    let handler =
        move |request: &mut _| answer(request, &rust.lock().expect("none panicked"), &module);
    let server = Server::new(handler)
        // www/service-worker.js stands aside for a server of this name.
        .with_server_name("snake-xtask")?
        .bind(address)
        .spawn()?;

    let address = format!("http://{address}/");
    println!("Snake is at {address} (Ctrl+C stops the server)");
    if options.open_browser && open::that_detached(&address).is_err() {
        println!("No browser would start, so open that address yourself.");
    }
    Ok(server.join()?)
}

impl Options {
    fn parse(arguments: &[&str]) -> Result<Self> {
        let mut options = Self {
            module: module::FULL,
            port: None,
            open_browser: true,
        };
        let mut arguments = arguments.iter();
        while let Some(&argument) = arguments.next() {
            match argument {
                "--mini" => options.module = module::MINI,
                "--no-open" => options.open_browser = false,
                "--port" => {
                    let port = arguments.next().and_then(|port| port.parse().ok());
                    options.port = Some(port.context("--port takes a number from 0 to 65535")?);
                }
                _ => bail!("`play` takes --mini, --port N and --no-open, not `{argument}`"),
            }
        }
        Ok(options)
    }
}

fn free_address(port: u16) -> Result<SocketAddr> {
    TcpListener::bind((Ipv4Addr::LOCALHOST, port))
        .and_then(|listener| listener.local_addr())
        .map_err(|error| anyhow!("cannot serve on port {port}: {error}. Try another with --port"))
}

fn answer(request: &Request<Body>, rust: &Rust, module: &Module) -> Response<Body> {
    if request.headers().contains_key("Service-Worker") {
        return reply(200, "js", RETIRING_WORKER);
    }
    let Some(file) = requested_file(request.uri().path()) else {
        return reply(404, "txt", "Not found");
    };
    // Reloading the page is enough to see a change to the Rust code.
    if file == Path::new("index.html")
        && let Err(error) = module::build(rust, module)
    {
        let message = format!("The game does not build. The terminal says why.\n\n{error:#}");
        return reply(500, "txt", message);
    }
    let extension = file.extension().unwrap_or_default().to_string_lossy();
    match fs::read(Path::new(module.folder).join(file)) {
        Ok(contents) => reply(200, &extension, contents),
        Err(_) => reply(404, "txt", "Not found"),
    }
}

/// The path inside the folder that a URL's path names, unless it leads outside.
fn requested_file(url: &str) -> Option<&Path> {
    let path = url.strip_prefix('/')?;
    let file = Path::new(if path.is_empty() { "index.html" } else { path });
    let only_descends = |part| matches!(part, Component::Normal(_));
    file.components().all(only_descends).then_some(file)
}

fn reply(status: u16, extension: &str, body: impl Into<Vec<u8>>) -> Response<Body> {
    let content_type = match extension {
        "css" => "text/css",
        "html" => "text/html; charset=utf-8",
        "js" => "text/javascript",
        "svg" => "image/svg+xml",
        "txt" => "text/plain; charset=utf-8",
        "wasm" => "application/wasm",
        _ => "application/octet-stream",
    };
    Response::builder()
        .status(status)
        .header("Content-Type", content_type)
        .header("Cache-Control", "no-store")
        .body(body.into().into())
        .expect("our statuses and headers are valid")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_url_names_a_file_inside_www() {
        assert_eq!(requested_file("/"), Some(Path::new("index.html")));
        assert_eq!(requested_file("/pkg/a.js"), Some(Path::new("pkg/a.js")));
    }

    #[test]
    fn no_url_leads_out_of_www() {
        for url in ["/../Cargo.toml", "/pkg/../../Cargo.toml", "//Cargo.toml"] {
            assert_eq!(requested_file(url), None, "{url}");
        }
    }

    #[test]
    fn bad_options_are_refused() {
        for arguments in [&["--port"][..], &["--port", "65536"], &["--prot", "1"]] {
            assert!(Options::parse(arguments).is_err(), "{arguments:?}");
        }
    }
}
