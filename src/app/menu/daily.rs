//! The challenge and the puzzle of a day, and the calendar of the last four weeks.

use super::friends::add_standings;
use super::situation::Situation;
use crate::app::action::Action;
use crate::app::content::{Arrangement, Badge, Content, Item, Picture};
use crate::app::page::Page;
use crate::app::wording;
use crate::ink::Ink;
use crate::level::DailyKind;
use crate::options::Plan;
use crate::rules::{Date, Setup};
use crate::store::DayResult;
use crate::text::{Language, Text, say};

const WEEK: usize = 7;
const DAYS_SHOWN: usize = 4 * WEEK;
const KINDS: [DailyKind; 2] = [DailyKind::Challenge, DailyKind::Puzzle];

pub fn today(page: &mut Content, now: &Situation) {
    let today = now.context.host.today();
    let begin = |kind, is_by_turns| Action::BeginToday { kind, is_by_turns };
    page.set_title(Text::Today);
    page.add_figure(Text::DateLabel, &today, Ink::Text);
    page.add_figure(Text::StreakLabel, &now.records().streak(today), Ink::Treat);
    let setups = KINDS.map(|kind| add_card(page, now, today, kind, &|_| begin(kind, false)));
    page.add(Text::ChallengeByTurns, begin(DailyKind::Challenge, true));
    page.add_beside(Text::Friends, Action::Open(Page::Friends));
    add_friends(page, now, &setups);
    add_calendar(page, now, today);
}

pub fn day(page: &mut Content, now: &Situation, date: Date) {
    let open = |setup: &Setup| Action::Open(Page::Offer(Plan::exactly(setup.clone()).into()));
    page.title = date.to_string();
    let setups = KINDS.map(|kind| add_card(page, now, date, kind, &open));
    add_friends(page, now, &setups);
}

/// Returns the game that the card stands for.
fn add_card(
    page: &mut Content,
    now: &Situation,
    date: Date,
    kind: DailyKind,
    action: &dyn Fn(&Setup) -> Action,
) -> Setup {
    let (language, setup) = (page.language, kind.setup(date, now.edition()));
    let result = now.records().day(date).of(kind);
    let about = match kind {
        DailyKind::Puzzle => Text::AboutDailyPuzzle,
        _ => Text::AboutDaily,
    };
    let note = match now.context.unfinished(Some(&setup)).is_empty() {
        true => wording::day_result(language, kind, result).unwrap_or(language.text(about).into()),
        false => language.text(Text::Continue).into(),
    };
    let card = Item {
        note,
        badge: badge(result),
        picture: Picture::of_start(&setup),
        ..Item::new(language.text(wording::daily(kind)), action(&setup))
    };
    page.add_to_grid(Arrangement::Pair, KINDS.len(), card);
    setup
}

fn add_friends(page: &mut Content, now: &Situation, setups: &[Setup]) {
    for (kind, setup) in KINDS.into_iter().zip(setups) {
        if now.context.store.has_friends_in(setup) {
            page.add_heading(wording::daily(kind));
            add_standings(page, now, setup);
        }
    }
}

/// A day shows the best of its medals.
fn add_calendar(page: &mut Content, now: &Situation, today: Date) {
    let language = page.language;
    page.add_heading(Text::LastWeeks);
    let dates = std::iter::successors(Some(today), |date| date.day_before());
    for &date in Vec::from_iter(dates.take(DAYS_SHOWN)).iter().rev() {
        let day = now.records().day(date);
        let (mut note, mut best) = (date.to_string(), None);
        for kind in [DailyKind::Challenge, DailyKind::Puzzle, DailyKind::Daily] {
            if let Some(result) = wording::day_result(language, kind, day.of(kind)) {
                let label = language.text(wording::daily(kind));
                note += " · ";
                note += &say!(language, Labelled, label = label, value = result);
                best = best.max(badge(day.of(kind)));
            }
        }
        let item = Item {
            badge: best,
            note,
            is_primary: date == today,
            ..Item::new(short_date(language, date), Action::Open(Page::Day(date)))
        };
        page.add_to_grid(Arrangement::Week, WEEK, item);
    }
}

/// Such as "Th 24".
fn short_date(language: Language, date: Date) -> String {
    let mut weekdays = language.text(Text::Weekdays).split(' ');
    let weekday = weekdays.nth(date.days_since_first() % WEEK);
    format!("{} {}", weekday.unwrap_or_default(), date.number() % 100)
}

fn badge(result: DayResult) -> Option<Badge> {
    result
        .finish
        .map(Badge::from)
        .or(result.was_played.then_some(Badge::Tried))
}
