//! Runs the bundler, the optimizer and the icon's renderer over a game's files.

use std::path::{Path, PathBuf};

use anyhow::{Context, Ok, Result};
use serde_json::Value;

use crate::{
    setup::Npm,
    shell::{Run, copy_folder, read, write},
};

/// The targets are the oldest browsers that docs/hosting.md names.
const ESBUILD_FLAGS: &str = "--bundle --minify --charset=utf8 --log-level=warning \
    --target=chrome96,firefox93,safari15.4";

/// Rebuilding the control flow first saves half a percent more than `-Oz` alone, and so does
/// putting functions that are alike side by side, where gzip can see them.
const WASM_OPT_FLAGS: &str = "--flatten --rereloop -Oz -Oz --reorder-functions-by-name";

pub struct FirstHome {
    /// One element for each language.
    pub html: String,
    /// Its colours, as custom properties.
    pub style: String,
}

pub struct Workshop {
    npm: Npm,
    folder: PathBuf,
}

impl Workshop {
    pub fn copy_of_sources() -> Result<Self> {
        let workshop = Self {
            npm: Npm::with_packages()?,
            folder: PathBuf::from("target/site/www"),
        };
        copy_folder(Path::new("www"), &workshop.folder)?;
        copy_folder(Path::new("package"), Path::new("target/site/package"))?;
        Ok(workshop)
    }

    /// Works in `folder` itself, and writes only to its pkg/.
    pub fn in_place(folder: &str) -> Result<Self> {
        Ok(Self {
            npm: Npm::with_packages()?,
            folder: PathBuf::from(folder),
        })
    }

    pub fn read(&self, file: &str) -> Result<Vec<u8>> {
        read(self.folder.join(file))
    }

    pub fn style(&self, file: &str) -> Result<String> {
        self.text_from("esbuild", &format!("{file} {ESBUILD_FLAGS}"))
    }

    /// Runs the module, and has it write a newcomer's home page.
    pub fn first_home(&self) -> Result<FirstHome> {
        let script = "import { readFileSync } from 'node:fs';
            import { initSync, PageScreen } from './pkg/snake.js';
            initSync({ module: readFileSync('pkg/snake_bg.wasm') });
            console.log(JSON.stringify(PageScreen.first_home()));";
        let mut node = self.npm.node();
        node.current_dir(&self.folder)
            .args(["--input-type=module", "--eval", script]);
        let home: Value = serde_json::from_slice(&node.read()?)?;
        let text = |name| {
            Ok(home[name]
                .as_str()
                .context("the home page is text")?
                .to_owned())
        };
        Ok(FirstHome {
            html: text("html")?,
            style: text("style")?,
        })
    }

    pub fn wasm(&self, file: &str) -> Result<Vec<u8>> {
        self.text_from(
            "wasm-opt",
            &format!("{file} {WASM_OPT_FLAGS} -o pkg/small.wasm"),
        )?;
        self.read("pkg/small.wasm")
    }

    /// icon.svg as a PNG, which phones want for the home screen.
    pub fn icon(&self, size: u32) -> Result<Vec<u8>> {
        let flags = format!("--no-system-font --log-level error --fit-width {size}");
        self.text_from("resvg-js-cli", &format!("{flags} icon.svg icon.png"))?;
        self.read("icon.png")
    }

    /// One script from `entry` and its imports, with `build_info` overriding www/build-info.js.
    pub fn bundle(&self, entry: &str, build_info: &Value) -> Result<String> {
        // A module's own exports win over those that it passes on.
        let mut source = String::from("export * from '../../../www/build-info.js';\n");
        for (name, value) in build_info.as_object().into_iter().flatten() {
            source += &format!("export const {name} = {value};\n");
        }
        write(self.folder.join("build-info.js"), source)?;
        self.script(entry)
    }

    /// One script from `source`, which imports as if it were a file in pkg/.
    pub fn bundle_source(&self, source: &str) -> Result<String> {
        write(self.folder.join("pkg/entry.js"), source)?;
        self.script("pkg/entry.js")
    }

    fn script(&self, entry: &str) -> Result<String> {
        self.text_from("esbuild", &format!("{entry} {ESBUILD_FLAGS} --format=esm"))
    }

    fn text_from(&self, tool: &str, arguments: &str) -> Result<String> {
        let mut command = self.npm.tool(tool)?;
        command.current_dir(&self.folder).args(arguments.split(' '));
        Ok(String::from_utf8(command.read()?)?.trim_end().to_owned())
    }
}
