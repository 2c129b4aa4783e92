//! The store's rules, under any order of events: tabs of both versions in two browsers, copies
//! that part, imports, a quota that comes and goes, late `storage` events, and crashes.
//!
//! The model knows from which earlier save every score was reached. So it can tell
//! whether what is stored now is a game that was stored before, played further.

use crate::browser::{Browser, import};
use crate::greedy::greedy;
use crate::player::{Player, leave_room, lift_quota};
use crate::released::{ReleasedTab, numbers_in};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use snake::internals::*;
use snake::*;
use std::collections::{BTreeMap, BTreeSet};

const TABS: usize = 4;

#[derive(Clone, Debug)]
enum Act {
    Reload,
    /// Begins a game if there is none. `swerves` makes copies part.
    Play {
        steps: u8,
        swerves: bool,
        is_steady: bool,
        ghost_bytes: usize,
    },
    /// Makes the game long enough for a journal, or for its next page.
    Fidget,
    Finish,
    Export,
    Import(prop::sample::Index),
    Quota(Option<usize>),
    DeliverEvents,
    ReleasedOpens,
    ReleasedPlays {
        steps: u8,
        finishes: bool,
    },
}

impl Act {
    fn walk(steps: u8) -> Self {
        Self::Play {
            steps,
            swerves: false,
            is_steady: false,
            ghost_bytes: 0,
        }
    }
}

fn acts() -> impl Strategy<Value = Act> {
    let ghosts = prop::sample::select(vec![0, 0, 0, 200, 1600]);
    let play = (1..12u8, any::<bool>(), prop::bool::weighted(0.2), ghosts);
    prop_oneof![
        4 => Just(Act::Reload),
        10 => play.prop_map(|(steps, swerves, is_steady, ghost_bytes)| Act::Play { steps, swerves, is_steady, ghost_bytes }),
        1 => Just(Act::Fidget),
        6 => Just(Act::Finish),
        1 => Just(Act::Export),
        2 => any::<prop::sample::Index>().prop_map(Act::Import),
        2 => prop::option::of(0..300usize).prop_map(Act::Quota),
        1 => Just(Act::DeliverEvents),
        1 => Just(Act::ReleasedOpens),
        2 => (0..12u8, any::<bool>()).prop_map(|(steps, finishes)| Act::ReleasedPlays { steps, finishes }),
    ]
}

/// A point in a game. Every game has a seed of its own, which is also the first half of its id.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Score {
    seed: u32,
    steps: u32,
    points: u32,
    is_steady: bool,
}

impl Score {
    fn of(recorder: &Simulation) -> Self {
        let game = recorder.world();
        let is_steady = game.rules().pace == Pace::Steady;
        Self {
            seed: game.seed(),
            steps: game.steps(),
            points: game.score(),
            is_steady,
        }
    }
}

/// The scores that a browser really holds.
#[derive(Debug)]
struct Stored {
    records: Vec<Score>,
    saves: Vec<Score>,
}

impl Stored {
    fn read(browser: &Browser) -> Self {
        let (mut records, mut saves) = (Vec::new(), BTreeMap::new());
        for (key, value) in &browser.stored() {
            let [_, _, kind, table, id, ..] = key.split('.').collect::<Vec<_>>()[..] else {
                continue;
            };
            let score = |steps, points| Score {
                seed: id.split('-').next().unwrap().parse().unwrap(),
                steps,
                points,
                is_steady: table.ends_with("-2"),
            };
            match (kind, numbers_in(value)) {
                ("score", [points, _, _, steps]) => records.push(score(steps, points)),
                // Of a journal's pages, the furthest counts.
                (_, [steps, points, ..]) => {
                    let page = score(steps, points);
                    let save = saves.entry(format!("{kind}.{id}")).or_insert(page);
                    *save = page.max(*save);
                }
            }
        }
        let saves = saves.into_values().collect();
        Self { records, saves }
    }

