//! Turns what versions 1 and 2 stored in `localStorage`, and their backups, into rows of version 3.
//!
//! An entry's key is `v1.NAME` or `v2.NAME`. Its value is four numbers, a text, and the CRC-32 of
//! `NAME=` and all before the last comma. Times are in Unix seconds.
//!
//! | name | numbers | text |
//! |---|---|---|
//! | `score.TABLE.GAME` | Score, length, date, steps | The replay code, unless it was dropped for room |
//! | `unfinished.TABLE.GAME`, `journal.TABLE.GAME` | Steps, score, time saved, date begun | The replay code; in a race, then `:` and the ghost's |
//! | `journal.TABLE.GAME.PAGE` | The same | The replay's next bytes of inputs, in base64url |
//! | `continued.GAME` | The steps, score and foods from which it went on under another name | |
//! | `totals.VISIT`, `totals.GAME` | Games, foods, wins, longest snake | |
//! | `finish.HASH` | Medal (0 none to 3 gold); 2³² − 1 less the fewest steps | |
//! | `daily.DATE`, `challenge.DATE` | Best score; 1 if played on its day; then as `finish` | |
//! | `match.SKILL.GAME` | 1 if it was won; 1 if it was lost | |
//! | `mine.HASH` | Time | The level's bytes in base64url, or nothing once it was removed |
//! | `draft.level` | Time | The editor's two drafts, as level files parted by a form feed, in base64url |
//! | `setting.NAME` | Time; the choice, or a key's label as code points | The rules, a match's seats, or a key's code |
//!
//! A game's score, save and count become the rows `GAME.score`, `GAME.save` and `GAME.totals`.

use super::old_row::{OldBody, OldRow, Parent};
use crate::Simulation;
use crate::codec::checksum;
use crate::level::DailyKind;
use crate::level::Draft;
use crate::replay::Replay;
use crate::rules::{Date, Edition, Level, Medal, Pace};
use crate::store::Store;
use crate::store::game::{Daily, Finish, Game, Progress, Totals, Versus, skill_named};
use crate::store::revision::{Content, Revision};
use crate::store::row::{Id, Row};
use crate::store::settings::{Control, OwnKey, PadMode, Setting, Theme, read_lineup};
use crate::store::summary::summarize;
use crate::store::table::{Table, hash};
use crate::text::Language;
use base64ct::{Base64UrlUnpadded as Base64, Encoding};
use std::collections::HashMap;
use strum::VariantArray;

/// What the numbers and the text mean depends on the name.
pub struct Entry {
    /// The entry as it was stored, which is kept if it turns out to be unreadable.
    line: String,
    name: String,
    numbers: [u32; 4],
    text: String,
}

pub fn is_key(key: &str) -> bool {
    key.starts_with("v1.") || key.starts_with("v2.")
}

impl Entry {
    /// Reads `v1.NAME=NUMBERS,TEXT,CHECKSUM`. Where a damaged value held a key, the game wrote
    /// under that key with a `+` added.
    pub fn parse(line: &str) -> Option<Self> {
        let (key, value) = line.split_once('=')?;
        let name = key
            .strip_prefix("v1.")
            .or(key.strip_prefix("v2."))?
            .trim_end_matches('+');
        let (value, sum) = value.rsplit_once(',')?;
        let is_plain = |text: &str| text.bytes().all(|it| it.is_ascii_graphic() && it != b'&');
        let signed = [name, value].join("=");
        if !is_plain(&signed) || sum.parse() != Ok(checksum(signed.as_bytes())) {
            return None;
        }
        let (mut fields, mut numbers) = (value.split(','), [0; 4]);
        for number in &mut numbers {
            *number = fields.next()?.parse().ok()?;
        }
        Some(Self {
            line: line.into(),
            name: name.into(),
            numbers,
            text: fields.next()?.into(),
        })
    }
}

