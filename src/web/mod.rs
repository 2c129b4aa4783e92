//! The bindings: the only place that knows of JavaScript.

pub mod api;
mod host;
mod page;
mod storage;

use crate::session::Session;
use crate::view::Display;
use alloc::boxed::Box;
use std::sync::{LazyLock, Mutex, MutexGuard};

struct App {
    session: Session,
    display: Display,
}

static APP: LazyLock<Mutex<App>> = LazyLock::new(|| {
    console_error_panic_hook::set_once();
    let storage = Box::new(storage::BrowserStorage::open());
    Mutex::new(App {
        session: Session::new(Box::new(host::Browser), storage, host::language()),
        display: Display::default(),
    })
});

/// The module has one thread, so the lock is free unless a call has trapped. Every call then
/// traps, which keeps a broken game from being saved over a good one.
fn app() -> MutexGuard<'static, App> {
    APP.try_lock().expect("an earlier call trapped")
}
