//! Where the site will be published. Only link previews need to know.

use anyhow::{Result, ensure};
use oxhttp::model::Uri;

/// The address of the site's folder, with its last slash. By default it is unknown, and empty.
#[derive(Default)]
pub struct Address(String);

impl Address {
    /// Takes the address as a browser shows it, with or without a last slash or `index.html`.
    pub fn parse(text: &str) -> Result<Self> {
        let folder = text.trim();
        let folder = folder.strip_suffix("/index.html").unwrap_or(folder);
        let is_web = |uri: Uri| matches!(uri.scheme_str(), Some("http" | "https"));
        ensure!(
            folder.parse().is_ok_and(is_web) && !folder.contains(['?', '#', '"']),
            "--address takes the address of a folder, such as https://example.com/snake/, not `{text}`"
        );
        Ok(Self(format!("{}/", folder.trim_end_matches('/'))))
    }

    pub fn of(&self, file: &str) -> String {
        format!("{}{file}", self.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_way_to_write_a_folder_gives_the_same_address() {
        for ending in ["", "/", "/index.html", "/ "] {
            let address = Address::parse(&format!("https://example.com/蛇{ending}")).unwrap();
            assert_eq!(address.of("a.png"), "https://example.com/蛇/a.png");
        }
    }

    #[test]
    fn what_is_no_folder_on_the_web_is_refused() {
        for text in [
            "",
            "example.com",
            "/snake/",
            "https://",
            "ftp://example.com/",
            "https://example.com/?seed=1",
            "https://example.com/#top",
            "https://example.com/a b",
            "https://example.com/\"",
        ] {
            assert!(Address::parse(text).is_err(), "{text}");
        }
    }
}