    fn all(&self) -> Vec<Score> {
        [&self.records[..], &self.saves].concat()
    }
}

struct Tab {
    player: Player,
    /// All that it has saved or finished since it was opened.
    scores: Vec<Score>,
    has_been_told_full: bool,
    events_seen: usize,
}

impl Tab {
    fn open(browser: &Browser) -> Self {
        let events_seen = browser.shared().changed.len();
        Self {
            player: Player::open(browser),
            scores: Vec::new(),
            has_been_told_full: false,
            events_seen,
        }
    }

    fn deliver_events(&mut self) {
        let changed = self.player.browser.shared().changed[self.events_seen..].to_vec();
        self.events_seen += changed.len();
        changed
            .iter()
            .for_each(|key| self.player.store.notice_change(Some(key)));
    }
}

struct Model {
    browsers: [Browser; 2],
    /// The last is in the second browser.
    tabs: Vec<Tab>,
    released: Option<ReleasedTab>,
    backups: Vec<(String, Stored)>,
    reached_from: BTreeMap<Score, BTreeSet<Score>>,
    /// Every score that has been a record in either browser.
    past_records: BTreeSet<Score>,
    games_begun: u32,
    endings: u32,
}

impl Model {
    /// The first browser starts with so many records, so that its table soon overflows.
    fn new(records: u32) -> Self {
        let browsers = [0, 1].map(Browser::numbered);
        let tabs = (0..TABS)
            .map(|nth| Tab::open(&browsers[nth / (TABS - 1)]))
            .collect();
        let mut model = Self {
            browsers,
            tabs,
            released: None,
            backups: Vec::new(),
            reached_from: BTreeMap::new(),
            past_records: BTreeSet::new(),
            games_begun: 0,
            endings: 0,
        };
        for _ in 0..records {
            model.act(0, &Act::walk(9));
            model.act(0, &Act::Finish);
        }
        model
    }

    /// Whether `score` is stored, or that game played further, or ten records that are no worse.
    /// A record keeps its place while a copy of its game is played on.
    fn is_kept(&self, score: Score, stored: &Stored) -> bool {
        let is_no_worse =
            |it: &&Score| it.is_steady == score.is_steady && it.points >= score.points;
        let was_a_record =
            |save: &&Score| (self.past_records.iter()).any(|&it| self.comes_from(**save, it));
        let records = (stored.records.iter()).chain(stored.saves.iter().filter(was_a_record));
        score.points == 0
            || self.is_stored(score, stored)
            || records.filter(is_no_worse).count() >= 10
    }

    fn is_stored(&self, score: Score, stored: &Stored) -> bool {
        stored.all().iter().any(|&it| self.comes_from(it, score))
    }

    fn comes_from(&self, later: Score, earlier: Score) -> bool {
        let mut steps_back = self.reached_from.get(&later).into_iter().flatten();
        later == earlier || steps_back.any(|&it| self.comes_from(it, earlier))
    }

    #[track_caller]
    fn assert_kept(&self, scores: &[Score], browser: &Browser) {
        let stored = Stored::read(browser);
        for &score in scores {
            assert!(
                self.is_kept(score, &stored),
                "{score:?} is not among {stored:?}"
            );
        }
    }

    /// Does `act`, of which storage takes only the first `changes` if the page is to die.
    fn step(&mut self, nth: usize, act: &Act, changes: Option<usize>) {
        let before = self.browsers.each_ref().map(Stored::read);
        (self.past_records).extend(before.iter().flat_map(|it| &it.records));
        let browser = self.tabs[nth].player.browser.clone();
        let is_released = matches!(act, Act::ReleasedOpens | Act::ReleasedPlays { .. });
        let changes = changes.filter(|_| !is_released);
        browser.shared().changes_until_crash = changes.unwrap_or(usize::MAX);
        self.act(nth, act);
        browser.shared().changes_until_crash = usize::MAX;
        if changes.is_some() {
            self.tabs[nth] = Tab::open(&browser);
        }

        for (browser, before) in self.browsers.iter().zip(before) {
            self.assert_kept(&before.all(), browser);
        }
        let tab = &mut self.tabs[nth];
        let troubles = tab.player.troubles();
        assert!(
            troubles
                .iter()
                .all(|it| matches!(it, Trouble::Full | Trouble::ReplaysDropped))
        );
        tab.has_been_told_full |= troubles.contains(&Trouble::Full);
        // Silence means that all is stored, and so does the message that only replays were dropped.
        if !tab.has_been_told_full || troubles.contains(&Trouble::ReplaysDropped) {
            self.assert_kept(&self.tabs[nth].scores, &browser);
        }
    }

