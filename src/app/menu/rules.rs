//! The rules of the next game. What changes the play most comes first.

use super::content::{Content, Picture, cycle, cycle_number};
use super::situation::Situation;
use super::unfinished::add_start;
use crate::app::action::{Action, GameChoice};
use crate::app::{fitting, wording};
use crate::options::Plan;
use crate::rules::{Edition, Pace, Rules, Walls};
use crate::store::Setting;
use crate::text::{Text, say};
use strum::VariantArray;

#[derive(Clone, Copy, PartialEq)]
struct Size {
    width: u8,
    height: u8,
}

const SMALL: Size = Size {
    width: 16,
    height: 14,
};
const LARGE: Size = Size {
    width: 40,
    height: 32,
};

impl Size {
    fn of(rules: Rules) -> Self {
        Self {
            width: rules.width,
            height: rules.height,
        }
    }
}

/// Chooses `rules` and `speed` whole. A field that is too small for its maze is kept as it was
/// chosen, and only played larger.
fn choose(rules: Rules, speed: Option<u8>) -> Action {
    Action::Set(Setting::Rules { rules, speed })
}

pub fn rules(page: &mut Content, now: &Situation) {
    let (language, speed) = (page.language, now.plan.speed);
    let rules = now
        .preset
        .map_or(now.context.settings().rules, |it| it.setup.rules);
    let text = |text| language.text(text);
    let set = |rules| choose(rules, speed);
    page.set_title(Text::Rules);

    let pace = wording::pace(rules.pace);
    page.add_choice(Text::Pace, text(pace.name), &|by| {
        let pace = cycle(Pace::VARIANTS, rules.pace, by);
        set(Rules { pace, ..rules })
    })
    .note = text(pace.about).into();
    add_speed(page, rules, speed);
    let maze = wording::maze(rules.maze);
    page.add_choice(Text::Maze, text(maze.name), &|by| {
        let maze = cycle_number(Rules::MAZES, rules.maze, by);
        set(Rules { maze, ..rules })
    })
    .note = text(maze.about).into();
    page.add_choice(Text::Walls, text(wording::walls(rules.walls)), &|by| {
        let walls = cycle(Walls::VARIANTS, rules.walls, by);
        set(Rules { walls, ..rules })
    });
    page.add_choice(Text::Foods, &rules.foods.to_string(), &|by| {
        let foods = cycle_number(Rules::FOODS, rules.foods, by);
        set(Rules { foods, ..rules })
    });
    add_size(page, now.plan);
    let edition = wording::edition(rules.edition);
    page.add_choice(Text::Edition, text(edition.name), &|by| {
        // A speed's number means another speed in another edition.
        choose(
            in_edition(rules, cycle(Edition::ALL, rules.edition, by)),
            None,
        )
    })
    .note = text(edition.about).into();
    add_start(
        page,
        now,
        &now.plan.setup,
        Text::NewGame,
        Action::Begin(GameChoice::Planned),
    );
    page.add_beside(Text::Back, Action::Back);
    page.picture = Some(Picture::Field(now.plan.setup.clone().into()));
    page.remarks
        .push(say!(language, Best, score = now.best(&now.plan.setup)));
}

/// A field of the old edition's own size takes the new edition's.
fn in_edition(rules: Rules, edition: Edition) -> Rules {
    let has_own_size = Size::of(rules) == Size::of(Rules::new(rules.edition));
    let Size { width, height } = Size::of(if has_own_size {
        Rules::new(edition)
    } else {
        rules
    });
    Rules {
        edition,
        width,
        height,
        ..rules
    }
}

fn add_speed(page: &mut Content, rules: Rules, speed: Option<u8>) {
    let language = page.language;
    if rules.pace != Pace::Manual {
        page.add_choice(Text::Speed, language.text(Text::Auto), &|_| Action::Nothing)
            .note = language.text(Text::HelpSpeedsUp).into();
        return;
    }
    let edition = rules.edition.rules();
    let top = edition.ladder.len() as u8;
    let speed = speed.unwrap_or(edition.first_rung + 1).clamp(1, top);
    let rung = edition.ladder[usize::from(speed) - 1];
    page.add_choice(Text::Speed, &format!("{speed} / {top}"), &|by| {
        choose(rules, Some(cycle_number(1..=top, speed, by)))
    })
    .note = say!(
        language,
        AboutSpeed,
        ms = rung.interval_ms,
        points = rung.points
    );
}

fn add_size(page: &mut Content, plan: &Plan) {
    let rules = plan.setup.rules;
    let resize = |Size { width, height }| {
        let resized = Plan::new(Rules {
            width,
            height,
            ..rules
        });
        choose(fitting::clear_maze(resized).setup.rules, plan.speed)
    };
    let (size, normal) = (Size::of(rules), Size::of(Rules::new(rules.edition)));
    let name = match size {
        SMALL => Text::Small,
        LARGE => Text::Large,
        _ if size == normal => Text::NormalSize,
        _ => Text::CustomSize,
    };
    page.add_choice(Text::Size, page.language.text(name), &|by| {
        resize(cycle(&[normal, LARGE, SMALL], size, by))
    });
    page.add_choice(Text::Width, &size.width.to_string(), &|by| {
        let width = cycle_number(Rules::SIDES, size.width, by);
        resize(Size { width, ..size })
    });
    page.add_choice(Text::Height, &size.height.to_string(), &|by| {
        let height = cycle_number(Rules::SIDES, size.height, by);
        resize(Size { height, ..size })
    });
}
