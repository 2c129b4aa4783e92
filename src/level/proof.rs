//! Whether a level's solution wins it.

use crate::rules::{Edition, Level, Outcome, Setup, World};

impl Level {
    /// The steps in which its [solution](Level::solution) wins it; `None` if it is not proven.
    pub fn proven_steps(&self) -> Option<u32> {
        // The editions differ in speed and score, but a level's steps are the same in all.
        let mut world = World::new(&Setup::for_level(self.clone(), Edition::Classic)).ok()?;
        for &step in &self.solution {
            world.step(&[step]);
        }
        (world.outcome() == Some(Outcome::Won)).then(|| world.steps())
    }
}
