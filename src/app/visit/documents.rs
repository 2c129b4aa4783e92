//! Receiving, removing and restoring the stored levels and packs.

use super::App;
use crate::app::packs::{PackId, Stage};
use crate::app::page::Page;
use crate::app::screens::Layer;
use crate::app::wording;
use crate::level::Pack;
use crate::store::Arrival;
use crate::text::{Text, say};

impl App {
    /// Stores a level or a pack from a link or a file, so that it can be found again. Returns its
    /// id, or `None` for one of the game's own levels.
    pub(super) fn keep_document(&mut self, pack: &Pack) -> Option<(String, Arrival)> {
        let is_ours = pack.lone_level().and_then(Stage::in_campaign).is_some();
        (!is_ours).then(|| self.context.store.receive(pack, self.context.host.now_ms()))
    }

    pub(super) fn tell_of_arrival(&mut self, arrival: Arrival) {
        self.context.say(match arrival {
            Arrival::Current => return,
            Arrival::Newer => Text::BroughtUpToDate,
            Arrival::Older => Text::LinkIsOlder,
            Arrival::Own => Text::LinkIsOwn,
        });
    }

    /// Has the page of a stored level show it as it is now.
    pub(super) fn follow_level(&mut self) {
        if let Layer::Menu(menu) = &mut self.screens.top
            && let Page::Level { id, plan } = &mut menu.page
            && let Some(stored) = self.context.store.level(id)
            && plan.setup.level.as_ref() != Some(&stored.level)
            && stored.level.faults().is_empty()
        {
            *plan = plan.with_level(stored.level).into();
        }
    }

    pub(super) fn set_removed(&mut self, id: &str, is_removed: bool) {
        let (language, store) = (self.context.language(), &mut self.context.store);
        let mut packs = store.packs().into_iter().filter(|it| !it.is_removed);
        let pack = packs.find(|it| it.members.iter().flatten().any(|member| member == id));
        store.set_removed(id, is_removed, self.context.host.now_ms());
        if self.screens.editor().is_some() {
            self.close_editor();
            self.open(Page::RemovedLevels);
        } else if matches!(self.screens.top.page(), Some(Page::Removed(_))) {
            self.pop();
        }
        self.forget_link_and_stage();
        self.context.say(if is_removed {
            Text::LevelRemoved
        } else {
            Text::LevelRestored
        });
        if let Some(pack) = pack {
            let name = wording::pack_name(language, &PackId::Stored(pack.id), &pack.name);
            self.context
                .notices
                .add(say!(language, LeftPack, name = name));
        }
    }

    pub(super) fn restore_version(&mut self, revision: &str) {
        self.context
            .store
            .restore_version(revision, self.context.host.now_ms());
        self.follow_store();
        self.pop();
        self.forget_link_and_stage();
        self.context.say(Text::VersionRestored);
    }

    /// The link in the address and the stage each hold a copy of a level or a pack, which would
    /// bring it back as it was.
    fn forget_link_and_stage(&mut self) {
        self.address.leave_link(None, &mut self.context.effects);
        self.context.stage = None;
        self.context.notices.clear();
    }
}
