//! Today's challenge, and the calendar of the last four weeks.

use super::situation::Situation;
use super::unfinished::add_start;
use crate::app::action::{Action, GameChoice};
use crate::app::content::{Arrangement, Badge, Content, Item, Picture};
use crate::app::page::Page;
use crate::app::wording;
use crate::ink::Ink;
use crate::rules::{Date, Pace, Setup};
use crate::store::Day;
use crate::text::Text;

const WEEK: usize = 7;
const DAYS_SHOWN: usize = 4 * WEEK;

pub fn today(page: &mut Content, now: &Situation) {
    let (language, records, today) = (page.language, now.records(), now.context.host.today());
    let challenge = Setup::for_challenge(today, now.edition());
    page.set_title(Text::Today);
    page.picture = Picture::of_start(&challenge);
    page.add_figure(Text::Daily, &today, Ink::Text);
    page.add_figure(Text::StreakLabel, &records.streak(today), Ink::Treat);
    match records.day(today).finish {
        None => page.add_remark(Text::AboutDaily),
        finish => page.add_line(wording::finish(language, finish), Ink::Treat),
    }
    let begin = |pace| Action::Begin(GameChoice::TodaysChallenge(pace));
    add_start(page, now, &challenge, Text::PlayToday, begin(Pace::Manual));
    page.add(Text::PlayByTurns, begin(Pace::Turns));
    let friends = match now.context.store.has_friends_in(&challenge) {
        true => Page::standings_of(&challenge, now.edition()),
        false => Page::Friends,
    };
    page.add_beside(Text::Friends, Action::Open(friends));

    page.add_heading(Text::LastWeeks);
    let dates = std::iter::successors(Some(today), |date| date.day_before());
    for &date in Vec::from_iter(dates.take(DAYS_SHOWN)).iter().rev() {
        let (day, mut weekdays) = (records.day(date), language.text(Text::Weekdays).split(' '));
        let label = format!(
            "{} {}",
            weekdays.nth(weekday(date)).unwrap_or_default(),
            date.number() % 100
        );
        let item = Item {
            badge: badge(day),
            note: wording::day(language, date, day),
            is_primary: date == today,
            ..Item::new(label, Action::OpenDay(date))
        };
        page.add_to_grid(Arrangement::Week, WEEK, item);
    }
}

fn badge(day: Day) -> Option<Badge> {
    match day.finish.and_then(|finish| finish.medal) {
        Some(medal) => Some(Badge::Medal(medal)),
        None => day.was_played.then_some(Badge::Tried),
    }
}

/// From 0 for Monday. The year is taken to begin in March, so that a leap day is its last.
fn weekday(date: Date) -> usize {
    let number = date.number() as usize;
    let (year, month, day) = (number / 10_000, number / 100 % 100, number % 100);
    let (year, months_since_march) = (year - usize::from(month < 3), (month + 9) % 12);
    let leap_days = year / 4 - year / 100 + year / 400;
    let days_since_march = (153 * months_since_march + 2) / 5 + day;
    (365 * year + leap_days + days_since_march + 1) % WEEK
}
