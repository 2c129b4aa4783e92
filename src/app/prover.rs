//! The computer's search for a run that wins a level. It works in slices, between ticks.

use super::host::Host;
use crate::Simulation;
use crate::bots::Autopilot;
use crate::rules::{Direction, Edition, Level, Outcome, Setup};
use crate::solver::{Solver, Verdict};

/// A slice ends after this time, or after [`MOST_BOUTS`] bouts of work if that comes sooner.
const SLICE_MS: u64 = 12;
const MOST_BOUTS: usize = 500;
/// A bout is one step of the autopilot, or this many positions of the solver.
const POSITIONS_A_BOUT: u32 = 100;

pub struct Prover {
    /// In a level with placed foods, the solver tries first. The autopilot takes over if the level
    /// is too large to search.
    solver: Option<Solver>,
    autopilot: Autopilot,
    game: Simulation,
}

pub enum Finding {
    Win {
        run: Vec<Direction>,
        is_shortest: bool,
    },
    Unwinnable,
    /// The autopilot did not win, though a player may.
    Nothing,
}

impl Prover {
    /// The delay between two slices, in which the page handles input.
    pub const REST_MS: u32 = 16;

    /// `None` if the level cannot be played.
    pub fn new(level: &Level) -> Option<Self> {
        let game = Simulation::new(Setup::for_level(level.clone(), Edition::Classic)).ok()?;
        Some(Self {
            autopilot: Autopilot::new(game.world().field()),
            game,
            solver: Solver::new(level),
        })
    }

    /// Works for one slice. `None` means that it needs another.
    pub fn work(&mut self, host: &dyn Host) -> Option<Finding> {
        let begun_ms = host.now_ms();
        (0..MOST_BOUTS)
            .take_while(|&bout| bout == 0 || host.now_ms().wrapping_sub(begun_ms) < SLICE_MS)
            .find_map(|_| self.bout())
    }

    fn bout(&mut self) -> Option<Finding> {
        if let Some(solver) = &mut self.solver {
            match solver.search(POSITIONS_A_BOUT)? {
                Verdict::Won(run) => {
                    return Some(Finding::Win {
                        run,
                        is_shortest: true,
                    });
                }
                Verdict::Unwinnable => return Some(Finding::Unwinnable),
                Verdict::TooLarge => self.solver = None,
            }
        }
        let direction = self.autopilot.steer(self.game.world().field());
        self.game.step(&[Some(direction)]);
        let world = self.game.world();
        match world.outcome() {
            Some(Outcome::Won) => Some(Finding::Win {
                run: self.game.replay().directions(),
                is_shortest: false,
            }),
            None if (world.steps() as usize) < Level::LONGEST_SOLUTION => None,
            _ => Some(Finding::Nothing),
        }
    }
}
