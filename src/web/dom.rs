//! Updates the DOM to match the markup, and touches only what differs.

use crate::page::{Attribute, Element};
use wasm_bindgen::prelude::*;

const SVG: &str = "http://www.w3.org/2000/svg";

#[wasm_bindgen]
extern "C" {
    /// A `<select>`, `<input>` or `<textarea>`. Once the player has changed one, it ignores its
    /// attributes, so its properties must be set.
    #[wasm_bindgen(extends = web_sys::Element)]
    type FormControl;
    #[wasm_bindgen(method, getter)]
    fn value(this: &FormControl) -> String;
    #[wasm_bindgen(method, setter)]
    fn set_value(this: &FormControl, value: &str);
    #[wasm_bindgen(method, setter)]
    fn set_checked(this: &FormControl, is_checked: bool);
}

/// A DOM element, and the markup that it was last updated to.
pub struct Node {
    element: web_sys::Element,
    /// Without its children.
    markup: Element,
    children: Vec<Node>,
}

impl Node {
    pub fn new(element: web_sys::Element) -> Self {
        Self {
            element,
            markup: Element::default(),
            children: Vec::new(),
        }
    }

    /// `canvas` is used for the markup's `<canvas>`. JavaScript creates it, since it paints there.
    pub fn update(&mut self, mut new: Element, canvas: &web_sys::Element) {
        for Attribute { name, .. } in &self.markup.attributes {
            if new.attribute(name).is_none() {
                self.set(name, None);
            }
        }
        for Attribute { name, value } in &new.attributes {
            if self.markup.attribute(name) != Some(value) {
                self.set(name, Some(value));
            }
        }
        if new.text != self.markup.text {
            self.element.set_text_content(Some(&new.text));
        }
        if new.picture.is_none() || new.picture != self.markup.picture {
            new.draw_picture();
            self.update_children(std::mem::take(&mut new.children), canvas);
        }
        if matches!(new.tag, "input" | "select" | "textarea") {
            let control = self.element.unchecked_ref::<FormControl>();
            match new.attribute("value") {
                // Setting the same text would move the caret.
                Some(value) if value == control.value() => {}
                Some(value) => control.set_value(value),
                // The browser ticks a checkbox before it sends the event. An update in between must
                // not untick it, so only a change in the markup is applied.
                None if new.attribute("checked") == self.markup.attribute("checked") => {}
                None => control.set_checked(new.attribute("checked").is_some()),
            }
        }
        self.markup = new;
    }

    /// No element is ever moved, since that would take the focus from it.
    fn update_children(&mut self, children: Vec<Element>, canvas: &web_sys::Element) {
        let mut old = std::mem::take(&mut self.children).into_iter();
        for child in children {
            let is_same = |it: &Node| it.markup.tag == child.tag && it.markup.key == child.key;
            let mut node = match old.as_slice().iter().position(is_same) {
                Some(skipped) => {
                    old.by_ref()
                        .take(skipped)
                        .for_each(|it| it.element.remove());
                    old.next().unwrap_throw()
                }
                None => {
                    let (element, next) = (self.create(child.tag, canvas), old.as_slice().first());
                    self.element
                        .insert_before(&element, next.map(|it| &*it.element))
                        .unwrap_throw();
                    Self::new(element)
                }
            };
            node.update(child, canvas);
            self.children.push(node);
        }
        old.for_each(|it| it.element.remove());
    }

    fn create(&self, tag: &str, canvas: &web_sys::Element) -> web_sys::Element {
        let document = self.element.owner_document().unwrap_throw();
        match tag {
            "canvas" => Ok(canvas.clone()),
            "svg" | "path" => document.create_element_ns(Some(SVG), tag),
            _ => document.create_element(tag),
        }
        .unwrap_throw()
    }

    /// A strict Content Security Policy refuses a `style` attribute, but allows setting properties
    /// one by one.
    fn set(&self, name: &str, value: Option<&str>) {
        let element = self.element.unchecked_ref::<web_sys::HtmlElement>();
        match value {
            _ if name.starts_with("--") => element
                .style()
                .set_property(name, value.unwrap_or_default()),
            Some(value) => element.set_attribute(name, value),
            None => element.remove_attribute(name),
        }
        .unwrap_throw();
    }
}
