//! The speed of a game. An edition's speeds are its *ladder*, and each of them is a *rung*.
//!
//! The steady pace is the arcade pace made gentle enough for a person: it climbs more slowly, and
//! stops at a comfortable speed.

use super::edition::Rung;
use super::{Edition, Pace, Setup};

const STEADY_FIRST_MS: u16 = 200;
/// The shortest step that the steady pace, or a level with a goal, asks of a person.
const COMFORTABLE_MS: u16 = 80;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Speed {
    edition: Edition,
    rung: u8,
    top_rung: u8,
    /// While this is above 0, the snakes go a rung faster than `rung`, and score double.
    pub rush_steps_left: u8,
}

impl Speed {
    pub fn at_start(setup: &Setup) -> Self {
        let edition = setup.rules.edition;
        let own_rung = edition.rules().first_rung;
        let last_rung = edition.rules().ladder.len() as u8 - 1;
        let comfortable_rung = fastest_rung(edition, COMFORTABLE_MS);
        let (rung, top_rung) = match &setup.level {
            Some(level) => {
                // A level gives a rung of `classic`. Other editions take one that is no faster.
                let classic = Edition::Classic.rules().ladder;
                let named = level.speed.and_then(|it| classic.get(usize::from(it) - 1));
                let rung = named.map_or(own_rung, |it| fastest_rung(edition, it.interval_ms));
                match level.goal() {
                    Some(_) => (rung, rung.max(comfortable_rung)),
                    None => (rung, last_rung),
                }
            }
            None if setup.rules.pace == Pace::Steady => {
                (fastest_rung(edition, STEADY_FIRST_MS), comfortable_rung)
            }
            None => (own_rung, last_rung),
        };
        Self {
            edition,
            rung,
            top_rung,
            rush_steps_left: 0,
        }
    }

    /// The present rung, from 0.
    pub fn rung(&self) -> u8 {
        self.top_rung
            .min(self.rung + u8::from(self.rush_steps_left > 0))
    }

    pub fn current(&self) -> Rung {
        self.edition.rules().ladder[usize::from(self.rung())]
    }

    /// What a food scores, before a combo multiplies it.
    pub fn points(&self) -> u32 {
        u32::from(self.current().points) * if self.rush_steps_left > 0 { 2 } else { 1 }
    }

    /// Returns false if the speed is on its top rung already.
    pub fn raise(&mut self) -> bool {
        let can_raise = self.rung < self.top_rung;
        self.rung += u8::from(can_raise);
        can_raise
    }

    /// Returns false if the speed is on the lowest rung already.
    pub fn lower(&mut self) -> bool {
        let can_lower = self.rung > 0;
        self.rung -= u8::from(can_lower);
        can_lower
    }

    /// Goes one rung up, if the pace asks for that after food number `eaten`.
    pub fn raise_if_due(&mut self, pace: Pace, eaten: u16) {
        let foods_per_rung = match pace {
            Pace::Manual | Pace::Turns => return,
            Pace::Arcade => 3,
            Pace::Steady => 8,
        };
        if eaten.is_multiple_of(foods_per_rung) {
            self.raise();
        }
    }
}

/// The fastest rung whose step takes at least `least_ms`; or the slowest, if none does.
fn fastest_rung(edition: Edition, least_ms: u16) -> u8 {
    let mut ladder = edition.rules().ladder.iter();
    ladder
        .rposition(|it| it.interval_ms >= least_ms)
        .unwrap_or(0) as u8
}
