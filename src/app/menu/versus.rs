//! The two usual matches, and the seats of any other.

use super::situation::Situation;
use super::unfinished::{add_start, continue_card};
use crate::app::action::{Action, GameChoice};
use crate::app::content::{Arrangement, Content, Item, Picture};
use crate::app::{fitting, wording};
use crate::ink::Ink;
use crate::rules::{Edition, Lineup, MOST_SNAKES, Skill};
use crate::store::Setting;
use crate::text::{Text, say};

pub fn versus(page: &mut Content, now: &Situation) {
    let (language, lineup) = (page.language, now.context.store.next_lineup());
    let card = |label: String, players, rivals, sketch, note| Item {
        picture: Some(Picture::Sketch(Edition::Classic, sketch)),
        note,
        ..Item::new(
            label,
            Action::Begin(GameChoice::Match(Lineup {
                players,
                rivals,
                ..lineup
            })),
        )
    };
    page.set_title(Text::Versus);
    page.add_remark(Text::HelpMatch);
    for game in now.context.unfinished(None).iter().filter(|it| it.is_match) {
        if let Some(card) = continue_card(page, now, game) {
            page.add_row(Arrangement::Cards, card);
        }
    }
    let rival = say!(
        language,
        NextRival,
        skill = language.text(wording::skill(lineup.skill))
    );
    let tally = wording::tally(language, lineup.skill, now.records());
    page.add_row(
        Arrangement::Cards,
        card(rival, 1, 1, "xxx.. ..x.. ...*. .@... .oooo", tally),
    )
    .is_primary = true;
    let (label, about) = (
        language.text(Text::VsFriend),
        language.text(Text::AboutVsFriend),
    );
    page.add_row(
        Arrangement::Cards,
        card(
            label.into(),
            2,
            0,
            "o...x o...x o@.xx ..... ..*..",
            about.into(),
        ),
    );

    page.add_heading(Text::MatchSetup);
    add_seats(page, lineup);
    let plan = fitting::enlarge(now.base_plan.as_match(lineup));
    page.picture = Picture::of_start(&plan.setup);
    page.add_line(
        say!(
            language,
            MatchField,
            rules = wording::rules(language, &plan.setup.rules)
        ),
        Ink::Dim,
    );
    add_start(
        page,
        now,
        &plan.setup,
        Text::Start,
        Action::Begin(GameChoice::Match(lineup)),
    );

    page.add_heading(Text::ChallengeByLink);
    page.add_remark(Text::AboutChallengeByLink);
}

fn add_seats(page: &mut Content, lineup: Lineup) {
    const MOST: u8 = MOST_SNAKES as u8;
    let (language, set) = (page.language, |lineup| Action::Set(Setting::Versus(lineup)));
    // When the number of players or rivals changes, the other number gives way, so that there are
    // two to four snakes.
    let beside = |count: u8, others: u8| others.clamp(2_u8.saturating_sub(count), MOST - count);
    page.add_range(Text::Players, Lineup::PLAYERS, lineup.players, &|players| {
        set(Lineup {
            players,
            rivals: beside(players, lineup.rivals),
            ..lineup
        })
    });
    page.add_range(Text::Rivals, Lineup::RIVALS, lineup.rivals, &|rivals| {
        set(Lineup {
            rivals,
            players: beside(rivals, lineup.players),
            ..lineup
        })
    });
    page.add_choice(Text::Skill, Skill::ALL, lineup.skill, &|skill| {
        Item::new(
            language.text(wording::skill(skill)),
            set(Lineup { skill, ..lineup }),
        )
    });
    page.add_range(Text::Rounds, Lineup::ROUNDS, lineup.rounds, &|rounds| {
        set(Lineup { rounds, ..lineup })
    });
}
