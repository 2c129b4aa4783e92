//! Playing through a pack, and putting one together.

use super::App;
use crate::app::packs::{LoadedPack, PackChange, PackId, Stage};
use crate::app::page::Page;
use crate::app::screens::Layer;
use crate::app::wording;
use crate::level::Pack;
use crate::options::{Options, Plan};
use crate::rules::{Level, Outcome, Pace, name};
use crate::text::Text;

impl App {
    /// The label of the button that leads on through the pack, once the level on the field is
    /// finished.
    pub fn next_stage_label(&self) -> Option<Text> {
        match self.finished_stage()?.next() {
            Some(_) => Some(Text::NextLevel),
            None => (!self.context.site.is_bare).then_some(Text::ToEnding),
        }
    }

    /// The name of the level that "Next level" leads to.
    pub fn next_level_name(&self) -> Option<String> {
        let next = self.finished_stage()?.next()?;
        Some(wording::level_name(self.context.language(), next.level()))
    }

    pub(super) fn go_on_through_pack(&mut self) {
        let Some(stage) = self.finished_stage().cloned() else {
            return;
        };
        let Some(next) = stage.next() else {
            self.pop_to(Layer::is_return_point);
            return self.open(Page::Ending(stage.pack));
        };
        let is_by_turns = self
            .replay()
            .is_some_and(|it| it.setup().is_level_without_its_clock());
        if let Some(mut plan) = self.enter_stage(next) {
            if is_by_turns {
                plan.setup.rules.pace = Pace::Turns;
            }
            self.begin(plan, None);
        }
    }

    /// Puts the player at `stage`, and returns the plan of its game. If its level cannot be played,
    /// this gives `None` and a notice.
    pub(super) fn enter_stage(&mut self, stage: Stage) -> Option<Plan> {
        if let Some(cause) = wording::unplayable(self.context.language(), stage.level()) {
            self.context.notices.add(cause);
            return None;
        }
        let plan = Plan::for_level(stage.level().clone(), self.edition());
        self.context.stage = Some(stage);
        Some(plan)
    }

    /// Finds the pack of the level on the field, unless the player has chosen it from one.
    pub(super) fn find_stage(&mut self) {
        let play = self
            .game
            .as_ref()
            .map(|it| &it.play)
            .filter(|it| it.is_recorded());
        if let Some(level) = play.and_then(|play| play.replay().setup().level.as_ref())
            && self.context.stage_of(level).is_none()
        {
            let store = &self.context.store;
            let stored = || Stage::of(level, &LoadedPack::of_stored(&store.pack_with(level)?));
            self.context.stage = Stage::in_campaign(level).or_else(stored);
        }
    }

    /// Stores the pack that a script or a bare box plays, and puts the player at its stage. The
    /// stage has the very levels that were asked for, whichever version of the pack is stored.
    pub(super) fn enter_requested_pack(&mut self, options: &Options) {
        if let Some(pack) = options.pack.as_ref().filter(|it| it.lone_level().is_none())
            && let Some((id, _)) = self.keep_document(pack)
        {
            let mut levels = pack.levels().iter().cloned();
            self.context.stage = Some(Stage {
                pack: LoadedPack::new(PackId::Stored(id), pack.name(), &mut levels),
                index: usize::from(options.stage.unwrap_or(1)) - 1,
            });
        }
    }

    pub(super) fn change_pack(&mut self, id: &str, change: PackChange) {
        let context = &mut self.context;
        let mut pack = context.store.pack(id);
        context.notices.clear();
        match (change, &mut pack.members) {
            (PackChange::Rename(typed), _) => {
                pack.name =
                    name::clean(&String::from_iter(typed.chars().take(Level::LONGEST_NAME)));
            }
            (PackChange::Toggle(level), Some(members)) => {
                match members.iter().position(|it| *it == level) {
                    Some(at) => _ = members.remove(at),
                    None if members.len() < Pack::MOST_LEVELS => members.push(level),
                    None => return context.say(Text::PackIsFull),
                }
            }
            (PackChange::Move { from, to }, Some(members)) if from < members.len() => {
                let member = members.remove(from);
                let to = to.min(members.len());
                members.insert(to, member);
            }
            _ => return,
        }
        context.stage = None;
        context.store.change_pack(pack, context.host.now_ms());
    }

    /// The stage on the field, once it is won. A level with no goal cannot be won, so any end of
    /// its game will do.
    fn finished_stage(&self) -> Option<&Stage> {
        let play = self.play().filter(|play| play.is_recorded())?;
        let (world, level) = (play.world(), play.replay().setup().level.as_ref()?);
        let is_finished = world.outcome()? == Outcome::Won || world.goal().is_none();
        self.context.stage_of(level).filter(|_| is_finished)
    }
}
