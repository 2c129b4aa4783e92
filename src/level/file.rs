//! A level or a pack as a text file, in a format that extends nSnake's.

use super::check::NUMERIC_SETTINGS;
use super::error::{LevelError, LevelFault, MAX_TEXT_BYTES, refuse_if_too_large};
use super::{Pack, Stamp};
use crate::codec::checksum;
use crate::rules::{Cell, Direction, Level, LevelTile, Walls, name};
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

/// The top wall of the narrowest level.
const SHORTEST_WALL: &str = "##########";

/// A line that is neither blank nor a `;` comment, without the spaces around it.
#[derive(Clone, Copy)]
struct Line<'a> {
    number: u32,
    text: &'a str,
}

/// The lines of one level.
struct Block<'a> {
    settings: &'a [Line<'a>],
    start_line: u32,
    /// The lines between `start` and `end`. There is at least one.
    rows: &'a [Line<'a>],
}

impl Level {
    /// Reads a level file.
    ///
    /// ```
    /// let level = snake::Level::parse(
    ///     "name = Back door
    ///      goal = 12
    ///      start
    ///      ###############
    ///      ## @    #   1 #
    ///      ##      A     #
    ///      ## 1  a #     #
    ///      ###############
    ///      end",
    /// )?;
    /// assert_eq!((level.name(), level.goal()), ("Back door", Some(12)));
    /// assert_eq!(snake::Level::from_code(&level.code())?, level);
    /// # Ok::<(), snake::LevelError>(())
    /// ```
    pub fn parse(text: &str) -> Result<Self, LevelError> {
        read_one(text, |block| block.read_checked())
    }

    /// The level as a file, which [`Level::parse`] reads back the same.
    pub fn text(&self) -> String {
        let mut text = String::new();
        let walls = if self.walls == Walls::Wrap {
            "wrap"
        } else {
            ""
        };
        let pace = if self.is_by_turns { "turns" } else { "" };
        let solution = String::from_iter(self.solution.iter().map(|it| it.letter()));
        for (key, value) in [
            ("name", &*self.name),
            ("author", &self.author),
            ("walls", walls),
            ("pace", pace),
            ("solution", &solution),
        ] {
            if !value.is_empty() {
                text += &format!("{key} = {value}\n");
            }
        }
        for setting in &NUMERIC_SETTINGS {
            if let Some(value) = (setting.get)(self) {
                text += &format!("{} = {value}\n", setting.key);
            }
        }
        let edge = "#".repeat(usize::from(self.width) + 2);
        text += &format!("start\n{edge}\n");
        for row in self.tiles.chunks(self.width.into()) {
            text.push('#');
            text.extend(row.iter().map(|tile| tile.to_char()));
            text += "#\n";
        }
        text + &edge + "\nend\n"
    }
}

