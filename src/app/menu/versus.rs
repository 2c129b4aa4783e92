//! The two usual matches, and the seats of any other.

use super::content::{Content, Picture, cycle, cycle_number};
use super::situation::Situation;
use super::unfinished::{add_continue, add_start};
use crate::app::action::{Action, GameChoice};
use crate::app::page::Page;
use crate::app::{fitting, wording};
use crate::rules::{Lineup, MOST_SNAKES, Skill};
use crate::store::Setting;
use crate::text::Text;

pub fn versus(page: &mut Content, now: &Situation) {
    let lineup = now.context.store.next_lineup();
    let against = |players, rivals| {
        Action::Begin(GameChoice::Match(Lineup {
            players,
            rivals,
            ..lineup
        }))
    };
    page.set_title(Text::Versus);
    page.lines.push(page.language.text(Text::HelpMatch).into());
    for game in now.context.unfinished(None).iter().filter(|it| it.is_match) {
        add_continue(page, now, game);
    }
    page.add(Text::VsComputer, against(1, 1));
    add_skill(page, now, lineup);
    page.add(Text::VsFriend, against(2, 0));
    page.add(Text::MatchSetup, Action::Open(Page::MatchSetup));
    page.add_back();
}

pub fn match_setup(page: &mut Content, now: &Situation) {
    const MOST: u8 = MOST_SNAKES as u8;
    let (language, lineup) = (page.language, now.context.store.next_lineup());
    let set = |lineup| Action::Set(Setting::Versus(lineup));
    // Whatever the one kind of snake comes to, the other gives way so that there are two to four.
    let beside = |count: u8, others: u8| others.clamp(2_u8.saturating_sub(count), MOST - count);
    page.set_title(Text::MatchSetup);
    page.add_choice(Text::Players, &lineup.players.to_string(), &|by| {
        let players = cycle_number(Lineup::PLAYERS, lineup.players, by);
        set(Lineup {
            players,
            rivals: beside(players, lineup.rivals),
            ..lineup
        })
    });
    page.add_choice(Text::Rivals, &lineup.rivals.to_string(), &|by| {
        let rivals = cycle_number(Lineup::RIVALS, lineup.rivals, by);
        set(Lineup {
            rivals,
            players: beside(rivals, lineup.players),
            ..lineup
        })
    });
    add_skill(page, now, lineup);
    page.add_choice(Text::Rounds, &lineup.rounds.to_string(), &|by| {
        set(Lineup {
            rounds: cycle_number(Lineup::ROUNDS, lineup.rounds, by),
            ..lineup
        })
    });
    let plan = fitting::enlarge(now.plan.as_match(lineup));
    add_start(
        page,
        now,
        &plan.setup,
        Text::Start,
        Action::Begin(GameChoice::Match(lineup)),
    );
    page.add_beside(Text::Back, Action::Back);
    page.remarks
        .push(wording::rules(language, &plan.setup.rules));
    page.picture = Some(Picture::Field(plan.setup.into()));
}

fn add_skill(page: &mut Content, now: &Situation, lineup: Lineup) {
    let language = page.language;
    page.add_choice(
        Text::Skill,
        language.text(wording::skill(lineup.skill)),
        &|by| {
            Action::Set(Setting::Versus(Lineup {
                skill: cycle(Skill::ALL, lineup.skill, by),
                ..lineup
            }))
        },
    );
    page.remarks
        .push(wording::tally(language, lineup.skill, now.records()));
}
