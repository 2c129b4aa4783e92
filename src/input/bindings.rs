//! What each signal does on each screen.

use super::signal::Signal::{self, Cancel, Confirm, End, Escape, Faster, Letter, Pause, Slower};
use crate::app::{
    Action, App, EditAction, Editor, Effect, GameChoice, Menu, Outgoing, Page, Play, PlayAction,
    Screen, Watch, WatchAction, Widget, cycle,
};
use crate::rules::{Direction, Outcome, Pace};
use crate::state::Phase;
use crate::style::Style;
use crate::text::Text;

const UP: Signal = Signal::arrow(Direction::Up);
const RIGHT: Signal = Signal::arrow(Direction::Right);
const DOWN: Signal = Signal::arrow(Direction::Down);
const LEFT: Signal = Signal::arrow(Direction::Left);

/// Where the player is shown a binding.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shown {
    /// As a button, and in the help.
    Button,
    /// As a quiet button, below the others.
    Link,
    /// Only in the help. It has no button, which a finger could hit by accident.
    Help,
    Never,
}

pub struct Binding {
    /// The help names the first of these that the player's device can send.
    pub signals: &'static [Signal],
    pub label: Text,
    pub action: Action,
    pub shown: Shown,
}

#[derive(Default)]
struct Bindings(Vec<Binding>);

impl Bindings {
    fn add(&mut self, shown: Shown, signals: &'static [Signal], label: Text, action: Action) {
        self.0.push(Binding {
            signals,
            label,
            action,
            shown,
        });
    }

    fn button(&mut self, signals: &'static [Signal], label: Text, action: Action) {
        self.add(Shown::Button, signals, label, action);
    }

    fn link(&mut self, signals: &'static [Signal], label: Text, action: Action) {
        self.add(Shown::Link, signals, label, action);
    }

    fn help(&mut self, signals: &'static [Signal], label: Text, action: Action) {
        self.add(Shown::Help, signals, label, action);
    }

    fn unshown(&mut self, signals: &'static [Signal], action: Action) {
        self.add(Shown::Never, signals, Text::Unset, action);
    }
}

/// The bindings of the screen that is up, in the order in which they are shown.
pub fn bindings(app: &App) -> Vec<Binding> {
    let mut list = Bindings::default();
    match app.screen() {
        Screen::Menu(menu) => in_menu(&mut list, menu, app),
        Screen::Play(play) if play.phase() == Phase::Over => after_game(&mut list, play, app),
        Screen::Play(play) => in_game(&mut list, play, app),
        Screen::Watch(watch) => in_replay(&mut list, watch),
        Screen::Editor(editor) => in_editor(&mut list, editor),
    }
    // A menu offers the backup as one of its items, so only a game needs a button.
    if app.is_unsaved()
        && app
            .play()
            .is_some_and(|it| matches!(it.phase(), Phase::Over | Phase::Paused))
    {
        list.button(&[Letter('b')], Text::Backup, Action::Send(Outgoing::Backup));
    }
    let shown = if app.play().is_some() {
        Shown::Help
    } else {
        Shown::Never
    };
    list.add(shown, &[Letter('m')], Text::Sound, Action::ToggleSound);
    list.0
}

/// How many seats have controls of their own. Outside a match, all keys and gamepads steer the
/// first seat.
pub fn steering_seats(app: &App) -> usize {
    app.play().map_or(1, |play| play.players().max(1))
}

/// Whether a game has ended so lately that a press was probably meant for the snake.
pub fn is_guarded(app: &App) -> bool {
    app.play()
        .is_some_and(|play| play.has_just_ended(app.context().host.now_ms()))
}

/// The first of `signals` that the screen has a use for, and its action.
pub fn resolve(app: &App, signals: &[Signal]) -> Option<(Signal, Action)> {
    let bindings = bindings(app);
    let action = |signal| match signal {
        Signal::Steer { seat, direction } if app.play().is_some_and(Play::is_steerable) => {
            Some(Action::Play(PlayAction::Steer { seat, direction }))
        }
        _ => Some(
            bindings
                .iter()
                .find(|it| it.signals.contains(&signal))?
                .action
                .clone(),
        ),
    };
    signals
        .iter()
        .find_map(|&signal| Some((signal, action(signal)?)))
}

