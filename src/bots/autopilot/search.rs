//! Breadth-first search that knows when the tail will leave each node.

use super::forecast::Forecast;
use super::streets::{Node, Streets};
use alloc::boxed::Box;
use alloc::vec;
use alloc::vec::Vec;

/// What a search takes the tail to do while the head is on its way.
#[derive(Clone, Copy, PartialEq)]
pub enum Tail {
    Moves,
    /// The tail stays where it is, as it would if every step were a meal.
    Stays,
}

/// The shortest ways from the head.
pub struct Search {
    /// The nodes that the search has reached, nearest first, beginning with the head's own.
    pub reached: Vec<Node>,
    /// For each node that was reached, its distance from the head.
    pub steps: Box<[u32]>,
    /// For each node that was reached, the node before it on the way from the head.
    previous: Box<[Node]>,
    goal: Option<Node>,
}

impl Search {
    /// Goes everywhere that the head can.
    pub fn everywhere(streets: &Streets, snake: &Forecast, tail: Tail) -> Self {
        Self::until(streets, snake, tail, &[])
    }

    /// The way to the nearest of `goals`. It is empty if the head is on a goal, or can reach none.
    pub fn way_to_nearest(streets: &Streets, snake: &Forecast, goals: &[Node]) -> Vec<Node> {
        let search = Self::until(streets, snake, Tail::Moves, goals);
        search.way_to(search.goal.unwrap_or(snake.head()))
    }

    /// The steps from the head to a node that the search has reached.
    fn way_to(&self, mut node: Node) -> Vec<Node> {
        let mut way = vec![0; self.steps[node] as usize];
        for step in way.iter_mut().rev() {
            *step = node;
            node = self.previous[node];
        }
        way
    }

    fn until(streets: &Streets, snake: &Forecast, tail: Tail, goals: &[Node]) -> Self {
        let nodes = streets.nodes();
        // Plain slices, since a build for size does not inline the indexing of a `Vec`.
        let is_goal = &mut vec![false; nodes][..];
        for &goal in goals {
            is_goal[goal] = true;
        }
        let is_seen = &mut vec![false; nodes][..];
        let mut steps: Box<[u32]> = vec![0; nodes].into();
        let mut previous: Box<[Node]> = vec![0; nodes].into();
        let mut reached = vec![0; nodes];
        let queue = &mut reached[..];
        queue[0] = snake.head();
        is_seen[snake.head()] = true;

        // The nodes in `queue[next..end]` have yet to be followed up.
        let (mut next, mut end) = (0, 1);
        while next < end && !is_goal[queue[next]] {
            let from = queue[next];
            let arrival = steps[from] + 1;
            let tail_steps = if tail == Tail::Moves { arrival } else { 0 };
            for &to in streets.exits(from) {
                if !is_seen[to] && snake.clears_in(to) <= tail_steps {
                    is_seen[to] = true;
                    steps[to] = arrival;
                    previous[to] = from;
                    queue[end] = to;
                    end += 1;
                }
            }
            next += 1;
        }
        reached.truncate(end);
        Self {
            goal: reached.get(next).copied(),
            reached,
            steps,
            previous,
        }
    }
}
