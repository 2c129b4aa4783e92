//! Looks ahead, as if the others knew the rival's move and answered it as well as they could.

use super::evaluation::{Awareness, Evaluator, VICTORY, Value, final_value};
use super::model::{ME, Model, Moves};
use crate::rules::{Direction, MOST_SNAKES};
use alloc::vec;
use alloc::vec::Vec;

/// Each step of depth takes about this many times the nodes of the depth before.
const BRANCHING_FACTOR: usize = 4;
/// The most steps that a search looks ahead.
const DEEPEST: u8 = 8;
/// The fixed cost of a node, counted in cells. A node also costs one for each cell of the field.
const NODE_OVERHEAD: usize = 150;

/// The best way to go, by an alpha-beta search that deepens while its `effort` lasts.
/// The first step is always searched whole. `None` if no way is open.
pub fn best_move(model: &Model, awareness: Awareness, effort: usize) -> Option<Direction> {
    let mut ways = Vec::from_iter(model.open_moves(ME));
    let nodes = effort / (model.board.cell_count() + NODE_OVERHEAD);
    let mut search = Search {
        evaluator: Evaluator::new(awareness, model, DEEPEST),
        nodes_used: 0,
        node_limit: usize::MAX,
    };
    for depth in 1..=DEEPEST {
        if ways.len() < 2 || search.nodes_used * BRANCHING_FACTOR > nodes {
            break;
        }
        let Some(best) = search.choose(model, &ways, depth, Window::WHOLE) else {
            break;
        };
        // If every way loses to perfect play, the best way of the depth before is kept, in the hope
        // that the others slip.
        if best.value < -VICTORY / 2 && depth > 1 {
            break;
        }
        // The best way moves to the front. It is the answer so far, and trying it first lets the
        // next depth prune more.
        ways[..=best.index].rotate_right(1);
        if best.value > VICTORY / 2 {
            break;
        }
        search.node_limit = nodes;
    }
    ways.first().copied()
}

/// The values that can still change the choice.
#[derive(Clone, Copy)]
struct Window {
    /// The rival has a way to get this much.
    alpha: Value,
    /// The others have a way to hold the rival to this much.
    beta: Value,
}

impl Window {
    const WHOLE: Self = Self {
        alpha: -VICTORY,
        beta: VICTORY,
    };

    fn is_empty(self) -> bool {
        self.alpha >= self.beta
    }
}

struct Choice {
    index: usize,
    value: Value,
}

/// Its methods give `None` once the nodes have run out.
struct Search {
    evaluator: Evaluator,
    /// A node is a model that was evaluated.
    nodes_used: usize,
    node_limit: usize,
}

impl Search {
    /// The best of the rival's `ways`. If several are equally good, the first of them is chosen.
    fn choose(
        &mut self,
        model: &Model,
        ways: &[Direction],
        depth: u8,
        mut window: Window,
    ) -> Option<Choice> {
        let mut index = 0;
        for (at, &way) in ways.iter().enumerate() {
            let value = self.worst_outcome(model, way, depth, window)?;
            if value > window.alpha {
                (index, window.alpha) = (at, value);
            }
            if window.is_empty() {
                break;
            }
        }
        let value = window.alpha;
        Some(Choice { index, value })
    }

    /// The value of going `way`, against the answer that is worst for the rival.
    fn worst_outcome(
        &mut self,
        model: &Model,
        way: Direction,
        depth: u8,
        mut window: Window,
    ) -> Option<Value> {
        for moves in replies(model, way) {
            let value = self.value(&model.after(&moves), depth - 1, window)?;
            window.beta = window.beta.min(value);
            if window.is_empty() {
                break;
            }
        }
        Some(window.beta)
    }

    fn value(&mut self, model: &Model, depth: u8, window: Window) -> Option<Value> {
        if depth > 0 && final_value(model).is_none() {
            let mut ways = Vec::from_iter(model.open_moves(ME));
            if ways.is_empty() {
                ways.push(model.snakes[ME].heading);
            }
            return Some(self.choose(model, &ways, depth, window)?.value);
        }
        self.nodes_used += 1;
        (self.nodes_used <= self.node_limit).then(|| self.evaluator.value(model))
    }
}

/// The others' replies to try when the rival goes `way`. In the first reply, every other snake
/// takes its first open way. In each further reply, one snake that is a threat takes a different
/// way. To try every combination would leave no nodes for depth.
fn replies(model: &Model, way: Direction) -> Vec<Moves> {
    let others = model.snakes.iter().enumerate().skip(ME + 1);
    let others = others.filter(|(_, it)| it.is_alive);
    let mut plain = [way; MOST_SNAKES];
    for (who, other) in others.clone() {
        plain[who] = model.open_moves(who).next().unwrap_or(other.heading);
    }
    let mut replies = vec![plain];
    for (who, _) in others.filter(|(_, it)| it.is_threat) {
        for turn in model.open_moves(who).skip(1) {
            let mut moves = plain;
            moves[who] = turn;
            replies.push(moves);
        }
    }
    replies
}
