//! The game's elements on one page.

use super::dom::Node;
use super::game::PageGame;
use super::host::Browser;
use super::page::PagePainter;
use super::to_js;
use crate::app::App;
use crate::instance::Instance;
use crate::page::Facts;
use crate::text::Language;
use serde::Serialize;
use wasm_bindgen::prelude::*;
use web_sys::Element;

/// The DOM of one game. It is for the scripts in `www/`, and is not a stable API.
#[wasm_bindgen]
pub struct PageScreen {
    root: Node,
    canvas: Element,
}

#[derive(Serialize)]
struct FirstHome {
    html: String,
    style: String,
}

#[wasm_bindgen]
impl PageScreen {
    /// The game's elements, among them `canvas`, will be put in `root`.
    #[wasm_bindgen(constructor)]
    pub fn new(root: Element, canvas: Element) -> Self {
        Self {
            root: Node::new(root),
            canvas,
        }
    }

    /// Brings the canvas and the elements up to date. Returns nothing if the snake has only moved.
    #[wasm_bindgen(unchecked_return_type = "PageFacts | undefined")]
    pub fn show(&mut self, game: &PageGame, mut painter: &PagePainter) -> JsValue {
        let Some(markup) = game.instance().paint(&mut painter) else {
            return JsValue::UNDEFINED;
        };
        self.root.update(markup, &self.canvas);
        to_js(&Facts::new(game.instance().scene()))
    }

    /// A newcomer's home page in each language, which the build writes into `index.html`.
    #[wasm_bindgen(unchecked_return_type = "{ html: string; style: string }")]
    pub fn first_home() -> JsValue {
        let homes = Language::ALL.map(|it| Instance::new(App::new(Box::new(Browser), it)).markup());
        let style = homes[0].style();
        to_js(&FirstHome {
            html: homes.into_iter().map(|it| it.into_html()).collect(),
            style,
        })
    }
}