/// The action for "press any key", if the game is waiting for that. A key that is `bound` to an
/// action keeps it, unless that action only changes the speed.
pub fn any_key(app: &App, bound: Option<&Action>) -> Option<Action> {
    match (app.screen(), bound) {
        (
            Screen::Play(play),
            None | Some(Action::Play(PlayAction::Faster | PlayAction::Slower)),
        ) => {
            let waits = play.phase() == Phase::Paused && play.players() > 0;
            (waits && Style::of(app.edition()).any_key_resumes)
                .then_some(Action::Play(PlayAction::Go))
        }
        _ => None,
    }
}

fn in_menu(list: &mut Bindings, menu: &Menu, app: &App) {
    let (content, item) = (&menu.content, menu.content.selected_item());
    let select = |direction| Action::Select(content.neighbour(direction));
    if content.rows().len() == 1 {
        list.unshown(&[UP], Action::Request(Effect::Scroll { by: -1 }));
        list.unshown(&[DOWN], Action::Request(Effect::Scroll { by: 1 }));
    }
    list.unshown(&[UP], select(Direction::Up));
    list.unshown(&[DOWN], select(Direction::Down));
    let is_alone = content.rows()[content.selected.row].len() == 1;
    match item.step(-1).zip(item.step(1)) {
        Some((previous, next)) => {
            list.unshown(&[LEFT], previous);
            list.unshown(&[RIGHT], next);
        }
        None if is_alone => {}
        None => {
            list.unshown(&[LEFT], select(Direction::Left));
            list.unshown(&[RIGHT], select(Direction::Right));
        }
    }
    list.unshown(&[Confirm, Pause], item.action.clone());
    // Esc first reverts what was typed. On a question it leaves at once, which discards the text
    // too.
    if let (Widget::Text(field), Some(typed)) = (&item.widget, &menu.typed)
        && *typed != field.text
        && !matches!(menu.page, Page::Question { .. })
    {
        list.unshown(&[Escape], Action::Type(field.text.clone()));
    }
    if app.can_go_back() {
        list.help(&[Escape, Cancel], Text::Back, Action::Back);
    }
}

fn in_game(list: &mut Bindings, play: &Play, app: &App) {
    let (phase, act) = (play.phase(), Action::Play);
    if play.is_by_turns() && phase != Phase::Paused {
        return in_turn(list, play, app);
    }
    match phase {
        Phase::Playing => list.button(&[Pause, Cancel], Text::Pause, act(PlayAction::Pause)),
        Phase::Paused => list.button(&[Pause, Confirm], Text::Resume, act(PlayAction::Go)),
        _ => list.button(&[Confirm, Pause], Text::Start, act(PlayAction::Go)),
    }
    let is_demo = play.players() == 0;
    if is_demo {
        list.button(
            &[Letter('f')],
            Text::FastForward,
            act(PlayAction::FastForward),
        );
    }
    if phase == Phase::Playing && play.are_people_out() {
        list.button(&[Confirm], Text::Skip, act(PlayAction::FastForward));
    }
    // A level with a goal keeps its own speed, so that its scores rank by steps alone.
    if play.world().rules().pace == Pace::Manual && play.world().goal().is_none() {
        // A match has no buttons for the speed, so that one player's finger cannot change it for
        // all.
        let shown = if is_demo || phase != Phase::Playing || play.is_match() {
            Shown::Help
        } else {
            Shown::Button
        };
        list.add(shown, &[Slower], Text::Slower, act(PlayAction::Slower));
        list.add(shown, &[Faster], Text::Faster, act(PlayAction::Faster));
    }
    match phase {
        Phase::Playing if play.quit_only_pauses() => list.unshown(&[Escape], act(PlayAction::Quit)),
        Phase::Playing => list.help(&[Escape], Text::Quit, act(PlayAction::Quit)),
        Phase::Paused => {
            add_exit(list, &[Letter('n'), Cancel], play, app);
            add_info_links(list, play, app);
            list.link(&[Escape], Text::Quit, act(PlayAction::Quit));
        }
        _ if play.is_trial() => add_exit(list, &[Escape, Cancel, Letter('n')], play, app),
        _ => {
            // On Dvorak and Colemak, N is one of the third seat's keys, so another key is named
            // first.
            let signals: &[_] = match play.players() {
                ..=2 => &[Letter('n'), Cancel],
                _ => &[Cancel, Letter('n')],
            };
            add_exit(list, signals, play, app);
            add_info_links(list, play, app);
            // A bare game that has not begun leaves Esc to the page around it.
            if app.can_go_back() {
                list.unshown(&[Escape], act(PlayAction::Quit));
            }
        }
    }
}

