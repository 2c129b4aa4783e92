//! The player's settings. Each is a row of its own, whose id names the setting, so that two tabs
//! can change different settings without undoing each other.

use super::fields::{Fields, Line};
use super::table::{Table, join_bytes, split_bytes};
use crate::rules::{Lineup, Rules, Setup};
use crate::text::Language;
use strum::{EnumString, IntoStaticStr, VariantArray};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Theme {
    #[default]
    Default,
    Legacy,
    Light,
    HighContrast,
    ColourBlind,
}

/// When the direction pad is on the screen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum PadMode {
    /// While a mouse or a finger is in use.
    #[default]
    Auto,
    On,
    Off,
}

/// A job that the player can give to a key of their own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Control {
    Up,
    Right,
    Down,
    Left,
    Pause,
    Faster,
    Slower,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OwnKey {
    /// The key's place on the keyboard, as a `KeyboardEvent.code`.
    pub code: String,
    /// What the key typed when it was bound, such as "A" for `KeyQ` on AZERTY. It is empty if that
    /// is not known.
    pub label: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Settings {
    /// `None` follows the browser.
    pub language: Option<Language>,
    pub theme: Theme,
    pub sound: bool,
    pub vibration: bool,
    pub pad: PadMode,
    /// Whether walls are drawn as 墙, in the editions whose original did that.
    pub hanzi_wall: bool,
    /// The rules last chosen in the menu.
    pub rules: Rules,
    /// The speed to start at, from 1; `None` for the edition's own.
    pub speed: Option<u8>,
    /// Earlier releases stored this setting. It is still read and exported, but has no effect.
    pub has_read_instructions: bool,
    /// The seats last chosen for a match.
    pub versus: Lineup,
    /// `None` until the player has been asked for a nickname, and empty if they want none.
    pub nickname: Option<String>,
    own_keys: [Option<OwnKey>; Control::VARIANTS.len()],
}

/// The value of one setting.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Setting {
    Language(Language),
    Theme(Theme),
    Sound(bool),
    Vibration(bool),
    Pad(PadMode),
    HanziWall(bool),
    /// The rules and the speed are one row, so that choices from two tabs are never mixed.
    Rules {
        rules: Rules,
        speed: Option<u8>,
    },
    HasReadInstructions(bool),
    Versus(Lineup),
    Nickname(String),
    OwnKey(Control, Option<OwnKey>),
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            language: None,
            theme: Theme::default(),
            sound: true,
            vibration: true,
            pad: PadMode::default(),
            hanzi_wall: false,
            rules: Rules::default(),
            speed: None,
            has_read_instructions: false,
            versus: Lineup::new(1, 1),
            nickname: None,
            own_keys: Default::default(),
        }
    }
}

impl Settings {
    pub fn own_key(&self, control: Control) -> Option<&OwnKey> {
        self.own_keys[control as usize].as_ref()
    }

    /// The job that the player has given to the key with this code.
    pub fn control_of(&self, code: &str) -> Option<Control> {
        let has_key = |&control: &Control| self.own_key(control).is_some_and(|it| it.code == code);
        Control::VARIANTS.iter().copied().find(has_key)
    }

    pub(super) fn apply(&mut self, setting: Setting) {
        match setting {
            Setting::Language(language) => self.language = Some(language),
            Setting::Theme(theme) => self.theme = theme,
            Setting::Sound(is_on) => self.sound = is_on,
            Setting::Vibration(is_on) => self.vibration = is_on,
            Setting::Pad(mode) => self.pad = mode,
            Setting::HanziWall(is_on) => self.hanzi_wall = is_on,
            Setting::Rules { rules, speed } => (self.rules, self.speed) = (rules, speed),
            Setting::HasReadInstructions(has) => self.has_read_instructions = has,
            Setting::Versus(lineup) => self.versus = lineup,
            Setting::Nickname(nickname) => self.nickname = Some(nickname),
            Setting::OwnKey(control, key) => self.own_keys[control as usize] = key,
        }
    }
}

