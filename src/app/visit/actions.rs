//! What each action does.

use super::App;
use crate::app::action::Action;
use crate::app::editor::EditAction;
use crate::app::page::Page;
use crate::app::play::{Actor, PlayAction};
use crate::app::screens::Layer;
use crate::app::viewer::Viewer;
use crate::app::watch::WatchAction;
use crate::store::{Control, Setting};
use crate::text::Text;
use strum::VariantArray;

impl App {
    pub(super) fn carry_out(&mut self, action: Action, actor: Actor) {
        let context = &mut self.context;
        match (action, &mut self.screens.top) {
            (Action::Play(action), Layer::Field) => self.play_on(action, actor),
            (Action::Watch(action), Layer::Watch(watch)) => watch.perform(action),
            (Action::TurnTo(page), Layer::Menu(menu)) => menu.page = page,
            (Action::ShowMore, Layer::Menu(menu)) => menu.show_more(),
            (Action::Play(_) | Action::Watch(_) | Action::TurnTo(_) | Action::ShowMore, _) => {}
            (Action::Nothing | Action::Select(_) | Action::Type(_), _) => {}
            (Action::Answer, _) => self.answer(),
            (Action::Edit(action), _) => self.edit(action),
            (Action::Open(page), _) => self.open(page),
            (Action::BeginToday { kind, is_by_turns }, _) => self.begin_today(kind, is_by_turns),
            (Action::BeginStage(stage), _) => {
                if let Some(plan) = self.enter_stage(stage) {
                    self.continue_or_begin(plan);
                }
            }
            (Action::NewPack, _) => {
                let id = context.store.new_pack_id();
                self.open(Page::PackSettings(id));
            }
            (Action::ChangePack(id, change), _) => self.change_pack(&id, change),
            (Action::WatchProof, _) => {
                if let Some(viewer) = self.proof().and_then(|it| Viewer::new(it).ok()) {
                    self.watch(viewer, false);
                }
            }
            (Action::OpenEditor(subject), _) => self.open_editor(&subject),
            (Action::Back, _) => self.go_back(),
            (Action::Continue(id), _) => _ = self.continue_game(&id),
            (Action::Begin(choice), _) => self.begin_choice(choice),
            (Action::WatchReplay(viewer), _) => self.watch(Viewer::clone(&viewer), false),
            (Action::AboutGame, _) => self.open_about_game(),
            (Action::AboutLevel, _) => self.open_about_level(),
            (Action::WatchShortest, _) => self.watch_shortest(),
            (Action::ShareGame, _) => self.share_game(),
            (Action::WatchGame, _) => {
                if let Some(viewer) = self.viewer() {
                    self.watch(viewer, false);
                }
            }
            (Action::AboutRecord(record), _) => {
                self.open_about(self.context.store.replay_of(&record));
            }
            (Action::Set(setting), _) => self.set(setting),
            (Action::ToggleSound, _) => self.toggle_sound(),
            (Action::ClearKeys, _) => {
                for &control in Control::VARIANTS {
                    context.set(Setting::OwnKey(control, None));
                }
            }
            (Action::SetRemoved { id, is_removed }, _) => self.set_removed(&id, is_removed),
            (Action::RestoreVersion(id), _) => self.restore_version(&id),
            (Action::Erase(erasure), _) => self.erase(&erasure),
            (Action::Send(outgoing), _) => self.send(outgoing),
            (Action::Request(effect), _) => context.effects.add(effect),
        }
    }

    pub(super) fn play_on(&mut self, action: PlayAction, actor: Actor) {
        if let Some(game) = &mut self.game {
            game.perform(action, actor, &mut self.context);
        }
    }

    fn edit(&mut self, action: EditAction) {
        if let Some(editor) = self.screens.editor_mut() {
            editor.perform(action, &mut self.context);
        }
    }

    /// Makes the screen safe to leave: a game is paused and saved, a replay is paused, and a stroke
    /// in the editor is finished.
    pub(super) fn pause(&mut self) {
        match &mut self.screens.top {
            Layer::Field => self.play_on(PlayAction::Suspend, Actor::Script),
            Layer::Watch(watch) => watch.perform(WatchAction::Pause),
            Layer::Editor(editor) if editor.draft().is_pressed() => self.edit(EditAction::Release),
            Layer::Menu(_) | Layer::Editor(_) => {}
        }
    }

    fn set(&mut self, setting: Setting) {
        // A key has only one job, so it loses any job that it had.
        if let Setting::OwnKey(_, Some(key)) = &setting
            && let Some(control) = self.context.settings().control_of(&key.code)
        {
            self.context.set(Setting::OwnKey(control, None));
        }
        self.context.set(setting);
    }

    fn toggle_sound(&mut self) {
        let context = &mut self.context;
        let (before, now) = match context.has_sound() {
            true => (Text::SoundIsOn, Text::SoundIsOff),
            false => (Text::SoundIsOff, Text::SoundIsOn),
        };
        context.set(Setting::Sound(!context.has_sound()));
        context.notices.remove(context.language().text(before));
        context.say(now);
    }
}
