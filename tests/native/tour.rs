//! Every screen of the game, and the way to it from a first visit.

use crate::support::{Browser, CAMPAIGN, Tab, arrow, site};
use snake::internals::*;
use snake::{Cell, Level, Rules};

pub struct Stop {
    pub name: &'static str,
    reach: fn(&mut Tab),
}

const fn stop(name: &'static str, reach: fn(&mut Tab)) -> Stop {
    Stop { name, reach }
}

impl Stop {
    /// In a new browser that can do everything, with `query` in the address.
    pub fn visit(&self, language: Language, query: &str) -> Tab {
        let site = Site {
            can_share: true,
            can_vibrate: true,
            can_fill_screen: true,
            ..site()
        };
        let mut tab = Browser::new().open_site(site, language, query);
        (self.reach)(&mut tab);
        // By then any celebration is over.
        tab.browser.wait(5000);
        tab
    }
}

pub fn every_stop() -> impl Iterator<Item = &'static Stop> {
    [GAME, MENUS, REPLAYS, MATCHES, LEVELS]
        .into_iter()
        .flatten()
}

/// These follow the rules in the address.
pub const GAME: &[Stop] = &[
    stop("home", |_| {}),
    stop("help", |tab| open(tab, Page::Help)),
    stop("ready", |tab| tab.act(Action::Begin(GameChoice::Main))),
    stop("playing", |tab| play(tab, 4)),
    stop("paused", |tab| {
        play(tab, 4);
        tab.keys("Space");
    }),
    stop("resuming", |tab| {
        play(tab, 1);
        tab.keys("Space");
        tab.browser.wait(1000);
        tab.press("Space");
    }),
    stop("quit, with a new best", |tab| {
        play(tab, 4);
        tab.keys("Escape");
    }),
    stop("wall", |tab| {
        play(tab, 0);
        tab.keys("ArrowUp");
        tab.run_out();
    }),
    stop("self", |tab| {
        play(tab, 2);
        for _ in 0..4 {
            tab.keys(arrow(tab.world().field().heading().clockwise()));
            tab.tick();
        }
    }),
];

pub const MENUS: &[Stop] = &[
    stop("home, with a game held and a notice", |tab| {
        play(tab, 1);
        tab.keys("Space Backspace");
        tab.paste("SnkRAAA");
    }),
    stop("ready, with a game held", |tab| {
        play(tab, 1);
        tab.keys("Space Backspace");
        tab.act(Action::Begin(GameChoice::Main));
    }),
    stop("custom game", |tab| open(tab, Page::Custom)),
    stop("versus", |tab| open(tab, Page::Versus)),
    stop("friends", |tab| open(tab, Page::Friends)),
    stop("the nickname", |tab| {
        tab.score_foods("seed=3", 1);
        tab.keys("KeyR");
    }),
    stop("settings", |tab| open(tab, Page::Settings)),
    stop("own keys", |tab| open(tab, Page::Keys { waiting: None })),
    stop("a table of friends", |tab| {
        tab.score_foods("seed=3", 2);
        for name in ["Ann", "WWWWWWWWWWWWWWWW"] {
            let mut friend = Browser::new().open("");
            friend.score_foods(&format!("seed=4&names={name}"), 1);
            tab.paste(&friend.replay_code().unwrap());
        }
        tab.act(Action::Back);
    }),
    stop("erase everything?", |tab| {
        let (erasure, name) = (Erasure::Everything, String::new());
        open(tab, Page::Erase { erasure, name });
    }),
    stop("a chat with a cut link", |tab| {
        let pack = snake::Pack::read(&crate::packs::trio()).unwrap().code();
        tab.paste(&format!("#level={pack}\n#replay=SnkRAAA"));
    }),
    stop("a removed pack", |tab| {
        tab.paste(&crate::packs::trio());
        let id = tab.context().store.packs().remove(0).id;
        tab.act(Action::SetRemoved {
            id: id.clone(),
            is_removed: true,
        });
        open(tab, Page::Removed(id));
    }),
    stop("a game over that is not saved", |tab| {
        tab.browser.shared().is_full = true;
        tab.score_foods("seed=3", 1);
    }),
    stop("no records", |tab| {
        open(tab, Page::Scores(Rules::default()))
    }),
    stop("ten records", |tab| {
        (0..10).for_each(|nth| tab.score_foods("seed=3", 1 + nth / 8));
        open(tab, Page::Scores(Rules::default()));
    }),
    stop("a demo with every variation", |tab| {
        tab.start("seed=3&pilot=auto&maze=5&pace=arcade&walls=wrap&foods=2")
            .unwrap();
        while tab.world().field().treat().is_none() {
            tab.tick();
        }
    }),
    stop("a demo's end", |tab| {
        tab.start("seed=3&pilot=auto").unwrap();
        tab.keys("Escape");
    }),
    stop("the steady pace", |tab| {
        tab.start("seed=3&pace=steady&foods=5").unwrap();
        tab.eat(4);
    }),
];

pub const REPLAYS: &[Stop] = &[
    stop("about a replay", |tab| {
        tab.score_foods("seed=3", 3);
        tab.act(Action::AboutGame);
    }),
    stop("invited", invite),
    stop("watching", |tab| {
        invite(tab);
        tab.keys("Enter");
        tab.ticks(8);
    }),
    stop("a replay's end", |tab| {
        invite(tab);
        tab.act(Action::Watch(WatchAction::Seek(u32::MAX)));
    }),
    stop("racing", race),
    stop("a race lost", |tab| {
        race(tab);
        tab.keys("Escape");
    }),
];

