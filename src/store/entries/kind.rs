//! How the names of entries begin. `docs/storage.md` tells what each kind holds.

pub const SCORE: &str = "score.";
pub const UNFINISHED: &str = "unfinished.";
pub const CONTINUED: &str = "continued.";
pub const TOTALS: &str = "totals.";
pub const DAILY: &str = "daily.";
pub const SETTING: &str = "setting.";

pub const JOURNAL: &str = "journal.";
pub const FINISH: &str = "finish.";
pub const CHALLENGE: &str = "challenge.";
pub const MATCH: &str = "match.";
pub const MY_LEVEL: &str = "mine.";
pub const DRAFT: &str = "draft.";

/// The version of the format that a name belongs to. Version 1 never touches a key of version 2.
pub fn version_of(name: &str) -> u32 {
    let is_any = |kinds: &[&str]| kinds.iter().any(|kind| name.starts_with(kind));
    let table = part(name, 1);
    let is_steady = table.ends_with("-2");
    let is_new_table = is_steady || table.starts_with("level-") || table == "match";
    match is_any(&[JOURNAL, FINISH, CHALLENGE, MATCH, MY_LEVEL, DRAFT])
        || is_any(&[SCORE, UNFINISHED]) && is_new_table
    {
        true => 2,
        false => 1,
    }
}

/// The table in the name of a score or a saved game, `KIND.TABLE.GAME`.
pub fn table_in(name: &str) -> &str {
    part(name, 1)
}

/// The game in such a name.
pub fn game_in(name: &str) -> &str {
    part(name, 2)
}

/// The journal that a later page belongs to, if this is the name of one: `journal.TABLE.GAME.PAGE`.
pub fn journal_of(name: &str) -> Option<&str> {
    let (journal, _) = name.rsplit_once('.')?;
    (name.starts_with(JOURNAL) && !game_in(journal).is_empty()).then_some(journal)
}

fn part(name: &str, nth: usize) -> &str {
    name.split('.').nth(nth).unwrap_or("")
}
