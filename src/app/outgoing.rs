//! What goes out as text: links, results and files.

use super::action::{Medium, Outgoing};
use super::context::Context;
use super::effect::Effect;
use super::host::Site;
use super::viewer::Viewer;
use super::wording;
use crate::level::{DailyKind, LevelFault, Pack};
use crate::replay::Replay;
use crate::rules::{Level, Setup};
use crate::text::{Text, say};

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
        Outgoing::CopyStoredLink(id) => match to_share(&id, context) {
            Some(pack) => copy(format!("{}#level={}", context.site.address, pack.code())),
            None => return,
        },
        Outgoing::StoredFile(id) => match to_share(&id, context) {
            Some(pack) if pack.lone_level().is_some() => file("level".into(), pack.text()),
            Some(pack) => file("pack".into(), pack.text()),
            None => return,
        },
        Outgoing::Backup => {
            let (texts, today) = (context.store.export(), context.host.today());
            let count = texts.len();
            for (number, text) in (1..).zip(texts) {
                let part = if count > 1 {
                    format!("-{number}-of-{count}")
                } else {
                    String::new()
                };
                context
                    .effects
                    .add(file(format!("backup-{today}{part}"), text));
            }
            return context.say(if count > 1 {
                Text::DownloadingParts
            } else {
                Text::Downloading
            });
        }
    };
    if matches!(effect, Effect::SaveFile { .. }) {
        context.say(Text::Downloading);
    }
    context.effects.add(effect);
}

/// The stored level or pack with this id, stamped for sharing. If it cannot be shared, or is a pack
/// with unproven levels, a notice says so.
fn to_share(id: &str, context: &mut Context) -> Option<Pack> {
    context.notices.clear();
    let pack = playable_pack(id, context)
        .map_err(|cause| context.notices.add(cause))
        .ok()?;
    let is_unproven = |level: &&Level| level.goal().is_some() && level.proven_steps().is_none();
    let (language, mut unproven) = (context.language(), pack.levels().iter().filter(is_unproven));
    if let Some(first) = unproven.next().filter(|_| pack.lone_level().is_none()) {
        let (name, count) = (wording::level_name(language, first), 1 + unproven.count());
        context
            .notices
            .add(say!(language, PackNotProven, count = count, name = name));
    }
    Some(pack.with_stamp(context.store.stamp(id)))
}

/// The stored pack, or the level as a pack of one. The error tells why no friend could open it.
fn playable_pack(id: &str, context: &Context) -> Result<Pack, String> {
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

/// Whether a replay is signed when it is shared: it is the player's own, nobody else steered in it,
/// and it has no signature yet.
fn takes_signature(replay: &Replay, context: &Context) -> bool {
    replay.setup().lineup.players == 1 && replay.player().is_none() && context.store.is_own(replay)
}

pub fn takes_nickname(replay: &Replay, context: &Context) -> bool {
    replay.setup().names.is_empty() && takes_signature(replay, context)
}

fn signed(replay: &Replay, context: &mut Context) -> Replay {
    if !takes_signature(replay, context) {
        return replay.clone();
    }
    let player = context.store.player(context.host.now_ms());
    replay.signed(
        player,
        context.settings().nickname.as_deref().unwrap_or_default(),
    )
}

pub fn replay_link(site: &Site, code: &str) -> String {
    format!("{}#replay={code}", site.address)
}

fn game_link(site: &Site, setup: &Setup) -> String {
    let address = &site.address;
    // Where the game is an element, the query belongs to the page around it.
    let mark = if site.owner.element.is_empty() {
        '?'
    } else {
        '#'
    };
    match (setup.date.zip(DailyKind::of(setup)), &setup.level) {
        (Some((date, kind)), _) => format!("{address}{mark}{}={date}", <&str>::from(kind)),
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
