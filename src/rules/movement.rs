//! How the snakes move, all at once, and which of them crash.

use super::{Cell, Direction, Field, MOST_SNAKES, MatchVersion, Outcome, Snake, Tile};

/// The tile that a snake's head entered, or how the snake crashed. `None` if it was already out.
pub(super) type Arrival = Option<Result<Tile, Outcome>>;

impl Field {
    /// Moves every snake one cell: straight on if its move is missing, or would reverse it.
    pub(super) fn move_snakes(
        &mut self,
        moves: &[Direction],
        version: MatchVersion,
    ) -> [Arrival; MOST_SNAKES] {
        let seats = 0..self.snakes.len();
        self.steps = self.steps.saturating_add(1);
        for seat in seats.clone() {
            self.aim(seat, moves.get(seat).copied());
        }
        // Every crash is decided before any snake moves, so the order of the seats does not matter.
        let mut arrivals = [None; MOST_SNAKES];
        for seat in seats.clone() {
            arrivals[seat] = self.arrival(seat, version);
        }
        // Tails go first, since a head may enter the cell that a tail leaves.
        for seat in seats.clone() {
            match arrivals[seat] {
                Some(Ok(found)) => self.pull_tail(seat, found, version),
                Some(Err(crash)) => self.crash(seat, crash),
                None => {}
            }
        }
        for seat in seats {
            if let (Some(Ok(found)), Some(cell)) = (arrivals[seat], self.snakes[seat].target) {
                self.push_head(seat, cell, found);
            }
        }
        arrivals
    }

    /// Moves a lone snake, and returns the tile that its head entered.
    #[cfg(test)]
    pub(crate) fn advance(&mut self, direction: Direction) -> Result<Tile, Outcome> {
        self.move_snakes(&[direction], MatchVersion::default())[0].expect("the snake is alive")
    }

    /// Sets the snake's heading and target for this step.
    fn aim(&mut self, seat: usize, wanted: Option<Direction>) {
        let snake = &self.snakes[seat];
        if snake.outcome.is_none() {
            let heading = wanted
                .filter(|&it| snake.can_go(it))
                .unwrap_or(snake.heading);
            self.snakes[seat].target = self.neighbour(snake.head(), heading);
            self.snakes[seat].heading = heading;
        }
    }

    fn arrival(&self, seat: usize, version: MatchVersion) -> Arrival {
        let snake = &self.snakes[seat];
        if snake.outcome.is_some() {
            return None;
        }
        let Some(target) = snake.target else {
            return Some(Err(Outcome::Wall));
        };
        let others = || {
            self.snakes
                .iter()
                .filter(|it| !it.is_removed && it.head() != snake.head())
        };
        let swaps = |other: &Snake| {
            version == MatchVersion::Two
                && other.head() == target
                && other.target == Some(snake.head())
        };
        let loses_to = |other: &Snake| {
            (other.target == Some(target) || swaps(other))
                && other.full_length() >= snake.full_length()
        };
        let is_gone = |other: &Snake| {
            version == MatchVersion::Battlesnake
                && other.target.is_none()
                && other.cells.contains(&target)
        };
        let is_blocked = || {
            !self.is_left_by_a_tail(target, version) && !others().any(|it| swaps(it) || is_gone(it))
        };
        Some(match self.tile(target) {
            Tile::Obstacle | Tile::Gate => Err(Outcome::Wall),
            Tile::Snake if is_blocked() => match snake.cells.contains(&target) {
                true => Err(Outcome::Bitten),
                false => Err(Outcome::Collided),
            },
            _ if others().any(loses_to) => Err(Outcome::HeadOn),
            found => Ok(found),
        })
    }

    /// Whether a tail is on `cell`, and moves off it in this step.
    fn is_left_by_a_tail(&self, cell: Cell, version: MatchVersion) -> bool {
        self.snakes.iter().any(|snake| {
            let eats = snake.target.is_some_and(|it| self.tile(it) == Tile::Food);
            !snake.is_removed
                && snake.tail() == cell
                && snake.growth == 0
                && (!eats || version == MatchVersion::Battlesnake)
        })
    }

    fn pull_tail(&mut self, seat: usize, found: Tile, version: MatchVersion) {
        let eats = found == Tile::Food;
        if eats && version != MatchVersion::Battlesnake {
            return;
        }
        let snake = &mut self.snakes[seat];
        let stays = snake.growth > 0;
        snake.growth = snake.growth.saturating_sub(1) + u8::from(eats);
        if !stays && let Some(tail) = snake.cells.pop_back() {
            self.cover(tail, Tile::Free);
        }
    }

    /// A lone snake stays where it was, so the player sees the crash. In a match it is removed.
    fn crash(&mut self, seat: usize, crash: Outcome) {
        self.snakes[seat].outcome = Some(crash);
        if self.snakes.len() > 1 {
            self.snakes[seat].is_removed = true;
            for cell in self.snakes[seat].cells.clone() {
                self.cover(cell, Tile::Free);
            }
        }
    }

    fn push_head(&mut self, seat: usize, cell: Cell, found: Tile) {
        self.snakes[seat].cells.push_front(cell);
        self.cover(cell, Tile::Snake);
        match found {
            Tile::Food => self.foods.retain(|&food| food != cell),
            Tile::Treat => self.treat = None,
            Tile::Key => self.take_key(cell),
            _ => {}
        }
    }
}
