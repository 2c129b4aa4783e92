//! The home page: every way to play, each with the player's progress in it.

use super::maps::Progress;
use super::situation::Situation;
use super::unfinished::continue_card;
use crate::app::action::{Action, GameChoice};
use crate::app::content::{Arrangement, Content, Item, Picture};
use crate::app::packs::{LoadedPack, PackId};
use crate::app::page::Page;
use crate::app::wording;
use crate::level::Campaign;
use crate::rules::{Edition, Setup};
use crate::text::{Language, Text, say};

pub fn home(page: &mut Content, now: &Situation) {
    let (language, store) = (page.language, &now.context.store);
    let lively = Setup::new(now.context.lively_rules(), 0);
    page.set_title(Text::Title);
    page.picture = Some(Picture::Banner(language.text(Text::Banner)));
    add_unfinished(page, now, &lively);

    let card = |label, action, sketch, note| Item {
        note,
        picture: Some(Picture::Sketch(Edition::Classic, sketch)),
        ..Item::new(language.text(label), action)
    };
    let with_best = |about: &str, setup| match now.best(setup) {
        0 => about.into(),
        score => joined(about, &say!(language, Best, score = score)),
    };
    let main = &now.main_plan.setup;
    let about_main = match *main == Setup::new(Default::default(), main.seed) {
        true => language.text(Text::TheOriginal).into(),
        false => wording::game(language, main),
    };
    let play = Item {
        is_primary: page.parts.is_empty(),
        ..card(
            Text::Play,
            Action::Begin(GameChoice::Main),
            "..... ....* ..... ooo@. .....",
            with_best(&about_main, main),
        )
    };
    page.add_row(Arrangement::Cards, play);
    let about_lively = with_best(language.text(Text::AboutLively), &lively);
    page.add_item(card(
        Text::Lively,
        Action::Begin(GameChoice::Lively),
        ".$... ....* .o@.. .o..$ oo...",
        about_lively,
    ));

    let open = Action::Open;
    page.add_row(
        Arrangement::Cards,
        card(
            Text::Today,
            open(Page::Today),
            "##.## #...# .o@.* #...# ##.##",
            today(language, now),
        ),
    );
    for (campaign, label, sketch) in [
        (
            Campaign::Levels,
            Text::Levels,
            "#...* ##... ###.. .o@.. oo..#",
        ),
        (
            Campaign::Puzzles,
            Text::Puzzles,
            "*##.* .#... .o@#. .###. *...*",
        ),
    ] {
        let id = PackId::Campaign(campaign);
        let progress = Progress::of(&LoadedPack::load(&id, store), store).summary(language);
        page.add_item(card(label, open(Page::Map(id)), sketch, progress));
    }

    let rival = language.text(wording::skill(store.next_lineup().skill));
    let rival = say!(language, NextRival, skill = rival);
    page.add_row(
        Arrangement::Cards,
        card(
            Text::Versus,
            open(Page::Versus),
            "xxx.. ..x.. ...*. .@... .oooo",
            rival,
        ),
    );
    page.add_item(card(
        Text::MakeLevel,
        open(Page::MyLevels),
        "###.. #.... #.@.. ..... ...##",
        made(language, now),
    ));
    let custom = match now.custom_plan.setup.rules {
        rules if rules == Default::default() => language.text(Text::AboutCustomGame).into(),
        rules => wording::rules(language, &rules),
    };
    page.add_item(card(
        Text::CustomGame,
        open(Page::Custom),
        "##### #..*# #...# #o@.# #####",
        custom,
    ));

    let scores = open(Page::Scores(now.first_rules_with_scores()));
    page.add_row(
        Arrangement::Links,
        Item::new(language.text(Text::Scores), scores),
    );
    page.add_beside(Text::Settings, open(Page::Settings));
    page.add_beside(Text::Help, open(Page::Help));
}

/// Adds a card for the last unfinished game. Play and the lively game have no page of their own on
/// which to offer their unfinished games, so those get a card here too.
fn add_unfinished(page: &mut Content, now: &Situation, lively: &Setup) {
    let mut shown = Vec::new();
    for like in [None, Some(&now.main_plan.setup), Some(lively)] {
        let games = now.context.unfinished(like);
        // A game that cannot be read must not hide the next.
        let mut unseen = games.iter().take_while(|it| !shown.contains(&it.record.id));
        if let Some((game, card)) =
            unseen.find_map(|game| Some((game, continue_card(page, now, game)?)))
        {
            page.add_to_grid(Arrangement::Cards, usize::MAX, card)
                .is_primary = shown.is_empty();
            shown.push(game.record.id.clone());
        }
    }
}

fn today(language: Language, now: &Situation) -> String {
    let today = now.context.host.today();
    let day = now.records().day(today);
    let result = match (day.challenge.finish, day.puzzle.finish) {
        (None, None) => Text::BothWait,
        (None, Some(_)) => Text::ChallengeWaits,
        (Some(_), None) => Text::PuzzleWaits,
        (Some(_), Some(_)) => Text::BothDone,
    };
    let result = String::from(language.text(result));
    match now.records().streak(today) {
        0 => result,
        days => joined(&say!(language, DayCount, days = days), &result),
    }
}

fn made(language: Language, now: &Situation) -> String {
    let store = &now.context.store;
    let levels = say!(language, LevelCount, count = store.level_count());
    match (store.level_count(), store.pack_count()) {
        (0, 0) => language.text(Text::AboutMakeLevel).into(),
        (_, 0) => levels,
        (_, count) => joined(&levels, &say!(language, PackCount, count = count)),
    }
}

fn joined(first: &str, second: &str) -> String {
    format!("{first} · {second}")
}
