//! What goes out as text: links, results and files.

use super::{Context, Effect, Outgoing, Viewer, wording};
use crate::options::Plan;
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
        Outgoing::CopyGameLink(plan) => copy(game_link(address, &plan)),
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
    context.emit(effect);
}

pub fn replay_link(address: &str, viewer: &Viewer) -> String {
    format!("{address}#replay={}", viewer.replay().code())
}

fn game_link(address: &str, plan: &Plan) -> String {
    match &plan.setup {
        Setup {
            date: Some(date),
            level: Some(_),
            ..
        } => format!("{address}?challenge={date}"),
        Setup {
            date: Some(date), ..
        } => format!("{address}?daily={date}"),
        Setup {
            level: Some(level), ..
        } => format!("{address}#level={}", level.code()),
        _ => address.into(),
    }
}

/// A day's challenge links to itself, since its replay would give the way away.
fn result(viewer: &Viewer, context: &Context) -> String {
    let link = match viewer.replay().setup() {
        Setup {
            date: Some(_),
            level: Some(_),
            ..
        } => game_link(&context.site.address, &viewer.plan_of_race()),
        _ => replay_link(&context.site.address, viewer),
    };
    format!(
        "{} {link}",
        wording::line_to_share(context.language(), viewer)
    )
}
