//! What goes out as text: links, results and files.

use super::action::{Medium, Outgoing};
use super::context::Context;
use super::effect::Effect;
use super::host::Site;
use super::viewer::Viewer;
use super::wording;
use crate::level::{LevelFault, Pack};
use crate::replay::Replay;
use crate::rules::Setup;
use crate::text::Text;

pub fn send(outgoing: Outgoing, context: &mut Context) {
    let copy = |text| Effect::Copy { text };
    let file = |name: String, text| Effect::SaveFile {
        name: format!("snake-{name}.txt"),
        text,
    };
    let effect = match outgoing {
        Outgoing::Replay(viewer, medium) => {
            let code = signed(viewer.replay(), context).code();
            let link = replay_link(&context.site, &code);
            match medium {
                Medium::ShareSheet => Effect::Share {
                    text: message(&viewer, context) + &link,
                },
                Medium::Message => copy(message(&viewer, context) + &link),
                Medium::Link => copy(link),
                Medium::File => file(format!("replay-{}", viewer.end().score()), code + "\n"),
            }
        }
        Outgoing::CopyGameLink(plan) => copy(game_link(&context.site, &plan.setup)),
        Outgoing::LevelFile(level) => file("level".into(), level.text()),
        Outgoing::CopyPackLink(id) => match sound_pack(&id, context) {
            Ok(pack) => copy(format!("{}#level={}", context.site.address, pack.code())),
            Err(message) => return context.notices.add(message),
        },
        Outgoing::PackFile(id) => match sound_pack(&id, context) {
            Ok(pack) => file("pack".into(), pack.text()),
            Err(message) => return context.notices.add(message),
        },
        Outgoing::Backup => file(
            format!("backup-{}", context.host.today()),
            context.store.export(),
        ),
    };
    if matches!(effect, Effect::SaveFile { .. }) {
        context.say(Text::Downloading);
    }
    context.effects.add(effect);
}

/// The stored pack with this id, or why no friend could open it.
fn sound_pack(id: &str, context: &Context) -> Result<Pack, String> {
    let (language, stored) = (context.language(), context.store.pack(id));
    let levels = Vec::from_iter(stored.levels());
    if let Some(cause) = levels
        .iter()
        .find_map(|it| wording::unplayable(language, it))
    {
        return Err(cause);
    }
    Pack::new(&stored.name, levels).map_err(|error| match error.cause {
        LevelFault::NotALevel => language.text(Text::PackIsEmpty).into(),
        cause => wording::level_fault(language, cause),
    })
}

/// Only a game of the player's own takes it, and only if they alone steered and gave no name.
pub fn takes_nickname(replay: &Replay, context: &Context) -> bool {
    let setup = replay.setup();
    setup.lineup.players == 1 && setup.names.is_empty() && context.store.is_own(replay)
}

fn signed(replay: &Replay, context: &Context) -> Replay {
    match &context.settings().nickname {
        Some(nickname) if !nickname.is_empty() && takes_nickname(replay, context) => {
            replay.with_names(vec![nickname.clone()])
        }
        _ => replay.clone(),
    }
}

pub fn replay_link(site: &Site, code: &str) -> String {
    format!("{}#replay={code}", site.address)
}

fn game_link(site: &Site, setup: &Setup) -> String {
    let address = &site.address;
    // Where the game is an element, the query belongs to the page around it.
    let mark = if site.element.is_empty() { '?' } else { '#' };
    match (setup.date, &setup.level) {
        (Some(date), Some(_)) => format!("{address}{mark}challenge={date}"),
        (Some(date), None) => format!("{address}{mark}daily={date}"),
        (None, Some(level)) => format!("{address}#level={}", level.code()),
        (None, None) => address.into(),
    }
}

fn message(viewer: &Viewer, context: &Context) -> String {
    let records = context.store.records();
    let streak = records.streak(context.host.today());
    let own = context.store.is_own(viewer.replay()).then_some(records);
    wording::message(context.language(), viewer, own, streak)
}
