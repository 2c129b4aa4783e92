//! The panel beside a game that is played or watched: its figures, a message and the buttons.

use super::model::{Layout, Model};
use super::{bare, cells, controls, halves, result, speech, text};
use crate::app::{Action, Arrangement, Content, Item, Part, Play, Widget, wording};
use crate::ink::{Ink, Line, line, medal_glyph};
use crate::input::Shown;
use crate::rules::{Medal, Pace, Standings};
use crate::state::Phase;
use crate::style::Style;
use crate::text::{Text, say};
use crate::view::{GameView, console_cell, help, message, readout};

/// A replay has too many buttons for one row, so the first row takes only this many.
const REPLAY_BUTTONS_ACROSS: usize = 3;

pub fn model(view: GameView) -> Model {
    let (scene, language) = (view.scene, view.scene.language());
    let layout = layout(view);
    let mut model = Model::new(layout, Content::new(language));
    model.content.title = wording::game(language, view.setup);
    if view.play.is_some_and(Play::is_practice) {
        model.content.title = say!(
            language,
            Labelled,
            label = scene.text(Text::Practice),
            value = model.content.title
        );
    }
    model.countdown = view
        .play
        .filter(|it| it.is_match())
        .and_then(Play::countdown);
    match view.has_result() {
        true => result::add_to(&mut model, view),
        false => add_live_figures(&mut model, view),
    }
    let summary = text::summary(&model);
    let seats_with_halves = if layout == Layout::Halves {
        help::TOUCH_SEATS
    } else {
        0
    };
    let mut said = match view.has_result() {
        true => Vec::new(),
        false => message::during_game(view, seats_with_halves),
    };
    said.extend(message::notices(scene));
    speech::add_to(&mut model, view, &summary, &said);
    model.cells = cells::table(view);
    if layout == Layout::Bare {
        bare::reduce(&mut model, view);
        return model;
    }
    if layout == Layout::Halves {
        halves::divide(&mut model, view);
    } else if layout == Layout::Console && !view.has_result() {
        // The original console paints the figures itself.
        model.content.parts.clear();
    }
    add_instructions(&mut model, view, &mut said);
    model.content.parts.push(Part::Message(said));
    add_buttons(&mut model.content, view);
    model
}

fn layout(view: GameView) -> Layout {
    if halves::are_needed(view) {
        Layout::Halves
    } else if view.scene.app.context().site.is_bare && view.play.is_some() {
        Layout::Bare
    } else if console_cell(view).is_some() {
        Layout::Console
    } else {
        Layout::Panel
    }
}

/// The number of parts stays the same through a game, so that the buttons keep their places.
fn add_live_figures(model: &mut Model, view: GameView) {
    let (content, world) = (&mut model.content, view.world);
    let length = world.field().snakes()[0].full_length();
    match (world.standings(), world.goal()) {
        (Some(standings), _) => {
            content.title = say!(content.language, Round, round = standings.round());
            model.kicker = result::skill_and_tally(view).unwrap_or_default();
            content.add_figure(
                Text::StepsLeftLabel,
                &(Standings::ROUND_STEPS - world.field().steps()),
                Ink::Text,
            );
            content
                .parts
                .push(Part::Table(result::seats(view, standings)));
        }
        // A level is played for steps, so it has no score.
        (_, Some(goal)) => {
            content.add_figure(Text::Goal, &format!("{}/{goal}", world.eaten()), Ink::Text);
            content.add_figure(Text::LengthLabel, &length, Ink::Text);
            content.add_figure(Text::StepsLabel, &world.steps(), Ink::Text);
            add_medal_within_reach(content, view);
        }
        _ => {
            let has_passed_best = view.play.is_some_and(Play::has_passed_best);
            content.add_figure(Text::ScoreLabel, &world.score(), Ink::Text);
            match has_passed_best {
                true => content.add_figure(Text::NewBestLabel, &view.best(), Ink::Treat),
                false => content.add_figure(Text::BestLabel, &view.best(), Ink::Text),
            }
            match world.rules().pace {
                Pace::Turns => content.add_figure(Text::LengthLabel, &length, Ink::Text),
                _ => content.add_figure(
                    Text::FoodValueLabel,
                    &format!("+{}", world.food_value()),
                    Ink::Text,
                ),
            }
        }
    }
    if let Some(play) = view.play.filter(|it| it.friend.is_some()) {
        model.kicker = say!(
            content.language,
            Against,
            name = result::ghost_name(view, play)
        );
    }
    let treat = readout::treat(view).map(|it| {
        if it.text.is_empty() {
            readout::flash(view)
        } else {
            it
        }
    });
    let details = [readout::ghost(view), readout::progress(view), treat];
    content
        .parts
        .extend(details.into_iter().flatten().map(Part::Text));
}

