//! A description of an HTML or SVG element, which needs no browser.

use super::shapes;
use crate::app::Picture;
use std::fmt::Display;

#[derive(Clone, Default, PartialEq, Eq)]
pub struct Element {
    pub tag: &'static str,
    /// An update reuses the DOM element that has the same tag and key, which keeps its focus and
    /// its scroll position.
    pub key: String,
    pub attributes: Vec<Attribute>,
    /// An element has only one of text, children and a picture.
    pub text: String,
    pub children: Vec<Element>,
    /// It becomes paths only when it has changed, since a level may have thousands of cells.
    pub picture: Option<Picture>,
}

/// A name that begins with `--` is a custom property.
#[derive(Clone, PartialEq, Eq)]
pub struct Attribute {
    pub name: &'static str,
    pub value: String,
}

/// The first of `classes` becomes the element's key.
pub fn element(tag: &'static str, classes: &str) -> Element {
    let key = classes.split(' ').next().unwrap_or_default().into();
    Element {
        tag,
        key,
        ..Element::default()
    }
    .with_some("class", classes)
}

impl Element {
    pub fn with(mut self, name: &'static str, value: &dyn Display) -> Self {
        self.attributes.push(Attribute {
            name,
            value: value.to_string(),
        });
        self
    }

    /// An empty value leaves the attribute out.
    pub fn with_some(self, name: &'static str, value: &str) -> Self {
        if value.is_empty() {
            self
        } else {
            self.with(name, &value)
        }
    }

    pub fn with_flag(self, name: &'static str, is_set: bool) -> Self {
        if is_set { self.with(name, &true) } else { self }
    }

    pub fn saying(mut self, text: &str) -> Self {
        self.text = text.into();
        self
    }

    pub fn and(mut self, child: Self) -> Self {
        self.children.push(child);
        self
    }

    pub fn attribute(&self, name: &str) -> Option<&str> {
        Some(&self.attributes.iter().find(|it| it.name == name)?.value)
    }

    /// Turns the picture, if there is one, into child paths.
    pub fn draw_picture(&mut self) {
        if let Some(shown) = &self.picture {
            let path = |it: shapes::Path| element("path", it.ink.into()).with("d", &it.data);
            self.children = shapes::paths(shown).into_iter().map(path).collect();
        }
    }

    /// Its custom properties, as the body of a CSS rule.
    pub fn style(&self) -> String {
        let properties = self
            .attributes
            .iter()
            .filter(|it| it.name.starts_with("--"));
        properties
            .map(|it| format!("{}:{};", it.name, it.value))
            .collect()
    }

    /// The element as HTML. Custom properties are left out, since a strict Content Security Policy
    /// refuses `style` attributes.
    pub fn into_html(mut self) -> String {
        let escaped = |text: &str| {
            text.replace('&', "&amp;")
                .replace('<', "&lt;")
                .replace('"', "&quot;")
        };
        self.draw_picture();
        let mut html = format!("<{}", self.tag);
        for Attribute { name, value } in self
            .attributes
            .iter()
            .filter(|it| !it.name.starts_with("--"))
        {
            html += &format!(" {name}=\"{}\"", escaped(value));
        }
        let children = String::from_iter(self.children.into_iter().map(Self::into_html));
        format!("{html}>{}{children}</{}>", escaped(&self.text), self.tag)
    }
}

/// The picture is hidden from screen readers, since the words beside it say the same.
pub fn svg(picture: &Picture) -> Element {
    let class = if matches!(picture, Picture::Banner(_)) {
        "banner"
    } else {
        "picture"
    };
    let svg = element("svg", class)
        .with("viewBox", &shapes::view_box(picture))
        .with_flag("aria-hidden", true);
    Element {
        picture: Some(picture.clone()),
        ..svg
    }
}
