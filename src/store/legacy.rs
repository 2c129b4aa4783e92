//! Turns what releases before 2.0 stored, and their backups, into rows. It only reads.
//!
//! An entry always gives rows with the same ids, so reading it again counts nothing twice.
//! `docs/storage.md` describes the entries.

use super::game::{Daily, DailyKind, Finish, Game, Parent, Totals, Versus, skill_named};
use super::revision::{Origin, Revision, id_of};
use super::row::{Body, Id, Row};
use super::settings::{Control, OwnKey, PadMode, Setting, Theme, read_lineup};
use super::summary::summarize;
use super::table::Table;
use crate::Simulation;
use crate::codec::checksum;
use crate::level::Draft;
use crate::replay::Replay;
use crate::rules::{Date, Edition, Level, Medal, Pace};
use crate::text::Language;
use base64ct::{Base64UrlUnpadded as Base64, Encoding};
use std::collections::{BTreeMap, HashMap};
use strum::VariantArray;

/// What the numbers and the text mean depends on the name.
pub struct Entry {
    name: String,
    numbers: [u32; 4],
    text: String,
}

pub struct Migration {
    pub rows: Vec<Row>,
    /// False if an entry could not be read.
    pub is_whole: bool,
}

/// The `key=value` lines of one namespace, with each key cut down to what follows the namespace.
pub fn lines_in<'a>(entries: &'a str, namespace: &str) -> Vec<&'a str> {
    let prefix = match namespace {
        "" => "snake.".into(),
        _ => format!(
            "snake/{}/.",
            namespace.replace('%', "%25").replace('/', "%2F")
        ),
    };
    entries
        .lines()
        .filter_map(|line| line.strip_prefix(&prefix))
        .collect()
}

impl Entry {
    pub fn in_backup(line: &str) -> Option<Self> {
        Self::parse(line.strip_prefix("snake.")?)
    }

    /// Reads `v1.NAME=NUMBERS,TEXT,CHECKSUM`. A key had `+` added to step around a damaged value.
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
            name: name.into(),
            numbers,
            text: fields.next()?.into(),
        })
    }
}

/// `stored` has the rows that the new ones will be merged with.
pub fn to_rows(entries: &[Entry], stored: &BTreeMap<Id, Row>) -> Migration {
    let mut reader = Reader {
        entries: entries.iter().map(|it| (it.name.as_str(), it)).collect(),
        stored,
        rows: Vec::new(),
    };
    let unreadable = entries
        .iter()
        .filter(|it| reader.read(it).is_none())
        .count();
    Migration {
        rows: reader.rows,
        is_whole: unreadable == 0,
    }
}

struct Reader<'a> {
    entries: HashMap<&'a str, &'a Entry>,
    stored: &'a BTreeMap<Id, Row>,
    rows: Vec<Row>,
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

    fn add(&mut self, id: Id, time_s: u32, body: Body) {
        let time_ms = u64::from(time_s) * 1000;
        self.rows.push(Row { id, time_ms, body });
    }

    /// For a best so far. Each value of the entry is a row, and the records take the best of them.
    fn add_best(&mut self, entry: &Entry, game: Game) {
        let sum = checksum(entry.numbers.map(u32::to_be_bytes).as_flattened());
        self.add(format!("{}.{sum}", entry.name), 0, Body::Game(game));
    }

    fn score(&mut self, entry: &Entry, table: &str, id: &str) {
        let [score, length, date, steps] = entry.numbers;
        let mut game = Game {
            parent: Some(end_of_save(id, steps, u32::MAX)),
            table: Some(Table(table.into())),
            date: Date::from_number(date),
            steps,
            score,
            replay: Some(entry.text.clone()).filter(|it| !it.is_empty()),
            ..Game::default()
        };
        game.totals.longest = length;
        // The copy that still has its replay is to win.
        self.add(
            format!("{id}.score"),
            game.replay.is_some().into(),
            Body::Game(game),
        );
    }

    /// `id` is that of a visit, or of one game that was resumed or exported.
    fn totals(&mut self, entry: &Entry, id: &str) {
        let [games, foods, wins, longest] = entry.numbers;
        let game = Game {
            parent: (games == 1).then(|| end_of_save(id, u32::MAX, foods)),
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
        self.add(format!("{id}.totals"), age, Body::Game(game));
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

        // Version 1 let copies part under one name. If neither is ahead in both, they are two games.
        let has_parted = |other: &Game| {
            let (steps, score) = (game.steps.cmp(&other.steps), game.score.cmp(&other.score));
            steps.is_ne() && steps == score.reverse()
        };
        let id = match self.stored.get(&save_id(id)).and_then(Row::game) {
            Some(other) if has_parted(other) => format!("{id}-{}", game.steps),
            _ => id.into(),
        };
        self.add(save_id(&id), saved_s, Body::Game(game));
        Some(())
    }

    /// The game went on under another name, which voids whatever went no further under this one.
    fn continued(&mut self, entry: &Entry, id: &str) {
        let [steps, _, foods, _] = entry.numbers;
        let id = id.into();
        let game = Game {
            parent: Some(Parent {
                id,
                steps,
                foods,
                undos: 0,
            }),
            ..Game::default()
        };
        self.add_best(entry, game);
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
        // Of two copies of a match, the one that was won stands.
        self.add(format!("{family}.{skill}"), wins, Body::Game(game));
        Some(())
    }

    fn level(&mut self, entry: &Entry, hash: &str) -> Option<()> {
        let ([time_s, ..], id) = (entry.numbers, format!("level-{hash}"));
        let (id, revision) = match &*Base64::decode_vec(&entry.text).ok()? {
            [] => (format!("{id}-removed"), Revision::tombstone(id)),
            bytes => (
                id,
                Revision::first(&Level::from_bytes(bytes).ok()?, Origin::Drawn),
            ),
        };
        self.add(id, time_s, Body::Level(revision));
        Some(())
    }

    /// The entry has the editor's draft; and after a form feed, the one that it had put aside.
    fn drafts(&mut self, entry: &Entry) -> Option<()> {
        let [time_s, ..] = entry.numbers;
        let text = String::from_utf8(Base64::decode_vec(&entry.text).ok()?).ok()?;
        let drafts = text
            .split('\u{C}')
            .filter_map(|it| Draft::from_text(it).ok());
        for (age_s, draft) in (0..).zip(drafts) {
            let id = id_of(draft.level());
            let kept = self.entries.get(&*id.replace("level-", "mine."));
            if kept.is_none_or(|kept| kept.text.is_empty()) {
                let revision = Body::Level(Revision::first(draft.level(), Origin::Drawn));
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
        self.add(setting.id(), time_s, Body::Setting(setting));
        Some(())
    }

    /// Three entries held what is now one setting.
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
    let id = save_id(game);
    Parent {
        id,
        steps,
        foods,
        undos: 0,
    }
}

/// Both numbers were greater for a better finish.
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