fn add_medal_within_reach(content: &mut Content, view: GameView) {
    let Some(level) = view
        .setup
        .level
        .as_ref()
        .filter(|_| view.setup.earns_medals())
    else {
        return;
    };
    let best = if view.setup.help().is_some() {
        Medal::Bronze
    } else {
        Medal::Gold
    };
    let within_reach = |medal| {
        Some((
            medal,
            level
                .medals()
                .most_steps(medal)
                .filter(|&most| view.world.steps() <= most)?,
        ))
    };
    let mut medals = [Medal::Gold, Medal::Silver, Medal::Bronze]
        .into_iter()
        .filter(|&it| it <= best);
    if let Some((medal, steps)) = medals.find_map(within_reach) {
        content.add_figure(wording::medal(medal), &steps, medal_glyph(medal).1);
    }
}

/// Tells a lone player how to play. A simple game lays the instructions over its field before the
/// first step. Other fields must stay visible, so they get one line of the message.
fn add_instructions(model: &mut Model, view: GameView, said: &mut Vec<Line>) {
    let (scene, is_ready) = (view.scene, view.phase == Phase::Ready);
    let has_hint = view.play.is_some_and(|it| it.hint().is_some());
    if has_hint || view.players() != 1 || !view.is_steerable() || scene.input.state.lacks_focus {
        return;
    }
    let (tips, steering) = (help::tips(view), help::steering_hint(scene));
    if view.is_simple() && is_ready && view.world.steps() == 0 {
        let goal = say!(
            scene.language(),
            HelpGoal,
            food = Style::of(view.world.rules().edition).food
        );
        model.instructions = vec![goal, scene.text(Text::HelpCrash).into(), steering];
    } else if is_ready && tips.len() == 1 {
        said.push(line(steering, Ink::Dim));
    } else if !view.is_simple()
        && (is_ready || said.is_empty() && view.play.is_some_and(Play::is_by_turns))
    {
        said.push(line(scene.text(tips[0]), Ink::Dim));
    }
}

fn add_buttons(content: &mut Content, view: GameView) {
    let mut buttons = controls::buttons(view.scene, Shown::Button);
    buttons[0].is_primary = view.has_result() || view.must_undo() || view.phase == Phase::Paused;
    let in_first_row = match view.watch.map(|it| it.viewer()) {
        _ if view.has_result() => 1,
        Some(viewer) => {
            let (step, steps) = (viewer.step_number(), viewer.replay().steps());
            let bar = Item::new(view.scene.text(Text::StepsLabel), Action::Nothing);
            content.add_row(
                Arrangement::Buttons,
                Item {
                    widget: Widget::Seek { step, steps },
                    ..bar
                },
            );
            REPLAY_BUTTONS_ACROSS
        }
        None => buttons.len(),
    };
    let others = buttons.split_off(in_first_row);
    controls::add_row(content, Arrangement::Buttons, buttons);
    controls::add_row(content, Arrangement::Buttons, others);
    controls::add_pad(content, view);
    controls::add_links(content, view.scene);
}
