//! The opening screens, and the pages that only lead to others.

use super::content::{Content, Item, Picture};
use super::situation::Situation;
use super::unfinished::add_continue;
use crate::app::action::{Action, GameChoice, Outgoing};
use crate::app::effect::Effect;
use crate::app::page::{Page, Refusal};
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
    let last = context
        .unfinished(None)
        .into_iter()
        .find(|game| add_continue(page, now, game).is_some());
    match last {
        Some(_) => page.add_beside(Text::NewGame, new_game),
        None => page.add(Text::NewGame, new_game),
    };
    let lively = Setup::new(context.lively_rules(), 0);
    page.add(Text::Lively, Action::Begin(GameChoice::Lively))
        .note = format!(
        "{}  {}",
        language.text(Text::AboutLively),
        say!(language, Best, score = now.best(&lively))
    );
    // The lively game has no page of its own to offer this.
    if let Some(game) = context.unfinished(Some(&lively)).first()
        && last.is_none_or(|last| last.record.id != game.record.id)
    {
        page.add_beside(Text::Continue, Action::Continue(game.record.id.clone()));
    }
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
    let table = Table::of_rules(rules);
    let first = match records.table(&table) {
        [] if now.context.store.unfinished_in(&table).is_empty() => {
            records.rules_beside(rules, true)
        }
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

pub fn refusals(page: &mut Content, refusals: &[Refusal]) {
    page.set_title(Text::NotOpened);
    for Refusal { name, cause } in refusals {
        page.add_item(Item::new(name, Action::Nothing)).note = cause.clone();
    }
    page.add_back();
}
