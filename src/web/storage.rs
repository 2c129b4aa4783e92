//! `localStorage`, with memory behind it for whatever it will not take.

use crate::store::{Storage, Trouble};
use alloc::string::String;
use alloc::vec::Vec;
use js_sys::{Array, JsString, Map, Object};
use wasm_bindgen::JsCast;

pub struct BrowserStorage {
    local: Option<web_sys::Storage>,
    /// In a page; Node and workers are not expected to have storage.
    is_blocked: bool,
    /// On the JavaScript heap, which unlike the module's can shrink again.
    memory: Map,
}

impl BrowserStorage {
    pub fn open() -> Self {
        let window = web_sys::window();
        let local = window
            .as_ref()
            .and_then(|window| window.local_storage().ok()?);
        Self {
            is_blocked: window.is_some() && local.is_none(),
            local,
            memory: Map::new(),
        }
    }
}

impl Storage for BrowserStorage {
    fn keys(&self, prefix: &str) -> Vec<String> {
        let mut all = Array::from(&self.memory.keys());
        if let Some(local) = &self.local {
            all = all.concat(&Object::keys(local));
        }
        // Sifted as JavaScript strings, which spares copying the others into the module.
        let wanted = Array::new();
        for key in all.iter() {
            if key.unchecked_ref::<JsString>().starts_with(prefix, 0) {
                wanted.push(&key);
            }
        }
        let mut keys = Vec::new();
        for key in wanted.sort().iter() {
            if let Some(key) = key.as_string().filter(|key| Some(key) != keys.last()) {
                keys.push(key);
            }
        }
        keys
    }

    fn get(&self, key: &str) -> Option<String> {
        let remembered = self.memory.get(&key.into()).as_string();
        remembered.or_else(|| self.local.as_ref()?.get_item(key).ok()?)
    }

    fn set(&mut self, key: &str, value: &str) -> Result<(), Trouble> {
        let outcome = match &self.local {
            Some(local) if local.set_item(key, value).is_ok() => {
                self.memory.delete(&key.into());
                return Ok(());
            }
            Some(_) => Err(Trouble::Full),
            None if self.is_blocked => Err(Trouble::Blocked),
            None => Ok(()),
        };
        self.memory.set(&key.into(), &value.into());
        outcome
    }

    fn remove(&mut self, key: &str) {
        self.memory.delete(&key.into());
        if let Some(local) = &self.local {
            // The standard gives removal no way to fail.
            let _ = local.remove_item(key);
        }
    }

    fn is_blocked(&self) -> bool {
        self.is_blocked
    }
}
