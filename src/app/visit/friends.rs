//! Replays that come from friends, and the nickname on those that go to them.

use super::App;
use crate::app::action::{Medium, Outgoing};
use crate::app::incoming::{Incoming, Link};
use crate::app::menu::nickname;
use crate::app::outgoing;
use crate::app::page::{Page, Question, Refusal};
use crate::app::viewer::Viewer;
use crate::level::DailyKind;
use crate::rules::Pilot;
use crate::text::{Text, say};

impl App {
    /// Acts on the answer to the question that is up. A share that has waited for a nickname is
    /// sent at once, since the browser opens the clipboard only during the key press or the click.
    pub(super) fn answer(&mut self) {
        let Some(Page::Question { question, text }) = self.screens.top.page().cloned() else {
            return;
        };
        self.go_back();
        match question {
            Question::Nickname(outgoing) => {
                self.context.set(nickname(&text));
                outgoing::send(outgoing, &mut self.context);
            }
            Question::Paste => _ = self.open_text(&text, text.len()),
            Question::Copy => {}
        }
    }

    pub(super) fn share_game(&mut self) {
        let medium = if self.context.site.can_share {
            Medium::ShareSheet
        } else {
            Medium::Message
        };
        if let Some(viewer) = self.viewer() {
            self.send(Outgoing::Replay(viewer.into(), medium));
        }
    }

    pub(super) fn send(&mut self, outgoing: Outgoing) {
        match &outgoing {
            Outgoing::Replay(viewer, _)
                if self.context.settings().nickname.is_none()
                    && outgoing::takes_nickname(viewer.replay(), &self.context) =>
            {
                self.open(Page::Question {
                    question: Question::Nickname(outgoing),
                    text: String::new(),
                });
            }
            _ => outgoing::send(outgoing, &mut self.context),
        }
    }

    /// Keeps a friend's game, and shows it. Back then leads to the friends' results, if there is
    /// anyone to compare with. If the replay would spoil a day's game, only the results are shown.
    pub(super) fn receive_replay(&mut self, viewer: Viewer) {
        self.go_home();
        let (is_kept, setup) = (self.keep_friend(&viewer), viewer.replay().setup());
        let store = &self.context.store;
        // A demo of a puzzle is nobody's game, but it shows the solution all the same.
        let is_demo_of_puzzle =
            setup.pilot == Pilot::Auto && DailyKind::of(setup) == Some(DailyKind::Puzzle);
        let is_sealed = (is_kept || is_demo_of_puzzle) && store.is_sealed(setup);
        let has_table = is_kept && !self.context.site.is_bare && store.standings(setup).len() > 1;
        if is_sealed || has_table {
            self.open(Page::standings_of(setup, self.edition()));
        }
        if !is_sealed {
            self.watch(viewer, true);
        }
    }

    /// Keeps the friends' games, the levels and the packs of a chat, and lists the links that were
    /// not kept.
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
                Ok(other) if other.pack().and_then(|it| self.keep_document(it)).is_some() => {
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
