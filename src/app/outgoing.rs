//! What goes out as text: links, results and files.

use super::action::Outgoing;
use super::context::Context;
use super::effect::Effect;
use super::host::Site;
use super::viewer::Viewer;
use super::wording;
use crate::rules::Setup;
use crate::text::Text;

pub fn send(outgoing: Outgoing, context: &mut Context) {
    let address = &context.site.address;
    let copy = |text| Effect::Copy { text };
    let file = |name: String, text| Effect::SaveFile {
        name: format!("snake-{name}.txt"),
        text,
    };
    let effect = match outgoing {
        Outgoing::CopyResult(viewer) => copy(result(&viewer, context)),
        Outgoing::ShareResult(viewer) => Effect::Share {
            text: result(&viewer, context),
        },
        Outgoing::CopyReplayLink(viewer) => copy(replay_link(address, &viewer)),
        Outgoing::CopyGameLink(plan) => copy(game_link(&context.site, &plan.setup)),
        Outgoing::ReplayFile(viewer) => file(
            format!("replay-{}", viewer.end().score()),
            viewer.replay().code() + "\n",
        ),
        Outgoing::LevelFile(level) => file("level".into(), level.text()),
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

pub fn replay_link(address: &str, viewer: &Viewer) -> String {
    format!("{address}#replay={}", viewer.replay().code())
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

/// A day's challenge links to itself, since its replay would give the way away.
fn result(viewer: &Viewer, context: &Context) -> String {
    let setup = viewer.replay().setup();
    let link = match setup.date.is_some() && setup.level.is_some() {
        true => game_link(&context.site, setup),
        false => replay_link(&context.site.address, viewer),
    };
    let line = wording::line_to_share(context.language(), viewer);
    format!("{line} {link}")
}
