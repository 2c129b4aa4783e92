//! The exports that only the shim in `www/` calls. They all begin `page_`, and are no promise.

use super::{App, app};
use crate::session::{Effect, Key, Site};
use crate::text::Text;
use crate::view::{Ink, PointerEvent, Viewport};
use alloc::string::String;
use js_sys::{Array, Uint8ClampedArray, Uint32Array};
use wasm_bindgen::prelude::*;

/// Tells the module of the page's URL and abilities.
#[wasm_bindgen]
pub fn page_visit(address: String, query: &str, can_share: bool, reduced_motion: bool) {
    app().session.visit(
        Site {
            address,
            can_share,
            reduced_motion,
        },
        query,
    );
}

/// Opens the replay in a URL's fragment, if it names one.
#[wasm_bindgen]
pub fn page_fragment(fragment: &str) {
    app().session.open_fragment(fragment);
}

/// Opens a replay or a backup, from a file or pasted.
#[wasm_bindgen]
pub fn page_file(bytes: &[u8]) {
    app().session.open_file(bytes);
}

/// Takes an import further, for a moment. True if there is more to do.
#[wasm_bindgen]
pub fn page_work() -> bool {
    app().session.work()
}

/// A link has reached the clipboard.
#[wasm_bindgen]
pub fn page_copied() {
    app().session.copied();
}

/// A real key press, or a gamepad's. True if the game used it.
#[wasm_bindgen]
pub fn page_key(code: &str, typed: &str, is_repeat: bool) -> bool {
    let mut app = app();
    let used = app.session.press(Key { code, typed }, is_repeat);
    if used {
        app.display.stop_pointing();
    }
    used
}

/// A pointer goes down (0), moves (1), lifts (2) or is cancelled. True if it is over a button.
#[wasm_bindgen]
pub fn page_pointer(event: usize, x: i32, y: i32, is_touch: bool) -> bool {
    use PointerEvent::*;
    let App { session, display } = &mut *app();
    display.point(
        session,
        *[Down, Move, Up].get(event).unwrap_or(&Cancel),
        (x, y),
        is_touch,
    )
}

/// A screen reader presses the n-th button of `page_words`.
#[wasm_bindgen]
pub fn page_activate(nth: usize) {
    let App { session, display } = &mut *app();
    display.activate(session, nth);
}

/// The page has lost focus, is hidden or has slept.
#[wasm_bindgen]
pub fn page_suspend() {
    app().session.suspend();
}

/// The canvas is blank at this size in device pixels. `forced` is empty, or the system's
/// background, text and link colours.
#[wasm_bindgen]
pub fn page_resize(width: usize, height: usize, density: usize, touch: bool, forced: &[u32]) {
    app().display.resize(Viewport {
        width,
        height,
        density,
        touch,
        forced_colours: forced.first_chunk().copied(),
        ..Viewport::default()
    });
}

/// What to paint: see `Display::repaint`.
#[wasm_bindgen]
pub fn page_repaint() -> Uint32Array {
    let App { session, display } = &mut *app();
    display.repaint(session).into()
}

/// The width and RGBA pixels for a key of `page_repaint`.
#[wasm_bindgen(unchecked_return_type = "[number, Uint8ClampedArray<ArrayBuffer>]")]
pub fn page_tile(key: u32) -> Array {
    let (width, pixels) = app().display.tile(key);
    Array::of2(
        &(width as u32).into(),
        &Uint8ClampedArray::from(&pixels[..]),
    )
}

/// The background and text colours, as `0xRRGGBB`.
#[wasm_bindgen(unchecked_return_type = "[number, number]")]
pub fn page_colours() -> Array {
    let (text, background) = app().display.palette().colours(Ink::Text as u8);
    Array::of2(&background.into(), &text.into())
}

/// The language tag, title, canvas label, trap message and its button; a screen reader's page and
/// status; then the names of the buttons on the screen.
#[wasm_bindgen(unchecked_return_type = "string[]")]
pub fn page_words() -> Array {
    let App { session, display } = &*app();
    let (language, speech) = (session.language(), display.speech(session));
    let words = Array::new();
    let say = |text: &str| _ = words.push(&text.into());
    say(language.tag());
    for text in [
        Text::Title,
        Text::PageConsole,
        Text::PageTrapped,
        Text::PageReload,
    ] {
        say(language.text(text));
    }
    say(&speech.page);
    say(&speech.status);
    display.labels().for_each(|label| say(label));
    words
}

/// The next thing for the page to do, as a name and two arguments.
#[wasm_bindgen(unchecked_return_type = "[string, string, string] | undefined")]
pub fn page_effect() -> JsValue {
    let Some(effect) = app().session.take_effect() else {
        return JsValue::UNDEFINED;
    };
    let (name, first, second) = match &effect {
        Effect::Fresh => ("fresh", "", ""),
        Effect::DropFragment => ("dropFragment", "", ""),
        Effect::Sound(cue) => ("beep", cue.name(), ""),
        Effect::Vibrate(cue) => ("vibrate", cue.name(), ""),
        Effect::FullScreen => ("fullScreen", "", ""),
        Effect::Copy(link) => ("copy", &link[..], ""),
        Effect::Share(link) => ("share", &link[..], ""),
        Effect::SaveFile { name, text } => ("save", &name[..], &text[..]),
        Effect::PickFile => ("pick", "", ""),
        Effect::Paste => ("paste", "", ""),
    };
    Array::of3(&name.into(), &first.into(), &second.into()).into()
}
