//! Replays that come from friends, and the nickname on those that go to them.

use super::App;
use crate::app::action::Outgoing;
use crate::app::effect::Effect;
use crate::app::incoming::{Incoming, Link};
use crate::app::outgoing;
use crate::app::page::{Page, Refusal};
use crate::app::viewer::Viewer;
use crate::rules::{Setup, name};
use crate::store::Setting;
use crate::text::{Text, say};

impl App {
    /// The answer to the question of a nickname, or `None` if the player has backed out. A share that
    /// has waited for it happens now, while the gesture that answered still opens the clipboard.
    pub(super) fn answer_nickname(&mut self, answer: Option<&str>) {
        let Some(nickname) = answer.map(to_nickname) else {
            self.waiting_share = None;
            return;
        };
        self.context.set(Setting::Nickname(nickname));
        if let Some(outgoing) = self.waiting_share.take() {
            outgoing::send(outgoing, &mut self.context);
        }
    }

    pub(super) fn ask_nickname(&mut self, then: Option<Outgoing>) {
        (self.waiting_share, self.question) = (then, None);
        self.context.effects.add(Effect::Ask {
            question: self.context.language().text(Text::PageAskNickname),
            text: self.context.settings().nickname.clone().unwrap_or_default(),
            longest: Setup::LONGEST_NAME,
            mode: "text",
        });
    }

    pub(super) fn send(&mut self, outgoing: Outgoing) {
        match &outgoing {
            Outgoing::Replay(viewer, _)
                if self.context.settings().nickname.is_none()
                    && outgoing::takes_nickname(viewer.replay(), &self.context) =>
            {
                self.ask_nickname(Some(outgoing));
            }
            _ => outgoing::send(outgoing, &mut self.context),
        }
    }

    /// Keeps a friend's game, and shows it. Behind it is its table, if there is anyone to compare with.
    pub(super) fn receive_replay(&mut self, viewer: Viewer) {
        self.go_home();
        let (is_kept, setup) = (self.keep_friend(&viewer), viewer.replay().setup());
        let store = &self.context.store;
        let is_sealed = is_kept && store.is_unplayed_challenge(setup);
        let has_table = is_kept && !self.context.site.is_bare && store.standings(setup).len() > 1;
        if is_sealed || has_table {
            self.open(Page::standings_of(setup, self.edition()));
        }
        if !is_sealed {
            self.watch(viewer, true);
        }
    }

    /// Keeps the friends' games, the levels and the packs of a chat, and names every other link.
    pub(super) fn receive_chat(&mut self, links: Vec<Link>) {
        let (language, count) = (self.context.language(), links.len());
        let (mut tables, mut levels, mut own, mut refusals) = (Vec::new(), 0, 0, Vec::new());
        for (number, Link { line, content }) in (1..).zip(links) {
            let cause = match content {
                Ok(Incoming::Replay(viewer)) if self.keep_friend(&viewer) => {
                    tables.push(Page::plan_like(viewer.replay().setup(), self.edition()));
                    continue;
                }
                Ok(Incoming::Replay(viewer)) if self.context.store.is_own(viewer.replay()) => {
                    own += 1;
                    continue;
                }
                Ok(other) if other.pack().and_then(|it| self.keep(it)).is_some() => {
                    levels += 1;
                    continue;
                }
                Ok(_) => language.text(Text::OpenItAlone).into(),
                Err(cause) => cause,
            };
            let name = say!(language, LinkOnLine, number = number, line = line);
            refusals.push(Refusal { name, cause });
        }
        if let Some(first) = tables.first() {
            self.go_home();
            self.open(Page::Friends);
            if tables.iter().all(|it| it == first) {
                self.open(Page::Standings(first.clone().into()));
            }
        } else if levels > 0 {
            self.open_my_levels();
        }
        let games = tables.len();
        let summary = say!(
            language,
            LinksKept,
            links = count,
            games = games,
            own = own,
            levels = levels
        );
        self.report(summary, refusals);
    }

    fn keep_friend(&mut self, viewer: &Viewer) -> bool {
        let (today, now_ms) = (self.context.host.today(), self.context.host.now_ms());
        let store = &mut self.context.store;
        store.keep_friend(viewer.replay(), viewer.end(), today, now_ms)
    }
}

/// As much of `text` as a seat's name can hold. A comma would part it from the next seat's.
fn to_nickname(text: &str) -> String {
    let whole = name::clean(&text.replace(',', " "));
    name::clean(&String::from_iter(whole.chars().take(Setup::LONGEST_NAME)))
}