impl Pack {
    /// Reads a file of one or more levels.
    pub fn parse(text: &str) -> Result<Self, LevelError> {
        if text.len() > Self::MOST_BYTES {
            return Err(LevelFault::TooLarge.into());
        }
        let cleaned = cleaned(text);
        let lines = lines(&cleaned);
        let blocks = blocks(&lines)?;
        let settings = |key: &'static str| {
            let lines = blocks.iter().flat_map(|block| block.settings);
            lines.filter_map(move |line| Some((line.number, line.value_of(key)?)))
        };
        let (name_line, name) = settings("pack").next().unwrap_or_default();
        if let Some((line, count)) = settings("levels").next()
            && let Ok(count) = count.parse()
            && blocks.len() < count
        {
            return Err(LevelFault::MissingLevels(count).on_line(line));
        }
        if blocks.len() == 1 && name.is_empty() {
            refuse_if_too_large(text)?;
        }
        let mut levels = Vec::new();
        for block in &blocks {
            levels.push(block.read_checked()?);
        }
        let pack = Self::new(name, levels).map_err(|error| match error.cause {
            LevelFault::BadText(_) => error.cause.on_line(name_line),
            _ => error,
        })?;
        let stamp = settings("stamp").find_map(|(_, value)| pack.read_stamp(value));
        Ok(pack.with_stamp(stamp))
    }

    /// `None` if the stamp's checksum does not match the pack. The file was then changed by hand,
    /// and may be meant as a new level.
    fn read_stamp(&self, value: &str) -> Option<Stamp> {
        let mut numbers = value.split('-').map(|it| it.parse().ok());
        let (id, version, sum) = (numbers.next()??, numbers.next()??, numbers.next()??);
        (sum == u64::from(checksum(&self.body()))).then_some(Stamp { id, version })
    }

    /// The pack as a file, which [`Pack::parse`] reads back the same.
    pub fn text(&self) -> String {
        let mut sections = Vec::from_iter(self.levels().iter().map(Level::text));
        if !self.name().is_empty() {
            sections.insert(0, format!("pack = {}\n", self.name()));
        }
        let (text, mut header) = (sections.join("\n"), String::new());
        if let Some(Stamp { id, version }) = self.stamp {
            header += &format!("stamp = {id}-{version}-{}\n", checksum(&self.body()));
        }
        if self.lone_level().is_none() {
            header += &format!("levels = {}\n", self.levels.len());
        }
        // The header is left out if it would make the file too large. A file opens without it.
        match header.len() + text.len() <= Self::MOST_BYTES {
            true => header + &text,
            false => text,
        }
    }
}

/// Reads a file that is known to be sound, or is allowed to be unfinished.
pub(super) fn read_unchecked(text: &str) -> Result<Level, LevelError> {
    read_one(text, |block| read(block.settings, block.rows))
}

fn read_one(
    text: &str,
    read: fn(&Block) -> Result<Level, LevelError>,
) -> Result<Level, LevelError> {
    refuse_if_too_large(text)?;
    let text = cleaned(text);
    let lines = lines(&text);
    let blocks = blocks(&lines)?;
    match blocks.get(1) {
        None => read(&blocks[0]),
        Some(second) => Err(LevelFault::SecondLevel.on_line(second.start_line)),
    }
}

/// Whether `text` is meant as a level file. A file that has lost its `start` line is still known
/// by its top wall.
pub(super) fn is_in(text: &str) -> bool {
    if text.len() > MAX_TEXT_BYTES {
        return has_wall_after_start(text);
    }
    let is_a_sign = |line: &Line| line.is("start") || line.text.starts_with(SHORTEST_WALL);
    lines(&cleaned(text)).iter().any(is_a_sign)
}

/// Whether a large text holds a level. This is one quick search, and does not read every line.
fn has_wall_after_start(text: &str) -> bool {
    text.match_indices(SHORTEST_WALL).any(|(at, _)| {
        let word_before = text[..at].trim_end().as_bytes().last_chunk::<5>();
        word_before.is_some_and(|word| word.eq_ignore_ascii_case(b"start"))
    })
}

/// `text` with one kind of line end, and nothing invisible but tabs.
/// That also drops the NULs of a UTF-16 file that was read as UTF-8.
fn cleaned(text: &str) -> String {
    let mut cleaned = String::new();
    let mut previous = '\n';
    for line in text.split_inclusive('\n') {
        // Nearly every line of a large pack is plain, and can be taken whole.
        if line.bytes().all(|it| matches!(it, b' '..=b'~' | b'\n')) {
            cleaned += line;
            continue;
        }
        for character in line.chars() {
            match character {
                '\n' if previous == '\r' => {}
                '\n' | '\r' => cleaned.push('\n'),
                _ if character != '\t' && name::is_invisible(character) => continue,
                _ => cleaned.push(character),
            }
            previous = character;
        }
    }
    cleaned
}

fn lines(text: &str) -> Vec<Line<'_>> {
    (1..)
        .zip(text.split('\n').map(str::trim))
        .filter(|(_, text)| !text.is_empty() && !text.starts_with(';'))
        .map(|(number, text)| Line { number, text })
        .collect()
}

