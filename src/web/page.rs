//! The methods of a game that only the scripts in `www/` call. `types.d.ts` declares the objects
//! that they pass.

use super::game::PageGame;
use super::to_js;
use crate::app::{Action, Actor, Page, Question, Site, most_bytes};
use crate::input::{Device, GamepadState};
use crate::instance::Instance;
use crate::pixels::{Area, Room, Viewport};
use crate::store::Owner;
use crate::text::Text;
use crate::view::{Canvas, ForcedColours, SiteColours};
use wasm_bindgen::prelude::*;
use web_sys::{Gamepad, GamepadButton, GamepadMappingType};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "PageSite")]
    pub type PageSite;
    #[wasm_bindgen(method, getter)]
    fn address(this: &PageSite) -> String;
    #[wasm_bindgen(method, getter)]
    fn element(this: &PageSite) -> String;
    #[wasm_bindgen(method, getter)]
    fn page(this: &PageSite) -> String;
    #[wasm_bindgen(method, getter = canShare)]
    fn can_share(this: &PageSite) -> bool;
    #[wasm_bindgen(method, getter = canVibrate)]
    fn can_vibrate(this: &PageSite) -> bool;
    #[wasm_bindgen(method, getter = canFillScreen)]
    fn can_fill_screen(this: &PageSite) -> bool;
    #[wasm_bindgen(method, getter = reducedMotion)]
    fn reduced_motion(this: &PageSite) -> bool;
    #[wasm_bindgen(method, getter = isBare)]
    fn is_bare(this: &PageSite) -> bool;
    #[wasm_bindgen(method, getter = isTouch)]
    fn is_touch(this: &PageSite) -> bool;

    #[wasm_bindgen(typescript_type = "PageCanvas")]
    pub type PageCanvas;
    #[wasm_bindgen(method, getter)]
    fn width(this: &PageCanvas) -> usize;
    #[wasm_bindgen(method, getter)]
    fn height(this: &PageCanvas) -> usize;
    #[wasm_bindgen(method, getter)]
    fn scale(this: &PageCanvas) -> f32;
    #[wasm_bindgen(method, getter = boxWidth)]
    fn box_width(this: &PageCanvas) -> usize;
    #[wasm_bindgen(method, getter = boxHeight)]
    fn box_height(this: &PageCanvas) -> usize;
    #[wasm_bindgen(method, getter)]
    fn em(this: &PageCanvas) -> usize;
    #[wasm_bindgen(method, getter = forcedColours)]
    fn forced_colours(this: &PageCanvas) -> Option<PageColours>;

    type PageColours;
    #[wasm_bindgen(method, getter)]
    fn background(this: &PageColours) -> u32;
    #[wasm_bindgen(method, getter)]
    fn text(this: &PageColours) -> u32;
    #[wasm_bindgen(method, getter)]
    fn link(this: &PageColours) -> u32;

    #[wasm_bindgen(typescript_type = "PageSiteColours")]
    pub type PageSiteColours;
    #[wasm_bindgen(method, indexing_getter)]
    fn get(this: &PageSiteColours, name: &str) -> Option<u32>;

    /// A gamepad, for reading its `id`, which names its model.
    type NamedGamepad;
    #[wasm_bindgen(method, getter)]
    fn id(this: &NamedGamepad) -> Option<String>;

    #[wasm_bindgen(typescript_type = "PagePainter")]
    pub type PagePainter;
    #[wasm_bindgen(method)]
    fn clear(this: &PagePainter, colour: u32);
    #[wasm_bindgen(method, js_name = addTile)]
    fn add_tile(this: &PagePainter, width: usize, pixels: &[u8]);
    #[wasm_bindgen(method, js_name = putTile)]
    fn put_tile(this: &PagePainter, tile: usize, x: usize, y: usize);
    #[wasm_bindgen(method)]
    fn write(this: &PagePainter, text: &str, area: JsValue, size: usize, colour: u32);
}

impl Canvas for &PagePainter {
    fn clear(&mut self, colour: u32) {
        PagePainter::clear(self, colour);
    }

    fn add_tile(&mut self, width: usize, pixels: &[u8]) {
        PagePainter::add_tile(self, width, pixels);
    }

    fn put_tile(&mut self, tile: usize, x: usize, y: usize) {
        PagePainter::put_tile(self, tile, x, y);
    }

    fn write(&mut self, text: &str, area: Area, size: usize, colour: u32) {
        PagePainter::write(self, text, to_js(&area), size, colour);
    }
}

fn gamepad_state(gamepad: &Gamepad) -> GamepadState {
    let (buttons, axes) = (gamepad.buttons(), gamepad.axes());
    let bit = |index| {
        u32::from(
            buttons
                .get(index)
                .unchecked_into::<GamepadButton>()
                .pressed(),
        ) << index
    };
    let axis = |index| axes.get(index).as_f64().unwrap_or(0.0) as f32;
    let name = gamepad
        .unchecked_ref::<NamedGamepad>()
        .id()
        .unwrap_or_default();
    GamepadState {
        index: gamepad.index(),
        model: name
            .bytes()
            .fold(0, |hash: u32, byte| hash.rotate_left(5) ^ u32::from(byte)),
        has_standard_mapping: gamepad.mapping() == GamepadMappingType::Standard,
        buttons: (0..buttons.length().min(u32::BITS)).map(bit).sum(),
        x: axis(0),
        y: axis(1),
    }
}