impl Setting {
    /// The id of its row.
    pub(super) fn id(&self) -> String {
        String::from(match self {
            Self::Language(_) => "language",
            Self::Theme(_) => "theme",
            Self::Sound(_) => "sound",
            Self::Vibration(_) => "vibration",
            Self::Pad(_) => "pad",
            Self::HanziWall(_) => "hanzi-wall",
            Self::Rules { .. } => "rules",
            Self::HasReadInstructions(_) => "instructions",
            Self::Versus(_) => "versus",
            Self::Nickname(_) => "nickname",
            Self::OwnKey(control, _) => control.into(),
        })
    }

    pub(super) fn write(&self, line: &mut Line) {
        match self {
            Self::Language(language) => line.add("value", &language.tag()),
            Self::Theme(theme) => line.add("value", &<&str>::from(theme)),
            Self::Pad(mode) => line.add("value", &<&str>::from(mode)),
            Self::Sound(is_on)
            | Self::Vibration(is_on)
            | Self::HanziWall(is_on)
            | Self::HasReadInstructions(is_on) => line.add("value", is_on),
            Self::Rules { rules, speed } => {
                line.add("value", &join_bytes(&rules.to_bytes()));
                line.add_some("speed", *speed);
            }
            Self::Versus(lineup) => line.add("value", &join_bytes(&lineup.to_bytes())),
            Self::Nickname(nickname) => line.add_escaped("value", nickname),
            Self::OwnKey(_, Some(key)) => {
                line.add("value", &key.code);
                line.add_escaped("label", &key.label);
            }
            Self::OwnKey(_, None) => line.add("value", &""),
        }
    }

    pub(super) fn read(id: &str, fields: &Fields) -> Option<Self> {
        let value = fields.text("value")?;
        let is_on = value.parse().ok();
        Some(match id {
            "language" => Self::Language(Language::from_tag(&value.to_ascii_lowercase())?),
            "theme" => Self::Theme(value.parse().ok()?),
            "sound" => Self::Sound(is_on?),
            "vibration" => Self::Vibration(is_on?),
            "pad" => Self::Pad(value.parse().ok()?),
            "hanzi-wall" => Self::HanziWall(is_on?),
            "rules" => Self::Rules {
                rules: Table(value.into()).rules()?,
                speed: fields.parse("speed"),
            },
            "instructions" => Self::HasReadInstructions(is_on?),
            "versus" => Self::Versus(read_lineup(value)?),
            "nickname" => Self::Nickname(fields.unescaped("value").filter(|it| is_name(it))?),
            control => {
                let label = fields.unescaped("label").unwrap_or_default();
                Self::OwnKey(control.parse().ok()?, OwnKey::new(value, label))
            }
        })
    }
}

/// Whether a replay can carry `text` as a seat's name.
fn is_name(text: &str) -> bool {
    let mut setup = Setup::default();
    setup.names.push(text.into());
    setup.check().is_ok()
}

pub fn read_lineup(text: &str) -> Option<Lineup> {
    Lineup::from_bytes(&split_bytes(text)).filter(|it| it.check().is_ok() && it.is_match())
}

impl OwnKey {
    /// `None` unless `code` names a key that a player may take for their own.
    pub fn new(code: &str, label: String) -> Option<Self> {
        const RESERVED: [&str; 9] = [
            "Enter",
            "NumpadEnter",
            "Escape",
            "Space",
            "Tab",
            "Control",
            "Alt",
            "Meta",
            "Gamepad",
        ];
        let is_bindable = (1..=24).contains(&code.len())
            && code.bytes().all(|it| it.is_ascii_alphanumeric())
            && !RESERVED.iter().any(|it| code.starts_with(it));
        is_bindable.then(|| Self {
            code: code.into(),
            label,
        })
    }

    /// What is printed on the key, or else a name made from its code.
    pub fn name(&self) -> &str {
        match self.label.as_str() {
            "" => self
                .code
                .trim_start_matches("Key")
                .trim_start_matches("Digit"),
            label => label,
        }
    }
}
