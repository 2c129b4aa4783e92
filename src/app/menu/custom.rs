//! A game on the player's own rules. The choices that change the play most come first.

use super::situation::Situation;
use super::unfinished::add_start;
use crate::app::action::{Action, GameChoice};
use crate::app::content::{Arrangement, Content, Item, Picture, Widget};
use crate::app::{fitting, wording};
use crate::ink::Ink;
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

/// Stores `rules` and `speed` together. A field that is too small for its maze is stored as it was
/// chosen, and enlarged only when it is played.
fn choose(rules: Rules, speed: Option<u8>) -> Action {
    Action::Set(Setting::Rules { rules, speed })
}

pub fn custom_game(page: &mut Content, now: &Situation) {
    let (language, plan) = (page.language, now.custom_plan);
    let (rules, speed) = (now.context.settings().rules, plan.speed);
    let option = |name, rules| Item::new(language.text(name), choose(rules, speed));
    page.set_title(Text::CustomGame);
    page.picture = Picture::of_start(&plan.setup);
    add_start(
        page,
        now,
        &plan.setup,
        Text::Start,
        Action::Begin(GameChoice::Custom),
    );
    page.add_beside(Text::Demo, Action::Begin(GameChoice::Demo));
    page.add_line(
        say!(language, Best, score = now.best(&plan.setup)),
        Ink::Dim,
    );

    page.add_heading(Text::Edition);
    for &edition in Edition::ALL {
        // A speed's number means another speed in another edition.
        let action = choose(
            in_edition(rules, edition),
            speed.filter(|_| edition == rules.edition),
        );
        let tile = Item {
            widget: Widget::Toggle(edition == rules.edition),
            picture: Some(Picture::Sketch(
                edition,
                "####### #.....# #...*.# #.....# #oo@..# #.....# #######",
            )),
            ..Item::new(language.text(wording::edition(edition).name), action)
        };
        page.add_to_grid(Arrangement::Tiles, Edition::ALL.len(), tile);
    }
    page.add_remark(wording::edition(rules.edition).about);

    page.add_heading(Text::Rules);
    page.add_choice(Text::Pace, Pace::VARIANTS, rules.pace, &|pace| {
        option(wording::pace(pace).name, Rules { pace, ..rules })
    })
    .note = language.text(wording::pace(rules.pace).about).into();
    if rules.pace == Pace::Manual {
        add_speed(page, rules, speed);
    }
    let mazes = Vec::from_iter(Rules::MAZES);
    page.add_choice(Text::Maze, &mazes, rules.maze, &|maze| {
        option(wording::maze(maze).name, Rules { maze, ..rules })
    })
    .note = language.text(wording::maze(rules.maze).about).into();
    page.add_choice(Text::Walls, Walls::VARIANTS, rules.walls, &|walls| {
        option(wording::walls(walls), Rules { walls, ..rules })
    });
    page.add_range(Text::Foods, Rules::FOODS, rules.foods, &|foods| {
        choose(Rules { foods, ..rules }, speed)
    });
    add_size(page, plan);
    page.add(Text::ResetRules, choose(Rules::new(rules.edition), None));
}

/// The rules in another edition. A field of the old edition's default size takes the new edition's
/// default size.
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
    let (language, edition) = (page.language, rules.edition.rules());
    let top = edition.ladder.len() as u8;
    let speed = speed.unwrap_or(edition.first_rung + 1).clamp(1, top);
    let rung = edition.ladder[usize::from(speed) - 1];
    page.add_range(Text::Speed, 1..=top, speed, &|speed| {
        choose(rules, Some(speed))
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
    let (language, mut sizes) = (page.language, vec![SMALL, normal, LARGE]);
    if !sizes.contains(&size) {
        sizes.push(size);
    }
    page.add_choice(Text::Size, &sizes, size, &|size| {
        let name = match size {
            SMALL => Text::Small,
            LARGE => Text::Large,
            _ if size == normal => Text::NormalSize,
            _ => Text::CustomSize,
        };
        Item::new(language.text(name), resize(size))
    });
    page.add_range(Text::Width, Rules::SIDES, size.width, &|width| {
        resize(Size { width, ..size })
    });
    page.add_range(Text::Height, Rules::SIDES, size.height, &|height| {
        resize(Size { height, ..size })
    });
}
