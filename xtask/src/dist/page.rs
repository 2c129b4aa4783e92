//! Turns www/index.html into the site's page and into the game as one file.

use std::str;

use anyhow::{Result, ensure};
use base64::prelude::{BASE64_STANDARD, Engine};

use super::{File, Parts};

const STYLE_TAG: &str = r#"<link rel="stylesheet" href="style.css">"#;
const SCRIPT_TAG: &str = r#"<script type="module" src="main.js"></script>"#;

pub fn linked(parts: &Parts, script: &File) -> Result<String> {
    let style_tag = STYLE_TAG.replace("style.css", &parts.style.name);
    let script_tag = SCRIPT_TAG.replace("main.js", &script.name);
    replace_each(
        &parts.html,
        &[(STYLE_TAG, style_tag), (SCRIPT_TAG, script_tag)],
    )
}

pub fn self_contained(parts: &Parts, script: &str) -> Result<String> {
    let style = str::from_utf8(&parts.style.contents)?;
    let icon = BASE64_STANDARD.encode(&parts.icon.contents);
    let html = replace_each(
        &parts.html,
        &[
            ("icon.svg", format!("data:image/svg+xml;base64,{icon}")),
            (STYLE_TAG, format!("<style>{style}</style>")),
            (
                SCRIPT_TAG,
                format!(r#"<script type="module">{script}</script>"#),
            ),
        ],
    )?;
    let notices = str::from_utf8(&parts.notices.contents)?.replace("-->", "-- >");
    Ok(format!("{html}\n<!--\n{notices}-->\n"))
}

/// Fails if a text is missing, so that an edit to the page cannot break the build unnoticed.
fn replace_each(html: &str, replacements: &[(&str, String)]) -> Result<String> {
    let mut html = html.to_owned();
    for (old, new) in replacements {
        ensure!(html.contains(old), "www/index.html must contain {old}");
        html = html.replacen(old, new, 1);
    }
    Ok(html)
}
