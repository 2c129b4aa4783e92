//! `localStorage`; or, where there is none, memory that lasts until the page closes.

use crate::store::{NoRoom, Storage};
use js_sys::{Array, JsString, Map, Object};
use wasm_bindgen::JsCast;

pub enum BrowserStorage {
    Local(web_sys::Storage),
    Memory {
        /// On the JavaScript heap, which unlike the module's can shrink again.
        values: Map,
        /// True in a page. Node and workers are not expected to have storage.
        is_blocked: bool,
    },
}

impl BrowserStorage {
    pub fn open() -> Self {
        let window = web_sys::window();
        match window.as_ref().and_then(|it| it.local_storage().ok()?) {
            Some(local) => Self::Local(local),
            None => Self::Memory {
                values: Map::new(),
                is_blocked: window.is_some(),
            },
        }
    }
}

impl Storage for BrowserStorage {
    fn keys(&self, prefix: &str) -> Vec<String> {
        let all = match self {
            Self::Local(local) => Object::keys(local),
            Self::Memory { values, .. } => Array::from(&values.keys()),
        };
        // Sifted as JavaScript strings, which spares copying the others into the module.
        let wanted = all
            .iter()
            .filter(|key| key.unchecked_ref::<JsString>().starts_with(prefix, 0));
        wanted.filter_map(|key| key.as_string()).collect()
    }

    fn get(&self, key: &str) -> Option<String> {
        match self {
            Self::Local(local) => local.get_item(key).ok()?,
            Self::Memory { values, .. } => values.get(&key.into()).as_string(),
        }
    }

    fn set(&mut self, key: &str, value: &str) -> Result<(), NoRoom> {
        match self {
            Self::Local(local) => local.set_item(key, value).map_err(|_| NoRoom)?,
            Self::Memory { values, .. } => _ = values.set(&key.into(), &value.into()),
        }
        Ok(())
    }

    fn remove(&mut self, key: &str) {
        match self {
            // The standard gives removal no way to fail.
            Self::Local(local) => _ = local.remove_item(key),
            Self::Memory { values, .. } => _ = values.delete(&key.into()),
        }
    }

    fn is_blocked(&self) -> bool {
        matches!(
            self,
            Self::Memory {
                is_blocked: true,
                ..
            }
        )
    }
}
