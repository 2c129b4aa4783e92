//! What the store needs of the browser.

/// Text under keys, shared with other tabs.
pub trait Storage {
    /// The keys that begin with `prefix`, in any order. This is slow when much is stored.
    fn keys(&self, prefix: &str) -> Vec<String>;
    fn get(&self, key: &str) -> Option<String>;
    /// After an error, nothing has changed.
    fn set(&mut self, key: &str, value: &str) -> Result<(), NoRoom>;
    fn remove(&mut self, key: &str);
    /// Whether the browser forbids storage, so that values last only until the page closes.
    fn is_blocked(&self) -> bool;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NoRoom;