/// `beside` and `store` have the rows that the new ones will be merged with.
pub fn to_rows(
    entries: &[Entry],
    beside: &[OldRow],
    store: &Store,
    unreadable: &mut Vec<String>,
) -> Vec<OldRow> {
    let mut reader = Reader {
        entries: entries.iter().map(|it| (it.name.as_str(), it)).collect(),
        beside,
        store,
        rows: Vec::new(),
    };
    for entry in entries {
        if reader.read(entry).is_none() {
            unreadable.push(entry.line.clone());
        }
    }
    reader.rows
}

struct Reader<'a> {
    entries: HashMap<&'a str, &'a Entry>,
    beside: &'a [OldRow],
    store: &'a Store,
    rows: Vec<OldRow>,
}

impl Reader<'_> {
    fn read(&mut self, entry: &Entry) -> Option<()> {
        let parts = Vec::from_iter(entry.name.split('.'));
        match parts[..] {
            ["score", table, id] => self.score(entry, table, id),
            ["totals", id] => self.totals(entry, id),
            ["unfinished" | "journal", _, id] => self.save(entry, id)?,
            // A journal's later pages are read with its first.
            ["journal", _, _, _] => {}
            ["continued", id] => self.continued(entry, id),
            ["daily", date] => self.day(entry, DailyKind::Daily, date)?,
            ["challenge", date] => self.day(entry, DailyKind::Challenge, date)?,
            ["finish", level] => self.finish(entry, level.parse().ok()?),
            ["match", skill, family] => self.match_result(entry, skill, family)?,
            ["mine", hash] => self.level(entry, hash)?,
            ["draft", _] => self.drafts(entry)?,
            ["setting", name] => self.setting(entry, name)?,
            _ => return None,
        }
        Some(())
    }

    fn add(&mut self, id: Id, time_s: u32, body: OldBody) {
        let time_ms = u64::from(time_s) * 1000;
        self.rows.push(OldRow { id, time_ms, body });
    }

    /// Adds an entry that held a best result. Each value that the entry has had gets a row of its
    /// own, and the records take the best of them.
    fn add_best(&mut self, entry: &Entry, game: Game) {
        let sum = checksum(entry.numbers.map(u32::to_be_bytes).as_flattened());
        self.add(
            format!("{}.{sum}", entry.name),
            0,
            OldBody::Game(game, None),
        );
    }

    fn score(&mut self, entry: &Entry, table: &str, id: &str) {
        let [score, length, date, steps] = entry.numbers;
        let mut game = Game {
            table: Some(Table(table.into())),
            date: Date::from_number(date),
            steps,
            score,
            replay: Some(entry.text.clone()).filter(|it| !it.is_empty()),
            ..Game::default()
        };
        game.totals.longest = length;
        // The time is 1 with a replay and 0 without, so that a copy which has its replay wins.
        self.add(
            format!("{id}.score"),
            game.replay.is_some().into(),
            OldBody::Game(game, Some(end_of_save(id, steps, u32::MAX))),
        );
    }

    /// `id` is that of a visit, or of one game that was resumed or exported.
    fn totals(&mut self, entry: &Entry, id: &str) {
        let [games, foods, wins, longest] = entry.numbers;
        let parent = (games == 1).then(|| end_of_save(id, u32::MAX, foods));
        let game = Game {
            totals: Totals {
                games,
                foods,
                wins,
                longest,
            },
            ..Game::default()
        };
        // Totals only grow, so their sum serves as their time.
        let age = entry.numbers.into_iter().fold(0, u32::saturating_add);
        self.add(format!("{id}.totals"), age, OldBody::Game(game, parent));
    }

    fn save(&mut self, first: &Entry, id: &str) -> Option<()> {
        let (code, ghost) = first.text.split_once(':').unwrap_or((&first.text, ""));
        let (mut replay, mut last) = (Replay::parse(code).ok()?, first);
        for page in (1..).map_while(|page| self.entries.get(&*format!("{}.{page}", first.name))) {
            let [steps, ..] = page.numbers;
            replay.extend(&Base64::decode_vec(&page.text).ok()?, steps);
            last = page;
        }
        let [_, _, saved_s, begun] = last.numbers;
        let (simulation, begun) = (Simulation::resume(replay).ok()?, Date::from_number(begun)?);
        let mut game = Some(summarize(
            simulation.replay(),
            simulation.world(),
            begun,
            begun,
        ))
        .filter(|it| it.is_unfinished)?;
        game.ghost = (!ghost.is_empty()).then(|| ghost.into());

        // In version 1, two copies of a game could be played on under one id. If one has more steps
        // and the other more points, they are two games.
        let has_parted = |other: &Game| {
            let (steps, score) = (game.steps.cmp(&other.steps), game.score.cmp(&other.score));
            steps.is_ne() && steps == score.reverse()
        };
        let id = match self.saved_game(&save_id(id)) {
            Some(other) if has_parted(other) => format!("{id}-{}", game.steps),
            _ => id.into(),
        };
        self.add(save_id(&id), saved_s, OldBody::Game(game, None));
        Some(())
    }

    fn saved_game(&self, id: &str) -> Option<&Game> {
        let beside = self.beside.iter().find_map(|row| match &row.body {
            OldBody::Game(game, _) if row.id == id => Some(game),
            _ => None,
        });
        beside.or(self.store.rows.get(id).and_then(Row::game))
    }

    /// The game went on under another id, so a copy under this id that went no further is obsolete.
    fn continued(&mut self, entry: &Entry, id: &str) {
        let [steps, _, foods, _] = entry.numbers;
        let parent = Parent {
            id: id.into(),
            ..end_of_save(id, steps, foods)
        };
        self.add(
            entry.name.clone(),
            0,
            OldBody::Game(Game::default(), Some(parent)),
        );
    }

    fn day(&mut self, entry: &Entry, kind: DailyKind, date: &str) -> Option<()> {
        let [score, on_its_day, medal, steps_saved] = entry.numbers;
        let game = Game {
            score,
            finish: read_finish(medal, steps_saved),
            daily: Some(Daily {
                date: Date::from_number(date.parse().ok()?)?,
                kind,
                is_on_its_day: on_its_day > 0,
            }),
            ..Game::default()
        };
        self.add_best(entry, game);
        Some(())
    }

    fn finish(&mut self, entry: &Entry, level_id: u64) {
        let [medal, steps_saved, ..] = entry.numbers;
        let game = Game {
            table: Some(Table::of_level(level_id, Edition::default())),
            finish: read_finish(medal, steps_saved),
            ..Game::default()
        };
        self.add_best(entry, game);
    }

    fn match_result(&mut self, entry: &Entry, skill: &str, family: &str) -> Option<()> {
        let [wins, ..] = entry.numbers;
        let game = Game {
            versus: Some(Versus {
                skill: skill_named(skill)?,
                has_won: wins > 0,
            }),
            ..Game::default()
        };
        // The wins serve as the time, so that of two copies of a match the won copy is kept.
        self.add(format!("{family}.{skill}"), wins, OldBody::Game(game, None));
        Some(())
    }

    fn level(&mut self, entry: &Entry, hash: &str) -> Option<()> {
        let ([time_s, ..], id) = (entry.numbers, format!("level-{hash}"));
        let (id, revision) = match &*Base64::decode_vec(&entry.text).ok()? {
            [] => (
                format!("{id}-removed"),
                Revision {
                    parent: Some(id),
                    ..Revision::default()
                },
            ),
            bytes => (id, first_revision(&Level::from_bytes(bytes).ok()?)),
        };
        self.add(id, time_s, OldBody::Level(revision));
        Some(())
    }

    /// The entry has the editor's draft and, after a form feed, the draft that the editor had put
    /// aside.
    fn drafts(&mut self, entry: &Entry) -> Option<()> {
        let [time_s, ..] = entry.numbers;
        let text = String::from_utf8(Base64::decode_vec(&entry.text).ok()?).ok()?;
        let drafts = text
            .split('\u{C}')
            .filter_map(|it| Draft::from_text(it).ok());
        for (age_s, draft) in (0..).zip(drafts) {
            let id = format!("level-{}", hash(&draft.level().to_bytes()));
            let kept = self.entries.get(&*id.replace("level-", "mine."));
            if kept.is_none_or(|kept| kept.text.is_empty()) {
                let revision = OldBody::Level(first_revision(draft.level()));
                self.add(
                    format!("{id}-draft"),
                    time_s.saturating_sub(age_s),
                    revision,
                );
            }
        }
        Some(())
    }

    fn setting(&mut self, entry: &Entry, name: &str) -> Option<()> {
        let [time_s, choice, ..] = entry.numbers;
        let (nth, is_set) = (choice as usize, choice == 1);
        let setting = match name {
            "noticed" => return Some(()),
            "language" if choice == 0 => return Some(()),
            "language" => Setting::Language(*Language::ALL.get(nth - 1)?),
            "theme" => Setting::Theme(*Theme::VARIANTS.get(nth)?),
            "sound" => Setting::Sound(!is_set),
            "vibration" => Setting::Vibration(!is_set),
            "pad" => Setting::Pad(*PadMode::VARIANTS.get(nth)?),
            "wall" => Setting::HanziWall(is_set),
            "instructions" => Setting::HasReadInstructions(is_set),
            "versus" => Setting::Versus(read_lineup(&entry.text)?),
            "rules" | "steady" | "speed" => self.rules(),
            _ => {
                let nth: usize = name.strip_prefix("key")?.parse().ok()?;
                let [_, label @ ..] = entry.numbers;
                let label = label.into_iter().take_while(|&it| it != 0);
                let key = OwnKey::new(&entry.text, label.filter_map(char::from_u32).collect());
                Setting::OwnKey(*Control::VARIANTS.get(nth)?, key)
            }
        };
        self.add(setting.id(), time_s, OldBody::Setting(setting));
        Some(())
    }

    /// The entries `rules`, `steady` and `speed` together make one setting.
    fn rules(&self) -> Setting {
        let choice = |name| self.entries.get(name).map_or(0, |it| it.numbers[1]);
        let table = self
            .entries
            .get("setting.rules")
            .map(|it| Table(it.text.clone()));
        let mut rules = table.and_then(|it| it.rules()).unwrap_or_default();
        if rules.pace == Pace::Manual && choice("setting.steady") == 1 {
            rules.pace = Pace::Steady;
        }
        let speed = u8::try_from(choice("setting.speed"))
            .ok()
            .filter(|&it| it > 0);
        Setting::Rules { rules, speed }
    }
}

fn save_id(game: &str) -> Id {
    format!("{game}.save")
}

/// Makes a game's result replace its save, which an older backup may still hold.
fn end_of_save(game: &str, steps: u32, foods: u32) -> Parent {
    Parent {
        id: save_id(game),
        progress: Progress {
            undos: 0,
            foods,
            steps,
        },
    }
}

fn first_revision(level: &Level) -> Revision {
    Revision {
        content: Some(Content::of_level(level)),
        ..Revision::default()
    }
}

/// `steps_saved` is 2³² − 1 less the steps, so that both numbers are greater for a better finish.
fn read_finish(medal: u32, steps_saved: u32) -> Option<Finish> {
    let medals = [
        None,
        Some(Medal::Bronze),
        Some(Medal::Silver),
        Some(Medal::Gold),
    ];
    (steps_saved > 0).then(|| Finish {
        medal: medals[medal.min(3) as usize],
        steps: u32::MAX - steps_saved,
    })
}
