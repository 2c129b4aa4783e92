//! Today's challenge, and the calendar of the last four weeks.

use super::content::{Badge, Content, Item, MenuKind, Picture};
use super::situation::Situation;
use super::unfinished::add_start;
use crate::app::action::{Action, GameChoice};
use crate::app::page::Page;
use crate::app::wording;

use crate::rules::{Date, Pace, Setup};
use crate::store::Day;
use crate::text::{Text, say};

const WEEK: usize = 7;
const DAYS_SHOWN: usize = 4 * WEEK;

pub fn calendar(page: &mut Content, now: &Situation) {
    let (language, records, today) = (page.language, now.records(), now.context.host.today());
    page.set_title(Text::Daily);
    page.lines
        .push(say!(language, Streak, days = records.streak(today)));
    page.kind = MenuKind::Calendar;
    let begin = |pace| Action::Begin(GameChoice::TodaysChallenge(pace));
    let challenge = Setup::for_challenge(today, now.edition());
    add_start(page, now, &challenge, Text::PlayToday, begin(Pace::Manual)).note =
        wording::day(language, today, records.day(today));
    page.add_beside(Text::Turns, begin(Pace::Turns)).note = language.text(Text::AboutTurns).into();

    let dates = std::iter::successors(Some(today), |date| date.day_before());
    let dates: Vec<Date> = dates.take(DAYS_SHOWN).collect();
    if let Some(first) = dates.last() {
        page.lines.push(format!("{first} → {today}"));
    }
    for (index, &date) in dates.iter().rev().enumerate() {
        let day = records.day(date);
        let mut item = Item::new((date.number() % 100).to_string(), Action::OpenDay(date));
        (item.badge, item.note) = (badge(day), wording::day(language, date, day));
        page.add_to_grid(index, WEEK, item);
    }
    page.add_back();
    page.add_beside(Text::Friends, Action::Open(Page::Friends));
    page.picture = Some(Picture::Challenge {
        today,
        edition: now.edition(),
    });
}

fn badge(day: Day) -> Option<Badge> {
    match day.finish.and_then(|finish| finish.medal) {
        Some(medal) => Some(Badge::Medal(medal)),
        None => day.was_played.then_some(Badge::Tried),
    }
}
