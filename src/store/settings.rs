//! The player's settings, and the changes that can be made to them.

use crate::rules::{Edition, Lineup, Pace, Rules, Walls};
use crate::text::Language;
use strum::VariantArray;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, VariantArray, strum::EnumString)]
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
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, VariantArray)]
pub enum PadMode {
    /// While a mouse or a finger is in use.
    #[default]
    Auto,
    On,
    Off,
}

/// A job that the player can give to a key of their own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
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
    /// What the key typed when it was bound, such as "A" for `KeyQ` on AZERTY. Empty if that is
    /// not known. A label of over three characters is not kept.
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
    /// The rules last chosen in the menu. Their maze may not fit their field.
    pub rules: Rules,
    /// The rung to start on, counted from 1; `None` for the edition's own.
    pub speed: Option<u8>,
    pub has_read_instructions: bool,
    /// The seats last chosen for a match.
    pub versus: Option<Lineup>,
    pub(super) own_keys: [Option<OwnKey>; Control::VARIANTS.len()],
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
            versus: None,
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
}

/// A new value for one setting.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Change {
    Language(Option<Language>),
    Theme(Theme),
    Sound(bool),
    Vibration(bool),
    Pad(PadMode),
    HanziWall(bool),
    /// Also takes the key from any other control that has it.
    OwnKey(Control, Option<OwnKey>),
    Rule(RuleChange),
    Speed(Option<u8>),
    HasReadInstructions(bool),
    Versus(Lineup),
}

/// A new value for one rule, which leaves the others as they are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RuleChange {
    /// A field of the old edition's own size takes the new edition's.
    Edition(Edition),
    Size {
        width: u8,
        height: u8,
    },
    Width(u8),
    Height(u8),
    Walls(Walls),
    Maze(u8),
    Foods(u8),
    Pace(Pace),
}

impl RuleChange {
    pub fn apply(self, rules: &mut Rules) {
        match self {
            Self::Edition(edition) => {
                let size = |rules: Rules| (rules.width, rules.height);
                if size(*rules) == size(Rules::new(rules.edition)) {
                    (rules.width, rules.height) = size(Rules::new(edition));
                }
                rules.edition = edition;
            }
            Self::Size { width, height } => (rules.width, rules.height) = (width, height),
            Self::Width(width) => rules.width = width,
            Self::Height(height) => rules.height = height,
            Self::Walls(walls) => rules.walls = walls,
            Self::Maze(maze) => rules.maze = maze,
            Self::Foods(foods) => rules.foods = foods,
            Self::Pace(pace) => rules.pace = pace,
        }
    }
}

/// Whether `code` names a key that a player may take for their own.
pub fn is_bindable(code: &str) -> bool {
    let kept = [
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
    (1..=24).contains(&code.len())
        && code.bytes().all(|it| it.is_ascii_alphanumeric())
        && !kept.iter().any(|it| code.starts_with(it))
}