/// The levels of a file, of which there is at least one. Text after the last level, such as a
/// mail's signature, is ignored. But it is an error if that text looks like a level cut short.
fn blocks<'a>(mut lines: &'a [Line<'a>]) -> Result<Vec<Block<'a>>, LevelError> {
    let last_line = lines.last().map_or(1, |it| it.number);
    let missing = |word, line| Err(LevelFault::MissingLine(word).on_line(line));
    let next_mark = |lines: &[Line]| lines.iter().position(|it| it.is("start") || it.is("end"));
    let mut blocks = Vec::new();
    while let Some(start) = next_mark(lines) {
        let (settings, start_line) = (&lines[..start], lines[start].number);
        let rest = &lines[start + 1..];
        if lines[start].is("end") {
            // A stray `end` does no harm after the last level.
            let has_wall = settings.iter().any(|it| it.text.starts_with(SHORTEST_WALL));
            if has_wall || rest.iter().any(|it| it.is("start")) {
                return missing("start", start_line);
            }
            break;
        }
        if blocks.len() == Pack::MOST_LEVELS {
            return Err(LevelFault::TooManyLevels.on_line(start_line));
        }
        let end = match next_mark(rest) {
            None => return missing("end", last_line),
            Some(at) if rest[at].is("start") => return missing("end", rest[at].number),
            Some(0) => return Err(LevelFault::WrongSize.on_line(start_line)),
            Some(at) => at,
        };
        blocks.push(Block {
            settings,
            start_line,
            rows: &rest[..end],
        });
        lines = &rest[end + 1..];
    }
    let has_name = |block: &Block| {
        block
            .settings
            .iter()
            .any(|it| it.value_of("pack").is_some())
    };
    let is_pack = blocks.len() > 1 || blocks.iter().any(has_name);
    let is_cut_short = is_pack && lines.iter().any(|it| it.begins_a_level());
    match blocks.is_empty() || is_cut_short {
        true => missing("start", last_line),
        false => Ok(blocks),
    }
}

impl Block<'_> {
    fn read_checked(&self) -> Result<Level, LevelError> {
        let level = read(self.settings, self.rows)?;
        match level.faults().first() {
            None => Ok(level),
            Some(&error) => Err(LevelError {
                line: line_of(error, self.settings, self.rows),
                ..error
            }),
        }
    }
}

/// Reads the level, but does not check it.
fn read(settings: &[Line], rows: &[Line]) -> Result<Level, LevelError> {
    let mut level = Level::blank(0, 0);
    for line in settings.iter().filter(|line| !line.text.starts_with('#')) {
        read_setting(&mut level, *line).map_err(|fault| fault.on_line(line.number))?;
    }
    let top = rows[0];
    let ring_width = top.text.chars().count();
    let (width, height) = (ring_width.saturating_sub(2), rows.len().saturating_sub(2));
    if !Level::is_allowed_size(width, height) {
        return Err(LevelFault::WrongSize.on_line(top.number));
    }
    (level.width, level.height) = (width as u8, height as u8);
    for (at, row) in rows.iter().enumerate() {
        let is_edge = at == 0 || at == rows.len() - 1;
        let inside = row
            .text
            .strip_prefix('#')
            .and_then(|it| it.strip_suffix('#'));
        let inside = inside.ok_or(LevelFault::BrokenRing.on_line(row.number))?;
        let tiles = read_row(inside).map_err(|fault| fault.on_line(row.number))?;
        if tiles.len() != width || is_edge && tiles.iter().any(|&it| it != LevelTile::Wall) {
            return Err(LevelFault::BrokenRing.on_line(row.number));
        }
        if !is_edge {
            level.tiles.extend(tiles);
        }
    }
    Ok(level)
}