#[wasm_bindgen]
impl PageGame {
    /// Tells the game what the page can do, and what its address asks for. The stored rows must
    /// have been loaded first.
    pub fn visit(&self, site: &PageSite, query: &str, fragment: &str) {
        let Instance { app, input, .. } = &mut *self.instance();
        if site.is_touch() {
            input.state.device = Device::Touch;
        }
        let site = Site {
            address: site.address(),
            owner: Owner {
                page: site.page(),
                element: site.element(),
            },
            can_share: site.can_share(),
            can_vibrate: site.can_vibrate(),
            can_fill_screen: site.can_fill_screen(),
            reduced_motion: site.reduced_motion(),
            is_bare: site.is_bare(),
        };
        app.visit(site, query, fragment);
    }

    pub fn open_fragment(&self, fragment: &str) {
        self.instance().app.open_fragment(fragment);
    }

    /// The size limit for a file that begins with `start`. A larger file need not be read.
    pub fn most_file_bytes(start: &str) -> usize {
        most_bytes(start)
    }

    /// Opens what was pasted, or read from a file of `byte_count` bytes.
    pub fn open_text(&self, text: &str, byte_count: f64) {
        self.instance().app.open_text(text, byte_count as usize);
    }

    /// Opens one of `count` files that were given together.
    pub fn open_one_of_several(&self, name: &str, text: &str, byte_count: f64, count: usize) {
        self.instance()
            .app
            .open_one_of_several(name, text, byte_count as usize, count);
    }

    /// Gives all games the bitmaps of the Chinese characters.
    pub fn set_hanzi(file: Vec<u8>) {
        crate::console::HANZI.get_or_init(|| file);
    }

    pub fn note_copied(&self) {
        self.instance().app.say(Text::Copied);
    }

    /// For when the page may not use the clipboard: asks the player to copy `text` by hand, or to
    /// paste if there is none.
    pub fn ask_by_hand(&self, text: Option<String>) {
        let question = if text.is_some() {
            Question::Copy
        } else {
            Question::Paste
        };
        let page = Page::Question {
            question,
            text: text.unwrap_or_default(),
        };
        self.instance()
            .app
            .perform(Action::Open(page), Actor::Person);
    }

    /// Grows the module's memory once for all the values that are about to be loaded. Growing it 64
    /// KiB at a time could set off the browser's garbage collector at each step.
    pub fn expect_values(characters: usize) {
        let mut room = Vec::<u8>::new();
        _ = room.try_reserve(characters.saturating_add(characters / 2));
        std::hint::black_box(room);
    }

    /// Gives the game one stored value. Call `finish_loading` after the last.
    pub fn load(&self, key: &str, value: &str) {
        self.instance().app.load(key, value);
    }

    /// The database has no value under this key any more.
    pub fn unload(&self, key: &str) {
        self.instance().app.unload(key);
    }

    pub fn finish_loading(&self) {
        self.instance().app.finish_loading();
    }

    /// What the database is to do next.
    #[wasm_bindgen(unchecked_return_type = "PageWrite | null")]
    pub fn take_write(&self) -> JsValue {
        to_js(&self.instance().app.take_write())
    }

    pub fn set_storage_trouble(
        &self,
        #[wasm_bindgen(unchecked_param_type = "PageStorageTrouble")] trouble: &str,
    ) {
        self.instance()
            .app
            .set_storage_trouble(trouble.parse().ok());
    }

    /// Tells what the key in one place types.
    pub fn learn_key(&self, code: &str, typed: &str) {
        self.instance().input.learn_key(code, typed);
    }

    /// Reads all the connected gamepads, which must be in the browser's order.
    pub fn read_gamepads(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Gamepad[]")] gamepads: &js_sys::Array,
    ) {
        let listed = Vec::from_iter(gamepads.iter().map(|it| gamepad_state(it.unchecked_ref())));
        let Instance { app, input, .. } = &mut *self.instance();
        input.gamepads(app, &listed);
    }

    /// The browser's or the phone's Back.
    pub fn go_back(&self) {
        let Instance { app, input, .. } = &mut *self.instance();
        input.go_back(app);
    }

    /// The game has lost the focus or is out of sight, or the computer has slept.
    pub fn suspend(&self) {
        self.instance().suspend();
    }

    pub fn set_full_screen(&self, is_full_screen: bool) {
        self.instance().input.state.is_full_screen = is_full_screen;
    }

    pub fn set_focus(&self, has_focus: bool) {
        self.instance().input.state.lacks_focus = !has_focus;
    }

    pub fn set_site_colours(&self, colours: &PageSiteColours) {
        self.instance().set_site_colours(SiteColours {
            background: colours.get("background"),
            text: colours.get("text"),
            body: colours.get("body"),
            food: colours.get("food"),
            wall: colours.get("wall"),
        });
    }

    /// The canvas is blank, at a new size.
    pub fn resize(&self, canvas: &PageCanvas) {
        let density = ((canvas.scale() * 100.0 + 0.5) as usize).max(1);
        let viewport = Viewport {
            width: canvas.width(),
            height: canvas.height(),
            density,
        };
        let forced = canvas.forced_colours().map(|it| ForcedColours {
            background: it.background(),
            text: it.text(),
            link: it.link(),
        });
        let room = Room {
            width: canvas.box_width(),
            height: canvas.box_height(),
            em: canvas.em(),
        };
        self.instance().resize(room, viewport, forced);
    }

    /// The next thing for the page to do.
    #[wasm_bindgen(unchecked_return_type = "PageEffect | undefined")]
    pub fn take_effect(&self) -> JsValue {
        self.instance()
            .app
            .take_effect()
            .as_ref()
            .map(to_js)
            .unwrap_or_default()
    }
}