    fn act(&mut self, nth: usize, act: &Act) {
        let tab = &mut self.tabs[nth];
        let (player, browser) = (&mut tab.player, self.browsers[nth / (TABS - 1)].clone());
        match *act {
            Act::Reload => *tab = Tab::open(&browser),
            Act::Play {
                steps,
                swerves,
                is_steady,
                ghost_bytes,
            } => {
                if player.game.is_none() {
                    self.games_begun += 1;
                    begin(player, self.games_begun, is_steady, ghost_bytes);
                }
                let (from, to) = play(player.recorder(), steps, swerves);
                tab.scores.push(to);
                if player.recorder().world().is_finished() {
                    self.endings += 1;
                    player.finish();
                } else {
                    player.save();
                }
                self.note_play(from, to);
            }
            Act::Fidget
                if player
                    .game
                    .as_ref()
                    .is_some_and(|it| !Score::of(&it.recorder).is_steady) =>
            {
                player.fidget(1600).save();
            }
            Act::Finish if player.game.is_some() => {
                self.endings += 1;
                player.finish();
            }
            Act::Export => {
                let stored = Stored::read(&browser);
                self.backups.push((player.store.export(), stored));
            }
            Act::Import(index) if !self.backups.is_empty() => {
                let (backup, held) = index.get(&self.backups);
                let outcome = import(&mut player.store, backup.clone()).unwrap();
                let has_crashed = browser.shared().changes_until_crash == 0;
                if outcome != Imported::Partly && !has_crashed {
                    self.assert_kept(&held.all(), &browser);
                }
            }
            Act::Quota(Some(room)) => leave_room(&browser, room),
            Act::Quota(None) => lift_quota(&browser),
            Act::DeliverEvents => tab.deliver_events(),
            Act::ReleasedOpens => {
                self.make_room();
                self.released = ReleasedTab::resume(&self.browsers[0]);
            }
            Act::ReleasedPlays { steps, finishes } => self.play_released(steps, finishes),
            Act::Fidget | Act::Finish | Act::Import(_) => {}
        }
    }

    /// It is given room, since in full storage it loses its own scores.
    fn play_released(&mut self, steps: u8, finishes: bool) {
        let Some(mut tab) = self.released.take() else {
            return;
        };
        lift_quota(&self.browsers[0]);
        let (from, to) = play(&mut tab.recorder, steps, true);
        self.note_play(from, to);
        if finishes || tab.recorder.world().is_finished() {
            self.endings += 1;
            tab.finish();
            if from == to {
                self.forget_outranked();
            }
        } else {
            tab.save();
            self.released = Some(tab);
        }
    }

    /// A released tab that quits a copy where it stood cannot know that its record is void. It may
    /// push the tenth score out with it, and the table then has only nine.
    fn forget_outranked(&mut self) {
        let stored = Stored::read(&self.browsers[0]);
        for nth in 0..TABS - 1 {
            let mut scores = std::mem::take(&mut self.tabs[nth].scores);
            scores.retain(|&it| self.is_stored(it, &stored) || !self.is_kept(it, &stored));
            self.tabs[nth].scores = scores;
        }
    }

    fn note_play(&mut self, from: Score, to: Score) {
        if from != to {
            self.reached_from.entry(to).or_default().insert(from);
        }
    }