/// A game by turns has no clock to stop, so the player can leave it without pausing. Its pause only
/// serves to show the Quit button.
fn in_turn(list: &mut Bindings, play: &Play, app: &App) {
    let (is_ready, act) = (play.phase() == Phase::Ready, Action::Play);
    let pause = act(if is_ready {
        PlayAction::Go
    } else {
        PlayAction::Pause
    });
    if play.has_undo() {
        // On AZERTY, Z steers, so U undoes too.
        list.button(
            &[Letter('z'), Letter('u')],
            Text::Undo,
            act(PlayAction::Undo),
        );
        list.button(
            &[Letter('r'), Letter('y')],
            Text::Restart,
            act(PlayAction::Restart),
        );
        if play.has_hints() {
            list.button(&[Letter('h')], Text::HintButton, act(PlayAction::Hint));
        }
        if play.is_stuck() {
            list.unshown(&[Confirm], act(PlayAction::Undo));
        }
        list.unshown(&[Pause], pause);
    } else {
        list.button(
            &[Pause],
            if is_ready { Text::Start } else { Text::Pause },
            pause,
        );
    }
    list.unshown(&[Confirm], act(PlayAction::Go));
    let leaves: &[_] = match play.is_trial() {
        true => &[Escape, Cancel, Letter('n')],
        false => &[Letter('n'), Cancel],
    };
    add_exit(list, leaves, play, app);
    add_info_links(list, play, app);
    list.help(
        &[Letter('l'), End],
        Text::Describe,
        act(PlayAction::Describe),
    );
    // A bare game that has not begun leaves Esc to the page around it.
    if !is_ready || app.can_go_back() {
        list.unshown(&[Escape], act(PlayAction::Quit));
    }
}

fn after_game(list: &mut Bindings, play: &Play, app: &App) {
    let again = Action::Begin(GameChoice::Again);
    if !play.world().is_finished() {
        list.button(
            &[Confirm, Pause],
            Text::NextRound,
            Action::Play(PlayAction::Go),
        );
        return add_exit(list, &[Letter('n'), Cancel, Escape], play, app);
    }
    let next_level = app
        .next_stage_label()
        .map(|label| (label, GameChoice::NextLevel));
    let next_skill = app
        .next_skill()
        .map(|_| (Text::NextSkill, GameChoice::NextSkill));
    if let Some((label, next)) = next_level.or(next_skill) {
        list.button(&[Confirm, Pause], label, Action::Begin(next));
        list.button(&[Letter('y')], Text::Again, again);
    } else {
        list.button(&[Confirm, Pause, Letter('y')], Text::Again, again);
    }
    if !play.is_trial() && !play.is_practice() {
        let has_friends = play.friend.is_some() || !play.standings.is_empty();
        list.button(
            &[Letter('r')],
            if has_friends {
                Text::SendAnswer
            } else {
                Text::ShareResult
            },
            Action::ShareGame,
        );
        list.button(&[Letter('v')], Text::Watch, Action::WatchGame);
    }
    if play.has_hints() && play.is_recorded() && play.world().outcome() == Some(Outcome::Won) {
        list.link(&[Letter('h')], Text::WatchShortest, Action::WatchShortest);
    }
    add_exit(list, &[Letter('n'), Cancel, Escape], play, app);
}

fn add_exit(list: &mut Bindings, signals: &'static [Signal], play: &Play, app: &App) {
    let shown = if play.phase() == Phase::Over {
        Shown::Button
    } else {
        Shown::Link
    };
    let label = if play.is_trial() {
        Text::Editor
    } else {
        Text::Menu
    };
    if app.can_go_back() {
        list.add(shown, signals, label, Action::Back);
    }
}

