//! What comes in as text: the page's address, a pasted link, or a file.

use super::{App, LinkedGame, Page, Screen, Site, Viewer, wording};
use crate::options::{Options, Overrides, Plan};
use crate::replay::{Replay, ReplayError};
use crate::rules::Level;
use crate::store::{BackupError, Import, Imported, MAX_BACKUP_BYTES, is_backup};
use crate::text::Text;
use std::rc::Rc;

/// How long an import may keep the page busy at a stretch.
const SLICE_MS: u64 = 30;

impl App {
    /// Takes the options in the page's address as presets for the next game.
    pub fn visit(&mut self, site: Site, query: &str) {
        let options = Options::from_link(query);
        (self.context.site, self.context.overrides) = (site, options.overrides);
        match options.plan {
            Some(plan) if plan.is_special() && !self.context.site.is_bare => {
                self.offer(plan.clone());
                self.linked_game = Some(LinkedGame {
                    plan,
                    other_options: Overrides::within(query),
                });
            }
            Some(plan) => {
                if let Screen::Play(unfinished) = &mut self.screen {
                    unfinished.follow_with(plan.clone());
                }
                self.plan = plan;
            }
            None => {}
        }
        // With no menu, nothing else would lead to the game that the site asks for.
        if self.context.site.is_bare && !self.is_playing(&self.plan) {
            self.go_home();
            self.begin(self.plan.clone(), None);
        }
        if let Some(error) = options.error {
            self.report(Err(wording::option_error(self.context.language(), &error)));
        }
        self.context.hear_store();
    }

    /// Opens the replay or the level in the fragment of the page's address, if it names one.
    pub fn open_fragment(&mut self, fragment: &str) {
        let fragment = fragment.trim_start_matches('#');
        let name = form_urlencoded::parse(fragment.as_bytes())
            .next()
            .unwrap_or_default()
            .0;
        // What was said as the page opened has not been read yet.
        let unread = match self.context.has_fragment {
            false => self.context.notices().to_vec(),
            true => Vec::new(),
        };
        let outcome = match name
            .split('=')
            .next()
            .unwrap_or("")
            .trim()
            .to_ascii_lowercase()
            .as_str()
        {
            "replay" => self.open_replay(fragment),
            "level" if Level::is_in(fragment) => self.open_level(fragment),
            "level" => self.open_query(fragment),
            _ => return,
        };
        self.context.has_fragment = true;
        for notice in unread {
            self.context.notify(notice);
        }
        self.report(outcome);
    }

    /// Opens a replay, a level or a link, or begins to import a backup. The text was made of
    /// `byte_count` bytes, and may have been left unread if that is past the limit.
    pub fn open_text(&mut self, text: String, byte_count: usize) {
        let query =
            query_in(&text).filter(|_| Replay::parse(&text) == Err(ReplayError::NotAReplay));
        let outcome = if byte_count > MAX_BACKUP_BYTES {
            Err(wording::cannot_open(
                self.context.language(),
                Text::FileTooLarge,
            ))
        } else if is_backup(&text) {
            self.context.clear_notices();
            // An earlier import must not be left half done.
            while self.import_some() {}
            self.import = Some(Import::new(text));
            return self.context.say(Text::Importing);
        } else if Level::is_in(&text) {
            self.open_level(&text)
        } else if let Some(query) = query {
            self.open_query(query)
        } else {
            self.open_replay(&text)
        };
        self.report(outcome);
    }

    /// Takes an import further, for a moment. True if there is more to do.
    pub fn import_some(&mut self) -> bool {
        let began = self.context.host.now_ms();
        let usual_plan = self.context.usual_plan();
        while let Some(import) = &mut self.import
            && self.context.host.now_ms().wrapping_sub(began) < SLICE_MS
        {
            if let Some(outcome) = import.advance(&mut self.context.store).transpose() {
                self.import = None;
                self.end_import(outcome);
            }
        }
        if self.context.usual_plan() != usual_plan {
            self.plan = self.context.usual_plan();
        }
        self.import.is_some()
    }

    fn end_import(&mut self, outcome: Result<Imported, BackupError>) {
        self.context.unsay(Text::Importing);
        if outcome.is_ok() {
            self.go_home();
            self.drop_superseded();
            if self.held.is_none() {
                self.take_up_unfinished();
            }
            self.fill_bare_screen();
        }
        self.context
            .notify(wording::import(self.context.language(), outcome));
        self.context.hear_store();
    }

    fn open_replay(&mut self, text: &str) -> Result<(), String> {
        let viewer = Replay::parse(text).and_then(Viewer::new);
        let viewer =
            viewer.map_err(|error| wording::replay_error(self.context.language(), error))?;
        self.go_home();
        self.watch(viewer, true);
        Ok(())
    }

    fn open_level(&mut self, text: &str) -> Result<(), String> {
        let language = self.context.language();
        let level =
            Level::read(text).map_err(|error| wording::unreadable_level(language, &error))?;
        self.offer(Plan::for_level(level, self.plan.setup.rules.edition));
        Ok(())
    }

    /// `text` begins with a link's query, and may go on with anything.
    fn open_query(&mut self, text: &str) -> Result<(), String> {
        let language = self.context.language();
        let options = options_in(text);
        if let Some(error) = options.error {
            return Err(wording::option_error(language, &error));
        }
        self.offer(
            options
                .plan
                .ok_or_else(|| wording::replay_error(language, ReplayError::NotAReplay))?,
        );
        Ok(())
    }

    /// Shows what a link or a file has to play, unless that very game is under way.
    fn offer(&mut self, plan: Plan) {
        if !self.is_playing(&plan) {
            self.go_home();
            self.open(Page::Offer(Rc::new(plan)));
        }
    }

    fn is_playing(&self, plan: &Plan) -> bool {
        self.play()
            .is_some_and(|play| play.is_unfinished() && plan.makes(play.replay().setup()))
    }

    fn report(&mut self, outcome: Result<(), String>) {
        if let Err(message) = outcome {
            self.context.notify(message);
        }
        self.context.hear_store();
    }
}

/// The rest of `text`, from where a link in it begins to tell what to play.
fn query_in(text: &str) -> Option<&str> {
    if let Some(at) = text.find("#level") {
        return Some(&text[at + 1..]);
    }
    // A question mark may end a sentence before or after the link, too.
    let (_, rest) = text.split_once('?')?;
    rest.rsplit('?')
        .find(|part| part.contains('=') || part.contains("%3D"))
}

/// Mail breaks a long link over lines, and may quote each. Where the next line makes no sense as
/// the link's rest, it is something else.
fn options_in(text: &str) -> Options {
    let read =
        |text: &str| Options::from_link(text.split([' ', '\r', '\n', '#']).next().unwrap_or(""));
    let lines = text.lines().map(|line| line.trim_start_matches(['>', ' ']));
    let unbroken = read(&String::from_iter(
        lines.take_while(|line| !line.is_empty()),
    ));
    match unbroken.error {
        None => unbroken,
        Some(_) => read(text),
    }
}
