//! The opening screens, and the pages that only lead to others.

use super::content::{Content, Picture};
use super::situation::Situation;
use crate::app::action::{Action, GameChoice, Outgoing};
use crate::app::effect::Effect;
use crate::app::page::Page;
use crate::app::wording;
use crate::rules::Setup;
use crate::store::Table;
use crate::style::{Instructions, Style};
use crate::text::{Text, say};

pub fn welcome(page: &mut Content, now: &Situation) {
    let (language, context, plan) = (page.language, now.context, now.plan);
    let is_newcomer =
        !context.settings().has_read_instructions && now.records().totals().games == 0;
    let instructions = Style::of(plan.setup.rules.edition).instructions;
    page.set_title(Text::Welcome);
    page.picture = Some(Picture::Banner);
    page.is_prompt = instructions != Instructions::None;
    if is_newcomer && instructions == Instructions::OnWelcome {
        explain(page, now);
    }
    let best = say!(language, Best, score = now.best(&plan.setup));
    page.remarks
        .push(format!("{}   {best}", wording::game(language, &plan.setup)));

    let new_game = match is_newcomer && instructions == Instructions::OwnScreen {
        true => Action::Open(Page::Instructions),
        false => Action::Begin(GameChoice::Planned),
    };
    match now.waiting {
        Some(waiting) => {
            page.add(Text::Continue, Action::Continue).note = wording::standing(language, waiting);
            page.add_beside(Text::NewGame, new_game).note = wording::will_end(language, waiting);
        }
        None => _ = page.add(Text::NewGame, new_game),
    }
    let lively = Setup::new(context.lively_rules(), 0);
    page.add(Text::Lively, Action::Begin(GameChoice::Lively))
        .note = format!(
        "{}  {}",
        language.text(Text::AboutLively),
        say!(language, Best, score = now.best(&lively))
    );
    page.add(Text::Versus, Action::Open(Page::Versus));
    page.add_beside(Text::Levels, Action::Open(Page::CAMPAIGN));
    page.add(Text::Daily, Action::Open(Page::Daily));
    page.add(Text::Rules, Action::Open(Page::Rules));
    page.add_beside(Text::Settings, Action::Open(Page::Settings));
    page.add_beside(Text::More, Action::Open(Page::More));
}

pub fn instructions(page: &mut Content, now: &Situation) {
    page.set_title(Text::Instructions);
    page.is_prompt = true;
    explain(page, now);
    page.add(Text::Start, Action::Begin(GameChoice::Planned));
    page.add_beside(Text::Back, Action::Back);
}

fn explain(page: &mut Content, now: &Situation) {
    page.lines = wording::instructions(page.language, &now.plan.setup.rules);
    page.has_help = true;
}

pub fn more(page: &mut Content, now: &Situation) {
    page.set_title(Text::More);
    // Whoever has played only other games must not be told that they have no records.
    let (records, rules) = (now.records(), now.plan.setup.rules);
    let first = match records.table(&Table::of_rules(rules)) {
        [] => records.rules_beside(rules, true),
        _ => rules,
    };
    page.add(Text::Records, Action::Open(Page::Records(first)));
    page.add(Text::Friends, Action::Open(Page::Friends));
    page.add(Text::Demo, Action::Begin(GameChoice::Demo));
    page.add(Text::Instructions, Action::Open(Page::Instructions));
    page.add(Text::Files, Action::Open(Page::Files));
    page.add_back();
}

pub fn files(page: &mut Content) {
    page.set_title(Text::Files);
    page.lines.push(page.language.text(Text::AboutFiles).into());
    page.add(Text::OpenFile, Action::Ask(Effect::PickFile));
    page.add(Text::Paste, Action::Ask(Effect::Paste));
    page.add(Text::Export, Action::Send(Outgoing::Backup));
    page.add_back();
}
