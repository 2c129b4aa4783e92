//! Every link survives what chat and mail programs do to it, and does what it says.

use crate::support::{Browser, Tab, playing, site, under_way};
use crate::tour::CORRIDOR;
use snake::internals::*;
use snake::{Date, Level, Setup};

/// The tabs that a link opens, when what follows it in a sentence is taken for part of it.
fn as_followed(link: &str) -> Vec<(String, Tab)> {
    let endings = [
        "",
        ".",
        ")",
        ").",
        "!",
        ",",
        "%29",
        "%E3%80%82%E5%A5%BD",
        "%20",
        ">",
    ];
    let links = endings.map(|ending| format!("{link}{ending}"));
    Vec::from_iter(links.map(|link| (link.clone(), Browser::new().follow(&link))))
}

fn as_pasted(link: &str) -> Vec<(String, Tab)> {
    let (start, end) = link.split_at(link.len() - 3);
    let texts = [
        link.into(),
        format!("Can you beat it? {link} Or not?"),
        format!("[Play]({link})."),
        format!("<{link}>\r\n\r\nSent from my phone"),
        format!("{link}\nSee you"),
        format!("看：{link}。好玩吗？"),
        format!("{start}\r\n{end}"),
        format!("> {start}\n> {end}\n"),
        link.replace('&', "&amp;"),
        link.replace('=', "%3D"),
    ];
    Vec::from_iter(texts.map(|text| {
        let mut tab = Browser::new().open("");
        tab.paste(&text);
        (text, tab)
    }))
}

#[test]
fn a_link_to_a_game_starts_that_game_however_it_was_passed_on() {
    let level = format!("level={}", Level::parse(CORRIDOR).unwrap().code());
    let queries = [
        "daily=2026-12-24",
        "challenge=2026-12-24",
        "level=12",
        "players=2&seed=1234",
        &level,
    ];
    let links = queries.map(|query| (query, format!("https://example.org/?{query}")));
    let fragments = [&level[..], "level=12"].map(|it| (it, format!("https://example.org/#{it}")));
    for (options, link) in links.into_iter().chain(fragments) {
        let expected = playing(options).world().clone();
        for (text, mut tab) in as_followed(&link).into_iter().chain(as_pasted(&link)) {
            assert!(tab.notices().is_empty(), "{text}: {:?}", tab.notices());
            tab.keys("Enter");
            assert!(tab.world() == &expected, "{text}");
        }
    }
}

#[test]
fn a_replay_link_opens_however_it_was_passed_on_and_without_its_final_underscore() {
    let code = |seed| {
        playing(&format!("seed={seed}&foods=2"))
            .replay_code()
            .unwrap()
    };
    let mut codes = (0..5000).map(|seed| {
        let mut tab = playing(&format!("seed={seed}"));
        // Each turn is a byte, and only some lengths can end so.
        for key in ["ArrowDown", "ArrowLeft"].iter().take(seed % 3) {
            tab.keys(key);
            tab.tick();
        }
        tab.replay_code().unwrap()
    });
    for code in [code(1), codes.find(|code| code.ends_with('_')).unwrap()] {
        let link = format!(
            "https://example.org/?fbclid=x#replay={}",
            code.trim_end_matches('_')
        );
        for (text, tab) in as_followed(&link).into_iter().chain(as_pasted(&link)) {
            assert_eq!(tab.replay_code().as_ref(), Ok(&code), "{text}");
        }
    }
}

#[test]
fn a_daily_link_is_offered_beside_an_unfinished_game() {
    for is_pasted in [true, false] {
        let link = "https://example.org/?daily=2026-12-25";
        let mut tab = under_way(&Browser::new(), "seed=1", 1);
        match is_pasted {
            true => tab.paste(link),
            false => tab = tab.browser.follow(link),
        }
        tab.assert_shows("Daily challenge 2026-12-25");

        tab.choose("Back > Continue");
        assert_eq!(tab.state().score, 10);
    }
}

#[test]
fn a_reload_with_the_link_still_in_the_address_resumes_its_game() {
    for query in [
        "daily=2026-12-25",
        "challenge=2026-12-25",
        "level=1",
        "players=2",
    ] {
        let mut tab = Browser::new().open(query);
        tab.keys("Enter Enter");
        tab.tick();
        tab.suspend();
        assert_eq!(tab.browser.open(query).state(), tab.state(), "{query}");
    }
}

