//! One game, for JavaScript. Here are the functions that a script may call on it.

use super::host::{self, Browser};
use super::{error, optional_text, target, text, to_js};
use crate::app::App;
use crate::instance::Instance;
use std::cell::{RefCell, RefMut};
use std::rc::Rc;
use wasm_bindgen::prelude::*;

/// One game on a page. It is for the scripts in `www/`, and is not a stable API.
#[wasm_bindgen]
#[derive(Clone)]
pub struct PageGame(Rc<RefCell<Instance>>);

thread_local! {
    static DEFAULT_GAME: PageGame = PageGame::new();
}

impl PageGame {
    /// A call that traps never releases this borrow. Every later call then traps too, which keeps a
    /// broken game from being saved over a good one.
    pub(super) fn instance(&self) -> RefMut<'_, Instance> {
        self.0.borrow_mut()
    }
}

#[wasm_bindgen]
impl PageGame {
    #[wasm_bindgen(constructor)]
    #[allow(clippy::new_without_default, reason = "only JavaScript calls it")]
    pub fn new() -> Self {
        let app = App::new(Box::new(Browser), host::language());
        Self(Rc::new(RefCell::new(Instance::new(app))))
    }

    /// The game that the module's own `tick()` and `key()` drive.
    pub fn default_game() -> Self {
        DEFAULT_GAME.with(Self::clone)
    }

    pub fn tick(&self) {
        self.instance().app.tick();
    }

    pub fn key(
        &self,
        #[wasm_bindgen(unchecked_param_type = "string")] code: JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "KeyboardEvent")] event: JsValue,
    ) -> bool {
        let (instance, code) = (&mut *self.instance(), code.as_string().unwrap_or_default());
        // `forEach(key)` passes a number as the event, so its type is checked. `instanceof` would
        // fail for an event from another frame.
        match js_sys::Reflect::has(&event, &"repeat".into()) {
            Ok(true) => target::press_key(instance, &code, event.unchecked_ref()),
            _ => instance.input.script_key(&mut instance.app, &code),
        }
    }

    pub fn interval_ms(&self) -> u32 {
        self.instance().app.interval_ms()
    }

    pub fn start(
        &self,
        #[wasm_bindgen(unchecked_optional_param_type = "string")] options: JsValue,
    ) -> Result<(), JsValue> {
        self.instance()
            .app
            .start(&optional_text(&options)?)
            .map_err(error)
    }

    #[wasm_bindgen(unchecked_return_type = "State")]
    pub fn state(&self) -> JsValue {
        to_js(&self.instance().app.state())
    }

    pub fn screen_text(&self) -> String {
        self.instance().screen_text()
    }

    pub fn replay(&self) -> Result<String, JsValue> {
        self.instance().app.replay_code().map_err(error)
    }

    #[wasm_bindgen(unchecked_return_type = "State")]
    pub fn verify(
        &self,
        #[wasm_bindgen(unchecked_param_type = "string")] code: JsValue,
    ) -> Result<JsValue, JsValue> {
        Ok(to_js(
            &self.instance().app.verify(&text(&code)?).map_err(error)?,
        ))
    }
}