    /// Then every tab has a chance to write: a pause, or whatever it does in a menu.
    fn make_room(&mut self) {
        self.browsers.iter().for_each(lift_quota);
        for Tab { player, .. } in &mut self.tabs {
            match player.game {
                Some(_) => _ = player.save(),
                None => player.store.catch_up(),
            }
        }
    }

    /// Once there is room and all events have arrived, all is stored and every tab agrees.
    fn settle(&mut self) {
        self.make_room();
        self.tabs.iter_mut().for_each(Tab::deliver_events);
        for tab in &self.tabs {
            let (store, fresh) = (&tab.player.store, tab.player.browser.store());
            self.assert_kept(&tab.scores, &tab.player.browser);
            for table in [false, true].map(|is_steady| Table::Rules(rules(is_steady))) {
                assert_eq!(
                    (store.records(table), store.best(table)),
                    (fresh.records(table), fresh.best(table))
                );
                for record in store.records(table).iter().filter(|it| it.has_replay) {
                    assert_eq!(
                        store.replay_of(record).unwrap().play().unwrap().score(),
                        record.score
                    );
                }
            }
            let (totals, stored) = (store.totals(), fresh.totals());
            assert_eq!((totals.games, totals.foods), (stored.games, stored.foods));
            assert!(totals.games <= self.endings);
        }
        // Every unfinished game can be played on, and ends with the score that it had.
        for browser in &self.browsers {
            let (before, mut player) = (Stored::read(browser), Player::open(browser));
            while player.game.is_some() {
                player.finish();
                player.game = player.store.resume_unfinished();
            }
            assert_eq!(
                (player.troubles(), Stored::read(browser).saves),
                (vec![], vec![])
            );
            self.assert_kept(&before.all(), browser);
        }
    }
}

/// A small field with much food, so that a few steps make a score.
fn rules(is_steady: bool) -> Rules {
    let mut rules = Rules::default();
    (rules.width, rules.height, rules.walls, rules.foods) = (10, 10, Walls::Wrap, 5);
    rules.pace = if is_steady {
        Pace::Steady
    } else {
        Pace::Manual
    };
    rules
}

fn begin(player: &mut Player, seed: u32, is_steady: bool, ghost_bytes: usize) {
    let ghost = player.race(ghost_bytes).game.take().unwrap().ghost;
    player.game = Some(Unfinished {
        slot: SaveSlot::new(u64::from(seed) << 32, player.browser.today()),
        recorder: Simulation::new(Setup::new(rules(is_steady), seed)).unwrap(),
        ghost: ghost.filter(|_| ghost_bytes > 0),
    });
}

fn play(recorder: &mut Simulation, steps: u8, swerves: bool) -> (Score, Score) {
    let from = Score::of(recorder);
    for _ in 0..steps {
        let field = recorder.world().field();
        recorder.step(&[Some(if swerves {
            field.heading()
        } else {
            greedy(field)
        })]);
    }
    (from, Score::of(recorder))
}

#[test]
fn a_released_tabs_void_record_costs_at_most_the_tenth_score() {
    let mut model = Model::new(9);
    for act in [
        Act::walk(4),
        Act::ReleasedOpens,
        Act::walk(1),
        Act::Finish,
        Act::ReleasedPlays {
            steps: 0,
            finishes: true,
        },
        Act::Export,
    ] {
        model.step(0, &act, None);
    }
    model.browsers[0]
        .import(model.backups[0].0.clone())
        .unwrap();
    assert_eq!(Stored::read(&model.browsers[0]).records.len(), 9);
    model.settle();
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn no_stored_score_is_lost_and_no_message_is_untrue(
        records in 0..12u32,
        steps in prop::collection::vec((0..TABS, acts(), prop::option::weighted(0.1, 0..6usize)), 0..80),
    ) {
        let mut model = Model::new(records);
        for (tab, act, changes) in &steps {
            model.step(*tab, act, *changes);
        }
        model.settle();
    }
}
