//! A game on the screen, whether it is played or watched.

use super::scene::Scene;
use crate::app::{Play, Screen, Watch, wording};
use crate::rules::{Setup, World};
use crate::state::Phase;

#[derive(Clone, Copy)]
pub struct GameView<'a> {
    pub scene: Scene<'a>,
    pub world: &'a World,
    pub setup: &'a Setup,
    pub phase: Phase,
    /// Exactly one of `play` and `watch` is set.
    pub play: Option<&'a Play>,
    pub watch: Option<&'a Watch>,
}

impl<'a> GameView<'a> {
    /// `None` unless a game is on the screen.
    pub fn of(scene: Scene<'a>) -> Option<Self> {
        match scene.app.screen() {
            Screen::Play(play) => Some(Self::played(scene, play)),
            Screen::Watch(watch) => Some(Self::watched(scene, watch)),
            Screen::Menu(_) | Screen::Editor(_) => None,
        }
    }

    fn played(scene: Scene<'a>, play: &'a Play) -> Self {
        let (world, setup) = (play.world(), play.replay().setup());
        Self {
            scene,
            world,
            setup,
            phase: play.phase(),
            play: Some(play),
            watch: None,
        }
    }

    fn watched(scene: Scene<'a>, watch: &'a Watch) -> Self {
        let (world, setup) = (watch.viewer().world(), watch.viewer().replay().setup());
        Self {
            scene,
            world,
            setup,
            phase: watch.phase(),
            play: None,
            watch: Some(watch),
        }
    }

    /// How many people are playing. A demo or a replay has none.
    pub fn players(&self) -> usize {
        self.play.map_or(0, Play::players)
    }

    /// The player's best score under these rules.
    pub fn best(&self) -> u32 {
        self.play
            .map(Play::best)
            .or(self.watch.map(Watch::best))
            .unwrap_or(0)
    }

    /// Whether it is a lone snake outside a level, as in the originals.
    pub fn is_simple(&self) -> bool {
        self.setup.level.is_none() && !self.setup.lineup.is_match()
    }

    /// Whether a person can steer now.
    pub fn is_steerable(&self) -> bool {
        self.play
            .is_some_and(|play| play.is_steerable() && !play.are_people_out())
    }

    /// Whether no move is left, and the player can go on by undoing one.
    pub fn must_undo(&self) -> bool {
        self.play.is_some_and(|it| it.has_undo() && it.is_stuck())
    }

    /// Whether it has a result to show: a game that is over, or a replay that has just been sent.
    pub fn has_result(&self) -> bool {
        self.watch
            .map_or(self.phase == Phase::Over, Watch::is_invitation)
    }

    pub fn seat_name(&self, seat: usize) -> String {
        wording::seat(self.scene.language(), self.setup, seat)
    }
}
