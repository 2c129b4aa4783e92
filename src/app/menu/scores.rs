//! The player's best games beside their friends', how the scores have gone, and the last games.

use super::erasing;
use super::replay::race_of_best;
use super::situation::Situation;
use crate::app::action::Action;
use crate::app::content::{Content, DataTable, Item, Part};
use crate::app::page::Page;
use crate::app::wording;
use crate::ink::Ink;
use crate::rules::{Outcome, Rules, Setup};
use crate::store::{Erasure, RecentGame, Record, Table, Unfinished};
use crate::text::{Language, Text, say};

const RECENT_GAMES: usize = 10;

pub fn scores(page: &mut Content, now: &Situation, rules: Rules) {
    let (language, totals) = (page.language, now.records().totals());
    page.set_title(Text::Scores);
    page.add_figure(Text::GamesLabel, &totals.games, Ink::Text);
    page.add_figure(Text::Foods, &totals.foods, Ink::Text);
    page.add_figure(Text::WinsLabel, &totals.wins, Ink::Text);
    page.add_figure(Text::LongestLabel, &totals.longest, Ink::Text);
    let mut all = now.records().rules();
    if !all.contains(&rules) {
        all.insert(0, rules);
    }
    page.add_choice(Text::Rules, &all, rules, &|rules| {
        Item::new(
            wording::rules(language, &rules),
            Action::TurnTo(Page::Scores(rules)),
        )
    });
    add_history(page, now, rules);
    add_best(page, now, rules);
    page.add(Text::Friends, Action::Open(Page::Friends));
    if let Some(race) = race_of_best(now, &Setup::new(rules, 0)) {
        page.add_beside(Text::RaceBest, race);
    }
    add_recent(page, now);
}

fn add_history(page: &mut Content, now: &Situation, rules: Rules) {
    let Some(history) = now.records().history(&Table::of_rules(rules)) else {
        return;
    };
    let scores = history.scores();
    if !scores.is_empty() {
        page.parts.push(Part::Chart(scores));
    }
    let ending = |(outcome, count)| {
        let name = match outcome {
            Outcome::Bitten => Text::EndedInBite,
            Outcome::Quit => Text::EndedByQuitting,
            Outcome::Won => Text::EndedInWin,
            _ => Text::EndedAtWall,
        };
        page.language.fill(name, &[("count", &count)])
    };
    let endings = Vec::from_iter(history.endings().map(ending));
    if !endings.is_empty() {
        let label = page.language.text(Text::Endings);
        page.add_line(
            say!(
                page.language,
                Labelled,
                label = label,
                value = endings.join(" · ")
            ),
            Ink::Dim,
        );
    }
}

/// The player's ten best, and each friend's best among them.
fn add_best(page: &mut Content, now: &Situation, rules: Rules) {
    let (language, store, table) = (page.language, &now.context.store, Table::of_rules(rules));
    let friends = store.standings_of_friends(&Setup::new(rules, 0));
    let you = language.text(Text::You);
    let mut games = Vec::from_iter(
        now.records()
            .table(&table)
            .iter()
            .map(|it| (it, String::from(you))),
    );
    for standing in &friends {
        let name = wording::friend_or_you(language, standing);
        let place = games.partition_point(|(it, _)| it.score >= standing.record.score);
        games.insert(place, (&standing.record, name));
    }
    // The names take the place of the lengths, since a phone has no room for both.
    let third = if friends.is_empty() {
        Text::LengthLabel
    } else {
        Text::Name
    };
    let mut best = DataTable::new(
        language,
        &[Text::RankLabel, Text::ScoreLabel, third, Text::DateLabel],
    );
    let mut add = |place: &str, record: &Record, name: &str, button| {
        let (score, length) = (record.score.to_string(), record.length.to_string());
        let third = if friends.is_empty() { &length } else { name };
        best.add(
            &[place, &score, third, &record.date.to_string()],
            Some(button),
        );
    };
    // Unfinished games count for the best score already, so they are listed too.
    for Unfinished { record, .. } in store.unfinished_in(&table) {
        add(
            "…",
            &record,
            you,
            Item::new(
                language.text(Text::Continue),
                Action::Continue(record.id.clone()),
            ),
        );
    }
    for (place, (record, name)) in (1..).zip(&games) {
        add(
            &format!("{place}."),
            record,
            name,
            button_for(language, record),
        );
    }
    match best.rows.is_empty() {
        true => page.add_remark(Text::NoRecords),
        false => page.parts.push(Part::Table(best)),
    }
}

fn add_recent(page: &mut Content, now: &Situation) {
    let language = page.language;
    let mut table = DataTable::new(language, &[Text::GameLabel, Text::ResultLabel]);
    for game in now.context.store.recent_games().take(RECENT_GAMES) {
        let button = button_for(language, &game.record);
        table.add(
            &[
                &wording::game(language, &game.setup),
                &result(language, &game),
            ],
            Some(button),
        );
    }
    if !table.rows.is_empty() {
        page.add_heading(Text::RecentGames);
        page.parts.push(Part::Table(table));
    }
}

fn result(language: Language, game: &RecentGame) -> String {
    let RecentGame { setup, record, .. } = game;
    let won_or_lost = if game.has_won {
        Text::MatchWon
    } else {
        Text::MatchLost
    };
    match setup.level.as_ref().and_then(|it| it.goal()) {
        _ if setup.lineup.rivals > 0 => language.text(won_or_lost).into(),
        Some(goal) if !game.has_won => say!(language, GoalCount, eaten = game.foods, goal = goal),
        None if !setup.lineup.is_match() => say!(language, Score, score = record.score),
        _ => say!(language, StepCount, steps = record.steps),
    }
}

fn button_for(language: Language, record: &Record) -> Item {
    if record.has_replay {
        return Item::new(
            language.text(Text::Replay),
            Action::AboutRecord(record.clone()),
        );
    }
    let erase = erasing::ask(
        Erasure::Game(record.id.clone()),
        language.text(Text::NoReplay).into(),
    );
    Item::new(language.text(Text::EraseTool), erase)
}
