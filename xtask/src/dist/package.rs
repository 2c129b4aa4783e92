//! Writes package/build: the parts of the npm package that are not shipped as they are written.

use anyhow::{Context, Result, ensure};
use serde_json::Value;

use super::{Parts, Workshop};
use crate::shell::{empty_folder, write};

const FOLDER: &str = "package/build";

/// `embedded` is the build information of a script that has the module inside it.
pub fn build(workshop: &Workshop, parts: &Parts, embedded: &Value) -> Result<()> {
    let credit = "/*! The third-party notices for this file are in notices.txt, beside it. */\n";
    let library = workshop.bundle("../package/library.js", embedded)?;
    let mut with_style = embedded.clone();
    with_style["embeddedStyle"] = workshop.style("console.css")?.into();
    let element = without_module_address(&workshop.bundle("element.js", &with_style)?)?;
    let types = types(&String::from_utf8(workshop.read("pkg/snake.d.ts")?)?)?;

    empty_folder(FOLDER)?;
    write(format!("{FOLDER}/index.js"), format!("{credit}{library}"))?;
    write(format!("{FOLDER}/element.js"), format!("{credit}{element}"))?;
    write(format!("{FOLDER}/snake.d.ts"), types)?;
    write(format!("{FOLDER}/notices.txt"), &parts.notices.contents)
}

/// The glue names a file to fetch if it is given no module. Bundlers would look for that file.
fn without_module_address(script: &str) -> Result<String> {
    let script = script.replace(r#"new URL("snake_bg.wasm",import.meta.url)"#, "undefined");
    ensure!(
        !script.contains("import.meta"),
        "the element must need no file beside it"
    );
    Ok(script)
}

/// The module's types, made to hold whichever libraries a user's tsconfig.json names.
fn types(generated: &str) -> Result<String> {
    // What follows is for loading the module. The package has done that, and it needs the DOM's types.
    let (exports, _) = generated
        .split_once("export type InitInput")
        .context("www/pkg/snake.d.ts must declare InitInput")?;
    Ok(format!(
        "/// <reference lib=\"esnext.disposable\" />\n{exports}"
    ))
}
