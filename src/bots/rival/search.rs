//! Looks ahead, as if the others knew the rival's move and answered it as well as they could.

use super::judge::{Judge, Score, Sight, VICTORY, verdict};
use super::position::{ME, Moves, Position};
use crate::rules::{Direction, MOST_SNAKES};
use alloc::vec;
use alloc::vec::Vec;

/// Each step of depth takes about so many times the nodes of the one before.
const GROWTH: usize = 4;
/// In steps.
const DEEPEST: u8 = 8;
/// A node takes as long as looking at every cell of the field, and at so many more.
const NODE_OVERHEAD: usize = 150;

/// The best way to go, by an alpha-beta search that deepens while its `effort` lasts.
/// The first step is always searched whole. `None` if no way is open.
pub fn best_way(position: &Position, sight: Sight, effort: usize) -> Option<Direction> {
    let mut ways = Vec::from_iter(position.open_ways(ME));
    let nodes = effort / (position.board.cell_count() + NODE_OVERHEAD);
    let mut search = Search {
        judge: Judge::new(sight, position, DEEPEST),
        nodes_used: 0,
        node_limit: usize::MAX,
    };
    for depth in 1..=DEEPEST {
        if ways.len() < 2 || search.nodes_used * GROWTH > nodes {
            break;
        }
        let Some(best) = search.choose(position, &ways, depth, Window::WHOLE) else {
            break;
        };
        // If every way loses to perfect play, the one that looked best before is as good a hope as any.
        if best.score < -VICTORY / 2 && depth > 1 {
            break;
        }
        // The best way goes first, where it also lets the next depth cut the others short.
        ways[..=best.index].rotate_right(1);
        if best.score > VICTORY / 2 {
            break;
        }
        search.node_limit = nodes;
    }
    ways.first().copied()
}

/// The scores that can still change the choice: alpha and beta.
#[derive(Clone, Copy)]
struct Window {
    /// The rival has a way to get this much.
    floor: Score,
    /// The others have a way to hold it to this.
    ceiling: Score,
}

impl Window {
    const WHOLE: Self = Self {
        floor: -VICTORY,
        ceiling: VICTORY,
    };

    fn is_shut(self) -> bool {
        self.floor >= self.ceiling
    }
}

struct Choice {
    index: usize,
    score: Score,
}

/// Its methods give `None` once the nodes have run out.
struct Search {
    judge: Judge,
    /// A node is a position that was judged.
    nodes_used: usize,
    node_limit: usize,
}

impl Search {
    /// The best of the rival's `ways`; of equals, the first.
    fn choose(
        &mut self,
        position: &Position,
        ways: &[Direction],
        depth: u8,
        mut window: Window,
    ) -> Option<Choice> {
        let mut index = 0;
        for (at, &way) in ways.iter().enumerate() {
            let score = self.worst_outcome(position, way, depth, window)?;
            if score > window.floor {
                (index, window.floor) = (at, score);
            }
            if window.is_shut() {
                break;
            }
        }
        let score = window.floor;
        Some(Choice { index, score })
    }

    /// The score of going `way`, against the answer that is worst for the rival.
    fn worst_outcome(
        &mut self,
        position: &Position,
        way: Direction,
        depth: u8,
        mut window: Window,
    ) -> Option<Score> {
        for moves in answers(position, way) {
            let score = self.score(&position.after(&moves), depth - 1, window)?;
            window.ceiling = window.ceiling.min(score);
            if window.is_shut() {
                break;
            }
        }
        Some(window.ceiling)
    }

    fn score(&mut self, position: &Position, depth: u8, window: Window) -> Option<Score> {
        if depth > 0 && verdict(position).is_none() {
            let mut ways = Vec::from_iter(position.open_ways(ME));
            if ways.is_empty() {
                ways.push(position.contenders[ME].heading);
            }
            return Some(self.choose(position, &ways, depth, window)?.score);
        }
        self.nodes_used += 1;
        (self.nodes_used <= self.node_limit).then(|| self.judge.score(position))
    }
}

/// The steps to try in which the rival goes `way`. All the others take their first open way, or
/// one threat takes another. To try every combination would leave no nodes for depth.
fn answers(position: &Position, way: Direction) -> Vec<Moves> {
    let others = position.contenders.iter().enumerate().skip(ME + 1);
    let others = others.filter(|(_, it)| it.is_alive);
    let mut plain = [way; MOST_SNAKES];
    for (who, other) in others.clone() {
        plain[who] = position.open_ways(who).next().unwrap_or(other.heading);
    }
    let mut answers = vec![plain];
    for (who, _) in others.filter(|(_, it)| it.is_threat) {
        for turn in position.open_ways(who).skip(1) {
            let mut moves = plain;
            moves[who] = turn;
            answers.push(moves);
        }
    }
    answers
}
