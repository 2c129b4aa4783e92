//! The bindings: the only place that knows of JavaScript.

pub mod api;
mod host;
mod page;
mod storage;

use crate::session::Session;
use crate::view::Display;
use alloc::boxed::Box;
use core::cell::{RefCell, RefMut};

struct App {
    session: Session,
    display: Display,
}

thread_local! {
    static APP: &'static RefCell<App> = {
        console_error_panic_hook::set_once();
        let storage = Box::new(storage::BrowserStorage::open());
        Box::leak(Box::new(RefCell::new(App {
            session: Session::new(Box::new(host::Browser), storage, host::language()),
            display: Display::default(),
        })))
    };
}

/// The app is free unless a call has trapped. Every call then traps, which keeps a broken game
/// from being saved over a good one.
fn app() -> RefMut<'static, App> {
    APP.with(|app| app.borrow_mut())
}
