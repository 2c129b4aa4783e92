//! A file of the site, and the hashes that tell its versions apart.

use base64::prelude::{BASE64_STANDARD, Engine};
use sha2::{Digest, Sha256};

/// How the name of every hashed file starts.
pub const HASHED_PREFIX: &str = "snake-";

pub struct File {
    pub name: String,
    pub contents: Vec<u8>,
}

impl File {
    pub fn named(name: &str, contents: impl Into<Vec<u8>>) -> Self {
        Self {
            name: name.to_owned(),
            contents: contents.into(),
        }
    }

    /// A file named after its contents, so that no cache can mix two versions of the game.
    pub fn hashed(extension: &str, contents: impl Into<Vec<u8>>) -> Self {
        let contents = contents.into();
        let name = format!("{HASHED_PREFIX}{}.{extension}", digest(&contents));
        Self { name, contents }
    }

    /// Its hash, as the `integrity` option of `fetch` takes it.
    pub fn integrity(&self) -> String {
        let hash = Sha256::digest(&self.contents);
        format!("sha256-{}", BASE64_STANDARD.encode(hash))
    }
}

/// A hash short enough for a file name.
pub fn digest(contents: &[u8]) -> String {
    format!("{:.10x}", Sha256::digest(contents))
}
