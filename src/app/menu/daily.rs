//! Today's challenge, and the calendar of the last four weeks.

use super::{Badge, Content, Item, Picture};
use crate::app::{Action, App, GameChoice, wording};
use crate::rules::{Date, Setup};
use crate::store::Day;
use crate::text::{Text, say};

const WEEK: usize = 7;
const DAYS_SHOWN: usize = 4 * WEEK;

pub fn calendar(page: &mut Content, app: &App) {
    let (language, store, today) = (page.language, &app.context.store, app.context.host.today());
    page.entitle(Text::Daily);
    page.lines
        .push(say!(language, Streak, days = store.streak(today)));
    let mut shown = today;
    page.add(Text::PlayToday, Action::Begin(GameChoice::TodaysChallenge))
        .note = wording::day(language, today, store.day(today));

    let dates = std::iter::successors(Some(today), |date| date.day_before());
    let dates: Vec<Date> = dates.take(DAYS_SHOWN).collect();
    if let Some(first) = dates.last() {
        page.lines.push(format!("{first} → {today}"));
    }
    for (index, &date) in dates.iter().rev().enumerate() {
        let day = store.day(date);
        let mut item = Item::new((date.number() % 100).to_string(), Action::OpenDay(date));
        (item.badge, item.note) = (badge(day), wording::day(language, date, day));
        page.add_to_grid(index, WEEK, item);
        if page.last_spot() == page.selected {
            shown = date;
        }
    }
    page.add_back();
    page.picture = Some(Picture::Field(
        Setup::for_challenge(shown, app.edition()).into(),
    ));
}

fn badge(day: Day) -> Option<Badge> {
    match day.finish.and_then(|finish| finish.medal) {
        Some(medal) => Some(Badge::Medal(medal)),
        None => day.was_played.then_some(Badge::Tried),
    }
}