fn read_setting(level: &mut Level, line: Line) -> Result<(), LevelFault> {
    let Some((key, value)) = line.setting() else {
        // Mail breaks a long solution over lines.
        let goes_on = !level.solution.is_empty() && extend_solution(level, line.text).is_ok();
        return goes_on.then_some(()).ok_or(LevelFault::NotASetting);
    };
    set(level, &key.to_ascii_lowercase(), value)
}

/// Changes `level` as the line `key = value` of a file would. An unknown key is ignored.
pub(super) fn set(level: &mut Level, key: &str, value: &str) -> Result<(), LevelFault> {
    match key {
        "name" => level.name = name::clean(value),
        "author" => level.author = name::clean(value),
        "walls" if value.eq_ignore_ascii_case("solid") => level.walls = Walls::Solid,
        "walls" if value.eq_ignore_ascii_case("wrap") => level.walls = Walls::Wrap,
        "walls" => return Err(LevelFault::UnknownWalls),
        "pace" if value.eq_ignore_ascii_case("turns") => level.is_by_turns = true,
        "pace" if value.eq_ignore_ascii_case("manual") => level.is_by_turns = false,
        "pace" => return Err(LevelFault::UnknownPace),
        "solution" => {
            level.solution.clear();
            extend_solution(level, value)?;
        }
        key => {
            if let Some(setting) = NUMERIC_SETTINGS.iter().find(|setting| setting.key == key) {
                let value = value.parse().ok().filter(|&it| setting.allows(it));
                (setting.set)(level, Some(value.ok_or(setting.out_of_range())?));
            }
        }
    }
    Ok(())
}

fn extend_solution(level: &mut Level, letters: &str) -> Result<(), LevelFault> {
    for letter in letters.chars().filter(|it| !it.is_whitespace()) {
        let mut directions = Direction::ALL.into_iter();
        match directions.find(|it| it.letter() == letter.to_ascii_uppercase()) {
            Some(step) if level.solution.len() < Level::LONGEST_SOLUTION => {
                level.solution.push(step)
            }
            _ => return Err(LevelFault::BadSolution),
        }
    }
    Ok(())
}

fn read_row(text: &str) -> Result<Vec<LevelTile>, LevelFault> {
    let read = |character| match character {
        // Web pages and mail programs keep a run of spaces by making them no-break ones.
        '\u{a0}' => Ok(LevelTile::Free),
        _ => LevelTile::from_char(character).ok_or(LevelFault::UnknownTile(character)),
    };
    text.chars().map(read).collect()
}

/// The line to blame for a fault that the check has found.
fn line_of(error: LevelError, settings: &[Line], rows: &[Line]) -> Option<u32> {
    let setting = |key| settings.iter().rfind(|line| line.value_of(key).is_some());
    let line = match (error.cause, error.cell) {
        (_, Some(Cell { y, .. })) => rows.get(usize::from(y) + 1),
        (LevelFault::BadText(key) | LevelFault::ImpossibleMedal { key, .. }, _) => setting(key),
        (LevelFault::NoRoomForGoal { .. }, _) => setting("goal"),
        _ => rows.first(),
    };
    line.map(|line| line.number)
}

impl<'a> Line<'a> {
    fn is(self, word: &str) -> bool {
        self.text.eq_ignore_ascii_case(word)
    }

    /// Whether this line could begin a level: it is a setting, or the first letters of a setting's
    /// key or of `start`.
    fn begins_a_level(self) -> bool {
        let words = ["name", "author", "walls", "pace", "solution", "start"].into_iter();
        let mut keys = words.chain(NUMERIC_SETTINGS.iter().map(|it| it.key));
        keys.any(|key| key.starts_with(self.text) || self.value_of(key).is_some())
    }

    fn setting(self) -> Option<(&'a str, &'a str)> {
        let (key, value) = self.text.split_once('=')?;
        Some((key.trim(), value.trim()))
    }

    fn value_of(self, wanted: &str) -> Option<&'a str> {
        let (key, value) = self.setting()?;
        key.eq_ignore_ascii_case(wanted).then_some(value)
    }
}