pub const MATCHES: &[Stop] = &[
    stop("a link to a match", |tab| {
        tab.paste("?players=2&rivals=2&seed=3")
    }),
    stop("four players, ready", |tab| {
        tab.paste("?players=4&seed=3");
        tab.keys("Enter");
    }),
    stop("a match's countdown", |tab| {
        tab.paste("?players=2&seed=3");
        tab.press("Enter Enter");
    }),
    stop("against three rivals", |tab| {
        tab.start("rivals=3&skill=easy&seed=3").unwrap();
        tab.ticks(3);
    }),
    stop("a match paused", |tab| {
        tab.start("players=3&rivals=1&skill=easy&seed=3&pace=steady")
            .unwrap();
        tab.tick();
        tab.keys("Space");
    }),
    stop("out of a round, with long names", |tab| {
        tab.start("rivals=2&seed=1&names=Wolfeschlegelste,B")
            .unwrap();
        while tab.state().snakes[0].alive {
            tab.tick();
        }
    }),
    stop("a round drawn", |tab| {
        tab.start("players=4&seed=3").unwrap();
        tab.run_out();
    }),
    stop("a match won", lose_match),
    stop("a match watched", |tab| {
        lose_match(tab);
        tab.paste(&tab.replay_code().unwrap());
    }),
];

pub const LEVELS: &[Stop] = &[
    stop("the map", |tab| open(tab, CAMPAIGN)),
    stop("a level's page", |tab| tab.paste("?level=24")),
    stop("a level, ready", |tab| {
        tab.paste("?level=24");
        tab.keys("Enter");
    }),
    stop("a puzzle, after one step", |tab| {
        tab.start("puzzle=1").unwrap();
        tab.keys("ArrowRight");
    }),
    stop("a level lost", |tab| {
        tab.start("level=1").unwrap();
        tab.run_out();
    }),
    stop("a level won", |tab| {
        tab.start("level=1").unwrap();
        tab.eat(tab.state().goal.unwrap());
    }),
    stop("no levels of my own", |tab| open(tab, Page::MyLevels)),
    stop("my levels", |tab| {
        tab.paste(CORRIDOR);
        open(tab, Page::MyLevels);
    }),
    stop("a friend's pack", |tab| tab.paste(&crate::packs::trio())),
    stop("a proven level of a pack", |tab| {
        tab.paste(&crate::packs::trio().replace("seed = 1", "solution = R\ngold = 1"));
        tab.keys("Enter KeyO");
    }),
    stop("a pack's ending", |tab| {
        tab.paste(&crate::packs::trio());
        tab.keys("ArrowLeft Enter");
        crate::packs::win_snack(tab);
        tab.keys("Enter");
    }),
    stop("a pack of my own", |tab| {
        tab.paste(CORRIDOR);
        tab.act(Action::NewPack);
        tab.keys("ArrowDown Enter Enter Escape");
    }),
    stop("the editor", |tab| {
        tab.act(Action::OpenEditor(Subject::Blank))
    }),
    stop("the editor, with a fault", |tab| {
        tab.act(Action::OpenEditor(Subject::CopyOf(
            Level::campaign(24).unwrap().into(),
        )));
        for action in [
            EditAction::Take(Tool::Portal),
            EditAction::Press(Cell::new(1, 1)),
            EditAction::Release,
        ] {
            tab.act(Action::Edit(action));
        }
    }),
    stop("the editor's settings", |tab| {
        tab.act(Action::OpenEditor(Subject::Blank));
        open(tab, Page::LevelSettings);
    }),
    stop("the editor's trial", |tab| {
        tab.act(Action::OpenEditor(Subject::Blank));
        tab.act(Action::Begin(GameChoice::Trial));
    }),
    stop("the calendar", |tab| {
        tab.score_foods("daily=2026-12-25", 1);
        open(tab, Page::Today);
    }),
    stop("a daily link", |tab| tab.paste("?daily=2026-12-25")),
    stop("a challenge lost", |tab| {
        tab.start("challenge=2026-12-25").unwrap();
        tab.tick();
        tab.keys("Escape");
    }),
];

pub const CORRIDOR: &str = "\
name = Corridor
author = A. N. Other
goal = 2
seed = 1
start
############
#          #
# @        #
#          #
############
end
";

fn open(tab: &mut Tab, page: Page) {
    tab.act(Action::Open(page));
}

fn play(tab: &mut Tab, foods: u32) {
    tab.act(Action::Begin(GameChoice::Main));
    tab.keys("Enter");
    tab.eat(foods);
}

fn invite(tab: &mut Tab) {
    tab.score_foods("seed=3", 3);
    tab.paste(&tab.replay_code().unwrap());
}

fn race(tab: &mut Tab) {
    invite(tab);
    tab.act(Action::Begin(GameChoice::Race));
    tab.keys("ArrowUp");
    tab.ticks(3);
}

fn lose_match(tab: &mut Tab) {
    tab.start("rivals=1&skill=normal&rounds=1&seed=3").unwrap();
    tab.run_out();
}
