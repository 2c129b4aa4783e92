//! The game's own levels.

use super::file;
use crate::rules::Level;

const FILES: [&str; Level::CAMPAIGN_LENGTH as usize] = [
    include_str!("campaign/01-first-bite.txt"),
    include_str!("campaign/02-two-rooms.txt"),
    include_str!("campaign/03-four-pillars.txt"),
    include_str!("campaign/04-crossroads.txt"),
    include_str!("campaign/05-ring-road.txt"),
    include_str!("campaign/06-over-the-edge.txt"),
    include_str!("campaign/07-four-corners.txt"),
    include_str!("campaign/08-staircase.txt"),
    include_str!("campaign/09-wormhole.txt"),
    include_str!("campaign/10-shortcut.txt"),
    include_str!("campaign/11-islands.txt"),
    include_str!("campaign/12-the-key.txt"),
    include_str!("campaign/13-thaw.txt"),
    include_str!("campaign/14-pandora.txt"),
    include_str!("campaign/15-three-locks.txt"),
    include_str!("campaign/16-snail-shell.txt"),
    include_str!("campaign/17-back-door.txt"),
    include_str!("campaign/18-inside-out.txt"),
    include_str!("campaign/19-lifts.txt"),
    include_str!("campaign/20-castle.txt"),
    include_str!("campaign/21-hourglass.txt"),
    include_str!("campaign/22-orchard.txt"),
    include_str!("campaign/23-tight-fit.txt"),
    include_str!("campaign/24-dragon-gate.txt"),
];

impl Level {
    /// The number of levels in the campaign.
    pub const CAMPAIGN_LENGTH: u8 = 24;

    /// The campaign's level of that number, from 1.
    pub fn campaign(number: u8) -> Option<Self> {
        file::read_unchecked(campaign_file(number)?).ok()
    }

    /// The number of the campaign's level that plays the same as this one, whatever its name.
    pub fn campaign_number(&self) -> Option<u8> {
        let bytes = self.playing_bytes();
        let plays_the_same =
            |other: Self| other.seed == self.seed && other.playing_bytes() == bytes;
        (1..=Self::CAMPAIGN_LENGTH).find(|&it| Self::campaign(it).is_some_and(plays_the_same))
    }

    /// Its name for a language tag such as `zh-Hans`. Only the campaign's names are translated.
    #[cfg(feature = "app")]
    #[doc(hidden)]
    pub fn name_in(&self, language: &str) -> &str {
        let value = |text: &'static str, key: &str| {
            let mut settings = text.lines().filter_map(|line| line.split_once(" = "));
            settings.find(|it| it.0 == key).map(|(_, value)| value)
        };
        let text = self.campaign_number().and_then(campaign_file);
        let text = text.filter(|&text| value(text, "name") == Some(&self.name));
        let translation = text.and_then(|text| value(text, &format!("name {language}")));
        translation.unwrap_or(&self.name)
    }
}

fn campaign_file(number: u8) -> Option<&'static str> {
    FILES.get(usize::from(number).checked_sub(1)?).copied()
}