/// Links to the level's page and to Help, for a game that stands still.
fn add_info_links(list: &mut Bindings, play: &Play, app: &App) {
    if app.context().site.is_bare {
        return;
    }
    if play.is_recorded() && play.replay().setup().level.is_some() {
        // On Dvorak, O steers, so I works too.
        list.link(&[Letter('o'), Letter('i')], Text::More, Action::AboutLevel);
    }
    list.link(&[Letter('?')], Text::Help, Action::Open(Page::Help));
}

fn in_replay(list: &mut Bindings, watch: &Watch) {
    let (viewer, act) = (watch.viewer(), Action::Watch);
    let shown = if watch.is_invitation() {
        Shown::Never
    } else {
        Shown::Button
    };
    if watch.is_invitation() {
        list.button(&[Confirm], Text::Watch, act(WatchAction::Restart));
    }
    match watch.phase() {
        Phase::Playing => list.add(
            shown,
            &[Pause, Confirm],
            Text::Pause,
            act(WatchAction::Pause),
        ),
        _ => list.add(shown, &[Pause, Confirm], Text::Watch, act(WatchAction::Go)),
    }
    list.add(shown, &[Slower], Text::Slower, act(WatchAction::Slower));
    list.add(shown, &[Faster], Text::Faster, act(WatchAction::Faster));
    list.add(shown, &[LEFT], Text::StepBack, act(WatchAction::Step(-1)));
    list.add(shown, &[RIGHT], Text::StepOn, act(WatchAction::Step(1)));
    list.add(shown, &[End], Text::ToEnd, act(WatchAction::Seek(u32::MAX)));
    list.unshown(&[UP], act(WatchAction::Leap(-1)));
    list.unshown(&[DOWN], act(WatchAction::Leap(1)));
    if viewer.can_be_raced() {
        list.button(&[Letter('y')], Text::Race, Action::Begin(GameChoice::Race));
    }
    if viewer.can_be_raced() && watch.phase() == Phase::Paused && !watch.is_invitation() {
        list.link(
            &[Letter('p')],
            Text::PractiseFromHere,
            Action::Begin(GameChoice::Practice),
        );
    }
    if !watch.is_invitation() {
        list.link(&[Letter('r')], Text::ShareResult, Action::ShareGame);
        list.link(&[Letter('o')], Text::More, Action::AboutGame);
    }
    list.link(&[Escape, Cancel, Letter('n')], Text::Back, Action::Back);
}

fn in_editor(list: &mut Bindings, editor: &Editor) {
    let act = Action::Edit;
    let tools = editor.tools();
    let take = |by| act(EditAction::Take(cycle(&tools, editor.tool(), by)));
    list.unshown(&[UP], act(EditAction::MoveCursor(Direction::Up)));
    list.unshown(&[RIGHT], act(EditAction::MoveCursor(Direction::Right)));
    list.unshown(&[DOWN], act(EditAction::MoveCursor(Direction::Down)));
    list.unshown(&[LEFT], act(EditAction::MoveCursor(Direction::Left)));
    list.help(&[Confirm, Pause], Text::Draw, act(EditAction::Draw));
    list.help(&[Slower], Text::ToolBefore, take(-1));
    list.help(&[Faster], Text::NextTool, take(1));
    list.button(&[Letter('z')], Text::Undo, act(EditAction::Undo));
    list.button(&[Letter('y')], Text::Redo, act(EditAction::Redo));
    list.button(&[Letter('t')], Text::Try, Action::Begin(GameChoice::Trial));
    list.button(&[Letter('p')], Text::Prove, act(EditAction::Prove));
    list.link(
        &[Letter('o')],
        Text::ThisLevel,
        Action::Open(Page::LevelSettings),
    );
    list.link(&[Letter('?')], Text::Help, Action::Open(Page::Help));
    list.link(
        &[Escape, Cancel],
        Text::Back,
        if editor.draft().is_pressed() {
            act(EditAction::Cancel)
        } else {
            Action::Back
        },
    );
}
