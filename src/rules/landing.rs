//! Where food and treats land.

use super::{Cell, Field, Purpose, Random, Tile, Treat, TreatKind};

impl Field {
    /// Lands foods until there are as many as the rules ask for, or there is no room.
    pub(super) fn land_foods(&mut self, seed: u32, eaten: u16) {
        while self.foods.len() < self.rules().foods.into() {
            // A treat on the last free cell is removed, to make room for the food.
            if self.free_cells() == 0 {
                self.set_treat(None);
            }
            let nth = eaten + self.foods.len() as u16;
            match self.draw_free_cell(Random::new(seed, Purpose::Food, nth)) {
                Some(cell) => self.put_food(cell),
                None => return,
            }
        }
    }

    /// Does nothing while an earlier treat is still there.
    pub(super) fn land_treat(&mut self, kind: TreatKind, seed: u32, eaten: u16) {
        if self.treat.is_none()
            && let Some(cell) = self.draw_free_cell(Random::new(seed, Purpose::Treat, eaten))
        {
            self.set_treat(Some(Treat::new(kind, cell, self.rules())));
        }
    }

    pub(super) fn age_treat(&mut self) {
        match &mut self.treat {
            Some(treat) if treat.steps_left > 1 => treat.steps_left -= 1,
            Some(_) => self.set_treat(None),
            None => {}
        }
    }

    pub(crate) fn put_food(&mut self, cell: Cell) {
        self.cover(cell, Tile::Food);
        self.foods.push(cell);
    }

    fn set_treat(&mut self, treat: Option<Treat>) {
        if let Some(old) = self.treat {
            self.cover(old.cell, Tile::Free);
        }
        if let Some(new) = treat {
            self.cover(new.cell, Tile::Treat);
        }
        self.treat = treat;
    }

    fn free_cells(&self) -> usize {
        let keys = self.keys.iter().filter(|key| self.is_in_reach(key.cell));
        self.unfilled() - self.foods.len() - usize::from(self.treat.is_some()) - keys.count()
    }

    /// Draws cells of the whole field until one is free. So every free cell is equally likely, and
    /// two games on one seed get the same cell, unless it is covered in one of them.
    pub(crate) fn draw_free_cell(&self, mut random: Random) -> Option<Cell> {
        if self.free_cells() == 0 {
            return None;
        }
        loop {
            let x = random.below(self.rules().width);
            let cell = Cell::new(x, random.below(self.rules().height));
            if self.tile(cell) == Tile::Free && self.is_in_reach(cell) {
                return Some(cell);
            }
        }
    }
}
