//! Turns an index.html into the site's page, or into a game as one file.

use std::str;

use anyhow::{Result, ensure};
use base64::prelude::{BASE64_STANDARD, Engine};

use super::{Address, File, Parts};

pub const PREVIEW: &str = "preview.png";

const TEMPLATE_END: &str = "</template>";
const STYLE_TAG: &str = r#"<link rel="stylesheet" href="page.css" />"#;
const SCRIPT_TAG: &str = r#"<script type="module" src="main.js"></script>"#;
const PRELOAD_TAG: &str = r#"<link rel="preload" href="pkg/snake_bg.wasm" as="fetch" />"#;

/// Chat programs fetch a link's picture only by its whole address.
///
/// The page has no `og:url`, since some of them would then drop a link's options and its replay.
pub fn published_at(html: &str, address: &Address) -> Result<String> {
    let picture = address.of(PREVIEW).replace('&', "&amp;");
    replace_each(html, &[(PREVIEW, picture)])
}

pub fn linked(parts: &Parts, script: &File) -> Result<String> {
    let style_tag = STYLE_TAG.replace("page.css", &parts.style.name);
    let script_tag = SCRIPT_TAG.replace("main.js", &script.name);
    let preload_tag = PRELOAD_TAG.replace("pkg/snake_bg.wasm", &parts.wasm.name);
    replace_each(
        &parts.html,
        &[
            (STYLE_TAG, style_tag),
            (SCRIPT_TAG, script_tag),
            (PRELOAD_TAG, preload_tag),
            (TEMPLATE_END, format!("{}{TEMPLATE_END}", parts.first_home)),
        ],
    )
}

pub fn self_contained(parts: &Parts, script: &str) -> Result<String> {
    let style = str::from_utf8(&parts.style.contents)?;
    let icon = BASE64_STANDARD.encode(&parts.icon.contents);
    let html = replace_each(
        &parts.html,
        &[
            (PRELOAD_TAG, String::new()),
            ("icon.svg", format!("data:image/svg+xml;base64,{icon}")),
            (STYLE_TAG, format!("<style>{style}</style>")),
            (SCRIPT_TAG, inline_script(script)),
        ],
    )?;
    with_notices(&html, &parts.notices.contents)
}

/// The small game's page, with its script and notices inside it.
pub fn mini(html: &str, script: &str, notices: &[u8]) -> Result<String> {
    let html = replace_each(html, &[(SCRIPT_TAG, inline_script(script))])?;
    with_notices(&html, notices)
}

fn inline_script(script: &str) -> String {
    format!(r#"<script type="module">{script}</script>"#)
}

fn with_notices(html: &str, notices: &[u8]) -> Result<String> {
    let notices = str::from_utf8(notices)?.replace("-->", "-- >");
    Ok(format!("{html}\n<!--\n{notices}-->\n"))
}

/// Fails if a text is missing, so that an edit to the page cannot break the build unnoticed.
fn replace_each(html: &str, replacements: &[(&str, String)]) -> Result<String> {
    let mut html = html.to_owned();
    for (old, new) in replacements {
        ensure!(html.contains(old), "index.html must contain {old}");
        html = html.replace(old, new);
    }
    Ok(html)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn previews_get_the_whole_address_of_the_picture() {
        let address = Address::parse("https://example.com/fun&games").unwrap();
        let html = published_at(include_str!("../../../www/index.html"), &address).unwrap();
        for tag in ["og:image", "twitter:image"] {
            let whole =
                format!(r#"{tag}" content="https://example.com/fun&amp;games/preview.png""#);
            assert!(html.contains(&whole), "{tag}");
        }
    }
}
