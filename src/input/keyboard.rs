//! A press of a key, and what the keys of this keyboard type.

/// A key as the browser reports it.
#[derive(Clone, Copy, Debug)]
pub struct Keystroke<'a> {
    /// Its place, as `KeyboardEvent.code`.
    pub code: &'a str,
    /// What it types, as `KeyboardEvent.key`; empty if that is unknown.
    pub typed: &'a str,
    pub is_repeat: bool,
    /// Whether Ctrl or ⌘ is held.
    pub has_control: bool,
    pub has_shift: bool,
    pub focus: Focus,
}

/// The kind of element that a key is pressed in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Focus {
    /// A button or a `<select>`.
    Button,
    Checkbox,
    TextField,
    Other,
}

impl<'a> Keystroke<'a> {
    pub fn new(code: &'a str, typed: &'a str) -> Self {
        Self {
            code,
            typed,
            is_repeat: false,
            has_control: false,
            has_shift: false,
            focus: Focus::Other,
        }
    }

    /// Whether the focused element handles this key itself.
    pub(super) fn is_for_element(&self) -> bool {
        match self.focus {
            // A held key must not press its way through one page after another.
            Focus::Button => matches!(self.typed, "Enter" | " ") && !self.is_repeat,
            Focus::Checkbox => self.typed == " ",
            Focus::TextField => !matches!(self.typed, "Enter" | "Escape" | "ArrowUp" | "ArrowDown"),
            Focus::Other => false,
        }
    }

    /// Whether the key is left to the browser even while the game waits for any key.
    pub(super) fn is_left_to_browser(&self) -> bool {
        const KEPT: [&str; 8] = [
            "Tab", "Shift", "Control", "Alt", "Meta", "Audio", "Media", "Browser",
        ];
        let is_function_key = matches!(self.code.as_bytes(), [b'F', b'1'..=b'9', ..]);
        let is_unknown = self.code.is_empty() && self.typed.is_empty();
        self.has_control
            || is_function_key
            || is_unknown
            || KEPT.iter().any(|it| self.code.starts_with(it))
    }

    /// What is printed on it, if it types one character.
    pub(super) fn label(&self) -> String {
        let character = self
            .typed
            .parse::<char>()
            .ok()
            .filter(|_| !self.code.starts_with("Numpad"));
        character
            .map(|it| it.to_ascii_uppercase().into())
            .unwrap_or_default()
    }

    /// The ASCII character that the key types. On a non-Latin layout, it is what the key in that
    /// place types on a US keyboard.
    pub(super) fn character(&self) -> Option<char> {
        match self.typed.parse::<char>() {
            Ok(typed @ ' '..='~') => Some(typed.to_ascii_lowercase()),
            Ok('\u{A0}'..='\u{24F}') => None,
            _ if self.typed == "Dead" => None,
            _ => us_character(self.code),
        }
    }
}

fn us_character(code: &str) -> Option<char> {
    match code {
        "Equal" => Some('+'),
        "Minus" => Some('-'),
        "Slash" => Some('?'),
        _ => code.strip_prefix("Key")?.to_ascii_lowercase().parse().ok(),
    }
}

/// What the keys of this keyboard type, as far as that is known.
#[derive(Default)]
pub struct KeyboardLayout(Vec<KnownKey>);

/// A key's place and what it types, as in [`Keystroke`].
pub struct KnownKey {
    pub code: String,
    pub typed: String,
}

impl KeyboardLayout {
    /// Notes what the key in one place types. True if that differs from what was assumed.
    pub fn learn(&mut self, code: &str, typed: &str) -> bool {
        let typed = typed.to_ascii_lowercase();
        let is_letter = typed
            .parse::<char>()
            .is_ok_and(|it| code.starts_with("Key") || it.is_ascii_alphabetic());
        let is_news =
            is_letter && Keystroke::new(code, &typed).character() != self.key(code).character();
        if is_news {
            self.0.retain(|key| key.code != code && key.typed != typed);
            self.0.push(KnownKey {
                code: code.into(),
                typed,
            });
        }
        is_news
    }

    /// The key in a place.
    pub fn key<'a>(&'a self, code: &'a str) -> Keystroke<'a> {
        Keystroke::new(
            code,
            self.0
                .iter()
                .find(|key| key.code == code)
                .map_or("", |key| &key.typed),
        )
    }

    /// The place of the key that types a letter.
    pub fn code_of(&self, letter: &str) -> String {
        let known = self.0.iter().find(|key| key.typed == letter);
        known.map_or(format!("Key{}", letter.to_ascii_uppercase()), |key| {
            key.code.clone()
        })
    }
}