#[test]
fn leaving_what_a_link_opened_clears_the_address() {
    let level = Level::parse(CORRIDOR).unwrap().code();
    for fragment in [
        format!("#replay={}", crate::sharing::recorded().0),
        format!("#level={level}"),
    ] {
        for leave in [|tab: &mut Tab| _ = tab.press("Escape"), Tab::go_back] {
            let mut tab = Browser::new().follow(&fragment);
            assert_eq!(tab.effects(), []);
            leave(&mut tab);
            assert_eq!(tab.effects(), [Effect::DropFragment]);
        }
    }
}

#[test]
fn a_day_has_its_own_best_though_another_had_the_same_rules() {
    let rules = |number| snake::Setup::for_daily(Date::from_number(number).unwrap()).rules;
    assert_eq!(rules(20261230), rules(20270107));
    let mut tab = Browser::new().open("");
    tab.score_foods("daily=2026-12-30", 1);
    let score = tab.state().score;
    for (date, best) in [("2026-12-30", score), ("2027-01-07", 0)] {
        let mut tab = tab.browser.open(&format!("daily={date}"));
        tab.assert_shows(&format!("Best: {best}"));
        tab.keys("Enter");
        assert_eq!(tab.state().best, best);
    }
}

#[test]
fn a_page_that_is_left_open_overnight_starts_todays_challenge() {
    let tomorrow = Date::from_number(20261226).unwrap();
    let challenge = Setup::for_challenge(tomorrow, Default::default());
    let ways: [(fn(&mut Tab), _); 3] = [
        (|tab| tab.choose("Today"), challenge.clone()),
        (|tab| tab.score_foods("challenge=2026-12-25", 0), challenge),
        (
            |tab| tab.score_foods("daily=2026-12-25", 1),
            Setup::for_daily(tomorrow),
        ),
    ];
    for (reach, expected) in ways {
        let mut tab = Browser::new().open("");
        reach(&mut tab);
        tab.browser.shared().today += 1;
        tab.keys("Enter");
        assert!(tab.replay().unwrap().setup() == &expected);
    }
}

#[test]
fn a_theme_or_sound_in_a_link_is_for_that_visit_alone() {
    let mut tab = Browser::new().open("theme=light&sound=off");
    tab.choose("Settings");
    assert_eq!(tab.labels()[1..3], ["Theme: Light", "Sound: Off"]);
    assert!(tab.browser.stored().is_empty());
    tab.choose("Sound");
    assert_eq!(tab.labels()[1..3], ["Theme: Light", "Sound: On"]);
}

#[test]
fn a_bare_game_has_a_field_and_never_a_menu_to_go_back_to() {
    let open = |browser: &Browser| {
        browser.open_site(
            Site {
                is_bare: true,
                ..site()
            },
            Language::English,
            "edition=star&seed=1",
        )
    };
    let mut tab = open(&Browser::new());
    assert_eq!((tab.phase(), tab.state().edition), ("ready", "star"));
    tab.keys("Backspace KeyN Enter");
    tab.eat(1);
    tab.keys("Space Backspace KeyN");
    assert_eq!(open(&tab.browser).state(), tab.state());
    tab.paste(&crate::sharing::recorded().0);
    tab.keys("Escape");
    assert_eq!((tab.phase(), tab.state().score), ("paused", 10));
    tab.keys("Escape Escape");
    assert_eq!(tab.phase(), "over");
}

#[test]
fn a_links_game_leaves_the_address_once_the_player_has_left_it() {
    let cleared = Effect::SetQuery {
        query: "lang=en&theme=light".into(),
    };
    let follow = || Browser::new().open("?lang=en&challenge=2026-12-20&theme=light");
    let mut tab = follow();
    tab.choose("Start");
    assert!(!tab.all_effects().contains(&cleared));
    let mut tab = follow();
    tab.keys("Escape");
    assert!(tab.all_effects().contains(&cleared));
}

#[test]
fn a_fragment_opens_its_game_in_the_edition_of_the_page() {
    for fragment in ["level=2", "puzzle=7", "challenge=2026-12-25"] {
        let tab = Browser::new().follow(&format!("?edition=star#{fragment}"));
        let linked = Browser::new().open(&format!("edition=star&{fragment}"));
        assert!(tab.plan().setup.level.is_some(), "{fragment}");
        assert_eq!(tab.plan(), linked.plan());
    }
}
