//! [`crate::Simulation`], for JavaScript.

use super::host::{self, Browser};
use super::{error, optional_text, to_js};
use crate::app::{Host, wording};
use crate::options::Options;
use crate::rules::{Direction, MOST_SNAKES};
use crate::state::State;
use js_sys::Array;
use wasm_bindgen::prelude::*;

thread_local! {
    /// The moves as JavaScript strings. Comparing with these avoids copying a string into the
    /// module at every step.
    static MOVES: [JsValue; 4] = Direction::ALL.map(|direction| <&str>::from(direction).into());
}

/// A game with no page, clock, storage or records. In a match it is one round.
#[wasm_bindgen]
#[derive(Clone)]
pub struct Simulation {
    inner: crate::Simulation,
    players: u32,
}

#[wasm_bindgen]
impl Simulation {
    /// `options` is a URL query, as for `start()`. A bad one throws.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_optional_param_type = "string")] options: JsValue,
    ) -> Result<Self, JsValue> {
        let options = Options::parse(&optional_text(&options)?);
        if let Some(fault) = options.error {
            let language = options.overrides.language.unwrap_or_else(host::language);
            return Err(error(wording::option_error(language, &fault)));
        }
        let plan = options.plan.unwrap_or_default();
        let inner = plan
            .begin(Browser.random())
            .expect("the options were checked");
        Ok(Self {
            inner,
            players: plan.setup.lineup.players.into(),
        })
    }

    /// One step, with a move for each player or one for the first. With none, or a reversal, a
    /// snake goes straight on. True while the game goes on. Any other argument throws, and nothing
    /// changes.
    pub fn step(
        &mut self,
        #[wasm_bindgen(
            unchecked_optional_param_type = "Move | null | readonly (Move | null | undefined)[]"
        )]
        moves: JsValue,
    ) -> Result<bool, JsValue> {
        let mut directions = [None; MOST_SNAKES];
        match read_move(&moves) {
            Some(only) => directions[0] = only,
            None => {
                let list = moves
                    .dyn_into::<Array>()
                    .ok()
                    .filter(|list| list.length() <= self.players);
                for (seat, value) in list
                    .ok_or_else(bad_moves)?
                    .iter()
                    .take(MOST_SNAKES)
                    .enumerate()
                {
                    directions[seat] = read_move(&value).ok_or_else(bad_moves)?;
                }
            }
        }
        self.inner.step(&directions);
        Ok(!self.inner.world().is_over())
    }

    /// The game as it stands.
    #[wasm_bindgen(unchecked_return_type = "State")]
    pub fn state(&self) -> JsValue {
        to_js(&State::unattended(
            self.inner.setup(),
            self.inner.world(),
            0,
        ))
    }

    /// The game so far, as a replay code.
    pub fn replay(&self) -> String {
        self.inner.replay().code()
    }

    /// An independent copy.
    #[wasm_bindgen(js_name = clone)]
    pub fn copy(&self) -> Self {
        self.clone()
    }
}

/// `None` if it is no move, and `Some(None)` for straight on.
fn read_move(value: &JsValue) -> Option<Option<Direction>> {
    if value.is_null_or_undefined() {
        return Some(None);
    }
    MOVES
        .with(|names| names.iter().position(|name| name == value))
        .map(|at| Some(Direction::ALL[at]))
}

fn bad_moves() -> JsValue {
    error(
        r#"A move is "up", "right", "down", "left" or null. A list has at most one for each player."#,
    )
}
